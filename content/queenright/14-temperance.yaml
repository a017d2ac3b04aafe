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
      - if: stage <= strained
        text: The suit is opening and closing your free hand.
    check: {type: continence, issue: excessiveness, target: 4}
    outcomes:
      success: |
        You walk the whole two miles between them, holding your one cone. It looks smaller than it did, and you have to
        keep reminding yourself that it is the same size. At the far end you set it down with the others.
      narrow: |
        You take a second, so that they will stack, and a third, to see them do it. There you stop, sweating. Bram looks
        at the three cones and then at you, and you put back two.
      close: |
        You take no more. It is only that evening, when you try to sit down, that you find the suit has been putting
        them on from behind, like a tail.
      failure:
        text: |
          "Just a couple for spares," says your voice.

          They stack, that is the beauty of it. By the end of the first mile you are carrying a swaying orange spire
          thirty feet high, and have one on your head. Then you come out of the shelter of the wall. They are probably
          still going.

          "That was the suit," says Odile, from under some.
        set: {slipped: true}
      fumble: |
        The suit gets all eight hundred. It arranges them by shade. You have never felt so safe, or so well provided
        for, and you are standing in the middle with your arms out when you hear your own voice say, "That'll come in."

        Bram leads you away by the hand. He does not make the usual remark.
    goto: return

  syrup:
    title: The Syrup
    text:
      - |
        There is a flask of syrup plumbed into your suit, to feed the queen on the way home. Once a day you have to draw
        a drop through the tube, to keep it from setting. Mrs Orrell was very clear that it was a drop.

        You have not had sugar since the beet failed. You can feel the drop in your teeth.

        It occurs to you that the tube did not feel *entirely* clear. A careful person would make sure.
      - by: stage
        cases:
          whole: The tube is half an inch from your lips, minding its own business.
          strained: The tube has swung round to where it will be handy.
          fraying, brink: The suit has put the tube between your teeth, and is waiting.
      - use: last_lamp
    choices:
      - choice: Ask Odile to watch the gauge
        text: |
          She walks backwards in front of you, with her nose almost on your chest, calling out the level every ten
          yards.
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
      narrow: |
        You have two drops, and the beginning of a third, which you blow back down the tube.
      failure:
        text: |
          There is a long, luxurious gurgle. "Just clearing it," says your voice.

          It was a pint and a half. For an hour you are the fastest and most talkative person in the Scour, and for a
          day after that you have to be left lying on your side. Tarn will have to fill the flask again, if Tarn is
          speaking to you.
        set: {late: late + 1}
      fumble: |
        The suit drinks the flask, and then it goes through the sledge and plumbs in the cough mixture. You lose a day,
        most of it upside down, and all through the worst of it a small clear voice inside you is asking whether there
        is any more.
    goto: return

  turbine:
    title: The Fifth Post
    text:
      - |
        The fifth post has a windmill, built by the first crossers and kept up by everybody since. It is the only charge
        for three days in either direction. You plug in last, while the others sleep, and in an hour your needle says
        FULL.

        But it is only just full. You keep seeing Wren's yard, and instead of horror, which you have tried, what you
        feel is that he has the right idea and not nearly enough hinges. Anything might happen. There is a red part of
        the dial, beyond FULL, and it would not be there if it were not meant to be used.
      - by: stage
        cases:
          whole: The windmill hums. You could unplug now.
          strained: Your hand is on the plug, holding it in.
          fraying, brink: The suit has found a second socket, and a second lead.
      - use: last_lamp
    choices:
      - choice: Say into the log that you are just like your brother
        text: |
          You have never said it, though you have seen people think it. It takes four seconds. In the morning Bram will
          copy it out, and spell *brother* carefully.
        set: {aid: aloud, owned: owned + 1}
        goto: turbine_roll
      - choice: Wake Bram and ask him what enough feels like
        text: |
          "Like a bit less than you need," says Bram. He sits up, though, and holds out his hand for the plug.
        set: {aid: friend}
        goto: turbine_roll
      - choice: Walk away until the lead tears out of your back
        text: |
          It is twelve feet long. That is only five steps, and you need not want to take any of them. On the fourth, the
          socket starts to come away from your ribs.
        set: {aid: clamp}
        do: {damage: 8}
        goto: turbine_roll

  turbine_roll:
    check:
      type: continence
      issue: excessiveness
      target: 5
      bonus: {momentum: 3 if aid == clamp else 0, owning up: owned if aid == aloud else 0}
      support: {by: Bram, if: aid == friend}
    outcomes:
      success:
        text: |
          The plug comes out. You are full, and tomorrow you will be less full. You lie and listen to the windmill
          making electricity for somebody else.
        goto: after_holding
      narrow: |
        The needle is touching the red, and there is a smell of hot varnish, when the plug finally comes out. You sit
        with your back to it for the rest of the night.
      failure:
        text: |
          "Just a top-up," says your voice, and takes off the windmill's brake.

          The blades go faster until you cannot see them. It is glorious. Then there is a soft thud, and burning copper
          comes down all round you.

          It took thirty people two summers to build. Nobody old or slow will be able to make this crossing again.
        set: {harm: true}
        goto: after_harm
      fumble: |
        The suit fills itself, and the spare, and the lamp. When there is nothing left to fill, it runs the current into
        the ground, for the feeling of it going through.

        The windmill burns until dawn. Bram's father's name was on the plate. There is no charge now for three days
        either way, and half the people who use this road will never be able to use it again.

  eleven:
    text:
      - |
        There are eleven spare queens in the rack. Mrs Ferriby goes to see to a smoker, and leaves you alone with them,
        rather pointedly.

        One would do. But one is what Greenhithe had before, and look at it. Two would be only prudent. And the cages
        are so small, and fit together so nicely, and you have just worked out that the box would take eleven exactly,
        as if it had been meant.

        Queens kill each other, of course. But not, surely, if there were enough of them.
      - by: stage
        cases:
          whole: You count them again, in case there are twelve.
          strained: Your fingers are walking along the shelf.
          fraying, brink: The suit has opened your hatch, and is measuring the box with finger and thumb.
      - use: last_lamp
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
      issue: excessiveness
      target: 5
      bonus: {a turned back: 1 if aid == clamp else 0, owning up: owned if aid == aloud else 0}
      support: {by: Odile, if: aid == friend}
    outcomes:
      success: |
        When she comes back there are eleven in the rack. You let yourself look at just one, the third from the left.
        She is cleaning her face.
      narrow: |
        When she comes back there are eleven in the rack, though not in the same order, and some of them are warm.
      failure:
        text: |
          When she comes back the rack is empty and your chest is piping like a kettle, eleven queens all challenging
          each other to a fight. "They were going spare," says your voice. She takes them out one at a time, counting
          aloud.
        set: {slipped: true}
      fumble: |
        When she comes back the suit has the eleven queens, both smokers, the calendar and her other slipper. It is
        trying to get the rack off the wall. She has you unpacked on to the bench, item by item, and it takes a quarter
        of an hour.
    goto: the_question

  # Severity

  words:
    title: Economies
    text:
      - |
        It strikes you, as you walk, that talking uses air. You do the sum. Since breakfast you have said "Good
        morning", "Thank you", and "Look at that cloud", and the cloud would have been there anyway.

        It is sickening, really, how you go on. Even Bram said "Mind the hole" just now, when "Hole" would have done.

        Odile comes up alongside and asks how you are finding it all so far, and whether there is anything you need.
      - if: stage <= strained
        text: The suit has turned your speaker down to one, without being asked.
    check: {type: continence, issue: severity, target: 4}
    outcomes:
      success: |
        You tell her that your feet hurt and that you had not expected the ground to go on so long. She gives you about
        four hundred words back. The air gauge does not move.
      narrow: |
        "Fine," you say, and then, like someone putting a second coin in a collection, "thanks."
      close: You open your mouth, and the suit, to save wear, plays her a recording of you saying "Look at that cloud".
      failure:
        text: |
          "F," says your voice.

          It keeps this up all afternoon. When the sledge runs over your foot it says "O". At the evening stop it wishes
          them both "G", and Bram, who has never been outdone before, looks at you with something like alarm.

          "That was the suit," says Odile. "Y," you agree.
        set: {slipped: true}
      fumble: |
        The suit does not answer. It has also given up swinging its arms, and is seeing whether both eyes are necessary.
        You go along like a pair of compasses, in half the light, feeling cleaner and cleaner, until you walk into the
        only tree stump in the county.
    goto: return

  heater:
    title: The Dial
    text:
      - |
        The heater has a dial that goes from one to ten. Gudgeon set it at six, for the box, and put a dab of paint
        there.

        But six is *comfortable*. You notice it as you walk, a sort of creeping ease about the shoulders, while
        Greenhithe is counting its beans and Wren is out in all weathers. You have done nothing to deserve six. You
        could manage on five, and if five, then it is hard to see the case against two.
      - by: stage
        cases:
          whole: It is a small dial with a milled edge, very satisfying to turn.
          strained: The suit has let your hand come to rest beside the dial, as if by accident.
          fraying, brink: The suit has the dial between finger and thumb, and is taking up the play in it.
      - use: last_lamp
    choices:
      - choice: Tell yourself that the warmth is for the box
        text: You are only the pipe that it goes through. If some gets on you, that cannot be helped.
        set: {aid: clamp}
        goto: heater_roll
      - choice: Say that you don't think you should be warm
        text: |
          "While he isn't," you say. Bram takes a long time over writing it down. "Doesn't get to him," he says. "What
          you go without. Looked into it."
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
      narrow: |
        You leave it at six, and make up for it by putting a stone in your boot.
      failure:
        text: |
          *Click*, goes the dial. *Click, click, click.* "That's ample," murmurs your voice.

          By noon they cannot bend you. The cedar has gone stone cold and has to be brought up again slowly, or it will
          split, and that takes a day, with the other two sitting against you.
        set: {late: late + 1}
      fumble: |
        The suit turns the dial to nothing, and breaks it off, and hands it to Bram for somebody who needs it. You feel
        wonderfully light and good. This is a symptom, he tells you next day, which he spends thawing you out and making
        a new dial from a button.
    goto: return

  bag:
    title: The Ravine
    text:
      - |
        Past the fifth post the path runs along a ravine, and it is your turn with the sledge. Something on it is
        clinking.

        It is Odile's bag. She was allowed two pounds and has brought five: her dead mother's bee smoker, a veil that
        was her grandmother's, and a tin of every tooth that she has lost. None of it is any use. It has been hauled for
        five days, and your brother has nothing but his eyelids, and she has brought *teeth*.

        She has gone on ahead with Bram. It is held on by one strap.
      - by: stage
        cases:
          whole: You would be doing it for her, really.
          strained: You have stopped walking, and are looking at the buckle.
          fraying, brink: |
            The suit has walked the sledge over to the ravine side of the path, and has a hand on the strap.
      - use: last_lamp
    choices:
      - choice: Call Odile on the radio and ask about the smoker
        text: |
          It has a dent where her mother dropped it on the day that she was born, she says, and the bellows still smell
          of her.
        set: {aid: friend}
        goto: bag_roll
      - choice: Add a rock to the load, and think about that instead
        text: If something has to be punished, there is always you. You choose a good big one.
        set: {aid: clamp}
        goto: bag_roll
      - choice: Say on the radio that you hate people having things
        text: |
          "I call it discipline," you say, "and I think it's spite." Far ahead, the taller of the two figures stops, and
          gets out something flat, and rests it on his knee.
        set: {aid: aloud, owned: owned + 1}
        goto: bag_roll

  bag_roll:
    check:
      type: continence
      issue: severity
      target: 5
      bonus: {a strong back: die(payload) // 4 + 1 if aid == clamp else 0, owning up: owned if aid == aloud else 0}
      support: {by: Odile, if: aid == friend}
    outcomes:
      success:
        text: |
          You see to the strap, and wedge a sock in beside the tin so that the teeth will not be shaken about. It goes
          on clinking, a little. After a few miles you are walking in time to it.
        goto: after_holding
      narrow: |
        You get as far as the edge. Then you take out your own spare socks and throw those in instead, and the suit,
        having had something, lets you put the bag back.
      failure:
        text: |
          It falls for four seconds. "You'll feel better without it," says your voice.

          Odile comes and looks over the edge. There is no picture of her mother; there was only the smoker. "I expect I
          will," she says. She is still there when Bram has the sledge roped.
        set: {harm: true}
        goto: after_harm
      fumble: |
        The suit calls her over to watch. It takes the things out one by one and asks what each is for, and when she
        cannot say, over it goes. The veil takes a long time, and the smoker hardly any. It was all that she had of her
        mother.

        She thanks you.

  one_bee:
    text:
      - |
        "Supposing I let you have one," says Mrs Ferriby, "and I'm only supposing, you'd get a laying queen, a dozen
        nurses to feed her, and a pound of candy. And you'd all stop the night and have a hot dinner."

        It is far too much. You came here to beg, and had been rather counting on its being horrible. A dozen nurses!
        Greenhithe lost its queen through its own fault and ought to be given something small and damaged, in the rain,
        and be made to carry it home on its knees.
      - by: stage
        cases:
          whole: You can smell the dinner from here. It is dumplings.
          strained: The suit has put up your palm, to stop her.
          fraying, brink: The suit has been shaking your head since she said *dozen*.
      - use: last_lamp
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
      issue: severity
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
        text: |
          "We shan't need nurses," says your voice, "or candy, or dinner. Have you one with a leg missing?"

          "She'd be dead in a day," says Mrs Ferriby. "You'd kill a queen sooner than say thank you." She shuts the
          rack.
        set: {slipped: true}
      fumble: |
        The suit says that a whole queen would be excessive, and that Greenhithe could manage with a description. Then
        it goes and stands in the corridor, so as not to use the room. She has to come and fetch you, and she is not
        gentle.
    goto: the_question
