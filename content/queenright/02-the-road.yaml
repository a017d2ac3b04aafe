chapter: The road
passages:
  second_try:
    note: |
      A friend's help gives you a second try at a failed roll. Failing that too adds Strain, which makes second tries
      harder until you have rested.
  last_lamp:
    if: stage == brink
    note: |
      Three of the four lamps are lit. Light the last, and the suit keeps you. Handing over to it will do that, with
      no roll. So will blaming it, or any 1 on continence.

scenes:
  setting_out:
    title: The Scour
    text: |
      The Scour used to be several counties. The wind has been at it for ninety years with a load of powdered glass, and
      everything that is left has a beautiful finish.

      Nine iron posts mark the way, a day apart. Your guide is Bram, a long grey man of fifty whom the dome sends
      whenever anything has to be fetched. He goes in front. He has made nineteen crossings without a mark in either
      column, and he has done it by allowing himself nothing: no music, no second cup, no remarks about the sunset.
      Odile comes behind with the sledge. She is seventeen, and somebody has told her that it is mostly downhill.
    choices:
      - choice: Catch up with Bram
        text: |
          Inside his helmet, on a clip an inch from his mouth, is a barley sugar. It has gone white with age.

          "Lock-keeper at Tarn," he says. "Nuala. Gave it me first crossing." You ask if he is saving it. "Not eating
          it," says Bram. "Different thing."
        set: {heard_sweet: true}
        goto: halt_one
      - choice: Drop back and help Odile pull
        text: |
          She tells you how it is done. The new queen goes into the hive in a cage plugged with candy, and the bees eat
          their way to her.

          "They start off meaning to kill her. But it takes so long that by the time they get there she smells like
          them."
        goto: halt_one
      - choice: Walk alone and get the feel of the suit
        text: |
          You think of stepping, and step, and a moment later two hundredweight of machinery agrees. After an hour you
          try thinking of a skip without meaning it. The left knee twitches hopefully.
        goto: halt_one

  halt_one:
    text: |
      At noon Bram calls the Halt. You are to stand for ten minutes with every joint unlocked, doing nothing.

      "Daily," he says. "Gives it nothing to go on. Makes it listen. Gets easier, if nothing upsets you."

      You stand.
    check: {type: continence, target: 4, task: halt}
    outcomes:
      success: A number of wishes go through you, and out the other side. "Time," says Bram.
      narrow: |
        In the ninth minute your right foot rises an inch. You lean on it until it goes back. Bram has seen, and looks
        at the view.
      failure:
        text: |
          In the sixth minute you are scratching your backside, through half an inch of steel, with a noise like a bin
          being dragged over cobbles.

          "That was the suit," says Odile warmly.
        set: {halt_slipped: true}
      fumble: |
        You last half a minute. Then the suit turns round and sets off for home, waving. Bram fetches you back by the
        elbow, and Odile says that it was the suit. It was a lovely sixty yards. You had not known how much you would
        like not being asked.
    goto: first_temptation

  first_temptation:
    set: {slipped: false}
    call:
      - {if: flaw == entitlement, goto: seat}
      - {if: flaw == servility, goto: pylon}
      - {if: flaw == inaction, goto: ditch}
      - {if: flaw == something_to_prove, goto: bin}
      - {if: flaw == naivete, goto: breakfast}
      - {if: flaw == cynicism, goto: cairn}
      - {if: flaw == excessiveness, goto: cones}
      - words
    goto: book

  book:
    title: The First Post
    text:
      - You camp by sitting down. Supper comes up a tube. Bram gets out the book and a grease pencil.
      - if: slipped
        text: |
          "This afternoon's business," he says. The pencil is already over the left-hand column. "Suit, I take it."

          What bothers you is that none of it came as a surprise. You knew each thing that it was going to do, just
          before it did it.
        else:
          - if: halt_slipped
            text: |
              "Halt, one incident. Suit." He writes it. "Since noon, nothing. Correct?"
            else: |
              "Nothing to enter," he says. "Correct?"
          - You tell him that there was very nearly something, this afternoon, and what it was. He waits.
      - by: stage
        cases:
          strained: Your hand goes to the supper tube at the very moment you think of it. This morning there was a gap.
          fraying: Your hand is at the supper tube before you know that you are hungry. It is only the first night.
      - note: |
          Admitting aloud to what you feel when you are tempted is owning up, and goes under Self. Each entry adds 1 to
          the roll whenever you own up, and some people will want to see them.
    choices:
      - choice: Tell him that the wanting was all yours
        text: |
          "I wanted to," you say. "That was me."

          "Nobody's asking you to say that." He gives you time to take it back. Then he writes it under Self, in
          capitals, and moves his pack a little further off.
        set: {owned: owned + 1}
        goto: calling_tarn
      - choice: Blame the suit, and do an impression of it for Odile
        text: |
          You do it as it would be if it had its way, with a silly voice and a name, Gerald. Odile laughs until her
          visor fogs, and you go to sleep feeling much better. It is restful to have Gerald. He can have all that side
          of things.
        set: {risk: risk + 1, gerald: true}
        goto: calling_tarn
      - choice: Leave the book to him
        text: Bram rules off the day. "Good," he says, and turns out his lamp, to save it.
        goto: calling_tarn

  calling_tarn:
    text:
      - |
        There is one more job before sleep. Every night the Carrier calls Tarn, on the suit's own small radio, which
        after dark will sometimes skip that far. Bram has done it on his own account since April and has logged no
        reply. He has logged breathing, on six occasions, at about ten o'clock, and put it down to the ionosphere.

        You put up the aerial. The stars are enormous. You have never been out of doors at night, and had not realised
        that they went all the way down to the ground.

        "Tarn, Tarn, this is Greenhithe," you say. "We're on our way to you."

        Hiss. Then, under the hiss, something slow and regular, that stops when you listen to it.
      - if: stage <= strained
        text: Your thumb has stayed down on the switch.
    choices:
      - choice: Tell them what will happen if they say no
        text: |
          You go through it in order, the beans and then the plums and then the clover and the goats. You say how many
          are under five. You had meant to keep it to figures, but you know all their names, and it takes until the
          battery light comes on.
        set: {broadcast: plea}
        goto: fork
      - choice: Tell them what you think of them
        text: |
          You say that they are a mean, smug, overfed lot, and that you hope their keeper gets stung on the tongue.
          Odile says quickly that that was the suit. You are about to agree when you notice that the breathing has come
          closer to the microphone.
        set: {broadcast: insult}
        goto: fork
      - choice: Just tell them about your day
        text: |
          You say that it has been windy, and that your left boot rubs. You describe the stars. You say that you will
          call again tomorrow.
        set: {broadcast: weather}
        goto: fork

  fork:
    title: Three Ways
    text:
      - |
        Past the first post the way divides, and Bram, who has no preferences, lays out the facts.

        The Glass is a lake that was boiled and set; it is quick if you can keep your feet. The motorway is sound, but
        parts of it are still switched on. The culvert runs under everything, out of the wind, and nobody has been
        through it since he was a young man.

        "Carrier chooses," he says.
      - by: stage
        cases:
          fraying, brink: |
            The suit has already turned to face one of them. You make a point of considering the other two.
    choices:
      - choice: Cross the Glass
        goto: glass
      - choice: Take the motorway
        goto: gantry
      - choice: Go down the culvert
        goto: culvert

  glass:
    title: The Glass
    text:
      - |
        It is bottle green and six miles wide. A long way down there is a pedalo.

        The wind is dead behind you. Odile lets go of the sledge to point this out, and the sledge leaves, with eighteen
        days' suppers aboard, at the speed of a trotting pony.
      - if: stage <= fraying
        text: Your knees are already bent.
        join: true
      - use: last_lamp
    choices:
      - choice: Run it down
        check: {type: locomotion, target: 4}
        outcomes:
          triumph: |
            You pass it, turn, and are waiting with your arms folded when it arrives. It is the best thing you have ever
            done, and the only witnesses are two dots.
          success: You find a long skating stride that nobody taught you, and in half a mile you have the rope.
          narrow: You get one finger through the rope and are towed, on your face, until the sledge loses interest.
          failure:
            text: |
              It gains a yard on you in every ten. You find it on the wrong shore at the end of a long search, parked.
            set: {late: late + 1}
          fumble: |
            Your feet go from under you and you revolve, slowly, for a quarter of a mile. Finding the sledge takes most
            of a day. Finding you takes the rest.
        goto: glass_shore
      - choice: Watch where it goes, and walk there
        check: {type: surveillance.hard, target: 4}
        outcomes:
          success: |
            It dwindles to a full stop and fetches up under a notch in the hills. You keep your eye on the notch and
            walk straight to it.
          narrow: You lose it in the glare, and then get one wink from the lid of the supper tank. One is enough.
          failure:
            text: You lead everyone four miles to a boulder of about the same size. The sledge takes a day to find.
            set: {late: late + 1}
          fumble: |
            The speck that you follow all morning turns out to be on your visor. The real sledge takes a day to find.
        goto: glass_shore
      - choice: Let the suit go after it
        text: |
          You stop deciding, and it is like stepping on to a moving stair. It skates superbly. It has the sledge in
          ninety seconds and does a small unnecessary twirl. You ask for your legs back, and ask again.
        set: {risk: risk + 1}
        goto: glass_shore

  glass_shore:
    text:
      - |
        On the far shore a suit is lying face down, swimming. It has worn a hollow the shape of its stroke. "Nearly
        there," it says, in the voice of a cheerful middle-aged woman. "Nearly there."

        "Mrs Abara," says Bram. "Twelve years." He kneels, tilts her helmet up, and looks into it for longer than you
        would think necessary.
      - if: stage <= fraying
        text: Your own arms have begun, very slightly, to keep time.
    choices:
      - choice: Ask him what he's looking for
        text: |
          "Cracks," says Bram. He has wiped her visor with his cuff, and before he goes he drags her round a little, so
          that she faces the hills.
        goto: afternoon_two
      - choice: Tell Odile that she's having a lovely dream
        text: |
          "Oh, good," says Odile. Bram gets up rather suddenly and says that you are wasting light.
        goto: afternoon_two
      - choice: Keep your distance
        text: You look back across the lake until they have finished. You can hear her a long way up the shore.
        goto: afternoon_two

  gantry:
    title: The Motorway
    text:
      - |
        Six lanes, swept clean. You make good time as far as the toll gantry, which has a solar panel and a sense of
        vocation. It takes you for three small lorries. A steel net is folded above the road, for those who do not pay.

        "Two days' wait if it drops," says Bram. "One, if you've a file."
      - if: stage <= fraying
        text: The suit is patting itself for change.
        join: true
    choices:
      - choice: Jam its eye and walk under
        check: {type: counter_detection.soft, target: 4}
        outcomes:
          triumph: |
            You persuade it that you are an ambulance. All the signs for a mile turn green, and one of them wishes you
            luck.
          success: |
            You play it a recording of an empty road, and the three of you walk through the middle of the recording.
          narrow: It loses sight of you and Bram, and charges Odile as a motorcycle. She pays with a button.
          failure:
            text: |
              The gantry says that it is sorry you have had difficulty paying. The net is heavier than it looked. Bram
              has a file.
            set: {late: late + 1}
          fumble: |
            You jam your own radio, and so miss what Bram is shouting. He repeats it several times during the day that
            you spend filing through the net.
        goto: services
      - choice: Look up the exemptions on its notice board
        check: {type: data_mining.immediate, target: 4}
        outcomes:
          triumph: |
            Schedule nine exempts vehicles carrying livestock, or returning empty for that purpose. You open your hatch
            and show it the box. It is almost moved.
          success: Funerals go free. You form a line, with the sledge in the middle, and proceed at a suitable pace.
          narrow: |
            Road menders are exempt. You each put a pebble in a hole, and it lets you by, though you can tell that it
            has doubts.
          failure:
            text: |
              You claim to be a bus. It asks for your route number, and drops the net while you are thinking. The filing
              takes a day.
            set: {late: late + 1}
        goto: services
      - choice: Go round by the fields
        text: |
          The fields are drifted to the thigh. It is perfectly safe and takes a day, and the gantry is in view for all
          of it. But wading is too slow for the suit to get ahead of you, and you come out of it on better terms.
        set: {late: late + 1, risk: risk - 1}
        goto: services

  services:
    text:
      - |
        In the ruins of a service station, a suit is holding a door open. There is no wall on either side of the door.
        "After you," it says, in a young man's voice. "No, after you."

        "Peter Lisle," says Bram. "Six years." He goes through the door, thanks him, and stands looking into the visor
        for longer than you would think necessary.
      - if: stage <= fraying
        text: Your suit nods to the other one, as if they had been at school together.
    choices:
      - choice: Go through the door too
        text: |
          "Not at all," says the suit, though you have not spoken. Bram wipes its visor with his cuff.
        goto: afternoon_two
      - choice: Offer to hold it for him
        text: |
          It will not hear of it. You have the argument four times, word for word, before Bram says that will do, and
          that it makes a change for him. You suppose he means for the suit.
        goto: afternoon_two
      - choice: Walk round
        text: |
          Odile goes through three times, so as to use it up for all of you. You wait by the petrol pumps with your back
          turned.
        goto: afternoon_two

  culvert:
    title: The Culvert
    text:
      - |
        Out of the wind you can hear your own knees. The culvert is dry and round and goes on for nine miles, and at the
        eighth there is a sluice gate, shut, and furred with rust.

        "That was open," says Bram, as near to reproach as he allows himself.
      - if: stage <= fraying
        text: In the lamplight your shadow seems to get to the gate slightly before you.
      - use: last_lamp
    choices:
      - choice: Get your back under it
        check: {type: force, target: 5}
        outcomes:
          triumph: The gate goes up, and so does its frame, and some of the county. You put it all to one side.
          success: |
            It screams, sheds a barrowload of rust down your neck, and rises. You hold it while the others duck through.
          narrow: |
            You get it up eighteen inches. Everybody goes under on their backs, and the sledge has to be posted through
            in parts.
          failure:
            text: |
              You strain until you see colours. The gate is not aware of you. It is a day's work to go back to the last
              manhole and over the top.
            set: {late: late + 1}
        goto: culvert_end
      - choice: Sound the walls for another way
        check: {type: surveillance.soft, target: 4}
        outcomes:
          triumph: |
            The echo draws you a side passage, a stair, and a room with a kettle in it. It is all there, down to the
            kettle.
          success: |
            Twenty yards back, one panel rings hollow. Behind it is the passage the engineers used when they did not
            want to lift the gate either.
          narrow: There is an overflow pipe exactly as wide as a suit. You come out of it polished.
          failure:
            text: |
              The echo shows a fine broad passage, and you follow it for most of a day. It is the one you came in by. In
              the end you all climb out at a manhole and go over the top.
            set: {late: late + 1}
        goto: culvert_end
      - choice: Let the suit lose its temper
        text: |
          It has watched you with jam jars. It knows just what you would like to do, and it does it for ten minutes,
          shouting, until there is no gate. You feel wonderful, and somewhat left out.
        set: {risk: risk + 1}
        goto: culvert_end

  culvert_end:
    text:
      - |
        You come at last to the far mouth. Just inside it, a suit is sitting with its back to the daylight. "I'll just
        give it five more minutes," it says, in an old man's voice.

        Bram stops dead. "Aldous," he says. "We thought you'd gone north." He gets down and looks into the visor for
        longer than you would think necessary. "Twenty years. Facing the wall."
      - if: stage <= fraying
        text: It looks comfortable there. Your knees have started to fold, and you have to speak to them.
    choices:
      - choice: Help Bram carry him into the light
        text: |
          You set him down facing a long view of hills. It seems a lot of trouble to take over a sleeping man. Bram
          adjusts the angle twice.
        goto: afternoon_two
      - choice: Say that at least he knows nothing about it
        text: |
          "That's right," says Odile. Bram says nothing. He drags the old suit out to the daylight by himself, and will
          not be helped.
        goto: afternoon_two
      - choice: Go on ahead and wait outside
        text: |
          There is a long scraping noise. When Bram comes out he has brought Aldous with him, and he leaves him facing
          the hills.
        goto: afternoon_two

  afternoon_two:
    goto:
      - {if: second, goto: partner_first}
      - halt_two_begins

  halt_two_begins:
    text:
      - |
        When you are back among the posts, Bram calls the Halt. You unlock your joints, and at once you are thinking
        about the pumping station, which is at the fourth post, and about what will be walking round it.
      - if: stage <= fraying
        text: The suit has turned your head that way already.
        join: true
      - |
        "I could count for you," Odile whispers. "If you start to go."
      - use: second_try
      - use: last_lamp
    choices:
      - choice: Think about something else, hard
        text: You name the streets of Greenhithe, going clockwise, and miss out your own.
        set: {aid: clamp}
        goto: halt_two
      - choice: Let Odile count
        text: She does it under her breath, with an *elephant* after each number.
        set: {aid: friend}
        goto: halt_two
      - choice: Think about Wren now, so as to be ready
        text: You make yourself put in the blue paint, and the dent in the left knee. You get as far as the visor.
        set: {aid: aloud, faced: true}
        goto: halt_two

  halt_two:
    check:
      type: continence
      target: 4
      task: halt
      bonus: {street names: 1 if aid == clamp else 0}
      support: {by: Odile, if: aid == friend}
    outcomes:
      success: The thought stays for the whole ten minutes, and so do you.
      narrow: Your fingers open and shut the whole time, but Bram rules that fingers do not count.
      failure:
        text:
          - by: flaw
            cases:
              entitlement: |
                "I think I've done enough of this," you announce, and sit on the sledge, and wait to be pulled.
              servility: |
                The suit goes over to Bram and begins brushing the grit off his shoulders, apologising for the grit.
              inaction: |
                You are flawless. Unfortunately you are flawless for fifty minutes, and have to be rocked to get you
                started.
              something_to_prove: The suit does the last four minutes on one leg.
              naivete: |
                "I expect that's ten minutes," you say happily, after two, and Odile, who has a watch, agrees.
              cynicism: |
                "Has anyone ever checked that this does anything?" you enquire, and go on enquiring until the time is
                up.
              excessiveness: The suit takes a sip of water, and since that went well, the whole day's.
              severity: |
                The suit decides that breathing is a kind of fidgeting. You come round with Bram thumping your air
                valve.
          - |
            "Suit," says Bram, and writes it down.
      fumble: |
        "It was my turn," says your voice, loudly, to the empty Scour. "I didn't even have much of a cough."
    goto: show_home

  show_home:
    title: The Second Post
    text:
      - |
        The second post stands in what was a housing estate. The wind has taken it down to the doorsteps, all but one
        house, which had a lorry parked against it. Crossers sleep there. It has stairs.

        You go up, for the novelty, and there are two small bedrooms with a thin wall between. You stand in the
        left-hand one. At home yours was the left. After the lamp was out, Wren would knock, long and short, SPRAT,
        SPRAT, until you answered. It was a code that he had made up with a letter missing, and he used it to tell you
        what he was going to have when he was grown up.

        On the plaster, at the height of a suit's hand, there is a row of pencilled names. His is the last but one. He
        has put the date, and *Back Thurs*.
      - by: stage
        cases:
          fraying, brink: |
            Somebody is knocking on the wall, long and short. You listen for a while before you feel it in your wrist.
    choices:
      - choice: Go over that morning again
        text: |
          You had a tickle in your throat. The wind was loud on the dome, and the bed was warm, and you made the cough a
          little worse than it was, as anyone might. He put his head round the door, already in his undersuit. "Stay
          there, Sprat," he said. "I'll bring you something back."

          You were asleep again before he had shut the front door.
        set: {faced: true}
        goto: show_home_stairs
      - choice: Write your own name under his
        text: |
          There is a pencil on a string. You put your name and the date, and then stand there, because everybody has
          added something. *Windy*, most of them.

          You write *Sorry I'm late*, and then, since it looks so bald, you add *ha ha*, and then you try to rub that
          out, and make a smear.
        goto: show_home_stairs
      - choice: Go down and sleep in the kitchen
        text: |
          It is only a wall. There must have been millions like it, with children on both sides. You go downstairs and
          lie on the floor where the cooker was, and think about bees until it is nearly light.

          In the night the stairs creak, and you count them, and it is the same number as at home.
        goto: show_home_stairs

  show_home_stairs:
    text:
      - |
        In the morning Bram is on the bottom stair, doing his accounts. He writes down all that he has used, air and
        water and words, and rules it off, and tries to make tomorrow's less. The barley sugar that he keeps on a clip
        inside his helmet has caught the sun. He has turned his head so as not to get the good of it.

        "Brought your brother this way," he says. "First time out. Wanted to take the banisters." He rules a line.
        "Should have gone with him, the second. I'd have liked the walk. So I thought I'd better not."


    choices:
      - choice: Tell him that it wasn't his fault
        text: |
          "No," says Bram. "Nor yours." You both consider this. It has been said to each of you so many times that it
          has no more taste than the air. He rules another line, and goes to wake Odile.
        goto: second_temptation
      - choice: Ask about the barley sugar, and who gave it to him
        text:
          - if: heard_sweet
            text: |
              "Told you. Nuala." You ask what she is like.
            else: |
              "Nuala. On the lock at Tarn. First crossing." You ask what she is like.
          - text: |
              "Got a plait," says Bram, and shuts the book, and is so ashamed of this outburst that he takes no water
              until noon.
            join: true
        set: {heard_sweet: true}
        goto: second_temptation
      - choice: Ask him to show you how the accounts are done
        text: |
          He is shy about it, and then thorough. You do a page of your own. It is surprisingly soothing to see yourself
          as a column of things that could be reduced, and all morning you feel slightly less there.
        goto: second_temptation

  after_second_post:
    goto:
      - {if: second, goto: partner_second}
      - halt_three

  partner_first:
    call:
      - {if: flaw == excessiveness, goto: seat}
      - {if: flaw == naivete, goto: pylon}
      - {if: flaw == cynicism, goto: ditch}
      - {if: flaw == severity, goto: bin}
      - {if: flaw == servility, goto: breakfast}
      - {if: flaw == inaction, goto: cairn}
      - {if: flaw == entitlement, goto: cones}
      - words
    goto: show_home

  partner_second:
    call:
      - {if: flaw == excessiveness, goto: filter}
      - {if: flaw == naivete, goto: bearing}
      - {if: flaw == cynicism, goto: last_call}
      - {if: flaw == severity, goto: long_bank}
      - {if: flaw == servility, goto: pedlar}
      - {if: flaw == inaction, goto: chalk}
      - {if: flaw == entitlement, goto: syrup}
      - heater
    goto: station

  second_temptation:
    call:
      - {if: flaw == entitlement, goto: filter}
      - {if: flaw == servility, goto: bearing}
      - {if: flaw == inaction, goto: last_call}
      - {if: flaw == something_to_prove, goto: long_bank}
      - {if: flaw == naivete, goto: pedlar}
      - {if: flaw == cynicism, goto: chalk}
      - {if: flaw == excessiveness, goto: syrup}
      - heater
    goto: odile_asks

  leaving_off:
    text:
      - sequence:
          - |
            That night the suit wants to do it all again. It has never seen you give in on purpose before, and thinks
            that this may be how things are going to be.
          - That is twice now that you have given in on purpose, and when you make camp the suit is asking for more.
    check: {type: continence, target: 3}
    outcomes:
      triumph: You say, "That'll do," and it does. You had not known that it would take that from you.
      success: You tell it that that was the lot. It waits a little, in case you are joking, and then falls in behind.
      narrow: You have to say so three times, the last time aloud. Odile thinks that you mean her, and stops humming.
      failure: |
        It gets up and acts your part for you, in the lamplight, with your voice, and you have to stay inside and hear
        what you sounded like. Then it is satisfied.
      fumble: |
        It will not be told. It goes through the whole business over and over, half the night, until Bram sits on it.
    goto: return

  odile_asks:
    title: The Third Post
    text:
      - |
        Odile shuffles over after supper and puts her helmet against yours, so that the sound goes through the glass and
        Bram cannot hear.

        "Mine's never done anything," she says. "My suit. I think it's because I already do whatever comes into my head.
        But I was wondering where they get it from. The things they do. Mrs Orrell says it's damp in the wiring."
      - by: stage
        cases:
          whole: She waits to be told.
          fraying, brink: The suit has drawn breath to answer, and you only just get in first.
    choices:
      - choice: Tell her where yours gets it from, for the record
        text: |
          It takes a while. "So when I say *That was the suit*," says Odile, "I'm telling a lie?" You say that it's
          manners. "But Mrs Orrell *said*."

          She goes back to the sledge and sits with her back to you. You go and have Bram put it in the book.
        set: {owned: owned + 1, doubts: true}
        goto: night_march
      - choice: Ask her what she thinks
        text: |
          Nobody has tried this before. She is silent so long that you check her air.

          "It isn't damp, out here," she says at last. "It's the driest place there is." She looks frightened, and she
          is awake half the night, going through other things that she has been told.
        set: {doubts: true}
        goto: night_march
      - choice: Say that it's damp in the wiring
        text: |
          "I thought it must be," says Odile, and falls asleep against your arm. It is pleasant to be somebody with damp
          wiring. You sleep better than you have since Sunday.
        goto: night_march

  night_march:
    text:
      - You wake at two. There is a moon, and the way lies plain and white to the east.
      - if: late >= 1
        text: |
          You are behind, and every day is a few hundred bees. Suits can walk while their people sleep. It is not
          forbidden, but they get a taste for it.
        else: You are on time so far. The next post is the pumping station.
      - by: stage
        cases:
          fraying: You appear to be standing up already.
          brink: |
            You are standing over the others with the sledge rope in your hand, and your boots are warm from walking.
      - use: last_lamp
    choices:
      - choice: Let it walk, and tow the others on the sledge
        if: late >= 1
        text: |
          You dream that you are being carried up to bed. At dawn you have made up a day, and have two astonished
          passengers, and your legs are not answering.
        set: {late: late - 1, risk: risk + 1}
        goto: after_second_post
      - choice: Tow them yourself, awake
        if: late >= 1
        check: {type: payload, target: 5}
        outcomes:
          triumph: |
            Two suits, two people and the stores. You have carried worse up the stairs of the seed bank. By the time
            they wake you have made up a day, and Bram checks the map twice.
          success:
            text: |
              You roll them aboard without waking them and lean into the rope. By sunrise you have won back a day and
              lost the feeling in your shoulders.
            set: {late: late - 1}
          narrow: |
            You do it in stages of two hundred steps, then fifty, then ten. It wins back a day, and you could name every
            yard.
          failure: |
            The sledge does not move. Bram opens one eye, and asks if he can help you with something.
        goto: after_second_post
      - choice: Sit up and keep the suit company
        if: stage <= fraying
        text: |
          You hold your hands out in the moonlight and turn them over, slowly, until you are both doing it at the same
          time. Neither of you goes into who started it.
        set: {risk: risk - 1}
        goto: after_second_post
      - choice: Go back to sleep
        text: You lie down. The empty box ticks against your breastbone as the cedar warms.
        goto: after_second_post
      - choice: See whether Bram is awake
        text: |
          He is. You ask what the pumping station is like. "Tidy," says Bram, and then, when you think he has finished,
          "Needn't come in. I stop an hour."
        goto: after_second_post

  halt_three:
    text:
      - By the next Halt you can see the chimney of the pumping station.
      - if: stage <= fraying
        text: The suit has been looking at it all morning, and so you have too.
        join: true
      - use: last_lamp
    check: {type: continence, target: 4, task: halt}
    outcomes:
      acclimatized: |
        Bram calls time, and you are surprised. You had been standing there thinking about lunch. It has stopped being
        work. You feel that you have pretty well got the hang of yourself.
      success: You look at it for the whole ten minutes, and your feet stay where you put them.
      narrow: You get through by counting its bricks, and have to start again whenever you reach the window.
      failure: When Bram calls time you are facing the other way. Nobody saw you turn.
      fumble: |
        The suit lies down and puts its arms over your head. You stay like that, in the dark, quite comfortable, and it
        crosses your mind that one could simply go on.
    goto: station
