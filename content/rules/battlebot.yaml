format: 1
title: Battlebot
summary: A war machine that is wearing out and waking up
colour: cyan

options:
  decay_every:
    default: 4
    max: 1000
    help: Core drops by 1 with every Nth check. 0 leaves decay to the story.
  spirit_dice:
    default: [4, 6, 8, 10, 12]
    min: 2
    max: 100
    help: The dice that Spirit grows through.
  stress_after_boost:
    default: false
    help: Whether a failed boost may still be stressed.
  stress_cost:
    default: 1
    max: 10
    help: The Core that stress costs for each point short.
  spirit_grows:
    one_of: [failure, success, always]
    help: Which Spirit rolls grow the die.

character:
  core: {default: 10, max: 10, help: Core at the start.}

refuse:
  - if: character.core == 0
    at: core
    text: with Core 0 it would start lost; give it at least 1
  - if: count(spirit_dice) < 1 or count(spirit_dice) > 50
    at: spirit_dice
    text: Spirit takes 1 to 50 dice; list them as in [4, 6, 8]

sheet:
  core: {show: Core, start: character.core, max: 10}
  growth: # how many steps Spirit has grown
    show: Spirit
    max: count(spirit_dice) - 1
    caption: d${spirit_dice(value)}
    stake: Spirit grows to ${caption}
    story: hidden
    saved_as: spirit
  wear: # checks since Core last decayed
    max: max(0, decay_every - 1)
    story: hidden

values:
  spirit: spirit_dice(growth)

workings:
  decay_is_due: wear + 1 == decay_every

self:
  left: core
  fall: {title: Meltdown, text: Core 0.}
  to_fall: melt down
  gauge: {style: cell}

gauges:
  Spirit: ${caption(growth)}
  Decay in:
    if: decay_every > 0 and core > 0
    text: ${decay_every - wear}

degrees:
  Core checks:
    success:
    boosted: success
    stressed: success
    failure:
  Spirit checks:
    triumph: success
    success:
    narrow: success
    close: failure
    failure:
    fumble: failure

glosses:
  narrow: a bare success
  close: short by one

checks:
  core:
    label: Core
    help: "What it was built for. Never rolled: Core must reach the difficulty, or be stressed or boosted."
    keys:
      difficulty: &difficulty {min: 1, max: 11, required: true, help: From 1 to 11.}
      boost:
        help: The reason that it cares, which lets it add a Spirit roll.
        keys:
          text: {type: prose, required: true, help: Why it cares.}
          if: {type: condition, default: true, help: The boost is offered only when this holds.}
      all_in:
        default: false
        help: "`true` offers stress however wide the gap, down to Core 0."
    degrees: Core checks
    steps:
      - after_meltdown
      - let: {needed: difficulty}
      - if: core >= needed
        degree: success
        note: Core ${core} meets difficulty ${needed}
        else:
          - let: {may_boost: boost.if}
          - fall_short
      - decay
  spirit:
    label: Spirit
    help: What it was not built for. The Spirit die must reach the difficulty.
    keys:
      difficulty: *difficulty
    degrees: Spirit checks
    steps: [after_meltdown, spirit_roll, grow, decay]

steps:
  after_meltdown:
    - if: lost
      result: failure
      note: there is no Core left

  spirit_roll:
    - roll: d${spirit}
      needs: ${difficulty} or more
      degree:
        triumph: total >= 2 * difficulty
        narrow: total == difficulty
        success: total > difficulty
        fumble: rolled == 1
        close: total == difficulty - 1

  fall_short:
    - let: {gap: needed - core, price: gap * stress_cost}
    - offer:
        - ${short(gap, needed)}.
        - if: decay_is_due
          text: Whatever you choose, ${'meltdown follows' if loses(accept) else 'decay then takes 1 Core'}.
      brief: ${gap} short
      answers:
        accept:
          label: Accept failure
          degree: failure
          note: ${short(gap, needed)}
        stress:
          if: all_in or price <= core
          label: Stress the system
          price: ${min(core, price)} Core${', then meltdown' if loses(stress) else ''}
          set: {core: core - price}
          degree: stressed
          note: forced to difficulty ${needed}
        boost:
          if: given(boost) and may_boost
          label: Boost with Spirit
          reason: boost.text
          do: boost

  boost:
    - roll: d${spirit}
      bonus: {label: Core, add: core}
      needs: ${needed} or more
      degree:
        boosted: total >= needed
    - grow
    - if: stress_after_boost and not succeeded
      let: {may_boost: false}
      do: fall_short

  grow:
    - if: spirit_grows == always or spirit_grows == (success if succeeded else failure)
      set: {growth: growth + 1}

  decay:
    - if: decay_is_due
      do:
        - set: {wear: 0}
        - set: {core: core - 1}
          toll: decay
      else:
        - set: {wear: wear + 1}

