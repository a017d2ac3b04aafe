journal:
  # What I have to do
  goal_scan:
    name: Get Pia past the scanner
    under: Goals
    if: visits(to_work) > 0 and visits(scan_passed) + visits(scan_failed) + visits(freight_gate) == 0
    text:
      - Friday at nine, in the school hall.
      - by: plan
        cases:
          nothing: So far I have nothing.
          paper: I have a form that excuses her.
          machine: I have been at the machine.
          quiet: She has a way to hide the thread.
          twice: I have more than one trick ready.
        join: true
      - if: reported and visits(census_questions) > 0
        text: But two witnesses will bring an engineer, and no trick will fool one.
        join: true
  goal_sisters:
    name: Get my sisters out
    under: Goals
    if: "visits(census_questions) > 0 and dagny == living"
    text: He takes one a day. They are safe only outside the city.
  goal_noon:
    name: Be alive at noon on Friday
    under: Goals
    if: "visits(census_questions) > 0 and lark_fate == working and not died"
    text: He expects me at half past eleven. If I stay away he will take Pia. At noon he has to stop.
  goal_home:
    name: Have something left to come home with
    under: Goals
    if: "visits(census_why) > 0 and visits(afterwards) == 0"
    text:
      - |
        Each habit I put down makes me quicker. But my habits are how they know me at home, and one
        alone may not convince them. What I still have:
      - {if: socks, text: The socks., join: true}
      - {if: rice, text: The burnt rice., join: true}
      - {if: hum, text: The humming., join: true}
      - {if: feet, text: The cold feet., join: true}
  goal_name:
    name: Get Pia's name off the list
    under: Goals
    if: referred and visits(afterwards) == 0
    text: Or a van will take her to Earth tomorrow. Only the one who holds the clipboard can cross it off.

  # Family
  pia:
    name: Pia
    under: Family
    text:
      - My daughter. Nine, loud, and mad about horses.
      - if: marriage != unaware and visits(telling) > 0
        text: She knows what I am.
        join: true
  teo:
    name: Teo
    under: Family
    text:
      - My husband. He drove a tram until a robot got the job.
      - by: marriage
        cases:
          unaware: He does not know what I am.
          gone: He knows what I am, and has gone to sleep at the tram sheds.
          shaken: He knows what I am, and has not made up his mind.
          staying: He knows what I am, and he is still here.
        join: true
  ines:
    name: Ines Tarrow
    also: [Ines, Mrs Tarrow, Tarrow]
    under: Family
    text: My sister, the dancer. Killed on Monday, at twenty past eleven.
  bet:
    name: Bet Kowal
    also: [Bet, Kowal]
    under: Family
    text:
      - My sister, the signwriter.
      - by: bet
        cases:
          away: I got her out.
          dead: Killed on Tuesday, at the end of an R.
        join: true
  junia:
    name: Junia Pell
    also: [Junia]
    under: Family
    text:
      - My sister, the glassblower.
      - by: junia
        cases:
          living: Seven months pregnant.
          away: I got her out, baby and all.
          dead: Killed on Wednesday.
        join: true
  dagny:
    name: Dagny Frisch
    also: [Dagny, Frisch]
    under: Family
    text:
      - My sister, the baker, the lowest note.
      - by: dagny
        cases:
          away: I got her out.
          dead: Killed on Thursday, at six.
        join: true
  ruth:
    name: Ruth Amsel
    also: [Ruth, Amsel]
    under: Family
    text:
      - My sister, who types at the Ministry.
      - if: ruth_known or ruth_fate != unmet
        text: She gave him our names.
        join: true
      - by: ruth_fate
        cases:
          wavering: I woke her up, and now she knows it.
          destroyed: I killed her.
        join: true

  # Everybody else
  lark:
    name: Mr Lark
    also: [Lark]
    under: People
    text:
      - An assassin with beautiful manners. He wants to know why I bother.
      - by: lark_fate
        cases:
          retired: He has put down the clipboard.
          outrun: Noon came, and he had to stop.
          destroyed: He is dead.
        join: true
  baptiste:
    name: Mrs Baptiste
    under: People
    text:
      - Lives across the landing. As air marshal, she reads our meters and counts our heads.
      - if: baptiste in witnesses
        text: She has seen too much, and will say so.
        join: true
  aurel:
    name: Aurel
    under: People
    text:
      - Teo's best friend. A postman until the machines came, and he hates them.
      - if: aurel in witnesses
        text: He has seen too much, and will say so.
        join: true
  ottaway:
    name: Nurse Ottaway
    under: People
    text:
      - The school nurse.
      - if: ottaway in witnesses
        text: She has seen too much, and is frightened enough to say so.
        join: true
  simone:
    name: Simone
    under: People
    text: Pia's best friend and worst enemy.
  grewal:
    name: Mr Grewal
    also: [Grewal]
    under: People
    text: The last of the technicians who made us. He sells eels on Fourteenth Terrace.
  wanda:
    name: Wanda
    under: People
    text: His wife. She made up all my habits, at two pesos each.
  smiler:
    name: Smiler
    under: People
    text:
      - The robot that drives Teo's old tram.
      - if: beat_smiler
        text: I beat it with an iron bar.
        join: true

  # Places
  candor:
    name: Candor
    under: Places
    text: Our city, fourteen terraces down a canyon on Mars. First is at the top. We live on Ninth.
  lid:
    name: The Lid
    also: [Lid]
    under: Places
    text: The glass roof that keeps the air in.
  melas:
    name: Melas
    under: Places
    text: A mining camp on the plain, where nobody is counted. The ice train goes there.
  rim_halt:
    name: Rim Halt
    under: Places
    text: A disused tram stop at the top of the city. My appointment is there.
  office:
    name: The Office
    also: [Office]
    under: Places
    text: The part of the government that deals with people like me.
  records:
    name: Records
    under: Places
    text: Where the government's secrets go to be pulped.
  square:
    name: Landing Square
    under: Places
    text: Where the treaty will be signed.
  ophir:
    name: Ophir
    under: Places
    text: Where I was besieged, in the war.
  hellas:
    name: Hellas
    under: Places
    text: Another city. There are six more of us there.

  # How things are
  thirds:
    name: Thirds
    under: How things are
    text: Androids who can pass as human, and have children. Six were made in Candor. We are illegal.
  seconds:
    name: Seconds
    under: How things are
    text: The legal robots, with a dial in the forehead.
  wardens:
    name: Wardens
    also: [warden, wardens]
    under: How things are
    text: Police robots, with a lamp for a face.
  chord:
    name: The chord
    also: [chord]
    under: How things are
    text: How I hear my sisters, a note each. Strength can be lent along it.
  thread:
    name: The silver thread
    also: [silver thread]
    under: How things are
    text: Behind Pia's left ear. It is the only part of her that takes after me, and the new scanners can see it.
  fridge_noise:
    name: The fridge noise
    also: [fridge noise]
    under: How things are
    text: What Pia calls the chord. She has always heard it.
  pans:
    name: Beating the pans
    under: How things are
    text: What we do when a person dies.
  spare:
    name: The Spare
    also: [Spare]
    under: How things are
    text: Thirty-nine minutes after midnight, when the clocks stop. Nothing said then can be held against you.
  hands:
    name: Human Hands
    under: How things are
    text: Aurel's club, for people who lost their jobs to robots.
  phobos:
    name: Phobos
    under: How things are
    text: The moon that is slowly falling on us. Pia plays it in Friday's pageant.
  maypole:
    name: The Maypole
    also: [Maypole]
    under: How things are
    text: A machine for hanging flags, with twelve arms and a scanner on top.
  clause:
    name: Clause thirty-one
    also: [clause thirty-one]
    under: How things are
    text: The secret part of the treaty. It says that there is no artificial person above the Second type.
  ginger:
    name: Ginger drops
    also: [ginger drops]
    under: How things are
    text: Ines kept a bag of them, for children who had done well.
  chair:
    name: Mr Grewal's chair
    under: How things are
    if: not foil
    text: It can put my habits back, on Thursday night, if a husband who knows what I am will tell it about me.

  # Carried
  form9:
    name: Form 9
    under: Carried
    if: form9 and visits(school) == 0
    text: Excuses Pia from the scan, so long as the nurse stands by it.
  shoes:
    name: Ines's dancing shoes
    also: [dancing shoes]
    under: Carried
    if: tarrow != shod
    text: Worn through at the ball. She must have worked at it.
  foil:
    name: Mr Grewal's foil
    under: Carried
    text: To stick over the thread. It should fool a machine, but not an engineer.
  crock:
    name: Dagny's crock
    also: [crock]
    under: Carried
    if: starter
    text: Yeast, ninety years old. Feed it every day.
  letter:
    name: The letter
    also: [coffee tin]
    under: Carried
    text: Four pages for Teo, hidden in the coffee tin.

  # Gone
  no_rice: {name: The burnt rice, under: Gone, if: not rice, text: I used to love it. It is starch.}
  no_hum: {name: The humming, under: Gone, if: not hum, text: It is very quiet in here.}
  no_feet: {name: The cold feet, under: Gone, if: not feet, text: They are perfectly warm.}
  no_socks: {name: The socks, under: Gone, if: not socks, text: Something used to go on top of the kettle.}
  no_orange: {name: An orange, under: Gone, if: forgotten >= 2, text: 140 grams. There was a dust storm.}
  no_song: {name: A song, under: Gone, if: forgotten >= 3, text: Three minutes ten. It was played at a wedding.}
  no_smell: {name: A smell, under: Gone, if: forgotten >= 4, text: The top of a baby's head.}
  no_steps: {name: Some steps, under: Gone, if: forgotten >= 5, text: Two metres. They were the first.}
