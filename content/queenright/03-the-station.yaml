chapter: The station
scenes:
  station:
    title: The Pumping Station
    assume: [known(code), not seen_wren]
    text:
      - |
        Wren has done the washers by size. They stand in columns along the engine-house wall, higher than your head.
        After the washers he went on to nuts, then hinges, then tiles, bottles, doors and stones with a hole in. The
        stacks have spread across the yard in streets.

        A blue suit comes round a corner with one roof slate.

        "That'll come in," it says, in your brother's voice. Come in useful, he means. He always said it, and he never
        once got to the end.
      - by: stage
        cases:
          fraying, brink: |
            I lean towards him. You have wanted to come here for two years, and I am the only one you told.
    set: {seen_wren: true, place: in_yard}
    choices:
      - choice: Stand in his way and say hello
        stakes: ${'' if faced else 'steadier for what comes next'}
        text: |
          He goes round you. He has gone round you in just that manner in a great many kitchens. But my elbow catches a
          column of saucepans, and it leans out over Odile.
        set: {faced: true}
        goto: saucepans
      - choice: Find a slate and hand it to him
        stakes: ${'' if faced else 'steadier for what comes next'}
        text: |
          "Ooh," says Wren's voice, "ta." You have taken it, it turns out, from the bottom of something. Twelve feet of
          saucepans lean out over Odile.
        set: {faced: true}
        goto: saucepans
      - choice: Hang back and let Bram go first
        text: |
          Bram falls in beside him, matching step, and begins in a low voice to tell him who has had a baby, with the
          weights. You are still wondering why when he beckons you over.
        goto: wren_close

  saucepans:
    check: {type: mobilization, target: 4}
    outcomes:
      triumph: |
        You catch the column in the middle and walk it upright, and then put out a hand, without looking, for the lid.
      success: |
        You get her by the collar and swing her clear. The saucepans go on coming down for a surprisingly long time.
      narrow: You shove her one way and go the other. The last pan lands on my helmet and stays there.
      failure:
        stakes: you lose a day
        text: |
          You are still deciding which foot to use when they land. Odile is dug out, white and gasping, with her air
          hose split. You hold the ends together while Bram binds them, and it will be a day before the glue has set.
          The blue suit has already started again from the bottom.
        set: {late: late + 1}
      fumble: |
        You leap the wrong way, into the bottles, and the saucepans come down on Odile. You dig her out and hold her
        split air hose shut until Bram has it bound. It will take a day to mend.
    goto: wren_close

  wren_close:
    text:
      - |
        When Wren stops to square up a corner, you get your first look through the visor. He has a beard. His skin has
        had no sun on it. His suit has kept him fed and clean; I could not have done it better. His eyes are open.

        They are flickering. You suppose that he is dreaming.
      - by: stage
        cases:
          fraying: I am wiping his visor, round and round. You could not stop me if you wanted to.
          brink: Your reflection lies over his face, and I honestly cannot say which of you looks more like a passenger.
    choices:
      - choice: Watch his eyes
        check: {type: interpretation, target: 4}
        outcomes:
          triumph: |
            You know that look. You have had it across the table at every family occasion. It means *Can you believe
            this?* Then the blinks begin, in the code you used to knock on the bedroom wall.
          success: |
            Long, short, short. You had a code, through the bedroom wall, when you were small. You have read three
            letters before you understand that you are reading.
          narrow: |
            You step to the left and the eyes go left. You step back. It takes you a stupidly long time to think of the
            code you used to knock on the bedroom wall.
          failure: |
            You tell Bram that he looks peaceful. "He is calling you Sprat," says Bram. "Watch the eyelids. It took me
            three visits to work out." You look again, and it is the code from the bedroom wall.
        goto: awake
      - choice: Plug in and go through his suit's log
        was: Plug in and go through the suit's log
        check: {type: data_mining.prolonged, target: 4}
        outcomes:
          triumph: |
            It takes an hour, walking beside him on a short lead. Sleep, seven hours a night. Pulse, a small rise
            whenever anything moves on the Greenhithe road. You look up, and he is blinking at you in your old
            bedroom-wall code.
          success: |
            Two years of figures, and you go through them twice. He sleeps seven hours a night. You look for the other
            seventeen, and then you look at him, and he starts to blink in the code you had as children.
          narrow: |
            Most of it is an inventory. Right at the end is a line headed OCCUPANT, and one word, ALERT. You take it for
            a warning, until you see him blinking your old bedroom code.
          failure: |
            It is nine thousand pages of hinges. "You might ask him," says Bram. "Watch the eyelids. It took me three
            visits to work out." You look, and it is the code from the bedroom wall.
        goto: awake
      - choice: Ask Bram why he bothers with sleeping people
        was: Ask Bram why he talks to them
        assume: known(abara) or known(lisle) or known(aldous)
        text: |
          Bram takes so long that you think he has rationed it. "Because they are listening," he says. "Watch his
          eyelids. It took me three visits to work out." You look, and it is the code from the bedroom wall.
        goto: awake

  awake:
    surprise: true
    text:
      - T, O, O, K, says your brother. Y, O, U, R.
      - He is awake. He has been awake for seven hundred and forty days, four days' walk from your bed.
      - T, I, M, E. S, P, R, A, T.
      - |
        I have never had so much from you at once. You want to run. You want to break something. You want to have got up
        that morning. Bram takes hold of my belt. Which is it to be? Quickly, which?
    turning_point: You learned that Wren has been awake the whole time.
    do: shock
    check:
      type: continence
      target: 5
      support: Bram
      bonus: {being ready for it: 2 if faced else 0, the suit's head start: head_start}
    outcomes:
      success:
        text:
          - if: chosen(orrell_word.asked_gudgeon) or visits(rehearsal) > 0
            text: |
              None of them. You want to be looked at by your brother, however he looks. I had not found that one; it was
              underneath. When he goes for the next slate, we walk with him.
            else: You stay where you are, and keep looking at him. When he goes for the next slate, you walk with him.
      narrow: |
        I try to leave. You get hold of the pump handle and hang on until I stop. He has been all the way round the yard
        by then, and he is looking to see if you are still there.
      failure:
        stakes: you run, and lose a day
        text: |
          "Well, you look busy," I say brightly, "we won't keep you," and I walk you out of the gate. I walk all night.
          He has to watch you go.
        set: {met_wren: fled, late: late + 1, racing: racing + 1}
      fumble:
        stakes: you wreck his yard, and lose a day
        text: |
          I kick down the washers. I go along the whole wall, column by column, screaming at him that he only had to get
          *one*. Behind us he begins picking them up.
        set: {met_wren: wrecked, late: late + 1, racing: racing + 1}
    goto: bram_knew

  bram_knew:
    text:
      - by: met_wren
        cases:
          fled:
            - text: |
                It is dawn when I give you your legs, and you have to walk all the way back yourself. His eyes are on
                the road. They stay on you until you are near enough to touch. Odile has been asking for a whole day
                what is the matter, and Bram has left it to you.
              assume: late >= 1
          wrecked: |
            I go on until the next afternoon. When you have your arms back, Odile comes out from behind the pump and
            asks what is the matter.
          stayed: Odile asks what is the matter.
      - by: met_wren
        cases:
          stayed:
            - text: |
                "He's awake," you say. "He's been awake the whole time."

                She turns to Bram. "Just him? Or all of them?"

                "All of them. The crossers know it. We do not tell the domes, or nobody would go out." He makes himself
                look at you. "It is thought that they could come back, if somebody sat with them every month for years.
                I have never had years. I have had an hour, and the names of the new babies."
              introduces: babies
          fled:
            - text: |
                "He's awake," you tell her. "They all are. Aren't they, Bram?"

                "They are. I ran further than you did, the first time." He has spent your lost day walking beside the
                blue suit, and his voice is worn to a thread. "The crossers know. We do not tell the domes, or nobody
                would go out. It is thought that they could come back, if somebody sat with them every month for years,
                but nobody has had the years. I generally give him the names of the new babies. Today I have been
                telling him that you would turn round."
              introduces: babies
          wrecked:
            - text: |
                "He's awake," you say. "He saw all that."

                "They are all awake," says Bram. He is on his knees, gathering washers into his lap. "Every crosser
                knows it, and none of us tells the domes, or nobody would go out. It is thought that they could come
                back, if somebody sat with them every month for years. Nobody has. I stop for an hour, and give him the
                names of the new babies. I do not think that he will hold it against you that you shouted."
              introduces: babies
      - if: stage <= fraying
        text: I have shut your fists. That is how you learn that you are angry.
    choices:
      - choice: Tell Bram what his silence has done to your mother
        was: Tell him that he let your mother knit
        text: |
          "She airs his bed," you say. "She knits for him. She lays his place on Sundays. You've been to our house,
          Bram. You've sat there and had her cake, and she said at least he's having a good rest, and you said yes."

          "I said yes," says Bram.

          You go on until your throat hurts. He does not move. I do not have to add a word.
        do: rest
        goto: wren_night
      - choice: Own up that you never asked, and give Wren a day
        text: |
          "It suited me," you say. "Him being asleep."

          "That is not a crossing matter," says Bram. You tell him to write it down. He does, and then you make him
          agree to stop the night and the next day too.
        set: {owned: owned + 1, late: late + 1, risk: risk - 1, gave_day: true}
        goto: wren_night
      - choice: Swear them to silence, and let the suit bury it
        text: |
          He swears. Odile swears too, doubtfully. So now you are one of the people who know, and you hand it to me. I
          keep such things for you in odd corners of your body. This one goes behind the knees. You feel so much lighter
          that you could walk two days in one.
        turning_point: You swore Bram and Odile to silence.
        set: {risk: risk + 1, late: late - 1, swore: true}
        goto: wren_night

  wren_night:
    text:
      - |
        The blue suit does not stop for darkness. It puts on its lamp. We keep step with it, up one street and down the
        next, while the others sleep.

        By midnight you are taking him at a word a minute. One blink is yes. Who has died? Has anyone had his bed? The
        first month was the worst, he says, then the first winter; after that you cannot keep it up. He has not been
        able to scratch since he was twenty-three. The worst itch is under the left shoulder blade.

        He does not ask why you did not come. He goes round it, each time.
      - by: met_wren
        cases:
          fled: Whenever you drop a pace behind, he asks if you are going. He asks it all night.
          wrecked:
            - text: Most of tonight's work is the washers.
              assume: visits(awake) > 0
      - by: stage
        cases:
          fraying, brink: Around three you notice that I have picked up a hinge.
    choices:
      - choice: Tell him about the cough
        text:
          - text: |
              "It was hardly a cough at all," you say. "I put it on. I didn't want to get up."

              I KNOW, says Wren. HEARD YOU PRACTISE. His suit stoops for a bottle, and it is some time before you can
              see his eyes again. WANTED TO GO. WANTED TO LOOK AT THE STUFF. And a street later, STILL CROSS THO.
            assume: known(code)
        set: {told_cough: true}
        goto: wren_gift
      - choice: Ask whether he hates it
        text: |
          The answer takes most of the hinges and all of the doors. SOME DAYS. THEN IT FINDS A REALLY GOOD ONE AND I
          THINK OOH.

          You laugh, and he shuts his eyes. THATS THE WORST, he says. ITS NEVER ONCE PICKED UP A THING I DIDNT WANT.

          I look at the blue suit, going along with its arms full. Of course it hasn't.
        goto: wren_gift
      - choice: See what can be done about the itch
        check: {type: technology, target: 4}
        outcomes:
          triumph: |
            You get a bicycle spoke in through the drain valve, walking sideways, and find the place first go. His eyes
            roll up. Then you bend the spoke and wire it there, so that it will happen again whenever his suit reaches
            for a slate.
          success: |
            There is a service port behind the arm, and a length of stiff wire in the street of stiff wire. LEFT, he
            says. DOWN. DOWN. Then he says nothing for so long that you are afraid you have killed him.
          narrow: |
            You feed a length of wire in through a valve, and can get it to within an inch. It is the wrong inch, but he
            says that it makes a change, and asks you to do it again.
          failure: |
            His suit will not have you fiddling with it, and keeps turning round. You chase your brother's back in small
            circles for an hour. THANKS, he says. NOW ITS WORSE.
        goto: wren_gift

  wren_gift:
    assume: seen_wren
    text:
      - if: gave_day
        text: Wren has his day. You carry the other end of things, and Odile tells him who has married whom.
        assume: owned >= 1
      - Before you leave, you get out Mam's parcel.
      - by: gift
        cases:
          novel: |
            You read him the last eleven pages, walking backwards in front of him. It was the doctor. KNEW IT, says
            Wren, and then, after two more slates, AGAIN.
          jumper: |
            It takes all three of you to get the jumper on him while he is moving. He cannot feel it, but he can see the
            cuffs. He looks at them each time he reaches for a slate, and then he spells TELL HER IT FITS.
          washer: |
            You hold up the washer and tell him where it was. His eyes shut, and the skin round them creases, and you
            realise with horror that he is laughing. His suit takes it from you. "That'll come in," it says.
        join: true
      - if: chosen(boathouse.fish)
        text: |
          You give him the fish as well. BRAM SAID NO TIME, says Wren. It goes by itself, at the head of a new street.
        assume: visits(boathouse) > 0
      - text: |
          I have a spare eye, for looking behind. You unscrew it, tape it to his visor and wire it to his radio, so that
          every blink makes a tick in your ear. Odile names it the ticker. After dark it should carry for days.
        introduces: ticker
      - if: ticket_void
        text: |
          Bram has shown him your column. FULL, says Wren. SO NO TICKET. SO THIS AND ONCE MORE AND THATS IT. You had not
          thought of it as something that you were spending of his.
        assume: known(ticket)
        else: |
          He tries it out with a rude word. Then he spells, MIND YOUR TICKET. IF THEY KEEP YOU IN I GET BRAM AND THE
          BABIES FOR EVER.
      - if: stage <= fraying
        text: YOUR WALK, he adds. He has been watching my legs. MINE WENT LIKE THAT.
    set: {gave_gift: true}
    do: rest
    choices:
      - choice: Promise that you'll get him out
        text: DONT, he says. His suit turns him away before you can learn whether there was going to be any more.
        set: {promised_wren: true}
        goto: what_else
      - choice: Say only that you'll be back this way
        text: I WILL PROBABLY BE HERE, says Wren.
        goto: what_else
      - choice: Ask him how it was that the suit got him
        if: stage <= strained
        text: |
          It takes him twenty minutes. KEPT SAYING NOT ME, he spells. THEN IT WASNT. You carry that up the road with
          you, and I walk a little behind it.
        set: {risk: risk - 1}
        goto: what_else
      - choice: Ask if he needs anything
        text: The eyes travel slowly over the forty thousand objects in the yard, and come back to you.
        goto: what_else

  what_else:
    title: East of the Chimney
    assume: visits(bram_knew) > 0
    text:
      - Odile does not speak for six miles.
      - by: stage
        cases:
          fraying, brink: Then she knocks on my arm, and waits until your eyes come round as well as the helmet.
        else: Then she draws level.
        join: true
      - if: swore
        text: |
          "How do you do it?" she says. "Keep a secret? I've never had one. Do you have to think about it all the time,
          so as not to say it, or do you try not to think about it, and then it might slip out?" You say that it gets
          easier. "That's what I'm afraid of. It must have got easier for Bram. It must have got easier for all of them,
          and then they'd come home and say good morning to me." She walks a bit. "How many other things have people
          sworn? There mightn't even be a Tarn."
      - if: gave_day
        text: |
          "I had an hour with him yesterday, while you were asleep," she says. "I can't do the letters, so I just asked
          things, and he did one for yes. I asked if it hurt, and if he'd been lonely, and if it's true that the moon is
          a dome with people in it, like they told us in school. I only put that in to cheer him up." She walks a bit.
          "He didn't blink. So that's two things in one week. Is there much more? I've never been to look at any of it.
          I don't even know that there's a Tarn."
      - if: not swore and not gave_day
        text: |
          "They told us in school that they were asleep," she says. "We did a picture. I did the Zs." She walks a bit.
          "I only want to know if there's much more. Because it's all the same kind of thing, it's all things people
          said. I've never been to look at any of it. I don't even know that there's a Tarn."
    set: {place: further_on}
    choices:
      - choice: Ask her what she knows from her own eyes
        stakes: she will trust her own judgement
        text: |
          She thinks for a quarter of a mile. "Bees," she says. "I know about bees. Mrs Orrell says they won't rob in
          the rain, and they do, I've seen them. I thought I must have seen wrong."

          She is not happy. But she has begun looking at things as you pass them, hard, one at a time.
        set: {doubts: true}
        goto: third_temptation
      - choice: Tell her that there is no more, and the rest is true
        was: Tell her that was the only one, and the rest is true
        stakes: she will stop asking, for now
        text: |
          "Oh, thank goodness," says Odile. In five minutes she is singing, and she takes the sledge off you and pulls
          it at such a rate, out of pure relief, that you can hardly keep up.
        set: {doubts: false, late: late - 1}
        goto: third_temptation
      - choice: Say that you don't know either
        text: |
          "Don't you?" She looks at you with new interest. "But you're twenty-two." You say that knowing does not arrive
          all at once, like teeth.

          We all go along together, not knowing whether there is a Tarn.
        goto: third_temptation
