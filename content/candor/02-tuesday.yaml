chapter: Tuesday

scenes:
  census:
    title: Tuesday
    text:
      - |
        He comes at ten, when the flat is empty. He has a grey hat and a clipboard, and he has
        climbed forty-four stairs without it affecting his breathing, because he has not been
        breathing. He takes it up again when you open the door.

        "Mrs Halloran? Lark, from the Office. It's about the census."

        You have never seen one of the originals, the assassins that your own line was adapted from.
        They were made to get through a door and across a room, and were given just enough person
        for that. It's like meeting the ape you came from, in a better coat than yours.
      - by: stage
        cases:
          whole: You are holding a wet dishcloth. You are so frightened that you fold it.
          strained: You notice that you have put your back foot where he has put his.
        else: |
          He is the first thing this week that has stood completely still. It is a rest for the
          eyes.
      - |
        "It isn't today," he says. "I should have said that first. People do prefer it."
    choices:
      - choice: Ask him in and make tea
        text: |
          You ask whether he takes sugar. He says that nobody has ever asked, and what would you
          advise? You give him two. He holds the cup the whole time, and at intervals puts some in
          his mouth.
        set: {sugar: true}
        goto: census_questions
      - choice: Keep him on the landing
        text: |
          He doesn't mind at all. Across the way Mrs Baptiste's letterbox lifts a centimetre and
          stays there, and he lowers his voice for your sake.
        goto: census_questions
      - choice: Slam the door on his hand
        check: combat
        goto: census_questions
        outcomes:
          devastating:
            text: |
              The door goes from open to shut without passing through the places between. When you
              open it again he is looking at two fingers on the mat. "Oh, well *done,*" he says,
              and pockets them, and moves the pencil to his other hand.
            set: {fingers: true}
          success:
            text: |
              Something in his wrist goes like a stick of chalk. He moves the pencil to the other
              hand.
            set: {cyberpoints: cyberpoints + 1}
          grazing:
            text: |
              You take the skin off a knuckle. It is grey underneath. "I shall have to put that
              down," he says, and does, and stays where he is on the mat.
            set: {notice: notice + 1}
          destructive: |
            You miss his hand and split the door frame. He waits on the landing until you open up
            again, and ticks a box.
          failure:
            text: |
              You say "Mind your fingers." You actually say it. He minds them, and waits on the
              landing until you open up again, and ticks a box.
            set: {notice: notice + 1}

  census_questions:
    text:
      - |
        "There's a clause in the treaty that says there aren't any of you, and it has to be true by
        the time they sign. I do one a day. I find that otherwise they run together." He turns the
        clipboard to show you. "Bet Kowal, the signwriter, this evening. Junia Pell at the
        glassworks, Wednesday. Dagny Frisch, the baker, Thursday. Ruth Amsel, at the Ministry, is
        already accounted for. It's no use being out. Once I have a name I can find it anywhere
        under the Lid. One would have to leave the city altogether. I could follow, and out there
        nobody could call me off, but I can't spare the day.

        "I have you on Friday at half past eleven, which is tight, as my commission ends at noon. Do
        you know Rim Halt? It's quiet. If you can't attend I shall have to take your daughter, to
        make up the number."

        He turns a page.

        "Otherwise children come under Schools, and Schools never stir unless they've had three
        reports. Is she the ordinary kind?"
      - by: stage
        cases:
          whole: |
            Her vest is on the airer, just behind you. You can feel the heat of it on your back.
          fraying, brink: It is a reasonable question, and you have the data.
    choices:
      - choice: Bore him with her, as a mother would
        check: noncombat
        goto: census_why
        outcomes:
          great:
            text: |
              You start with the verruca. You go on to her reading age and a girl called Simone who
              is a bad influence. After six minutes he rubs out something that was already on the
              page.
            set: {notice: notice - 1}
          success: |
            You tell him about her adenoids. His pencil slows, and stops. "I expect the school will
            pick up anything," he says.
          incomplete: |
            He writes *ordinary,* and after it a very small question mark, beautifully made.
          sacrificed: |
            You stop your pumps for the length of the lie. It is perfect. When they start again they
            seem to be running somebody else.
          failure:
            text: |
              "Yes," you say, in six milliseconds.

              "That was quick," says Mr Lark.
            set: {notice: notice + 1}
          abysmal:
            text: |
              "There is nothing behind her ear," you say.

              He looks almost sorry. "Which ear?"
            set: {notice: notice + 2}
      - choice: Tell him what you'll do if he goes near her
        text: |
          You name the parts, in order. He listens with his head on one side, like a man abroad who
          hears his own language.
        set: {notice: notice + 1, cyberpoints: cyberpoints + 1}
        goto: census_why
      - choice: Say nothing at all
        text:
          - He waits a full minute. "Declined," he says, writing. "Well, there's the scan.
          - by: form
            cases:
              signed: I see you've consented. Thank you, it does help."
              hidden: |
                I gather the form has gone astray. It's behind the bread bin, as a rule. They'll do
                her anyway."
              argued: I enjoyed your husband's remarks. They'll do her anyway."
            join: true
        goto: census_why

  census_why:
    text:
      - |
        He caps the pencil, and doesn't go.

        "This isn't on the form. I've been watching since the weekend. You put the child's socks on
        the kettle. You've a stair that you always trip on. It must take nearly everything you have,
        keeping all that running, and underneath you're the finest thing that anyone ever built. Put
        down any one of those habits and you'd be that much quicker. Put down the lot and you could
        go up the side of this canyon like a lizard." He seems really to want to know. "Why do you
        bother?"
      - if: errand == studio and visits(studio) > 0
        text: There is barley sugar on his cuff.
      - by: stage
        cases:
          whole: |
            Nobody has ever asked you a question about yourself and known whom they were asking.
            It's horrible how much you want to answer.
          fraying, brink: Like a lizard. You can feel just where the holds would be.
    choices:
      - choice: Because her feet get cold
        text: |
          "But it makes them damp."

          "I know it does."

          He writes that down, both parts, and looks at it all the way to the first landing.
        set: {why: child}
        goto: tuesday_errand
      - choice: Because you like it
        text: |
          "Like it," he says. "Yes, Mrs Tarrow said that. I asked her where, and she pointed to her
          whole body, which was no help." He raises his hat and goes down.
        set: {why: liking}
        goto: tuesday_errand
      - choice: Tell him you don't know
        text: |
          "Oh, good," says Mr Lark. "I was afraid it was obvious. If you should find out before
          Friday, I'd be grateful." On the way down he tries tripping on your stair.
        set: {why: unsure}
        goto: tuesday_errand
      - choice: Tell him that some days you don't
        if: stage <= strained
        text: |
          "No," he says. "I thought not." He says it with such fellow feeling that after he has gone
          you wash the door handle.
        set: {why: unsaid}
        goto: tuesday_errand

  tuesday_errand:
    text:
      - |
        You ring work and say it's your stomach, and will be all week. Then you get out the pad that
        you use for shopping.

        *Bet Kowal,* you write. She is on the canyon wall, painting the treaty, and has until this
        evening; she has shut her head and will have to be told to her face, and put on
        the ice freight to Melas, out on the plain, where nobody is counted and so nobody exists.
        *Nurse,* because there must be such a thing as
        an exemption. *Records,* where the project's papers went, and perhaps the treaty's too.

        Each is an afternoon, with the trams as they are. You could take ${pia} on that freight
        yourself, but you could never bring her home again, and you leave it off the list.
      - by: stage
        cases:
          whole: You add *onions,* and then you cry.
          strained: You add *onions,* so that it will look like a list.
        else: You do not need the pad. You notice that you have written in a typeface.
    choices:
      - choice: Get Bet Kowal out of the city
        goto: cradle
      - choice: See the school nurse about Friday
        goto: nurse_room
      - choice: Go to Records
        goto: records

  cradle:
    title: Clause Twelve
    text:
      - |
        They are having the whole treaty painted on the north wall, in letters as tall as a door.
        You go up in the bucket with the turpentine. Bet Kowal is sixty metres above Seventh Terrace
        on a plank, a broad woman with a cigarette that does nothing for her, putting the serif on
        FISHERIES.

        "There aren't any," she says. "It's copied from some other treaty."

        You tell her about this evening, and that an ice freight leaves at five for Melas, which is
        off his map.

        "I've eighteen clauses to go." She loads the brush. "I've no husband, he went off with a
        real one. No kids, they didn't take. I've got one thing, and it's spacing. Who's going to
        finish it? *Gerald?*"
      - by: stage
        cases:
          strained: |
            It is very good spacing. You can see that it's slightly wrong everywhere, on purpose.
          fraying, brink: |
            She weighs ninety kilos and is not holding on to anything. She could be moved.
    choices:
      - choice: Tell her you can't lose another note
        check: {type: noncombat, sacrifice: false}
        goto: wall_foot
        outcomes:
          great:
            text:
              - |
                You tell her she's the one you listen to when you can't sleep, swearing at her
                kerning. She paints for a bit. "You're the one who hums," she says. "I've had that
                tune for fourteen years, you cow." She drops the brush over the side.
              - if: origin == unknown
                text: |
                  On the way down she tells you of a man named Grewal, who sells eels on Fourteenth
                  and used to make people.
                join: true
            set: {origin: address}
          success: |
            "Oh, don't," she says. "Don't do the face." She finishes the S, cleans the brush
            properly, and gets into the bucket.
          incomplete:
            text: |
              She'll come when she has finished the word. It is a long word, and by the end of it a
              clerk with binoculars has had a good look at you both.
            set: {notice: notice + 1}
          failure:
            text: |
              You explain that her loss would reduce the signal by a quarter. "There's lovely," says
              Bet. "You want to watch that, it's how Ruth started." She turns back to the wall, and
              after a time you pull the rope for the bucket.
            goto: tuesday_evening
      - choice: Kick the paint off the plank
        text: |
          Forty litres of Reconciliation Blue go down the wall, through everything she has done
          since Sunday and across a bandstand. It will be in the papers. Bet watches it all the way.

          "Well, I'm not doing it *again,*" she says, and gets into the bucket.
        set: {notice: notice + 1, blue: true}
        goto: wall_foot
      - choice: Let her stay, and hold the pot
        text:
          - You hold it for three hours.
          - if: origin == unknown
            text: She tells you about Grewal, who sells eels on Fourteenth and used to make people.
            join: true
          - text: |
              She shows you how an O has to be bigger than the other letters to look the same. At
              five you both hear the freight go. "Go on, clear off," she says, and gives you what
              she won't be needing.
            join: true
        set: {origin: address, cyberpoints: cyberpoints + 1}
        goto: tuesday_evening

  wall_foot:
    title: The Freight Yard
    text:
      - |
        The ice train is in, dripping, forty empty wagons going back to Melas. Between you and it
        are a wire gate and two wardens with a picture of Bet.

        "That's a terrible likeness," she says. "Can you fight? I can't. I threw a man in a fountain
        once and had to lie down."
      - by: stage
        cases:
          whole: |
            You are humming. You do it when you're scared, and it's taking up the exact part of you
            that could deal with two wardens.
          strained: |
            Two wardens, four metres apart. You could almost see how it goes, if you would stop
            humming.
          fraying, brink: |
            The humming is using seven per cent of you. You have been meaning to look into it.
    choices:
      - choice: Give up the humming, and go through them
        text: |
          It stops in the middle of a bar. You had no idea how loud it was. In the quiet you can
          hear the wardens' knees, and which of them has a worn one.

          "Oh, love," says Bet. "Put that back."
        set: {hum: false, humanity: humanity - scaled(1)}
        goto: yard_fight
      - choice: Go through them humming
        text: You hand Bet your bag.
        goto: yard_fight
      - choice: Slip into their heads and change the picture
        check: telepresence
        outcomes:
          great:
            text: |
              You give them Mr Lark's face instead, and take your own out of the file while you're
              there. They hold the gate for you.
            set: {notice: notice - 1}
            goto: bet_leaves
          success:
            text: |
              You add a moustache. They look from the picture to Bet, and back, and wish her a
              pleasant journey.
            goto: bet_leaves
          failure:
            text: |
              It is so tidy in there, one job and a lamp. You correct the likeness before you know
              what you're doing. Both heads come round.
            goto: yard_fight
          terrible:
            text: |
              For a moment you are both wardens, and you see two unlicensed devices by the fence and
              report them. Then you're back, and they are coming.
            set: {notice: notice + 1}
      - choice: March her through as your prisoner
        if: cover != tuner
        text: |
          You get her arm up her back and use the voice. It's the voice they were trained on. Bet
          overacts, but they are already saluting.
        goto: bet_leaves

  yard_fight:
    text:
      - |
        The couplings take up, one after another, down the length of the train. The wardens come at
        a walk, a little apart, with their batons out. Bet has picked up a mahlstick.
      - by: stage
        cases:
          whole: You try to remember whether the thumb goes inside the fist or outside.
          strained: Your weight has gone forward on to your toes without consulting you.
          fraying, brink: |
            The yard is laid out in lines of light, and every line ends in something coming apart.
    choices:
      - choice: Hit one with the other
        check: combat
        outcomes:
          devastating:
            text: |
              You take the near one by the wrist and turn once, like Ines. It is level with your
              shoulders when it meets its colleague. The pieces are still coming down as you open
              the gate.
            goto: bet_leaves
          success:
            text: |
              It takes three goes and you lose a shoe, but they end up as one heap, with one lamp
              going round.
            goto: bet_leaves
          grazing:
            text: |
              You knock one down and the other gets you by the hair. It is enough. Bet is through
              the gate, and by the time you've torn loose it has taken your picture from very close.
            set: {notice: notice + 1}
            goto: bet_leaves
          destructive: |
            You swing at one and flatten a signal lamp. The warden sits on you. From there you watch
            the train pull out, and the other one walking Bet back to her wall. She doesn't look
            round.
          failure:
            text: |
              You push one, and say "Go *away.*" It sits on you. From there you watch the train pull
              out, and the other warden walking Bet back to her wall, where she is expected. She
              doesn't look round.
            set: {notice: notice + 1}
            goto: tuesday_evening
      - choice: Let your arms do it
        if: stage <= fraying
        locked: With half your Humanity gone, they would.
        text: |
          It lasts a second and a half and has a shape, like a signature. You would like to do it
          again with more of them. Bet gives you back your bag at arm's length.
        goto: bet_leaves
      - choice: Run at them screaming, so that she can slip by
        text: |
          It works as it would for anybody. They hold you face down on the ballast, and take your
          name, address and prints, while a broad shape goes along behind the wagons.
        set: {notice: notice + 2}
        goto: bet_leaves

  bet_leaves:
    set: {bet: away, saved: saved + 1, cyberpoints: cyberpoints + 1}
    text:
      - |
        Bet goes into the last wagon head first, and the door seals. Her face comes up at the
        porthole. She shouts something that you can't hear, so she says it again inside your skull.
        *Don't let Gerald do the ampersands.*
      - if: shoes
        text: You hold up Ines's shoes for her to see, and she takes off her cap.
    goto: tuesday_evening

  nurse_room:
    title: The Medical Room
    text:
      - |
        Nurse Ottaway has been at Ninth Terrace Primary for thirty years and has seen everything
        that can be put up a nose. Half her room has been cleared for Friday. There's a rectangle
        chalked on the floor where the scanner will go, and she walks round it.

        "Exemptions," she says. "Form 9. I've been given three for the whole school, and I've had
        forty mothers. It's for a child who'd be harmed by the procedure." She lowers herself on to
        a very small chair. "So what's the matter with Pia?"
      - by: stage
        cases:
          whole: |
            It smells of disinfectant and wet coats. She once sat with Pia for two hours over a
            wasp.
          fraying, brink: |
            Sixty-one, a bad hip, no alarm within reach. The drawer has a lock that a spoon would
            open.
    choices:
      - choice: Invent a terror of small spaces
        check: noncombat
        outcomes:
          great:
            text: |
              You say that Pia was once shut in a wardrobe for a whole wet Sunday. By the end you
              remember it yourself. She is writing before you've finished, and she takes Pia's name
              off a list on the wall as well.
            set: {plan: paper, nurse: fooled, notice: notice - 1, form9: true}
            goto: corridor
          success:
            text: |
              You say she can't even wear a polo neck. Nurse Ottaway sighs, and unlocks the drawer.
            set: {plan: paper, nurse: fooled, form9: true}
            goto: corridor
          incomplete:
            text: |
              "That child spent all last term in the games cupboard, for fun," she says. She signs
              it anyway, but she has to send a copy upstairs.
            set: {notice: notice + 1}
          failure:
            text: |
              You list the symptoms in the order that the textbook gives them. "I've got that book,"
              says Nurse Ottaway. "Have another go, and this time look at me."
            goto: nurse_truth
      - choice: Shut the door first
        text: She watches you do it. Then she reaches over and turns on the tap.
        goto: nurse_truth
      - choice: Bend the bed rail, and ask again
        if: stage <= strained
        text: |
          You do it slowly, with one hand, while talking about the weather. She signs. She has to
          hold her wrist with the other hand.
        set: {plan: paper, nurse: frightened, notice: notice + 1, form9: true}
        goto: corridor

  nurse_truth:
    text:
      - |
        "Who do you think does the nits?" says Nurse Ottaway. "Did you suppose I'd been behind every
        ear in this school for thirty years and wouldn't know a wire when I saw one? And have I said
        a word? Have I?" Her neck has come up in red blotches. "I am frightened to death, Mrs
        Halloran. I have a sister who can't be left, and fourteen months to my pension, and you come
        in here and ask me to put my name to it. Well, who for? What are you to her? You tell me
        that."
      - by: stage
        cases:
          whole: Four years she has known, and gone on sending home notes about plimsolls.
          fraying, brink: She wants a demonstration of inner life. You check what is in stock.
    choices:
      - choice: Tell her about the night Pia was born
        check: {type: noncombat, sacrifice: false}
        goto: corridor
        outcomes:
          great:
            text: |
              You tell her how you lay there with your thumb on the thread, and thought you could
              have it out before the midwife turned round, and how it might have been attached to
              anything. She blows her nose. She signs, and puts the carbon down the sink.
            set: {plan: paper, nurse: ally, notice: notice - 1, form9: true}
          success:
            text: |
              You say it took nineteen hours, and that you could have turned the pain off and were
              afraid of missing something. "More fool you," she says, and gets out the pad.
            set: {plan: paper, nurse: ally, form9: true}
          failure:
            text: |
              You give the weight, the length and the time. You know there was more. She waits for
              it, and then says gently that she has the other mothers to think of.
            set: {nurse: frightened}
          terrible:
            text: |
              You say that the output was viable. She gets up, with difficulty, and stands between
              you and the photographs of the children until you leave.
            set: {nurse: frightened, notice: notice + 1}
      - choice: Offer to sign it yourself, as a forgery
        text: |
          She goes to see about a noise in the corridor, leaving the drawer open. If it's ever
          looked into, it will be a theft, and yours. She reports the pad missing at four, as
          agreed.
        set: {plan: paper, nurse: ally, notice: notice + 1, form9: true}
        goto: corridor
      - choice: Tell her to keep her pension
        text: |
          She nods several times. At the door she says that the machines are in the depot on Twelfth
          until Thursday, not that it's any use to anyone.
        set: {nurse: ally, cyberpoints: cyberpoints + 1}
        goto: corridor

  corridor:
    text:
      - |
        On the way out you pass the hall, where they are rehearsing. Earth is a large boy in a blue
        sheet. Mars is being forgiven by him. Round them both, much too fast and getting closer with
        every lap, goes ${pia}.
      - if: plan == paper
        text: |
          The Form 9 is in your bag. It will satisfy the school. It would not satisfy an engineer,
          if they sent one.
        else: You have nothing in your bag for Friday.
    goto: tuesday_evening

  records:
    title: Public Records
    text:
      - |
        Everything that the government has burned is listed at Public Records, because the Archivist
        insisted. He is a Mr Pym. He has a cold, and a desk at the mouth of a tunnel that goes back
        two kilometres into the rock.

        "Population Initiative, Phase Three," he says. "Destroyed in full. I can let you see the
        box."

        You ask whether anything is in the box.

        "Ah, now, that would be, if there were, and I don't say there is, or indeed that there
        isn't, most irregular." He looks at you with wet, hopeful eyes. "One would need a reason,
        you see, to be shown it, under the by-laws, and people do sometimes find, I merely mention
        it, that they have an interest in, as it might be, family history?"
      - by: stage
        cases:
          strained: |
            The catalogue terminal is by his elbow, muttering to itself in your mother tongue.
          fraying, brink: He is an obstacle of about sixty kilos, leaking.
    choices:
      - choice: Say it's family history
        check: noncombat
        goto: the_box
        outcomes:
          great:
            text: |
              "On which side?" he says, and you say, "Both," and he takes off his glasses and looks
              at you as if you were a first edition. He enters you in the visitors' book as a school
              party, and undertakes to lose any memo with your name on it.
            set: {pym: true, notice: notice - 1}
          success:
            text: |
              You say you had an aunt in it. He says that a surprising number of people must have,
              and fetches the little train.
            set: {pym: true}
          incomplete:
            text: |
              He believes you with all his heart, but the slip is in triplicate and he can only lose
              two.
            set: {notice: notice + 1}
          failure:
            text: |
              You quote the box's shelf mark, which he hasn't told you. He goes rather white. He
              takes you down, since it's the rule, and on the way he stops to post something in a
              tube.
            set: {notice: notice + 1}
      - choice: Tell the catalogue that you have an appointment
        check: telepresence
        goto: the_box
        outcomes:
          great: |
            You enter yourself as a professor, with a season ticket. Mr Pym apologises for not
            having known you, and gives you the cushion on the little train.
          success: A bell pings. "Oh, you're the two o'clock," says Mr Pym.
          failure: |
            You get the appointment. You also get the catalogue, all nine million entries, and to
            make room something of yours goes out at the back. You think it was a holiday.
          terrible:
            text: |
              The catalogue is delighted. It gives you a shelf mark. Mr Pym reads it off the screen,
              *Halloran, N., one of six, outstanding,* and leads the way without a word.
            set: {notice: notice + 1}
      - choice: Sign the book in your own name
        text: |
          Under *Purpose of visit* there is room for about five letters. You put *Mine.* The book
          goes up to the Ministry every night.
        set: {notice: notice + 1}
        goto: the_box

  the_box:
    text:
      - |
        The box has DESTROYED stamped on it and is quite full. It's mostly catering. There is a
        photograph of six women on a bench in paper gowns, with their eyes not yet switched on, and
        somebody's sandwich on the knee of the fourth, who is you.

        Underneath is a staff list, with a neat red line through every name but one. On top, much
        newer, lies a grey envelope from the Treaty Office.

        Far up the tunnel, a warden has begun its round, turning off the lights as it comes.
      - by: stage
        cases:
          whole: The sandwich in the photograph looks like fish paste, which you have never liked.
          fraying, brink: The fourth woman in the photograph looks well rested.
    choices:
      - choice: Take the staff list and go
        text:
          - |
            *Grewal, O., technician, grade four.* He was left off the pension scheme by mistake, and
            so off the other list too. Someone has pencilled an address on Fourteenth Terrace, and
            the word *eels.*
          - if: origin == address
            text: So Ines had it right.
            join: true
        set: {origin: address}
        goto: tuesday_evening
      - choice: Take the envelope and go
        text:
          - if: clause
            text: It is clause thirty-one, just as you heard it on Monday, with a seal on it.
            else: |
              One sheet. *Clause 31 (not for printing). Mars warrants that at the hour of signature
              there exists no artificial person above the Second type.*
          - text: |
              You read it again on the way back up the tunnel. Mr Lark is an artificial person, and
              a long way above the Second type. You wonder whether he has noticed.
            join: true
        set: {clause: true}
        goto: tuesday_evening
      - choice: Read both, and deal with the warden
        text: |
          The name left on the list is Grewal's, a technician, now selling eels on Fourteenth. The
          envelope holds clause thirty-one, not for printing: *at the hour of signature there exists
          no artificial person above the Second type.* Then your light goes out, and another one is
          looking at you.
        set: {origin: address, clause: true}
        check: combat
        goto: tuesday_evening
        outcomes:
          devastating: |
            You spin the wheel on the end of the rolling shelves with one finger. Twelve tonnes of
            drainage reports close on the warden without a sound, and open again on something that
            could be filed.
          success: You put the box over its lamp and hit the box until it stops.
          grazing:
            text: |
              You crack its lamp and run. It follows by ear for a kilometre, calling out a good
              description of your footsteps.
            set: {notice: notice + 1}
          destructive: |
            You bring down a bay of shelving, well to its left. It escorts you to the street by the
            upper arm, and holds you under the porch light while it takes both profiles.
          failure:
            text: |
              You throw the catering file. It escorts you to the street by the upper arm, and holds
              you under the porch light while it takes both profiles.
            set: {notice: notice + 2}

  tuesday_evening:
    title: Tuesday Evening
    text:
      - |
        ${capital(teo)} has put on his tie. It's Human Hands tonight, at the Oddfellows' Hall, for
        people who have lost their jobs to robots. He says, looking in the mirror, that some of the
        wives go. Mrs Baptiste, who watches everything from across the landing, would mind ${pia}.

        ${capital(pia)} is on the floor among the ruins of a cardboard box. She has to be Phobos by
        Friday, and has just found out that it isn't round.
      - if: not hum
        text: |
          "Is something off?" says ${teo}. He tries the radio, and the fridge. "It's gone quiet in
          here."
      - by: stage
        cases:
          strained: |
            Each of them is pretending not to mind which you choose. Neither is any good at it.
          fraying: |
            There are two of them and one evening. You look for a way to make it a calculation.
          brink: The large one and the small one are both emitting requests.
    choices:
      - choice: Go to the meeting with ${teo}
        set: {warmth: warmth + 1}
        goto: meeting
      - choice: Stay and build a moon
        set: {moon: true}
        goto: phobos

  meeting:
    title: Human Hands
    text:
      - |
        You had imagined torches. There's an urn. Sixty people who used to do something sit on
        stacking chairs, and a big soft ex-postman named Aurel reads out who is ill. They have saved
        ${teo} a seat. They ask after his knee. You hadn't known he had anywhere like this.

        Then the new faces have to stand and say what was taken from them, and everybody turns
        round, smiling, to you.
      - by: stage
        cases:
          strained: By the door is a bucket of dials, with the wires still on.
          fraying: Sixty people, of whom nine could give you any trouble, and only together.
          brink: The room would take forty seconds. You stand up.
    choices:
      - choice: Say what it's been like to watch him
        check: {type: noncombat, sacrifice: false}
        goto: the_driver
        outcomes:
          great:
            text: |
              "He still wakes at ten to five," you say. "He lies there so as not to wake me. And I
              lie there so he won't know he has." It is the best speech they have had all year.
              ${capital(teo)} keeps his eyes on his shoes and gets hold of the hem of your coat.
            set: {warmth: warmth + 2}
          success:
            text: |
              "He used to come home tired," you say. "I miss it." There's a growl of agreement, and
              someone pats your arm with a hand like a shovel.
            set: {warmth: warmth + 1}
          incomplete: |
            You say it's been hard. They wait for more, and then clap as they would for a child's
            recorder piece.
          failure:
            text: |
              You give the fall in household income, and the rise in his drinking, in millilitres.
              It is very quiet when you sit down.
            set: {warmth: warmth - 1}
      - choice: Say a friend of yours died on Monday
        text: |
          They are so sorry. Aurel asks if it was machines, and you say yes, it was, and sixty
          people who would have held her down stand for a minute with their heads bowed. One of the
          sixty wonders who died on Monday.
        set: {cyberpoints: cyberpoints + 1, notice: notice + 1}
        goto: the_driver
      - choice: Say you only came to help with the cups
        text: |
          This goes down well. You dry sixty cups in the back kitchen, and hear your husband second
          a motion.
        goto: the_driver

  the_driver:
    text:
      - |
        Afterwards a dozen of them walk to the stop, and the tram that comes is the Number 6.

        Its driver has a pleasant moulded face with a dial in the forehead. They call it Smiler.
        Aurel reaches in and lifts it out on to the pavement, and it stands there in ${teo}'s old
        cap, saying that the service is being held briefly to even out the gaps.

        Someone has a points lever. It gets passed along, and ends up, as a kindness, with ${teo}.

        He looks at you.
      - by: stage
        cases:
          whole: |
            Smiler is no more like you than a doll is. It has a little darn in its sleeve, where
            somebody at the depot has taken trouble.
          strained: |
            Smiler has noticed you. It gives the short chirp that they give each other, and you
            cough over it.
          fraying: He is holding the lever wrongly and will hurt his wrist.
          brink: One of the thirteen bodies at the stop is a relation.
    choices:
      - choice: Ask him to take you home
        check: {type: noncombat, sacrifice: false}
        goto: tuesday_night
        outcomes:
          great:
            text: |
              You only say his name. He looks at the lever, and goes and changes the points with it,
              since they're set wrong. "You take the sheds corner too fast," he tells Smiler. It
              thanks him for his feedback. He shakes all the way home, and you hold him up.
            set: {smiler: spared, warmth: warmth + 1}
          success:
            text: |
              You say that your feet hurt. "Her feet hurt," he tells them, and hands the lever to
              the next man, and without him the thing goes flat. Smiler climbs back in and
              apologises for the delay.
            set: {smiler: spared}
          failure:
            text: |
              "Teo, put that down," you say, in just the tone of the tram. He flinches, and swings.
              It takes off most of the smile.
            set: {smiler: dented, warmth: warmth - 1}
          terrible:
            text: |
              You catch the lever on its second swing, one-handed, without looking. It rings like a
              bell. The first has already taken off half the smile, but that isn't what they are all
              staring at.

              "She's always had good hands," ${teo} tells them at last. He says it again on the
              stairs, to himself, and doesn't ask you anything.
            set: {smiler: dented, warmth: warmth - 1, notice: notice + 1}
      - choice: Look at the timetable
        text: |
          There are three blows, with a long gap before the third. Then Smiler gets back in and
          drives you all home, with its jaw in its lap. ${capital(teo)} pays both fares.
        set: {smiler: dented}
        goto: tuesday_night
      - choice: Take the lever and do it for him
        if: humanity > scaled(1)
        locked: It would take the last of you.
        text: |
          You are careful to need both hands. It puts up an arm, and you break that first. It chirps
          at you, the call that they use to one another for help, and goes on chirping until the
          fourth blow.

          They cheer. No one who was there will ever believe anything odd about Mrs Halloran.
          ${capital(teo)} won't walk next to you.
        set: {smiler: dented, beat_smiler: true, humanity: humanity - scaled(1), notice: notice - 2}
        goto: tuesday_night

  phobos:
    title: Phobos
    text:
      - |
        "It's more of a potato," says ${pia}, showing you the picture. "With one enormous dent. The
        dent's called Stickney."

        You do it in wet newspaper over the laundry basket, with holes for her arms. She works with
        her tongue out. Around the third layer she says, not looking up, "Simone says if the scanner
        finds something they take you to Earth and you live in a jar."
      - She rubs behind her ear, leaving paste. "Is the fridge noise a something?"
      - by: stage
        cases:
          whole: |
            The paste is cold and smells like porridge. You would give both arms for another year of
            her not asking.
          fraying: The correct answer is yes. You are aware of there being other considerations.
          brink: The child has reported a fault.
    choices:
      - choice: Tell her you hear it too
        check: {type: noncombat, sacrifice: false}
        goto: bath
        outcomes:
          great:
            text: |
              You sing her the baker, and she sings you the one above. She is outraged that you
              never said. Then she leans on you, paste and all, and you feel her in the chord, very
              small and busy.
          success:
            text: |
              "Does Dad?"

              "No. It's from my side, with the chin."

              She thinks that over and is, on the whole, flattered. Her note moves a little nearer
              to yours.
            set: {cyberpoints: cyberpoints + 1}
          incomplete: |
            "Oh," she says. "So it's just a thing old people get."
          failure: |
            You tell her without using your mouth. She drops the paste pot and stares at you with
            both hands over her ears, and you have to say it was the pipes.
      - choice: Promise that nobody will put her in a jar
        text: |
          She makes you do it properly, with spit. Then she asks how you'll stop them, and you say
          you'll write a letter, and she is completely satisfied.
        goto: bath
      - choice: Tell her to stop listening to Simone
        text: |
          You get a full account of Simone, lasting until the fourth layer. She will tell the whole
          class tomorrow that her mum says scanners are boring, which is just what an ordinary mum
          would say.
        set: {notice: notice - 1}
        goto: bath

  bath:
    text:
      - |
        She is in bed and the moon is drying on the stove when ${teo} gets in. He stands in the
        kitchen in his tie. There is a smear of pale plastic on his cuff, and he is holding his
        right wrist.

        "We had a go at the driver," he says. "The Number 6. It kept saying *mind the step.*"
      - by: stage
        cases:
          whole: He looks about twelve. You could hit him, and you want to get him a blanket.
          fraying: A sprain, second degree. He struck four or five times, badly.
          brink: He has been damaging equipment.
    set: {smiler: dented}
    choices:
      - choice: Strap up his wrist
        text: |
          You do it with a tea towel. "It didn't help," he says, to the top of your head. "I thought
          it would." You say no.
        set: {warmth: warmth + 1}
        goto: tuesday_night
      - choice: Ask whether it was frightened
        check: {type: noncombat, sacrifice: false}
        goto: tuesday_night
        outcomes:
          great:
            text: |
              "They can't be," he says. Then, "It put its hand up." He shows you how. He stays like
              that, with his hand up, and you go and stand inside it.
            set: {warmth: warmth + 2}
          success:
            text: |
              He says don't be daft. But when the light is out he says, "Can they be?" and you say
              you don't know about Seconds.
            set: {warmth: warmth + 1}
          incomplete: |
            "I didn't ask," he says, and runs the cold tap on his wrist for longer than it needs.
          failure:
            text: |
              You tell him which of its sensors would have registered what, and for how long. He
              says he didn't know you'd made a study of it, and takes a blanket to the sofa.
            set: {warmth: warmth - 1}
      - choice: Tell him to wash his own shirt
        text: He does, in the sink, one-handed, for a long time. You lie and listen to it.
        set: {warmth: warmth - 1, cyberpoints: cyberpoints + 1}
        goto: tuesday_night

  tuesday_night:
    text:
      - if: bet == away
        text: |
          At ten to midnight you feel Mr Lark arrive at an empty plank. He waits a quarter of an
          hour, in case she has been held up. Far out on the ice road, very faint, Bet is being sick
          in a fire bucket and criticising the lettering on it.
        else:
          - if: blue
            text: Bet said she wouldn't do it again, but she couldn't leave the wall in that state.
          - |
            At ten to midnight Bet Kowal is working late, by a lamp. You feel the plank dip as
            someone steps on to the other end. *Hang on,* she thinks, *let me just finish this R.*

            He lets her.

            Then there are three.
      - by: stage
        cases:
          whole: You get up and stand in Pia's doorway until it's light.
          strained: You lie with your eyes shut, doing the breathing.
          fraying: You lie still for six hours and ten minutes.
          brink: The body is left on the bed until it is needed.
    set:
      bet: away if bet == away else dead
    goto: wednesday
