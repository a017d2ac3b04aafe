format: 1
title: Third
summary: An android passing as human
colour: red

options:
  dice:
    type: dice
    default: d10
    examples: [d10, d12, d20, 3d6, 1d6]
    help: The dice that every roll uses.
  degrees:
    default: true
    help: "`false` plays only the `success` and `failure` outcomes."
  cyberpoints:
    default: false
    help: Whether she has tokens for re-rolls.
  saving_throws:
    default: false
    help: Whether `save` checks roll.
  sacrifice:
    default: true
    help: Whether she may pay 1 Humanity in place of a non-combat roll.
  loss:
    one_of: [any, extreme, extra]
    help: "`extreme`: only `abysmal` and `brilliant` take Humanity. `extra`: they take 2."
  foe_at_zero:
    one_of: [fights_on, falls]
    help: What a foe does at Humanity 0.
  at_zero:
    one_of: [lost, plays_on]
    help: "`plays_on` (3d6, or other dice that can throw 0): Humanity 0 is not lost."
  full_humanity:
    default_from: usual_humanity(dice)
    min: 1
    max: 100
    help: The top of the scale, which a character of 8 starts at.
  degree_width:
    default_from: 2 if dice == 'd20' else 1
    min: 1
    max: 100
    help: How many points of the dice make one degree.
  save_at:
    default: 3
    max: 8
    help: A `save` rolls at this Humanity or less, on the d10 scale.
  saves_for:
    one_of: [everyone, cast]
    help: "`cast`: her own saves never roll."
  starting_cyberpoints:
    default: 2
    max: 99
    help: The Cyberpoints that she starts with.
  most_cyberpoints:
    default: 9
    max: 99
    help: The most Cyberpoints that anyone can hold.
  cyberpoint_faces:
    default_from: 4 if dice == '3d6' else 1
    max: 100
    help: How many totals at each end of the dice win or lose a Cyberpoint.

character:
  humanity:
    default: 8
    max: 8
    help: "On the d10 scale: 8 for an artist, 7 or 6 for police or military."

