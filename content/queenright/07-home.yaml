chapter: Home
passages:
  night_want:
    by: flaw
    cases:
      entitlement: |
        There had better be a band tomorrow, that's all I say. They will probably give the credit to Odile. After
        everything that you have been through! Doesn't it make your heart thump?
      servility: |
        Odile, half asleep, says that she is cold, and wonders if you could possibly budge over to the windy side. It
        would chill the box right through. But she did ask. She has been so good. I have *of course* all ready.
      inaction: |
        All that you need do is get up every hour and walk in a circle, to keep the blood moving. The first hour is
        nearly up. But it is so still, and you might jog the box. Wouldn't it be better left?
      something_to_prove: |
        It is only five miles. Nobody has ever arrived in the dark, at a run, with the bees. Think of their faces! I
        have told your heart, and it is warming up.
      naivete: |
        The box feels lovely and warm. It is sure to be fine. There is a gauge that you are supposed to check every ten
        minutes, but doesn't that seem mistrustful? Shut your eyes. Things have a way of working out.
      cynicism: |
        And for what? It will all fail again in three years, as it did last time. You have been had, all of you, by an
        insect. I only mention it. I can feel your pulse going thin and sour, and the hum falters.
      excessiveness: |
        If warm is good, warmer is better. We could run on the spot. We could wrap the box in everything on the sledge
        and light the stove under it. You do want this to work, don't you? Then why stop at enough?
      severity: |
        You will have to eat, that is the thing. You will have to eat everything that is left on the sledge, tonight,
        and lie on the soft pack, and be thoroughly well looked after. After what you have done? I have closed your
        throat, to spare you.
  night_kept:
    by: flaw
    cases:
      entitlement: You let Odile have the credit, and the band, over and over, until your heart gives up the argument.
      servility: |
        "No," you tell Odile. "I'm sorry you're cold." She says all right. You stay in the lee, and listen to her
        shiver.
      inaction: You get up. You walk your circle and lie down, and an hour later you get up again. You do it nine times.
      something_to_prove: You stay lying down, five miles short. You will arrive at a walk, in daylight, like anybody.
      naivete: You read the gauge every ten minutes. Twice it is not fine, and you pack in more felt.
      cynicism: You cannot prove that it is worth doing. You breathe slowly and do it.
      excessiveness: You put on one blanket, and leave the stove on the sledge. You can see it from where you lie.
      severity: You swallow every mouthful, and get on to the soft pack, and stay there.
  night_lapse:
    by: flaw
    cases:
      entitlement: |
        "I've done enough for you," I tell the box, and I take the felt from round it and wrap it about your own neck.
      servility: |
        "Of course," I say, though Odile has not asked again, and I move over to the windy side and lie there with the
        hatch to the weather.
      inaction: |
        "In a minute," I say. You lie and feel the blood slow down, and the copper cool, and know what you ought to do.
      something_to_prove: |
        "Five miles," I say, and we are running, with your heart at a hundred and fifty and the box banging on your
        ribs. Then I fall, and the hatch springs.
      naivete: |
        "It'll be fine," I say, and I turn the gauge to face the other way, and shut your eyes for you.
      cynicism: |
        "Let's see how much I'm really needed," I say, and I ease the box half an inch off your breastbone, and wait.
      excessiveness: |
        "Just a bit warmer," I say, and light the stove. You smell hot cedar. The hum goes up to a scream, and the hatch
        bursts open to the night.
      severity: |
        "I've had plenty," I say. I spit out the supper tube and roll you off the pack on to the stones, and you feel
        the warmth go out of you and out of the box.
  quick_rescue:
    by: shelter
    cases:
      cellar: |
        Bricks go over my shoulder in a steady stream. In a quarter of an hour there is a hole, and a blue helmet in it,
        and we haul him up into the sun.
      plain: |
        I quarter the plain at forty miles an hour with my ear to the ground, until something under a drift says,
        "That'll." We have him out by the ankles, and turn him to the sun.
      yard: |
        Doors go sailing away over the wall, one after another. Then there is a shoulder, and a visor, and we drag him
        out into the sun.
  wren_found:
    - if: heard_bottles
      text: |
        YOU DIDNT SAY IF YOU LIKED THEM, he says, when he can. THE BOTTLES. You say that they are just what you wanted.
      assume: shelter == yard
      else:
        - He has something to tell you, about how it started. He has had a long time, under there, to get it short.
        - use: the_bottles

