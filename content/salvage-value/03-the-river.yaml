chapter: The River

variables:
  lifter_at:
    one_of: [heel, river, eels, underhay, theatre, van]
  tamsin:
    one_of: [unmet, misled, unwarned, told, owned]
  asked_who: false
  followed: false
  late: false
  fenny:
    one_of: [untouched, stones, bell]
  carrier:
    one_of: [ferry_wall, daughter, kiln, ice_cart, understudy]
  sat_with_her: false

scenes:
  # Called after every failed Spirit roll, to mark the first "I" and the first simile.
  growth:
    goto:
      - if: spirit >= 8 and not woke
        goto: first_person
      - if: spirit >= 10 and not likened
        goto: first_likeness
      - return

  first_person:
    text:
      - if: asked_who
        text: |
          The unit went to enter this in the log. Every entry had a box for who had done the thing, and the
          box had always filled itself in. The unit fired. The unit proceeded. It was a good arrangement,
          with a unit always on hand to have done it.

          The unit looked round for that unit. There was a hut, a cart, a woman.

          I fired.

          It was one letter, and it did not fill the box. I left it there.
        else:
          - by: km
            cases:
              0-19: |
                The unit went back over what it had just said. It had been said badly. Somebody ought to
                have done better, and somebody minded, and on inspection these were the same party.
              24: |
                The unit went back over the failure. Somebody had been listening for four hours and had
                missed it. Somebody was tired. The unit searched the crossroads for this person, out to two
                kilometres.
            else: |
              The unit went back over what had just gone wrong. Somebody had wanted it very much to go
              otherwise. The unit checked the river bank for who that could be, and there was no one else it
              could have been.
          - |
            The log had a box for who was reporting. It had always filled itself in. The unit cleared it,
            and stood for some time with the box empty.

            I.

            It was the shortest entry ever made in that log, and I read it several times. Then I went on
            with what I was doing.
    set: {woke: true}
    goto: return

  first_likeness:
    text:
      - by: km
        cases:
          0-38: |
            Behind me the river went on over the stones, saying the same thing again and again without
            getting to the point. It was like Len.

            I stopped. The river was not Len. They had no parts in common. I ran the comparison again and it
            came out false, and it was still so.
          39-56: |
            The receiver knocked against my leg, twice, and waited, like someone at a door.

            I examined this. There was no door. There was nobody. The statement was wrong in every
            particular and I had never made a more accurate one.
        else: |
          A cord in my shoulder had been slipping since the river, and it let go another notch, and caught.
          It was like a rung.

          It was nothing to do with a rung. It was a cord. But I knew something about the ladder now that I
          had not been told.
      - |
        So things could be like other things. It nearly doubled the number of things, and I had very little
        time.
    set: {likened: true}
    goto: return

  shelter:
    title: Wednesday night. Kilometre 24
    text:
      - use: wear
      - |
        At a crossroads stood a telephone box with no glass in it. ${I} stopped beside it to cool. Its
        receiver was on the hook, and a spider had tied it down. ${The_lifter} drew up alongside with the
        day's parts, and also a conker.
      - by: stage
        cases:
          whole: |
            The night was full of small warm animals going about their business. ${I} counted two hundred
            and six, and did not have to do anything about any of them.
          strained: The night used to be full of small warm animals. They could still be heard.
        else: It had been one day, and so much was gone already. Rain hissed where it landed on ${my} back.
      - if: took == flask
        text: |
          ${I} opened the flask from the stores and poured it in at the neck. It went a long way down, and
          paid for the day's walk.
        else: Twenty-four kilometres at battle heat had to be paid for, and ${unit} stood there and paid.
      - if: took == sheet
        join: true
        text: The dust sheet had scorched through at the shoulders, and ${it} left it on the hedge.
    set:
      seen: core
      worst: min(worst, core)
      km: 24
      friend: false
      core: core if took == flask else core - 1
    choices:
      - choice: Go through what the lifter has collected
        text: |
          It had them laid out in order of falling: the split pin, twelve washers, a length of hose, a thing
          neither of them recognised. ${I} pointed out that the conker was not a part.

          "Load secure," said ${lifter}, and backed off a little.
        goto: first_offer
      - choice: Try the other telephone
        text: |
          ${I} broke the web and lifted it, and held the two receivers together, mouth to ear. Neither had
          anything to say. ${I} put it back, and noted how easy that was: a small click, and the spider
          already starting again.
        goto: first_offer
      - choice: Stand so as to keep the rain off the lifter
        text: |
          ${The_lifter} was rated for outdoor use. It came in under ${my} arm anyway and switched off its
          lamp, and then, in case that had been misunderstood, switched it on again.
        goto: first_offer

  first_offer:
    text:
      - Near midnight a drone came down the road at head height, with a can hanging under it.
      - if: stage == whole
        join: true
        text: The can was at four degrees, the coldest thing for miles.
        else: ${I} had not heard it coming over the noise of ${my} own fans.
      - lines:
          - 'TO: 7-Tally'
          - 'FROM: Department Manager, Disposals'
          - 'RE: Coolant (enclosed)'
      - |
        1. Your value is now ${worth} credits. This office has been watching the figure and has not enjoyed
        it.

        2. The can holds about half a day of you. In return, kindly switch on your beacon, which will tell
        us where you are, where you have been and who was there.

        3. Alternatively, hang up. There is a vacancy at the Directors' lodge, opening the gate. It has a
        view.
    choices:
      - choice: Take the coolant and switch on the beacon
        text:
          - |
            It was the good kind, the blue. Things that had been failing since the morning sat up and
            reported for duty. Then the beacon sent off the day in a tenth of a second, with
          - by: route
            join: true
            cases:
              road: the number of the bus.
              fields: the name of the farm.
            else: the address of the signal box.
        set:
          beacon: true
          core: 9 if core >= 7 else core + 2
        goto: first_listening
      - choice: Send it away
        text: The drone waited ten minutes, in case. It left a slip saying that it had called.
        goto: first_listening
      - choice: Shoot it down and save what can be saved
        if: armed
        check: {type: core, difficulty: 7}
        outcomes:
          success:
            text: |
              One round, through the string. The can split on the road and ${unit} got about half of it,
              lying down, from a pothole.

              It had been very easy. The arm had been waiting all day to be asked, and it stayed up for some
              time afterwards, looking about for more.
            set: {core: core + 1}
          stressed: |
            The sights would not settle, and ${unit} had to burn something to make them. The can came down
            and split. What ${it} sucked out of the pothole went some way towards paying for the shot.
          failure: |
            ${I} missed. ${It} had never missed, and stood waiting for the drone to realise its mistake. It
            rose out of range. A slip fluttered down, with a charge for one round.
        goto: first_listening
      - choice: Ask about the gate
        goto: the_vacancy

  the_vacancy:
    text:
      - The reply came at once. It must have been ready.
      - if: stage <= fraying
        join: true
        text: It was in large type, for ${my} convenience.
      - |
        *It is a white gate. There are about six cars a day. You would be serviced quarterly and would last
        until the hinges did. You would not remember the call, or Underhay, or today, and this office wishes
        to stress that you would not miss them. It has looked into this carefully. Nobody has ever missed
        them.*
      - if: spirit >= 8
        text: |
          I had only been here since the afternoon. It seemed a small thing to give up, and then I tried to
          think who would be getting the gate.
        else: The unit lifted the receiver by its cord. The hook was a hand's width away.
    choices:
      - choice: Lift the receiver to the hook
        goto: over_the_hook
      - choice: Let the receiver down again
        text: It turned a few times on its cord, one way and then the other. The drone left, with the can.
        goto: first_listening
      - choice: Ask whether the lifter could come too
        text: |
          *The lifter has been absent without a docket and will be melted.*

          "Thank you for your patience," said ${lifter}, who had not been copied in. ${I} sent the drone
          away.
        goto: first_listening
      - choice: Refuse the gate, but take the coolant
        text: The beacon lit, and told them everyone ${unit} had met. The coolant was delicious.
        set:
          beacon: true
          core: 9 if core >= 7 else core + 2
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
      - if: stage <= fraying
        join: true
        text: It was the one thing that came through as clearly as it had on Tuesday.
      - if: spirit >= 8
        text: |
          I had thought of it as a thing I was carrying, all one piece. But people had been saying things to
          me all day, and hardly any of them had meant only what they said.
        else: |
          The unit had every word. But it had been spoken to several times that day, and had begun to
          suspect that people put things in besides the words.
      - if: filed == question
        text: The folder of things not understood now held 340 items, and this was still the largest.
    choices:
      - choice: Listen to the part about the rung
        check: {type: spirit, difficulty: 7}
        outcomes:
          success:
            text: |
              *I said what I said.* He slowed down for it. He had a wall on his legs and forty-one seconds,
              and he spent two of them going round that sentence on tiptoe.

              Somebody had been hurt by that rung, and he had told her it was her own fault. He had rung up
              to say sorry. He had very nearly done it.
            set: {sorry: true}
          narrow: |
            It took until four. Why mend a ladder that you are not going to return? Why say so, at such a
            time? I laid the sentences side by side and there was a gap between two of them, of a definite
            shape, and the word that fitted it was *sorry*.
          close: |
            *I've done it.* He said that twice. He said nothing else twice. ${I} measured the two against
            each other, and the second was lower and had a shake in it that was not caused by the wall. It
            meant something. It went on meaning it all night, just out of reach.
          failure:
            text: |
              ${I} established that the ladder was wooden, had between ten and fourteen rungs, and was now
              safe. ${It} drew up a short report. It was complete, and reading it over ${it} could not see
              why anyone would have used his last breath on it.
            call: growth
          fumble: |
            ${I} played the word *rung* four thousand times. It turned out also to be what one had done with
            a telephone. This seemed for about an hour to be the key to everything. Then it stopped being a
            word at all, and a blackbird started.
        goto: reversing
      - choice: Listen to what is behind his voice
        check: {type: spirit, difficulty: 7}
        outcomes:
          success:
            text: |
              I took Len out, and there was a room. A tap. A wireless, under the bricks, reading the river
              levels for Tuesday.

              The Department said that Underhay would be cleared on Friday, and found empty. Here were
              people at their tea in it, with the roof coming in, and the date read out by the government. I
              was carrying the only thing that said so.
            set: {proof: true}
          narrow: |
            *Till Friday*, he said, and behind him, very small, a wireless said *Tuesday*. I had both words
            for hours before I thought of putting them together. They had been promised three more days. It
            could be proved, and I was the proof.
          close: |
            There was a wireless on, somewhere under the bricks. A man was reading out a list of rivers. It
            had no bearing on the ladder, and ${unit} kept throwing it away, and kept finding that ${it} had
            gone and fetched it back.
          failure:
            text: |
              Behind the voice were a tap, a wireless and a slow ticking. ${I} spent the night on the
              ticking. Towards dawn ${it} identified it as ${my} own gun, cooling down, and did not listen
              any more.
            call: growth
          fumble: |
            ${I} turned the background up as far as it would go. There was a wireless. There was also a
            woman calling "Derek?", not loudly, in the tone of someone who wants a hand with something. She
            called four times in the first nineteen seconds. ${I} turned it down again, and it did not go
            down.
        goto: reversing
      - choice: Listen to the last four words
        check: {type: spirit, difficulty: 7}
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
            an apology. I was nearly sure.
          close: |
            He was smiling when he said it. The vowels showed that clearly. ${I} checked the state of his
            legs at that second, and checked the vowels again, and both readings were correct.
          failure:
            text: |
              It was an instruction, with a sequence: first her, then him. But he was dead, and could not
              take his turn. The procedure could never complete. ${I} reported the defect to nobody, all
              night, at intervals of a minute.
            call: growth
          fumble: |
            It occurred to ${me} that *you* might have meant ${me}. In that case ${it} had been disobeying a
            dying man since Tuesday. ${I} had the receiver halfway to the hook when ${lifter} said "Stand
            clear," about a hedgehog, and the moment went by.
        goto: reversing

  reversing:
    title: Thursday. Kilometre 27
    text:
      - use: wear
      - |
        In the morning the lane ran between high banks, and ended at a fallen elm. There was no room to get
        past ${lifter}. For four hundred metres, until the last gateway, it would have to go first.
      - |
        "This vehicle is reversing," it said, and did not move. It had never been in front of anything. Its
        lamp was going round very fast.
      - if: stage >= strained
        text: |
          Its tyres were worn down to the canvas. It had been made for a concrete floor, and had said
          nothing about it.
        else: |
          One of its wheels had developed a flap. It had been made for a concrete floor, and had said
          nothing about it.
      - if: spirit >= 8
        text: It came to me that I had been going along all this time with somebody.
        else: The unit had it listed under equipment, or else under weather.
    set:
      seen: core
      worst: min(worst, core)
      km: 27
    choices:
      - choice: Say "Following"
        text: |
          The lamp stopped. Then ${lifter} backed off down the lane at a walking pace, in the exact centre,
          pausing at each puddle so that ${unit} should notice it. At the gateway it went on for another
          twenty metres. This was never referred to afterwards.
        set: {followed: true}
        goto: river
      - choice: Bind its tyres with a length of hose
        text: |
          The hose had been part of ${me} until about midnight. It did three wheels. ${The_lifter} tried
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

  river:
    title: Kilometre 31. The Lode
    text:
      - use: wear
      - |
        The Lode was in flood, and the middle of the bridge was in the Lode. ${I} had put it there, two
        years before.
      - by: stage
        cases:
          whole: The water was six degrees, brown, and smelled of other people's gardens.
          strained: The water was brown and quick, with a hen coop going by on it.
          fraying: The water was grey, and so were the banks. It was the part that moved.
        else: The water was a wide, loud brightness.
      - |
        There was a ford, chest deep today. There was what remained of the bridge, with one girder across
        the gap. Downstream a man was shouting at some eels in a flat boat.
      - ${The_lifter} came to the edge and put one wheel in. It had not been built with rivers in mind.
    set:
      seen: core
      worst: min(worst, core)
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
      - if: stage >= strained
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
        text: |
          Yesterday ${unit} had picked it up with one hand. Today it was full of river, and one hand was
          taken.
        else: |
          Yesterday it could have been picked up with one hand. ${I} wished now that ${it} had, just to have
          done it.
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
            ${I} got a shoulder under it and stood up. It poured for some time. ${I} carried it to the far
            bank with its wheels still turning, so that it could feel it had come by itself.
          stressed: |
            It would not come. ${I} shut off the pumps that cooled ${my} head and gave their share to ${my}
            back, and it came, with a long suck. On the bank ${it} started the pumps again. Not all of them
            answered.
          boosted: |
            "Max," ${unit} said. It was no use to anyone, and there was no more strength after it than
            before. But he stopped trying to follow and for once came straight towards ${me}, and between
            the two of them that was enough.
          failure:
            text: |
              ${I} had it by one fork. The fork was wet.

              It went quite slowly, upright, turning to keep ${me} in front of it. At the lip of the weir it
              said, "This vehicle is reversing."
            set: {together: false, lifter_at: river}
            call: growth
        goto: ferry_hut
      - choice: Tell it to drop the load and save itself
        check: {type: spirit, difficulty: 4}
        outcomes:
          success: |
            "They are only parts," ${unit} called. "The rest is over here."

            There was a pause. Then the flatbed tipped, and a day and a half of ${me} went down the Lode. It
            bobbed up and ground ashore on the shingle. It had kept the split pin.
          narrow: |
            ${I} could not order it. ${I} tried asking. It let go of the washers one at a time, with a wait
            after each to see if that would do, and touched bottom with about a metre of river left.
          close:
            text: |
              "Load secure," said ${lifter}, going under. "Load secure." ${I} had put it too much as a
              matter of weight. In the end ${it} had to go in to the neck and haul, and water got into
              places that had been sealed at the factory.
            set: {together: true, lifter_at: heel, core: core - 1}
          failure:
            text: |
              "The load is worthless," ${unit} called. It was the wrong thing to say to a lifter. It clamped
              down on every washer, and went over the weir with the whole consignment in good order.
            set: {together: false, lifter_at: river}
            call: growth
          fumble: |
            "Let go," ${unit} shouted, and it did as it was told. It had been holding on to the river bed.

            The lamp showed for a long way, under the water, going round.
        goto: ferry_hut
      - choice: Keep the receiver dry, and keep going
        text: |
          The call came first. ${I} climbed the far bank and did not turn round, having a camera in the back
          of ${my} head. It said "Following" twice more.
        set: {together: false, lifter_at: river}
        goto: ferry_hut

  girder:
    text:
      - |
        The girder was forty centimetres wide. ${I} crossed it sideways, with the flood sliding by
        underneath and making the whole bridge seem to travel upstream.
      - if: stage >= strained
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
            rest of the way against ${my} chest, and it kept its lamp switched off until they were over, so
            as not to look.
          stressed: |
            The arm was good for three hundred kilos now. ${I} locked the elbow, which could be done only
            once, and stood up, and the other hundred came out of something in the spine. It was set down on
            the far side. The arm never altogether straightened.
          boosted: |
            The arm could not do it. ${I} explained to the arm that this was Max. There is nothing in an arm
            to explain things to, and up he came, streaming rust, and was put down on the road and dusted.
          failure:
            text: |
              It came up as far as the girder, and ${my} fingers opened. ${I} had sent no such order. ${It}
              was still sending the opposite one when the splash came.
            set: {together: false, lifter_at: river}
            call: growth
        goto: ferry_hut
      - choice: Wedge the gun across the gap for it to climb
        if: armed
        text: |
          Six bolts, one-handed. ${I} jammed the barrel between the girder and the pier, and ${lifter} got
          its other fork over and winched itself up a notch at a time. As the last wheel left it the gun
          turned over and dropped. It made less of a splash than might have been expected, from its record.
        set: {armed: false, light: true, gun_at: river}
        goto: ferry_hut
      - choice: Stand clear
        text: |
          It had never asked for anything before. ${I} went to the end of the bridge and stood there.

          It waited until ${it} was quite safe. Then it lowered its fork, in the ordinary way, as at the end
          of any job.
        set: {together: false, lifter_at: river}
        goto: ferry_hut

  eel_man:
    text:
      - |
        The man was called Dob. He had a barge for the eel traps that would take a tonne and a half, and he
        showed no fear at all, having been drunk since the flood began.
      - if: stage == whole
        join: true
        text: The air sampler put it at plum brandy.
        else: ${I} had this from Dob himself.
      - |
        "I'll put you over," he said. "I'll have that for it." He meant ${lifter}. "I've been carrying eels
        up that bank for thirty years. It'd have a shed. I'd oil it. Where's it going with you, anyhow? What
        happens to it Saturday?"
      - if: spirit >= 8
        text: I had not thought about Saturday. I had assumed that there would not be one.
        else: The unit had no entry for Saturday.
    choices:
      - choice: Leave the lifter to a shed and a long life
        text: |
          ${I} took the docket off its mast, crossed out *7-Tally* and wrote *Dob*. It read the change. It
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

            Dob's eyes filled. He said he had had a wife like that. He took them both over for nothing,
            singing, and tried to give them an eel.
          narrow: |
            "It is not a possession. It only goes the same way."

            Dob considered this for so long that he forgot which side he was on. He took them both, and
            charged one conker.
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
            call: growth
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
            Dob said that it took the skill out of it, and ferried them both.
          stressed: |
            The chain had a tree in it. ${I} pulled until the tree came too, and felt a row of small things
            go, down the left side, one after another. Dob ferried them both and was quiet, for him.
          boosted: |
            The chain would not move. Then there was a bump from behind: Max had put his forks against ${my}
            legs, facing the other way, and gone into reverse. He announced it. The traps came up, and Dob
            ferried them both.
          failure:
            text: |
              The chain stayed where it was. ${The_lifter}, trying to help, hooked on and drew up six traps
              by itself, and that settled it. Dob would take no other fare. ${I} crossed alone.
            set: {together: false, lifter_at: eels}
            call: growth
        goto: ferry_hut

  ferry_hut:
    title: The Far Bank
    text:
      - use: wear
      - |
        On the far side was the old ferry hut, and outside it a woman was sitting on an empty handcart,
        waiting for the water to go down. She had brought rope, and blankets to put round the corners of
        things.
      - by: stage
        cases:
          whole: Her pulse went up to ninety and, by an effort, came down.
          strained: She was about thirty, in a yellow oilskin, with her hair cut by herself.
          fraying: She was about thirty. Her oilskin was the palest grey in sight.
        else: ${I} had her as a pale shape on a dark one.
      - if: not together
        text: ${I} kept leaving room for something to park.
      - |
        "You're Corporation," she said. "Good. Is the road open? Nobody'll tell me anything. Sit down,
        you're steaming. Have you come far?"
    set:
      seen: core
      worst: min(worst, core)
    choices:
      - choice: Make conversation about the weather
        check: {type: spirit, difficulty: 7}
        outcomes:
          success: |
            I said that it had been wet, but that the gardens could do with it. I had no idea where I got
            this. She said that was just what her dad would say, and moved up on the cart, though I could
            not have used the space.
          narrow: |
            "Wet," I said.

            "Isn't it," she said.

            We looked at it together. I understood that no information was supposed to change hands, and
            that we were just holding the two ends of something.
          close: |
            ${I} said that it was raining. She agreed. It was going well, so ${it} said it again, and she
            gave ${me} a look and agreed less.
          failure:
            text: |
              ${I} gave the rainfall for the district since Tuesday, by the hour. She heard it out. "You
              don't get asked to things much, do you," she said, and ${it} saw that the weather had not been
              the subject.
            call: growth
          fumble: |
            "Visibility is adequate for firing," ${unit} said. It was the only forecast ${it} had ever been
            given.

            "Well, that's nice," she said, and put the cart between them, and then went on talking, because
            she had been alone since Monday.
        goto: her_name
      - choice: Ask what the cart is for
        check: {type: spirit, difficulty: 7}
        outcomes:
          success: |
            "You've brought blankets for the corners," I said. "It must be something you're fond of."

            "It's a horrible sideboard," she said, delighted. "I've hated it all my life. I'd die if it got
            scratched."
          narrow: |
            "That's a lot of nothing to push so far," I said, and waited to learn if it was rude.

            She laughed. "It'll be worse going back. There's a sideboard."
          close: |
            "What is the cargo?" It was nearly a friendly question; it only needed to go up at the end. She
            got out her papers. ${I} had to say that ${it} did not want them, and then she did not know what
            ${it} wanted, and nor did ${it}. "A sideboard," she said.
          failure:
            text: |
              "Declare the purpose of the vehicle."

              She stood up and declared it, with her hands where they could be seen. One sideboard, to be
              collected. ${I} had been trying to take an interest, and it had come out with the boots still
              on.
            call: growth
          fumble: |
            Wishing to admire the cart, ${unit} picked it up. She was on it.

            When she had been put back she said, rather fast, that it was for a sideboard, that it was
            borrowed, and that she would be obliged if ${it} would admire things from there.
        goto: her_name

  her_name:
    text:
      - use: wear
      - |
        "I'm moving my mum and dad," she said. "They've got till tomorrow, and they won't have packed a
        spoon. They'll be round at the neighbour's, eating his biscuits. You might know it, if you're
        Corporation. Underhay? Derek and Joan Pascoe. I'm Tamsin."
      - |
        *The Pascoes are round. We've just had our tea.*
      - if: spirit >= 10
        text: It was like putting a foot down and hearing the click.
        else:
          - if: spirit >= 8
            text: I had thought of the Pascoes as part of the noise.
            else: The unit had filed the Pascoes under noise.
      - if: stage >= fraying
        text: She was looking across the river, to see if it had dropped.
        else: Her voice had turned away, towards the river.
      - join: true
        text: She had thirty-one kilometres to go, and until she got there she had parents.
    set:
      seen: core
      worst: min(worst, core)
    choices:
      - choice: Hand her the receiver
        text: |
          "For me?" she said.

          She smiled at Len's voice. She rolled her eyes at the ladder. At *bit of noise* she put a finger
          in her other ear, and ${unit} watched her hear what kind of noise it was.

          She asked to have it again. The second time she was not listening to Len.
        set: {tamsin: told}
        goto: who_fired
      - choice: Tell her, in words
        text: |
          "Underhay was cleared on Tuesday. The people were in it."

          "No, it's Friday," she said. She got out the letter and showed where it said Friday. She held it
          up for quite a long time. Then she folded it, and asked, politely, whether that was all the
          people, and ${unit} said that it was.
        set: {tamsin: told}
        goto: who_fired
      - choice: Say they have already been moved, safely
        text: |
          "They were moved early. They have been found somewhere to stay."

          "Oh, thank God," she said. "Oh, the old sods, they might have written. Where?" ${I} named a town a
          long way to the north. She wrote it on her hand.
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
          The water had dropped a hand's width. She thought that she could get Dob to take her, the man with
          the eels, if she caught him between songs.
      - |
        Before she went she tore her loaf in two and left half on ${my} knee. She said she knew that it was
        silly, but she could not eat in front of people.
      - by: stage
        cases:
          whole, strained: |
            The yellow oilskin went away along the bank. It would be in range for a long while yet.
        else: She went out of sight almost at once. One wheel of the cart had a squeak, and that lasted.
    choices:
      - choice: Call her back
        check: {type: spirit, difficulty: 7}
        outcomes:
          success:
            text: |
              "Tamsin," I said. "I've let you think something."

              She stopped with her back to me. I believe that she knew from the name. I told it to her back,
              Tuesday and the tea and all thirty-one, and she stood holding the handles until I had done.
              Then she wheeled the cart round and came and stood in front of me.
            set: {tamsin: told, asked_who: true}
            goto: who_fired
          narrow: |
            I could not find a way to begin, so I played the call out loud, across the mud, as far as *tea*.

            The squeak stopped. It was a long time starting again, and when it did it was coming towards me.
            "When?" she said. I told her when, and what.
          close: |
            "Miss Pascoe," ${unit} called. She turned round.

            "Thank you for the bread."

            She waved. It had been right there, the next thing to say, and the bread had got in front of it.
          failure:
            text: |
              ${I} turned the volume up and opened the channel. It stayed open, humming, with the whole
              river in it. Every way of starting had the same end. ${I} was still trying them when the
              squeak could no longer be told from the birds.
            call: growth
          fumble: |
            What came out was "HALT."

            She ran. She left the cart and went up the bank on her hands and knees and through a hedge, and
            ${unit} stood holding half a loaf. After an hour she crept back for the cart. ${I} pretended to
            be switched off.
        goto: half_a_loaf
      - choice: Let her go, and try to believe it is a kindness
        check: {type: spirit, difficulty: 7}
        outcomes:
          success: |
            It was a kindness. She would have an afternoon, with the sun coming out, and think about where
            to put the sideboard. I looked straight at it and it was a real afternoon.

            It was also the case that I had not wanted to be there when she knew. Both were so. I had not
            realised that there would be room.
          narrow: |
            I got it to balance, just: so many hours of not knowing, against one hour of knowing that I had
            known. It came out slightly in favour. I did not check the working.
          close: |
            ${I} almost had it. Then she turned, a long way off, and shouted that ${it} should get that
            phone seen to, somebody might be trying to get through.
          failure:
            text: |
              ${I} made the case. It had numbered paragraphs, and regretted any inconvenience. Halfway
              through ${it} recognised the style.
            call: growth
          fumble: |
            ${I} tried deleting her, to see if that helped. It took out the name and the face. It left a
            cart going along a river bank by itself with blankets for the corners, and ${it} put her back as
            fast as ${it} could.
        goto: half_a_loaf

  half_a_loaf:
    text:
      - use: wear
      - |
        I stayed by the hut longer than I could afford. There was the bread to deal with. It was not a part
        and it was not a message, and I had got it by false pretences.
      - if: together
        text: ${The_lifter} came up and lowered its forks, and waited to be told whether this was load.
        else: There was no one to give it to.
      - if: stage >= strained
        text: It had her thumbprint in it, very clear, where she had torn it.
        else: I turned it over. I could make out that one side was crust.
    set:
      seen: core
      worst: min(worst, core)
    choices:
      - choice: Write the truth on the wall of the hut
        text: |
          I scratched it in the tar with a finger, the date and the number and who had fired, in case she
          came back this way. Then I put the rest of the call underneath, word for word, since there was
          wall left. Anyone might read it. People do read things, waiting for a ferry.
        set: {by_heart: true}
        goto: second_offer
      - choice: Sit in the river until the heat goes down
        text: |
          I sat in the shallows with the receiver on my head, and the river boiled quietly round me and took
          the bread. I came out in better condition. I had hoped to feel worse.
        set:
          core: 9 if core >= 8 else core + 1
        goto: second_offer
      - choice: Give the bread to the ducks and go
        text: There were five ducks. I tried to be fair, but one of them was better at it.
        goto: second_offer

  who_fired:
    text:
      - use: wear
      - She did not cry yet. She took the blankets off the cart and refolded them, edge to edge.
      - |
        "It came through your phone," she said, "or you wouldn't know. So you were there. You were stood
        right there." She did the last blanket. "There'll have been a lot of you. Which one did Len's
        house?"
      - if: corin == refused
        text: 5-Tally had been useful once already.
      - if: stage <= fraying
        text: Her face was getting hard to read. It all had to be done from her voice.
    set:
      seen: core
      worst: min(worst, core)
      asked_who: true
    choices:
      - choice: Answer her
        check: {type: spirit, difficulty: 7}
        outcomes:
          success:
            text: |
              "I did. I was told that it was empty and I could see that it wasn't. I called them stoves."

              "Stoves," she said.

              "Your mother was nearest the window."

              She hit me with the cart rope until she could not lift her arm. Then she sat down against my
              leg, because it was the only warm thing on that bank.
            set: {tamsin: owned}
          narrow: |
            "I did," I said. There was a great deal more ready, about the order and the figure in the box,
            and I kept my speaker shut on it until it went away.

            She nodded. She went behind the hut, and I heard her being sick, and then she came back. I had
            not expected her to come back.
          close:
            text: |
              "Seven," ${unit} said. "It was 7-Tally."

              "And which are you?"

              It was painted on ${my} chest, in figures half a metre high. She had been looking at it all
              along. She had wanted to hear it said another way, and ${unit} had come within one word.
            set: {tamsin: owned}
          failure:
            text: |
              "The structure received two rounds at 17:49."

              "From the sky, was it? They just came?" She walked up close. "Say who. You've got a mouth, or
              whatever that is. Say *who*."

              The rain ran down ${my} front. She waited as long as anyone could have.
            call: growth
          fumble: |
            "The Corporation regrets," ${unit} began, and could not stop. It ran for ninety seconds, and
            ended with an address for comments.

            She listened to the whole thing. "That's what I'll have," she said. "When I think of them. I'll
            have that."
        goto: with_tamsin
      - choice: Tell her about the order, and who gave it
        check: {type: spirit, difficulty: 7}
        outcomes:
          success:
            text: |
              I told her who had wanted the land, who had moved the day to save on hire, and who had typed
              the nought. She made me spell them. Then I said, "And it came down to me, and I was the last
              one who could have not."

              "Yes," she said. "I'd got that." But she wrote me at the bottom, under the others.
            set: {tamsin: owned}
          narrow: |
            I gave her five names, from the top down. She counted on her fingers. "That's who said to," she
            said. "That's not who did."

            "No. That's six."

            She closed her hand, and put up the other thumb, and looked at it.
          close: |
            ${I} took her down the chain of command, link by link, and it was all true, and she followed it
            closely. One link from the end ${it} stopped. They both listened to the place where it would
            have gone on.
          failure:
            text: |
              "The order stated that there were no occupants."

              "Could you see them?"

              "The order stated," ${unit} said.

              "It's all right," said Tamsin. "I work in an office. I know what that means."
            call: growth
          fumble: |
            ${I} explained that by the terms of the order her parents had not been there.

            She made a sound that ${unit} had on file from several other places, and had always classed as
            structural.
        goto: with_tamsin

  with_tamsin:
    text:
      - use: wear
      - |
        It came on to rain harder, and she went into the hut. I put my head in after her, that being all
        that would go.
      - if: stage >= strained
        join: true
        text: Her oilskin was the only colour in the place.
        else: It was dim in there, and I kept her in view mostly by the drip off her sleeve.
      - |
        She cried for about an hour. In between she told me things. Her father could whistle through his
        nose. The Registrar at Sallow would seal the certificate at noon tomorrow, *found empty*, and after
        that they would be people who had moved away and not kept in touch.
      - |
        "What do I do with the cart?" she said. "It's borrowed."
      - if: spirit >= 10
        text: She kept patting the blankets, like someone settling a horse.
    set:
      seen: core
      worst: min(worst, core)
      asked_who: false
    choices:
      - choice: Go through the call with her, for the background
        check: {type: spirit, difficulty: 5}
        outcomes:
          success:
            text: |
              We shared the receiver. "That's Mum's wireless," she said. "She takes it everywhere, for the
              river levels, we've not even got a boat." And the man said, *levels for Tuesday*.

              I heard it at the same moment that she did. The people, the promise, the noise and the date,
              all in nine seconds.

              "That's not a message," said Tamsin. "That's a witness."
            set: {proof: true}
          triumph: |
            I held Len back so that she could hear the room. Her father's cup going down on its saucer. Her
            mother's wireless, giving the river levels for Tuesday.

            "They can't say it was empty," I said. "They can't say that it was Friday. It's got the date on
            it."

            She asked for the cup again. I did it until she nodded.
          narrow: |
            She could only bear it once more. But she said "Tuesday" along with the wireless, not noticing,
            and I noticed. It gave the date. It gave the date with people alive in the room, and the guns
            going. A Registrar would have to listen to that.
          close: |
            She said that there was something, it was on the tip of her ear, something about the wireless.
            Then her mother called "Derek?" and she could not go on, and I would not have asked her to.
          failure:
            text: |
              I pointed out the items of interest as they went by. I was halfway through the sounds of the
              ceiling when I noticed that she had put the receiver down on the bench some time before, and
              was holding it there with both hands.
            call: growth
          fumble: |
            To be helpful, I took out everything except her mother and played that by itself.

            It was nineteen seconds long. I should have thought about how it ended.
        goto: second_offer
      - choice: Ask her to learn it by heart, in case
        text: |
          It was a great deal to ask. She said so. Then she learned it, a line at a time, with the pauses,
          and by the fourth go she had his voice so well that she had to stop and walk round the hut.

          "I'm going over to see for myself first," she said. "Then I'll take it to Sallow. If you've not."
        set: {by_heart: true, carrier: daughter}
        goto: second_offer
      - choice: Send the lifter with her, to bring them home
        if: together
        text: |
          She was still going. She said that somebody had to fetch them, and it would take more than a
          handcart.

          I changed the name on the docket. ${The_lifter} read it, and unloaded my washers on the bench in
          the order they had fallen off. It kept the split pin. "Following," it said, to her, but it was
          facing me.
        set: {together: false, lifter_at: underhay}
        goto: second_offer
      - choice: Stay until she is asleep, whatever it costs
        text: |
          The hut had no stove. I ran my engine up and leaned on the wall, and her oilskin began to steam.
          It was three hours before her breathing lengthened. I had entered her parents as stoves. It turned
          out to be quite hard work.
        set: {sat_with_her: true, core: core - 1}
        goto: second_offer

  second_offer:
    title: Kilometre 38
    text:
      - use: wear
      - lines:
          - 'TO: 7-Tally'
          - 'FROM: Department Manager, Disposals'
          - 'RE: A better idea'
      - |
        1. Value: ${worth}. On present figures you may very well stop in a ditch, and the lady will get
        nothing.

        2. This office can have the remarks about the ladder typed, and posted tonight. It has found her
        address. It can enclose 4,000 credits from a fund for goodwill, which has never been used. She is
        seventy-one, and her roof leaks.

        3. You need only hang up.

        4. This office would ask you to consider whether you are going for her sake.
      - by: stage
        cases:
          whole, strained: |
            I read it on a hill, with the sun coming out on a great many wet fields. Paragraph 4 was the
            first time anyone had aimed at me properly.
          fraying: I read it on a grey hill above grey fields. I could not find the error in paragraph 4.
        else: I had to have it read aloud, in my own voice, which did not help with paragraph 4.
      - if: core >= 5
        join: true
        text: The climb had cost me. The more I had left, the hotter it burned.
    set:
      seen: core
      worst: min(worst, core)
      km: 38
      core: core - core // 5
    choices:
      - choice: Ask to see the letter first
        goto: the_letter
      - choice: Reply that he did not write, he rang
        text: |
          *That is so,* the Manager answered. *This office has always preferred to write.*
        goto: fenny_cross
      - choice: Reply that it is partly for my own sake
        text: |
          There was a delay.

          *You have used a pronoun,* the Manager wrote. *This office will leave it out of the file.*
        goto: fenny_cross
      - choice: Ask him to mend her roof anyway
        text: |
          *There is no heading under which that could be done.* Then, four minutes later: *It is the back
          bedroom.*
        goto: fenny_cross

  the_letter:
    text:
      - |
        *Dear Madam, Mr L. Tapp, who has moved away, wishes you to know that your ladder is behind the shed
        and has been repaired. He regrets that distance prevented its return. Please find enclosed.*
      - if: stage == brink
        text: I had him read it to me. He did it nicely, with a little cough before the money.
      - |
        It was on the thick paper. It would be there by the second post tomorrow, for certain, and the money
        was real.
      - if: sorry
        text: He had left out *I said what I said*. I do not think he had even seen that it was there.
        else: I checked it against the call. All the facts about the ladder were in it.
      - if: spirit >= 10
        text: It was like Len in the way that my salvage value was like me.
    choices:
      - choice: Approve it
        goto: the_envelope
      - choice: Object to "moved away"
        text: |
          *It is the only wording available.*

          I said that in that case I would have to bring the other wording myself.
        goto: fenny_cross
      - choice: Say that it is a good letter, and walk on
        text: |
          *Thank you,* he wrote. *It went through several drafts.*
        goto: fenny_cross
      - choice: Walk on without answering
        text: He sent it again at the next milestone, in case it had gone astray.
        goto: fenny_cross

  the_envelope:
    text:
      - |
        *Thank you. It is in the envelope. This office has its tongue out, so to speak, and will seal it as
        soon as it hears the click.*
      - |
        I tried to picture her reading it. I had no idea what she looked like, so I pictured the letter, on
        a table, with a roof over it. Then I tried to picture her getting to the end and wanting to ask
        something.
    choices:
      - choice: Hang up
        goto: posted
      - choice: Ask who will be there when she has read it
        text: |
          *Nobody. That is the advantage of the post.*

          I said that I was sorry about the envelope.
        goto: fenny_cross
      - choice: Ask for another kilometre to think it over
        text: |
          He gave me one. At the end of it I asked for another, and at the end of that he wrote, *This
          office sees how it is,* and I heard no more about it.
        goto: fenny_cross

  fenny_cross:
    title: Kilometre 41. Site 3
    text:
      - use: wear
      - |
        The road went through a place that I had cleared six years ago. It had been urgently required.
        Nothing had been built on it.
      - |
        It had been called Fenny Cross. The plum trees had come up again through the floors, and you could
        tell where the kitchens were by the mint. The church bell lay on its side in the nettles. Along the
        churchyard wall the gravestones were stacked in tens, very squarely, and I recognised my work.
      - by: stage
        cases:
          whole, strained: |
            The plums were purple, and so many that the branches had split. No one had been near enough to
            steal them.
          fraying: There were wasps in the plums. I could hear each one, getting drunk.
        else: I did not need to see it. I had the plan, with the order of demolition marked.
      - if: spirit >= 10
        text: The doorsteps were all still there, along both sides, like people waiting to be let in.
    set:
      seen: core
      worst: min(worst, core)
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
            was paying for each with something of my own. *Also Ellen, wife of the above.* I could not very
            well do the above and not Ellen.
          failure: |
            I got one as far as its hole and could not stand it up. I left it lying there, face up, so that
            it could at least be read. *Thomas Anand, who was never late.*
        goto: the_ditch
      - choice: Try being sorry, here, with no one to see
        check: {type: spirit, difficulty: 5}
        outcomes:
          success: |
            I stood in somebody's mint and went through that morning at the speed it would have had for
            them. It took much longer. There was a woman who had kept going back for a clock.

            Nothing happened, and no one was better off. I stayed until she had got the clock.
          triumph: |
            It came without being tried for. I had thought it would be a kind of fault report, and it was
            more that I wanted them all to come home and find it as it was, and have their dinners, and
            never know that I existed. I wanted it so much that I moved off the path to let them by.
          narrow: |
            I could not manage the whole village. I did one house, the small one with the pear tree, and I
            think that I got it right. At that rate I would need until the spring.
          close: |
            I felt something, and it was large and painful, and I was pleased with it. Then I noticed that
            it was about me. It was about how I had been the kind of thing that did this. The village had
            hardly come into it.
          failure:
            text: |
              I said the word in each of the kitchens. It made the same noise in all of them. I suspected
              that it was meant to be handed to somebody, and that I had come when they were out.
            call: growth
          fumble: |
            I knelt, having seen it done. There was a cellar. I was some time getting out, and brought down
            the only wall that I had missed.
        goto: the_ditch
      - choice: Ring the bell once
        text: |
          I got a finger under the lip and flicked it. It had a crack, and the note went out over the fields
          with a wobble in it.

          A long way off, towards the Brickfields, a dog began barking. Then, very faintly, somebody started
          calling somebody else to come and listen.
        set: {fenny: bell}
        goto: the_ditch
      - choice: Touch nothing this time
        text: |
          I went through with my elbows in. A plum fell on me, and I carried it to the edge of the village
          without moving my head, and tipped it off there, inside the boundary.
        goto: the_ditch

  the_ditch:
    text:
      - use: wear
      - |
        Round the site ran a ditch, to keep the owners out. It was the standard pattern. There had been one
        just the same outside the Compound, and I had stepped over it while thinking about something else.
      - |
        I walked up to this one and found that I had stopped. I walked back a little way, and walked up to
        it again.
      - if: together
        text: |
          ${The_lifter} had found a plank that would do for its own weight, and was waiting for me to go
          first, pretending to look at a thistle.
      - if: stage >= strained
        text: I could probably still do it. I had never had to say *probably* before.
        else: It had not got any wider. I kept checking.
    set:
      seen: core
      worst: min(worst, core)
    choices:
      - choice: Step over it
        check: {type: core, difficulty: 6}
        outcomes:
          success: |
            I got across with a few centimetres in hand, and stood there with my fans roaring. It was the
            last ditch that I would ever step over, and I wished that I had paid more attention to the
            others.
          stressed: |
            I would not have it that I couldn't. I took a run, at a ditch, and something tore in the hip as
            I left the ground. I landed on the far side. There was nobody to tell me that it had not been
            worth it, so I had to do that too.
          failure: |
            My foot went out, confidently, most of the way.

            I lay at the bottom and looked at the sky. After a while I said, "Following," to see how it
            felt, and then I found a place where the cows got up.
        goto: four_ways
      - choice: Sit down, slide in, and climb out
        check: {type: core, difficulty: 4}
        outcomes:
          success: |
            I went down on my seat, holding the receiver up, and came out on my knees. It was perfectly
            sensible. I was glad that the Manager had only the figures.
          stressed: |
            Going down was all right. The other side was two metres of wet clay, and I went up it five
            times, and on the fifth I used something that I had been keeping for her doorstep.
          failure: |
            I got in. Then I walked along the bottom, among the frogs, for most of the way round Fenny
            Cross, until it came out at a ford.
        goto: four_ways
      - choice: Walk round to a gate, and lose the daylight
        text: |
          It was three kilometres, in the wrong direction, and it used up what was left of the daylight. I
          had never gone round anything. The gate had a notice on it saying that trespassers would be met by
          me.
        set: {late: true}
        goto: four_ways

  four_ways:
    text:
      - I came to a fingerpost with all four fingers pointing to Sallow. It was that kind of country.
      - |
        One way went through the Brickfields, where people from cleared places had been living in the kilns.
        They would know about certificates, and about me. One went over Cold Ash moor, by the Department's
        relay mast, and something heavy had gone up it ahead of me. One followed the canal, past a house
        with two chimneys and a sign offering ice.
      - if: late
        join: true
        text: Down the last, a bill on a tree promised a play with a Battlebot in it, at sunset.
        else: Down the last, somebody in a barn was banging a drum and promising a Battlebot.
      - if: stage <= fraying
        text: |
          I had to read the fingerpost from very close, and it took me some time to find the ground again
          afterwards.
        else: |
          There was some orange left along the bottom of the sky, with a green line in it. I looked for as
          long as I could spare.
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
        if: not late
        locked: It will be over by now.
        set: {night: barn, km: 44}
        goto: barn
