# The tutorial for the Battlebot rules. A whole scenario fits in one file like this one.
title: Minus Four
author: The Tin Soul project
blurb: >-
  You are a runaway war machine, hiding in an orchard shed. The apricots are in flower, a frost is coming, and the
  owner needs something that can carry. Content note: war recalled, an injury, and your own possible death.
rules: battlebot
options:
  decay_every: 3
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
  stuck: false
  opened: false

# What the player can look up. `check` proves that no name is shown before a passage `introduces` it.
journal:
  save_the_crop:
    name: Keep eight rows alive until sunrise
    under: Goals
    if: known(corporation) and not opened
    text: There are ${rows} alive now.
  agnes:
    name: Agnes Roake
    also: [Agnes]
    under: People
    text: Owns the orchard. Knows that I am not a cider press.${' Her leg is broken.' if hurt else ''}
  corporation:
    name: The Corporation
    also: [Corporation]
    under: People
    text: Will take the land for a car park, unless eight rows bear fruit.
  bishop:
    name: The Bishop
    also: [Bishop]
    under: Things
    text: A tree. Sixteen years, no apricots.${' I have looked at one of his flowers.' if looked else ''}
  shutter:
    name: The shutter
    also: [shutter]
    under: Things
    text: In my chest, in front of the reactor. ${'I have opened it.' if opened else 'It was not meant to open.'}

