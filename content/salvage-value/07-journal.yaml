# What the log keeps to hand. It has no pronoun for the unit, so that it suits any hour of the journey.
always:
  - together == (lifter_at == heel)
  - armed == (gun_at == arm)
  - light == (not armed or gave_part or left_more)
  - not (cut and (proof or refused_offer or beacon))
  - not (pump_taken and helped)
  - km < 38 or woke

journal:
  deliver:
    name: Deliver the call
    under: Goals
    if: known(len) and not listened
    text:
      - To Marguerite, in Sallow, without hanging up. Kilometres to go, ${60 - km}.
      - if: km >= 3 and km < 60
        use: forecast
  understand:
    name: Find out why he rang
    under: Goals
    if: known(len) and km >= 3 and not sorry and not withheld
    text: He had forty-one seconds, and spent them on a ladder.
  date_it:
    name: Find something in the call that gives the day
    under: Goals
    if: known(certificate) and not proof and not cut
    text: Len does not say what day it is. He is not the only thing that can be heard.
  stop_it:
    name: Stop the certificate
    under: Goals
    if: proof and deed != wire
    text: The people of Sallow would have to hear the call before noon on Friday.

  len:
    also: [Leonard]
    under: People
    text:
      - The caller. He died at Underhay on Tuesday, under a wall that 7-Tally had knocked down.
      - if: sorry or withheld
        join: true
        text: The call is an apology.
  marguerite:
    under: People
    text:
      - Len's sister, who is owed a ladder.
      - if: listened
        join: true
        text: She has had the call.
        else: She has not hung up.
  prewitt:
    under: People
    text:
      - Junior Tech Master, on nights.
      - by: prewitt
        join: true
        cases:
          sacked: She used her own key on the clamps.
          frightened: A bolt missed her by six centimetres.
      - if: refused_offer
        join: true
        text: The nine seconds were kept, and she is paying for them.
  manager:
    name: The Manager
    also: [Manager]
    under: People
    text: Runs Disposals, and calls himself "this office". He wants the call hung up, and is sorry about it.
  lifter:
    name: The lifter
    also: [lifter]
    under: People
    text:
      - A cargo truck with six phrases, told to follow and collect the parts. It can carry 900 kilos.
      - by: lifter_at
        join: true
        cases:
          heel: ${'That is now enough for all of them.' if light else 'The parts come to 930.'}
          river: The river took it.
          eels: It carries eels now.
          underhay: It has gone to fetch the dead.
          theatre: It has gone on the stage.
          van: It has handed itself in.
  max:
    under: People
    text: The lifter's name. It is written on the side.
  obi:
    name: Mrs Obi
    also: [Obi]
    under: People
    if: not forgot
    text: Drives the bus. ${'It was got out of the hole.' if bus_moved else 'It was in a shell hole, with a sick man aboard.'}
  corin:
    name: Corin Hale
    also: [Corin, Hale]
    under: People
    if: not forgot
    text:
      - A Battlebot trod on his leg.
      - if: corin == refused
        join: true
        text: He has been told that it was a different one.
  wick:
    under: People
    if: not forgot
    text: About ten. Followed a sheep into a minefield.${' Her wrist was broken in getting her out.' if wick_hurt else ''}
  duchess:
    under: People
    if: not forgot
    text: The sheep.${'' if ewe_lived else ' Killed.'}
  ruth:
    name: Ruth Garrity
    also: [Ruth, Mrs Garrity]
    under: People
    if: not forgot
    text: Wick's mother. The same mines killed her husband.
  ibbotson:
    under: People
    if: not forgot
    text: Designed the knees. Lives in a signal box.
  two:
    name: 2-Tally
    under: People
    if: not forgot
    text:
      - Was asked to hold a geranium for a minute, and died looking for its owner.
      - if: pump_taken
        join: true
        text: Her pump has been taken, and her arm has come down.
  eight:
    name: 8-Tally
    also: [Eight]
    under: People
    text:
      - The next unit off the line, in perfect order. It was at Underhay too, and is to close the call on Friday.
      - if: eight_heard
        join: true
        text: Something has begun to bother it.
      - if: robbed_eight
        join: true
        text: It has been robbed of coolant.
      - if: eight_hurt
        join: true
        text: It has been shot in the knee.
  lomax:
    name: Private Lomax
    also: [Lomax]
    under: People
    if: not forgot or visits(underhay) > 0
    text:
      - A deserter, whose job was the telephone.
      - by: lomax
        join: true
        cases:
          away: He got away.
          taken: He was arrested.
          sold: He was given up, for a can of coolant.
  pascoes:
    name: The Pascoes
    also: [Pascoes]
    under: People
    text: They were round at Len's, and had just had their tea.
  tamsin:
    also: [Miss Pascoe, Joan]
    under: People
    text:
      - The Pascoes' daughter, who set out with a handcart to help them move.
      - by: tamsin
        join: true
        cases:
          misled: She has been told that they are safe.
          unwarned: She has not been told.
          told: She knows that they are dead.
          blamed: She knows that they are dead, and blames the wrong unit.
          owned: She knows that they are dead, and who fired.
  dob:
    under: People
    text: Has a barge, and eels.
  quill:
    name: Miss Quill
    under: People
    text: Measures the river every day, for the wireless.
  garrick:
    under: People
    text: Has a hammer, and has waited six years to use it.
  anand:
    name: Mrs Anand
    under: People
    text: An old woman at the Brickfields, who is listened to.
  sole:
    name: Mr Sole
    under: People
    text: Has appealed against nine certificates, and lost nine times.
  lovibonds:
    name: The Lovibonds
    also: [Lovibond, Lovibonds]
    under: People
    text: They sell ice. ${'They are speaking again.' if lovibonds == speaking else 'They have not spoken to each other for twelve years.'}
  hesper:
    name: Hesper Lumley
    also: [Hesper, Mrs Lumley]
    under: People
    text: Runs a travelling theatre, and plays the Village.
  noel:
    under: People
    text: Plays the Battlebot, in tea chests.
  thring:
    name: Mr Thring
    under: People
    text: The Registrar. He also reads out the height of the river.
  daisy:
    under: People
    text: A marguerite is a kind of daisy. She may go by that.
    if: (clue != never or known(tapp)) and not listened
  tapp: {}
  five: {name: 5-Tally}
  provost:
    name: The Provost
    also: [Provost]
    under: People
    text: Head of the army's police.

  underhay:
    under: Places
    text: Site 14. Knocked down on Tuesday, with thirty-one people in it. The order said that there were none.
  sallow:
    under: Places
    text: A town, sixty kilometres from the fence.
  lode:
    name: The Lode
    also: [Lode]
    under: Places
    text: The river. It has been rising all week.
  fenny_cross:
    under: Places
    name: Fenny Cross
    text: A village, cleared six years ago.${' Its gravestones have been put back.' if fenny == stones else ''}
  withy:
    under: Places
    text:
      - The next village on the list.
      - by: withy
        join: true
        cases:
          unwarned: It has been promised Monday, and the vans are booked for Saturday.
          children: It has sent its children away.
          warned, driven: Its people have left.
  brickfields:
    name: The Brickfields
    also: [Brickfields]
    under: Places
    text: Where people live when their villages have been cleared.
  pump_steps:
    name: Pump Steps
    under: Places
    text: She lives at the top.

  certificate:
    name: The certificate
    also: [certificate, Registrar]
    under: Things
    text: Says that Underhay came down on Friday, empty. Once the Registrar seals it, at noon that day, that is what happened.
  reading:
    name: Four metres ten
    also: [four metres ten, four-ten, Four-ten]
    under: Things
    text:
      - The height of the river, on the wireless behind Len. It was true only on Tuesday evening, and the whole valley writes it down.
      - if: cut
        join: true
        text: It has been erased.
  wire:
    name: The flood wire
    also: [flood wire, flood horn]
    under: Things
    text: Runs to a horn in every kitchen in Sallow.
  beacon:
    name: The beacon
    also: [beacon]
    under: Things
    if: beacon
    text: Switched on, in return for coolant. It has told the Department who helped on Wednesday.
  pin:
    name: The split pin
    also: [split pin]
    under: Things
    text: The first part to fall off. The lifter has it.
  gun:
    name: The gun
    under: Things
    text:
      - by: gun_at
        cases:
          arm: Sixty kilos, on the right arm. It will not make a door any easier to be let in at.
          bus: Holding up the back of a bus.
          gatepost: A gatepost.
          beans: Peas are to grow up it.
          river: In the river.
          kiln: Broken up with hammers.
          theatre: A stage prop.
          hedge: Under her hedge.
  cap:
    name: Len's cap
    under: Things
    if: has_cap and not cap_given
    text: Tweed, with a pencil in the band. In the grenade locker.
  rung:
    name: The old rung
    under: Things
    text: Rotten right through. He kept it in the shed${', and it has been brought away' if has_rung else ''}.
  hen: {name: The brown hen}
  nine_seconds:
    name: The nine seconds
    also: [the nine seconds]
    under: Things
    text: From "Bit of noise" to "no rush". ${"They have been erased." if cut else "The Manager wants them erased."}
  dot: {}
  arthur: {}
  ravi: {}
  loaf:
    name: Half a loaf
    under: Things
    if: has_loaf
    text: The bigger half.
  cutting:
    name: A geranium cutting
    under: Things
    if: cutting
    text: Behind the collar, in wet newspaper. It still belongs to that woman.
  copy:
    name: The words, by heart
    under: Things
    if: by_heart
    text: They have been left along the way, in case.
