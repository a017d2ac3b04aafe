format: 1
title: Pilot
summary: A person inside a suit with a will of its own
colour: green

options:
  risk_cells: {default: 4, min: 1, max: 100, help: The length of the zombification bar.}
  acclimatize_after: {default: 3, min: 1, max: 100, help: Successes at one task that end its checks.}
  redemption_bonus: {default: 0, min: -12, max: 12, help: Added to redemption rolls.}
  skill_dice: {default: [4, 6, 8, 12], min: 2, max: 100, help: The sides of the die at each of the four levels.}
  risk_on: {default: 1, max: 100, help: A continence die that shows this or less fills risk.}
  risk_filled: {default: 1, max: 100, help: The cells that such a die fills.}
  clear_at: {default: 2, min: 1, max: 100, help: A continence total of this many times the target clears risk.}
  risk_cleared: {default: 1, max: 100, help: The cells that such a total clears.}
  strain_gained: {default: 1, max: 100, help: The strain that a failed re-roll adds.}
  most_strain: {default: 3, max: 100, help: The most strain that she can have.}
  strain_penalty: {default: 1, max: 100, help: What each point of strain adds to the target of a re-roll.}

character:
  skills:
    for_each: skill
    one_of: level
    help: "Skill: level. An unlisted skill is `none`, a d4."
  bonuses:
    for_each: skill
    type: bonuses
    help: "Skill: {label: number}, for knacks and equipment."
  issues:
    list: true
    one_of: issue
    help: Her self-mastery issues. The story may also give them.
  risk: {default: 0, help: Risk cells filled at the start.}
  hp: &hp {default: 20, min: 1, help: Hit points.}
  evasion: &evasion {default: 4, help: What an attacker must roll.}
  damage: &damage {default: 6, help: "What a hit deals, before shield and armour."}
  armour: &armour {default: 0, help: "Taken off each hit, after the shield."}
  shield: &shield {default: 0, max: 100, help: The percentage of each hit that is absorbed.}

refuse:
  - if: character.risk >= risk_cells
    at: risk
    text: ${character.risk} of ${risk_cells} risk cells would start her as a zombie; fill fewer
  - if: count(skill_dice) != 4
    at: skill_dice
    text: there are four levels; give a die for each, as in [4, 6, 8, 12]
  - if: count(issues) == 0 and not story_does(issue)
    at: issues
    text: "a Pilot has at least one issue; list `issues` under `character`, or give one with `do: {issue: ...}`"

remarks:
  - if: redemption_bonus < 0
    text: With a `redemption_bonus` below 0 no roll reaches the top face, so no zombie returns.

sheet:
  risk:
    show: Risk
    start: character.risk
    max: risk_cells
    fills: true
    stake:
      - ${'fill' if after > before else 'clear'}
      - if: after - before in (1, -1)
        text: a risk cell
        else: ${max(after - before, before - after)} risk cells
  hp: {show: HP, start: character.hp, max: character.hp}
  strain: {show: Strain, max: most_strain, fills: true, story: reads}
  recovery: # how many dice a zombie has climbed
    show: Redemption die
    max: 4
    caption: ${rung(value)}
    stake:
      if: after == 4
      text: come back
      else: raise your die to ${caption}
    news: Redemption die ${climbed(after, caption)}
    story: hidden
  months: {max: 120, story: reads} # that the latest redemption took

