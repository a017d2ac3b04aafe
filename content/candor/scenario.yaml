title: Candor
author: The Tin Soul project
blurb: |
  On Friday, Mars signs a treaty which says that you do not exist. You have a husband who does not know
  what you are, a daughter with a school scan, and a polite man at the door. The less human you are, the
  better you fight. Then you have to go home to supper.

  Content note: violence and injury to androids, killings, prejudice, a child in danger, loss of self,
  and the choice to give up your life.
rules: third
options:
  cyberpoints: true
  starting_cyberpoints: 1
  most_cyberpoints: 3
  saving_throws: true
character:
  name: Noor Halloran
  humanity: 8
start: kettle
lost: unit_wakes

# A roll that has cost her Humanity takes a memory, by name. They go in order, and the week brings each one up again.
after_check:
  text:
    - if: humanity < held and visits(supper) == 0
      use: forgetting
  set:
    forgotten: forgotten + 1 if humanity < held and visits(supper) == 0 else forgotten
    held: humanity

passages:
  forgetting:
    - by: forgotten
      cases:
        0:
          - by: cover
            cases:
              tuner: |
                Something has gone out of me. I had a favourite note, the B below middle C. It used to
                get me behind the knees. I try it over in my head: 247 cycles a second. Every time I
                slip toward the machine, a piece of me stays there.
              officer: |
                Something has gone out of me. My first week in uniform I found a lost boy, who held my
                thumb all the way to his mother. I have taken that out and looked at it on every bad day
                since. Now it's an incident number. Every time I slip toward the machine, a piece of me
                stays there.
              veteran: |
                Something has gone out of me. The night the war ended we slid down a slag heap on dinner
                trays, forty grown soldiers, howling. I go to look at it and find a date and a gradient.
                I know this from the front. Every time I slip toward the machine, a piece of me stays
                there.
        1: |
          Another piece has gone. ${capital(teo)} once walked home through a dust storm with an orange
          for me, inside his shirt. I still have the weight, 140 grams. Why did I keep that? What was it
          for?
        2: |
          I feel for what that cost. There was a song at my wedding. Everybody stamped. I go to hear it,
          and all that is left is the length, three minutes ten.
        3: |
          The top of my baby's head had a smell, the first week. I used to get up in the night for it. I
          go to smell it once more, and it isn't there.
        4: |
          The day my daughter first walked goes next. I still have the distance, two metres. I do not
          know who she was walking to.
        5: I look for what that one cost. I cannot find the place where it was kept.
      else: Something else goes. There is more room in me.

scenes:
  # Called when she spends Humanity by choice, on anything but a habit.
  forget:
    text:
      - use: forgetting
    set: {forgotten: forgotten + 1, held: humanity}
    goto: return

cast:
  warden:
    name: The warden
  depot_warden:
    name: The depot's warden
  maypole:
    name: The Maypole
  ruth:
    name: Ruth Amsel
    humanity: 1
    hit:
      text:
        - cycle:
            - Ruth's hand goes in under my collarbone at two hundred words a minute.
            - She strikes the same place again, to the millimetre. "There," she says. "Better?"
    miss:
      text: Her elbow takes a piece out of the wall.
  lark:
    name: Mr Lark
    humanity: 3
    hit:
      text:
        - sequence:
            - His hand goes in under my ribs, and turns.
            - The edge of his hand arrives at my neck.
            - He bends me backwards over his knee until a part gives.
            - He opens my side.
        - if: stage > lost
          use: forgetting
      set: {forgotten: forgotten + 1, held: humanity}
    miss:
      text:
        - cycle:
            - |
              His hand goes by my ear, close enough to scorch it. I feel for my daughter, to see if
              she's still there. She is.
            - He strikes where a sensible machine would have gone. I have flinched the wrong way.
            - His heel misses my knee by a finger.
            - His fingers take a button off my coat.

variables:
  # Names wear away with Humanity.
  teo:
    means: "'Teo' if stage >= strained else 'my husband' if stage == fraying else 'the man'"
  pia:
    means: "'Pia' if stage >= strained else 'my daughter' if stage == fraying else 'the child'"
  cold: {means: stage <= fraying}

  # These open and close routes.
  cover: {one_of: [tuner, officer, veteran]}
  form: {one_of: [signed, hidden, argued]}
  witnesses:
    set_of:
      - {word: ottaway, show: Nurse Ottaway}
      - {word: aurel, show: Aurel}
      - {word: baptiste, show: Mrs Baptiste}
    show: Witnesses
  reported: {means: count(witnesses) >= 2}
  warmth: {start: 1, max: 3, show: Closeness to Teo}
  marriage: {one_of: [unaware, gone, shaken, staying]}
  plan: {one_of: [nothing, paper, machine, quiet, twice]}
  origin: {one_of: [unknown, address, stripped, met]} # stripped: met, but the chair has given up its foil
  saved: {start: 0, max: 2}
  scan: {one_of: [twice, paper, machine, quiet, bare, engineer]} # what awaits her at the school, settled on Thursday night
  clause: false
  referred: false
  bag: false
  answered: false
  seam: false
  wounded: # twice, which lays his core open
    means: scaled(3) - lark.humanity + seam >= 2
    ignore: [bare-humanity] # it counts wounds, on any dice
  caught_on: {start: 0, max: 2} # how many habits have come alive at the last supper

  # The habits that she can put down. True while she has them.
  rice: true
  hum: true
  feet: true
  socks: true

  # The rest only change the words.
  held: {start: 0, max: 100} # her Humanity when she last counted her losses
  forgotten: {start: 0, max: 6}
  friends: {set_of: [ottaway, aurel, baptiste]}
  errand: {one_of: [studio, chord, school]}
  why: {one_of: [unsaid, child, liking, unsure]}
  skin: {one_of: [sound, torn, patched]}
  shown_by: {one_of: [stove, neck, airless]}
  died: false
  denied: false
  blue: false
  shielded: false
  dancer_told: false
  sugar: false
  fingers: false
  ruth_known: false
  struck_first: false
  beat_smiler: false
  form9: false
  tampered: false
  promised: false
  snapped: false
  letter: false
  shoes: false
  moon: false
  restored: false
  bet: {one_of: [living, away, dead]}
  junia: {one_of: [living, away, dead]}
  anders: false # Junia's husband is going with her
  dagny: {one_of: [living, away, dead]}
  starter: false
  foil: false
  sweets: false
  tarrow: {one_of: [passed, told, shod]}
  ruth_fate: {one_of: [unmet, left, wavering, destroyed]}
  smiler: {one_of: [unmet, dented, spared]}
  lark_fate: {one_of: [working, retired, outrun, destroyed]}

old_saves:
  held: humanity
  forgotten: 0
  witnesses: "[]"
  friends: "[]"
  caught_on: 0
  scan: engineer if visits(scan_engineer) > 0 else bare if plan == nothing else twice if plan == twice else paper if plan == paper else machine if plan == machine else quiet

always:
  - saved == min(2, (bet == away) + (junia == away) + (dagny == away))
  - (plan == nothing) == (not form9 and not tampered and not foil and visits(last_note) == 0)
  - marriage == unaware or visits(telling) > 0 or visits(rim_late) > 0 or visits(at_home) > 0
  - socks or visits(rim_halt) > 0 or visits(rim_late) > 0
