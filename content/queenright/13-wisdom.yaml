chapter: Temptations of wisdom
scenes:
  # Naivete

  breakfast:
    title: The Sign
    text:
      - |
        Beside the way, in the lee of a hill, one big advertisement has kept its paint. It shows a fried egg the size of
        a pond. ALL DAY BREAKFAST, it says, NEXT LEFT, KIDS EAT FREE.

        You know, of course, that the world has ended. *But it does say all day,* I point out, in your ear. *And they
        would hardly go to the expense of a sign like that if there were nothing in it.*

        "Am I a kid?" says Odile.
      - if: stage <= strained
        text: I have put on my left indicator.
    check: {type: continence, issue: naivete, target: 4}
    outcomes:
      success: |
        You ask yourself who would be doing the frying. It is a bleak little question, and you do not enjoy having
        thought of it, but it gets you past the turning. You tell Odile that you think they may be shut.
      narrow: |
        You only go as far as the corner, to look. There is a slab of concrete with a fork on it. You come back and
        report that they seem to be redecorating.
      close: You keep straight on, but I call out, "Back in a fortnight!" and book a table for three.
      failure:
        text: |
          "Oh, how kind," I say, and turn left. Odile comes too.

          Bram finds you both on a slab of bare concrete, sitting on nothing, at the height of chairs. You have been
          there for twenty minutes. "They're very busy," I explain.

          "That was the suit," he says, and looks at Odile, and lets it go.
        set: {slipped: true}
      fumble: |
        I find the place, and wait to be seated, and order. I have the mushrooms. You can very nearly taste them, and
        when Bram tows us away I leave a spare screw under a stone, as a tip. It was one of the nicest meals that you
        have ever had.
    goto: return

  pedlar:
    title: The Pedlar
    text:
      - text: |
          A suit hung all over with kettles comes out from behind a rock. This is Mr Lovage, who has been put out of
          four domes and lives between them. He is so sorry to hear about your bees. And what a piece of luck, because
          he happens to have a queen on him.

          It is in a matchbox. He cannot open it, on account of the air. All he would want is your spare battery, and
          you could be home by Thursday.

          Bram is some way back, seeing to a runner. *What an honest face,* I say. *And think: if it's true, we can turn
          round here. We need never go past the pumping station at all. It would be wicked not to give it the chance of
          being true.*
        introduces: lovage
      - by: stage
        cases:
          whole: There is a question that one ought to ask here. It is on the tip of your tongue.
          strained: I am beaming. You can feel it from inside.
          fraying, brink: The battery is out of its clip, and I am polishing it for him.
    choices:
      - choice: Buy it with your eyes open, as a present to yourself
        text: |
          You tell Mr Lovage that you do not suppose there is a queen in it, but that you would like an afternoon of
          thinking so. He is rather hurt, and takes the battery.

          It is a lovely afternoon. At the end of it you open the matchbox yourself, and it is a raisin, and you spend
          the next day lying in the sun to charge.
        set: {late: late + 1, risk: risk - 1}
        goto: leaving_off
      - choice: Make yourself ask three rude questions
        text: You hold up three fingers, so as not to lose count.
        set: {aid: clamp}
        goto: pedlar_roll
      - choice: Say that you want it to be true too much to judge
        text: |
          "If it's true, I needn't go past the pumping station," you say. Mr Lovage looks embarrassed. Over the radio,
          faintly, comes the squeak of Bram's pencil.
        set: {aid: aloud, owned: owned + 1}
        goto: pedlar_roll

  pedlar_roll:
    check:
      type: continence
      issue: naivete
      target: 4
      bonus:
        good questions: die(data_mining.immediate) // 4 + 1 if aid == clamp else 0
        owning up: owned if aid == aloud else 0
    outcomes:
      success: |
        You ask if you may hold it to your helmet and listen. Mr Lovage says that she is asleep. You ask what she eats.
        He looks at you sadly, as one who had thought better of you, and goes back behind his rock.
      narrow: |
        You have the battery half handed over when you hear yourself ask for a receipt. It is only because you would
        like something to remember him by. But he is gone so fast that he leaves a kettle.
      failure:
        stakes: you lose a day
        text: |
          "I don't need the details," I say. "Bless you."

          Bram opens it that night, inside the repair bag. It is a raisin. Without the spare battery you have to lie out
          in the sun for most of the next day, and I say several times that Mr Lovage must have been given it by someone
          dishonest.
        set: {late: late + 1}
      fumble: |
        I buy the queen, and a kettle, and a share in a canal. Then I set off for home to tell everyone. Bram does not
        catch you until nightfall, and he has to open the matchbox and show you the raisin, and even then you think that
        it might be a stage they go through.
    goto: return

  voice:
    title: The Fifth Post
    assume: [visits(awake) > 0, known(lovage)]
    text:
      - You have the watch at the fifth post when the radio clears its throat.
      - |
        "Greenhithe party? This is Tarn. We're so sorry about the silence. We've a queen on her way to you by tractor,
        and a doctor who can cure your brother; it's quite a simple thing, it turns out. We just need the combination
        for the crossers' air depots, so that the driver can fill up."
      - |
        It is a lovely voice. There is a faint clinking behind it, as of kettles. Everybody on this road depends on
        those depots.
      - |
        *Quite a simple thing,* I say. *Oh, did you hear? Suppose it's true, and you said no. Suppose he stayed like
        that for ever because you were suspicious. Could you bear it?*
      - if: stage <= fraying
        text: I have already said, "Oh, thank God."
    choices:
      - choice: Picture Wren cured, just for a moment
        text: |
          I do it for you in colour. He comes in at the kitchen door, rubbing his eyes. Mam drops a plate. I put in the
          dog that you never had.

          It is very hard to come back from.
      - choice: Ask it how Tarn would know that you have a brother
        text: |
          *They may have heard. People are interested. It could be any number of things.*

          You ask me to name one. You have talked to just one stranger on this road, and he was hung all over with
          kettles.
        set: {answered: true}
    then:
      - choices:
          - choice: Kick Bram awake
            stakes: a second try if you fail
            text: He listens for three seconds. "Ask it the keeper's name," he says. "No, you must. It is your watch."
            set: {aid: friend}
            goto: voice_roll
          - choice: Tear out your own earphone, and some helmet with it
            text: It comes away with a strip of my outer plate, and the voice goes on, fainter, in the other ear.
            set: {aid: clamp}
            do: {damage: 8}
            goto: voice_roll
          - choice: Admit that you believe things because it is easier
            was: Tell the voice that you believe things to get out of them
            text: |
              "I believed he was asleep," you say. "I never asked one question." The voice says that it is sure you did
              your best. The log takes it down for the book.
            set: {aid: aloud, owned: owned + 1}
            goto: voice_roll

  voice_roll:
    check:
      type: continence
      target: 5
      bonus:
        a good question: 1 if answered else 0
        bad reception: 2 if aid == clamp else 0
        owning up: owned if aid == aloud else 0
      support: {by: Bram, if: aid == friend}
    outcomes:
      success:
        text:
          - if: answered
            text: |
              "Good night, Mr Lovage," you say. There is a pause, and a small clank. You had wanted that doctor so much.
              You cry for an hour.
            else: |
              You do not give it the number. After a while it calls you something that no doctor would, and goes off the
              air. There is no tractor, and no doctor. You sit until dawn.
        goto: after_holding
      narrow: |
        You give it three digits. The fourth is actually in your mouth when the voice says, "Lovely, lovely," a shade
        too soon, and you swallow it and give a wrong one.
      failure:
        stakes: lasting harm to strangers
        turning_point: You gave away the air depots, and an old man died of it.
        text: |
          "Four one one seven," I say, "and do thank the doctor."

          The next depot, when you reach it, has been swept out with a brush. So will they all have been. There is a
          family from Overy due along this road in a week, Bram says, with two children, counting on the air. He says it
          once. You learn long afterwards that they turned back in time, and that the grandfather did not.
        set: {harm: true, racing: racing + 1}
        goto: after_harm
      fumble: |
        I give the number, and directions to the two secret depots that the voice had not known about. Then I wake Odile
        to tell her the wonderful news.

        By noon there is not a bottle of air on the whole road. A family from Overy is due along it next week. They will
        get home again, all but the grandfather.

  paper:
    text:
      - |
        Mrs Ferriby takes a paper from behind the clock. It is four pages long, in very small writing.

        "Just a formality," she says. "Sign at the bottom and we'll see about a queen. You needn't read it. It's all
        quite usual."

        She is watching you narrowly. The word *apprentice* goes by on page three, and *fourteen years*.

        *In some other connection, I expect,* I say. *She is a keeper, and somebody's mother, and she has said that it
        is usual. It would be so rude to read it in front of her.*
      - by: stage
        cases:
          whole: She has even found you a pen.
          strained: The pen is in your hand, and you don't remember being passed it.
          fraying, brink: I have turned straight to the last page and am smoothing it flat.
    choices:
      - choice: Tell her that you sign things so as not to know
        text: |
          "People call it trusting," you say. "It's more like shutting your eyes on the stairs." Odile enters it in the
          book. Mrs Ferriby does not take back the pen.
        set: {aid: aloud, owned: owned + 1}
        goto: paper_roll
      - choice: Put your finger under the first word and keep it moving
        text: The first word is *Whereas*. You have never got beyond it before.
        set: {aid: clamp}
        goto: paper_roll
      - choice: Ask Odile to read it aloud
        text: |
          She has a clear, happy reading voice, and never takes in a word. She goes through her own name like any other,
          so that it is all left for you.
        set: {aid: friend}
        goto: paper_roll

  paper_roll:
    check:
      type: continence
      target: 4
      bonus:
        patient reading: die(data_mining.prolonged) // 4 if aid == clamp else 0
        owning up: owned if aid == aloud else 0
      support: {by: Odile, if: aid == friend}
    outcomes:
      success: |
        It gives Odile to Tarn for fourteen years. You get to the end, and go back to be sure, and say that you will not
        be signing it. "No," says Mrs Ferriby. "Well, you had one of mine. I wanted to see if you'd notice."
      narrow: |
        You have written half of your name when the words *the said Odile* sink in. You turn the half name into a
        drawing of a bee. "It was worth a try," says Mrs Ferriby. "You had one of mine."
      failure:
        stakes: you lose a day
        text: |
          "I'm sure it's fine," I say, and sign with a flourish.

          "You've just given me that child for fourteen years," says Mrs Ferriby. She tears it across. "That's how you
          people look after the young, is it? That's how you looked after mine."
        set: {slipped: true}
      fumble: |
        I sign all four pages and ask if she has any more. She tells you, in a shaking voice, that you have made over
        Odile, the dome and your own teeth, and puts the paper in the smoker. She had wanted to know what sort of people
        she sent her son to.
    goto: the_question

  # Cynicism

  cairn:
    title: The Cairn
    text:
      - |
        There is a cairn by the way, where every crosser leaves a stone for luck. Even Bram puts one on, a small one.
        Odile has brought hers from home, and has painted a bee on it.

        "It works," she tells you. "Everyone who's come back put a stone on."

        *Oh, go on,* I say in your ear. *You can see what is wrong with that.* You can see it so clearly that it is like
        needing to sneeze.
      - if: stage <= strained
        text: I have one of your eyebrows up, and you cannot get it down.
    check: {type: continence, issue: cynicism, target: 4}
    outcomes:
      success: You pick up a stone and put it on the heap. It makes no difference to anything.
      narrow: You say, "Hm." It is a very full *hm*, with several rooms in it, but Odile takes it for reverence.
      close: |
        You keep your mouth shut. I put a stone on the cairn, and do a pair of quotation marks in the air with my
        fingers.
      failure:
        text: |
          "And the ones who didn't come back?" I say. "Did anyone *count*?" I address the cairn for a quarter of an
          hour, with a diagram in the dust. I finish by defying it to do anything about it, and step back, and fall over
          the sledge.

          "That was the suit," says Odile, to the cairn.
        set: {slipped: true}
      fumble: |
        I take the cairn apart to show that there is nothing in the middle. There is a tin in the middle, with a note in
        it saying GOOD LUCK. I ask what they meant by that, and who was paying them, and you feel a cold, bright joy.
    goto: return

  chalk:
    title: The Chalk
    text:
      - |
        At the mouth of a railway cutting somebody has chalked on the rock: BLOCKED AT FAR END. GO OVER THE TOP. GOOD
        LUCK WHOEVER YOU ARE.

        Over the top is a stiff climb. The cutting is flat and shady. You are leading today, and the others have stopped
        behind you.

        *Now, why would anybody write that?* I say. *It was nothing to them. They stood here in the wind, using up
        chalk, for a total stranger? Would you? Well, then. There is something in that cutting that they want to keep
        for themselves.*
      - by: stage
        cases:
          whole: It is the *good luck* that gives it away.
          strained: I have folded my arms.
          fraying, brink: I give a short, knowing laugh. You had not finished reading.
    choices:
      - choice: Treat it as a hypothesis, and look for a foothold
        text: You need not believe it. You can climb in a sceptical manner.
        set: {aid: clamp}
        goto: chalk_roll
      - choice: Go and see for yourself, alone, and say why
        text: |
          You tell the others that it is very likely blocked, and that you will never be easy until you have put your
          hand on it. They make camp.

          It is blocked. You put your hand on it. On the way back you feel light and foolish, and under GOOD LUCK you
          chalk IT IS, TOO.
        set: {late: late + 1, risk: risk - 1}
        goto: leaving_off
      - choice: Admit that you would rather it were a trick
        was: Admit that kindness makes you feel got at
        text: |
          "If it's real, I'd have to be grateful," you say, "and I'd have to start doing it." Bram writes it down.
        set: {aid: aloud, owned: owned + 1}
        goto: chalk_roll

  chalk_roll:
    check:
      type: continence
      issue: cynicism
      target: 5
      bonus:
        sure feet: die(grav_control) // 4 + 1 if aid == clamp else 0
        owning up: owned if aid == aloud else 0
    outcomes:
      success: |
        You go over the top. From up there you can see the far end of the cutting, with half a hill in it, and the
        tracks of one person going in and coming all the way back. They had walked nine miles for nothing, and then they
        got out their chalk.
      narrow: |
        You climb, announcing at every step that you expect to be ambushed. The cutting is blocked at the far end. You
        say that this is just what they would want you to think, but your heart is not in it.
      failure:
        stakes: you lose a day
        text: |
          "Nice try," I say, and stride into the shade.

          It is four and a half miles to the rockfall. On the biggest boulder, in the same chalk, it says SORRY, I DID
          SAY. Nobody speaks on the way back, and that is the day gone.
        set: {late: late + 1}
      fumble: |
        I rub out the message, so that nobody else shall be taken in, and lead you four and a half miles to a wall of
        rock. I spend some time looking for the hinge. When you get back, a day later, Bram writes it all up again with
        his own chalk.
    goto: return

  letter:
    title: The Fifth Post
    assume: visits(awake) > 0
    text:
      - |
        Odile, who thinks that you need cheering up, shows you her letter. She keeps it inside her visor. It is from her
        father, who went out when she was four and has been doing important work at a dome in the far north. One comes
        every birthday.
      - |
        You know the handwriting. It is on every jar of honey in Greenhithe. Mrs Orrell has not even troubled to change
        her *g*.
      - |
        *They told you that Wren was asleep,* I say. *Would you rather not have known? She asked you herself if there
        was any more. It's lies that do the harm; you have just seen two years of it. You would be the only person who
        ever respected her.*
      - if: stage <= fraying
        text: I have brought your finger up to rest on the glass, just under the *g*.
    choices:
      - choice: Ask it why, in that case, you are looking forward to it
        text: |
          *Are you?* I say.

          You are. Your mouth is watering. I had hoped that you would take it for a love of truth.
        set: {answered: true}
      - choice: Tell it that she is only a child
        text: |
          *So were you,* I say, *when your father died, and nobody wrote you any letters.*

          You had not thought of that. Now you cannot think of anything else.
    then:
      - choices:
          - choice: Tell her that you're jealous and feel like spoiling something
            text: |
              "What sort of thing?" says Odile. You say anything, it doesn't matter, she should probably put the letter
              away. Bram has the book open. She does not put it away.
            set: {aid: aloud, owned: owned + 1}
            goto: letter_roll
          - choice: Look at Bram, who must know
            stakes: a second try if you fail
            text: He knows. He shakes his head by about a sixteenth of an inch, and goes on looking at you, steadily.
            set: {aid: friend}
            goto: letter_roll
          - choice: Turn off your speaker until the worst has passed
            text: The switch is under your chin. You hold it down with your jaw, as hard as you can.
            set: {aid: clamp}
            goto: letter_roll

  letter_roll:
    check:
      type: continence
      target: 6
      bonus:
        a good question: 1 if answered else 0
        keeping quiet: die(counter_detection.hard) // 4 + 1 if aid == clamp else 0
        owning up: owned if aid == aloud else 0
      support: {by: Bram, if: aid == friend}
    outcomes:
      success:
        text:
          - if: answered
            text: |
              You ask if you may hear the others. She has all thirteen by heart. Somewhere about the ninth you stop
              listening for the lie, and begin to hear an old woman, late at night, trying to think what a father would
              say.
            else: |
              You read it through. It says that he is proud of her, and hears she has a real gift with the bees.
              Thirteen years of these, after a day's work, by a woman who hates writing. "Whoever wrote this is very
              fond of you," you say.
        goto: after_holding
      narrow: |
        "He writes just like," you say, and get your tongue between your teeth, and bite. "Like a father," you finish,
        thickly. You taste it for the rest of the night.
      failure:
        stakes: lasting harm to Odile
        turning_point: You told Odile who writes her father's letters.
        text: |
          "Look at the *g*, Odile," I say. I am gentle, and I take her through it step by step. There is no dome in the
          far north. I work out for her which of the figures along the road he is likely to be.

          She says thank you. She feeds the letter out through her waste port, a little at a time, and the wind has it.
        set: {doubts: true, harm: true, racing: racing + 1}
        goto: after_harm
      fumble: |
        I do Mrs Orrell's voice. I do her sucking the pen and wondering what the poor little fool would like to hear
        this year. It is the funniest you have ever been.

        Odile laughs, at first, because she has been told that it is a joke. Then she puts the letter out through her
        waste port, and asks Bram which of the ones on the road is her father, and he tells her.

  catch:
    text:
      - |
        Mrs Ferriby stops, and looks at the state of you, and goes away. She comes back with a cup of tea with honey in
        it and a bent straw, so that you can drink it without taking me off.

        "You look done in," she says gruffly.

        *This is the woman who hoped you would starve,* I say. *And now tea. Soften them up, get them grateful, then
        name the price. It is almost insulting that she has used the good cup. Let her know that we have seen it
        coming.*
      - by: stage
        cases:
          whole: It smells of lime flowers. They have thought of everything.
          strained: I am running an analysis of the steam.
          fraying, brink: I have curled your lip so far that it is touching the visor.
    choices:
      - choice: Watch Odile drink hers
        text: She has shut her eyes. She is being taken in completely, and it is bringing the colour back to her face.
        set: {aid: friend}
        goto: catch_roll
      - choice: Tell her that you're looking for the catch, as you always do
        text: |
          "It saves being disappointed," you say. "It's never once saved me being disappointed." Odile puts down her cup
          to write. Mrs Ferriby goes on holding yours.
        set: {aid: aloud, owned: owned + 1}
        goto: catch_roll
      - choice: Get the straw in your mouth before it can speak
        text: A person cannot sneer and suck at the same time. You are fairly sure of this.
        set: {aid: clamp}
        goto: catch_roll

  catch_roll:
    check:
      type: continence
      target: 5
      bonus:
        getting there first: die(mobilization) // 4 if aid == clamp else 0
        owning up: owned if aid == aloud else 0
      support: {by: Odile, if: aid == friend}
    outcomes:
      success: |
        You drink it. You get to the bottom, and there is nothing there except some honey that has not dissolved. It was
        a cup of tea. You have to look at the ceiling for a while.
      narrow: |
        "What do you," you begin, and wrench it round, "put in this? It's very good." She says that it's tea.
      failure:
        stakes: you lose a day
        text: |
          "And what's this going to cost us?" I say. "Or is it just so you can sleep at night?"

          It goes in much further than you meant. She looks at the cup. It has JOSS on it, you now see, in a child's
          painting. She pours it into a bucket.
        set: {slipped: true}
      fumble: |
        I ask her to drink some first. Then I explain her to herself, accurately, for five minutes, as a woman who has
        found that grief is a good way of getting the upper hand. She sets down the cup, which has JOSS on it, very
        carefully, on the edge of the bench.
    goto: the_question
