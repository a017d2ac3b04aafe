chapter: The station
scenes:
  station:
    title: The Pumping Station
    text:
      - |
        You come in at the gate, under the chimney, late in the day.

        He has done the washers by size. They stand in columns along the engine-house wall, higher than your head. After
        the washers he went on to nuts, then hinges, then tiles, bottles, doors and stones with a hole in, and the
        stacks have spread across the yard in streets.

        A blue suit comes round a corner with one roof slate.

        "That'll come in," it says, in your brother's voice.
      - by: stage
        cases:
          fraying, brink: |
            The suit leans towards him. It has wanted to come here for two years.
    set: {seen_wren: true, place: in_yard}
    choices:
      - choice: Stand in his way and say hello
        text: |
          He goes round you. He has gone round you in just that manner in a great many kitchens. But your elbow catches
          a column of saucepans, and it leans out over Odile.
        set: {faced: true}
        goto: saucepans
      - choice: Find a slate and hand it to him
        text: |
          "Ooh," says Wren's voice, "ta." You have taken it, it turns out, from the bottom of something. Twelve feet of
          saucepans lean out over Odile.
        set: {faced: true}
        goto: saucepans
      - choice: Hang back and let Bram go first
        text: |
          Bram falls in beside him, matching step, and begins in a low voice to give him the football results. You are
          still wondering why when he beckons you over.
        goto: wren_close

  saucepans:
    check: {type: mobilization, target: 4}
    outcomes:
      triumph: |
        You catch the column in the middle and walk it upright, and then put out a hand, without looking, for the lid.
      success: |
        You get her by the collar and swing her clear. The saucepans go on coming down for a surprisingly long time.
      narrow: You shove her one way and go the other. The last pan lands on your helmet and stays there.
      failure:
        text: |
          You are still deciding which foot to use when they land. Odile is dug out, white and gasping, with her air
          hose split. You hold the ends together while Bram binds them, and it will be a day before the glue has set.
          The blue suit has already started again from the bottom.
        set: {late: late + 1}
      fumble: |
        You leap the wrong way, into the bottles, and the saucepans come down on Odile. You dig her out and hold her
        split air hose shut until Bram has it bound. It will take a day to mend.
    goto: wren_close

  wren_close:
    text:
      - |
        When Wren stops to square up a corner, you get your first look through the visor. He has a beard. His skin has
        had no sun on it. The suit has kept him fed and clean, and his eyes are open.

        They are flickering. You suppose that he is dreaming.
      - by: stage
        cases:
          fraying: Your glove is wiping his visor, round and round. You could not stop it if you wanted to.
          brink: |
            Your reflection lies over his face, and you honestly cannot say which of you looks more as if they were
            driving.
    choices:
      - choice: Watch his eyes
        check: {type: interpretation, target: 4}
        outcomes:
          triumph: |
            You know that look. You have had it across the table at every family occasion. It means *Can you believe
            this?* Then the blinks begin, in the code you used to knock on the bedroom wall.
          success: |
            Long, short, short. You had a code, through the bedroom wall, when you were small. You have read three
            letters before you understand that you are reading.
          narrow: |
            You step to the left and the eyes go left. You step back. It takes you a stupidly long time to think of the
            code you used to knock on the bedroom wall.
          failure: |
            You tell Bram that he looks peaceful. "He's calling you Sprat," says Bram. "Eyelids. Long and short. Took me
            three visits to work out." You look again, and it is the code from the bedroom wall.
        goto: awake
      - choice: Plug in and go through the suit's log
        check: {type: data_mining.prolonged, target: 4}
        outcomes:
          triumph: |
            It takes an hour, walking beside him on a short lead. Sleep, seven hours a night. Pulse, a small rise
            whenever anything moves on the Greenhithe road. You look up, and he is blinking at you in your old
            bedroom-wall code.
          success: |
            Two years of figures, and you go through them twice. He sleeps seven hours a night. You look for the other
            seventeen, and then you look at him, and he starts to blink in the code you had as children.
          narrow: |
            Most of it is an inventory. Right at the end is a line headed OCCUPANT, and one word, ALERT. You take it for
            a warning, until you see him blinking your old bedroom code.
          failure: |
            It is nine thousand pages of hinges. "Could ask him," says Bram. "Eyelids. Long and short. Took me three
            visits to work out." You look, and it is the code from the bedroom wall.
        goto: awake
      - choice: Ask Bram why he talks to them
        text: |
          Bram takes so long that you think he has rationed it. "They're listening," he says. "Watch his eyelids. Long
          and short. Took me three visits to work out." You look, and it is the code from the bedroom wall.
        goto: awake

  awake:
    text:
      - |
        T, O, O, K, says your brother. Y, O, U, R.

        He is awake. He has been awake for seven hundred and forty days, four days' walk from your bed.

        T, I, M, E. S, P, R, A, T.

        Your legs have started to shake.
      - by: stage
        cases:
          fraying, brink: |
            Bram has come up close behind you. "Here when you go," he says, and puts his arm through your belt to the
            elbow.
        else: |
          Bram has come up close behind you. "Here if you go," he says, and takes hold of your belt.
        join: true
      - if: second
        use: second_try
    do: shock
    check: {type: continence, target: 4, support: Bram, bonus: {being braced for it: 2 if faced else 0}}
    outcomes:
      success: |
        You stay where you are, and keep looking at him. When he goes for the next slate, you walk with him.
      narrow: |
        Your legs try to leave. You get hold of the pump handle and hang on to it until they stop. He has been all the
        way round the yard by then, and he is looking to see if you are still there.
      failure:
        text: |
          "Well, you look busy," says your voice brightly, "we won't keep you," and the suit walks you out of the gate
          and half a mile up the road. He has to watch you go.
        set: {met_wren: fled}
      fumble:
        text: |
          The suit kicks down the washers. It goes along the whole wall, column by column, screaming at him that he only
          had to get *one*. Behind you he begins picking them up.
        set: {met_wren: wrecked}
    goto: bram_knew

  bram_knew:
    text:
      - by: met_wren
        cases:
          fled: |
            It is dark when you get your legs back, and you have to walk the half mile yourself. He is at the gate end
            of the yard. His eyes are on the road, and they stay on you until you are near enough to touch. Odile has
            been asking for hours what is the matter, and Bram has left it to you.
          wrecked: When you have your arms back, Odile asks what is the matter.
          stayed: Odile asks what is the matter.
      - |
        "He's awake," you say. "He's been awake the whole time."

        She turns to Bram. "Just him? Or all of them?"

        "All of them," says Bram. "Crossers know. Domes don't. Nobody'd go out." He makes himself look at you. "Can come
        back. In theory. Needs somebody sat with them, monthly, for years. Never had years. Had an hour, and the
        football results."
      - by: stage
        cases:
          fraying, brink: The suit has shut your fists, and that is how you learn that you are angry.
      - use: last_lamp
    choices:
      - choice: Tell him that he let your mother knit
        text: |
          "She airs his bed," you say. "She knits for him. She lays his place on Sundays. You've been to our house,
          Bram. You've sat there and had her cake, and she said at least he's having a good rest, and you said yes."

          "Said yes," says Bram.

          You go on until your throat hurts. He does not move.
        do: rest
        goto: wren_night
      - choice: Own up that you never asked, and give Wren a day
        text: |
          "It suited me," you say. "Him being asleep."

          "That's not a crossing matter," says Bram. You tell him to write it down. He does, and then you make him agree
          to stop the night and the next day too.
        set: {owned: owned + 1, late: late + 1, risk: risk - 1, gave_day: true}
        goto: wren_night
      - choice: Swear them to silence, and let the suit bury it
        text: |
          He swears. Odile swears too, doubtfully. So now you are one of the people who know, and you feel it being put
          away for you, somewhere behind the knees.
        set: {risk: risk + 1, swore: true}
        goto: wren_night

  wren_night:
    text:
      - |
        The blue suit does not stop for darkness. It puts on its lamp and goes on, and you go with it, up one street and
        down the next, while the others sleep.

        You get quicker. By midnight you are taking him at a word a minute, and have remembered that the code has no Q.
        One blink is yes, Bram has told you, with any of them. Wren wants to know who has died, and whether anyone has
        had his bed. He says that the first month was the worst, and then the first winter, and that after that you
        cannot keep it up. He says that he has not had an itch he could scratch since he was twenty-three, and that the
        worst one is under the left shoulder blade.

        He does not ask why you did not come. He goes round it, each time.
      - by: met_wren
        cases:
          fled: Whenever you drop a pace behind, he asks if you are going. He asks it all night.
          wrecked: Most of tonight's work is the washers.
      - by: stage
        cases:
          fraying, brink: Around three you notice that your own suit has picked up a hinge.
    choices:
      - choice: Tell him about the cough
        text: |
          "It was hardly a cough at all," you say. "I put it on. I didn't want to get up."

          I KNOW, says Wren. HEARD YOU PRACTISE. The suit stoops for a bottle, and it is some time before you can see
          his eyes again. WANTED TO GO. WANTED TO LOOK AT THE STUFF. And a street later, STILL CROSS THO.
        set: {told_cough: true}
        goto: wren_gift
      - choice: Ask whether he hates it
        text: |
          The answer takes most of the hinges and all of the doors. SOME DAYS. THEN IT FINDS A REALLY GOOD ONE AND I
          THINK OOH.

          You laugh, and he shuts his eyes. THATS THE WORST, he says. ITS NEVER ONCE PICKED UP A THING I DIDNT WANT.
        goto: wren_gift
      - choice: See what can be done about the itch
        check: {type: technology, target: 4}
        outcomes:
          triumph: |
            You get a bicycle spoke in through the drain valve, walking sideways, and find the place first go. His eyes
            roll up. Then you bend the spoke and wire it there, so that it will happen again whenever the suit reaches
            for a slate.
          success: |
            There is a service port behind the arm, and a length of stiff wire in the street of stiff wire. LEFT, he
            says. DOWN. DOWN. Then he says nothing for so long that you are afraid you have killed him.
          narrow: |
            You can get the wire to within an inch. It is the wrong inch, but he says that it makes a change, and asks
            you to do it again.
          failure: |
            The suit will not have you fiddling with it, and keeps turning round. You chase your brother's back in small
            circles for an hour. THANKS, he says. NOW ITS WORSE.
        goto: wren_gift

  wren_gift:
    text:
      - if: gave_day
        text: Wren has his day. You carry the other end of things, and Odile tells him who has married whom.
      - Before you leave, you get out Mam's parcel.
      - by: gift
        cases:
          novel: |
            You read him the last eleven pages, walking backwards in front of him. It was the doctor. KNEW IT, says
            Wren, and then, after two more slates, AGAIN.
          jumper: |
            It takes all three of you to get the jumper on him while he is moving. He cannot feel it, but he can see the
            cuffs. He looks at them each time he reaches for a slate, and then he spells TELL HER IT FITS.
          washer: |
            You hold up the washer and tell him where it was. His eyes shut, and the skin round them creases, and you
            realise with horror that he is laughing. The suit takes it from you. "That'll come in," it says.
        join: true
      - Bram has the sledge roped. There are five posts to go.
      - if: owned == 3
        text: |
          He takes you aside and shows you the right-hand column. "Should have said before. Three's the limit, and
          you've had them. They'll take your ticket. Won't be let out to him again."
        join: true
      - if: stage <= fraying
        text: YOUR WALK, says Wren. He has been watching your legs. CAREFUL.
    set: {gave_gift: true}
    do: rest
    choices:
      - choice: Promise that you'll get him out
        text: DONT, he says, and the suit turns him away before you can learn whether there was going to be any more.
        set: {promised_wren: true}
        goto: what_else
      - choice: Say only that you'll be back this way
        text: ILL BE IN, says Wren.
        goto: what_else
      - choice: Ask him how it was that the suit got him
        if: stage <= strained
        text: |
          It takes him twenty minutes. KEPT SAYING NOT ME, he spells. THEN IT WASNT. You carry that up the road with
          you, and your legs feel a little more like your own.
        set: {risk: risk - 1}
        goto: what_else
      - choice: Ask if he needs anything
        text: The eyes travel slowly over the forty thousand objects in the yard, and come back to you.
        goto: what_else

  what_else:
    title: East of the Chimney
    text:
      - |
        Odile does not speak for six miles.
      - by: stage
        cases:
          fraying: |
            Then she draws level, and looks in at your visor to see who is there.
          brink: |
            Then she draws level, and knocks on your arm, and waits until it is your eyes that come round as well as
            your helmet.
        else: |
          Then she draws level.
        join: true
      - |
        "They told us in school that they were asleep," she says. "We did a frieze. I did the Zs." She walks a bit. "I'm
        not blaming anybody. I only want to know if there's much more. Because I've been going through it all, and it's
        all the same kind of thing, it's all things people said. I've never been to look at any of it. I don't even know
        that there's a Tarn."

        Bram, ahead, has turned his radio off, or wants you to think so.
    set: {place: further_on}
    choices:
      - choice: Ask her what she knows from her own eyes
        text: |
          She thinks for a quarter of a mile. "Bees," she says. "I know about bees. Mrs Orrell says they won't rob in
          the rain, and they do, I've seen them. I thought I must have seen wrong."

          She is not happy. But she has begun looking at things as you pass them, hard, one at a time.
        set: {doubts: true}
        goto: third_temptation
      - choice: Tell her that was the only one, and the rest is true
        text: |
          "Oh, thank goodness," says Odile. In five minutes she is singing, and she takes the sledge off you and pulls
          it at such a rate, out of pure relief, that you can hardly keep up.
        set: {doubts: false, late: late - 1}
        goto: third_temptation
      - choice: Say that you don't know either
        text: |
          "Don't you?" She looks at you with new interest. "But you're twenty-two." You say that it does not come in all
          at once, like teeth.

          You go along together, not knowing whether there is a Tarn.
        goto: third_temptation
