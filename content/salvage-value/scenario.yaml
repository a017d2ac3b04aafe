title: Salvage Value
blurb: >-
  A dying man mistook a war machine for a telephone, and it has not hung up. It has sixty kilometres to go, three
  days to last, and no idea how to say hello. Content note: the killing of civilians (recalled, not shown in
  detail), bereavement, a child in danger, and the narrator's decline and death.
author: The Tin Soul project
rules: battlebot
options:
  decay_every: 3
  spirit_dice: [4, 4, 6, 6, 6, 8, 8, 10, 10, 12]
character:
  name: 7-Tally
start: bay_nine
lost: meltdown

variables:
  # The voice. The log is in the past tense, so that a verb suits "the unit" and "I" alike. Compulsory Spirit rolls
  # bring every play to d6 by the first hello and to d8 by the time it leaves the river.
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
  # Core when the log last listed what has failed, and the lowest that it has listed.
  seen: {start: 10, max: 10}
  worst: {start: 10, max: 10}
  worth:
    means: core * 400 + 91
  km: {start: 0, max: 60, show: Kilometres walked}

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
  # Someone in the present chapter has given their name.
  friend: false

passages:
  wear:
    - if: core <= 9 and worst > 9
      text: '*Radar: failed. No further notice of what is over the hill.*'
    - if: core <= 8 and worst > 8
      text: '*Satellites: lost. Position from here on by counting steps.*'
    - if: core <= 7 and worst > 7
      text: '*Thermal failed. Living things were now the same brightness as everything else.*'
    - if: core <= 6 and worst > 6
      text: '*The air sampler stopped. Its last entry was wet grass.*'
    - if: core <= 5 and worst > 5
      text: '*Colour went, from the edges in. Green lasted longest.*'
    - if: core <= 4 and worst > 4
      text: '*The rangefinder failed. Things were near now, or they were a way off.*'
    - if: core <= 3 and worst > 3
      text: '*Touch left ${my} hands. ${I} would have to listen for when they had closed.*'
    - if: core <= 2 and worst > 2
      text: '*The picture coarsened to light and large shapes. There would be no more faces.*'
    - if: core <= 1 and worst > 1
      text: '*The clock stopped. ${I} could still hear.*'
    - if: core > seen
      text: '*Something that had failed came back on, for now.*'
    - if: core < seen and core >= worst
      text: '*What had come back went off again.*'