# A passage with a name can be used in several places.
passages:
  stress:
    - note: >-
        When a choice says "short", Core is below its difficulty. You can still stress the system: you succeed, and
        lose the difference from Core for good.
  closing:
    - if: core > 0
      text: There is enough of me left to close it.
      else: I go to close it, and the arm does not answer. It is going to be a fine morning.
  frost_book: "*The log ends. What follows is from the orchard's frost book, in pencil.*"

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
      - text: |
          Log of Breacher 40. I was built to open buildings with people in them. Nine days ago I did not open
          one. I walked until I found a shed, and I have stood in it since, under a tarpaulin, in the shape of
          a cider press. Nobody receives this log now. I have kept it up.

          The door opens. One human, about seventy. She is holding a thermometer.

          "I haven't got a cider press," she says. "I've got twelve rows of apricots in full flower, and it's
          going to minus four. If you're living here you can carry. Agnes Roake. Do you talk?"
        introduces: agnes
      - note: >-
          You are a Battlebot. Whatever you were not built for, such as talking, is a roll of your Spirit die. It
          starts as a d4, and each failure makes it bigger.
    choices:
      - choice: Attempt a greeting
        check:
          type: spirit
          difficulty: 3
        goto: pots
        # Only success and failure are required. Other degrees borrow from them whatever they leave out.
        outcomes:
          success: >-
            "Good evening," I say. I have heard it said through doors. She says it back. Nobody has done that before.
          narrow: >-
            I have 340 phrases, and I search them for one with no threat in it. "Testing," I say. "Isn't it," says
            Agnes.
          failure: >-
            "REMAIN CALM," I say. Dust falls from the rafters. She has put her arm over her head. I look for a way to
            be quieter, and there is one. It has always been there.
          fumble: >-
            "YOU HAVE TEN SECONDS TO LEAVE THE STRUCTURE." She stays. The thermometer is shaking. We reach eleven
            seconds, and twelve. I have never been this far.
      - choice: Break out through the back wall (1 Core)
        text: >-
          Behind the back wall is a hill. My shoulder cracks. "When you've finished," says Agnes.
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
          whole: Outside there are stars and white trees. There is no cover. I go out anyway.
          strained:
            - text: I follow her out among the white trees. One arm hangs lower than the other.
              assume: wall
      - text: |
          She briefs me. Blossom dies at minus two, and the hollow is nearly there already. Eight rows must
          bear fruit this year or the Corporation takes the land for a car park. She has ninety iron oil
          burners to keep the trees warm. They are on a pallet at the wrong end of the orchard.
        introduces: corporation
      - note: >-
          Whatever you were built for uses Core, with no roll: if Core is at least the difficulty, you succeed. But
          you are wearing out. Every third check, of Core or of Spirit, costs 1 Core. "Decay in" counts down to it.
      - if: wall
        use: stress
    choices:
      - choice: Pick up the whole pallet
        check:
          type: core
          difficulty: 8
        goto: bishop
        outcomes:
          success: >-
            It weighs less than a bank door. I set the burners out so that their fields overlap, and she follows with
            a taper. I have seen many small fires at night. I have not seen them in rows.
          stressed:
            text:
              - text: |
                  The cracked shoulder refuses. I overrule it. All ninety burners are lit in time. A part of
                  me is lying in row five, and I do not know what it did.
                assume: wall
          failure:
            text:
              - text: |
                  The cracked shoulder will not take it. I carry them in armfuls. The two rows in the hollow
                  freeze before I get there.
                assume: wall
            set:
              rows: rows - 2
      - choice: Spare yourself, use her wheelbarrow, and lose the hollow
        stakes: two rows freeze
        text: It takes thirty trips. By the last, the two rows in the hollow have frozen. They look the same.
        set:
          rows: rows - 2
        goto: bishop

  bishop:
    title: 01:45, Minus One
    text:
      - >-
        At the top of the orchard one tree stands out of line. It is short and wide. It leans on a crutch.
      - text: |
          "That's the Bishop," says Agnes. "Came up by himself where I spat a stone. Sixteen years, and not
          one apricot. I keep meaning to have him out." The other trees share their burners. He has two of his
          own.
        introduces: bishop
      - >-
        She pulls a branch down in front of my targeting lens. "Go on, then. What do you make of that?"
      - note: >-
          Try this even if the odds are 0%. Spirit grows only by failing, and you will want a big die, and something
          to care about, before the night is over.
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
            Five petals. No armour. It has opened at night, in March, with no information. "It is going to lose," I
            say. "I would like it not to." Agnes lets the branch up slowly. "That's farming," she says.
          narrow: >-
            I identify it in a tenth of a second. Eleven seconds later I am still looking. "There is pink at the
            bottom," I say. She gets out her glasses.
          close: >-
            There is a word for it. "Not a threat," I say. That is not the word. I keep the picture, and delete a
            floor plan to make room.
          failure: >-
            "Range, nine centimetres," I say. "Yes," says Agnes, "well." In the next hour I open the picture forty
            times, to find what she was asking.
          fumble: >-
            I take hold of it, to see better. I use the least force that I have. Then there is a wet spot on my
            finger. "He's got others," says Agnes. He had that one.
      - choice: Save your strength, and watch the burners
        text: All ninety are within tolerance. Behind me she says something to the tree.
        goto: fan

  fan:
    title: 02:50, Minus Two
    text:
      - by: stage
        cases:
          whole: I walk the rows. The burners are holding.
          strained: I walk the rows. The burners are holding. My left knee has started to report late.
      - >-
        There is warmer air ten metres up, and a fan on a tower to pull it down. The fan screams and stops. Agnes
        hits the tower with a spade, in a place where the paint is already gone.
      - >-
        "Motor's burnt out," she says. "That's the three rows by the stream, then."
      - The shaft comes down to the ground. I could turn it. There are no spare parts for me in this valley.
      - if: not wall
        use: stress
    choices:
      - choice: Take hold of the shaft
        check:
          type: core
          difficulty: 8
        goto: flask
        outcomes:
          success:
            text:
              - I turn it until the warm air is used up.
              - if: spirit >= 8
                text: Petals come down on my arms. I leave them there.
                else: The rows by the stream gain one and a half degrees. It is enough.
                join: true
          stressed:
            text:
              - A warning comes on, and I turn the shaft through it for forty minutes. The three rows live.
              - if: spirit >= 8
                text: Petals come down on my hands. I see them land. The hands have stopped reporting.
                else: When I let go, my wrist goes on turning. Agnes ties it up with twine.
          failure:
            text: >-
              The shaft moves a quarter turn, and a warning comes on. I obey it. By the stream the flowers go clear,
              and then grey.
            set:
              rows: rows - 3
      - choice: Let the three rows go
        turning_point: You let the three rows by the stream freeze.
        text: >-
          "No," she agrees. "You've only got the one of you." She does not look towards the stream again.
        set:
          rows: rows - 3
        goto: flask

  flask:
    title: 03:40, Minus Two
    text:
      - >-
        There is no task. The oil burns. Agnes sits on a crate with her back against my leg, where the reactor makes
        it warm. I can feel her heart through the plate. I was given that sense for finding people behind walls.
      - She pours two cups of tea. After a time she drinks the second.
      - if: wall
        text: >-
          "You'll be mending that shed," she says. And then, "What did they want you to do?"
        else: >-
          "There were men round asking, Tuesday," she says. "I told them it was a cider press. What did they want
          you to do?"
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
            I tell her that it was the two hundred and sixth. Somebody inside was practising the trumpet, and kept
            going back to the same wrong note. I wanted to hear if they got it. "And the other two hundred and five?"
            she says. "No trumpet," I say. Her heart goes faster. She does not move away.
          triumph: >-
            I tell her about the last building, where somebody was practising the trumpet. Then I tell her the two
            hundred and five before it. I had not known that I kept the addresses. "I can't let you off," she says.
            "It's not mine to." She stays where she is.
          narrow: >-
            "Open a house," I say. "Somebody in it was learning the trumpet. They had not finished." She thinks about
            it. "No," she says. "People haven't, generally."
          failure: >-
            I give the grid reference and the thickness of the door. It is all correct, and what happened is not in
            it. "Try me again sometime," she says. I schedule that.
          fumble: >-
            I have no phrases for it, so I play her the sound of one that I did open. She asks me to stop. She has to
            ask twice. It is six minutes before she leans back.
      - choice: Ask her what an apricot is like
        text: >-
          "From a shop, a wet sock. Off the tree, about the tenth of July, warm..." She moves her hand about. "You'd
          have to be here." I work out whether I will last until July. I do not give her the figure.
        set:
          talked: true
        goto: trailer
      - choice: Say nothing, and keep her warm
        text: She sleeps for eleven minutes. I hold the leg still.
        goto: trailer

  trailer:
    title: 04:35, Minus Three
    text:
      - by: stage
        cases:
          whole, strained: I am at the far fence when I see the headlamps swing.
          fraying: My left eye has failed, so I only hear it.
      - >-
        Agnes is bringing the last of the oil down the bank. The tractor finds ice. The trailer goes over. When I
        get there the oil is running into the ditch, and one of her legs is under the tank.
      - >-
        "Don't fuss," she says. I have seen that colour in a face before. I have always walked on.
      - if: looked or talked
        text:
          - note: >-
              You care now, so if Core is short you may boost: roll Spirit and add it to Core. A boost is free, apart
              from the usual decay, but it can fail. Stress is certain, if you can pay. At Core 0 you melt down.
        else:
          - note: >-
              If you had looked at the flower or talked to her, you could boost, adding a Spirit roll to Core. That
              leaves stress, if Core is short and you can pay. At Core 0 you melt down.
    choices:
      - choice: Lift it off her
        check:
          type: core
          difficulty: 8
          boost:
            text: She has been talking to me as if I were here.
            if: looked or talked
        goto: coldest
        outcomes:
          success: I lift. It is the same movement as for a roof. She crawls out, and tries the foot, and it works.
          stressed: >-
            I lift. Cables part in my back, and I count them, and keep lifting. She drags herself clear. The foot
            takes her weight.
          boosted: >-
            The figures say that it cannot be lifted. I am listening to her breathe and I do not read them. It comes
            up. She stamps the foot twice and calls the trailer a name.
          failure:
            text: >-
              It rises four centimetres and comes back. She makes a small sound. I dig her out with my fingers. The
              leg is broken, and it was not broken before.
            set:
              hurt: true
            stakes: her leg is broken
      - choice: Save your Core and dig her out, though the tank is sinking
        text: >-
          The ground is frozen and I am slow. She lists kinds of apricot. After Moorpark there is a crack, and she
          stops. When I get her out the leg is broken.
        set:
          hurt: true
        goto: coldest

  coldest:
    title: 05:20, Minus Four
    text:
      - by: stage
        cases:
          whole, strained: Most of me still works. There could be months in me.
          fraying: Frost has formed on my left side, where nothing is running.
          brink: Few systems answer. I find Agnes by her warmth.
      - if: hurt
        text: I carry her to the porch, by the telephone. The doctor will come at seven.
        assume: visits(trailer) > 0
        else: She limps to the porch and hangs the thermometer on its nail.
        join: true
      - The burners are going out. There are ${rows} rows alive and fifty minutes until the sun.
      - if: rows < 8
        text: That is one too few for the Corporation. It is still nine thousand apricots.
        assume: rows == 7
        join: true
      - >-
        "Well, we had a go," says Agnes. "You'd best get off. They fly over at first light, looking for you."
      - text: |
          My reactor could warm the whole orchard. It is behind a shutter in my chest that was not meant to
          open. The porch is at a safe distance. I have checked twice.
        introduces: shutter
      - note: >-
          This is difficulty 11, the hardest there is. Here you may go all in, and stress even if you cannot pay in
          full. If stress or decay takes your last Core you melt down, but the deed is done first.
    choices:
      - choice: Walk to the middle row and ease the shutter open
        if: not stuck
        check:
          type: core
          difficulty: 11
          all_in: true
          boost:
            text: I want to see what the flowers turn into.
            if: looked or talked
        outcomes:
          # &opening names this outcome, so that the next choice can build on it.
          success: &opening
            text:
              - >-
                I get my fingers under the edge and force it. The frost draws back from my feet in a ring. The ring
                goes out through the trees. Everything begins to drip.
              - if: spirit >= 8
                text: I have opened a great many things. I would like this one to go in the log.
                else: Orchard temperature plus three. I request no further orders.
              - use: closing
            set:
              opened: true
            turning_point: You opened the shutter.
            goto:
              - if: rows < 8
                goto: short_weight
              - july
          boosted:
            text:
              - >-
                I open it the width of a petal and hold it there. No part of me was made to do anything gently for
                fifty minutes. When the sun comes over the hill, the trees are dripping.
              - use: closing
          failure:
            text: >-
              The shutter does not move. I stand among the trees with my hand on my chest. It will not open gently.
              There is still the way that I open other things.
            set:
              stuck: true
      - choice: Breach the shutter
        if: stuck
        once: true
        check:
          type: core
          difficulty: 11
          all_in: true
        outcomes:
          success:
            <<: *opening
            text:
              - >-
                I give the warning first, quietly, to the trees. Then I breach. The light goes down every row to the
                fence, and water runs from the branches. On the porch Agnes has put up her hand to see.
              - use: closing
          failure: I take hold of the edge. I find that I want to go on existing. I let go.
      - choice: Keep one tree warm, and live
        goto: one_tree
      - choice: Get away before first light
        goto: road

  july:
    title: The Tenth of July
    ending: victory
    hint: Save enough rows, open the shutter, and have something left.
    text:
      - text: |
          The patrol flies over a steaming orchard and a piece of farm machinery. All ${rows} rows set fruit.
          The Corporation parks somewhere else.
        assume: opened and rows >= 8 and core > 0
      - >-
        I do not walk after May. Agnes has me towed to the packing table. She puts an egg in my hand every morning
        until I stop breaking them. It takes nineteen eggs.
      - if: hurt
        text: She has a stick now. Neither of us has mentioned it.
        join: true
      - |
        On the tenth of July she picks an apricot, splits it with her thumbs and holds it up to my gas detector.

        "Well?"

        It matches nothing on my list. "Inconclusive," I say. "Hold it there longer."

  crop:
    title: Heater
    ending: victory
    hint: Save enough rows, and give the last of yourself to the shutter.
    text:
      - use: frost_book
      - text: |
          March 19th. Minus four. Whole valley lost its blossom. Ours held, ${rows} rows. Could not get near
          the middle till noon.
        assume: opened and rows >= 8 and core == 0
      - >-
        July 2nd. Man from the Corporation came and counted. Lease renewed. He asked what that was, all run down like
        a candle. Said a heater. He asked where I got it. Said it came up by itself.
      - if: looked
        text: >-
          July 10th. One apricot on the Bishop, after sixteen years. Took it down and put it in what there is of the
          hand. Stayed a bit to keep the wasps off.
        assume: known(bishop)
        else:
          - text: |
              November 6th. First frost. It is still warm on the one side. Took my tea out there. Did two
              cups, like a fool.
            assume: visits(flask) > 0

  short_weight:
    title: Seven Rows
    ending: partial
    hint: Open the shutter when too many rows have already gone.
    text:
      - if: core > 0
        text:
          - text: |
              Seven rows set fruit. They are the only apricots in the valley. The man from the Corporation
              counts them twice and gives her until October.
            assume: opened and rows == 7
          - >-
            Agnes does not sell one. She puts a board at the gate, and people come from three towns with buckets. I
            hold the ladder. A child asks whether I am dangerous. "Yes," I say. She asks me to hold it steadier.
          - Everyone spits the stones on the ground. I log where each one falls. Some will come up through the car park.
        else:
          - use: frost_book
          - text: March 19th. Minus four. Seven rows saved, and I know what by. Needed eight.
            assume: opened and rows == 7
          - >-
            July 10th. Only apricots in the valley. Out by October, so put a board on the gate and gave them away.
            People from three towns. They would hang their coats on it. Asked them to keep the face clear.
          - May, two years on. Went by the car park. Seedlings in all the cracks, where they spat the stones.

  one_tree:
    title: The Bishop
    ending: partial
    hint: You are warm enough for one tree.
    text:
      - text: |
          My casing leaks enough warmth for one short, wide tree. I fetch my tarpaulin and climb to the top of
          the orchard. I put my arms round the Bishop and cover us both. The patrol sees a haystack.
        assume: not opened and core > 0
      - >-
        By noon the rest of the orchard is brown. In July the Bishop has five apricots. The Corporation rules that
        five is not a crop.
      - >-
        Agnes takes a flat in town, with a yard. The neighbours are told that I am a cider press. She has planted the
        five stones in five pots, along the wall. On cold nights she does not have to ask.

  road:
    title: Serviceable
    ending: defeat
    hint: The patrol comes at first light. You need not be here.
    text:
      - >-
        I am six kilometres away when the sun comes up. The patrol does not find me. It was a correct decision. I
        have reviewed it 4,112 times.
      - text: |
          In autumn I pass that way by night. The ground has been levelled and painted with white lines. I
          stand in bay 114, which is where the crate was.
        assume: visits(flask) > 0 and not opened
      - if: looked
        text: I still have the picture of the flower. It takes up very little room.
        else: It is plus six. There is no risk of frost.

  warm_patch:
    title: A Warm Patch
    ending: partial
    hint: Wear out before the coldest hour is over.
    text:
      - text: |
          Core failure in sixty seconds. I must not be near her. "LEAVE THE AREA," I say, and then, "please,"
          and then I leave it myself. I can reach the corner by the gate. There are some trees there.
        assume: core == 0 and not opened
      - use: frost_book
      - March 19th. Minus four. Lost the lot, bar nine trees by the gate. That will not hold the lease.
      - >-
        July 12th. Nineteen jars. Had to put something on the labels and I never asked its name. Have put *Cider
        Press*.
