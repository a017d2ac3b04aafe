chapter: Afterwards

scenes:
  # Called before every ending but the unit's. She may be dead or far away.
  afterwards:
    title: Afterwards
    text:
      - Ines Tarrow's studio is a dentist's now.
      - by: tarrow
        cases:
          shod: Her husband keeps her shoes by the bed.
          told:
            - if: visits(exposed) > 0
              text: Her husband heard her name go out to two planets, and took off his card.
              else: Her husband is still at the fountain. Some days there are two or three with him.
        else: Her husband was moved on from the fountain, and took his card indoors.
        join: true
      - by: bet
        cases:
          away: Bet Kowal has relettered the entire ice works, unasked.
        else:
          - if: visits(cradle) > 0
            text: |
              Gerald finished painting the treaty. People go up to look at what is left of Bet
              Kowal's lettering.
            else: |
              Another hand finished painting the treaty on the north wall. You can see exactly where
              Bet Kowal stopped.
      - if: junia == away
        text:
          - if: anders
            text: Junia Pell had a boy, in a pump house, with Anders holding the lamp.
            else: |
              Junia Pell had a boy at Melas. She writes to Anders about him every week, and hasn't
              posted a letter yet.
        else: Junia Pell's boy lived. Her husband has shut the glassworks.
      - if: dagny == away
        text: Dagny Frisch says that the flour at Melas is a disgrace, and is up at four.
        else: |
          Dagny Frisch had no family. On the Saturday her customers queued as usual, though they could see the shutters.
      - if: starter
        text:
          - if: visits(supper) + visits(exposed) + visits(one_toy) > 0
            text: Her crock is on your stove, and has not missed a feed.
            else: Her crock was found on your stove, with instructions, and a neighbour took it in.
        join: true
      - by: ruth_fate
        cases:
          unmet, left: |
            Ruth Amsel is still at the Ministry. She has an inventory number on the back of her
            neck.
          wavering: |
            Ruth Amsel was moved to the basement for crying in the typing pool. She is still down as
            equipment, which is all that keeps her alive. She has written to Mr Tarrow, and had no
            reply.
          destroyed: Ruth Amsel was entered as a breakage. Her husband was not told.
      - by: baptiste
        cases:
          friend: Mrs Baptiste has told her son that nothing ever happens on her landing.
          cowed: Mrs Baptiste has moved her chair away from the door.
          wary: Mrs Baptiste has started a third exercise book.
      - by: nurse
        cases:
          ally: Nurse Ottaway got her pension.
          fooled: |
            Nurse Ottaway has never said what she really made of your Form 9.
          frightened: Nurse Ottaway retired early, on two thirds, and keeps her door on the chain.
        join: true
      - if: pym
        text: Mr Pym has moved the box to Family History.
        join: true
      - by: coker
        cases:
          paid: Coker has patched his roof.
          informer: Coker got his five thousand marks and a new roof, and lies awake under it.
          scared: Coker has given up repairs. He keeps a steel marble in a drawer.
        join: true
      - if: visits(the_driver) > 0
        by: smiler
        cases:
          dented: Smiler drives the Number 6 with a new jaw that doesn't match.
          spared: Smiler still drives the Number 6, unmarked.
        join: true
      - if: origin == met
        text: |
          Wanda Grewal was seen one morning putting a sock on a kettle.
        join: true
      - by: lark_fate
        cases:
          retired: |
            Mr Lark has a room on Twelfth. He goes to the studio on Mondays, and stands outside.
            Nobody has forgiven him, and he has not asked.
          outrun: |
            Mr Lark handed in his clipboard, and was shown to a cupboard. It's not locked.
          destroyed: |
            Mr Lark lay at Rim Halt for nine days, because the Office could not admit to him. In the
            end an old man who had helped to build him went up with a handcart.
      - if: lark_fate == working and visits(alone) == 0
        text: Mr Lark finished his paperwork the next week, and was put away.
      - if: list_left
        text: His list is in a drawer at the Office.
        join: true
      - if: visits(rim_late) > 0
        text:
          - if: visits(microphone) > 0
            text: |
              Both governments denied that there was a clause thirty-one. The woman who read it out
              was said to be ill, and the film was lost.
            else: |
              The disturbance in the square was put down to drink.
      - That leaves the Hallorans.
    goto: return

  end_burnt_bit:
    title: The Burnt Bit
    ending: victory
    text:
      - |
        There are no Thirds. It's in the treaty, and the Office can't come for one without admitting
        otherwise. One of them lives on Ninth Terrace with a man who drives the heritage tram on Sundays.

        He still goes to meetings. He has started asking questions at them. Now and then he looks at you across a room and you see it hit him again, all
        of it, and he has to go and stand on the balcony. Then he comes in and asks if you've seen
        his glasses.
      - if: letter
        text: He found your letter in the tea caddy, and has kept it.
      - if: cold
        text: |
          That supper showed them that you were in there. But the week took a great deal, and for
          the first year there are days when he has to tell you that something is funny. They keep
          at it.
      - if: saved >= 1
        text: |
          On Sunday nights you talk to Melas, with your eyes shut.
        else: |
          You were told the days for Bet, Junia and Dagny, and you got none of them out. You have
          said so to him. He didn't tell you that it was all right.
      - if: restored
        text: Some of what you are is only his opinion.
      - if: not hum
        text: |
          The tune never came back. He hums it for you, about the flat.
      - if: socks
        text: Pia is ten, and has forbidden the socks. You do them while she's asleep.
        else: |
          Pia has written out the socks for you, with a diagram, and stuck it over the kettle. You
          follow it every morning. Last week you did it without looking.
      - if: feet
        text: |
          At night you wait until he's nearly off, and then you move your feet across.

          "Christ, woman," he says.
        else: |
          Your feet are always warm now. So at night, last thing, you go and stand for ten minutes
          on the bathroom tiles, and then you come to bed.

          "Christ, woman," he says.

  end_harmony:
    title: Close Harmony
    ending: victory
    text:
      - |
        On Sunday evenings, when the ice road is quiet and the signal is good, you go and sit in the
        airing cupboard with Pia, and the others come.

        It's a thin chord. You begin by leaving a rest for the dead, and have never agreed how long
        it should be. After that, mostly, you talk about prices. Somebody has a cough, which she's
        proud of. They have heard that there may be another six, at Hellas, from a different batch,
        and there is a row going on about whether to write.
      - if: cold
        text: |
          At first you only attended. You had come out of that week with very little, and they have
          been lending you theirs, a Sunday at a time, until some of it has stuck.
      - if: marriage == unaware
        text: |
          Teo thinks it's a thing for Pia's chest. He leaves two cocoas outside the door, and goes
          away on tiptoe. One of these Sundays you're going to ask him in.
        else: |
          Teo has a room near the sheds, and comes to tea. He can't stay in the flat while it's
          going on, but lately he has been getting only as far as the stairs. Last week he asked you
          to say hello from him.
      - if: letter
        text: The letter is out of the tea caddy, and under the towels.
        join: true
      - |
        Pia has the top line. She comes in too early and too loud, and holds on after everyone else
        has stopped.

        "Who's that *sharp?*" says somebody, nine hundred kilometres away.

        You say it's your daughter.

  end_clause:
    title: Clause Thirty-One
    ending: victory
    text:
      - if: cold
        text: |
          The Reconciliation is signed fourteen months late, with thirty clauses. Somebody writes
          TIN on your door. It is inaccurate, and you leave it.

          There's a commission, which is trying to decide what you are. You won the right to be
          asked, and spent most of the answer getting there.
        else: |
          The Reconciliation is signed fourteen months late, with thirty clauses. You are not
          popular. A lot of people had been counting on those fourteen months, and somebody has
          written TIN on your door so often that you've stopped painting it out and had it done
          properly.

          There's a commission, which is trying to decide what you are. You go on Tuesdays. They
          show you ink blots, and ask if you dream.
      - if: bet == dead or junia == dead or dagny == dead
        text: |
          They have Mr Lark's list in evidence. Counsel asks whether you had been told the days
          beforehand, and you say yes. He asks what you did instead, and you tell him, with the
          families sitting there.
      - by: marriage
        cases:
          unaware: |
            Teo found out with everybody else, from under a placard. He didn't speak for nine weeks.
            He took down the wedding photograph, and you would hear him in the night, getting it out
            to look at. Then he turned up at the commission, uninvited, in his tie. "I've said
            things about them," he said. "I said them to her. And she got up next day and did my
            breakfast."
          gone, shaken: |
            Teo gave evidence. They asked him if he considered himself married, and he asked for a
            glass of water, and drank it all, and said he supposed he must be, or it wouldn't be so
            bad.
          staying: |
            Teo waited at Rim Halt with a stolen tram until ten past twelve. He walks you to the commission and sits outside with the sandwiches.
      - if: letter
        text: He had found the letter in the tea caddy, and keeps it in his wallet.
        join: true
      - if: cold
        text: |
          ${capital(pia)} comes with you on Tuesdays, and tells the commission what you used to be
          like. You listen carefully.

          In the spring there's a census, a real one. The girl has a box for *Persons in household,*
          and she stands on the landing with her pencil over it. You can't in honesty advise her.

          "Put three," says your daughter, from behind you. "We're working on it."
        else: |
          No van can call for a child whose mother two planets have seen. Pia has been bitten once
          and has bitten twice, and charges a mark to feel behind her ear.

          In the spring there's a census, a real one. The girl has a box for *Persons in household,*
          and she stands on the landing with her pencil over it, going pinker and pinker.

          "Put three," you say, "and see what happens."

  end_no_such_person:
    title: No Such Person
    ending: partial
    text:
      - |
        Nobody comes. You go on expecting it until about the summer.

        Teo gets a job at the tram depot, checking Seconds for faults, and finds a good many. He
        says you've been a different woman since the treaty, more restful. He puts it down to the
        political situation. On your twelfth anniversary he gives you a brooch, and says that the
        thing about you is he's always known just where he was.

        You have everything that you were trying to keep.
      - if: not socks
        text: Pia does her own socks now. She waited a week for you to notice.
      - if: not feet
        text: He has bought himself a cold-water bottle, for his calves.
      - if: cold
        text: |
          He is right about the restfulness. There is a good deal less of you than there was, and it
          troubles you that he prefers it.
      - if: letter
        text: |
          You got the letter out of the tea caddy on Friday night, with an hour to spare.
      - |
        Pia has stopped mentioning the fridge noise. Now and then at table, when her father gets on
        to robots, she looks at you, and passes the beans.
      - You still have the sentence ready that would tell him.

  end_sundays:
    title: Alternate Sundays
    ending: partial
    text:
      - |
        Teo stayed for the washing-up, that night, and then said he had better be getting along.

        He has a room over the tram sheds. He has never told anyone, and he has given up the
        meetings, and those are the two things that he can do. He takes Pia every other Sunday, to
        the reservoir, and brings her back at six and stands on the mat.
      - if: cold
        text: |
          For some months you don't feel it, having so little left to feel it with. Then one morning
          you lay three places, and stand looking at the third, and it hurts.
        else: |
          You've found that you are a person whose marriage has broken down. It's very ordinary. The
          woman downstairs has been through it, and brings you magazines. You cry in shops, and have
          been rude to his sister, and once you rang him at three in the morning and put the
          receiver down.
      - |
        Last Sunday he noticed that the tap was dripping. He said he might bring a washer, next
        time, or the time after.

        You could fix it with two fingers. You have put a bowl under it.

  end_convalescent:
    title: Light Duties
    ending: partial
    text:
      - |
        They didn't get you back that night. You had brought a good deal of yourself home, and you
        sat there with it, and couldn't get it across the table.

        You come back on other days, without warning. You cry in a tram queue. You are yourself for
        the whole of one Wednesday, and Pia tells you everything she has been saving up, very fast,
        and by Thursday you are being polite to her again.
      - by: marriage
        cases:
          unaware: Teo thinks it's nerves, and takes off his shoes in the passage.
          gone: |
            Teo comes on Sundays, from the sheds. He asks Pia how you've been, and she tells him, in
            front of you.
          shaken, staying: |
            Teo has learned to tell from the way you shut the door. On the bad days he gives you the
            burnt part anyway.
      - if: not feet
        text: Your feet stay warm, even on the good days.
      - if: letter
        text: You have taken back the letter from the tea caddy, and use it to find things.
      - |
        Pia keeps a chart, inside the airing cupboard, where she thinks you don't go. A good day
        gets a horse. There were four horses in the first month, and six in the second, and then,
        for no reason, three.

        She has ruled it up to the end of next year.

  end_lodger:
    title: The Lodger
    ending: partial
    text:
      - |
        The household is safe. You see to that.

        The flat has never been so clean. Meals are at six. You attend the school concert and the
        dentist, and on birthdays you are surprised. If you were asked whether you love them you
        would say yes, and you could produce the records.
      - if: marriage == unaware
        text: ${capital(teo)} has told Aurel that it's probably her age.
        else: |
          ${capital(teo)} is very good about it. He comes and goes, and speaks to you clearly, and
          sometimes he leaves the burnt part of the rice on a saucer where you'll find it, as people
          leave a gate open for a cat that has been gone a year.
      - if: marriage >= shaken
        text: |
          He took a tram up to Rim Halt to fetch you, and he still goes over what would have
          happened if he had started sooner.
        join: true
      - if: letter
        text: |
          You have taken the letter out of the tea caddy. You read it sometimes.
      - |
        ${capital(pia)} has stopped calling you Mum, and calls you Noor. She isn't being rude; she
        is keeping the other word for someone.

        Some mornings, when you come into the kitchen, she has got there first. She's standing on
        the stool with her back to you, in the steam, doing her own socks. She does them slowly,
        where you can see.

  end_ice_road:
    title: The Ice Road
    ending: partial
    text:
      - |
        Melas is forty huts and a hole. Nobody there has a surname, or asks for one. You work on the
        face, cutting ice, and are careful to be only the second best.
      - if: bet == away
        text: Bet met the train.
        join: true
      - if: junia == away
        text: You mind Junia's boy on your rest days.
        join: true
      - if: dagny == away
        text: Dagny is next door, and bangs on the wall at four.
        join: true
      - |
        Mr Lark waited at Rim Halt, and then called at the school for your daughter. By then it
        was noon, and too late to follow, and he put you both down as *Gone away.* But a child who missed her scan, or failed it, stays on the books,
        and you can't go back.
      - if: cold
        text: |
          You got her out, and you left most of her mother in Candor to do it. She has noticed.
      - if: not feet
        text: It is sixty below on the face, and your feet are warm.
      - by: marriage
        cases:
          staying: Teo drives the spoil truck, four hundred metres each way. He calls out the stops.
          unaware: |
            You wrote to Teo from the first halt, and told him everything, on the back of a waybill.
            He had come home with his placard to an empty flat. There's a post every six weeks, and
            there have been five.
          gone, shaken: |
            You sent Teo word from the first halt. He had not had time to decide about you, and now
            he has lost his daughter as well. For months there was nothing. A parcel came at
            midwinter, with no letter, containing Pia's other shoes and the rice pan.
      - if: letter
        text: He would have found the other letter first, in the tea caddy.
        join: true
      - |
        Pia is the only schoolchild. She says she hates it here and you have
        wrecked her life. On clear nights she makes you suit up and come outside, and you lie on
        your backs on the ice, and at ten past eight a small lumpy light comes up in the wrong
        direction, going much too fast.

        "That's me," she says.

  end_forwarding:
    title: No Forwarding Address
    ending: partial
    text:
      - |
        You have been a cook at Melas and a pump hand at Ius. You've been Mrs Hall, and Miss Oran.
        You stay about four months in a place.
      - if: lark_fate == working
        text: |
          Then one evening there's a hat on the peg in the canteen, and you go out by the kitchen.
          He is always very nice about it. You think he could have caught you by now, and doesn't
          know what he would do next.
        else: |
          Nobody is after you. It's just that after four months people start to be fond of you, and
          you can see them looking for where to put it.
      - ${capital(pia)} is on nobody's list, and is an ordinary girl.
      - if: pia_knows
        text: |
          She knows what you are, and has worked out why you went. She tells people that you were
          ill, and had to go where the air was different, and she has never once got it wrong.
        else: |
          She has been told that you were ill, and had to go where the air was different, and she's
          said she quite understands.
        join: true
      - by: marriage
        cases:
          unaware:
            - if: letter
              text: |
                The letter was in the tea caddy. Teo found it on Saturday, and read it standing up,
                and has never moved anything from where it says it is kept.
              else: Her father still thinks it was something he said.
          gone: |
            Her father moved back from the sheds that night. He has never said your name, or let
            anyone else say a word against it.
          shaken: |
            Her father had nearly made up his mind. He has told her so, and that she's to tell you,
            if you ever ask.
          staying: |
            Her father stole a tram for you that day. He goes up to Rim Halt most Fridays and oils
            the points.
      - if: cold
        text: |
          There is a ridge above the Ius road from which, on a cold night, Candor can be received.
          You go there. It is eleven kilometres out of your way, and you have not been able to find
          the reason in anything you still have. The small signal is thirteen now. You confirm that
          it is present.

          At about seven in the morning, its time, it puts on two socks, cold and dry, and there is
          a short interruption. You stay for that.
        else: |
          There is a ridge above the Ius road where, on a cold night, with your hand on the pylon,
          you can just get Candor. You don't say anything. She'd be thirteen now. It's mostly
          homework, and someone called Dominic.

          But about seven in the morning, her time, there is a moment when she puts on her socks,
          and they're cold and dry, and she notices.

  end_receipt:
    title: A Receipt
    ending: partial
    text:
      - |
        No van called on Saturday. The yellow sticker stayed on Pia's coat until it went through the
        wash.

        On Monday a man came to the door with a brown paper parcel, containing a skirt, a blouse and
        a pair of good shoes, and asked for a signature.
      - if: marriage == unaware
        text: |
          Teo was told that it was a gas leak. He knows what that means. He has never said so, and
          he has never been to another meeting.
        else: Teo signed, and then hit him.
      - if: marriage >= shaken
        text: He had got the tram as far as the barrier.
        join: true
      - if: letter
        text: |
          The letter was in the tea caddy. Teo found it on Saturday, and read it standing up, and
          has never moved anything from where it says it is kept.
      - |
        There was a slip pinned to the blouse. *Received, one Third, in exchange for one child
        (ordinary).* Underneath, in pencil, since it wasn't on the form, he had put the last thing
        that you said, in case it was important.

        Pia has it still. She is a grown woman now, an engineer, with cold feet. It says, *Tell him
        it's her gym kit on Tuesdays.*

  end_left_luggage:
    title: Left Luggage
    ending: partial
    text:
      - |
        At half past eleven the train was well out on the plain, and Pia had the moon over her head
        and her fingers in her ears, as if that were where it came in. She felt it all the same. She
        says it was like when the fridge stops, and you realise.
      - if: marriage == staying
        text: Her father had her on his knee. He couldn't hear anything, and had to be told.
        else: |
          Her father came out on the first train after the holiday, with one suitcase. She met him at the halt, and he went down on
          his knees on the ice.
      - if: marriage == unaware and not letter
        text: He had been told what you were, by a clerk. He asked her about the gate.
        join: true
      - if: letter
        text: He had your letter, from the tea caddy, and they read it together.
        join: true
      - |
        She grew up at Melas, among the ice cutters, and no one ever came for her. She is tall, and
        argues. She has been back to Candor once, on business, and went down to the freight yard,
        where they have never been able to straighten the gate.

        There are eight dents in the top bar, and two underneath. She put her hands in them. She's a
        size larger.

  end_referred:
    title: One Toy
    ending: defeat
    text:
      - |
        The van was on time. The woman was nice, and let Pia ring the bell.

        It isn't a jar. It is a sort of school, outside Geneva, with eight doctors and one pupil.
        She's allowed to write on the first of the month, and somebody goes over it with a razor, so
        that it arrives like a paper doily. She has seen a horse.

        You have applied to visit. The reply says there is no record of the applicant, and refers
        you to the treaty.
      - if: marriage == unaware
        text: Teo thinks it must have come from his side. You have let him.
        else: |
          Teo applies too, every week, on a different form.
      - if: letter
        text: You burned the letter in the tea caddy.
        join: true
      - |
        Every twenty-six months the planets come close, and for about nine nights you go up to Rim
        Halt and stand with your head against the glass. It's much too far. You know the figures.

        Last time, on the sixth night, there was something, but it may have been the fridge in the
        signal box.

  end_complete:
    title: A Complete Return
    ending: defeat
    text:
      - if: referred
        text: |
          The van called for Pia on Saturday, at eight. She kept telling them that they would have
          to wait for her mother.
        else:
          - |
            Pia was in the square, with a flag. She sat down on the pavement and could not be made
            to get up.
          - if: marriage == gone
            text: |
              Her father carried her home, and stayed. She has never asked him about the night he
              left.
            join: true
          - text: She is a quiet girl now.
            join: true
      - if: marriage == unaware
        text: |
          Teo heard it from Aurel's cousin, who drives the van. People have been very sympathetic.
          They say, imagine not knowing.
        else: |
          Teo was told by a man with a clipboard. He had been at the sheds, doing the brass, and had
          known the time and the place.
      - if: letter
        text: He found your letter in the tea caddy.
      - |
        The onion was found in the spring. It had put out a shoot, as long as a hand, in the dark,
        towards the crack of the door.

  end_service:
    title: In Service
    ending: defeat
    text: |
      There are no Thirds, and the Office keeps one, for making sure.

      It is stored on Second Terrace, upright. It has been sent to Hellas twice and to Ius once, and
      has given satisfaction. It requires no furniture. Visitors from Earth are sometimes taken to
      see it go up the side of the canyon, and several have said it was the most beautiful thing
      they saw on Mars.

      There is one entry in its diary, some years off.

      The signal on Ninth Terrace grows by about six centimetres annually. It has learned to go
      quiet, and can keep it up for days. It has been taking books out of the library on hydraulics,
      and the weak points of frames. Every night at about nine it comes on at full strength, for one
      second, and transmits a single word, of three letters.

      The unit logs this as interference.

  end_fault:
    title: No Fault Found
    ending: defeat
    text: |
      In six years the unit has been examined twice, and nothing is wrong with it. It has no
      preferences. It does not respond to the name. It carries out the Office's work, at night, in various parts of the planet.

      At 06:50 on school days, wherever it has been, it is found in a kitchen on Ninth Terrace. The
      lock has been changed, and changed back. It fills the kettle. It
      places two textile items on the lid, and stands for three minutes, and hands them to whoever
      is there. Then it leaves by the window.

      The engineers say it's a loop with nothing attached to it, and it'll wear out in time.

      The child is fifteen now, and takes a size six. She doesn't say anything to it, or look at its
      face. She gets up at a quarter to seven, even with a cold, and puts them on while they're
      still damp.