scenes:
  homeward:
    title: The Road Back
    assume: [queen != nobody, not traded]
    text:
      - |
        We walk differently with somebody in us. We go round bumps. When you are frightened she pipes, a thin high note
        that comes up through your collarbone.
      - if: visits(second_call) > 0
        text: She pipes each night when you try the ticker, and there is no answer.
        join: true
      - if: chosen(withy.felt)
        text: The box is wearing the little quilted jacket from Withy, twenty years late.
        join: true
      - if: racing >= 2
        text: |
          She cannot settle. Your heart has never slowed since I began getting away from you, and she has to lie on it.
      - by: late
        cases:
          3: Odile counts up the days at every post. If nothing else goes wrong, you will be home on the last day.
          4+: |
            Odile has stopped counting the days aloud. You are past Mrs Orrell's limit, and the hive is dying as you
            walk.
      - by: bram
        cases:
          shut: Bram leaves the book with Odile and goes a long way ahead, kicking stones out of your path.
          open:
            - text: |
                Bram has said that he will see you home. He leaves the book with Odile and goes ahead, rattling
                slightly. It is the jar.
              assume: [known(almond), visits(tarn_door) > 0]
          stuck: Odile carries the book, and leads. She keeps looking ahead for the seventh post.
      - if: stage <= fraying
        text: The queen frets whenever you do the walking. She prefers me.
    set: {place: road_back}
    choices:
      - choice: Use your ticket to unlock the crossers' sail trolley
        if: late >= 1 and not ticket_void
        locked: ${'Your ticket is void.' if ticket_void else ''}
        text: |
          It runs on the old rails as far as the gorge, and will save a day. All that you need do is hold the brake half
          on, and not think about your brother lying under something.

          *It goes faster than this,* I say. *He has not made a sound since the storm. It goes a great deal faster.*
        set: {late: late - 1}
        check: {type: continence, target: 4, bonus: {the suit's head start: head_start}}
        outcomes:
          success:
            text:
              - if: heard_bottles
                text: You think about him the whole way, and keep your hand where it is. The rails sing. She sings back.
                else: |
                  You hold it at a trot, mile after mile, with me leaning on your arm. She hardly knows that she has
                  left home.
          narrow: |
            I get the brake off once, on a long slope, and you get it on again. There is a smell of burning boot, but
            the hum never breaks.
          failure:
            stakes: a knock to the queen
            text: |
              I let go. It is glorious, all the way to the gorge, where the rails end. When you have picked us up, two
              of her nurses are dead and she is lying on her side.
            set: {knocks: knocks + 1}
          fumble: |
            I throw the brake overboard. We leave the rails at the second bend, and I land on the hatch. She is still
            humming, but there is a limp in it.
      - choice: Force the pace, and risk shaking her
        if: late >= 1
        check: {type: locomotion, target: 5}
        outcomes:
          success:
            text:
              - if: trade == rigger
                text: |
                  You discover a gait like a waiter's, all in the shins. You do three posts in two days, and she lays an
                  egg.
                else: You walk from dark to dark with your knees bent, and win back a day. She sleeps through it.
            set: {late: late - 1}
          narrow: |
            You gain a day, and there is one stumble that you will be waking up about for years. But the hum goes on.
          failure:
            stakes: a knock to the queen
            text: |
              You gain nothing, for you have to keep stopping to listen. Two of the nurses are dead by evening, and she
              has taken to lying on her side.
            set: {knocks: knocks + 1}
          fumble: |
            You catch your foot and go full length. When your ears clear she is still humming, but there is a limp in
            it.

      - choice: Pick out a shorter line across country
        if: late >= 1
        check: {type: surveillance.hard, target: 5}
        outcomes:
          success:
            text:
              - if: trade == porter
                text: |
                  From the top of a rise you see the whole country laid out, and the one straight line across it that
                  the posts have been going round for ninety years. It saves a day.
                else: |
                  The storm has swept an old canal bare, and you spot the glint of it from a rise. It runs dead straight
                  and dead level, and saves a day.
            set: {late: late - 1}
          narrow: |
            You make out some sheep tracks, ninety years old and worn to a shine. The sheep knew what they were doing.
            It saves a day.
          failure:
            stakes: you lose a day
            text: |
              What looks like a road is the shadow of a long cloud. You follow it until it goes in, and lose a day
              getting back.
            set: {late: late + 1}
          fumble: You see a post, and make for it, and it is a post that you have already had. There goes another day.

      - choice: Keep to the posts, gently
        text: |
          In the evenings Odile lays her helmet against my chest and takes the queen through the names of everyone she
          will be meeting.

      - choice: Hum back
        text: |
          It takes you two days to find the note that she hums on. It is a little under middle C. I find the one above,
          and the three of us go along in harmony, mile after mile. It is hard to pull against somebody while you are
          singing with them.
        set: {risk: risk - 1}

    then:
      - goto: over_again

  over_again:
    text:
      - if: bram == stuck
        text: |
          At the seventh post you open my hatch a crack, so that Bram can hear her. The storm has had all his paint.
          Odile tries for an hour to get water past his suit, and will not speak to you for the rest of the day.
        assume: visits(bram_going) > 0
      - if: saw_joss
        text:
          - if: felled
            text: On the viaduct the yellow suit is sitting where you left it, and you step over its legs.
            assume: joss.down
            else:
              - text: |
                  On the viaduct the yellow suit puts up its fists, hears the piping, and stands aside. A carrier with a
                  queen has right of way. It is the one rule that he never argued with.
                assume: [not joss.down, queen != nobody]
          - if: word
            text: You tell him that you have seen the blue hive, and that it is full of bees. He shuts his eyes.
            assume: visits(bee_house) > 0
            join: true
          - if: told_ferriby
            text: |
              "Your mother knows you're awake," you say. You have to say it three times. When you go on he is looking
              past you, up the Tarn road.
            assume: visits(confession) + visits(shown_out) > 0
        else:
          - if: visits(works) > 0
            text: |
              The storm has heaped a ramp of sand across the gorge, a safe distance from the works. You can see the
              suits from there, thousands of small bright figures outside the shed, standing about with your slouch. You
              keep my arms very still.
          - if: visits(ferry) > 0
            text: |
              Sabine takes no fare from a queen. Halfway over she asks if Karl might have a listen, and you stand with
              my chest against his sleeping ear.
            assume: known(karl)
          - if: has_key or chosen(ferry.come_back)
            text:
              - if: has_key
                text: |
                  "Three times," she says, as you step off. "Three different days."
                assume: known(sleep_key)
                else: |
                  "It wasn't all that windy," she says, as you step off. "That day with the thumb. I've been thinking
                  about it."
            join: true
    goto: odiles_turn

  odiles_turn:
    text:
      - if: harm and flaw == excessiveness
        text: The windmill is a black stump. You pass it on what sunlight will give, at a crawl, and nobody mentions it.
        assume: visits(turbine) > 0
      - if: queen == nobody
        text: Near the fifth post you tell Odile that nobody will blame her, and that she must try not to mind.
        else: Near the fifth post you remark that Odile must be glad to be going home.
      - if: harm and flaw in (entitlement, inaction, cynicism, severity)
        text:
          - Odile stops walking. Her suit turns her round to face you.
          - by: flaw
            cases:
              entitlement:
                - text: |
                    "You'd *had* your two hours," it says. It holds the left glove up against my visor, and the two
                    empty ends fold over. "I keep telling myself it doesn't matter. It matters every time I do up a
                    button."
                  assume: visits(lead) > 0
              inaction:
                - text: |
                    "You were six feet away," it says. It has to stop for breath. "You had the rope. I could see you. I
                    keep telling myself it's all right, and I can't. Even. Climb. The stairs."
                  assume: visits(dust_pool) > 0
              cynicism:
                - text: |
                    "I had a father," it says. "I had one till we stopped here. You didn't even want him for anything."
                  assume: visits(letter) > 0
              severity:
                - text: |
                    "It smelled of her," it says. "It was the only thing that did, and I've forgotten it already. I
                    tried last night and it's gone."
                  assume: visits(bag) > 0
        else:
          - if: doubts
            text: |
              "Don't say *must*," says Odile. "Don't tell me what I must. I'm *sick* of it, I'm sick of all of you, with
              your kind faces." Her suit picks up a rock and throws it an astonishing distance. Then it stamps, with
              both feet, several times, and stops.
            else: |
              "Yes," says Odile, and her suit sits down in the road and puts its hands over the sides of its helmet.
              "Don't tell me anything else," it says. "Please. I'm full. I have to keep all of it, and it doesn't
              *match*."
      - |
        It has never done anything before. I would like to shake its hand. Through the visor you can see her eyes,
        perfectly round.

        "Oh," she says. "Is that what it's like?"
      - by: stage
        cases:
          fraying: And then, since she has seen what I can do,
          brink: She comes close and finds your eyes, to be sure whom she is asking.
        else: And then, since you are the nearest thing to an authority,
        join: true
      - text: |
          "Was that the suit?"
        join: true
    choices:
      - choice: Say that it was, and look at the view
        stakes: she will never do it again
        text: |
          "Yes," says Odile. "Yes, it must have been." She does not look at you. For the rest of the day she walks a
          little apart, with her arms held away from her sides.
        set: {hushed: true}
        goto: the_wreck
      - choice: Say that it sounded like her, and that she has every right
        text: |
          She goes scarlet. "I didn't know she was in there," she says. You say that she has probably been there some
          time.

          Some miles later she asks if she might borrow the pencil, and walks along writing with the book held close to
          her chest. It is a long entry. She does not show it to you.
        set: {doubts: true}
        goto: the_wreck
      - choice: Say that you're not going to tell her
        text: |
          "But you *know*." She comes along behind you saying "Just tell me," and then in silence, and at the next stop
          she kicks you, quite hard, on the back of the leg.

          "That was me," she says.
        set: {doubts: true}
        goto: the_wreck

  the_wreck:
    title: The Pumping Station Again
    assume: [shelter != nowhere, not dug_out]
    text:
      - by: shelter
        cases:
          cellar:
            - text: |
                The chimney is down. It is lying across the engine house, and the cellar steps are somewhere under
                twenty tons of brick.

                You stand still. Very faintly, out of the ground, comes a voice. "That'll come in," it says. He has been
                down there since the storm, in the dark, where you sent him, and a suit lives on sunlight. The voice is
                running slow.
              assume: visits(second_call) > 0
          plain: |
            The streets are gone. The whole yard has been dealt out across the plain like cards, and there is nobody
            picking it up.

            You sent him south, to look for a piano. There is a great deal of south. A week of drift has gone over it,
            and a suit that is buried gets no sun, and a suit that gets no sun stops making air.
          yard: |
            The doors have come down, all of them, in a heap as big as a barn. Near the bottom, between a green one and
            one marked PRIVATE, a blue hand is opening and closing.

            It has been there since the storm, out of the sun that a suit lives on, and it is getting slow. Every door
            that you touch makes six others creak.
      - if: chosen(small_one.to_wren)
        text: There are small, thin footprints everywhere.
        join: true
      - if: bram == shut
        text: |
          Bram would help, but a lifetime of eating as little as he can has left him no strength for this. He begs your
          pardon.
      - if: queen != nobody
        text: |
          Your heart is hammering. The queen is screaming. *Let me,* I say. *I can have him in a quarter of an hour. I
          won't shake her, I promise. Or do it gently, your way, and we shall see what is left of him. Only choose.
          Choose!*
        else:
          - text: |
              *Let me,* I say. *There is nothing in the box to shake. I can have him in a quarter of an hour. Please. He
              is my brother too.*
            assume: visits(empty_handed) > 0
    set: {place: in_wreck}
    choices:
      - choice: Do it yourself, slowly
        text:
          - by: shelter
            cases:
              cellar: |
                You take the bricks off one at a time, and hand each to Odile, and breathe between them. It takes all
                night and all day. The voice has stopped by the time that you reach the steps. You carry him up and lay
                him in the last of the sun, and wait. An eyelid moves.
              plain: |
                You walk it in strips, like a field, with a rod. It takes all night and all day. The rod strikes
                something at four feet, and you go down on your knees and brush him off, and turn his panels to the last
                of the sun. It has nearly set when an eyelid moves.
              yard: |
                You start at the top. Each door has to be lifted straight up, carried clear and laid flat, and there are
                three hundred. It takes all night and all day, and the hand has stopped long before you reach it. You
                lay him in the last of the sun. I count four hundred of your heartbeats before an eyelid moves.
        set: {late: late + 1}
      - choice: Go at it fast, and keep hold of the suit
        if: queen != nobody
        text: |
          You tell me that I may have the arms, but that you are keeping the chest, and that it is to stay as level as a
          shelf.
        set: {dug_out: true}
        check: {type: continence, target: 4, bonus: {the suit's head start: head_start}}
        outcomes:
          success:
            text:
              - if: stage == whole
                text: |
                  I have never been so well driven. You give me exactly as much as I can use, and above the waist you
                  might be sitting in church.
                else: |
                  It is like carrying a full bowl through a fight. But you do it. Each time that I begin to fling
                  myself, I find you there.
              - use: quick_rescue
          narrow:
            text:
              - |
                Twice I get away from you, and twice you have me back before the box has swung an inch. You bite through
                your lip.
              - use: quick_rescue
          failure:
            stakes: a knock to the queen
            text:
              - I agree to that. Then I think of him in the dark, and I forget that we have a chest.
              - use: quick_rescue
              - |
                It is only then that you listen to the box. It has been thrown about like a dice cup, and the hum has a
                crack in it.
            set: {knocks: knocks + 1}
          fumble:
            text:
              - I do not even hear you. I use my head, my knees and the hatch.
              - use: quick_rescue
              - There is a dent over the box. You stand and listen for a long time before she makes any sound at all.
      - choice: Let the suit do it
        text:
          - Thank you. I put you in the very middle of me, with the box, where nothing moves. I take everything else.
          - use: quick_rescue
        set: {risk: risk + 1, dug_out: true}
      - choice: Look for the little frame that you sent him
        if: chosen(small_one.to_wren)
        text:
          - |
            You hear it before you see it: a small, steady scraping. It has worn its fingers down to the second joint.
            It knows just where he is, and it has been working in towards him ever since the storm, round the back, one
            small piece at a time, stacking them by size.

            It had only a yard to go. You do the yard together, gently, and bring him out into the sun.
      - choice: Ask Bram for help
        assume: visits(bram_eats) > 0
        if: bram == open
        text:
          - |
            "I should like to," says Bram. "I should like that very much." He has had a week of almonds, and twenty
            years of saving his strength. He tells you to stand well back and think about the queen. He has your brother
            out in the sun within the hour, and is so pleased that he swears.
    then:
      - set: {dug_out: true}
        turning_point: You found Wren after the storm, and he was alive.
        goto: station_again

  station_again:
    assume: dug_out
    text:
      - T, O, O, K, says Wren, and you tell him not to dare.
      - if: chosen(small_one.to_wren)
        text: The little frame has got hold of his ankle, and will not be parted from it.
        join: true
      - use: wren_found
      - if: queen == nobody
        text: |
          WELL, he asks at last, and you show him the empty box. He looks at it until his suit gets up, and finds a
          washer, and begins again.
        else: |
          Then you stand close so that he can hear her. His eyes shut. His suit gets up and finds a washer, to begin
          again. We go with it, bent double, keeping my chest against his ear.
      - if: shelter == yard
        text: The doors have bent one of his legs. It will always drag.
        join: true
    set: {heard_bottles: true}
    then:
      - if: has_key
        text: The sleep key is in my hip pouch. He has seen the shape of it.
        choices:
          - choice: Tell him what it is, and ask
            id: offered_key
            text: |
              You tell him about Karl, and the crease in his cheek. You keep your voice quite level.

              He goes all the way round the yard. ASK ME YESTERDAY, he says. IN THE DARK. I WOULD HAVE. Another lap.
              THEN I HEARD YOU COMING. NO. NOT YET. BUT THANKS FOR ASKING NOT TELLING.

              His suit takes it out of your fingers. "That'll come in," it says, and you both watch where it puts it.
            set: {has_key: false}
          - choice: Drop it down the well
            text: |
              It is a long time falling. WHAT WAS THAT, says Wren. You say that it was nothing, a key.

              SABINES, he says. CROSSERS TALK. And a lap later, WOULD HAVE SAID NO. WOULD HAVE LIKED TO BE THE ONE WHO
              SAID IT.
            set: {has_key: false}
      - text:
          - |
            He could be got out altogether, if somebody were here month in and month out, for years. It might not work
            even then.
          - if: promised_wren
            text: You promised. He told you not to.
            assume: gave_gift
            join: true
          - if: chosen(first_call.about_mam) and not swore
            text: ABOUT MAM, he says. SAID ASK ME AGAIN. STILL DONT KNOW. YOU PICK.
            assume: visits(first_call) > 0
          - if: queen != nobody
            text: |
              Odile could take the box, if you cut a hatch for it. But her pulse is like a sparrow's. The queen would
              get home too weak to save more than half the dome.
          - if: ticket_void
            text: |
              Your ticket is void. By the rules, once you are indoors you will not be let out to him again. If you stay,
              nobody will be allowed to send you stores.
        choices:
          - choice: Stay with him, and send Odile home
            stakes: years of your life, and it may not work
            text:
              - if: queen != nobody
                text: |
                  You tape the repair bag between the two of you, to keep out the grit. Working inside it, you cut a
                  hatch in Odile's suit, and undo my four screws, and move the box across.
              - You tell Odile what to say to Mam, which is everything.
              - if: swore
                text: She points out that she swore, and you let her off.
                join: true
              - text: She repeats it until she has it right.
                join: true
              - if: bram != stuck
                text: |
                  "I said years, Carrier," says Bram. "You did hear me?" You say that you did. He leaves you his spare
                  lamp and his list of babies, and picks up the rope.
              - You watch the sledge out of sight.
            turning_point: You stayed at the pumping station with Wren.
            goto: vigil
          - choice: Tell him that you'll come on the first of every month
            stakes: it will take a ticket
            text: YOU WONT, says Wren. You tell him to wait and see. HA, says Wren, which takes him six blinks.
            turning_point: You told Wren that you would come every month.
            set: {promised_monthly: true}
            goto: old_ground
          - choice: Tell him that you'll send Mam
            text:
              - |
                His eyes go wide. NOT LIKE THIS. His suit takes him all the way round the yard, and when he comes by
                again he has thought about it. WARN HER ABOUT BEARD.
              - if: swore
                text: Odile says that she swore, and you tell her that you have changed your mind.
            set: {send_mam: true}
            goto: old_ground
          - choice: Walk one lap with him, and say nothing
            text: |
              You hand him things. He does not spell anything either, though twice his eyelids start, and stop.

              At the gate you stand still, and the blue suit turns away with its arms full, and you see him keep you in
              the corner of his eye for as long as it will go.
            goto: old_ground

  old_acquaintance:
    assume: visits(bram_knew) > 0
    text:
      - if: visits(glass) > 0
        text: |
          "Nearly there," says Mrs Abara, on the shore of the Glass. "Nearly there." You hear her long before you see
          her. On the way out she was a sort of landmark. Now you know that she heard every word that was said over her,
          and watched your boots go away, and has had nothing else to think about since.
        assume: known(abara)
      - if: visits(gantry) > 0
        text: |
          "After you," says Peter Lisle, at the service station. On the way out you did not look at his face. It is
          about your own age. It watched you the whole time, from a distance of two feet, hoping that you might.
        assume: known(lisle)
      - if: visits(culvert) > 0
        text: |
          Aldous is where he was put, outside the culvert, facing the hills. "I'll just give it five more minutes," says
          his suit. You get down in front of him. He had twenty years of a wall, and he has now had two weeks of
          weather, including a storm. You have never seen an old man look so wildly entertained.
        assume: known(aldous)
    choices:
      - choice: Stop, and teach the code
        id: taught
        stakes: one of them will have a voice
        text:
          - It takes all day to get as far as Z. You ask if there is anything to be passed on.
          - if: visits(glass) > 0
            text: CANT SWIM, says Mrs Abara. NEVER COULD. And then, TELL JUNE I WASNT CROSS.
          - if: visits(gantry) > 0
            text: |
              NOT IF ITS ANY TROUBLE, says Peter Lisle. You wait. He shuts his eyes, and opens them, and spells, MY TURN
              TO GO FIRST. So you pick him up, and carry him through the door.
          - if: visits(culvert) > 0
            text: WAS THAT LIGHTNING, says Aldous. You say that it was. THOUGHT SO. MARVELLOUS. IS THERE ANY MORE.
        set: {late: late + 1, risk: risk - 1}
      - choice: Wipe the visor, and say that you know
        text: |
          "I know you're awake," you say. "I can't stop. But I know." It is not much. I wipe the glass with my cuff, in
          small circles, right into the corners.
      - choice: Go by on the far side, and let the suit walk all night
        text: |
          You have a brother already. You cannot take on all of them. I take you round in a wide curve, stepping softly,
          as though there were anybody out here who could be woken. Then I keep on, straight past the camp, while you
          try to sleep. It gains a day.
        set: {late: late - 1, risk: risk + 1}
    then:
      - goto: return

  old_ground:
    title: Old Ground
    assume: dug_out
    text:
      - The last posts go by in the wrong order. Everything is smaller.
      - if: harm and flaw == cynicism
        text: |
          Near the third, Odile leaves the road without a word, and walks two miles to a figure on the skyline. It is
          her father. She catches you up after dark, and does not say what he is doing.
        assume: visits(letter) > 0
        join: true
      - if: visits(show_home) + visits(boathouse) > 0
        text: |
          At the second you go and look at *Back Thurs*, and can read it now as a thing that somebody wrote in a good
          mood.
        assume: known(sprat)
        join: true
    set: {place: road_back}
    call: old_acquaintance
    goto: last_posts

  last_posts:
    text:
      - by: flaw
        cases:
          entitlement:
            - text: |
                Further on there is a bus shelter, with one tip-up seat, and you know it at once, as one knows a person
                whom one has been rude to. You have walked three hundred miles for other people. If ever anybody had
                earned a sit-down, you think; and there is the old feeling, good as new.
              assume: visits(seat) > 0
          servility:
            - text: |
                Further on there is a pylon down across the way. You remember it as much bigger. Odile says that she
                does not mind which side, and you feel the old panic, the casting about for somebody to agree with,
                exactly as strong as on the first day.
              assume: visits(pylon) > 0
          inaction:
            - text: |
                Further on is the ditch, two feet wide and blown clean. You have crossed a gorge since you last saw it,
                and been through a storm, and I stop dead, and we start wondering about the far edge.
              assume: visits(ditch) > 0
          something_to_prove:
            - text: |
                Further on there is a wheeled dustbin, caught in some wire, with its lid going. You could walk right
                past it. It would know, of course, that you had only won because it was stuck, and I have taken two
                steps towards letting it out before you notice.
              assume: visits(bin) > 0
          naivete:
            - text: |
                Further on there is the sign with the fried egg. You know all about it now. You have been lied to by
                everyone you love. And your heart lifts at the sight of it, just as before, because they might have
                opened since.
              assume: visits(breakfast) > 0
          cynicism:
            - text: |
                You come to the cairn. Odile's stone is still there, with the bee on it, and here you both are, coming
                back. It proves nothing. You are ready with the reasons why it proves nothing; they have been keeping
                perfectly, all this time.
              assume: visits(cairn) > 0
          excessiveness:
            - text: |
                One traffic cone has blown up against the first post. You have been in Wren's yard, and seen what comes
                of this. Your mouth waters, and you think that it would only be the one.
              assume: visits(cones) > 0
          severity:
            - text: |
                Further on is the stretch where you worked out the cost of talking. You have been a long way since, and
                had a good look at Bram. And you catch yourself thinking that you have had rather a lot of experiences
                lately, and should cut down.
              assume: visits(words) > 0
      - by: stage
        cases:
          fraying, brink: You cannot get me to look at the road.
    choices:
      - choice: Show Odile the place, and have her put it in the book
        stakes: ${'your third entry, and your ticket' if owned == 2 else ''}
        text: |
          "It's pulling at me again," you say. "Just the same as the first day." She looks at the place, politely, and
          then at you, and asks how you would like that worded.
        set: {owned: owned + 1}
        goto: last_miles
      - choice: Hurry by with your eyes front
        text: You march past. It works perfectly well. I pull at your neck for the next mile.
        goto: last_miles
      - choice: Stand and feel the old temptation, for five minutes by the clock
        was: Stand and let it pull, for five minutes by the clock
        text: |
          Odile times you. It is quite unpleasant, and then it is boring, and towards the end your mind wanders on to
          whether Mam will have done anything about your room. "Time," says Odile, and we go on, the best of friends.
        set: {risk: risk - 1}
        goto: last_miles

  last_miles:
    goto:
      - {if: queen == nobody, goto: nothing_to_show}
      - last_night

  nothing_to_show:
    title: Greenhithe
    assume: queen == nobody
    text:
      - |
        You could not bring yourself to radio ahead, so they have hung bunting in the lock. The little ones have been
        let off school, and have made bees out of wool.
      - by: stage
        cases:
          fraying, brink: |
            I have clapped your hand over the hatch, and Gudgeon has to prise it off before Mrs Orrell can get at the
            four screws. She looks in, and then feels round the corners with one finger.
        else: Mrs Orrell undoes the four screws herself, and looks in, and then feels round the corners with one finger.
        join: true
      - |
        "Well, you kept it beautifully warm, dear," she says. Somebody at the back, who cannot see, starts to clap.
    choices:
      - choice: Tell the bees yourself
        text: |
          They are still roaring. You kneel down and tell them that nobody is coming, and they go on fanning the empty
          comb.
        call: afterwards
        goto: end_empty
      - choice: Go and find Mam
        text: She has heard. She is wrapping plates in newspaper, and asks you to put your finger on the knot.
        call: afterwards
        goto: end_empty
      - choice: Stay with Odile while she tells it
        text:
          - text: |
              She tells six hundred people about Tarn, in order. When she gets to the bee house she looks round at you,
              and you take over. You stop short of who is awake. They have had enough for one morning.
            assume: met_ferriby
        call: afterwards
        goto: end_empty

  last_night:
    title: The Last Night
    assume: queen != nobody
    text:
      - |
        On the last night you can see the lights of Greenhithe. Then the frost comes down, and my heater dies. I am
        sorry. There is only you now. If your pulse stays slow and even until sunrise, she will be all right.
      - if: chosen(withy.felt)
        text: You do up the top button of her quilted jacket.
        assume: known(withy)
        join: true
      - if: late >= 4
        text: The suppers were packed for twenty-one days, and you have been on scraps since they ran out.
        join: true
      - use: night_want
      - if: stage <= fraying
        text: I am so near the surface tonight that I hardly need to ask.
    set: {place: going_home}
    choices:
      - choice: Tell everyone what you're going to want, and give it a job
        stakes: no harm can come to her
        if: owned >= 3
        locked: It would take the practice of three entries under Self, and you have ${owned}.
        set: {peace: true}
        goto: the_job
      - choice: Grit your teeth and want nothing until dawn
        text: You think of Bram at the Halt, and go through yourself room by room, turning off the lights.
        set: {aid: clamp}
        goto: night_roll
      - choice: Ask Odile to talk you through it
        stakes: a second try if you fail
        text: She props her eyes open and starts on the plants of Greenhithe, in order of flowering.
        set: {aid: friend}
        goto: night_roll

  night_roll:
    check:
      type: continence
      target: 5
      bonus:
        gritted teeth: 2 if aid == clamp else 0
        a quilted jacket: 2 if chosen(withy.felt) else 0
        hunger: -1 if late >= 4 else 0
        the suit's head start: head_start
      support: {by: Odile, if: aid == friend}
    outcomes:
      success:
        text:
          - use: night_kept
          - I never let up, and by sunrise you cannot feel your face. But she is humming.
      narrow: |
        Twice I have you, for a minute or so, and twice you get yourself back before the copper cools. At sunrise you
        listen and there is nothing, and you listen again, and she is there.
      failure:
        stakes: a knock to the queen
        text:
          - I get you at about four.
          - use: night_lapse
            join: true
          - When you have yourself back there is frost on the copper, and the hum, when it comes, is slow and cracked.
        set: {knocks: knocks + 1, night_hurt: true}
      fumble:
        text:
          - You hold out until the sky is grey.
          - use: night_lapse
            join: true
          - if: stage == lost
            text: The hum sinks until you can hardly feel it. I make the hatch fast, and stand up.
            else: |
              It is an hour before you can do anything about it. She is lying under a heap of dead nurses, moving one
              leg.
    goto: the_hive

  the_job:
    text:
      - by: flaw
        cases:
          entitlement: |
            "I'm going to lie here feeling hard done by," you announce. "It's no good telling me not to." Then you point
            out to me whose queen this is. Who walked for her? Who froze? She is *yours*, and the frost thinks that it
            can just come and help itself.
          servility: |
            "I'm going to agree with whoever spoke last," you announce, "so nobody is to speak." Then you draw my
            attention to the fact that there is royalty present, and that she has expressed a wish to be warm.
          inaction: |
            "I'm not going to get up," you announce. "I'll mean to, and I won't. You'll have to roll me." Then you put
            it to me that what is wanted, for nine hours, is somebody who can be relied upon to do absolutely nothing.
          something_to_prove: |
            "I'm going to want to run for it," you announce. "Somebody had better sit on my legs." Then you mention to
            me, in passing, that nobody has ever held a pulse dead level for nine hours. They say it can't be done.
          naivete: |
            "I'm going to think it's all fine," you announce, "so someone else must read the gauge." Then you lie back,
            and tell me that everything is going to be all right, and believe it, as only you can, from the soles of
            your feet.
          cynicism: |
            "I'm going to think it's pointless," you announce. "Take no notice." Then you ask me whether I really trust
            that gauge. Or the hatch seal. Or this so-called frost, which would just love you to give up.
          excessiveness: |
            "I'm going to want to overdo it," you announce. "Hide the stove." Then you tell me that you are collecting
            heartbeats, slow ones, all exactly alike, and that you would like to have the complete set.
          severity: |
            "I'm going to refuse supper," you announce. "Put it in anyway." Then you explain to me that being
            comfortable is the thing you hate most in the world, and that I am to show you no mercy.
      - |
        You pat me on the forearm, with my other hand. "Go on, then," you say. "You know what I'm like."

        I do. Oh, I do.
      - if: stage <= fraying
        text: It has been so long since you spoke to me in a friendly way that I look round to see who is meant.
    lost: job_kept
    check: {type: continence, target: 4}
    outcomes:
      success: |
        It never comes to it. Having been invited, I find that I am in no hurry. We lie and watch the stars go over,
        slow as a cow. I have never had a better night.
      narrow: |
        All night it is hard to say which of us is in charge, and at some point we stop checking. The hum never wavers.
      failure: |
        At about two I take over, just as you said I would, and do exactly what you wanted, with all my heart. It is the
        best night's nursing that a queen ever had. "Was that the suit?" Odile asks at dawn. "That was us," you say.
      fumble: |
        I take you, and you go a long way down. But you know these waters, and up above, faithfully, idiotically, your
        worst quality is keeping a bee alive.
    goto: the_hive

  job_kept:
    text: I keep her warm until sunrise, perfectly. You wait for me to hand you back. But it has been going so well.
    goto: passenger

  the_hive:
    title: Greenhithe
    assume: [queen != nobody, dug_out]
    text:
      - |
        You get in at nine. The whole dome is at the lock, and you walk through them without stopping. Mrs Orrell has
        the lid off.
      - if: bram == stuck
        text: Somebody asks where Bram is. Odile tells them, looking at you.
        join: true
      - by: late
        cases:
          0: There are five frames of bees left, and they are roaring.
          1: There are four frames of bees left, and the roar has gone hoarse.
          2: There are three frames of bees left. You have to bend down to hear them roar.
          3: It is the twenty-first day. There are about as many bees left as would fill a hat.
          4+: |
            She gave you twenty-one days, and they are past. She has been taking the hive to bed with her. What is left
            would go in a pudding basin, and makes a sound like dry leaves.
      - if: old_queen
        text: Mrs Orrell holds the cage up to the light. "Red spot," she says. "Oh, my dear. She's three years old."
        assume: queen == poor
      - if: racing >= 2
        text: |
          Mrs Orrell lays her ear against my chest. "It used to be sixty," she says. "And the poor thing's had that all
          the way from Tarn."
        join: true
      - if: knocks >= 1 and racing < 2
        text: The queen has been knocked about on the road, and smells of fright. Bees can tell.
        join: true
      - |
        Mrs Orrell hangs the cage between the combs, and they ball round it at once, biting at the wire. They will take
        three days to eat through the candy. If they are warm and quiet all that time, they may forget that they meant
        to kill her. There will be only the one try.
      - by: stage
        cases:
          whole: Gudgeon comes to undo my back, and you tell him not yet.
          strained: Gudgeon comes to undo my back, and we both step away.
          fraying, brink: |
            Gudgeon takes one look at how we are standing and wants you out of me at once. You ask him to wait until the
            bees have decided.
    choices:
      - choice: Put your arms round the hive and keep it warm
        if: trade != rigger
        check:
          type: payload
          target: dwindling

        outcomes:
          triumph: |
            You lift it clean off its stand and hold it to the copper for three days, and people bring their children to
            look. You could have done four.
          success:
            text: |
              You kneel and take its weight against my open hatch. They feed you through the tube. On the third night,
              with your cheek on the lid, you feel the note change.
            goto: accepted
          narrow: |
            By the third day your arms are being held up with clothes props. You are asleep, in fact, when it happens,
            and are woken by the quiet.
          failure:
            stakes: they maim her
            text: |
              On the second night your arms give an inch, and the frames knock together. The plug is jolted out of the
              cage, and the roar goes up at once.
            goto: half_accepted
          fumble: You get cramp on the first night, and drop one corner. The cage springs open.
      - choice: Pipe your own warmth in under the floor of the hive
        if: trade == rigger
        check:
          type: technology
          target: dwindling

        outcomes:
          triumph: |
            You run a pipe from my chest, and add a little flap that beats in time with your heart. She has known that
            sound all the way from Tarn, and the bees take it that she has brought her own weather.
          success:
            text: |
              Copper, felt and a length of hose. You sit beside it for three days, plumbed in, with one hand on the
              valve, and on the third evening the note changes.
            goto: accepted
          narrow: |
            It leaks, and you spend three days with your thumb over the place. The thumb is never quite the same. Nor,
            on the third evening, is the sound from the hive.
          failure:
            stakes: they maim her
            text: |
              It runs two degrees hot. The candy softens and they are through it in a day, while they still remember.
            goto: half_accepted
          fumble: |
            The hose comes off in the night and blows cold air up through the combs for an hour. They blame her, and
            tear the cage open.
      - choice: Listen, and choose the moment to let her out
        check:
          type: interpretation
          target: dwindling

        outcomes:
          triumph: |
            You hear it a whole day early, one thread of a lower note, under the anger. "Now," you say. Mrs Orrell says
            that it is much too soon, and Odile has already pulled the plug.
          success:
            text: |
              You lie with my helmet against the wood. For two days it is *get out, get out*. On the third it is the
              same words, but the heart has gone out of them, and you nod to Odile.
            goto: accepted
          narrow: |
            You cannot tell. You honestly cannot tell, and then you notice that your own shoulders have come down, and
            go by that.
          failure:
            stakes: they maim her
            text: They go quiet, and you take it for welcome. It is the other kind of quiet.
            goto: half_accepted
          fumble: |
            You are so tired, and want it so much, that you hear a welcome where there is none. You tell Odile to pull
            the plug.

  accepted:
    turning_point: The hive took its new queen.
    text:
      - |
        The queen walks out of the cage and across the comb, and the bees turn to face her in a ring. She puts her head
        into a cell, and then turns round and puts in the other end.

        The hive hums.

        Mrs Orrell sits down on the path and howls.
      - if: old_queen
        text: |
          The old queen will not see another summer. But there are eggs, and from an egg the bees can raise a daughter.
          They have started on the cell already.
        assume: queen == poor
      - if: night_hurt
        text: |
          "She's been chilled, dear," Mrs Orrell says. "Look how she drags that leg. Another hour and you'd have brought
          me a dead bee."
        assume: [visits(night_roll) > 0, knocks >= 1]
      - by: told_bees
        cases:
          promise: You tell the bees that you said you would.
          truth: You tell the bees that you still think they had the wrong person, but that there it is.
          nothing: |
            You bend down to the entrance. "That's her," you say. It is the first time that you have addressed them.
      - Then the clerk of the council comes up the path, and asks if he might just see the book. Odile hands it to you.
      - if: ticket_void
        text: Your column is full, so your ticket is void. He has brought his stamp.
      - if: ticket_void and not peace and stage <= strained
        text: He has also brought an eraser. *Blame me,* I say. *Go on. You could keep it all.*
        join: true
      - if: not ticket_void
        text: |
          Your column has room in it still. Say nothing, and you keep your ticket, and with it the road to Wren. Say
          what you know, and you lose the ticket, and they all know it too.
    choices:
      - choice: Read it out yourself, and then tell them about Wren
        if: owned >= 3
        text:
          - by: oath
            cases:
              loud: You stand on the water butt. They all heard what you said in the lock, so you use the same voice.
              mumbled: You stand on the water butt, and this time you speak up.
              asked: |
                You stand on the water butt, and tell the clerk that he had better have something to write on the back
                of that form.
          - text: |
              "I am like that," you say, and begin. When you get to the pumping station there is a sound from the back,
              where Mam is, and you make yourself keep on to the end.
            join: true
        set: {spoke_up: true}
        call: afterwards
        goto: end_queenright
      - choice: Hand it over, and go and tell Mam first
        if: owned >= 3
        text: |
          You tell her in the kitchen, with my head bent under the lamp. She asks if he is getting enough to eat. Then
          she goes round to the council with her sleeves rolled, and you can hear it from there.
        set: {spoke_up: true}
        call: afterwards
        goto: end_queenright
      - choice: Keep your ticket for Wren's sake, and tell only Mam
        assume: dug_out
        if: owned < 3
        text: |
          You hand over the book, and say the words, and are thanked. Then you go and find her.

          *You could leave it until tomorrow,* I say, at the kitchen door. *She looks so happy. She has made a cake.
          What harm would one more night of it do?*
        check: {type: continence, target: 3, bonus: {the suit's head start: head_start}}
        outcomes:
          success:
            text:
              - if: owned == 2
                text: |
                  You take the knife out of her hand, and sit her down, and tell her in four words. Then you stay for
                  all the rest of it.
                else: |
                  "Mam," you say, "put that down a minute." She looks at your face, and puts it down.
            set: {told_mam: true}
            call: afterwards
            goto: end_monthly
          narrow: You eat two slices first. It comes out with the crumbs, and she has to ask you to say it again.
          failure:
            stakes: you never tell her
            text: |
              "Lovely cake," I say. And the next night she has made a pie.
            call: afterwards
            goto: end_holding_still
          close: |
            "Mam, about Wren," you say, and she turns round with such a look that I finish it for you. "He's looking
            well," I say.
      - choice: Tell them all what ought to have gone under Self
        stakes: it will cost your ticket
        if: owned < 3
        check: {type: communication, target: 5, bonus: {practice: owned}}
        outcomes:
          success:
            text:
              - if: owned == 2
                text: |
                  You take the pen from him and fill the column yourself, reading aloud. By the third entry people are
                  nodding, and going red, and not at you. Then you tell them about Wren.
                else: |
                  "It's not all in there," you say. "I am like that." You go through it post by post, and make the clerk
                  write, until the column is full. Then you tell them about Wren, with Mam standing at the back.
            set: {owned: 3, spoke_up: true}
            call: afterwards
            goto: end_queenright
          narrow: |
            Somebody starts to say that it was the suit, and Gudgeon treads on his foot. You get out enough for three
            entries, with your eyes shut. "And they're awake," you say. "Mam, he's awake."
          failure:
            text: |
              "It was me," you say, "a lot of it," but you have had so little practice. "*The bearer is not like that*,"
              says everybody, with tears in their eyes. They are so happy. You had been going to come to Wren next, and
              you let them carry you to the hall instead.
            call: afterwards
            goto: end_holding_still
          fumble: |
            You open your mouth, and there is Mam at the back, in her good hat, looking proud. "Nothing much," you say.
            "It was all the suit, really." The clerk gets out his eraser.
      - choice: Say that the suit gave some trouble, but you kept it down
        stakes: you keep your ticket, and the secret
        if: ticket_void and not peace and stage <= strained
        text: |
          The clerk says that he quite understands, and that if there should be anything in the wrong column it is
          easily rubbed out. I look at the view.
        call: afterwards
        goto: end_holding_still
      - choice: Say that the book was lost in the storm
        stakes: you keep your ticket, and the secret
        if: owned in (1, 2)
        text: |
          You are holding it behind your back. The clerk says what a pity, and that he will put down *nothing to
          report*.
        call: afterwards
        goto: end_holding_still

  half_accepted:
    turning_point: The bees maimed their new queen.
    text:
      - |
        By the time that Odile gets her fingers into the ball of bees, they have had one of the queen's legs and most of
        a wing. She lives. She even lays, a few dozen a day, in a patch the size of a jam lid. It will keep a hive
        going, just. It will not set an orchard.
      - if: stage <= fraying
        text: I keep reaching for the cage, to put her back in, and you have to hold my wrist.
    choices:
      - choice: Ask Mrs Orrell what people did before bees
        text: |
          "There wasn't a before bees," she says. But she is looking at the jar on the shed windowsill, where the school
          keeps its paintbrushes.
        call: afterwards
        goto: end_paintbrushes
      - choice: Get out of the suit and go to bed
        text: |
          You sleep for two days. When you come down, Mam is at the kitchen table, cutting up her good fur collar and
          tying the tufts to sticks.
        call: afterwards
        goto: end_paintbrushes
