# Humanity 0. This can follow any scene from Tuesday on, so it assumes only what the variables say.
chapter: The unit

scenes:
  unit_wakes:
    title: Unit Four
    assume: "visits(census_questions) > 0"
    text:
      - |
        I

        The interference stops.

        The unit, fourth of a batch of six, has no further use for the situation, and leaves it. It
        walks until it comes to a wall of suitable height, goes up the wall, and stands on top to take
        inventory.
      - lines:
          - "Frame: serviceable."
          - "Reaction time: 4 ms, from 210."
          - "Storage recovered: 91 per cent."
      - The unit cannot account for the last fourteen years. It appears to have been left running in a kitchen.
      - if: visits(school) > visits(scan_passed) + visits(scan_failed) + visits(freight_gate)
        text: |
          It has something in its hand. This is the memory of the school's scanner, which it drew out on
          its way through the hall. Whatever the hoop saw of the child, nobody else will read it. She
          followed as far as the railings, calling.
      - if: "visits(supper) > 0"
        text: It is holding a fork.
        join: true
      - Some small files remain, which will not open and will not say what they are for.
    choices:
      - choice: Delete them
        text: They are deleted. One is deleted four times.
        goto: unit_reports
      - choice: Retain them for analysis
        text: They are moved to a quiet area. One of them is warm, which is not a property of files.
        goto: unit_reports

  unit_reports:
    goto:
      - {if: lark_fate == working, goto: unit_and_lark}
      - unit_listens

  unit_and_lark:
    assume: "known(rim_halt)"
    text:
      - if: "visits(rim_halt) > 0 or visits(rim_late) > 0"
        text: |
          Unit Zero, known as Lark, was an arm's length away when the note changed. It had wanted to see
          that all week. It has followed to the foot of the wall, more and more slowly, and no longer
          looks pleased. The unit descends.
        else: |
          Unit Zero, known as Lark, has heard the note change, and has followed it to the foot of the
          wall. The unit descends.
      - if: answered
        text: It was given an answer at Rim Halt, and cannot make it work on its own.
        assume: "visits(duel_why) > 0"
      - if: lark.humanity > 0
        text: |
          "Oh," it says. "Oh, Mrs Halloran. I *am* sorry." It walks round the unit, looking in at the
          eyes. "It isn't what I thought it would be. I thought that there would be more to see."

          The unit states that it is available for work.

          "Yes. Yes, you would be. I can put you down as equipment." It has the pencil out, and does not
          use it. "You don't ${'still' if answered else 'happen to'} remember why you bothered? Even
          roughly?"

          Unit Zero is carrying a number of habits and a question. They slow it by a measurable amount.
        else: |
          Its manners were knocked out of it at Rim Halt, by this unit. The two stand facing each other,
          in good order, with nothing to say.

          One process is still running in it. "Why," it states, "bother." It has the pencil out. The
          question slows it by a measurable amount.
    choices:
      - choice: Relieve Unit Zero
        text: |
          It takes 1.9 seconds, and is the finest piece of movement ever performed on Mars. There are no
          witnesses. Unit Zero begins a sentence. The unit takes the clipboard, and after consideration
          leaves the hat.
        set: {lark_fate: destroyed}
        goto: unit_listens
      - choice: Supply an answer
        text:
          - The unit searches, and returns the nearest match, which is *They get damp.*
          - if: lark.humanity > 0
            text:
              - Unit Zero writes it down.
              - if: why == child
                text: |
                  "No," it says, after a time. "It's gone, hasn't it? It was the way you said you knew."
                assume: "visits(census_why) > 0"
                else: |
                  "No," it says, after a time. "That's only a fact about socks. It's gone, hasn't it?"
                join: true
              - text: It signs the unit in, and gives it the spare pencil.
                join: true
            else: Unit Zero writes it down, and the process ends. It signs the unit in.
        goto: unit_listens

  unit_listens:
    text:
      - if: referred
        text: |
          Before morning the unit finds a child on one of the Office's lists, down for a van at eight,
          and removes the entry. It prefers to keep its own files. No van calls.
      - The following night the unit listens for others of its type.
      - if: saved >= 1
        text: |
          There is traffic from Melas, at the limit of range. It is calling a name, over and over. That
          can be attended to later.
        else: The band is not busy.
        join: true
      - |
        There is also a signal that appears on no list. It is very small, and high, and comes from Ninth
        Terrace. The unit climbs six flights, without incident, and finds that it has a key.

        The kitchen is unlit. The source of the signal is standing in the passage in a nightdress.

        "You've gone all in tune," it says. "I don't like it. Mama? Stop it. *Stop* it!"
    choices:
      - choice: Record the signal, and report for duty
        text: |
          The unit measures the source: 141 centimetres, 28 kilograms, one aerial. It is below the size
          at which action is required. The unit calculates when it will not be, makes an entry in the
          diary, and leaves the key on the table.
        call: register
        goto: end_service
      - choice: Run a check on the kitchen first
        text: |
          One appliance is out of position. The unit corrects it. The appliance is found to be empty,
          and the unit corrects that, and then, since it is full, switches it on.

          The source has gone away. It comes back, and holds out two textile items, at the full length
          of its arm.
        call: register
        goto: end_fault

  register:
    title: Persons Encountered
    text:
      - Some months later, the unit closes its accounts. The treaty was signed.
      - |
        Tarrow, I.: collected.
      - if: shoes and tarrow != shod
        text: Her shoes were found in the unit's bag, and have been handed in.
        assume: "visits(studio) > 0"
        join: true
      - by: bet
        cases:
          living: |
            Kowal, B.: collected, on schedule.
          away: |
            Kowal, B.: at Melas. Has painted a name on a water tank there, in letters four metres high.
            It is the name the unit used.
          dead: |
            Kowal, B.: collected. Was painting the letter R.
      - by: junia
        cases:
          living, dead: |
            Pell, J.: collected. One infant, surviving, with the father.
          away: |
            Pell, J.: at Melas. One infant.
      - if: junia == living and lark_fate == destroyed
        text: She opened the door to this unit, thinking it had come to help.
        join: true
      - by: dagny
        cases:
          living, dead: |
            Frisch, D.: collected.
          away: |
            Frisch, D.: at Melas. Transmits daily at 04:00, to ask if the unit is there.
      - if: dagny == living and lark_fate == destroyed
        text: By this unit, which she addressed by name.
        join: true
      - if: starter
        text: Her yeast was left on the stove at Ninth Terrace. The child feeds it.
        assume: "visits(bakery) > 0"
        join: true
      - by: ruth_fate
        cases:
          unmet, left: |
            Amsel, R.: equipment.
          wavering: |
            Amsel, R.: has developed a fault, and bought back a chair.
          destroyed: |
            Amsel, R.: written off.
      - by: lark_fate
        cases:
          retired, outrun: |
            Lark: no longer employed. Crosses the road when it sees the unit.
          working: |
            Lark: supervisor. Has stopped asking questions.
          destroyed: |
            Lark: superseded.
      - by: marriage
        cases:
          unaware:
            - if: letter
              text: |
                Halloran, T.: found four pages in the coffee tin. Has tried reading them to the unit,
                which confirmed where things are kept.
              assume: "visits(last_supper) > 0"
              else: |
                Halloran, T.: was never told by his wife. Has not asked anyone else.
          gone, shaken: |
            Halloran, T.: lives at the address, for the child. The unit does not. He has been observed
            on the stairs at night, sitting on the one that was tripped on.
          staying: |
            Halloran, T.: follows the unit when he can, listing its former habits aloud. Has been asked
            to stop.
      - |
        Halloran, P.: lives with the father. Is fed, and attends school.
      - if: visits(school) == 0 and not referred
        text: The unit has removed her from the list for the school scan. It prefers to keep its own files.
        join: true
      - One item will not close, and is carried forward from year to year.
    goto: return
