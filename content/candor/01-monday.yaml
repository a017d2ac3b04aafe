chapter: Monday

scenes:
  kettle:
    title: Monday
    text: |
      You warm Pia's socks on the lid of the kettle. You have done it every school morning for four
      years. It makes them slightly damp, and she has asked you to stop.

      Outside, under the glass of the Lid, Candor goes down the canyon wall in fourteen terraces,
      and men on ropes are hanging flags on it. On Friday at noon Mars signs its Reconciliation with
      Earth. You hum while the water heats, flat as always.

      Under the humming are the other five, at the back of your head, like a chord held down in
      another room. You have never met. You know that the baker has been up since four, that the
      signwriter swears at her brushes, and that the dancer is vain of her feet.

      There are six of you, called Thirds, and you came fourth off the bench: steel and pumps inside
      a centimetre of real woman, built to bear children for a planet that was short of them. Your
      habits were copied from some woman whose name you were never told. The government has since
      thought better of the whole thing.

      Your husband is asleep. In eleven years it has not come up.

      Your work things are by the door.
    choices:
      - choice: A roll of tuning levers. You tune pianos.
        text:
          - |
            There are sixty-two pianos in Candor and the dry air is killing all of them. You have
            never hit anybody.
          - note: |
              With high Humanity you are good with people and bad in a fight. With low, the reverse,
              and at 0 you are gone. You have all of yours. Cyberpoints are reserves of strength,
              mostly lent by other Thirds. Each buys another roll.
        set: {cover: tuner}
        goto: the_form
      - choice: A cap and a pass key. You are transit police.
        text:
          - |
            Nine years of drunks and lost property. The key opens most municipal doors, and twice
            you have had to remember to struggle while arresting someone.
          - note: |
              With high Humanity you are good with people and bad in a fight. With low, the reverse,
              and at 0 you are gone. The job has worn a little of yours away. Cyberpoints are
              reserves of strength, mostly lent by other Thirds. Each buys another roll.
        set: {cover: officer, humanity: scaled(7), cyberpoints: 3}
        goto: the_form
      - choice: A militia coat. You fought in the Pump War.
        text:
          - |
            You came back from Ophir with a medal for surviving things, and now you mind the counter
            at the Veterans' Hall. You know how army machines think. The others held you together
            out there, and have never quite let go.
          - note: |
              With high Humanity you are good with people and bad in a fight. With low, the reverse,
              and at 0 you are gone. The war took some of yours. Cyberpoints are reserves of
              strength, mostly lent by other Thirds. Each buys another roll.
        set: {cover: veteran, humanity: scaled(6), cyberpoints: 4}
        goto: the_form

  the_form:
    text:
      - |
        Pia puts the socks on with an expression of suffering and slides a form across the table. It
        has been in her bag for some time.

        "It's for Friday. They've got new scanners from Earth. They can see one hair *inside* you."

        She is nine, and flesh all through, except for a silver thread behind her left ear. You felt
        it with your thumb the hour she was born. The old scanners took it for a vein.

        Teo comes in, dressed for work. He drove the Number 6 tram until spring, when they gave it
        to a Second, one of the legal robots with the dial in the forehead. He still gets dressed.
        "Morning, Noor," he says.
      - by: stage
        cases:
          whole: |
            He has missed a bit shaving, and you love him so much that you drop the butter knife.
        else: He has missed a bit shaving. You notice that you are fond of it.
      - note: |
          Official notice counts the reports on you, up to 3. If it stands at 3 on Friday morning,
          an engineer will be sent to the school. Reports can be lost, or explained away.
    choices:
      - choice: Sign it, like any other mother
        text: |
          You sign. Nobody will look twice at the form, and you have four days to think of
          something.

          "You've done your N funny," says Pia.
        set: {form: signed}
        goto: to_work
      - choice: Lose it behind the bread bin
        text: |
          You say you'll read it properly later. It goes down the back of the bread bin with a small
          dry sound. The school will send a reminder, and keep a list of whom it has reminded, but
          for one morning you have not agreed to anything.
        set: {form: hidden, notice: notice + 1, cyberpoints: cyberpoints + 1}
        goto: to_work
      - choice: Get Teo started on machines in schools
        text: |
          It takes four words. He is magnificent. He writes UNDER PROTEST across the
          form and kisses the top of your head, glad to have you on his side at last.
        set: {form: argued, warmth: warmth + 1, notice: notice + 1}
        goto: to_work

  to_work:
    goto:
      - {if: cover == tuner, goto: work_tuner}
      - {if: cover == officer, goto: work_officer}
      - work_veteran

  work_tuner:
    title: The Consul's Piano
    text: |
      The Earth consul's wife has a concert grand that came eighty million kilometres in a crate.
      It is wanted for Friday. You are inside it to the shoulders, bringing
      up the F above middle C, while she tells you how brave she finds everybody here.

      At a quarter past eleven the dancer is counting a class in. You get it faintly, as you get all
      of them: *and* five, *and* six. Then she thinks, *oh, a visitor,* and shuts the rest of you
      out, as she does for company. Five minutes go by.

      Then there are only four notes.

      The chord had been holding you up. The lever turns in your hand, and the string breaks and
      lays your wrist open as far as the second layer, where it shines.

      "Was that meant to happen?" says the consul's wife.
    choices:
      - choice: Cover the wrist and make her laugh
        check: noncombat
        goto: noon
        outcomes:
          great:
            text: |
              You say it's the piano's first remark on the treaty. She shrieks, and goes to repeat
              it to someone, and you have five minutes alone to press the cut shut.
          success: |
            You get a duster round it and say they do that when they're homesick. She pats the lid.
            The skin has knitted by the time she finds you a plaster.
          incomplete: |
            She laughs, a little late. The cut closes under your cuff. When you leave she is looking
            into the piano, at how little blood there is.
          failure:
            text: |
              You hear yourself give the breaking strain of the wire, in newtons. She says how
              interesting, and goes to stand nearer the maid. The cut has closed by the time you're
              shown out.
            set: {notice: notice + 1}
      - choice: Walk out and leave your tools
        text: |
          You go down her stairs with your hand in your armpit until the cut closes. Behind you she
          is already on the telephone to someone, spelling Halloran.
        set: {notice: notice + 1}
        goto: noon
      - choice: Switch off the grief and finish the job
        text: |
          There is a way to do it. You have always known where it was, like the stopcock. You pinch
          the wrist shut, fit a new string and set the best temperament of your life.
        set: {humanity: humanity - scaled(1), cyberpoints: cyberpoints + 1, numb: true}
        goto: noon

  work_officer:
    title: Fifth Terrace Interchange
    text: |
      You and Sergeant Mbeki are explaining to a man that a goat is not hand luggage. It is a good
      morning. The man has a point about the wording, and Mbeki has begun taking the goat's side to
      annoy you.

      At a quarter past eleven the dancer is counting a class in. You get it faintly, as you get all
      of them: *and* five, *and* six. Then she thinks, *oh, a visitor,* and shuts the rest of you
      out, as she does for company. Five minutes go by.

      Then there are only four notes.

      The chord had been holding you up. You put out a hand for the platform rail. When you can see
      again the goat has got loose, and Mbeki is looking at the rail, which is five centimetres of
      steel and has your fingers in it like pastry.
    choices:
      - choice: Complain about municipal steel
        check: noncombat
        goto: noon
        outcomes:
          great:
            text: |
              You get him on to the contractor, who is the mayor's cousin. Ten minutes later he has
              kicked the rail himself and believes that he did some of it. He gives you the
              afternoon.
          success: |
            "Rusted through," you say. Mbeki has been saying so for years about everything, and is
            pleased to be agreed with. He tells you to go home, you look awful.
          incomplete: |
            He nods and sends you off shift. From the stairs you see him try his own hand in the
            dents, and then put it in his pocket.
          failure:
            text: |
              You say it in the voice of the platform announcements. Mbeki takes a step back. He is
              your friend, so he only reports the rail.
            set: {notice: notice + 1}
      - choice: Leave your post without a word
        text: |
          You put your cap on the ticket machine and walk. It will be in the day book by one
          o'clock, with the time, and someone who knows what else happened at that time may read it.
        set: {notice: notice + 1}
        goto: noon
      - choice: Switch off the grief and straighten the rail
        text: |
          There is a way to do it, like finding the stopcock. You point down the platform after the
          goat, and while he's looking you draw the steel smooth through your fist. Then you ask for
          the afternoon in a pleasant voice.
        set: {humanity: humanity - scaled(1), cyberpoints: cyberpoints + 1, numb: true}
        goto: noon

  work_veteran:
    title: The Veterans' Hall
    text: |
      Corporal Dace has come in about his leg again. The army gave him two left ones, and he likes
      to go through the correspondence. You were in the same pump house at Ophir for nineteen days,
      and he has never asked why you didn't need your share of the water.

      At a quarter past eleven the dancer is counting a class in. You get it faintly, as you get all
      of them: *and* five, *and* six. Then she thinks, *oh, a visitor,* and shuts the rest of you
      out, as she does for company. Five minutes go by.

      Then there are only four notes.

      You are behind the counter on one knee. You have the leg, and are holding it like a rifle, and
      it is trained on the door. A dozen old soldiers have stopped playing dominoes.
    choices:
      - choice: Say it was a noise in the pipes
        text: |
          "It's always the pipes," says Dace. Somebody puts a mug by your knee. Every one of them
          has been down behind that counter at some time, and the dominoes start again, tactfully
          loud. Dace waits a good while before he asks for his leg.
        goto: noon
      - choice: Tell Dace that a friend has died
        check: noncombat
        goto: noon
        outcomes:
          great:
            text: |
              He doesn't ask how you know. He has them all stand, those who can, for a minute, for a
              woman whose name you daren't give.
          success:
            text: |
              "Good one?" he says. You say she was a dancer. "Ah, that's a waste," says Dace.
            set: {cyberpoints: cyberpoints + 1}
          incomplete: |
            He says he's sorry, and looks at the telephone, which hasn't rung. Then he looks at the
            wall, for your sake.
          failure: |
            It comes out as a casualty return, with the time. Dace says "Acknowledged" before he can
            stop himself, and neither of you can think what to say next.
      - choice: Stay down and work out the range
        text: |
          Third Terrace, nine hundred metres, one attacker, under two seconds. It is restful to be
          doing this again. By the time you stand up you have gone round all four survivors like a
          sentry, in silence, and they are all there.
        set: {humanity: humanity - scaled(1), cyberpoints: cyberpoints + 2, numb: true}
        goto: noon

  noon:
    text:
      - |
        The dancer is dead. Her name was Ines Tarrow. You have always known one another's names, and
        never said them aloud. She taught above a chemist's on Third Terrace.

        In the street the wardens, the city's lamp-faced robots, are putting out barriers, and
        somebody is testing the loudspeakers for Friday. *One,* says the whole canyon. *One. One.*
      - if: numb
        text: |
          You have put the grief somewhere, and it won't stay there for long. Meanwhile your
          face seems to be managing by itself.
        else: You let two trams go. A man selling flags asks if you want to sit down.
      - |
        Three of the others are ringing with fright. The fourth is very steady.
        You could reach for them, which you have all spent
        fourteen years not doing, since a thing that can be heard can be found. And you promised Pia
        that you'd be at the gate today, for once, with a bun.
    choices:
      - choice: Go to the studio and see what was done
        set: {errand: studio}
        goto: studio_stairs
      - choice: Find somewhere quiet and reach for the others
        set: {errand: chord}
        goto: photo_booth
      - choice: Buy the bun
        set: {errand: school}
        goto: school_gate_monday

  studio_stairs:
    title: Above the Chemist's
    text:
      - |
        A notice on the street door says GAS LEAK. Eight small pairs of outdoor shoes are still
        lined up on the stairs. At the top stands a warden, two metres of municipal beige with a
        lamp for a face, and it has not seen you yet.

        You know how to break it. The knowledge came with the frame, from the assassins that you
        were adapted from, and it lies at the bottom of you under everything you've put there since.
        You would only have to move something off it.
      - by: stage
        cases:
          whole: |
            Something small would do. You like the burnt rice at the bottom of the pan, for
            instance. Nobody needs that.
        else: |
          It is nearer the surface than you thought. There isn't much on top but a taste for the
          burnt rice at the bottom of the pan.
    choices:
      - choice: Say you've come for your daughter's shoes
        check: noncombat
        outcomes:
          great:
            text: |
              You are so exactly a mother with a tram to catch that it apologises, and goes
              downstairs to look for them.
            goto: studio
          success:
            text: |
              You say they were forty marks and her coat is inside. It has no procedure for the
              tone. It gives you three minutes.
            goto: studio
          incomplete:
            text: It lets you in, after asking you to state your name clearly into its chest.
            set: {notice: notice + 1}
          failure:
            text: |
              "Which pair?" it says. You give the sizes of all eight. The lamp turns from white to
              amber.
            goto: studio_fight
      - choice: Give up the burnt rice, and go for it
        text: |
          You find the place where you like it and lift that out. It hardly hurts. The stairs turn
          out to be so many good footholds, and your hands are warm for what feels like the first
          time in years.
        set: {rice: false, humanity: humanity - scaled(1)}
        goto: studio_fight
      - choice: Go for it as you are
        text: You push your bag round behind you, and go up between the shoes.
        goto: studio_fight
      - choice: Give it the militia's stand-down code
        if: cover == veteran
        text: They never change them. It folds its arms across its chest and dims.
        goto: studio
      - choice: Show it your pass
        if: cover == officer
        text: |
          It reads the pass, and stands aside to let the transit police inspect a gas leak on a
          first floor.
        goto: studio

  studio_fight:
    text:
      - |
        "This area is closed for your comfort," says the warden, and lets out its baton. It has the
        top step. Behind its knees you can see a strip of sprung floor, and a cardigan.
      - if: not rice
        text: |
          It has a battery under the left arm and a neck like a desk lamp's. You can't think why you
          were worried.
    choices:
      - choice: Take its legs
        check: {type: combat, against: warden}
        goto: studio
        outcomes:
          devastating: |
            You go up the wall for two steps, because it is there, and come down through the warden.
            None of the little shoes has moved.
          success: |
            You catch an ankle and stand up. It goes over your shoulder and down the whole flight.
          grazing:
            text: |
              You get one leg off. It sits down on the landing and starts describing you to
              somebody, and you squeeze past.
            set: {notice: notice + 1}
          destructive: |
            Your kick takes out a yard of banister. The warden picks you up by the coat, photographs
            you and puts you out in the street.
          failure:
            text: |
              You slap it. It picks you up by the coat, photographs you and puts you out in the
              street.
            set: {notice: notice + 1}
            goto: monday_supper
      - choice: Think into its battery and push
        check: {type: telepresence, destructive: true}
        goto: studio
        outcomes:
          devastating: |
            You are inside it for a tenth of a second, and leave every door open behind you. It
            stays upright, with a thread of smoke rising from it as straight as a plumb line.
          success: There is a thump, and a smell of hot coins. It kneels.
          destructive:
            text: |
              You get the wrong battery. Downstairs, the chemist's till explodes, and the warden
              hurries past you to help. It has a good look at you on the way.
            set: {notice: notice + 1}
          failure:
            text: |
              You get in and find yourself being tactful. It feels you there, bolts the studio door
              and starts to howl, and you leave with the crowd from the chemist's.
            set: {notice: notice + 1}
            goto: monday_supper
      - choice: Apologise and back down the stairs
        text: |
          It wishes you a safe onward journey. You stand across the road until they bring something
          out in a carpet, and then you go home.
        goto: monday_supper

  studio:
    text:
      - |
        She is sitting against the mirror with her feet in first position. Someone has opened her at
        the breastbone, taken out a part the size of an egg, and done her buttons up again. He sent
        the children down to the chemist's first. There is a paper bag of barley sugars on the
        piano.
      - by: stage
        cases:
          whole: |
            She has your hands. You hadn't expected that. You sit down on the floor and hold one.
          strained: She has your hands, the same casting. Yours are shaking.
        else: |
          One entry, forty millimetres, no tearing. It is lovely work. You wait to feel something
          else about it.
      - A van is reversing in the street. You have time for one thing.
    choices:
      - choice: Go through her desk
        text: |
          She had been looking for whoever made you. There are six years of it under the fee book,
          crossed out line by line, down to one that isn't: *Grewal, technician. Fourteenth Terrace.
          EELS??* She had pencilled him in for Wednesday.
        set: {origin: address}
        goto: monday_supper
      - choice: Listen for what is left in her
        check: telepresence
        goto: monday_supper
        outcomes:
          great:
            text: |
              There are nine seconds. A man in a grey hat is reading from a card. *Clause
              thirty-one. Mars warrants that at the hour of signature there exists no artificial
              person above the Second type.* Then, meant for the five of you, everything she had
              left.
            set: {clause: true}
          success:
            text: |
              A man's voice, reading nicely. *Clause thirty-one. Mars warrants that at the hour of
              signature there exists no artificial person above the Second type.* The treaty in the
              newspapers has thirty clauses.
            set: {clause: true}
          failure: |
            You go in, and it is clean and quiet and nobody wants anything. You stay longer than you
            meant to. The men from the van are on the stairs when you remember the window.
          terrible:
            text: |
              For some time you are sitting against a mirror with your feet turned out, looking at a
              woman with a shopping bag. You get back into the right one as the door opens, and are
              seen leaving by the window.
            set: {notice: notice + 1}
      - choice: Take her dancing shoes, for the others
        text: |
          They are worn through at the ball of the foot. She could have danced without wearing them
          at all, and must have worked at it. You hold them up in your mind as you go down the fire
          stairs, and four women stop what they are doing.
        set: {shoes: true, cyberpoints: cyberpoints + 1}
        goto: monday_supper

  photo_booth:
    title: Four Poses, Two Marks
    text:
      - |
        The photograph booth at the interchange has a curtain and a line to the city network. You
        sit on the stool and wind it down.

        The manuals called it telepresence. You leave your body looking at the lens and go out along
        the wires, and the trouble is how natural it feels. You did it once when Pia had croup, to
        find a doctor, and couldn't taste anything for a week.
      - by: stage
        cases:
          whole: You take your shoes off first, so as to have cold feet to come back to.
        else: The socket is at knee height. You can feel it from here, like a draught.
    choices:
      - choice: Go in as yourself, and knock
        check: telepresence
        goto: parlour
        outcomes:
          great:
            text: |
              You go carrying the smell of the booth and the grit on its floor, and arrive so solidly
              that someone asks you to wipe your feet.
          success: |
            Tram signals, a bank, a great many people ordering flags. Then four lit windows, and you
            tap on all of them.
          incomplete: |
            You get there, but thin, and with the booth's voice. You have to tell them to keep still
            and look at the red light before you can say anything else.
          failure: |
            It is so quick without the body. You have been round the whole city twice, for the
            pleasure of it, before you recall that you came about a death.
      - choice: Shout, and never mind who hears
        text: |
          You simply open your head and yell. Every ticket machine on the concourse issues a child's
          single. But they come.
        set: {notice: notice + 1}
        goto: parlour
      - choice: Lose your nerve, and go and buy the bun
        text: The booth takes your picture four times. You look like someone who can keep a secret.
        goto: school_gate_monday
        set: {errand: school}

  parlour:
    text:
      - |
        Between you, you make a sort of room.

        "Well, this is a stupid way to meet," says Bet Kowal, who paints signs and is up a ladder.
        Junia Pell, the glassblower, is seven months pregnant and keeps saying sorry. Dagny Frisch
        has forty loaves in and can't stay long.

        "Cause not established," says Ruth Amsel, who takes shorthand at the Ministry. "All parties
        should remain at their addresses."

        Everyone else's note wobbles a little. Ruth's is perfectly steady.
      - by: stage
        cases:
          whole: You have wanted this all your life, and now you're worried about your hair.
          fraying, brink: |
            Four signals, three of them noisy. You find yourself preferring the fourth.
    choices:
      - choice: Ask whether anyone knows who made you
        text: |
          "Ines was on to one," says Bet. "Grewal. I did his shopfront and never knew. Fourteenth
          Terrace, sells eels."

          "Do not go," says Ruth. "Repeat the name."

          Nobody does.
        set: {origin: address}
        goto: monday_supper
      - choice: Ask them all to hold the chord, for Ines
        text: |
          You close up round the gap. It makes a different chord, a sour one, but it will bear
          weight. Dagny lets her loaves burn. When you come back to the booth your face is wet, and
          there are four pictures of it in the slot.
        set: {cyberpoints: cyberpoints + 1}
        goto: monday_supper
      - choice: Ask Ruth what she has been typing
        check: noncombat
        goto: monday_supper
        outcomes:
          great:
            text: |
              You ask as one working woman to another, and it comes out of her like a receipt.
              "Clause thirty-one, not for printing. Mars warrants that at the hour of signature
              there exists no artificial person above the Second type."
            set: {clause: true}
          success:
            text: |
              "Clause thirty-one," says Ruth. "Not for printing. Mars warrants that at the hour of
              signature there exists no artificial person above the Second type." She leaves without
              saying goodbye.
            set: {clause: true}
          failure: |
            "Minutes," says Ruth, and turns her whole attention on you. It is like putting your
            forehead on a cold window. You are still leaning there after the others have gone.
          terrible:
            text: |
              "You first," says Ruth, and you find that you have told her your shifts, your stairs
              and the name of your daughter's school. She thanks you.
            set: {notice: notice + 1}

  school_gate_monday:
    title: Ninth Terrace Primary
    text:
      - |
        Pia comes out last, with a bit of cotton wool in her ear. She inspects the bun.

        "I was sick in Fractions," she says. "It wasn't the fractions. It was twenty past eleven,
        and the fridge noise went wrong."

        You ask what fridge noise.

        "*The* fridge noise. That there always is." She sings it for you, with her mouth full, one
        note after another from the bottom up. She does all five, and then she does it again and
        leaves out the dancer. Yours she doesn't count.

        Her teacher is coming across the yard with a look of concern.
      - by: stage
        cases:
          whole: |
            Nine years you have been listening for this and praying, to nobody, that she would be
            tone deaf.
        else: |
          She is accurate to within two cycles. You are proud, and then the rest of it reaches you.
    choices:
      - choice: Head the teacher off with a story about ears
        check: noncombat
        goto: long_way_home
        outcomes:
          great:
            text: |
              You tell him that her grandmother had just the same ear, and cured it with an onion.
              His did too. He tears up the slip that he was bringing, and another with your name on
              it that he finds in the same pocket.
            set: {notice: notice - 1}
          success: |
            Wax, you say. It runs in the family. He is relieved to hear of something that isn't his
            fault, and goes in.
          incomplete: He accepts wax. "Still, they'll have a proper look on Friday," he says kindly.
          failure:
            text: |
              You say that the child is functioning normally. He says he's sure she is, and that
              he'll just pop a note in for the scanner people.
            set: {notice: notice + 1}
      - choice: Take her hand and walk off fast
        text: |
          "Mrs Halloran?" he calls. You develop an interest in flags. He stands at the gate a
          moment, and then writes on the back of his hand.
        set: {notice: notice + 1}
        goto: long_way_home
      - choice: Tell her sharply that there is no noise
        text: |
          She stops with the bun halfway. You have never lied to her face before, only round the
          sides. When the teacher arrives she tells him it was the fractions, and you have to put a
          good deal away to keep smiling.
        set: {humanity: humanity - scaled(1), cyberpoints: cyberpoints + 1, denied: true}
        goto: long_way_home

  long_way_home:
    text:
      - |
        You go home by the tram sheds, which is the long way. Pia walks on the kerb.

        "Did you know Phobos is falling down?" she says. "Two centimetres a year. I'm it in the
        pageant." A few steps.
      - if: denied
        text: |
          "I know there isn't a noise," she says, not looking at you. "But if there was. Would it
          have been a person? The one that stopped?"
        else: |
          "Was it a person? The one that stopped?"
        join: true
      - |
        Across the road a man is standing at the shed railings with his hands behind him, watching
        the Number 6 go out. It takes you a moment to know him. He told you that he spends Mondays
        at the labour exchange.
      - by: stage
        cases:
          whole: His lips are moving. He is doing the stops.
          strained: He has been there long enough for dust to settle on his shoulders.
        else: Male, forty-four, weight on the left foot. Then it is Teo again.
    choices:
      - choice: Tell her yes, it was a dancer
        text: |
          "Was she good?"

          "Very vain, and quite good."

          Pia nods, and does a turn on the kerb with her satchel flying out. At the top of the
          chord, very small, where you have never had a note before, something joins in.
        set: {cyberpoints: cyberpoints + 1, dancer_told: true}
        goto: monday_supper
      - choice: Cross the road and collect your husband
        text: |
          He starts to explain. You give him the end of the bun. The three of you watch the Second
          take the corner by the sheds, and Teo says, "Too fast," and you say, "Much," and he
          carries Pia up all forty-four stairs.
        set: {warmth: warmth + 1}
        goto: monday_supper
      - choice: Teach her a game called Not Mentioning It
        text: |
          There are points. She gets one for every day that she doesn't tell a teacher, and five for
          telling one that she made it up. You steer her up a side street before she can see her
          father.
        set: {notice: notice - 1}
        goto: monday_supper

  monday_supper:
    title: Supper
    text:
      - |
        ${capital(teo)} has done the cooking since spring, and has one dish. He scrapes the burnt
        rice from the bottom of the pan and puts it on your plate without asking, as he has since
        your second evening together.
      - if: rice
        text: |
          It is bitter and it sticks in your teeth, and it is the first thing to go right all day.
        else: |
          It is starch, carbonised. You chew it the usual number of times. He is watching for the
          face you make, and you can't find where you kept it.
      - |
        "Gas leak on Third Terrace," he says. "Dancing teacher. Only, Aurel's cousin drives the van,
        and he says she was one of *them.* The ones that pass. Married and everything." He shakes
        his head. "That poor sod. Imagine not knowing."

        "Would she have had a dial?" says ${pia}.
      - if: dancer_told
        text: She has stopped chewing at *dancing,* and is taking great care not to look at you.
        join: true
      - |
        "No, love. That's what's so dirty about it."
      - by: stage
        cases:
          whole: He says it gently. He is cutting up her beans.
          fraying, brink: His pulse is seventy-one. He isn't even angry.
      - note: |
          Outside a fight, a failed roll costs a point of Humanity. So does any choice that puts
          part of you aside.
    choices:
      - choice: Say perhaps the husband was happy
        check: {type: noncombat, sacrifice: false}
        goto: monday_bed
        outcomes:
          great:
            text: |
              He puts his fork down and really thinks, which is what you married him for. "Then
              they've gone and killed his wife," he says at last. He doesn't finish his rice, and
              later he dries while you wash.
            set: {warmth: warmth + 2}
          success:
            text: |
              "He only thought he was," says ${teo}. You ask how he'd tell the difference, and he
              opens his mouth, and laughs, and says you should come to a meeting and annoy Aurel.
            set: {warmth: warmth + 1}
          incomplete: |
            "Perhaps," he says, to keep the peace, and passes you the sauce that you hadn't asked
            for.
          failure:
            text: |
              You make the case under four headings. Somewhere in the third he stops listening and
              just looks at your mouth.
            set: {warmth: warmth - 1}
      - choice: Agree that it's dirty
        text: |
          "Disgusting," you say. It comes out very well. He squeezes your hand. All four of the
          others heard.
        set: {warmth: warmth + 1, cyberpoints: cyberpoints - 1}
        goto: monday_bed
      - choice: Ask how they found her out
        text: |
          "Neighbours," he says. "It's always little things. Never had a cold. Never put a light on
          to do the stairs." He is pleased to be asked, and a bit put off by how closely you listen.

          After supper you go across the landing, sniffing, and borrow a light bulb.
        set: {notice: notice - 1, warmth: warmth - 1}
        goto: monday_bed

  monday_bed:
    text:
      - if: errand != school
        text: |
          At bedtime ${pia} says that you never came with the bun, and that she was sick in
          Fractions, on Simone. "It was twenty past eleven. The fridge noise went wrong." You ask
          what fridge noise. "That there always is," she says, and sings you the chord, with the
          dancer left out. Your own note she doesn't count.

          So that is what the thread is for. Now that you listen you can find her, very small, above
          all the others.
        else: |
          When ${pia} is asleep you listen for her, and there she is in the chord, very small, above
          all the others.
      - |
        Your feet are always cold. There is no engineering reason for it. Every night you put them
        on the backs of ${teo}'s calves, and he says "Christ, woman," and goes to sleep.

        Tonight he says it and stays awake.

        "You'd tell me," he says, "if you thought I was no use."
      - by: stage
        cases:
          whole: |
            The street lamp is on the ceiling, on the damp patch that you both call Australia. You
            could say it now. You have had the sentence ready for years.
          strained: |
            You have a sentence ready, about yourself. You have been over it so often that the
            meaning has worn off.
        else: There are two true answers and one useful one.
      - if: visits(parlour) > 0
        text: At the back of your head Junia is crying, and trying to do it quietly.
        else: |
          At the back of your head Junia, the glassblower, who is seven months pregnant, is crying
          and trying to do it quietly.
    choices:
      - choice: Stay here with him, and let her cry
        text: |
          "Jars," you say. "Spiders. Knowing what day the bins go." The rest of the list is rude,
          and he laughs into the pillow. By the time you can listen again, Junia has stopped by
          herself.
        set: {warmth: warmth + 1}
        goto: census
      - choice: Pretend to be asleep, and go to her
        text: |
          You slow your breathing. You can't say much at this distance, but you can be a note next
          to hers, and you keep it up until four, when the baker takes over. At some point he moved
          his legs.
        set: {warmth: warmth - 1, cyberpoints: cyberpoints + 1}
        goto: census
      - choice: Ask what he'd forgive you for
        text: |
          He takes it seriously. "Another man, if he was dead. Money. Not if you'd been laughing at
          me." He yawns. "Why, what've you done?"

          "Used your razor on a jumper," you say.
        goto: census