refuse:
  - if: full_humanity == 0
    at: dice
    text: these dice need `full_humanity`; set that option to the top of her scale, such as ${max(1, best - 2)}
  - if: plays_on and (open_ended or worst > 0)
    at: at_zero
    text: "only 3d6, or other dice that can throw 0, can succeed at Humanity 0; use `dice: 3d6` or `at_zero: lost`"
  - if: scaled(character.humanity) == 0 and not plays_on
    at: humanity
    text: with Humanity 0 she would start lost; give her at least ${3 // full_humanity + 1}
  - if: starting_cyberpoints > most_cyberpoints
    at: most_cyberpoints
    text: she cannot start with ${starting_cyberpoints} Cyberpoints and hold only ${most_cyberpoints}; change `starting_cyberpoints` or `most_cyberpoints`
  - each: foe
    if: foe.character.cyberpoints > most_cyberpoints
    at: cyberpoints
    text: nobody can hold more than ${most_cyberpoints} Cyberpoints; give fewer, or raise `most_cyberpoints`

remarks:
  - if: loss == extreme and not (reaches_abysmal and reaches_brilliant)
    text:
      - "With `loss: extreme` only abysmal and brilliant take Humanity, and at ${full_humanity} she cannot roll"
      - ${'brilliant' if reaches_abysmal else 'abysmal' if reaches_brilliant else 'abysmal or brilliant'}.

dice:
  six_counts_0: [0, 1, 2, 3, 4, 5]
  open_ended:
    - {value: -3, shown: 1 then 1}
    - {value: -3, shown: 1 then 2}
    - {value: -2, shown: 1 then 3}
    - {value: -2, shown: 1 then 4}
    - {value: -2, shown: 1 then 5}
    - {value: -2, shown: 1 then 6}
    - {value: -1, shown: 2, weight: 6}
    - {value: 0, shown: 3, weight: 6}
    - {value: 0, shown: 4, weight: 6}
    - {value: 1, shown: 5, weight: 6}
    - {value: 2, shown: 6 then 1}
    - {value: 2, shown: 6 then 2}
    - {value: 2, shown: 6 then 3}
    - {value: 2, shown: 6 then 4}
    - {value: 3, shown: 6 then 5}
    - {value: 3, shown: 6 then 6}

tables:
  usual_humanity: {d10: 8, d12: 10, d20: 16, 3d6: 10, 1d6: 10, else: 0}
  # By the margin: the roll less Humanity.
  living:
    {-4: outstanding, -3: great, -2: good, -1: adequate, 0: incomplete, 1: failure, 2: terrible, 3: abysmal}
  fighting:
    {-4: misfire, -3: miss, -2: destructive, -1: grazing, 0: damaging, 1: solid, 2: devastating, 3: brilliant}
  # By the total of the open-ended 1d6.
  living_1d6: {-3: abysmal, -2: terrible, -1: failure, 0: adequate, 1: good, 2: great, 3: outstanding}
  fighting_1d6: {-3: misfire, -2: miss, -1: grazing, 0: damaging, 1: solid, 2: devastating, 3: brilliant}
  word_1d6: {-3: Terrible, -2: Poor, -1: Mediocre, 0: Fair, 1: Good, 2: Great, 3: Superb}

sheet:
  humanity:
    show: Humanity
    start: scaled(character.humanity)
    max: full_humanity
    rescales: true
  cyberpoints:
    show: Cyberpoints
    start: starting_cyberpoints if options.cyberpoints else 0
    max: cyberpoint_cap
    stake:
      if: after - before in (1, -1)
      text: ${'win' if after > before else 'lose'} a Cyberpoint
  turned: {start: false, story: hidden} # she has failed a save

values:
  scaled(figure): (figure * full_humanity + 4) // 8

workings:
  open_ended: dice == '1d6'
  plays_on: at_zero == plays_on
  cyberpoint_cap: most_cyberpoints if options.cyberpoints else 0
  best: most(notation)
  worst: least(notation)
  margin(roll, level): -((level - roll) // degree_width) # rounded up
  modifier(level, combat): ((level + 1) // 2 - 4) * (-1 if combat else 1)
  grade(roll, level, combat): >-
    (fighting_1d6(roll) if combat else living_1d6(roll)) if open_ended
    else fighting(margin(roll, level)) if combat else living(margin(roll, level))
  # 1 for a throw at the top of the dice, and -1 for one at the bottom.
  height(roll): (roll > best - cyberpoint_faces) - (roll < worst + cyberpoint_faces)
  # The Humanity that a failed roll costs, or that a hit takes.
  harm(extreme_degree): 2 if extreme_degree and loss == extra else 1 if extreme_degree or loss != extreme else 0
  reaches_abysmal: >-
    grade(worst + modifier(full_humanity, false) if open_ended else best, full_humanity, false) == abysmal
  reaches_brilliant: >-
    grade(best + modifier(full_humanity, true) if open_ended else best, full_humanity, true) == brilliant

self:
  left: humanity
  lost: turned if plays_on else humanity == 0
  fall: {title: Humanity zero, text: The machine carries on without you.}

gauges:
  Cyberpoints: {if: options.cyberpoints, have: cyberpoints, full: cyberpoints, style: token}

cast:
  keys:
    humanity:
      max: 8
      help: "On the d10 scale: 3 or 4 for an assassin. Leave out for a robot or gadget."
    cyberpoints: {default: 0, max: 99, help: Re-rolls that it spends on its misses.}
  sheet:
    humanity:
      show: ${foe.name}'s Humanity
      start: scaled(foe.character.humanity)
      max: full_humanity
      rescales: true
      stake: ${foe.name} ${'loses' if after < before else 'gains'} ${max(before - after, after - before)} Humanity
    cyberpoints:
      show: ${foe.name}'s Cyberpoints
      start: foe.character.cyberpoints if options.cyberpoints else 0
      max: cyberpoint_cap
      story: hidden
    down:
      show: ${foe.name}
      start: given(foe.character.humanity) and foe.character.humanity == 0 and foe_at_zero == falls
      caption: ${'down' if value else 'standing'}
      stake: ${foe.name} is ${caption}
      news: ${foe.name} is ${caption}
  values:
    stage: stage_of(foe.humanity, full_humanity, foe.humanity == 0 and not plays_on)
  gauges:
    standing:
      if: foe.humanity > 0 and not foe.down
      label: ${foe.name}
      have: foe.humanity
      full: scaled(foe.character.humanity)
      style: self
    falling:
      if: foe.humanity == 0 or foe.down
      label: ${foe.name}
      text: ${'down' if foe.down else 'falls to one hit'}
  strike: strike

plays_degrees: degrees

degrees:
  combat:
    brilliant: devastating
    devastating: success
    success:
    solid: success
    damaging: grazing
    grazing: failure
    failure:
    destructive: failure
    miss: failure
    misfire: failure
  non-combat:
    outstanding: great
    great: good
    good: success
    success:
    adequate: success
    incomplete: success
    sacrificed: success
    failure:
    terrible: failure
    abysmal: terrible
  saves:
    outstanding: great
    great: good
    good: success
    success:
    adequate: success
    incomplete: success
    failure:
    terrible: failure
    abysmal: terrible

glosses:
  incomplete: a bare success
  damaging: it does not stop them
  grazing: only a scratch
  destructive: it wrecks something else
  non-combat: living
  combat: fighting
  telepresence: network
  destructive telepresence: network attack

checks:
  noncombat:
    label: non-combat
    help: "Living: roll Humanity or less. Failure costs 1 Humanity."
    keys:
      sacrifice: &sacrifice {default: true, help: "`false` forbids paying Humanity in place of this roll."}
    with: {combat: false}
    degrees: non-combat
    steps: live
  combat:
    help: "Fighting: roll over Humanity."
    keys:
      against: &against {type: cast, help: "The foe, who strikes back afterwards."}
    with: {combat: true}
    foe: against
    degrees: combat
    steps: fight
  telepresence:
    label: ${'destructive ' if destructive else ''}telepresence
    help: Her mind in the network.
    keys:
      destructive: {default: false, help: "`true` resolves it as combat."}
      sacrifice: *sacrifice
      against: *against
    refuse:
      - if: given(against) and not destructive
        at: against
        text: "only destructive telepresence can have a foe; add `destructive: true`"
    with: {combat: destructive}
    foe: against
    degrees: ${'combat' if destructive else 'non-combat'}
    steps:
      - if: destructive
        do: fight
        else: live
  save:
    label: saving throw
    help: At low Humanity, a roll to keep the old programming down. Failure makes her lost.
    keys:
      for: {type: cast, help: "The cast member who saves, if not her. Failure takes all its Humanity."}
    with: {combat: false}
    degrees: saves
    steps:
      - if: given(for)
        do: cast_save
        else: her_save

steps:
  live:
    - if: lost
      result: failure
      note: there is nobody left to try
    - offer: Roll, or pay to be sure.
      upfront: true
      answers:
        roll: {label: Roll}
        sacrifice:
          if: options.sacrifice and sacrifice and humanity > 0
          label: Sacrifice
          price: ${'your last Humanity' if loses(sacrifice) else '1 Humanity'}
          habit: false
          set: {humanity: humanity - 1}
          result: sacrificed
          note: paid for in Humanity
    - her_roll
    - pay_for_failure

  pay_for_failure:
    - if: not succeeded
      set: {humanity: humanity - harm(degree == abysmal)}

  her_roll:
    - roll: ${notation}
      called: ${dice}
      bonus: {if: open_ended, label: Humanity, add: "modifier(humanity, combat)"}
      needs: ${needs(humanity, combat)}
      shown: ${as_shown(throw, arithmetic, rolled, total)}
      let: {luck: height(rolled) if combat or open_ended else -height(rolled)}
      degree: grade(total, humanity, combat)
      set: {cyberpoints: cyberpoints + luck}
      because: ${'best face' if luck > 0 else 'worst face' if luck < 0 else ''}
    - reroll

  reroll:
    - if: cyberpoints > 0
      offer:
        - ${'If this stands, you are lost.' if loses(keep) else 'The other Thirds are with you.'}
        - Spend a Cyberpoint?
      ask: not succeeded or (degree == incomplete and degrees)
      answers:
        keep: {label: Let it stand, habit: succeeded}
        reroll:
          label: Roll again
          price: 1 Cyberpoint
          habit: not succeeded
          set: {cyberpoints: cyberpoints - 1}
          do: her_roll

  fight:
    - if: against.down
      result: success
      note: already down
    - if: lost
      let: {wound: 1}
      degree: success
      note: the machine does not miss
      else:
        - her_roll
        - let: {wound: harm(degree == brilliant)}
    - if: succeeded
      do: wound

  wound:
    - if: against.humanity == 0
      set: {against.down: true}
      else:
        - set: {against.humanity: against.humanity - wound}
        - if: against.humanity == 0 and foe_at_zero == falls
          set: {against.down: true}

  her_save:
    - if: lost
      result: failure
      note: there is nobody left to save
    - if: not saving_throws or saves_for == cast or humanity > scaled(save_at)
      result: success
      note: the old programming has no hold on you
    - her_roll
    - if: not succeeded
      set: {humanity: 0}
    - if: not succeeded and plays_on
      set: {turned: true}

  cast_save:
    - if: for.humanity == 0
      result: failure
      note: there is nobody left to save
    - if: not saving_throws or for.humanity > scaled(save_at)
      result: success
      note: the old programming has no hold on ${for.name}
    - roll: ${notation}
      called: ${dice}
      by: ${for.name}
      bonus: {if: open_ended, label: Humanity, add: "modifier(for.humanity, false)"}
      needs: ${needs(for.humanity, false)}
      shown: ${as_shown(throw, arithmetic, rolled, total)}
      degree: grade(total, for.humanity, false)
    - if: not succeeded and for.cyberpoints > 0
      set: {for.cyberpoints: for.cyberpoints - 1}
      do: cast_save
      else:
        - if: not succeeded
          set: {for.humanity: 0}

  strike:
    - if: not given(foe.character.humanity) or lost
      result: none
    - if: foe.humanity == 0
      set: {humanity: humanity - 1}
      result: hit
      note: since at Humanity 0 it cannot miss
    - roll: ${notation}
      called: ${dice}
      by: ${foe.name}
      bonus: {if: open_ended, label: Humanity, add: "modifier(foe.humanity, true)"}
      needs: ${needs(foe.humanity, true)}
      shown: ${as_shown(throw, arithmetic, rolled, total)}
      let: {blow: "grade(total, foe.humanity, true)"}
      degree: hit if succeeds(blow) else miss
    - if: degree == hit
      set: {humanity: humanity - harm(blow == brilliant)}
    - if: degree == miss and foe.cyberpoints > 0
      set: {foe.cyberpoints: foe.cyberpoints - 1}
      do: strike

texts:
  notation: ${'3d(six_counts_0)' if dice == '3d6' else 'd(open_ended)' if open_ended else dice}
  needs(level, combat):
    if: open_ended
    text: ${'Good (+1)' if combat else 'Fair (0)'} or better
    else:
      if: combat
      text: over ${level}
      else: ${level} or under
  as_shown(throw, arithmetic, roll, total):
    if: open_ended
    text: ${throw} is ${signed(roll)}, total ${signed(total)} ${word_1d6(total)}
    else: ${throw}${arithmetic}
  the_dice:
    if: dice == '3d6'
    text: 3d6 (a six counts 0)
    else: ${'a ' if dice in ('d4', 'd6', 'd10', 'd12', 'd20', 'd100') else ''}${dice}

habit: It never sacrifices${', and it re-rolls every failure and no success' if options.cyberpoints else ''}.

help:
  Humanity:
    - You are a Third, an android passing as human. The more Humanity you have, the better you live and the worse you fight.
    - ${'You play on even at 0.' if plays_on else 'At 0 you are lost.'}
  Living:
    - For a non-combat check,
    - if: open_ended
      text: roll the die, add your Humanity modifier and reach Fair (0).
      else: roll your Humanity or under on ${the_dice}.
    - ${'Only an abysmal failure' if loss == extreme else 'Failure'} costs 1 Humanity${', or 2 if it is abysmal' if loss == extra else ''}.
    - Telepresence, your mind in the network, rolls the same way, or as combat when it is destructive.
  Fighting:
    - For combat,
    - if: open_ended
      text: roll the die, with the Humanity modifier reversed, and reach Good (+1).
      else: roll over your Humanity on ${the_dice}.
    - A miss costs nothing, and any hit destroys an ordinary robot.
    - A foe with Humanity strikes back after your roll, and ${'a brilliant hit' if loss == extreme else 'a hit'}
      by either of you takes 1 from the other${', or 2 if it is brilliant' if loss == extra else ''}.
    - ${'It falls at 0.' if foe_at_zero == falls else 'At 0 it cannot miss, and any hit destroys it.'}
  Degrees in living:
    if: degrees
    text: >-
      Outstanding, great, good, adequate and incomplete all succeed, though incomplete only just.
      Failure, terrible and abysmal fail.
  Degrees in fighting:
    if: degrees
    text: >-
      Only brilliant, devastating and solid count as hits. Damaging and grazing touch the target without stopping it,
      and destructive wrecks something else, so they fail, like a miss or a misfire.
  The die:
    if: open_ended
    text: >-
      A 2 counts -1, a 3 or 4 counts 0 and a 5 counts +1. A 6 is rolled again for +2 or +3, and a 1 for -2 or -3.
      Your modifier is +1 at Humanity 10 or 9, and drops by one for every two points below that.
  Sacrifice:
    if: sacrifice
    text: In place of most non-combat rolls you may pay 1 Humanity, even your last, and succeed.
  Cyberpoints:
    if: options.cyberpoints
    text:
      - After any roll you may spend one to roll again. Only the last roll counts.
      - if: cyberpoint_faces > 0
        text: The best throw of the dice gains you a Cyberpoint and the worst loses one.
      - You can hold ${most_cyberpoints}.
  Saving throws:
    if: saving_throws and saves_for == everyone
    text: >-
      At Humanity ${scaled(save_at)} or less your old programming may call.
      Make a non-combat roll, with no sacrifice. If you fail, you are lost.

# What `adventure odds` shows. Play does not use any of it.
odds:
  At a glance:
    - A Third at full Humanity, rolling ${dice}.
    - options: {cyberpoints: false}
      chance: succeeded
      show:
        - {figure: to pass a non-combat roll, check: noncombat}
        - {figure: to hit in combat, check: combat}
    - figure: non-combat rolls until Humanity 0, on average
      <<: &decline {check: noncombat, until: humanity == 0, count: true}
    - figure: to beat an assassin of Humanity 4
      <<: &duel {check: combat, keys: {against: foe}, foe: {humanity: 4}, until: foe.down or lost, chance: foe.down}
  Living and fighting:
    - options: {cyberpoints: false}
      chance: succeeded
      only: not lost
      show:
        - chart: Success on ${dice}
          rows: &each_humanity {heading: Humanity, vary: sheet.humanity, over: full_humanity..0}
          columns: &both {cases: {Non-combat: {check: noncombat}, Combat: {check: combat}}}
        - each: *both
          columns: &dice {heading: Dice, vary: options.dice, over: [d10, d12, d20, 3d6, 1d6], narrows: true}
          show:
            - table: ${each} success on one roll
              rows: &each_start {heading: Humanity, vary: character.humanity, over: 8..1}
              note: &converted Humanity is on the d10 scale, as a story gives it, and is converted for other dice.
            - table: ${each} success at each die's own Humanity
              rows: {heading: Humanity, vary: sheet.humanity, over: "max(16, full_humanity)..0"}
  Time to lost:
    - She makes one non-combat roll after another, and never sacrifices or recovers.
    - chart: Chance of having reached Humanity 0
      check: noncombat
      columns: *dice
      turns: 60
      across: Rolls from full Humanity
      chance: humanity == 0
    - {table: Mean rolls until Humanity 0, <<: *decline, rows: *each_start, columns: *dice, note: *converted}
  Duels:
    - Exchanges go on until the foe is down or she is lost. She rolls first, and the foe has no Cyberpoints.
    - table: Full Humanity against an assassin of 4
      <<: *duel
      rows: *dice
      columns:
        cases:
          She wins: {chance: foe.down}
          Mean exchanges: {count: true}
          Humanity left if she wins: {mean: humanity, given: foe.down}
    - table: Her chance of winning on ${dice}
      <<: *duel
      rows: {heading: Humanity, over: 8..1}
      columns: {over: 1..8, label: "v ${value}"}
      sheet: {humanity: scaled(row), foe.humanity: scaled(column)}
      places: 0
      note: Rows are her Humanity and columns the foe's, both on the d10 scale.
  Cyberpoints:
    - With Cyberpoints on, she spends one on every failure while they last, and none on a success.
    - table: ${each} success on ${dice}, by Cyberpoints held
      each: *both
      options: {cyberpoints: true}
      rows: *each_humanity
      columns: {vary: sheet.cyberpoints, over: 0..3, label: "${value} held"}
      only: not lost
      chance: succeeded
    - table: Mean non-combat rolls from full Humanity to 0
      <<: *decline
      rows: *dice
      columns: {cases: {Without: {options: {cyberpoints: false}}, With Cyberpoints: {options: {cyberpoints: true}}}}
  Saving throws:
    - table: Chance that one save loses her, with saving throws on
      options: {saving_throws: true}
      check: save
      rows: {heading: Humanity, vary: character.humanity, over: "max(4, save_at)..1"}
      columns: *dice
      chance: lost
      note: *converted
  Degrees:
    - One roll, with no re-roll. Humanity here is each die's own, not converted.
    - options: {cyberpoints: false}
      rows: *each_humanity
      only: not lost
      show:
        - {bars: "${each} on ${dice}, best to worst, by Humanity", each: *both}
        - each: *dice
          show: {table: "${each} on ${dice}", each: *both}
