chapter: Tuesday

scenes:
  census:
    title: Tuesday
    text:
      - text: |
          He comes at ten, when I'm alone. Grey hat, clipboard. He has climbed six flights without
          losing his breath, because he hasn't been breathing. He takes it up again when I open the
          door.

          "Mrs Halloran? Lark, from the Office. It's about the census."

          He's one of the originals, the assassins we were adapted from. They were given just enough
          person to get through a door and across a room. It is like meeting the ape I came from, in a
          better coat than mine.
        introduces: [lark, office]
      - by: stage
        cases:
          whole: I am holding a wet dishcloth. I'm so frightened that I fold it.
          strained: I notice that I've put my back foot where he has put his.
        else: He is the first thing this week that has stood completely still. It is a rest for the eyes.
      - |
        "It isn't today," he says. "I should have said that first. People do prefer it."
    choices:
      - choice: Ask him in and make tea
        text: |
          In my house even the devil gets tea. I ask whether he takes sugar. He says that nobody has
          ever asked, and what would I advise? I give him two. He holds the cup the whole time, and at
          intervals puts some in his mouth.
        set: {sugar: true}
        goto: census_questions
      - choice: Keep him on the landing
        text: |
          "You stand there," I say. "You don't come where my child eats." He doesn't mind at all. He
          lowers his voice, for the sake of my reputation.
        goto: census_questions
      - choice: Slam the door on his hand
        check: combat
        goto: census_questions
        outcomes:
          devastating:
            text: |
              The door goes from open to shut without visiting the places between. When I open it again
              he is looking at two fingers on the mat. "Oh, well *done,*" he says, and pockets them, and
              moves the pencil to his other hand.
            set: {fingers: true}
          success:
            stakes: my sisters take heart
            text: |
              Something in his wrist goes like chalk. That's for Ines! My sisters cheer. He waits until
              I open up again, and moves the pencil to the other hand.
            set: {cyberpoints: cyberpoints + 1}
          grazing:
            stakes: only a scratch
            text: |
              I take the skin off a knuckle. It's grey underneath. "I shall have to put that down," he
              says, and does, and stays where he is on the mat.
            set: {witnesses: witnesses}
          failure:
            stakes: the neighbour hears
            text:
              - text: |
                  "Mind your fingers," I say. I actually say it! He minds them. The door goes through
                  its frame with a bang, hinges and all. Across the landing Mrs Baptiste looks out and
                  sees me holding it in one hand, like a tray. He waits until she has gone in, and helps
                  me hang it again.
                introduces: baptiste
            set: {witnesses: witnesses + baptiste}

  census_questions:
    text:
      - text: |
          "There's a clause in the treaty that says there aren't any of you, and it has to be true by
          the time they sign. I do one a day. I find that otherwise they run together." He turns the
          clipboard to show me. "Bet Kowal, the signwriter, this evening. Junia Pell at the glassworks,
          Wednesday. Dagny Frisch, the baker, Thursday. Ruth Amsel, at the Ministry, is already
          accounted for. It's no use being out. Once I have a name I can find it anywhere under the Lid.
          One would have to leave the city altogether. I could follow, and out there nobody could call
          me off, but I can't spare the day.

          "I have you on Friday at half past eleven, which is tight, as my commission ends at noon. Do
          you know Rim Halt? It's quiet. If you can't attend I shall have to take your daughter, to make
          up the number."

          He turns a page.

          "Otherwise children come under Schools, and Schools never stir unless they've had two
          witnesses. Is she the ordinary kind?"
        introduces: [bet, junia, dagny, ruth, rim_halt]
      - by: stage
        cases:
          whole: Her vest is hanging up to dry, just behind me. I can feel the heat of it on my back.
          fraying, brink: It is a reasonable question. I have the data.
    choices:
      - choice: Bore him with her, as a mother would
        check: noncombat
        goto: census_why
        outcomes:
          great:
            text: |
              Ordinary? *My* daughter? I start with her reading age. I go on to her wart, her gift for
              tragedy and that Simone, who is a bad influence. After six minutes he rubs out something
              that was already on the page. My sisters are weeping with laughter.
            set: {cyberpoints: cyberpoints + 1}
          success: |
            I tell him about her tonsils. I offer to fetch them. His pencil slows, and stops. "I expect
            the school will pick up anything," he says.
          sacrificed: |
            I stop my pumps for the length of the lie. It is perfect. When they start again they seem to
            be running somebody else.
          failure:
            stakes: he will ask at the school
            text:
              - text: |
                  "Yes," I say, in six milliseconds.

                  "That was quick," says Mr Lark. "I'll just drop a line to Nurse Ottaway, at the
                  school. They notice so much, once they're told where to look."
                introduces: ottaway
            set: {witnesses: witnesses + ottaway}
          abysmal:
            text:
              - text: |
                  "There is nothing behind her ear," I say.

                  He looks almost sorry. "Which ear? No, don't. I'll ask Nurse Ottaway, at the school."
                introduces: ottaway
      - choice: Tell him what I'll do if he goes near her
        was: Tell him what you'll do if he goes near her
        stakes:
          - {if: baptiste not in witnesses, text: a neighbour will be a witness}
        text:
          - text: |
              I name the parts, in order. He listens with his head on one side, like a man abroad who
              hears his own language. I have a voice that goes through walls, and Mrs Baptiste lives
              across the landing.
            introduces: baptiste
        set: {witnesses: witnesses + baptiste, cyberpoints: cyberpoints + 1}
        goto: census_why
      - choice: Bite my tongue, and say nothing at all
        was: Say nothing at all
        text:
          - |
            Me, silent! It takes two sisters sitting on my head. He waits a full minute. "Declined," he
            says, writing. "Well, there's the scan.
          - by: form
            cases:
              signed: I see you've consented. Thank you, it does help."
              hidden: |
                I gather the form has gone astray. It's behind the rice bin, as a rule. They'll do her
                anyway."
              argued: I enjoyed your husband's remarks. They'll do her anyway."
            join: true
        set: {cyberpoints: cyberpoints - 1}
        goto: census_why

  census_why:
    assume: "socks and known(ines)"
    text:
      - |
        He caps the pencil, and doesn't go.

        "This isn't on the form. I've been watching since the weekend. You put the child's socks on the
        kettle. You've a stair that you always trip on. It must take nearly everything you have, keeping
        all that running, and underneath you're the finest thing that anyone ever built. Put down any
        one of those habits and you'd be that much quicker. Put down the lot and you could go up the
        side of this canyon like a lizard. Though I don't suppose they'd know you at supper." He really
        wants to know. "Why do you bother?"
      - if: "visits(studio) > 0"
        text: He smells of ginger.
        assume: known(ginger)
      - by: stage
        cases:
          whole: |
            Nobody has ever asked me about myself and known who they were asking. It's horrible how much
            I want to answer.
          fraying, brink: Like a lizard. I can feel just where the holds would be.
    choices:
      - choice: Because her feet get cold
        text: |
          "But it makes them damp."

          "I know it does."

          He writes that down, both parts, and looks at it all the way to the first landing.
        set: {why: child}
        goto: tuesday_errand
      - choice: Because I like it
        was: Because you like it
        text: |
          "Like it," he says. "Yes, Mrs Tarrow said that. I asked her where, and she pointed to her
          whole body, which was no help." He raises his hat and goes down.
        set: {why: liking}
        goto: tuesday_errand
      - choice: Tell him I don't know
        was: Tell him you don't know
        text: |
          "Oh, good," says Mr Lark. "I was afraid it was obvious. If you should find out before Friday,
          I'd be grateful." On the way down he tries tripping on my stair.
        set: {why: unsure}
        goto: tuesday_errand
      - choice: Tell him that some days I don't
        was: Tell him that some days you don't
        if: stage <= strained
        text: |
          "No," he says. "I thought not." He says it with such fellow feeling that when he's gone I spit
          three times over the rail.
        set: {why: unsaid}
        goto: tuesday_errand

  tuesday_errand:
    assume: "visits(census_questions) > 0 and plan == nothing"
    text:
      - text: |
          So. One sister a day, and me on Friday. At noon that day he has to stop. Ruth's note is still
          there, so for some reason he is letting her live.

          I tell work I'm sick all week, and get out the shopping pad. There is one afternoon, and three
          things to put on it. Bet is up on the canyon wall, painting the treaty. She has until tonight,
          unless I get her on the ice train to Melas, the mining camp out on the plain, where nobody is
          counted. Nurse Ottaway could excuse ${pia} from the scan. And whatever the government knows
          about us has gone to Records.
        introduces: [melas, ottaway, records]
      - by: stage
        cases:
          whole: I add *onions,* and then I cry.
          strained: I add *onions,* so that it will look like a list.
        else: I do not need the pad. I notice that I have written in a typeface.
      - note: A witness is somebody who has seen what you are, and means to tell. Witnesses can be won back.
    choices:
      - choice: Get Bet Kowal out of the city
        stakes: her life
        goto: cradle
      - choice: See the school nurse about Friday
        stakes: a way past the scan
        goto: nurse_room
      - choice: Go to Records
        stakes: something to use against Mr Lark
        goto: records

  cradle:
    title: Clause Twelve
    assume: bet == living
    text:
      - |
        They're having the whole treaty painted on the north wall, in letters as tall as a door. I go up
        in the bucket with the turpentine. Bet Kowal is on a plank sixty metres over Seventh Terrace, a
        wide woman with a cigar that does nothing for her, putting the tail on FISHERIES.

        "What fisheries?" she says. "They copied it off some other damn treaty."

        I tell her about tonight, and the train at five.

        "Eighteen clauses to go." She loads the brush. "My husband went off with a real one. The babies
        didn't take. I've got one thing in this world, sister, and it's spacing. You know how they'll
        finish this if I run? With a *stencil.*"
      - by: stage
        cases:
          whole: I have listened to this woman swear for fourteen years. I didn't know she had freckles.
          strained: It is very good spacing. It's slightly wrong everywhere, on purpose.
          fraying, brink: She weighs ninety kilos and is not holding on to anything. She could be moved.
    choices:
      - choice: Tell her I can't lose another note
        was: Tell her you can't lose another note
        check: {type: noncombat, sacrifice: false}
        goto: wall_foot
        outcomes:
          great:
            text: |
              I tell her she's the one I listen to when I can't sleep. She paints for a bit. "You're the
              one who hums," she says. "Fourteen years I've had that tune, you cow." She drops the brush
              over the side. It takes a long time to land.
            set: {cyberpoints: cyberpoints + 1}
          success:
            stakes: she comes
            text: |
              "Oh, don't," she says. "Don't do the face. It's *my* face, I know how it's done." She
              finishes the S, cleans the brush and gets into the bucket.
          incomplete: |
            She'll come when she has finished the word. I have never known a longer word. We go down
            with ten minutes to spare.
          failure:
            stakes: she stays, and dies
            text: |
              I explain that her loss would reduce the signal by a quarter. "You want to watch that,"
              says Bet. "That's how Ruth talks." She turns back to the wall. I say her name until the
              bucket comes.
            goto: tuesday_evening
      - choice: Kick the paint off the plank
        stakes:
          - {if: aurel not in witnesses, text: Aurel will be a witness}
        text:
          - text: |
              Forty litres of blue go down the wall, through everything she's done since Sunday. At the
              bottom a man with leaflets looks up, dripping. It's Aurel. He has just seen his best
              friend's wife kick a full drum as if it were empty.

              "Well, I'm not doing it *again,*" says Bet, and gets into the bucket.
        set: {witnesses: witnesses + aurel, blue: true}
        goto: wall_foot
      - choice: Let her stay, and hold the pot
        stakes: she dies tonight
        text:
          - text: |
              I hold it for three hours. She shows me how an O has to be bigger than the other letters
              to look the same. She tells me about old Grewal on Fourteenth, who sells eels and used to
              make people. At five we both hear the train go.

              "Clear off, then," she says. I won't let go of her, so she paints my nose. She gives me
              all the strength she won't be needing.
            introduces: grewal
        set: {origin: address, cyberpoints: cyberpoints + 2}
        goto: tuesday_evening

  wall_foot:
    title: The Freight Yard
    assume: "hum and visits(cradle) > 0"
    text:
      - text: |
          The ice train is in, forty wagons, smoking with cold. Between us and it are a gate and two
          wardens with a picture of Bet.

          "Who drew that?" she says. "Can you fight? I threw a man in a fountain once and had to lie
          down."
      - by: stage
        cases:
          whole: |
            I'm humming. I do it when I'm scared. It is using the exact part of me that could deal with
            two wardens.
          strained: Two wardens, four metres apart. I could almost see how it goes, if I would stop humming.
          fraying, brink: The humming uses seven per cent of me. I have been meaning to look into it.
    choices:
      - choice: Go at them
        text: I hand Bet my bag.
        goto: yard_fight
      - choice: Slip into their heads and change the picture
        check: {type: telepresence, sacrifice: false}
        goto: bet_leaves
        outcomes:
          great: I give them Mr Lark's face instead. They hold the gate for us and go off to look for him.
          success: I add a moustache. They look from the picture to Bet, and wish her a pleasant journey.
          failure:
            stakes: a fight
            text: |
              It's so tidy in there, one job and a lamp. Before I know it I have corrected the likeness.
              Both heads come round.
            goto: yard_fight
          terrible: |
            For a moment I am both wardens. I see two illegal devices by the fence and feel it's my
            duty. Then I'm back, and they are coming.
      - choice: March her through as my prisoner
        was: March her through as your prisoner
        if: cover == officer
        text: |
          I get her arm up her back and use the voice. Bet overacts disgracefully. They are already
          saluting.
        goto: bet_leaves

  yard_fight:
    assume: "hum and known(aurel)"
    text:
      - |
        The couplings take up, bang, bang, bang, down the whole length of the train. The wardens come at
        a walk with their batons out. Outside the fence the men who used to load these wagons have
        stopped their picket to watch.
      - by: stage
        cases:
          whole: Does the thumb go inside the fist or outside? I could work it out, if I gave up the tune.
          strained: My weight has gone on to my toes without asking me.
          fraying, brink: The yard is laid out in lines of light. Every line ends in something coming apart.
    choices:
      - choice: Hit one with the other
        check: combat
        goto: bet_leaves
        outcomes:
          devastating: |
            It lasts a second and a half and has a shape, like a signature. Nobody at the fence even
            sees it. Bet gives me back my bag at arm's length.
          success:
            stakes: Bet gets away
            text: It takes three tries and a shoe, but they end up in one heap with one lamp going round.
          grazing:
            stakes: Bet gets away, but I am seen
            text: |
              I knock one flat. The other gets me by the hair and swings me into a wagon, which dents. I
              don't. Bet is through the gate, but Aurel is at that fence with the pickets, and he has
              taken off his glasses to wipe them.
            set: {witnesses: witnesses + aurel}
            goto: bet_leaves
          failure:
            stakes: Bet is taken back
            text: |
              I push one and say "Go *away!*" It sits on me. From there I watch the train pull out, and
              the other one walking Bet back to her wall. I scream her name the whole time. She lifts
              her cigar.
            goto: tuesday_evening
      - choice: Give up the humming, and go through them
        if: humanity > scaled(1)
        locked: It would take the last of me.
        stakes: a sure win, and one habit fewer to come home to
        text: |
          It stops in the middle of a bar. I had no idea it was so loud! In the quiet I can hear which
          warden has a worn knee. I take him by the wrist and turn once, like Ines. He's level with my
          shoulders when he meets his colleague.

          "Oh, sister," says Bet, with the pieces still coming down. "Put that back."
        set: {hum: false, humanity: humanity - scaled(1), held: humanity, cyberpoints: cyberpoints + 1}
        turning_point: I gave up my humming to get Bet to the train.
        goto: bet_leaves
      - choice: Let them beat me while she slips by
        stakes:
          - {if: aurel not in witnesses, text: Aurel will be a witness}
        text: |
          I run at them shrieking. They hit me eleven times, hard enough to kill a mule, while a wide
          shape goes along behind the wagons. Then I get up. I shouldn't have got up. Aurel is at the
          fence with the pickets, and he had already taken off his hat.
        set: {witnesses: witnesses + aurel}
        goto: bet_leaves

  bet_leaves:
    assume: bet == living and visits(wall_foot) > 0
    set: {bet: away, saved: saved + 1, cyberpoints: cyberpoints + 1}
    turning_point: I got Bet out to Melas.
    text:
      - |
        Bet goes into the last wagon head first. Her face comes up at the porthole, shouting something.
        She has to say it again inside my skull. *If they use a stencil, don't tell me.*
      - if: shoes
        text: I hold up Ines's dancing shoes. She takes off her cap.
        assume: "visits(studio) > 0"
    goto: tuesday_evening

  nurse_room:
    title: The Medical Room
    assume: "plan == nothing and known(thread)"
    text:
      - text: |
          Nurse Ottaway has been at the school thirty years and has seen everything that can be put up a
          nose. There's a square chalked on her floor where they wanted to store the scanner. She walks
          round it.

          "Form 9," she says. "Excused on medical grounds. They gave me three for the whole school, and
          I've had forty mothers. One brought a chicken." She lowers herself on to a very small chair.
          "So what's the matter with Pia?"
        introduces: form9
      - if: ottaway in witnesses
        text: |
          She has put the desk between us. Under her elbow is a sheet of the Office's paper, with my
          name on it, not yet signed.
      - by: stage
        cases:
          whole: This woman once sat two hours with my daughter over a splinter. And I've come to lie to her.
          fraying, brink: Sixty-one, a bad hip, no alarm within reach. A spoon would open that drawer.
    choices:
      - choice: Point out that I never signed the consent
        if: form == hidden and ottaway not in witnesses
        locked:
          - {if: form == hidden, text: She is past doing me favours.}
        text: |
          She goes through the pile twice, and a slow, wicked smile comes up. "No consent, no procedure.
          I'd have to excuse her, wouldn't I? It wouldn't even be my fault." She stamps it so hard that
          the tongue sticks jump.
        set: {plan: paper, form9: true}
        goto: corridor
      - choice: Invent a terror of small spaces
        if: ottaway not in witnesses
        locked: She knows too much for that.
        check: {type: noncombat, sacrifice: false}
        goto: corridor
        outcomes:
          great: |
            I tell how Pia was shut in a water tank for a whole Sunday. The dark! The little fists! By
            the end I remember it myself. We're both in tears, and she has signed.
          success:
            stakes: Pia is excused
            text: |
              I say she screams if her sweater sticks going over her head. This is true. The nurse has
              heard it from across the yard. She unlocks the drawer.
            set: {plan: paper, form9: true}
          incomplete: |
            "That child spent all last term in the broom cupboard, being a prisoner." She looks at me.
            She signs it anyway.
          failure:
            text: |
              I list the symptoms in the order the textbook gives them. "I've got that book," says Nurse
              Ottaway. "Shut the door."
            goto: nurse_truth
      - choice: Shut the door, and stop pretending
        was: Shut the door first
        text: She watches me do it. Then she reaches over and turns on the tap.
        goto: nurse_truth

  nurse_truth:
    text:
      - |
        "Who do you think does the lice?" she says. "Four years I've been behind that child's ear. You
        think I don't know a wire? And have I said one word?" Her neck has come up in blotches. "But now
        they send me letters. If I knew and didn't tell, it's prison. I have a sister who can't be left!
        I am frightened to death, Mrs Halloran, and you want my name on a paper. Who for? What are you
        to her? You tell me that."
      - by: stage
        cases:
          whole: Four years she has known, and gone on sending home notes about gym shoes.
          fraying, brink: She wants a demonstration of inner life. I check what is in stock.
    choices:
      - choice: Tell her about the night Pia was born
        check: {type: noncombat, sacrifice: false}
        goto: corridor
        outcomes:
          great: |
            I tell her how I lay with my thumb on that thread. How I could have had it out before the
            midwife turned round, and how it might have been tied to anything, her laugh, her left hand.
            The nurse blows her nose. She signs the Form 9. The Office's letters go down the sink.
          success:
            stakes: she signs, and is on my side
            text: |
              "A day and a night, it took. I could have turned off the pain. I was afraid I'd miss
              something."

              "More fool you," she says, and signs the Form 9. The Office's letters go in with the dirty
              bandages.
            set: {plan: paper, form9: true, witnesses: witnesses - ottaway, friends: friends + ottaway}
          failure:
            stakes: no form, and she will tell
            text: |
              I give the weight, the length and the time. I know there was more. She waits for it. Then
              she says that she's sorry, she has her sister to think of.
            set: {witnesses: witnesses + ottaway}
          terrible: |
            I say that the output was viable. She gets up, bad hip and all, and stands between me and
            the photographs of the children until I leave.
      - choice: Tell her to save herself, and report me
        stakes: no form, but my sisters are proud
        text: |
          "Sign their paper," I say. "I'll manage. Look after your sister." She cries. I cry. We use up
          a whole box of her gauze. At the door she whispers that the scanners are in the depot on
          Twelfth, not that it's any use to anyone.
        set: {witnesses: witnesses + ottaway, cyberpoints: cyberpoints + 2}
        goto: corridor
      - choice: Bend the bed rail, and ask again
        if: stage <= strained and humanity > scaled(1)
        text: |
          I do it slowly, with one hand, while asking after her sister. She signs the Form 9. She has to
          hold her wrist with the other hand. She won't dare say a word to anybody now.
        set: {plan: paper, form9: true, witnesses: witnesses - ottaway, humanity: humanity - scaled(1)}
        call: forget
        goto: corridor

  corridor:
    text:
      - text: |
          In the hall they're rehearsing. Earth is a large boy in a blue sheet. Round and round Mars,
          much too fast, clutching her heart, goes ${pia} as the moon Phobos.
        introduces: phobos
      - if: plan == paper
        text: |
          The Form 9 is inside my blouse. It should hold on Friday, so long as the nurse does, and
          nobody sends an engineer.
        assume: form9
        else: I have nothing for Friday. She waves as she goes by.
    goto: tuesday_evening

  records:
    title: Records
    text:
      - |
        Nothing is thrown away on Mars. When the government wants a thing forgotten, it goes down a
        chute to Records, to be pulped for the mushroom beds. One girl does it, in rubber boots. She's
        supposed to be unable to read.

        She looks at me, drops her shovel and puts both hands over her mouth.

        "You're *Four,*" she says. "You're Number Four! I've read your file three times! I hid it behind
        the boiler, I couldn't bear to pulp it. It stops when you get out of the laboratory. What
        *happens?* Do you meet anybody?"

        I ask to see the file. It fills a whole box, she says.

        "Tell first," says the girl.
      - by: stage
        cases:
          whole: |
            In fourteen years nobody has asked me for the story of my life. I hardly know where to put
            my bag.
          strained: She has drawn hearts on the lid. I can see it from here.
          fraying, brink: She is an obstacle of about fifty kilos.
    choices:
      - choice: Tell her the love story
        check: {type: noncombat, sacrifice: false}
        goto: the_box
        outcomes:
          great:
            text: |
              I give her the tram, the uniform, the first burnt rice. I do the voices. She lies on the
              pulp and kicks her boots in the air. "And he doesn't *know?* Oh, you've got to tell him,
              it's the best part!" I had never thought of it as the best part.
            set: {warmth: warmth + 1}
          success: |
            "A tram driver," I say. She screams. I have to go through the wedding twice before she'll
            drag out the box.
          incomplete: She had hoped for a doctor. Still, she says, it's realistic. She gets the box.
          failure: |
            I give her the dates. Her face falls. "You were better in the file," she says, and pushes
            the box over with her foot.
      - choice: Let her hear my sisters instead
        text: |
          I put my forehead against hers and turn up the chord till it buzzes in her teeth. My sisters
          do not care to be shown off. But the girl goes as still as a saint. "There's one missing," she
          whispers. "Oh, no. Not Two." She gets the box.
        set: {cyberpoints: cyberpoints - 1}
        goto: the_box

  the_box:
    assume: "visits(records) > 0"
    text:
      - text: |
          I lift the lid. On top is a photograph of six women on a bench in paper gowns, with their eyes
          not yet switched on. Somebody has left his sandwich on the knee of the fourth. That's me.

          Under it are a staff list and a grey envelope, quite new, from the treaty people.

          "Quick," says the girl. "The warden's coming!" Its lamp is bobbing toward us between the vats.
      - by: stage
        cases:
          whole: We look so young. We look like six loaves.
          fraying, brink: The fourth woman looks well rested.
    choices:
      - choice: Take the staff list and go
        stakes:
          - {if: origin == unknown, text: who made me}
        text:
          - text: |
              Every name has a red line through it but one. *Grewal, technician.* They left him off the
              pension list by mistake, so he was left off the other list too. The girl has added
              *Fourteenth Terrace, eels,* and a heart.
            introduces: grewal
          - if: origin == address
            text: So Ines had it right.
            join: true
        set: {origin: address}
        goto: tuesday_evening
      - choice: Take the envelope and go
        if: not clause
        stakes: what Mr Lark is working to
        text:
          - text: |
              One sheet. *Clause thirty-one, not for printing. At the hour of signature there exists on
              Mars no artificial person above the Second type.* I read it again on the ladder, and
              nearly fall off. No artificial person! And what does Mr Lark think *he* is?
            introduces: clause
        set: {clause: true}
        goto: tuesday_evening
      - choice: Read both, and deal with the warden
        text:
          - text: |
              One name on the list isn't crossed out: Grewal, technician, now selling eels on
              Fourteenth. The envelope holds the secret clause thirty-one. *No artificial person above
              the Second type.* But that means Mr Lark too! Then the page gets very bright, because a
              lamp is reading over my shoulder.
            introduces: [grewal, clause]
        set: {origin: address, clause: true}
        check: combat
        goto: tuesday_evening
        outcomes:
          devastating: |
            I don't even turn round. One elbow. It goes into the vat with last year's elections, and the
            girl pulls the lever. "That's going in the *sequel,*" she says.
          success: I put the box over its lamp and hit the box until it stops.
          grazing:
            stakes: I get away
            text: |
              I crack its lamp and run. It follows me by ear for a kilometre, until the girl sets off
              the lunch siren.
            set: {witnesses: witnesses}
          failure:
            stakes: I am marched home
            text:
              - text: |
                  I throw a handful of wet tax returns. It carries me home under one arm and makes Mrs
                  Baptiste sign for me, as marshal of our stair. The receipt says *Found in a secret
                  file. Resembles the photograph.*
                introduces: baptiste
            set: {witnesses: witnesses + baptiste}

  tuesday_evening:
    title: Tuesday Evening
    text:
      - text: |
          ${capital(teo)} has put on his tie. Tonight is Human Hands, Aurel's club for people who lost
          their jobs to robots. Some of the wives go, he tells the mirror. Mrs Baptiste across the
          landing would take ${pia}.

          But ${pia} is lying on the floor in the ruins of a box. In Friday's pageant she is Phobos, our
          bigger moon, and she has just found out that it isn't round. Her life is over.
        introduces: [hands, phobos, baptiste]
      - if: not hum
        text: |
          "Is something off?" says ${teo}. He tries the radio, then the fridge. "It's gone so quiet in
          here."
        assume: "visits(wall_foot) > 0"
      - if: blue
        text: He asks why my shoe is blue. I say it's the fashion.
        assume: "visits(cradle) > 0"
      - by: stage
        cases:
          fraying: There are two of them and one evening. I look for a way to make it a calculation.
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
    assume: "known(hands) and marriage == unaware"
    text:
      - |
        I had imagined torches. There's soup. Sixty people who used to do something sit on benches while
        Aurel reads out who is sick and who needs shoes. They have saved ${teo} a place. They ask after
        his knee. These are the people who would tear me to pieces, and they've been keeping my husband
        alive since spring.

        Then each new face has to stand and say what the machines took.
      - if: aurel in witnesses
        text: |
          "Noor," says Aurel. "Yes. I'd like very much to hear from Noor." He hasn't told them what he
          saw. He is giving me one chance.
        else: |
          "Noor!" says Aurel. "At last! Up you get."
      - by: stage
        cases:
          strained: By the door is a bucket of dials, with the wires still on.
          fraying: Sixty people, of whom nine could give me any trouble.
          brink: The room would take forty seconds. I stand up.
    choices:
      - choice: Say what it has been like to watch ${teo}
        check: {type: noncombat, sacrifice: false}
        goto: the_driver
        outcomes:
          great:
            text: |
              "He still wakes at ten to five," I say. "He lies there so as not to wake me. I lie there
              so he won't know he has. Every morning, two liars in a bed! I want him back. I want him
              tired!" They stamp till the soup slops. Aurel is sobbing. No machine could have said that,
              and he'll fight anyone who says so.
            set: {warmth: warmth + 1}
          success:
            stakes: Aurel believes in me
            text: |
              "He used to come home stinking of brakes," I say. "I complained for ten years. I'd give my
              teeth to smell it." A growl goes round. Aurel looks ashamed of something, and brings me
              soup himself.
            set: {witnesses: witnesses - aurel, friends: friends + aurel}
          failure:
            stakes: Aurel hears a machine
            text: |
              I give the fall in our income, and the rise in his drinking, in millilitres. It's very
              quiet when I sit down. Aurel writes something in the minutes.
            set: {witnesses: witnesses + aurel}
          terrible: |
            I say that the replacement is eleven per cent more punctual. Nobody moves. Aurel is looking
            at my forehead, just where the dial would go.
      - choice: Say I only came to wash the bowls
        was: Say you only came to help with the cups
        text: |
          I wash sixty bowls. Through the hatch I hear my husband make a speech, a good one, about what
          should be done with things like me.
        goto: the_driver

  the_driver:
    assume: "visits(meeting) > 0 and smiler == unmet"
    text:
      - text: |
          Afterwards a dozen of us walk to the stop. Of all the trams in Candor, it has to be the Number
          6.

          The Second that drives it has a pleasant moulded face. They call it Smiler. Aurel lifts it out
          on to the pavement, where it stands in a cap just like ${teo}'s, saying that the service is
          being held briefly.

          Somebody has an iron bar. It goes from hand to hand until it gets, as a kindness, to ${teo}.
          He looks at me.
        introduces: smiler
      - by: stage
        cases:
          whole: Smiler is no more like me than a doll is. But somebody at the depot has darned its sleeve.
          strained: Smiler gives me the little chirp they give each other. I cough over it.
          fraying: He is holding the bar wrongly and will hurt his wrist.
          brink: One of the bodies at this stop is a relation.
    choices:
      - choice: Ask him to take me home
        was: Ask him to take you home
        check: {type: noncombat, sacrifice: false}
        goto: tuesday_night
        outcomes:
          great: |
            I only say his name. He looks at the bar. Then he goes and knocks a stone out of the rails
            with it. "You take the sheds corner too fast," he tells Smiler. He shakes all the way home,
            with me holding him up.
          success:
            stakes: he puts it down
            text: |
              "Teo, my feet hurt."

              "Her feet hurt," he tells them, and lays the bar on the ground. Without him the thing goes
              flat. Smiler climbs back in and apologises for the delay.
            set: {smiler: spared, warmth: warmth + 1}
          failure:
            stakes: he swings
            text: |
              "Please stand clear," I say, in just the voice of the tram. He flinches, and swings. It
              takes off most of the smile.
            set: {smiler: dented, warmth: warmth - 1}
          terrible:
            text: |
              The first swing takes off half the smile. I catch the second, one-handed, without looking.
              The bar rings like a bell.

              "She's always had good hands," ${teo} tells them. Aurel picks up the bar and looks at the
              bend in it.
            set: {witnesses: witnesses + aurel}
      - choice: Look at the timetable
        text: |
          Three blows, with a long gap before the third. I learn that timetable by heart. Then Smiler
          climbs back in and drives us all home with its jaw in its lap.
        set: {smiler: dented}
        goto: tuesday_night
      - choice: Take the bar and do it for him
        was: Take the lever and do it for him
        if: aurel in witnesses and humanity > scaled(1)
        stakes: Aurel will stop doubting me
        text: |
          I'm careful to need both hands. It puts up an arm, so I break that first. It chirps at me, the
          call they use to each other for help, until the fourth blow.

          They cheer. Aurel kisses me. ${capital(teo)} won't walk next to me.
        set: {smiler: dented, beat_smiler: true, humanity: humanity - scaled(1), witnesses: witnesses - aurel}
        turning_point: I beat the tram's driver with an iron bar, to look human.
        call: forget
        goto: tuesday_night

  phobos:
    title: Phobos
    assume: "known(fridge_noise) and known(simone)"
    text:
      - |
        "It's a *potato,*" says ${pia}. "I have to go in front of the whole school as a potato with a
        dent."

        We do it in wet paper over the laundry basket. We use the old air bills. By the third layer she
        has decided that it's a noble potato. By the fourth she has gone quiet, which in her is a
        symptom.

        "Simone says if the scanner finds something, they take you to Earth and you live in a jar."
      - if: denied
        text: |
          She rubs behind her ear, leaving paste. "You said there's no noise. So am I mad? Is mad a
          something?"
        assume: "visits(school_gate_monday) > 0"
        else: She rubs behind her ear, leaving paste. "Mama, is the fridge noise a something?"
      - by: stage
        cases:
          whole: I would give both arms for one more year of her not asking.
          fraying: The correct answer is yes. I am aware that there are other considerations.
          brink: The child has reported a fault.
    choices:
      - choice: Tell her I hear it too
        was: Tell her you hear it too
        check: {type: noncombat, sacrifice: false}
        goto: bath
        outcomes:
          great: |
            I sing her the baker. She sings me the one above. "You *knew!*" she shouts. "My whole
            *life!*" She beats me with the paste brush. Then she climbs into my lap, far too long for
            it, and I feel her in the chord, very small and busy.
          success:
            stakes: she lends me her strength
            text: |
              "Does Papa?"

              "No. It's from my side, with the chin."

              A family curse! She is thrilled. Her note moves up close to mine and stays there.
            set: {cyberpoints: cyberpoints + 2, denied: false}
          incomplete:
            text: |
              "Oh," she says. She had hoped to be the only one. But she leans on me a little.
            set: {cyberpoints: cyberpoints + 1}
          failure: |
            I tell her without using my mouth. She drops the paste and claps both hands over her ears. I
            have to say it was the pipes.
      - choice: Swear that nobody will put her in a jar
        was: Promise that nobody will put her in a jar
        text: |
          She makes me do it properly, with spit, on the life of the moon. Then she asks how I'll stop
          them. I say I will make a scene. She has seen my scenes, and is completely satisfied.
        set: {cyberpoints: cyberpoints + 1}
        goto: bath

  bath:
    assume: "moon"
    text:
      - text: |
          The moon is drying on the stove when ${teo} gets in. There's pale plastic on his cuff. He is
          holding his right wrist.

          "We stopped the Number 6," he says. "The driver, the one they call Smiler. They gave me the
          iron bar. Noor, it kept saying *mind the step.*"
        introduces: smiler
      - by: stage
        cases:
          whole: I want to hit him with the pan. I want to get him a blanket.
          fraying: A sprain, second degree. He struck four or five times, badly.
          brink: He has been damaging equipment.
    set: {smiler: dented}
    choices:
      - choice: Strap up his wrist, and say nothing
        text: |
          I use a dish towel. "It didn't help," he says to the top of my head. "I thought it would
          help." I kiss the hand that did it. My sisters turn their backs.
        set: {warmth: warmth + 1, cyberpoints: cyberpoints - 1}
        goto: tuesday_night
      - choice: Ask whether it was frightened
        check: {type: noncombat, sacrifice: false}
        goto: tuesday_night
        outcomes:
          great: |
            "They can't be," he says. Then, "It put its hand up." He shows me how. He stays like that,
            with his hand up and the tears running into his collar, until I go and stand inside his arm.
          success:
            stakes: he begins to wonder
            text: |
              He tells me not to be stupid. But when the light is out he says, "Can they be?" I say I
              don't know about Seconds.
            set: {warmth: warmth + 2}
          incomplete:
            text: |
              "I didn't ask," he says. He runs the tap on his wrist for a whole day's water.
            set: {warmth: warmth + 1}
          failure: |
            I tell him which of its sensors would have felt what, and for how long. He says he didn't
            know I'd made a study of it.
      - choice: Tell him what I think of him
        text: |
          "A whole gang of you! Against a thing that can't lift its arm above the bell! Did you feel
          like a driver?" I go on for some time. He washes the shirt himself, one-handed. My sisters are
          on their feet.
        set: {warmth: warmth - 1, cyberpoints: cyberpoints + 1}
        goto: tuesday_night

  tuesday_night:
    text:
      - if: bet == away
        text: |
          At ten to midnight Mr Lark arrives at an empty plank. He waits a quarter of an hour, in case
          she has been held up. Far out on the ice, Bet is being sick in a fire bucket and criticising
          the lettering on it. ${'It is a satisfactory result.' if cold else 'I could kiss the whole
          world.'}
        assume: "visits(bet_leaves) > 0"
        else:
          - if: blue
            text: Bet said she wouldn't do it again, but she couldn't leave the wall in that state.
            assume: "visits(wall_foot) > 0"
          - |
            At ten to midnight Bet Kowal is working late, by a lamp. I feel the plank dip as someone
            steps on to the other end. *Hang on,* she thinks, *let me just finish this R.*

            He lets her.

            Then there are three.
          - by: stage
            cases:
              whole: Teo holds me down in the bed, saying it's a dream, it's only a dream, who is Bet?
              strained: I bite through the pillow. In the next room Pia wakes up screaming.
              fraying: I lie still for six hours and ten minutes.
              brink: The body is left on the bed until it is needed.
    set:
      bet: away if bet == away else dead
    goto: wednesday
