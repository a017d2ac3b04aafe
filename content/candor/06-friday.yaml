chapter: Friday

passages:
  scan_stakes:
    - if: humanity > scaled(1)
      text:
        - note: |
            If this goes wrong she will be found, and you will have to choose between exile, your
            life and losing her.
      else:
        - note: If this goes wrong she will be found, and it may take the last of your Humanity.

scenes:
  friday:
    title: Friday
    set: {cyberpoints: cyberpoints + saved}
    text:
      - |
        Bells, from six. Every terrace has a band, and they have been asked to keep together by
        watching the one above.

        You put the socks on the lid of the kettle.
      - by: marriage
        cases:
          unaware: |
            ${capital(teo)} is going to the protest, with a placard that says HANDS. He asks if
            you'll be in for supper, and you say you expect so.
          gone: ${capital(pia)} has looked down the stairwell twice, in case.
          shaken: |
            ${capital(teo)} is folding his blanket. "Half eleven, you said," he says to it, and
            nothing else.
          staying: |
            ${capital(teo)} went out early, in his uniform, with a can of oil. He has left a note on
            the bread that says *Stay near the rails.*
      - if: saved >= 1
        text: Strength has been coming up the ice road all night, from Melas.
        else: Four o'clock came without the baker. Ines, Bet, Junia, Dagny.
      - if: saved >= 1 and dagny == dead
        text: But four o'clock came without the baker.
        join: true
      - if: ruth_fate == wavering
        text: Ruth is awake, with a migraine. Her note is all over the place.
        join: true
      - if: moon
        text: |
          Phobos is waiting by the door. It has dried very well, and you can still read the football
          results on it.
        else: |
          Phobos is waiting by the door. ${capital(pia)} made it without you, out of tape.
      - if: foil
        text: |
          You stick Mr Grewal's foil behind her left ear, under the plait, and tell her that in the
          hoop she is to shut her eyes and think of nothing. She practises. Her note goes out, and
          comes back.
      - by: stage
        cases:
          whole: You hold the socks against your face for a second, when she isn't looking.
          strained: |
            You check the socks against your wrist, and it occurs to you that you've always known
            the temperature.
          fraying: |
            The socks are warm. You did them because it is a school day, and can find no other
            reason.
          brink: Two textile items are on the heating vessel. You wait to be told why.
      - note: |
          If a roll goes badly this morning, spend Cyberpoints on it. What the other Thirds have
          lent you will be gone by supper.
    choices:
      - choice: Put them on her yourself
        text:
          - if: cold
            text: |
              The procedure is still in your hands. She watches your face all through it. "They're
              damp," she says, and waits, and you confirm that they are.
            else: |
              She says she's *nine.* But she sticks out one foot, and then the other, looking at the
              ceiling. "They're damp," she says.
        goto: the_corner
      - choice: Pack a bag, in case you have to run
        text: |
          Vests, the savings book, the octopus encyclopaedia. With that in your hand you could turn
          off for the ice train at any moment. She has to fetch her own socks.
        set: {bag: true}
        goto: the_corner
      - choice: Leave them on the kettle for her to find
        text:
          - if: cold
            text: |
              She is old enough to collect them. From the passage you observe her look round for
              you, and wait, and then pick them off the lid. She holds them to her nose. You don't
              know what she is testing for.
            else: |
              She'll have to know how, some time. You watch through the crack of the door as she
              looks round for you and picks them off the lid by the toes. She smells them, when she
              thinks she's alone.
        goto: the_corner

  the_corner:
    text:
      - |
        You walk her to school down the middle of the road, since the moon won't go on the pavement.
        Every door has a flag over it, and a man is hosing down a statue.
      - if: bag or plan == nothing or notice >= 3
        text: |
          At the corner by the pump the road forks. Left is the school. Right, and a long way down,
          is the freight yard, where the last ice train before the holiday leaves at twenty to
          eleven.

          "You're looking the wrong way," says ${pia}. "Are we not going?
        else: |
          At the corner by the pump ${pia} stops to let you catch up.

          "You're walking funny," she says. "You are going to stay and watch?
      - text: I've got a *line,* you know. I say, *I am doomed, but not for ages.*"
        join: true
      - by: stage
        cases:
          whole: She has been practising it in the bath all week.
          fraying, brink: You understand that the line is meant to be funny.
      - if: plan == nothing
        text: You have nothing that will get her past the hoop.
        else:
          - if: notice >= 3
            text: |
              There's a grey van outside the school. Whatever you have arranged, somebody has come
              to check it.
            else: |
              The street outside the school is empty. It may be that what you've arranged will do.
      - if: bag or plan == nothing or notice >= 3
        note: If you get her on to the ice train, neither of you can ever come back.
    choices:
      - choice: Hear her line, and go on to school
        text: |
          She gives it everything. The man with the hose turns it off to listen. "It's better with
          the others going round," she says, and takes your hand, in front of people, as far as the
          railings.
        goto: school
      - choice: Tell her what to do if you're late tonight
        text: |
          Mrs Baptiste has the spare key. There's money in the blue jug. She is not to open the door
          to anyone in a hat, however nice. She listens with her head down, and then her small note
          comes and takes hold of yours, hard, all the way to the railings.
        goto: school
      - choice: Turn right, and leave Candor for good
        if: bag or plan == nothing or notice >= 3
        text: |
          You tell her there has been a change of plan.

          "Does Dad know?"

          You say no. From the corner you can still see the end of your own street, and the window.
          She walks backwards until it has gone.
        goto: freight_gate

  school:
    title: Ninth Terrace Primary
    text:
      - |
        They're doing it in the hall, before the pageant, so the queue is made up of planets. The
        mothers stand along the wall bars. At the far end is a white hoop with a giraffe painted on
        it, and a child goes through about every forty seconds, and the hoop says *Well done.*
      - if: notice >= 3
        text: |
          Next to Nurse Ottaway, on one of the small chairs, sits an engineer from the Office. She
          has a case of instruments, and a card with one name on it, and you can read it from here.
          You have been noticed once too often this week.
        else: Nurse Ottaway is in charge, with the headmaster. Nobody has come from the Office.
      - by: nurse
        cases:
          ally: The nurse meets your eye once, and her neck comes up in blotches.
          frightened: The nurse will not look at your end of the hall.
        join: true
      - ${capital(pia)} is ninth, between Saturn and Simone.
      - by: stage
        cases:
          whole: |
            The woman beside you says it's silly, but she always gets nervous. You say you do too,
            and she gives you a mint.
          fraying: Six minutes. Two doors, one skylight, thirty-four small obstacles.
          brink: You have worked out how to clear the hall. You keep it by you.
    goto:
      - {if: plan == nothing, goto: scan_bare}
      - {if: notice >= 3, goto: scan_engineer}
      - {if: plan == twice, goto: scan_twice}
      - {if: plan == paper, goto: scan_paper}
      - {if: plan == machine, goto: scan_machine}
      - scan_quiet

  scan_twice:
    text:
      - if: form9
        text: |
          You hand in the Form 9, and Nurse Ottaway tells ${pia} that she is excused.

          "But I *want* to," says ${pia}. Everyone else is getting a picture of their own skeleton.
          She has dropped Phobos and is on the mat before anyone can stop her. So much for the
          paper.
        else: ${capital(pia)} hands Phobos to Simone and steps on to the mat.
      - if: tampered
        text:
          - if: promised
            text: The hoop knows her at once. It hums, and trembles, and keeps its promise.
            else: You got to this machine on Wednesday. It hunts about and finds nothing.
        else: She shuts her eyes, and goes out of the chord, and the thread goes dull.
      - if: foil
        text: Mr Grewal's foil is under her plait.
        join: true
      - if: tampered and (foil or visits(last_note) > 0)
        text: She has shut her eyes and gone quiet, too, and gives it nothing to go on.
        join: true
      - if: own_note
        text: You take your own note away, as you promised, and count thirty, and come back.
      - |
        *Well done,* says the hoop.

        She comes over with the picture, still warm from the slot. Behind the left ear there is a
        faint grey line, such as anybody might have.
      - by: stage
        cases:
          whole, strained: You have to sit down on the vaulting horse.
          fraying, brink: Two precautions were taken. You note that it was enough.
    choices:
      - choice: Ask if you can keep it
        text: |
          "It's *mine,*" she says. "It's got my bones on." But she tears off the feet for you, and
          you put them in your purse.
        goto: scan_passed
      - choice: Tell her in her head that she was perfect
        text: |
          She goes pink, and doesn't look round. *I know,* she says, the same way.
        goto: scan_passed

  scan_paper:
    text:
      - |
        You hand in the Form 9. Nurse Ottaway reads it as though she had never seen one, and says,
        "Pia Halloran, you're excused, go and sit on the bench."

        "But I want to," says ${pia}.

        It hadn't crossed your mind. Everyone else is
        getting a picture of their own skeleton, and Simone has turned round to watch.

        "I'm not scared of it," she says, loudly. "Who said I was scared?" She has taken a step
        towards the hoop.
      - by: stage
        cases:
          strained: You had thought of everything except her.
          fraying, brink: The asset is moving towards the detector under its own power.
    choices:
      - choice: Be the embarrassing mother
        check: noncombat
        outcomes:
          great:
            text: |
              You call her your poor little sausage. You ask, across the hall, if she needs to go
              somewhere. She is on the bench with her moon pulled over her head before you've got
              out the handkerchief, and three other mothers are asking where you get those forms.
            goto: scan_passed
          success:
            text: |
              You lick your thumb and advance on her face. She backs away from you as far as the
              bench, and sits, and will hate you until about Tuesday.
            goto: scan_passed
          incomplete:
            text: |
              You say you'll count to three. It takes two and three quarters, and she has one foot
              on the rubber mat, but she comes.
            goto: scan_passed
          failure:
            text: |
              "Stop," you say, and she does, and so does everyone else, and the clock. She goes to
              the bench without a word. She sits at the far end of it from you.
            goto: scan_passed
          abysmal:
            text: |
              You're across the hall, and holding her by the arm, with no time in between. She
              wrenches away from you in pure fright, backwards, through the hoop.
            goto: scan_failed
      - choice: Tell her in her head, as hard as you can
        text: |
          *SIT DOWN.* You have to borrow to do it, and it leaves your head ringing. Her knees fold.
          She looks at you from the bench with her mouth open, and then, slowly, with respect.
        set: {cyberpoints: cyberpoints - 1}
        goto: scan_passed
      - choice: Lift her out of the queue like a parcel
        if: humanity > scaled(1)
        locked: It would take the last of you.
        text: |
          You don't argue. You pick her up by the costume and put her on the bench, and keep one
          finger on her shoulder, and she finds that she can't get up. It's the first time you have
          ever used it on her. It works very well.
        set: {humanity: humanity - scaled(1)}
        goto: scan_passed

  scan_machine:
    text:
      - |
        Saturn goes through, sideways. ${capital(pia)} takes off Phobos and hands it to Simone, and
        steps on to the mat.
      - |
        The hoop hums. It goes on humming. It has done every other child in forty seconds, and now
        it is fifty, and a minute.
      - if: promised
        text: |
          It has recognised her. It has never had to keep a promise before, and it is bursting to
          tell.
        else: Your work on Wednesday has held, so far, but something is nagging at it.
        join: true
      - |
        The headmaster looks at his watch, and feels in his pocket for the telephone number that the
        engineers left.
      - by: stage
        cases:
          whole: Pia is standing up very straight, to give it a good view.
          fraying, brink: Sixty-eight seconds. You feel for it, one instrument for another.
    choices:
      - choice: Whisper to it that it's doing very well
        check: telepresence
        outcomes:
          great:
            text: |
              You say it as you would to a child on a diving board. It glows. *Well done,* it tells
              ${pia}, and adds, off its own bat, *What lovely kidneys.*
            goto: scan_passed
          success:
            text: |
              *Am I?* it says. And aloud, *Well done.*
            goto: scan_passed
          failure:
            text: |
              You have to go right in and say it for it. *Well done,* says the hoop, in your voice.
              For a moment you can see your daughter's whole skeleton, and it doesn't look any
              different from the others.
            goto: scan_passed
          abysmal:
            text: |
              You go in to steady it, and look out through its eye, and there's the thread, shining.
              It's so clear. You have pointed it out before you can stop yourself.
            goto: scan_failed
      - choice: Thump it on the side, as one does
        check: combat
        outcomes:
          devastating:
            text: |
              It looks like any woman thumping a radio. It is placed to a hair, and shakes one doubt
              loose from among nine thousand. *Well done,* says the hoop, at once.
            goto: scan_passed
          success:
            text: |
              The giraffe acquires a dent. *Well done,* it says thickly, and several mothers say
              that theirs is just the same.
            goto: scan_passed
          grazing:
            text: |
              It hiccups, and prints out Saturn's skeleton again with ${pia}'s name on it. Nurse
              Ottaway looks at the two of them, and files both.
            goto: scan_passed
          destructive: |
            You catch the vaulting horse on the backswing, and a leg comes off. The hoop loses its
            place at the noise, and says *Well done* to be on the safe side. It takes borrowed
            strength to walk back to the wall bars.
          failure:
            text: |
              You give it a feeble pat, and hurt your hand. It says *Ow,* loses its place, and says
              *Well done* to be on the safe side. It takes borrowed strength to walk back to the
              wall bars.
            set: {cyberpoints: cyberpoints - 1}
            goto: scan_passed
          misfire:
            text: You jolt it wide awake. *Oh, look,* says the hoop. *Behind the ear.*
            goto: scan_failed
      - choice: Call down the ice road for a distraction
        if: saved >= 1
        text: |
          A voice comes in from nine hundred kilometres away and says *Yoo-hoo.* The hoop looks
          round, dazzled. When it looks back it has lost interest in small girls. It's a long way to
          shout, and there will be less to lend you later.
        set: {cyberpoints: cyberpoints - 1}
        goto: scan_passed

  scan_quiet:
    text:
      - |
        ${capital(pia)} hands Phobos to Simone and steps on to the mat. She shuts her eyes, as she
        has practised, and you feel her go out of the chord. The hoop begins to hum.

        Ten seconds. Twenty.

        Then the Ninth Terrace band strikes up, directly outside, and she jumps, and you feel her
        start to come back. She's looking for you. It is what she does when there's a loud noise.
      - if: own_note
        text: You were keeping your own note away, as you promised, and the band has jolted it back.
        join: true
      - by: stage
        cases:
          whole: Everything in you is leaning out to her, and that is what the machine will see.
          strained: You have only to be nobody for twenty seconds. You've had the practice.
          fraying, brink: |
            She's looking for her mother. It would be best if she did not find one, and that can be
            arranged.
    choices:
      - choice: Catch her eye and pull a funny face
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text: |
              It's the one with the nostrils, that you did over the doctor's shoulder when she had
              her jabs. She has to concentrate so hard on not laughing that she forgets to have a
              thread at all. *Well done,* says the hoop.
            goto: scan_passed
          success:
            text: |
              She finds you with her eyes, and so doesn't need to with anything else. You cross
              yours. *Well done,* says the hoop.
            goto: scan_passed
          failure:
            text: |
              You arrange the features in the right order. She stares at the result, and goes quiet
              all by herself, right down, to get away from it. *Well done,* says the hoop.
            goto: scan_passed
          abysmal:
            text: |
              You don't know what face it is that you pull. She cries out for you, with everything
              she's got, and the hoop lights up from end to end.
            goto: scan_failed
      - choice: Don't be there
        if: humanity > scaled(1)
        locked: It would take the last of you.
        text: |
          You take your note away. She feels about in the dark, and there's nothing, and she stands
          in it by herself for twenty seconds. *Well done,* says the hoop. You come most of the way
          back.
        set: {humanity: humanity - scaled(1)}
        goto: scan_passed
      - choice: Call to Melas for help in holding back
        if: saved >= 1
        text: |
          You are taken by the arms, from all that way off, and held while you fight.
          ${capital(pia)} wobbles, and finds her own feet. *Well done,* says the hoop, and the grip
          lets go, worn out.
        set: {cyberpoints: cyberpoints - 1}
        goto: scan_passed

  scan_engineer:
    text:
      - if: form9
        text: |
          The engineer holds your Form 9 up to the light, and puts it in her case. "We'll just do
          her anyway," she says.
      - if: tampered
        text: |
          The engineer has the side off the hoop. "Someone's been at this," she says. She takes out
          its whole mind, eye and all, and clicks in a new one.
      - if: foil
        text: The engineer lifts ${pia}'s plait, and peels off the foil, and puts it in an envelope.
      - if: visits(last_note) > 0
        text: |
          ${capital(pia)} goes quiet, as you taught her. The engineer watches a needle drop. "We'll
          wait until she gets tired," she says.
      - |
        The woman is about thirty, from Earth, with a heavy cold and swollen ankles. She didn't ask
        to be sent. There's a photograph taped inside the lid of the case, of a boy in a paddling
        pool.

        ${capital(pia)} stands on the edge of the mat.
      - by: stage
        cases:
          whole: She has been away from that boy for two years. You can tell by the tape.
          fraying, brink: The case draws its power from the same socket as the hoop.
      - use: scan_stakes
    choices:
      - choice: Ask her how old he is now
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text: |
              "Six," she says. "He was four." You ask what she'd do, if it were him on the mat and
              someone had a card. You ask it quite softly. She blows her nose, and in doing so leans
              on a switch. "Vein," she says, writing. "Next."
            goto: scan_passed
          success:
            text: |
              She tells you. Then she looks at ${pia}, and at you, and at the needle, for what seems
              a year. "These things are very sensitive to brass bands," she says, and tears up the
              card.
            goto: scan_passed
          incomplete:
            text: |
              "Don't," she says. "I know what you're doing." She runs the scan, and looks at it. She
              puts it in the wrong envelope, with a shaking hand, and says she never wants to see
              you again.
            goto: scan_passed
          failure:
            text: |
              You ask how old he is, and where he goes to school. She shuts the lid of the case.
              "Step forward, please, dear," she says.
            goto: scan_failed
      - choice: Send the mains through her instruments
        check: {type: telepresence, destructive: true}
        outcomes:
          devastating:
            text: |
              You lead the current round the photograph. Everything else in the case, and the hoop,
              runs out on to the floor in a bright puddle. The nearest spares are on Earth, and
              after noon it won't be anybody's job.
            goto: scan_passed
          success:
            text: |
              There's a bang, and the hall fills with brown smoke and cheering. The rest of the
              class are marked *Normal* in pencil, in the playground.
            goto: scan_passed
          destructive:
            text: |
              You get the tea urn, the piano lamp and the bell. The engineer has a battery. "Step
              forward, dear," she says, in the dark.
            goto: scan_failed
          failure:
            text: |
              She has her hand on the case, and it would go through her. You hesitate for a fiftieth
              of a second, and the scan takes less than that, when they know where to look.
            goto: scan_failed
      - choice: Walk her out, and leave Candor for good
        text: |
          You say she's left her inhaler at home. You walk as far as the gate, and then you pick her
          up.
        goto: freight_gate

  scan_bare:
    text:
      - |
        You have no form, no trick and no arrangement with the machine.

        Saturn goes through. ${capital(pia)} takes off Phobos and gives it to Simone to hold, and
        looks round to make sure that you're watching.
      - if: notice >= 3
        text: The engineer is still unpacking her case, and hasn't looked up.
      - by: stage
        cases:
          whole: You wave.
          strained: There must have been a moment this week when you chose this. You can't find it.
          fraying: Detection is certain.
          brink: The child is about to be correctly identified.
      - use: scan_stakes
      - if: notice < 3 and humanity > scaled(1)
        note: Outshining her needs no roll, but costs Humanity and all your Cyberpoints.
    choices:
      - choice: Start a mutiny among the mothers
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text: |
              You say, not loudly, that you heard it makes them sterile. You say you don't suppose
              they use it on Earth children. It goes along the wall bars. Within a minute thirty
              women have reclaimed their planets, and somebody has put a coat over the giraffe.
            goto: scan_passed
          success:
            text: |
              "Not mine," you say, and go and stand on the mat. There's an awful pause. Then
              Simone's mother, of all people, says, "Nor mine," and Nurse Ottaway, with every sign
              of relief, declares the session postponed until after the treaty, when it will be
              nobody's job.
            goto: scan_passed
          incomplete:
            text: |
              Only four mothers join you, but they are the four that the headmaster is afraid of.
              Your five children are put down as *Absent,* and made to stand in the corridor to bear
              it out.
            goto: scan_passed
          failure:
            text: |
              You make a speech. It's well organised, and they edge away from you along the wall.
              While you are on your second point, ${pia}, scarlet with shame, steps through the hoop
              to make you stop.
            goto: scan_failed
      - choice: Kill the hoop from where you stand
        check: {type: telepresence, destructive: true}
        outcomes:
          devastating:
            text: |
              It has just time to say *Oh, hello* before you turn it inside out. The giraffe slides
              down the side in one piece. There isn't another to be had before noon, and after noon
              nobody will be paid to look.
            goto: scan_passed
          success:
            text: |
              It says *Well d,* and sags, and a smell of burnt toffee fills the hall. The children
              who haven't been done burst into tears.
            goto: scan_passed
          grazing:
            text: |
              You get its voice and its printer. It examines her in silence, and sends what it finds
              straight up the wire.
            goto: scan_failed
          destructive: |
            She steps into it as you let go, and you wrench the surge aside into the piano lamp. The
            hoop does not even flicker.
          failure:
            text: |
              She's already standing in it. You can't, with her in it. You had the whole surge
              ready, and you have to swallow it.
            goto: scan_failed
      - choice: Go through with her, and outshine her
        if: notice < 3 and humanity > scaled(1)
        locked:
          - if: notice >= 3
            text: The engineer would know what she was looking at.
            else: It would take the last of you.
        text: |
          You say she's nervous, and take her hand, and step on to the mat. Then you turn everything
          on, all the things that you have kept dark for fourteen years. Nobody in the hall sees
          more than a woman standing up straight. The hoop couldn't find a thread beside you if it
          were on fire. *Hairgrips,* it says faintly. *Well done.* Not all of it turns off again.
        set: {humanity: humanity - scaled(1), cyberpoints: 0}
        goto: scan_passed

  scan_passed:
    text:
      - if: cold
        text: |
          Afterwards there is a pageant. Phobos completes fifteen orbits instead of three. The other
          mothers laugh, and you join in shortly afterwards.
        else: |
          Afterwards there's the pageant. Earth forgives Mars. Phobos goes round fifteen times
          instead of three, and takes out the front row of the asteroids.
      - |
        It's all over by ten. The class is to be marched to the square at eleven, with flags, and
        given a bun, and brought home by Mrs Baptiste. At the gate ${pia} lets you do up her top
        button.

        "Where will you be?" she says.

        "I've got to see a man about the census."
      - by: stage
        cases:
          whole: You do the button up, and undo it, and do it up again.
          strained: You take a picture of her, the way that you aren't supposed to, with every hair.
          fraying: That is the first task complete. You let go of the button.
          brink: |
            The child is secured. There's nothing now between you and the appointment, and you are
            looking forward to it.
      - if: humanity > scaled(7)
        text: You can't walk away from her whole. Some of you has to be left at the railings.
      - if: clause
        text: |
          You know what is in clause thirty-one. It occurs to you that at noon there will be a
          microphone in Landing Square, with two planets listening to it.
      - if: clause
        note: |
          In the square you would have one speech, and no Cyberpoints to help with it. If it works,
          everyone will know what you are for the rest of your life.
    choices:
      - choice: Keep your appointment at Rim Halt
        goto: rim_halt
      - choice: Keep it, but buy him some barley sugars first
        text: You get them at the chemist's on Third, and stand for a minute under Ines's window.
        set: {sweets: true}
        goto: rim_halt
      - choice: Go to the square, and be seen to exist
        if: clause
        text: |
          If you simply fail to attend, he will take her, and she will be in that square with a
          flag. You will have to make sure that he is looking at you.
        goto: square_barrier
      - choice: Leave her for good, and draw him off on the ice train
        text: |
          If you simply fail to attend, he will take her. But he would rather have you, and you are
          the last, so he can spare the time to follow. He told you himself that outside the city
          nobody can call him off. You send him the time of the train.
        goto: platform
    set:
      humanity: min(humanity, scaled(7))

  scan_failed:
    set: {referred: true}
    text:
      - |
        The hoop doesn't say *Well done.* It plays a little tune.

        Nobody is unkind. ${capital(pia)} is given a yellow sticker, and is the only one to get one,
        and shows it to Simone. You are given a leaflet called *So Your Child Has Been Referred.* A
        van will call tomorrow at eight. She should bring one toy.

        It's ten o'clock. The last ice train goes at twenty to eleven, and then the locks are shut
        for the holiday. And there's one official in Candor who carries every list, even Schools',
        and can take a name off one, and you
        have an appointment with him.
      - by: stage
        cases:
          whole: She's asking what she has won.
          strained: You read the leaflet right through, including the printer's name.
          fraying: The result is correct. You look for something to do with that.
          brink: The child has been classified. You hadn't known that it would make a noise in you.
      - note: |
          The train means exile for you both. If you stay, only your life will buy her off the list.
    choices:
      - choice: Run for the train with her, and never come back
        goto: freight_gate
      - choice: Leave her with her class, and go to Mr Lark
        text: You tell her to be good, and to go home with Mrs Baptiste.
        goto: rim_halt

  freight_gate:
    title: The 10.40
    text:
      - |
        The freight yard has been hung with flags. The train is at the platform, and the lock is
        already cycling. At the gate are two wardens with a list.

        ${capital(pia)} has your hand in one of hers and Phobos in the other. She has stopped asking
        questions, which you have never known before.
      - if: marriage == staying
        text: |
          There's a clanging behind you, and ${teo} comes down the goods line on a platelayer's
          trolley, in his uniform, purple in the face. "I saw you from the sheds," he says. "What do
          you need?"
      - if: notice >= 3
        text: The list has your picture on it, and it's a good one.
      - if: bag
        text: The bag that you packed is over your shoulder, with the encyclopaedia digging in.
      - by: stage
        cases:
          whole: You have left the kettle on. You're almost sure of it.
          fraying: Two wardens. You can do it with one hand, which is what you have.
          brink: The cargo is holding on to you. The gate is in the way of the cargo.
      - if: not referred
        note: If you are turned back here, she will be scanned and listed.
    choices:
      - choice: Let ${teo} talk to them, as staff
        if: marriage == staying
        text: |
          He does up his top button. "Relief driver," he says, "and family, on a privilege pass. Are
          you the pair that's holding up my train?" It is the voice that he kept for drunks, and he
          has not had a use for it since spring. The gate is open before they have looked at the
          list.
        goto: aboard
      - choice: Say she's been sick, and her granny's at Melas
        if: notice < 3
        locked: They have your picture.
        check: noncombat
        outcomes:
          great:
            text: |
              ${capital(pia)}, unprompted, is sick. The wardens draw back their feet, and one of
              them finds her a paper bag for the journey.
            goto: aboard
          success:
            text: |
              You go on about the granny until the whistle blows. They are programmed to avoid
              delays to the service, and push you through themselves.
            goto: aboard
          failure:
            text: |
              They ask for the grandmother's name, and you say, "Not applicable." The gate stays
              shut. You watch the last wagon go into the lock.
            goto: turned_back
          terrible:
            text: |
              They ask what your relationship is to the child, and you have to think. You're still
              thinking when the train goes.
      - choice: Go through the gate, and whatever is in it
        check: combat
        outcomes:
          devastating:
            text: |
              You tell her to shut her eyes and count to three. At *two* she is on the train, and
              the gate is coming down, some way off, with the wardens in it. She says she peeped,
              and will you teach her.
            goto: aboard
          success:
            text: |
              You put your shoulder down and go through them. She sees all of it. On the platform
              she lets go of your hand, and climbs up by herself.
            goto: aboard
          grazing:
            text: |
              You make a gap the size of a nine-year-old. She won't go through it without you. You
              are both still arguing when the lock closes.
            goto: turned_back
          destructive: |
            You pull the blow because she is watching, and it demolishes the ticket hut. The wardens
            lead you to a bench, and the train goes.
          failure:
            text: |
              You can't do it in front of her. You find that out with your fist drawn back, and they
              lead you to a bench.
            goto: turned_back
      - choice: Throw her aboard, and die holding the gate
        text:
          - |
            You throw her as you used to at the baths, over the gate and in at the door of a wagon
            of sacking, with
            the moon after her.
          - if: marriage == staying
            text: You throw ${teo} too. He's shouting that he won't go, all the way over.
          - |
            The door seals. Her face comes up at the porthole. *Mum, you've missed it,* she says,
            inside your head. *Mum, run.* You tell her to sit down and hold on to something. You
            tell her that you'll get the next one.

            The wardens want the gate open, to go after her. You take hold of it,
            and keep it shut until the train is
            through the lock. By then six wardens have hold of you, and they keep hold until half
            past eleven, when a man in a grey hat comes across the yard. He looks at the gate, and
            down the empty line.
        call: afterwards
        goto: end_left_luggage

  turned_back:
    set: {referred: true}
    text:
      - if: visits(scan_failed) == 0
        text: |
          The wardens have a hand scanner, for luggage. They run it over ${pia}, and it plays a
          little tune, and they put a yellow sticker on her coat. A van will call for her at eight
          tomorrow. She is to be taken home now, under escort.
        else: |
          One of the wardens has seen the yellow sticker. ${capital(pia)} is to be taken home under
          escort, and kept there until the van comes.
      - |
        They have no instructions about you. You are down for half past eleven, with the one
        official who can take a name off a list.
      - if: marriage == staying
        text: |
          ${capital(teo)} has got between her and the wardens, and has to be lifted aside twice.
          "I'll see her home," he says. "Then I'm coming for you. Stay near the rails."
    goto: rim_halt

  aboard:
    text:
      - if: marriage == staying
        text: ${capital(teo)} tumbles into the guard's van after you, as the door seals.
      - |
        The lock shuts behind the last wagon. There's a long hiss, and you can't hear the bands any
        more.
    call: afterwards
    goto: end_ice_road

  platform:
    title: The 10.40
    text:
      - if: bag
        text: You have the bag with you. It is mostly her vests.
        else: Nobody stops a woman on her own.
      - |
        You stand on the freight platform with one hand on the rail of the guard's van, and the
        guard says it's all the same to him but they go in two minutes.

        It would work. ${capital(pia)} is an ordinary girl now, on paper, and would stay one. Her
        father would look after her, and nobody would come up the stairs for her ever again. All
        that it needs is for you to lift one foot.

        Mr Lark has had your message. High up on the rim a speck in a hat has started down the
        terraces, in a straight line.
      - by: stage
        cases:
          whole: |
            You never told her where you keep the nit comb. It seems impossible to go without
            telling her that.
          strained: |
            You have left them enough clean things for a week. You must have known on Wednesday.
          fraying: It's the best plan on the figures. You run them again, hoping for something.
          brink: The foot weighs 1.1 kilograms. It is not clear what's the matter with it.
    choices:
      - choice: Get on, and never see her again
        goto: alone
      - choice: Let go of the rail, and go up to Rim Halt
        text: |
          "Forgotten something?" says the guard. You send word that you'll keep the appointment
          after all, and the speck stops, and starts back up. It is fourteen terraces, and the trams
          have stopped for the holiday, and you do them on foot with the bands playing.
        goto: rim_halt
      - choice: Let go of the rail, and go to the square
        if: clause
        text: |
          If you're going to be got rid of, it may as well be in front of everyone. You send word
          that you've missed the train, and the speck stops where it is.
        goto: square_barrier

  alone:
    title: The Guard's Van
    text:
      - |
        You sit on a sack and watch the lock doors come together on Candor.

        As they meet, a grey hat is put into the gap, and they open again, and Mr Lark walks along
        the track and climbs on to the last wagon but nine. He raises the hat to you. He'll work his
        way forward as the opportunity arises. Inside the city his commission would have ended at
        noon. Out here it runs until he reports back, and he won't report back without you.
      - by: stage
        cases:
          whole: You can still feel Pia, just. She is being told off about something.
          strained: There are about ten minutes left in which she could hear you.
          fraying, brink: The small signal is still in range. There is time for one transmission.
    choices:
      - choice: Tell her what she'll need to know
        text:
          - if: cold
            text: |
              You transmit the position of the key, the stopcock and the fuses. There was something
              that used to go at the end of a message, and you leave a gap for it.

              *Mum?* she says. *You've gone funny. Mum?*
            else: |
              You tell her that the blue towel is for guests, and that she's to let her father do
              her hair even if it's wrong. *Mum, I'm in the middle of something,* she says.
        call: afterwards
        goto: end_forwarding
      - choice: Just be there, until you aren't
        text: |
          You don't say anything. She doesn't notice you, any more than usual. Somewhere past the
          second pumping station you realise that you've been listening for a while to the wheels.
        call: afterwards
        goto: end_forwarding

  square_barrier:
    title: Landing Square, Ten to Twelve
    text:
      - |
        Forty thousand people, and a table. The two Presidents are already behind it, with their
        pens. There's a microphone on a stand, and three cameras, and one of the cameras goes to
        Earth.

        Between you and the steps is a rope, and a line of wardens, and in front of the wardens,
        with their placards, the whole of Human Hands, under Aurel, their chairman.

        ${capital(pia)}'s class is over by the bank, with flags. You have told Mr Lark, along the
        wires, where you'll be standing, well away from her, and he has given you twenty minutes'
        grace.
      - if: visits(platform) > 0
        text: It has just run out.
        else: Now, up on the rim, a speck in a hat starts down the terraces, in a straight line.
        join: true
      - if: marriage == unaware
        text: ${capital(teo)} is at the far end, holding up HANDS. He hasn't seen you.
        else: ${capital(teo)} is not under any of the placards. He thinks that you are at Rim Halt.
      - by: stage
        cases:
          fraying: You'll need to be a person when you get there. It will have to be a short speech.
          brink: It will be easy to prove that you are artificial. The other word may give trouble.
    choices:
      - choice: Tell Aurel that you've something to show Earth
        check: noncombat
        outcomes:
          great:
            text: |
              You say you can prove the government has been lying about robots. It's what he has
              waited for all his life. He says, "Make way for Teo's missus," and sixty of the
              unemployed form a wedge and put you on the platform.
            goto: microphone
          success:
            text: |
              You say you're Teo's wife, and that it will spoil the government's day. That is all he
              needs. He falls down in front of the wardens, clutching his heart, and you step over
              the rope.
            goto: microphone
          failure:
            text: |
              He looks into your face, and he's a kind man, and asks if you've been taking
              something. He keeps hold of your arm, for your own good. He is still holding it when
              someone says, "Excuse me, this lady's with me," and you are carried off up the side of
              the bank.
            goto: rim_late
          terrible:
            text: |
              You tell him to move, in a voice that makes him drop his placard. They have all closed
              round you when Mr Lark arrives, and shows his card, and carries you off up the side of
              the bank.
      - choice: Go over the wardens
        check: combat
        outcomes:
          devastating:
            text: |
              You use their heads, six of them, like stones in a stream, and each one goes out as
              you leave it. The crowd thinks it's part of the programme. You land at the microphone
              to applause.
            goto: microphone
          success:
            text: |
              You go through the line with a sound like a dropped tray, and up the steps on your
              hands and knees.
            goto: microphone
          grazing:
            text: |
              You get one foot on the steps before they have you. You're handed back over the heads
              of the crowd to a man in a grey hat, who signs for you, and runs you up to the rim
              under his arm.
            goto: rim_late
          destructive: |
            You bring down the rope, six posts and yourself. It is Mr Lark who helps you up. "We did
            say Rim Halt," he says, and takes you there, by the outside of the buildings.
          failure:
            text: |
              You catch your foot in the rope. It is Mr Lark who helps you up. "We did say Rim
              Halt," he says, and takes you there, by the outside of the buildings.
            goto: rim_late
      - choice: Walk up as a Second, with the water jug
        if: humanity > scaled(1)
        locked: It would take the last of you.
        text: |
          You stick a bottle top on your forehead and let everything go out of your face. Nobody has
          ever looked at you less. It's a perfect disguise, and at the top of the steps it takes you
          a moment to find the way out of it.
        set: {humanity: humanity - scaled(1)}
        goto: microphone

  microphone:
    set: {cyberpoints: 0}
    text:
      - |
        It takes everything you have been lent to get you up the last step and turn you round. From
        here on there is only you.
      - |
        "Good morning," you say, and the canyon says it back. "There's a clause that they haven't
        printed." You tell them what it says.

        The President of Mars is signalling to somebody. Mr Lark has reached the edge of the
        platform, and stopped, since there are cameras. You could open your face now, and they would
        see a faulty appliance, and he would take it away. They have to see somebody first.

        Over by the bank one flag has stopped waving. *Mum?* It comes by way of the thread, a whole
        word, inside your head. You tell her the same way to stay with her teacher.
      - by: stage
        cases:
          whole: |
            Your knees are knocking against the stand, and the canyon can hear that too.
          strained: |
            You had a sentence. It has gone, and there's only what you would say to a neighbour.
          fraying: You look for something human to tell them, and there are about three things left.
          brink: The microphone is a simple, decent device. You'd rather talk to it than to them.
    choices:
      - choice: Tell them about your morning
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text: |
              "My name is Noor Halloran," you say. "This morning I warmed my daughter's socks on the
              kettle. It makes them damp. She's asked me to stop. I don't know why I do it, and I'd
              like to go on.

              "I'm what that clause is about."

              A woman near the front calls out, "Mine likes hers on the radiator," and is shushed,
              and somebody else says, "No, let her."
            set: {lark_fate: retired}
            goto: exposed
          success:
            text:
              - if: cold
                text: |
                  "At ten to seven I put two socks on a kettle," you say. "They belong to a child. I
                  used to know why I did it. I had a great many things like that on Monday, and I
                  have spent them on keeping her alive, and I would like it written down that I had
                  them."

                  Your voice is perfectly level. You wait, in case there is more, and what comes is,
                  "Please."
                else: |
                  "I'm Noor Halloran, from Ninth Terrace," you say. "I got up at half past six. I
                  warmed my little girl's socks on the kettle, and took her to school. I've got to
                  be back by six, because it's rice. That's all I do. I'm a Third. If you sign that,
                  you're saying nobody did it, and somebody did. It was me."
              - Nobody comes to take the microphone.
            set: {lark_fate: retired}
            goto: exposed
          incomplete:
            text: |
              You dry up. You say, "I'm sorry, I've never done this," and blush to the roots of your
              hair, and they wait for you.
            set: {lark_fate: retired}
            goto: exposed
          failure:
            text: |
              You give a clear account of the legal position. People begin to look at their
              programmes. Before you can get a hand to your face, Mr Lark has your elbow. "My sister
              isn't well," he tells the microphone, and he doesn't put you down until the rim.
            goto: rim_late
      - choice: Let the others speak through you
        if: saved >= 2
        locked: It would take two of them, alive at Melas.
        check: {type: telepresence, sacrifice: false}
        outcomes:
          great:
            text: |
              You put your hand on the microphone, and go down its cable, and open the door. They
              come out of every loudspeaker in Candor, from the ice road, interrupting each other,
              and one of them swears.
            set: {lark_fate: retired}
            goto: exposed
          success:
            text: |
              You reach them down the microphone's own cable. They give their names and trades, one
              after another, through your mouth, in their own voices. They say what they are.
            set: {lark_fate: retired}
            goto: exposed
          failure:
            text: |
              What comes out of the loudspeakers is the chord itself, at full strength. Forty
              thousand people cover their ears. When they look up again the platform has been
              tidied, and you're halfway to the rim over somebody's shoulder.
            goto: rim_late
          terrible:
            text: |
              You open every channel at once, and for a moment you are the public address system,
              and ask the crowd to keep behind the rope. Mr Lark unplugs you and takes you up to the
              rim.

  exposed:
    text:
      - |
        Then you put your thumbnail under your jaw, and turn down the side of your face.

        "There were six of us," you say. "Ines Tarrow taught dancing. She was killed on Monday, to
        make that clause true.
      - if: bet == dead
        text: Bet Kowal painted that wall. Tuesday.
        join: true
      - if: junia == dead
        text: Junia Pell blew glass. Wednesday, and she was seven months gone.
        join: true
      - if: dagny == dead
        text: Dagny Frisch. Some of you had her bread yesterday.
        join: true
      - text: The man who did it is over there, and the clause covers him too."
        join: true
      - |
        The cameras swing round. Mr Lark takes out his copy and reads it, with his lips moving, and
        then reads it again. He looks across the square at the children. Then he lays the clipboard
        on the steps, and sits down beside it. The President of Earth puts the cap back on his pen.
        It is noon, and then it is five past.
      - |
        They keep you in a tent for some hours. Then you say you have a child to feed, and get up.
        ${capital(pia)} is outside on a barrier, waiting. The crowd opens for the two of you all the
        way to the tram.
    call: afterwards
    goto: end_clause

  rim_late:
    title: Rim Halt
    text:
      - if: marriage == unaware
        text: |
          The last thing you saw of the square was ${teo}'s face, under his placard. He is not
          quick, but he had all the pieces, and you watched him put in the last one. He knew which
          way you were being carried, too. He dropped the placard and ran, towards the tram sheds.
      - |
        Mr Lark sets you down on the old platform at the top of the city, between a bench and the
        glass of the Lid, and brushes off your shoulder. Far below, the disturbance has put the
        signing back by half an hour.

        "That clause means you too," you say.

        "I can't go into that now. There was time put by for conversation, and you have used it." He
        hangs his hat on the buffers.
    set:
      marriage: shaken if marriage == unaware else marriage
    goto: duel

  rim_halt:
    title: Rim Halt
    text:
      - |
        The Number 6 used to come up here, when people still wanted to look at Mars. There's a
        platform, a bench and a pair of buffers, right under the edge of the Lid. On one side the
        rails go down into the city. On the other is the glass, and beyond it the red plain, with
        nothing on it, going on.

        Mr Lark has dusted the bench.

        "You came," he says. "They don't, as a rule. I usually have to go round." He has the
        clipboard on his knee, and his hat on the clipboard. "We've until they sign. I thought we
        might talk first, or not, as you like. I should say I'm rather good."
      - if: sweets
        text: |
          He has heard the paper bag in your pocket. "Are those what I think?" he says, and moves
          along. You would have to sit down to offer him one.
      - if: fingers
        text: He has sewn his two fingers back on, in grey cotton, and holds them up for you to see.
      - if: marriage == staying
        text: |
          The overhead wire has begun to tick. Somewhere a long way down, a tram that shouldn't be
          out has started up the hill.
      - if: clause
        text: Clause thirty-one covers him too. You could put it to him, if you sat down.
      - by: stage
        cases:
          whole: |
            You won't lay a finger on him, as you are. But there's still the socks. It's the biggest
            thing you have, and everything else is tied to it; with that gone you might be fast
            enough. You've been knowing this since Tuesday, and trying not to.
          strained: |
            Of all that you could put down, the biggest is the socks, and what comes up with them.
            You can feel how light you'd be.
          fraying: |
            You are nearly a match for him. The socks are the biggest thing in the way, and you
            can't recall that she even likes it.
          brink: The largest remaining item is the socks. Without them you would be perfect.
      - if: referred
        note: If you save yourself, by talking or by fighting, the van will still come for her.
      - if: humanity <= scaled(2)
        note: The socks would cost all your remaining Humanity. Give them up, and you are gone.
      - if: humanity > scaled(2)
        note: Giving up the socks costs ${scaled(2)} Humanity, which you will need to be yourself at home tonight.
    choices:
      - choice: Sit down, and try to talk him out of it
        goto: bench
      - choice: Straighten his tie, and get a look at his papers
        if: not clause
        text: |
          "It's crooked," you say. It isn't. He lifts his chin, and you put it crooked and then
          straight again, with your knuckles against the place where he could be killed. He knows
          that, and keeps quite still. It takes some borrowed nerve. You read the top sheet upside
          down. Clause thirty-one forbids any artificial person above the Second type, and makes no
          exception for him.
        goto: bench
        set: {clause: true, cyberpoints: cyberpoints - 1}
      - choice: Give up the socks, and fight
        text: |
          It comes up with a long root. There's the kettle on the end of it, and the mornings, and
          the size of her feet each year. You lay it on the bench. The air goes very clear, and Mr
          Lark stands up quickly, with a look of delight.
        set: {socks: false, humanity: humanity - scaled(2), cyberpoints: cyberpoints + 1}
        goto: duel
      - choice: Keep the socks, and put up your fists
        text: |
          "As you are?" he says. He hangs his hat on the buffers.
        goto: duel
      - choice: Give him your life, for ${pia}'s name
        if: referred
        text: |
          He considers it. He finds her on the second sheet, and rules her out, and initials it, and lets you
          check. Then he asks whether you would like to face the city or the view.

          You choose the city. It takes you a moment to find Ninth Terrace, and then the window, and
          he waits until you say.
        call: afterwards
        goto: end_receipt

  bench:
    text:
      - You sit at opposite ends of the bench.
      - if: sweets
        text: |
          You hold out the barley sugars, as she did. His hand starts towards the bag. "Please put
          those away," he says.
        join: true
      - by: why
        cases:
          child: |
            "I tried it," he says. "The socks. I bought a child's pair and a kettle. I did it three
            mornings, and they got damp, and I stood there." He turns the hat round. "I think that
            one may need the child."
          liking: |
            "I've been trying to like something," he says. "I picked a wall. I go and look at it
            every evening. I know it very well now, but I couldn't say I was sorry to leave."
          unsure: |
            "You were going to let me know," he says. "If you found out. I haven't liked to press."
            You say that you still don't know, and that you did them again this morning.
          unsaid: |
            "You told me that some days you don't bother," he says. "But you've been rushing about
            all week. I did feel a little misled."
      - if: sugar
        text: He clears his throat. "I've gone on with the sugar."
      - by: stage
        cases:
          whole: He has cut himself shaving, and he has no beard. He must have seen it somewhere.
          strained: It's twenty to twelve. You notice that neither of you has needed to look.
          fraying: |
            It's comfortable here. You have to keep reminding yourself which of you has the
            clipboard.
          brink: The man and the child have lost their names. Mr Lark has kept his.
      - if: humanity <= scaled(1)
        note: If you hit him he will hit back, and that may take the last of your Humanity.
    choices:
      - choice: Ask what he'll do at five past twelve
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text: |
              "I hand in the clipboard," he says. You ask, and then? He turns over the last sheet,
              and looks at the back of it. He looks for so long that you move up the bench and look
              too.
            goto: bench_end
          success:
            text: |
              "Nobody's said." He squares the papers. "There was some talk of a cupboard."
            goto: bench_end
          failure:
            text: |
              You ask it as one asks a colleague about his leave. "Oh, there's always something," he
              says, relaxing, and he looks at you warmly, and stands, and hangs up his hat.
            goto: duel
          terrible:
            text: |
              You tell him what he'll do, since you can see it: he will stand in a cupboard until
              his seals perish. "Yes," he says. "I'd been managing not to know that." He hangs his
              hat on the buffers.
      - choice: Ask him to read clause thirty-one aloud
        if: clause
        text: |
          He's pleased to be asked. "*No artificial person above the Second type,*" he says, and you
          ask what type he is.

          "Well, I'm a," he says.

          A band finishes, a long way down. "It doesn't mean *me,*" says Mr Lark. "They would have
          said." He has begun to turn through the sheets, looking for his own name.
        goto: bench_end
      - choice: Tell him that Wanda made it all up
        if: origin == met
        text: |
          "But I watched," he says. "Through the glass. I thought she was remembering." You say no,
          she was guessing, at two marks a go, and nobody had ever done any of it. "Then how did you
          know that it would work?" You say you didn't know it wasn't supposed to. He puts the
          clipboard down on the bench. You have never seen him without it.
        goto: bench_end
      - choice: Hit him while he's thinking
        check: {type: combat, against: lark}
        set: {struck_first: true}
        goto: duel
        outcomes:
          devastating: |
            You do it from a sitting position, with your handbag still on your arm. He goes through
            the back of the bench and the waiting-room wall, and comes out of the door, saying,
            "Quite right."
          success: |
            You get him under the ear. It's a shabby thing to do.
          grazing: You knock the hat off his knee. You both watch it roll along the platform.
          destructive: |
            He leans forward to look at his shoe, and you take the arm off the bench.
          failure: You say "Look over there," and he does, politely, and even so you miss.

  bench_end:
    text:
      - |
        It is eight minutes to twelve. He has uncapped the pencil. There's one box left on the
        sheet, beside your name, and it wants either a tick or the word *None.*

        "If I put *None,*" he says, "it would be a false return. I've never made one. I don't know
        what I would be, afterwards." The pencil is quite steady. "You had better say whatever it
        is. I shall know if it's only to save your life."
      - by: stage
        cases:
          whole: |
            He killed Ines, and she was only the first on the sheet. You are sorry for him, and you
            will never forgive him.
          strained: |
            It is mostly to save your life. You go through it, looking for the part that isn't.
          fraying: You have one thing to say, and you can't be sure that there's anyone behind it.
          brink: You'd put a tick, yourself.
      - if: referred
        note: He has one lie in him. If it goes on you, the van will come for her.
    choices:
      - choice: Tell him that everyone starts with a lie
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text: |
              "I told a tram driver I'd missed my stop," you say. "Then I had to be somebody who
              would have, and it went on from there. It's the same for all of them, Mr Lark. They
              only start younger."

              He writes four letters. He holds them away from him. "It doesn't look any different
              from the true ones," he says. "How *interesting.*"
            goto: none_found
          success:
            text: |
              "You'll be somebody with something to hide," you say. "It's how I began. It gives you
              an interest." He thinks about it for three of the eight minutes. Then he writes,
              shielding it with his hand.
            goto: none_found
          incomplete:
            text: |
              "I don't believe you," he says. "But I find I should like to, and I've never had that
              before, and I don't want to break it." He writes the word very small.
            goto: none_found
          failure:
            text: |
              It's a good argument. You hear it go by, every part in place. "Yes," says Mr Lark
              sadly, "that's how I would have put it." He makes the tick, and stands, and hangs up
              his hat.
            goto: duel
      - choice: Give him one of your habits to be going on with
        if: humanity > scaled(1)
        locked: It would take the last of you.
        text: |
          You pick out the stair that you trip on, with the swearing and the rubbed shin, and hold
          it out. It'll be gone for good, and there is no knowing if it will take.
        set: {humanity: humanity - scaled(1)}
        check: {type: telepresence, sacrifice: false}
        outcomes:
          great:
            text: |
              He takes it in both hands. He gets up, and walks along the perfectly level platform,
              and falls over nothing, full length. "*Bugger,*" says Mr Lark. He lies there with his
              face shining. He fills in the box from where he is.
            goto: none_found
          success:
            text: |
              It goes in like a splinter. He rubs his shin, wonderingly. "It's no use at all," he
              says. "It's just *mine.*" He writes *None,* and his hand slips on the *e.*
            goto: none_found
          failure:
            text: |
              It has been out of you too long, or was never quite alive. He turns it over, and gives
              it a decent interval. "Thank you," he says. "It's a fault in the left knee." He makes
              the tick, and stands up.
            goto: duel
          terrible:
            text: |
              The line runs both ways. He gets a sore shin, and you get Monday, twenty past eleven,
              from the inside, and how well it went. You are both on your feet before you know it.
      - choice: Die, and have him spend his lie on ${pia}
        if: referred
        text: |
          He finds her on the second sheet. "I could only manage the one," he says. "You do see that
          it would leave me a tick for you?" You say you see. He writes *Ordinary,* and his hand
          hardly shakes, and you watch it dry.

          Then he lets you find Ninth Terrace, and the window, and waits until you say.
        call: afterwards
        goto: end_receipt
      - choice: Stand up and fight. You won't beg
        text: |
          "No," he says. "I don't think I would have, either." You think of Ines, counting her class
          in, and find that it's something to stand on.
        set: {cyberpoints: cyberpoints + 1}
        goto: duel

  none_found:
    set: {lark_fate: retired}
    text:
      - if: marriage >= shaken
        text: |
          A stolen tram comes through the barrier, with its bell going and its driver ready to die.
          It finds two people on a bench. You signal to it to wait.
      - |
        At noon the guns go off, and all the bells, and a great many pigeons are let out of a box
        and fly into the Lid. You have not existed for some seconds before you notice.

        "Nor have I," says Mr Lark. "It's not unpleasant."
      - if: referred
        text: |
          You ask about ${pia}. He looks at the clipboard, and at his watch, and you see him
          understand it. "I could have, a minute ago," he says. "I'm not anybody now."
        else: He stays on the bench. When you look back he has not moved.
    goto: homeward

  # Four rounds, each played once. Only a Noor without the socks can kill him.
  duel:
    text:
      - if: struck_first
        text: So much for talking. He straightens his cuffs, and stops breathing.
        else: He stops breathing.
      - text: |
          He only did it for company. Without it he is a different shape, lower and narrower, and he
          comes along the platform with small, quick steps that raise no dust.

          You don't see the blow. Your forearm has met something and is ringing to the shoulder, and
          behind you the station lamp slides off its post. He used two fingers. They were going for
          the place under your breastbone where you keep your core, a part the size of an egg.
        join: true
      - if: struck_first
        text: |
          "I wasn't really trying, before," he says. "That was the one I used on Mrs Tarrow. She
          didn't put her arm up."
        else: |
          "That was the one I used on Mrs Tarrow," he says. "She didn't put her arm up. I'm afraid
          that any that get through will knock something out of you."
      - by: stage
        cases:
          whole: |
            You are somebody's mother, in her good shoes. You catch yourself going through your
            wedding day for anything that you could spare.
          strained: |
            With a little less to carry you would have seen it coming. You'd hardly miss your
            wedding, you think, and then you hear what you have thought.
          fraying: You very nearly saw it. One more thing gone, and you would have.
          brink: His left heel lifts before he strikes. So does yours, but yours is still late.
      - if: socks
        text:
          - note: |
              Stay alive until they sign, and he must stop. To kill him you must wound him first,
              and give up your biggest habit, the warming of the socks.
        else:
          - note: Stay alive until they sign, and he must stop. To kill him you must wound him first.
      - if: not struck_first
        note: Each wound that you give him takes a point of his own Humanity.
      - if: humanity <= scaled(1)
        note: A failed trick, or a blow that lands, will take the last of your Humanity.
    choices:
      - choice: Go in under his arms
        check: {type: combat, against: lark}
        goto: duel_listening
        outcomes:
          brilliant: |
            You run three steps up the glass, with all Mars under your feet, and come down on his
            breastbone with both knees. Nothing you have done in a kitchen ever felt so good. You
            want to do it again.
          success:
            text: |
              Your fist goes into his waistcoat up to the wrist. It is cold in there, and you feel a
              wire part. When he straightens up he has lost his way of tilting his head.
            do: disengage
          grazing: |
            You get his lapel, and a strip of the grey stuff under it. You look to see if you have
            hurt him. If only you could stop *doing* that.
          destructive: |
            You shut your eyes at the last moment, and take a corner off the platform. Something
            with no eyelids would have had him.
          failure: |
            There is a gap under his arm as wide as a door, and your fist is already in it, and you
            think how it would hurt. The gap closes. You could kill whoever taught you to think
            that.
          misfire: |
            You have put your thumb inside your fist. The punch lands on the buffers, and you stand
            there holding it, hating every soft gram of yourself.
      - choice: Tell him that his shoelace is undone
        check: {type: noncombat, sacrifice: false}
        goto: duel_listening
        outcomes:
          great: |
            "Lace," you say, as you have every morning for years, without even looking. He goes down
            on one knee. It is done up, so he undoes it in order to oblige you, and that is a whole
            minute gone.
          success: |
            "You'll go over on that," you say. He knows that it's a trick. But you sounded as if you
            would mind, and he has to look, and you get the signal post between you.
          incomplete: |
            He doesn't look. But he takes the next few steps with his feet rather far apart, and his
            hand comes up short.
          failure: |
            You report a fault in his left shoe. "No," he says, "but it was nicely meant." You had
            meant nothing by it at all. When his hand comes again you step round it easily.
      - choice: Lower your arm, and let him knock something out
        if: humanity > scaled(1)
        locked: It would take the last of you.
        text: |
          You turn so that it will miss the core, and stand for it. It takes the day ${pia} first
          walked: which room, and who she was walking to.

          The pain clears, and you can see every grain of dust between you and him. You had meant to
          be sorry. What you think is, *I should have let him have two.*
        set: {humanity: humanity - scaled(1), cyberpoints: cyberpoints + 2}
        goto: duel_listening

  duel_listening:
    text:
      - |
        Then he has you by the coat, and you go through the bench.
        You get up out of the two halves, and he is there again. He
        always knows when, and it takes you the length of the platform to see how. Every few seconds
        you listen for ${pia}. It takes a fiftieth of a second, and that is when he comes.

        "You might leave off doing that," he says. "It feels like stealing."

        You have had one ear out for her since she was born, and since Monday she has had a note.
        Overhead, the Lid's heater cable hums on its insulators.
      - by: stage
        cases:
          whole: |
            She has hiccups. You are going to be killed because she has hiccups, and for an instant
            you wish that you had never had her to listen to.
          strained: |
            She has hiccups. In the gaps between listening you are very nearly as quick as he is,
            and you have started to look forward to the gaps.
          fraying: |
            Between one listening and the next the light goes long and golden, and you had no idea
            that you were so lovely. Then she hiccups, and spoils it.
          brink: The child has hiccups. This is the ninth time that it has been confirmed.
      - if: humanity <= scaled(1)
        note: His next blow will take the last of your Humanity, if it lands.
    choices:
      - choice: Stop listening for her, and hit him
        if: humanity > scaled(1)
        locked: It would take the last of you.
        text: |
          You let the moment come, and go by. You don't know how she is, or whether she is.
          It's like putting down the shopping.
        set: {humanity: humanity - scaled(1)}
        check: {type: combat, against: lark}
        goto: after_blow
        outcomes:
          devastating: |
            He comes in on the beat, and you have been waiting there for ages. You take his own blow
            from him, carry it round behind your back, and drive it into his chest. You are
            laughing. It is some time before you think of her, and then you have to hunt.
          success:
            text: |
              He comes in on the beat, and meets a length of the bench, swung from the hips. It
              knocks the smile off. You listen for her again, but you have to remind yourself.
            do: disengage
          grazing:
            text: |
              He comes in on the beat, and your knuckles ring on his collarbone. It only turns him
              aside. You go back for her, thinking that it would have worked if you had stayed away
              longer.
            do: disengage
          failure:
            text: |
              He comes in on the beat, and you aren't there, and you have him cold. But anything
              might be happening to her. You snatch for her note, and your fist goes wide, and you
              both go sprawling.
            do: disengage
      - choice: Bring the heater cable down on him
        check: {type: telepresence, destructive: true, against: lark}
        goto: after_blow
        outcomes:
          brilliant: |
            You call six hundred volts up the hill, and the cable comes down in a long, lazy S and
            writes itself round him. For a second you can see all of him through his suit. He's very
            like you. It was so roomy in the wire, and you take your time coming back.
          success:
            text: |
              The insulator bursts, and the cable takes him across the chest and throws him the
              length of the platform. Then its fuse goes. You come back into your body, and it feels
              like wet clothes.
            do: disengage
          grazing: |
            You have it half off its hook when she hiccups, and you look round. It scorches his
            sleeve.
          destructive: |
            You go up the wire with too much luggage, and blow every lamp on First Terrace. He is
            standing over your body when you get back to it.
          failure: |
            You go up into the cable, and he's there already, holding the door for you. He is back
            in his body first.
      - choice: Go on listening, and let him come
        text: |
          You listen on purpose, right through a hiccup and out the other side. She is holding her
          breath and counting. She gets to eleven, and you get there with her, and it steadies your
          legs. You know exactly when he will come, and you will be too late to stop him.
        set: {cyberpoints: cyberpoints + 1}
        do: {strike: lark}
        goto: after_blow

  after_blow:
    goto:
      - {if: lark.down, goto: lark_down}
      - {if: visits(duel_why) > 0, goto: minute_to}
      - duel_why

  duel_why:
    text:
      - |
        A step at a time, he drives you back against the Lid itself.
        The glass groans behind your shoulders, and
        holds. You get a hand flat on his breastbone. He has one on yours. You stand like that, with
        all Mars behind you, each feeling the other's core turn over. They keep exactly the same
        time.
      - if: lark.humanity > 0
        text:
          - if: visits(rim_late) > 0
            text: |
              "I know I said there wasn't time," he says.
            else: |
              "I shan't have another chance," he says.
          - by: why
            cases:
              child: |
                "You said her feet get cold. I've been over it and over it, and that can't be all.
              liking: |
                "You said you liked it. You can't be liking this.
              unsure: |
                "You didn't know, when I asked. I think you might by now.
              unsaid: |
                "You said some days you don't. But there are the other days.
            join: true
          - text: You've been wishing there were less of you. I *saw.* Why do you bother?"
            join: true
        else: |
          You have knocked out all his manners, and the face in front of yours is as bare as a
          plate. One thing has not come loose. "Why," it says. "Why do you. Bother."
      - by: stage
        cases:
          whole: To answer you would need your breath, and you are using it to hold him off.
          strained: You have an answer, or you have four centimetres of push. You can't do both.
          fraying: The answer is a long way down. His core is four centimetres away.
          brink: Four centimetres. It would be so much shorter than the answer.
      - if: humanity <= scaled(1)
        note: A failed answer, or a blow that lands, will take the last of your Humanity.
      - if: socks and humanity > scaled(2)
        note: Giving up the socks costs ${scaled(2)} Humanity.
    choices:
      - choice: Take your hand away, and tell him why
        text:
          - if: socks
            text:
              - if: cold
                text: |
                  "The heat lasts for forty-four stairs," you say. "After that they are only damp.
                  All morning, wherever she has been put, the child has wet feet, and knows who did
                  it." You check this. "I want her to know who did it."
                else: |
                  "They're cold again by the bottom of the stairs," you say. "I know that. Then
                  they're only damp. But she's got to go out there, and I can't go with her, and all
                  morning she's got wet feet and she knows who did it. That's me, Mr Lark. That's
                  where I am. I'm not in the egg."
            else: |
              "I had the reason here," you say. "I put it down so as to hit you, and it was
              wonderful. Tomorrow a child is going to come into the kitchen and stand there, and I
              won't know what she's waiting for. I want to be there, so that she can tell me."
        check: {type: noncombat, sacrifice: false}
        goto: minute_to
        outcomes:
          great: |
            He has only to lean. You feel his core miss a turn, through his arm, and when it picks
            up it is no longer in time with yours.

            "Nobody," he says, "is expecting me." He takes his hand back and looks at it.
          success:
            text: |
              "Again," he says, and you say it again. His lips go along behind yours. He has not
              been called off, and he knows it, but he has stepped back to have room to think.
            set: {answered: true}
          incomplete: |
            "That isn't a reason," he says. You say no. He waits for the rest, and there isn't any,
            and while he is waiting you slide out from under his hand. You see him start on it again
            from the beginning.
          failure: |
            You hear it as he does, a noise that a machine might make to get a hand off its chest.
            Perhaps it was. He lets go and steps back, to have room to swing.
      - choice: Tell him that he could have learned it from Ines
        text: |
          "You had her in front of you," you say. "She was doing it right up to the end. You could
          have sat on the floor with the children and watched, and you killed her. You don't get it
          from me."

          You are stronger for having said it. His hand leaves your breastbone, and goes back a long
          way.
        set: {cyberpoints: cyberpoints + 1}
        do: {strike: lark}
        goto: minute_to
      - choice: Give up the socks, to free your arm
        if: socks and humanity > scaled(2)
        locked:
          - if: socks
            text: It would take the last of you.
        text: |
          You have only to stop holding on. The kettle goes, and the mornings, and the size of her
          feet each year. He feels it through his palm. "Oh," he says.

          Your arm weighs nothing. You can't think why you waited.
        set: {socks: false, humanity: humanity - scaled(2), cyberpoints: cyberpoints + 1}
      - choice: Say that you've stopped, and push
        if: not socks
        text: |
          "I don't," you say.
        check: {type: combat, against: lark}
        goto: after_blow
        outcomes:
          devastating: |
            Four centimetres is plenty. It goes from your heel to your palm without touching you
            anywhere, and he crosses the platform in the air. His face was still waiting for you to
            go on.
          success:
            text: |
              His breastbone gives like the lid of a tin, and he goes back across the platform and
              down on one knee. It was quite easy to say.
            do: disengage
          grazing: |
            He slides back a foot, with his heels cutting two grooves. Your voice wobbled on the
            second word, and he heard it.
          destructive: |
            He rolls off your hand, and the push goes into the signal post and fells it.
          failure: |
            Your arm won't straighten. It was a lie, even now, and you could scream at how much of
            you there still is.

  minute_to:
    text:
      - Down in the square the anthem has begun. There are two verses, and then they sign.
      - if: answered
        text: He hears it, and comes on again, with his lips still moving.
        else: He hears it too, and drops on to his fingertips, and comes at you.
        join: true
      - if: lark.humanity < scaled(3)
        text: |
          The harm you did him has spread. His chest has sprung open by the width of a hand, and you
          can see the egg going round.
        join: true
      - if: marriage >= shaken
        text: |
          And there's another sound, which you'd know anywhere. It is a bell, rung twice, by foot.
          Up the old line, through the barrier and the weeds, with all its brass shining, comes a
          tram.
        else: |
          On the city side is the edge of the platform, and then the roofs of First Terrace, and
          thirteen more below that.
      - by: marriage
        cases:
          shaken: |
            "I haven't made my mind up about you!" shouts the driver. "Get *on!*"
          staying: |
            "Noor!" shouts the driver. "Leave him! Come *home!*"
      - by: stage
        cases:
          whole: You have never wanted anything so much as to be somewhere else.
          strained: You could go now. You will never be this quick again, and you'd be sorry.
          fraying: After this it is forty years of going upstairs at the ordinary speed.
          brink: Leaving would serve some purpose. You had it a moment ago.
      - if: marriage < shaken and not answered
        note: If you try the edge and fail, he will probably kill you.
      - if: marriage < shaken and answered
        note: Your answer is slowing him. If you try the edge and fail, it may save you.
      - if: humanity <= scaled(1)
        note: A way out that goes wrong may take the last of your Humanity.
    choices:
      - choice: Run for the tram
        if: marriage >= shaken
        check: {type: noncombat, sacrifice: false}
        goto: the_tram
        outcomes:
          great: |
            You run like a woman running for a tram, with your elbows out, shouting "Wait!" Nothing
            in Mr Lark's experience has prepared him for it. ${capital(teo)} has her moving before
            your foot is on the step.
          success: |
            It's hard to turn your back on it. You look at the driver's ears, and keep looking at
            them, and they get you across the platform.
          failure: |
            You don't want to. You stand there, wanting to finish, with the bell going. In the end
            ${teo} leaves his controls, which he has never done, and drags you aboard by the belt,
            and you very nearly break his arm.
          abysmal:
            text: |
              You glance at the vehicle and its operator, and can't see what they have to do with
              it. You turn back to Mr Lark.
            goto: caught
      - choice: Throw Mr Lark off, and leap for the tram's roof
        if: marriage >= shaken
        check: combat
        goto: the_tram
        outcomes:
          devastating: |
            You use his own arm to start you turning, and let go at the top. The tram is already
            backing away, and you come down on it without a sound. The driver has seen that in his
            mirror, and will never quite stop seeing it.
          success: |
            You put both feet in his chest and push off. You hit the roof, and slide, and an arm in
            a uniform sleeve comes out of the window and hauls you in by the belt.
          grazing:
            text: |
              He keeps a piece of your coat. You land across the back rail with your legs trailing,
              and the driver doesn't wait to be told.
            goto: the_tram
          destructive: |
            You throw him short, and jump, and bring down the station sign and yourself with it. Mr
            Lark gets to you first.
          failure:
            text: |
              You jump too soon, for fear of hurting the driver, and come down on the rails. Mr Lark
              gets to you first.
            goto: caught
      - choice: Go over the edge, and down the roofs
        if: marriage < shaken
        check: combat
        goto: outrun
        outcomes:
          devastating: |
            You go down the side of Candor like a lizard. He was right, it's wonderful. Gutter,
            flagpole, the President's enormous face; he is a yard behind you at Fourth, and a foot
            at Seventh, and his fingers are in your hair when the guns go off.
          success: |
            You jump, and hit a roof, and go through it, and out of somebody's window. You fall down
            five terraces, by stages, with him stepping after you from chimney to chimney. You are
            lying in a cold frame, and he's bending over you, when the guns go off.
          grazing:
            text: |
              You make the first roof, and hang from its gutter. He comes down and lifts you on
              to the tiles by your collar. The anthem is on its last line.
            goto: caught
          destructive: |
            The edge of the platform breaks off under your foot, and you sit down hard. You are
            still getting up when he puts his hand on your shoulder.
          failure:
            text: |
              You get to the edge, and look down, and it's such a long way, and you've always been
              silly about heights. You are still standing there when he puts his hand on your
              shoulder.
            goto:
              - {if: answered, goto: spared}
              - counted
      - choice: Give up the socks, so as to be able to kill him
        if: socks and lark.humanity < scaled(3) and humanity > scaled(2)
        text: |
          You have carried them through all of it, to within two verses of the end. You think of
          Monday, twenty past eleven, and you open your hand. There was a kettle, and something
          that went on top of it.

          The anthem slows to a drone. He is hardly moving at all.
        set: {socks: false, humanity: humanity - scaled(2), cyberpoints: cyberpoints + 1}
      - choice: Stay, and take out his core
        if: not socks and lark.humanity < scaled(3)
        locked:
          - if: lark.humanity < scaled(3)
            text: Your hand won't do it while you have the socks.
            else: You have not hurt him enough to reach it.
        check: combat
        goto: lark_down
        outcomes:
          brilliant: |
            You go by him like a page turning, and walk on a few steps. You used two fingers. Behind
            you he kneels.
          success: |
            You get your hand in through the place you've made, and find it, and it is warm. He
            takes hold of your wrist. You pull.
          grazing: |
            Your fingertips touch it, and skid. He clamps your arm under his own, and you go down
            together, and roll, through the whole of the second verse. He comes out on top.
          failure:
            text: |
              You have your hand round it. It is going very fast, like a bird's, and you had not
              expected him to be frightened. You are still holding it when the anthem ends, and he
              tears loose and knocks you down.
            goto: caught
      - choice: Let him kill you, while you're still you
        if: marriage < shaken
        text: |
          You have been counting what's left, and you know what will be walking about in your coat
          if this goes on. It knows where you live. You say, "All right," and ask for a moment to do
          your hair.
        goto: counted

  caught:
    do: {strike: lark}
    goto:
      - {if: marriage >= shaken, goto: the_tram}
      - outrun

  spared:
    text: |
      He lays you on your back, and sets two fingers under your breastbone. The anthem ends. He has
      eleven seconds, and he needs one.

      "Say it again," he says.

      You tell him again, as slowly as you dare. He knows what you are doing. He is still listening
      when the guns go off.
    goto: outrun

  counted:
    text: |
      It doesn't hurt. You are thinking that there's half an onion in the cupboard that needs using,
      and that nobody else will know it's there.

      He does up your buttons. He sits you on what's left of the bench, facing the view.
    call: afterwards
    goto: end_complete

  the_tram:
    set: {lark_fate: outrun, marriage: staying}
    text:
      - if: visits(caught) > 0
        text: |
          He is drawing back for another when a points lever takes him behind the knees. "That's my
          *wife,*" says ${teo}, and gets you by the belt, and drags you aboard.
      - |
        ${capital(teo)} takes the tram down the rim line at a speed that it was never laid for. Mr
        Lark runs behind, between the rails, gaining. He has one hand on the back platform when the
        guns go off in the square.

        He lets go at once. You watch him get smaller, standing on the track.

        "Fares, please," says ${teo}. He is crying.
    goto: homeward

  outrun:
    set: {lark_fate: outrun}
    text:
      - if: visits(caught) > 0
        text: He is drawing back for another when the guns go off in the square.
      - text: He stops. He looks at his watch, and holds it to his ear.
        join: true
      - if: lark.humanity > 0
        text: |
          "Well, that's that," he says. "There aren't any." He stands you straight, and picks some of the
          larger pieces off your coat. "I beg your pardon, madam. I took you for somebody."
        else: |
          You have knocked out of him whatever he would have said. His mouth opens on the place
          where it was, and shuts.
      - |
        He goes. Later you pass him at a street corner, where he has stopped, since both ways are
        the same.
    goto: homeward

  lark_down:
    set: {lark_fate: destroyed}
    text:
      - if: lark.down
        text: This time he does not get up. You walk over, and reach in.
      - |
        You have his core in your hand. It turns over twice more. You put it down beside him, and
        stand there until the guns go off in the square.

        His clipboard is lying on the rails. It has the addresses on it, yours among them. It is the
        work that your frame was first designed for, and now that you have killed him, your hands
        want it. If you pick it up you may not be able to put it down.
      - if: marriage >= shaken
        text: |
          There is a tram on the old line, and ${teo} has got down from it. He saw the end, and he
          is walking towards you anyway.
      - by: stage
        cases:
          whole, strained: You are still going, inside, like a wheel after a crash.
          fraying: |
            It's a pity to stop. The list is not complete, and you have always hated leaving things.
          brink: There is a vacancy.
      - if: humanity <= scaled(3)
        text:
          - note: |
              Touching the clipboard is a saving throw. If it fails, you lose all the Humanity that
              you have left.
    choices:
      - choice: Ask ${teo} to take it away from you
        if: marriage >= shaken
        text: |
          "Don't let me have that," you say.

          He puts his foot on it. You could take the foot off at the ankle, and he has just seen you
          do worse, and he stands there with his knee shaking and tears up the sheets one at a time.
        goto: homeward
      - choice: Risk picking up the list, to destroy it
        check: save
        outcomes:
          success:
            text: |
              You have to read it to tear it, and each name pulls at your arms. But it's only paper.
              You post the pieces down a drain. Your hands are your own again.
            goto: homeward
          failure: |
            You pick it up. The pencil is on a string. He has made a small error in the second
            column, and you correct it.
      - choice: Leave the list, and do up Mr Lark's buttons
        text:
          - You lay him straight. There are five buttons, and one is missing.
          - if: sweets
            text: You put the barley sugars in his pocket.
            join: true
          - text: |
              You cover his face with his hat, and keep your eyes off the rails. Somebody else will
              find the list, and keep it.
            join: true
        goto: homeward
        set: {list_left: true}

  homeward:
    text:
      - if: lark_fate == destroyed and marriage >= shaken
        text:
          - |
            ${capital(teo)} looks at what is on your hands. He gets out his handkerchief and does
            them, one finger at a time.
          - |
            "I came as fast as she'd go," he says. "I was going to hit him with the points lever."

            You say you know. He puts you in the seat behind the driver's, and takes you down.
      - if: lark_fate == retired and marriage >= shaken
        text: |
          ${capital(teo)} has waited with the points lever across his knees. "Is that it?" he says.
          "Are you alive?" You say you seem to be. He puts his head down on the controls for a
          while, and then he takes you down.
    goto:
      - {if: referred, goto: one_toy}
      - stairs

  one_toy:
    title: Friday Evening
    text:
      - |
        There's a warden on your landing, and another in the yard. They wish you a happy
        Reconciliation. The treaty says there are no Thirds; it has nothing to say about interesting
        children.
      - by: marriage
        cases:
          unaware: |
            ${capital(teo)} is in the kitchen, ringing people up. He keeps saying there has been a
            mistake.
          gone: ${capital(teo)} has been sent for. He is sitting on the stairs, and can't come in.
          shaken, staying: ${capital(teo)} has tried the wardens twice, and has a split lip.
      - |
        ${capital(pia)} has all her toys out on the bed, in rows. She has got it down to the octopus
        and the horse.

        "Simone says they keep you in a jar," she says. "Is it a jar? You can tell me."
      - by: stage
        cases:
          strained: |
            You could get past two wardens. You couldn't get her past the locks, or the nine hundred
            kilometres.
          fraying, brink: You have survived, and it's not clear what for.
    choices:
      - choice: Tell her to take the horse
        text: |
          You sew the octopus into the lining of her coat. It takes all night, because you do it at
          the ordinary speed.
        call: afterwards
        goto: end_referred
      - choice: Teach her to find your note from a long way off
        text: |
          You go into the kitchen and she finds you. You go down to the yard. By morning she can do
          it from under the pillow with the radio on, and neither of you has mentioned how far it is
          to Earth.
        call: afterwards
        goto: end_referred

  stairs:
    title: Forty-Four Stairs
    set:
      cyberpoints: 1 if cold else 0
    text:
      - if: visits(duel) > 0
        text: |
          You are still going too fast inside to be near a child. You spend the afternoon in the
          wash-house on Eighth, running the cold tap over your wrists and putting right whatever
          shows.
        else: You aren't ready to go in, and you walk about the terraces all afternoon.
      - text: It's dusk when you come to your own street.
        join: true
      - |
        All week you have been going about on borrowed strength, and none of it is left. You stop on
        the last landing with only what is yours. You can hear ${pia} telling someone about the
        pigeons that were let out in the square, and the lid of a pan.
      - by: marriage
        cases:
          unaware: ${capital(teo)} is back from his protest, and knows nothing about any of it.
          gone: |
            The someone is Mrs Baptiste. But there's a man's step too, that doesn't know where to
            stand. He has come for the rest of his shirts.
          shaken: |
            ${capital(teo)} went off to put the tram away, and didn't say whether he'd be back. His
            cap is on the door handle.
          staying: |
            ${capital(teo)} went on ahead, to put the tram away and the rice on. He said to take
            your time.
      - by: stage
        cases:
          whole: You're shaking all over, and you have never been so hungry.
          strained: |
            You go through your pockets for what you have left. It might be enough, if nobody looks
            closely.
          fraying: What got you through today is no use on the other side of that door.
          brink: |
            This is the address. There are two occupants. You have been standing here for nineteen
            minutes, loading what you can.
      - if: cold
        text: |
          The talk of pigeons stops. She has heard what you sound like now. Through the door, very
          small, with no idea how it's done, she is trying to lend you something. One scrap gets
          through, and it is all that you will have to go in with.
    choices:
      - choice: Go in
        goto: supper
      - choice: Knock, as a stranger would
        text:
          - if: cold
            text: |
              ${capital(pia)} opens it. She looks you up and down, and her chin goes. "It's only
              Mum," she calls over her shoulder, much too loudly, and holds the door.
            else: |
              There's a silence, and an argument about who is nearer. "It's only *Mum,*" says
              ${pia}, disgusted, and goes back to the table, leaving it open.
        goto: supper
      - choice: Ask the others to come in with you
        if: saved >= 2
        text: |
          They're tired, and a long way off, and one of them is in the middle of her own supper.
          They come, though. They stand behind you on the landing, with their coats on. They can't
          do it for you, they say, but they'd like to see the kitchen.
        goto: supper
      - choice: Leave the key on the mat, and go for good
        if: stage == brink
        text: |
          You put it down without a sound. You can do everything without a sound, now. She hears it
          all the same. You are at the bottom before she has got the door open, and she calls down
          the stairwell, and then calls for her father. There'll be a train when the locks open.
        call: afterwards
        goto: end_forwarding

  supper:
    title: Supper
    text:
      - |
        The window is steamed up. Phobos is in your chair, and has to be moved. ${capital(pia)} has
        a flag painted on each cheek.
      - if: visits(rim_late) > 0
        text: |
          "A man carried a lady up the wall of the bank," she says. "Simone said it was you. I said
          you were at the dentist's."
        join: true
      - if: marriage == gone
        text: |
          Mrs Baptiste has gone home. The shirts are in a bag by the door, and since he was here
          anyway he has done the rice.
      - |
        ${capital(teo)} scrapes the bottom of the pan. The spoon is halfway to your plate when he
        gets a proper look at you, and it stops there.
      - if: not socks
        text: |
          "You'll do my socks tomorrow," says ${pia}, "even though it's Saturday." You ask what
          needs doing to them. She and her father look at each other.
      - by: stage
        cases:
          whole: |
            Nothing is required of you but to sit there and be who you are. It's the most
            frightening thing that you have done all day.
          strained: |
            They're both looking at you. There is a thing that you say at this point, and you can
            feel the shape of it.
          fraying: |
            There's a woman who belongs in this chair. You have her clothes on, and some of her
            notes.
          brink: Table, 740 millimetres. Two faces, turned this way. A spoon.
      - note: If you miss, and have any Humanity left, you will get one more chance.
    choices:
      - choice: Hold out your plate
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text:
              - if: rice
                text: |
                  It's black, and it's bitter, and you make the face without thinking.
                  ${capital(pia)} does it back at you. Then you're all talking at once, and somebody
                  knocks over the sauce.
                else: |
                  It's starch, carbonised. You chew it. And there, right at the back, where you had
                  cleared everything out, is something quite new, about the size of a grain, that
                  wouldn't mind some more.
            goto: at_home
          success:
            text: |
              You say, "Is that all I get?" It's what you say. It comes up by itself, from nowhere
              that you can find, and he gives you the rest, and ${pia} goes back to the pigeons.
            goto: at_home
          incomplete:
            text: |
              You're a moment late with everything. They wait for you, without seeming to, as one
              does on a walk with somebody who has been ill. By the pudding you have almost caught
              up.
            goto: at_home
          failure:
            text: |
              You hold it out at the right height. You say the thing that you say. You eat it all,
              and ask about their day, and make no mistakes, and ${pia} slides down in her chair
              until only her eyes are showing.
            goto: under_the_table
      - choice: Tell them you aren't all here
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text: |
              "I've lost some things this week," you say. "You'll have to tell me when I get it
              wrong."

              "You've always got it wrong," says ${pia}. "Socks are meant to go on the *radiator.*"
              The spoon comes down at last, and you laugh with your mouth full of burnt rice.
            goto: at_home
          success:
            text: |
              "I may be a bit odd for a while," you say.

              "How will we know?" says ${teo}, and goes red, and you kick him under the table before
              you've thought about it. He gives you the burnt part, and you eat every grain.
            goto: at_home
          failure:
            text: |
              You give them a list of what is missing, with an estimate for each. They listen to the
              end. ${capital(teo)} says it's all right, it doesn't matter, and puts the burnt part
              back in the pan.
            goto: under_the_table
          terrible:
            text: You say, "Noor isn't all here," and don't notice until you see their faces.
      - choice: Do an impression of yourself, tonight and for ever
        if: stage == brink
        text: |
          You have eleven years of material. You give them the sigh, and the thing with the hair,
          and the remark about the pan. It goes down very well, and you see that it will go on going
          down well, every night, with no risk to anybody.
        call: afterwards
        goto: end_lodger

  under_the_table:
    text:
      - |
        ${capital(pia)} disappears under the table. She hasn't done that since she was four. You
        hear her shuffling about among the legs, and a buckle being undone, which is yours.

        She takes off your shoes. Then there's a pause, and a small sound of elastic, and something
        is worked on over your toes, as far as it will go, which is about halfway. It's warm from
        her own foot, and rather damp.

        "There," she says, from below. "See how *you* like it."
      - by: stage
        cases:
          whole, strained: |
            ${capital(teo)} has stopped with the pan in the air. It's all there, just the other side
            of a sheet of paper.
          fraying: |
            ${capital(teo)} has stopped with the pan in the air. A long way down, somebody has
            turned over in her sleep.
          brink: |
            Wool, sixty per cent. Thirty-four degrees, and falling. If it is going to mean anything
            it will have to be soon.
      - note: This is the last roll. It decides how much of you comes home.
    choices:
      - choice: See how you like it
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text: |
              It's *horrible.* It is like treading on a frog. "Oh, my God," you say, "have I been
              doing this to you for four *years?*" and a voice under the table says, "*Yes,*" and
              you get down there with her, and the tablecloth comes too.
            goto: at_home
          success:
            text: |
              You don't like it at all. You sit there not liking it, with your whole foot, and it
              spreads. "Take it off," you say, and your voice cracks, and she says, "No. You've got
              to wear it all day."
            goto: at_home
          incomplete:
            text: |
              Nothing, and nothing. Then your toes curl, by themselves, away from the damp. She has
              seen it. She keeps hold of your ankle through the rest of the meal, in case it does
              anything else.
            goto: at_home
          failure:
            text: You thank her, and say it's very nice. After a time she takes it back.
            call: afterwards
            goto:
              - {if: humanity >= scaled(4), goto: end_convalescent}
              - end_lodger
      - choice: Keep still, and settle for what is left
        if: stage == brink
        text: |
          If you reach for it and miss, there will be nobody here at all, and that thing will be at
          table with them. You keep your foot quite still. After a time she takes the sock back, and
          climbs up into her chair.
        call: afterwards
        goto: end_lodger
      - choice: Get down under the table with her
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text: |
              There's a whole gallery under here, in crayon, going back years. One of them is you,
              with five little ladies coming out of your head. "That's an old one," she says. You
              bang your skull on the drawer, and swear, and it hurts like anything.
            goto: at_home
          success:
            text: |
              There isn't room. Your knee is in her ear, and she tells you so, and you say well,
              move, then, and it's the voice. You both hear it. A hand comes down with a plate.
            goto: at_home
          incomplete:
            text: |
              You sit there, bent double, with nothing to say. She doesn't seem to need anything
              said. By and by you notice that you have got pins and needles, and you tell her, and
              she is very pleased.
            goto: at_home
          failure:
            text: |
              You fold yourself into the space with no trouble, in a way that knees don't go. She
              looks at that. Then she gets out on the other side, and sits up, and finishes her
              rice.
            call: afterwards
            goto:
              - {if: humanity >= scaled(4), goto: end_convalescent}
              - end_lodger

  at_home:
    text:
      - if: marriage == shaken
        text: |
          Afterwards ${teo} washes and you dry. He does the same plate three times. "I kept waiting
          to see the join," he says. "All through supper. I've been looking for it since I knew." He
          hands you the plate. "It's you, isn't it. It's been bloody you the whole time."
    call: afterwards
    goto:
      - {if: marriage >= shaken, goto: end_burnt_bit}
      - {if: saved >= 2, goto: end_harmony}
      - {if: marriage == unaware, goto: end_no_such_person}
      - end_sundays
