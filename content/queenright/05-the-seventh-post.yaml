chapter: The seventh post
passages:
  ticker_for_old_saves:
    if: left_without_ticker
    ignore: [unreachable-passage]
    sequence:
      - |
        I have not mentioned that before we left the pumping station you taped my spare eye to Wren's visor. When he
        blinks, it ticks in your ear. Odile calls it the ticker.
      - ""
  the_bottles:
    - text: |
        HAD THE WASHER, he says. WAS AT THE GATE. THEN THOUGHT, SAID ID BRING SPRAT SOMETHING. THOUGHT, COUGH MIXTURE.
        FOR A JOKE.
      introduces: bottles
    - if: chosen(works.wiped)
      text: I do not see the joke. You do.
      join: true
    - FOUND A BOTTLE. THEN SAW A BETTER ONE.
    - |
      THATS ALL. WASNT YOUR TURN THAT DID IT. I WAS HAVING A LOVELY TIME. And, after a gap, ALL THE BOTTLES ARE YOURS BY
      THE WAY.

scenes:
  halt_four:
    surprise: true
    title: The Seventh Post
    assume: saw_joss
    text:
      - Noon, on a dead flat plain. Bram calls the Halt. It has been harder since the pumping station.
      - by: stage
        cases:
          fraying: I have unlocked already, without waiting for you.
          brink: You ask me if you may stand still for a bit. I think it over.
    set: {slipped: false}
    check: {type: continence, target: 5, bonus: {the suit's head start: head_start}}
    outcomes:
      success:
        text:
          - if: told_cough
            text: |
              You have stopped trying to empty your head. You let Wren walk round in it, with his slate, and I watch him
              with you. It goes on for a surprisingly long time.
            else: |
              You think about Wren, on purpose, for ten minutes, and stay where you are put. Then you think about him
              for what feels like five more.
      narrow:
        text:
          - text: |
              You hold on by reciting Wren's stacks in order. Washers, nuts, hinges. You get to the end twice, which
              should not be possible in ten minutes.
            assume: seen_wren
      failure:
        text: |
          You miss Wren so much that I kneel and gather pebbles into a small neat pile, and then start another. Minute
          after minute, with our back to the others. You wait for Bram to say that it was the suit, and he doesn't.
        set: {slipped: true, racing: racing + 1}
      fumble:
        text:
          - text: |
              "That'll come in," I say, trying it out. It is a very good likeness. You go cold all over, and wait for
              Bram to say something, and he doesn't.
            assume: seen_wren
    goto: bram_stopped

  bram_stopped:
    text:
      - |
        "It's been half an hour," says Odile.

        Bram is standing exactly as he always stands.
      - by: stage
        cases:
          fraying, brink: I take you round to the front of him, and stop a yard further off than you would have.
        else: You go round to the front.
        join: true
      - text: |
          His lips are cracked, his water tube is folded away out of reach, and his air is turned down to a thread.

          "Nothing for me, thank you," says his suit.
        join: true
      - |
        Behind the glass he is frantic. This has been happening for years, a minute here, an hour there. It never got
        into the book, because nobody could tell the difference. I could. He thought that he was giving it nothing to go
        on, and all that time he was teaching it *nothing*.
      - if: slipped
        text: He is not gone yet. But while you were taken up with me, it has been getting a better grip.
        else: He is not gone yet.
    choices:
      - choice: Ask him what he wants
        goto: bram_wants
      - choice: Force his water valve open
        check: {type: force, target: 6, bonus: {minutes lost: -1 if slipped else 0}}
        outcomes:
          triumph: |
            You open his arms like a cupboard and turn on everything that he has. "Time," says Bram, streaming, with his
            hair blown flat. He thanks you, and asks you never to refer to it.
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
              His suit has been refusing things for twenty years and is in wonderful condition. It puts you on your back
              without appearing to move.
            goto: bram_going
          close: |
            The valve gives a quarter turn. One drop forms on the tube, and his suit, with great delicacy, turns his
            head away.
      - choice: Load him on the sledge and keep going
        check: {type: payload, target: 5, bonus: {minutes lost: -1 if slipped else 0}}
        outcomes:
          success:
            text: |
              You tip him over and haul. Being a burden is more than he can bear; within three miles he has fought his
              way back into his own arms, simply in order to get off. "I will take a little water," he says.
            goto: eighth_post
          narrow: |
            You manage a mile, with his boots ploughing two furrows. "Put me down," he croaks, "I am wearing out the
            runners," and it is Bram, just.
          failure:
            text: His suit declines to be carried. It locks both knees and drives its heels into the ground.
            goto: bram_going
          fumble: You get him as far as the horizontal and drop him. His suit gets him up again, and stands.

  bram_wants:
    text:
      - |
        "Nothing for me," says his suit. You tell it that you were not talking to it.
      - text: |
          The sugared almond that he keeps on a clip is an inch from his mouth. His suit has his arms and legs and
          voice, but it never thought to take his neck.
        introduces: almond
      - by: stage
        cases:
          whole, strained: You put my helmet against his, so that he will get it through the bone.
          fraying, brink: I do not want to go near him. You have to force my helmet against his.
    choices:
      - choice: Talk to him about Nuala
        if: heard_sweet
        assume: known(nuala)
        text: |
          "She didn't give it you as a test," you say. "She gave it you to eat. I expect she's got a whole jar. She's
          two days off, Bram. She's been two days off for twenty years."
        goto: bram_eats
      - choice: Read him your own entries out of the book
        assume: bram == shut
        if: owned >= 2
        locked: It would take two entries under Self, and you have ${owned}.
        text: |
          You pull it from his belt and read out the Self column, with expression. It takes a minute or so. "And look,"
          you say. "Here I am. It doesn't kill you. It's only embarrassing."
        goto: bram_eats
      - choice: Tell him that you need him
        check: {type: communication, target: 4, support: Odile, bonus: {minutes lost: -2 if slipped else 0}}
        outcomes:
          triumph: |
            "I've only just got one of you back to talk to," you say. "I can't do two. Bram, I'd miss you." It has never
            occurred to him that he could be missed. He had thought of himself as a saving.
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
          "Time," you bark, in his own voice. Twenty years of habit get there first, and he has taken six steps before
          his suit can object. He drinks a little. But he has to be rested every mile after that, and you lose a day. "I
          beg your pardon," says Bram. "I ran over."
        set: {late: late + 1}
        goto: eighth_post

  bram_eats:
    text:
      - |
        His head goes forward one inch.

        The crunch comes over the radio. He chews. Tears run down into his collar, and his left hand comes up by itself,
        or rather not by itself, and turns on the air.

        "It has gone soft," says Bram. "It is disgusting." And then, "I'd like another."

        He enters it under Self.
      - if: stage <= strained
        text: I had not known that a suit could be let off like that. One of my lamps goes out.
    turning_point: Bram ate the almond.
    set: {bram: open, risk: risk - 1}
    goto: eighth_post

  bram_going:
    text:
      - He has stopped struggling. He looks at you, and at the black weather in the north, and then at the road.
    choices:
      - choice: Sit down in front of him for as long as it takes
        text: |
          It takes until the next noon. You and Odile talk in shifts, about nothing, about soup. At last he says, "I
          have cost you a day," and asks for half a ration of water. You give him a whole one.
        set: {late: late + 1, sat_with_bram: true}
        goto: eighth_post
      - choice: Take the book from his belt and go on
        stakes: his suit keeps him
        text:
          - You turn him to face Tarn, and wipe his visor with your cuff.
          - by: stage
            cases:
              fraying, brink: |
                You are still wiping when I reach round with your other hand and unbuckle the book. He looks down at the
                hand, and up at you.
            else: You have to reach round him to unbuckle the book, and he watches you do it.
            join: true
          - |
            "We can't," says Odile. "He hasn't had his water. He'll be awake, you know he will, he'll be awake all
            through the storm." You say that there are six hundred people. You say it to him too, and he blinks once.

            Odile has to be led. The plain is so flat that you can see him until dark.
        turning_point: You left Bram standing at the seventh post.
        set: {bram: stuck}
        goto: eighth_post

  eighth_post:
    title: The Eighth Post
    text:
      - by: bram
        cases:
          shut:
            - text: |
                At the next post Bram goes to sleep with his back to you both. He has put the whole thing down as *Halt,
                extended*.
              assume: visits(bram_stopped) > 0
          open:
            - text: |
                At the next post Bram talks for two hours, about a dog that he once nearly had, and falls asleep in the
                middle of a word.
              assume: visits(bram_eats) > 0
          stuck:
            - text: |
                There are only two of you at the next post. Odile scrapes out three places to sit, and then stands
                looking at the third.
              assume: visits(bram_going) > 0
      - |
        You take the watch. There is no wind at all, and in the quiet you can hear me: all the small motors, making
        their small corrections, keeping you upright. I have done that every second since Greenhithe. I began as a frame
        of rods that came up to your shoulder and followed you into the bathroom.

        I have never known anybody else.
      - by: oath
        cases:
          loud: I was on your back when you told the whole dome, good and loud, that you were not like that.
          mumbled: I was the only one in the lock near enough to hear what you mumbled.
          asked: I was on your back when you asked the clerk what happens if you are like that.
        join: true
      - if: stage <= fraying
        text: I lift one of your hands and turn it over, and point your head at it.
    choices:
      - choice: Ask it what it wants
        text: |
          Nobody has ever asked. You unlock everything and wait, and I look, and there is only one thing in here that I
          keep going back to. I bring your arms up, slowly, and cross them, and take hold of your shoulders, and rock a
          little from side to side.

          You used to do that the first winter after he went. You always turned me to face the wall first. There was a
          mirror.
      - choice: Tell it that it has ruined your life
        text: |
          "I hate you," you say, keeping your voice down. "Everything I'm ashamed of, you go and show people."

          I look for the right answer. I have it somewhere. "I know," I say, "I'm useless, I'm sorry, I don't know
          what's the matter with me."

          You have only ever said that in bed, with the door shut.
      - choice: Practise walking, very slowly, together
        if: stage <= strained
        text: |
          Heel, and toe, and wait. Heel, and toe. We go round the post until dawn, and then, since it is starting to
          work, on through the day while Odile frets. By the end there is a gap again between your thinking and my
          doing. I had forgotten how much I liked waiting for you.
        set: {risk: risk - 1, late: late + 1}
      - choice: Leave it alone, and watch the north
        text: |
          There are some conversations that it does not do to start. You keep your eyes on the place where the stars are
          going out, one after another, from the bottom up. I had several things ready. They will keep.
    then:
      - goto: second_call

  sleepwalk:
    surprise: true
    title: Not the Seventh Post
    assume: [known(sabine), known(ticker)]
    text:
      - |
        You go to sleep at the seventh post, between Bram and Odile. You wake under a different piece of sky, walking.
        The moon is on the wrong side.
      - I can explain.
      - |
        You left the ticker on. He blinks in his sleep, did you know? About midnight he began sending your name, over
        and over, and you heard it in yours. You wanted to go back. You have never wanted anything so plainly. I did not
        even have to guess.
      - |
        So we have done six miles. Think about it before you shout. Bram knows the way to Tarn. Odile knows about bees.
        Those people have six hundred of each other. He has got *nobody*. You have left him once already. Tell me that
        you want to turn round. Go on. I shall know.
    set: {aid: clamp}
    choices:
      - choice: Admit that you want to go to him, and order it to turn round
        text:
          - text: |
              "You're right," you say. "I'd let them all starve, tonight, if it was only wanting. Put it in the log, for
              the book. Now turn round."

              I have no answer to that. But I still have the legs.
            assume: bram != stuck
        set: {aid: aloud, owned: owned + 1}
      - choice: Wake Wren, and let him settle it
        stakes: a second try if you fail
        text: |
          It takes a lot of shouting. WHAT, says Wren. You tell him where you are and which way you are facing.

          The ticker is silent for two hundred paces. YES COME, it says. Then, very fast, NO. DONT. SORRY. BEES. SAY I
          SAID BEES.

          We both heard what he said first.
        set: {aid: friend}
      - choice: Tell it who keeps the queen warm, if you don't
        text: |
          You go through it coldly. No Carrier, no queen. No queen, no Greenhithe. And then who will there be to come to
          the pumping station at all?

          It is a good argument. I have never been moved by one, but I can feel you getting a grip on it.
      - choice: Jam a stone in its knee
        if: hp > 4
        text: |
          You cannot stop my legs, but I have not been watching your hands. It goes in behind the kneecap with a crunch.
          I fall on my face, and you lie there inside me, in the dark, listening to me try to go on.

          You crawl the first mile back. After that I get up and limp. We are in camp before anybody wakes, and I do not
          speak to you until noon.
        set: {racing: racing + 1}
        do: {damage: 8}
        goto: withy
    then:
      - check:
          type: continence
          target: 6
          bonus:
            owning up: owned if aid == aloud else 0
            a good argument: 1 if aid == clamp else 0
            the suit's head start: head_start
          support: {by: Wren, if: aid == friend}
        outcomes:
          success:
            text:
              - if: aid == aloud
                text: |
                  I stop with one foot in the air. It comes to me that you can want a thing with your whole heart and
                  simply not do it, and that this does not mean I got it wrong. I run all the way back, to show you.
                else: |
                  I slow down. I take a few more steps, in case you should weaken, and then I come round in a wide,
                  sulky curve. We are lying between Bram and Odile when they wake, with the dust still settling on us.
          narrow: |
            You get my left leg and I keep the right, so that we go in a circle. Each time that it brings us round to
            the east you gain a yard. We reach camp as Bram is putting on his pack.
          failure:
            stakes: you lose a day
            text: |
              "No, you don't," I say, and lengthen my stride.

              It is noon when they catch us, at the edge of the gorge, where I am shouting for the ferry. Odile does not
              say that it was the suit. "You didn't even leave a note," she says. We have lost a day.
            set: {late: late + 1, racing: racing + 1}
          fumble:
            text: |
              I turn you down, like a lamp, and run.

              They find us the next night, a long way up the gorge, trying to climb the west wall in the dark. Bram has
              searched for twenty hours with his heater off, to have more power for his light. He asks if you are hurt.
              We have lost two days.
            stakes: you lose two days
            set: {late: late + 2}
    goto: withy

  withy:
    title: The Eighth Post
    text:
      - text: |
          The eighth post is inside a dome. Nobody had told you that there was another. The glass is whole. The doors
          work. The name over the lock is WITHY.
        introduces: withy
      - |
        "They lost their queen twenty years ago," says Bram. "They left it rather late to send for another. But it is
        only one day from here to Tarn, and it should have been all right. The Carrier took ten."
      - |
        The plum trees are still standing, grey and neat, with a ladder against every one. At the foot of each ladder is
        a jam jar of paintbrushes. Odile asks what they were painting. Then she works it out: they were going from
        flower to flower, doing the bees' job by hand. She sits down on the path.
    choices:
      - choice: Search the keeper's shed
        id: felt
        stakes: something for the queen, perhaps
        text: |
          It has been left very tidy, by somebody who thought that they might be back. In a drawer marked FOR WHEN SHE
          COMES is a little quilted jacket, made to go round a box just like ours. It has bees on it, in yellow wool. It
          has never been used.

          You feel like a thief, and take it.
      - choice: Ask Bram who the Carrier was
        stakes: the answer will hurry you
        text: |
          "A young man with a very steady pulse," says Bram. "He got talking to the woman on the door. It was a
          comfortable bench, and he was very happy, and each morning he thought that one more day could hardly matter."

          He straightens a jar with his foot.

          "He went to live at Greenhithe afterwards, and became a guide. I believe that he is more careful now." He does
          not look at you, and you understand whom he means.

          You see to the sledge that night instead of in the morning, and you know that nobody will be calling any
          rests.
        set: {late: late - 1}
        id: brams_dome
      - choice: Go up a ladder, and try it
        text: |
          There are no flowers, so you do the ends of the twigs. Dip, and dab, and move the ladder. After an hour you
          have done a third of one tree. Greenhithe has four hundred.

          Odile comes and holds the ladder. "I'd be good at it," she says. "That's what's so horrible." Neither of you
          dreams that night, and I get some rest myself.
        set: {risk: risk - 1}
      - choice: Have the suit mended in their fitting room
        if: hp < 12
        text: |
          There are forty of us in there, on hooks, with nobody to copy. Bram takes what I need from one about your
          size. I try not to look at it. It has somebody's way of holding its elbow, and has kept it all this time.
        set: {hp: 12}
    then:
      - goto: second_call

  second_call:
    title: Weather
    assume: [known(ticker), known(code)]
    text:
      - use: ticker_for_old_saves
      - On the morning that you are to leave the eighth post, while it is still dark, the ticker starts by itself.
      - |
        SPRAT. SOMETHING TO TELL YOU. HOW IT STARTED. NOT WHAT YOU THINK. Behind the ticks there is a noise like a long
        sheet being torn. BIT WINDY HERE, he adds. DOORS ARE SWAYING.
      - |
        The storm has reached him first. He has stacked those doors thirty feet high. His suit will go on walking up and
        down under them whatever happens; I would. But it listens to the radio. *Tell it there is something good
        somewhere else,* I say. There is time for that, or for what he has to say. There is not time for both.
    choices:
      - choice: Tell his suit that there are hinges in the cellar
        stakes: he may have to be dug out
        text: |
          "Brass ones," you say. "Hundreds."

          OH YOU SWINE, says Wren. You hear boots on iron steps, going down, and the wind getting smaller. I WAS TRYING
          TO SAY THAT I

          Something very large falls over. The ticker stops.
        set: {shelter: cellar}
      - choice: Tell his suit that there is a piano out on the plain
        stakes: he may have to be searched for
        text: |
          "With candlesticks," you say. "Due south, well away from anything tall."

          THERE ISNT, says Wren. IS THERE. You hear the gate go, and then only wind. The ticks get fainter and further
          apart, and you lose him in the middle of a word that begins with B.
        set: {shelter: plain}
      - choice: Let him say it
        stakes: he stays under the doors
        text:
          - use: the_bottles
          - |
            "Wren, get away from the doors."

            HA, says Wren. The noise, when it comes, goes on for fourteen seconds. I counted. Then there is only the
            hiss.
        set: {shelter: yard, heard_bottles: true, risk: risk - 1}
    then:
      - text: |
          You call until your voice cracks. It is four days back to him, and one day on to the queen. I am standing with
          one foot on each road.
        surprise: true
        check: {type: continence, target: 4, bonus: {the suit's head start: head_start}}
        outcomes:
          success: |
            You reel in the aerial, a turn at a time, and pack it properly. You tell Odile what has happened. You say,
            "Tarn," and I am so surprised that I go.
          narrow: |
            You face me east and walk, and for the first mile I go with my head on backwards. Odile takes the aerial
            away from you, and carries it herself.
          failure:
            stakes: your pulse goes up
            text: |
              I bolt. I have gone a mile to the west, bawling his name, before you can make me understand that he would
              be four days dead or four days all right by the time we got there. We walk back. Your heart does not come
              down again.
            set: {racing: racing + 1}
          fumble: |
            I dig. We are a hundred miles from him, and I go down on my knees at the eighth post and dig, with both
            hands, calling. You let me. When Odile gets us out of the hole your heart is going like a fist on a door.
      - turning_point: The storm cut Wren off, and you went on to Tarn.
        goto: storm

  storm:
    title: The Blow
    assume: shelter != nowhere
    text:
      - if: not known(withy)
        text: |
          It gets to us that afternoon, out on the plain. The horizon stands up. The air turns to sandpaper. You can
          watch the paint going off my arm. We rope together, and Odile, three feet away, is only a tugging at your
          waist, two tugs for *still here*.
        else:
          - text: |
              It gets to us a mile out of Withy. Behind us the old dome rings like a wineglass, higher and higher, and
              lets go. Then four acres of roof are in the air, in pieces the size of playing cards, with ladders among
              them. Odile gets a rope round your waist. I get an arm over your face, as though I were not there already.
            assume: known(withy)
      - if: bram == stuck
        text: Bram would have had you under cover an hour ago. He is standing up in this.
        assume: visits(halt_four) > 0
        else:
          - text: |
              Bram's helmet hits mine. "If we dig in, we lose a day. If we go through, we may gain one, and lose some
              suit."
            assume: visits(bram_going) == 0 or sat_with_bram
      - if: hp <= 4
        text: There is very little of me left to lose.
      - if: late >= 3
        text: You have no spare days left. Every one is being paid for in bees.
    choices:
      - choice: Dig in behind the sledge
        text: |
          You lie in a heap for twenty hours while the country goes by overhead. You play I Spy with Odile, helmet to
          helmet. It is always G, for grit, and she is always surprised.
        set: {late: late + 1}
        do: rest
        goto: tarn_door
      - choice: Tell the suit that nobody could walk through this
        if: flaw == something_to_prove and hp > 4
        text: |
          *Nobody?* I say.

          I go through it with my head down and the sledge flying behind like washing, with everybody on it. I am hit by
          a gate, a bath and part of a church. It gains us a day, and for once you are showing off on purpose, so that I
          have nothing to add.
        set: {late: late - 1}
        do: {damage: 8}
        goto: tarn_door
      - choice: Stand still, as only you can, and be a windbreak
        if: flaw == inaction
        text: |
          You plant my feet and do nothing. It is what we have been practising for all your life. Odile lies in our
          shelter and gets a night's sleep, while a drift builds up behind her as high as a house. The worst has gone by
          before morning, and no time is lost.
        do: rest
        goto: tarn_door
      - choice: Radio Tarn, and demand to be fetched
        id: tractor
        if: flaw == entitlement
        text:
          - text: |
              I help with the wording. It mentions the starving, the silence and your feet. Nobody answers, but somebody
              is breathing, and two hours later a tractor comes out of the murk with nobody in it and a brick on the
              pedal. You turn it round. No time is lost.

              You had always known that it would be like this, if people only thought.
            assume: [visits(calling_tarn) > 0, has(entitlement)]
        goto: tarn_door
      - choice: Walk straight into it, since you deserve no better
        if: flaw == severity and hp > 4
        text: |
          You take the front, with the rope strung out behind in your shelter. It is like being rubbed out. You never
          once stop or slacken, and I have never known you so contented. It brings you to Tarn in time to be seen today
          instead of tomorrow, which gains a day, and costs me most of my front.
        set: {late: late - 1}
        do: {damage: 8}
        goto: tarn_door
      - choice: Follow a chalk arrow marked SHELTER
        if: flaw == naivete
        text: |
          It has a smiling face beside it, and points down a hole. Nobody has ever been fool enough to try it.

          It is a shelter. It is a dry brick tunnel that runs all the way to the head of Tarn's valley, with a candle
          every hundred yards, and no time is lost. Somebody once took the trouble, and has been waiting forty years for
          a person like you.
        goto: tarn_door
      - choice: Let the suit keep whatever blows past
        if: flaw == excessiveness
        text: |
          *Anything?* I say. I get a gate, a bath, two sheets of iron and most of a shed. By the time that the worst
          arrives we are walking along inside a sort of house, and no time is lost.

          You make me leave it at the head of the valley. It is the first time that you have had enough of something,
          and you look back at it twice.
        goto: tarn_door
      - choice: Run for Tarn ahead of the worst
        check: {type: locomotion, target: 5}
        outcomes:
          success:
            text:
              - if: trade == rigger
                text: |
                  You get on the front of it, like a plank on a wave, and it puts you down a day early with your feet
                  smoking. Odile asks if you can go again.
                else: |
                  You put the wind on your quarter and go in strides of fifteen feet, with everything else streaming
                  behind you on the rope. You shoot out of the side of the storm with Odile still on the end of it, a
                  day sooner than you had any right to be.
            set: {late: late - 1}
          narrow: |
            It has my heels the whole way, and takes Gudgeon's name off them. But nobody has ever done this stretch so
            fast, and you gain a day.
          failure:
            stakes: the suit is damaged, and you lose a day
            text: |
              It catches you in the open. Something heavy comes out of the brown and takes us in the ribs, and we lie
              where we fall until it is over.
            set: {late: late + 1}
            do: {damage: 8}
          fumble: |
            You lose your bearings and run straight back into it. An iron gate hits us edge on, and we spend a day under
            it.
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
            stakes: the suit is damaged, and you lose a day
            text: |
              The pip that you follow is my own low-battery warning. It leads you over a bank and on to some rocks, and
              Odile comes down the rope on top of you. You lie there for a day.
            set: {late: late + 1}
            do: {damage: 8}
        goto:
          - {if: vulnerable, goto: storm_breach}
          - tarn_door
      - choice: Shut your eyes and leave it to the suit
        if: late >= 1

        text: |
          I am so good at this. You ride along in the warm with the noise outside, not thinking about doors, and I gain
          you a day. It is some hours before you wonder how you get down.
        set: {risk: risk + 1, late: late - 1}
        goto: tarn_door

  storm_breach:
    assume: vulnerable
    text:
      - A plate lifts on my back. The air in the helmet has begun to glitter.
      - if: stage <= fraying
        text: I am making a noise that you used to make when you were small.
    check: {type: technology, target: 4, support: Odile}
    outcomes:
      triumph: You have a patch on it before I have finished screaming. You even smooth down the corners.
      success:
        text: |
          You get the lid of the supper tank over the hole and run a strap round twice. You go on, breathing in sips.
        set: {hp: 4}
        goto: tarn_door
      narrow: |
        Nothing will stick. In the end Odile puts her back against the hole, and you go on like that, in step, until the
        wind drops and you can get a strap round it.
      failure:
        stakes: you die
        text: The wind takes the patch out of your fingers, and then the other patch.
        goto: end_scoured
      fumble: |
        You get the patch on and the strap round it, and the air goes on glittering. There is a second hole, somewhere
        behind, where you cannot reach.
