chapter: Tarn
scenes:
  tarn_door:
    title: Tarn
    text:
      - |
        When the air clears you are at the head of a valley. You had imagined plague, or a crack in the roof. But there
        is Tarn below you, whole, with all its lights on. Somebody in there is flying a kite.

        The lock is kept by a broad, grey-plaited woman with a jar on her desk and NUALA on her mug. "Greenhithe!" she
        says. "We thought you'd gone off us. Our set's been dead since April."
      - by: bram
        cases:
          shut: |
            Bram has sat down on the bench between the two doors. He always waits here, it seems. He has never been
            inside. She has put a cushion there for him, and he has moved it.
          open: |
            Bram is standing in front of her desk with his helmet under his arm. "I've finished that sweet," he says.
            She looks at him for some time, and then she pushes the whole jar across.
          stuck: Then she looks behind you, and goes on looking.
      - if: stage <= fraying
        text: She has a good look at your walk as you come in, and moves her mug away from the edge of the desk.
    set: {hp: 12}
    do: rest
    choices:
      - choice: Pick Bram up, bench and all, and carry him in
        if: bram == shut
        check: {type: force, target: 5}
        outcomes:
          triumph: |
            The bench turns out to have been bolted down, so a certain amount of floor comes too. You put him beside her
            desk. "While I'm here," says Bram, after a long silence, and takes off his helmet.
          success:
            text: |
              He protests all the way across the sill, in a whisper. You set him down by the jar. When you look back he
              has not moved, but she has given him a cup of something, and he has not put it down.
            set: {bram_inside: true}
          narrow: |
            You get one end of the bench over the sill, and he slides down it into Tarn. "Well, you're in now," says
            Nuala. He stays where he has landed, but he stays.
          failure: |
            He hooks his feet round the legs. "I'm all right here," he says, and Nuala tells you to leave it, love,
            she's tried with a winch.
        goto: tarn_inside
      - choice: Tell her where Bram is standing
        if: bram == stuck
        text: |
          She asks which side of the post, and whether he is facing the weather. Then she takes down a suit from the
          hook behind the door, and begins looking out her thick socks.
        set: {bram_inside: true}
        goto: tarn_inside
      - choice: Ask what went wrong with the radio
        text: |
          "You'd have to ask Marit Ferriby. She was on it last." Nuala squares up some papers. "She's not been to a
          whist drive since, either."
        goto: tarn_inside
      - choice: Ask for the keeper at once
        text: |
          "She'll see you at six, if she sees you," says Nuala. "Don't mention chutney."
        goto: tarn_inside

  tarn_inside:
    text:
      - |
        Their fitter knocks out your dents, but you must stay suited, for the box. It will go on guessing, he says.
        After nine days out they don't calm down just because there's a roof.

        So you clank through Tarn like a stove at a garden party. There are beans in flower, and the whole air is
        stitched with bees. Odile cries a little. The keeper will not be free until six.
      - by: stage
        cases:
          whole: You bend down to a flower, and the suit bends with you, and waits while you fail to smell it.
          strained: |
            Children follow you, copying your walk. They have caught something about it that you do not care for.
          fraying, brink: A woman calls her little boy indoors. You had only been going to wave, so far as you know.
    choices:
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
            and there is a thumbprint in the wax. A bare thumb. Whoever it was had no suit on.
          success:
            text: |
              It wants a fuse. The old one has not blown; it has been removed, by someone small enough to get a bare
              hand in behind the valves. No suit could have done it.
            set: {knows_fuse: true}
          narrow: |
            You are about to give up when you see that the fuse is missing. Caught on the holder is a thread of pink
            candlewick, such as dressing gowns are made of. Nobody wears one of those over a suit.
          failure: You take the back off, and it is full of radio. You put the back on again.
        goto: bee_house
      - choice: Sit in the beans with Odile
        if: stage <= strained
        text: |
          You sit so long, and it is so warm, that you both doze off, and miss six o'clock, and have to ask for six
          o'clock tomorrow. But you wake with a bee walking over your glove, and you move the finger that she is on, and
          only that one.
        set: {risk: risk - 1, late: late + 1}
        goto: bee_house
      - choice: Ask around about the keeper's son
        text: |
          Everyone tells you the same thing, in the same lowered voice. He is asleep, and knows nothing about it, and
          that is such a comfort to her. When the news came, Greenhithe sent a jar of chutney.
        goto: bee_house

  bee_house:
    title: The Bee House
    text:
      - |
        Marit Ferriby is five feet tall and wears her veil over a pink dressing gown. She is standing among a dozen
        hives, one of them painted blue, and she does not say hello. Odile, who has been given the book to carry,
        explains about Greenhithe, and it is like watching someone post a letter into a wall.

        But a keeper cannot help showing another keeper her stock. She unlocks a rack, and there they are in their
        little cages, each one walking up and down with the future in her.
      - On a shelf behind her is an old suit's helmet, with its radio lit. So that was the breathing.
      - by: broadcast
        join: true
        cases:
          plea: |
            "You're the one with all the names," she says. "You might have left out the twins."
          insult: |
            "Stung on the tongue," she says. "I thought, there's one of them that's alive. And then that child piped
            up."
          weather: |
            "How's the boot?" she says, and looks annoyed with herself.
      - if: stage <= fraying
        text: The suit has gone very quiet.
    set: {met_ferriby: true, slipped: false}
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
    text:
      - if: slipped
        text: |
          "Go on, then," says Mrs Ferriby. "Say it. I know what you people say. That was the suit."
        else: |
          "You had a job with yourself just then," says Mrs Ferriby. "I saw. And if you'd lost, I suppose that would
          have been the suit."
      - She has put back her veil. She is waiting as if a good deal more than a bee depended on it.
      - by: stage
        cases:
          whole: The suit leaves this one entirely to you.
          strained: The usual words are already on your tongue.
          fraying: You will have to be quick, if you want to answer before it does.
          brink: It is a fair question. You have been wondering whether there is anybody else left for it to have been.
    choices:
      - choice: Hand her the book, open at your column
        if: owned >= 2
        locked: There is too little in it to convince her.
        text: |
          She reads it standing up, moving her lips. "They take your ticket for this sort of thing," she says. You say
          that you know. She reads it again, and then she sits down on a crate.
        goto: confession
      - choice: Say that it's you, all of it
        check: {type: communication, target: 5 if slipped else 4}
        outcomes:
          success:
            text: |
              You say that the suit has never had an idea in its life. It is only a quarter of a second quicker than
              your manners. She listens with her head on one side, as she would to a hive, and then sits down on a
              crate.
            set: {owned: owned + 1}
            goto: confession
          narrow: |
            It comes out in the wrong order, and you have to go back for the verb. That seems to be what convinces her.
            She feels behind her for a crate.
          failure:
            text: |
              It comes out beautifully, with a little catch in it. "Who told you to say that?" she asks, and holds the
              door open.
            goto: refused
          fumble: |
            You say that you take full responsibility for the suit's behaviour. You hear it as it goes by. "Good night,"
            says Mrs Ferriby.
      - choice: Ask whether the blue hive wintered
        if: word
        text: |
          "Who's been," she says, and stops. There is only one person who ever cared about the blue hive. You watch her
          work out when he must have asked, and what that means about the last three years, and you get a crate under
          her just in time.

          "It did," she says. "It did, the useless things. Tell him it did."
        set: {told_ferriby: true}
        goto: confession
      - choice: Ask where her own suit was, in April
        if: knows_fuse
        text: |
          She puts her hand in her dressing-gown pocket and brings out a fuse. It has been handled so much that the
          writing has worn off.
        goto: confession
      - choice: Apologise for the suit
        text: |
          "That's all right," says Mrs Ferriby. "It happens." She smiles at you, and it is like seeing a shop shut. "I'm
          afraid we've nothing spare this year."
        set: {risk: risk + 1}
        goto: refused

  confession:
    text:
      - |
        "Your Mrs Orrell rang up at three in the morning to say that her queen was failing, and could I send another.
        Like she was out of milk. I sent Joss with the last one. And I said what I said.

        "And there was a little pause, and she said, *That was the suit, dear, we'll try you tomorrow.* My suit was in
        the shop with its legs off. I was in *bed*. I was wearing *this*." She plucks at it. "It's the only true thing
        I've said in three years, and she wouldn't have it. So I took the fuse out. I couldn't be forgiven like that
        again, I'd have gone mad."
      - by: stage
        cases:
          whole, strained: All round you the hives hum, queenright, every one.
          fraying, brink: You envy her. She is so entirely sure who it was.
    choices:
      - choice: Tell her that it was a wicked thing to say
        text: |
          "*Wasn't* it?" says Mrs Ferriby. She blows her nose on the veil. "Six hundred people. Children." You say that
          you were personally very hurt. "Thank you," she says. She sits a while longer, and then she goes to the rack
          and takes a long time choosing.
        set: {queen: good}
        goto: the_cage
      - choice: Tell her that Joss is awake
        if: not told_ferriby
        text: |
          She asks you to say it again. She asks since when, and you say all the time. She does not cry out; she gets up
          and starts looking for her boots.

          "Take one," she says, over her shoulder. "Any one. That one." She is already somewhere on the road to the
          viaduct, and she has not looked where she pointed.
        set: {told_ferriby: true, queen: poor}
        goto: the_cage
      - choice: Tell her that she wasn't herself
        text: |
          She looks at you with tired dislike. "So close," she says. But she has gone too far to turn you out with
          nothing, and she unhooks the nearest cage as one gives a coin to be rid of someone.
        set: {queen: poor}
        goto: the_cage
      - choice: Ask for the fuse, and call Greenhithe together
        text: |
          It takes until the next day for her to get up the nerve. "Enid," she says into the microphone, "it was me. I'd
          no suit on." There is a long crackle. "Well, you cow," says Mrs Orrell, and they are on for two hours.
          Afterwards she gives you the best she has to spare.
        set: {queen: good, late: late + 1}
        goto: the_cage

  refused:
    title: The Guest Room
    text:
      - |
        They give you a room with a reinforced bed. Through the wall you can hear the hives, fanning in the dark.

        "She said they'd nothing spare, or as good as," says Odile. "But I saw them. So that must have been some other
        kind of spare."
      - if: doubts
        text: She thinks. "Or else she's just not giving us one," she says, and looks as if she had swallowed a stone.
      - by: stage
        cases:
          whole: You lie and look at the ceiling, and the suit lies and looks at it too.
          strained: Your boots are on the floor. You had thought that they were on the bed, with your feet in them.
          fraying, brink: The suit has been over to the door twice, and tried the handle.
    choices:
      - choice: Go and steal one
        check: {type: counter_detection.hard, target: 4}
        outcomes:
          triumph:
            text: |
              You cross the bee house like a draught, in a pair of Odile's socks. There is time to hold each cage up to
              the moon, and choose.
            set: {queen: good}
          success:
            text: |
              Two hundredweight of machinery goes down a corridor on tiptoe. You take the first cage that you touch, and
              bring it to Odile, who is keeping watch by the door.
            set: {queen: poor, stole: true}
            goto: the_cage
          narrow: |
            You have a cage in your glove when you see her, asleep in a deckchair between the hives. Or at any rate her
            eyes are shut. They stay shut while you knock over a smoker, and while you pick it up.
          failure:
            text: |
              The floor of the bee house is laid with gravel, for this reason. You are walked to the lock by four
              embarrassed men, and your sledge is put out after you.
            goto: empty_handed
          fumble: |
            You step on a rake. In a suit this is a public event, and by sunrise you are on the outside of Tarn with the
            door shut.
      - choice: Go and sit with her, and try to hear what it is
        check: {type: interpretation, target: 5}
        outcomes:
          success:
            text: |
              She is in the bee house, in the dark. You sit for most of a day and say nothing, and notice that whenever
              she mentions suits she touches her own bare wrist. "You hadn't got it on," you say. "Had you?"
            set: {late: late + 1}
            goto: confession
          narrow: |
            It takes all night and most of the next day, and you only get there by running out of other ideas. "Was it
            even the suit?" you say crossly. She turns and stares at you.
          failure:
            text: You decide that it is about money, and offer her Greenhithe's piano. She has you shown to the lock.
            goto: empty_handed
          fumble: |
            You tell her that you know just how she feels, since your brother is the same. She asks how often you
            visited. You are out of Tarn within the hour.
      - choice: Offer her yourself, in place of her son
        text: |
          You find her in the bee house and put it as a matter of business. Greenhithe had one of hers; she can have one
          of Greenhithe's. She says that it is a barbaric idea and that you would be no use at all. Then she asks if you
          can lift a full hive.
        set: {told_ferriby: true}
        call: afterwards
        goto: end_tarn
      - choice: Go home, and tell them to start packing
        goto: empty_handed

  the_cage:
    text:
      - The cage is the size of a matchbox, with a plug of candy at one end. Odile holds it up to the light.
      - if: queen == good
        text: |
          Inside, among her nurses, is a long, quick, amber bee with a spot of green paint on her back. She walks like
          someone going to catch a train.
        else: |
          Inside, among her nurses, is a darkish bee with a spot of red paint on her back. She is sitting down. The
          label says YOUNG, PROVEN, and Odile reads it out.
      - if: queen == poor and doubts
        text: |
          Then she goes on looking. "Red was three years ago," she says slowly. "But it says *young*." She turns to you
          in distress. "It's written *down*."
      - if: stage <= fraying
        text: Your hatch has opened by itself, like a beak.
    choices:
      - choice: Tell Odile to believe her own eyes
        if: queen == poor and doubts
        text: |
          "Then the label's wrong," says Odile. She waits to be struck by lightning. Then she marches back to the rack,
          and goes along it with her nose an inch from the cages, reading nothing, and picks out an amber one with a
          green spot. "This is a good bee," she says. "*I* say so."
        set: {queen: good}
        goto: leaving_tarn
      - choice: Put her in the box yourself
        text: |
          You slide the cage into the cedar and do up the four screws. For a moment there is nothing. Then, through the
          copper, just to the left of your breastbone, you feel a very small hum.
        goto: leaving_tarn
      - choice: Let Odile do it, and tell the queen where she's going
        text: |
          Odile tells her about Greenhithe, the plum trees and the reservoir and which end gets the sun. She does up the
          screws. A tiny vibration starts against your breastbone, like a thought that you have not had yet.
        goto: leaving_tarn

  leaving_tarn:
    text:
      - if: stole
        text: |
          Nuala is on the early shift. She looks at your chest, which is piping, and then for some time at the ceiling,
          and remarks that she must get that hinge seen to.
        else: |
          Word has got round, and half of Tarn comes to the lock to see you off. They have brought things for the
          journey, and stand holding them, since there is no way of getting a pie into a suit.
      - |
        The ninth post is just outside. It has a brass plate, where carriers going home with a queen have always
        scratched their names, and it is the custom to touch it for luck. There are twelve names in sixty years. The
        last is JOSS FERRIBY, cut very deep, with a line under it; he had been asked to take the day off first and have
        a rest, and had said that he didn't need one.

        Odile hands you the nail.
      - by: stage
        cases:
          whole: The suit waits while you think what to put.
          strained: The nail is on the brass before you have thought what to put.
          fraying, brink: You wonder whose handwriting it will turn out to be.
    choices:
      - choice: Put your name, and the suit's number
        text: |
          It is on a plate inside the left wrist, and you have never had occasion to read it. You put an *and* between.
          It looks like a firm of solicitors, or something on a tree.
        goto: homeward
      - choice: Put Odile's name above your own
        text: |
          She says that she is only the apprentice. You say that it is written down now, so it must be true. She looks
          at you narrowly, and then at the plate, and walks for the first hour with her chin up.
        goto: homeward
      - choice: Leave it blank until she's safely home
        text: |
          You can always come back and do it, you say. Nobody points out that you may not have a ticket. You touch the
          bare place with one finger, and turn round, and there are nine days of it, all laid out.
        goto: homeward

  empty_handed:
    title: The Road Back
    text:
      - |
        The box is as warm as toast. You have kept it at exactly the right temperature for the whole way, and there
        seems no reason to stop.
      - if: bram == stuck
        text: At the seventh post you tell Bram, and he shuts his eyes.
        else: Bram, who has come away without a word, leads you round by the ford.
      - if: stage <= fraying
        text: You let the suit do most of the walking. It does not seem to matter who does.
    set: {queen: nobody}
    goto: odiles_turn
