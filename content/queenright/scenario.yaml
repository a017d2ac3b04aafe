title: Queenright
author: The Tin Soul project
blurb: >-
  The last hive in Greenhithe has lost its queen, and the nearest spare is nine days' walk across the Scour. You will go
  in a suit that learned to move by watching you. Now and then it does what you wanted to do, and everyone is very nice
  about it.
  Content note: loss of bodily control, being shut in, injury, a brother's long illness and possible death.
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
            - |
              It puts its shoulder into you. The plate takes about half of it, and the rest is yours.
            - A yellow forearm comes down like a level crossing. You hear a rivet leave.
            - It walks you into the parapet and goes on walking.
    miss:
      text:
        - cycle:
            - It charges the place where you were, and tells that place to give way.
            - Its fist takes a bite out of the parapet. The pieces are a long time landing.
            - It swings, and three years of grit in the shoulder make it late.
  wren:
    name: Wren
    zombie: true

variables:
  # These steer the story.
  flaw:
    one_of: [entitlement, servility, inaction, something_to_prove, naivete, cynicism, excessiveness, severity]
  second: false
  late: {start: 0, max: 12, show: Days lost}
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
  dwindling: {means: "3 + min(late + 1, 8) // 2"}

  # These only change the words.
  trade: {one_of: [porter, rigger, clerk]}
  told_bees: {one_of: [promise, truth, nothing]}
  gift: {one_of: [novel, jumper, washer]}
  orrell: {one_of: [mind, teach, bees]}
  broadcast: {one_of: [plea, insult, weather]}
  swore: false
  send_mam: false
  gerald: false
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
  place: {one_of: [near_home, in_yard, further_on, at_tarn, going_home]}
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
  promised_monthly: false
  let_her_go: false
  spoke_up: false
  caught: false
  night_hurt: false
  old_queen: false
  overruled: false
