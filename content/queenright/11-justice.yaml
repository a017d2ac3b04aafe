chapter: Temptations of justice
scenes:
  # Entitlement

  seat:
    title: The Bus Stop
    text:
      - |
        In the middle of nothing at all there is a bus shelter, and in the shelter one tip-up seat. Bram says that you
        may have five minutes.

        Odile has had the sledge for most of the day. On the other hand, you are the Carrier. You were chosen out of six
        hundred. You have been the one who stayed at home for two years, and did the washing-up, and has anybody ever
        said a word about it?
      - if: stage <= strained
        text: The suit has lengthened its stride, so as to be nearest.
    check: {type: continence, issue: entitlement, target: 4}
    outcomes:
      success: |
        "You have it," you tell Odile. She thanks you and sits down. You had expected rather more to be made of it, and
        you stand for the five minutes composing what she might have said.
      narrow: |
        You get as far as tipping the seat down. Then you dust it, with a flourish, as though that had been the idea.
        Odile is very touched.
      close:
        text: |
          You offer it to Odile, and she is halfway down when the suit slides in underneath her. She sits on your knee
          for five minutes. Neither of you brings it up.
      failure:
        text: |
          The suit goes past Odile and sits. "*Mine*, I think," says your voice. When the five minutes are up it unbolts
          the seat and brings it along, in case anyone should have it after you.

          "That was the suit," says Odile. Bram makes it put the seat back.
        set: {slipped: true}
      fumble: |
        The suit sits down, crosses its legs, and delivers an account of your sacrifices, starting with a rocking horse.
        It has dates. It is still going when Bram and Odile pick up the seat, with you on it, and carry you the first
        hundred yards, and the dreadful thing is that this feels about right.
    goto: return

  filter:
    title: The Depot
    text:
      - |
        Crossers keep a depot under a flat stone. This year it holds three air filters. Two have been washed and put
        back so often that they look like something coughed up. The third is Tarn-made, in its wrapper, and perfectly
        white.

        The custom is that the youngest lungs get the best. It is a good custom. You were never the youngest at the
        right time; it was always eldest first when Wren was there.

        Bram has turned away to write the date on the stone.
      - by: stage
        cases:
          whole: Your hand stays by your side, awaiting the verdict.
          strained: Your hand has drifted over the hole, just browsing.
          fraying, brink: The suit has one finger on the white one, and is stroking the wrapper.
      - use: last_lamp
    choices:
      - choice: Take it yourself, to their faces, before the suit can
        text: |
          "I'm having this," you say, and fit it with your own hands. Nobody can think where to look. There is no form
          of words for it.

          It is lovely air, and you do not enjoy any of it. At the second milestone you stop and change with Odile, and
          since a filter once started has to be baked, that is the day gone. The suit has had nothing to do but watch.
        set: {late: late + 1, risk: risk - 1}
        goto: leaving_off
      - choice: Bury yourself in the small print on the worst one
        text: It says that it should be replaced every thirty days. You read it in three languages.
        set: {aid: clamp}
        goto: filter_roll
      - choice: Say out loud that you think you deserve it
        text: |
          "Why?" says Odile, really wanting to know. You hear yourself explain. It sounds thinner in the open air. Bram,
          without turning round, changes the chalk for the pencil.
        set: {aid: aloud, owned: owned + 1}
        goto: filter_roll

  filter_roll:
    check:
      type: continence
      issue: entitlement
      target: 5
      bonus:
        a head for small print: die(data_mining.immediate) // 4 if aid == clamp else 0
        owning up: owned if aid == aloud else 0
    outcomes:
      success: |
        Odile gets the white one. Yours tastes of other people's onions. You breathe it all afternoon.
      narrow: |
        You hand it to her. It takes her two pulls to get it out of your fingers, and she thinks that this is a game,
        and pulls again.
      failure:
        text: |
          It is in your intake before the wrapper has landed. "I think we all know who needs to be kept healthy," says
          your voice.

          The air is like cold apples. Odile takes the grey one and says it is very nice too. By evening she is stopping
          every quarter mile, and you camp a long way short, and the next day is spent catching up with that one.
        set: {late: late + 1}
      fumble: |
        The suit takes the white one, and then, on reflection, the better of the other two, for best. It takes Bram
        until the next morning to find where it has hidden it. Odile spends the time breathing through a sock.
    goto: return

  lead:
    title: The Fifth Post
    text:
      - |
        The fifth post has a windmill and one charging lead, and the night is the coldest yet. You take turns, two hours
        each, to run your heaters. You have had yours.

        At three you are awake, and aching, with Wren's eyes in front of you whichever way you look. Nobody has asked
        how you are. You have had the worst shock of anyone, and you are carrying the box, and there is Odile, who has
        no brother, fast asleep with the lead in her back and a little smile on her face.

        It would only be for ten minutes.
      - by: stage
        cases:
          whole: The plug is just within reach. You have measured.
          strained: You seem to have rolled over, so that the plug is within reach.
          fraying, brink: You are holding the cable, a foot from the plug, and cannot say for how long you have been.
      - use: last_lamp
    choices:
      - choice: Wake Bram and ask him to talk to you
        text: |
          "What about?" says Bram. You say anything. He begins on the correct way to coil rope, slower and slower, with
          his eyes closing.
        set: {aid: friend}
        goto: lead_roll
      - choice: Say into the log that you feel owed
        text: |
          You say it all, in a whisper, with the time and date. The hand-me-downs, the washing-up, the two years of
          being the one who was fine. Bram will find it in the morning and copy it out.
        set: {aid: aloud, owned: owned + 1}
        goto: lead_roll
      - choice: Lie on your hands, and let the frost into the joints
        text: |
          You get them under the small of your back, with the whole weight of the suit on top, and start on the
          seventeen times table. Something in the left wrist cracks with the cold.
        set: {aid: clamp}
        do: {damage: 8}
        goto: lead_roll

  lead_roll:
    check:
      type: continence
      issue: entitlement
      target: 5
      bonus: {pinned hands: 3 if aid == clamp else 0, owning up: owned if aid == aloud else 0}
      support: {by: Bram, if: aid == friend}
    outcomes:
      success:
        text: |
          You stay cold. Odile wakes pink and rested, and asks if you slept.
        goto: after_holding
      narrow: |
        You get the plug a quarter of an inch out. Her heater ticks, and she frowns in her sleep and tucks her hands
        under her arms. You push it home again.
      failure:
        text: |
          The warmth comes up your back. Ten minutes, you think, and the suit, which knows what you meant, lets you
          sleep until seven.

          Odile has not complained, because she assumed there was a reason. Bram gets her left glove off inside the
          repair bag. Two of the fingers are white to the first joint, and hard. They do not come back. At noon he gets
          out the small shears, and tells you to hold her arm.

          A keeper picks up a queen with those two.
        set: {harm: true}
        goto: after_harm
      fumble: |
        She wakes as the plug comes out, and looks round. "It's my turn," your voice tells her. "It's been my turn for
        years." And she says, "Oh, sorry," and lies down again in thirty degrees of frost.

        In the morning Bram has to take the ends off two fingers of her left hand, inside the repair bag. They are the
        two that a keeper picks up a queen with.

  breeder:
    text:
      - |
        At the end of the rack, in a cage by herself, is a queen as long as your finger joint and the colour of toffee.

        "That's the Duchess," says Mrs Ferriby. "Every bee in Tarn's her daughter or her niece. She's not on offer. I
        only show her to people to see what they do."

        You have walked nine days. You have been sandblasted, and found out about your brother. If there were any
        justice, they would be begging you to take her.
      - by: stage
        cases:
          whole: You put your hands behind your back.
          strained: Your hatch has come unlatched, of its own accord or yours.
          fraying, brink: Your hatch is wide open and you are standing much nearer than you were.
      - use: last_lamp
    choices:
      - choice: Tell her that you feel you've earned that one
        text: |
          "Do you," says Mrs Ferriby, with the first interest she has shown. Odile licks the pencil.
        set: {aid: aloud, owned: owned + 1}
        goto: breeder_roll
      - choice: Fix your eyes on the smallest queen in the rack
        text: She is a dingy little thing with a bent antenna. You try to feel that she would be plenty.
        set: {aid: clamp}
        goto: breeder_roll
      - choice: Ask Odile to take your arm
        text: She takes it in both of hers and hangs there.
        set: {aid: friend}
        goto: breeder_roll

  breeder_roll:
    check:
      type: continence
      issue: entitlement
      target: 5
      bonus:
        a steady eye: die(surveillance.hard) // 4 if aid == clamp else 0
        owning up: owned if aid == aloud else 0
      support: {by: Odile, if: aid == friend}
    outcomes:
      success: |
        You look at the Duchess, and she goes on walking about, without the least idea of what you have been through.
        You say that she is a fine bee and that Tarn is lucky.
      narrow: |
        "She's," you say, and there is a long struggle, "*yours*." A rivet pops somewhere in your shoulder and rolls
        away under the bench.
      failure:
        text: |
          "We'll take that one," says your voice, "and I think an apology." The suit has the cage off its hook. Mrs
          Ferriby takes it back and hangs it up, and shuts the rack.
        set: {slipped: true}
      fumble: |
        The suit puts the Duchess in your chest and shuts the hatch. It then asks whether there will be some kind of
        presentation. It takes three men and a tyre lever to get her out, and Mrs Ferriby watches the whole thing with
        her arms folded.
    goto: the_question

  # Servility

  pylon:
    title: The Pylon
    text:
      - |
        A pylon has come down across the way. Bram says that it will be quicker to go round by the left. Odile says, not
        arguing, only noticing, that the right looks nice.

        They both happen to glance at you.

        It makes no difference. It is fifty yards either way. But two people whom you respect now hold different views,
        and whichever way you walk, one of them is going to be let down.
      - if: stage <= strained
        text: The suit has started nodding, to be on the safe side.
    check: {type: continence, issue: servility, target: 4}
    outcomes:
      success: |
        "Left," you say. Odile says, "All right," and goes left. You watch her closely for the rest of the afternoon,
        but she appears to have got over it.
      narrow: |
        You say that there is a lot in both. Then you stoop to see to your boot until they have gone one way or the
        other, and follow.
      close: |
        You go left with Bram, while walking sideways, so as to face Odile and show her that you are with her in spirit.
        You fall over the same girder twice.
      failure:
        text: |
          "Absolutely," says your voice to Bram, and "I couldn't agree more," to Odile. The left leg goes left. The
          right leg goes right. The suit descends by degrees into the splits, smiling at each of them in turn, and has
          to be winched.

          "That was the suit," says Bram. You tell him that he is so right.
        set: {slipped: true}
      fumble: |
        The suit goes round by the left, to please Bram, and comes back by the right, to please Odile. This brings it to
        where it started, and it sees that they are both still there to be pleased. You do ten laps. By the sixth you
        have stopped minding, and it is the most peaceful you have been for years.
    goto: return

  bearing:
    title: The Bearing
    text:
      - |
        Bram takes a bearing off a water tower, and says that it is a hundred and ten degrees, and sets off.

        It is a hundred and forty. You were standing behind him and saw the needle swing to his belt buckle. At a
        hundred and ten there is nothing whatever for sixty miles.

        But he has done this nineteen times, and he has such a competent back. Very likely there is something about
        buckles that you do not understand. "Happy with that, Carrier?" he calls.
      - by: stage
        cases:
          whole: The word *no* is in your mouth.
          strained: Your thumb is on its way up.
          fraying, brink: You are already following him, in his actual footprints, so as not to make any of your own.
      - use: last_lamp
    choices:
      - choice: Show Odile your compass
        text: |
          "Oh, it's different," she says. "You should tell him. He'd want to know." She really thinks that people do.
        set: {aid: friend}
        goto: bearing_roll
      - choice: Agree, on purpose, and put him right tomorrow
        text: |
          "Very happy," you say, and it is you saying it. You follow him all day towards nothing, paying attention to
          what it is like. It is warm, and slightly sticky.

          At dusk you tell him the number. He asks how long you have known, and you tell him that too. The suit, which
          had a speech ready, has not been needed.
        set: {late: late + 1, risk: risk - 1}
        goto: leaving_off
      - choice: Tell him that you're about to agree, and why
        text: |
          "Bram, I'd say yes to that whatever it was. I always do. I want you to like me." He stops, and gets out the
          book, and writes it down. "And is it yes?" he says.
        set: {aid: aloud, owned: owned + 1}
        goto: bearing_roll

  bearing_roll:
    check:
      type: continence
      issue: servility
      target: 5
      bonus: {owning up: owned if aid == aloud else 0}
      support: {by: Odile, if: aid == friend}
    outcomes:
      success: |
        "A hundred and forty," you say. Bram looks at his compass, moves it away from his belt, and looks again. "So it
        is," he says, and turns right a bit. That is all.
      narrow: |
        You wonder aloud whether a hundred and ten mightn't be, in some ways, a hundred and forty. It takes Bram a
        minute to find the remark inside the packing, but he finds it.
      failure:
        text: |
          "Spot on," says your voice. "I don't know how you do it."

          You walk all day towards nothing, knowing. At dusk Bram stands a long while looking at where the post should
          be, and then apologises to you both, and you tell him that anyone could have missed it.
        set: {late: late + 1}
      fumble: |
        The suit takes your own compass off your wrist and drops it down a crack, so that it shall not embarrass him.
        You lose a day. When Bram finds the mistake he goes without supper, and the suit tells him that that is a very
        good idea too.
    goto: return

  knee:
    title: The Scree
    text:
      - |
        Beyond the fifth post the way goes down six hundred feet of loose slate. The sledge has to be lowered on a rope,
        with one person below to guide it and one above to hold.

        Your left knee motor has been slipping since the pumping station. You have not liked to mention it; everyone has
        been so upset.

        "You'll anchor," says Bram, going over the edge. He looks grey and old this morning, and you would so like to be
        the one thing that he need not worry about. "All sound, are you?"
      - by: stage
        cases:
          whole: The knee ticks.
          strained: The suit has put its good leg forward, where he can see it.
          fraying, brink: |
            The suit has switched off the warning lamp for the knee, in case he should notice it and be troubled.
      - use: last_lamp
    choices:
      - choice: Tell him that you'd sooner fall than be a nuisance
        text: |
          "Noted," says Bram, from over the edge, and you hear the pencil. "And are you? Sound?"
        set: {aid: aloud, owned: owned + 1}
        goto: knee_roll
      - choice: Catch Odile's eye. She has heard it ticking
        text: She raises her eyebrows at you, and looks hard at your knee, and then at Bram.
        set: {aid: friend}
        goto: knee_roll
      - choice: Stamp until the knee breaks where he can see it
        text: |
          If it goes now, you will not have to say anything. You bring your heel down on the slate, and again. A plate
          splits. The knee holds. "Heard that," Bram calls. "Sure you're sound?"
        set: {aid: clamp}
        do: {damage: 8}
        goto: knee_roll

  knee_roll:
    check:
      type: continence
      issue: servility
      target: 5
      bonus: {a split plate: 3 if aid == clamp else 0, owning up: owned if aid == aloud else 0}
      support: {by: Odile, if: aid == friend}
    outcomes:
      success:
        text: |
          "No," you say. "My knee's going. Odile will have to." Bram climbs back up, and sighs, and it is a real sigh,
          caused by you. The knee takes him ten minutes and a split pin.
        goto: after_holding
      narrow: |
        "Never better," you say, "except that I can't stand up." He is back over the edge at once. It needs a split pin,
        and he is short with you for an hour.
      failure:
        text: |
          "Sound as a bell," says your voice.

          It holds for two hundred feet. Then it folds, quite softly, and the rope goes through your gloves, and the
          sledge goes down the slate and over Bram. He has put up an arm. When you get there, the hand is facing the
          wrong way. It is his writing hand, and it will never close properly again.

          The knee needed a split pin. Odile puts one in that evening, in ten minutes.
        set: {harm: true}
        goto: after_harm
      fumble: |
        "Give me your pack as well," says your voice. "It's no trouble."

        You are still smiling when the knee goes. The sledge takes Bram's right wrist against a rock, and you hear it
        over the radio. He will not make a fist again.

        The knee needed a split pin. Odile has one in her pocket.

  agreeing:
    text:
      - |
        "I'll tell you what I think," says Mrs Ferriby. "I think a dome that can't keep one hive alive has no business
        with another. I think you're careless, soft people, and I'd be sending a good bee to her death. I think it might
        be kinder to let you finish."

        She has a way of putting things. She is so sure, and so unhappy, and it would take so little to make her feel
        that somebody was on her side.

        "Well? Am I wrong?"
      - by: stage
        cases:
          whole: Six hundred people are depending on you to be disagreeable.
          strained: Your head has tilted sympathetically.
          fraying, brink: You have been going "Mm, mm," for some time.
      - use: last_lamp
    choices:
      - choice: Look at Odile, who lives there
        text: |
          Odile's chin has begun to wobble. She has been told that she is careless and soft, and is doing her best to
          take it in.
        set: {aid: friend}
        goto: agreeing_roll
      - choice: Start with the word yes, and see what follows
        text: It is your favourite word, after all. You need only get it out at a moment when it will annoy someone.
        set: {aid: clamp}
        goto: agreeing_roll
      - choice: Warn her that you agree with everybody
        text: |
          "It's a sort of cowardice," you say. "You mustn't go by it." Mrs Ferriby's eyebrows go up. Odile finds the
          place in the book.
        set: {aid: aloud, owned: owned + 1}
        goto: agreeing_roll

  agreeing_roll:
    check:
      type: continence
      issue: servility
      target: 5
      bonus:
        a way with words: die(communication) // 4 if aid == clamp else 0
        owning up: owned if aid == aloud else 0
      support: {by: Odile, if: aid == friend}
    outcomes:
      success: |
        "Yes," you say. "You're wrong, and I think you know it, and it's a filthy thing to say in front of Odile." Your
        ears are ringing. Mrs Ferriby does not like you at all.
      narrow: |
        "A bit," you whisper. She asks you to speak up. "You're a *bit wrong*," you roar, and several bees fall off the
        comb.
      failure:
        text: |
          "No, that's very fair," says your voice. "We've often said so ourselves. We shouldn't have bothered you." The
          suit starts doing up its hatch. Odile makes a noise as if she had been trodden on.
        set: {slipped: true}
      fumble: |
        The suit agrees, and adds some points that she had missed. It mentions Mrs Orrell's drinking. It offers to go
        back and break the news, and asks whether, when everyone is dead, Tarn would have any use for the chairs.
    goto: the_question
