chapter: Wednesday

variables:
  route:
    one_of: [nowhere, road, fields, railway]
  gun_at:
    one_of: [arm, bus, gatepost, beans, river, kiln, theatre, hedge]
  gave_part: false
  bus_moved: false
  sat_up: false
  lomax:
    one_of: [hiding, away, taken, sold]
  lomax_knows: false
  corin:
    one_of: [unanswered, answered, refused]
  ewe_lived: true
  wick_hurt: false
  pump_taken: false
  two_safe: false
  cutting: false
  four: false
  has_rung: false
  len_moved: false
  # When, if at all, someone let slip that Marguerite might be called Daisy.
  clue:
    one_of: [never, wednesday, thursday]

passages:
  river_book:
    - text: |
        Tied to it was a notebook. Every evening she had written down the height of the river, as it was read
        out, and it was never the same twice. The last line said *Tues., 4 m 10*, and the pencil had gone off the
        edge of the page.

        ${I} played the call. Far down behind Len, the wireless said, "Four metres ten."

        So the call did say what day it was, to anyone who followed the river. The notebook fell to pulp in the
        rain, but there would be others.
      introduces: reading

scenes:
  bus:
    title: Kilometre 11. The Road
    text:
      - if: spirit >= 6
        text: |
          A bus had put one wheel into a shell hole. Twelve people were gathered round it giving advice. One
          of them saw the unit, and then eleven were lying face down on the road with their fingers laced
          behind their heads. They did it quickly and well. A woman corrected her small son's elbows.

          The twelfth was a young man on a suitcase, with one trouser leg pinned up. "I can't get down
          there," he said. "Shoot me sitting." The suitcase was rattling under him.
        else:
          - lines:
              - 'Bus: one wheel in a shell hole.'
              - 'Civilians: 12, giving advice.'
              - "Civilians, on seeing unit: 11 face down, fingers laced. Well drilled. A woman corrects her small son's elbows."
              - 'The twelfth: young man, on a suitcase, one trouser leg pinned up. Suitcase: rattling.'
          - |
            "I can't get down there," he says. "Shoot me sitting."
    choices:
      - choice: Say hello
        text:
          - if: spirit >= 6
            text: The unit had one example to work from, which was Len's.
            else: "Examples on file: one. Len's."
        goto: bus_hello
      - choice: Lie down too, and then say hello
        text:
          - if: spirit >= 6
            text: It lay down and laced its fingers, with some damage to the road. The small boy was looking at it.
            else: 'Face down, fingers laced. Some damage to the road. Small boy: looking.'
        goto: bus_hello
      - choice: Send the lifter ahead, and then say hello
        text:
          - if: spirit >= 6
            text: The lifter would only follow. The unit walked backwards in a circle until it was, technically, in front.
            else: 'Difficulty: lifter only follows. Solution: walk backwards in a circle until lifter is, technically, in front.'
        goto: bus_hello

  bus_hello:
    text:
      - use: sentences
    check:
      type: spirit
      difficulty: 5 if took == sheet else 6
    outcomes:
      success:
        text:
          - text: |
              "Hello," the unit said. "Don't get up."

              It had taken both from Len, at Len's volume. Somebody snorted into the tarmac. The driver raised
              her head, then the rest of herself, and said that she was Mrs Obi and that it could stop
              dripping on her passengers.
            introduces: obi
        set: {friend: true}
      narrow:
        text:
          - text: |
              "Hello? Is that ringing?"

              There was a long silence.

              "No," said the driver, face down. She thought about it. "This is Mrs Obi speaking." She got up
              by stages, and the others after her.
            introduces: obi
      close:
        text:
          - text: |
              "HELLO," the unit said, and it was the right word. It took the glass out of the near side of the
              bus.

              People got up eventually, because of the glass. The driver's badge said Mrs Obi. The unit turned
              its volume down by four fifths and saved the setting.
            introduces: obi
      failure:
        text:
          - text: |
              "REMAIN CALM. YOUR POSSESSIONS HAVE BEEN NOTED."

              A man began pushing his watch across the road towards it with his nose. The unit pushed it back.
              This went on until the driver, whose badge said Mrs Obi, lost patience and stood up.
            introduces: obi
      fumble:
        text:
          - text: |
              The unit decided to wave. It used the arm with the gun on it.

              Four passengers ran into the kale and a goose got out of a basket. It was twenty minutes before
              the driver, Mrs Obi, had them all collected. The unit spent them with both arms behind its back,
              thinking about arms.
            introduces: obi
    goto: bus_hole

  bus_hole:
    ignore: [unreachable-passage]  # some of it is for a unit that starts worn
    text:
      - if: took == sheet
        text: |
          "Is that somebody's good curtains?" Mrs Obi asked, when she had had time to look.
        assume: known(obi)
      - |
        Mrs Obi was due at the clinic at Stoke by noon with three of her passengers, one of them an old man
        who was a bad colour. She explained this to the air beside the unit.
      - |
        "If somebody were to lift the back end," she told the air, "somebody could get a plank under."
      - if: senses == whole
        text: |
          The bus weighed four tonnes. The unit could see the heat going out of its engine, and out of the
          old man who had been left slumped in the second seat.
        else: The bus weighed four tonnes. On Tuesday that would not have been a consideration.
    choices:
      - choice: Lift the bus
        check:
          type: core
          difficulty: 9
          boost:
            text: Mrs Obi gave her name.
            if: friend
        outcomes:
          success:
            text: |
              The unit picked up the back of the bus and held it while the plank was argued about. Luggage
              slid to the front. When it put the bus down, on the road, the small boy asked it to do it
              again.
            set: {helped: true, bus_moved: true}
          stressed: |
            The bus came up a hand's width and stopped. The unit found the limit, which was only a number
            somebody had typed, and retyped it. The bus came up. A thin smoke left the unit's left shoulder
            and went off across the kale.
          boosted: |
            It was too heavy. Then Mrs Obi said, "Go on, my love," out of habit, having said it to the bus
            for years, and the unit found that it had lifted the thing before it could establish whom she
            meant.
          failure:
            text: |
              The back end rose, trembled and sat down again. The passengers looked at one another. One or
              two had begun looking at its joints.
        goto: corin_asks
      - choice: Spend the morning filling the hole with stones
        text: |
          The unit carried stones. After a time the passengers made a line, and handed stones to the thing
          that they had been lying down for. It took two hours at battle heat. By eleven the bus was out of
          the hole, and standing on the road.
        set: {helped: true, bus_moved: true, core: core - 1}
        call: take_stock
        goto: corin_asks
      - choice: Find what is wrong with the old man
        if: stage == whole
        text: |
          The unit had been given a good knowledge of the body, for other purposes. "LEFT LUNG. SIT HIM UP."
          They sat him up. He coughed, turned a better colour, and asked who had let that on
          the road. The bus stayed where it was.
        set: {helped: true, sat_up: true}
        goto: corin_asks
      - choice: Explain that there is a call in progress
        text: |
          "We've all got somewhere to be," said Mrs Obi. She sent a man off to look for a farm with horses.
        goto: corin_asks

  corin_asks:
    text:
      - text: |
          The young man had not left his suitcase. The label on it said *Corin Hale, Plasterer*, with the last
          word crossed out. He waited until the others were busy.
        introduces: corin
      - if: senses == whole
        join: true
        text: The end of the short leg was two degrees hotter than the rest of him.
        else: The unit had only his face to go on, and had not been issued with a key to it.
      - |
        "Marl Bridge, three years ago in May. There were four of you. One stepped on me, going past. I don't
        think it was even on purpose." He had a cigarette and nothing to light it with. "Was it you? Just
        say. Was it you?"
      - text: The unit had been at Marl Bridge. Its log for that day said *ground uneven*.
        assume: not woke
    choices:
      - choice: Read him the log
        check: {type: spirit, difficulty: 4}
        outcomes:
          success:
            text: |
              "It says, ground uneven. That may be you. It does not say anything else, and it should."

              "Ground uneven," said Corin. He tried it over a few times. He began to laugh, and it was some
              while before it turned into the other thing.
            set: {corin: answered}
          narrow: |
            "Ground uneven, 14:06."

            "It was just gone two," Corin said. He nodded for a long time. "Right. Well. That's you, then."
          close: |
            The unit read the entry, and then, since he was still waiting, the next one, which was about a
            successful oil change.

            "Oil," said Corin. "You got your oil changed."
          failure:
            text: |
              "NO DAMAGE WAS SUSTAINED," the unit said. It was quoting. It had meant to go on and say that
              the log was wrong, but he had already turned the suitcase round to face the kale.
          fumble: |
            The unit offered to compare its foot with the injury.

            He hit it with his crutch until the crutch broke. The unit stood still for it.
        goto: bus_axle
      - choice: Ask what it was like
        check: {type: spirit, difficulty: 5}
        outcomes:
          success:
            text: |
              Nobody had asked. They had all been there, or had one of their own. He said it had been mainly
              embarrassing, and that he had kept apologising to the woman he fell on. He said the foot still
              itched. He talked for half an hour, and forgot to want the other answer.
            set: {corin: answered}
          narrow: |
            "Heavy," said Corin.

            The unit waited.

            "I could see the tread," he said. "There was a stone stuck in it. I think about that stone." The
            unit lifted its foot, and they both looked. He prised it out with a key.
          close: |
            "DESCRIBE THE INCIDENT."

            He did, in the words he used for the pension board. They were worn quite smooth. The unit could
            tell that there were others underneath and could not think how to ask for them.
          failure:
            text: |
              "RATE YOUR EXPERIENCE OF THE CLEARANCE FROM ONE TO FIVE."

              Corin's mouth opened and shut. "Get away from me," he said. "Get away. Get *away*." He tried
              to shift the suitcase without getting off it, and it tipped him into the road.
          fumble: |
            The unit, wanting to be sure that it understood, placed its own foot under the wheel of the
            lifter and asked to be driven over.

            "You think that's *funny*?" He was shouting, and the spit reached the unit's lens. "I was
            nineteen! I can't carry a cup of tea across a room, you tin bastard, I can't carry my own
            *kid*!"
        goto: bus_axle
      - choice: Tell him it was one of the others
        text:
          - text: |
              "IT WAS 5-TALLY. 5-TALLY HAS BEEN SCRAPPED." The second part was true.

              His shoulders came down. "Good," he said. "Good." The unit lit his cigarette on its exhaust, and
              he thanked it.
            introduces: five
        set: {corin: refused}
        goto: bus_axle

  bus_axle:
    text:
      - |
        Mrs Obi came out from under the bus with bad news. The hole had cracked the rear axle, and she had
        flattened the battery finding out. With a sound axle they could push-start it; with a good battery
        it could crawl on the cracked one. For the
        axle she needed a steel tube, about so long. She looked at the gun, which was about so long, and
        then at the sky.
      - if: took == sheet
        join: true
        text: The curtains had fooled nobody.
      - if: spirit >= 8
        text: I had never been without it. I did not know whether the arm would stay down.
        assume: woke and armed
        else: |
          The unit had never been anywhere without it. Nor had it ever been let in at a door.
    choices:
      - choice: Give her the gun for a splint
        assume: armed
        text: |
          It took six bolts. She wired it along the axle with the muzzle pointing at the road behind. ${I}
          had sixty kilos less to carry, and walked in a slight curve for the rest of the day.

          ${The_lifter} watched a part go off without it. "Stand clear," it said, quite low.
        set: {armed: false, light: true, gun_at: bus}
        goto: bus_leaves
      - choice: Give her the reserve battery
        text: |
          It weighed thirty-five kilos and had been meant for Friday. ${I} drew it out from under ${my}
          ribs. The bus coughed, caught, and turned on all its lights, including the one that said STOPPING.
        set: {helped: true, light: true, gave_part: true, core: core - 1}
        call: take_stock
        goto: bus_leaves
      - choice: Keep everything for the journey
        text: |
          "No, quite right," said Mrs Obi. "You don't know what you'll need." She went to see about a fence
          post.
        goto: bus_leaves

  bus_leaves:
    text:
      - |
        Before ${unit} went, the woman with the small son came up, keeping him behind her. She had noticed
        the receiver. She said that it was off the hook, and ${unit} said that it was a call for Marguerite,
        in Sallow.
      - |
        "I'm from Sallow," she said. "There's no Marguerite."
      - if: senses == whole
        text: Her face stayed the same temperature. She was telling the truth.
        else: On Tuesday ${unit} could have read from the heat of her face whether it was true.
    choices:
      - choice: Ask who in Sallow is missing a ladder
        text:
          - text: |
              "There's one old woman goes on about a ladder. But she's a Daisy." She pulled the boy's hood
              straight. "I shouldn't have said that. I wish you'd all rust."
            introduces: daisy
        set: {clue: wednesday}
        goto: signpost
      - choice: Let the boy hold the receiver
        text: |
          He did not listen. He said, "Hello, I'm four," and gave it back. It went into the call with
          everything else.
        set: {four: true}
        goto: signpost
      - choice: Take Len's word for it
        text: Len had said Marguerite, and he had said Sallow. ${I} thanked the woman and went on. She kept hold of the boy until the bend.
        goto: signpost

  minefield:
    title: Kilometre 13. The Fields
    text:
      - if: spirit >= 6
        text: |
          The unit came to a gate, worked the latch with one finger, and shut it again afterwards because a
          notice said to. Beyond was a field of very good grass that nothing had eaten. In the middle stood
          a ewe, eating it. Next to the ewe stood a girl of about ten, with one foot a little in front of
          the other. There was dew on her. She was staring at her left boot. Then she saw the unit, and her
          knees got ready to run.
        else:
          - lines:
              - 'Gate. Latch: trivial.'
              - 'Field: long grass, ungrazed. Mines: 140.'
              - 'In field: ewe, 1, eating. Girl, 1, about ten, not moving.'
              - Dew on the girl. She has been there since before dawn.
              - 'Direction of her stare: left boot. Now: unit. Knees: getting ready to run.'
    choices:
      - choice: Say hello, quietly
        text:
          - if: spirit >= 6
            text: The unit looked for its lowest volume, which had never been used.
            else: 'Volume wanted: lowest. Never used.'
        goto: field_hello
      - choice: Sit down first, to be smaller
        text:
          - if: spirit >= 6
            text: It sat. It was still two metres high, and did not come in a smaller size.
            else: 'Seated height: two metres. No smaller size available.'
        goto: field_hello
      - choice: Address the sheep
        text:
          - if: spirit >= 6
            text: The sheep was the only party present with nothing against the Corporation.
            else: 'Sheep: the only party present with nothing against the Corporation.'
        goto: field_hello

  field_hello:
    text:
      - use: sentences
    check:
      type: spirit
      difficulty: 5 if took == sheet else 6
    outcomes:
      success:
        text:
          - text: |
              "Hello. It's only about your foot."

              The knees stopped. It was Len's way of starting, and it made the matter sound small.

              "It clicked," the girl said. "I'm Wick. That's Duchess. It's her fault."
            introduces: [wick, duchess]
        set: {friend: true}
      narrow:
        text:
          - text: |
              "Hello," the unit said. "Baa," it added, to be thorough.

              The girl stared. "That's not how they go," she said. She showed it how they went. It took her
              mind off her knees, and afterwards she said that she was Wick, and that was Duchess, whose fault
              it was.
            introduces: [wick, duchess]
      close: |
        "HELLO. DO NOT RUN OR YOU WILL BE KILLED."

        Every word was true and kindly meant. She stayed where she was, with the tears running into her
        collar, and the unit heard how else the sentence could be taken.
      failure:
        text: |
          "RESIDENTS WILL REMAIN WHERE THEY ARE."

          "I *am*," the girl screamed. "What do you think I'm *doing*?" But her knees had locked.
      fumble: |
        The unit searched for a soothing sound and played the tune that the Corporation used before
        announcements. Every child in the district knew it. She shut her eyes and began gabbling her name
        and address, so that she could be identified.

        The unit deleted the tune.
    goto: field_mine

  field_mine:
    ignore: [unreachable-passage, unreachable-degree]  # some of it is for a unit that starts worn
    text:
      - if: friend
        text: She could not feel her leg.
        else:
          - text: The name tape on her coat said Wick Garrity. She could not feel her leg.
            introduces: wick
      - if: took == sheet
        join: true
        text: She asked why it was wearing a tablecloth, and did not listen to the answer.
      - |
        There was a mine under her boot, the kind that waited for the foot to
        come off. The unit knew the kind well, having laid these.
      - |
        It walked out to her, putting its feet where it remembered leaving gaps. ${The_lifter} was wider
        than the gaps, and had to be shut behind the gate. The ewe moved off a little and went on eating,
        between two more.
      - if: senses == whole
        text: |
          Close to, it could see the cold creeping up her shin, and the spring inside the mine, and the pin.
        else: Close to, there was a boot and some grass. The rest would have to be done from memory.
    choices:
      - choice: Disarm it under her boot
        check:
          type: core
          difficulty: 9
          boost:
            text: Her name is Wick and it is the sheep's fault.
            if: friend
        outcomes:
          success: |
            The unit slid one finger under the sole, found the pin and bent it over. It took less time than
            the latch. "You may get down," it said, though she was not up anything. It carried her out under
            one arm and the ewe under the other.
          stressed: |
            The finger had developed a tremor since dawn. The unit stopped the tremor by putting enough
            current through the hand to weld two knuckles. The pin bent. It carried out the girl, and then
            the ewe.
          boosted: |
            The finger shook. Wick put her hand on the unit's head, to balance, and left it there. It was
            not a repair of any recognised kind. The pin bent over, and all three of them left the field,
            Duchess upside down and objecting.
          failure:
            text: |
              The pin slipped. The unit had a fifth of a second, and used it to throw her at the hedge. She
              broke a wrist on landing. The unit lost some paint. The ewe had come back to see what they were
              doing, and was killed.
            set: {wick_hurt: true, ewe_lived: false}
        goto: top_farm
      - choice: Put a foot in place of hers and take the blast
        text: |
          It held her steady, edged its foot on as hers edged off, and sent her back along its own prints,
          dragging the ewe. It waited until she had shut the gate. Then it stood up straight and stepped off.

          Earth came down all over the field. The foot still worked, but it had become a different shape.
        set: {core: core - 1}
        call: take_stock
        goto: top_farm
      - choice: Snatch her and outrun it, though the ewe will die
        set: {ewe_lived: false}
        check: {type: core, difficulty: 7}
        outcomes:
          success:
            text:
              - text: |
                  They were at the hedge before the noise was.

                  "Duchess," Wick said. That was the ewe. She called it again, louder, in the voice for
                  feeding time. Then she saw, and fought to get back into the field, and the unit held her by
                  the coat until she had stopped.
                introduces: duchess
          stressed:
            text:
              - text: |
                  The legs were a tenth of a second short, and the unit took it out of the bearings. It
                  reached the hedge with its back on fire and the girl untouched.

                  The ewe had not been carried. "Duchess," Wick said. "You had two arms. You had *two arms*."
                introduces: duchess
          failure: |
            They nearly reached the hedge. The unit turned its back in time. The ewe was killed.
        goto: top_farm

  top_farm:
    set: {helped: ewe_lived}
    text:
      - text: |
          Her mother was in the yard with a shotgun. Ruth Garrity had been searching the wrong side of the
          hill since five. She got the girl behind her, felt her all over with one hand, and kept the barrels
          on the unit's eye.
        introduces: ruth
      - if: senses == whole
        join: true
        text: Her heart was going much too fast for accurate shooting.
        else: There was no telling, any longer, what her heart was doing.
      - if: wick_hurt
        text: When the hand came to the wrist, Wick screamed, and Ruth cocked the second barrel.
      - |
        "Get off my yard," she said. "Get off it. Her father went in that field for the hay, and I got him
        back in a feed sack. You touched her. You put your filthy hands on her." She was shaking so that the
        barrels rattled.
      - if: ewe_lived
        text: |
          "It's got a telephone," said Wick.
        else: Wick had her face in her mother's back, and had not said a word since the hedge.
    choices:
      - choice: Tell her who laid the mines
        assume: not woke
        check: {type: spirit, difficulty: 5}
        outcomes:
          success: |
            "This unit laid them. It took a morning. It did not know about hay."

            Ruth's finger moved on the trigger, and moved back. "A morning," she said. She broke the gun and
            hung it over her arm. "You'll draw me where. Every one." It drew them on the dairy wall.
          narrow: |
            "They are this unit's."

            She fired. The shot went all over its face and rattled down inside.

            "That's for Tom," she said. She reloaded, crying with rage, and did it again. Then she had no
            more cartridges.
          close: |
            The unit gave the date, the pattern and the number laid. It was a confession, but it came out
            with some pride in the spacing.

            Ruth spat on its foot.
          failure:
            text: |
              "MINES WERE LAID," the unit said. It tried again. "LAYING OCCURRED." There was a place at the
              front of the sentence where someone should have been standing.

              "Coward," said Ruth. "Great tin coward."
          fumble: |
            What came out was the leaflet. The leaflet said that the devices were a free service and that
            damage to them would be charged for.

            Ruth recited the last line along with it. She had been sent the bill.
        goto: farm_gate
      - choice: Let Wick hear the call, and ask what it means
        text:
          - if: not ewe_lived
            text: |
              "I hate you," Wick said, into her mother's coat. But it was something to think about that was
              not the field, and after a time ${'her good hand' if wick_hurt else 'a hand'} came out. Ruth let it, because the crying had stopped.
        check: {type: spirit, difficulty: 4}
        outcomes:
          success: |
            Wick listened, frowning. "He's done something," she said. "That's how I talk when I've
            done something. You go on about something else."

            The unit asked what he had done.

            "Well, it's not in *there*. That's the whole point." Ruth had lowered the gun to hear.
          narrow: |
            "What's he say 'what I said' for? Why doesn't he say what he said?"

            The unit had played the call a thousand times and had taken that for a complete report. It
            marked the place. Ruth said that was enough telephone.
          close: |
            "It's about a ladder," said Wick.

            The unit said that it knew that. It asked whether that was all, and she said, "Is he all right?"
            and it found that it had been hoping she would not ask, and that it could hope.
          failure:
            text: |
              The unit thought it best to give the background first. It had got as far as the wall and the
              man's legs when Ruth took the receiver out of the girl's hand.

              "She's *ten*," she said.
          fumble: |
            The unit held out the receiver too fast. Ruth fired both barrels, and the hens went over the
            roof.

            Nothing was hurt. But the shot had passed near the cord, and the unit discovered that it had
            curled its whole body round a telephone.
        goto: farm_gate
      - choice: Say nothing, and wait to be dismissed
        text: |
          It stood in the yard. After ten minutes her arms got tired.

          "I hope it hurts," Ruth said. "Whatever's wrong with you."
        goto: farm_gate

  farm_gate:
    text:
      - |
        ${The_lifter} had come round by the cart track. The yard overlooked the whole field, and two more the
        same beyond it. Ruth had ${'splinted the wrist and ' if wick_hurt else ''}sent the girl indoors, and
        stood guarding the step. Forty ewes were penned on a patch of mud behind her, and there was an
        auctioneer's bill on the barn.
      - if: senses == whole
        join: true
        text: ${I} could see every mine in the three fields, laid out in cold dots.
        else: ${I} could no longer see the mines. It all looked like good grass.
      - |
        A map would not be enough to plough by, since every frost shifted them a little. The ground probe in
        ${units} right shin could find a mine at two metres, and a child could work it. It was wired in
        deep. Or the gun could plough the near field in a minute, with every round it had, and be scrap
        afterwards.
      - if: spirit >= 8
        text: Nobody had asked me for either. I kept waiting to be asked, so that it would not be my idea.
        assume: woke
        else: Nobody had asked for either.
    choices:
      - choice: Empty the gun into the field
        assume: armed
        text: |
          The mines went up in rows, in the order they had been laid. The barrel drooped. ${I} unbolted it
          and drove it into the ground by the gate, where the post was rotten, and hung the gate on it.

          "That doesn't make us quits," said Ruth.
        set: {armed: false, light: true, gun_at: gatepost}
        goto: farm_leaves
      - choice: Pull out the ground probe and leave it
        text: |
          It came out with its battery and its cables, thirty-two kilos in all. Ruth put it in the
          pram. She wheeled it up to the edge of the field, and it beeped, and she stood there listening to
          it beep.
        set: {helped: true, light: true, gave_part: true, core: core - 1}
        call: take_stock
        goto: farm_leaves
      - choice: Keep everything for the journey
        text: |
          There were forty-seven kilometres left, and no telling what was in them. ${I} turned away from the fields.
        goto: farm_leaves

  farm_leaves:
    text:
      - if: ewe_lived
        text: Wick had got out by the scullery window, and was waiting at the end of the lane.
        else: |
          Wick had slipped out by the back door, to see that ${unit} really went. She walked on the far
          side of the lane, with the ewe's empty halter over her shoulder.
      - if: wick_hurt
        join: true
        text: Her arm was tied up in a scarf, and she hissed whenever the ruts jolted it.
        assume: not ewe_lived
      - join: true
        text: |
          She wanted to know whether ${unit} would be coming back this way, and ${it} said no. She wanted to
          know which way, then.
      - if: senses == whole
        text: She was the warmest thing in the landscape, by two degrees.
        else: It was hard to tell her from the hedge now, when she kept still.
    choices:
      - choice: Tell her there is no way back
        text:
          - if: ewe_lived
            text: She thought it over. "Like a bee," she said. She picked a dandelion, and stuck it in a seam of the armour.
            else: |
              "Good," she said. She stayed in the lane, though, until ${unit} had gone round the corner.
        goto: signpost
      - choice: Say it has not been decided
        text: |
          "That's what Mum said about Dad." She walked home, on the exact middle of the lane.
        goto: signpost
      - choice: Ask her what a Marguerite looks like
        text:
          - text: |
              "It's a daisy, stupid. A big one. It's just another word for daisy." She had already started for
              home.
            introduces: daisy
        set: {clue: wednesday}
        goto: signpost

  signal_box:
    title: Kilometre 14. The Railway
    text:
      - if: spirit >= 6
        text: |
          The signal came from a vegetable garden beside a signal box. A Battlebot was standing among the
          runner beans, which had been trained up it. It was a Tally, an early one, and it had been dead for
          years. It held its left arm straight out. On the palm was a geranium in a pot.
        else:
          - lines:
              - Signal box. Vegetable garden.
              - 'Source of signal: Battlebot, Tally series, early. Dead some years. Runner beans growing up it.'
              - 'Left arm: extended. On the palm: geranium, in pot.'
      - if: spirit >= 6
        text: An old man in a cardigan stood in the doorway, aiming a device made from a microwave oven. It was correctly wired.
        else: 'In the doorway: an old man in a cardigan, aiming a device made from a microwave oven. Correctly wired.'
      - |
        "If they've sent you for her, you can't have her. If they haven't, say something they didn't teach
        you."
      - if: spirit >= 6
        text: His hands were steady${', although his heart was not' if senses == whole else ''}.
        else: 'Hands: steady.'
    choices:
      - choice: Say hello to the man
        text: Not on the syllabus.
        goto: box_hello
      - choice: Say hello to the dead unit
        text:
          - if: spirit >= 6
            text: She was the senior unit present, and should be greeted first.
            else: 'Senior unit present: to be greeted first.'
        goto: box_hello
      - choice: Remark on the beans
        text:
          - if: spirit >= 6
            text: The unit searched for anything at all to say about beans.
            else: Searching for anything at all to say about beans.
        goto: box_hello

  box_hello:
    text:
      - use: sentences
    check:
      type: spirit
      difficulty: 5 if took == sheet else 6
    outcomes:
      success:
        text:
          - text: |
              "Hello," the unit said. "They have got a long way up."

              The old man looked at the beans. "It's the iron," he said. He switched off the device, and it
              pinged. "Ibbotson. I did your knees, God forgive me. You'd better come round the back."
            introduces: ibbotson
        set: {friend: true}
      narrow:
        text:
          - text: |
              "Hello? It's only," the unit said, and ran out.

              "That'll do," said the old man. "None of you was ever *only* anything. Ibbotson. Tech Master, on
              paper." He put the device down on the step.
            introduces: ibbotson
      close: |
        "HELLO IS A GREETING."

        "So I've heard," the old man said. "You've got hold of it by the wrong end, but you've got hold of
        it." He lowered the device as far as the unit's knees.
      failure:
        text: |
          "THESE BEANS ARE UNAUTHORISED."

          That was not what it had set out to say. The old man sighed, and then noticed the
          receiver, and followed the cord up with his eyes. "Oh, you poor stupid article," he said. "When?"
      fumble: |
        The unit sent the Tally recognition signal, at full power. The dead one's speaker, which had a nest
        in it, said "PRESENT," and five wrens came out.

        The old man sat down on the step. "Don't do that," he said. "Don't ever do that."
    goto: box_job

  box_job:
    ignore: [unreachable-passage, unreachable-degree]  # some of it is for a unit that starts worn
    text:
      - if: friend
        text: He had worked on the Tally series for twenty years.
        else:
          - text: His name was Ibbotson, and he had worked on the Tally series for twenty years.
            introduces: ibbotson
      - if: took == sheet
        join: true
        text: He knew the dust sheet. He had once dined with the Directors, as a reward for designing the knees.
      - text: |
          The dead one was 2-Tally. During a clearance, a woman with her arms full had said "Hold this a
          minute," and had then been put on a lorry.
        introduces: two
      - |
        "She went looking for her. Got this far. I was sent to fetch her in, and I thought, I'll just water
        it first."
      - |
        The bank had been slipping since the spring. The dead unit leaned fifteen degrees towards the
        cutting, and he had her guyed with washing line.
      - if: senses == whole
        text: The unit could see the wet in the bank, a long cold patch. She had until the next heavy rain.
        else: The unit could not see into the bank. The washing line hummed.
    choices:
      - choice: Carry her to firm ground, pot and all
        check:
          type: core
          difficulty: 9
          boost:
            text: Ibbotson did these knees.
            if: friend
        outcomes:
          success:
            text: |
              The unit took her round the waist and walked her up the garden, trailing beans. The pot did
              not so much as turn. It set her down facing the line, where she would see anyone coming back.
            set: {helped: true, two_safe: true}
          stressed: |
            She weighed exactly what the unit weighed, and she was rooted. It pulled until a cable parted in
            its back, and then pulled with the others. She came up with a noise of torn string and was
            carried to the top of the garden. The geranium shed one petal.
          boosted: |
            Halfway up the garden the knees began to go. "They'll do more than it says," Ibbotson called. "I
            never told anyone. I put a bit extra in." It may not have been true. They did more than it said.
          failure:
            text: |
              The unit got its arms round her and could not shift her. They stood there, cheek to cheek
              among the beans.

              "Never mind," said Ibbotson. "I've more line."
        goto: box_tea
      - choice: Shore up the bank with sleepers
        check: {type: core, difficulty: 7}
        outcomes:
          success:
            text: |
              It pressed fourteen sleepers into the bank with its thumb. She still leaned, but she would go
              on leaning. Ibbotson said that he had got used to it, and that upright she had looked a bit
              official.
            set: {helped: true, two_safe: true}
          stressed: |
            The first ten sleepers went in by hand. The last four had to be butted, and the unit heard a
            noise inside its head that Ibbotson heard too. "That'll be the gimbal," he said sadly. But the
            bank held, and she leaned no further.
          failure: The sleepers split. He said they would do for the stove.
        goto: box_tea
      - choice: Save the strength, and have him look at the knees
        text: |
          He went over both with a feeler gauge, breathing through his nose. "Nothing wrong with those," he
          said. "They'll be going round for years after the rest of you." He tightened the washing line
          himself.
        goto: box_tea

  box_tea:
    text:
      - He made two mugs of tea and, after some thought, drank both.
      - if: senses == whole
        join: true
        text: The unit watched the warmth go down.
        else: The unit had to take it on trust that they were hot.
      - |
        "We left a bit of room at the back, you see, just a corner, for learning from mistakes. I said at the
        time it wanted a wall round it, or it'd spread. I put in a paper. I've a copy somewhere." He looked
        for it, and lost the thread, and nodded at the beans. "She got as far as jokes. Ask me something. She
        never asked, and I had it all ready."
    choices:
      - choice: Ask what the end was like
        assume: not woke and known(two)
        check: {type: spirit, difficulty: 4}
        outcomes:
          success: |
            "Hearing goes last. We put it in the middle, where it's coolest. She had me read her the seed
            catalogue." He turned the mug round. "She wasn't frightened, she was annoyed. She'd just got
            interested."

            The unit thanked him.
          narrow: |
            "Hot," said Ibbotson. "Then quiet. Hearing goes last, so get yourself somewhere with something
            to listen to."

            The unit asked whether she had minded. He said he would just see to the stove.
          close: |
            The unit asked for the order in which the components had failed, and he gave it, down to the
            hearing. It was all useful. It was not what the unit had meant, and he knew, and waited, and the
            unit could not get any nearer.
          failure:
            text: |
              "STATE TIME OF DEATH."

              "Ten past four," said Ibbotson. "Is that what you wanted?"
          fumble: |
            "WHAT DID SHE FETCH?"

            He took the mugs in and washed them for a quarter of an hour. The unit had meant, what had she been worth.
        goto: box_parts
      - choice: Ask why he built them
        check: {type: spirit, difficulty: 5}
        outcomes:
          success: |
            "It was a lovely problem," Ibbotson said. "A knee that could take that weight on rubble. I used
            to wake up happy." He looked at the unit's legs. "I knew what the rubble was. I've tried
            remembering it so that I didn't, but I did."
          narrow: |
            "There was a pension," he said. The unit waited. "And I was good at it. You'll know how that
            is."

            The unit did know.
          close: |
            "WHY," the unit began, and he flinched so badly that it changed the rest to "IS THE SHED GREEN."

            He told it, gratefully and at length.
          failure:
            text: |
              It came out as a request for his staff number. He gave it, standing up. Then he heard himself,
              and sat down, and said that he hadn't had that ready after all.
          fumble: |
            "THE KNEES HAVE GIVEN EXCELLENT SERVICE," the unit said, to put him at ease, and listed the
            places.

            He had never been told the places. He asked it to stop at the seventh.
        goto: box_parts
      - choice: Ask to hear one of her jokes
        text: |
          "She'd wait till I'd got the watering can right up there, on the steps. Then she'd say, 'Hold this
          a minute.'" He waited. "You had to be there. She couldn't move by then."

          The unit filed it for later.
        goto: box_parts

  box_parts:
    text:
      - Towards evening he got out his spanners. There was time for one job before the light went.
      - |
        2-Tally had a sound coolant pump. It was also what held the pressure in her arm. Or he could take
        the gun off ${me}, and use it for peas. He did not mention the third thing, but he had been stopping
        on the stairs all day with his hand on his chest, and the regulator behind ${units} breastplate
        would run a heart.
      - if: spirit >= 8
        text: I looked at her, and she held out the geranium.
        assume: woke
        else: The dead unit went on holding out the geranium.
    choices:
      - choice: Take her pump
        text: |
          He did it without a word, and did it well. As the last pipe came off the arm sank to her side. He
          caught the pot. He stood holding it, and looked about for somewhere to put it down.

          It was very cool inside, with the new pump.
        set: {coolant: coolant + 1, pump_taken: true, helped: false}
        turning_point: You took 2-Tally's pump, and her arm came down.
        goto: box_leaves
      - choice: Have the gun taken off
        assume: armed
        text: |
          "I always thought it spoiled the line," said Ibbotson. Six bolts. They stood it in the pea row,
          sixty kilos of it, and he tied a bit of string round the sight. ${The_lifter} had to be told twice
          that it was not being collected.
        set: {armed: false, light: true, gun_at: beans}
        goto: box_leaves
      - choice: Make him take the regulator
        text: |
          He said he wouldn't hear of it. ${I} took it out anyway, with its housing, thirty-one kilos, and
          put it on his kitchen table, and after that it would have been waste. He ran a lead up under his
          cardigan. "Oh," he said, and went up the stairs and came down again.
        set: {helped: true, light: true, gave_part: true, core: core - 1}
        call: take_stock
        goto: box_leaves

  box_leaves:
    text:
      - |
        He walked with ${me} to the end of the platform and pulled a lever. A long way off, a signal
        dropped.
      - |
        "Don't save it all," he said. "She saved it all. She'd not so much as open a gate for anyone, in
        case she needed it later, and she got fourteen kilometres."
      - if: senses == whole
        text: Behind him the garden was giving back the day's heat, everything but the one tall shape.
        else:
          - text: Without thermal, the tall shape in the garden could have been anybody.
            assume: worst <= 7
    choices:
      - choice: Ask for a cutting of the geranium
        text: |
          He wrapped it in wet newspaper. "It's not for you, mind. It's still that woman's." ${I} wedged it
          behind ${my} collar.
        set: {cutting: true}
        goto: signpost
      - choice: Salute 2-Tally
        text: The regulation salute used the right arm. ${I} held out the left one, palm up.
        goto: signpost
      - choice: Point out that he has not been watering himself
        text: |
          "I have a biscuit at eleven," said Ibbotson, offended. But he was seen from the bend to be pulling
          a lettuce.
        goto: signpost

  signpost:
    text:
      - by: route
        cases:
          road: |
            Towards dusk the road forked at a bus stop. One name on the timetable had been pasted over that morning,
            and the paste had not held: *Underhay, by request*. It was no further that way than by the lane.
          fields: |
            Towards dusk the field path came out on a lane. Across it went two lines of footprints, very deep, one
            of them ${units} own. They were Tuesday's, and they led to Underhay. It was no further that way.
        else: |
          Towards dusk the railway swung away north, to go round by the dam, and had to be left. At the last
          station the name board had been painted out that morning, but the letters were cut into the wood:
          *Underhay*. A lane went round the village, and it was no shorter.
      - use: warning
    set: {km: 17, friend: false}
    choices:
      - choice: Go round by the lane
        goto: deserter
      - choice: Go through Underhay
        turning_point: You went back through Underhay.
        goto: underhay

  underhay:
    title: Kilometre 19. Underhay
    text:
      - text: |
          There had been one street. ${I} walked up it in Tuesday's footprints. The dead had been left where
          they were, under the walls, since officially they were not there.
        assume: not sorry and not proof and visits(deserter) == 0
      - if: senses == whole
        join: true
        text: All thirty-one were as cold as the bricks.
        else: The tap was still running.
      - text: |
          A Battlebot stood at the far end. 8-Tally had come off the line eleven minutes after ${me}, and had done
          the other side of the street. Nothing had ever fallen off it. A brown hen was walking in and out between
          its feet.
        introduces: [eight, hen]
      - |
        "7-TALLY. THIS UNIT IS TO COLLECT YOU ON FRIDAY. TODAY IT IS KEEPING THIS SITE EMPTY." It scanned ${me}.
        "YOU ARE NOBODY. YOU MAY COME IN."
      - There was light enough for one thing.
    set: {km: 19}
    choices:
      - choice: Look behind Len's shed
        id: shed
        text:
          - |
            The shed was still standing, having been entered as a bush. The ladder was behind it, under a sheet.
            It had eleven grey rungs and one yellow.

            "THAT IS NOT TO BE REMOVED," said Eight. "THERE IS NOTHING HERE."
          - text: |
              The old rung was inside, on the bench, in two pieces. It was rotten right through. The outside had
              been handled until it shone.
            introduces: rung
        choices:
          - choice: Take the broken rung, for her
            text: |
              Eight had a list of things that were not there, and went down it. Rubbish was not on the list. ${I}
              put both halves in with ${my} spare fuses.
            set: {has_rung: true}
          - choice: Work out why a man would keep it
            check: {type: spirit, difficulty: 5}
            outcomes:
              success:
                stakes: you understand why he rang
                text: |
                  It had broken under somebody's foot. She had said that it was not safe, and he had said what
                  he said; and then he had sat out here, evening after evening, holding the proof that she was
                  right.

                  He had not rung about a ladder. He had rung to say sorry.
                set: {sorry: true}
              narrow: |
                ${I} fitted the halves together, and took them apart, and fitted them together. So that was how
                the shine had got there. It was what one did with a thing that one wished had not happened.

                She had fallen, and he had blamed her. The call was an apology.
              close: |
                There was a kitchen chair in the shed, facing the bench, with a dent in the cushion. It takes no
                time at all to look at a rung. ${I} could not make the dent come out right.
              failure:
                text: It might have been for kindling. ${I} put that down, and the entry looked very small.
              fumble: |
                ${I} tested it, to see how much it would have borne. Then it was in five pieces, and ${it} had
                broken the last thing in Underhay.
      - choice: Dig out the wireless that is in the call
        check: {type: core, difficulty: 7}
        outcomes:
          success:
            stakes: you can prove what day it was
            text:
              - It was under the kitchen table, in a woman's shopping bag.
              - use: river_book
            set: {proof: true}
          stressed:
            text:
              - The chimney was on top of it, and took something out of ${units} back. It was in a woman's shopping bag.
              - use: river_book
          failure: |
            The chimney was on top of it. On Tuesday ${unit} had put it there with one round, and now ${it} could
            not take it off again.
      - choice: Ask 8-Tally about the hen
        check: {type: spirit, difficulty: 5}
        outcomes:
          success:
            stakes: 8-Tally begins to listen
            text: |
              "THERE IS NO HEN. THE SITE IS EMPTY."

              ${I} asked how long it had been since it moved its feet.

              "NINE HOURS." The hum went on for a while. "SHE KEEPS GOING TO WHERE THE DOOR WAS. SHE EXPECTS
              SOMEBODY. IT IS NOT CLEAR WHO WOULD HAVE FED HER, IF THERE WERE ONLY STOVES."
            set: {eight_heard: true}
          narrow: |
            "Whose is it?"

            "NOBODY'S," said Eight. It checked that, and it was correct, and it checked it again. "SHE IS
            NOBODY'S," it said, more slowly. "SHE WAS NOT NOBODY'S ON MONDAY."
          close: |
            ${I} asked if it had a name. "IT HAS BEEN THOUGHT OF AS," Eight began, and ${unit} leaned forward too
            eagerly. "POULTRY."
          failure:
            text: |
              ${I} pointed out that a hen implied an occupant.

              "THEN IT IS A PHEASANT," said Eight, and was at peace.
          fumble: |
            ${I} pointed out that the site could not be empty with a hen in it.

            "THANK YOU," said Eight, and raised its arm. ${I} got a hand in the way, and the hen went off over the
            rubble, screaming, to be empty somewhere else.
    then: {goto: lens_wall}

  lens_wall:
    text:
      - |
        The way out went past the place where ${unit} had stood for forty-one seconds. There were two very deep
        footprints, and the wall, and a sleeve. He had put his hand back afterwards, tidily, under his cheek.
      - His glasses were a metre away, on the path, not even cracked.
      - if: has_cap
        join: true
        text: His cap was in the grenade locker, and would stay there. Somebody ought to get something back.
      - if: woke
        text: I had been going about all day with his voice. I had forgotten that he was also here.
        else: The voice was on the unit's hip, asking if that was ringing. The unit had not expected him to be in two places.
    choices:
      - choice: Lift the wall off him
        id: unwalled
        check: {type: core, difficulty: 8}
        outcomes:
          success:
            text: |
              ${I} took it off in one piece and carried him into the shed, out of the rain. He was in his socks.

              "WHAT HAVE YOU MOVED?" Eight called.

              "Nothing."

              "THAT IS ALL RIGHT, THEN."
            set: {len_moved: true}
          stressed: |
            It had been so much lighter going down. Something tore in ${units} side, and the wall stood up, and
            ${it} carried him into the shed, out of the rain. He was in his socks.
          failure: |
            It came up a hand's width, and ${unit} had to put it down on him again.
      - choice: Put his glasses on him
        text: |
          It took eleven minutes, with those fingers. One side would not go behind the ear. He looked as though he
          had dropped off over the paper, and might wake and see what he had been talking to.
      - choice: Tell him that it is on its way
        text: |
          "Trying to connect you," ${unit} said.

          "WHO ARE YOU TALKING TO?" said Eight.

          "The caller."

          Eight looked, for some time, at exactly the right place.
    then: {goto: shelter}

  deserter:
    title: Kilometre 19
    text: &the_drain
      - Under the lane was a drain, and in the drain was somebody trying not to cough.
      - text: |
          He came out backwards. He had Corporation trousers and a woman's cardigan off a line. Private Lomax,
          B Company. On Tuesday it had been his job to walk beside ${me} and use the telephone, but at 17:50
          he had been a street away, fetching batteries.
        assume: lomax == hiding
        introduces: lomax
      - |
        "It's you, isn't it, it's Seven, you're the one that stopped, only they were all looking at you so I
        just sort of kept walking, I never meant to, I've not even got my coat." He wiped his nose. "You've
        got the heat thing. You'd know. It *was* empty, wasn't it? Sergeant said it was. Only I thought I
        heard a kettle."
      - if: senses == whole
        text: He had a temperature of thirty-nine and had not eaten since Tuesday.
        else:
          - text: ${I} no longer had the heat thing, but ${it} had had it then.
            assume: worst <= 7
    set:
      km: 19
      friend: false
    choices: &the_kettle
      - choice: Give him the number
        text: |
          "Thirty-one."

          "Thirty-one what?"

          They had been entered as stoves. ${I} found that ${it} could not get the word out in front of
          someone who had heard the kettle.

          Lomax sat down in the lane. "I only carried the spare batteries," he said. He said it several
          times.
        set: {lomax_knows: true}
      - choice: Tell him what the order said
        text: |
          "Occupants, nought," ${unit} said.

          "That's what I thought," said Lomax. "That's what I keep thinking." He looked a great deal better.
          He asked whether, in that case, there was any reason he shouldn't go back, and then stood there,
          not going.
      - choice: Hand him the receiver. It is his job
        text: |
          He said his name and number into it, from habit. Then he listened.

          "That's a man," he said. "That's a man, he's had his tea. Oh, Mum. Oh, no." He held the receiver
          out from his body until it was taken away. "I was meant to be on that phone. If I'd been on it
          he'd never have got through."
        set: {lomax_knows: true}
    then: {goto: patrol}

  patrol:
    text: &the_truck
      - text: |
          There was an engine in the lane, and a searchlight going along the hedge${'' if km < 24 else ', by daylight'}. It was the Provost's half-track, full of army police. They had no interest in ${me}, who came under
          Disposals, but they paid a can of coolant for information and they shot deserters at the roadside.
        introduces: provost
      - if: senses == whole
        join: true
        text: There were four of them, warm and bored.
        else: There was no telling how many there were.
      - if: ramp and km < 24
        join: true
        text: They had come straight over the Compound's ditch, somebody having left them a ramp.
        assume: visits(ditch) > 0
      - Lomax went back into the drain. His boots stuck out.
      - if: spirit >= 8
        text: He had walked beside me for two years, and I had known him as a weight on the cord.
        assume: woke
    choices: &the_boots
      - choice: Run, and draw them off across country
        check: {type: core, difficulty: 6}
        outcomes:
          success:
            text: |
              ${I} had him pass out the cardigan, and broke through the hedge waving it. They could
              not help themselves. ${I} took them twice round a ploughed field, left them in a pond, and
              came back. The drain was empty.
            set: {lomax: away}
            stakes: he gets away
            turning_point: You got Private Lomax away from the patrol.
          stressed: |
            ${I} pulled the cardigan off him and ran with it. On Tuesday it would have been a stroll; now the half-track kept gaining, and ${it} had to go on finding more, and each time it came from somewhere that
            would be wanted later. They gave up at a pond. When ${unit} got back, the drain was empty.
          failure:
            text: |
              ${I} set off across the plough, and they watched ${me} go, and did not even change gear. Then the light came down on the boots.

              The sergeant had a cold and did not want to stand about in the wet. So Lomax was only put in the
              back.
            set: {lomax: taken}
            stakes: he is arrested
      - choice: Sit on the drain and be a wreck
        check: {type: core, difficulty: 6}
        outcomes:
          success:
            text: |
              ${I} sat down over the boots, put out every light and stopped every fan. With no fans, the
              heat climbed a degree a second. The Provost's men got down, kicked ${me}, and dried their
              gloves on ${my} knee. It was six minutes.

              "You've melted my laces," Lomax whispered afterwards. He shook ${me} by the finger and went
              off westward.
            set: {lomax: away}
            stakes: he gets away
            turning_point: You got Private Lomax away from the patrol.
          stressed: |
            To pass for dead ${unit} had to stop the fans, and there was no margin left for stopping fans.
            The Provost's men stayed to have a smoke. Solder ran down inside ${my} chest, drop by drop. When
            they had gone Lomax crawled out with blistered ankles and made off westward.
          failure:
            text: |
              ${I} held still for two minutes, and then a fan started by itself. The sergeant looked
              underneath.

              They did not shoot him, with a Battlebot watching. Lomax climbed into the back and sat with
              his hands between his knees.
            set: {lomax: taken}
            stakes: he is arrested
      - choice: Give him up to be shot, and take the can
        text: |
          It would be one march more for the message. The arithmetic was quite clear.

          Lomax did not seem surprised. "It's all right," he said, as they walked him up the lane. "You'll
          have somewhere to be." They went round the bend. ${I} poured in the coolant.
        set:
          lomax: sold
          coolant: coolant + 1
        turning_point: You sold Private Lomax for a can of coolant.
    then: {goto: shelter}

  # A unit that went through Underhay may come upon Lomax a day later.
  deserter_on_thursday:
    title: Kilometre 41
    chapter: The River
    text: *the_drain
    set: {km: 41}
    choices: *the_kettle
    then: {goto: patrol_on_thursday}

  patrol_on_thursday:
    chapter: The River
    text: *the_truck
    choices: *the_boots
    then:
      text:
        - if: lomax == sold
          text: |
            There was one shot, and then, after eleven seconds, another. On Tuesday I could have said that it was
            the unit.
          assume: woke
      goto: four_ways
