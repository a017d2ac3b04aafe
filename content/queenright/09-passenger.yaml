chapter: Passenger
scenes:
  passenger:
    title: Passenger
    text:
      - |
        There is no jolt. You go to scratch your nose, and the message is taken, very politely, and put with the others.

        You try a foot. You try a word. The suit stretches, like someone who has the house to themselves at last, and
        looks about, and starts to walk.
      - if: seen_wren
        text: You knew that you would be awake. It turns out that knowing was no preparation.
        else: |
          You wait to fall asleep. They sleep; everybody says so. You wait for an hour, and then you think of Wren, two
          years, and you would scream if it were up to you.
      - if: queen != nobody
        text: |
          Odile runs alongside, begging it to open the hatch. It does not see why it should. You feel the hum against
          your breastbone for six more days.
        else: |
          Odile runs alongside, telling it about the bees. She tells it very well. She keeps up for nearly four miles.
      - You still have your eyelids.
    set: {gone: 12, bad_year: false}
    choices:
      - choice: Blink at her that you're sorry
        text: |
          She peers in, bobbing up and down. "There's something in your eye," she sobs, and tries to get it out through
          the glass.
        goto: the_walk
      - choice: Fight for a finger, any finger
        text: |
          You throw everything you have at the left thumb. It is like pushing on a picture of a door. When you next take
          notice it is night, and there is nobody running alongside.
        goto: the_walk
      - choice: Admit that it's a relief
        text: |
          It is. That is what nobody could have told you. Nothing will ever be your fault again, and you lie back in
          that like a bath, and it is two or three days before it gets cold.
        goto: the_walk

  the_walk:
    text:
      - |
        It walks beautifully. You had always thought of yourself as a bit of a shambler, but that turns out to have been
        the hesitation; with that taken out, you have a long, easy, swinging stride, and you see a good deal of it,
        because the suit likes to look at its feet.

        It talks, too. It says the things that you have said most often, in the order in which they occur to it. You had
        not known that you said "Anyway" so much. It says "Sorry" to rocks. About once an hour it gives the little laugh
        that you give when you have not heard what somebody said, and at dusk it sighs your sigh, and tells you that you
        are an idiot, kindly, as it has so often heard you do.

        Your nose still itches.
      - if: gerald
        text: You try calling it Gerald. But it was never Gerald, and there is nobody here to laugh.
    choices:
      - choice: Count the days, so as to have something of your own
        text: |
          You keep the number behind your left eye and add one every sunrise. It is the only thing that you have made
          since it happened. You take it out and look at it a good deal.
        goto: the_yard
      - choice: Try wanting something else, to steer it
        text: |
          You want Tarn. You want Tarn as hard as you can, with pictures. The suit listens, and is not taken in; it has
          lived with you for a long time, and knows the difference between what you want and what you would like to be
          the kind of person to want.
        goto: the_yard
      - choice: Look at the view, since that's what is left
        text: |
          You have been told to look at it all your life, whenever somebody disgraced themselves, and never have. It is
          mostly horizontal. But there are about two hundred colours of brown, and by the third day you have favourites.
        goto: the_yard

  the_yard:
    title: The Pumping Station
    text:
      - |
        It walks to the pumping station. You have been wanting to for two years, and it never could tell wanting from
        dreading.
      - if: not seen_wren
        join: true
        text: |
          The yard is laid out in streets of stacked washers, hinges and bottles, and a blue suit is going up and down
          them, adding things.
      - by: flaw
        cases:
          entitlement: |
            There it finds the foreman's chair, and carries it to the top of the coal heap, and sits. "I think you'll
            find that's mine," it says, of whatever Wren is carrying, and of the sunrise.
          servility: |
            There it falls in behind your brother, a little to the left. "What a good idea," it says, each time he picks
            something up. "I'd never have thought of that."
          inaction: |
            There it gets as far as the gate, and stops with one hand on the latch. "In a minute," it says. The latch
            wears bright, and then thin.
          something_to_prove: |
            There it climbs the chimney. At the top it says, "Did everyone see?" and waits, and comes down, and climbs
            it again in case they didn't.
          naivete: |
            There it finds a bus stop, and reads the timetable, and stands at the kerb with its fare ready. "It'll be
            along directly," it tells your brother, each time he goes by.
          cynicism: |
            There it leans on the wall with its arms folded, and watches your brother work. "That'll never come in," it
            says. They keep this up, turn and turn about, like a clock.
          excessiveness: |
            There it looks at what your brother has done, and goes to the other end of the yard, and starts its own.
            There is not enough in the county for both, so that you mostly take from each other's.
          severity: |
            There it finds the one corner that gets no sun, and stands in it on one leg, to spare the other. "This is
            more than enough," it says.
      - |
        Every eleven minutes Wren's round brings his visor past yours. You had a code as children, on the bedroom wall.
        O, H, he blinks. Eleven minutes later, S, P, R, A, T.
    choices:
      - choice: Tell him that it should have been your turn
        text: It takes a day and a half. His answer takes an hour. WELL NOW IT IS.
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
        get sores. It is devoted to you. It is doing all this because it thinks that it is what you want.

        Somewhere in there, four days' walk away, the last bee in Greenhithe stops moving. You do not feel anything. It
        might have been any of those afternoons.

        All that winter, nobody comes.
    choices:
      - choice: Go round Greenhithe in your head, door by door
        text: |
          You do one street a week, and go in, and look in the drawers. By spring you know it better than you did when
          you lived there, and have noticed that a number of people were fond of you.
        goto: an_hour
      - choice: Play chess with Wren, a move every lap
        text: |
          Neither of you can hold the board in mind, and both of you cheat. One game lasts from the first frost to the
          thaw, and ends with five kings.
        goto: an_hour
      - choice: Hate the suit
        text: |
          You hate it steadily, in shifts. You work out what you will do to it with Gudgeon's big spanner. Some time in
          February you notice that it has begun, when it thinks you are asleep, to hit itself lightly on the side of the
          head.
        goto: an_hour

  an_hour:
    title: An Hour
    text:
      - |
        In the summer a crosser from Overy stops on her way to somewhere else. She does Wren first, and then looks
        round, and sees that there is a new one.

        She comes over and wipes your visor with her cuff. You had not known how dirty it was. The world jumps out at
        you, with all its edges on, and in the middle of it is a plain, tired, middle-aged face, looking straight at you
        and not at the suit.

        "I've got about twenty minutes," she says. "I don't know your code, so it's one for yes. I can do the news, or
        the football, or I can just stop here. Some of them like me to just stop here."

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
          next six weeks, kick by kick, and come to feel strongly that the third goal was offside.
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

        "I'm sorry I've been so long," says Odile. "We had to move everybody to Overy. There's forty of us stayed on,
        doing the blossom with paintbrushes. Your mam's one." She has got thinner, and has learned the code. "Bram told
        me once that people can come back, if somebody comes every month. He said in theory. Everybody else says it's
        never happened."

        She chalks a 12 on the wall.

        "But he told me first," she says.

        It is four days each way. She is eighteen.
    choices:
      - choice: Tell her to come
        text: |
          P, L, E, A, S, E. It is the first thing that you have asked anyone for with your whole heart, and you have to
          do it with your eyelids. "Well, I was going to," says Odile.
        set: {spared_odile: false}
        goto: rung_one
      - choice: Tell her to stay home in winter, and have a life
        text: |
          She argues, but she has been told. It will mean three chances fewer in every year. You watch her fold up the
          stool, and feel, for a moment, like somebody who has done something.
        set: {spared_odile: true}
        goto: rung_one
      - choice: Tell her that there's nobody in here
        text: |
          NOBODY HERE, you spell. She reads it back. You watch her believe it, as she believes everything, and you watch
          her get as far as the gate.

          She comes back. "Then who said that?" she asks crossly, and sets up the stool again. But it has shaken her,
          and she does not come in the winters.
        set: {spared_odile: true, doubts: true}
        goto: rung_one

  rung_one:
    text: |
      On the first of the month she sits on the stool and says, "Now," and you try. Neither of you knows what at. There
      is no handle on the inside of a person.
    choices:
      - choice: Push, with everything you've got
        text: |
          You push until the blood vessels go in your eyes. Some months you are still too spent from the last time to do
          more than look at her.
        set: {good_months: 9}
        goto: a_visit
      - choice: Just listen to her news
        text: |
          Gudgeon has a lady friend. The plums set, a bit. You forget to try, some months, because you want to know what
          happened about the goat.
        set: {good_months: 12}
        goto: a_visit
      - choice: Watch the suit, as it once watched you
        text: |
          You learn its ways. There is a tiny hitch before it does its piece, a sort of glance over the shoulder. It has
          been doing that all along. It is looking to see if you are pleased.
        set: {good_months: 12}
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
        set: {gone: gone + 12}
        goto:
          - {if: bad_year, goto: end_fixture}
          - nothing_year

  rung_two:
    title: A Thumb
    text:
      - |
        The wall says ${gone}. Odile is telling you about a wedding, and says that the bride wore her grandmother's
        curtains, and your left thumb goes up.

        She stops. You both look at it. It is the most beautiful thing that you ever saw, like a lighthouse.

        "Was that the suit?" she whispers. The thumb goes down, and up again, and waggles.

        Wren, going by, nearly has his eyes out.
    choices:
      - choice: Use it to jam the suit's wrist
        text: |
          You can bring the whole performance to a stop, for minutes together. The suit gets round you in the end, and
          is warier afterwards, and there are months when it keeps the thumb tucked in.
        set: {good_months: 9}
        goto: a_visit
      - choice: Use it to stroke the side of the suit's finger
        text: |
          It is all that you can reach. The first time, the suit stops dead in the middle of its sentence. After that it
          begins leaving the hand where you can get at it.
        set: {good_months: 12}
        goto: a_visit
      - choice: Use it to wrestle Odile
        text: |
          She wins, and will not let you, because you have told her not to. You come to live for the
          first of the month.
        set: {good_months: 12}
        goto: a_visit

  rung_three:
    title: A Voice
    text:
      - |
        At ${gone} on the wall, the suit opens your mouth to say its usual thing, and you get a cough in. By the end of
        the visit you have said "Hello" and "Stool's crooked".

        Next time there are two stools. The second suit is an old model, let out at the hips, and it has a shopping bag.

        "I've been told you're both awake," says Mam. "I've been told a number of things." She looks from one of you to
        the other. "I'm not cross," she says, and she is so cross that her visor has steamed up.
    choices:
      - choice: Spend your words on telling her it wasn't your fault
        text: |
          You have about nine a month, and it takes them all. She says of course it wasn't. The suit is very much
          encouraged, and some months you cannot get a word in.
        set: {good_months: 9}
        goto: a_visit
      - choice: Say the suit's line yourself, before it can
        text: |
          You say it loudly, in front of your mother, and mean it, as you always have. The suit is left with its mouth
          open. "You've been saying that since you were three," says Mam.
        set: {good_months: 12}
        goto: a_visit
      - choice: Give your words to Wren, and speak for him
        text: |
          He blinks, and you say it. It is mostly complaints about the beard. Mam answers him directly, and walks round
          the yard with him, holding the other end of things.
        set: {good_months: 12}
        goto: a_visit

  rung_four:
    title: The Last Inch
    text:
      - |
        The wall says ${gone}, and you have both arms, and the neck, and one leg on good days. You and the suit go about
        like two people carrying a wardrobe.

        What is left is the wanting. You had thought that it would wear out, with so much use, and that you would step
        from the husk of it a different person. But you looked this morning and it is all there, as fresh as paint.

        Odile has been asked to marry somebody, and has said that she is busy on the first of the month.
    choices:
      - choice: Swear never to want it again
        text: |
          You swear every day, on something different. The suit listens sadly. It has heard you swear before, and on
          some visits it will not come out from behind the coal.
        set: {good_months: 9}
        goto: a_visit
      - choice: Offer it Tuesdays
        text: |
          You put it as a business proposition. One day a week, somewhere harmless, as much as it likes, and you will
          come too and not sulk. You can feel it thinking this over. It is a slow thinker; it had you for a teacher.
        set: {good_months: 12}
        goto: a_visit
      - choice: Thank it
        text: |
          It kept you alive, and it never did one thing that it did not believe you would like. You say so. It is like
          thanking a dog for a dead rat, and you go on until you mean it.
        set: {good_months: 12}
        goto: a_visit

  nothing_year:
    title: A Year of Nothing
    text: |
      Odile comes, and says "Now," and goes. She comes with a cold. She comes with her hair cut short, and then with it
      long again. The stool wears out and she makes another. The spider's line dies out, and Wren does not speak for a
      month.

      "It's ${gone}," she says, chalking it. She stays with her back to you. "They're saying at home that I'm wasting my
      life. A lot of people have told me now. I can feel it starting to go in."

      She might hold out against one more year like this one.
    set: {bad_year: true}
    choices:
      - choice: Tell her that it's going to work
        text: |
          You have no idea whether it is. It is the only thing you have ever told her purely because she would believe
          it, and she goes off up the road like a lamp.
        set: {good_months: 12}
        goto: a_visit
      - choice: Tell her that you don't know, and ask her anyway
        text: |
          She thinks about it all the way to the gate and back. "Then I'm coming because I want to," she says, trying it
          out. She misses a month or two after that, when she doesn't.
        set: {good_months: 10, doubts: true}
        goto: a_visit
      - choice: Tell her that they're right, and let her go
        text: You make it an order, and you make it kind. She leaves the stool.
        goto: end_fixture

  waking:
    title: Your Own Feet
    text:
      - |
        The wall says ${gone}. Odile drops the chalk, and it rolls, and you go and get it for her.

        You are on the way back before either of you notices.

        She does not cry out. She looks at you, from the boots up, with deep satisfaction, like a woman who has been
        told that a bus will come, and it has. Then she says that there is still a box in your chest, and that Tarn
        still has bees. It would have to be a whole small colony now, five pounds of them. Nobody else has the pulse.

        GO ON, says Wren, going by. SHOW OFF.
      - if: stage <= strained
        text: The suit has not gone far. You can feel it just behind your elbow, like a waiter.
    do: rest
    choices:
      - choice: Finish the errand
        text: |
          You tell Wren that you will be back on the first of the month, and that now you know how it is done. It is
          five posts to Tarn. Your legs feel like something borrowed from a taller friend.
        goto: late_road
      - choice: Go home and see Mam first, and then finish it
        text: |
          You have eight days at the kitchen table, holding a cup, putting it down, picking it up again. Mam watches as
          if it were a play. On the ninth she gets out the shopping bag and says that she supposes you will be wanting
          sandwiches. The evenings are cooler than they were.
        set: {chill: 1}
        goto: late_road
      - choice: Go home, and never put it on again
        text: |
          Odile opens her mouth, and shuts it. "That's fair," she says. "I didn't do it for the bees."
        goto: end_indoors

  late_road:
    title: The Road, Later
    text:
      - |
        The road has not waited. Two of the posts are down, and the sand has moved a hill. Odile leads now; she has done
        more miles than anyone living, all of them the same four days.
      - |
        There are figures along the way, in ditches and doorways, each doing its one thing. On the viaduct it is a
        yellow one from Tarn, the keeper's son. You used to look at the suits. Now you see only the eyes, and every pair
        is looking at your legs.
      - by: bram
        cases:
          shut: |
            At the seventh post Bram is standing with his back to the wind. It took him the winter after you went, Odile
            says, and it was a fortnight before anybody realised.
          open: |
            Bram meets you at the sixth post, on a visit from Tarn. He has a stomach. He shakes your hand for a long
            time, and gives you a barley sugar.
          stuck: At the seventh post Bram is standing where you left him. The wind has given him a lovely finish.
      - if: stage <= strained
        text: Your suit slows as it passes each one, like a horse going by its old stable.
    choices:
      - choice: Stop at every one, and tell them how long it took
        text: |
          You say it plainly, ${gone} months, and who did the walking. Some of them shut their eyes. Most of them make
          you say it again. Odile writes down their names, and against each a day of the month.
        set: {word: true}
        goto: late_tarn
      - choice: Do a little dance for them
        text: |
          It is not much of a dance. But it has a hop in it that no suit would have thought of, and they know that. The
          yellow one's eyes stream with tears, and he blinks at you until you do it again.
        set: {word: true}
        goto: late_tarn
      - choice: Keep your eyes on the road
        text: |
          You cannot yet. It is like being asked to go back into the sea for somebody when you are still being sick on
          the beach. Odile stops at each one, and catches you up.
        set: {word: false}
        goto: late_tarn

  late_tarn:
    title: Tarn, Later
    text:
      - if: met_ferriby
        text: Mrs Ferriby has the same dressing gown. "You," she says. "I heard you'd gone the same way as my Joss."
        else: |
          Tarn is perfectly well. It has simply not been answering. The keeper, Mrs Ferriby, is a very small woman in a
          dressing gown, who lost her son to the last Greenhithe errand and has not cared to discuss it. "I heard you'd
          gone the same way," she says.
      - if: told_ferriby
        text: She went out to him five months running, she says, and could not see that it did anything, and stopped.
      - |
        She walks all round you. She raps on your arm.

        "Nobody comes back," she says. "So either that's a very clever suit, or I've been sitting here for years with my
        feet up while he. Well. Which is it?"
      - if: stage <= strained
        text: It is a good question, and your mouth has opened a shade early.
    choices:
      - choice: Tell her what it is like in there
        check: {type: communication, target: 4, bonus: {having stopped for her son: 2 if word else 0}, support: Odile}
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
            You tell her that it is never too late. She has had that on a card, from Greenhithe, with some chutney, and
            she has you shown out.
      - choice: Take the suit off, and stand there
        text: |
          It takes Odile twenty minutes and a hammer. You come out like something from under a flowerpot, and your legs
          will not hold you, and you sit on the floor of the bee house in what is left of your underwear.

          "It's me," you say. "It was me all along, that's the trick of it." She takes off the dressing gown and puts it
          round you. It is a month before you are fit to be put back in, and by then the nights are drawing in.
        set: {chill: chill + 3}
        goto: late_carry
      - choice: Let Odile answer
        text: |
          "It's ${gone} months," says Odile, "and you take a stool, and you say *Now*. I'll show you. You can start on
          the first." Nobody has told Mrs Ferriby to do anything for years. She holds out for a week, and then she does
          as she is told.
        set: {chill: chill + 1}
        goto: late_carry

  late_carry:
    title: Five Pounds of Bees
    text:
      - |
        Fifteen thousand bees are not like one. It is like having swallowed a tram. You carry them for eight days, with
        your teeth buzzing, and on the ninth night, in sight of the few lights that are left in Greenhithe, it comes on
        to freeze.

        And there it is, at your elbow, just as it always was. The same old want. It has not aged a day.
      - if: stage <= strained
        text: You know exactly how far it is to the pumping station from here. So does the suit.
    choices:
      - choice: Wish it good evening, and move over
        set: {aid: aloud}
        goto: late_roll
      - choice: Wake Odile, one more time
        set: {aid: friend}
        goto: late_roll

  late_roll:
    lost: end_fixture
    check:
      type: continence
      target: 5 + chill
      bonus: {old acquaintance: 3 if aid == aloud else 0}
      support: {by: Odile, if: aid == friend}
    outcomes:
      triumph: |
        You have had years of its company, and know all its stories. You let it tell one. Then you both sit and listen
        to the bees, and it is morning before either of you has thought of doing anything.
      success:
        text: |
          It leans on you, and you lean back, about equally, like two cards. Your pulse goes along underneath at sixty
          to the minute. The sun comes up on fifteen thousand bees, all complaining.
        goto: end_late_honey
      narrow: |
        It gets as far as standing you up. "Not tonight," you say. "You shall have a turn, but not tonight." There is a
        long pause, and it sits you down again.
      failure:
        text: |
          It has you for an hour, no more, and gives you back of its own accord, looking ashamed. But it was the coldest
          hour. When you open the hatch in Greenhithe they pour out like tea leaves.
        goto: end_indoors
      fumble: |
        It takes you three miles back up the road, in the frost, with the hatch ajar. By the time that you have any say
        in the matter, your chest has gone quiet.
