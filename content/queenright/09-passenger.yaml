chapter: Passenger
scenes:
  passenger:
    title: Passenger
    text:
      - |
        There was no jolt when the fourth lamp came on, and ever since you have been waiting to be handed back. You go
        to scratch your nose, and the message is taken, very politely, and put with the others.

        You try a foot. You try a word. The suit stretches, and looks about.
      - if: seen_wren
        text: You knew that you would be awake. It is no help.
        else: |
          You wait to fall asleep. They sleep; everybody says so. You wait for an hour, and then you think of Wren, two
          years, and you would scream if it were up to you.
      - if: visits(culvert) > visits(culvert_end)
        text: It walks you down the last mile of the culvert and out into the daylight, with the others calling behind.
      - by: place
        cases:
          near_home: |
            It makes off to the north. Bram looks into your visor, and wipes it with his cuff, and
            lets go of your arm. Odile runs alongside, telling it about the bees. She keeps up for miles, with Bram
            following to take her home.
          in_yard: |
            It has no need to go anywhere. Bram looks into your visor, and then across the yard at your brother's, and
            sits down on the ground. Odile is pulling at your hatch. She tells the suit about the bees, and it holds the
            hatch shut with one hand, and listens.
          further_on: |
            It turns its back on Tarn and starts to walk. Odile comes after it, pulling at the hatch, where the box is.
            She keeps up as long as she can.
          at_tarn: |
            It walks out through the beans. Nobody in Tarn will stand in its way, and Nuala opens the lock sooner than
            have it broken. Odile follows you up the valley, pulling at the hatch, where the box is.
          going_home: |
            It turns its back on the lights of Greenhithe. Odile comes after it, begging it to open the hatch, and it
            does not see why it should.
      - if: place >= further_on and bram != stuck
        text:
          - if: visits(halt_four) > visits(bram_stopped)
            text: Bram is still standing at the Halt. He has not turned his head.
            else: Bram gets in front of it just long enough to wipe your visor with his cuff.
      - if: harm and not mended and place == further_on
        text: You have not put right what you did, and now you cannot.
      - You still have your eyelids.
    set: {gone: 12, bad_year: false}
    choices:
      - choice: Blink at Odile that you're sorry
        text:
          - if: visits(bram_knew) > 0
            text: |
              She knows what it is, and she has not learned the letters. "Slower," she sobs. "I can't. Do it slower."
            else: She peers in. "There's something in your eye," she sobs, and tries to get it out through the glass.
        goto: the_walk
      - choice: Fight for a finger, any finger
        text: |
          You throw everything you have at the left thumb. You cannot even find where it is joined on. When you next
          take notice it is night, and she has gone.
        goto: the_walk
      - choice: Admit that it's a relief
        text: It is. Nothing will ever be your fault again. It lasts until about the middle of the second night.
        goto: the_walk

  the_walk:
    text:
      - if: place == going_home
        text: |
          The whole dome turns out to look for you, but the wind has filled your tracks.

          The queen lasts as long as the candy. You can feel her through the copper, four screws from the air, and your
          hands swing past the hatch at every step. She pipes, and leaves a gap for an answer, and pipes again. One
          evening you are still listening to the gap when it gets dark.
      - if: flaw == inaction
        text: |
          Once the suit has got you away from being asked to do things, it stands about for days, and moves only by
          fits.
        else:
          - if: place == in_yard
            text: When the others have gone, the suit tries its legs, up one of Wren's streets and down the next.
            else: For some days the suit goes nowhere in particular, in great loops, for the pleasure of it.
      - |
        When it walks, it walks beautifully. You never had such a stride.

        It talks, too. It says the things that you have said most often, in the order in which they occur to it. You had
        not known that you said "Anyway" so much. It says "Sorry" to rocks. About once an hour it gives the little laugh
        that you give when you have not heard what somebody said, and at dusk it sighs your sigh, and tells you that you
        are an idiot, as it has so often heard you do.
      - if: gerald
        text: You try calling it Gerald. But it was never Gerald.
    choices:
      - choice: Count the days, so as to have something of your own
        text: |
          You keep the number behind your left eye and add one every sunrise. It is the only thing that you have made
          since it happened.
        goto: the_yard
      - choice: Try wanting something else, to steer it
        text: |
          You want to finish the errand. You want it as hard as you can, with pictures. The suit listens, and is not
          taken in.
        goto: the_yard
      - choice: Look at the view, since that's what is left
        text: |
          You have been told to look at it all your life, whenever somebody disgraced themselves, and never have. It is
          brown, in every direction, and the suit chooses which way you face.
        goto: the_yard

  the_yard:
    title: The Pumping Station
    text:
      - by: place
        cases:
          near_home: |
            In the end it makes for the pumping station. You have been dreading the place for two years.
          in_yard: In the end it settles on a part of the yard for itself.
        else: |
          In the end it goes back to the pumping station. You have thought of little else since you left.
      - if: not seen_wren
        text: |
          The yard is laid out in streets of stacked washers, hinges and bottles, and a blue suit is going up and down
          them, adding things.
        join: true
      - if: met_wren == wrecked and place == in_yard
        text: Wren is still picking up the washers.
        join: true
      - by: flaw
        cases:
          entitlement: |
            Your own suit finds the foreman's chair, and carries it to the top of the coal heap, and sits. "I think
            you'll find that's mine," it says, of whatever Wren is carrying, and of the sunrise.
          servility: |
            Your own suit falls in behind your brother, a little to the left. "What a good idea," it says, each time he
            picks something up. "I'd never have thought of that."
          inaction: |
            Your own suit goes to open the engine-house door, and stops with one hand on the latch. "In a minute," it
            says. The latch wears bright, and then thin.
          something_to_prove: |
            Your own suit climbs the coal heap. At the top it says, "Did everyone see?" and waits, and comes down, and
            climbs it again in case they didn't.
          naivete: |
            Your own suit finds a bus stop, and reads the timetable, and stands at the kerb with its fare ready. "It'll
            be along directly," it tells your brother, each time he goes by.
          cynicism: |
            Your own suit leans on the wall with its arms folded, and watches your brother work. "That'll never come
            in," it says. They keep this up, turn and turn about.
          excessiveness: |
            Your own suit looks at what your brother has done, and goes to the other end of the yard, and starts its
            own. There is not enough in the county for both, so that you mostly take from each other's.
          severity: |
            Your own suit finds the one corner that gets no sun, and stands in it on one leg, to spare the other. "This
            is more than enough," it says.
      - if: seen_wren
        text: |
          Every eleven minutes Wren's round brings you in sight of each other's visors, for long enough to get out a few
          words. The first time, he only looks. The second time he spells NOT YOU TOO.
        else: |
          Every eleven minutes Wren's round brings you in sight of each other's visors. His eyes are open. His eyelids
          are going, long and short, in the code that you used to knock through the bedroom wall. O, H, he blinks.
          Eleven minutes later, S, P, R, A, T.
    choices:
      - choice: Tell him that it should have been your turn
        text:
          - if: told_cough
            text: He has heard it before, but he lets you spell it all out.
            else: It takes you most of a day, a few words to the lap.
          - text: WELL NOW IT IS, he says.
            join: true
        goto: first_year
      - choice: Ask him how he stands it
        text: |
          DONT, he says. Then, next time round, BUT THERE IS A SPIDER. There is, too, inside the engine-house window,
          living on goodness knows what. He has been following her family for six generations, and brings you up to
          date.
        goto: first_year
      - choice: Shut your eyes when he goes by
        text: |
          You keep it up for nine days. On the tenth you look, and he is in the middle of a joke, which he has evidently
          been telling the whole time.
        goto: first_year

  first_year:
    title: The First Year
    text:
      - |
        Autumn is brown and comes from the left. Winter is white and comes from the right. The suit makes your suppers
        out of sunlight and things that you would rather not think about, and turns you in the night so that you do not
        get sores.
      - by: place
        cases:
          further_on, at_tarn:
            - |
              Odile came through soon after you did, on her way home to tell them. She stood in front of you and could
              not speak.
            - if: bram != stuck and visits(halt_four) == visits(bram_stopped)
              text: |
                Bram waited for her at the gate. He came back a month later, alone, going east, and stopped his hour
                with you.
              join: true
          near_home, in_yard, going_home:
            - if: bram != stuck
              text: Bram came through in the first month, alone, going east. He stopped his hour, and said nothing.
      - |
        You and Wren keep up with the spiders that live in the engine-house window. Some time that autumn, four days'
        walk away, the last bee in Greenhithe stops moving. You do not feel anything.

        There are no errands now between Greenhithe and Tarn. All that winter and spring, nobody comes.
    do: rest
    choices:
      - choice: Go round Greenhithe in your head, door by door
        text: |
          You do one street a week, and go in, and look in the drawers. By spring you know it better than you did when
          you lived there.
        goto: an_hour
      - choice: Play chess with Wren, a move every lap
        text: |
          Neither of you can hold the board in mind, and both of you cheat. One game lasts from the first frost to the
          thaw.
        goto: an_hour
      - choice: Hate the suit
        text: |
          You hate it steadily, in shifts. You work out what you will do to it with Gudgeon's big spanner. Some time in
          February you notice that it has begun, when it thinks you are asleep, to hit itself lightly on the side of the
          head.
        goto: an_hour

  an_hour:
    title: Twenty Minutes
    text: |
      In the summer a crosser from Overy stops on her way to somewhere else. She does Wren first, and then looks round,
      and sees that there is a new one.

      She comes over and wipes your visor with her cuff. You had not known how dirty it was. The world jumps out at you,
      with all its edges on, and in the middle of it is a plain, tired, middle-aged face, looking straight at you and
      not at the suit.

      "I've got about twenty minutes," she says. "I don't know your code, so it's one for yes. I can do the news, or the
      football, or I can just stop here. Some of them like me to just stop here."

      The suit says its piece to her. "I know, love," she says, and goes on looking at you.
    choices:
      - choice: The news
        text: |
          Greenhithe has had its last harvest and is coming over to Overy in batches. They are being put in the swimming
          bath. There is a girl, she says, a bee girl, who has been making a nuisance of herself about a stool. You
          blink and blink, but that is all that she knows.
        goto: odile_comes
      - choice: The football
        text: |
          Overy Athletic have beaten Overy Town, four to one. You have never cared for the game. You live on it for the
          next six weeks, kick by kick.
        goto: odile_comes
      - choice: Just stop here
        text: |
          She leans her helmet on yours and you listen to her breathe. She has a slight whistle. When the twenty minutes
          are up she stays for another five, and then says, "Well," and you watch her all the way to the skyline through
          your clean glass.
        goto: odile_comes

  odile_comes:
    title: A Visitor
    text:
      - |
        A suit comes in at the gate, pulling a sledge. It sets up a folding stool where you can see it, and sits down.

        "I'm sorry I've been so long," says Odile. "We couldn't try again. You'd got the box, and there wasn't time to
        season another. Then we had to move everybody to Overy. There's forty of us stayed on, doing the blossom with
        paintbrushes. Your mam's one. She thinks you're both asleep, and I haven't been able to tell her." She has got
        thinner, and has learned the code.
      - if: visits(bram_knew) == 0
        text: Bram told her about the eyes, the night you went, and wrote the letters out for her.
        join: true
      - by: bram
        cases:
          shut:
            - if: visits(halt_four) > visits(bram_stopped)
              text: |
                "Bram never finished that Halt. His suit had him the same day as yours, and he's there still.
              else: |
                "Bram wouldn't stay indoors, after, and now his suit's got him, at the seventh post.
          open: |
            "Bram's gone to live at Tarn. He can't face it here.
          stuck: |
            "I can't get as far as Bram as well. I've worked it out and worked it out.
      - text: |
          He did say that people can come back, if somebody sits with them every month, so that's what I'm here for. The
          other crossers say it's never happened.
        join: true
      - if: doubts
        text: |
          So I asked them how they knew, and nobody's ever tried."
        else: |
          But I heard it from Bram first, so I'm believing him."
        join: true
      - She chalks the months on the wall, 12.
      - if: harm
        by: flaw
        cases:
          entitlement: Two fingers of her left glove are pinned over.
          inaction: She has had to stop for breath three times, saying this.
          cynicism: She has found her father, two miles off the road, and stops with him on the way.
          severity: She has brought nothing of her own with her but the stool.
        join: true
      - It is four days each way. She is eighteen.
    choices:
      - choice: Tell her to come
        text: |
          P, L, E, A, S, E. It takes you most of a minute. "Well, I was going to," says Odile.
        set: {spared_odile: false}
        goto: rung_one
      - choice: Tell her to have a life too, even if she gives up sooner
        text: |
          She argues, and you shut your eyes until she stops. She will still come. But she will have a life at home, and
          will not hold out so long. You watch her fold up the stool.
        set: {spared_odile: true}
        goto: rung_one
      - choice: Tell her that there's nobody in here
        text:
          - if: doubts
            text: NOBODY HERE, you spell. "Then who said that?" says Odile.
            else: |
              NOBODY HERE, you spell. She reads it back. You watch her believe it, and you watch her get as far as the
              gate.

              She comes back. "Then who said that?" she asks crossly, and sets up the stool again.
          - |
            But she has understood that you would like to be less trouble, and she starts to make more of a life at
            home.
        set: {spared_odile: true, doubts: true}
        goto: rung_one

  rung_one:
    text: |
      On the first of the month she sits on the stool and says, "Now," and you try. Neither of you knows what at. Wren
      has told her to do one at a time, and to start with you.

      Nobody could keep this up for ever with nothing to show. She will last longer if she can see you fighting. But the
      suit remembers a fight, and if you ever get out you will still have to live with it.
    choices:
      - choice: Push, with everything you've got
        text: |
          You push until the blood vessels go in your eyes. Odile sees that, and it will keep her coming for a good
          while yet. The suit has begun to flinch when she gets out the stool.
        set: {good_months: 18, grudge: grudge + 1}
        goto: a_visit
      - choice: Just listen to her news
        text: |
          Gudgeon has a lady friend. The plums set, a bit. You try when she tells you to, and then ask what happened
          about the goat.
        set: {good_months: 12}
        goto: a_visit
      - choice: Go gently, and watch the suit as it watched you
        text: |
          You learn its ways. There is a tiny hitch before it does its piece, a sort of glance over the shoulder. It has
          been doing that all along.
        set: {good_months: 10, grudge: grudge - 1}
        goto: a_visit

  a_visit:
    check: {type: redemption, months: good_months - 3 if spared_odile else good_months}
    outcomes:
      success:
        set: {gone: gone + months}
        goto:
          - {if: die(continence) == 6, goto: rung_two}
          - {if: die(continence) == 8, goto: rung_three}
          - rung_four
      redeemed:
        set: {gone: gone + months}
        goto: waking
      failure:
        set: {gone: gone + months}
        goto:
          - {if: bad_year, goto: last_visits}
          - nothing_year

  rung_two:
    title: A Thumb
    text: |
      The wall says ${gone}. Odile is telling you about a wedding, and says that the bride wore her grandmother's
      curtains, and your left thumb goes up.

      She stops. You both look at it.

      "Was that the suit?" she whispers. The thumb goes down, and up again, and waggles.

      Wren has seen. He spells nothing for a whole lap.
    choices:
      - choice: Use it to jam the suit's wrist
        text: |
          You can bring the whole performance to a stop, for minutes together. Odile cheers, and would walk twice as far
          to see it. Afterwards the suit holds that hand away from itself, and watches it.
        set: {good_months: 18, grudge: grudge + 1}
        goto: a_visit
      - choice: Use it to stroke the side of the suit's finger
        text: |
          It is all that you can reach. The first time, the suit stops dead in the middle of its sentence. After that it
          begins leaving the hand where you can get at it.
        set: {good_months: 10, grudge: grudge - 1}
        goto: a_visit
      - choice: Use it to wrestle Odile
        text: |
          She always wins. You have told her not to go easy. You come to live for the first of the month.
        set: {good_months: 12}
        goto: a_visit

  rung_three:
    title: A Voice
    text:
      - |
        At ${gone} on the wall, the suit opens your mouth to say its usual thing, and you get a cough in. By the end of
        the visit you have said "Hello" and "Stool's crooked".

        Next time there are two stools. The second suit is an old model, let out at the hips, and it has a shopping bag.

        "Now I've been told you're both awake," says Mam, "and I've been told a number of things, by that child, who I
        had to get it out of, and I'm not cross, I only think somebody might have said, because I've been going about
        all this time, I've been to *whist*, I've slept, I've slept every night," and she cannot go on.
      - if: swore
        text: |
          "I know I swore," says Odile. "I un-swore."
      - if: not gave_gift
        text:
          - Later Mam finds her parcel, still strapped to your hip, and takes it across the yard to him herself.
          - by: gift
            cases:
              novel: She reads him the last eleven pages, trotting to keep up, and does the voices.
              jumper: She gets one sleeve on him each lap, and then walks behind, pulling it down at the back.
              washer: |
                "It was behind the string," you hear her say. "Wren, it was behind the string." The suit takes it from
                her, and she keeps hold of the glove.
            join: true
    choices:
      - choice: Shout the suit down, and tell her it wasn't your fault
        text: |
          Nobody has said that it was. You have about nine words a month, and it takes them all. She says of course it
          wasn't, and that you are to keep fighting it, and that she will see Odile does not slacken. The suit has heard
          whose fault it was.
        set: {good_months: 18, grudge: grudge + 1}
        goto: a_visit
      - choice: Say the suit's line yourself, before it can
        text: |
          You say it loudly, in front of your mother, and mean it, as you always have. The suit is left with its mouth
          open. "You've been saying that since you were three," says Mam.
        set: {good_months: 10, grudge: grudge - 1}
        goto: a_visit
      - choice: Give your words to Wren, and speak for him
        text: |
          He blinks, and you say it. It is mostly complaints about the beard. Mam answers him directly, and walks round
          the yard with him, holding the other end of things.
        set: {good_months: 12}
        goto: a_visit

  rung_four:
    title: The Last Inch
    text: |
      The wall says ${gone}, and you have both arms, and the neck, and one leg on good days. You and the suit get about
      by turns.

      You had thought that the wanting would wear out, with so much use, and that you would step
      from the husk of it a different person. But you looked this morning and it is all there.

      Odile has been asked to marry somebody, and has said that she is busy on the first of the month.
    choices:
      - choice: Swear never to want it again
        text: |
          You swear every day, on something different. It puts new heart into Odile, who has always liked a promise. The
          suit does not believe you.
        set: {good_months: 18, grudge: grudge + 1}
        goto: a_visit
      - choice: Offer it Tuesdays
        text: |
          You put it as a business proposition. One day a week, somewhere harmless, as much as it likes, and you will
          come too and not sulk. You can feel it thinking this over.
        set: {good_months: 10, grudge: grudge - 1}
        goto: a_visit
      - choice: Thank it
        text: |
          "You kept me alive," you say. "You never did one thing that you didn't think I'd like. Thank you." You have to
          say it a good many times before you mean it.
        set: {good_months: 12}
        goto: a_visit

  nothing_year:
    title: Nothing
    text: |
      Odile comes, and says "Now," and goes. She comes with a cold. She comes with her hair cut short. A leg of the
      stool splits, and she binds it with wire. The spider's line dies out, and Wren does not speak for a month.

      "It's ${gone}," she says, chalking it. She stays with her back to you. "Nothing new, all this time. They're saying
      at home that it's gone as far as it will, and I'm wasting my life. A lot of people have told me now. And I've
      looked, and I can't see that they're wrong."

      She will not get through another stretch like this one.
    set: {bad_year: true}
    choices:
      - choice: Tell her that it's going to work
        text: |
          You have no idea whether it is. She looks at you for a long time, and decides to believe it.
        set: {good_months: 12}
        goto: a_visit
      - choice: Tell her that you don't know, and ask her anyway
        text: |
          She thinks about it all the way to the gate and back. "Then I'm coming because I want to," she says, trying it
          out.
        set: {good_months: 10, doubts: true}
        goto: a_visit
      - choice: Tell her that they're right, and let her go
        text: You make it an order. She leaves the stool.
        set: {let_her_go: true}
        goto: end_fixture

  last_visits:
    text: |
      Odile says "Now," and you try, and she chalks it up. The wall says ${gone}, and it has been a long time since
      there was anything to put beside the number.

      She misses a month, with her chest. She comes, and is sorry, and misses two. When she does come she has less to
      tell you, and she has stopped saying "Now." She just sits, with her hands between her knees, looking at the gate.
    goto: end_fixture

  waking:
    title: Your Own Feet
    text:
      - |
        The wall says ${gone}. Odile drops the chalk, and it rolls, and you go and get it for her.

        You are on the way back before either of you notices.

        She looks at you, from the boots up. "Do it again," she says, and drops the chalk on purpose. You fetch it five
        times.

        When she can talk she says that there is still a box in your chest, and that Tarn still has bees. It would have
        to be a whole small colony now, five pounds of them. Nobody else has the pulse.

        GO ON, says Wren, going by. SHOW OFF.
      - if: place == going_home
        text: You undo the four screws, and shake out what is left of the first queen, and bury her by the pump.
      - if: owned == 3
        text: |
          You mention your entries under Self. Odile says that the council is in a swimming bath at Overy, and can come
          and get your ticket if it wants it.
      - by: grudge
        cases:
          1+: |
            The suit has let go. But it remembers how you fought it, whatever you have said since, and you can feel it
            just behind your elbow.
          0: The suit has stood back.
        else: The suit hands you each leg as you need it.
      - if: stage <= strained
        text: It is evening before the lamps in your collar have settled.
        join: true
    set: {risk: "min(risk, 1)"}
    choices:
      - choice: Finish the errand
        text: |
          You walk one lap with Wren, on your own legs. It is five posts to Tarn.
        goto: late_road
      - choice: Go home and see Mam first, and then finish it
        text: |
          Your legs have wasted, and Gudgeon says that if he takes the suit off you will be a month in bed. So you have
          eight days at the kitchen table in the suit, holding a cup, putting it down, picking it up again. Mam watches
          every time. On the ninth she gets out the shopping bag and says that she supposes you will be wanting
          sandwiches. The suit has not liked being kept indoors, and you can feel it saving up.
        set: {chill: 1}
        goto: late_road
      - choice: Go home, and never put it on again, even for Wren
        text: Odile opens her mouth, and shuts it. "That's fair," she says. "I didn't do it for the bees."
        goto: end_indoors

  late_road:
    title: The Road, Later
    text:
      - |
        The road has not waited. Two of the posts are down, and the sand has moved a hill. Odile comes with you. She has
        worn out three pairs of soles getting to that stool.
      - |
        There are figures along the way, in ditches and doorways, each doing its one thing. Every pair of eyes is
        looking at your legs.
      - if: saw_joss
        text:
          - if: felled
            text: Joss Ferriby is sitting on the viaduct, where you put him.
            else: Joss Ferriby is still on the viaduct, too seized up by now to stop you.
        else: The yellow one rusted to the viaduct, Odile says, is Joss Ferriby, the son of the keeper at Tarn.
        join: true
      - by: bram
        cases:
          shut: |
            At the seventh post Bram is standing with his back to the wind. "Nothing for me, thanks," says his suit.
          open: |
            Bram has come out from Tarn as far as the eighth post. "Should have come," he says. "Was happy. Couldn't
            look at you. It's in the book." He holds on to your hand for a long time.
          stuck: At the seventh post Bram is standing where you left him.
      - if: stage <= strained
        text: Your suit slows as it passes each one.
    choices:
      - choice: Stop at every one, and tell them how long it took
        text: |
          You say it plainly, ${gone} months, and who did the walking. Some of them shut their eyes. Most of them make
          you say it again. Odile writes down their names, and against each a day of the month.
        set: {stopped: true}
        goto: late_tarn
      - choice: Do a little dance for them
        text: |
          It is not much of a dance. But it has a hop in it that no suit would have thought of, and they know that. Joss
          blinks at you until you do it again.
        set: {stopped: true}
        goto: late_tarn
      - choice: Keep your eyes on the road
        text: You cannot yet. Odile stops at each one, and catches you up.
        goto: late_tarn

  late_tarn:
    title: Tarn, Later
    text:
      - if: met_ferriby
        text:
          - Mrs Ferriby has the same dressing gown.
          - if: place == going_home
            text: |
              "You," she says. "You went off with one of my queens. I heard where she ended up, and I heard where you
              did."
            else: |
              "You," she says. "I watched you go. You went out through my beans just the way he would have."
            join: true
        else: |
          Tarn is perfectly well. It has simply not been answering. The keeper, Mrs Ferriby, is a very small woman in a
          dressing gown, who lost her son on the last Greenhithe errand. "So you're the one," she says. "I heard that
          you'd gone the same way as Joss."
      - if: shouted and visits(confession) == 0
        text: |
          "And I've not forgotten what you shouted through my wall. I've had it by me. It's more than anybody else ever
          gave me."
      - if: visits(confession) == 0 and visits(shown_out) == 0
        text: |
          Odile asks her, flatly, why Tarn went off the air.

          "Because I said I hoped you'd starve, and your Mrs Orrell said *That was the suit, dear*. And it wasn't. It
          was in the shop with its legs off. I was in bed, in this. I'd sent you my son, and I meant it, and she
          wouldn't let me have meant it." She takes a fuse out of her pocket, and shows it to you, and puts it back.
      - if: told_ferriby
        text: She went out to him five months running, she says, and could not see that it did anything, and stopped.
      - if: told_ferriby and felled
        text: |
          "And I saw his knees. I know whose paint that was."
        join: true
      - |
        She walks all round you. She raps on your arm.

        "Nobody comes back," she says. "They're awake in there, I'm told, and nobody comes back. So either that's a very
        clever suit, or I've been sitting here for years with my feet up, eating, going to bed, while he, while all the
        time he. Well? Which is it? Come on."
      - if: stage <= strained
        text: The suit has opened your mouth a shade early.
    choices:
      - choice: Tell her what it is like in there
        check:
          type: communication
          target: 4
          bonus: {having stopped for her son: 2 if stopped else 0}
          support: Odile
        outcomes:
          success:
            text: |
              You tell her about the spider, and the stool. You leave nothing out to spare her. At the end she asks what
              kind of stool, and then she goes and gets down a travelling box.
            goto: late_carry
          narrow: |
            You get as far as "Nobody came," and cannot go on. She waits, and sees that no suit would have stopped
            there. "Five pounds, was it?" she says.
          failure:
            text: |
              You make it sound bearable. You cannot help it; she is so small. "Then he's all right as he is," says Mrs
              Ferriby, and shuts the door, and you hear her lean against it.
            goto: end_indoors
          fumble: |
            You tell her that it is never too late. She asks how many months you had to wait before somebody came, and
            then says how many he has. She does not open the door again.
      - choice: Take the suit off, and stand there
        text: |
          It takes Odile twenty minutes and a hammer. You have not been out of it in all this time. Your legs will not
          hold you, and you sit on the floor of the bee house in what is left of your underwear.

          She looks at your feet, and your shins, which are as thin as her wrists. She takes off the dressing gown and
          puts it round you. It is a month before you are fit to be put back in, and the suit, left by itself all that
          time, is very eager to have you.
        set: {chill: chill + 3}
        goto: late_carry
      - choice: Let Odile answer
        text: |
          "It took ${gone} months," says Odile, "and you take a stool, and you say *Now*. I'll show you. You can start
          on the first." Nobody has told Mrs Ferriby to do anything for years. She holds out for a week, while your suit
          paces the guest room, and then she does as she is told.
        set: {chill: chill + 1}
        goto: late_carry

  late_carry:
    title: Five Pounds of Bees
    text:
      - |
        She shakes them into the box herself, off the frames of the blue hive, and does up the four screws. "They're
        his," she says. "Don't you dare get them cold."

        Fifteen thousand bees make your teeth buzz. On the ninth night, in sight of the few lights that are left in
        Greenhithe, it comes on to freeze, and the old heater dies. There is only your pulse. And there at your elbow is
        the same old want.
      - use: night_want
      - if: grudge >= 1
        text: The suit remembers how you fought it, and has been waiting for a cold night.
      - if: grudge < 0
        text: The suit has felt you wanting it, and for once it looks round at you first.
      - if: stage <= strained
        text: You know exactly how far it is to the pumping station from here.
    choices:
      - choice: Wish the old want good evening, and make room
        text: |
          "Hello," you say. "I thought it might be you." You move up a bit.
        set: {aid: aloud}
        goto: late_roll
      - choice: Ask Odile, one more time
        text: |
          "It's started," you say. She sits up at once, and gets the stool off the sledge, and sets it where you can see
          her. "Now," she says.
        set: {aid: friend}
        goto: late_roll

  late_roll:
    check:
      type: continence
      target: 5 + chill
      bonus:
        old acquaintance: 3 if aid == aloud else 0
        goodwill: 0 - grudge if grudge < 0 else 0
        an old grudge: 0 - grudge if grudge > 0 else 0
      support: {by: Odile, if: aid == friend}
    outcomes:
      triumph: |
        You have had years of its company, and know all its stories. You let it tell one. Then you both sit and listen
        to the bees, and it is morning before either of you has thought of doing anything.
      success:
        text:
          - use: night_kept
          - |
            The suit leans on you all night, and you lean back. The sun comes up on fifteen thousand bees, all
            complaining.
        goto: end_late_honey
      narrow: |
        You feel the suit take up the slack in your arms. "Not tonight," you say. "You shall have a turn, but not
        tonight." There is a long pause, and it lets go. At sunrise your teeth are still buzzing.
      failure:
        text:
          - It gets away from you at about four.
          - use: night_lapse
            join: true
          - |
            It has you for an hour, no more, and gives you back of its own accord. Your teeth have stopped buzzing.
            Odile undoes the screws by lamplight and puts in her hand, and they run through her fingers. She goes on
            sifting until it is light, in case of one.
        goto: end_indoors
      fumble:
        text:
          - You hardly feel it take you.
          - use: night_lapse
            join: true
          - |
            Odile shouts "Now" until she has no voice. It is sunrise before you can answer, and you have been listening
            all that time to the box going quiet, from the outside of the cluster in.
