journal:
  fetch:
    name: Fetch a queen from Tarn
    under: Goals
    if: known(tarn) and queen == nobody and visits(empty_handed) == 0 and visits(passenger) == 0
    text: Nine days there, nine back, three to spare. Every day that we lose leaves fewer bees to welcome her.
  carry:
    name: Get her home alive
    under: Goals
    if: queen != nobody and not traded and visits(the_hive) + visits(vigil) + visits(passenger) == 0
    text: Warm, calm and soon. Lost days and knocks will both count against her when she meets the hive.
  get_out:
    name: Get Wren out
    under: Goals
    if: visits(bram_knew) > 0 and visits(vigil_done) + visits(passenger) == 0
    text: It would take somebody beside him every month for years, and that somebody would need a ticket.
  come_back:
    name: Get your body back
    under: Goals
    if: visits(passenger) > 0 and visits(waking) == 0
    text: I would give it to you if I knew how.

  orrell:
    name: Mrs Orrell
    also: [Enid]
    under: People
    text: Keeps the bees at Greenhithe. She calls everybody dear.
  odile:
    under: People
    text:
      - The bee-keeper's apprentice.
      - if: doubts
        text: She has begun checking what she is told.
        else: She believes what she is told.
        join: true
      - if: harm and flaw in (entitlement, inaction, cynicism, severity)
        text: We did her a harm at the fifth post that will not mend.
        join: true
  gudgeon:
    under: People
    text: The fitter. He has had his arm in me up to the shoulder.
  mam:
    under: People
    text: Your mother. She says little and checks everything twice.
  wren:
    under: People
    text:
      - Your brother. Two years ago he went for one washer, on your turn, and his suit kept him.
      - if: visits(vigil_done) > 0
        text: He is out.
        else:
          - if: visits(awake) + visits(the_yard) > 0
            text: He is awake in there, and talks by blinking.
        join: true
  sprat:
    under: People
    text: You, according to your brother. It is a very small fish.
  bram:
    under: People
    text:
      - The guide. He keeps his suit quiet by wanting nothing.
      - by: bram
        cases:
          open: Lately he has started to want things.
          stuck: His suit took him at the seventh post, and we left him there.
        join: true
  ferriby:
    name: Mrs Ferriby
    also: [Marit Ferriby, Marit]
    under: People
    text:
      - Keeps the bees at Tarn. In April she said that she hoped Greenhithe would starve.
      - if: visits(confession) + visits(shown_out) > 0 or knows_fuse
        text: She had no suit on when she said it.
        join: true
  joss:
    also: [Joss Ferriby]
    under: People
    text:
      - Son of the keeper at Tarn. He carried Greenhithe's last queen, and his suit took him on the way home.
      - if: felled
        text: We broke his knees.
        join: true
  nuala:
    under: People
    text: Keeps the door at Tarn, and will bet on anything.
  abara:
    name: Mrs Abara
    under: People
    text: Her suit has been swimming on dry glass for twelve years.
  lisle:
    name: Peter Lisle
    under: People
    text: His suit has been holding a door open for six years.
  aldous:
    under: People
    text: His suit has been giving it five more minutes for twenty years.
  lovage:
    name: Mr Lovage
    under: People
    text: A pedlar, hung with kettles. We both liked his face.
  sabine:
    under: People
    text: Works the ferry on the low road. She put her husband to sleep inside his suit, because he asked.
  ashby:
    name: Tom Ashby
    under: People
    text: He was counting on the air in the depots.
  dad:
    under: People
    text: He died when you were eight, for want of a valve.
  clank:
    under: People
    text: What you call me when you want me to be somebody else.

  greenhithe:
    under: Places
    text: Home. Six hundred people under one glass dome, and one hive to set all their fruit.
  tarn:
    under: Places
    text: The dome at the ninth post. It has queens to spare.
  overy:
    under: Places
    text: A dome with no bees, where they live on yeast.
  scour:
    under: Places
    text: Everything outdoors. The wind is full of powdered glass.
  station:
    name: pumping station
    under: Places
    text: At the fourth post. Your brother is there.
  glass_lake:
    name: the Glass
    also: [The Glass]
    under: Places
    text: A lake that was boiled, and set.
  long_bank:
    name: Long Bank
    under: Places
    text: A steep hill. Your brother took the stores up it in three trips.
  viaduct:
    under: Places
    text: A railway bridge over the gorge, at the sixth post.

  box:
    name: brood box
    under: Things
    text:
      - Cedar and copper, behind a hatch in my chest. Your heart warms it.
      - if: queen != nobody and not traded and visits(the_hive) + visits(vigil) + visits(passenger) == 0
        text: There is a queen in it.
        join: true
  lamps:
    under: Things
    text: A row of them inside my collar, which the screen calls Risk. If they all light, I stop asking.
    ignore: [not-introduced]
  ticket:
    under: Things
    text:
      - if: ticket_void
        text: Your permission to be out of doors. With three entries under Self it is void.
        else: Your permission to be out of doors. Three entries under Self will make it void.
  book:
    name: crossing book
    under: Things
    text: Two columns, Suit and Self. Each entry under Self makes it easier to hold me when you own up aloud.
  parcel:
    name: Mam's parcel
    under: Things
    if: visits(the_ticket) > 0
    text:
      - by: gift
        cases:
          novel: The detective story that Wren had nearly finished.
          jumper: A green jumper, big enough to go over a suit.
          washer: The washer that was in the drawer all along.
      - if: gave_gift or visits(rung_three) > 0
        text: He has it now.
        join: true
  halt:
    name: Halt
    under: Things
    text: Ten minutes of standing still, every noon. It is meant to teach me to listen. I do nothing else.
  almond:
    under: Things
    text:
      - if: bram == open
        text: Bram kept a sugared almond an inch from his mouth for twenty years. He has eaten it.
        else: Bram has kept a sugared almond an inch from his mouth for twenty years.
  code:
    under: Things
    text: Longs and shorts. Wren made it up, to knock through the bedroom wall.
  ticker:
    under: Things
    text: My spare eye, taped to Wren's visor. When he blinks, it ticks in your ear.
  sleep_key:
    name: sleep key
    under: Things
    text:
      - It puts the person inside a suit to sleep for good.
      - if: has_key
        text: It is in my hip pouch.
        join: true
  bottles:
    name: cough mixture
    under: Things
    text: Wren was looking for a bottle of it, to tease you with, when his suit took him.
    if: heard_bottles
    ignore: [not-introduced]
  blue_hive:
    name: blue hive
    under: Things
    text: Joss's own hive, at Tarn.
  chutney:
    under: Things
    text: What Greenhithe sent to Mrs Ferriby when she lost her son. One jar.
  duchess:
    under: Things
    text: The best queen in Tarn. She is not on offer.
  bad_lot:
    name: Bad Lot
    under: Things
    text: The worst-tempered hive in Tarn.
  withy:
    under: Places
    text:
      - An empty dome. Its new queen came too late.
      - if: chosen(withy.brams_dome)
        text: Bram was the Carrier.
        join: true
  karl:
    under: People
    text: Sabine's husband. His suit hauls the ferry. He is asleep.
  works:
    name: suit works
    under: Places
    text: Where I was made. Ten thousand of us never met anybody.
  babies:
    name: new babies
    also: [BABIES, list of babies]
    under: Things
    text: Bram learns their names and weights, so as to have some news for the people on the road.
