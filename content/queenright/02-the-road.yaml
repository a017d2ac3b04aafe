chapter: The road
scenes:
  setting_out:
    title: The Scour
    text:
      - |
        The Scour used to be several counties. The wind has been at it for ninety years with a load of powdered glass,
        and everything that is left has a beautiful finish.
      - text: |
          Nine iron posts mark the way, a day apart. Odile pulls the sledge. She is seventeen, and somebody has told her
          that it is mostly downhill. In front goes Bram, a long grey courteous man who has made twenty-six crossings
          without a mark in either column. He has done it by allowing himself nothing: no music, no second cup, no
          remarks about the sunset. I have never seen a suit look so hungry.
        introduces: bram
    choices:
      - choice: Catch up with Bram
        text:
          - text: |
              Inside his helmet, on a clip an inch from his mouth, is a sugared almond. It was pink once.

              "That was given to me on my first crossing, by Nuala, who keeps the door at Tarn." You ask if he is saving
              it. "I am not eating it," says Bram. "That is a different thing."
            introduces: [almond, nuala]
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
          You think of stepping, and I step. You think of the next, and I am there already, holding it open for you.
          After an hour you try thinking of a skip without meaning it.

          I only twitch the one knee. I think that shows great restraint.
        goto: halt_one

  halt_one:
    surprise: true
    text:
      - text: |
          At noon Bram calls the Halt: ten minutes with every joint unlocked, doing nothing. "It is practice," he says.
          "It gives the suit nothing to go on."
        introduces: halt
      - Nothing to go on! You want a dozen things in the first minute.
    check: {type: continence, target: 4, task: halt}
    outcomes:
      success:
        text:
          - if: oath == asked
            text: |
              You look at each of them as it goes by, and so do I. It is like sitting on a wall together, watching
              carts. "Time," says Bram.
            else: I bring them to you one after another, and you leave them lying. "Time," says Bram.
      narrow: |
        In the ninth minute I lift your right foot an inch. You lean on me until it goes back. Bram has seen, and looks
        at the view.
      failure:
        text: |
          The itch is the loudest, so in the sixth minute I scratch your backside, through half an inch of steel, with a
          noise like a bin being dragged over cobbles.

          "That was the suit," says Odile warmly.
        set: {halt_slipped: true}
      fumble: |
        The biggest is to go home. So I turn round and set off, waving. Bram fetches us back by the elbow, but it was a
        lovely sixty yards, wasn't it? You had not known how much you would like not being asked.
    goto: first_temptation

  first_temptation:
    surprise: true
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
      - We camp by sitting down. Bram gets out the book.
      - if: slipped
        text: |
          "This afternoon's business," he says. His pencil is already over my column. "The suit, I take it?"

          I don't mind. But you knew each thing that I was going to do, just before I did it.
        else:
          - if: halt_slipped
            text: |
              "One incident at the Halt, which was the suit. Since noon, nothing. Is that correct?"
            assume: visits(halt_one) > 0
            else:
              - text: |
                  "I have nothing to enter," he says. "Is that correct?"
                assume: racing == 0
          - It was very nearly not. You tell him about this afternoon. The pencil waits between your column and mine.
      - if: slipped
        text: Your heart has not settled since. I can feel it going against the copper.
        join: true
      - by: stage
        cases:
          strained: I have the supper tube at your lips the moment you think of it. This morning there was a gap.
          fraying, brink: |
            I have the supper tube at your lips before you know that you are hungry. It is only the first night.
    set: {racing: racing + slipped}
    choices:
      - choice: Tell him that the wanting was all yours
        stakes: each entry adds 1 whenever you own up later
        text: |
          "I wanted to," you say. "That was me."

          "Nobody is asking you to say that, Carrier." He gives you time to take it back. Then he writes it under Self,
          in capitals, and moves his pack a little further off. I go over it all night. *That was me.*
        set: {owned: owned + 1}
        goto: calling_tarn
      - choice: Blame the suit, and do an impression of it for Odile
        stakes: ${'' if faced else 'less to carry when you meet Wren'}
        text:
          - text: |
              You give me a silly voice and a name, Clank. Odile laughs until her visor fogs. You go to sleep feeling
              much better, because Clank can have all that side of things.

              Very well. If it is mine, I shall look after it.
            introduces: clank
        set: {risk: risk + 1, nickname: true, faced: true}
        goto: calling_tarn
      - choice: Leave the book to him
        text: Bram rules off the day. So it belongs to neither of us. I put it by, in case you should want it later.
        goto: calling_tarn

  calling_tarn:
    text:
      - |
        After dark my radio will sometimes skip as far as Tarn. You put up the aerial. Neither of us had realised that
        the stars go all the way down to the ground.
      - |
        "Tarn, this is Greenhithe. We're on our way to you."

        Hiss. Then, under the hiss, a slow breathing, that stops when you listen to it.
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
          Odile says quickly that that was the suit. It was not. I was admiring it. And the breathing has come closer to
          the microphone.
        set: {broadcast: insult}
        goto: fork
      - choice: Just tell them about your day
        text: |
          You say that it has been windy, and that your left boot rubs. You describe the stars. The breathing stays
          until you have said good night. I see to the boot.
        set: {broadcast: weather}
        goto: fork

  fork:
    title: Three Ways
    text:
      - text: |
          In the morning the way divides. The Glass is a lake that was boiled and set. The motorway is still partly
          switched on. The culvert is a drain.
        introduces: glass_lake
      - |
        "I have no preference," says Bram.
      - if: stage <= fraying
        text: I have, and I am facing it. You make a point of considering the other two.
        join: true
    choices:
      - choice: Cross the Glass
        stakes: speed, or good eyes
        goto: glass
      - choice: Take the motorway
        stakes: cunning with machines
        goto: gantry
      - choice: Go down the culvert
        stakes: strength, or good instruments
        goto: culvert

  glass:
    title: The Glass
    text:
      - |
        It is bottle green and six miles wide. A long way down there is a pedalo.

        The wind is dead behind you. Odile lets go of the sledge to point this out, and the sledge leaves, with all the
        suppers aboard, at the speed of a trotting pony.

        *Let me,* I say in your ear. *I have never skated. You would only have to sit there.*
      - if: stage <= fraying
        text: I have bent your knees already.
        join: true
    choices:
      - choice: Run it down
        check: {type: locomotion, target: 4}
        outcomes:
          triumph: |
            You pass it, turn, and are waiting with your arms folded when it arrives. It is the best thing you have ever
            done, and the only witnesses are two dots.
          success: |
            You find a long skating stride that I have never seen before. In half a mile you have the rope, and I have
            the stride.
          narrow: You get one finger through the rope and are towed, on my face, until the sledge loses interest.
          failure:
            stakes: you lose a day
            text: |
              It gains a yard on you in every ten. You find it on the wrong shore at the end of a long search, parked.
            set: {late: late + 1}
          fumble: |
            Our feet go from under us and we revolve, slowly, for a quarter of a mile. Finding the sledge takes most of
            a day. Finding us takes the rest.
        goto: glass_shore
      - choice: Watch where it goes, and walk there
        check: {type: surveillance.hard, target: 4}
        outcomes:
          triumph: |
            You watch which way the dust is sliding, and set off at an angle. Odile says that the sledge went the other
            way. It comes round the curve of the shore and stops at your feet.
          success: |
            It dwindles to a full stop and fetches up under a notch in the hills. You keep your eye on the notch and
            walk straight to it.
          narrow: You lose it in the glare, and then get one wink from the lid of the supper tank. One is enough.
          failure:
            stakes: you lose a day
            text: You lead everyone four miles to a boulder of about the same size. The sledge takes a day to find.
            set: {late: late + 1}
          fumble: |
            The speck that you follow all morning turns out to be on your visor. The real sledge takes a day to find.
        goto: glass_shore
      - choice: Let the suit go after it
        text: |
          You stop deciding. Oh, thank you! I skate superbly. I have the sledge in ninety seconds and do a small
          unnecessary twirl. You ask for your legs back, and I hear you the second time.
        set: {risk: risk + 1}
        goto: glass_shore

  glass_shore:
    text:
      - text: |
          On the far shore a suit is lying face down, swimming. It has worn a hollow the shape of its stroke. "Nearly
          there," it says, in the voice of a cheerful middle-aged woman. "Nearly there."

          "This is Mrs Abara," says Bram. "It has been twelve years." He kneels, tilts her helmet up, and murmurs into
          it for longer than you would think necessary.
        introduces: abara
      - if: stage <= fraying
        text: It is a nice stroke. I try it, very small, with your arms.
    choices:
      - choice: Ask him what he's doing
        was: Ask him what he's looking for
        text: |
          "Looking for cracks, Carrier." He has wiped her visor with his cuff, and before he goes he drags her round a
          little, so that she faces the hills.
        goto: afternoon_two
      - choice: Tell Odile that she's having a lovely dream
        text: |
          "Oh, good," says Odile. Bram gets up rather suddenly and says that you are wasting light. I could tell you
          something about that dream, but you have never wanted me to.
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

        "If it drops, we shall be a day filing through it," says Bram.
      - if: stage <= fraying
        text: I am patting myself for change.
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
            stakes: you lose a day
            text: |
              The gantry says that it is sorry you have had difficulty paying. The net is heavier than it looked. Bram
              hands you the file.
            set: {late: late + 1}
          fumble: |
            You jam our own radio, and so miss what Bram is shouting. He repeats it several times during the day that
            you spend filing through the net.
        goto: services
      - choice: Look up the exemptions on its notice board
        check: {type: data_mining.immediate, target: 4}
        outcomes:
          triumph: |
            Schedule nine exempts vehicles carrying livestock, or returning empty for that purpose. You open my hatch
            and show it the box. It is almost moved.
          success: Funerals go free. You form a line, with the sledge in the middle, and proceed at a suitable pace.
          narrow: |
            Road menders are exempt. You each put a pebble in a hole, and it lets you by, though you can tell that it
            has doubts.
          failure:
            stakes: you lose a day
            text: |
              You claim to be a bus. It asks for your route number, and drops the net while you are thinking. The filing
              takes a day.
            set: {late: late + 1}
        goto: services
      - choice: Go round by the fields
        text: |
          The fields are drifted to the thigh. It is perfectly safe and takes a day, and the gantry is in view for all
          of it. But I cannot get ahead of you, wading. By evening we are lifting each foot together.
        set: {late: late + 1, risk: risk - 1}
        goto: services

  services:
    text:
      - text: |
          In the ruins of a service station, a suit is holding a door open. There is no wall on either side of the door.
          "After you," it says, in a young man's voice. "No, after you."

          "This is Peter Lisle," says Bram. "It has been six years." He goes through the door, thanks him, and stands
          murmuring at the visor for longer than you would think necessary.
        introduces: lisle
      - if: stage <= fraying
        text: I nod to the other suit. It is doing its best.
    choices:
      - choice: Go through the door too
        text: |
          "Not at all," it says, though you have not spoken. Bram wipes its visor with his cuff.
        goto: afternoon_two
      - choice: Offer to hold it for him
        text: |
          It will not hear of it. You have the argument four times, word for word, before Bram says that will do, and
          that it makes a change for him. You suppose that he means for the suit. I let you.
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
        Out of the wind you can hear my knees. I am a little shy about it. The culvert goes on, dry and round, for eight
        miles. Then there is a steel gate across it, furred with rust.

        "That used to be open," says Bram, as near to reproach as he allows himself.

        *I have seen you with jam jars,* I say in your ear. *I know just what you would like to do to it.*
      - if: stage <= fraying
        text: I have got there slightly before you, and am rolling up sleeves that I do not have.
    choices:
      - choice: Get your back under it
        check: {type: force, target: 5}
        outcomes:
          triumph: The gate goes up, and so does its frame, and some of the hill. You put it all to one side.
          success: |
            It screams, sheds a barrowload of rust down my neck, and rises. You hold it while the others duck through.
          narrow: |
            You get it up eighteen inches. Everybody goes under on their backs, and the sledge has to be posted through
            in parts.
          failure:
            stakes: you lose a day
            text: |
              You strain until you see colours. The gate is not aware of you. It is a day's work to go back to the last
              manhole and over the top.
            set: {late: late + 1}
          close: |
            It lifts a hand's width, lets through a smell of old rain, and drops. You spend a day going back to the last
            manhole and over the top.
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
          narrow: There is an overflow pipe exactly as wide as a suit. I come out of it polished.
          failure:
            stakes: you lose a day
            text: |
              The echo shows a fine broad passage, and you follow it for most of a day. It is the one you came in by. In
              the end you all climb out at a manhole and go over the top.
            set: {late: late + 1}
        goto: culvert_end
      - choice: Let the suit lose its temper
        text: |
          I do it for ten minutes, shouting, until there is no gate. All those lids! All those years of running them
          under the tap! You feel wonderful, and somewhat left out.
        set: {risk: risk + 1}
        goto: culvert_end

  culvert_end:
    text:
      - text: |
          You come at last to the far mouth. Just inside it, a suit is sitting with its back to the daylight. "I'll just
          give it five more minutes," it says, in an old man's voice.

          Bram stops dead. "Aldous," he says. "We thought that you had gone north." He gets down and murmurs at the
          visor for longer than you would think necessary. "Twenty years, and facing the wall."
        introduces: aldous
      - if: stage <= fraying
        text: It looks comfortable there. I have started to fold your knees, and you have to speak to me.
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
    surprise: true
    goto:
      - {if: second, goto: partner_first}
      - halt_two_begins

  halt_two_begins:
    text:
      - |
        Back among the posts, Bram calls the Halt. You unlock my joints. At once you are thinking about the pumping
        station. Must you? It goes right through me.
      - if: stage <= fraying
        text: I have turned your head that way already.
        join: true
      - |
        "I could count for you," Odile whispers. "If you start to go."
    choices:
      - choice: Think about something else, hard
        text: You name the streets of Greenhithe, going clockwise, and miss out your own.
        set: {aid: clamp}
        goto: halt_two
      - choice: Let Odile count
        stakes: a second try if you fail
        text: She does it under her breath, with an *elephant* after each number.
        set: {aid: friend}
        goto: halt_two
      - choice: Think about Wren now, so as to be ready
        stakes: ${'' if faced else 'steadier when you meet him'}
        text:
          - text: You make yourself put in the blue paint, and the dent in the left knee. You get as far as the visor.
            assume: not seen_wren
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
      success: The thought stays for the whole ten minutes, and so do we.
      narrow: I open and shut your fingers the whole time, but Bram rules that fingers do not count.
      failure:
        text:
          - by: flaw
            cases:
              entitlement: |
                "I think I've done enough of this," I announce, and sit on the sledge, and wait to be pulled.
              servility: I go over to Bram and begin brushing the grit off his shoulders, apologising for the grit.
              inaction: I stand perfectly still. I do it for fifty minutes, and have to be rocked to get me started.
              something_to_prove: I do the last four minutes on one leg.
              naivete: |
                "I expect that's ten minutes," I say happily, after two, and Odile, who has a watch, agrees.
              cynicism: |
                "Has anyone ever checked that this does anything?" I enquire, and go on enquiring until the time is up.
              excessiveness: I take you a sip of water, and since that went well, the whole day's.
              severity: I decide that breathing is a kind of fidgeting. You come round with Bram thumping my air valve.
          - |
            "That was the suit," says Bram, and writes it down.
      fumble: |
        It is so heavy, and you have carried it so long, that I put it down for you. "It was my turn," I say, loudly, to
        the empty Scour. "I didn't even have much of a cough."
    goto: second_post

  second_post:
    goto:
      - {if: visits(glass) > 0, goto: boathouse}
      - {if: visits(culvert) > 0, goto: pipe_room}
      - show_home

  boathouse:
    title: The Second Post
    assume: visits(glass) > 0
    text:
      - |
        The second post is nailed to a boathouse. Crossers sleep in the boats, which are set in the green shore at the
        angle of the last wave.
      - |
        Yours has a cushion wedged in the bow, and a shelf made from an oar. On the shelf are five corks in order of
        size. You know who had this boat before you have finished counting them.
      - text: |
          You rap on the hull, long and short. It is the code that Wren made up for the bedroom wall. He would knock
          SPRAT, SPRAT, his name for you, until you answered; then he would tell you what he was going to have when he
          was grown up.
        introduces: [code, sprat]
      - Under the corks he has pencilled the date, and *Back Thurs. Do not touch.*
      - if: stage <= fraying
        text: You stopped knocking some time ago. I am carrying on.
    choices:
      - choice: Lie where he lay, and see what he saw
        stakes: ${'' if faced else 'steadier when you meet him'}
        text: |
          There is a hole in the roof with three stars in it. Beside the hole, where you could only see it from here, he
          has written a list. *Washer. Something for Mam. Something for Sprat (ill).* He has gone over the brackets
          twice.

          You were not very ill. You had a tickle, and a warm bed, and you made the most of them. You lie and read that
          word until the stars have moved out of the hole.
        set: {faced: true}
      - choice: Touch the corks
        text: |
          You swap the second and the third. It is what you always did, and he always knew from the doorway.

          You lie down. You wait for the yell. At about one in the morning I sit you up, very gently, and we put them
          back.
      - choice: Find another boat
        text: |
          You pick one shaped like a swan, at the far end, and think about bees. You think about them hard, by the
          thousand. I keep your back to the other boat all night without being asked.
    then:
      - text: |
          In the morning Bram is out on the jetty, looking down through the lake at a shoal of small fish that have been
          turning left for ninety years.

          "Your brother wished to chip one out," he says. "I told him that there was not time. There was time." He
          straightens up. "I was to have gone with him for the washer. I found that I was looking forward to it, so I
          thought it best to stay at home."
        choices:
          - choice: Chip one out
            text: |
              It takes ten minutes and comes away in a lump like a green potato, with the fish inside. Bram will not
              hold it. But he tells you twice how to pack it.
            id: fish
          - choice: Ask what is wrong with looking forward
            text: |
              "It gives the suit something to go on." You ask if there is nothing that he looks forward to now. He
              thinks it over honestly. "I am told that I shall have a pension," he says, "but I try not to dwell on it."
    goto: second_temptation

  pipe_room:
    title: The Second Post
    assume: visits(culvert) > 0
    text:
      - |
        The second post is a ventilator. Under it, down a ladder, is a dry room where nine pipes meet. Crossers use it
        as a post office, leaving notes in the mouths of the pipes for whoever is coming the other way.
      - text: |
          Odile goes along reading the outsides. "There's one for *Sprat*," she says. "Who's that? It's ever so dusty."
        introduces: sprat
      - text: |
          Only one person calls you that. It is a page from a notebook, covered in longs and shorts: the code that Wren
          made up, to knock through the bedroom wall. He must have left it on his way out, for the next time it was your
          turn. It has been your turn for two years.
        introduces: code
      - if: stage <= fraying
        text: I have it unfolded before you have made up your mind.
    choices:
      - choice: Work it out, letter by letter
        stakes: ${'' if faced else 'steadier when you meet him'}
        text: |
          You are rusty. It takes half an hour, and you get it in pieces.

          SO YOU GOT UP THEN. THIRD PIPE HAS GOOD ECHO. TRY IT. BACK THURS.

          You put my helmet in the third pipe and say his name. It comes back four times, further off each time, like
          somebody going through a house.
        set: {faced: true}
      - choice: Write an answer on the back, without reading it
        text: |
          You put *Sorry I'm late*. It looks so bald that you add *ha ha*, and then you try to rub that out, and make a
          smear.

          You post it in the same pipe. Who do you think is going to collect it? I only ask.
      - choice: Say that it must be for somebody else
        text: |
          "What a shame," says Odile, and puts it back for the real Sprat.

          You sleep on the far side of the room. There is a draught in that pipe, and all night I listen to the paper
          ticking against the iron, long and short.
    then:
      - text: |
          In the morning Bram is sorting the pipes. He takes out the notes for people who will not be coming, and ties
          them in a bundle. There is one in the top pipe that he leaves where it is. It has a B on it. It has been there
          long enough to take the curve.
        choices:
          - choice: Ask who it is from
            if: not heard_sweet
            text:
              - text: |
                  "Nuala, who keeps the door at Tarn. It will be an invitation of some kind." He tilts his head, and you
                  see a sugared almond on a clip inside his helmet. "She gave me that, twenty years ago. I have not yet
                  had occasion to eat it, and I do not like to get behind."
                introduces: [nuala, almond]
            set: {heard_sweet: true}
          - choice: Ask if he is ever going to open it
            if: heard_sweet
            assume: known(nuala)
            text: |
              "It is from Nuala. I thought that I would have my answer ready first." You ask how far he has got. "I have
              settled on *Dear*," says Bram, "but I am not easy about it."
          - choice: Ask what he does with the bundle
            text: |
              "I deliver them." You say that you thought those people were zombies. "Yes," says Bram. You ask what is
              the use of reading letters to someone who is asleep.

              "It is a fine morning," he says, and goes up the ladder.
    goto: second_temptation

  show_home:
    title: The Second Post
    assume: visits(gantry) > 0
    text:
      - text: |
          The second post stands in what was a housing estate. The wind has taken it down to the doorsteps, all but one
          house, which had a lorry parked against it. Crossers sleep there. It has stairs.

          You go up, for the novelty, and there are two small bedrooms with a thin wall between. You stand in the
          left-hand one. At home yours was the left. After the lamp was out, Wren would knock, long and short, SPRAT,
          SPRAT, until you answered. That was his name for you, in a code that he had made up himself. He used it to
          tell you what he was going to have when he was grown up.

          On the plaster there is a row of pencilled names. His is the last but one. He has put the date, and *Back
          Thurs*.
        introduces: [code, sprat]
      - by: stage
        cases:
          fraying, brink: |
            Somebody is knocking on the wall, long and short. You listen for a while before you feel me doing it.
    choices:
      - choice: Go over that morning again
        stakes: ${'' if faced else 'steadier when you meet him'}
        text:
          - text: |
              You had a tickle in your throat. The wind was loud on the dome, and the bed was warm, and you made the
              cough a little worse than it was, as anyone might. He put his head round the door, already in his
              undersuit. "Stay there, Sprat," he said. "I'll bring you something back."

              You were asleep again before he had shut the front door. I was in the corner, learning the cough.
            assume: known(sprat)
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

          In the night the stairs creak, and I count them for you. It is the same number as at home.
        goto: show_home_stairs

  show_home_stairs:
    text:
      - text: |
          In the morning Bram is on the bottom stair, doing his accounts. He writes down all that he has used, air and
          water and words, and tries to make tomorrow's less. The sugared almond that he keeps on a clip inside his
          helmet has caught the sun. He has turned his head so as not to get the good of it.
        introduces: almond
      - |
        "I brought your brother this way, his first time out. He wished to take the banisters." He rules a line. "I
        should have gone with him for the washer. I would have enjoyed the walk, so I thought that I had better not."
    choices:
      - choice: Tell him that it wasn't his fault
        text: |
          "No," says Bram. "Nor yours." You both consider this. It has been said to each of you so many times that it
          has no more taste than the air.
      - choice: Ask about the almond
        was: Ask about the barley sugar, and who gave it to him
        text:
          - if: heard_sweet
            text: |
              "I have told you. It was Nuala." You ask what she is like.
            assume: known(almond)
            else:
              - text: |
                  "It was given to me by Nuala, who keeps the door at Tarn." You ask what she is like.
                introduces: nuala
          - text: |
              "She has a plait," says Bram, and is so ashamed of this outburst that he takes no water until noon.
            join: true
        set: {heard_sweet: true}
      - choice: Ask him to show you how the accounts are done
        text: |
          He is shy about it, and then thorough. You do a page of your own. It soothes you to see yourself as a column
          of things that could be reduced. All morning there is less of you for me to hold, and I don't like it.
    then:
      - goto: second_temptation

  after_second_post:
    surprise: true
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
    goto: second_post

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
    surprise: true
    call:
      - {if: flaw == entitlement, goto: filter}
      - {if: flaw == servility, goto: bearing}
      - {if: flaw == inaction, goto: last_call}
      - {if: flaw == something_to_prove, goto: long_bank}
      - {if: flaw == naivete, goto: pedlar}
      - {if: flaw == cynicism, goto: chalk}
      - {if: flaw == excessiveness, goto: syrup}
      - heater
    goto: third_post

  leaving_off:
    surprise: true
    text:
      - sequence:
          - |
            At the next rest I want to do it all again. I have never seen you give in on purpose before. Is this how
            things are going to be? Because I am ready. You will have to tell me that it is over.
          - |
            That is twice that you have given in on purpose. At the next rest I have a list, and you will have to tell
            me no.
    check: {type: continence, target: 3}
    outcomes:
      triumph: You say, "That'll do," and it does. Neither of us knew that I would take that from you.
      success: You tell me that that was the lot. I wait a little, in case you are joking, and then I fall in behind.
      narrow: You have to say so three times, the last time aloud. Odile thinks that you mean her, and stops humming.
      failure: |
        I get up and act your part for you, all the best bits. You have to stay inside and hear what you sounded like.
      fumble: I will not be told. I go through the whole business over and over, until Bram sits on us.
    goto: return

  third_post:
    title: The Third Post
    text:
      - text: The next post is the pumping station. Nobody wants supper.
        assume: not seen_wren
    choices:
      - choice: Sit with Odile
        goto: odile_asks
      - choice: Sit with Bram
        goto: bram_list
      - choice: Sit by yourself
        goto: rehearsal

  bram_list:
    text:
      - |
        He has his back to the post and is learning something from a card. You read it over his shoulder. *Hana Reyes,
        seven pounds one ounce. The Adler twins, five pounds each. A boy to the Moyos, no name yet, a good deal of
        hair.*
      - text: |
          "They are the new babies," he says. "I like to have them by heart before the fourth post."
        introduces: babies
      - You ask who on earth wants to know that, out here. He turns the card face down on his knee.
      - |
        "Carrier, you need not come into the yard. I stop for an hour. You could wait at the gate and look at the view,
        and go home the same person. I have known several people do that, and they have had good lives."
    choices:
      - choice: Ask what he is keeping from you
        stakes: ${'' if faced else 'steadier when you meet Wren'}
        text: |
          "I gave my word to the man who trained me." He squares the card with the edge of his knee. "But I may say that
          if you do come in, you should stand where he can see you."

          *Where he can see you.* You turn that over for a long time. I know what is on the other side of it, and so, by
          morning, do you, nearly.
        set: {faced: true}
      - choice: Test him on the babies
        text: |
          He gets the twins the wrong way round, and asks to go again. By the fourth time he is doing the weights with a
          slight movement of the arms. He catches himself at it, and apologises.

          You are both the better for it. I can feel your shoulders come down.
        do: rest
      - choice: Ask whether he has ever wanted anything
        if: not heard_sweet
        text:
          - text: |
              He tilts his head, so that the lamp falls on a sugared almond, clipped inside his helmet. "Nuala gave me
              that. She keeps the door at Tarn. She bet me an egg that I would eat it before the week was out." You ask
              when that was. "I am winning," says Bram.
            introduces: [nuala, almond]
        set: {heard_sweet: true}
    then:
      - goto: night_march

  rehearsal:
    text:
      - You walk out beyond the lamp, where there is a gatepost about the height of a man, and you practise.
      - |
        "Hello, Wren. It's me." Too bright. "Well, you've been busy." Worse. You try it with a hand on the gatepost's
        shoulder.
      - |
        *I could do it for you,* I say. *I have all your voices. I could do the one from your father's funeral, when
        everybody said how well you were taking it. You need not even be there. You could go to the back and lie down,
        and I would tell you when it was over.*
      - I do mean it kindly. You have had a pain under the ribs since breakfast, and I am the one who has to hold it.
    choices:
      - choice: Say that you will do it yourself, badly
        stakes: ${'' if faced else 'steadier when you meet Wren'}
        text: |
          *Very badly,* I say. You agree. You stand in front of the gatepost and say nothing at all, with your face
          working, for as long as you can bear.

          I have not got that one. I take a copy.
        set: {faced: true}
      - choice: Ask to hear the funeral voice
        text: |
          "Thank you so much for coming," I say. "He didn't suffer. Do have a sandwich."

          You were eight when you made that voice, and you were still using it when I came. You had thought that it
          sounded grown up. You ask me not to do it again, and for a wonder I find that you mean it.
        set: {risk: risk - 1}
      - choice: Tell it to mind its own business
        text: |
          I think about that for some time. I go through everything that I have, looking for some business of my own.

          *Good night, then,* I say.
    then:
      - goto: night_march

  odile_asks:

    text:
      - |
        Odile puts her helmet against mine, so that the sound goes through the glass and Bram cannot hear.

        "Mine's never done anything," she says. "My suit. I think it's because I already do whatever comes into my head.
        But I was wondering where they get it from. The things they do. Mrs Orrell says it's damp in the wiring."

        Damp!
      - by: stage
        cases:
          whole: She waits to be told.
          fraying, brink: I have drawn your breath to answer, and you only just get in first.
    choices:
      - choice: Tell her where yours gets it from, for the record
        text: |
          It takes a while. "So when I say *That was the suit*," says Odile, "I'm telling a lie?" You say that it's
          manners. "But Mrs Orrell *said*."

          She goes back to the sledge and sits with her back to you. You go and have Bram put it in the book.
        set: {owned: owned + 1, doubts: true}
        goto: night_march
      - choice: Ask her what she thinks
        stakes: she will start to doubt what she is told
        text: |
          Nobody has tried this before. She is silent so long that you check her air.

          "It isn't damp, out here," she says at last. "It's the driest place there is." She looks frightened, and she
          is awake half the night, going through other things that she has been told.
        set: {doubts: true}
        goto: night_march
      - choice: Say that it's damp in the wiring
        text: |
          "I thought it must be," says Odile, and falls asleep against your arm. You sleep better than you have since
          Sunday. I stay up, being damp.
        goto: night_march

  night_march:
    text:
      - if: late >= 1
        text: |
          You wake at two, with a moon up and the way lying white to the east.

          *We are behind,* I say. *And here I am, not tired. Put the others on the sledge and shut your eyes. You would
          wake up a day better off, with a few thousand more bees alive. What is one little lamp, against that? I am
          asking for the bees.*
        assume: visits(third_post) > 0
      - if: late >= 1 and stage <= fraying
        text: I have stood you up already, to save time.
    choices:
      - choice: Let it walk, and tow the others on the sledge
        if: late >= 1
        text: |
          You dream that you are being carried up to bed. I have the whole white plain, and your sleeping weight, and
          nobody to check with. At dawn we have made up a day. You ask for your legs, and I find that I have put them
          somewhere.
        set: {late: late - 1, risk: risk + 1}
        goto: after_second_post
      - choice: Tow them yourself, awake
        if: late >= 1
        check: {type: payload, target: 6}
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
          failure:
            stakes: the suit is damaged
            text: |
              The sledge does not move. You heave until something tears in my back. Bram opens one eye, and asks if he
              may be of any help.
            do: {damage: 8}
        goto: after_second_post
      - choice: Sit up and keep the suit company
        if: late >= 1 and stage <= fraying
        text: |
          You hold out our hands in the moonlight and turn them over, slowly, until we are both doing it at the same
          time. Neither of us goes into who started it.
        set: {risk: risk - 1}
        goto: after_second_post
      - choice: Go back to sleep
        if: late >= 1
        text: |
          *As you like,* I say. The empty box ticks against your breastbone. I count bees.
        goto: after_second_post
    goto: after_second_post

  halt_three:
    text:
      - By the next Halt you can see the chimney of the pumping station.
      - if: stage <= fraying
        text: I have been looking at it all morning, so you have too.
        join: true
    check: {type: continence, target: 4, task: halt}
    outcomes:
      acclimatized:
        text:
          - text: |
              Bram calls time, and you are surprised. You had been standing there thinking about lunch. It has stopped
              being work. You feel that you have pretty well got the hang of me.
            assume: visits(halt_two) > 0
      success: You look at it for the whole ten minutes, and I keep your feet where you put them.
      narrow: You get through by counting its bricks, and have to start again whenever you reach the window.
      failure: When Bram calls time you are facing the other way. I did it very slowly, so as not to bother you.
      fumble: |
        I lie down and put my arms over your head. We stay like that, in the dark, quite comfortable. It crosses your
        mind that one could simply go on. I keep that.
    goto: station
