chapter: Friday

scenes:
  friday:
    title: Friday
    assume: "socks and dagny != living and known(phobos)"
    text:
      - |
        Bells from six. Every terrace has a band, and they've been asked to keep together by watching
        the one above. I put the socks on the lid of the kettle.
      - by: marriage
        cases:
          unaware: |
            ${capital(teo)} is off to the protest, with a placard that says HANDS. He asks if I'll be in
            for supper. I say I expect so.
          gone: |
            ${capital(pia)} has looked down the stairwell twice, in case.
          shaken: |
            ${capital(teo)} is folding his blanket. "Half past eleven, you said," he says to it.
          staying: |
            ${capital(teo)} went out early, in uniform, with a can of oil. He has left a note on the
            bread. *Stay near the rails.*
        join: true
      - if: saved >= 1
        text: Somebody at Melas has sat up all night for me.
        assume: "visits(bet_leaves) > 0 or visits(junia_leaves) > 0 or visits(dagny_leaves) > 0"
        else: Four o'clock came, and for the first time the baker did not get up. Ines, Bet, Junia, Dagny.
      - if: saved >= 1 and dagny == dead
        text: But four o'clock came, and for the first time the baker did not get up.
        join: true
      - if: ruth_fate == wavering
        text: Ruth is awake, with a migraine, all over the place.
        assume: "visits(ruths_poem) > 0"
        join: true
      - if: moon
        text: Phobos is waiting by the door. We made a good job of it. You can still read what we owe for air.
        assume: "visits(phobos) > 0"
        else: Phobos is waiting by the door. ${capital(pia)} made it without me, out of tape and spite.
        join: true
      - if: foil
        text: |
          I stick Mr Grewal's foil behind her ear, under the plait, and tell her that in the scanner she
          must think of nothing. She practises. Her note goes out, and comes back.
        assume: "visits(the_chair_shown) > 0"
      - by: stage
        cases:
          whole: When she isn't looking I put my whole face in the socks.
          strained: I test the socks on my wrist. It occurs to me that I've always known the temperature.
          fraying: The socks are warm. I did them because it is a school day. I can find no other reason.
          brink: Two textile items are on the heating vessel. I wait to be told why.
    choices:
      - choice: Put them on her myself
        was: Put them on her yourself
        text:
          - if: humanity <= scaled(5)
            text: |
              The procedure is still in my hands. She watches my face all through it. "They're wet," she
              says, and waits. I confirm that they are. But her heel fits into my palm, and something I
              had given up for lost turns over and comes back.
            else: |
              She says she is *nine.* But she sticks out one foot, then the other, like an empress.
              "They're wet," she says. She says it very softly.
        set: {humanity: humanity + scaled(1) if humanity <= scaled(5) else humanity, held: humanity}
        goto: the_corner
      - choice: Let her find them herself, for practice
        was: Leave them on the kettle for her to find
        text: |
          She'll have to know how, some time. I watch through the crack of the door. She looks round for
          me, and picks them off the lid by the toes. When she thinks she's alone she smells them. Then,
          in the chord, she gives me a shove.
        set: {cyberpoints: cyberpoints + 1}
        goto: the_corner
      - choice: Pack a bag, in case we have to run
        was: Pack a bag, in case you have to run
        text: |
          Vests, the savings book, her plastic horse. With that in my hand we could turn off for the ice
          train at any corner, or I could. She has to fetch her own socks.
        set: {bag: true}
        goto: the_corner

  the_corner:
    text:
      - We walk down the middle of the road, since the moon won't go on the pavement.
      - if: bag and scan >= bare
        text: |
          At the pump the road forks. Left is the school. Right, and a long way down, is the last ice
          train before the holiday. If we take it we can never come home.

          "You're looking the wrong way," says ${pia}. "We have to go, I've got a *line!*
        else: |
          "You're walking funny," says ${pia}. "You are going to stay and watch? I've got a *line!*
        join: true
      - text: I say, *I am doomed, but not for ages.*"
        join: true
      - by: stage
        cases:
          fraying, brink: I understand that the line is meant to be moving.
      - if: plan == nothing
        text: I have nothing that will get her past the scanner.
      - if: reported
        text: There's a grey van outside the school. They got their two witnesses.
    choices:
      - choice: Hear her line, and go on to school
        text: |
          She gives it everything. A man hosing down a statue turns off the water to listen. "It's
          better with the others going round," she says, and takes my hand, in front of people, as far
          as the railings.
        goto: school
      - choice: Tell her what to do if I'm late tonight
        was: Tell her what to do if you're late tonight
        text: |
          The spare key is under the chilli pot. There's money in the blue jug. She is not to open the
          door to anyone in a hat, however nice. She listens without interrupting once. It's the most
          frightening thing I have ever seen her do.
        goto: school
      - choice: Turn right, and leave Candor for good
        if: bag and scan >= bare
        text: |
          I tell her there has been a change of plan.

          "Does Papa know?"

          I say no. From the corner we can still see our own window. She walks backwards until it's
          gone.
        turning_point: I turned away from the school, and ran for the ice train with Pia.
        goto: freight_gate

  school:
    title: The School Hall
    assume: "known(simone) and not referred"
    text:
      - |
        They're doing it before the pageant, so the queue is made of planets. The mothers stand along
        the wall. At the far end is the scanner, a white hoop with a giraffe painted on it. Every forty
        seconds a child goes through, and the hoop says *Well done.* ${capital(pia)} is ninth, between
        Saturn and Simone.
      - if: form == hidden and not form9
        text: Nobody asks who has consented.
        join: true
      - if: reported
        text:
          - |
            Beside it sits an engineer from Schools, with a case of instruments and some handwritten
            pages. I can read them from here.
          - if: baptiste in witnesses
            text: |
              *She is a good neighbour and is not a person,* Mrs Baptiste has put.
            join: true
          - if: aurel in witnesses
            text: Aurel's says, *The husband is not to blame,* three times.
            join: true
          - if: ottaway in witnesses
            text: Nurse Ottaway's has been cried on. It says, *Left ear.*
            join: true
        else:
          - if: ottaway in witnesses
            text: |
              Nurse Ottaway is in charge, and won't look at my end of the hall. But hers was the only
              statement, so no engineer has come.
            else: Nurse Ottaway is in charge. No engineer has come.
          - if: ottaway in friends and ottaway not in witnesses
            text: She gives me the ghost of a wink, and her neck comes up in blotches.
            join: true
      - by: stage
        cases:
          whole: |
            The woman next to me says it's silly, but she always gets nervous. I hold her hand so hard
            that she squeaks.
          fraying: Six minutes. Two doors, one skylight, thirty-four small obstacles.
          brink: I have worked out how to clear the hall. I keep it by me.
    goto:
      - {if: scan == engineer, goto: scan_engineer}
      - {if: scan == bare, goto: scan_bare}
      - {if: scan == twice, goto: scan_twice}
      - {if: scan == paper, goto: scan_paper}
      - {if: scan == machine, goto: scan_machine}
      - scan_quiet

  scan_twice:
    assume: tampered or foil or visits(last_note) > 0
    text:
      - if: form9
        text: |
          I get out the Form 9. "But I *want* to!" cries ${pia}. Everybody else is getting a picture of
          their own skeleton. She has dropped her moon and is on the mat before the nurse can read it.
          So much for paper.
        else: |
          ${capital(pia)} hands her moon to Simone and steps on to the mat.
      - if: tampered
        text:
          - if: promised
            text: The hoop knows her at once. It trembles all over, and keeps its promise.
            else: But I have been at this machine. It hunts about and finds nothing.
        assume: "visits(depot_out) > 0"
        join: true
      - if: foil or visits(last_note) > 0
        text: She shuts her eyes and goes out of the chord, as she has practised.
        join: true
      - |
        *Well done,* says the hoop.

        She brings me the picture, still warm from the slot. Behind the left ear is a faint grey line,
        such as anybody might have.
      - by: stage
        cases:
          whole, strained: What a beautiful skull! I have to sit down on the floor.
          fraying, brink: Two precautions were taken. I note that it was enough.
    goto: scan_passed

  scan_paper:
    assume: form9
    text:
      - |
        I hand in the Form 9. Nurse Ottaway reads it as if she had never seen one. "Pia Halloran, you're
        excused. Go and sit on the bench."

        "But I *want* to!"

        It never crossed my mind. Everybody else is getting a picture of their own skeleton, and Simone
        has turned round to watch.

        "I'm not scared! Who said I was scared? I *demand* to be scanned!" She has taken a step toward
        the hoop.
      - by: stage
        cases:
          whole, strained: I thought of everything except her.
          fraying, brink: The asset is moving toward the detector under its own power.
    choices:
      - choice: Be the embarrassing mother
        check: {type: noncombat, sacrifice: false}
        goto: scan_passed
        outcomes:
          great: |
            "My little *dumpling!*" I call. "Do you need to go somewhere? Is it the rash again?" She is
            on the bench with the moon pulled over her head before I've got out my handkerchief.
          success:
            stakes: she sits down
            text: |
              I lick my thumb and advance on her face. She backs away as far as the bench, and sits, and
              will hate me until about Tuesday.
          incomplete: |
            I say I'll count to three. It takes two and three quarters. She has one foot on the mat, but
            she comes.
          failure:
            stakes: she scrapes through
            text: |
              "Stop," I say. She does. So does everybody else, and the clock. She goes to the bench
              without a word and sits at the far end from me.
          terrible:
            stakes: she is found
            text: |
              I am across the hall and holding her arm, with no time in between. She wrenches away from
              me in pure fright, backwards, through the hoop.
            goto: scan_failed
      - choice: Shout it inside her head, with all I have been lent
        price: {cyberpoints: 2}
        text: |
          *SIT DOWN.* Her knees fold. She looks at me from the bench with her mouth open, and then,
          slowly, with professional respect.
        goto: scan_passed
      - choice: Lift her out of the queue like a parcel
        if: humanity > scaled(1)
        locked: It would take the last of me.
        text: |
          I put her on the bench and keep one finger on her shoulder. She finds that she can't get up.
          It's the first time I have ever used it on her. It works very well.
        set: {humanity: humanity - scaled(1)}
        call: forget
        goto: scan_passed

  scan_machine:
    assume: tampered and visits(depot_hall) > 0
    text:
      - |
        Saturn goes through sideways. ${capital(pia)} hands her moon to Simone and steps on to the mat.

        The hoop hums. It goes on humming. Fifty seconds. A minute.
      - if: promised
        text: It has recognised her. It has never had to keep a promise before, and it's bursting.
        else: What I did on Wednesday is holding, but something is nagging at it.
        join: true
      - The headmaster feels in his pocket for the number that the engineers left.
      - by: stage
        cases:
          whole: She's standing up so straight, to give it a good view.
          fraying, brink: Sixty-eight seconds. I feel for it, one instrument for another.
    choices:
      - choice: Whisper to it that it's doing very well
        check: {type: telepresence, sacrifice: false}
        goto: scan_passed
        outcomes:
          great: |
            I say it as I would to a child on a high wall. It glows. *Well done,* it tells ${pia}, and
            adds, of its own accord, *What lovely kidneys.*
          success:
            stakes: it passes her
            text: |
              *Am I?* it says. And aloud, *Well done.*
          failure:
            stakes: she scrapes through
            text: |
              I have to go right in and say it myself. *Well done,* says the hoop, in my voice. For a
              moment I can see her whole skeleton, and it looks no different from the others.
          terrible:
            stakes: she is found
            text: |
              I go in to steady it, and look out through its eye, and there's the thread, shining. It is
              so clear. I have pointed it out before I can stop myself.
            goto: scan_failed
      - choice: Thump it on the side, as one does
        check: combat
        goto: scan_passed
        outcomes:
          devastating: |
            It looks like any woman thumping a radio. It is placed to a hair, and shakes loose one doubt
            among nine thousand. *Well done,* says the hoop.
          success:
            stakes: it passes her
            text: |
              The giraffe acquires a dent. *Well done,* it says thickly. Several mothers say that theirs
              is just the same.
          grazing:
            stakes: it passes her
            text: |
              It hiccups, and prints Saturn's skeleton again with ${pia}'s name on it. The nurse files
              both.
            goto: scan_passed
          failure:
            stakes: she is found
            text: |
              I give it a feeble pat, and jolt it wide awake. *Oh, look,* says the hoop. *Behind the
              ear!*
            goto: scan_failed
      - choice: Call to Melas for a distraction
        if: saved >= 1
        price: {cyberpoints: 2}
        text: |
          From nine hundred kilometres away, a voice says *Yoo-hoo.* The hoop looks round, dazzled. When
          it looks back it has lost interest in small girls. *Well done,* it says.
        goto: scan_passed

  scan_quiet:
    assume: foil or visits(last_note) > 0
    text:
      - |
        ${capital(pia)} hands her moon to Simone and steps on to the mat. She shuts her eyes, and I feel
        her go out of the chord. Ten seconds. Twenty.

        Then the Ninth Terrace band strikes up, right outside. She jumps. She's starting to come back,
        she is feeling about for me. It's what she does when there's a bang.
      - by: stage
        cases:
          whole: Everything in me is leaning out to her, and that's just what the machine will see.
          strained: I have only to be nobody for twenty seconds. I've had the practice.
          fraying, brink: |
            She is looking for her mother. It would be best if she did not find one. That can be
            arranged.
    choices:
      - choice: Cough, catch her eye and pull a face
        was: Catch her eye and pull a funny face
        check: {type: noncombat, sacrifice: false}
        goto: scan_passed
        outcomes:
          great: |
            It's the one with the nostrils, that I did over the doctor's shoulder when she had her
            injections. She has to work so hard at not laughing that she forgets to have a thread at
            all. *Well done,* says the hoop.
          success:
            stakes: she stays quiet
            text: |
              She finds me with her eyes, so she doesn't need to with anything else. I cross mine. *Well
              done,* says the hoop.
          failure:
            stakes: she scrapes through
            text: |
              I arrange the features in the right order. She stares at the result, and goes quiet all by
              herself, right down, to get away from it. *Well done,* says the hoop.
          terrible:
            stakes: she is found
            text: |
              I don't know what face it is that I pull. She cries out for me with everything she's got,
              and the hoop lights up from end to end.
            goto: scan_failed
      - choice: Don't be there
        if: humanity > scaled(1)
        locked: It would take the last of me.
        text: |
          I take my note away. She feels about in the dark, and there's nothing. She stands in it by
          herself for twenty seconds. *Well done,* says the hoop. I come most of the way back.
        set: {humanity: humanity - scaled(1)}
        call: forget
        goto: scan_passed
      - choice: Call to Melas, to be held back
        if: saved >= 1
        price: {cyberpoints: 2}
        text: |
          I am taken by the arms, from all that way off, and held while I fight. ${capital(pia)}
          wobbles, and finds her own feet. *Well done,* says the hoop.
        goto: scan_passed

  scan_engineer:
    surprise: true
    assume: count(witnesses) >= 2
    set: {cyberpoints: 0}
    text:
      - if: form9
        text: The engineer holds my Form 9 up to the light. "We'll just do her anyway," she says.
      - if: tampered
        text: |
          The engineer has the side off the hoop. "Someone's been at this." She takes out its whole mind
          and clicks in a new one.
        assume: "visits(depot_out) > 0"
      - if: foil
        text: The engineer lifts ${pia}'s plait, peels off the foil and puts it in an envelope.
      - if: "visits(last_note) > 0"
        text: |
          ${capital(pia)} goes quiet, as I taught her. The engineer watches a needle drop. "We'll wait
          until she gets tired," she says.
      - |
        ${capital(pia)} is at the edge of the mat. The engineer is about thirty, from Earth, with dust
        in her eyes and a rash from our water. She didn't ask to be sent. Taped inside the lid of her
        case is a photograph of a boy in a paddling pool.

        I dare not borrow strength. With those instruments listening, anything that came down the chord
        would light up the thread.
      - by: stage
        cases:
          whole: She has been away from that boy two years. I can tell by the tape.
          fraying, brink: The case draws its power from the same socket as the hoop.
    choices:
      - choice: Ask her how old he is now
        check: {type: noncombat, sacrifice: false}
        goto: scan_passed
        outcomes:
          great: |
            "Six," she says. "He was four." I ask what she would do if it were him on the mat. I ask it
            quite softly, for me. She blows her nose, and in doing so leans on a switch. "Vein," she
            says, writing. "Next."
          success:
            stakes: she lets Pia go
            text: |
              She tells me. Then she looks at ${pia}, and at me, and at her needle, for about a year.
              "These things are very sensitive to brass bands," she says, and tears up the pages.
          incomplete:
            text: |
              "Don't," she says. "I know what you're doing." She runs the scan and looks at it. She puts
              it in the wrong envelope, with a shaking hand. She says she never wants to see me again.
          failure:
            stakes: Pia is found
            text: |
              I ask how old he is, and where he goes to school. She shuts the lid of the case. "Step
              forward, please, dear."
            goto: scan_failed
      - choice: Send the mains through her instruments
        check: {type: telepresence, destructive: true}
        goto: scan_passed
        outcomes:
          devastating: |
            I lead the current round the photograph. Everything else in the case, and the hoop, runs out
            on the floor in a bright puddle. The nearest spares are on Earth.
          success:
            stakes: the scan is off
            text: |
              A bang! Brown smoke and cheering. The whole class is marked *Normal* in pencil, in the
              yard. After noon it won't be anybody's job to check.
          destructive: |
            I get the lights, the bell and the coffee urn. The engineer has a battery. "Step forward,
            dear," she says, in the dark.
          failure:
            stakes: Pia is found
            text: |
              She has her hand on the case. It would go through her, and there's that boy. I hesitate
              for a fiftieth of a second. The scan takes less than that, when they know where to look.
            goto: scan_failed
      - choice: Let the engineer have a look at me instead
        if: humanity > scaled(2)
        locked: It would take the last of me.
        text: |
          I lean over her case, where nobody else can see, and open my eye. All the way, to the back.
          She has only ever read about it. I let her name the parts, and as she names each one it stops
          being me.

          "I'm down for half past eleven," I say. "You can have all of me to study, afterwards. Just say
          that what she's got is a vein."

          She can't stop looking. "Vein," she says, and waves ${pia} past.
        set: {humanity: humanity - scaled(2)}
        call: forget
        goto: scan_passed
      - choice: Walk her out, and leave Candor for good
        if: bag
        locked: I packed nothing. We would not get far.
        text: I say she has to be sick. I walk as far as the gate. Then I pick her up, moon and all, and run.
        goto: freight_gate

  scan_bare:
    surprise: true
    set: {cyberpoints: 0}
    text:
      - if: form9
        text: |
          I hold out the Form 9. Nurse Ottaway puts her hands behind her. "That's been withdrawn," she
          says, to my shoes. "I've made a statement, I can't have my name on both."
        assume: ottaway in witnesses
        else: I have no form, no trick and no arrangement with the machine.
      - |
        Saturn goes through. ${capital(pia)} gives her moon to Simone, and looks round to make sure I'm
        watching. I dare not borrow strength now. Anything that came down the chord would light up her
        thread.
      - by: stage
        cases:
          whole: I wave. God help me, I wave.
          strained: There must have been a moment this week when I chose this. I can't find it.
          fraying: Detection is certain.
          brink: The child is about to be correctly identified.
    choices:
      - choice: Start a mutiny among the mothers
        check: {type: noncombat, sacrifice: false}
        goto: scan_passed
        outcomes:
          great: |
            I say, not loudly, that I heard it stunts them. I say I don't suppose they use it on *Earth*
            children. It goes along that wall in a breath. In one minute thirty women have reclaimed
            their planets, and somebody's grandmother is beating the giraffe with a sandal.
          success:
            stakes: the scan is off
            text: |
              "Not mine," I say, and go and sit on the mat. There's an awful pause. Then Simone's
              mother, of all people, says, "Nor mine," and sits on me. The headmaster puts it off until
              after the treaty, when it will be nobody's job.
          incomplete:
            text: |
              Only four mothers join me, but they're the four that the headmaster is afraid of. It takes
              half an hour of screaming. Our five children are marked *Absent.*
          failure:
            stakes: Pia is found
            text: |
              I make a speech. It is well organised. They edge away from me along the wall. While I'm on
              my second point, ${pia}, scarlet with shame, steps through the hoop to make me stop.
            goto: scan_failed
      - choice: Go through with her, and outshine her
        if: humanity > scaled(2)
        locked: It would take the last of me.
        text: |
          I say she's nervous, and take her hand, and step on to the mat. Then I turn on everything, all
          that I have kept dark for fourteen years. The hall sees a woman standing up straight. The hoop
          sees the sun. It couldn't find a thread beside me if the thread were on fire.

          *Hairpins,* it says faintly. *Well done.* Not all of it turns off again.
        set: {humanity: humanity - scaled(2)}
        call: forget
        goto: scan_passed
      - choice: Kill the hoop from where I stand
        was: Kill the hoop from where you stand
        check: {type: telepresence, destructive: true}
        goto: scan_passed
        outcomes:
          devastating: |
            It has just time to say *Oh, hello* before I turn it inside out. The giraffe slides down the
            side in one piece. There isn't another to be had by noon, and after noon nobody will be paid
            to look.
          success:
            stakes: the scan is off
            text: |
              It says *Well d,* and sags. A smell of burnt sugar fills the hall. The children who
              haven't been done burst into tears, led by mine.
          grazing: I get its printer, and one leg of the giraffe. Everything else goes on working.
          failure:
            stakes: Pia is found
            text: |
              She's already standing in it. I can't, with her in it! I have the whole surge ready, and I
              have to swallow it.
            goto: scan_failed

  scan_passed:
    assume: "visits(school) > 0 and not referred"
    turning_point: Pia got past the scanner.
    text:
      - if: cold
        text: |
          Afterwards there is a pageant. Phobos completes fifteen orbits instead of three. The other
          mothers laugh. I join in shortly afterwards.
        else: |
          Then the pageant. Earth forgives Mars. Phobos goes round fifteen times instead of three,
          delivers her line twice, and dies on top of the asteroids. I clap till my skin splits.
      - |
        By ten it's over. The class is to be marched to Landing Square, with flags, to see the signing.
        At the gate ${pia} lets me do up her top button.

        "Where will you be?"

        "I have to see a man about the census."
      - by: stage
        cases:
          whole: I do the button up, and undo it, and do it up again.
          strained: I take a picture of her, the kind I'm not supposed to, with every hair.
          fraying: That is the first task complete. I let go of the button.
          brink: |
            The child is secured. Nothing now stands between me and the appointment. I am looking
            forward to it.
      - if: clause
        text: |
          But I know what is in clause thirty-one. And at noon there will be a microphone in that
          square, with two planets listening. I'd get one speech. I couldn't borrow any strength,
          through all those loudspeakers. And if my speech failed, they would want another look at my
          daughter.
        assume: known(clause)
    choices:
      - choice: Keep my appointment at Rim Halt
        was: Keep your appointment at Rim Halt
        stakes: only strength from Melas can reach me up there
        goto: rim_halt
      - choice: Keep it, but stop under Ines's window first
        was: Keep it, but buy him some barley sugars first
        text:
          - if: known(ginger)
            text: |
              I stand there a minute, with my hand on the wall. Then I go into the pharmacy and buy a
              bag of her ginger drops.
          - if: not known(ginger)
            text: |
              The pharmacist comes out and asks if I'm the sister. He gives me her standing order, a bag
              of ginger drops. She offered them to everybody, he says. She'd have offered one to the man
              who came for her.
            introduces: ginger
        set: {sweets: true}
        goto: rim_halt
      - choice: Go to the square, and be seen to exist
        if: clause
        stakes: everyone will know what I am, for ever
        text: If I simply don't turn up, he'll take her. So I'll have to make sure that he is looking at me.
        turning_point: I went to the square, to be seen to exist.
        goto: square_barrier
      - choice: Leave her for good, and draw him off on the ice train
        if: bag
        text: |
          If I simply don't turn up, he'll take her. But he would rather have me, and now that I'm the
          last he can spare the day. Outside the city nobody can call him off. He told me so himself. I
          send him the time of the train.
        goto: platform

  scan_failed:
    assume: "visits(school) > 0"
    set: {referred: true}
    turning_point: The scanner found Pia's thread.
    text:
      - |
        The hoop doesn't say *Well done.* It plays a little tune.

        Nobody is unkind. ${capital(pia)} gets a yellow sticker, the only one, and shows it to Simone. I
        get a leaflet called *So Your Child Has Been Referred.* A van will call tomorrow at eight, to
        take her to Earth. She should bring one toy.

        It's ten o'clock. The last ice train goes at twenty to eleven. Or there is Mr Lark. Every list
        in Candor ends up on that clipboard, so she'll be on it by now. Whoever holds it can cross out a
        name.
      - by: stage
        cases:
          whole: She is asking what she's won. I could tear down this school with my teeth.
          strained: I read the leaflet right through, including the printer's name.
          fraying: The result is correct. I look for something to do with that.
          brink: The child has been classified. I had not known that it would make a noise in me.
    choices:
      - choice: Run for the train with her, and never come back
        goto: freight_gate
      - choice: Leave her with her class, and go to Mr Lark
        stakes: her name will cost my life, or his
        text: I tell her to be good, and to go home with Simone's mother.
        goto: rim_halt

  freight_gate:
    title: The 10.40
    assume: "bag or referred"
    text:
      - |
        The train is at the platform and the airlock is already opening. At the gate stand two wardens
        with a list. ${capital(pia)} has my hand in one of hers and the moon in the other. She has
        stopped asking questions, for the first time since she could talk.
      - if: marriage == staying
        text: |
          There's a clanking behind us. It is ${teo}, coming down the goods line on a hand trolley,
          purple in the face. "I saw you from the sheds! What do you need?"
      - if: bag
        text: The bag is strapped to her back.
        join: true
      - if: reported
        text: The list has my picture on it. Somebody has given them one from our wedding.
      - by: stage
        cases:
          whole: I've left the kettle on. I'm almost sure of it.
          fraying: Two wardens. I can do it with one hand, which is what I have.
          brink: The cargo is holding on to me. The gate is in the way of the cargo.
    choices:
      - choice: Let ${teo} talk to them, as staff
        if: marriage == staying
        check: {type: noncombat, sacrifice: false}
        goto: aboard
        outcomes:
          great: |
            He does up his top button. "Relief driver and family! Are you the pair that's holding up my
            train?" It's the voice he kept for drunks. He hasn't had a use for it since spring. They
            carry our moon for us.
          success: |
            "Relief driver," he says, "and family." I nag him about the sandwiches, so that we look
            real. The gate is open before they have looked at the list.
          failure:
            stakes: we miss the train
            text: |
              He's superb. They are opening the gate when one asks me to confirm that this is my
              husband, and I give his height and weight. We watch the last wagon go into the lock.
            goto: turned_back
          terrible: |
            "And this is my wife," he says, and I say, "Correct," and salute. The gate stays shut.
      - choice: Put on my cap, and escort a lost child to Melas
        if: cover == officer
        text: |
          "Transit police. Found property." I have tied a label to her. Nine years I've been signing for
          these two, and they would no more check me than check the platform.
        goto: aboard
      - choice: Say she's been sick, and her granny is at Melas
        was: Say she's been sick, and her granny's at Melas
        if: scan != engineer and marriage != staying
        locked:
          - if: scan == engineer
            text: They have my picture.
        check: {type: noncombat, sacrifice: false}
        goto: aboard
        outcomes:
          great: |
            ${capital(pia)}, unprompted, gives the performance of her life. The wardens draw back their
            feet. One of them finds her a paper bag for the journey.
          success: |
            I go on about the granny until the whistle blows. They are built to avoid delays to the
            service, so they push us through themselves.
          failure:
            stakes: we miss the train
            text: |
              They ask for the grandmother's name. "Not applicable," I say. We watch the last wagon go
              into the lock.
            goto: turned_back
          terrible: |
            They ask what my relationship is to the child. I have to think. I am still thinking when the
            train goes.
      - choice: Go through the gate, and whatever is in it
        check: combat
        goto: aboard
        outcomes:
          devastating: |
            I tell her to shut her eyes and count to three. At *two* she's on the train and the gate is
            coming down, some way off, with the wardens in it. She says she peeped, and will I teach
            her.
          success: |
            I put my shoulder down and go through them. She sees all of it. On the platform she lets go
            of my hand and climbs up by herself.
          grazing: |
            I make a gap the size of a nine-year-old. She won't go through it without me. We are both
            still screaming about it when the lock closes.
          failure:
            stakes: we miss the train
            text: |
              I can't do it in front of her. I find that out with my fist drawn back. They lead us to a
              bench, and the train goes.
            goto: turned_back
      - choice: Throw her aboard, and die holding the gate
        stakes: she is sure to get away
        text:
          - |
            I throw her as I used to when she was small, high and slow, over the gate and in at the door
            of a wagon of sacks. I throw the moon after her.
          - if: marriage == staying
            text: I throw ${teo} too. He's shouting that he won't go, all the way over.
            join: true
          - |
            The door seals. Her face comes up at the porthole. *Mama, you've missed it,* she says,
            inside my head. *Mama, run!* I tell her to sit down and hold on to something. I tell her
            I'll get the next one.

            The wardens want the gate open, to go after her. I take hold of it. I keep it shut until the
            train is through the lock, and by then six of them have hold of me. At half past eleven a
            man in a grey hat comes across the yard. I'm still holding it. I don't seem to be able to
        set: {died: true}
        call: afterwards
        goto: end_left_luggage

  turned_back:
    assume: "visits(freight_gate) > 0"
    set: {referred: true}
    turning_point: We missed the train, and Pia was put on the list for Earth.
    text:
      - if: visits(scan_failed) == 0
        text: |
          The wardens have a hand scanner, for luggage. They run it over ${pia}. It plays a little tune,
          and they put a yellow sticker on her coat. A van will call at eight tomorrow, to take her to
          Earth. She's to go home now, under escort.
        else: |
          One of the wardens has seen the yellow sticker. ${capital(pia)} is to be taken home under
          escort and kept there until the van comes.
      - |
        They were only to keep me off the train. I am down for half past eleven, with Mr Lark, whose
        pencil can cross any name off any list.
      - if: marriage == staying
        text: |
          ${capital(teo)} has to be lifted out of the way twice. "I'll see her home," he says. "Then I'm
          coming for you. Stay near the rails."
    goto: rim_halt

  aboard:
    text:
      - if: marriage == staying
        text: |
          ${capital(teo)} tumbles in after us as the door seals.
      - The lock shuts behind the last wagon. There's a long hiss, and we can't hear the bands any more.
    call: afterwards
    goto: end_ice_road

  platform:
    title: The 10.40
    assume: "visits(scan_passed) > 0"
    text:
      - |
        Nobody stops a woman on her own, with a bag of somebody else's vests. I stand with one hand on
        the rail of the last wagon. The guard says it's all the same to him, but they go in two minutes.

        It would work. ${capital(pia)} is an ordinary girl now, on paper. Nobody would come up the
        stairs for her ever again. All it needs is for me to lift one foot.

        Mr Lark has had my message. High on the rim, a speck in a hat has started down the terraces in a
        straight line.
      - by: stage
        cases:
          whole: |
            Who will do her lice? He can't do lice, he gets upset! How can I go when nobody knows where
            the comb is?
          strained: I have left them clean things for a week. I must have known on Wednesday.
          fraying: It is the best plan on the figures. I run them again, hoping for something.
          brink: The foot weighs 1.1 kilograms. It is not clear what is the matter with it.
    choices:
      - choice: Get on, and never see her again
        turning_point: I got on the ice train alone, to draw Mr Lark away.
        goto: alone
      - choice: Let go of the rail, and go up to Rim Halt
        text: |
          "Forgotten something?" says the guard. I send word that I'll keep the appointment after all.
          The speck stops, and starts back up. I do fourteen terraces on foot, with the bands playing.
        goto: rim_halt
      - choice: Let go of the rail, and go to the square
        if: clause
        text: |
          No. If I'm to be got rid of, let it be in front of everybody. I send word that I have missed
          the train. The speck stops where it is.
        goto: square_barrier

  alone:
    title: The Last Wagon
    assume: "not referred and bag"
    text:
      - |
        I sit on a sack and watch the lock doors come together on Candor.

        As they meet, a grey hat is put into the gap. They open again. Mr Lark walks along the track,
        climbs on to the roof, and raises the hat to me through the skylight. He'll come in when he has
        finished his notes. I will have to jump before then. Inside the city his commission would have
        ended at noon. Out here it runs until he reports back, and he won't report back without me.
      - by: stage
        cases:
          whole: I can still feel Pia, just. She's being told off about something.
          strained: There are about ten minutes left in which she could hear me.
          fraying, brink: The small signal is still in range. There is time for one transmission.
    choices:
      - choice: Tell her what she'll need to know
        text:
          - if: cold
            text: |
              I transmit the position of the key, the main tap and the fuses. There was something that
              used to go at the end of a message. I leave a gap for it.

              *Mama?* she says. *You've gone funny. Mama?*
            else: |
              I tell her to let her father do her hair, even when it's wrong. I tell her that she's the
              best thing that was ever made on this planet.

              *Mama, I'm in the* middle *of something,* she says.
        call: afterwards
        goto: end_forwarding
      - choice: Just be there, until I'm not
        was: Just be there, until you aren't
        text: |
          I don't say anything. She doesn't notice me, any more than she notices the floor. Somewhere
          past the second pumping station I realise that for a while now I have been listening to the
          wheels.
        call: afterwards
        goto: end_forwarding

  square_barrier:
    title: Landing Square, Ten to Twelve
    assume: clause and visits(scan_passed) > 0
    set: {cyberpoints: 0}
    text:
      - |
        Forty thousand people and a table. The two Presidents have their pens out. There's a microphone,
        and a camera that goes to Earth, and so many loudspeakers that I can't hear the chord at all.

        Between me and the steps are a rope, a line of wardens, and the whole of Human Hands with their
        placards. ${capital(pia)}'s class is over by the bank. I've told Mr Lark where I will be
        standing, well away from her. Up on the rim a speck in a hat starts down.
      - if: marriage == unaware
        text: |
          ${capital(teo)} is at the far end, holding up HANDS. He hasn't seen me.
        else: |
          ${capital(teo)} isn't under any of the placards. He thinks I am at Rim Halt.
        join: true
      - by: stage
        cases:
          fraying: I will need to be a person when I get there. It had better be a short speech.
          brink: It will be easy to prove that I am artificial. The other word may give trouble.
    choices:
      - choice: Tell Aurel that I can spoil the government's day
        if: aurel not in witnesses
        locked: Aurel has made a statement against me.
        check: {type: noncombat, sacrifice: false}
        goto: microphone
        outcomes:
          great: |
            It's what he has waited for all his life. "Make way for Teo's wife!" Sixty of the unemployed
            form a wedge and post me on to the platform.
          success:
            stakes: I reach the microphone
            text: |
              He doesn't even ask how. He falls down in front of the wardens, clutching his heart, and I
              step over the rope.
          failure:
            stakes: Mr Lark reaches me
            text: |
              He looks into my face and asks if I've been taking something. He keeps hold of my arm, for
              my own good. He's still holding it when someone says, "Excuse me, this lady's with me,"
              and I am carried off up the side of the bank.
            goto: rim_late
          terrible: |
            I tell him to move, in a voice that makes him drop his placard. They have all closed round
            me when Mr Lark arrives, shows his card, and carries me off up the side of the bank.
      - choice: Put on my cap, and walk through
        if: cover == officer
        text: |
          "Mind your backs. Transit police. Mind your backs, please." A warden lifts the rope for me.
          It's the last time that will ever work.
        goto: microphone
      - choice: Go over the wardens
        check: combat
        goto: microphone
        outcomes:
          devastating: |
            I use their heads, six of them, like stones in a stream. Each one goes out as I leave it.
            The crowd thinks it's part of the programme.
          success:
            stakes: I reach the microphone
            text: |
              I go through the line with a noise like a dropped tray, and up the steps on my hands and
              knees.
          grazing: |
            I get one foot on the steps before they have me. I am handed back over the heads of the
            crowd to a man in a grey hat, who signs for me, and runs me up the side of the bank under
            his arm.
          failure:
            stakes: Mr Lark reaches me
            text: |
              I catch my foot in the rope. It's Mr Lark who helps me up. "We did say Rim Halt," he says,
              and takes me there, by the outside of the buildings.
            goto: rim_late
      - choice: Walk up as a Second, with the water jug
        if: stage <= strained and humanity > scaled(1)
        text: |
          I stick a bottle top on my forehead and let everything go out of my face. Nobody has ever
          looked at me less. At the top of the steps it takes me a moment to find the way out of it.
        set: {humanity: humanity - scaled(1)}
        call: forget
        goto: microphone

  microphone:
    assume: "known(clause) and not referred"
    set: {cyberpoints: cyberpoints + cold}
    text:
      - |
        "Good morning," I say, and the canyon says it back. "There's a clause they haven't printed." I
        tell them what it says.

        The President of Mars is signalling to somebody. Mr Lark has reached the edge of the platform
        and stopped, because of the camera. I could open my face now, but they would only see a faulty
        appliance, and he'd take it away. They have to see *somebody* first.

        Over by the bank one flag has stopped waving.
      - if: cold
        text: She can hear how little of me there is. She's near enough to get under the loudspeakers, and she is pushing with all her might.
        join: true
      - by: stage
        cases:
          whole: My knees are knocking on the stand. The canyon can hear that too.
          strained: I had a sentence. It's gone. There is only what I would say to a neighbour.
          fraying: I look for something human to tell them. There are about three things left.
          brink: The microphone is a simple, decent device. I would rather talk to it than to them.
    choices:
      - choice: Tell them about my morning
        was: Tell them about your morning
        check: {type: noncombat, sacrifice: false}
        goto: exposed
        outcomes:
          great: |
            "My name is Noor Halloran. This morning I warmed my daughter's socks on the kettle. It makes
            them damp. She has begged me to stop. I don't know why I do it, and I would like to go on!

            "I'm what that clause is about."

            A woman near the front calls out, "Mine has hers in the oven," and is shushed, and somebody
            else says, "No, let her."
          success:
            stakes: they see somebody
            text:
              - if: cold
                text: |
                  "At ten to seven I put two socks on a kettle," I say. "They belong to a child. I used
                  to know why I did it. I had a great many things like that on Monday. I have spent them
                  on keeping her alive, and I would like it written down that I had them."

                  My voice is perfectly level. I wait, in case there is more. What comes is, "Please."
                else: |
                  "I'm Noor Halloran, from Ninth Terrace. I got up at half past six. I warmed my little
                  girl's socks and I took her to school, and I have to be back by six, because it's
                  rice. That's all I do! I'm a Third. If you sign that, you're saying nobody did it.
                  Somebody did it. It was me!"
              - Nobody comes to take the microphone.
          incomplete: |
            I dry up. Me! "I'm sorry," I say, "I've never done this," and I blush to the roots of my
            hair, and forty thousand people wait for me.
          failure:
            stakes: Mr Lark takes me
            text: |
              I give a clear account of the legal position. People begin to look at their programmes.
              Before I can get a hand to my face, Mr Lark has my elbow. "My sister isn't well," he tells
              the microphone. He goes up the side of the bank, and doesn't put me down until the rim.
            goto: rim_late
      - choice: Let my sisters speak, down the microphone's own cable
        if: saved >= 2
        locked: It would take two of them, alive at Melas.
        check: {type: telepresence, sacrifice: false}
        goto: exposed
        outcomes:
          great: |
            I go down the cable and throw open the door. They come out of every loudspeaker in Candor,
            all talking at once. One of them swears. One wants to know if this thing is on. It sounds
            like any family.
          success:
            stakes: they hear somebody
            text: |
              They give their names and trades, one after another, through my mouth, in their own
              voices. They say what they are. They say that they'd like to come home.
          failure:
            stakes: Mr Lark takes me
            text: |
              What comes out is the chord itself, at full strength. Forty thousand people cover their
              ears. When they look up the platform has been tidied, and I'm going up the side of the
              bank over somebody's shoulder.
            goto: rim_late
          terrible: |
            For a moment I am the public address system, and ask the crowd to keep behind the rope. Mr
            Lark unplugs me and carries me off.

  exposed:
    assume: "known(pans) and visits(microphone) > 0"
    set: {lark_fate: retired}
    turning_point: I showed two planets what I am.
    text:
      - |
        Then I put my thumbnail under my jaw, and turn down the side of my face.

        "There were six of us. Ines Tarrow taught dancing. She was killed on Monday, to make that clause
        true.
      - if: bet == dead
        text: Bet Kowal painted that wall. Tuesday.
        join: true
      - if: junia == dead
        text: Junia Pell blew glass. Wednesday, seven months pregnant.
        join: true
      - if: dagny == dead
        text: Dagny Frisch. Some of you ate her bread yesterday.
        join: true
      - text: |
          You were told it was gas, so you beat no pans. The man who did it is over there, and the
          clause covers him too."
        join: true
      - It is so quiet that I can hear the flags. Then, a long way back, comes one flat clank.
      - if: tarrow != passed
        text: It's Ines's husband, with his frying pan.
        assume: "visits(mr_tarrow) > 0"
        else:
          - if: baptiste in friends and baptiste not in witnesses
            text: It's Mrs Baptiste, with a ladle, on a lamp post.
            else: It's a child, with a flagstick, on the railings of the bank. I know that arm.
        join: true
      - text: |
          Then a lunch tin. Then somebody's helmet. It climbs the canyon terrace by terrace, until the
          Lid rings like a glass and the dust of ninety years comes sifting down on both Presidents.

          Mr Lark takes out his copy and reads it, with his lips moving. He reads it again. Then he lays
          the clipboard on the steps and sits down beside it. It is noon, and then it's five past.
        join: true
    call: afterwards
    goto: end_clause
