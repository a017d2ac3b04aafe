chapter: Home
passages:
  night_want:
    by: flaw
    cases:
      entitlement: |
        You start thinking about the welcome. There had better be a band. They will probably give the credit to Odile,
        and your heart begins to thump at the injustice of it.
      servility: |
        Odile, half asleep, says that she is cold, and wonders if you could possibly budge over to the windy side. It
        would chill the queen to the bone. You can feel yourself getting ready to say *of course*.
      inaction: |
        All that you need do is get up every hour and walk in a circle, to keep the blood moving. The first hour is
        nearly up. It is very still, and you are beginning to feel that it might be better left.
      something_to_prove: |
        It is only five miles. Nobody has ever arrived in the dark, at a run, with a queen. Your heart has heard, and is
        already warming up.
      naivete: |
        The box feels lovely and warm. It is sure to be fine. There is a gauge that you are supposed to check every ten
        minutes, but it seems so mistrustful, and you are getting wonderfully sleepy.
      cynicism: |
        And for what? This queen will fail in three years like the last one. You have been had, all of you, by an
        insect. You feel your pulse going thin and sour, and the hum falters.
      excessiveness: |
        If warm is good, warmer is better. You could run on the spot. You could wrap the box in everything on the
        sledge, and light the stove under it, and cook everything in it in ten minutes out of pure love.
      severity: |
        You will have to eat, that is the thing. You will have to eat three days' rations, tonight, and lie on the soft
        pack, and be thoroughly well looked after. Your throat has closed at the thought.
  night_kept:
    by: flaw
    cases:
      entitlement: You let Odile have the credit, and the band, over and over, until your heart gives up the argument.
      servility: |
        "No," you tell Odile. "I'm sorry you're cold." She says all right. You stay in the lee, and listen to her
        shiver.
      inaction: You get up. You walk your circle and lie down, and an hour later you get up again. You do it nine times.
      something_to_prove: You stay lying down, five miles short. You will arrive at a walk, in daylight, like anybody.
      naivete: You read the gauge every ten minutes. Twice it is not fine, and you pack in more felt.
      cynicism: You cannot prove that it is worth doing. You breathe slowly and do it.
      excessiveness: You put on one blanket, and leave the stove on the sledge. You can see it from where you lie.
      severity: You swallow all three suppers, and get on to the soft pack, and stay there.
  night_lapse:
    by: flaw
    cases:
      entitlement: |
        "I've done enough for you," your voice tells the box, and the suit takes the felt from round it and wraps it
        about your own neck.
      servility: |
        "Of course," says your voice, though Odile has not asked again, and the suit moves over to the windy side and
        lies there with the hatch to the weather.
      inaction: |
        "In a minute," says your voice. You lie and feel the blood slow down, and the copper cool, and know what you
        ought to do.
      something_to_prove: |
        "Five miles," says your voice, and you are running, with your heart at a hundred and fifty and the box banging
        on your ribs. Then you fall, and the hatch springs.
      naivete: |
        "It'll be fine," says your voice, and the suit turns the gauge to face the other way, and shuts your eyes for
        you.
      cynicism: |
        "Let's see how much I'm really needed," says your voice, and the suit eases the box half an inch off your
        breastbone, and waits.
      excessiveness: |
        "Just a bit warmer," says your voice, and lights the stove. You smell hot cedar. The hum goes up to a scream,
        and the hatch bursts open to the night.
      severity: |
        "I've had plenty," says your voice. The suit spits out the supper tube, and rolls you off the pack on to the
        stones, and you feel the warmth go out of you and out of the box.

