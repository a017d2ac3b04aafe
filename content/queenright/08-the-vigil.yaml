chapter: The vigil
scenes:
  vigil:
    title: The First Year
    assume: dug_out
    text:
      - |
        You build a hut out of what the storm has left.

        For a year you do it all wrong. You plead. You reason. You hang on to his arm and are dragged about the yard. In
        spring there is a note from Mam. She has twice set out and twice turned back, for she cannot face his eyes yet.

        In the end Wren spells out STOP PULLING. JUST BE ABOUT. He is too tired to try more than once a month. You begin
        chalking the months on the pump.

        You can only keep heart for so long with nothing to show. Fighting would keep you going longer, but I should
        have to help, and I get a taste for things.
      - if: ticket_void
        text: |
          The council sends no stores to a person with no ticket. You live on what I can make out of sunlight, and it
          shortens your patience.
      - if: chosen(small_one.to_wren)
        text: The little frame goes round with him, carrying the overflow. It has begun to take after you both.
      - by: stage
        cases:
          whole: With nothing to guess at, I have gone quiet.
          strained: I pick up a hinge now and then, and you make me put it back.
          fraying, brink: |
            You have to be careful. There are mornings when I have been round the yard with him twice before you wake.
    set: {gone: 12, bad_year: false}
    choices:
      - choice: Walk beside him and name what he picks up
        text: |
          "Hinge," you say. "Hinge. Bit of a clock." After some weeks he starts getting in first, with his eyelids, and
          being right about what the hand will go for.
        set: {good_months: 10}
        goto: vigil_roll
      - choice: Fight it. Hide things, to make his suit stop and think
        stakes: you will hold out longer
        if: stage > brink
        locked: You have no lamp to spare.
        text: |
          It stands over the empty place with its hand out, and in that gap, Wren says, he can nearly reach. It
          frightens him badly. You go on with it, day and night, and when you are too tired I go on with it for you.
        set: {good_months: 12, risk: risk + 1, drove_wren: true}
        goto: vigil_roll
      - choice: Take it slowly, for both your sakes. Tell him his life
        stakes: you will tire sooner
        text:
          - by: gift
            cases:
              novel: |
                You do it as a detective story, since he likes those, with everyone gathered in the library. He keeps
                guessing that it was him.
              jumper: You go by jumpers, from the first yellow one.
              washer: |
                You begin with the washer and work backwards, through everything that he has ever brought home. He
                remembers where he found each one.
        set: {good_months: 9, risk: risk - 1}
        goto: vigil_roll

  vigil_roll:
    check: {type: redemption, for: wren, months: good_months + 1 - 2 * worn - ticket_void}
    outcomes:
      success:
        set: {rung: rung + 1, gone: gone + months}
        goto:
          - {if: rung == 1, goto: vigil_finger}
          - {if: rung == 2, goto: vigil_voice}
          - vigil_legs
      redeemed:
        set: {gone: gone + months}
        goto: vigil_done
      failure:
        set: {gone: gone + months}
        goto:
          - {if: bad_year, goto: vigil_over}
          - vigil_bad_year

  vigil_finger:
    title: A Finger
    assume: rung == 1
    text:
      - |
        The chalk on the pump says ${gone} when the blue suit, reaching for a bottle, sticks out its little finger.

        You both stare at it. It goes in, and comes out again.

        M, E, says Wren. For the rest of the month he does nothing else, and by the end he has worked out how to be rude
        with it.
      - if: stage <= strained
        text: You try your own little finger, privately. I let you.
    choices:
      - choice: Hook your finger round his and go about like that
        text: It is how you crossed roads, once, when there was a cart coming.
        set: {good_months: 10}
        goto: vigil_winter
      - choice: Drive him through exercises, whatever it takes out of you
        stakes: you will hold out longer
        if: stage > brink
        locked: You have no lamp to spare.
        text: |
          You draw up a chart. He does them until his eyes are red, to please you. You could keep this up for ever. Some
          mornings you wake to hear me already counting.
        set: {good_months: 12, risk: risk + 1, drove_wren: true}
        goto: vigil_winter
      - choice: Ease off, and ask him what he wants all this for
        text:
          - text: |
              It takes him a week to answer. IN CASE, he says. You ask in case of what. DAD, says Wren.

              It was a valve, for the machine in the infirmary. The dome had used the last one in the spring. Wren was
              eleven, and he went through every drawer in Greenhithe, all one night, and was still looking when they
              came to tell him.

              You were eight. You had never been told where he was that night.
            introduces: dad
        set: {good_months: 9, risk: risk - 1}
        goto: vigil_winter

  vigil_winter:
    text:
      - That winter I make you an offer.
      - text: |
          *Look at him,* I say. *He is never cold. He is never bored, not the way you are. You lie in this hut counting
          what you have given up, and the finger is all you have to show. But if we went round together, him and you and
          his suit and me, you would be company for each other always. Nobody could ever say that you had left. Isn't
          that all you came for? Not to be the one who left?*
        assume: wren.zombie
      - I have been working on it since the autumn. It is the best thing that I have ever made out of you.
    lost: end_both
    choices:
      - choice: Tell Wren what it said
        stakes: a second try if you fail
        text: |
          MINE SAID THAT, he spells. NOT THOSE WORDS. He hooks his one finger through my belt as he goes by, and it
          drags you out of the hut into the snow, and he does it again every lap until morning.
        set: {aid: friend}
      - choice: Admit that it is right about why you came
        text: |
          "To begin with," you say. You chalk it on the wall of the hut, under SELF, there being no book. Then you ask
          yourself what you are staying for now, and it takes you so long to answer that I get worried.
        set: {aid: aloud}
      - choice: Climb out of the suit, and sit in the hut without it
        text: |
          You seal the door with tape and tar. It is so cold that you can only do it for an hour a day, and it costs you
          a toe. I stand outside, looking in through the keyhole.

          I do not make the offer again.
        stakes: it wears you down
        set: {worn: worn + 1}
        goto: vigil_roll
    then:
      - check:
          type: continence
          target: 5
          bonus: {owning up: owned if aid == aloud else 0, the suit's head start: head_start}
          support: {by: Wren, if: aid == friend}
        outcomes:
          success:
            text:
              - if: aid == aloud and owned >= 2
                text: |
                  "I want to hear him talk with his mouth full," you say. I look it up, and you do. I have nothing that
                  can compete.
                else: You say no. You have to say it most nights until the thaw, but it gets to be a sort of good night.
          narrow: |
            You come as far as the door with me. It is the sight of his suit's footprints that stops you, so very neat,
            each one inside the last.
          failure:
            text: |
              We go round with him for the whole of January. It is as peaceful as I promised. When you get yourself back
              he will not look at you, and you have lost a good deal of weight, and some of your nerve.
            stakes: it wears you down
            set: {worn: worn + 1}
          fumble: |
            We go round with him until March. I start a street of my own, of icicles, and it is only when they melt that
            you can get a word in. There is less of you afterwards.
    goto: vigil_roll

  vigil_voice:
    title: A Word
    assume: rung == 2
    text:
      - |
        At ${gone} on the pump the blue suit picks up half a saucer. "That'll come in," it says, and then, in the same
        voice but with rust on it, "no it bloody won't."

        He gets about a dozen words a day after that, and wastes most of them. He wants to know who is going out with
        whom. You are so far behind yourself that you have to make it up.

      - if: stage <= fraying
        text: Some days his dozen words are more than I have left you.
    choices:
      - choice: Have the row that you never had
        text: |
          It is slow going, at a dozen words a day. "Two years," he says on Monday. "Four days' walk. You never came to
          look."

          You say that you thought he was asleep. You say that he only had to get one washer, and that you have had Mam
          to yourself ever since, laying his place. You have all the words you like, and you use them, and he has to go
          round the yard with it until morning.

          "I'd have come and looked at you asleep," he says on Tuesday.

          You have no answer to that. On Wednesday he asks if you have had any breakfast.
        set: {good_months: 10}
        goto: vigil_visit
      - choice: Get him to admit that some of it is rather fine
        text: |
          You take him round at sunset, when the light comes through the street of bottles. "I did that," he says,
          disgusted. And some days later, "I *did* that."
        set: {good_months: 10}
        goto: vigil_visit
      - choice: Tell him that you can't go on, and go home for good
        if: worn >= 1 or bad_year
        stakes: it ends here
        text: |
          "Good," says Wren. "Go home, Sprat." He has been saving up, and has seven words left. "Come on birthdays.
          Bring a different face."
        call: afterwards
        goto: end_visitor

  vigil_visit:
    text:
      - In March a suit that you do not know comes up the road. It is Odile, two inches taller.
      - if: queen != nobody
        text: |
          "There are bees," she says, "but not enough. We do the rest with paintbrushes. We're nine people short for the
          plums, and for every one we're short, a family goes to Overy. I've come to fetch you. It's only until June."
        assume: visits(the_cage) > 0
        else: |
          "We're all at Overy," she says. "Your mam's been ill. She's stopped making the two beds. I don't think she'll
          come round unless she sees one of you, and I've come to fetch you. It's only until June."
      - Wren has heard. He has four words left today, and he keeps them.
    choices:
      - choice: Go with her until June
        id: went
        stakes: a rest for you, but he will lose ground
        text:
          - if: queen != nobody
            text: You do sixty trees. A family called Moyo unpacks.
            else: Mam looks at you for a whole afternoon, and then asks for an egg.
          - text: |
              You sleep in a bed, and remember what people are like.

              When you come back in at the gate he is down to three words a day, and he spends them. "Took your time."
            join: true
        set: {good_months: 9, worn: worn - 1, gone: gone + 3}
      - choice: Tell her that you can't be spared
        text: |
          "No," says Odile. "I thought I'd ask you to your face, so that you'd have to say it to mine." She has
          something to eat, and starts back.

          "Should," says Wren, that evening, "have gone. Glad."
    then:
      - goto: vigil_roll

  vigil_legs:
    title: A Step
    assume: rung == 3
    text:
      - |
        At ${gone} he stops walking. It is only for a count of ten, with his suit straining round him, but he does it in
        front of a perfectly good bucket.

        Now it is all there except the last thing. He can stop, and speak, and turn his head. But he cannot put anything
        down. Whatever is in his hand has to go on its stack, and by then he has seen something else.
      - if: gone >= 30
        text: You have a grey streak.
    choices:
      - choice: Tell him that he can keep it all
        text: |
          You say that nobody is going to make him into a person who travels light. He can have a shed. He can have two.
          "You're just saying that," says Wren, and you draw him the sheds.
        set: {good_months: 10}
        goto: vigil_roll
      - choice: Ask him for something, as a present
        text: |
          You ask every day, for one thing, anything, a nail. He stands there with the sweat running down. You have
          never wanted anything as you come to want that nail.
        set: {good_months: 10}
        goto: vigil_roll
      - choice: Set your suit on the stacks, so there's nowhere to put it
        stakes: you will hold out longer
        if: stage > brink
        locked: You have no lamp to spare.
        text: |
          It takes a week, and I enjoy every minute. He does not speak to you for another three. But he stands in the
          wreckage with a hinge in his hand and nowhere to take it, and you know that you can outlast him now.
        set: {good_months: 12, risk: risk + 1, drove_wren: true}
        goto: vigil_roll

  vigil_bad_year:
    title: A Bad Year
    text:
      - text: |
          The marks on the pump go up to ${gone}, with nothing to show for the last long row of them. The wind takes the
          roof off your hut. You have a birthday, and realise a month later. People that you were at school with are
          having children, under a sky with a lid on it.

          You catch yourself hating the back of his head. He knows. Most days he tells you to go home.

          You could not get through another stretch like that.
        assume: wren.zombie
      - if: stage <= fraying
        text: I would stay for ever.
    set: {bad_year: true}
    choices:
      - choice: Tell him about the hating, and stay
        text: S, A, M, E, says Wren. You put the roof back on.
        set: {good_months: 10}
        goto: vigil_roll
      - choice: Stay, but take three months off
        text: |
          You go and look at the sea, which is still there. When you come back he has missed you, and you have something
          to tell him.
        set: {good_months: 8, worn: worn - 1, risk: risk - 1, gone: gone + 3}
        goto: vigil_roll
      - choice: Give it up, and go home
        stakes: it ends here
        text: |
          You tell him on a fine morning, so that he will have something to look at. He blinks once. He keeps it up for
          as long as you are in sight, once, once, once.
        call: afterwards
        goto: end_visitor

  vigil_over:
    text:
      - |
        The chalk says ${gone}, and it is the last of the chalk. My hip has worn through, and so has one of your teeth,
        and there comes a morning when
      - by: stage
        cases:
          fraying, brink: |
            I get up and limp round the yard after him, and you cannot think of any reason to open your eyes.
        else: you lie and listen to him going by and cannot think of any reason to get up.
        join: true
      - |
        It is Wren who sends for the crossers. He has been asking every one that passed. They put you on a sledge, and
        he manages to be going the same way as far as the gate.
    call: afterwards
    goto: end_visitor

  vigil_done:
    assume: not wren.zombie
    turning_point: Wren gave you a tap, and was free.
    text:
      - |
        It is an ordinary day, with ${gone} on the pump. He has picked up a tap. He looks at it, and over to where taps
        go, and then he holds it out to you.

        "Do you want this?" he says. "I'd like it back. But you can have it."
      - by: stage
        cases:
          fraying, brink: I start to snatch, and you haul me back, and take the tap yourself.
        else: You take it.
      - text: |
          His hand stays there, open, with the wind blowing over it. Then he sits down, of his own accord, for the first
          time since he came for the washer, and asks what there is to eat.
        assume: visits(vigil_legs) > 0
        join: true
    call: afterwards
    goto: end_wren
