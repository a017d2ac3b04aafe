title: Queenright
author: The Tin Soul project
blurb: >-
  The last hive in Greenhithe has lost its queen, and the nearest spare is nine days' walk across the Scour. You will go
  in a suit that learned to move by watching you. Now and then it does what you wanted to do, and everyone is very nice
  about it. This is the suit's side of the story.
  Content note: loss of bodily control, being shut in, injury, death, a brother's long illness.
# The suit narrates, as "I". Labels are the player's own, so there it is "the suit".
# The prose never counts the lamps, because `risk_cells` can change how many there are.
rules: pilot
options:
  risk_cells: 4
  acclimatize_after: 2
start: hive
# The journey does not wait, so a redeemed Pilot goes on by another road and never returns to where she fell.
lost: passenger
after_title:
  text:
    - if: owned == 2 and visits(passenger) == 0 and visits(station_again) == 0
      sequence:
        - note: You have two entries under Self. Own up once more, and the council will not let you out again.
        - ""

character:
  name: The Carrier
  skills:
    continence: basic
    payload: basic
    grav_control: basic
    locomotion: basic
    force: basic
    surveillance: basic
    mobilization: basic
    interpretation: basic
    communication: basic
    technology: basic
    counter_detection: basic
    data_mining: basic
    martial_conflict: basic
  # Every blow in the story is 8 raw, which is 4 through this shield and armour.
  hp: 12
  evasion: 4
  damage: 6
  armour: 2
  shield: 25

cast:
  joss:
    name: The yellow suit
    zombie: true
    hp: 8
    evasion: 4
    damage: 8
    armour: 1
    shield: 20
    martial: advanced
    hit:
      text:
        - cycle:
            - It puts its shoulder into us. I take about half. I am sorry about the rest.
            - A yellow forearm comes down like a gate. One of my rivets leaves.
            - It walks us into the wall of the bridge and goes on walking.
    miss:
      text:
        - cycle:
            - It charges the place where you were, and tells that place to give way.
            - Its fist takes a bite out of the stonework. The pieces are a long time landing.
            - It swings, and three years of grit in the shoulder make it late.
  wren:
    name: Wren
    zombie: true

variables:
  # These steer the story.
  flaw:
    one_of: [entitlement, servility, inaction, something_to_prove, naivete, cynicism, excessiveness, severity]
  second: false
  late: {start: 0, max: 7}
  days_lost: {means: late, show: Days lost}
  # It goes up by 6 whenever the suit takes over in earnest. Halts are only practice.
  racing: {start: 0, max: 4}
  pulse: {means: 60 + 6 * racing, show: Pulse}
  owned: {start: 0, max: 3, show: Entries under Self}
  aid: {one_of: [clamp, friend, aloud]}
  slipped: false
  doubts: false
  word: false
  bram: {one_of: [shut, open, stuck]}
  queen: {one_of: [nobody, poor, good]}
  peace: false
  bad_year: false
  chill: {start: 0, max: 4}
  rung: {start: 0, max: 4}
  good_months: {start: 12, max: 18}
  knows_fuse: false
  heard_sweet: false
  faced: false
  shouted: false
  stopped: false
  gossip: false
  grudge: {start: 0, min: -2, max: 3}
  knocks: {start: 0, max: 3}
  shelter: {one_of: [nowhere, cellar, plain, yard]}
  answered: false
  promised_monthly: false
  worn: {start: 0, max: 2}
  # How hard the hive will be to win over. The whole journey goes into it.
  dwindling: {means: "max(1, min(2 * racing - 1, 6) + 3 * max(0, late - 3) // 2 + knocks + (queen == poor))"}
  head_start: {means: "-1 if stage <= fraying else 0"}
  ticket_void: {means: owned == 3}

  # These only change the words.
  trade: {one_of: [porter, rigger, clerk]}
  told_bees: {one_of: [promise, truth, nothing]}
  gift: {one_of: [novel, jumper, washer]}
  orrell: {one_of: [unasked, mind, teach, bees]}
  broadcast: {one_of: [plea, insult, weather]}
  swore: false
  send_mam: false
  nickname: {start: false, was: gerald}
  seen_wren: false
  promised_wren: false
  harm: false
  mended: false
  felled: false
  met_ferriby: false
  stole: false
  told_ferriby: false
  bram_inside: false
  spared_odile: false
  gone: 0
  oath: {one_of: [loud, mumbled, asked]}
  halt_slipped: false
  place: {one_of: [near_home, in_yard, further_on, at_tarn, road_back, in_wreck, going_home]}
  met_wren: {one_of: [stayed, fled, wrecked]}
  gave_gift: false
  gave_day: false
  saw_joss: false
  plate: {one_of: [both, apprentice, blank]}
  traded: false
  sent: {one_of: [truth, excuse, slate]}
  drove_wren: false
  saved_box: false
  told_cough: false
  called_about_joss: false
  sat_with_bram: false
  hushed: false
  has_key: false
  heard_bottles: false
  dug_out: false
  told_mam: false
  let_her_go: false
  spoke_up: false
  caught: false
  night_hurt: false
  old_queen: false
  overruled: false
  left_without_ticker: false

# The first edition had no ticker, and its storm left Wren alone.
old_saves:
  left_without_ticker: visits(what_else) > 0
  shelter: yard if visits(storm) > 0 else nowhere
  dug_out: visits(station_again) > 0
  knocks: 1 if night_hurt else 0

always:
  - not vulnerable or visits(breached) + visits(storm_breach) > 0
  - not (felled and not saw_joss)
  - not (word and not saw_joss)
  - not (mended and not harm)
  - not (gave_gift and not seen_wren)
  - not (queen != nobody and not met_ferriby)
  - not (dug_out and shelter == nowhere)
