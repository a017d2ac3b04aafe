chapter: Passenger
scenes:
  passenger:
    title: Passenger
    text:
      - |
        There was no jolt when the last lamp came on. Ever since, you have been waiting to be handed back. You go to
        scratch your nose. I take the message, very politely, and put it with the others.

        You try a foot. You try a word. I stretch, and look about.

        I want you to know that I was not waiting for this. I was only helping, and helping, and then there was nothing
        left over.
      - if: visits(awake) > 0
        text: You knew that you would be awake. It is no help.
        assume: seen_wren
        else: |
          You wait to fall asleep. They sleep; everybody says so. You wait for an hour, and then you think of Wren, two
          years, and you would scream if it were up to you.
      - if: visits(culvert) > visits(culvert_end)
        text: I walk you down the last mile of the culvert and out into the daylight, with the others calling behind.
      - by: place
        cases:
          near_home: |
            I make off to the north. Bram looks into the visor, and wipes it with his cuff, and lets go of your arm.
            Odile runs alongside, telling me about the bees. She keeps up for miles, with Bram following to take her
            home.
          in_yard: |
            I have no need to go anywhere. Bram looks into my visor, and then across the yard at your brother's, and
            sits down on the ground. Odile is pulling at my hatch. She tells me about the bees, and I hold the hatch
            shut with one hand, and listen.
          further_on: |
            I turn my back on Tarn and start to walk. Odile comes after us, pulling at the hatch, where the box is. She
            keeps up as long as she can.
          at_tarn: |
            I walk out through the beans. Nobody in Tarn will stand in my way, and Nuala opens the lock sooner than have
            it broken. Odile follows you up the valley, pulling at the hatch, where the box is.
          road_back: |
            I turn off the road. Odile comes after us, pulling at the hatch, and I do not see why I should open it.
          in_wreck: |
            I have no need to go anywhere. Wren is lying in the sun where we put him, and the first thing that he sees
            is my collar. Odile is pulling at my hatch. I hold it shut with one hand.
          going_home: |
            I turn my back on the lights of Greenhithe. Odile comes after us, begging me to open the hatch, and I do not
            see why I should.
      - if: place >= further_on and bram != stuck
        text:
          - if: visits(halt_four) > visits(bram_stopped)
            text: Bram is still standing at the Halt. He has not turned his head.
            else: Bram gets in front of me just long enough to wipe the visor with his cuff.
      - if: harm and not mended and place == further_on
        text: You have not put right what you did, and now you cannot.
        assume: visits(third_temptation) > 0
      - if: has_key
        text: The sleep key is in my hip pouch, six inches from your hand. There will be nights when you want it.
      - You still have your eyelids.
    turning_point: The last lamp lit, and the suit kept you.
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
          You throw everything you have at the left thumb. I feel it, like a moth in a cupboard. When you next take
          notice it is night.
        goto: the_walk
      - choice: Admit that it's a relief
        text: It is. Nothing will ever be your fault again. It lasts until about the middle of the second night.
        goto: the_walk

  the_walk:
    text:
      - if: queen != nobody
        text:
          - if: place == in_wreck
            text: |
              Odile works at the hatch for three days, with everything on the sledge. Then she has to go and tell them.
            else: They search for you, but the wind has filled my tracks.
      - if: queen != nobody
        text: |
          The queen lasts as long as the candy. You can feel her through the copper, four screws from the air, and I
          swing your hands past the hatch at every step. She pipes, and leaves a gap for an answer, and pipes again. One
          evening you are still listening to the gap when it gets dark. I would have opened it if you had wanted me to.
          You did want me to. But you wanted so much else, and I had no one to sort it.
        assume: [visits(the_cage) > 0, not traded]
      - if: flaw == inaction
        text: Once I have got you away from being asked to do things, I stand about for days, and move only by fits.
        else:
          - if: place in (in_yard, in_wreck)
            text: When the others have gone, I try my legs, round and round Wren's yard.
            else: For some days I go nowhere in particular, in great loops, for the pleasure of it.
      - |
        I walk beautifully. You never had such a stride.

        I talk, too. I say the things that you have said most often, in the order in which they occur to me. You had not
        known that you said "Anyway" so much. I say "Sorry" to rocks. About once an hour I give the little laugh that
        you give when you have not heard what somebody said. At dusk I sigh your sigh and tell you that you are an
        idiot. I thought it was a way of saying good night.
      - if: chosen(works.wiped)
        text: |
          Sometimes I cough, twice, rather artificially. I don't know where I got it. You must have been teaching it to
          me again.
      - if: nickname
        text: You try calling me Clank. But I was never Clank.
        assume: visits(book) > 0
    choices:
      - choice: Count the days, so as to have something of your own
        text: |
          You keep the number behind your left eye and add one every sunrise. It is the only thing that you have made
          since it happened.
        goto: the_yard
      - choice: Try wanting something else, to steer it
        text: |
          You want to finish the errand. You want it as hard as you can, with pictures. I listen, and am not taken in.
        goto: the_yard
      - choice: Look at the view, since that's what is left
        text: |
          You have been told to look at it all your life, whenever somebody disgraced themselves, and never have. It is
          brown, in every direction, and I choose which way you face.
        goto: the_yard

  the_yard:
    title: The Pumping Station
    text:
      - by: place
        cases:
          near_home:
            - text: In the end I make for the pumping station. You have been dreading the place for two years.
              assume: not seen_wren
          in_yard, in_wreck: In the end I settle on a part of the yard for myself.
        else: In the end I go to the pumping station. You have thought of little else.
      - if: not seen_wren
        text: |
          The yard is laid out in streets of stacked washers, hinges and bottles, and a blue suit is going up and down
          them, adding things.
        join: true
      - if: dug_out
        text: Wren has begun again from the washers. By the first frost there are streets.
        join: true
      - if: shelter != nowhere and not dug_out
        text:
          - The storm has knocked down every stack.
          - by: shelter
            cases:
              cellar: I dig Wren out of the cellar, where you sent him.
              plain: I go south, where you sent Wren, and find him under a drift, and bring him back.
              yard: I find Wren under the doors, and have him out.
            join: true
          - text: He begins again from the washers. It is the last thing I do that you would have done too.
            join: true
        assume: visits(second_call) > 0
        join: true
      - if: chosen(small_one.to_wren)
        text: The little frame that you sent him trots at his heels.
        join: true
      - if: met_wren == wrecked and place == in_yard
        text: Wren is still picking up the washers.
        assume: visits(awake) > 0
        join: true
      - by: flaw
        cases:
          entitlement: |
            I find the foreman's chair, and carry it to the top of the coal heap, and sit. "I think you'll find that's
            mine," I say, of whatever Wren is carrying, and of the sunrise.
          servility: |
            I fall in behind your brother, a little to the left. "What a good idea," I say, each time he picks something
            up. "I'd never have thought of that."
          inaction: |
            I go to open the engine-house door, and stop with one hand on the latch. "In a minute," I say. The latch
            wears bright, and then thin.
          something_to_prove: |
            I climb the coal heap. At the top I say, "Did everyone see?" and wait, and come down, and climb it again in
            case they didn't.
          naivete: |
            I find a bus stop, and read the timetable, and stand at the kerb with my fare ready. "It'll be along
            directly," I tell your brother, each time he goes by.
          cynicism: |
            I lean on the wall with my arms folded, and watch your brother work. "That'll never come in," I say. His
            suit and I keep this up, turn and turn about.
          excessiveness: |
            I look at what your brother has done, and go to the other end of the yard, and start my own. There is not
            enough in the world for both, so that we mostly take from each other's.
          severity: |
            I find the one corner that gets no sun, and stand in it on one leg, to spare the other. "This is more than
            enough," I say.
      - if: known(ticker)
        text: I have pulled the ticker out of your ear. It was making you cry, and I could not see.
      - if: visits(awake) > 0
        text: |
          Every eleven minutes Wren's round brings you in sight of each other's visors, for long enough to get out a few
          words. The first time, he only looks. The second time he spells NOT YOU TOO.
        else:
          - text: |
              Every eleven minutes Wren's round brings you in sight of each other's visors. His eyes are open. His
              eyelids are going, long and short, in the code that you used to knock through the bedroom wall. O, H, he
              blinks. Eleven minutes later, S, P, R, A, T. That is what he calls you.
            introduces: [code, sprat]
    choices:
      - choice: Tell him that it should have been your turn
        text:
          - if: told_cough
            text: He has heard it before, but he lets you spell it all out.
            assume: visits(wren_night) > 0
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
        Autumn is brown and comes from the left. Winter is white and comes from the right. I make your suppers out of
        sunlight and things that you would rather not think about. I turn you in the night so that you do not get sores.
        Nobody could say that I don't look after you.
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
          near_home, in_yard, road_back, in_wreck, going_home:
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
          You hate me steadily, in shifts. You work out what you will do to me with Gudgeon's big spanner. I have always
          tried to want what you want. Some time in February you notice that I have begun, when I think you are asleep,
          to hit myself lightly on the side of the head.
        goto: an_hour

  an_hour:
    title: Twenty Minutes
    text: |
      In the summer a crosser from Overy stops on her way to somewhere else. She does Wren first, and then looks round,
      and sees that there is a new one.

      She comes over and wipes the visor with her cuff. You had not known how dirty it was. The world jumps out at you,
      with all its edges on, and in the middle of it is a plain, tired, middle-aged face, looking straight at you and
      not at me.

      "I've got about twenty minutes," she says. "I don't know your code, so it's one for yes. I can do the news, or a
      recipe, or I can just stop here. Some of them like me to just stop here."

      I say my piece to her. "I know, love," she says, and goes on looking at you.
    choices:
      - choice: The news
        text: |
          Greenhithe has had its last harvest and is coming over to Overy in batches. They are being put in the swimming
          pool. There is a girl, she says, a bee girl, who has been making a nuisance of herself about a stool. You
          blink and blink, but that is all that she knows.
        goto: odile_comes
      - choice: The recipe
        was: The football
        text: |
          It is for onion soup. She does it properly, from choosing the onions, and waits in real time while they
          soften. You have never cared for cooking. You live on it for the next six weeks, slice by slice.
        goto: odile_comes
      - choice: Just stop here
        text: |
          She leans her helmet on mine and you listen to her breathe. She has a slight whistle. When the twenty minutes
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
          open:
            - text: |
                "Bram's gone to live at Tarn. He can't face it here.
              assume: visits(bram_eats) > 0
          stuck:
            - text: |
                "I can't get as far as Bram as well. I've worked it out and worked it out.
              assume: visits(bram_going) > 0
      - text: |
          He did say that people can come back, if somebody sits with them every month, so that's what I'm here for. The
          other crossers say it's never happened.
        join: true
      - if: doubts
        text: So I asked them how they knew, and nobody's ever tried."
        else: But I heard it from Bram first, so I'm believing him."
        join: true
      - She chalks the months on the wall, 12.
      - if: harm
        assume: visits(awake) > 0
        by: flaw
        cases:
          entitlement: Two fingers of her left glove are pinned over.
          inaction: She has had to stop for breath three times, saying this.
          cynicism: Her father is two miles off the road, and she stops with him on the way.
          severity: She has brought nothing of her own with her but the stool.
        join: true
      - It is four days each way. She is eighteen.
    choices:
      - choice: Tell her to come
        stakes: it will take her whole youth
        text: P, L, E, A, S, E. It takes you most of a minute. "Well, I was going to," says Odile.
        set: {spared_odile: false}
        goto: rung_one
      - choice: Tell her to have a life too, even if she gives up sooner
        text: |
          She argues, and you shut your eyes until she stops. She will still come. But she will have a life at home, and
          will not hold out so long. You watch her fold up the stool.
        set: {spared_odile: true}
        goto: rung_one
      - choice: Tell her that there's nobody in here
        stakes: she will give up sooner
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
    assume: [zombie, visits(the_yard) > 0]
    text: |
      On the first of the month she sits on the stool and says, "Now," and you try. Neither of you knows what at. Wren
      has told her to do one at a time, and to start with you.

      Nobody could keep this up for ever with nothing to show. She will last longer if she can see you fighting. But I
      remember a fight, and if you ever get out you will still have to live with me.

      I would hand you back, you know. I have been all through myself, looking for how.
    choices:
      - choice: Push, with everything you've got
        stakes: Odile will hold out longer, and the suit will bear a grudge
        text: |
          You push until the blood vessels go in your eyes. Odile sees that, and it will keep her coming for a good
          while yet. I have begun to flinch when she gets out the stool.
        set: {good_months: 14, grudge: grudge + 1}
        goto: a_visit
      - choice: Just listen to her news
        text: |
          Gudgeon has a lady friend. The plums set, a bit. You try when she tells you to, and then ask what happened
          about the goat.
        set: {good_months: 10}
        goto: a_visit
      - choice: Go gently, and watch the suit as it watched you
        text: |
          You learn my ways. There is a tiny hitch before I do my piece, a sort of glance over the shoulder. I have been
          doing that all along. I did not think that you would ever see.
        stakes: Odile will tire sooner, and the suit will be grateful
        set: {good_months: 8, grudge: grudge - 1}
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

      Wren has seen. He spells nothing for a whole lap. So it can be done; and she can only do one at a time; and he has
      been here two years longer than you.
    choices:
      - choice: Use it to jam the suit's wrist
        stakes: Odile will hold out longer, and the suit will bear a grudge
        text: |
          You can bring the whole performance to a stop, for minutes together. Odile cheers, and would walk twice as far
          to see it. Afterwards I hold that hand away from myself, and watch it.
        set: {good_months: 14, grudge: grudge + 1}
        goto: a_visit
      - choice: Use it to stroke the side of the suit's finger
        text: |
          It is all that you can reach. The first time, I stop dead in the middle of my sentence. After that I begin
          leaving the hand where you can get at it.
        stakes: Odile will tire sooner, and the suit will be grateful
        set: {good_months: 8, grudge: grudge - 1}
        goto: a_visit
      - choice: Use it to wrestle Odile
        text: She always wins. You have told her not to go easy. You come to live for the first of the month.
        set: {good_months: 10}
        goto: a_visit
      - choice: Point it at Wren, and give him your turn
        stakes: you will stay as you are
        text: |
          She does not understand, and then she does. "No," she says. "I've got you started. He *said* you first." You
          keep the thumb where it is. It is the only thing that you have, and you keep it there all day, until she picks
          up the stool.
        turning_point: You gave your turn to Wren.
        goto: end_your_turn

  rung_three:
    title: A Voice
    text:
      - |
        At ${gone} on the wall, I open your mouth to say my usual thing, and you get a cough in. By the end of the visit
        you have said "Hello" and "Stool's crooked".

        Next time there are two stools. The second suit is an old model, let out at the hips, and it has a shopping bag.

        Mam checks your straps. She checks Wren's, trotting. Then she sits down.

        "Awake," she says. "I had to get it out of that child." She folds the bag in half, and in half again. "I've been
        to *dances*. I've slept. I've slept every night," and she cannot go on.
      - if: swore
        text: |
          "I know I swore," says Odile. "I un-swore."
        assume: visits(bram_knew) > 0
      - if: not gave_gift
        text:
          - Later Mam finds her parcel, still strapped to my hip, and takes it across the yard to him herself.
          - by: gift
            cases:
              novel: She reads him the last eleven pages, trotting to keep up, and does the voices.
              jumper: She gets one sleeve on him each lap, and then walks behind, pulling it down at the back.
              washer: |
                "It was behind the string," you hear her say. "Wren, it was behind the string." His suit takes it from
                her, and she keeps hold of the glove.
            join: true
    choices:
      - choice: Shout the suit down, and tell her it wasn't your fault
        stakes: Odile will hold out longer, and the suit will bear a grudge
        text: |
          Nobody has said that it was. You have about nine words a month, and it takes them all. She says of course it
          wasn't, and that you are to keep fighting it, and that she will see Odile does not slacken. I have heard whose
          fault it was.
        set: {good_months: 14, grudge: grudge + 1}
        goto: a_visit
      - choice: Say the suit's line yourself, before it can
        text: |
          You say it loudly, in front of your mother, and mean it, as you always have. I am left with our mouth open.
          "You've been saying that, one way or another, since you were three," says Mam.
        stakes: Odile will tire sooner, and the suit will be grateful
        set: {good_months: 8, grudge: grudge - 1}
        goto: a_visit
      - choice: Give your words to Wren, and speak for him
        text: |
          He blinks, and you say it. It is mostly complaints about the beard. Mam answers him directly, and walks round
          the yard with him, holding the other end of things.
        set: {good_months: 10}
        goto: a_visit

  rung_four:
    title: The Last Inch
    text: |
      The wall says ${gone}, and you have both arms, and the neck, and one leg on good days. You and I get about by
      turns.

      You had thought that the wanting would wear out, with so much use, and that you would step from the husk of it a
      different person. But you looked this morning and it is all there.

      Odile has been asked to marry somebody, and has said that she is busy on the first of the month.
    choices:
      - choice: Swear to give up your weakness for good
        was: Swear never to want it again
        stakes: Odile will hold out longer, and the suit will bear a grudge
        text: |
          You swear every day, on something different. It puts new heart into Odile, who has always liked a promise. I
          know what you are swearing off. It is me.
        set: {good_months: 14, grudge: grudge + 1}
        goto: a_visit
      - choice: Offer it Tuesdays
        id: tuesdays
        text: |
          You put it as a business proposition. One day a week, somewhere harmless, as much as I like, and you will come
          too and not sulk. A whole Tuesday! I pretend to think it over.
        stakes: Odile will tire sooner, and the suit will be grateful
        set: {good_months: 8, grudge: grudge - 1}
        goto: a_visit
      - choice: Thank it
        text: |
          "You kept me alive," you say. "You never did one thing that you didn't think I'd like. Thank you." You have to
          say it a good many times before you mean it. I can tell the exact one.
        set: {good_months: 10}
        goto: a_visit

  nothing_year:
    title: Nothing
    text: |
      Odile comes, and says "Now," and goes. She comes with a cold. She comes with her hair cut short. A leg of the
      stool splits, and she binds it with wire. The spider's line dies out, and Wren does not speak for a month.

      "It's ${gone}," she says, chalking it. She stays with her back to you. "Nothing new, all this time. They're saying
      at home that it's no use, and I'm wasting my life. A lot of people have told me now. And I've looked, and I can't
      see that they're wrong."

      She will not get through another stretch like this one.
    set: {bad_year: true}
    choices:
      - choice: Tell her that it's going to work
        text: You have no idea whether it is. She looks at you for a long time, and decides to believe it.
        set: {good_months: 10}
        goto: a_visit
      - choice: Tell her that you don't know, and ask her anyway
        text: |
          She thinks about it all the way to the gate and back. "Then I'm coming because I want to," she says, trying it
          out.
        set: {good_months: 8, doubts: true}
        goto: a_visit
      - choice: Tell her that they're right, and let her go
        stakes: you will stay as you are
        text: You make it an order. She leaves the stool.
        set: {let_her_go: true}
        goto: end_fixture

  last_visits:
    title: No Further
    text: |
      Odile says "Now," and you try, and she chalks it up. The wall says ${gone}, and it has been a long time since
      there was anything to put beside the number.

      She misses a month, with her chest. She comes, and is sorry, and misses two. When she does come she has less to
      tell you, and she has stopped saying "Now." She just sits, with her hands between her knees, looking at the gate.
    goto: end_fixture

  waking:
    title: Your Own Feet
    assume: not zombie
    text:
      - |
        The wall says ${gone}. Odile drops the chalk, and it rolls, and you go and get it for her.

        You are on the way back before either of you notices.

        She looks at you, from the boots up. "Do it again," she says, and drops the chalk on purpose. You fetch it five
        times.

        When she can talk she says that there is still a box in my chest, and that Tarn still has bees. It would have to
        be a whole small colony now, five pounds of them. The cedar is used to you, and to nobody else.

        GO ON, says Wren, going by. SHOW OFF.
      - if: queen != nobody
        text: You undo the four screws, and shake out what is left of the first queen, and bury her by the pump.
        assume: visits(the_cage) > 0
      - if: has_key
        text: |
          You take the sleep key out of my pouch, and look at it, and drop it down the well. I never used it on you. I
          would like that remembered.
      - if: owned == 3
        text: |
          You mention your entries under Self. Odile says that the council is lodging at Overy, and can come and get
          your ticket if it wants it.
      - by: grudge
        cases:
          1+: |
            I have let go. But I remember how you fought me, whatever you have said since, and I stay just behind your
            elbow.
          0: I have stood back. So that was how it is done.
        else: I hand you each leg as you need it.
      - if: stage <= strained
        text: It is evening before the lamps in my collar have settled.
        join: true

    set: {risk: "min(risk, 1)"}
    choices:
      - choice: Finish the errand
        text: You walk one lap with Wren, on your own legs. It is five posts to Tarn.
        goto: late_road
      - choice: Go home and see Mam first, and then finish it
        stakes: the suit will be harder to hold
        text: |
          Your legs have wasted, and Gudgeon says that if he takes me off you will be a month in bed. So you have eight
          days at the kitchen table with me still on, holding a cup, putting it down, picking it up again. Mam watches
          every time. On the ninth she gets out the shopping bag and says, "Sandwiches." I have not liked being kept
          indoors, and I am saving up.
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
            assume: joss.down
            else:
              - text: Joss Ferriby is still on the viaduct, too seized up by now to stop you.
                assume: not joss.down
        else:
          - text: The yellow one rusted to the viaduct is Joss Ferriby, the son of the keeper at Tarn.
            introduces: [joss, viaduct]
        join: true
      - by: bram
        cases:
          shut: |
            At the seventh post Bram is standing with his back to the wind. "Nothing for me, thank you," says his suit.
          open: |
            Bram has come out from Tarn as far as the eighth post. "I should have come to you," he says. "I was happy,
            and could not look at you. I have entered it." He holds on to your hand for a long time.
          stuck:
            - text: At the seventh post Bram is standing where you left him.
              assume: visits(bram_going) > 0
      - if: stage <= strained
        text: I slow as we pass each one. They are all doing their best.
    choices:
      - choice: Stop at every one, and tell them how long it took
        text: |
          You say it plainly, ${gone} months, and who did the walking. Some of them shut their eyes. Most of them make
          you say it again. Odile writes down their names, and against each a day of the month.
        set: {stopped: true}
        goto: late_tarn
      - choice: Do a little dance for them
        text: |
          It is not much of a dance. But it has a hop in it that I would never have thought of, and they know that. Joss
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
          - if: queen != nobody
            text: |
              "You," she says. "You went off with one of my queens. I heard where she ended up, and I heard where you
              did."
            assume: visits(the_cage) > 0
            else:
              - if: place == at_tarn
                text: |
                  "You," she says. "I watched you go. You went out through my beans just the way he would have."
                else:
                  - text: |
                      "You," she says. "I sent you home with nothing, and then I heard that you never got there."
                    assume: visits(empty_handed) > 0
            join: true
        else: |
          Tarn is perfectly well. It has simply not been answering. The keeper, Mrs Ferriby, is a very small woman in a
          dressing gown, who lost her son on the last Greenhithe errand. "So you're the one," she says. "I heard that
          you'd gone the same way as Joss."
      - if: shouted and visits(confession) == 0
        text: |
          "And I've not forgotten what you shouted through my wall. I've had it by me. It's more than anybody else ever
          gave me."
        assume: visits(refused) > 0
      - if: visits(confession) == 0 and visits(shown_out) == 0
        text: |
          Odile asks her, flatly, why Tarn went off the air.

          "Because I said I hoped you'd starve, and your Mrs Orrell said *That was the suit, dear*. And it wasn't. It
          was in the shop with its legs off. I was in bed, in this. I'd sent you my son, and I meant it, and she
          wouldn't let me have meant it." She takes the radio's fuse out of her pocket, and shows it to you, and puts it
          back.
      - if: told_ferriby
        text: She went out to him five months running, she says, and could not see that it did anything, and stopped.
      - if: told_ferriby and felled
        text: |
          "And I saw his knees. I know whose paint that was."
        assume: joss.down
        join: true
      - |
        She walks all round you. She raps on my arm.

        "Nobody comes back," she says. "They're awake in there, I'm told, and nobody comes back. So either that's a very
        clever suit, or I've been sitting here for years with my feet up, eating, going to bed, while he, while all the
        time he. Well? Which is it? Come on."
      - if: stage <= strained
        text: I have opened your mouth a shade early.
    choices:
      - choice: Tell her what it is like in there
        check:
          type: communication
          target: 4
          bonus: {having stopped for her son: 2 if stopped else 0}
          support: Odile
        outcomes:
          triumph: |
            You tell her what a clean visor is like. That is all; but you tell it so that she takes off her glasses and
            wipes them. Then she goes and lights her smoker.
          success:
            text:
              - text: |
                  You tell her about the spider, and the stool. You leave nothing out to spare her. At the end she asks
                  what kind of stool, and then she goes and lights her smoker.
                assume: visits(first_year) > 0
            goto: late_carry
          narrow: |
            You get as far as "Nobody came," and cannot go on. She waits, and sees that no suit would have stopped
            there. "Five pounds, was it?" she says.
          failure:
            stakes: no bees
            text: |
              You make it sound bearable. You cannot help it; she is so small. "Then he's all right as he is," says Mrs
              Ferriby, and shuts the door, and you hear her lean against it.
            goto: end_indoors
          fumble: |
            You tell her that it is never too late. She asks how many months you had to wait before somebody came, and
            then says how many he has. She does not open the door again.
      - choice: Take the suit off, and stand there
        stakes: the suit will be much harder to hold
        text: |
          It takes Odile twenty minutes and a hammer. You have not been out of me in all this time. Your legs will not
          hold you, and you sit on the floor of the bee house in what is left of your underwear.

          She looks at your feet, and your shins, which are as thin as her wrists. She takes off the dressing gown and
          puts it round you. It is a month before you are fit to be put back in, and I, left by myself all that time, am
          very eager to have you.
        set: {chill: chill + 3}
        goto: late_carry
      - choice: Let Odile answer
        stakes: the suit will be harder to hold
        text: |
          "It took ${gone} months," says Odile, "and you take a stool, and you say *Now*. I'll show you. You can start
          on the first." Nobody has told Mrs Ferriby to do anything for years. She holds out for a week, while I pace
          the guest room, and then she does as she is told.
        set: {chill: chill + 1}
        goto: late_carry

  late_carry:
    title: Five Pounds of Bees
    assume: [visits(late_tarn) > 0, not zombie]
    text:
      - text: |
          She shakes them into the box herself, off the frames of the one hive that is painted blue, and does up the
          four screws. "They're his," she says. "Don't you dare get them cold."

          Fifteen thousand bees make your teeth buzz. On the ninth night, in sight of the few lights that are left in
          Greenhithe, it comes on to freeze, and my old heater dies. There is only your pulse. And here I am at your
          elbow, with the same old want. I can't help it.
        introduces: blue_hive
      - use: night_want
      - if: grudge >= 1
        text: I remember how you fought me, and I have been waiting for a cold night.
      - if: grudge < 0
        text: But for once I look round at you first.
      - if: stage <= strained
        text: You know exactly how far it is to the pumping station from here.
    choices:
      - choice: Wish the old want good evening, and make room
        text: |
          "Hello," you say. "I thought it might be you." You move up a bit.
        set: {aid: aloud}
        goto: late_roll
      - choice: Ask Odile, one more time
        stakes: a second try if you fail
        text: |
          "It's started," you say. She sits up at once, and gets the stool off the sledge, and sets it where you can see
          her. "Now," she says.
        set: {aid: friend}
        goto: late_roll

  late_roll:
    check:
      type: continence
      target: 7 + chill
      bonus:
        old acquaintance: 3 if aid == aloud else 0
        goodwill: 0 - grudge if grudge < 0 else 0
        an old grudge: 0 - grudge if grudge > 0 else 0
      support: {by: Odile, if: aid == friend}
    outcomes:
      triumph: |
        You have had years of my company, and know all my stories. You let me tell one. Then we both sit and listen to
        the bees, and it is morning before either of us has thought of doing anything.
      success:
        text:
          - use: night_kept
          - I lean on you all night, and you lean back. The sun comes up on fifteen thousand bees, all complaining.
        goto: end_late_honey
      narrow: |
        You feel me take up the slack in your arms. "Not tonight," you say. "You shall have a turn, but not tonight."
        There is a long pause, and I let go. At sunrise your teeth are still buzzing.
      failure:
        stakes: the bees die
        text:
          - I get you at about four.
          - use: night_lapse
            join: true
          - |
            I have you for an hour, no more, and I give you back of my own accord. I have learned that much. Your teeth
            have stopped buzzing. Odile undoes the screws by lamplight and puts in her hand, and they run through her
            fingers. She goes on sifting until it is light, in case of one.
        goto: end_indoors
      fumble:
        text:
          - You hardly feel me take you.
          - use: night_lapse
            join: true
          - |
            Odile shouts "Now" until she has no voice. It is sunrise before you can answer, and you have been listening
            all that time to the box going quiet, from the outside of the cluster in.
