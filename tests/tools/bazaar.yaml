# Every kind of step that a walkthrough holds, and every kind of way that a map draws.
title: The Bazaar
rules: third
options: {cyberpoints: true}
variables:
  name: Ash
  hours: 0
lost: shelved
scenes:
  gate:
    chapter: Outside
    title: The Gate
    text: The guard has a list.
    ask: {into: name, prompt: Name?}
    goto: square
  square:
    chapter: Inside
    text:
      - ${name} stands among the stalls, and nobody looks twice at anybody.
      - random: [A bell., A dog., Some smoke.]
    interrupt:
      - {if: hours >= 4, goto: closing}
    choices:
      - choice: Haggle for the lamp
        check: noncombat
        set: {hours: hours + 1}
        outcomes:
          success: {text: It is yours., goto: home}
          failure: She laughs.
      - choice: Wander
        id: wander
        set: {hours: hours + 1}
        call: {draw: stall}
      - choice: Leave
        goto: closing
  figs: {chapter: Inside, tags: [stall], text: Figs., goto: return}
  wire: {chapter: Inside, tags: [stall], weight: 3, text: Wire., goto: return}
  home: {chapter: Outside, title: Lamplight, text: It works., ending: victory}
  closing: {chapter: Outside, text: The shutters come down., ending: partial}
  shelved: {chapter: Outside, text: Somebody prices you., ending: defeat}
