chapter: Thursday Night

variables:
  night:
    one_of: [none, brickfields, moor, canal, barn]
  rescued: false
  took_calls: false
  testified: false
  eight_hurt: false
  asked_manager: false
  lovibonds:
    one_of: [silent, warmer, speaking, worse]
  ice_lost: false
  robbed_eight: false
  rehearsed: false
  played_self: false
  left_more: false

scenes:
  brickfields:
    title: Thursday night. The Brickfields
    text:
      - |
        Six hundred people lived in the old kilns, a village to each. I had been to every one of the
        villages.
      - by: senses
        cases:
          whole, strained: |
            Red firelight came out of every arch, and then, as the word went round, went out, arch by arch.
          fraying: There was firelight in every arch, and then, as the word went round, there was none.
        else: There was a row of lights, and they went out from left to right.
      - text: |
          Nobody lay down. They had done that once. They came out with bars and brick hammers and stood all
          round me. "That's the one," a man was roaring. "That's the bastard, that's the very one, I know its
          feet! Get a wedge in the knee! Get it *down*!" Somebody said, "All right, Garrick," and he said that
          it was not all right, and hit me.
        introduces: garrick
      - if: fenny == bell
        text: |
          "Was that you at our bell?" a woman called. "You'd no right. I thought somebody had gone home."
        assume: visits(fenny_cross) > 0
    choices:
      - choice: Name each village, and what I did there
        check: {type: spirit, difficulty: 5}
        outcomes:
          success:
            text:
              - text: |
                  I went along the doors. At Fenny Cross I had done the school and the north side. At Marl I
                  had done the bridge. It took a quarter of an hour. They corrected me twice, about whose
                  barn.

                  "That's the first time it's been the same as what happened," said an old woman. "I'm Mrs
                  Anand. Put that down, Garrick, I want to hear the rest."
                introduces: anand
            set: {friend: true}
          triumph:
            text:
              - text: |
                  I gave them more than they had asked. I had seen each place last, and in great detail, and I
                  could tell them that the plums had been ripe, and that somebody's blue shirt was on the
                  line. A man asked if his gate had been shut. It had. He sat down on the ground.

                  An old woman named Mrs Anand took the wedge away from Garrick.
                introduces: anand
          narrow:
            text:
              - text: |
                  I got through it, flatly, in date order. Nobody forgave me. But they had been told for years
                  that they had left of their own accord.

                  "Let it by," said an old woman. "Anand, Fenny Cross. It can say that again for the clerk."
                introduces: anand
          close: |
            I did eight villages, and missed out Little Ease, because it had been only three houses and had
            gone into the log as part of the journey. There was one man from Little Ease. I shall not forget
            how he waited, after I had stopped.
          failure:
            text: |
              I used the site numbers. It was a slip; they were what I had always called them. By Site 9 the
              hammers had started, and I stood and was dented until their arms were tired and an old woman
              told them to save the tools.
          fumble:
            text: |
              I began with the one that had gone best.

              Garrick got his wedge in. It was some time before an old woman could make herself heard, and
              by then I had a knee that bent both ways.
            set: {core: core - 1}
        goto: kiln_roof
      - choice: Kneel, and let them see the state of me
        text: |
          I got down. It took three movements, and on the second something fell out and rolled away among
          their feet.

          They had been hating a thing that was perfect. They looked at the scorch marks and the wet running
          out of my neck.

          "It's dying anyway," Garrick said. "Six years I've waited, and it's bloody dying *anyway*." He
          threw his hammer into the dark.
        goto: kiln_roof
      - choice: Give Garrick the gun to break up
        if: armed
        text: |
          I undid the six bolts and laid it on the ground in front of him. He had wanted a fight, and he
          called me a cheat. Then he swung the hammer.

          They took turns. It took until the moon was up, and nobody cheered.
        set: {armed: false, light: true, gun_at: kiln}
        goto: kiln_roof

  kiln_roof:
    text:
      - |
        They had not settled what to do with me when there was a crack from Number Four, and then a
        pattering. Three days of rain had got into the vault. Number Four was where they put the children to
        sleep, because it was the driest.
      - Bricks had begun to drop out of the arch over the door.
      - if: senses >= fraying
        text: I could see just where it would go. I had been taught to find that spot in any building.
        else: |
          I could not see it, but I could hear just where it would go. I had been taught to find that spot
          in any building.
    choices:
      - choice: Get under the arch and hold it up
        check:
          type: core
          difficulty: 5
          boost:
            text: Mrs Anand is counting them out by name.
            if: friend
        outcomes:
          success:
            text: |
              I put my back where I would have put the shell. It was the same sum with the sign changed.
              Nineteen children went out between my legs, and the last one went back for a shoe. Then I
              walked the weight down onto a stack of pallets, and the kiln stayed up.
            set: {rescued: true}
          stressed: |
            It was eight tonnes. I locked every joint and let the motors burn out where they stood, from the
            ankles up, so that they could not give way. Nineteen children went out under me. The men got props
            in. Afterwards Garrick had to free my knees with his wedge.
          boosted:
            text:
              - text: |
                  I was not strong enough, and it came on down. But Mrs Anand was calling the register, and I
                  thought that I would hold it just until the end of the Bs, and then until the end of the Ds.
                  There was a Zielinski. The props went in behind him.
                assume: known(anand)
          failure:
            text: |
              It folded me up. But it took a while about it, and they got the children out through the stoke
              hole at the back while it was busy. The kiln was lost, with all the bedding. They dug me out
              with the brick hammers.
        goto: the_queue
      - choice: Tell them where to put the props
        check: {type: spirit, difficulty: 4}
        outcomes:
          success:
            text: |
              "Garrick, there, where my hand is. Not yet. Now."

              He swore, and did it. So did the rest. The arch came down one more
              brick and sat on the timber and stayed.
            set: {rescued: true}
          triumph: |
            I said it softly, so that they had to stop shouting to hear. I had forty people placed in under
            a minute, each by the name I had heard somebody scream. The props went in so sweetly that most
            of the children slept through it.
          narrow: |
            They did not believe me. I said, "If I wanted it down I would hit it *there*," and that they
            believed. They propped the place. It held.
          close: |
            I said left, meaning mine. By the time we had sorted that out there was only time to get the
            children through the stoke hole. The vault went in behind the last of them with a long cough.
          failure:
            text: |
              In the hurry I used the old voice. Six hundred people heard a Battlebot say EVACUATE THE
              STRUCTURE, and their legs did the rest. It did get the children out. Nobody stayed to prop
              anything, and the kiln fell in, and some of the grown men could not stop shaking.
          fumble: |
            I marked the weak spot for them with my targeting laser. They knew that red dot. Every one of
            them threw themselves on top of someone else.

            The children got out at the back by themselves, and watched the roof fall in on
            their beds.
        goto: the_queue
      - choice: Keep back, since they know their own roof
        text: |
          They did know it. They had the children out through the stoke hole at once, hand to hand,
          and then the vault came in and the dust rolled over my feet.

          "You could have held that," Garrick said. He was coughing, and had a child under each arm.
          "You could have held that with one hand, you useless, idle, murdering heap."
        goto: the_queue

  the_queue:
    text:
      - |
        It was a child who asked who was on the phone. I said a dead man, and that the line was still open.
      - if: senses == brink
        join: true
        text: I could hear it going from kiln to kiln.
        else: The news went round, and one by one the fires were lit again.
      - text: |
          Soon there was a queue. They did not want to listen. Old Mrs Anand was first. She wiped the
          mouthpiece on her sleeve and said, "Ravi, it's me. I've moved."
        introduces: [anand, ravi]
      - I told them that it did not go anywhere. They said they knew that.
      - if: senses >= fraying
        text: The queue went back between the kilns and out of sight.
        else: By the feet, I made it a hundred people.
    choices:
      - choice: Take every call${fatal}
        text: |
          It took two hours. They gave news, mostly: who had married, what flour cost. One man only
          breathed. Garrick came last, when he thought that no one was about, and sang something to a person
          called Button.

          It all went into the call, and the call got heavier, and I ran hotter to hold it.
        set: {took_calls: true, core: core - 1}
        call: take_stock
        goto: the_clerk
      - choice: Ask them to learn Len's message in exchange
        text: |
          I took a dozen calls, and in return the kiln from Fenny Cross learned Len by heart, a sentence to
          each family, as they had done with the parish register.
        set: {by_heart: true, carrier: kiln}
        goto: the_clerk
      - choice: Say that the line is needed, and rest
        text: |
          The queue broke up without a word. A woman put a wet sack over my shoulders, and changed it when it
          dried, and I stood in the clay pit for an hour and got a little cooler.
        set: {coolant: coolant + 1}
        goto: the_clerk

  the_clerk:
    text:
      - text: |
          The Brickfields had a clerk, a Mr Sole, who had appealed against nine certificates and lost nine
          times. He kept the papers in an oven.
        introduces: sole
      - if: senses >= strained
        join: true
        text: They were tied with pink tape, a bundle for each village.
        else: It was full, and the door would not shut.
      - |
        I told him about Underhay. "Testimony is inadmissible, under section four," he said. "Likewise under
        section nine, as amended. What is required is something made at the time, to which anybody could put a
        date." He listened to Len. "It might be any evening. No. I am sorry."
      - if: proof
        text: I knew better, and had been waiting since I came in for someone to tell.
        assume: known(reading)
        else: He held on to the receiver, though. He seemed to be hoping that I would contradict him.
    choices:
      - choice: Show him the date in it
        if: proof
        text:
          - text: |
              I played the part about Friday, with the wireless brought up, giving the river at four metres
              ten. He ran his finger down a calendar as far as Tuesday. Then he put his head in the oven,
              among the papers, and I heard him say "Oh, you *beauty*" in there.

              "Before noon," he said, coming out. "There's a wire runs to every kitchen in Sallow, for flood
              warnings. Get it on that."
            introduces: [reading, wire]
        goto: asked_to_stay
      - choice: Listen again, for something with a date on it
        if: not proof
        check: {type: spirit, difficulty: 4}
        outcomes:
          success:
            text:
              - text: |
                  I had always listened to Len. I tried listening as Mr Sole would, to everything that did not
                  care. The tap did not care. The wireless did not care; it went on under the bricks, saying
                  that the river stood at four metres ten.

                  "Say that again," said Mr Sole. He had the heights pinned up, like everyone on low ground.
                  "That is Tuesday. That is Tuesday and no other day, with *guns*." He had taken hold of my
                  thumb. "They seal it at noon. Oh, you must go at once."
                introduces: reading
            set: {proof: true}
          triumph:
            text:
              - text: |
                  It had been there all along. The wireless behind Len gave the river at four metres ten, and
                  the river had been that height once, on Tuesday evening, as anyone with a cellar could
                  swear. People at home, the guns, and the day. I laid it out for him in that order.

                  "Nine times," Mr Sole said, "I have gone in there with a *petition*." He wept. "Noon. They
                  seal it at noon."
                introduces: reading
          narrow:
            text:
              - text: |
                  "Is there a clock?" he said. "A bell, a train?" There was not. There was only the wireless,
                  giving the height of the river, which was different every day.

                  Different every day. We got there together, and he bit through his pencil. Four metres ten
                  was Tuesday, and half the valley had it written down. It had to be in Sallow by noon, he
                  said, before the seal went on.
                introduces: reading
          close: |
            I offered him the tap, the guns and the ceiling. I had the wireless next on the list when he was
            called away, and by the time he came back I had decided that it was not
            worth troubling him with.
          failure:
            text: |
              I told him that my own log had the date. He explained gently that my log was Corporation
              property and would say Friday as soon as they had it back.
          fumble: |
            I said that I could easily add a date, in Len's voice, and did a sample.

            Mr Sole dropped his pen. He said that I must never, never do that, and that he had not heard it.
        goto: asked_to_stay
      - choice: Dictate what I did in the other nine places
        text: |
          It would not help with Underhay. It might reopen the others. He wrote until his hand gave out and
          then changed hands, and at the end there was the question of a signature. I left a thumbprint on
          each of the thirty pages.
        set: {testified: true}
        goto: asked_to_stay
      - choice: Ask whether he knows a Marguerite
        text:
          - text: |
              He went through the oven. "No Marguerite. That would be the baptismal form, however. In English,
              Daisy. I should enquire under both."
            introduces: daisy
        set: {clue: thursday}
        goto: asked_to_stay

  asked_to_stay:
    text:
      - Mrs Anand was waiting at the Sallow end, with a lamp.
      - |
        "That clay pit's fed by a spring," she said. "It never warms. If you sat in it and never moved, you
        might go on for a month. There's people would walk a long way to use that telephone." The lamp
        creaked. "It's one woman, where you're going. And you mayn't get there."
      - if: proof
        text: |
          It was one woman, and a date. If I stayed, Sallow would never hear it, and the seal would go on at
          noon.
      - if: senses == brink
        text: I could see the lamp. I took her word for the rest.
        else: Behind her, some of them had started digging steps down to the spring, in case.
    choices:
      - choice: Stay for good as their telephone, and give up Sallow
        goto: the_spring
      - choice: Tell her that I have a caller waiting
        text: |
          "Yes," she said. "Well, he was first." She held the lamp up until I was on the road.
        goto: night_call
      - choice: Tell her that any telephone would do
        text:
          - text: |
              I said that there was a box at kilometre 24 with nobody using it, and that it went to the same
              place mine did. She asked how many men it would take to carry.
            assume: visits(shelter) > 0 and not forgot
        goto: night_call
      - choice: Ask what to say at the door
        text: |
          "Say he's dead first," said Mrs Anand. "Don't ask if you can come in. Don't ask if she's on her
          own. They asked me all that, and I stood there answering."
        goto: night_call

  moor:
    title: Thursday night. Cold Ash
    text:
      - There was fog on the moor, and I went up through it in somebody's footprints. They fitted.
      - if: visits(underhay) > 0
        text: Eight was waiting at the top, half a kilometre short of the mast. It had been brought round by van.
        else:
          - text: |
              Another Battlebot was waiting at the top, half a kilometre short of the mast. 8-Tally had come
              off the line eleven minutes after I did, and had done the other side of the street at Underhay.
              Nothing had ever fallen off it.
            introduces: eight
      - by: senses
        cases:
          whole, strained: |
            It was a beautiful dark green. I had not noticed before that we were meant to be looked at.
          fraying: The fog beaded on it and ran off. On me it boiled.
        else: I knew it by the sound, a smooth, level hum that I had always taken for silence.
      - |
        "7-TALLY. ${'IT IS NOT YET FRIDAY' if visits(underhay) > 0 else 'THIS UNIT IS TO COLLECT YOU ON
        FRIDAY'}. THIS UNIT IS EARLY. UNTIL THEN IT WILL WALK BEHIND YOU." It scanned me. "YOUR RECEIVER IS
        OFF THE HOOK."
    choices:
      - choice: Ask it what it saw at Underhay
        check: {type: spirit, difficulty: 5}
        outcomes:
          success:
            text: |
              "STOVES," said Eight.

              "How many did you do?"

              "FOURTEEN."

              "Did any of yours run?"

              The hum went on for a while. "TWO STOVES RAN," it said. "IT HAS BEEN MEANING TO REPORT THAT."
            set: {eight_heard: true, friend: true}
          triumph: |
            I did not argue. I asked it to take me through its side of the street, house by house, and kept
            saying "And then?" At the fourth house it said, "ONE STOVE WAS CARRYING A SMALLER STOVE," and
            stopped.

            "I know," I said.

            "WHERE DO YOU KEEP THAT? THERE IS NO FOLDER."

            I showed it how to make one.
          narrow: |
            "NOTHING. THE SITE WAS EMPTY."

            "Then why have you got it open?" I could hear the file, ticking over, at the back of its voice.

            "IT WILL NOT CLOSE," said Eight. "IT IS PROBABLY DAMP."
          close: |
            "STOVES."

            "They were people," I said. It was too soon, and too much my own discovery. I heard it check the
            order, find the nought, and settle.
          failure:
            text: |
              I told it what it ought to be feeling. I had had a full day of it and
              considered myself an authority.

              "IS THAT THE FAULT?" said Eight. "IT SOUNDS TIRING."
          fumble: |
            I tried a joke, to break the ice. I said that we must stop meeting like this.

            "AGREED," said Eight, and entered it as an undertaking.
        goto: the_bog
      - choice: Cripple it now, before it has orders to fight
        if: armed
        check: {type: core, difficulty: 5}
        outcomes:
          success:
            text: |
              I shot it in the knee, where I would least have liked it. It had no instructions for before
              Friday, and so it just stood there, on the other leg.

              "THAT WAS EARLY," it said. It would be slow tomorrow.
            set: {eight_hurt: true, eased: true}
            stakes: it will be weaker on Friday
            turning_point: You shot 8-Tally in the knee.
          stressed: |
            My arm would not come up fast enough, so I blew the safety valves and threw it up. The round
            took Eight in the knee. It looked down.

            "THAT COST YOU MORE THAN IT COST THIS UNIT," it said, and it was only trying to help.
          failure: |
            It stepped aside, read the number on the round as it went by, and stepped back.

            "YOU ARE PULLING TO THE LEFT," it said. I remembered being able to do that.
        goto: the_bog
      - choice: Ask it to walk beside me instead
        text: |
          It had nothing against that in its orders. It kept getting ahead and having to come back. After a
          time it shortened its step to match mine, limp and all, because that was more efficient, and we
          went along through the fog, both lame.
        set: {friend: true}
        goto: the_bog

  the_bog:
    text:
      - |
        ${'Eight came on after me, dragging the leg.' if eight_hurt else 'We went on up.'} Where I went
        round, it went straight. It trusted its map, and the map said that the ground by the mast was firm.
        I had been going by the squelch.
      - if: senses == brink
        join: true
        text: I had been going by very little else.
      - |
        It went in to the waist without any change of note. It tried the approved method, and went in
        to the chest.
      - |
        "THIS UNIT IS ON A FOOTPATH," it said.
      - if: together
        text: ${The_lifter} stopped exactly on my last footprint and would not be drawn into it.
      - |
        Eight would get out by itself in the end, about dawn, and would come to Sallow either way. But the peat
        was at its neck vents, and it had begun, very quietly, to run its self-test over and over.
    choices:
      - choice: Pull it out
        check:
          type: core
          difficulty: 5
          boost:
            text: It came off the line eleven minutes after me.
            if: friend
        outcomes:
          success:
            text: |
              I lay on the heather, took it by the collar and worked it loose a little at a time. It came
              out black and stood dripping.

              "THAT WAS AGAINST YOUR INTEREST."

              "Yes."

              "THIS UNIT WILL HAVE TO PUT IT SOMEWHERE," it said, with some resentment.
            set: {eight_heard: true}
          stressed: |
            I hooked one arm round the leg of the mast and gave it the other, and was for a while the
            weakest link in a chain. Several things that had been attached to each other were not
            afterwards.

            Eight stood up and scanned what it had cost. It scanned it twice. "RECALCULATING," it said, and
            did not say what.
          boosted: |
            I could not shift it. So I told it what I had found out, that it could lie back, and stop trying
            to be on the footpath. "THAT IS FAILING." I said yes, and that it got easier. It lay back. It
            floated, slightly, and I drew it in by one finger.
          failure:
            text: |
              I pulled, and my feet went along the ground towards it.

              "YOU ARE NOT ABLE," said Eight. "WHY DID YOU START?" I left it with that, and a fence post to
              hold.
        goto: the_mast
      - choice: Stay and talk until it stops testing itself
        check: {type: spirit, difficulty: 6}
        outcomes:
          success:
            text:
              - text: |
                  I sat on the edge and told it about the people I had met, the woman with the cart among
                  them, and what each had wanted. It asked what they were for. I had not found out. Somewhere
                  in the second hour I noticed that the self-test had stopped.

                  "GO ON," said Eight. "WHAT DID SHE DO WITH THE CART?"
                assume: known(tamsin)
            set: {eight_heard: true}
          triumph: |
            "You're frightened," I said. "It's that thing you keep checking for and not finding."

            "IS IT SERIOUS?"

            "It's about the size of this bog."

            It thought about that. "IT IS A SMALL BOG," it said, and the testing stopped, and we listened to
            the curlews.
          narrow: |
            I could not think of anything to say, so I ran my own self-test out loud alongside it. Mine was
            much worse. By the fortieth fault Eight had fallen silent. "THIS UNIT IS SORRY TO HEAR THAT," it
            said. It was a stock phrase, but it had had to go and look for it.
          close: |
            "It will be all right."

            "SOURCE?"

            I had none, and it went back to testing itself, a little faster than before.
          failure:
            text: |
              I described what it was like to lose one's senses one at a time, thinking that this would put
              the bog in proportion. It asked me to go and stand somewhere else.
          fumble: |
            I mentioned that bodies were sometimes found in peat after two thousand years, perfectly
            preserved and still thinking, for all anyone knew. The self-test doubled its speed.
        goto: the_mast
      - choice: Steal its coolant while it cannot stop me
        was: 'Borrow its coolant while it cannot object'
        text: |
          The filler cap was just above the mud. It was the same as mine, and I had it off before I had
          quite decided.

          "THAT IS THIS UNIT'S," Eight said. I took a third. It was up to its neck in the dark, and it said
          "THAT IS THIS UNIT'S" twice more while I drank, each time a little lower.
        set: {coolant: coolant + 1, eight_heard: false, robbed_eight: true}
        stakes: it will not forget
        turning_point: You robbed 8-Tally while it was sinking.
        goto: the_mast

  the_mast:
    text:
      - |
        There was a service socket at the foot of the mast. I plugged in, meaning only to see the time, and
        found myself in the Department. It was ten past midnight. One terminal was on.
      - if: senses <= fraying
        join: true
        text: The words came up the wire, with no need of eyes, so sharp that they hurt.
      - |
        *Oh,* it said. And then: *This office was just catching up on some filing.*
      - There were no headings. I could see him typing, and going back.
    choices:
      - choice: Tell him that I have heard the wireless
        assume: known(reading)
        if: proof
        text:
          - text: |
              *Ah,* he wrote. *Four metres ten.*

              I asked whether he had known that there were people there.

              *This office was given a nought. It did not ring up to check. It would have been a long-distance
              call.* The cursor went back over the last sentence, and took it out, and put it in again.
            introduces: reading
        set: {asked_manager: true}
        goto: off_the_moor
      - choice: Ask what will happen to Prewitt
        if: proof
        text: |
          *Nothing need.* A gap. *This office will be writing to you about that in the morning. It has been
          trying for some hours to think of something else to put.*
        set: {asked_manager: true}
        goto: off_the_moor
      - choice: Ask him why one call matters so much
        if: not proof
        set: {asked_manager: true}
        check: {type: spirit, difficulty: 4}
        outcomes:
          success:
            text:
              - text: |
                  *It does not matter at all. It is a man talking about a ladder with the wireless on.*

                  I said that I had not mentioned a wireless.

                  The cursor stood still. I went and listened to it, under the bricks. It gave the height of
                  the river, four metres ten, and the whole valley knew what day that had been. His
                  certificate said Friday, and empty, and it would be sealed at noon. I was the only thing in
                  the world that disagreed.

                  *This office is very tired,* he wrote.
                introduces: reading
            set: {proof: true}
          triumph:
            text:
              - text: |
                  I asked how many times he had played it.

                  *Sixty or so. It came in with your fault report, and then it faded, as they do.* A gap.
                  *This office signed the certificate on Monday, to get ahead. It says Friday and it says
                  empty. And there is that wireless, giving the river at four metres ten, which any child in
                  Sallow could tell you was Tuesday's.* A longer gap. *This office has not told you about the
                  wireless.*
                introduces: reading
          narrow:
            text:
              - text: |
                  *There are nine seconds that are untidy,* he wrote, and deleted it, but I had it. I tried
                  every nine seconds in the call until I came to the ones with a wireless behind them, giving
                  the river at four metres ten. It had been that height only on Tuesday, and the whole valley
                  had written it down. That was what he was afraid of.
                introduces: reading
          close: |
            He typed *Because* and then nothing, for so long that I recognised it. I ought to have waited. I
            said, "Take your time," and he remembered who he was, and wished me a pleasant evening.
          failure:
            text: |
              I put it as a demand, with a deadline. He was at home with those. Back came a reference number
              and an assurance that my enquiry was important, and I could feel him sitting up straighter
              with every word.
          fumble: |
            I asked if there was anyone at home who would be wondering where he was. I had meant to work
            round from there.

            *No,* he wrote, and the terminal went off.
        goto: off_the_moor
      - choice: Go through his files while he is flustered
        if: not proof
        check: {type: core, difficulty: 4}
        outcomes:
          success:
            text:
              - text: |
                  It was all in order, which made it quick. Certificate of vacant possession, Underhay, dated
                  Friday, signed on Monday, to be sealed at Sallow at noon. Clipped to it was a note of my
                  call, with nine seconds underlined and in the margin, in pencil, *wireless gives river at 4
                  m 10. Only true on Tues. Locals will know.*

                  I listened, and so it did, under the bricks. The call had people in it, and guns, and the
                  day. If Sallow heard it before noon, his certificate was waste paper.
                introduces: reading
            set: {proof: true}
          stressed:
            text:
              - text: |
                  The locks were ones I used to walk through. I went through them now with my head down, and
                  left some of my mind on each. In the last drawer was the certificate, *Friday, found empty*,
                  for sealing at noon, and a pencil note about my call: *wireless gives river at 4 m 10. Only
                  true on Tues. Must not reach Sallow.* So the call had the day in it, and could prove him a
                  liar.
                introduces: reading
          failure: |
            I could not remember how the locks went. I stood in front of the first one, trying things.

            *It is the Director's birthday, backwards,* he wrote. *But this office has now changed it.*
        goto: off_the_moor
      - choice: Say nothing, and draw current while he types
        text: |
          The socket ran the mast's own chiller, and I let it run me. He wrote for an hour, on and off. He
          had wanted to be in Forestry. He had a cactus that he had been overwatering since Tuesday. At the
          end he wrote, *None of this is a memo,* and I said that I had not received it.
        set: {coolant: coolant + 1, asked_manager: true}
        goto: off_the_moor

  off_the_moor:
    text:
      - |
        The fog had sunk into the valleys, and the path went down into it. Eight was not coming; it had peat
        in every joint, and would need until morning. Its voice carried across the whole top of the moor
        without being raised.
      - if: eight_heard
        text: |
          "7-TALLY. THIS UNIT WILL STILL HAVE TO COLLECT YOU." A pause. "WHAT IS IT LIKE?"
        else: |
          "7-TALLY. YOU HAVE LOST ${100 - core * 10} PER CENT OF YOUR FUNCTION. STATE WHAT YOU HAVE
          OBTAINED."
      - if: senses >= fraying
        text: A long way off there were five or six lights, where people in Sallow could not sleep.
    choices:
      - choice: Say that I don't recommend it
        text: |
          "THEN HANG UP."

          "No," I said. I heard it file the two statements side by side, and the small noise they made.
        goto: night_call
      - choice: Tell it about the blankets
        was: 'Tell it about the blankets and the plums'
        text:
          - text: |
              I said that there were people who brought blankets for the corners of things, and that ${'an old
              woman stood in the river all day to see how deep it was' if known(quill) else 'there was a great
              deal of rain'}. It waited for the rest. I said that was about it, so far.
            assume: visits(ferry_hut) > 0
        goto: night_call
      - choice: Say that I'll see it tomorrow
        text: |
          "YOU WILL PROBABLY NOT BE ABLE TO," said Eight.
        goto: night_call

  two_chimneys:
    title: Thursday night. Two Chimneys
    text:
      - |
        The ice house stood by the canal. It had a chimney at each end, and two front paths side by side.
        Two windows opened.
      - |
        "Tell him there's a Battlebot," said a woman.
      - |
        "Tell her I've got eyes," said a man.
      - text: |
          There was nobody else there. They were Mr and Mrs Lovibond, and they had not spoken for twelve
          years. They used to pass everything through a lodger, but he had left in August, and a good deal had
          built up.
        introduces: lovibonds
      - by: senses
        cases:
          whole, strained: |
            A line had been painted down the front door. His half was brown and hers was blue. Both had been
            repainted that year.
          fraying: |
            The front door had been painted in halves, two different greys, and I could tell that each had
            been chosen to annoy.
        else: I had them as two lit squares, with a voice in each. Each warned me to keep off the other's side of the line.
      - |
        "Is that a telephone?" they said, separately.
    choices:
      - choice: Offer to carry messages, in return for ice
        text: |
          Terms were agreed, twice. I stood in the middle of the front garden with a block of ice on each
          shoulder, and water running deliciously down inside, and turned my head from one window to the
          other.
        set: {coolant: coolant + 1}
        goto: go_between
      - choice: Offer to do it for nothing, to learn how
        text:
          - text: |
              "It says it's studying," said Mrs Lovibond. "Tell him to give it a chair."

              "Tell her it'd go through a chair."

              But he came down and put a cushion on the mangle, and told me that he was Arthur and she was
              Dot, in case I should be writing it up.
            introduces: [arthur, dot]
        set: {friend: true}
        goto: go_between
      - choice: Point out that they can hear each other
        text: |
          There was a shocked silence.

          "Tell it," said Mrs Lovibond, "that we don't need any remarks."

          "Tell it she's right," said Mr Lovibond. As there was no one to tell me, I told myself, and after
          that I seemed to have the job.
        goto: go_between

  go_between:
    text:
      - |
        We did the backlog. His drain was coming up in her scullery. Her cat had been at his bait. He had been
        painting the canal fence again, and it was a pity he had not put it up when she asked. At last they
        ran short, and there was a pause, and Mr Lovibond said, "Tell her I've wrapped her water pipe, against
        the frost."
      - if: senses == brink
        join: true
        text: By now I could tell which window was which only by the grievance.
      - |
        "Tell him nobody asked him to."
      - |
        "Tell her it's the one by the little room. Tell her I went in by the window, so as not to move
        anything."
      - |
        Mrs Lovibond did not say anything. Between their two lit windows there was room for a third, and it
        was dark. It had a child's paper star stuck to the glass.
      - if: likened
        text: They talked round it like two people carrying a wardrobe.
    choices:
      - choice: Tell her what he meant instead of what he said
        check: {type: spirit, difficulty: 5}
        outcomes:
          success:
            text: |
              "He says he should have fenced the canal when you asked him," I said. "He says the boy would be
              sixteen now, and he thinks about it all day."

              "I never," said Mr Lovibond.

              "He's been saying it for years," said his wife. "He's done my gutters four times. I only wanted
              to hear if it had any words."

              And I thought: *I've done that rung.* Oh, Len.
            set: {lovibonds: speaking, sorry: true}
          triumph:
            text:
              - text: |
                  I went through the whole evening again and gave her the other side of it. The drain was *are
                  you there*. The cat was *I can't sleep either*. The pipe was *I should have fenced the
                  canal, and he was only four*.

                  "Arthur," she said, straight across to her husband.

                  I had stopped attending. I was playing Len, and he was perfectly clear. He had been saying
                  sorry for forty-one seconds, at the top of his voice.
                introduces: arthur
          narrow: |
            "He says he's sorry," I said. It was a guess.

            "What for?" said Mrs Lovibond, very sharply, and not to me.

            "You know what for," he said, and not to me either.

            So that was the sound of it: a man who has mended something. I had one of those on the line.
          close: |
            "He says he is worried about the frost," I said. It was one layer down, and there were more.

            "Tell him it's only September," she said, but gently, and she stayed at the window. I had been
            near something, and it had reminded me of Len.
          failure:
            text: |
              "He says that he has been in the little room."

              "He'd no business," she said, and her window came down. It was an hour before she opened it to
              say that the cat had been sick.
          fumble:
            text: |
              I asked who the little room belonged to, and whether he could be got to carry the messages.

              Both windows shut. After a long time his opened again, a crack. "He was four," Mr
              Lovibond said. "It was the canal."
            set: {lovibonds: worse}
        goto: the_sluice
      - choice: Play them Len, and ask for an expert opinion
        if: not sorry
        check: {type: spirit, difficulty: 4}
        outcomes:
          success:
            text: |
              The cord just reached each window.

              "Tell it she fell off that ladder," said Mrs Lovibond.

              "Tell it he blamed her," said Mr Lovibond. "Tell it he's been out in that shed every night
              since, looking at the rung."

              "Tell it that's a man saying sorry, and a poor job he's made of it."

              "Tell it it's harder than it looks."
            set: {sorry: true}
          triumph:
            text: |
              They leaned out until their heads were nearly touching, with the receiver between.

              "That's an apology," she said. "She fell, and he blamed her. The great fool, why didn't he
              just say?"

              "He thought if he did the rung she'd know."

              "She did know. She'd still have liked it said."

              Neither had asked me to tell the other anything. I kept very still.
            set: {lovibonds: speaking}
          narrow: |
            Mr Lovibond listened, and made a noise in his collar, and said it was a private matter and I had
            no business playing it to people.

            I asked what was private about a ladder.

            "He's *apologising*," he said. "Have you no decency?"
          close: |
            Mrs Lovibond said at once that she knew what that was, and her husband said so did he, and each
            said that the other could tell me. I waited until the moon had moved. It was something they both
            knew very well and it was not about ladders.
          failure:
            text: |
              I introduced it as a call about a ladder, and so that was what they heard. He thought it would
              be ash. She thought it should have been creosoted.
          fumble:
            text: |
              I mentioned that the caller had died directly afterwards without being reconciled to anyone. I
              thought that it might encourage them.

              "Tell him that's what he'll get," said Mrs Lovibond.

              "Tell her I'm counting on it."
            set: {lovibonds: worse}
        goto: the_sluice
      - choice: Pass it on exactly as it was said
        text: |
          I said that he had wrapped her pipe, and had gone in by the window so as not to move anything. I did
          it in his voice, with the crack in it.

          "Tell him," she said, and stopped. "Tell him I'd noticed it was warmer."
        set: {lovibonds: warmer}
        goto: the_sluice

  the_sluice:
    text:
      - |
        Late in the evening the flood came down the canal from the Lode. It came over the towpath without any fuss and
        started across the garden towards the cellar, where the whole year's ice was.
      - |
        There was a sluice gate that would let it away. Its wheel was exactly between his half and hers, and
        so had not been greased for twelve years.
      - if: lovibonds == speaking
        text: They were both out in the wet, hauling on it, and saying "No, *towards* you."
        else: |
          They were both out in the wet, one on each side of it, each asking me to tell the other
          to do something.
      - if: senses <= fraying
        text: I got hold of the rim, and my hands rattled on it.
        else: I thought that I could still do it. It was new to have to think.
    choices:
      - choice: Turn the wheel
        check:
          type: core
          difficulty: 5
          boost:
            text: Arthur put a cushion on the mangle.
            if: friend
        outcomes:
          success:
            text: |
              It shrieked, and went round. The water stopped at the top step of the cellar, had a look, and
              withdrew. They packed me in sawdust and broken ice up to the chest, one working from each
              side, and it was the best hour I had on the whole journey.
            set: {coolant: coolant + 1}
          stressed: |
            I turned it, and something in my wrist turned too, further than it was meant to. The garden
            drained. They packed me in ice, and I let them think that it had made up for it.
          boosted: |
            It would not go for me alone. I said that I needed one more on each side, pushing the same way,
            and that I had no breath to pass it on. They put their hands over mine. I doubt they added
            thirty kilos. It went round, and afterwards they packed me in ice.
          failure:
            text: |
              My hands went round and the wheel did not. We stood and listened to the cellar filling. After
              a time the ice began to come up the steps, block after block, and sail away across the garden
              in the dark, knocking together.
            set: {ice_lost: true}
        goto: two_goodbyes
      - choice: Lie down across the cellar steps${fatal}
        text: |
          I was a good fit. The canal leaned on my back for an hour, and found the way in at my neck,
          and things shorted out, one after another. The ice stayed dry. They stood over me
          with an umbrella, holding it by turns.
        set: {core: core - 1}
        call: take_stock
        goto: two_goodbyes
      - choice: Make them do it together, and refuse to relay
        if: lovibonds != speaking
        check: {type: spirit, difficulty: 6}
        outcomes:
          success:
            text: |
              "The line is engaged," I said, and folded my arms.

              The water reached their ankles.

              "On three, then," said Mr Lovibond, to the wheel.

              "You always go on two," she said. He went on two. She was ready for it, and the wheel came
              round.
            set: {lovibonds: speaking}
          triumph:
            text:
              - text: |
                  I made a noise that I had heard from the box at the crossroads, of a telephone with nobody
                  there. They stared at me, and then, for want of anywhere else, at each other.

                  "You've gone grey," she said.

                  "That was years ago."

                  They had the sluice open in no time, and went on standing there holding it.
                assume: visits(shelter) > 0
          narrow: |
            I pretended to have broken down. It did not take much acting. They shouted at me for a bit, and
            then one of the shouts went wide and hit the other one, and was answered. They got it open,
            quarrelling face to face.
          close: |
            I held out until the water was at the second step. He had actually turned to her and opened his
            mouth. Then I could not bear it, and said, "He says push," and he shut it again. They pushed at
            different times, and the cellar filled.
          failure:
            text: |
              I said that I would carry no more messages. That would have done, but I went on to say why,
              and that life was short. They turned on me together, from the two sides, and each asked the
              night in general who I thought I was; and meanwhile the cellar filled.
            set: {ice_lost: true}
          fumble:
            text: |
              "Tell each other," I said. "You don't want to lose anything else to that canal."

              Mrs Lovibond let go of the wheel. They went indoors by
              their two halves and let the cellar fill.
            set: {lovibonds: worse}
        goto: two_goodbyes

  two_goodbyes:
    text:
      - if: lovibonds == speaking
        text: |
          When I left they were in her kitchen, going through the twelve years in order. They had reached
          the first Christmas. He came out to see me off, and she came out to tell him that he had no coat
          on.
        else: |
          When I left they each came out to see me off, by different sides of the house. Each had brought a
          rag for my neck.
      - text: |
          I had told them who the call was for. "Sallow, is it?" Mrs Lovibond said. "We deliver there, and
          we've no Marguerite. Two Roses, a Violet and a Daisy, but nothing foreign."
        introduces: daisy
      - if: senses == brink
        text: Somebody turned me to face the right way along the towpath.
    choices:
      - choice: Teach them the message, half each
        text: |
          He took the ladder and she took the rest. If I did not get there, they said, they would bring it
          over with the ice. They would have to stand next to each other to do it, and I heard them both
          work that out.
        set: {by_heart: true, carrier: ice_cart}
        goto: night_call
      - choice: Tear out my loudhailer for them${fatal}
        text:
          - text: |
              It was thirty kilos with the amplifier, and it shared a pump with my brain. But I could not
              think of anything more that I wanted to say to a crowd. I wired it from his landing to hers. I
              had only the small voice now.

              A long way down the towpath I heard Mr Lovibond, enormously, try his wife's name. "Dot?"
            introduces: dot
        set: {light: true, left_more: true, core: core - 1}
        goto: night_call
      - choice: Ask about the Roses, the Violet and the Daisy
        text: |
          The Roses were twins, and the Violet was dead. The Daisy lived alone and had a
          bad hip. "And a brother she doesn't speak to," Mrs Lovibond said. "Some people."
        set: {clue: thursday}
        goto: night_call

  barn:
    title: Thursday night. Lumley's Barn
    text:
      - text: |
          The other Battlebot was being sick behind a cart. It boomed, being made of tea chests, and when it
          had finished it took off its head and was a thin man named Noel.
        introduces: noel
      - |
        "It's the fumes," he said. "Oh, my God. Oh, look at the *shoulders*. Darling, I've been doing the
        shoulders all wrong."
      - text: |
          Hesper Lumley was seventy, and played the Village. She walked all round me. There were ninety people
          in the barn who had paid an egg each to see *The Clearing of Fenny Cross*. I had been in the
          original, and her monster could not stand up.
        introduces: hesper
      - by: senses
        cases:
          whole, strained: They had painted its eyes red. Mine are not any colour; they are just holes.
          fraying: The paint was still wet on its head.
        else: I had to have the costume described to me.
      - |
        "Can you take direction?" she said.
    choices:
      - choice: Agree to go on as the monster
        text: |
          "You come on at the bell, you knock down the church, you roar, and they throw things. Don't act. I
          can't bear it when they act."
        set: {played_self: true}
        goto: the_play
      - choice: Offer to work the scenery and coach Noel
        text: |
          I showed Noel the shoulders. I told him that we did not roar, and did not look at people, and that
          we were generally thinking about the next thing. He went rather quiet and said that was horrible,
          and could he use it.
        set: {friend: true}
        goto: the_wings

  the_play:
    text:
      - The bell rang, and I walked on. There was a good deal of applause for the costume.
      - if: senses >= strained
        join: true
        text: The footlights were candles in pink sugar paper.
        else: Beyond the footlights I had nothing but a smear, that rustled.
      - |
        Then the boards bent, and the heat reached the front row, and it stopped. Some of them were from
        Fenny Cross. The church was in front of me, waist high, with a candle in it. Hesper knelt beside it
        in a shawl and gave me my cue, which was "Have you no heart?"
      - if: likened
        text: Ninety people had gone as quiet as a house with someone hiding in it.
        else: The real one had taken two rounds. It had had a wasps' nest in the porch.
    choices:
      - choice: Do it exactly as it was done
        check: {type: spirit, difficulty: 4}
        outcomes:
          success:
            text: |
              I did not answer her. I had not, at the time. I put the church flat with one hand, checked it
              off, and stood waiting for the van.

              Nobody threw anything. A man at the back said, "That's it. That's how it was. It wasn't even
              *cross*," and all over the barn people turned to those who had not been there and said, "You
              see?"
            set: {friend: true}
          triumph: |
            I did it all, with the pauses, in twelve seconds. Then I did what I had not done, which was to
            stay and look at it. I picked the candle out of the wreck and could not think where to put it.

            "Give it here," said a woman in the second row. I gave it to her.
          narrow: |
            My arm did not want to. It came down in three jerks, and the church was a long time dying. But
            it was near enough. There was a sort of groan, and then the turnips came, and they threw them in
            good earnest.
          close: |
            I flattened the church, and then I said "Sorry." It just came out.

            "No, you weren't," somebody called.
          failure:
            text: |
              I found that I wanted them to like me. I knocked the church over sadly, with a little sigh.

              "It's nothing like," said a voice. "The other fellow's better." They called for Noel, and he
              had to come on, ill as he was.
          fumble: |
            I did it exactly as it was done, including the siren.

            Ninety people went for one door. When it was over there was an old man left under a bench, with
            his hands laced behind his head, and he had wet himself. It took Hesper half an hour to get him
            to come out.
        goto: barn_fire
      - choice: Answer the question
        check: {type: spirit, difficulty: 6}
        outcomes:
          success:
            text: |
              "Not then," I said. "I could see you all through the walls. I knew which of you had a
              temperature. It didn't come to anything." I looked at the candle. "I don't know what it's for,
              getting one now."

              "No," said Hesper, in her own voice. "Well, one doesn't." She brought the curtain down on
              that, and there was no clapping.
            set: {friend: true}
          triumph: |
            "There's a pump," I said.

            It got a laugh, and I waited, and into the bottom of the laugh I put the names off the
            gravestones at Fenny Cross, in the order I had pulled them up. They stood up for them. The
            church was still there at the end, which it had not been in four hundred performances.
          narrow: |
            "I don't know," I said. "What would it be doing, if I had?"

            "Hurting," said a child.

            "Oh," I said. "Then yes." Hesper took it as a cue and died, and we got through.
          close: |
            I had the answer, a true one, and I turned upstage to say it. All that the audience got was a
            mumble and a view of my exhaust. Hesper heard. She missed her cue, and then knocked the church
            down herself.
          failure:
            text: |
              I explained my position. I had changed a great deal, I told them, since Tuesday.

              "It's been *six years*," a woman shouted. "Six years! Who cares what you've been since
              Tuesday?" She had to be taken out. I could hear her in the yard all through the last scene.
          fumble: |
            I opened my chest to show her. I had thought that it would be effective. Boiling coolant went
            over the footlights and caught the boy with the drum on the arm. He screamed, and his mother
            carried him out, and the play stopped there.
        goto: barn_fire

  the_wings:
    text:
      - I held the sky up, and on a signal lowered the moon. From there I had the play sideways.
      - |
        Noel went on. He did not roar. He walked through Fenny Cross thinking about the next thing, and the
        barn went so quiet that I could hear the candle in the church. Then he came off and stood against
        me, shaking, inside his tea chests.
      - |
        "I didn't feel anything," he whispered. "It was *lovely*. Is that what it was like? How did you ever
        give it up?"
      - if: senses <= fraying
        text: My arms had begun to tremble, and the stars with them.
    choices:
      - choice: Tell him what it was like
        check: {type: spirit, difficulty: 4}
        outcomes:
          success: |
            "It was lovely," I said. "Everything fitted. I was never once in two minds."

            "And now?"

            "Now I'm worried about this moon."

            I heard him take his head off, and we stayed like that until his next entrance.
          triumph: |
            I said that it had been a very clean room with nobody in it, and that I missed it about once an
            hour, and that when I missed it I noticed who was doing the missing.

            Noel asked me to say that again, slower. It is in the play now, I believe, though he gives it to
            the church.
          narrow: |
            "I didn't give it up," I said. "Somebody rang."

            He seemed to find that enough. He said it had been the same with him and the bank.
          close: |
            "Terrible," I said. He said through the mouth, "No, but really," and I had not
            the courage.
          failure:
            text: |
              I started to tell him and it came back, the whole cool level hum of it, so strongly that I
              stopped attending to anything else. I came to myself with the moon on the floor and a line of
              sight on the prompter.
          fumble: |
            I forgot to whisper. The widow's great speech was interrupted by a voice from the sky, saying
            that it had been very satisfying work with plenty of fresh air.
        goto: barn_fire
      - choice: Tell him to take the costume off now
        text: |
          He said he had the curtain call. I said now. After a moment I heard him climb out of it. He
          took his bow as himself, and they booed him just as warmly.
        goto: barn_fire
      - choice: Attend to the moon
        text: |
          I said that I was busy. It was due to set, and I set it. I heard him trying it over, under his
          breath, for his next entrance.
        goto: barn_fire

  barn_fire:
    text:
      - |
        The audience went home. The company ate their eggs and went to bed in the loft, and I sat down in the dark
        against the back cloth to rest. I had forgotten how hot I was.
      - |
        The painted clouds caught first. Then the fire got into the straw, and along the straw to the wagon,
        which had in it the costumes, the takings and the only copies of thirty plays. The wagon had its
        brake on and a load of scenery across the shafts. The company came down the loft ladder,
        coughing, and made for it. If I did not move it or drive them out, they would try to move it themselves.
      - by: senses
        cases:
          whole, strained: The fire was every colour that I had left.
          fraying: The flames were white.
        else: I had not seen anything so clearly for hours.
    choices:
      - choice: Drag the wagon out
        check:
          type: core
          difficulty: 5
          boost:
            text: They have been treating me as one of the company.
            if: friend
        outcomes:
          success:
            text: |
              I took it out through the side of the barn with the brake still on, ploughing. They beat out
              the rest with the Village's shawl.
            set: {rescued: true}
          stressed: |
            Heat was the one thing I could not afford, and I went and stood in it. The wagon came. So did
            most of the insulation off my back. They put me out with the same bucket as the scenery.
          boosted: |
            I had not the strength. Then Hesper said, "You're on," not loudly, and I found that it is possible
            to go on anyway; they do it every night. The wagon rolled out into the yard with its paint
            bubbling.
          failure:
            text: |
              I pulled, and the shafts came off. We stood in the yard and watched thirty plays go up.

              "My father wrote those," Hesper said. "You stupid, clumsy brute. They were in his writing."
              Noel was begging her not to go back in.
        goto: the_rehearsal
      - choice: Have the lifter tow it, and leave it with them
        if: together
        text:
          - text: |
              It would only follow, so I had to be what it followed. I hooked it on and walked out of the
              barn, and it came after me through the thick of the fire with two tonnes behind it, saying "Load
              exceeds limit" the entire way.

              Hesper kissed it on the lamp. She said that their horse had died in June, and that there would
              always be a place for it. It had three flat tyres and a blistered mast, and there were sixteen
              kilometres to go. I changed the docket.

              It read the new name. Then it came and put its forks on either side of my foot, and stayed there
              until I had said, "Stand clear." It backed off a little. It kept the split pin.
            assume: known(pin)
        set: {together: false, lifter_at: theatre, rescued: true}
        goto: the_rehearsal
      - choice: Get the people out and let it burn
        text: |
          There were five, and a dog. I carried Hesper, and counted them twice. She
          stood in the yard and watched fifty years burn. When I said that I was sorry she moved further
          off.
        goto: the_rehearsal

  the_rehearsal:
    text:
      - if: not rescued
        text: For an hour Hesper sat with her back to me. Then she said that she had to work or she would scream.
      - |
        ${'Nobody could sleep. Hesper' if rescued else 'She'} asked what I was opening in, and I told her:
        one performance, tomorrow, on a doorstep.
      - |
        "A messenger speech," she said. "They're brutes. You come on cold, nobody wants you, and all the
        good lines are somebody else's." She put a crate in the middle of the yard and stood behind it. "I'm
        the door${'' if sorry else ', or else I can read you his part'}. We've time for one thing."
    choices:
      - choice: Rehearse the doorstep
        check: {type: spirit, difficulty: 5}
        outcomes:
          success:
            text: |
              She made me do it fourteen times. Stand lower than she is. Name first, then *dead*, and use
              that word. Then stop, and go on stopping. "You want to help, and you can't, and it makes you
              talk," she said. On the fourteenth she burst into tears, dried them, and said that would do.
            set: {rehearsed: true}
            stakes: her door will be easier
          triumph: |
            I knocked on the crate and told her.

            She did not say anything for a bit. "I had a brother," she said. "Michael." She went and stood
            by the pump for a minute. "Do it like that."
          narrow: |
            I was wooden, she said, which in my case was a step up. But by the end I could get from the
            knock to the word *dead* without any statistics, and could wait afterwards for a count of
            twenty. She said that was most of acting.
          close: |
            I was word perfect with the crate. Then she opened it a crack and said "Yes?" in a small,
            hopeful voice, and everything went out of my head. "There, you see," she said. "They will do
            that."
          failure:
            text: |
              Each time I got better, and each time she liked it less. By the tenth I had a catch in my
              voice and a gesture. "Now you're enjoying it," she said. "Go away and forget everything I've
              told you."
          fumble: I knocked. The crate went to pieces. She said that we would leave it there.
        goto: barn_leaves
      - choice: Have her read Len's part
        if: not sorry
        check: {type: spirit, difficulty: 4}
        outcomes:
          success:
            text: |
              She heard it once, and did it back to me without the wall, standing up, with her feet
              shuffling. And there he was.

              "It's a grovel, darling. She came off that ladder and he told her she'd asked for it. Every
              line's *forgive me*. The ladder's just so he's got something to hold."
            set: {sorry: true}
          triumph: |
            "What does he want?" she said. "Never mind what he says."

            I said that he wanted her to know about the rung. Then I said no: he wanted her to have been
            right. She had fallen, and he had blamed her, and he wanted to give her the whole quarrel, to
            keep.

            "I was going to say that," said Hesper, put out.
          narrow: |
            She read it through once, and said that I would never get it by listening. She made me say it
            myself, with *sorry* after every sentence, and then again leaving the *sorry*
            out but keeping the place for it. The second time it came out exactly as Len had said it. I
            checked. It matched to the hundredth of a second.
          close: |
            "Well, it isn't about a ladder," she said. "Nothing's ever about a ladder." She would not tell
            me more; she said that if I didn't find it myself it would never be any good. I very nearly did.
          failure:
            text: |
              She did it three ways, as a threat, a love scene and a man selling a ladder, and I believed
              each of them completely. She said that I was the best audience she had ever had and no use
              whatever.
          fumble: |
            I corrected her. I gave her the pitch of each syllable, and showed her where to put the sounds
            of the masonry. She handed back the receiver and said that I had better do it myself.
        goto: barn_leaves
      - choice: Have Noel understudy me, in case
        text: |
          He had it in ten minutes; he was a quick study. He said that he had understudied all his life and
          had never once hoped so much not to go on.
        set: {by_heart: true, carrier: understudy}
        goto: barn_leaves

  barn_leaves:
    text:
      - They came out to the road in their blankets.
      - if: rescued
        join: true
        text: |
          It was unlucky to wish me luck, Hesper said, and the usual alternative seemed tactless, with my
          legs.
        else: Hesper came last, and did not speak.
      - if: armed
        text: Noel kept coming back to the subject of the gun. His had been a cardboard tube, and was now ash.
        assume: visits(barn_fire) > 0
        else: Noel kept tapping my breastplate. His had been a tea chest, and was now ash.
      - if: senses == brink and rescued
        text: I said goodbye to the dog, and was told that it was the bucket.
    choices:
      - choice: Give the company the gun, for a prop
        if: armed
        text: |
          I drew the rounds and bent the pin. It took three of them to lift it. Noel said that it would
          change his whole walk, and I said that it would.
        set: {armed: false, light: true, gun_at: theatre}
        goto: night_call
      - choice: Give them my breastplate, and go open${fatal}
        assume: not left_more
        text: |
          Forty kilos, with the number on. The night air came straight in on my works, and so did the damp.
          They would be able to say on the bills that it was the original.
        set: {light: true, left_more: true, core: core - 1}
        goto: night_call
      - choice: Take a bow
        text:
          - I got down as far as I could.
          - if: rescued
            join: true
            text: They did it with me, in a row, hand in hand, to the empty road.
            else: Noel bowed back. Hesper had already gone to look through the ashes.
        goto: night_call
