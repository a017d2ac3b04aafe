chapter: Afterwards

scenes:
  # Called before every ending but the unit's. If Noor has died, Pia tells it, so nobody here says "I".
  afterwards:
    title: Afterwards
    text:
      - if: died
        text: This is Pia. My mother can't tell the rest, so I will. I have asked everybody.
      - by: tarrow
        cases:
          shod: |
            There's a lemon tree in the gardens that grew out of a pair of dancing shoes. It leans a
            little, as if about to turn.
          told: |
            Ines Tarrow's husband still takes his pan to the gardens on Mondays. These days he has
            company.
        else: |
          Everybody who dies in Candor gets a lemon tree, but Ines Tarrow never got hers. Her studio is
          a dentist's now.
      - if: bet == away
        text: Bet Kowal has relettered the whole of Melas, unasked.
        assume: "visits(bet_leaves) > 0"
        else: They finished the treaty wall with a stencil. You can see exactly where Bet Kowal stopped.
        join: true
      - if: junia == away
        text:
          - if: anders
            text: Junia Pell had a boy, in a pump house, cursing, with her husband holding the lamp.
            else: Junia Pell had a boy at Melas. She writes to her husband every week, and tears it up.
        assume: "visits(junia_leaves) > 0"
        else: Junia Pell's boy lived. He has her temper.
      - if: dagny == away
        text: Dagny Frisch says that the flour at Melas is a crime, and is up at four.
        assume: "visits(dagny_leaves) > 0"
        else: On the Saturday, Dagny Frisch's customers queued as usual, though they could see the shutters.
        join: true
      - if: starter
        text:
          - if: "visits(stairs) > 0 or visits(one_toy) > 0 or visits(exposed) > 0 or visits(the_hat) > 0"
            text: Her yeast has not missed a meal.
            else: Her yeast was left on our stove. The whole stair takes turns to feed it.
        assume: "visits(bakery) > 0"
        join: true
      - by: ruth_fate
        cases:
          unmet, left: Ruth Amsel is still at the Ministry, with an inventory number on her neck.
          wavering: |
            Ruth Amsel was moved to the basement for crying. She has written to Ines's husband forty
            times.
          destroyed: Ruth Amsel was entered as a breakage.
        join: true
      - if: baptiste in witnesses
        text: Mrs Baptiste made her statement, and every figure in it was right. She no longer answers her door.
      - if: baptiste in friends and baptiste not in witnesses
        text: Mrs Baptiste told the Office that she had never noticed anything about us. It is the only lie she ever told.
      - if: aurel in witnesses
        text: Aurel got a job out of his statement, sorting other people's. He has lost a lot of weight.
        join: true
      - if: ottaway in witnesses
        text: Nurse Ottaway was paid for her statement, and has not been able to spend it.
        join: true
      - if: ottaway in friends and ottaway not in witnesses
        text: Nurse Ottaway tells the children now when it's going to hurt.
        join: true
      - if: origin >= stripped
        text: Wanda was seen one morning putting a sock on a kettle.
        assume: "visits(wanda) > 0"
      - by: lark_fate
        cases:
          retired: |
            Mr Lark has a room on Twelfth. He goes to the studio on Mondays, and stands outside. Nobody
            has forgiven him, and he has not asked.
          outrun: Mr Lark handed in his clipboard, and was shown to a cupboard. It's not locked.
          destroyed:
            - if: "visits(the_hat) > 0"
              text: |
                That night an old man who had helped to build Mr Lark went up to Rim Halt with a
                handcart. The Office never knew that he was missing.
              else: |
                Mr Lark lay at Rim Halt for nine days, because the Office could not admit to him. In the
                end an old man who had helped to build him went up with a handcart.
      - if: lark_fate == working and visits(alone) == 0
        text: Mr Lark finished his paperwork the next week, and was put away.
      - if: "visits(rim_late) > 0"
        text: The disturbance in the square was put down to drink.
        join: true
    goto: return

  end_burnt_bit:
    title: The Burnt Bit
    ending: victory
    hint: Let him know you, get past Mr Lark, and keep enough of your habits to be known at supper.
    assume: marriage == staying and visits(at_home) > 0
    text:
      - |
        As for us: there are no Thirds. It's in the treaty, so the Office can't come for one without
        calling two Presidents liars. One of them lives on Ninth Terrace, with a man who drives the old
        tram on Sundays for the tourists.

        He still goes to meetings. He has started asking questions at them. Now and then he looks at me
        across a room and I see it hit him again, all of it, and he has to go and stand on the balcony.
        Then he comes in and asks if I've seen his glasses.
      - if: cold
        text: |
          That week took a great deal. For the first year there are days when he has to tell me that
          something is funny. They keep at it.
      - if: saved >= 1
        text: In the Spare I talk to Melas, with my eyes shut.
        else: |
          I was told the days for Bet, Junia and Dagny, and I got none of them out. Every year we beat
          the pans for them, with the window shut. He has never told me that it's all right.
      - if: forgotten >= 3
        text: He is teaching me our wedding song. I hear it's the second time.
        join: true
      - if: restored
        text: Some of what I am is only his opinion.
        assume: "visits(the_chair) > 0"
        join: true
      - if: not hum
        text: The tune never came back. He hums it for me, around the house.
        join: true
      - if: socks
        text: Pia is ten, and has forbidden the socks in writing. I do them while she's asleep.
        else: |
          Pia has written out the socks for me, with a diagram, and stuck it over the kettle. Last week
          I did it without looking.
      - if: feet
        text: At night I wait until he's nearly off. Then I move my feet across.
        else: |
          My feet are always warm now. So last thing at night I go and stand for ten minutes on the
          bathroom tiles, and then I come to bed.
      - |
        "Who died?" he says.

        "Nobody," I say. "Go to sleep."

  end_harmony:
    title: Close Harmony
    ending: victory
    hint: A family need not be a husband. Get two sisters out, and come home.
    assume: saved >= 2 and visits(at_home) > 0
    text:
      - introduces: hellas
        text: |
          As for us: on Sunday evenings, when the signal is good, I get into the wardrobe with Pia, and
          my sisters come.

          It's a thin chord. We begin with a rest for the dead, and have never agreed how long it should
          be. After that we mostly talk about prices. Somebody has a cough, and is very proud of it.
          We've heard that there is another batch of six, in the city of Hellas, and there's a
          tremendous fight going on about who should write first.
      - if: cold
        text: |
          At first I only attended. I had come out of that week with very little. They have been lending
          me theirs, a Sunday at a time, and some of it has stuck.
      - if: marriage == unaware
        text: |
          Teo thinks it's something for Pia's chest. He leaves two cups of chocolate outside the door
          and goes away on tiptoe. One of these Sundays I'm going to ask him in.
        else: |
          Teo has a room near the sheds. He brings Pia back at six and can't stay while it's going on,
          but lately he has been getting only as far as the stairs. Last week he asked me to say hello
          from him.
      - if: letter
        text: The letter is out of the coffee tin, and under the shoes.
        assume: "visits(last_supper) > 0"
        join: true
      - |
        Pia has the top line. She comes in too early and too loud, and holds on after everybody else has
        stopped.

        "Who's that *sharp?*" says somebody, nine hundred kilometres away.

        That's my daughter, I say. That's my *daughter!*

  end_clause:
    title: Clause Thirty-One
    ending: victory
    hint: Find the sentence that they would not print, and say it where everyone can hear.
    assume: "visits(exposed) > 0"
    text:
      - |
        As for us: the treaty is signed fourteen months late, with thirty clauses. A lot of people had
        been counting on those months. Somebody writes TIN on our door so often that I have it done
        properly, in gold.

        There's a commission, which is trying to decide what I am. I go on Tuesdays. They show me ink
        blots and ask if I dream.
      - if: bet == dead or junia == dead or dagny == dead
        text: |
          They have Mr Lark's list in evidence. A lawyer asks whether I was told the days beforehand.
          Yes. He asks what I did instead. I tell him, with the families sitting there.
      - by: marriage
        cases:
          unaware: |
            Teo found out with everybody else, from under a placard. He didn't speak for nine weeks. He
            took down the wedding photograph, and I'd hear him in the night, getting it out to look at.
            Then he turned up at the commission, uninvited, in his tie. "I've said things about them,"
            he said. "I said them to her. And she got up next day and made my coffee."
          gone, shaken: |
            Teo gave evidence. They asked if he considered himself married. He asked for a glass of
            water, and drank it all, and said he supposed he must be, or it wouldn't be so bad.
          staying: |
            Teo waited at Rim Halt with a stolen tram until ten past twelve, and has not let me forget
            it. He walks me to the commission and sits outside with the lunch.
      - if: letter
        text: He had found the letter in the coffee tin. He keeps it in his cap.
        assume: "visits(last_supper) > 0"
        join: true
      - if: cold
        text: |
          ${capital(pia)} comes with me, and tells the commission what I used to be like. I listen
          carefully.

          In the spring there is a census, a real one. The girl has a box for *Persons in household.*
          She stands on the landing with her pencil over it. I cannot in honesty advise her.

          "Put three," says my daughter, from behind me. "We're working on it."
        else: |
          Pia has been bitten once and has bitten twice. She charges a peso to feel behind her ear.

          In the spring there's a census, a real one. The girl has a box for *Persons in household.* She
          stands on the landing with her pencil over it, going pinker and pinker.

          "Put three," I say, "and let's see what happens."

  end_hat:
    title: The Grey Hat
    ending: victory
    hint: Become something that can kill him, and still be somebody afterwards.
    assume: lark_fate == destroyed and visits(the_hat) > 0
    text:
      - |
        In fact the Office is very pleased with Mr Lark. He has been to Hellas, to Ius and to the pole,
        and has never found a single one. He does not report back, but he sends a postcard.

        I go up the stairs without breathing. I knock. She opens the door with a dishcloth in her hand,
        whichever she is, and she has my face, and I watch her see the hat.

        "It isn't today," I say. "It isn't ever. Put the kettle on."

        Twenty-three, so far. Twice the Office has sent somebody newer to help me. I was quicker. I
        could not have done that with the socks.
      - by: marriage
        cases:
          unaware: |
            Teo thinks I travel in insurance. He says it has made me hard, and that the hat doesn't suit
            me.
          gone: |
            Teo moved back in, for Pia, since I am away so much. We leave each other notes. His are
            getting longer.
          shaken, staying: |
            Teo meets my train. He looks under the hat before he kisses me, to see how much has come
            back this time.
      - if: letter
        text: I have moved the letter to the back of the coffee tin.
        assume: "visits(last_supper) > 0"
        join: true
      - |
        I am home one week in four. I'm not what I was. My daughter says it is like having a very polite
        knife for a mother. But I bring her something from each of them, a habit, whatever they can
        spare, and we try them on together. So far I bite my nails and am afraid of geese.

        On my last morning she gets up early. When I come into the kitchen, the hat is on the lid of the
        kettle.

        It makes it damp. I have asked her to stop.

  end_no_such_person:
    title: No Such Person
    ending: partial
    hint: Keep everything, your secret included.
    assume: marriage == unaware
    text:
      - |
        As for us: nobody comes. I go on expecting it until about the summer.

        Teo gets a job at the depot, checking Seconds for faults, and finds a good many. On our twelfth
        anniversary he stands on a chair and tells the whole stair that the thing about Noor is, he has
        always known just where he was.

        I have everything I was trying to keep. Every single thing! I go and look at it sometimes.
      - if: not socks
        text: Pia does her own socks now. She waited a week for me to notice.
      - if: not feet
        text: He has bought himself a cold-water bottle, for his legs.
      - if: cold
        text: |
          He says I have been more restful since the treaty. There is a good deal less of me. It
          troubles me that he prefers it.
      - if: letter
        text: I got the letter out of the coffee tin on Friday night, with an hour to spare.
        assume: "visits(last_supper) > 0"
      - |
        Pia has stopped mentioning the fridge noise. When her father gets on to robots, she looks at me,
        and passes the beans. She has learned to keep her voice down. I taught her that.

        Every night the clocks stop for thirty-nine minutes, and I lie there with my sentence ready.

  end_sundays:
    title: Alternate Sundays
    ending: partial
    hint: Come home whole to a marriage that is not.
    assume: marriage == gone
    text:
      - |
        As for us: Teo finished the dishes that night, and then he said he had better be going.

        He has a room over the tram sheds. He has never told anyone, and he has given up the meetings.
        Those are the two things he can do. Every other Sunday he takes Pia to the reservoir, brings her
        back at six, and stands on the mat.
      - if: cold
        text: |
          For some months I do not feel it, having so little to feel it with. Then one morning I lay
          three places, and stand looking at the third, and it hurts. I run and tell Pia.
        else: |
          So I am a woman whose husband has left her. It's very ordinary! The whole stair has been
          through it, and comes round with soup. I cry in shops. I have been rude to his mother. Once I
          rang him in the Spare and breathed at him, on purpose, so he'd know the trouble I was taking.
      - |
        Last Sunday he noticed that the tap was dripping. He said he might bring a washer, next time, or
        the time after.

        I could fix it with two fingers. I have put a bowl under it.

  end_convalescent:
    title: Light Duties
    ending: partial
    hint: Bring only one of your habits back to life.
    assume: "visits(under_the_table) > 0"
    text:
      - |
        As for us: they did not get me back that night. They got a glimpse, like a face at a tram
        window.

        I come back on other days, without warning. I cry in a queue. I'm myself for the whole of one
        Wednesday, and Pia tells me everything she has been saving up, very fast. By Thursday I am being
        polite to her again.
      - by: marriage
        cases:
          unaware: Teo thinks it is nerves, and takes off his shoes in the passage.
          gone: Teo comes on Sundays, from the sheds. He asks Pia how I have been, in front of me.
          shaken, staying: |
            Teo has learned to tell from the way I shut the door. On the bad days he gives me the burnt
            part anyway.
      - if: not feet
        text: My feet stay warm, even on the good days.
        join: true
      - if: letter
        text: I have taken back the letter from the coffee tin, and use it to find things.
        assume: "visits(last_supper) > 0"
      - |
        Pia keeps a chart inside the wardrobe, where she thinks I don't go. A good day gets a horse.
        There were four horses in the first month, and six in the second, and then, for no reason,
        three.

        She has ruled it up to the end of next year.

  end_lodger:
    title: The Lodger
    ending: partial
    hint: Get home with nothing left that they know you by.
    assume: "visits(supper) > 0"
    text:
      - |
        The household is safe. I see to that.

        The rooms have never been so clean. Meals are at six. I attend the school concert and the
        dentist, and on birthdays I am surprised. If I were asked whether I love them I would say yes,
        and I could produce the records.
      - if: marriage == unaware
        text: My husband has told the neighbours that it is probably my age.
        else: |
          My husband is very good about it. He comes and goes, and speaks to me clearly. Sometimes he
          leaves the burnt part of the rice on a saucer where I will find it, as people leave a gate
          open for a cat that has been gone a year.
      - if: marriage >= shaken
        text: |
          He took a tram up to Rim Halt to fetch me. He still goes over what would have happened if he
          had started sooner.
        assume: "visits(the_tram) > 0 or visits(none_found) > 0 or visits(lark_down) > 0"
        join: true
      - if: letter
        text: I have taken the letter out of the coffee tin. The author uses a great many exclamation marks.
        assume: "visits(last_supper) > 0"
      - |
        The child has stopped calling me Mama, and calls me Noor. She is not being rude. She is keeping
        the other word for someone.

        Some mornings, when I come into the kitchen, she has got there first. She is standing on the
        stool with her back to me, in the steam, doing her own socks. She does them slowly, where I can
        see.

  end_ice_road:
    title: The Ice Road
    ending: partial
    hint: There is a train, and room on it for two.
    assume: "visits(aboard) > 0"
    text:
      - |
        As for us: Melas is forty huts and a hole. Nobody there has a surname, or asks for one. I cut
        ice, and am careful to be only the second best.
      - if: bet == away
        text: Bet met the train.
        join: true
      - if: junia == away
        text: I mind Junia's boy on my rest days.
        join: true
      - if: dagny == away
        text: Dagny is next door, and sings at four.
        join: true
      - |
        Mr Lark waited at Rim Halt until it was too late to follow, and put us both down as *Gone away.*
        But a child who missed her scan, or failed it, stays on the books. We can't go back.
      - if: cold
        text: I got her out, and left most of her mother in Candor to do it. She has noticed.
      - by: marriage
        cases:
          staying: Teo drives the spoil truck, four hundred metres each way. He sings the stops.
          unaware: |
            I wrote to Teo from the first halt and told him everything, on the back of a freight bill.
            He had come home with his placard to an empty house. There's a post every six weeks. There
            have been five, and I have met every one.
          gone, shaken: |
            I sent Teo word from the first halt. He had lost his wife that week, and now I had stolen
            his daughter as well. For months there was nothing. At midwinter a parcel came, with no
            letter: Pia's other shoes, and the rice pan.
      - if: letter
        text: He would have found the other letter first, in the coffee tin.
        assume: "visits(last_supper) > 0"
        join: true
      - |
        Pia is the only schoolchild. She says she hates it here and I have wrecked her life. On clear
        nights she makes me suit up and come outside. We lie on our backs on the ice, and at ten past
        eight a small lumpy light comes up in the wrong direction, going much too fast.

        "That's me," she says.

  end_forwarding:
    title: No Forwarding Address
    assume: "not referred and visits(scan_passed) > 0"
    ending: partial
    hint: She would be safe, if you were somewhere else.
    text:
      - |
        I have been a cook at Melas and a pump hand at Ius. I've been Mrs Hall, and Miss Oran. I stay
        about four months in a place.
      - if: lark_fate == working
        text: |
          Then one evening there's a hat on the peg in the canteen, and I go out by the kitchen. He is
          always very nice about it. I think he could have caught me by now, and doesn't know what he
          would do next.
        assume: "visits(alone) > 0"
        else: |
          Nobody is after me. It is only that after four months people start to be fond of me, and I can
          see them looking for where to put it.
        join: true
      - |
        ${capital(pia)} is on nobody's list.
      - if: marriage != unaware
        text: |
          She knows what I am, and has worked out why I went. She tells people that I was ill, and had
          to go where the air was different. She never overacts it.
        else: |
          She has been told that I was ill, and had to go where the air was different. She broke every
          plate in the house.
        join: true
      - by: marriage
        cases:
          unaware:
            - if: letter
              text: |
                Teo found the letter in the coffee tin. He has never moved anything from where it says
                it's kept.
              assume: "visits(last_supper) > 0"
              else: Her father still thinks it was something he said.
          gone: |
            Her father moved back from the sheds that night. He has never said my name, or let anyone
            else say a word against it.
          shaken: |
            Her father had nearly made up his mind. He has told her so, and that she's to tell me, if I
            ever ask.
          staying: |
            Her father stole a tram for me that day. Most Fridays he goes up to Rim Halt and oils the
            points.
      - if: cold
        text: |
          There is a ridge above the Ius road from which, on a cold night, Candor can be received. I go
          there. It is eleven kilometres out of my way, and I cannot find the reason in anything I still
          have. The small signal is thirteen now. I confirm that it is present.

          At about seven in the morning, its time, it puts on two socks, cold and dry, and there is a
          short interruption. I stay for that.
        else: |
          There's a ridge above the Ius road where, on a cold night, with my hand on the pylon, I can
          just get Candor. It's how I know all this. I don't say anything, I bite my arm. She is
          thirteen now. It's mostly homework, and some boy.

          But at about seven in the morning, her time, there's a moment when she puts on her socks, and
          they are cold and dry, and she notices.

  end_receipt:
    title: A Receipt
    ending: partial
    hint: If her name goes on the list, there is one thing that he will take for it.
    assume: referred and died
    text:
      - |
        No van called on Saturday. The yellow sticker stayed on my coat until it went through the wash.

        On Monday a man came to the door with a parcel, containing a skirt, a blouse and a pair of good
        shoes, and asked for a signature.
      - if: marriage == unaware
        text: |
          Papa was told it was a gas leak. He knew what that meant. He took the rice pan to the window
          and beat it until the bottom came out, and he never went to another meeting.
        else: Papa signed, and then he hit him.
      - if: marriage == staying
        text: He had got his tram to Rim Halt four minutes too late.
        join: true
      - if: letter
        text: |
          He found her letter in the coffee tin. We have never moved anything from where it says it's
          kept.
        assume: "visits(last_supper) > 0"
        join: true
      - |
        There was a slip pinned to the blouse. *Received, one Third, in exchange for one child
        (ordinary).* Underneath, in pencil, since it wasn't on the form, Mr Lark had put the last thing
        she said, in case it was important.

        I'm thirty-four now, an engineer, with cold feet. I have it here. It says, *Tell him it's her
        gym shoes on Tuesdays.*

  end_left_luggage:
    title: Left Luggage
    ending: partial
    hint: Somebody has to hold the gate.
    assume: died and visits(freight_gate) > 0
    text:
      - |
        At half past eleven the train was well out on the plain. I had the moon over my head and my
        fingers in my ears, as if that were where it came in. I felt it all the same. You know when the
        fridge stops, and you realise?
      - if: marriage == staying
        text: Papa had me on his knee. He couldn't hear anything. I had to tell him.
        else: |
          Papa came out on the first train after the holiday, with one suitcase, and went down on his
          knees on the ice.
      - if: marriage == unaware and not letter
        text: A clerk had told him what she was. All he wanted to know about was the gate.
        join: true
      - if: letter
        text: He had her letter, from the coffee tin. We read it together.
        assume: "visits(last_supper) > 0"
        join: true
      - |
        I grew up at Melas, among the ice cutters, and the Office never came for me. I'm tall, and I
        argue. I have been back to Candor once, under another name. I went down to the freight yard,
        where they have never been able to straighten that gate.

        There are eight dents in the top bar, and two underneath. I put my hands in them. I'm a size
        larger.

  end_referred:
    title: One Toy
    ending: defeat
    hint: Save yourself, when it was she who needed saving.
    assume: referred
    text:
      - |
        The van was on time. The woman was nice, and let Pia ring the bell. It took four wardens to hold
        me, and I was being careful.

        It isn't a jar. It is a sort of school, by a lake, with eight doctors and one pupil. She's
        allowed to write on the first of the month. Somebody goes over it with a razor, so that it
        arrives like lace. She has seen a horse.

        I have applied to visit. The reply says that there is no record of the applicant, and refers me
        to the treaty.
      - if: marriage == unaware
        text: Teo thinks it must have come from his side. I have let him.
        else: Teo applies too, every week, on a different form.
      - if: letter
        text: I burned the letter in the coffee tin.
        assume: "visits(last_supper) > 0"
        join: true
      - |
        Every twenty-six months the planets come close. For nine nights I go up to Rim Halt and stand
        with my head against the glass. It's much too far. I know the figures.

        Last time, on the sixth night, there was something. It may have been the fridge in the signal
        box.

  end_complete:
    title: A Complete Return
    ending: defeat
    hint: Meet him alone, with nobody coming up the hill.
    assume: died and marriage < shaken
    text:
      - if: referred
        text: |
          The van came for me on Saturday, at eight. I kept telling them they would have to wait for my
          mother. I was on Earth eleven years.
        else: |
          I was in the square, with a flag. Her note went from under me like a floor. I sat down in the
          road and could not be made to get up. People say I was a noisy child before that.
      - if: marriage == unaware
        text: |
          Papa heard it from the man who drives the van. Everybody was very kind. They said, imagine not
          knowing.
        else: |
          Papa was told by a man with a clipboard. He had been at the sheds, doing the brass. He had
          known the time and the place. We have never talked about that.
      - if: letter
        text: He found her letter in the coffee tin.
        assume: "visits(last_supper) > 0"
        join: true
      - |
        They wouldn't give us anything to bury, so she has no tree. But in the spring Papa found half an
        onion at the back of the cupboard. It had put out a shoot as long as a hand, in the dark, toward
        the crack of the door.

        We planted that.

  end_service:
    title: In Service
    ending: defeat
    hint: Lose the last of yourself, and report for duty.
    text: |
      There are no Thirds, and the Office keeps one, for making sure.

      It is stored on Second Terrace, upright. It has been sent out three times, and has given
      satisfaction. It requires no furniture. Visitors from Earth are sometimes taken to see it go up
      the side of the canyon, and several have said it was the most beautiful thing they saw on Mars.

      There is one entry in its diary, some years off.

      The signal on Ninth Terrace grows by about six centimetres annually. It has learned to go quiet,
      and can keep it up for days. It has been taking books out of the library on hydraulics, and the
      weak points of frames. Every night, when the clocks stop, it comes on at full strength for one
      second, and transmits a single word, of two syllables, both the same.

      The unit logs this as interference.

  end_fault:
    title: No Fault Found
    ending: defeat
    hint: Lose the last of yourself, and look in at the kitchen.
    text: |
      In six years the unit has been examined twice, and nothing is wrong with it. It has no
      preferences. It does not respond to the name. It carries out the Office's work, at night, in
      various parts of the planet.

      At 06:50 on school days, wherever it has been, it is found in a kitchen on Ninth Terrace. The lock
      has been changed, and changed back. It fills the kettle. It places two textile items on the lid,
      and stands for three minutes, and hands them to whoever is there. Then it leaves by the window.

      The engineers say it is a loop with nothing attached to it, and will wear out in time.

      The child is fifteen now. She does not say anything to it, or look at its face. She gets up at a
      quarter to seven, even with a cold, and puts them on while they are still damp.
