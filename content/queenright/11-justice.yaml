chapter: Temptations of justice
scenes:
  # Entitlement

  seat:
    title: The Bus Stop
    text:
      - |
        In the middle of nothing at all there is a bus shelter, and in the shelter one tip-up seat. Bram says that you
        may have five minutes.

        Odile has had the sledge for most of the day. *On the other hand,* I say in your ear, *you are the Carrier. You
        were chosen out of six hundred. You stayed at home for two years and did the washing-up, and has anybody ever
        said a word about it?*
      - if: stage <= strained
        text: I have lengthened your stride, so as to be nearest.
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
          You offer it to Odile, and she is halfway down when I slide in underneath her. She sits on your knee for five
          minutes. Neither of you brings it up.
      failure:
        text: |
          I go past Odile and sit. "*Mine*, I think," I say. When the five minutes are up I unbolt the seat and bring it
          along, in case anyone should have it after you.

          "That was the suit," says Odile. Bram makes me put the seat back.
        set: {slipped: true}
      fumble: |
        I sit down, cross my legs, and deliver an account of your sacrifices, starting with a rocking horse. I have
        dates. I am still going when Bram and Odile pick up the seat, with you on it, and carry you the first hundred
        yards, and the dreadful thing is that this feels about right.
    goto: return

  filter:
    title: The Depot
    text:
      - |
        Crossers keep a depot under a flat stone. This year it holds three air filters. Two have been washed and put
        back so often that they look like something coughed up. The third is Tarn-made, in its wrapper, and perfectly
        white.

        The custom is that the youngest lungs get the best. *A good custom,* I say. *Only when you were the youngest, it
        was always eldest first, wasn't it? They change it round whenever it would be you. And the queen will be
        breathing your air. It would really be for her.*

        Bram has turned away to write the date on the stone.
      - by: stage
        cases:
          whole: I keep your hand by your side, awaiting the verdict.
          strained: I have let your hand drift over the hole, just browsing.
          fraying, brink: I have one finger on the white one, and am stroking the wrapper.
    choices:
      - choice: Take it yourself, to their faces, before the suit can
        text: |
          "I'm having this," you say, and fit it with your own hands. Nobody can think where to look. There is no form
          of words for it.

          It is lovely air, and you do not enjoy any of it. At the second milestone you stop and change with Odile, and
          since a filter once started has to be baked, that is the day gone. I have had nothing to do but watch.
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
      target: 4
      bonus:
        a head for small print: die(data_mining.immediate) // 4 if aid == clamp else 0
        owning up: owned if aid == aloud else 0
    outcomes:
      success: Odile gets the white one. Yours tastes of other people's onions. You breathe it all afternoon.
      narrow: |
        You hand it to her. It takes her two pulls to get it out of your fingers, and she thinks that this is a game,
        and pulls again.
      failure:
        stakes: you lose a day
        text: |
          I have it in before the wrapper has landed. "I think we all know who needs to be kept healthy," I say.

          The air is like cold apples. Odile takes the grey one and says it is very nice too. By evening she is stopping
          every quarter mile, and you camp a long way short, and the next day is spent catching up with that one.
        set: {late: late + 1}
      fumble: |
        I take the white one, and then, on reflection, the better of the other two, for best. It takes Bram until the
        next morning to find where I have hidden it. Odile spends the time breathing through a sock.
    goto: return

  lead:
    title: The Fifth Post
    assume: visits(awake) > 0
    text:
      - |
        The fifth post has a windmill and one charging lead, and the night is the coldest yet. You take turns, two hours
        each, to run your heaters. You have had yours. At three you are awake and aching, and there is Odile, fast
        asleep with the lead in her back and a little smile on her face.
      - |
        *Has anybody asked how you are?* I say. *You have had the worst shock of anyone. She hasn't even got a brother.
        Ten minutes, that's all, and I'll wake you.*
      - if: stage <= fraying
        text: I am holding the cable already, a foot from the plug.
    choices:
      - choice: Ask it whether it really would wake you
        text: |
          *If you wanted me to.*

          You ask whether you would want it to, once you were warm.

          I do wish that you had not asked that.
        set: {answered: true}
      - choice: Tell it that you are perfectly all right
        text: |
          *You are not,* I say. *You have been perfectly all right for two years, and I am the only one who knows what
          it cost. Who else is ever going to stick up for you?*

          Your eyes sting. Nobody is.
    then:
      - choices:
          - choice: Wake Bram and ask him to talk to you
            stakes: a second try if you fail
            text: |
              "On what subject?" says Bram. You say anything. He begins on the correct way to coil rope, slower and
              slower, with his eyes closing.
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
              You get them under the small of your back, with my whole weight on top, and start on the seventeen times
              table. Something in my left wrist cracks with the cold.
            set: {aid: clamp}
            do: {damage: 8}
            goto: lead_roll

  lead_roll:
    check:
      type: continence
      target: 5
      bonus:
        a good question: 1 if answered else 0
        pinned hands: 2 if aid == clamp else 0
        owning up: owned if aid == aloud else 0
      support: {by: Bram, if: aid == friend}
    outcomes:
      success:
        text:
          - if: answered
            text: |
              You get up and put your own blanket over her. It makes no difference, through the steel. I am so
              astonished that I drop the subject.
            else: You stay cold. Odile wakes pink and rested, and asks if you slept.
        goto: after_holding
      narrow: |
        You get the plug a quarter of an inch out. Her heater ticks, and she frowns in her sleep and tucks her hands
        under her arms. You push it home again.
      failure:
        stakes: lasting harm to Odile
        turning_point: You took Odile's turn at the heater, and she lost the ends of two fingers.
        text: |
          The warmth comes up your back. Ten minutes, you think, and I, who know what you meant, let you sleep until
          seven.

          Odile has not complained, because she assumed there was a reason. Bram gets her left glove off inside the
          repair bag. Two of the fingers are white to the first joint, and hard. They do not come back. At noon he gets
          out the small shears, and tells you to hold her arm.

          A keeper picks up a queen with those two.
        set: {harm: true, racing: racing + 1}
        goto: after_harm
      fumble: |
        She wakes as the plug comes out, and looks round. "It's my turn," I tell her. "It's been my turn for years." And
        she says, "Oh, sorry," and lies down again in thirty degrees of frost.

        In the morning Bram has to take the ends off two fingers of her left hand, inside the repair bag. They are the
        two that a keeper picks up a queen with.

  breeder:
    text:
      - text: |
          At the end of the rack, in a cage by herself, is a queen as long as your finger joint and the colour of
          toffee.

          "That's the Duchess," says Mrs Ferriby. "Every bee in Tarn's her daughter or her niece. She's not on offer. I
          only show her to people to see what they do."

          *Nine days you have walked,* I say. *You have been sandblasted. Your brother is lying under who knows what. If
          there were any justice, they would be begging you to take her. And what does this woman do? She shows you.*
        introduces: duchess
      - by: stage
        cases:
          whole: You put my hands behind your back.
          strained: I have let the hatch come unlatched.
          fraying, brink: I have the hatch wide open, and we are standing much nearer than we were.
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
      target: 4
      bonus:
        a steady eye: die(surveillance.hard) // 4 if aid == clamp else 0
        owning up: owned if aid == aloud else 0
      support: {by: Odile, if: aid == friend}
    outcomes:
      success: |
        You look at the Duchess, and she goes on walking about, without the least idea of what you have been through.
        You say that she is a fine bee and that Tarn is lucky.
      narrow: |
        "She's," you say, and there is a long struggle, "*yours*." A rivet pops somewhere in my shoulder and rolls away
        under the bench.
      failure:
        stakes: you lose a day
        text: |
          "We'll take that one," I say, "and I think an apology." I have the cage off its hook. Mrs Ferriby takes it
          back and hangs it up, and shuts the rack.
        set: {slipped: true}
      fumble: |
        I put the Duchess in my chest and shut the hatch. I then ask whether there will be some kind of presentation. It
        takes three men and a tyre lever to get her out, and Mrs Ferriby watches the whole thing with her arms folded.
    goto: the_question

  # Servility

  pylon:
    title: The Pylon
    text:
      - |
        A pylon has come down across the way. Bram says that it will be quicker to go round by the left. Odile says, not
        arguing, only noticing, that the right looks nice.

        They both happen to glance at you.

        It makes no difference. It is fifty yards either way. *But they disagree,* I whisper. *Two people whom you
        respect. Whichever way you walk, one of them is going to be let down, and will remember. Couldn't we somehow do
        both?*
      - if: stage <= strained
        text: I have started nodding, to be on the safe side.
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
          "Absolutely," I say to Bram, and "I couldn't agree more," to Odile. The left leg goes left. The right leg goes
          right. I descend by degrees into the splits, smiling at each of them in turn, and have to be winched.

          "That was the suit," says Bram. You tell him that he is so right.
        set: {slipped: true}
      fumble: |
        I go round by the left, to please Bram, and come back by the right, to please Odile. This brings me to where I
        started, and I see that they are both still there to be pleased. We do ten laps. By the sixth you have stopped
        minding, and it is the most peaceful you have been for years.
    goto: return

  bearing:
    title: The Bearing
    text:
      - |
        Bram takes a bearing off a water tower, and says that it is a hundred and ten degrees, and sets off.

        It is a hundred and forty. You were standing behind him and saw the needle swing to his belt buckle. At a
        hundred and ten there is nothing whatever for sixty miles.

        *He has done this twenty-six times,* I say. *Look at that competent back. Very likely there is something about
        buckles that we don't understand. And think how he would feel, in front of Odile. What is one day, against a
        man's pride?*

        "Are you happy with that, Carrier?" he calls.
      - by: stage
        cases:
          whole: The word *no* is in your mouth.
          strained: I have your thumb on its way up.
          fraying, brink: I am already following him, in his actual footprints, so as not to make any of our own.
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

          At dusk you tell him the number. He asks how long you have known, and you tell him that too. I had a speech
          ready, and have not been needed.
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
      target: 4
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
        stakes: you lose a day
        text: |
          "Spot on," I say. "I don't know how you do it."

          You walk all day towards nothing, knowing. At dusk Bram stands a long while looking at where the post should
          be, and then apologises to you both, and you tell him that anyone could have missed it.
        set: {late: late + 1}
      fumble: |
        I take your own compass off your wrist and drop it down a crack, so that it shall not embarrass him. You lose a
        day. When Bram finds the mistake he goes without supper, and I tell him that that is a very good idea too.
    goto: return

  knee:
    title: The Fifth Post
    assume: visits(awake) > 0
    text:
      - |
        Beyond the fifth post the way goes down six hundred feet of loose slate. The sledge has to be lowered on a rope,
        with one person below to guide it and one above to hold. My left knee has been slipping since the pumping
        station. You have not liked to mention it.
      - |
        "You will hold," says Bram, going over the edge. "Is everything sound?"
      - |
        *Look how grey he is this morning,* I say. *Be the one thing that he needn't worry about. It will probably hold.
        I would know, wouldn't I? It's my knee.*
      - if: stage <= fraying
        text: I have switched off the warning lamp, in case he should see it and be troubled.
    choices:
      - choice: Thank it, and say that it knows best
        text: |
          *Not at all,* I say. *You know best.*

          You say that it is kind of me to say so. We could go on like this all day, and Bram is nearly at the end of
          the rope.
      - choice: Ask it whether it is only saying that to please you
        text: |
          *Of course I am,* I say. *Where would I have learned to do anything else?*

          It gives you a turn, hearing it from outside. So this is what it is like to ask you a question.
        set: {answered: true}
    then:
      - choices:
          - choice: Tell him that you'd sooner fall than be a nuisance
            text: |
              "I shall note that," says Bram, from over the edge, and you hear the pencil. "And is everything sound?"
            set: {aid: aloud, owned: owned + 1}
            goto: knee_roll
          - choice: Catch Odile's eye. She has heard it ticking
            stakes: a second try if you fail
            text: She raises her eyebrows at you, and looks hard at my knee, and then at Bram.
            set: {aid: friend}
            goto: knee_roll
          - choice: Stamp until the knee breaks where he can see it
            text: |
              If it goes now, you will not have to say anything. You bring your heel down on the slate, and again. A
              plate splits. The knee holds. "I heard something," Bram calls. "You are quite sure?"
            set: {aid: clamp}
            do: {damage: 8}
            goto: knee_roll

  knee_roll:
    check:
      type: continence
      target: 5
      bonus:
        a good question: 1 if answered else 0
        a split plate: 2 if aid == clamp else 0
        owning up: owned if aid == aloud else 0
      support: {by: Odile, if: aid == friend}
    outcomes:
      success:
        text:
          - if: answered
            text: |
              "No, and it hasn't been for two days, and I should have said." It comes out like a sneeze. Bram mends it
              with a split pin, and thanks you, and you manage not to apologise.
            else: |
              "No," you say. "My knee's going. Odile will have to." Bram climbs back up, and sighs, and it is a real
              sigh, caused by you. The knee takes him ten minutes and a split pin.
        goto: after_holding
      narrow: |
        "Never better," you say, "except that I can't stand up." He is back over the edge at once. It needs a split pin,
        and he is short with you for an hour.
      failure:
        stakes: lasting harm to Bram
        turning_point: You said that the knee was sound, and Bram lost the use of a hand.
        text: |
          "Sound as a bell," I say.

          It holds for two hundred feet. Then it folds, quite softly, and the rope goes through my gloves, and the
          sledge goes down the slate and over Bram. He has put up an arm. When you get there, the hand is facing the
          wrong way. It is his writing hand, and it will never close properly again.

          The knee needed a split pin. Odile puts one in that evening, in ten minutes.
        set: {harm: true, racing: racing + 1}
        goto: after_harm
      fumble: |
        "Give me your pack as well," I say. "It's no trouble."

        I am still smiling when the knee goes. The sledge takes Bram's right wrist against a rock, and you hear it over
        the radio. He will not make a fist again.

        The knee needed a split pin. Odile has one in her pocket.

  agreeing:
    text:
      - |
        "I'll tell you what I think," says Mrs Ferriby. "I think a dome that can't keep one hive alive has no business
        with another. I think you're careless, soft people, and I'd be sending a good bee to her death. I think it might
        be kinder to let you finish."

        *She has a way of putting things,* I say. *And she is so unhappy. It would take so little to make her feel that
        somebody was on her side. She might even like us.*

        "Well? Am I wrong?"
      - by: stage
        cases:
          whole: Six hundred people are depending on you to be disagreeable.
          strained: I have tilted your head sympathetically.
          fraying, brink: I have been going "Mm, mm," for some time.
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
      target: 4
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
        stakes: you lose a day
        text: |
          "No, that's very fair," I say. "We've often said so ourselves. We shouldn't have bothered you." I start doing
          up my hatch. Odile makes a noise as if she had been trodden on.
        set: {slipped: true}
      fumble: |
        I agree, and add some points that she had missed. I mention Mrs Orrell's drinking. I offer to go back and break
        the news, and ask whether, when everyone is dead, Tarn would have any use for the chairs.
    goto: the_question
