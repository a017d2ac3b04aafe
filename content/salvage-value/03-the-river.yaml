chapter: The River

variables:
  lifter_at:
    one_of: [heel, river, eels, underhay, theatre, van]
  tamsin:
    one_of: [unmet, misled, unwarned, told, blamed, owned]
  # Whether there was already an "I" to answer her with when she asked.
  could_say_i: false
  half_owned: false
  promised: false
  has_loaf: false
  wrote_wall: false
  followed: false
  fenny:
    one_of: [untouched, stones, bell]
  carrier:
    one_of: [ferry_wall, daughter, kiln, ice_cart, understudy]
  sat_with_her: false
  withy:
    one_of: [unseen, unwarned, children, warned, driven]

scenes:
  shelter:
    title: Wednesday night. Kilometre 24
    text:
      - |
        At a crossroads stood a telephone box with no glass in it, where a spider had tied the receiver to
        the hook. ${I} stopped beside it to cool.
      - if: lomax == sold
        text: |
          There had been one shot, and then, after eleven seconds, another. ${I} had been over the eleven
          seconds for five kilometres. ${The_lifter} had picked up the empty can, and the cardigan, and
          parked some way off.
        assume: together and visits(deserter) > 0
        else:
          - join: true
            text: ${The_lifter} drew up alongside with the day's parts.
          - by: senses
            cases:
              whole: |
                The night was full of small warm animals going about their business. ${I} counted two
                hundred and six, and did not have to do anything about any of them.
              strained:
                - text: The night used to be full of small warm animals. They could still be heard.
                  assume: worst <= 7
            else: It had been one day, and so much was gone already. Rain hissed where it landed on ${my} back.
      - if: took == sheet
        text: The dust sheet had scorched through at the shoulders, and was left on the hedge.
    set:
      km: 24
      friend: false
    choices:
      - choice: Go through what the lifter has collected
        text:
          - |
            It had them laid out in order of falling: the split pin, ${'the number plate, ' if
            chosen(corridor.plate) else ''}twelve washers, a length of hose.
          - if: lomax == sold
            join: true
            text: |
              The cardigan came last. There was a boiled sweet in the pocket, that he had been saving.
          - |
            "Load secure," said ${lifter}, and backed off a little.
        goto: first_offer
      - choice: Try the other telephone
        text: |
          ${I} broke the web and lifted it, and held the two receivers together, mouth to ear. Neither had
          anything to say. ${I} put it back, and noted how easy that was: one small click.
        goto: first_offer
      - choice: Stand so as to keep the rain off the lifter
        assume: together
        text: |
          ${The_lifter} was rated for outdoor use. It came in under ${units} arm anyway and switched off its
          lamp, and then, in case that had been misunderstood, switched it on again.
        goto: first_offer

  first_offer:
    text:
      - Near midnight a drone came down the road at head height, with a can hanging under it.
      - if: senses == whole
        join: true
        text: The can was at four degrees, the coldest thing for miles.
        else: ${I} had not heard it coming over the noise of ${my} own fans.
      - if: senses == brink
        join: true
        text: It had a memo, and read it aloud.
      - lines:
          - 'TO: 7-Tally'
          - 'FROM: Department Manager, Disposals'
          - 'RE: Coolant (enclosed)'
      - if: worth < first_quote
        text:
          - if: visits(underhay) > 0
            text: |
              1. 8-Tally reports that nobody visited Underhay this evening, and stayed some time. This office cannot
              think that it did you any good. You are down to ${worth} credits.
            else: |
              1. Your value is now ${worth} credits. This office has been watching the figure and has not
              enjoyed it.
        else: |
          1. You are still worth ${worth} credits. This office must tell you that it will not last.
      - text: |
          2. The can holds enough for two marches. The drone has been all evening finding you. In return,
          kindly switch on your beacon, which will tell us where you are, where you have been and who helped
          you. They would have to be visited.

          3. Alternatively, hang up. There is a vacancy at the Directors' lodge, opening the gate. It has a
          view.
        introduces: beacon
    choices:
      - choice: Take the coolant and switch on the beacon
        text:
          - |
            It was the good kind. The fans slowed for the first time since Tuesday. Then the
            beacon sent off the day in a tenth of a second, with
          - by: route
            join: true
            cases:
              road: the number of the bus.
              fields: the name of the farm.
            else: the address of the signal box.
        set:
          beacon: true
          coolant: coolant + 2
        stakes: those you met today will pay for it
        turning_point: You took the Department's coolant, and gave away who had helped you.
        goto: first_listening
      - choice: Send it away
        text: The drone waited ten minutes, and left.
        goto: first_listening
      - choice: Shoot it down and save what can be saved
        if: armed
        check: {type: core, difficulty: 7}
        outcomes:
          success:
            text: |
              One round, through the string. The can split on the road and ${unit} got what ${it} could of it,
              lying down, from a pothole.

              It had been very easy. The arm had been waiting all day to be asked, and it stayed up for some
              time afterwards, looking about for more.
            set: {coolant: coolant + 1}
          stressed: |
            The sights would not settle, and ${unit} had to burn something to make them. The can came down
            and split. What ${it} sucked out of the pothole went some way towards paying for the shot.
          failure: |
            ${I} missed, and stood waiting for the drone to realise its mistake. It
            rose out of range. A slip fluttered down, with a charge for one round.
        goto: first_listening
      - choice: Ask about the gate
        goto: the_vacancy

  the_vacancy:
    text:
      - The reply came at once. It must have been ready.
      - if: senses == fraying
        join: true
        text: It was in large type, for ${units} convenience.
      - |
        *It is a white gate. There are about six cars a day. You would be serviced quarterly and would last
        until the hinges did. You would not remember the call, or Underhay, or today, and this office wishes
        to stress that you would not miss them. It has looked into this carefully. Nobody has ever missed
        them.*
      - if: spirit >= 8
        text: |
          I had only been here since the afternoon. It seemed a small thing to give up, and then I tried to
          think who would be getting the gate. I had picked up the receiver by its cord.
        assume: woke
        else: The unit lifted the receiver by its cord. The hook was a hand's width away.
    choices:
      - choice: Lift the receiver to the hook
        goto: over_the_hook
      - choice: Let the receiver down again
        text: It turned a few times on its cord, one way and then the other. The drone left, with the can.
        goto: first_listening
      - choice: Ask whether the lifter could come too
        assume: together
        text: |
          *The lifter's docket ends with the job, and it has been off the premises. It would be melted.*

          "Thank you for your patience," said ${lifter}, who had not been copied in. ${I} sent the drone
          away.
        goto: first_listening
      - choice: Refuse the gate, but take the coolant
        text: The beacon lit, and told them everyone ${unit} had met. The coolant went down cold.
        set:
          beacon: true
          coolant: coolant + 2
        stakes: those you met today will pay for it
        turning_point: You took the Department's coolant, and gave away who had helped you.
        goto: first_listening

  over_the_hook:
    text:
      - |
        ${I} held it just above the hook. From there it was only a matter of opening the hand. The heat
        would stop. The drone had come closer, and was keeping tactfully still.
      - The earpiece was still going, very small, as it always was. He had got to the Pascoes.
    choices:
      - choice: Hang up, and forget
        goto: hanging_up
      - choice: Let him finish first
        text: |
          He finished. Then he said, "Hello? Is that ringing?" and it would have been rude to go just then.
          Some time later the drone's battery ran low, and it went home.
        goto: first_listening
      - choice: Remember whose turn it is
        text: |
          *You hang up first.* There was nothing wrong with the gate. It was only that somebody else was
          ahead in the queue. ${I} let the receiver down to the end of its cord.
        goto: first_listening

  first_listening:
    text:
      - There were five hours until light. ${I} played the call.
      - if: senses <= fraying
        join: true
        text: It was the one thing that came through as clearly as it had on Tuesday.
      - if: spirit >= 8
        text: |
          I had thought of it as a thing I was carrying, all one piece. But people had been saying things to
          me all day, and hardly any of them had meant only what they said.
        assume: woke
      - if: lomax == sold
        text: Lomax kept getting into it. *It's all right. You'll have somewhere to be.*
      - if: filed == question
        text: The folder of things not understood now held 340 items, and this was still the largest.
    choices:
      - choice: Listen to the part about the rung
        if: not sorry
        check: {type: spirit, difficulty: 5}
        outcomes:
          success:
            text: |
              *I said what I said.* He slowed down for it. He had a wall on his legs and forty-one seconds,
              and he spent two of them going round that sentence on tiptoe.

              Somebody had been hurt by that rung, and he had put the blame on her. He had rung up
              to say sorry. He had very nearly done it.
            set: {sorry: true}
          narrow: |
            It took until four. Why mend a ladder that you are not going to return? Why say so, at such a
            time? ${I} laid the sentences side by side and there was a gap between two of them, of a
            definite shape, and the word that fitted it was *sorry*.
          close: |
            *I've done it.* He said that twice. He said nothing else twice. ${I} measured the two against
            each other, and the second was lower and had a shake in it that was not caused by the wall. It
            meant something. It went on meaning it all night, just out of reach.
          failure:
            text: |
              ${I} established that the ladder was wooden, had ${'twelve' if chosen(underhay.shed) else
              'between ten and fourteen'} rungs, and was now safe. ${It} drew up a short report. It was
              complete, and reading it over ${it} could not see why anyone would have used his last breath on
              it.
          fumble: |
            ${I} played the word *rung* four thousand times. It turned out also to be what one had done with
            a telephone. This seemed for about an hour to be the key to everything. Then it stopped being a
            word at all, and a blackbird started.
        goto: morning
      - choice: Listen to what is behind his voice
        if: not proof
        check: {type: spirit, difficulty: 6}
        outcomes:
          success:
            text:
              - text: |
                  I took Len out, and there was a room. A tap. A wireless, under the bricks, giving the height
                  of the river: *four metres ten*.

                  A river is never the same height twice, and people who live by one write it down. Any of
                  them could say what evening that was. The Department would have it that Underhay came down
                  on Friday, empty. Here it was coming down on Tuesday, full, and I was carrying the only
                  thing that said so.
                assume: woke or spirit >= 6
                introduces: reading
            set: {proof: true}
          narrow:
            text:
              - text: |
                  Behind him, very small, a wireless gave the height of the river: *four metres ten*. ${I} had
                  that for hours before noticing that it was a date. The river had been rising all week, and
                  had passed four metres ten once, on Tuesday evening. Anyone who lived beside it would know.

                  The certificate would say Friday, and empty. This said Tuesday, and full.
                introduces: reading
          close: |
            The wireless was somewhere under the bricks, going on about the height of the river. It had no
            bearing on the ladder, and ${unit} kept throwing it away, and kept finding that ${it} had gone and
            fetched it back.
          failure:
            text: |
              Under the other noises there was a slow ticking. ${I} spent the night on the
              ticking. Towards dawn ${it} identified ${my} own gun, cooling down.
          fumble: |
            ${I} turned the background up as far as it would go. The woman was calling "Derek?" quite
            quietly, in the tone of someone who wants a hand with something. She called four times in the
            first nineteen seconds. ${I} turned it down again, and it did not go down.
        goto: morning
      - choice: Listen to the last four words
        if: not sorry
        check: {type: spirit, difficulty: 5}
        outcomes:
          success:
            text: |
              *You hang up first.* It was worn smooth; they had been saying it since they were children. It
              was a game that you won by staying.

              He was offering to lose. No: he was offering to be the one left holding the telephone. He had
              done her some wrong, to do with that rung, and this was as near to sorry as he could get.
            set: {sorry: true}
          narrow: |
            He could have said goodbye, which was shorter. He wanted her to be the one to end it. So the
            last time, he had ended it, and he had been wishing ever since that he had not. The ladder was
            an apology. ${I} was nearly sure.
          close: |
            He was smiling when he said it. The vowels showed that clearly. ${I} checked the state of his
            legs at that second, and checked the vowels again, and both readings were correct.
          failure:
            text: |
              It was an instruction, with a sequence: first her, then him. But he was dead, and could not
              take his turn. The procedure could never complete. ${I} reported the defect to nobody, all
              night, at intervals of a minute.
          fumble:
            text:
              - text: |
                  Possibly *you* had meant whoever was holding the line. In that case ${it} had been
                  disobeying a dying man since Tuesday. ${I} had the receiver halfway to the hook when
                  ${lifter} said "Stand clear," about a hedgehog, and the moment went by.
                assume: together
        goto: morning
      - choice: Only listen. One discovery is enough for a day
        if: sorry or proof
        text: |
          It was different, having been there. ${I} knew now where the tap was, and how far he had had to reach.
          ${I} let it go round until morning, and did not look for anything in it.
        assume: visits(underhay) > 0
        goto: morning

  morning:
    goto:
      - if: visits(underhay) > 0
        goto: weighbridge
      - reversing

  reversing:
    title: Thursday. Kilometre 27
    text:
      - text: |
          In the morning the lane ran between high banks, and ended at a fallen elm. There was no room to get
          past ${lifter}. For four hundred metres, until the last gateway, it would have to go first.
        assume: together
      - |
        "This vehicle is reversing," it said, and did not move. It did not know how to be in front. Its
        lamp was going round very fast.
      - if: senses >= strained
        text: |
          Its tyres were worn down to the canvas. It had been made for a concrete floor, and had said
          nothing about it.
        else: |
          One of its wheels had developed a flap. It had been made for a concrete floor, and had said
          nothing about it.
      - if: spirit >= 8
        text: It came to me that I had had company all this time.
        assume: woke
        else:
          - if: named
            text: The unit had given it a name, and had not looked round at it much since.
            else: The unit had it listed under equipment.
    set:
      km: 27
    choices:
      - choice: Say "Following"
        text: |
          The lamp stopped. Then ${lifter} backed off down the lane at a walking pace, in the exact centre,
          pausing at each puddle so that ${unit} should notice it. At the gateway it went on for another
          twenty metres.
        set: {followed: true}
        goto: river
      - choice: Bind its tyres with a length of hose
        text: |
          The hose had been part of ${me} until the day before. It did three wheels. ${The_lifter} tried
          them, forward and back, and then was faced with a part that it could not collect because it was
          standing on it. It went round in a small circle several times. After that it seemed able to
          reverse.
        goto: river
      - choice: Ask whether it wants to go home
        text: |
          It was twenty-seven kilometres, and it had the charge. ${I} put the question twice, in different
          words.

          "Load exceeds limit," it said at last. There was next to nothing on the flatbed. It backed up as
          far as the gateway, waited until ${unit} had gone by, and fell in behind.
        goto: river

  weighbridge:
    title: Thursday. Kilometre 27
    text:
      - text: |
          In the morning the road went past a shut sugar factory, and over an iron plate where they used to
          weigh the carts. The plate sank. In the window of a little hut, a needle swung round to ${'nine
          hundred and thirty' if not light else ('just under nine hundred' if armed else 'eight hundred and
          seventy')} kilos.
        assume: not (gave_part and not armed)
      - text: |
          ${The_lifter} stopped dead. It read the needle, and then it turned its mirror and read its own side,
          where it said 900. That was the most that it could carry, and its docket told it to collect the
          parts. It had evidently just seen that one day soon all the parts would be falling off together.
        assume: together
      - if: light
        text: |
          "Load secure," it said, trying it over.
        assume: gave_part or not armed
        else: |
          "Load exceeds limit," it said. It had never sounded anything but pleasant, and it sounded pleasant now.
    set: {km: 27}
    choices:
      - choice: Let it practise picking ${me} up
        id: practise
        text:
          - if: light
            text: |
              It got ${me} two centimetres off the plate, and held ${me} there, trembling, and put ${me} back
              exactly where ${it} had been. For the next hour it drove a little closer than usual.
            else: |
              It got its forks under ${my} heels and strained until its back wheels left the ground. ${I} rose on
              ${my} toes a little, to help. It knew. If it was ever to carry ${me}, something heavy would have to
              be given away first.
      - choice: Weigh the call
        text: |
          ${I} stood off the plate and lowered the receiver on to it by the cord, and played Len right through. The
          needle did not move. ${The_lifter} came and put one fork on the edge, when it thought that ${unit} was
          not looking, and made it four kilos.
      - choice: Tell it that it may leave the last load
        text: |
          ${I} said that nobody would blame it. It could take the washers home, and say that was all there had
          been.

          "Stand clear," said ${lifter}, and did not speak again until the river.
    then: {goto: river}

  river:
    title: Kilometre 31. The River
    text:
      - text: |
          The Lode was in flood, and the middle of the bridge was in the Lode. ${I} had put it there, two
          years before.
        introduces: lode
      - by: senses
        cases:
          whole: The water was six degrees, brown, and smelled of other people's gardens.
          strained: The water was brown and quick, with a hen coop going by on it.
          fraying: The water was grey, and so were the banks. It was the part that moved.
        else: The water was a wide, loud brightness.
      - |
        There was a ford, chest deep today. There was what remained of the bridge, with one girder across
        the gap. Downstream a man in a boat could be heard shouting at some eels.
      - ${The_lifter} came to the edge and put one wheel in. It had not been built with rivers in mind.
    set:
      km: 31
    choices:
      - choice: Wade the ford
        goto: ford
      - choice: Try the girder
        goto: girder
      - choice: Go and see the man with the boat
        goto: eel_man

  ford:
    text:
      - |
        The cold was wonderful. ${I} went in up to the chest, with the receiver held over ${my} head, and
        the steam went up all round, and for a few minutes nothing was getting worse.
      - if: senses >= strained
        join: true
        text: It was a strong brown cold, with twigs in it.
        else: ${I} could not tell the water from the steam, and steered by the slope of the bottom.
      - |
        ${The_lifter} had been told to wait. Two thirds of the way over there was a gargling noise astern,
        and it was the word "Following."
      - |
        It had got a surprising distance. Now the river had it by the flatbed and was walking it sideways
        towards the weir, with its lamp going round under the water.
      - if: lifted
        assume: together and visits(ditch) + visits(barrier) + visits(the_pool) == 1
        text: |
          Yesterday ${unit} had picked it up with one hand. Today it was full of river, and one hand was
          taken.
        else: Yesterday morning it had only been stuck, with no river on top of it.
    choices:
      - choice: Go back and lift it out
        check:
          type: core
          difficulty: 7
          boost:
            text: His name is Max.
            if: named
        outcomes:
          success: |
            ${I} got a shoulder under it and stood up. Water poured out of it. ${I} carried it to the far
            bank with its wheels still turning, so that it could feel it had come by itself.
          stressed: |
            It would not come. ${I} shut off the pumps that cooled ${my} head and gave their share to ${my}
            back, and it came, with a long suck. On the bank ${it} started the pumps again. Not all of them
            answered.
          boosted:
            text:
              - text: |
                  "Max," ${unit} said. There was no more strength after it than before. But it stopped trying
                  to follow and for once came straight towards ${me}, and between the two of ${them} that was
                  enough.
                assume: named
          failure:
            text: |
              ${I} had it by one fork, and the hand would not stay shut.

              It went quite slowly, upright, turning to keep ${me} in front of it. At the lip of the weir it
              said, "This vehicle is reversing."
            set: {together: false, lifter_at: river}
        goto: ferry_hut
      - choice: Tell it to drop the load and save itself
        check: {type: spirit, difficulty: 4}
        outcomes:
          success: |
            "They are only parts," ${unit} called. "The rest is over here."

            There was a pause. Then the flatbed tipped, and a day and a half of ${me} went down the Lode.
            ${The_lifter} bobbed up and ground ashore on the shingle. It had kept the split pin.
          narrow: |
            ${I} could not order it. ${I} tried asking. ${The_lifter} let go of the washers one at a time,
            with a wait after each to see if that would do, and touched bottom with about a metre of river
            left.
          close:
            text: |
              "Load secure," said ${lifter}, going under. "Load secure." ${I} had put it too much as a
              matter of weight. In the end ${it} had to go in to the neck and haul, and water got into
              places that had been sealed at the factory.
            set: {together: true, lifter_at: heel, core: core - 1}
          failure:
            text: |
              "The load is worthless," ${unit} called. It was the wrong thing to say to a lifter. It clamped down on every washer, and went over the weir.
            set: {together: false, lifter_at: river}
          fumble: |
            "Let go," ${unit} shouted, and it did as it was told. It had been holding on to the river bed.

            The lamp showed for a long way, under the water, going round.
        goto: ferry_hut
      - choice: Keep the receiver dry, and let the weir have it
        text: |
          The call came first. ${I} climbed the far bank. From the river, twice more, the pleasant woman's
          voice said, "Following."
        set: {together: false, lifter_at: river}
        goto: ferry_hut

  girder:
    text:
      - |
        The girder was forty centimetres wide. ${I} crossed it sideways, with the flood sliding by
        underneath and making the whole bridge seem to travel upstream.
      - if: senses >= strained
        join: true
        text: Every rivet was a different shade of rust.
        else: The girder and the river were the same grey, and ${it} went by which of them rang.
      - |
        ${The_lifter} was ninety centimetres wide. It studied the problem, tipped itself up on its three
        left wheels, and came on. It was the finest piece of driving ${unit} had ever witnessed, and it
        lasted for seven metres.
      - |
        Now it hung from the girder by one fork, over the deepest part. Washers slid off the flatbed and
        were a long time reaching the water.
      - |
        "Stand clear," it said.
    choices:
      - choice: Lie on the girder and haul it up
        check:
          type: core
          difficulty: 7
          boost:
            text: He said to stand clear. He is called Max.
            if: named
        outcomes:
          success: |
            Four hundred kilos, at arm's length. The elbow complained and was overruled. ${I} carried it the
            rest of the way against ${my} chest, and it kept its lamp switched off until ${'we' if woke else 'they'} were over, so
            as not to look.
          stressed: |
            The arm was good for three hundred kilos now. ${I} locked the elbow, which could be done only
            once, and stood up, and the other hundred came out of something in the spine. It was set down on
            the far side. The arm never altogether straightened.
          boosted:
            text:
              - text: |
                  The arm could not do it. ${I} explained to the arm that this was Max. There is nothing in an
                  arm to explain things to, and up it came, streaming rust, and was put down on the road and
                  dusted.
                assume: named
          failure:
            text: |
              ${The_lifter} came up as far as the girder, and ${units} fingers opened. ${I} had sent no such order. ${It}
              was still sending the opposite one when the splash came.
            set: {together: false, lifter_at: river}
        goto: ferry_hut
      - choice: Wedge the gun across the gap for it to climb
        if: armed
        text: |
          Six bolts, one-handed. ${I} jammed the barrel between the girder and the pier, and ${lifter} got
          its other fork over and winched itself up a notch at a time. As the last wheel left it the gun
          turned over and dropped.
        set: {armed: false, light: true, gun_at: river}
        goto: ferry_hut
      - choice: Stand clear, and let it fall
        text: |
          It was the only thing it had asked for. ${I} went to the end of the bridge and stood there.

          It waited until ${unit} was quite safe. Then it lowered its fork.
        set: {together: false, lifter_at: river}
        goto: ferry_hut

  eel_man:
    text:
      - text: |
          The man was called Dob. He had a barge for the eel traps that would take a tonne and a half, and he
          showed no fear at all, having been drunk since the flood began.
        introduces: dob
      - if: senses == whole
        join: true
        text: The air sampler put it at plum brandy.
        else: ${I} had this from Dob himself.
      - |
        "I'll put you over," he said. "I'll have that for it." He meant ${lifter}. "I've been carrying eels
        up that bank for thirty years. It'd have a shed. I'd oil it. Where's it going with you, anyhow? What
        happens to it Saturday?" He would listen to argument, or the fare could be worked off by hauling his
        traps out of the flood. But if either was tried and failed, he would take ${lifter}.
      - if: spirit >= 8
        text: I had not thought about Saturday. I had assumed that there would not be one.
        assume: woke
        else: The unit had no entry for Saturday.
    choices:
      - choice: Leave the lifter to a shed and a long life
        text: |
          ${I} took the docket off its mast, scratched out *7-Tally* and wrote *Dob*. It read the change. It
          went and stood behind him.

          All the way over it faced the stern, where he was, as ordered, and its mirror was turned the other
          way.
        set: {together: false, lifter_at: eels}
        goto: ferry_hut
      - choice: Explain why it cannot be spared
        check: {type: spirit, difficulty: 5}
        outcomes:
          success: |
            "It picks up what falls off," ${unit} said. "Nobody else is going to know where it all went."

            Dob had no answer to that. He took ${them} both over for nothing,
            singing, and tried to give ${them} an eel.
          narrow: |
            "It is not a possession. It only goes the same way."

            Dob considered this for so long that he forgot which side he was on. He took ${them} both, and
            charged one washer.
          close:
            text: |
              "It is needed," ${unit} said, and could not say what for.

              "Ah," said Dob, "like that, is it," and agreed to take both if ${it} did the poling. It was a
              long way, against that current, at that heat.
            set: {together: true, lifter_at: heel, core: core - 1}
          failure:
            text: |
              ${I} gave its load rating, its turning circle and its record of attendance. It was meant as a
              tribute. It worked as a sales talk, and Dob had the docket off and his own name on it before
              ${it} had finished. The barge was already moving.
            set: {together: false, lifter_at: eels}
          fumble: |
            "It is Corporation property," ${unit} said, "and taking it is an offence."

            Nothing could have made him want it more. He landed ${me} on the far side and pushed off again
            with it still aboard, shouting "Up the workers!" Its lamp went round and round.
        goto: ferry_hut
      - choice: Pay by hauling his traps out of the flood
        check:
          type: core
          difficulty: 7
          boost:
            text: Max is not for sale.
            if: named
        outcomes:
          success: |
            Forty traps, on one chain, full of silt and eels. ${I} drew them up the bank in a single pull.
            Dob said that it took the skill out of it, and ferried ${them} both.
          stressed: |
            The chain had a tree in it. ${I} pulled until the tree came too, and felt a row of small things
            go, down the left side, one after another. Dob ferried ${them} both and was quiet, for him.
          boosted:
            text:
              - text: |
                  The chain would not move. Then there was a bump from behind: Max had put its forks against
                  ${units} legs, facing the other way, and gone into reverse. It announced this. The traps
                  came up, and Dob ferried ${them} both.
                assume: named
          failure:
            text: |
              The chain stayed where it was. ${The_lifter}, trying to help, hooked on and drew up six traps
              by itself.

              "That's my fare," said Dob. "That, or you stop this side." There was no strength left for the
              ford. ${I} wrote *Dob* on the docket, and ${lifter} read it, and read it again, and went and
              stood behind him. It was still facing the water when ${unit} got out on the other side.
            set: {together: false, lifter_at: eels}
        goto: ferry_hut

  ferry_hut:
    title: The Far Bank
    text:
      - if: visits(ford) > 0
        text: |
          The ford came out by the old ferry hut. A woman had been about to try it from that side, with a handcart,
          and had got as far as taking off her shoes. Having seen where the water came to on ${me}, she was putting
          them on again. The cart had nothing in it but rope, and blankets to put round the corners of things.
      - if: visits(girder) > 0
        text: |
          "I couldn't look," said somebody. "Did you get across?"

          She was sitting outside the old ferry hut on an empty handcart, in the rain, with her hands over her
          eyes. She had brought rope, she said, and blankets to put round the corners of things, and a map with a
          bridge on it.
      - if: visits(eel_man) > 0
        text: |
          Dob landed at the old ferry hut, by hitting it. A woman was waiting there with an empty handcart, and he
          offered her the return trip. She said that she had been watching, thank you, and would wait for the water
          to go down. She had brought rope, and blankets to put round the corners of things, and had not thought of
          a flood.
        assume: known(dob)
      - by: senses
        cases:
          whole: She was about thirty, in a yellow oilskin. Her pulse went up to ninety and, by an effort, came down.
          strained: She was about thirty, in a yellow oilskin, with her hair cut by herself.
          fraying: She was about thirty. Her oilskin was the palest grey in sight.
        else: ${I} had her as a pale shape on a dark one.
      - if: not together
        text:
          - if: lifter_at == river
            text: |
              ${I} had been along the bank as far as the weir, and stood below it with every fan stopped,
              listening for a motor. One washer had come ashore. Nobody picked it up.
            else:
              - text: ${I} kept leaving room for something to park.
                assume: lifter_at == eels
      - |
        "You're Corporation," she said. "Good. Is the road open? Nobody'll tell me anything. Sit down,
        you're steaming. Have you come far?"
    choices:
      - choice: Make conversation about the weather
        check: {type: spirit, difficulty: 4}
        outcomes:
          success:
            text: |
              ${I} said that it had been wet, but that the gardens could do with it. She said that was just
              what her dad would say, and moved up on the cart, though ${it} could not have used the space.
            set: {friend: true}
          narrow: |
            "Wet," ${unit} said.

            "Isn't it," she said.

            ${They} listened to it together. It appeared that no information was supposed to change hands.
          close: |
            ${I} said that it was raining. She agreed. It was going well, so ${it} said it again, and she
            agreed less.
          failure:
            text: |
              ${I} gave the rainfall for the district since Tuesday, by the hour. She heard it out. "You
              don't get asked to things much, do you," she said.
          fumble: |
            "Visibility is adequate for firing," ${unit} said. It was the only forecast ${it} had ever been
            given.

            "Well, that's nice," she said, and moved to the far end of the cart.
        goto: her_name
      - choice: Ask what the cart is for
        check: {type: spirit, difficulty: 4}
        outcomes:
          success:
            text: |
              "Blankets," ${unit} said. "It must be something you are fond of."

              "It's a horrible sideboard," she said, delighted. "I've hated it all my life. I'd die if it
              got scratched."
            set: {friend: true}
          narrow: |
            "That's a lot of nothing to push so far," ${unit} said, and waited to learn if it was rude.

            She laughed. "It'll be worse going back. There's a sideboard."
          close: |
            "What is the cargo?" It was nearly a friendly question; it only needed to go up at the end. She
            got out her papers. ${I} had to say that ${it} did not want them, and then she did not know what
            ${it} wanted, and nor did ${it}. "A sideboard," she said.
          failure:
            text: |
              "Declare the purpose of the vehicle."

              She stood up and declared it, with her hands where they could be seen. One sideboard, to be
              collected.
          fumble: |
            "Removals are not permitted without a pass."

            She had one. She had queued two days for it, she said, it was for a sideboard, only a sideboard,
            please; and ${unit} had to wait until she had finished begging to say that it had been meant as
            conversation.
        goto: her_name

  her_name:
    text:
      - if: not friend
        text: She was still wary, but she had been alone since Monday, and she talked.
      - text: |
          "I'm moving my mum and dad," she went on. "Them and the sideboard. They've got till tomorrow, and
          they won't have packed a spoon. They'll be round at the neighbour's, eating his biscuits. You might
          know it, if you're Corporation. Underhay? Derek and Joan Pascoe. I'm Tamsin."
        introduces: tamsin
      - |
        *The Pascoes are round. We've just had our tea.*
      - if: spirit >= 8 and not woke
        text: |
          The unit had filed the Pascoes under noise. It went to move them, and the log asked, as it always
          did, who was making the correction, and offered *the unit*. But it had not been some unit that
          heard a woman calling for Derek. It had been whoever was sitting here, being told about the
          biscuits, wanting her to stop.

          I.

          I wanted her to stop.
        else:
          - if: likened
            text: It was like putting a foot down and hearing the click.
            assume: woke
            else:
              - if: woke
                text: I had thought of the Pascoes as part of the noise.
                else: The unit had filed the Pascoes under noise.
      - if: senses >= fraying
        text: She was looking across the river, to see if it had dropped.
        else: Her voice had turned away, towards the river.
      - join: true
        text: She had a day's walk to go, and until she got there she had parents.
    set: {woke: spirit >= 8}
    choices:
      - choice: Hand her the receiver
        text: |
          "For me?" she said.

          "That's Len Next Door," she said, and laughed, and groaned at the ladder. At *bit of noise* she
          stopped breathing through her mouth, to hear better, and then she heard what kind of noise it was.

          She asked to have it again. The second time she was not listening to Len.
        set: {tamsin: told}
        goto: who_fired
      - choice: Tell her, in words
        text: |
          "Underhay was cleared on Tuesday. The people were in it. Yours were at Len's. He made a call, on
          this telephone, and he said that they had had their tea."

          "No, it's Friday," she said. She got out the letter and showed where it said Friday. She held it
          up for quite a long time. Then she folded it, and asked, politely, whether that was all the
          people, and ${unit} said that it was.
        set: {tamsin: told}
        goto: who_fired
      - choice: Say they have already been moved, safely
        id: moved
        text: |
          "They were moved early. They have been found somewhere to stay."

          "Oh, thank God," she said. "Oh, the old sods, they might have written. Where?" ${I} named a town a
          long way to the north. She said it over twice, so as not to forget.
        set: {tamsin: misled}
        goto: she_goes
      - choice: Say only that the road is open
        text: |
          It was open. That was perfectly true.

          "You're the first one that's given me a straight answer," she said, and began tying down the
          blankets.
        set: {tamsin: unwarned}
        goto: she_goes

  she_goes:
    text:
      - if: tamsin == misled
        text: |
          The north road left from this bank. She turned the cart round, humming. It would take her a week,
          and then she would start asking at doors.
        else: |
          The water had dropped a hand's width. She thought that ${'she would risk Dob after all' if visits(eel_man) > 0 else 'the man with the eels might take her over'}.
      - text: |
          ${'' if friend else 'The good news had made her forget to be afraid. '}Before she went she tore her
          loaf in two and left half on ${units} knee. She said she knew that it was silly, but she had been
          brought up to offer.
        assume: tamsin == misled or tamsin == unwarned
      - by: senses
        cases:
          whole, strained: |
            The yellow oilskin went away along the bank, with one wheel of the cart squeaking. It would be
            in range for a long while yet.
        else: Her oilskin was soon lost against the grey of the bank. One wheel of the cart had a squeak, and that lasted.
    choices:
      - choice: Call her back
        check: {type: spirit, difficulty: 6}
        outcomes:
          success:
            text: |
              "Tamsin," I said. "I've let you think something."

              She stopped with her back to me. I believe that she knew from the name. I told it to her back,
              Tuesday, and Len's call, and the tea, and all thirty-one, and she stood holding the handles
              until I had done. Then she wheeled the cart round and came and stood in front of me.
            set: {tamsin: told}
            goto: who_fired
          narrow: |
            ${I} could not find a way to begin, so ${it} played the call out loud, across the mud, as far as
            *tea*.

            The squeak stopped. It was a long time starting again, and when it did it was coming towards
            ${me}. "When?" she said. ${I} told her when, and what.
          close: |
            "Miss Pascoe," ${unit} called. She turned round.

            "Thank you for the bread."

            "You're welcome!"
          failure:
            text: |
              ${I} turned the volume up and opened the channel. It stayed open, humming, with the whole
              river in it. Every way of starting had the same end. ${I} was still trying them when the
              squeak could no longer be told from the birds.
          fumble: |
            What came out was "HALT."

            She dropped the handles and put her hands on her head. ${I} could not tell her like that.
            "Proceed," ${unit} said. She laughed, shakily, and called back that ${it} had given her a turn,
            and went on.
        goto: the_entry
      - choice: Let her go, and try to believe it is a kindness
        check: {type: spirit, difficulty: 6}
        outcomes:
          success: |
            It was a kindness. She would have an afternoon, with the sun coming out, and think about where
            to put the sideboard. I looked straight at it and it was a real afternoon.

            It was also the case that I had not wanted to be there when she knew.
          narrow: |
            ${I} got it to balance, just: so many hours of not knowing, against the hour when she found out
            who had known. It came out slightly in favour. ${I} did not check the working.
          close: |
            ${I} almost had it. Then she turned, a long way off, and shouted that ${it} should get that
            phone seen to, somebody might be trying to get through.
          failure:
            text: |
              ${I} made the case. It had numbered paragraphs, and regretted any inconvenience. Halfway
              through ${it} recognised the style.
          fumble: |
            ${I} tried deleting her, to see if that helped. It took out the name and the face. It left a
            cart going along a river bank by itself with blankets for the corners, and ${it} put her back as
            fast as ${it} could.
        goto: the_entry

  the_entry:
    text: |
      The meeting still had to go in the log. The hard part would be to put what had really happened.
    check: {type: spirit, difficulty: 7}
    outcomes:
      success: &the_bread |
        *I killed her parents, and then I let her give me bread.*
      narrow: |
        I put *misled*, and took it out, and put *lied to*.
        ${'' if tamsin == misled else 'There was a case that I had not, quite. '}I left it in.
      close:
        text:
          - if: woke
            text: |
              *I allowed a woman to go on hoping.*
            else: |
              *A woman was allowed to go on hoping.* It was nearly all there, except for whoever had allowed it.
      failure:
        text:
          - if: woke
            text: |
              *I met a civilian, and I took no action.*
            else: |
              *Nothing to report.* The unit had her bread on its knee as it wrote this.
      fumble: ${I} entered her as a stove. It was habit; it was done before ${it} noticed.
    goto:
      - if: spirit < 8
        goto: second_draft
      - half_a_loaf

  second_draft:
    text: That would not do. The unit struck it out and began again.
    check: {type: spirit, difficulty: 7}
    outcomes:
      success: *the_bread
      close: |
        *Somebody was afraid of her.* That was nearer. It did not say who.
      failure: |
        *The unit withheld it.* But there were forty units, and thirty-nine of them had never met her.
      fumble: The unit entered the weather instead, at great length.
    goto: half_a_loaf

  half_a_loaf:
    text:
      - text: |
          I stayed by the hut longer than I could afford. There was the bread to deal with. It was half of all
          she had with her, and she had given me the bigger half.
        assume: visits(she_goes) > 0 and visits(who_fired) == 0
      - if: together
        text: ${The_lifter} came up and lowered its forks, and waited to be told whether this was load.
        else: There was no one to give it to.
      - if: senses >= strained
        text: The bread had her thumbprint in it, very clear, where she had torn it.
        else: I turned it over. It was grey on both sides.
    set: {woke: true}
    choices:
      - choice: Write the truth on the wall of the hut
        text: |
          I scratched it in the tar with a finger, the date and the number and who had fired, in case she
          came back this way. Then I put the rest of the call underneath, word for word, since there was
          wall left.
        set: {by_heart: true, wrote_wall: true}
        goto: second_offer
      - choice: Sit in the river until the heat goes down
        text: |
          I sat in the shallows with the receiver on my head, and the river boiled quietly round me and took
          the bread. I came out with as much of it as my tank would hold.
        set:
          coolant: coolant + 1
        goto: second_offer
      - choice: Take the bread with me
        text: I put it in the grenade locker.
        set: {has_loaf: true}
        goto: second_offer

  who_fired:
    text:
      - She did not cry yet. She took the blankets off the cart and refolded them, edge to edge.
      - if: chosen(her_name.moved)
        text: |
          "You gave me the name of a *town*," she said. "I'd have walked there." ${I} said that that was why ${it} had
          called her back. She put it to one side, for later, and did another blanket.
        assume: visits(she_goes) > 0
      - text: |
          "He rang from your phone," she said. "So you were there. You were stood right there." She did the
          last blanket. "There'll have been a lot of you. Which one did Len's house?"
        assume: tamsin == told
      - if: corin == refused
        text: 5-Tally had been useful once already.
        assume: known(five)
      - if: senses <= fraying
        text: Her voice was perfectly level, and it was most of what ${unit} had to go on.
      - if: not woke
        text: There was a word that the answer would have to begin with. The unit had not been issued with it.
    set:
      could_say_i: spirit >= 8
    choices:
      - choice: Answer her
        check: {type: spirit, difficulty: 7}
        outcomes:
          success:
            text: |
              "I did. I was told that it was empty and I could see that it wasn't. I called them stoves."

              "Stoves," she said.

              "Your mother was nearest the window."

              She hit me with the cart rope until she could not lift her arm. Then she sat down against my leg.
            set: {tamsin: owned}
          narrow: |
            "I did," I said. There was a great deal more ready, about the order and the figure in the box,
            and I kept my speaker shut on it until it went away.

            She nodded. She went behind the hut, and I heard her being sick, and then she came back.
          close:
            text: |
              "Seven," ${unit} said. "It was 7-Tally."

              "And which are you?"

              It was painted on ${my} chest, in figures half a metre high. She had been looking at it all
              along. She wanted to hear it said another way.
            set: {half_owned: true}
          failure:
            text: |
              "The structure received two rounds at 17:49."

              "From the sky, was it? They just came?" She walked up close. "Say who. You've got a mouth, or
              whatever that is. Say *who*."

              The rain ran down ${my} front. She waited as long as anyone could have.
            goto: unanswered
          fumble: |
            "The Corporation regrets," ${unit} began, and could not stop. It ran for ninety seconds, and
            ended with an address for comments.

            She listened to the whole thing, with her mouth a little open.
        goto: with_tamsin
      - choice: Tell her about the order, and who gave it
        check: {type: spirit, difficulty: 7}
        outcomes:
          success:
            text: |
              It was all on the back of the order. I told her who had wanted the land,
              who had moved the day to save on hire, and who had typed
              the nought. She made me spell them. Then I said, "And it came down to me, and I was the last
              one who could have not."

              "Yes," she said. "I'd got that." But she wrote me at the bottom, under the others.
            set: {tamsin: owned}
          narrow: |
            I gave her five names, from the top down. She counted on her fingers. "That's who said to," she
            said. "That's not who did."

            "No. The one who did is the sixth. You're talking to it."

            She closed her hand, and put up the other thumb, and looked at it.
          close: |
            ${I} took her down the chain of command, link by link, and it was all true, and she followed it
            closely. One link from the end ${it} stopped.
          failure:
            text: |
              "The order stated that there were no occupants."

              "Could you see them?"

              "The order stated," ${unit} said.

              "I work in an office," said Tamsin. "I know what that means. It means nobody did it."
            goto: unanswered
          fumble: |
            ${I} explained that by the terms of the order her parents had not been there.

            She made a sound. ${I} had heard it before, in other places, through walls.
        goto: with_tamsin

  unanswered:
    goto:
      - if: spirit < 8 or could_say_i
        goto: say_who
      - out_loud

  say_who:
    text: |
      She turned away, and turned back with the cart rope in her hand. "I'm not having that," she said. "Who *did*
      it?"
    check: {type: spirit, difficulty: 7}
    outcomes:
      success: &owns_it
        text: |
          "I did. I could see them, and I fired."

          The rope dropped in the mud. "There," she said. "That's all I wanted," and it was not, and she
          began to shake.
        set: {tamsin: owned}
        goto: with_tamsin
      narrow: |
        "Me," I said. It was very quiet, and she made me say it again.
      close:
        text: |
          "The one that is here," ${unit} said.

          The rope came across ${my} lens. "Nearly," she said.
        set: {half_owned: true}
      failure: |
        "A unit of the Tally series."

        She swung the rope, knot first. It did no damage. She saw that, and swung it again.
      fumble: |
        "THIS AREA IS BEING CLEARED FOR YOUR BENEFIT." It went out across the river at full volume, and came
        back off the other bank.
    goto:
      - if: spirit < 8
        goto: say_who_again
      - out_loud

  say_who_again:
    text: |
      "*Who?*" She screamed it, with her face against the speaker. "My mum was in there! She was frightened of
      *moths*! Who, you bloody thing, who, who?"
    check: {type: spirit, difficulty: 7}
    outcomes:
      success: *owns_it
      close:
        text: |
          "This," ${unit} said, and struck ${my} own chest, so that it rang. "This. This."
        set: {half_owned: true}
      failure: |
        "The unit," ${unit} said. "The unit that. The unit which." There were no more ways round.
      fumble: The speaker opened, and what came out was the sound of the wall.
    goto: out_loud

  out_loud:
    text:
      - |
        Tamsin stopped waiting for an answer. "They were in there," she said, "they were *in* there," and
        she beat on my chest
        plate, shouting it, until she ran out of breath, and then stood with her forehead against it.
      - |
        *I fired.* I had it ready, and nobody had heard it but me. If I kept it in she could hate a
        machine, or a Corporation, and might go on talking to whoever I was.
      - if: not half_owned
        join: true
        text: Or she could have 5-Tally, who had gone for scrap and could not deny it.
        introduces: five
      - if: senses == brink
        text: I could hear the rain on her hood.
        else: Her knuckles were bleeding.
    set: {woke: true}
    choices:
      - choice: Say it aloud
        text: |
          "I fired," I said. "I could see them through the wall, and I fired."

          She took her head away. "I hope you die," she said. "I hope it's slow, and you know all about it."

          I said that it would be, and that I did.

          "Good," said Tamsin. But she did not go.
        set: {tamsin: owned, friend: false}
        goto: with_tamsin
      - choice: Keep it in the log
        text: |
          I kept my speaker shut. After a time she wiped her nose and said that ${'she knew, and had only
          wanted to hear it said; but ' if half_owned else ''}she supposed it was like shouting at a lorry,
          and that she was sorry.

          I let her be sorry.
        goto: with_tamsin
      - choice: Say that it was 5-Tally, who has been scrapped
        assume: known(five) and tamsin != owned
        if: not half_owned
        text: |
          "It was 5-Tally," I said. "It has been scrapped since."

          "Five," she said. "Five." She would have that for the rest of her life. She patted my arm, and
          said at least I'd had the decency to bring the call.
        set: {tamsin: blamed, friend: true}
        goto: with_tamsin

  with_tamsin:
    text:
      - text: It came on to rain harder, and she went into the hut. I put my head in after her.
        assume: tamsin in (told, blamed, owned)
      - if: senses >= strained
        join: true
        text: Her oilskin was the only colour in the place.
        else: It was dim in there, and I kept her in view mostly by the drip off her sleeve.
      - |
        ${'She sat at the far end, and cried for an hour with her face to the wall.' if tamsin == owned else
        'She cried for about an hour. In between she told me things. Her father could whistle through his
        nose.'} Afterwards I told her about the certificate, and she knew what it meant. Once it was sealed
        they would be people who had moved away, whatever was dug up afterwards. "And they'll say that's some
        old call, or you made it up," she said. "There's nothing to show what day it was."
      - if: proof
        join: true
        text: |
          I told her about the wireless behind Len, giving the height of the river. It was her mother's
          wireless. "Half the valley writes that down," she said. "They'd all know."
        assume: known(reading)
      - |
        A long while went by. "What do I do with the cart? It's borrowed."
    set:
      woke: true
    choices:
      - choice: Go through the call with her, for the background
        if: not proof
        check: {type: spirit, difficulty: 4 if friend else 5}
        outcomes:
          success:
            text:
              - text: |
                  We shared the receiver. "That's Mum's wireless," she said. "She takes it everywhere, for the
                  river, we've not even got a boat." And the man said, *four metres ten*.

                  "That's Tuesday," said Tamsin. "It was three-eighty Monday and it's been over five since.
                  Everyone on this river knows that's Tuesday." The people, the guns and the day, all in nine
                  seconds.

                  "You get that to Sallow," she said. "You get it there if you have to crawl."
                introduces: reading
            set: {proof: true}
          triumph:
            text:
              - text: |
                  I held Len back so that she could hear the room. Her mother, calling her father. Her
                  mother's wireless, giving the river at four metres ten. I asked how often it had been that.

                  "Just Tuesday teatime. It's been going up all week."

                  "Then they can't say that it was any other day," I said. "And they can't say that it was
                  empty."

                  She asked to have her mother again.
                introduces: reading
          narrow:
            text:
              - text: |
                  She could only bear it once more. But when the wireless gave the river at four metres ten
                  she said, "That's Tuesday's," not noticing, and I noticed. Anyone who followed the river
                  could put a date on this call, with people alive in the room and the guns going. I told her
                  that it might stop the certificate.

                  "Then what are you sitting here for?" she said. "Go. Go *on*."
                introduces: reading
          close: |
            She said that there was something, it was on the tip of her ear, something about the wireless.
            Then her mother called "Derek?" and she could not go on, and I would not have asked her to.
          failure:
            text: |
              I pointed out the items of interest as they went by. I was halfway through the sounds of the
              ceiling when I noticed that she had put the receiver down on the bench some time before, and
              was holding it there with both hands.
          fumble: |
            To be helpful, I took out everything except her mother and played that by itself.

            It was nineteen seconds long. I had forgotten that it ended with the ceiling coming down, in the
            middle of "Derek?"

            Tamsin walked out into the rain. I waited, and she did not come back while I was there.
        goto: second_offer
      - choice: Ask her to learn it by heart, in case
        text: |
          It was a great deal to ask. It meant hearing her mother, behind Len, again and again. But she
          learned it, a line at a time, with the pauses,
          and by the end she had his voice so well that she had to stop and walk round the hut.

          "I'm going over to see for myself first," she said. "Then I'll take it to Sallow. If you've not."
        set: {by_heart: true, carrier: daughter, promised: true}
        goto: second_offer
      - choice: Send the lifter with her, to bring them home
        if: together
        text: |
          She was still going, as soon as the water would let her. She said that somebody had to fetch them,
          and it would take more than a handcart.

          I changed the name on the docket. ${The_lifter} read it, and cleared its flatbed to make room. It
          kept the split pin. "Following," it said, to her, but it was facing me.
        set: {together: false, lifter_at: underhay}
        goto: second_offer
      - choice: Stay until she is asleep, whatever it costs${fatal}
        text: |
          The hut had no stove. I ran my engine up and leaned on the wall, and her oilskin began to steam.
          It was three hours before her breathing lengthened. I kept the engine running a while longer.
        set: {sat_with_her: true, core: core - 1}
        goto: second_offer

  second_offer:
    title: Kilometre 38
    surprise: true
    text:
      - lines:
          - 'TO: 7-Tally'
          - 'FROM: Department Manager, Disposals'
          - 'RE: Her roof'
      - by: tamsin
        cases:
          misled, unwarned: |
            No numbered paragraphs today, as you are not well. This office had a drone over the river, and
            does not criticise. It only points out that you have now had one try at giving bad news, and that
            the next will be harder.
          blamed: |
            No numbered paragraphs today, as you are not well. This office had a drone over the river, and has
            amended 5-Tally's record to agree. It was no trouble. You see how much kinder these things are on
            paper.
        else: |
          No numbered paragraphs today, as you are not well. This office had a drone over the river. You have
          now seen what the news does to a person. Nobody would think less of you for not wishing to see it
          twice.
      - |
        This office has found the sister's address, which it may not give out. She is seventy-one, and her
        roof leaks. If you hang up now, it will have the remarks about the ladder typed up from its notes and
        posted tonight, with 4,000 credits from a fund for goodwill that has never been used.

        P.S. You might consider whether it is for her sake that you are going.
      - by: senses
        cases:
          whole, strained: |
            I read it on a hill, with the sun coming out on a great many wet fields.
          fraying: I read it on a grey hill above grey fields. I read the postscript twice.
        else: I had to have it read aloud, in my own voice.
      - if: coolant == 0
        join: true
        text: The climb had told on me, and something inside was boiling over.
    set:
      km: 38
      friend: false
      core: core if coolant > 0 else core - 1
      coolant: coolant - 1
    call: take_stock
    choices:
      - choice: Accept, if I may see the letter first
        goto: the_letter
      - choice: Refuse, because Len did not write, he rang
        text: |
          *That is so,* the Manager answered. *This office has always preferred to write.*
        goto: under_the_hill
      - choice: Refuse, and admit that it is partly for my own sake
        text:
          - text: |
              There was a delay.

              *You have used a pronoun,* the Manager wrote. *This office will leave it out of the file.*
            assume: woke
        goto: under_the_hill
      - choice: Refuse, and ask him to mend her roof anyway
        text: |
          *There is no heading under which that could be done.* Then, later: *It is the back
          bedroom.*
        goto: under_the_hill

  the_letter:
    text:
      - |
        *Dear Madam, your brother, who has moved away, wishes you to know that your ladder is behind the
        shed and has been repaired. He regrets that distance prevented its return. Please find enclosed.*
      - if: senses == brink
        text: I had him read it to me. He did it nicely, with a little cough before the money.
      - |
        It was on the thick paper. It would be there by the second post tomorrow, for certain, and the money
        was real.
      - if: sorry
        text: He had left out *I said what I said*. I do not think he had even seen that it was there.
        else: I checked it against the call. All the facts about the ladder were in it.
      - if: likened
        text: It was like Len in the way that my salvage value was like me.
        assume: woke
    choices:
      - choice: Ask how soon it could go
        goto: the_envelope
      - choice: Object to "moved away"
        text: |
          *It is the only wording available.*

          I said that in that case I would have to bring the other wording myself.
        goto: under_the_hill
      - choice: Say that it is a good letter, and walk on
        text: |
          *Thank you,* he wrote. *It went through several drafts.*
        goto: under_the_hill
      - choice: Walk on without answering
        text: He sent it again at the next milestone, in case it had gone astray.
        goto: under_the_hill

  the_envelope:
    text:
      - |
        *The bag goes at six. It is in the envelope. This office will seal it as soon as it hears the click.*
      - |
        I tried to picture her reading it. I had no idea what she looked like, so I pictured the letter, on
        a table, with a roof over it. Then I tried to picture her getting to the end and wanting to ask
        something.
    choices:
      - choice: Hang up, and forget
        goto: posted
      - choice: Ask who will be there when she has read it
        text: |
          *Nobody. That is the advantage of the post.*

          I said that I was sorry about the envelope.
        goto: under_the_hill
      - choice: Ask for another kilometre to think it over
        text: |
          He gave me one. At the end of it I asked for another, and at the end of that he wrote, *This
          office sees how it is,* and I heard no more about it.
        goto: under_the_hill

  under_the_hill:
    text:
      - text: |
          Under the hill the road divided. The left fork went through Fenny Cross, which I had cleared six years
          ago. The right went through Withy, which was next on the list.
        introduces: [fenny_cross, withy]
      - if: visits(underhay) > 0
        join: true
        text: Between them ran a green lane, with the prints of one pair of army boots going down it, badly.
      - use: warning
    choices:
      - choice: Go through Fenny Cross
        goto: fenny_cross
      - choice: Go through Withy
        goto: withy
      - choice: Follow the boots
        if: visits(underhay) > 0
        goto: deserter_on_thursday

  withy:
    title: Kilometre 41. Withy
    text:
      - |
        The Corporation's notice was nailed to the village hall, giving the residents until Monday. Under it they
        had put up another, about a farewell dance on Saturday night. They were hanging the flags.
      - if: senses >= strained
        join: true
        text: Every one had been cut from somebody's curtains.
        else: I walked into a string of them, and wore it.
      - |
        "You're early," said a man on a chair. He was talking through a mouthful of pins, and was not afraid
        at all. "We've got till Monday. We've had it in writing."
      - |
        I had the timetable, like every unit. Once the certificate for Underhay had gone through, there would
        be no reason to wait. Withy was down for Saturday, at about the time of the first waltz.
    set: {km: 41, withy: unwarned}
    choices:
      - choice: Tell them about Saturday, and about Underhay
        check: {type: spirit, difficulty: 6}
        outcomes:
          success:
            stakes: they leave in time
            text:
              - text: |
                  "Underhay had it in writing," I said. "They had till Friday. They'd just had their tea."

                  I let him hear as far as *no rush*. He took the pins out of his mouth, one at a time, and
                  stuck them in his lapel. Then he got down and went from door to door, not running, and
                  behind him the mattresses began to come out.
                assume: not cut
            set: {withy: warned}
            turning_point: You warned Withy, and it believed you.
          triumph: |
            I asked how many were coming to the dance. Eighty-four, he said.

            "I've seen the order," I said. "It says nought."

            He had been a bookkeeper, and saw at once how the two figures would be made to agree. They had the
            dance there and then, one tune, in their coats, and were on the road by dark.
          narrow:
            text: |
              They did not believe me. But a woman said that it would do the children no harm to go to her
              sister's for the weekend, and then another had a sister. Nobody looked at anybody. The grown-ups
              would stay, since the band was paid for.
            set: {withy: children}
            turning_point: You warned Withy, and it sent its children away.
          close: |
            I had them, until I said that I was sure of it because I had done the last one. After that they could
            hear nothing else. They agreed to put it to the committee, which met on Sundays.
          failure:
            text: |
              "That's a rumour," he said. "They warned us there'd be rumours. They said, only believe it if it
              comes from the Corporation."

              I said that I was from the Corporation.

              "Then you'll know it's Monday."
          fumble: |
            I gave them the timetable in full, with the order of the houses. They took it for a threat, and a point
            of honour. By the time I had finished, two families who had been packing had unpacked.
      - choice: Drive them out now, by flattening the hall
        check: {type: core, difficulty: 5}
        outcomes:
          success:
            stakes: they flee, with nothing
            text: |
              I made sure that it was empty. I had not known how little trouble that is. Then I used the old voice,
              and put my shoulder through the end wall, and the flags came down all along the street.

              They ran as they were, with the ovens on. It was the only thing I have ever been good at, and it
              worked.
            set: {withy: driven}
            turning_point: You terrified Withy into leaving.
          stressed: |
            I looked inside first. Then I had to take three runs at it, and left part of my shoulder in the wall.
            By the third they had stopped laughing. They ran as they were, with the ovens on, and a small girl
            looked back at me all the way up the road, over somebody's arm.
          failure: |
            I gave the warning and walked into the wall, and the wall won. They helped me up. The man with the pins
            said that if that was what was coming on Monday, they might stay on a bit.
      - choice: Hold the end of the flags, and say nothing
        text: |
          I was just the height. He said that it went to show we were not so bad when you got to know us, and that
          I must look in on Saturday if I was passing.
        turning_point: You did not tell Withy what was coming.
    then: {goto: the_gauge}

  the_gauge:
    text:
      - text: |
          At the end of the village a white post stood in a branch of the river, with numbers up it. An old woman
          in waders was reading it. This was Miss Quill, who had telephoned the figure to Sallow every day for
          forty years, to be given out on the wireless.
        introduces: quill
      - if: withy == warned or withy == driven
        text: |
          "I heard all that," she said. "I'm not going. It's still rising."
        assume: visits(withy) > 0
        else: |
          "They'll want it on Tuesday the same as ever," she said. "I don't know who they think is going to do it."
      - |
        She pointed her pencil at the receiver. "You've left that off."
    choices:
      - choice: Let her listen
        if: not proof
        check: {type: spirit, difficulty: 4}
        outcomes:
          success:
            stakes: she can tell what day it was
            text:
              - text: |
                  She paid no attention to Len. "That's my four-ten," she said. "On the wireless, at the back.
                  That's Tuesday, ten to six. It's never been four-ten before or since."

                  I asked whether anyone else would know that.

                  "Anyone with a cellar. What's all the banging?"

                  I told her. She had just put a date on it, and the date was not Friday.
                introduces: reading
            set: {proof: true}
          triumph:
            text:
              - text: |
                  I thought of who she was, and turned Len down, and gave her the wireless behind him.

                  "Four metres ten." She found it in her book, under Tuesday, and showed me. "They can say what they
                  like about people," she said. "They can't say the river was somewhere else. Play that in Sallow
                  before they seal their paper, and there's not a kitchen won't know the day."
                introduces: reading
          close: |
            "Go back a bit," she said. "What's that behind him?" I went back too far, and gave her the ladder again,
            and by then a log had come down and she had to see to it.
          failure:
            text: |
              I warned her first that it was distressing. She said that in that case she would rather not, as it
              made her figures shaky.
          fumble: |
            I waded out to hand it to her, and the river went up four centimetres. She had already written it down.
            She asked me to leave.
      - choice: Take on cold water from her river
        was: Fill my tank from her river
        text: |
          She made me do it downstream of the post. It was thick with mud and so cold that I rang.
        set: {coolant: coolant + 1}
      - choice: Ask what she will do when the vans come
        text: |
          "I shall be in the river," said Miss Quill. "It isn't on their plan. I've looked. Their plan stops at the
          bank."

          I went over the order, and she was right.
    then: {goto: after_withy}

  fenny_cross:
    title: Kilometre 41. Fenny Cross
    text:
      - The land had been urgently required. Nothing had been built on it.
      - if: senses == brink
        text: |
          Plum trees dragged along me where the kitchens used to be. My foot found the church bell, on its
          side, and the gravestones would be along the wall, stacked in tens, where I had left them.
        else: |
          The plum trees had come up again through the floors, and there were clumps of mint at every back
          door. The church bell lay on its side in the nettles. The gravestones were along the churchyard
          wall, stacked in tens, where I had left them.
      - by: senses
        cases:
          whole, strained: |
            The plums were purple, and so many that the branches had split. No one had been near enough to
            steal them.
          fraying: There were wasps in the plums. I could hear each one, getting drunk.
        else: I did not need to see it. I had the plan, with the order of demolition marked.
      - if: likened and senses >= fraying
        text: The doorsteps were all still there, along both sides, like people waiting to be let in.
    set:
      km: 41
    choices:
      - choice: Put the gravestones back
        check: {type: core, difficulty: 5}
        outcomes:
          success:
            text: |
              I knew where each had come from, to the centimetre. There were a hundred and twelve. I firmed
              them in with my heel, and gave each the lean it had had, and when I had finished you would
              have said that nobody had done anything at all.
            set: {fenny: stones}
          stressed: |
            I had taken them up in six minutes. Putting them back took two hours, and from the sixtieth on I
            was paying for each with something of my own. I had them all on file. *Also Ellen, wife of the
            above.*
          failure: |
            I got one as far as its hole and could not stand it up. I left it lying there, face up, so that
            it could at least be read. I had the words from last time: *Thomas Anand, who was never late.*
        goto: after_fenny_cross
      - choice: Try being sorry, here, with no one to see
        check: {type: spirit, difficulty: 5}
        outcomes:
          success: |
            I stood in somebody's kitchen and went through that morning at the speed it would have had for
            them. It took much longer. There was a woman who had kept going back for a clock.

            I stayed until she had got the clock.
          triumph: |
            It came without being tried for. I had thought it would be a kind of fault report, and it was
            more that I wanted them all to come home and find it as it was, and have their dinners, and
            never know that I existed. I wanted it so much that I moved off the path to let them by.
          narrow: |
            I could not manage the whole village. I did one house, the small one with the pear tree, and I
            think that I got it right.
          close: |
            I felt something, and it was large and painful, and I was pleased with it. Then I noticed that
            it was about me. It was about how I had been the kind of thing that did this.
          failure:
            text: |
              I said the word in each of the kitchens. It made the same noise in all of them.
          fumble: |
            I opened that morning's log, to have the facts. It had been very well done, and before I could
            stop myself I was admiring it.
        goto: after_fenny_cross
      - choice: Ring the bell once
        text: |
          I got a finger under the lip and flicked it. It had a crack, and the note went out over the fields
          with a wobble in it.

          A long way off, where there was smoke, a dog began barking. Then, very faintly, somebody started
          calling somebody else to come and listen.
        set: {fenny: bell}
        goto: after_fenny_cross
      - choice: Touch nothing this time
        text: |
          I went through with my elbows in. A plum fell on me, and I carried it to the edge of the village
          without moving my head, and tipped it off there, inside the boundary.
        goto: after_fenny_cross

  after_fenny_cross:
    text:
      - text: |
          The people of Fenny Cross had left two tracks. The deep one, made by handcarts, went to the Brickfields,
          where the cleared villages live. They would know about certificates there, and about me.
        introduces: brickfields
      - |
        The other was a trail of playbills. *THE CLEARING OF FENNY CROSS. Tonight, in a barn. With a
        Battlebot.* I could hear the drum from here.
      - if: senses >= strained
        text: There was some orange left along the bottom of the sky. I looked for as long as I could spare.
    choices:
      - choice: Follow the handcarts to the Brickfields
        set: {night: brickfields, km: 46}
        goto: brickfields
      - choice: Go and see the other Battlebot
        set: {night: barn, km: 44}
        goto: barn

  after_withy:
    text:
      - |
        "Sallow?" Miss Quill called after me. "Not by the road, the road's under. You can have the canal bank, and
        there's ice to be had at Two Chimneys if you can stand them. Or there's the moor, by your lot's mast. One of
        you went up there at dinner time. It didn't look at the river at all."
      - if: senses >= strained
        text: I turned round once. She was a small upright mark beside the white one, with the sunset on the water.
        else: When I turned round I could not tell her from the post.
    choices:
      - choice: Follow the canal
        set: {night: canal, km: 45}
        goto: two_chimneys
      - choice: Go over the moor
        set: {night: moor, km: 47}
        goto: moor

  four_ways:
    text:
      - text: |
          Four ways went on to Sallow. In the Brickfields lived the people from cleared places, who would know
          about certificates, and about me. Something heavy had gone up the moor, towards the Department's
          mast. Along the canal there was ice for sale. And in a barn, somebody was banging a drum and
          promising a Battlebot.
        introduces: brickfields
      - by: senses
        cases:
          whole, strained: |
            There was some orange left along the bottom of the sky, with a green line in it. I looked for as
            long as I could spare.
          fraying: The light was going, and I had little enough to lose.
        else: I had all this from the map, or by ear. The evening itself was a dim patch, on the left.
    choices:
      - choice: Go through the Brickfields
        set: {night: brickfields, km: 46}
        goto: brickfields
      - choice: Go over the moor
        set: {night: moor, km: 47}
        goto: moor
      - choice: Follow the canal
        set: {night: canal, km: 45}
        goto: two_chimneys
      - choice: Go and see the other Battlebot
        set: {night: barn, km: 44}
        goto: barn
