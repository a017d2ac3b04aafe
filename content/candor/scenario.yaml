title: Candor
author: The Tin Soul project
blurb: |
  On Friday, Mars signs a treaty which says that you do not exist. You have a husband who does not
  know what you are, a daughter with a school scan, and a polite man at the door. The less human you
  are, the better you fight. Then you have to go home to supper.

  Content note: violence and injury to androids, killings off the page, prejudice, a child in
  danger, loss of self, and the choice to give up your life.
rules: third
options:
  cyberpoints: true
  saving_throws: true
character:
  name: Noor Halloran
  humanity: 8
start: kettle
lost: unit_wakes
after_check:
  text:
    - use: last_point
after_title:
  text:
    - use: last_point

passages:
  last_point:
    - if: humanity <= scaled(1) and stage == brink and visits(afterwards) + visits(under_the_table) == 0
      text:
        - sequence:
            - note: This is the last of your Humanity. One failed roll or one blow can take it, and you with it.
            - ""

cast:
  warden:
    name: The warden
  maypole:
    name: The Maypole
  ruth:
    name: Ruth Amsel
    humanity: 1
    hit:
      text:
        - cycle:
            - |
              Ruth's hand goes in under your collarbone at two hundred words a minute. When it comes
              out you can't think what colour your front door is.
            - She strikes the same place again, to the millimetre. You had a favourite month.
    miss:
      text: Her elbow takes a piece out of the wall. She notes the error.
  lark:
    name: Mr Lark
    humanity: 3
    hit:
      text:
        - sequence:
            - |
              His hand goes in under your ribs, and turns. There was a song at your wedding, and
              somebody trod on your dress in the middle of it. You go to look for it, and all that
              is left is its length, three minutes ten.
            - |
              The edge of his hand arrives at your neck. The top of your baby's head had a smell,
              the first week, that you used to get up in the night for. You have it right up until
              he takes his hand away.
            - |
              He bends you backwards over his knee until a part gives. Somebody once came home
              through a dust storm with an orange for you, inside his shirt. You can't think who
              would do that.
            - |
              He opens your side. You look for what that one cost and can't find the place where it
              was kept.
            - He hits you again, and there is more room.
    miss:
      text:
        - cycle:
            - |
              His hand goes by your ear, close enough to scorch it. You feel for your daughter, to
              see if she's still there. She is.
            - He strikes where a sensible machine would have gone. You have flinched the wrong way.
            - His heel misses your knee by a finger's breadth, and you feel it in your spine.
            - His fingers take a button off your coat. You had braced to be lighter, and you aren't.
            - He is a hair too low, and it glances off a rib.

variables:
  # Names wear away with Humanity.
  teo:
    means: "'Teo' if stage >= strained else 'your husband' if stage == fraying else 'the man'"
  pia:
    means: "'Pia' if stage >= strained else 'your daughter' if stage == fraying else 'the child'"
  cold: {means: stage <= fraying}

  # These open and close routes.
  cover: {one_of: [tuner, officer, veteran]}
  notice: {start: 0, max: 3, show: Official notice}
  warmth: {start: 1, max: 3}
  marriage: {one_of: [unaware, gone, shaken, staying]}
  plan: {one_of: [nothing, paper, machine, quiet, twice]}
  origin: {one_of: [unknown, address, met]}
  skin: {one_of: [sound, torn, patched]}
  saved: {start: 0, max: 2}
  clause: false
  referred: false
  bag: false
  answered: false

  # The habits that she can put down. True while she has them.
  rice: true
  hum: true
  feet: true
  socks: true

  # The rest only change the words.
  form: {one_of: [signed, hidden, argued]}
  errand: {one_of: [studio, chord, school]}
  why: {one_of: [unsaid, child, liking, unsure]}
  numb: false
  denied: false
  blue: false
  ring_sold: false
  shielded: false
  own_note: false
  dancer_told: false
  sugar: false
  fingers: false
  ruth_known: false
  struck_first: false
  beat_smiler: false
  form9: false
  tampered: false
  promised: false
  snapped: false
  lover: false
  letter: false
  list_left: false
  shoes: false
  pia_knows: false
  moon: false
  restored: false
  bet: {one_of: [living, away, dead]}
  junia: {one_of: [living, away, dead]}
  anders: false
  dagny: {one_of: [living, away, dead]}
  starter: false
  foil: false
  sweets: false
  tarrow: {one_of: [passed, told, shod]}
  baptiste: {one_of: [wary, friend, cowed]}
  ruth_fate: {one_of: [unmet, left, wavering, destroyed]}
  nurse: {one_of: [unmet, ally, fooled, frightened]}
  pym: false
  smiler: {one_of: [unmet, dented, spared]}
  coker: {one_of: [unmet, paid, informer, scared]}
  lark_fate: {one_of: [working, retired, outrun, destroyed]}
