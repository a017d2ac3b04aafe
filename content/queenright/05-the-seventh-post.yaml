chapter: The seventh post
scenes:
  halt_four:
    title: The Seventh Post
    text:
      - |
        Noon, on a dead flat plain. Bram calls the Halt. It has been harder since the pumping station.
      - by: stage
        cases:
          fraying: The suit has unlocked your joints already, without waiting for you.
          brink: You ask the suit if you may stand still for a bit, and wait for the answer.
      - use: last_lamp
    set: {slipped: false}
    check: {type: continence, target: 4}
    outcomes:
      success: |
        You think about Wren, on purpose, for ten minutes, and stay where you are put. Then you think about him for what
        feels like five more.
      narrow: |
        You hold on by reciting Wren's stacks in order. Washers, nuts, hinges. You get to the end twice, which should
        not be possible in ten minutes.
      failure:
        text: |
          The suit kneels and gathers pebbles into a small neat pile, and then starts another. You watch your hands do
          it, minute after minute, with your back to the others. You wait for Bram to say that it was the suit, and he
          doesn't.
        set: {slipped: true}
      fumble: |
        "That'll come in," says your voice, trying it out. It is a very good likeness. You go cold all over, and wait
        for Bram to say something, and he doesn't.
    goto: bram_stopped

  bram_stopped:
    text:
      - |
        "It's been nineteen minutes," says Odile.

        Bram is standing exactly as he always stands.
      - by: stage
        cases:
          fraying, brink: |
            The suit takes you round to the front of him, and stops a yard further off than you would have.
        else: |
          You go round to the front.
        join: true
      - text: |
          His lips are cracked, his water tube is folded away out of reach, and his air is turned down to a thread.

          "Nothing for me, thanks," says the suit.

          Behind the glass he is frantic. This has been happening for years, a minute here, an hour there, and never
          once got into the book, because nobody could tell the difference. He is not gone yet.
        join: true
      - if: slipped
        text: While you were taken up with your own suit, his has been getting a better grip.
    choices:
      - choice: Ask him what he wants
        goto: bram_wants
      - choice: Force his water valve open
        check: {type: force, target: 6, bonus: {minutes lost: -1 if slipped else 0}}
        outcomes:
          success:
            text: |
              You bend back his arm and wrench the valve round. He drinks because it is that or drown. A minute later he
              says, "Time," and walks on, and it is never mentioned.
            goto: eighth_post
          narrow: |
            The valve shears off in the open position. He gets a pint in the face, and the sheer waste of it brings him
            round. "Time," he says, spluttering.
          failure:
            text: |
              His suit has been refusing things for thirty years and is in wonderful condition. It puts you on your back
              without appearing to move.
            goto: bram_going
          close: |
            The valve gives a quarter turn. One drop forms on the tube, and the suit, with great delicacy, turns his
            head away.
      - choice: Load him on the sledge and keep going
        check: {type: payload, target: 5, bonus: {minutes lost: -1 if slipped else 0}}
        outcomes:
          success:
            text: |
              You tip him over and haul. Being a burden is more than he can bear; within three miles he has fought his
              way back into his own arms, simply in order to get off. "Drink now," he says, and takes one swallow.
            goto: eighth_post
          narrow: |
            You manage a mile, with his boots ploughing two furrows. "Put me down," he croaks, "I'm wearing out the
            runners," and it is Bram, just.
          failure:
            text: The suit declines to be carried. It locks both knees and drives its heels into the ground.
            goto: bram_going
          fumble: You get him as far as the horizontal and drop him. The suit gets him up again, and stands.

  bram_wants:
    text:
      - |
        "Nothing for me," says the suit. You tell it that you were not talking to it.

        The barley sugar is still on its clip, an inch from his mouth. The suit has his arms and legs and voice, but it
        never thought to take his neck.
      - by: stage
        cases:
          whole, strained: You put your helmet against his, so that he will get it through the bone.
          fraying, brink: Your own suit does not want to go near him, and you have to force your helmet against his.
    choices:
      - choice: Talk to him about Nuala
        if: heard_sweet
        text: |
          "She didn't give it you as a test," you say. "She gave it you to eat. I expect she's got a whole jar. She's
          two days off, Bram. She's been two days off for twenty years."
        goto: bram_eats
      - choice: Read him your own entries out of the book
        if: owned >= 2
        locked: It would take two entries under Self, and you have ${owned}.
        text: |
          You pull it from his belt and read out the Self column, with expression. It takes a minute or so. "And look,"
          you say. "Here I am. It doesn't kill you. It's only embarrassing."
        goto: bram_eats
      - choice: Tell him that you need him
        check: {type: communication, target: 4, support: Odile}
        outcomes:
          success:
            text: |
              "I don't know the way," you say. "I'm frightened. Please have something. Do it for me, if you can't for
              you."
            goto: bram_eats
          narrow: |
            You make a poor speech, and run out. "Please, Bram," you say. "It's horrible, watching." That seems to be
            the part he can use.
          failure:
            text: |
              You tell him that he is the best crosser there ever was, and has never needed anything. You see it land,
              and you see that it was the wrong thing.
            goto: bram_going
          fumble: You tell him to pull himself together and show some self-control.
      - choice: Order him to finish the Halt
        text: |
          "Time," you bark, in his own voice. Thirty years of habit get there first, and he has taken six steps before
          the suit can object. He drinks a little. "Ran over," says Bram.
        goto: eighth_post

  bram_eats:
    text:
      - |
        His head goes forward one inch.

        The crunch comes over the radio. He chews. Tears run down into his collar, and his left hand comes up by itself,
        or rather not by itself, and turns on the air.

        "It's gone soft," says Bram. "It's disgusting." And then, "I'd like another."

        He enters it under Self.
      - if: stage <= strained
        text: One of the lamps in your collar has gone out.
    set: {bram: open, risk: risk - 1}
    goto: eighth_post

  bram_going:
    text:
      - He has stopped struggling. He looks at you, and at the black weather in the north, and then at the road.
    choices:
      - choice: Sit down in front of him for as long as it takes
        text: |
          It takes until the next noon. You and Odile talk in shifts, about nothing, about soup. At last he says, "Lost
          a day," and asks for half a ration of water. You give him a whole one.
        set: {late: late + 1, sat_with_bram: true}
        goto: eighth_post
      - choice: Take the book from his belt and go on
        text:
          - |
            You turn him to face Tarn, and wipe his visor with your cuff.
          - by: stage
            cases:
              fraying, brink: |
                You are still wiping when your other hand reaches round and unbuckles the book. He looks down at the
                hand, and up at you.
            else: |
              You have to reach round him to unbuckle the book, and he watches you do it.
            join: true
          - |
            "We can't," says Odile. "He hasn't had his water. He'll be awake, you know he will, he'll be awake all
            through the storm." You say that there are six hundred people. You say it to him too, and he blinks once.

            Odile has to be led. The plain is so flat that you can see him until dark.
        set: {bram: stuck}
        goto: eighth_post

  eighth_post:
    title: The Eighth Post
    text:
      - by: bram
        cases:
          shut: |
            At the next post Bram goes to sleep with his back to you both. He has put the whole thing down as *Halt,
            extended*.
          open: |
            At the next post Bram talks for two hours, about a dog that he once nearly had, and falls asleep in the
            middle of a word.
          stuck: |
            There are only two of you at the next post. Odile scrapes out three places to sit, and then stands looking
            at the third.
      - |
        You take the watch. There is no wind at all, and in the quiet you can hear the suit: all the small motors,
        making their small corrections, keeping you upright. It has done that every second since Greenhithe. It has been
        doing something like it since you were twelve, when it was a frame of rods that came to your shoulder and
        followed you into the lavatory.

        It has never met anybody else.
      - by: oath
        cases:
          loud: It was on your back when you told the whole dome, good and loud, that you were not like that.
          mumbled: It was the only one in the lock near enough to hear what you mumbled.
          asked: It was on your back when you asked the clerk what happens if you are like that.
        join: true
      - by: stage
        cases:
          fraying: One of your hands lifts and turns over, a moment before you think of it.
          brink: The suit lifts one of your hands and turns it over, and points your head at it.
    choices:
      - choice: Ask it what it wants
        text: |
          You unlock everything and wait. For a long time nothing happens. Then your arms come up, slowly, and cross,
          and your hands take hold of your shoulders, and it rocks a little from side to side.

          You used to do that, in the left-hand bedroom, the first winter after he went. You always turned the suit to
          face the wall first, so that it should not see.
        goto: storm
      - choice: Tell it that it has ruined your life
        text: |
          "I hate you," you say, keeping your voice down. "Everything I'm ashamed of, you go and show people." It hears
          you out. Then it says, in your voice, with just your intonation, "I know, I'm useless, I'm sorry, I don't know
          what's the matter with me."

          You have only ever said that in bed, with the door shut.
        goto: storm
      - choice: Practise walking, very slowly, together
        if: stage <= strained
        text: |
          Heel, and toe, and wait. Heel, and toe. You go round the post until dawn, and then, since it is starting to
          work, on through half the day while Odile frets. By the end there is a gap again between thinking and doing.
        set: {risk: risk - 1, late: late + 1}
        goto: storm
      - choice: Leave it alone, and watch the north
        text: |
          There are some conversations that it does not do to start, a day out from Tarn. You keep your eyes on the
          place where the stars are going out, one after another, from the bottom up.
        goto: storm

  storm:
    title: The Blow
    text:
      - |
        It arrives the next afternoon. The horizon stands up, and the air turns to sandpaper, and you can watch the
        paint going off your arm.
      - |
        You rope yourselves together. Odile is three feet away and then she is a voice, and then the radio fills up with
        grit and she is only a tugging at your waist, two tugs for *still here*. You answer every one. Something long
        goes over, end over end, ringing.
      - if: bram == stuck
        text: Bram would have had you under cover an hour ago. He is standing up in this.
        else: Bram's helmet hits yours. "Dig in, lose a day. Go through, might gain one. Might lose some suit."
      - if: hp <= 4
        text: You have very little suit left to lose.
      - by: stage
        cases:
          fraying, brink: |
            The suit could get through this, if you would only stop interfering.
      - use: last_lamp
    choices:
      - choice: Dig in behind the sledge
        text: |
          You lie in a heap for twenty hours while the county goes by overhead. You play I Spy with Odile, helmet to
          helmet. It is always G, for grit, and she is always surprised.
        set: {late: late + 1}
        do: rest
        goto: tarn_door
      - choice: Run for Tarn ahead of the worst
        check: {type: locomotion, target: 5}
        outcomes:
          success:
            text: |
              You put the wind on your quarter and go in strides of fifteen feet, with everything else streaming behind
              you on the rope. You shoot out of the side of the storm with Odile still on the end of it, a day sooner
              than you had any right to be.
            set: {late: late - 1}
          narrow: |
            It has your heels the whole way, and takes the maker's name off them. But nobody has ever done this stretch
            so fast, and you gain a day.
          failure:
            text: It catches you in the open. Something heavy comes out of the brown and takes you in the ribs.
            do: {damage: 8}
          fumble: You lose your bearings and run straight back into it. An iron gate hits you edge on.
        goto:
          - {if: vulnerable, goto: storm_breach}
          - tarn_door
      - choice: Feel your way along Tarn's beacon
        check: {type: surveillance.soft, target: 4}
        outcomes:
          triumph: |
            The beacon shows you the storm from inside, with its lanes and its lulls. You walk through between the
            gusts, hardly dusty.
          success: |
            Under the roar there is a small, regular pip. You shut your eyes, which are no use, and walk up it like a
            rope.
          narrow: |
            You lose it, stand still for a count of two hundred, and get it back, very faint, behind your left ear.
          failure:
            text: |
              The pip that you follow is your own low-battery warning. It leads you over a bank and on to some rocks,
              and Odile comes down the rope on top of you.
            do: {damage: 8}
        goto:
          - {if: vulnerable, goto: storm_breach}
          - tarn_door
      - choice: Shut your eyes and leave it to the suit
        if: stage <= strained
        text: |
          It is so good at this. You ride along in the warm with the noise outside, and it gains you a day. It is some
          hours before you wonder how you get down.
        set: {risk: risk + 1, late: late - 1}
        goto: tarn_door

  storm_breach:
    text:
      - |
        The plate over your ribs lifts. The air in your helmet has begun to glitter.
      - if: stage <= fraying
        text: The suit has both hands over the hole, and is making a noise that you used to make when you were small.
    check: {type: technology, target: 4, support: Odile}
    outcomes:
      success:
        text: |
          You get the lid of the supper tank over the hole and run a strap round twice. You go on, breathing in sips.
        set: {hp: 4}
        goto: tarn_door
      narrow: |
        Nothing will stick. In the end Odile puts her back against the hole, and you go on like that, in step, until the
        wind drops and you can get a strap round it.
      failure:
        text: The wind takes the patch out of your fingers, and then the other patch.
        goto: end_scoured
      fumble: |
        You get the patch on and the strap round it, and the air goes on glittering. There is a second hole, somewhere
        behind, where you cannot reach.
