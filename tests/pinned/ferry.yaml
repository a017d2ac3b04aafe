# Uses every part of the format that a save must remember. Recorded games are of it, so leave it as it is.
title: The Ferry
rules: third
options: {cyberpoints: true}
character: {name: Ash, humanity: 5}
lost: adrift
variables:
  day: {start: 1, max: 9, show: Day}
  fare: {start: 2, max: 5}
  mood: {one_of: [calm, cross, glad]}
  pack: {set_of: [rope, lamp, ticket], start: [rope], show: Pack}
  name: {start: Ash, show: Name}
scenes:
  landing:
    title: The Landing
    text:
      - The clerk has a form.
      - note: Answer as you like.
      - lines: ['TO: Passenger', 'FROM: Harbour']
    ask: {into: name, prompt: What do they call you?}
    goto: quay
  quay:
    title: The Quay
    text:
      - sequence: ['Welcome, ${name}.', The quay again., Still the quay.]
      - random: [Gulls., Rain., A bell.]
    interrupt:
      - {if: day >= 6, goto: missed}
    choices:
      - choice: Work a shift
        once_per: day
        check: noncombat
        outcomes:
          success: {text: You are paid., set: {fare: fare + 1}}
          failure: {text: You drop a crate., set: {mood: cross}}
      - choice: Visit the inn
        call: inn
        goto: quay
      - choice: Take the lamp
        once: true
        set: {pack: pack + lamp - rope}
      - id: wander
        choice:
          - cycle: [Wander, Stroll, Roam]
        call: {draw: street}
      - choice: Sleep
        set: {day: day + 1}
        goto: quay
      - choice: Board the ferry
        if: fare >= 4
        locked: You have ${fare}.
        goto: away
  inn:
    title: The Inn
    text: It smells of *wet* wool.
    choices:
      - choice: Go down to the cellar
        call: cellar
        goto: inn
      - choice: Leave
        goto: return
  cellar:
    text: Barrels.
    choices:
      - choice: Talk to the cat
        check: noncombat
        outcomes:
          success: {text: It listens., set: {mood: glad}}
          failure: It leaves.
      - choice: Climb back
        goto: return
  busker: {tags: [street], once: true, text: A busker plays., goto: return}
  puddle: {tags: [street], weight: 2, text: A puddle., goto: return}
  away: {title: Away, ending: victory, text: The ferry sails.}
  missed: {title: Missed, ending: partial, text: The ferry has gone.}
  adrift: {title: Adrift, ending: defeat, text: The unit waits.}
