title: Salvage Value
blurb: >-
  A dying man mistook a war machine for a telephone, and it has not hung up. It has sixty kilometres to go, three
  days to last, and no idea how to say hello. Content note: the killing of civilians (recalled, not shown in
  detail), bereavement, a child in danger, and the narrator's decline and death.
author: The Tin Soul project
rules: battlebot
options:
  decay_every: 4
  spirit_dice: [4, 4, 6, 6, 6, 8, 8, 8, 10, 12]
character:
  name: 7-Tally
start: bay_nine
lost: meltdown
after_check:
  call: after_effort
after_title:
  call: on_arrival

variables:
  # The voice. The log is in the past tense, so that a verb suits "the unit" and "I" alike. Compulsory Spirit rolls
  # bring every play to d6 by the first hello, and `say_who` or `the_entry` brings it to d8 before it leaves the river.
  woke: false
  likened: false
  I:
    means: "'I' if woke else 'The unit'"
  It:
    means: "'I' if woke else 'It'"
  unit:
    means: "'I' if woke else 'the unit'"
  it:
    means: "'I' if woke else 'it'"
  me:
    means: "'me' if woke else 'the unit'"
  my:
    means: "'my' if woke else 'its'"
  units:
    means: '"my" if woke else "the unit''s"'
  them:
    means: "'us' if woke else 'them'"
  They:
    means: "'We' if woke else 'They'"
  # Ends the label of any choice that costs Core outright.
  fatal:
    means: "' (it will finish me)' if core <= 1 else ''"
  # Core when the log last listed what has failed, and the lowest that it has listed.
  seen: {start: 10, max: 10}
  worst: {start: 10, max: 10}
  # The stage at its lowest, which is what the unit can sense.
  senses: {one_of: [brink, fraying, strained, whole], start: whole}
  # Whether the log has said what coolant cannot do.
  cooled: {start: false, was: mended}
  # Core left for the last act.
  spare: {start: 0, max: 10}
  worth:
    means: core * 400 + 91
  km: {start: 0, max: 60, show: Kilometres walked, quiet: true}
  # Core never rises. Each of the three long marches takes a measure of coolant or, failing that, a point of Core.
  coolant: {start: 0, max: 2, show: Coolant}
  marches:
    means: (km < 38) + (km < 57) + (visits(market_day) == 0)
  # What the marches and ordinary wear will leave, if nothing more is given away.
  forecast:
    means: core - max(0, marches - coolant) - (3 if km < 24 else (2 if km < 52 else 1))
  expected:
    means: core if visits(market_day) > 0 else max(0, forecast)
    show: Core expected in Sallow
    quiet: true

  # The lifter.
  together: true
  named: false
  lifter:
    means: "'Max' if named else 'the lifter'"
  The_lifter:
    means: "'Max' if named else 'The lifter'"

  # What has been spent, heard and agreed.
  armed: {start: true, show: Armed}
  light: false
  sorry: false
  proof: false
  by_heart: false
  beacon: false
  cut: false
  eight_heard: false
  # Whoever the unit met on Wednesday has cause to be grateful.
  helped: false
  # Someone in the present chapter has given their name.
  friend: false

old_saves:
  coolant: 1 if took == flask and km < 24 else 0
  helped: >-
    not pump_taken and (bus_moved or sat_up or gave_part or two_safe or (ewe_lived and visits(top_farm) > 0))
  eased: cut or eight_hurt
