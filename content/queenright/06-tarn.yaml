chapter: Tarn
passages:
  oath_broken:
    if: swore
    assume: visits(bram_knew) > 0
    text: It was you who made the others swear that nobody should ever know. Odile will be pointing that out for years.
  odile_overruled:
    if: queen == poor and doubts
    text: |
      "This one?" says Odile. "But she's old." You say that the label is probably right. She looks at you, and at the
      bee, and does not say it again.

scenes:
  tarn_door:
    surprise: true
    title: Tarn
    assume: shelter != nowhere
    text:
      - text: |
          You had imagined plague, or a crack in the roof. But there is Tarn at the foot of its valley, whole, with all
          its lights on. Somebody in there is flying a kite.
      - if: visits(second_call) > 0
        text: You try the ticker once more. Nothing.
        assume: not dug_out
        join: true
      - text: |
          The door is kept by a broad woman with a grey plait, a jar on her desk and NUALA on her mug. "Greenhithe! And
          alive! That's two eggs I owe the fitter, and I never was so glad to lose. Mind the mat, pet. Would you believe
          me if I said our radio's been dead since April? No more would I."
        introduces: nuala
      - |
        Between the two doors there is a bench, with one cushion on it. Bram always waits there. He has never been
        inside. He has never sat on the cushion. Every year she bets the fitter that he will.
      - by: bram
        cases:
          shut: He moves it along now, and sits down on the wood.
          open:
            - text: |
                But today he walks past it, and stands in front of her desk with his helmet under his arm. "I have
                finished that almond," he says. For once she has no odds to offer. She pushes the whole jar across.
              assume: visits(bram_eats) > 0
          stuck:
            - text: |
                She gives the cushion a pat. Then she looks behind you, and goes on looking. "Where is he?" You say that
                he has been held up.
              assume: visits(bram_going) > 0
        join: true
      - if: harm and bram != stuck and flaw in (servility, something_to_prove)
        by: flaw
        assume: visits(after_harm) > 0
        cases:
          servility: She has seen his hand. She looks from it to you, and does not call you pet again.
          something_to_prove: |
            She has seen the patch on his visor, and what is behind it. She does not call you pet again.
      - if: ticket_void
        text: |
          She reads your column, and then your ticket. "Your column's full. This is void. I can't let you in without a
          meeting." The meeting takes a day.
      - if: hp < 8 and ticket_void
        text: The fitter mends me while you wait.
        join: true
      - if: hp < 8 and not ticket_void
        text: |
          The fitter is sent for, and whistles. We are a day on his bench, with you still inside, before he will let me
          near the beans.
      - if: hp >= 8 and hp < 12
        text: Tarn's fitter beats out my dents while you wait.
      - if: stage <= fraying
        text: Nuala can see from your walk how much of it is me. She gives us plenty of room.
    set: {late: late + 1 if hp < 8 or ticket_void else late, hp: 12, place: at_tarn}
    do: rest
    choices:
      - choice: Pick Bram up, bench and all, and carry him in
        if: bram == shut
        check: {type: force, target: 5}
        outcomes:
          triumph: |
            The bench turns out to have been bolted down, so a certain amount of floor comes too. You put him beside her
            desk. "Since I am here," says Bram, after a long silence, and takes off his helmet.
          success:
            text: |
              He protests all the way across the sill, in a whisper. You set him down by the jar. When you look back he
              has not moved, but she has given him a cup of something, and he has not put it down.
            set: {bram_inside: true}
          narrow: |
            You get one end of the bench over the sill, and he slides down it into Tarn. "Twenty years," says Nuala. "I
            had twenty-five." He stays where he has landed, but he stays.
          failure: |
            He hooks his feet round the legs. "I am very well where I am, thank you." Nuala tells you to leave it. She
            has tried with a winch.
        goto: tarn_inside
      - choice: Tell her where Bram is standing
        if: bram == stuck
        text: |
          She asks which side of the post, and whether he is facing the weather. She cannot leave the lock until the
          first of the month, when she has her relief. She takes down a suit from behind the door and hangs it by the
          stove to air, and begins looking out her thick socks.
        set: {bram_inside: true}
        goto: tarn_inside
      - choice: Ask what went wrong with the radio
        text: |
          "Ask Marit Ferriby. She was on it last." Nuala rolls a pencil along the desk. "She's not come to cards since.
          And she used to win. I'll give you six to one there's nothing wrong with that radio."
        goto: tarn_inside
      - choice: Ask what the keeper is like
        if: not gossip
        text:
          - text: |
              "Ten to one against, if you want a queen off her. Twenty if you mention chutney." You ask why chutney.
              "It's what your lot sent when she lost Joss. The one jar."
            introduces: chutney
        set: {gossip: true}
        goto: tarn_inside

  tarn_inside:
    text:
      - |
        The cedar must not get cold, so you keep me on. After so long out of doors I go on guessing, roof or no roof.

        We clank through Tarn, between the washing lines. There are beans in flower, and the whole air is stitched with
        bees. Odile cries a little. The keeper will not be free until six.
      - by: stage
        cases:
          fraying, brink: I wave at a little boy, without asking you, and his mother calls him indoors.
    choices:
      - choice: Ask yourself who gains by a broken radio
        if: flaw == cynicism
        text: |
          Now this is our kind of question. A dome that can keep a kite in repair cannot mend a radio in five months?
          Somebody likes it broken. And who goes to bed in a suit? You stroll round to the workshop and ask, as one who
          knows already, how long the keeper's was in for, last April. "Nine days," says the boy. "It had its legs off."

          It is horrible how often we are right.
        set: {knows_fuse: true}
        goto: bee_house
      - choice: Go through the radio room's log

        check: {type: data_mining.prolonged, target: 4}
        outcomes:
          triumph: |
            The last call was at five past three in the morning, from the extension by the keeper's bed. The suit
            register shows hers in the workshop that whole week, with its legs off. And stores have never been asked for
            a new fuse.
          success:
            text: |
              It takes three hours and two ledgers. On the night that she hoped you would starve, Mrs Ferriby's suit was
              in the workshop, having its legs done.
            set: {knows_fuse: true}
          narrow: |
            You are putting the ledgers back when a repair ticket falls out. Keeper's suit, in for new legs, the first
            to the ninth of April. She spoke to Greenhithe on the fourth.
          failure: The clerk at Tarn files by mood. You learn a good deal about a dispute over a marrow.
        goto: bee_house
      - choice: Have a look at the dead radio

        check: {type: technology, target: 4}
        outcomes:
          triumph: |
            There is nothing wrong with it, except that the fuse has been taken out. The holder is sticky with beeswax,
            and there is a thumbprint in the wax. A bare thumb. The keeper had no suit on that night.
          success:
            text: |
              It wants a fuse. The old one has not blown; it has been removed, by someone who could get a bare hand in
              behind the valves. The last person in here was the keeper, the night she cursed you. So she had no suit
              on.
            set: {knows_fuse: true}
          narrow: |
            You are about to give up when you see that the fuse is missing. Caught on the holder is a pink thread, from
            a dressing gown. Nobody wears one of those over a suit.
          failure: You take the back off, and it is full of radio. You put the back on again.
        goto: bee_house
      - choice: Sit in the beans with Odile, and let the day go
        if: stage <= strained
        text: |
          You sit so long, and it is so warm, that you both doze off, and miss six o'clock, and have to ask for six
          o'clock tomorrow. But you wake with a bee walking over my glove, and you lift the finger that she is on, and I
          let it be only that one.
        set: {risk: risk - 1, late: late + 1}
        goto: bee_house
      - choice: Ask around about the keeper's son
        if: not gossip
        text:
          - text: |
              Everyone tells you the same thing, in the same lowered voice. He is asleep, and knows nothing about it,
              and that is such a comfort to her. When the news came, Greenhithe sent a jar of chutney.
            introduces: chutney
        set: {gossip: true}
        goto: bee_house

  bee_house:
    surprise: true
    title: The Bee House
    text:
      - text: |
          Marit Ferriby is five feet tall and wears her bee veil over a pink dressing gown. She stands among a dozen
          hives. She does not say hello. On a shelf behind her is an old helmet, with its radio lit. So that is who was
          breathing, the night you called from the first post. One blue hive stands a little apart. Somebody dusts it.
        introduces: blue_hive
      - by: broadcast
        cases:
          plea:
            - text: |
                "You're the one with all the names," she says. "You might have left out the twins."
              assume: visits(calling_tarn) > 0
          insult: |
            "You hoped I'd be stung on the tongue," she says. "I thought, there's one of them that's alive. And then
            that child piped up."
          weather: |
            "How's the boot?" she says, and looks annoyed with herself.
      - if: chosen(storm.tractor)
        text: She adds that she will want her brick back.
        join: true
      - if: called_about_joss
        assume: saw_joss
        text: |
          She glances at the helmet. "And you told me that my son's suit *looks sound*. I've not been to bed since. We
          won't talk about it."
        join: true
      - |
        Odile, who is carrying the book today, explains what you have come for. Mrs Ferriby says neither yes nor no. But
        a keeper cannot help showing another keeper her stock.
      - by: stage
        cases:
          fraying, brink: |
            She watches my arms for a moment, and tells Odile to move the honey jars. Then she unlocks a rack, and there
            are the queens, walking up and down in their little cages.
        else: She unlocks a rack, and there are the queens, walking up and down in their little cages.
        join: true
    set: {met_ferriby: true, slipped: false, answered: false}
    goto:
      - {if: flaw == entitlement, goto: breeder}
      - {if: flaw == servility, goto: agreeing}
      - {if: flaw == inaction, goto: asking}
      - {if: flaw == something_to_prove, goto: hot_hive}
      - {if: flaw == naivete, goto: paper}
      - {if: flaw == cynicism, goto: catch}
      - {if: flaw == excessiveness, goto: eleven}
      - one_bee

  the_question:
    assume: met_ferriby
    text:
      - if: slipped
        text: |
          She turns you out, and it is six the next evening before she will have you back.

          "Go on, then," she says, as if you had never left the room. "Say it. I know what you people say. That was the
          suit. Say it and see what you get."
        else: |
          "You had a job with yourself just then," says the keeper. "Don't tell me you hadn't. And if you'd lost? Whose
          fault? Whose? The suit's, I suppose."
      - if: aid == aloud
        text: She sniffs. "Oh, you owned up beforehand. I heard you. Anybody can do it beforehand."
        assume: owned >= 1
        join: true
      - She has put back her veil. Her hands are shaking.
      - if: stage <= fraying
        text: I have the usual answer ready, and am moving your tongue into position.
    set: {late: late + slipped, racing: racing + slipped}
    choices:
      - choice: Hand her the book, open at your column
        assume: queen == nobody
        if: owned >= 2
        locked: She would want to see two entries under Self, and you have ${owned}.
        text: |
          She reads it standing up, moving her lips. "They take your ticket for this sort of thing," she says. You say
          that you know. She reads it again, and then she sits down on a crate.
        goto: confession
      - choice: Say that it's you, all of it, and have that written down
        set: {owned: owned + 1}
        check:
          type: communication
          target: 4 if slipped else 3
          bonus: {knowing about the chutney: 2 if gossip else 0}
        outcomes:
          triumph: |
            "It's me," you say, and nothing else, and go on looking at her. I keep perfectly still, so that she can see
            where I leave off. She sits down on a crate.
          success:
            text: |
              "It's me," you say. "It's never had an idea in its life. It's just a quarter of a second quicker than my
              manners." I could not have put it better, naturally. She listens with her head on one side, as she would
              to a hive, and then sits down on a crate.
            goto: confession
          narrow: |
            It comes out in the wrong order, and you have to go back for the verb. That seems to be what convinces her.
            She feels behind her for a crate.
          failure:
            stakes: she refuses
            text: |
              You mean every word. But you have been rehearsing it since the beans, and it shows. "Who told you to say
              that?" she asks. "They've been coaching you. I've nothing spare this year." She holds the door open.
            goto: refused
          fumble: |
            You say it, and it is true, and she searches your face for a long time. But my visor has been through the
            Scour and she cannot see much. "That's what it would say," she says. "I've nothing spare this year."
      - choice: Ask whether the blue hive lived
        was: Ask whether the blue hive wintered
        assume: visits(joss_near) > 0
        if: word
        text:
          - |
            "Who's been," she says, and stops. There is only one person who ever cared about the blue hive. You watch
            her work out when he must have asked, and that he must have been awake to ask it. She sits down on a crate.

            "It did," she says. "It did, the useless things. Tell him it did."
          - use: oath_broken
        set: {told_ferriby: true}
        goto: confession
      - choice: Ask where her own suit was, in April
        id: april
        assume: visits(tarn_inside) > 0
        if: knows_fuse
        text: |
          She puts her hand in her dressing-gown pocket and brings out the fuse from Tarn's radio. It has been handled
          so much that the writing has worn off.
        goto: confession
      - choice: Tell her that there was no hiss on the line that night
        if: die(data_mining) == 12 and not knows_fuse
        assume: trade == clerk
        check: {type: interpretation, target: 6}
        outcomes:
          triumph: |
            You say that you have listened to helmets for six years, and that she was not in one. You say that you heard
            a bedspring. She feels behind her for a crate.
          success:
            text: |
              "I was on the switchboard," you say. "A helmet hisses." She waits to see if you will go on, and you see
              that you had better not. She sits down on a crate.
            goto: confession
          narrow: |
            You put it as a technical query. She lets you get tangled in it, and then says, "Oh, stop, stop, you know
            perfectly well," and sits down on a crate.
          failure:
            text: |
              You are pleased to have worked it out, and she hears that. "So you've known since April," she says, "and
              sat there, and let them tell me I didn't mean it. I've nothing spare this year."
            goto: refused
      - choice: Tell her that it is only ever the suit
        stakes: she will not like it
        was: Put it all on the suit, and apologise for it
        text:
          - if: slipped
            text: |
              "That was the suit," you say. "I do apologise for it." I hang your head for you.

              "That's all right," says Mrs Ferriby. "It happens."
            else: |
              "Well, yes, it would have been," you say. "I'm not like that."

              "No," says Mrs Ferriby. "None of you are."
          - text: She lets down her veil. "I'm afraid we've nothing spare this year."
            join: true
        set: {risk: risk + 1}
        goto: refused

  confession:
    assume: [met_ferriby, queen == nobody]
    text:
      - if: shouted
        text: |
          "What you shouted through the wall," she says. "It hurt. I was glad of it. You'd no call to know why."
        assume: visits(refused) > 0
      - if: chosen(the_question.april) or chosen(small_hours.april)
        assume: knows_fuse
        text: |
          "You've found out half," she says. "You'll have the rest from me."
      - |
        "Three years ago I sent you Joss. Then this April your Mrs Orrell rings up at three in the morning to say her
        queen's failing, and could I send another. Another. Like she was out of milk. And I said I hoped you'd starve.

        "And there was a little pause, and she said, *That was the suit, dear, we'll try you tomorrow.* My suit was in
        the shop with its legs off. I was in *bed*. I was wearing *this*."
      - by: stage
        cases:
          fraying, brink: |
            She plucks at it, and breaks off to ask whether you are in there, because she is not telling this to the
            machinery. You nod. She has you do it again.
        else: She plucks at it.
        join: true
      - text: |
          "It's the only true thing I've said in three years, and she wouldn't have it. So I took the fuse out of the
          radio. I couldn't be forgiven like that again, I'd have gone mad."
        join: true
    turning_point: Mrs Ferriby told you that she had meant it, with no suit on.
    choices:
      - choice: Tell her that it was a wicked thing to say
        text: |
          "*Wasn't* it?" says Mrs Ferriby. She blows her nose on the veil. "Six hundred people. Children."

          "I was personally very hurt," you tell her.

          "Thank you," she says. In a while she goes to the rack and takes a long time choosing.
        set: {queen: good}
        goto: the_cage
      - choice: Tell her that Joss is awake
        stakes: she will have no thought to spare for bees
        if: not told_ferriby
        text:
          - use: oath_broken
          - |
            She asks you to say it again. She asks since when, and you say all the time. "But I never went," she says.
            "They said there was no use going. It's three days. It's only three days, and I've been, he'll have been
            looking up the road." She gets as far as the door in her slippers.

            "Take one," she says, over her shoulder. "Any one. That one." In her mind she is already on the road to the
            viaduct, and she has not looked where she pointed.
        set: {told_ferriby: true, queen: poor}
        goto: the_cage
      - choice: Tell her that she wasn't herself
        text: |
          "Oh, not you as well," she says. But she has gone too far to turn you out with nothing, and she unhooks the
          nearest cage without looking at it.
        set: {queen: poor}
        goto: the_cage
      - choice: Have her mend the radio, and call Greenhithe together
        was: Ask for the fuse, and call Greenhithe together
        text: |
          It takes until the next day for her to get up the nerve. "Enid," she says into the microphone, "it was me. I'd
          no suit on." There is a long crackle. "Well, you cow," says Mrs Orrell, and they are on for two hours.
          Afterwards she gives you the best she has to spare.
        set: {queen: good, late: late + 1}
        goto: the_cage

  refused:
    surprise: true
    title: The Guest Room
    assume: queen == nobody
    text:
      - |
        They give you a room with a reinforced bed, next to the bee house. Through the wall you can hear the hives
        fanning, and somebody in slippers going up and down.
      - if: doubts
        text: |
          "She said they'd nothing spare," says Odile. "I counted eleven. She's just not giving us one."
        else: |
          "She said they'd nothing spare," says Odile. "But I saw them."
      - |
        You lie and think about the children at home. There is something that you would like to say to that wall. I have
        it word for word. Shall I? She would never know which of us it was.
      - if: stage <= fraying
        text: I have sat you up, an inch from the plaster.
    check: {type: continence, target: 4}
    outcomes:
      success:
        text:
          - if: knows_fuse or gossip
            text: |
              You listen to the slippers instead. Six steps, and turn. It is the length of the rack. Whatever she is,
              she is not asleep.
            else: You keep it behind your teeth. After an hour the slippers stop, and a deckchair creaks.
      narrow: |
        I get as far as your fist, which comes to rest against the wall without a sound, and stays there until midnight.
      failure:
        text: |
          "I hope *you* starve," I shout. "I hope you live to be a hundred."

          The slippers stop. Odile does not say that it was the suit.
        set: {shouted: true}
      fumble: |
        I beat on the wall with both hands. I shout that no wonder her son would sooner stand on a bridge.

        There is no sound at all from the other side.
    goto: small_hours

  small_hours:
    text:
      - The sledge has been packed for you and put by the lock. It is six hours until morning.
      - if: stage <= fraying
        text: I have walked you over to the door twice, and tried the handle.
    choices:
      - choice: Go next door and say that it was you who shouted
        assume: visits(refused) > 0
        if: shouted
        text: |
          She is sitting on a crate in the dark. "That was me just now," you say. "I had the suit on, but I thought of
          it first. I chose the words."

          "Say that again," says Mrs Ferriby. You say it again. I had been rather proud of it, but it is only fair.
        set: {owned: owned + 1}
        goto: confession
      - choice: Wait at her door, and ask where her suit was in April
        id: april
        if: knows_fuse
        text: |
          She keeps you there all the next day. At dusk the door opens four inches, and a hand comes out with a fuse in
          it.
        set: {late: late + 1}
        goto: confession
      - choice: Wait at her door with the question from Joss
        assume: [saw_joss, not told_ferriby]
        if: word
        text:
          - |
            She will not come to it until the next evening, and you have to ask through the wood. Did the blue hive
            live?

            You hear her work out that he must have been awake to ask it. The bolt goes back. "It did," she says. "Oh,
            my God. It did."
          - use: oath_broken
        set: {late: late + 1, told_ferriby: true}
        goto: confession
      - choice: Go and steal one
        check: {type: counter_detection.hard, target: 4}
        outcomes:
          triumph:
            text: |
              I cross the bee house in a pair of Odile's socks. There is time for her to hold each cage up to the moon,
              and choose.
            set: {queen: good}
          success:
            text: |
              I weigh as much as a cow, and I go down that corridor on tiptoe. You take the first cage that you touch,
              and bring it to Odile, who is keeping watch by the door.
            set: {queen: poor, stole: true}
            goto: the_cage
          narrow: |
            You have a cage in your glove when you see her, asleep in a deckchair between the hives. Or at any rate her
            eyes are shut. They stay shut while you knock over a smoker, and while you pick it up.
          failure:
            stakes: you are thrown out
            text: |
              The floor of the bee house is laid with gravel. The light goes on when your hand is a foot from the rack,
              and four embarrassed men walk you to the lock.
            set: {caught: true}
            goto: shown_out
          fumble: |
            My shoulder catches the rack. You are still holding it up, with every queen in it piping, when the light
            goes on. She has the men take you to the lock.
      - choice: Go and sit with her, and try to hear what it is
        check: {type: interpretation, target: 5, bonus: {knowing about the chutney: 2 if gossip else 0}}
        outcomes:
          triumph: |
            You have hardly sat down when you hear it. She says *suit* as other people say *sorry*, as a thing that has
            been done to her. "You hadn't got it on," you say. It takes her until the next evening to answer.
          success:
            text: |
              She is in the bee house, in the dark. You sit for most of a day and say nothing, and notice that whenever
              she mentions suits she touches her own bare wrist. "You hadn't got it on," you say. "Had you?"
            set: {late: late + 1}
            goto: confession
          narrow: |
            It takes all night and most of the next day, and you only get there by running out of other ideas. "Was it
            even the suit?" you say. She turns and stares at you.
          failure:
            stakes: you are thrown out
            text: |
              She lets you sit. Twice in the night she draws breath, and you wait, and the third time you are so anxious
              to help that you say, "It's all right."

              "Is it," she says. When it is light she has you shown to the lock.
            goto: shown_out
          fumble: |
            You tell her that your brother is the same as her son. She asks how often you visited, and you tell her that
            too. She gets up and rings for somebody to take you to the lock.
      - choice: Offer her yourself, in place of her son
        assume: [known(joss), visits(confession) == 0]
        stakes: you stay at Tarn for good
        text:
          - She is in the bee house.
          - if: shouted
            text: |
              "I heard you through the wall," she says. "Is there more?" You say that you have come about something
              else.
            join: true
          - |
            "We had one of yours," you say. "You can have one of ours. Send a queen home with Odile, and I'll stay."

            "Stay how long?"

            "How long has he been gone?"

            "That's disgusting. That's a disgusting thing to offer. Have you a mother?" You say that you have. "And
            you'd do that to her. You'd have me do that to her." She has taken hold of the rack with both hands. You can
            see that she wants somebody in Greenhithe to know what it is like, and that she is ashamed.

            "Yes," she says. "All right. Yes."
        goto: parting
      - choice: Go home, and tell them to start packing
        stakes: no queen
        text: You do not sleep. At six you strip the bed and fold the blankets.
        goto: shown_out

  shown_out:
    title: Between the Doors
    assume: [queen == nobody, visits(confession) == 0]
    text:
      - Mrs Ferriby comes down to see that you go.
      - by: stage
        cases:
          fraying, brink: |
            Nuala does not like the way that I have turned to meet her, and tries to keep between you, and is moved
            aside. Mrs Ferriby stands on the Tarn side of the sill in her dressing gown, and speaks to the sledge.
        else: She stands on the Tarn side of the sill in her dressing gown, and speaks to the sledge.
        join: true
      - if: bram != stuck
        text: Bram has gone out to look at the weather.
        join: true
      - if: shouted
        text: |
          "What you shouted through the wall. I thought, that one'll look me in the face and tell me it was meant. And
          you never did." She gives you time, even now.
        assume: visits(confession) == 0
      - if: caught
        text: |
          "You'd rob me. You'd creep in at night and rob me, sooner than have it out with me." She waits for an answer.
        assume: not stole
      - text: |
          She pulls the dressing gown tighter. "I hadn't got my suit on. In April. I hadn't got it on, it was in the
          shop. I said I hoped you'd starve because I did hope so. I lost my son on your errand, and Greenhithe sent me
          a jar of chutney. Chutney. And your Mrs Orrell said *That was the suit, dear*, and I pulled the fuse out of
          the radio. And you'll go home, and they'll say that this was my suit as well. I know what I'm doing. I know
          how many there are. I know. I can't stop."

          Nuala has her hand on the lever, and is not pulling it.
        introduces: chutney
    choices:
      - choice: Be angry with her, to her face
        check: {type: communication, target: 6}
        outcomes:
          success:
            text:
              - if: shouted
                text: |
                  You tell her what she is. It takes four minutes, and I do not supply one word. She stands in it with
                  her face up, like someone in the first rain of the year, and then she takes you back to the rack and
                  gives you the first cage that her hand meets.
                else: |
                  "You're killing six hundred people to make a point," you say, "and I'll never forgive you."

                  "No," she says. "Don't." She takes you back to the rack, crying so hard that she cannot see which cage
                  she has.
            set: {queen: poor}
            goto: the_cage
          narrow: |
            "You wicked old woman," you say, and your voice cracks. It is only just enough. She gives Odile the key of
            the rack, and tells her to take the end one and not to thank her.
          failure:
            stakes: you go home with nothing
            text: |
              You try. But you were brought up in Greenhithe, and she looks so ill, and it comes out as understanding.
              She nods, and goes in.
            goto: empty_handed
          fumble: |
            You are angry because she has asked you to be, and you both hear it. She reaches past Nuala and pulls the
            lever herself.
      - choice: Tell her that Joss is awake
        stakes: no queen
        text:
          - |
            "You'd say anything," she says. "You'd say *anything*, now, wouldn't you?" She pulls the lever herself.

            Through the port you see her ask Nuala something, and Nuala not answer.
          - use: oath_broken
        set: {told_ferriby: true}
        goto: empty_handed
      - choice: Pick up the rope and go
        text: The door takes a long time to close, and Mrs Ferriby stays where she is for all of it.
        goto: empty_handed

  parting:
    title: Four Screws
    text:
      - |
        Tarn's fitter cuts a hatch in Odile's suit, and in the morning they move the box, between the doors of the lock.
        The air is cold on your breastbone where the copper was. Odile stands with her hatch open while the queen goes
        in, trying to slow her heart down.

        "I'll do it wrong," she says. "I go at ninety. I go at ninety *asleep*."
      - if: bram == stuck
        text: Two men from Tarn are to see her home. She has promised to stop at the seventh post and explain.
        else: |
          "Three out and two back," says Bram. "I have never had that." He has the book open and cannot find a column
          for it. In the end he shuts it, and takes hold of your arm above the elbow, hard.
      - text: |
          "I'll look for Wren," says Odile. "I'll dig, if it's digging. But what do I tell your mam? She'll be at the
          lock. She'll have the bag. That's both of you."
        assume: [shelter != nowhere, not dug_out]
      - if: chosen(withy.felt)
        text: You button the little quilted jacket round the box. It is not going to be enough.
      - if: swore
        text: You tell her to forget what you made her swear.
        assume: visits(bram_knew) > 0
      - if: stage <= fraying
        text: I have picked up the sledge rope. You have to open my fingers with your other hand.
    turning_point: You gave yourself to Tarn in exchange for a queen.
    set: {traded: true, queen: poor}
    choices:
      - choice: Say that Mam is to hear it all, and that Wren is awake
        text: |
          Odile says it over until she has it right. At the part about Wren she has to stop and begin again. Then the
          door shuts, and you watch the sledge up the valley.
        set: {sent: truth}
        call: afterwards
        goto: end_tarn
      - choice: Say that you're stopping out
        text: |
          "Just that?" You say that Mam will know what it means. Odile puts her helmet against yours for a moment, and
          does not say anything through it, and goes.
        set: {sent: excuse}
        call: afterwards
        goto: end_tarn
      - choice: Never mind Mam. Give her a slate for Wren
        text: |
          You find a good one behind the bee house, and scratch on it, in longs and shorts, MY TURN. She packs it in her
          spare socks. She looks back four times.
        set: {sent: slate}
        call: afterwards
        goto: end_tarn

  the_cage:
    assume: [queen != nobody, not traded]
    text:
      - if: not stole
        text: Mrs Ferriby leaves you and Odile to do the packing. She has not locked the rack.
        assume: visits(confession) + visits(shown_out) > 0
      - The cage is the size of a matchbox, with a plug of candy at one end.
      - by: stage
        cases:
          fraying, brink: |
            I grab for it, and Odile, who has never snatched anything in her life, snatches it out of the way and holds
            it up to the light.
        else: Odile holds it up to the light.
        join: true
      - if: queen == good
        text: |
          Inside, among her nurses, is a long, quick, amber bee with a spot of green paint on her back. She does not
          keep still for a moment. "Now that's a queen," says Odile.
        else: |
          Inside, among her nurses, is a darkish bee with a spot of red paint on her back. She is sitting down. The
          label says YOUNG, PROVEN, and Odile reads it out.
      - if: queen == poor and not doubts
        text: |
          "She looks old," she says. "But she can't be, can she, if it says?"
        join: true
      - if: queen == poor and doubts
        text: |
          Then she goes on looking. "Red was three years ago," she says slowly. "It's an old cage, and nobody's changed
          the label. She's worn out. But it says *young*. It's written *down*."

          The rack is only a few steps away. If you let this one be packed, you will be telling her that the label knows
          best.
    choices:
      - choice: Tell Odile to believe her own eyes
        if: queen == poor and doubts
        text: |
          "Then the label's wrong," says Odile. She waits to be struck by lightning. Then she goes back to the rack, and
          goes along it with her nose an inch from the cages, reading nothing, and picks out an amber one with a green
          spot. "This is a good bee," she says. "*I* say so." She puts her in the box, and does up the four screws.
        set: {queen: good}
        goto: leaving_tarn
      - choice: Put her in the box yourself
        text:
          - use: odile_overruled
          - |
            You slide the cage into the cedar and do up the four screws. For a moment there is nothing. Then, through
            the copper, just to the left of your breastbone, you feel a very small hum. There are three of us in here
            now.
        set: {old_queen: queen == poor, overruled: queen == poor and doubts}
        goto: leaving_tarn
      - choice: Let Odile do it, and tell the queen where she's going
        text:
          - use: odile_overruled
          - |
            Odile tells her about Greenhithe, the plum trees and the reservoir and which end gets the sun. She does up
            the screws. A tiny vibration starts against your breastbone.
        set: {old_queen: queen == poor, overruled: queen == poor and doubts}
        goto: leaving_tarn

  leaving_tarn:
    assume: queen != nobody
    text:
      - if: stole
        text: |
          Nuala is on the early shift. She looks at my chest, which is piping, and then for some time at the ceiling. "I
          had three eggs on you doing that," she says, and opens the door.
        assume: visits(small_hours) > 0
        else:
          - text: |
              Word has got round, and half of Tarn comes to the lock to see you off. They have brought things for the
              journey, every one of them knitted.
            assume: visits(confession) + visits(shown_out) > 0
      - |
        The ninth post is just outside. It has a brass plate, where carriers setting out with a queen have always
        scratched their names. There are twelve names in sixty years. The last is JOSS FERRIBY, cut very deep, with a
        line under it.

        Odile hands you the nail.
      - by: stage
        cases:
          fraying, brink: I take it before you can, and you have to wait for your turn with the hand.
      - if: owned == 3
        text: Your ticket is void. Whatever you put, you will not be let out to see it again.
    turning_point: You left Tarn with a queen.
    choices:
      - choice: Put your name, and the suit's number
        text: |
          It is on a plate inside my left wrist, and you have never had occasion to read it. 4471. You put an *and*
          between.

          I do not do anything at all for nearly a mile.
        set: {plate: both}
        goto: homeward
      - choice: Put Odile's name above your own
        text: |
          She says that she is only the apprentice. You say that it is written down now, so it must be true. She looks
          at you narrowly, and then at the plate, and walks for the first hour with her chin up.
        set: {plate: apprentice}
        goto: homeward
      - choice: Leave it blank until she's safely home
        text: Somebody can always do it for you afterwards. You touch the bare place with one finger, and turn round.
        set: {plate: blank}
        goto: homeward

  empty_handed:
    title: The Road Back
    assume: met_ferriby
    text:
      - The box is warm. We have kept it at exactly the right temperature for the whole way.
      - if: bram == stuck
        text: At the seventh post you tell Bram, and he blinks once. You go round by the ford.
        else: Bram gets you over the gorge. After that he leaves the book with Odile, and walks a long way ahead.
      - |
        That night Odile puts her helmet against mine. "How long do they live, without her? I know, really. I want
        somebody else to say it."
      - by: stage
        cases:
          fraying: |
            You are still looking for a gentle way to put it when I say that they will be gone by the first frost.
          brink: I say that they will be gone by the first frost. She asks if you think so too, and you say yes.
        else: You say that they will be gone by the first frost.
        join: true
      - |
        "I went round to the hive again before we left," she says. "I told them we'd be back. I told them the day."
    turning_point: You left Tarn with an empty box.
    set: {queen: nobody, place: road_back}
    goto: odiles_turn
