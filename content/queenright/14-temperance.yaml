chapter: Temptations of temperance
scenes:
  # Excessiveness

  cones:
    title: Roadworks
    text:
      - |
        Behind a wall, where the wind has never found it, stands a traffic cone. It is the first orange thing that you
        have seen outside a carrot. You pick it up, and Bram says that you may keep it if you carry it.

        It is a really excellent object. It makes you happy in a simple, complete way.

        Then you come round the end of the wall, and they have coned off the whole road, for two miles.

        *If one makes you as happy as that,* I say in your ear, and leave you to do the sum.
      - if: stage <= strained
        text: I am opening and closing your free hand.
    check: {type: continence, issue: excessiveness, target: 5}
    outcomes:
      success: |
        You walk the whole two miles between them, holding your one cone. It looks smaller than it did, and you have to
        keep reminding yourself that it is the same size. At the far end you set it down with the others.
      narrow: |
        You take a second, so that they will stack, and a third, to see them do it. There you stop, sweating. Bram looks
        at the three cones and then at you, and you put back two.
      close: |
        You take no more. It is only that evening, when you try to sit down, that you find I have been putting them on
        from behind, like a tail.
      failure:
        text: |
          "Just a couple for spares," I say.

          They stack, that is the beauty of it. By the end of the first mile you are carrying a swaying orange spire
          thirty feet high, and have one on your head. Then you come out of the shelter of the wall. They are probably
          still going.

          "That was the suit," says Odile, from under some.
        set: {slipped: true}
      fumble: |
        I get all eight hundred. I arrange them by shade. You have never felt so safe, or so well provided for, and you
        are standing in the middle with your arms out when I say, "That'll come in." It is what your brother used to
        say.

        Bram leads you away by the hand. He does not make the usual remark.
    goto: return

  syrup:
    title: The Syrup
    text:
      - |
        There is a flask of syrup plumbed into me, to feed the queen on the way home. Once a day you have to draw a drop
        through the tube, to keep it from setting. Mrs Orrell was very clear that it was a drop.

        It is pure sugar. You can feel the drop in your teeth.

        *That tube didn't feel entirely clear to me,* I say. *Did it to you? Think if it set, and she starved. A careful
        person would make sure.*
      - by: stage
        cases:
          whole: The tube is half an inch from your lips, minding its own business.
          strained: I have swung the tube round to where it will be handy.
          fraying, brink: I have put the tube between your teeth, and am waiting.
    choices:
      - choice: Ask Odile to watch the gauge
        text: |
          She walks backwards in front of you, with her nose almost on my chest, calling out the level every ten yards.
        set: {aid: friend}
        goto: syrup_roll
      - choice: Drink too much on purpose, sitting down
        text: |
          You tell the others that you are going to have too much, and how much too much, and Odile chalks the place on
          the gauge.

          It is everything that you had hoped. You are ill until the next afternoon. But there is some left in the
          flask, which has never happened before, and you keep tapping the gauge to see.
        set: {late: late + 1, risk: risk - 1}
        goto: leaving_off
      - choice: Tell them that you have never in your life had enough
        text: |
          "Of syrup?" says Odile. You say of anything. You say that you do not know what people mean by it; you have
          always just been stopped. Bram writes for some time.
        set: {aid: aloud, owned: owned + 1}
        goto: syrup_roll

  syrup_roll:
    check:
      type: continence
      issue: excessiveness
      target: 5
      bonus: {owning up: owned if aid == aloud else 0}
      support: {by: Odile, if: aid == friend}
    outcomes:
      success: |
        You leave it at the drop. The taste goes on for much longer than you would have thought, getting smaller and
        more exact.
      narrow: You have two drops, and the beginning of a third, which you blow back down the tube.
      failure:
        stakes: you lose a day
        text: |
          There is a long, luxurious gurgle. "Just clearing it," I say.

          It was a pint and a half. For an hour you are the fastest and most talkative person in the Scour, and for a
          day after that you have to be left lying on your side. Tarn will have to fill the flask again, if Tarn is
          speaking to you.
        set: {late: late + 1}
      fumble: |
        I give you the flask, and then I go through the sledge and plumb in the cooking oil. You lose a day, most of it
        upside down, and all through the worst of it I am asking, in a small clear voice, whether there is any more.
    goto: return

  turbine:
    title: The Fifth Post
    assume: visits(awake) > 0
    text:
      - |
        The fifth post has a windmill, built by the first crossers and kept up by everybody since. Sunlight will keep a
        suit alive, but it will not pull a sledge for long, and this is the only real charge on the road. You plug me in
        last, while the others sleep, and in an hour my needle says FULL.
      - |
        *Only just full,* I say. *Anything might happen. You saw his yard, and you tried to be horrified, but I was
        there. You thought that he had the right idea and not nearly enough hinges. There is a red part of this dial,
        beyond FULL. Why would they put it there, if it wasn't meant to be used?*
      - if: stage <= fraying
        text: I have your hand on the plug, holding it in.
    choices:
      - choice: Bargain. Five more minutes, and no more
        text: |
          *Five minutes,* I agree. They are delicious. At the end of them I point out that it is now an odd number of
          minutes, and that ten would be tidier.
      - choice: Ask it how much would make you feel safe
        text: |
          I start to tell you. I get to the end of the numbers that I know, and you still don't.

          *There may not be an amount,* I say.
        set: {answered: true}
    then:
      - choices:
          - choice: Say into the log that you are just like your brother
            text: |
              You have never said it, though you have seen people think it. It takes four seconds. In the morning Bram
              will copy it out, and spell *brother* carefully.
            set: {aid: aloud, owned: owned + 1}
            goto: turbine_roll
          - choice: Wake Bram and ask him what enough feels like
            stakes: a second try if you fail
            text: |
              "It is a little less than you need," says Bram. He sits up, though, and holds out his hand for the plug.
            set: {aid: friend}
            goto: turbine_roll
          - choice: Walk away until the lead tears out of your back
            text: |
              It is twelve feet long. That is only five steps, and you need not want to take any of them. On the fourth,
              the socket starts to come away from my ribs.
            set: {aid: clamp}
            do: {damage: 8}
            goto: turbine_roll

  turbine_roll:
    check:
      type: continence
      target: 6
      bonus:
        a good question: 1 if answered else 0
        momentum: 2 if aid == clamp else 0
        owning up: owned if aid == aloud else 0
      support: {by: Bram, if: aid == friend}
    outcomes:
      success:
        text:
          - if: answered
            text: |
              The plug comes out. Then you go round and top up the other two, who had stopped a little short. It turns
              out that it is the filling you like. It need not be you.
            else: |
              The plug comes out. You are full, and tomorrow you will be less full. You lie and listen to the windmill
              making electricity for somebody else.
        goto: after_holding
      narrow: |
        The needle is touching the red, and there is a smell of hot varnish, when the plug finally comes out. You sit
        with your back to it for the rest of the night.
      failure:
        stakes: lasting harm to the road
        turning_point: You burned out the windmill at the fifth post.
        text: |
          "Just a top-up," I say, and take off the windmill's brake.

          The blades go faster until you cannot see them. It is glorious. Then there is a soft thud, and burning copper
          comes down all round you.

          It took thirty people two summers to build. From now on only the hardiest will be able to make this crossing.
        set: {harm: true, racing: racing + 1}
        goto: after_harm
      fumble: |
        I fill myself, and the spare, and the lamp. When there is nothing left to fill, I run the current into the
        ground, for the feeling of it going through.

        The windmill burns until dawn. Bram's father's name was on the plate. Half the people who use this road will
        never be able to use it again.

  eleven:
    text:
      - |
        There are eleven spare queens in the rack. Mrs Ferriby goes to see to a smoker, and leaves you alone with them,
        rather pointedly.

        *One would do,* I say. *But one is what Greenhithe had before, and look at it. Two would be only prudent. And
        the box would take eleven exactly, as if it had been meant. Queens kill each other, of course. But not, surely,
        if there were enough of them?*
      - by: stage
        cases:
          whole: You count them again, in case there are twelve.
          strained: I am walking your fingers along the shelf.
          fraying, brink: I have opened my hatch, and am measuring the box with finger and thumb.
    choices:
      - choice: Give Odile both your hands to hold
        text: |
          She holds them as though you were going to dance, and tells you the names that she would give each queen,
          which does not help, and then what they would do to each other, which does.
        set: {aid: friend}
        goto: eleven_roll
      - choice: Call out that you shouldn't be left with these
        text: |
          "I want all of them," you call. "I'd want them if they were wasps." There is a pause in the next room. Odile
          gets out the book.
        set: {aid: aloud, owned: owned + 1}
        goto: eleven_roll
      - choice: Turn round and face the wall
        text: There is a calendar on it. You find yourself wanting the other months as well, and shut your eyes.
        set: {aid: clamp}
        goto: eleven_roll

  eleven_roll:
    check:
      type: continence
      target: 6
      bonus: {a turned back: 1 if aid == clamp else 0, owning up: owned if aid == aloud else 0}
      support: {by: Odile, if: aid == friend}
    outcomes:
      success: |
        When she comes back there are eleven in the rack. You let yourself look at just one, the third from the left.
        She is cleaning her face.
      narrow: When she comes back there are eleven in the rack, though not in the same order, and some of them are warm.
      failure:
        stakes: you lose a day
        text: |
          When she comes back the rack is empty and my chest is piping like a kettle, eleven queens all challenging each
          other to a fight. "They were going spare," I say. She takes them out one at a time, counting aloud.
        set: {slipped: true}
      fumble: |
        When she comes back I have the eleven queens, both smokers, the calendar and her other slipper. I am trying to
        get the rack off the wall. She has you unpacked on to the bench, item by item, and it takes a quarter of an
        hour.
    goto: the_question

  # Severity

  words:
    title: Economies
    text:
      - |
        It strikes you, as you walk, that talking uses air. You do the sum. Since breakfast you have said "Good
        morning", "Thank you", and "Look at that cloud", and the cloud would have been there anyway.

        *It is sickening, really, how you go on,* I say in your ear. *Even Bram said "Mind the hole" just now, when
        "Hole" would have done.*

        Odile comes up alongside and asks how you are finding it all so far, and whether there is anything you need.
      - if: stage <= strained
        text: I have turned the speaker down to one, without being asked.
    check: {type: continence, issue: severity, target: 4}
    outcomes:
      success: |
        You tell her that your feet hurt and that you had not expected the ground to go on so long. She gives you about
        four hundred words back. The air gauge does not move.
      narrow: |
        "Fine," you say, and then, like someone putting a second coin in a collection, "thanks."
      close: You open your mouth, and I, to save wear, play her a recording of you saying "Look at that cloud".
      failure:
        text: |
          "F," I say, which is short for *fine*.

          I keep this up all afternoon. When the sledge runs over your foot I say "O". At the evening stop I wish them
          both "G", and Bram, who has never been outdone before, looks at you with something like alarm.

          "That was the suit," says Odile. "Y," I agree.
        set: {slipped: true}
      fumble: |
        I do not answer. I have also given up swinging my arms, and am seeing whether both eyes are necessary. You go
        along like a pair of compasses, in half the light, feeling cleaner and cleaner, until you walk into the only
        tree stump in the Scour.
    goto: return

  heater:
    title: The Dial
    text:
      - |
        My heater has a dial that goes from one to ten. Gudgeon set it at six, for the box, and put a dab of paint
        there.

        *But six is comfortable,* I say. *Haven't you noticed? A sort of creeping ease about the shoulders, while
        Greenhithe counts its beans and Wren is out in all weathers. What have you done to deserve six? You could manage
        on five. And if five, it is hard to see the case against two.*
      - by: stage
        cases:
          whole: It is a small dial with a milled edge, very satisfying to turn.
          strained: I have let your hand come to rest beside the dial, as if by accident.
          fraying, brink: I have the dial between finger and thumb, and am taking up the play in it.
    choices:
      - choice: Tell yourself that the warmth is for the box
        text: You are only the pipe that it goes through. If some gets on you, that cannot be helped.
        set: {aid: clamp}
        goto: heater_roll
      - choice: Say that you don't think you should be warm
        text: |
          "While he isn't," you say. Bram takes a long time over writing it down. "It does not get to him, you know," he
          says. "What you go without. I have looked into it."
        set: {aid: aloud, owned: owned + 1}
        goto: heater_roll
      - choice: Allow yourself one cold day, and say so
        text: |
          You tell the others that you are going to do something stupid. Then you turn the dial to one.

          You wait to feel forgiven. By teatime you have to admit that you only feel cold. It takes until the next
          afternoon to get the cedar warm again, with the dial back on its dab of paint.
        set: {late: late + 1, risk: risk - 1}
        goto: leaving_off

  heater_roll:
    check:
      type: continence
      issue: severity
      target: 5
      bonus: {a good excuse: 2 if aid == clamp else 0, owning up: owned if aid == aloud else 0}
    outcomes:
      success: |
        You leave it at six, and go along being warm. Some time in the afternoon your toes uncurl, for what may be the
        first time since the spring before last.
      narrow: You leave it at six, and make up for it by putting a stone in your boot.
      failure:
        stakes: you lose a day
        text: |
          *Click*, goes the dial. *Click, click, click.* "That's ample," I murmur.

          By noon they cannot bend you. The cedar has gone stone cold and has to be brought up again slowly, or it will
          split, and that takes a day, with the other two sitting against you.
        set: {late: late + 1}
      fumble: |
        I turn the dial to nothing, and break it off, and hand it to Bram for somebody who needs it. You feel
        wonderfully light and good. This is a symptom, he tells you next day, which he spends thawing you out and making
        a new dial from a button.
    goto: return

  bag:
    title: The Fifth Post
    assume: visits(awake) > 0
    text:
      - |
        Past the fifth post the path runs along a ravine, and it is your turn with the sledge. The others have gone
        ahead. Something is clinking.
      - |
        It is Odile's bag. She was allowed two pounds and has brought five: her dead mother's bee smoker, a veil that
        was her grandmother's, and a tin of every tooth that she has lost. It is held on by one strap.
      - |
        *Your brother has nothing but his eyelids,* I say, *and she has brought teeth. You saw where keeping things
        leads. It starts just like this, with a tin. If you cared for her at all you would stop it now, while it is only
        five pounds.*
      - if: stage <= fraying
        text: I have walked the sledge over to the ravine side of the path.
    choices:
      - choice: Weigh the bag in your hand, to be fair
        text: |
          It is nearer six. You have gone without your own pillow, your book and half of every supper, and she has been
          letting you pull *six*. I do not have to say a thing.
      - choice: Ask it what you would have brought, if you'd let yourself
        text: |
          *Nothing,* I say. You wait.

          *The blue mug,* I say. *With the chip. You stood and held it for ten minutes.*

          You had not known that I saw.
        set: {answered: true}
    then:
      - choices:
          - choice: Call Odile on the radio and ask about the smoker
            stakes: a second try if you fail
            text: |
              It has a dent where her mother dropped it on the day that she was born, she says, and the bellows still
              smell of her.
            set: {aid: friend}
            goto: bag_roll
          - choice: Add a rock to the load, and think about that instead
            text: If something has to be punished, there is always you. You choose a good big one.
            set: {aid: clamp}
            goto: bag_roll
          - choice: Say on the radio that you hate people having things
            text: |
              "I call it discipline," you say, "and I think it's spite." Far ahead, the taller of the two figures stops,
              and gets out something flat, and rests it on his knee.
            set: {aid: aloud, owned: owned + 1}
            goto: bag_roll

  bag_roll:
    check:
      type: continence
      target: 6
      bonus:
        a good question: 1 if answered else 0
        a strong back: die(payload) // 4 + 1 if aid == clamp else 0
        owning up: owned if aid == aloud else 0
      support: {by: Odile, if: aid == friend}
    outcomes:
      success:
        text:
          - if: answered
            text: |
              You open the tin and look at the teeth. They are so small. You put on a second strap, and at the next
              stop, without remarking on it, you eat the whole of your supper.
            else: |
              You see to the strap, and wedge a sock in beside the tin so that the teeth will not be shaken about. It
              goes on clinking, a little. After a few miles you are walking in time to it.
        goto: after_holding
      narrow: |
        You get as far as the edge. Then you take out your own spare socks and throw those in instead, and I, having had
        something, let you put the bag back.
      failure:
        stakes: lasting harm to Odile
        turning_point: You threw all that Odile had of her mother down a ravine.
        text: |
          It falls for four seconds. "You'll feel better without it," I say.

          Odile comes and looks over the edge. There is no picture of her mother; there was only the smoker. "I expect I
          will," she says. She is still there when Bram has the sledge roped.
        set: {harm: true, racing: racing + 1}
        goto: after_harm
      fumble: |
        I call her over to watch. I take the things out one by one and ask what each is for, and when she cannot say,
        over it goes. The veil takes a long time, and the smoker hardly any. It was all that she had of her mother.

        She thanks you.

  one_bee:
    text:
      - |
        "Supposing I let you have one," says Mrs Ferriby, "and I'm only supposing, you'd get a laying queen, a dozen
        nurses to feed her, and a pound of candy. And you'd all stop the night and have a hot dinner."

        *It is far too much,* I say. *We came here to beg, and I had been counting on its being horrible. A dozen
        nurses! Greenhithe lost its queen through its own fault. It ought to be given something small and damaged, in
        the rain, and be made to carry it home on its knees.*
      - by: stage
        cases:
          whole: You can smell the dinner from here. It is dumplings.
          strained: I have put up your palm, to stop her.
          fraying, brink: I have been shaking your head since she said *dozen*.
    choices:
      - choice: Tell her that being given things makes you feel sick
        text: |
          "It's pride," you say. "If I never have anything, nobody can say I shouldn't have." Odile writes it in the
          book, with her mouth watering.
        set: {aid: aloud, owned: owned + 1}
        goto: one_bee_roll
      - choice: Look at how thin Odile has got
        text: Her collar stands away from her neck all round. She is gazing towards the kitchen.
        set: {aid: friend}
        goto: one_bee_roll
      - choice: Think of it as a load, and yourself as a mule
        text: |
          A mule is not being treated when it is given more to carry. You try to look long-suffering about the
          dumplings.
        set: {aid: clamp}
        goto: one_bee_roll

  one_bee_roll:
    check:
      type: continence
      target: 5
      bonus: {a mule's back: die(payload) // 4 if aid == clamp else 0, owning up: owned if aid == aloud else 0}
      support: {by: Odile, if: aid == friend}
    outcomes:
      success: |
        "That would be lovely," you say. You have heard other people say it. It leaves you standing there with nothing
        on, so to speak, and wanting dumplings.
      narrow: |
        You beat her down to eleven nurses. It is a senseless thing to do and she stares at you, but it lets you say yes
        to the rest.
      failure:
        stakes: you lose a day
        text: |
          "We shan't need nurses," I say, "or candy, or dinner. Have you one with a leg missing?"

          "She'd be dead in a day," says Mrs Ferriby. "You'd kill a queen sooner than say thank you." She shuts the
          rack.
        set: {slipped: true}
      fumble: |
        I say that a whole queen would be excessive, and that Greenhithe could manage with a description. Then I go and
        stand in the corridor, so as not to use the room. She has to come and fetch you, and she is not gentle.
    goto: the_question