lists:
  level:
    members: [none, basic, advanced, expert]

  skill:
    keys:
      half_of: {one_of: skill}
    members:
      payload: Carrying.
      grav_control: Balance, jumping and climbing.
      locomotion: Speed.
      force: Strength. A die under half its sides counts as half.
      surveillance: Spotting things.
      surveillance.soft: {half_of: surveillance, title: surveillance (soft), help: Spotting things through software.}
      surveillance.hard: {half_of: surveillance, title: surveillance (hard), help: Spotting things with the senses.}
      mobilization: Reflexes.
      interpretation: Listening, and hearing what is meant.
      communication: Saying what she means.
      technology: Repair, programming and engineering.
      counter_detection: Stealth.
      counter_detection.soft: {half_of: counter_detection, title: counter detection (soft), help: Hiding from software.}
      counter_detection.hard: {half_of: counter_detection, title: counter detection (hard), help: Hiding from the senses.}
      data_mining: Finding things out.
      data_mining.immediate: {half_of: data_mining, title: data mining (immediate), help: Finding things out on the spot.}
      data_mining.prolonged: {half_of: data_mining, title: data mining (prolonged), help: Long research.}
      martial_conflict: Fighting, guarding and sizing up a fight.
      continence: Keeping control of the suit.
    sheet:
      rating: # the place of its level, or -1 for a half that has no level of its own
        show: ${capital(skill.title)}
        min: -1 if given(skill.half_of) else 0
        max: 3
        start: place(skills(skill)) if skill in skills else -1 if given(skill.half_of) else 0
        caption:
          if: value < 0
          text: unrated
          else: ${level(value)} (d${skill_dice(value)})
        stake: ${skill.title} becomes ${caption}
        news: ${capital(skill.title)} is now ${caption}
        saved_as: skill:${skill}
    values:
      rank: skill.half_of.rating if given(skill.half_of) and skill.rating < 0 else skill.rating

  issue:
    members: [entitlement, servility, inaction, something_to_prove, naivete, cynicism, excessiveness, severity]
    sheet:
      held:
        show: "Issue: ${issue.title}"
        start: issue in issues
        news: "New issue: ${issue.title}"
        saved_as: issue:${issue}

  task: # with no members of its own, it has those that a story's checks name
    sheet:
      successes:
        show: Acclimatizing (${task.title})
        max: acclimatize_after
        caption:
          if: value == acclimatize_after
          text: acclimatized
          else: ${value} of ${acclimatize_after}
        stake:
          if: after > before
          text: get ${'' if after == acclimatize_after else 'more '}used to this
          else: forget what you were getting used to
        news:
          if: after == acclimatize_after
          text: You are used to “${task.title}”, and seldom need to roll for it
          else: "Getting used to “${task.title}”: ${caption if after > 0 else 'back to the start'}"
        saved_as: task:${task}

values:
  zombie: risk == risk_cells
  vulnerable: hp == 0
  has(issue): issue.held
  die(skill): skill_dice(climb(recovery) if skill == 'continence' and zombie else skill.rank)
  acclimatized(task): task.successes >= acclimatize_after