scenes:
  homeward:
    title: The Road Back
    text:
      - |
        You walk differently with somebody in you. You go round bumps. When you are frightened she pipes, a thin high
        note that comes up through your collarbone.
      - by: bram
        cases:
          shut: Bram leaves the book with Odile and goes a long way ahead, kicking stones out of your path.
          open: |
            Bram has said that he will see you home. He leaves the book with Odile and goes ahead, rattling slightly. It
            is the jar.
          stuck: |
            At the seventh post you open your hatch a crack, so that Bram can hear her. The storm has had all his paint.
            Odile tries for an hour to get water past his suit, and will not speak to you for the rest of the day.
      - if: felled
        text: On the viaduct the yellow suit is sitting where you left it, and you step over its legs.
        else: |
          On the viaduct the yellow suit puts up its fists, hears the piping, and stands aside. A carrier with a queen
          has right of way. It is the one rule that he never argued with.
      - if: word
        text: You tell him that you have seen the blue hive, and that it is full of bees. He shuts his eyes.
        join: true
      - if: told_ferriby
        text: |
          "Your mother knows you're awake," you say. You have to say it three times. When you go on he is looking past
          you, up the Tarn road.
      - by: stage
        cases:
          fraying, brink: When you do the walking, the queen frets.
    set: {place: going_home}
    choices:
      - choice: Force the pace, and risk shaking her
        if: late >= 1
        check: {type: locomotion, target: 4}
        outcomes:
          triumph: |
            You discover a gait like a waiter's, all in the shins. You do three posts in two days, and she lays an egg.
          success:
            text: You walk from dark to dark with your knees bent, and win back a day. She sleeps through it.
            set: {late: late - 1}
          narrow: |
            You gain a day, and there is one stumble that you will be waking up about for years. But the hum goes on.
          failure:
            text: |
              You gain nothing, for you have to keep stopping to listen. Two of the nurses are dead by evening, and she
              has taken to lying on her side.
            set: {queen: poor}
          fumble: |
            You catch your foot and go full length. When your ears clear she is still humming, but there is a limp in
            it.
        goto: odiles_turn
      - choice: Pick out a shorter line across country
        if: late >= 1
        check: {type: surveillance.hard, target: 5}
        outcomes:
          success:
            text: |
              The storm has swept an old canal bare, and you spot the glint of it from a rise. It runs dead straight and
              dead level, and saves a day.
            set: {late: late - 1}
          narrow: |
            You make out some sheep tracks, ninety years old and worn to a shine. The sheep knew what they were doing.
            It saves a day.
          failure:
            text: |
              What looks like a road is the shadow of a long cloud. You follow it until it goes in, and lose a day
              getting back.
            set: {late: late + 1}
          fumble: You see a post, and make for it, and it is a post that you have already had. There goes another day.
        goto: odiles_turn
      - choice: Keep to the posts, gently
        text: |
          In the evenings Odile lays her helmet against your chest and takes the queen through the names of everyone she
          will be meeting.
        goto: odiles_turn
      - choice: Hum back
        text: |
          It takes you two days to find the note that she hums on. It is a little under middle C. After that you go
          along together, the two of you, mile after mile.
        goto: odiles_turn

  odiles_turn:
    text:
      - if: queen == nobody
        text: Near the fifth post you tell Odile that nobody will blame her, and that she must try not to mind.
        else: Near the fifth post you remark that Odile must be glad to be going home.
      - if: harm and flaw in (entitlement, inaction, cynicism, severity)
        text:
          - Odile stops walking. Her suit turns her round to face you.
          - by: flaw
            cases:
              entitlement: |
                "You'd *had* your two hours," it says. It holds the left glove up against your visor, and the two empty
                ends fold over. "I said it didn't matter. It matters every time I do up a button."
              inaction: |
                "You were six feet away," it says. It has to stop for breath. "You had the rope. I could see you. I keep
                telling you it's all right, and I can't. Get. Upstairs."
              cynicism: |
                "I had a father," it says. "I had one till we stopped here. You didn't even want him for anything."
              severity: |
                "It smelled of her," it says. "It was the only thing that did, and I've forgotten it already. I tried
                last night and it's gone."
        else:
          - if: doubts
            text: |
              "Don't say *must*," says Odile. "Don't tell me what I must. I'm *sick* of it, I'm sick of all of you, with
              your kind faces." Her suit picks up a rock and throws it an astonishing distance. Then it stamps, with
              both feet, several times, and stops.
            else: |
              "Yes," says Odile, and her suit sits down in the road and puts its hands over the sides of its helmet.
              "Don't tell me anything else," it says. "Please. I'm full. I have to keep all of it, and it doesn't
              *match*."
      - |
        There is a silence. It has never done anything before. Through the visor you can see her eyes, perfectly round.

        "Oh," she says. "Is that what it's like?"
      - by: stage
        cases:
          fraying: |
            And then, since she has seen your legs set off without you,
          brink: |
            She comes close and finds your eyes, to be sure whom she is asking.
        else: |
          And then, since you are the nearest thing to an authority,
        join: true
      - text: |
          "Was that the suit?"
        join: true
    choices:
      - choice: Say that it was, and look at the view
        text: |
          "Yes," says Odile. "Yes, it must have been." She does not look at you. For the rest of the day she walks a
          little apart, with her arms held away from her sides.
        set: {hushed: true}
        goto: station_again
      - choice: Say that it sounded like her, and that she has every right
        text: |
          She goes scarlet. "I didn't know she was in there," she says. You say that she has probably been there some
          time.

          Some miles later she asks if she might borrow the pencil, and walks along writing with the book held close to
          her chest. It is a long entry, and she does not show it to you.
        set: {doubts: true}
        goto: station_again
      - choice: Say that you're not going to tell her
        text: |
          "But you *know*." She comes along behind you saying "Just tell me," and then in silence, and at the next stop
          she kicks you, quite hard, on the back of the leg.

          "That was me," she says.
        set: {doubts: true}
        goto: station_again

  station_again:
    title: The Pumping Station Again
    text:
      - He has started a new street, of spectacles.
      - if: gift == jumper
        text: You can see the green from a mile off.
        join: true
      - if: queen == nobody
        text:
          - |
            W, E, L, L, says Wren, and
          - by: stage
            cases:
              fraying, brink: |
                your suit has shown him the empty box before you have thought how to tell him. He looks at it until his
                own takes him away.
            else: |
              you show him the empty box. He looks at it until the suit takes him away.
            join: true
        else:
          - |
            W, E, L, L, says Wren, and
          - by: stage
            cases:
              fraying, brink: |
                before you can answer, your suit has pressed up close so that he can hear her. His eyes shut. The blue
                suit goes for a pair of spectacles and yours goes with it, bent double, keeping your chest against his
                ear.
            else: |
              you stand close so that he can hear her. His eyes close. The suit goes for a pair of spectacles and you go
              with it, bent double, keeping your chest against his ear.
            join: true
      - if: bram != stuck
        text: Bram has got here first and had his hour, and is standing by the gate.
      - Wren can be got out, if somebody is there, month in and month out, for years. It may not work even then.
      - if: promised_wren
        text: You promised. He told you not to.
        join: true
      - if: queen != nobody
        text: |
          A hatch could be cut in Odile's suit, and she could take the box. But her pulse is like a sparrow's, and the
          queen would get home badly chilled.
      - if: queen != nobody and bram != stuck
        text: Bram, after thirty years of short rations, is too cold to be any use.
        join: true
      - if: queen != nobody and late >= 4
        text: You are ${late} days behind already, and Mrs Orrell gave you three.
        join: true
      - if: owned == 3
        text: |
          With what you have under Self, you will not be let out again. If you are to come back here, somebody will have
          to look the other way.
    choices:
      - choice: Stay with him, and send Odile home
        text:
          - if: queen != nobody
            text: |
              You tape the repair bag between the two of you, to keep out the grit. Working inside it, you cut a hatch
              in Odile's suit, and undo your four screws, and move the box across.
          - You tell Odile what to say to Mam, which is everything.
          - if: swore
            text: She points out that she swore, and you let her off.
            join: true
          - text: She repeats it until she has it right.
            join: true
          - if: bram != stuck
            text: |
              "Years," says Bram. "You heard me say years." You say that you did. He leaves you his spare lamp and the
              football results, and picks up the rope. "See her in."
          - |
            You watch the sledge out of sight.
        goto: vigil
      - choice: Tell him that you'll come on the first of every month
        text: |
          YOU WONT, says Wren. You tell him to wait and see. HA, says Wren, which takes him six blinks.
        set: {promised_monthly: true}
        goto: last_posts
      - choice: Tell him that you'll send Mam
        text: |
          His eyes go wide. NOT LIKE THIS. The suit takes him all the way round the yard, and when he comes by again he
          has thought about it. WARN HER ABOUT BEARD.
        set: {send_mam: true}
        goto: last_posts
      - choice: Walk one lap with him, and say nothing
        text: |
          Washers, nuts, hinges. You hand him things. He does not spell anything either, though twice his eyelids start,
          and stop.

          At the gate you stand still, and the blue suit turns down the street of doors, and you see him keep you in the
          corner of his eye for as long as it will go.
        goto: last_posts

  last_posts:
    title: Old Ground
    text:
      - |
        The last posts go by in the wrong order. Everything is smaller. At the house with the stairs you go up and look
        at *Back Thurs*, and can read it now as a thing that somebody wrote in a good mood.
      - by: flaw
        cases:
          entitlement: |
            Further on there is a bus shelter, with one tip-up seat, and you know it at once, as one knows a person whom
            one has been rude to. You have walked three hundred miles for other people. If ever anybody had earned a
            sit-down, you think, and there it is again, good as new.
          servility: |
            Further on there is a pylon down across the way. You remember it as much bigger. Odile says that she does
            not mind which side, and you feel the old panic, the casting about for somebody to agree with, exactly as
            strong as on the first day.
          inaction: |
            Further on is the ditch, two feet wide and blown clean. You have crossed a gorge since you last saw it, and
            been through a storm, and you are interested to find that you stop dead and start wondering about the far
            edge.
          something_to_prove: |
            Further on there is a wheeled dustbin, caught in some wire, with its lid going. You could walk right past
            it. It would know, of course, that you had only won because it was stuck, and you have taken two steps
            towards letting it out before you hear yourself.
          naivete: |
            Further on there is the hoarding with the fried egg. You know all about it now. You have been lied to by
            experts, and by everyone you love. And your heart lifts at the sight of it, just as before, because they
            might have opened since.
          cynicism: |
            You come to the cairn. Odile's stone is still there, with the bee on it, and here you both are, coming back.
            It proves nothing. You are ready with the reasons why it proves nothing; they have been keeping perfectly,
            all this time.
          excessiveness: |
            One traffic cone has blown up against the first post. You have been in Wren's yard, and seen what comes of
            this. Your mouth waters, and you think that it would only be the one.
          severity: |
            Further on is the stretch where you worked out the cost of talking. You have been a long way since, and seen
            what became of Bram. And you catch yourself thinking that you have had rather a lot of experiences lately,
            and should cut down.
      - by: stage
        cases:
          fraying, brink: The suit has slowed to a crawl, and you cannot get it to look at the road.
    choices:
      - choice: Show Odile the place, and have her put it in the book
        text: |
          "It's got me again," you say. "Just the same as the first day." She looks at the place, politely, and then at
          you, and asks how you would like that worded.
        set: {owned: owned + 1}
        goto: last_miles
      - choice: Hurry by with your eyes front
        text: |
          You march past, and keep up the pace until dark. It works perfectly well. You can feel it between your
          shoulders the whole way.
        set: {late: late if queen == nobody else late - 1}
        goto: last_miles
      - choice: Stand and let it pull, for five minutes by the clock
        text: |
          Odile times you. It is quite unpleasant, and then it is boring, and towards the end your mind wanders on to
          whether Mam will have done anything about your room. "Time," says Odile, and you go on.
        set: {risk: risk - 1}
        goto: last_miles

  last_miles:
    goto:
      - {if: queen == nobody, goto: nothing_to_show}
      - last_night

  nothing_to_show:
    title: Greenhithe
    text:
      - |
        The storm had your aerials, so nobody has been warned, and they have hung bunting in the lock. The little ones
        have been let off school, and have made bees out of wool.
      - by: stage
        cases:
          fraying, brink: |
            The suit has clapped your hand over the hatch, and Gudgeon has to prise it off before Mrs Orrell can get at
            the four screws. She looks in, and then feels round the corners with one finger.
        else: |
          Mrs Orrell undoes the four screws herself, and looks in, and then feels round the corners with one finger.
        join: true
      - |
        "Well, you kept it beautifully warm, dear," she says. Somebody at the back, who cannot see, starts to clap.
    choices:
      - choice: Tell the bees yourself
        text: |
          There are about a cupful left. You kneel down and tell them that nobody is coming, and they go on fanning the
          empty comb.
        call: afterwards
        goto: end_empty
      - choice: Go and find Mam
        text: She has heard. She is wrapping plates in newspaper, and asks you to put your finger on the knot.
        call: afterwards
        goto: end_empty
      - choice: Stay with Odile while she tells it
        text: |
          She tells six hundred people about Tarn, in order. When she gets to the bee house she looks round at you, and
          you take over. You stop short of who is awake. They have had enough for one morning.
        call: afterwards
        goto: end_empty

  last_night:
    title: The Last Night
    text:
      - |
        On the last night you can see the lights of Greenhithe, and then the frost comes down and the suit's heater
        dies. There is only you now. If your pulse stays slow and even until sunrise, she will be all right.
      - use: night_want
      - if: stage <= fraying
        text: Your pulse is at seventy already, and you have not done anything yet.
      - use: last_lamp
    choices:
      - choice: Tell everyone what you're going to want, and give it a job
        if: owned >= 3
        locked: It would take the practice of three entries under Self, and you have ${owned}.
        set: {peace: true}
        goto: the_job
      - choice: Grit your teeth and want nothing until dawn
        text: You think of Bram at the Halt, and go through yourself room by room, turning off the lights.
        set: {aid: clamp}
        goto: night_roll
      - choice: Ask Odile to talk you through it
        text: She props her eyes open and starts on the plants of Greenhithe, in order of flowering.
        set: {aid: friend}
        goto: night_roll

  night_roll:
    check:
      type: continence
      target: 5
      bonus: {gritted teeth: 2 if aid == clamp else 0}
      support: {by: Odile, if: aid == friend}
    outcomes:
      success:
        text:
          - use: night_kept
          - The wanting never lets up, and by sunrise you cannot feel your face. But she is humming.
      narrow: |
        Twice the suit has you, for a minute or so, and twice you get yourself back before the copper cools. At sunrise
        you listen and there is nothing, and you listen again, and she is there.
      failure:
        text:
          - It gets away from you at about four.
          - use: night_lapse
            join: true
          - When you have yourself back there is frost on the copper, and the hum, when it comes, is slow and cracked.
        set: {queen: poor, night_hurt: true}
      fumble:
        text:
          - You hold out until the sky is grey.
          - use: night_lapse
            join: true
          - if: stage == lost
            text: The hum sinks until you can hardly feel it. The suit makes the hatch fast, and stands up.
            else: |
              It is an hour before you can do anything about it. She is lying under a heap of dead nurses, moving one
              leg.
    goto: the_hive

  the_job:
    text:
      - by: flaw
        cases:
          entitlement: |
            "I'm going to lie here feeling hard done by," you announce. "It's no good telling me not to." Then you point
            out to the suit whose queen this is. Who walked for her? Who froze? She is *yours*, and the frost thinks
            that it can just come and help itself.
          servility: |
            "I'm going to agree with whoever spoke last," you announce, "so nobody is to speak." Then you draw the
            suit's attention to the fact that there is royalty present, and that she has expressed a wish to be warm.
          inaction: |
            "I'm not going to get up," you announce. "I'll mean to, and I won't. You'll have to roll me." Then you put
            it to the suit that what is wanted, for nine hours, is somebody who can be relied upon to do absolutely
            nothing.
          something_to_prove: |
            "I'm going to want to run for it," you announce. "Somebody had better sit on my legs." Then you mention to
            the suit, in passing, that nobody has ever held a pulse at exactly sixty for nine hours. They say it can't
            be done.
          naivete: |
            "I'm going to think it's all fine," you announce, "so someone else must read the gauge." Then you lie back,
            and tell the suit that everything is going to be all right, and believe it, as only you can, from the soles
            of your feet.
          cynicism: |
            "I'm going to think it's pointless," you announce. "Take no notice." Then you ask the suit whether it really
            trusts that gauge. Or the hatch seal. Or this so-called frost, which would just love you to give up.
          excessiveness: |
            "I'm going to want to overdo it," you announce. "Hide the stove." Then you tell the suit that you are
            collecting heartbeats, slow ones, all exactly alike, and that you would like to have the complete set.
          severity: |
            "I'm going to refuse supper," you announce. "Put it in anyway." Then you explain to the suit that being
            comfortable is the thing you hate most in the world, and that it is to show you no mercy.
      - You pat it on the forearm, with its other hand. "Go on, then," you say. "You know what I'm like."
      - if: stage <= fraying
        text: |
          It has been so long since you spoke to it in a friendly way that it takes a moment to realise who is meant.
    lost: job_kept
    check: {type: continence, target: 4}
    outcomes:
      success: |
        It never comes to it. Having been invited, the thing sits down beside you, and the two of you watch the stars go
        over. Sixty to the minute. You have seldom had a better night.
      narrow: |
        All night it is hard to say which of you is in charge, and at some point you stop checking. The hum never
        wavers.
      failure: |
        At about two the suit takes over, just as you said it would, and does exactly what you wanted, with all its
        heart. It is the best night's nursing that a queen ever had. "Was that the suit?" Odile asks at dawn. "That was
        us," you say.
      fumble: |
        It takes you, and you go a long way down. But you know these waters, and up above, faithfully, idiotically, your
        worst quality is keeping a bee alive.
    goto: the_hive

  job_kept:
    text: |
      It keeps her warm until sunrise, perfectly, and you wait for it to hand you back. It does not.
    goto: passenger

  the_hive:
    title: Greenhithe
    text:
      - |
        You get in at nine. The whole dome is at the lock, and you walk through them without stopping. Mrs Orrell has
        the lid off.
      - by: late
        cases:
          0: There are five frames of bees left, and they are roaring.
          1: There are four frames of bees left, and the roar has gone hoarse.
          2: There are three frames of bees left. You have to bend down to hear them roar.
          3: It is the twenty-first day. There are about as many bees left as would fill a hat.
          4+: |
            It is day ${18 + late}, and she gave you twenty-one. She has been taking the hive to bed with her. What is
            left would go in a pudding basin, and makes a sound like dry leaves.
      - |
        She hangs the cage between the combs, and they ball round it at once, biting at the wire. They will take three
        days to eat through the candy. If they are warm and quiet all that time, they may forget that they meant to kill
        her. There will be only the one try.
      - by: stage
        cases:
          whole: Gudgeon comes to undo your back, and you tell him not yet.
          strained: Gudgeon comes to undo your back, and you and the suit both step away.
          fraying, brink: |
            Gudgeon takes one look at how you are standing and wants you out of the suit at once. You ask him to wait
            until the bees have decided.
    choices:
      - choice: Put your arms round the hive and keep it warm
        check:
          type: payload
          target: dwindling
          bonus: {a good queen: 1 if queen == good else 0, a failing queen: -1 if queen == poor else 0}
        outcomes:
          triumph: |
            You lift it clean off its stand and hold it to the copper for three days, and people bring their children to
            look. You could have done four.
          success:
            text: |
              You kneel and take its weight against your open hatch. They feed you through the tube. On the third night,
              with your cheek on the lid, you feel the note change.
            goto: accepted
          narrow: |
            By the third day your arms are being held up with clothes props. You are asleep, in fact, when it happens,
            and are woken by the quiet.
          failure:
            text: |
              On the second night your arms give an inch, and the frames knock together. The plug is jolted out of the
              cage, and the roar goes up at once.
            goto: half_accepted
          fumble: You get cramp on the first night, and drop one corner. The cage springs open.
      - choice: Pipe your own warmth in under the floor of the hive
        check:
          type: technology
          target: dwindling
          bonus: {a good queen: 1 if queen == good else 0, a failing queen: -1 if queen == poor else 0}
        outcomes:
          triumph: |
            You run a pipe from your own chest, and add a little flap that beats at sixty to the minute. She has known
            that sound all the way from Tarn, and the bees take it that she has brought her own weather.
          success:
            text: |
              Copper, felt and a length of hose. You sit beside it for three days, plumbed in, with one hand on the
              valve, and on the third evening the note changes.
            goto: accepted
          narrow: |
            It leaks, and you spend three days with your thumb over the place. The thumb is never quite the same. Nor,
            on the third evening, is the sound from the hive.
          failure:
            text: |
              It runs two degrees hot. The candy softens and they are through it in a day, while they still remember.
            goto: half_accepted
          fumble: |
            The hose comes off in the night and blows cold air up through the combs for an hour. They blame her, and
            tear the cage open.
      - choice: Listen, and choose the moment to let her out
        check:
          type: interpretation
          target: dwindling
          bonus: {a good queen: 1 if queen == good else 0, a failing queen: -1 if queen == poor else 0}
        outcomes:
          triumph: |
            You hear it a whole day early, one thread of a lower note, under the anger. "Now," you say. Mrs Orrell says
            that it is much too soon, and Odile has already pulled the plug.
          success:
            text: |
              You lie with your helmet against the wood. For two days it is *get out, get out*. On the third it is the
              same words, but the heart has gone out of them, and you nod to Odile.
            goto: accepted
          narrow: |
            You cannot tell. You honestly cannot tell, and then you notice that your own shoulders have come down, and
            go by that.
          failure:
            text: They go quiet, and you take it for welcome. It is the other kind of quiet.
            goto: half_accepted
          fumble: |
            You are so tired, and want it so much, that you hear a welcome where there is none. You tell Odile to pull
            the plug.

  accepted:
    text:
      - |
        She walks out of the cage and across the comb, and the bees turn to face her in a ring. She puts her head into a
        cell, and then turns round and puts in the other end.

        The hive hums.

        Mrs Orrell sits down on the path and howls.
      - if: queen == poor
        text: |
          When she has been helped up she has a long look at the queen, who is not what she would have chosen, and will
          not see another summer. But there are eggs, and from an egg the bees can raise a daughter. They have started
          on the cell already.
      - if: night_hurt
        text: |
          "She's been chilled, dear," Mrs Orrell says. "Look how she drags that leg. Another hour and you'd have brought
          me a dead bee."
      - by: told_bees
        cases:
          promise: You tell the bees that you said you would.
          truth: You tell the bees that you still think they had the wrong person, but that there it is.
          nothing: |
            You bend down to the entrance. "That's her," you say. It is the first time that you have addressed them.
      - Then the clerk of the council comes up the path, and asks if he might just see the book. Odile hands it to you.
    choices:
      - choice: Read it out yourself, and then tell them about Wren
        if: owned >= 3
        text:
          - by: oath
            cases:
              loud: You stand on the water butt. They all heard what you said in the lock, so you use the same voice.
              mumbled: You stand on the water butt, and this time you speak up.
              asked: |
                You stand on the water butt, and tell the clerk that he had better have something to write on the back
                of that form.
          - text: |
              "I am like that," you say, and begin. When you get to the pumping station there is a sound from the back,
              where Mam is, and you make yourself keep on to the end.
            join: true
        set: {spoke_up: true}
        call: afterwards
        goto: end_queenright
      - choice: Hand it over, and go and tell Mam first
        if: owned >= 3
        text: |
          You tell her in the kitchen, still in the suit, with your head bent under the lamp. She asks if he is getting
          enough to eat. Then she goes round to the council in her apron, and you can hear it from there.
        set: {spoke_up: true}
        call: afterwards
        goto: end_queenright
      - choice: Tell them all what ought to have gone under Self
        if: owned < 3
        check: {type: communication, target: 6, bonus: {practice: owned}}
        outcomes:
          success:
            text: |
              "It's not all in there," you say. "I am like that." You go through it post by post, and make the clerk
              write, until there are three in the column. Then you tell them about Wren, with Mam standing at the back.
            set: {owned: 3, spoke_up: true}
            call: afterwards
            goto: end_queenright
          narrow: |
            Somebody starts to say that it was the suit, and Gudgeon treads on his foot. You get out enough for three
            entries, with your eyes shut. "And they're awake," you say. "Mam, he's awake."
          failure:
            text: |
              "It was me," you say, "a lot of it," but you have had so little practice. "*The bearer is not like that*,"
              says everybody, with tears in their eyes. They are so happy. You had been going to come to Wren next, and
              you let them carry you to the hall instead.
            call: afterwards
            goto: end_holding_still
          fumble: |
            You open your mouth, and there is Mam at the back, in her good hat, looking proud. "Nothing much," you say.
            "It was all the suit, really." The clerk gets out his rubber.
      - choice: Say that the suit gave some trouble, but you kept it down
        if: not peace
        text: |
          The clerk says that he quite understands, and that if there should be anything in the wrong column it is
          easily rubbed out.
        call: afterwards
        goto: end_holding_still
      - choice: Say that the book was lost in the storm
        if: not peace
        text: |
          You are holding it behind your back. The clerk looks at the view, and says what a pity, and that he will put
          down *nothing to report*.
        call: afterwards
        goto: end_holding_still

  half_accepted:
    text:
      - |
        By the time that Odile gets her fingers into the ball of bees, they have had one of the queen's legs and most of
        a wing. She lives. She even lays, a few dozen a day, in a patch the size of a jam lid. It will keep a hive
        going, just. It will not set an orchard.
      - if: stage <= fraying
        text: The suit keeps reaching for the cage, to put her back in, and you have to hold your own wrist.
    choices:
      - choice: Ask Mrs Orrell what people did before bees
        text: |
          "There wasn't a before bees," she says. But she is looking at the jar on the shed windowsill, where the school
          keeps its paintbrushes.
        call: afterwards
        goto: end_paintbrushes
      - choice: Get out of the suit and go to bed
        text: |
          You sleep for two days. When you come down, Mam is at the kitchen table, cutting up her good fur collar and
          tying the tufts to sticks.
        call: afterwards
        goto: end_paintbrushes