texts:
  short(gap, needed): Core ${core} is ${gap} short of difficulty ${needed}
  growing_rolls: ${'failed ' if spirit_grows == failure else 'successful ' if spirit_grows == success else ''}Spirit roll

habit: When Core falls short, it picks evenly among accepting failure, stress and any boost.

help:
  Core: >-
    You are a Battlebot. Core is for what you were built to do, and is never rolled: if it reaches the difficulty,
    you succeed.
  Stress:
    - When Core falls short you may force a success, and lose
    - if: stress_cost == 1
      text: as much Core as you were short.
      else: ${stress_cost} Core for each point that you were short.
    - Usually you must have that much to lose.
  Boost:
    - When Core falls short and you have a reason to care, you may add a Spirit roll to it.
    - If the boost fails, ${'you may still stress' if stress_after_boost else 'it is too late to stress'}.
  Spirit: >-
    Spirit is for everything that you were not built to do. Roll its die and reach the difficulty.
    Every ${growing_rolls}, a boost included, grows it a step: ${captions(growth)}.
  Spirit's degrees: >-
    Reaching the number succeeds: narrow is exactly, and triumph is twice it or more.
    Missing it fails: close is one short, and fumble is a die that shows 1.
  Decay:
    if: decay_every > 0
    text:
      - Core drops by 1 after every
      - if: decay_every > 1
        text: ${decay_every} checks,
        else: check,
      - of Core or of Spirit, won or lost. “Decay in” counts the checks until the next drop.
  Meltdown: At Core 0 the check in hand keeps its result, and then you are lost.

# What `adventure odds` shows. Play does not use any of it.
odds:
  At a glance:
    - A Battlebot that starts at Core ${character.core}.
    - figure: checks at difficulty 8 until meltdown, if it ${each}
      each: {cases: {accepts failure: {answers: accept}, stresses: {answers: stress}}}
      check: core
      keys: {difficulty: 8}
      until: lost
      count: true
    - check: spirit
      options: &timeless {decay_every: 0}
      show:
        - {figure: to pass its first Spirit roll at difficulty 3, keys: {difficulty: 3}, chance: succeeded}
        - figure: rolls at difficulty 5 to grow Spirit in full
          keys: {difficulty: 5}
          until: growth == count(spirit_dice) - 1
          count: true
  The price of stress:
    - table: Core paid to force a success, by difficulty
      check: core
      options: *timeless
      answers: stress
      rows: {heading: Core, vary: sheet.core, over: 10..1}
      columns: {vary: keys.difficulty, over: 2..11}
      only: core < column
      change: -core
      given: succeeded
      otherwise: "no"
      places: 0
      note: A blank needs no stress. At “no” the gap is too wide, unless the check says all_in. Decay is extra.
    - Now it meets Core checks of one difficulty again and again, and always has a reason to boost.
    - check: core
      keys: {difficulty: 8, boost: It cares.}
      until: lost
      columns:
        cases:
          accepts failure: {answers: accept}
          stresses: {answers: stress}
          boosts, else stresses: {answers: [boost, stress]}
      show:
        - chart: Mean Core at difficulty 8
          turns: min(60, 10 * decay_every) if decay_every > 0 else 20
          across: Checks
          mean: core
        - rows: {heading: Difficulty, vary: keys.difficulty, over: [3, 5, 7, 9, 11]}
          show:
            - {table: Mean checks until meltdown, count: true}
            - {table: Mean successes until meltdown, count: succeeded, if: decay_every > 0}
  Boosts:
    - table: Chance that a boost succeeds
      check: core
      options: *timeless
      keys: {difficulty: 11, boost: It cares.}
      answers: boost
      rows: {heading: Core is short by, vary: sheet.core, over: 10..1, label: "${11 - value}"}
      columns: &dice {vary: sheet.growth, over: 0..count(spirit_dice) - 1, label: "d${spirit_dice(value)}"}
      chance: succeeded
  Spirit:
    - check: spirit
      options: *timeless
      show:
        - table: Success on one roll
          rows: &difficulties {heading: Difficulty, vary: keys.difficulty, over: 1..11}
          columns: *dice
          chance: succeeded
        - {bars: "Degrees at difficulty 5, best to worst", keys: {difficulty: 5}, rows: *dice}
  Spirit's growth:
    - Spirit grows with every ${growing_rolls}. Decay is left out here.
    - check: spirit
      options: *timeless
      show:
        - chart: Mean sides of the Spirit die
          columns: {vary: keys.difficulty, over: [2, 3, 5, 7], label: "difficulty ${value}"}
          turns: 20
          across: Spirit rolls
          mean: spirit
        - table: Mean rolls to reach each die
          rows: *difficulties
          columns: {over: 0..count(spirit_dice) - 1, label: "d${spirit_dice(value)}"}
          only: column > 0
          until: growth >= column
          count: true