workings:
  # One who was freed before starts again at the bottom.
  climb(recovery): 0 if recovery == 4 else recovery
  # The shield takes its share, then armour its flat amount.
  wound(raw, shield, armour): max(0, raw - (raw * shield + 50) // 100 - armour)

self:
  name: Empty risk cells
  left: risk_cells - risk
  full: risk_cells
  lost: zombie
  returns: true
  fall: {title: Zombie, text: The risk bar is full. The suit no longer asks.}
  to_fall: become a zombie
  gauge: {label: Risk, have: risk, style: cell}

gauges:
  HP:
    if: fighting or hp < character.hp
    text: ${hp}/${character.hp}
  Zombie:
    if: zombie
    text: d${die(skill('continence'))}
  Strain:
    if: strain > 0
    text: ${strain}

sections:
  Issues:
    issue: {each: issue, if: issue.held, label: "${issue.title}"}
  Skills:
    skill:
      each: skill
      if: skill.rating >= 0 or skill in bonuses
      label: ${skill.title}
      text: d${die(skill)}${bonuses(skill.half_of)}${bonuses(skill)}
  Acclimatizing:
    task:
      each: task
      if: task.successes > 0
      label: ${task.title}
      have: task.successes
      full: acclimatize_after
      style: cell
  Suit:
    HP: ${hp}/${character.hp}
    evasion: ${evasion}
    damage: ${damage}
    armour: ${armour}
    shield: ${shield}%

cast:
  keys:
    hp: *hp
    evasion: *evasion
    damage: *damage
    armour: *armour
    shield: *shield
    martial: {one_of: level, default: none, help: The level that it strikes with.}
    zombie: {default: false, help: Whether it starts as a zombie.}
  sheet:
    hp:
      show: ${foe.name}'s HP
      start: foe.character.hp
      max: foe.character.hp
      stake: ${foe.name} ${'loses' if after < before else 'gains'} ${max(before - after, after - before)} HP
    zombie: {start: foe.character.zombie}
    recovery:
      show: ${foe.name}'s redemption die
      max: 4
      caption: ${rung(value)}
      stake:
        if: after == 4
        text: ${foe.name} comes back
        else: ${foe.name}'s die climbs to ${caption}
      news: ${foe.name}'s redemption die ${climbed(after, caption)}
      story: hidden
  values:
    down: foe.hp == 0
  gauges:
    hp:
      label: ${foe.name}
      text:
        if: foe.down
        text: down
        else: ${foe.hp}/${foe.character.hp} HP
  strike: strike

degrees:
  skill checks:
    triumph: success
    success:
    narrow: success
    close: failure
    failure:
    fumble: failure
  continence:
    untempted: success
    acclimatized: success
    triumph: success
    success:
    narrow: success
    close: failure
    failure:
    fumble: failure
  redemption:
    redeemed: success
    success:
    failure:

glosses:
  narrow: a bare success
  close: short by one

checks:
  skill:
    each: skill
    label: ${skill.title}
    keys:
      target: &target {required: true, help: What the die and its bonuses must reach.}
      bonus: &bonus {type: bonuses, help: "Label: number, for the situation or a friend's help."}
      support: &support
        help: A friend who offers one re-roll after a failure.
        keys:
          by: {type: label, required: true, help: The friend's name.}
          if: {type: condition, default: true, help: The friend helps only when this holds.}
    degrees: skill checks
    steps:
      - let: {aim: target}
      - skill_roll
      - support
  continence:
    help: Keeping control. On failure the suit takes over.
    keys:
      target: *target
      bonus: *bonus
      support: *support
      issue: {one_of: issue, help: A Pilot without this issue is `untempted`.}
      task: {one_of: task, help: "A name for this sort of temptation, so that she can get used to it."}
      vigilance: {default: false, help: "`true` makes her roll even when acclimatized."}
    with: {skill: "skill('continence')"}
    degrees: continence
    steps:
      - temptation
      - let: {aim: target}
      - skill_roll
      - if: not zombie
        do: support
      - acclimatize
  attack:
    help: Martial conflict against a foe's evasion.
    keys:
      against: {type: cast, required: true, help: "The foe, who strikes back afterwards."}
      bonus: *bonus
    with: {skill: "skill('martial_conflict')"}
    foe: against
    degrees: skill checks
    steps:
      - if: against.down
        result: success
        note: already down
      - let: {aim: against.evasion}
      - skill_roll
      - if: succeeded
        set:
          against.hp: against.hp - wound(damage, against.shield, against.armour)
  redemption:
    help: A zombie's monthly rolls, stopping at the first success.
    keys:
      months: {default: 1, min: 1, max: 120, help: How many months to try for.}
      for: {type: cast, help: "The cast member to redeem, if not the Pilot."}
    with: {skill: "skill('continence')"}
    degrees: redemption
    steps:
      - if: not (for.zombie if given(for) else zombie)
        set: {months: 0}
        result: success
        note: there is no zombie to bring back
      - monthly_rolls
      - if: succeeded and given(for)
        do: friend_climbs
      - if: succeeded and not given(for)
        do: she_climbs

steps:
  skill_roll:
    - let: {sides: die(skill)}
    - roll: d${sides}
      counts_as: max(rolled, sides // 2) if skill == 'force' else rolled
      bonus: [bonuses(skill.half_of), bonuses(skill), bonus]
      needs: ${aim} or more
      shown: ${raised(rolled, counted)}${arithmetic}
      degree:
        triumph: total >= aim and total >= 2 * aim
        narrow: total == aim
        success: total > aim
        fumble: counted == 1
        close: total == aim - 1
    - if: skill == 'continence'
      do: risk

  risk:
    - if: rolled <= risk_on
      set: {risk: risk + risk_filled}
      else:
        - if: succeeded and total >= clear_at * aim
          set: {risk: risk - risk_cleared}

  support:
    - if: not succeeded and support.if
      offer: You can lean on ${support.by}.
      answers:
        keep: {label: Let it stand, habit: false}
        support:
          label: Try again with ${support.by}
          price: ${price_of_support}
          do:
            - let: {aim: aim + strain * strain_penalty}
            - skill_roll
            - if: not succeeded
              set: {strain: strain + strain_gained}

  temptation:
    - if: zombie
      result: failure
      note: the suit no longer asks
    - if: given(issue) and not has(issue)
      result: untempted
      note: this is not your weakness
    - if: given(task) and acclimatized(task) and not vigilance
      result: acclimatized
      note: you are used to this

  acclimatize:
    - if: succeeded
      set: {task.successes: task.successes + 1}
      else:
        - announce: The suit takes over

  strike:
    - roll: d${skill_dice(place(foe.martial))}
      by: ${foe.name}
      needs: ${evasion} or more
      degree: hit if total >= evasion else miss
    - if: degree == hit
      set:
        hp: hp - wound(foe.damage, shield, armour)

  monthly_rolls:
    - let:
        step: climb(for.recovery if given(for) else recovery)
        sides: skill_dice(step)
        allowed: months
    - roll: d${sides}
      repeat: allowed
      called: d${sides}${monthly(allowed)}
      bonus: {if: redemption_bonus != 0, label: care, add: redemption_bonus}
      needs: ${top_face(sides)}
      degree:
        redeemed: total >= sides and step == 3
        success: total >= sides
      shown:
        if: allowed == 1
        text: ${throw}${arithmetic}
        else:
          if: succeeded
          text: ${top_face(sides)} in month ${tries}
          else: under ${sides} for ${allowed} months
    - set: {months: tries}

  friend_climbs:
    - set: {for.recovery: step + 1}
    - if: degree == redeemed
      set: {for.zombie: false}
      announce: {title: "${for.name} is back", tone: relief, late: true}

  she_climbs:
    - if: degree == redeemed
      do:
        - roll: d${skill_dice(3)}
          let: {cleared: "min(rolled, risk)"}
          degree: redeemed
          shown: ${rolled}, which clears ${cleared} risk cell${'s' if cleared > 1 else ''}
        - set: {risk: risk - cleared, skill.rating: 3}
          announce: {title: Redeemed, text: The suit is yours again., tone: relief, late: true}
    - set: {recovery: step + 1}

verbs:
  rest:
    help: Clears strain, and forgets unfinished counts towards acclimatization.
    steps:
      - set: {strain: 0}
      - each: task
        if: not acclimatized(task)
        set: {task.successes: 0}
  shock:
    help: "An emotional upheaval: forgets all acclimatization."
    steps:
      - each: task
        set: {task.successes: 0}
  damage:
    help: Hurts the suit.
    keys:
      damage: {min: 0, help: Raw damage; shield and armour apply.}
    steps:
      - set:
          hp: hp - wound(damage, shield, armour)
  train:
    help: Raises a skill.
    keys:
      train: {one_of: skill, help: The skill to raise by a level.}
      to: {one_of: level, help: The level to set instead.}
    steps:
      - set: {train.rating: place(to) if given(to) else train.rank + 1}
  issue:
    help: Gives her an issue.
    keys:
      issue: {one_of: issue, help: The issue that she gains.}
    steps:
      - set: {issue.held: true}

texts:
  rung(step):
    if: step == 4
    text: free
    else: d${skill_dice(step)}
  climbed(step, caption):
    if: step == 4
    text: is no longer needed
    else: climbs to ${caption}
  raised(roll, counted):
    if: counted == roll
    text: ${roll}
    else: ${roll}, raised to ${counted}
  monthly(months):
    if: months > 1
    text: ${' '}monthly for ${months} months
  top_face(sides): ${sides}${' or more' if redemption_bonus > 0 else ''}
  price_of_support:
    - if: strain * strain_penalty > 0
      text: +${strain * strain_penalty} to the target${',' if strain < most_strain and strain_gained > 0 else ''}
    - if: strain < most_strain and strain_gained > 0
      text: ${min(strain_gained, most_strain - strain)} strain if it fails
  cells(number):
    if: number == 1
    text: a risk cell
    else: ${number} risk cells

habit: It tries again whenever a friend offers support.

help:
  Skills: >-
    You are a Pilot, inside a suit with a will of its own. Each skill has a die, from d${skill_dice(0)} to d${skill_dice(3)}.
    Roll it, add your bonuses and reach the target. For force, a die under half its sides counts as half.
  Degrees: >-
    Reaching the number succeeds: narrow is exactly, and triumph is twice it or more.
    Missing it fails: close is one short, and fumble is a die that shows 1.
  Continence: When something tempts one of your issues, roll continence. If you fail, the suit takes over.
  Acclimatizing: >-
    After ${acclimatize_after} success${'es' if acclimatize_after > 1 else ''} at one sort of temptation you seldom
    need to roll for it again. Rest forgets an unfinished count, and a shock forgets them all.
  Risk:
    - if: risk_on > 0 and risk_filled > 0
      text: A continence die that shows ${risk_on}${' or less' if risk_on > 1 else ''} fills ${cells(risk_filled)}, even on a success.
    - if: risk_cleared > 0
      text:
        - Otherwise a total of
        - if: clear_at > 2
          text: ${clear_at} times
          else: ${'twice' if clear_at == 2 else ''}
        - the target clears ${'one' if risk_cleared == 1 else cells(risk_cleared)}.
    - "With ${risk_cells} filled you are a zombie: your skills still work, but you fail every continence check."
  Support:
    - After a failure a friend may offer one re-roll. If that fails too you gain ${strain_gained} strain, up to ${most_strain}.
    - if: strain_penalty == 1
      text: Strain is added to
      else: Each point of strain adds ${strain_penalty} to
    - the target of later re-rolls until you rest.
  Fights: >-
    An attack must reach the other's evasion. A shield absorbs its share of the damage, then armour takes off a flat
    amount. At 0 HP you are vulnerable.
  Redemption:
    - if: redemption_bonus == 0
      text: A zombie rolls once a month
      else: A zombie rolls once a month, at ${signed(redemption_bonus)},
    - "to reach the die's top face. Each success climbs a die: ${rung(0)}, ${rung(1)}, ${rung(2)}, ${rung(3)}."
    - Success on the ${rung(3)} sets you free.

# What `adventure odds` shows. Play does not use any of it.
odds:
  At a glance:
    - A Pilot with basic continence against target 5.
    - <<: &tempted {check: continence, keys: {target: 5}}
      character: {skills: {continence: basic}}
      show:
        - {figure: to keep control, chance: succeeded}
        - {figure: to be a zombie within 10 checks, turns: 10, chance: zombie}
        - {figure: "checks to become a zombie, on average", until: zombie, count: true}
    - figure: months to be redeemed, on average
      <<: &months {check: redemption, keys: {for: foe}, foe: {zombie: true}, until: not foe.zombie, count: true}
  Skills:
    - check: technology
      rows: {heading: Target, vary: keys.target, over: 2..12}
      columns: &levels
        heading: Level
        vary: character.skills.technology
        over: [none, basic, advanced, expert]
        label: ${value} (d${skill_dice(place(level(value)))})
      chance: succeeded
      show:
        - table: Success on one roll
          note: For a bonus, take it off the target.
        - table: Success with force
          check: force
          columns: {<<: *levels, vary: character.skills.force}
          note: A die under half its sides counts as half.
        - table: Success with a friend's re-roll
          keys: {support: a friend}
          note: With no strain yet.
    - check: technology
      keys: {target: 5}
      rows: *levels
      show:
        - bars: Degrees against target 5, best to worst
        - table: Degrees against target 5
  Time to zombie:
    - She makes one continence check after another, from an empty bar of ${risk_cells}, and never acclimatizes.
      An easy target matters because a high enough total clears risk.
    - <<: *tempted
      columns: &continence {<<: *levels, vary: character.skills.continence}
      chance: zombie
      show:
        - {chart: "Chance of being a zombie, against target 5", turns: 40, across: Checks}
        - table: Mean checks to become a zombie
          rows: {heading: Target, vary: keys.target, over: 2..7}
          until: zombie
          count: true
        - table: Chance of being a zombie within 10 checks, against target 5
          rows: {heading: Risk cells, vary: options.risk_cells, over: 2..6}
          turns: 10
        - table: "What support costs: zombie within 10 checks, against target 5"
          rows: {heading: Failures, cases: {stand: {}, re-rolled: {keys: {support: a friend}}}}
          turns: 10
          note: A re-roll can fill risk too. She never rests.
  Acclimatization:
    - table: Chance of acclimatizing before becoming a zombie
      check: continence
      keys: {task: it}
      rows: {heading: Target, vary: keys.target, over: 2..8}
      columns: *continence
      until: zombie or acclimatized(task('it'))
      chance: not zombie
      note: She faces one task again and again, with no rest or support.
  Time to redemption:
    - A zombie rolls once a month, from the ${rung(0)} up, at several settings of redemption_bonus.
    - <<: *months
      show:
        - chart: Chance of being free
          columns: &bonuses {heading: Option, vary: options.redemption_bonus, over: 0..3, label: "bonus ${value}"}
          turns: 96
          across: Months
          chance: not foe.zombie
        - table: Months to redemption
          rows: *bonuses
          columns:
            cases:
              Mean: {count: true}
              Within 6: {turns: 6, chance: not foe.zombie}
              Within 12: {turns: 12, chance: not foe.zombie}
              Within 24: {turns: 24, chance: not foe.zombie}
              Within 60: {turns: 60, chance: not foe.zombie}
  Fights:
    - table: Chance that the foe is down before she is vulnerable
      check: attack
      keys: {against: foe}
      rows: {<<: *levels, heading: Her level, vary: character.skills.martial_conflict}
      columns: {<<: *levels, vary: foe.martial, label: "v ${value} (d${skill_dice(place(level(value)))})"}
      until: foe.down or vulnerable
      chance: foe.down
      note: She attacks first, with hp ${character.hp}, evasion ${evasion} and damage ${damage}. The foe has the defaults.
    - table: HP lost to one hit
      verb: damage
      character: {hp: 40}
      rows: {heading: Raw damage, vary: keys.damage, over: [3, 6, 10, 15, 20, 40]}
      columns:
        cases:
          armour 2: {character: {armour: 2}}
          armour 5: {character: {armour: 5}}
          shield 25: {character: {shield: 25}}
          shield 50: {character: {shield: 50}}
          shield 50, armour 5: {character: {shield: 50, armour: 5}}
      change: -hp
      places: 0
