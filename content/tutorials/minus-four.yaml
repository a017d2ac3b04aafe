# The tutorial for the Battlebot rules. A whole scenario fits in one file like this one.
title: Minus Four
author: The Tin Soul project
blurb: >-
  You are a runaway war machine, hiding in an orchard shed. The apricots are in flower, a frost is coming, and the
  owner needs something that can carry. Content note: war recalled, an injury, and your own possible death.
rules: battlebot
options:
  decay_every: 2
character:
  name: Breacher 40
  core: 8

# Everything that the story remembers is declared here. `show` puts a variable on the character sheet.
variables:
  rows:
    start: 12
    max: 12
    show: Rows alive
  wall: false
  looked: false
  talked: false
  hurt: false
  opened: false

# Where play goes if Core reaches 0. The first line that fits is taken.
lost:
  - if: opened and rows < 8
    goto: short_weight
  - if: opened
    goto: crop
  - warm_patch

scenes:
  shed:
    title: 23:40, Plus One
    text:
      - |
        You were built to open buildings with people in them. Nine days ago you declined, and walked until you found
        a shed. You have been standing in it since, under a tarpaulin, imitating a cider press.

        The door opens. One human, about seventy, armed with a thermometer.

        "I haven't got a cider press," she says. "I've got twelve rows of apricots in full flower, and it's going to
        minus four. If you're living here you can carry. Agnes Roake. Do you talk?"
      - note: >-
          You are a Battlebot. Whatever you were not built for, such as conversation, is a roll of your Spirit die.
          It starts as a d4. Each failure makes it grow.
    choices:
      - choice: Attempt a greeting
        check:
          type: spirit
          difficulty: 3
        goto: pots
        # Only success and failure are required. Other degrees borrow from them whatever they leave out.
        outcomes:
          success: >-
            "Good evening," you say. "I am not a cider press." She says that it takes courage to admit it.
          narrow: >-
            You search your phrases for one with no threat in it. "Testing," you say. "Isn't it," says Agnes.
          failure: >-
            "REMAIN CALM," you say. Dust comes down from the rafters. She waits, and you find that there is a volume
            control, and that it has always been there.
          fumble: >-
            "YOU HAVE TEN SECONDS TO LEAVE THE STRUCTURE." She stands and counts them. At eleven neither of you knows
            what happens, and you become interested.
      - choice: Withdraw through the back wall
        text: >-
          The back wall is the side of a hill. Something cracks in your shoulder. "When you've finished," says Agnes.
        set:
          wall: true
          core: core - 1
        goto: pots

  pots:
    title: 00:30, Zero
    text:
      # `stage` says how much of the character is left. Here it follows Core.
      - by: stage
        cases:
          whole: Outside are stars, and white trees, and no cover at all. Every one of your systems answers.
          strained: You follow her out among the white trees, carrying one arm lower than the other.
      - >-
        She explains as she walks. Blossom dies at minus two, and the hollow gets there first. Unless eight rows bear
        fruit this year, the lease goes back to the Corporation, which would like somewhere to park. Against this
        she has ninety iron oil burners, stacked on a pallet at the wrong end of the orchard.
      - note: >-
          Whatever you were built for uses Core, and is never rolled. If Core is at least the difficulty, you
          succeed. But you are wearing out: with every second check of either kind, Core drops by 1.
    choices:
      - choice: Pick up the whole pallet
        check:
          type: core
          difficulty: 8
        goto: bishop
        outcomes:
          success: >-
            It weighs less than a bank door. You lay the burners out in overlapping fields of fire, and she follows
            with a taper. "Forty years I've done that with a wheelbarrow," she says, not altogether pleased.
          stressed: >-
            The cracked shoulder refuses. You overrule it. All ninety burners are lit in good time, and a part of
            you is left lying in row five.
          failure:
            text: >-
              The cracked shoulder will not take it. You carry them in armfuls, and the two rows in the hollow freeze
              before you get there.
            set:
              rows: rows - 2
      - choice: Spare yourself, and use her wheelbarrow
        text: It takes thirty trips. By the last trip the two rows in the hollow have frozen.
        set:
          rows: rows - 2
        goto: bishop

  bishop:
    title: 01:45, Minus One
    text:
      - >-
        At the top of the orchard one tree stands out of line. It is short and wide and leans on a crutch.
      - >-
        "That's the Bishop," says Agnes. "Came up by himself where I spat a stone. Sixteen years, and not one
        apricot. I keep meaning to have him out." She has given him two burners. She pulls a branch down in front of
        your targeting lens. "Go on, then. What do you make of that?"
      - note: >-
          This may be more than your Spirit die can roll. That is a reason to try: you grow only by failing, and
          what you come to care about will help you later.
    choices:
      - choice: Look at the flower
        set:
          looked: true
        check:
          type: spirit
          difficulty: 5
        goto: fan
        outcomes:
          success: >-
            Five petals, no armour, deployed at night in March. "It is going to lose," you say. "I would like it not
            to." Agnes lets the branch up slowly. "That's farming," she says.
          narrow: >-
            You look for eleven seconds after you have finished identifying it. "Pink," you say. She says that it is
            white, but that she knows what you mean.
          close: >-
            There is a word for it. You get as far as "Not a threat", and Agnes says that he will be flattered. You
            keep the picture, in the space meant for floor plans.
          failure: >-
            "Range, nine centimetres," you say. "Yes," says Agnes, "well." For the next hour you keep opening the
            picture, to see what she was asking.
          fumble: >-
            You take hold of it, to see better. Then there is a wet spot on your finger. "He's got others," says
            Agnes. You count them, and keep the count.
      - choice: Save your strength, and check the burners
        text: All ninety are within tolerance. Behind you she says something to the tree.
        goto: fan

  fan:
    title: 02:50, Minus Two
    text:
      - by: stage
        cases:
          whole: You patrol the rows. It is pleasant to have a perimeter.
          strained: You patrol the rows. Your left knee has started to report late.
          fraying: You patrol the rows. There is a noise when you walk, and it follows you.
      - >-
        There is warmer air ten metres up, and a fan on a tower to pull it down. The fan gives a shriek and stops.
        Agnes hits the tower with a spade, in a place where the paint is already gone.
      - >-
        "Motor's burnt out," she says. "That's the three rows by the stream, then." The shaft comes down to the
        ground. It could be turned by hand, if the hand were yours.
      - note: >-
          When Core falls short you can stress the system. You succeed, and lose the difference from Core for good.
          Or you can accept the failure.
    choices:
      - choice: Take hold of the shaft
        check:
          type: core
          difficulty: 8
        goto: flask
        outcomes:
          success:
            text:
              - if: spirit >= 8
                text: >-
                  You turn it until the warm air is used up. Petals come down on you, and you leave them there.
                else: You turn it until the warm air is used up. The rows by the stream gain one and a half degrees.
              - Your wrist now goes round in both directions and cannot be asked to stop.
          failure:
            text: >-
              The shaft moves a quarter turn, and a warning comes on. You obey it. Down by the stream the flowers go
              clear, like wet paper.
            set:
              rows: rows - 3
      - choice: Let the three rows go
        text: >-
          "No," she agrees. "You've only got the one of you." She does not look towards the stream again.
        set:
          rows: rows - 3
        goto: flask

  flask:
    title: 03:40, Minus Two
    text:
      - >-
        There is nothing to do for a while but let the oil burn. Agnes sits on a crate with her back against your
        leg, because of the reactor. She pours two cups of tea, and after a time drinks the second.
      - if: wall
        text: >-
          "You'll be mending that shed," she says. And then, "What did they want you to do?"
        else: >-
          "There were men round asking, Tuesday," she says. "I said I'd a cider press. What did they want you to do?"
    choices:
      - choice: Tell her about the building
        set:
          talked: true
        check:
          type: spirit
          difficulty: 4
        goto: trailer
        outcomes:
          success: >-
            You tell her that it was the two hundred and sixth. Somebody inside was practising the trumpet, and kept
            going back to the same wrong note. You wanted to hear if they got it. "And the other two hundred and
            five?" she says. "No trumpet," you say. She does not move away, but she finishes her tea in silence.
          triumph: >-
            You tell her about the trumpet in the last building, and then about the two hundred and five before it,
            which had no trumpet. You had not known that you kept the addresses. "I can't let you off," she says.
            "It's not mine to." She stays where she is.
          narrow: >-
            "There was a trumpet," you say. "They had not finished." She thinks about it. "No," she says. "People
            haven't, generally."
          failure: >-
            You give the grid reference and the thickness of the door. It is all correct, and the thing that happened
            is not in it. "Try me again sometime," she says. You schedule that.
          fumble: >-
            You play her the recording of the building before. She asks you to stop, and then asks again. It is some
            time before she leans back on your leg.
      - choice: Ask her what an apricot is like
        text: >-
          "From a shop, a wet sock. Off the tree, about the tenth of July, warm..." She moves her hand about. "You'd
          have to be here." You check your projected service life, and do not mention it.
        set:
          talked: true
        goto: trailer
      - choice: Say nothing, and keep her warm
        text: She falls asleep for eleven minutes. You hold the leg still.
        goto: trailer

  trailer:
    title: 04:35, Minus Three
    text:
      - by: stage
        cases:
          whole, strained: From the far side of the orchard you hear an engine change its note.
          fraying: You have lost the use of one eye, so you hear it before you see it.
          brink: Your hearing comes and goes. The news comes up through your feet.
      - >-
        Agnes is bringing the last of the oil down the bank, and the tractor finds ice. The tanker trailer swings
        round, thinks about it, and lies down. When you get there the oil is running away into the ditch and she
        is underneath, from the knee down.
      - >-
        "Don't fuss," she says. Her face is the colour of the blossom.
      - if: looked or talked
        text:
          - note: >-
              You have a reason to care, so you may boost: roll Spirit and add it to Core. It costs no Core, but it
              can fail. Stress is certain, if you can pay. At Core 0 you melt down.
        else:
          - note: >-
              With a reason to care you could boost, adding a Spirit roll to Core. You have kept clear of reasons.
              Stress is certain, if you can pay. At Core 0 you melt down.
    choices:
      - choice: Lift it off her
        check:
          type: core
          difficulty: 8
          boost:
            text: She has been talking to you as if you were there.
            if: looked or talked
        goto: coldest
        outcomes:
          success: >-
            You lift. Things part inside you, one after another, like stitches. She drags herself clear, tries the
            foot, and finds that it works.
          boosted: >-
            The figures say that it cannot be lifted. You are thinking about something else, and it comes up. She
            stamps the foot twice and calls the trailer a name.
          failure:
            text: >-
              It rises four centimetres and comes back. She makes a small, polite sound. You dig her out with your
              fingers instead, and the leg is broken.
            set:
              hurt: true
      - choice: Dig her out slowly, and save your Core
        text: >-
          The ground is like iron, and the trailer keeps settling. She lists apricot varieties until you have
          finished. By then the leg is broken.
        set:
          hurt: true
        goto: coldest

  coldest:
    title: 05:20, Minus Four
    text:
      - by: stage
        cases:
          whole, strained: You have been careful with yourself. There could be months in you.
          fraying: Frost has formed on your left side, where nothing is running any more.
          brink: Most of your systems have stopped answering. You find Agnes by her warmth.
      - if: hurt
        text: You carry her to the house and prop her in the porch, by the telephone. The doctor will come at seven.
        else: She limps to the porch and hangs the thermometer on its nail.
      - >-
        The burners are going out, a row at a time. There are ${rows} rows alive and fifty minutes until the sun.
      - if: rows < 8
        text: That is one too few for the lease. It would still be a lot of apricots.
        join: true
      - >-
        "Well, we had a go," says Agnes. "You'd best get off. They fly over at first light."
      - >-
        You contain enough heat for the whole valley. It is kept behind a shutter that was never meant to open. The
        porch is at a safe distance from the middle of the orchard. You have checked twice.
      - note: >-
          The hardest tasks are difficulty 11. Here you may go all in, and stress the system even if you cannot pay
          in full. If that takes the last of your Core you will melt down, but the deed is done first.
    choices:
      - choice: Walk to the middle row and open the shutter
        once: true
        check:
          type: core
          difficulty: 11
          all_in: true
          boost:
            text: You want to see what the flowers turn into.
            if: looked or talked
        outcomes:
          success:
            text:
              - >-
                You get your fingers under the edge and force it. The frost draws back from your feet in a ring,
                and the ring goes out through the trees. Everything begins to drip.
              - if: spirit >= 8
                text: >-
                  It sounds like applause from a long way off. You have opened a great many things, and you like this
                  one.
                else: Orchard temperature plus three. You request no further orders.
            set:
              opened: true
            goto:
              - if: rows < 8
                goto: short_weight
              - july
          boosted:
            text:
              - >-
                You open it the width of a petal and hold it there. No part of you was made to do anything gently
                for fifty minutes. When the sun comes over the hill, the trees are dripping.
              - if: core > 0
                text: You push the shutter closed.
                else: You go to close the shutter, and find that you have used up the arm. It is a fine morning.
                join: true
          failure: >-
            The shutter stays shut. You stand among the trees with your hand on your chest, and then you walk back.
      - choice: Keep one tree warm, and live
        goto: one_tree
      - choice: Get away before first light
        goto: road

  july:
    title: The Tenth of July
    ending: victory
    text:
      - >-
        The patrol flies over a steaming orchard and a piece of farm machinery. The ${rows} rows set fruit. The
        Corporation parks somewhere else.
      - >-
        You do not walk after May. Agnes has you towed to the packing table, where you sort by weight, and bruise
        fewer than she does.
      - if: hurt
        text: She supervises with a stick.
        join: true
      - >-
        On the tenth she picks one, splits it with her thumbs and holds it up to your gas detector.
      - >-
        "Well?"
      - >-
        It matches nothing on your list of gases. "Inconclusive," you say. "Hold it there a bit longer."

  crop:
    title: Heater
    ending: victory
    text:
      - >-
        Every orchard in the valley loses its crop that night but one. The man from the Corporation walks down all
        ${rows} living rows in July with the lease in his hand, and stops at the thing in the middle, which has run
        like a candle and set.
      - >-
        "Heater," says Agnes.
      - >-
        He asks where she got it. She says that it came up by itself.
      - if: looked
        text: >-
          The Bishop produces one apricot. She carries it down the rows and puts it in what is left of your hand,
          and stands there keeping the wasps off.
        else: >-
          It stays faintly warm for years. The cat has it in the mornings, and she has it after lunch, with two cups.

  short_weight:
    title: Seven Rows
    ending: partial
    text:
      - >-
        They are the only apricots in the valley that year. The man from the Corporation counts the rows twice, and
        seems sorry, and gives her until October.
      - >-
        Agnes does not sell one. She puts a board at the gate, and people come from three towns with buckets and
        sit about under the trees with juice on their wrists.
      - if: core > 0
        text: You hold the ladder. Children ask whether you are dangerous, and she says that you are retired.
        else: They hang their coats on what is left of you. She asks them to keep the face clear.
      - For years there are seedlings in the cracks of the car park, wherever somebody spat a stone.

  one_tree:
    title: The Bishop
    ending: partial
    text:
      - >-
        Your casing leaks enough warmth for one short, wide tree. You climb to the top of the orchard, put your arms
        round the Bishop and pull your tarpaulin over you both. The patrol sees a haystack.
      - >-
        By noon every other flower is brown. In July there are five apricots, and the Corporation's lawyer rules
        that five is not a crop.
      - >-
        Agnes takes a flat in town, with a yard. The neighbours are told that you are a cider press. There are five
        pots along the wall, and on cold nights she does not have to ask.

  road:
    title: Serviceable
    ending: defeat
    text:
      - >-
        You are six kilometres away when the sun comes up. It is a correct decision, and you find another shed.
      - >-
        In autumn you pass that way by night. The ground has been levelled and painted with white lines. You stand
        in bay 114, which is where the crate was.
      - if: looked
        text: You still have the picture of the flower. It takes up very little room.
        else: It is plus six. There is no risk of frost.

  warm_patch:
    title: A Warm Patch
    ending: partial
    text:
      - >-
        You had a minute's warning. You used it to say "LEAVE THE AREA", and to add "please", and then to leave it
        yourself. You got as far as the corner by the gate. Now the heat comes out of you, all in one place.
      - >-
        It saves nine trees. That will not hold the lease, and Agnes is gone by Christmas.
      - >-
        She makes nineteen jars of jam first. She has to put something on the labels, and never asked your name, so
        they say *Cider Press*.
