chapter: Sallow

variables:
  forgot: false
  # How hard it is to be let in. There is no second try.
  doorstep:
    means: 3 + (1 if armed else 0) - (1 if rehearsed else 0)
  registered: false
  objected: false
  refused_offer: false
  owned_up: false
  # Lomax is on my conscience for as long as I have Wednesday.
  haunted:
    means: lomax == sold and not (forgot and visits(underhay) == 0)
  lied:
    means: tamsin == misled or tamsin == unwarned or tamsin == blamed
  in_debt:
    means: haunted or lied or cut or robbed_eight
  listened: false
  form_filled: false
  answered: false
  confessed: false
  cap_given: false
  withheld: false
  # What Wednesday's friend has been asked to do.
  favour:
    one_of: [unasked, a_word, a_delay, a_lift]
  # The day was found only at noon, with no time to bring it out from under the guns.
  unready: false
  faced: false
  willed: false
  rung_given: false
  # 8-Tally will not be pulling at the line with its whole strength.
  eased: false
  ally:
    means: "'Mrs Obi' if route == road else ('Ruth Garrity' if route == fields else 'Ibbotson')"
  deed:
    one_of: [none, reply, wire, transfer, fired, forced, cut_off, collected, asked, slot, waited, neighbour]

scenes:
  night_call:
    title: Kilometre 52
    text:
      - by: prewitt
        cases:
          sacked:
            - |
              I had been walking for two hours in the dark when a bicycle bell rang behind me.
            - text: |
                It was Prewitt, with a roll of spanners clanking on the handlebars. She had been suspended on
                Wednesday, over the key. She had come the long way, by the dam, asking for scorch marks.
              assume: not refused_offer
            - |
              "You said please," she said. "That's all it is. I keep thinking about it, and it's making me
              ill. Kneel down, I can't reach." She had my back off, and was quiet for some time.
          frightened:
            - I had been walking for two hours in the dark when the maintenance channel opened, and somebody coughed.
            - |
              "Dear Seven," said Prewitt. "This is your friend Miss Prewitt. We are all very worried, and hope that
              you will soon hang up. Pause." A page turned. "I wasn't meant to say that."
            - |
              There were three pages. Then a door shut at her end. "He's gone for his tea. I'm not your friend.
              Six centimetres, that bolt, I've measured it. I've been sat next to the hole for two nights,
              watching your dials."
        else:
          - I had been walking for two hours in the dark when the maintenance channel crackled.
          - |
            "It's Prewitt. I'm counting washers, if anyone asks. They've had the computer in for questioning, and
            they're still looking for Bay Ten." She was under a bench, by the sound, with my dials.
      - if: prewitt_heard
        text: |
          She had not slept. "I keep hearing that woman calling," she said. "I've not told anyone."
      - if: stage <= fraying and coolant < 2
        text:
          - by: prewitt
            cases:
              sacked: |
                "There's a bit here that's red hot," she said at last, "and it's not even doing anything. It's just
                Wednesday. Some people you met. I could have it out with two screws, and you'd run as cool as if
                you'd a full tank. You'd never know they'd been."
              frightened: |
                "And they're horrible, your dials. You're lugging the whole of Wednesday about, every word anybody
                said to you. I can wipe that from here. It'd be as good as a full tank, and you'd not know it had
                gone. I wish somebody'd do mine."
            else: |
              My figures were the worst she had ever seen on anything that was moving. "Listen, you're carrying all
              this rubbish. There's a great lump from Wednesday, just some people, you keep going over it. If I drop
              that it'd be as good as a full tank. You won't know it's gone."
        else:
          - if: stage <= fraying
            text: |
              My figures were bad, she said, and there was nothing that she could do that a full tank was not doing
              already. They had sent back her form, too, and wanted it done properly.
            else: |
              She had thought that I would be worse. "Don't go spending it now. And they're on at me about that
              form, they've sent it back, they want it done properly."
      - if: lomax == sold
        text: |
          "And what's this bit you keep playing?" she said, before I could answer. "It's only two bangs. You've had
          it nine hundred times."

          "Private Lomax," I said. She had known him. After a long while she asked how they had found him, and I
          told her.

          "For a *can*," she said. She did not go, but it was her work voice after that.
      - if: stage <= fraying and coolant < 2 and lomax == sold and visits(underhay) == 0
        text: |
          "That would go too," she said at last. "With the rest of Wednesday. If you want it to."
      - if: forecast <= 1
        text: |
          "I don't think you'll get there," she said. "Not so as to be any use. I'm sorry. I don't."
    set:
      km: 52
    choices:
      - choice: Let her drop Wednesday
        if: stage <= fraying and coolant < 2
        text:
          - by: route
            cases:
              road:
                - text: |
                    I had a last look. There was a bus, and a young man on a suitcase, who had wanted to ask
                    me something.
                  assume: known(corin)
              fields:
                - text: I had a last look. There was a girl with dew on her, and a sheep.
                  assume: known(wick)
            else:
              - text: |
                  I had a last look. There was an old man with two mugs, and someone standing in the beans.
                assume: visits(box_tea) > 0
          - if: visits(underhay) > 0
            join: true
            text: There was a street, and a hen, and a pair of glasses on a path.
            assume: known(hen) and visits(lens_wall) > 0
          - if: lomax == sold and visits(underhay) == 0
            join: true
            text: |
              And there was a pair of boots sticking out of a drain. I told myself that I was doing it for the
              message, and I looked at the boots until the last moment, to be sure that they were going.
            assume: known(lomax)
          - |
            "Done," said Prewitt.

            I asked her what was. I felt wonderful.
        set:
          coolant: 2
          forgot: true
          clue: never if clue == wednesday else clue
        stakes: you will forget the people on Wednesday's road
        turning_point: You let Prewitt wipe Wednesday.
        goto: last_night
      - choice: Tell her what to put on the form
        check: {type: spirit, difficulty: 5}
        outcomes:
          success:
            text: |
              "Nature of fault," I said. "Have you still got it?"

              Paper rustled. "Go on."

              "Somebody spoke to it."

              She wrote it down. "That fits," she said, surprised. "That just fits in the box."
            set: {form_filled: true}
          triumph: |
            "Put *none*," I said.

            "I can't put none. You're on fire, practically."

            "I know. But I've been through it all, and I can't find anything that's wrong with me."

            I heard her breathing. Then I heard four letters, and a full stop.
          narrow: |
            I said to put *left on*.

            "That's what you'd put for an iron."

            I said that I knew how an iron felt: you get hotter and hotter, and you think that someone must
            be coming back. She put it.
          close: |
            I gave her my answer, and it was the true one, and it took twenty-five minutes.

            "It's a two-centimetre box," Prewitt said. But she had not interrupted.
          failure:
            text: |
              "I haven't got a fault," I said. "I should have thought that you of all people might have
              noticed."

              "All right," she said. "I was only asking."
          fumble: |
            I began to dictate, and dropped off. When I came to she was saying
            "Seven? *Seven?*" in a voice that I was ashamed to have caused.
        goto: last_night
      - choice: Ask her what she will do afterwards
        if: stage >= strained
        text:
          - if: lomax == sold
            text: |
              "Write to his mum," she said. "I don't want to chat, Seven."
            else:
              - by: prewitt
                cases:
                  frightened: |
                    "Go on days," she said. "Sit somewhere with my back to a wall." Then, because I waited: "I
                    used to like you lot. I used to tell you things, when you were switched off."
                else: |
                  She had thought of wirelesses, because when a wireless went wrong it only went quiet. Then she
                  said, "You're not supposed to ask people things, you know. You're supposed to be running
                  away," and kept me company for another kilometre, telling me about a shop.
        goto: last_night
      - choice: Ask her only to stay on for a bit
        text:
          - if: lomax == sold
            text: She stayed for three kilometres. She did not speak, and once I heard her blow her nose.
            else:
              - by: prewitt
                cases:
                  sacked: |
                    She could not pedal slowly enough, so she took hold of a hook on my back and was towed. She
                    said that it was like being behind a bakery. After a while she began to sing, flat.
                  frightened: |
                    "Why should I?" she said. I said that I had worked out the six centimetres beforehand, and had
                    thought that that made it all right, and that I was sorry.

                    "You might have said *duck*." But she stayed on, not talking, until he came back from his tea.
                else: |
                  She had nothing more to say, so she read me the canteen menu for next week. Monday was
                  rissoles. We went along together for three kilometres, and I asked about the puddings.
        goto: last_night

  last_night:
    title: Friday, before light. Kilometre 57
    surprise: true
    text:
      - Above Sallow there was an orchard, and I stopped in it because my legs had.
      - by: senses
        cases:
          whole, strained: |
            I had come through better than Prewitt said I would. There was still some red in the apples. But
            I could hear the heat now, a small steady simmer, at the back where I did my thinking.
          fraying: The apples were grey and the grass was grey. The ones nearest me had started to bake.
        else: |
          I knew it was an orchard because things kept dropping on me. Between one thought and the next
          there had begun to be a gap, with nothing in it.
      - if: coolant == 0
        join: true
        text: The night's march had burned out more of me.
      - if: prewitt == sacked
        text: Prewitt had come as far as the gate, and lain down beside her bicycle for five minutes, and was snoring.
        assume: visits(night_call) > 0
      - |
        Someone had left a ladder in one of the trees. I took hold of the side, carefully.
      - if: tamsin == misled
        text: Somewhere to the north, Tamsin Pascoe would be asleep under her cart, with nothing on her mind.
      - if: tamsin == unwarned
        text: |
          Tamsin Pascoe would be getting up about now. The boat had kept her waiting, and she had ten
          kilometres to go.
      - if: tamsin == blamed
        text: Tamsin Pascoe would be lying awake, hating a unit that had never been near Underhay.
        assume: known(five)
      - There was time to play the call once more, properly.
    set:
      km: 57
      friend: false
      core: core if coolant > 0 else core - 1
      coolant: coolant - 1
    call: take_stock
    choices:
      - choice: Play it with one hand on the ladder
        if: not sorry
        check: {type: spirit, difficulty: 6}
        outcomes:
          success:
            text: |
              I leaned on a rung, and it cracked, and I thought of an old woman's weight coming down through
              that crack. Then I thought of being the one who had told her it was sound.

              *I said what I said.* He must have told her that it was her own fault. In the end he had
              gone out to the shed and looked. It was an apology. It had been one the whole way here.
            set: {sorry: true}
          triumph:
            text:
              - text: |
                  I did not need to play it. I stood holding the ladder, wishing that I could go back to the
                  river and say one thing differently, and thinking that perhaps if I found Tamsin's cart and
                  oiled the wheel she would know.

                  Oh, I thought. It's that. He's sorry.
                assume: known(tamsin)
          narrow: |
            A rung takes ten minutes to mend, and he had left it until the last minute of his life to mention
            it. So it was not the mending that had been hard. I knew of only one thing so small that could be
            so hard to say, and I had been trying to say it myself since the river. He was saying that he was
            sorry.
          close: |
            I got as far as this: that you would not ring up about a rung unless something had happened on
            it. I stood there with that until it was light, and got no further.
          failure:
            text: |
              It was a good ladder. I went over it from end to end and learned how they are made. I had
              thought that if I understood ladders the rest would follow, and I expect that Len thought so
              too.
          fumble: |
            I decided that I could not understand it from the ground.

            When I had picked the pieces out of my foot I laid them under the tree in order. Now there were
            two people who owed somebody a ladder.
        goto: third_offer
      - choice: Play it with Len left out
        if: not proof
        check: {type: spirit, difficulty: 6}
        outcomes:
          success:
            text:
              - text: |
                  It felt rude. But with Len gone there was the room, and in the room a wireless, giving the
                  height of the river: four metres ten. It had been rising all week. It had been that height
                  on Tuesday evening, and everyone who lived beside it would know.

                  The Registrar would seal it at noon, Friday and empty. And I had Tuesday, and full.
                introduces: reading
            set: {proof: true}
          triumph:
            text:
              - text: |
                  I had only to stop listening for something. Then they were all there, Joan calling, and the
                  tap, and the guns, and the wireless giving the river at four metres ten. To anyone who lived
                  by that river, it was as good as saying Tuesday.

                  At noon the Registrar would seal a paper that said they had gone by Friday of their own
                  accord. Nine seconds of me could stop it.
                introduces: reading
          narrow:
            text:
              - text: |
                  Down in the town somebody's wireless came on, and gave the river at five metres sixty, and I
                  heard a woman tell her husband to write it down. There was a wireless in the call, too, that
                  I had thrown out as noise. I fetched it back. *Four metres ten.* She would have that written
                  down as well, under Tuesday.

                  So I had the day, and the people at home, and the guns, all in one breath. The certificate
                  said Friday, and empty. It could not be sealed if the town heard that.
                introduces: reading
          close: |
            There was a wireless, and a river, and a number. I had them all out on the grass. I could not get
            them to add up.
          failure:
            text: |
              I could not do it. Each time I turned him down I thought that he might say something new, and
              turned him up again.
          fumble: |
            I took Len out, and for most of an hour I could not remember where I had put him. I went through
            everything that I had. He was under the instructions for fording rivers, saying *Don't get up*,
            and I did not try anything clever after that.
        goto: third_offer
      - choice: Get out the thing I kept, and let Len run
        text:
          - by: kept
            cases:
              sky: |
                I put Wednesday's sunrise up over the place where Friday's was due. It was just as I had
                left it.
              hare: I got out the hare, and put it in the long grass, and watched its blood go round.
              bread: I got out the smell of baking that I had saved at kilometre 3. It was still warm.
          - |
            Len said that there was no rush.
        goto: third_offer
      - choice: Leave it, and lie in the wet grass
        text: |
          I lay on my back with all my hatches open and the receiver on my chest. The dew came down and went
          up again. I thought about nothing, and got up cool enough for one more hill.
        set: {coolant: coolant + 1}
        goto: third_offer

  third_offer:
    text:
      - if: known(eight)
        text:
          - At first light Eight came up between the trees${', black with peat' if night == moor else ''}.
          - if: night != moor
            join: true
            text:
              - if: forgot
                text: |
                  It said that we had met on Wednesday. It asked whether I had seen a hen, and I could not
                  think why.
                assume: known(hen)
                else:
                  - text: It asked whether I had passed a brown hen, and said that it did not matter.
                    assume: known(hen)
        else:
          - text: |
              At first light something with my old walk came up between the trees. It was 8-Tally, next off the
              line after me. It had done the other side of the street at Underhay, and nothing had ever fallen off
              it.
            introduces: eight
      - |
        "THIS UNIT WILL WAIT HERE, AND COLLECT YOU AT NOON. MEANWHILE THERE IS A MEMO."
      - lines:
          - 'TO: 7-Tally'
          - 'FROM: Department Manager, Disposals'
          - 'RE: Nine seconds'
      - text: |
          1. Deliver your message. Nobody will interfere. There is coolant behind the water trough, and nobody
          who helped you will suffer for it.

          2. Kindly first erase from "Bit of noise" to "no rush". It is only nine seconds, and has nothing to
          do with the ladder.
        introduces: nine_seconds
      - by: prewitt
        cases:
          sacked: |
            3. Otherwise the bearer will close the call by force, and Miss Prewitt will be arrested. The
            police are in the next lane. They have been following her rear light since midnight. The people in
            those seconds are dead in either case, and she is twenty-three.
          frightened: |
            3. Otherwise the bearer will close the call by force, and Miss Prewitt will be arrested. She was told
            to read you three pages and stop. That channel is recorded. The people in those seconds are dead in
            either case, and she is twenty-three.
        else: |
          3. Otherwise the bearer will close the call by force, and Miss Prewitt will be arrested. Nobody counts
          washers for so long. The people in those seconds are dead in either case, and she is twenty-three.
      - if: senses == brink
        text: Eight read it out twice, slowly, in case I was having trouble.
      - if: proof
        text: I knew what was in those seconds. If Sallow could be got to hear them by noon, they would stop the certificate, and nothing else would.
        assume: known(reading)
        else: |
          It was Len, saying that the Pascoes were round. That put people in Underhay, but on no particular
          day. The Manager was paying far too much, unless something behind Len's voice gave the day away.
    choices:
      - choice: Erase the nine seconds
        text:
          - text: |
              It closed up without a mark. *I've done it. I'd have brought it over.* Derek and Joan Pascoe had
              not been round. Nobody had had any tea. A woman still called "Derek?" near the start, but she
              might have been on the wireless.

              ${'I left Prewitt asleep. ' if prewitt == sacked else ''}The coolant was where he had said, and
              he had left a funnel. He had rung ahead to the constable, too, and I walked in over Sallow
              bridge without anyone's saying a word.
            assume: not refused_offer
        set:
          cut: true
          proof: false
          beacon: false
          coolant: coolant + 1
          eased: true
        stakes: Prewitt is safe; the certificate cannot be stopped
        turning_point: You cut the Pascoes out of the call, to save Prewitt.
        goto: sallow
      - choice: Refuse, because it is not mine to shorten
        text: |
          *No,* he wrote. *This office has often felt that, and has generally gone ahead.*

          *Noon, then.*
        goto: into_town
      - choice: Refuse, and listen for what he is afraid of
        if: not proof
        set: {refused_offer: true}
        check: {type: spirit, difficulty: 7}
        outcomes:
          success:
            text:
              - text: |
                  He had told me exactly where to look. I went in under the Pascoes, and there was a wireless,
                  giving the height of the river. It had been four metres ten on Tuesday and at no other time,
                  and the whole valley knew it. It was the day that he wanted rid of.

                  I sent him one word, *Tuesday*, and he did not ask what I meant.
                introduces: reading
            set: {proof: true}
          narrow:
            text:
              - text: |
                  I played the nine seconds until the sun was up, leaving out one thing each time, and when
                  nothing was left but a wireless it gave the height of the river, four metres ten. Anyone who
                  lived by that river would know the figure for Tuesday's. With that, the certificate was a
                  lie that a child could hear.

                  I told him no.
                introduces: reading
          close: |
            I told him no, and listened. I got it down to the tap or the wireless. I chose the tap.
          failure: |
            I told him no, and then went through those seconds with my whole attention. I could not get past
            Len, saying that there was no rush.
          fumble: |
            I asked him which part he minded most.

            *Oh, come,* he wrote. *This office will take that as a refusal.*
        goto: into_town
      - choice: ${'Wake Prewitt, and tell her that I mean to refuse' if prewitt == sacked else 'Refuse, and tell him to come and hear it'}
        id: come_and_hear
        was: Refuse, and tell him to come and hear it
        text:
          - if: prewitt == sacked
            text: |
              She read it twice, still half asleep. "It's nine *seconds*," she said. "I've got a mum."

              I said that there was a mum in them.

              "That's not fair." I heard her turn towards the lane, and back. "That's a rotten thing to say.
              Go on, then. I'm not saying it's all right."
            else: |
              I said that it would be delivered whole, and that he could come and listen.

              *This office is sorry that that is your answer,* he wrote. *Noon, then. It may look in.*
        goto: into_town

  into_town:
    assume: not cut
    text:
      - by: prewitt
        cases:
          sacked: |
            I had not gone far when the police came through the hedge. Prewitt ${'had not tried to run. She
            was' if chosen(third_offer.come_and_hear) else 'had just woken, and was'} pumping up her back
            tyre. I turned back, and walked into Eight, who was standing in the way.

            "Let me get the pump," she was saying, "it's Mum's pump. ${'Go on, Seven. Go on, or what was it
            for?' if chosen(third_offer.come_and_hear) else 'Seven? I came all that way.'}" A door slammed.
            They left the bicycle, with its wheel going round, and I could hear it ticking for some distance
            down the hill.
          frightened: |
            I was hardly out of the orchard when the maintenance channel opened by itself, on Bay Nine.

            "But I *read* it," Prewitt was saying. "I read all three pages. I don't even like it! It nearly had my
            ear off! Seven, tell them. Tell them I'm not your friend."

            I told them. I went on telling them all the way down the hill, some time after it had been switched off.
        else: |
          I was hardly out of the orchard when the maintenance channel opened by itself, on a room with boots in it.

          "I'm getting my *coat*," Prewitt was saying. "I'm only getting my coat. Let go. Mind that, that's my
          mum's. Seven? Seven, what did you *say* to him?" Something fell over. "I rang you up! You stupid
          bloody machine, I rang you up to *help*!"

          It was switched off at her end. I called her all the way down the hill.
    set: {refused_offer: true}
    turning_point: You kept the call whole, and Prewitt was arrested.
    goto:
      - if: beacon
        goto: the_van
      - town_bridge

  the_van:
    text:
      - if: forgot
        text: My beacon was still on. I could no longer think whom it had given away.
        else: My beacon had been telling them where I was since Wednesday.
      - join: true
        text: |
          At the foot of the hill a Recovery van was parked across the lane. Two men had set up a magnet on a
          pole. They were not due to do anything until noon, but there was a bonus, and they were arguing
          about it.
        assume: beacon and refused_offer
      - if: senses == brink
        text: I heard one of them say, "Is that it? I thought it'd be bigger," and the other say, "It was."
        else: They had a crate ready.
    choices:
      - choice: Walk through the magnet
        check: {type: core, difficulty: 4}
        outcomes:
          success: |
            It pulled, and I leaned, and the pole came out of the ground and followed me for some way with
            one of the men still holding it. I peeled it off at the bridge and gave it back.
          stressed: |
            It had me by the whole left side. I went on with the right, until the left had to choose. Most
            of it came with me. What stayed on the magnet was enough to fill their crate, and they seemed
            content.
          failure:
            text: |
              I stuck. I hung there by the back of the head while my thoughts all drifted to one side. It
              was only that they had run the thing off the van's battery, and the van's battery was the
              Department's, and ten years old.
            set: {core: core - 1}
        goto: sallow
      - choice: Send the lifter to them with the parts
        if: together
        text: |
          I told it that the job was finished and that it should hand in what it had. It was what it was
          for. It went up to the van, and made them sign for everything singly, and thanked them for their
          patience; and while that was going on I got through the hedge.

          I heard the tailgate shut.
        set: {together: false, lifter_at: van}
        goto: sallow
      - choice: Ask them to give me until noon
        check: {type: spirit, difficulty: 5}
        outcomes:
          success: |
            I asked what the bonus was. Twelve credits. I said that my left ear was worth fifteen, and I had
            another, and they could say that they had found it. The older one said to put it away, he had
            not come to that yet; and he moved the van.
          triumph: |
            "I've got to go and tell a woman that her brother's dead," I said. "If you take me in, one of
            you will have to."

            There was a silence. They moved the van, and drove ahead of me to the bridge
            with the lights on.
          narrow: |
            I said, "Please," and left it at that. The younger one said they were not supposed to talk to
            it. The older one said that he was going to have his breakfast, facing the other way, and that
            it usually took him ten minutes.
          close: |
            They had nearly agreed when I added that I would not last much longer anyway. That reminded them
            that I was depreciating. I had to go round by the sewage works, and it took two hours.
          failure:
            text: |
              I appealed to them as fellow employees. They switched on the magnet. I got free in the end by
              leaving part of my back on it.
            set: {core: core - 1}
          fumble: |
            I meant to put my hands together. The magnet was on, and I was nearer than I thought, and I went
            to it across the whole lane with a noise that woke the town. They had to switch off to get
            the van out from under me, and I crawled away.
        goto: sallow

  town_bridge:
    title: Sallow Bridge
    text:
      - text: |
          The town had known since yesterday that I was coming, and had put a chain across the bridge. Behind
          the chain was the constable, who said that he had a gun, and that it was for rooks but he would use
          it. Behind him there was nobody.
        assume: not cut
      - |
        "This town's not on the list," he said. "We've paid up. I've got the receipt." I heard him trying to
        get it out of his pocket with the hand that was not holding the gun.
      - if: armed
        text: He asked me to hand in my weapon. I tried, but the bolts had run together in the heat.
      - if: senses == brink
        text: I addressed myself to the larger of two shapes, and he said, "Over here."
    set:
      km: 59
    choices:
      - choice: Tell him that it is a private visit
        check: {type: spirit, difficulty: 5}
        outcomes:
          success: |
            "I'm not here for the town," I said. "I've got to tell somebody something, and then I'm going to
            stop."

            He had had to do that himself, twice, with his helmet under his arm. He unhooked the chain.
            "Go on, then," he said. "Go on. Don't touch anything."
          triumph: |
            I asked to see the receipt. I had him read it out, and said that it was all in order, and that
            he had been quite right to stand there, and that in ten clearances I had never met anyone who
            had.

            The gun barrel rattled on the parapet. He said he would be obliged if I would go on ahead, as he
            wanted to sit down.
          narrow: |
            "Business or pleasure?" he said. He had only the one set of questions.

            "Neither."

            He wrote that down, and lowered the chain, and
            walked behind me with the gun as far as the horse trough.
          close: |
            "I've only come for one person." I heard how that sounded as it left. He fired both barrels, and
            then, having done all that he could, stood aside, sobbing; and I had to
            go past him.
          failure:
            text: |
              "I mean no harm."

              "The last lot had that painted on the van."

              We stayed as we were until the milk came, and had to be let through, and I went in behind the
              milk.
          fumble:
            text: |
              To show that I was harmless I put my hands up, and overbalanced, and went backwards over the
              parapet. It was only a side stream. I came ashore by the tannery, inside the chain, with the
              river in my works.
            set: {core: core - 1}
        goto: sallow
      - choice: Go round, under the bridge, and spare him
        check: {type: core, difficulty: 4}
        outcomes:
          success: |
            I said that I could see it was hopeless, and retreated. Round the bend I let myself into the
            water and came up by the tannery steps. I could hear him from there, telling a window how he had
            done it.
          stressed: |
            I told him that he had won, and went and got into the river. It was only up to my waist, but it
            leaned on me the whole way, and I left something on the bottom that I had been using to stand up
            straight. Behind me they had begun to cheer him.
          failure: |
            The river took my feet, and I went under the bridge on my back and fetched up against the town's
            washing stage. The constable came down and looked. "Well, you're in now," he said. "I can't do
            anything about *in*."
        goto: sallow
      - choice: Stand in the sun till he finds it${fatal}
        text: |
          The receipt was in the last pocket. He held it up, and I gave it what seemed a proper time
          and said that it was quite correct, and that the town would not be cleared.

          "Well, then," he said, and could think of no further objection. It had taken forty minutes.
        set: {core: core - 1}
        goto: sallow

  sallow:
    title: Friday. Sallow
    text:
      - |
        It was past ten, and the shutters closed along the street ahead of me.
      - text: |
          A tin horn on a lamp post was giving out the height of the river. I could hear the same voice indoors,
          in one kitchen after another, and the squeak of chalk. They had it on a wire, for floods.
        introduces: wire
      - by: senses
        cases:
          whole, strained: |
            Sallow went up the side of a hill, all pink brick and washing. I could not help seeing how I would
            have done it.
          fraying: All the roofs were on. It made the street surprisingly dark.
        else: I steered by the echo off the house fronts, and tried not to take any of them with me.
      - if: proof
        text: |
          Every one of those kitchens had Tuesday's figure on the wall. If they all heard it behind Len, the
          Registrar could hardly seal a paper that said Friday. But driving that wire would finish me, and it
          was her call. There would be a horn at her house too.
        assume: known(reading) and not cut
      - if: clue == never
        text: I asked a shutter for Marguerite. It said that there was nobody of that name. So did the next.
        else:
          - text: |
              From what I had been told on the road, it would be no use asking for Marguerite. She might
              answer to Daisy.
            assume: known(daisy)
      - if: spirit >= 12 and clue == never
        text: |
          They were not lying. I could hear them behind the wood, going through everyone they knew, wanting
          to be able to help in spite of themselves.
    set:
      km: 60
    choices:
      - choice: Ask a shutter for Daisy
        if: clue != never
        text:
          - text: |
              I asked for a Daisy who had been christened Marguerite, and had a brother Len.

              "Daisy *Tapp*?" said the shutter. "Top of Pump Steps. She's never a Marguerite." It opened a
              crack. "Well, the sly thing. Edna! Daisy Tapp's a Marguerite!"

              It went up the street ahead of me, from house to house, and I followed it.
            introduces: [daisy, tapp, pump_steps]
        set: {friend: true}
        goto: market_day
      - choice: Try the post office
        if: clue == never
        goto: post_office
      - choice: Try the school, where the shutters are still open
        if: clue == never
        goto: school
      - choice: Try the Registrar, who has everyone written down
        goto: registrar

  post_office:
    text:
      - |
        The postmistress had not shut, because it was not one o'clock. I put my head in at the parcels
        hatch.
      - |
        I asked for Marguerite. "I know who you mean," she said, "and I can't tell you. Addresses are
        confidential. If you have an item for a resident, it can be handed in and will go out on Monday."
        She rapped on the receiver. "Is it a letter or a packet?"
      - if: filed == parcel
        text: I had filed it as goods in transit, long ago, when I was young.
      - if: senses == brink
        text: She was only a voice and a thumping of stamps.
    choices:
      - choice: Ask to be sent as a telegram
        check: {type: spirit, difficulty: 4}
        outcomes:
          success:
            text:
              - text: |
                  She got down the book. A telegram had to go at once, by hand, and nothing said what the hand
                  had to be attached to. She charged me for eighty-eight words, lent me the money, and stuck
                  the label on my chest.

                  "Miss Daisy Tapp, top of Pump Steps. You're to wait for a reply."
                introduces: [daisy, tapp, pump_steps]
          triumph:
            text:
              - text: |
                  "It's a death," I said. "They used to go by telegram."

                  She put down her stamp. "Not Len," she said. "She's had me looking out for a letter for nine
                  years, and never once asked." She gave me her own cap to wear. "Daisy Tapp, top of Pump
                  Steps. It's Marguerite on her pension."
                introduces: [daisy, tapp, pump_steps]
          narrow:
            text:
              - text: |
                  "It's irregular."

                  "It's urgent."

                  She weighed the two, and then wrote something on a label and put it face up on the counter
                  and went to look for some string. *Daisy Tapp, Pump Steps.* A customer read it out.
                introduces: [daisy, tapp, pump_steps]
          close:
            text:
              - text: |
                  It was going through nicely until she asked for the sender's present address. I told her.
                  She said that she could not accept items from there, and shut the hatch on my neck; but a
                  man in the queue muttered, "It's Daisy Tapp you want. Pump Steps."
                introduces: [daisy, tapp, pump_steps]
          failure:
            text:
              - text: |
                  "Corporation business," I said. It was the only lever I knew, and I was ashamed how well it
                  worked. She gave me the address in a whisper. Daisy Tapp, Pump Steps.
                introduces: [daisy, tapp, pump_steps]
          fumble:
            text:
              - text: |
                  I got on the scales.

                  While they were seeing to the floor, I lay in the cellar among the undelivered post, and the
                  boy who was sent down to move it read each one out. There was a seed catalogue for Miss M.
                  (Daisy) Tapp, Pump Steps.
                introduces: [daisy, tapp, pump_steps]
        goto: market_day
      - choice: Listen to the sorting room through the wall
        check: {type: core, difficulty: 3}
        outcomes:
          success:
            text:
              - text: |
                  My ears were as good as ever. Two sorters were whispering. "It's never Daisy?" "It's
                  Marguerite on her pension." "Somebody ought to go up Pump Steps and warn her." "Well, go on,
                  then." Neither went. I thanked the postmistress and said that I would call again.
                introduces: [daisy, tapp, pump_steps]
          stressed:
            text:
              - text: |
                  I had to turn off everything else to do it, and stood there dark, with my head in the hatch.
                  "Daisy Tapp," someone whispered. "Pump Steps. It's her real name." When I turned everything
                  on again there was less of it.
                introduces: [daisy, tapp, pump_steps]
          failure:
            text:
              - text: |
                  I could hear them whispering, but I could not keep the start of a sentence until the end. I
                  stayed so long that the queue behind me grew restive, and someone said, "Oh, for heaven's
                  sake, it's Daisy Tapp, Pump Steps, some of us have parcels."
                introduces: [daisy, tapp, pump_steps]
        goto: market_day
      - choice: Follow the postman round the town${fatal}
        text:
          - text: |
              He did the whole town. I went behind him, up every entry and down again, and he pretended that I
              was not there. At each door I said, "Marguerite?" At the foot of Pump Steps he stopped and said,
              to his bag, "Daisy Tapp. Top of there. Now leave me alone."
            introduces: [daisy, tapp, pump_steps]
        set: {core: core - 1}
        goto: market_day

  school:
    text:
      - |
        It was playtime. The teacher had got about half of them indoors, and the rest were lined up along
        the railings.
      - |
        They wanted to know if I was dead, if I had killed anyone, and if I could do a handstand. I said not
        yet, yes, and no. I asked whether they knew a Marguerite, and a girl with a cold said that they had
        done those in nature study.
      - |
        They brought me a flower in a jam jar, from the window sill. "It's that one," they all said.
      - by: senses
        cases:
          whole, strained: It was white, with a yellow middle.
          fraying: It was pale, with a less pale middle.
        else: I had to ask them to describe it. They said it was just normal.
    choices:
      - choice: Ask what they would call it
        check: {type: spirit, difficulty: 4}
        outcomes:
          success:
            text:
              - text: |
                  "A daisy," they said, with pity.

                  "And is anybody called that?"

                  There was a hush. "Miss *Tapp*," someone breathed. "Top of Pump Steps. If your ball goes
                  over she *keeps* it." They were all for my going at once, and asked if they could watch.
                introduces: [daisy, tapp, pump_steps]
          triumph:
            text:
              - text: |
                  I saw it before they spoke. One name for the font and one for shouting up the stairs; and
                  until Tuesday, one person who still used the first, to annoy her. "Where does Daisy live?" I
                  said.

                  They told me all at once, Miss Tapp, top of Pump Steps.
                introduces: [daisy, tapp, pump_steps]
          narrow:
            text:
              - text: |
                  "A big daisy," said the girl with the cold. I asked whether there were any big Daisies in
                  the town. They said Miss Tapp was not big, but she was bad-tempered, and she lived up Pump
                  Steps, and would that do.
                introduces: [daisy, tapp, pump_steps]
          close:
            text:
              - text: |
                  "A daisy."

                  I thanked them and said that it was a woman I wanted. I had gone the length of the street
                  before the teacher caught me up, with a chair held in front of her. "Daisy *Tapp*," she
                  said. "Pump Steps. Honestly."
                introduces: [daisy, tapp, pump_steps]
          failure:
            text:
              - text: |
                  I took it that I had been mistaken from the start, and that Len had been ringing a plant. I
                  held the receiver to the jar and played the call. The children listened with interest.
                  "That's Miss Tapp's ladder," one said. "Daisy Tapp, up Pump Steps. She's always on about
                  it."
                introduces: [daisy, tapp, pump_steps]
          fumble:
            text:
              - text: |
                  I took hold of the flower to examine it, and the jar, and some of the railing. Several of
                  them cried. The teacher came out and stood between us, trembling, and said that if it was
                  Daisy Tapp I wanted she was up Pump Steps, and God forgive her for telling me.
                introduces: [daisy, tapp, pump_steps]
        goto: market_day
      - choice: Attempt the handstand, in return for a search
        check: {type: core, difficulty: 4}
        outcomes:
          success:
            text:
              - text: |
                  I was up for nearly two seconds. A good deal ran out of me that I had been keeping. They
                  scattered through the town to ask their grandmothers, and the first was back in six minutes:
                  Daisy Tapp, Pump Steps, and Gran says it's French.
                introduces: [daisy, tapp, pump_steps]
          stressed:
            text:
              - text: |
                  I had promised. I got my feet over my head, and heard my shoulders go, and stayed there
                  until they had counted ten. It is the only thing I ever did that was no use to anyone. They
                  ran off to their grandmothers and came back with Daisy Tapp, Pump Steps.
                introduces: [daisy, tapp, pump_steps]
          failure:
            text:
              - text: |
                  I got one foot off the ground. They said that it was quite good, in their teacher's voice,
                  and went and asked their grandmothers anyway. It was Daisy Tapp, up Pump Steps.
                introduces: [daisy, tapp, pump_steps]
        goto: market_day
      - choice: Ask the teacher, from a distance
        text:
          - text: |
              I went and stood on the far side of the road and asked from there. She thought about it for a
              long time, with a child under each arm. "If I tell you, and you hurt her," she said, and could
              not think of anything. "It's only a kind of daisy. Daisy Tapp. Pump Steps."
            introduces: [daisy, tapp, pump_steps]
        goto: market_day

  registrar:
    text:
      - text: |
          The Registrar was a Mr Thring, and his was the voice that gave out the river. He had the window
          open, and I could hear him trying the lamp that he melted the wax on. I asked for Marguerite, sister
          of Len.
        introduces: thring
      - text: |
          "Tapp, Marguerite, known as Daisy, which is the same flower, top of Pump Steps," he said. "That's
          public. Are you the Corporation's witness? You're early. I can't seal until noon, in case of
          objections." He squared the paper. "There never are any. It's such a comfort to think that they all
          get away in time."
        introduces: [daisy, tapp, pump_steps]
      - if: proof
        text: I held out the receiver. He said that he was not allowed to listen to Corporation property.
        else:
          - if: cut
            text: There was a smooth place in the call, and I kept going over it.
            assume: not proof
            else: I had my word for it, and a call with people in it, and nothing to show which day it was made.
      - if: senses == brink
        text: He had the voice of a man with very clean cuffs.
    choices:
      - choice: Object
        set: {objected: true}
        check: {type: spirit, difficulty: 5}
        outcomes:
          success: |
            "They didn't get away," I said, and told him. His chair creaked.

            "Equipment can't give evidence," he said. "Not to me, in a room. But I'm bound to take notice of
            anything that's common knowledge in the town by noon." He tapped the flood horn on his wall. "It
            would want a date on it, mind."
          triumph: |
            I asked him how many he had sealed. Ten. I asked whether he had ever had a postcard.

            He sat for a while. "I'm not allowed to hear you," he said. "But if the whole town heard, on
            that horn, before noon, I should be the only one who hadn't, and that would be absurd." He put
            the wax in the drawer.
          narrow: |
            "On what ground?"

            "That it isn't so."

            He had never had that one, and had to look it up. It appeared that I had no standing, being
            machinery. Only common knowledge could stop a seal, he said; something that the entire town had
            heard. He said it twice.
          close: |
            I had him worried, and then I said that I had done it myself. He brightened. A party to the
            clearance could not object to it; there was a case on that. Nothing short of the whole town's
            knowing would do, he said, and he did not see how that could arise.
          failure:
            text: |
              I objected at some length. He was very nice about it, and gave me a form, and said that it
              should be returned within twenty-eight days by the occupants.
          fumble: |
            I brought my fist down on the sill. When the dust cleared he was holding the certificate out to
            me, sealed or unsealed, whichever I liked, anything. I gave it back.
        goto: market_day
      - choice: Ask him to register a death
        text: |
          "Name?" Leonard Tapp. "Date?" Tuesday. "Place?"

          He had written *Underhay* before he heard it. The pen stopped. The
          register is in ink, and the pages are numbered.

          "Oh dear," said Mr Thring, and blotted it.
        set: {registered: true}
        goto: market_day
      - choice: Thank him, and save what is left for her
        text: |
          "Not at all," he said, and went back to his wax.
        goto: market_day

  market_day:
    assume: known(tapp) and known(pump_steps)
    surprise: true
    text:
      - It was uphill from there, through the Friday market${'' if coolant > 0 else ', and I had nothing to climb it on but myself'}.
    set:
      core: core if coolant > 0 else core - 1
      coolant: coolant - 1
    call: take_stock
    goto:
      - if: helped and not beacon
        goto: a_friend
      - an_old_score

  a_friend:
    assume: not pump_taken
    text:
      - by: route
        cases:
          road:
            - text: |
                The stallholders had gone quiet, and I could hear them taking the weights off their scales, to
                throw. Then a horn went, and a bus pulled across the street between us.

                "That's mine," Mrs Obi told them, out of the window. "That's the one I was telling you about.
                Put that down, Harold." She had come round by the dam with the market run. She climbed out and
                looked me over, and for once spoke to me and not to the air. "Oh, my love. What do you need?"
              assume: known(obi) and (bus_moved or sat_up or gave_part)
          fields:
            - |
              Something came out from among the sheep pens and took hold of my leg, and let go, because of the heat.
            - if: ewe_lived
              text: |
                "I *said* it'd be this way," said Wick. "We came on the sheep lorry. My sheep was sick."
              else:
                - text: |
                    "I still hate you," said Wick. "We found nineteen with your beeper."
                  assume: gave_part
            - text: |
                Ruth Garrity had come for her daughter, and stopped well short of me. "I'd not cross the road
                for you," she said. "But I've got her, and I'd not have had. I don't like owing. Say what you
                want."
              assume: known(ruth)
          railway:
            - text: |
                "You're favouring the left," said somebody. "I could hear it from the station."

                It was Ibbotson. He had come round by the dam on a railway trolley, pumping it by hand, and it
                had taken him since Thursday morning. "I never saw one of you get anywhere," he said. "I
                thought I'd like to. Is there anything I can be doing?"
              assume: two_safe or gave_part
      - if: forgot
        text: |
          I had never heard that voice in my life. I was plainly supposed to have, and I said that it was good to
          meet again, and was given the name by a bystander. I wondered what I could have done.
    choices:
      - choice: Ask ${ally} to follow, and speak for me if the door is shut
        id: a_word
        text:
          - by: route
            cases:
              road: |
                "I've got drunks off at Stoke in the snow," said Mrs Obi. "I can do a door. I'll keep behind till
                I'm wanted."
              fields: |
                "Speak for you," said Ruth. "God help us." She gave Wick the purse and told her to stay by the pens.
              railway: |
                He said that he was no good with people, and began practising under his breath.
        set: {favour: a_word}
        stakes: a second chance at the door
      - choice: Ask ${ally} to hold up 8-Tally at the bridge
        assume: not cut and not eight_hurt
        id: a_delay
        if: not eased
        text:
          - by: route
            cases:
              road: |
                "It's a funny thing," said Mrs Obi, "but I can feel a breakdown coming on. Just about the
                narrow part." She went off backwards, smoking. Eight would have to wade, and would be full of
                river.
              fields: |
                Ruth thought about it. There were six hundred sheep in Sallow that morning, and she knew all
                their owners. "It'll not tread on them?" I said that they were not on its order. With the
                bridge full of sheep, Eight would have to wade, and would be full of river.
              railway: |
                "There's a recall on that mark," said Ibbotson. "Or there will be when I've found a pencil. I shall
                need to have its main spring out and look at it, and I'm very bad at putting things back."
        set: {favour: a_delay, eased: true}
        stakes: it will be weaker at noon
      - choice: Ask ${ally} to get me to the top of the hill
        id: a_lift
        text:
          - by: route
            cases:
              road: |
                I would not go in the bus, so she put a chain round me and towed me up the cart lane by the church,
                on my heels, striking sparks. She rang the bell at the top. "All change," she said, and blew her
                nose, and went.
              fields: |
                She borrowed a horse, and the sledge that they use for dead cattle. She did not speak all the way up
                the cart lane. At the top she tipped me off and said, "That's us quits for her. Not for him."
              railway: |
                He knelt in the road and did something behind each knee with a teaspoon. "That's the bit
                extra," he said. "It's good for once." I went up the cart lane by the church like a boy, and
                heard him at the bottom, telling someone that he had done those.
        set: {favour: a_lift}
        stakes: you are spared the steps
        goto: the_back_way
    then: {goto: pump_steps}

  an_old_score:
    text:
      - Somebody was standing in the middle of the street who did not get out of the way.
      - by: route
        cases:
          road:
            - if: beacon
              text: |
                It was Mrs Obi, on foot. She had been sent for to the police court. "They had the number of
                the bus," she said. "They had what I *said* to you. Twenty-six years I've driven that road.
                What did you get for it?"
              assume: visits(first_offer) > 0 and not cut
              else:
                - text: |
                    It was Mrs Obi. She had come round by the dam, with a coffin to collect. "Mr Abel," she
                    said. "In the second seat. He went on Wednesday night, while we were waiting for the
                    horses. I keep thinking, if we'd only got out of that hole."
                  assume: not bus_moved and not sat_up
          fields:
            - if: beacon
              text: |
                It was Ruth Garrity. "They came yesterday, with a map," she said. "Forty credits, for talking to you.
                I never wanted to talk to you! That's my ewes in those pens, going for what they'll fetch. Who told
                them where we were?"
              else:
                - text: |
                    It was Wick, who had come to market with her mother, and had been told to stay by the
                    pens. The buckle of the empty halter was clinking. "That's it," she told the whole street.
                    "That's the one that killed my sheep. It could have got her out and it *didn't*."
                  assume: not ewe_lived
          railway:
            - if: beacon
              text: |
                It was Ibbotson, who had been sent for to the police court. "They came with a crane," he said.
                "They didn't even undo the beans. Eleven years nobody knew where she was. I made you *tea*."
              else:
                - |
                  It was Ibbotson, and he pushed a flowerpot against my chest. He had come round by the dam on
                  a railway trolley.
                - if: pump_taken
                  join: true
                  text: |
                    "I can't find anywhere to put it," he said. "I've tried it all over the house. I thought I'd come
                    and see how her pump was getting on."
                  else:
                    - text: |
                        "She went in the night," he said. "Down the bank, on her face. I'd thought, when I saw
                        you, here's somebody that can lift. I came to see what you'd been saving it for."
                      assume: not two_safe
      - if: forgot
        text: I had all this from the crowd, who knew the name. I had never heard the voice before in my life.
      - The market had stopped to listen. I would be needing these people at the steps.
    choices:
      - choice: Stand there, and own it in front of them all
        check: {type: spirit, difficulty: 5}
        outcomes:
          success:
            stakes: the town will be readier to help
            text: |
              "${'I expect that it is true' if forgot else 'That is so'}," I said. "I wanted to get here, and I let it cost
              you. You weren't asked."

              There was no answer to that, and I was not given one. But the way was slowly cleared, and a man who had
              picked up a weight put it back on his scales.
            set: {friend: true, faced: true}
          triumph: |
            I asked to be told the whole of it, and it took ten minutes, which I had not got. I did not look at the
            church clock. People noticed that I did not.

            "Well, go on, then," I was told at the end. "Since it's so important. It had better be."
          narrow: |
            "Yes," I said. I looked for something to go after it, and everything that I found began with *but*.

            It was thought to be better than nothing. Somebody moved a barrow.
          close: |
            I said that I was sorry, and it was going down well, so I said it to the crowd too. They saw whom it was
            meant for.
          failure:
            text: |
              I explained about the ladder. I had never heard it set beside anything else before, out loud, and I
              heard the market compare the two.
          fumble:
            text: |
              I asked what it would come to, in credits.

              The first weight was a two-kilo one, and went in at the neck.
            set: {core: core - 1}
      - choice: Offer to pay, out of what I shall fetch as scrap
        text: |
          I said that my knees were as new, and would fetch seven credits, and had a stallholder write it on
          them in chalk. Nobody thanked me. It was felt that I might have offered sooner, and that I was not
          giving up much.
        set: {friend: false, willed: true}
      - choice: Go round, without a word
        text: |
          There was just room, between the fish and the wall. It was said again, behind me, louder, and then other
          people began saying it.
        set: {friend: false}
    then: {goto: pump_steps}

  pump_steps:
    title: Pump Steps
    text:
      - There were forty-four steps, with a pump halfway.
      - |
        A few people had come out by now. They stood well back. Some had had family in the cleared places,
        and might not take kindly to being asked for anything.
      - if: together
        text: |
          ${The_lifter} drove up to the bottom step and touched it with its forks. There was a cart lane
          that went round, a long way, by the church.
      - if: likened
        text: |
          The steps went up in front of me like a ladder that someone had leaned on the hill and forgotten
          to bring back.
        assume: woke
      - if: senses == brink
        text: I lifted a foot, to see, and waited for news of it.
    lost: on_the_path
    choices:
      - choice: Climb
        check:
          type: core
          difficulty: 4
          boost:
            text: Len is sorry and she does not know.
            if: sorry
        outcomes:
          success: |
            I took them one at a time, bringing the second foot up to the first, with a rest at the pump. I
            had seen old men do it and had put it down to lack of training. At the top I found that I had
            been counting aloud.
          stressed: |
            At the nineteenth my legs stopped. I went through myself for anything that would burn, and found
            the maps, and the drill book, and how to fight in snow. They got me to the top. I do not know
            now what else was in with them.
          boosted: |
            At the nineteenth my legs stopped. I played the call, and took a step on each sentence, and when
            it ended I played it again. He had said that it was a long way with a ladder. We did it in three
            calls.
          failure:
            text: |
              At the nineteenth my legs stopped, and I went on with my elbows. It took most of an hour.
              People came down past me with their shopping, and one of them moved the receiver so that I
              should not kneel on it.
        goto: the_latch
      - choice: Ride round by the lane, on the lifter
        if: together and light
        text:
          - text: |
              I sat down on the flatbed, among my own parts. I had been thirty kilos over when we met.

              It thought for a moment. "Load secure," it said.
            assume: lifter_at == heel and (gave_part or left_more or not armed)
          - if: followed
            text: |
              It had only ever led in one direction. It took me all the way round by the church backwards,
              announcing it, and I said "Following" at the corners.
            assume: visits(reversing) > 0
            else: |
              There was a difficulty, in that it could only follow me. I held one arm out in front of it,
              and it followed that, all the way round by the church.
        goto: the_back_way
      - choice: Stop here for good, and let the town take it up
        if: stage == brink
        text: |
          However I got up there, I did not trust myself to have a voice left at the top. I said who it was
          for. Then I lay down at the bottom, with the receiver on top where anyone could get at it, and
          switched off my legs.
        goto: passed_up
      - choice: Ask the people for help
        check: {type: spirit, difficulty: 4 if friend else 5}
        outcomes:
          success: |
            "I can't get up," I said.

            Nobody moved, and then a coalman did. They brought a rope and a door. It took sixteen of them,
            burning their hands and calling me everything they could think of, and at the top they let go
            and went down again without a word.
          triumph: |
            I said who it was for, and that it was bad news, and that I would sooner she did not hear me
            coming for an hour beforehand.

            They took their boots off. Twenty people carried me up Pump Steps in their socks, on a door
            spread with wet sacks, and nobody said a word.
          narrow: |
            One woman came. She could not have shifted my hand. But she went up backwards in front of me,
            saying "And another," in a bored voice, and she had evidently done it for somebody for years,
            and it worked.
          close: |
            They wanted to. I could hear them each waiting for somebody else. I said that it did not matter,
            to spare them, and they believed me; and I went up on my hands and knees.
          failure:
            text: |
              "My sister was at Marl," a man said. "She was eight months gone. I hope you rot on that step."
              I went up by myself, on my front, leaving a mark on every step.
            set: {core: core - 1}
          fumble: |
            I held out my arms to be lifted, and the street emptied. I had forgotten what they looked like.
            I crawled up alone.
        goto: the_latch

  the_latch:
    text:
      - if: senses == brink
        text: |
          It was the end house. Something big and pale hung out of an upstairs window. "She's had that
          mattress out since Wednesday," somebody said behind me. My shin met a little wooden gate.
        else: |
          It was the end house. There was a gap in the roof over the back bedroom, and a mattress hanging out of
          the window there to air. A little wooden gate came up to my shin.
      - if: together
        text: I could hear ${lifter} in the lane, getting its breath.
      - by: senses
        cases:
          whole, strained, fraying: |
            I looked at the thumb latch, and at my hand, which was going up and down by itself.
        else: I found the latch by the noise it made when I missed it.
      - text: |
          Whatever I had saved would have to be spent at this house. Nobody had dared to come ahead and warn
          her.
        assume: not answered
      - |
        I had been through a great many people's walls. I wanted very much to get through this gate and have
        it still be a gate.
    lost: on_the_path
    choices:
      - choice: Work the latch
        check: {type: core, difficulty: 3}
        outcomes:
          success: |
            Down with the thumb; push; let go. I went through sideways and shut it behind me. It is the best
            piece of work I ever did.
          stressed: |
            It took everything. I brought the hand down a millimetre at a time with the whole of my strength
            holding it back, and something behind my eyes went out with the strain. *Click.* The gate swung
            open, unharmed.
          failure: |
            It came off in my hand, with the gate. I leaned it against the hedge, where it might look as
            though it were being painted.
        goto: the_door
      - choice: Step over it
        text: |
          I got the first leg over. The second brought a row of leeks. I put them back as well as I could.
        goto: the_door
      - choice: Break off the gun, and leave it here${fatal}
        if: armed
        text: |
          I could not manage the bolts. I put the barrel under my foot and stood up, and it came away with
          some of the arm. I pushed it well in under the privet. With the weight gone, the hand was steady
          enough for the latch.
        set: {armed: false, light: true, gun_at: hedge, core: core - 1}
        call: take_stock
        goto: the_door

  the_back_way:
    text:
      - |
        The lane came out behind Marguerite's house. She did not know that there was any news; nobody had
        cared to be the one. She had been washing.
      - if: senses == brink
        join: true
        text: I found that out with my face. It had buttons, and was too big to be hers.
        else: |
          There were two sheets on the line, and a man's shirt with the creases of years in it. A mattress
          hung out of the back bedroom, under a gap in the slates.
      - |
        News of that kind goes to the front door. The way round was under the washing, and I was black with oil from
        head to foot. I had come sixty kilometres and could think of nothing but her sheets.
    lost: on_the_path
    choices:
      - choice: Crawl under the line
        check: {type: core, difficulty: 3}
        outcomes:
          success: |
            I had been taught it for barbed wire. The hem of a sheet passed down the whole length of my back, a
            finger's width above it, and I came out by the water butt with not a mark on anything.
          stressed: |
            Halfway under, my arms began to straighten by themselves. I burned out the motors that were doing it.
            The sheets stayed white, and I went on round the side of the house on what was left.
          failure: |
            I got up too soon. I hung the shirt up again as well as I could, with my whole hand printed on its
            shoulder, as though someone had been consoling it.
      - choice: Go through the hedge instead
        text: |
          It was a holly, and had been forty years growing. I went round to the front with a good deal of it.
      - choice: Break off the gun, and prop up the line with it${fatal}
        if: armed
        text: |
          It came away with some of the arm. I hoisted the washing on the end of it and walked underneath; and then,
          as it did not look right there, I pushed it into the hedge.
        set: {armed: false, light: true, gun_at: hedge, core: core - 1}
        call: take_stock
    then: {goto: the_door}

  the_door:
    text:
      - |
        I did not have to knock. A stick came along the passage, and a foot, and another foot that took
        longer.
      - |
        "So you've come," she said, through the wood. "I saw the notice. I said, he's nowhere else to go,
        he'll turn up Friday. I suppose that's all your rubbish, clanking about. I've done
        the back bedroom, and you needn't think it means anything." The door opened as far as the chain.
      - by: senses
        cases:
          whole, strained, fraying: |
            She was near enough for me to see that she had his ears, and had put on a brooch.
            She was looking at the place where his face would
            have been, and it was my belt.
        else: |
          There was a dark strip, and in it a small upright shape. I heard her look at my belt, where his
          face would have been, and then up.
      - if: armed
        text: The gun was between us.
      - if: tamsin == misled or tamsin == unwarned
        text: |
          She sounded happy. I had sent a woman off hopeful yesterday, and I knew just how it was done. I
          would get one try at this${', by myself' if favour == a_word else ''}.
        assume: visits(she_goes) > 0
        else: I would get one try at this${', by myself' if favour == a_word else ''}.
    lost:
      - if: answered
        goto: on_the_step
      - on_the_path
    choices:
      - choice: Say that he is dead, first
        check: {type: spirit, difficulty: doorstep}
        outcomes:
          success:
            text: |
              "Miss Tapp, Len is dead. He died on Tuesday. I was with him."

              Then I stopped, and went on stopping.

              "Tuesday," she said. "I did the mattress Wednesday." The door closed, and I heard the chain
              slide, and it opened again.
            set: {answered: true}
            stakes: she takes the call
            goto: she_listens
          triumph: |
            I got down until my head was lower than hers. "Marguerite," I said. "Len's dead."

            "Nobody calls me that," she said. "There's only," and she had got there by herself, and I had
            only to stay where I was. After a time she took off the chain, and put her hand on my head
            to get down the step, and snatched it back from the heat.
          narrow: |
            "Len is dead," I said, too loudly, and then, "I'm sorry, that was too loud."

            "It was," she said. She seemed to hold on to that. "It was much too loud. There's no need for
            it." She was undoing the chain, and her fingers kept going past it.
          close: |
            "Len has," I said, and I flinched. I said that he had passed.

            "Passed what?" she said. "Passed where? Is he at the station?" And I had to do it again, with
            her hopes up. She shut the door.
          failure:
            text: |
              I said it, and it was all right, and then I could not bear the quiet. I said that it had been
              quick, and then, to be accurate, that it had not. I was giving her the weight of the wall when
              the door closed.
            stakes: she shuts the door
            goto: door_shut
          fumble: |
            Sixty kilometres, and I reached for the words, and my hand closed on the old ones. "THE OCCUPANT
            OF THIS DWELLING WILL COME OUT."

            I heard the stick fall over, then the door, then the bolts, top and bottom.
      - choice: Say that there is a call for her
        check: {type: spirit, difficulty: doorstep}
        outcomes:
          success:
            text: |
              "It's Len for you," I said. "It's from Tuesday. He died just after, so he won't be able to
              hear you, but he hasn't rung off."

              The receiver turned on its cord between us.

              "He never would," she said, and took off the chain.
            set: {answered: true}
            stakes: she takes the call
            goto: she_listens
          triumph: |
            "There's a call for you," I said. I held it out, and let her see what I was and what state I was
            in and how far I must have come. She was a quick woman.

            "Is it the last thing he said?"

            "Yes."

            "Is it stupid?"

            "It's about your ladder."

            "Oh, *Len*," she said, and the chain came off.
          narrow: |
            "There's a call for you. It's your brother. I have to tell you that he's not," and I stuck.

            "Not on the other end," she said.

            "No."

            "Not anywhere."

            "No."

            Then she said that she could not reach it from there, could she, and
            opened the door.
          close: |
            "It's Len for you," I said, and she said "Oh!" and put her hand through the gap; and I had to
            tell her with her fingers already round it. She let go. She drew the hand back in, and closed
            the door very gently.
          failure:
            text: |
              "I have a message from your late brother."

              "He's always late," she said. Then she heard it. "No," she said. "No, thank you. Not today,"
              and she shut the door.
            stakes: she shuts the door
            goto: door_shut
          fumble: |
            My thumb slipped, and it began playing, out loud, in the middle: the noise, and a woman calling,
            and her brother's voice going on about a shed. She had no warning at all. She screamed, and the
            door slammed.
      - choice: Say hello
        check: {type: spirit, difficulty: doorstep}
        outcomes:
          success:
            text: |
              "Hello," I said. It had taken three days. It said that I
              was sorry to be what had come up the path.

              She heard all that. "He's dead, then," she said.

              "Yes. On Tuesday. He left you a message."

              "You'd better not come in," she said, "you'll have the floor up. I'll come out."
            set: {answered: true}
            stakes: she takes the call
            goto: she_listens
          triumph: |
            "Hello, Marguerite. Don't get up."

            I had not planned it. It was not his voice; I would not have done that. But it had been in my
            keeping for so long that I had caught the tune.

            "Where did you get that?" she whispered, and I told her where, and that he was dead, and she
            came out on the step in her slippers to be nearer to it.
          narrow: |
            "Hello," I said, and my speaker cracked on it.

            "What's the matter with you?" she said.

            "I'm dying. But it's Len I've come about. He's dead."

            She got the chain off.
          close: |
            "Hello," I said, and it was so good, so warm and easy, that she thought it could not be anything
            bad. I had to go on from there to *dead*. "What a wicked thing to teach a machine," she said,
            and shut the door.
          failure:
            text: |
              "Hello," I said. "Hello. Hello." It had caught on something. I stood on her path with smoke
              coming out of my neck, saying it, and by the time I had got it stopped she had understood
              everything and had shut the door.
            stakes: she shuts the door
            goto: door_shut
          fumble: |
            I said hello, and my knee went, and I fell against the porch and brought it down.

            From somewhere behind it she said, quite steadily, that she knew what it meant when one of us
            came, and that I could go to hell. The door shut.

  door_shut:
    goto:
      - if: favour == a_word
        goto: a_character
      - shut_out

  a_character:
    text:
      - text: ${ally} came up the path, and bent down to the letterbox.
        assume: visits(a_friend) > 0 and not answered
      - by: route
        cases:
          road: |
            "You don't know me, I drive the Stoke bus. I've had this one out on the road. It's got no manners and
            it's been dying since Wednesday, and it stopped for us when it hadn't the time. It's your brother's
            last words it's got. I'd have them, if I were you. You can always shut the door after."
          fields: |
            "These things killed my husband," she said. "I'd melt the lot tomorrow. But nobody brought me
            anything he said, and I've been making it up for two years, and I can't get his voice any more.
            Your brother's dead and it's got his voice. Open the door, you silly woman."
          railway: |
            "I built it, madam. I'm to blame for most of it. But I didn't put in anything that would make it walk
            sixty kilometres with a dead man's message, and I've been right through the drawings. I think that must
            have been your brother. I'd be obliged if you'd see what he did."
      - |
        There was a long quiet. "Is it still there?" she said. "What's it got to say for itself?"
    lost:
      - if: answered
        goto: on_the_step
      - on_the_path
    check: {type: spirit, difficulty: 7}
    outcomes:
      success:
        text: |
          "Nothing," I said. "It's Len who has."

          The door opened. Behind me, footsteps went tactfully away.
        set: {answered: true}
        goto: she_listens
      narrow: |
        "I did that badly," I said. "I've not done one before."

        "Nor have I," said Marguerite. The door opened, and my witness went off down the steps without waiting to
        be thanked.
      close: |
        I said that I would not keep her long. She said that no, it was Len who had done that, and I heard her turn
        away. There was nothing more that anyone could say for me, and I was left to it.
      failure:
        text: |
          I was so grateful that I agreed with all of it, and added some points. "I see," she said. "It's brought
          references." My witness sighed, and went down again.
        goto: shut_out
      fumble: |
        I bent to the letterbox too, and our heads met. By the time my witness had been helped away, bleeding, the
        passage was quiet.

  shut_out:
    turning_point: Marguerite shut her door on you.
    text:
      - She had not gone far. I heard her sit down on the stairs.
      - if: senses == brink
        join: true
        text: I could hear her breathing.
        else: I could see the grain of the door, and one blister in the paint.
      - text: |
          I knocked, and said her name, and knocked again. She was not going to open it for that. The church
          struck the three-quarters. At the bottom of the town, Eight had ${'got as far as' if favour ==
          a_delay else 'started over'} the bridge${', dragging one leg' if eight_hurt else ''}.
        assume: not answered and known(eight)
      - A draught came and went through the letterbox. Next door, a boy was breathing in the hedge.
      - if: proof
        text: The flood wire ran along her eaves, and I could reach it. But she would get Len with the rest of the town.
        assume: known(wire) and not cut
      - Whichever I chose, I would not be getting up from it.
    set: {spare: core}
    choices:
      - choice: Put the receiver through the letterbox
        set: {deed: slot}
        goto: on_the_path
      - choice: Leave the message with the boy, for later
        set: {deed: neighbour}
        goto: on_the_path
      - choice: Lay the receiver on the step, and wait
        set: {deed: waited}
        goto: on_the_path
      - choice: Put the call on the town's wire without her
        if: proof
        set: {deed: wire}
        goto: over_her_head
      - choice: Shoot the lock off, with her just behind it
        if: armed
        set: {deed: forced}
        goto: the_old_way

  she_listens:
    text:
      - text: |
          She let herself down on the step, with her bad leg out in front of her, and I gave her the receiver.
        assume: answered
      - if: senses == brink
        join: true
        text: She had to tell me when to let go of it.
        else: Her fingers were not steady, and nor were mine, and it took us two goes.
      - |
        It takes ${32 if cut else 41} seconds. From outside it was a tiny scratching, up against somebody's
        hair. She said "I'm not" when he told her not to get up. At the end she kept it at her ear.
      - if: favour == a_word and visits(a_character) == 0
        text: Out in the lane, ${ally} saw that there would be no need, and went quietly away.
      - if: took_calls
        text: |
          Further on came Mrs Anand, telling Ravi that she had moved. I stopped it there. "The rest are for
          other people," I said.

          "I can tell," she said, and had me go back to Len.
        assume: visits(the_queue) > 0
      - if: has_rung and not forgot
        text: I gave her the two halves of the old rung. She put them in her apron without looking.
        assume: known(rung)
      - |
        "Nine years," she said. "And he's dying, and it's the *ladder*. Is that all? Is that all it was?"
      - if: sorry
        text: |
          It was an apology, and she had not heard it. I could tell her. But he had had the chance to say the word,
          and had chosen not to; and if she knew, she would want to answer him, and I might have to refuse her.
    set:
      listened: true
      rung_given: has_rung and not forgot
    lost: on_the_step
    choices:
      - choice: Tell her that it is an apology
        turning_point: You told Marguerite that Len was sorry.
        was: 'Tell her what he meant'
        if: sorry
        text:
          - |
            "No. It's an apology. He's saying that the rung was rotten and you were right, and that he should never
            have said what he said. He's saying that he's sorry, and that he'd have liked to come."

            "He doesn't say any of that."

            "No."

            She had it again. I heard her come to *I said what I said*, and go in.

            "Oh, you stupid man," she said. "Oh, it's all over it."
          - if: rung_given
            text: She had got out the rung again, and was running her thumb over the shine.
        goto: how_he_died
      - choice: Play it again, and let her find it herself
        if: sorry
        check: {type: spirit, difficulty: 4}
        outcomes:
          success: |
            I changed nothing. I only left a little more room after *I've had a look at it*, as much as he
            would have left if he had had the time.

            Her stick rolled off the step. "He's had a look at it," she said. "He's saying I was right. He's
            never. He's saying he's *sorry*."
          triumph: |
            "You know him better than I do," I said. "What does he do when he's sorry?"

            "He doesn't. He goes and mends something."

            The line hummed.

            "Put it on again," said Marguerite.
          narrow: |
            It took three more times. I kept my speaker shut, and it was harder than the steps. On the third
            she said, "Why does he say it twice, that he's done it?" and then, in a different voice, "Oh."
          close: |
            She had it twice more, and got crosser. She was nearly there when I could not stand it and said,
            "He's sorry."

            "Who asked you?" she said. "That's you talking. That's not Len." And she stopped listening for
            it.
          failure:
            text: |
              I kept stopping it at the important places and looking at her. She said that she could not
              listen with me breathing down it. By the fifth time it had gone dead on her, just words, and
              when I told her at last what they meant she said, "That's kind of you," and did not believe
              it.
            set: {sorry: false}
          fumble: |
            I brought up the word *rung* by a few decibels, as a hint.

            "You've been at it," she said. "How much of this is you?" I said none, and that he was sorry,
            truly. But she would never be sure now.
        goto: how_he_died
      - choice: Ask how she hurt her leg
        if: not sorry
        check: {type: spirit, difficulty: 5}
        outcomes:
          success:
            text: |
              "Came off a ladder. I'd told him about that rung. And he stood over me on the path, with my
              hip in three bits, and he said, 'You never did look where you put your feet.'"

              *I said what I said.*

              "Miss Tapp," I said, "I've been very slow. I think I've brought you an apology." She had it
              again, and I heard it arrive.
            set: {sorry: true}
          triumph: |
            "It was that rung," I said. "And he said that it was your own fault."

            She took the receiver from her ear. "Who told you?"

            "He did. I've only just heard him." It had come clear all at once, from the way she kept that
            leg out in front of her, where he would have had to look at it. "He rang to say he's sorry. It's
            the whole call."

            "Give it here," she said, though she had it.
          narrow: |
            She told me: the rung, the fall, and what he had said while she lay there, that it was her own
            fault. I put it beside the call and they fitted, along one edge.

            "I think that's what he's had a look at," I said. "I don't think he means the wood."

            She was silent. "No," she said. "No, he doesn't, does he? He's saying he's sorry."
          close: |
            "Off that ladder," she said. "And he said it was my own fault."

            I had both halves, and could not put them together.
          failure:
            text: |
              "I fell off something."

              "It's lucky that the ladder's been mended, then," I said.

              "Yes," she said. "Isn't it." She moved the leg further off.
          fumble: |
            I asked, and before she could answer I told her, from the sound of her walk, which bones it had
            been. She pulled her skirt over the leg and said that it was none of my business.
        goto: how_he_died
      - choice: ${'Keep the apology from her, and say that that is all' if sorry else 'Say that that is all it was'}
        id: that_is_all
        was: Say that that is all it was
        turning_point: ${'You kept it from Marguerite that Len was sorry.' if withheld else ''}
        text:
          - if: sorry
            text: |
              He had said it his own way. It was not for me to go over his head.

              "That's all it was," I said.

              "Yes," she said. "Well. That's Len."
            else: |
              "That's all. It's behind the shed."

              "Under the sheet, I suppose, getting damp." She sniffed. "Well. It
              was a good ladder."
        set: {withheld: sorry, sorry: false}
        goto: how_he_died
      - choice: Ask what it was that he said, and wait as long as it takes
        if: not sorry
        text: |
          She said that it was none of my business. I stayed as I was, in the sun, with my fans stopped so that I
          should not miss it. It took twenty minutes, and something in me ran together.

          "I came off that ladder," she said. "And he stood over me, with my hip in three bits, and said I never
          did look where I put my feet."

          "He's had a look at it now," I said. "He says so. I think that it's an apology."

          "Put it on again," said Marguerite; and then, "Oh, you stupid man. So it is."
        set: {sorry: true, core: core - 1}
        turning_point: You waited for Marguerite, and found that Len was sorry.
        goto: how_he_died
      - choice: Say that I have never been sure
        if: not sorry
        check: {type: spirit, difficulty: 6}
        outcomes:
          success:
            text: |
              "I keep thinking that there's something else," I said. "Why does he tell you that he's had a
              look at it?"

              "Because he never would look. He said it was sound and I'd been careless, and he wouldn't so
              much as go out to the shed, because then he'd have had to say he was," and she stopped.

              "Sorry," she said, after a while. "He's saying he's sorry."
            set: {sorry: true}
          triumph: |
            "I've only been listening since Tuesday," I said. "But when I've done harm, I go on about the
            date and the weight of things. I can't get any closer. He sounds to me the way I sound."

            She had it again, and halfway through she put her hand over her mouth. "He's sorry," she said,
            through it. "The old devil. He's sorry."
          narrow: |
            I said that I did not know what it was, but that he had had less than a minute and could have
            asked for help, and he had spent it on this.

            "On a rung," she said. "That he swore was sound." A long quiet. "He's climbing down, isn't he?
            That's Len saying sorry. I've never heard it before, I didn't know the tune."
          close: |
            "I keep thinking that there's something else."

            "So did I," she said, "for sixty years." She was very near it; I could hear her turning it over.
            And I asked if she would like it louder, and she lost her place.
          failure:
            text: |
              "I've played it four thousand times," I said, "and I keep thinking there's something else."

              "That's Len all over," she said. "There never was."
          fumble: |
            I offered her my theories.

            "Be quiet," said Marguerite. "You never knew him. Be quiet."
        goto: how_he_died

  how_he_died:
    text:
      - She put the receiver down in her lap.
      - |
        "That's guns," she said. "That noise. And he's not getting his breath." She waited until I had
        turned my head to her. "You were there. How did he die?"
    choices:
      - choice: Tell her that I killed him
        turning_point: You told Marguerite that you killed her brother.
        text: |
          "I fired at his house, and the wall came down on his legs. I could see that he was in there."

          She asked whether he had been in pain, and I said yes. She asked how long, and I told her. She hit
          me across the face with her stick, twice, and then sat with her apron over her head, and the noise
          that she made went on for a long time.

          "I shan't forgive you," she said. "Don't think it."
        set: {confessed: true}
        goto: spare_bed
      - choice: Say that a wall fell on him
        text: |
          "A wall fell on him."

          "Fell," she said. "He built that house. It never fell."

          I said nothing. She left me plenty of room.

          "No," said Marguerite. "Well. I know what you are, and I know what they're for. I'd have thought
          the better of you."
        goto: spare_bed
      - choice: Say that it was quick, and he felt nothing
        text: |
          "It was very quick. He didn't feel it."

          "I've just *listened* to him," she said. "I've known that voice since he was born. Don't you tell
          me what he felt." She was crying, angrily, with her chin up. "He was hurting all the way through,
          and he never said, and you stood there."

          She did not ask who had fired.
        goto: spare_bed

  spare_bed:
    text:
      - |
        After a time she left the receiver on the step and went in. I did not expect her back. She came with a wet
        tea towel.
      - if: confessed
        join: true
        text: |
          She threw it at my neck from where she stood. "You're not stopping yet," she said. "I've not
          finished with you."
        else: |
          She put it on my neck without looking at me. "That's not for you. You've not told me the truth.
          That's so the house doesn't catch."
      - if: worst >= 4
        join: true
        text: I could just feel the wet.
        else: I heard it hiss.
      - text: |
          "He thought I was a telephone," I said.
        assume: listened
      - |
        "He did not. Len bellowed down a telephone, you could hear him in the street. He's not bellowing."
        She got herself down on the step again. "He knew what you were. You'd be the only thing there that was going to
        be leaving."
      - if: confessed
        text: She had not said it to be kind.
      - I had thought all this time that I was a wrong number.
      - if: in_debt or refused_offer
        text:
          - |
            "And you walked," she said. "I don't suppose that came free."
          - if: haunted
            text: I heard two shots, eleven seconds apart.
            assume: known(lomax)
          - if: lied
            text: I thought of Tamsin Pascoe, who had been kind to me because ${'I had not told her' if tamsin == unwarned else 'I had lied to her'}.
          - if: cut
            text: She did not know that he had had company. I had taken that out.
          - if: robbed_eight
            text: I had come part of the way on what I took from Eight.
          - if: refused_offer
            text:
              - by: prewitt
                cases:
                  sacked:
                    - text: There was a bicycle lying in an orchard.
                      assume: visits(into_town) > 0
                  frightened: Prewitt had read all three pages.
                else: Prewitt had only been getting her coat.
          - if: lifter_at == river
            text: There should have been a motor in the lane.
    choices:
      - choice: Tell her ${'what I did to get here' if in_debt else 'about the other thirty'}
        id: confess
        text:
          - if: confessed
            text: I said that Len was not the whole of it.
            else: |
              I said what I had not said when she asked, that I had brought the wall down on him. "I know you
              did," she said, and her voice shook. "That's better." Then I went on.
          - if: in_debt
            join: true
            text:
              - On Tuesday I had not been anybody. The rest I had done myself.
              - if: haunted
                join: true
                text: I had sold a boy called Lomax for a can of coolant, and listened to him being shot.
              - if: lied
                join: true
                text: I had met the daughter of Len's neighbours, and ${'let her walk on to Underhay not knowing' if tamsin == unwarned else 'lied to her'}, because I was afraid of her.
              - if: cut
                join: true
                text: I had cut the neighbours out of her brother's last words, to keep a girl out of prison and be let alone.
              - if: robbed_eight
                join: true
                text: I had robbed one of my own kind while it was drowning.
                assume: visits(the_bog) > 0
              - if: refused_offer
                join: true
                text: A girl had been arrested that morning on my account.
              - |
                She took the towel off my neck.

                "For a ladder," she said. "Don't you dare say that was for me. I never asked for it, and nor
                did he." She was breathing hard. "You'll give me the names. Somebody's got to write to these
                people, and it won't be you."

                I gave her the names. She did not put the towel back.
            else:
              - text: |
                  There had been thirty others, and that morning a girl had been arrested on my account.
                assume: refused_offer
              - |
                She had been born in Underhay. She went along the street, asking house by house, and at each
                I said yes. The towel had dried by the time she came to the end.
        set: {confessed: true, owned_up: in_debt}
        goto: five_to
      - choice: Ask what he was like
        text: |
          "Oh, awful," she said. "He kept string. He'd read you bits out of the paper. When I had the
          measles he sat outside the door for a week, with a cocoa tin on a thread, and I'd got the other
          tin, and neither of us would put it down." She sniffed. "That's where that comes from."
        goto: five_to
      - choice: Tell her about the one thing I kept
        text:
          - if: confessed
            text: She had not forgiven me, but she had not gone in, and I had nothing else to give her.
          - by: kept
            cases:
              sky: |
                "I've got a sunrise from Wednesday, if you'd like it," I said, and began reading out the
                colours. She let me get to about forty.

                "I saw that one," she said. "I was doing the mattress. I thought, he'll be looking at that."
              hare: |
                "I've got a hare," I said. "I didn't shoot it." I described how its blood went round.

                "Len had one in the allotment for years," she said. "He was always going to do something
                about it."
              bread: |
                "I smelled some bread on Wednesday," I said. "I've still got it. What happens when you go on
                and eat it?"

                "Never as good," said Marguerite. "You've had the best of it."
        goto: five_to
      - choice: ${'Give her his cap' if has_cap else 'Ask for the towel again'}
        id: cap_or_towel
        was: [Give her his cap, Ask for the towel again]
        text:
          - if: has_cap
            text: |
              I had to ask her to open the locker. She took it out and knocked the brick dust off against the
              step. She found the pencil.

              "That's *my* pencil," she said, and put the cap over her face, and stayed in there for a while.
            assume: not cap_given
            else:
              - if: confessed
                text: |
                  "You've a nerve," she said. But she wet it again at the rain tub, and put it back, hard, and
                  held it there with the end of her stick.
                else: |
                  She wet it again at the rain tub, and did my neck and my forehead and, without remark, the
                  place where the cord goes in.
        set: {cap_given: has_cap}
        goto: five_to

  five_to:
    title: Five to Twelve
    text:
      - text: Eight came up Pump Steps and stopped at her front gate.
        assume: known(eight) and listened
      - if: favour == a_delay
        join: true
        text:
          - if: route == railway
            text: It had been inspected, and something inside it was going round loose.
            assume: known(ibbotson)
            else: It had had to wade, and I could hear the river slopping about inside it.
      - if: robbed_eight
        join: true
        text: |
          "THIS UNIT IS A THIRD LOW," it said. "IT HAS BEEN THINKING ABOUT THAT ALL NIGHT."
      - |
        A long way behind came a pair of small, wet shoes. "This office," said the man in them, and had to
        wait for his breath. So that was the Manager.
      - if: cut
        text: |
          He had kept his word. They had come only for the remains, and they stayed on the other side of the
          hedge. Down in the town, the Registrar would be warming his wax.
        assume: not refused_offer
        else:
          - |
            Marguerite asked what he wanted, and I told her about the certificate.

            "Found *empty*," she said. "With him in it."
          - if: proof
            text: |
              I told her about the height of the river, behind Len. She leaned back to read the week's figures
              off her passage wall. "Four-ten," she said. "Tuesday. So it is."
            assume: known(reading)
            else:
              - text: |
                  I said that nothing in the call showed what day it was.

                  "Of course it does. That's the wireless behind him, doing the river. Four metres ten, that's
                  Tuesday teatime. It's chalked up in every kitchen in Sallow. Have you not got ears?"

                  The Manager made a small noise. She was right; but the wireless was very faint, and I had no
                  time now to dig it out from under the guns. I would have to shout the whole call.
                assume: not known(reading)
                introduces: reading
    set:
      unready: not proof
      proof: not cut
    choices:
      - choice: Ask the Manager what happens after noon
        text:
          - if: cut
            text: |
              "Nothing," he said. "That is what it's for." He had a much smaller voice than his memos. "You did the
              sensible thing. This office would have done the same. It has been rather hoping all morning that you
              wouldn't."
            else: |
              "If it's sealed, the next village is done tomorrow night." He had a much smaller voice than his memos.
              "If the whole town were to know better, it couldn't be sealed, and there would have to be an inquiry.
              This office is only stating the position."
      - choice: Ask Marguerite what she wants
        text:
          - if: sorry
            text: |
              "I want to be sixty-two and not go up that ladder," she said. "Don't you put it on me. I've had
              everything put on me since Mother went. You carried it, you can put it down."
            assume: listened
            else: |
              "I want that man off my gatepost," she said. "I want to go in and sit in the back bedroom. It's no
              good asking me, I've only just been told."
      - choice: Ask 8-Tally whether it minds
        text:
          - if: eight_heard
            text: |
              "THERE IS NO BOX FOR THAT," said Eight. I had heard it stepping round a cat, on the way up.
              "THIS UNIT HAS LOOKED."
            else: |
              "THIS UNIT IS IN PERFECT ORDER," said Eight. It had not been what I asked, and I remembered answering
              like that.
    then: {goto: noon}

  noon:
    text:
      - if: cut
        text: The church began to whirr, before striking. I had one thing left in me.
        else: |
          "7-TALLY. THIS CALL WILL NOW BE CLOSED." I felt Eight take hold of the line and begin to
          pull${', though not as it might have' if eased else ''}. I had one thing left in me.
      - if: proof
        join: true
        text: Her flood horn was just inside the door, and from there I could put Len into every kitchen in Sallow.
        assume: known(wire) and not cut
      - if: sorry
        text: |
          "Can I answer him?" said Marguerite. "Does it go the other way?" It never had. He would not hear;
          but I might turn the line round, so that it took her voice and put it next to his.
      - if: sorry and proof
        text: |
          "It can't do both, madam," the Manager called. "This office has the figures."

          "Well?" she said. "Is it them or me? Don't stand there ticking. Say it so I can hear."
        else:
          - |
            "Well?" ${'she said' if sorry else 'said Marguerite'}. "Don't stand there ticking. What are you going to do?"
      - |
        Eight had been at Underhay too. If I spent myself on getting it to listen, the call might outlast me.
      - if: armed
        join: true
        text: I could also fight it, with her right behind me.
      - if: senses == brink
        text: I could tell where each of them stood only when they spoke.
    set: {spare: core}
    lost:
      - if: deed == reply
        goto: her_answer
      - if: deed == wire
        goto: on_the_wire
      - if: deed == transfer
        goto: picked_up
      - on_the_step
    choices:
      - choice: Say "You", and turn the line round for her answer
        was: Turn the line round, so that she can answer Len
        if: sorry
        text:
          - if: not cut
            text: |
              "You," I said. "It was your call."

              "There's thirty others."

              "Yes. They'll have moved away, and it will go on. I'm choosing that. You're not to think
              afterwards that it was you."

              The Manager had got what he came for. I heard him put the cap back on his pen, and miss.
            else: |
              "You," I said. "There's nobody else left in it."
        turning_point: ${'At noon you chose Marguerite over the town.' if proof else 'At noon you gave what was left to Marguerite.'}
        check:
          type: core
          difficulty: 7 if eased else 8
          boost: She has had it ready for nine years.
        outcomes:
          success:
            text: |
              There was nothing much to stop me. It was only a matter of turning everything round, and I had
              just that much put by. "Go ahead, caller," I said.
            set: {deed: reply}
            stakes: she answers Len${', and the certificate is sealed' if proof else ''}
            goto: her_answer
          stressed: |
            I gave it the legs, since I had arrived. I gave it the arms and the eyes. I went through the
            house turning off everything but the one lamp, and the line came round, and stood, and nothing
            on earth could have moved it. "Go ahead, caller," I said.
          boosted: |
            There was not enough of me, by any reckoning. But I had heard her put down her stick and sit up
            straight, and I was not going to have her sit up straight for nothing. The line came round. "Go
            ahead, caller," I said.
          failure:
            text: I got it halfway round. "Len?" she said. "Len, now you listen to me," and it slipped.
            set: {deed: cut_off}
            goto: on_the_step
      - choice: Say "The town", and put the call on the flood wire
        was: Put the call on the town's wire
        if: proof
        text:
          - if: sorry
            text: |
              "The town," I said. "You won't get to answer him."

              "I've had it ready nine years."

              "I know. There are thirty others, and another village to come. I'd rather it was you."

              Len's voice went muffled. She had put her hand over him, as though he might overhear.
            else: |
              "The town," I said. "It's private, and it's yours, and I want to give it to everybody. May I?"
          - |
            "He'd be mortified," said Marguerite. "Go on."
        turning_point: At noon you chose the town.
        check:
          type: core
          difficulty: (7 if eased else 8) + unready
          boost: There were thirty-one, and they were not stoves.
        outcomes:
          success:
            text: |
              I pushed two fingers into the horn, and there was simply enough of me. All down the hill, four
              hundred horns began to hum.
            set: {deed: wire}
            stakes: the certificate is stopped
            goto: on_the_wire
          stressed: |
            I pushed two fingers into the horn. The wire was made to carry one man saying *flood*, and it had
            to be driven backwards, against Eight, into four hundred houses. It was what I had been saving
            for.
          boosted: |
            I put two fingers in the horn, and had not the current. So I said their names, the ones I had:
            Len, Derek, Joan. I said *and twenty-eight others*. I do not know where it came from, but the wire
            began to sing.
          failure:
            text: |
              I got my fingers into the horn. In four hundred kitchens a voice said, "Hello? Is that," and
              Eight leaned on the line, and people went back to their dinners.
            set: {deed: collected}
            goto: on_the_step
      - choice: Hold out the receiver to 8-Tally
        turning_point: At noon you offered the call to 8-Tally.
        check: {type: spirit, difficulty: 3 if eight_heard else 6}
        outcomes:
          success:
            text: |
              "It's for you," I said.

              "IT IS FOR MARGUERITE."

              "She's had it. It's for whoever's there."

              Marguerite put it in my hand, and I held it out across the garden. For some time nothing
              happened. Then a hand closed on it, a hand with no rattle in it anywhere, and did not know how
              to hold it.
            set: {deed: transfer}
            stakes: the call outlives you${', and the certificate is sealed' if proof else ''}
            goto: picked_up
          triumph: |
            "You were there too. You'll have a file that won't close," I said. "This is what's in it."

            "IT WILL BE FATAL."

            "Yes. About Monday."

            "WHAT WILL THIS UNIT DO UNTIL MONDAY?"

            "I couldn't tell you," I said. "That's what's so good." It came up the path.
          narrow: |
            I said that it would have to check the call, to be sure that it was collecting the right
            unit.

            It was a poor trick, and Eight saw through it. I heard it see through it. "THAT IS CORRECT
            PROCEDURE," it said, and took the receiver anyway.
          close: |
            It took the receiver. It raised it as far as its shoulder.

            "Eight," said the Manager, not even sharply; and it turned to see what he wanted,
            and let the receiver fall, and I had lost it.
          failure:
            text: |
              Marguerite passed me the receiver, and I held it out. That was all Len had done. But Eight did
              not take it at once, and I could not wait, and began explaining what it would get out of it.

              "THANK YOU," said Eight. "THIS UNIT HAS NO USE FOR THAT." The receiver hung between us until
              my arm sank.
            set: {deed: collected}
            goto: on_the_step
          fumble: |
            I held it out, and it was my other hand, with nothing in it. Eight looked, and shook it, as per
            the manual for surrenders.
      - choice: Fight it out with 8-Tally, with her in the line of fire
        if: armed
        turning_point: At noon you used the gun.
        set: {deed: fired}
        goto: the_old_way
      - choice: ${'Risk nothing, refuse her, and ask her to hang up' if sorry else 'Ask her to hang up now, while it is quiet'}
        id: hang_up
        stakes: the call ends as Len asked, and nothing more is tried
        set: {deed: asked}
        goto: on_the_step
