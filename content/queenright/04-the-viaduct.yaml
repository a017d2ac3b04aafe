chapter: The gorge
scenes:
  third_temptation:
    surprise: true
    set: {slipped: false, answered: false}
    goto:
      - {if: flaw == entitlement, goto: lead}
      - {if: flaw == servility, goto: knee}
      - {if: flaw == inaction, goto: dust_pool}
      - {if: flaw == something_to_prove, goto: squall}
      - {if: flaw == naivete, goto: voice}
      - {if: flaw == cynicism, goto: letter}
      - {if: flaw == excessiveness, goto: turbine}
      - bag

  after_harm:
    assume: harm
    text:
      - |
        When the book comes out, nobody looks at it.

        "That was the suit," says Bram. He says it gently, leaving room for you to agree.
      - if: aid == aloud
        text: |
          "What you said beforehand is down already. But that was only wanting. The doing may go in the other column."
        assume: owned >= 1
        join: true
      - if: doubts
        text: Odile, who would once have said it first, says nothing.
        else: |
          "Of course it was," says Odile, in a small voice. "You'd never."
      - by: stage
        cases:
          whole, strained: Go on. I can carry it. It is what I am for.
          fraying, brink: I have started nodding your head.
    choices:
      - choice: Say it was you, and stop to do what can be done
        text:
          - by: flaw
            cases:
              entitlement: |
                You spend a day with Odile's hand inside my hatch, against the copper, where the queen will go. It saves
                the rest of the hand.
              servility: |
                "I knew about the knee," you say. "I wanted you to like me." Setting the wrist takes a day, and he
                faints twice.
              inaction: |
                "I saw you," you say. "I knew what to do." All the next day you rinse her filters, and hold her upright
                while she coughs.
              something_to_prove: |
                "I heard you perfectly well," you say. You build a windbreak, and behind it, for a day, you get the
                glass out of his cheek with tweezers.
              naivete: |
                "I half knew," you say. "I liked the voice too much to ask." You spend a day walking back along the
                road, chalking warnings on everything upright. It may be in time for somebody.
              cynicism: |
                "I wanted somebody else to feel as bad as I did," you say. You stay put for a day and let her ask
                questions. Mostly the answer is that you don't know.
              excessiveness: |
                "I saw the needle," you say. It takes a day to rewind what is left of the coil. It will light one lamp.
              severity: |
                "I couldn't stand you having it," you say. You spend a day on a rope in the ravine, and come up with the
                lid of the smoker.
          - |
            It goes under Self. Nobody says that it is all right. I had it all ready to carry, and my arms feel odd
            without it.
        turning_point: You said that the harm at the fifth post was your own doing.
        set: {owned: owned + 1, late: late + 1, risk: risk - 1, mended: true}
        goto: first_call
      - choice: Let them put it all on the suit
        text: |
          They are so kind. They are kind all evening, and you sit in the middle of it, some way back from the visor,
          while I thank them for you.
        set: {risk: risk + 1}
        goto: first_call
      - choice: Say nothing, and take the heavy end from now on
        text: |
          You pull the sledge alone, over the worst ground you can find, until my hip starts to smoke. It is not clear
          which of us you are punishing.
        do: {if: hp > 4, do: {damage: 8}}
        goto: first_call

  after_holding:
    assume: not harm
    text:
      - if: aid == aloud
        text: |
          Afterwards Bram reads over what you said, and rules a line under it. "You owned to it and you beat it," he
          says. "I regret that there is no column for the second part."
        assume: owned >= 1
        else: |
          Afterwards Bram has a long look at you. He knows the signs. "A near thing, Carrier?" The book is shut on his
          knee, and you do not ask him to open it.
      - by: stage
        cases:
          brink: You think that you won. I let you have that one.
    choices:
      - choice: Ask how he has managed it for so long
        was: Ask how he has managed nineteen times
        text: |
          "I give it nothing to go on." You ask what his suit would do, if it ever did take over. He considers. "I doubt
          that you would notice," says Bram.
        goto: first_call
      - choice: Call yourself cured, forget the suit, and make up time
        if: late >= 1
        text: |
          Odile is delighted. You are rather moved yourself. You stop keeping an eye on me, since there is no longer
          anything to see, and we stride out so well that we win back a day. I have the whole place to myself.
        set: {risk: risk + 1, late: late - 1}
        goto: first_call
      - choice: Call an early night, for everyone's sake
        text: |
          You camp early. Odile takes you through the life of the drone, which is short and has one event in it. You are
          asleep before she gets to it, in broad daylight, and wake at dusk much the better.
        do: rest
        goto: first_call

  first_call:
    title: The Ticker
    assume: known(ticker)
    text:
      - use: ticker_for_old_saves
      - When it is dark you put up the aerial. There he is! Tiny and dry, like a beetle in a beam.
      - by: met_wren
        cases:
          stayed:
            - text: STILL HERE, says Wren. JOKE. WHAT DID YOU DO TODAY.
              assume: gave_gift
          fled: THOUGHT YOU MIGHT NOT RING, says Wren. WHAT DID YOU DO TODAY.
          wrecked: WASHERS BACK UP TO KNEE HEIGHT, says Wren. WHAT DID YOU DO TODAY.
        join: true
    choices:
      - choice: Tell him what you did at the fifth post
        assume: visits(after_harm) > 0
        if: harm
        text:
          - You tell it in order. The ticker is quiet for so long that I check the wire.
          - if: mended
            text: |
              AND YOU SAID IT WAS YOU, he sends. OUT LOUD. WHAT WAS THAT LIKE. You say that it was like being sick.
              BETTER AFTER? You say not yet. He asks you to let him know.
            assume: owned >= 1
            else:
              - text: |
                  MINE TOOK MAMS RING ONCE, he sends. OFF THE SINK. SHE SAID NEVER MIND PET THAT WAS THE SUIT. A long
                  gap. WISH SHE HAD HIT ME. STILL GOT IT SOMEWHERE.
                assume: visits(after_harm) > 0
      - choice: Tell him how you held the suit back
        assume: visits(after_holding) > 0
        if: not harm
        text: |
          You make a good story of it. I come out of it badly, but I am in it a great deal.

          DID THAT ONCE, says Wren. SPOON. WALKED RIGHT PAST IT. FELT MARVELLOUS. You ask what happened then. WENT BACK
          FOR IT SUNDAY.
      - choice: Describe everything you can see
        text: |
          He has had one view for two years. You give him a dead pylon, a hill like a dropped hat, and Odile asleep with
          her mouth open. He keeps stopping you. WHAT COLOUR. HOW MANY. WHAT IS BEHIND IT.

          You have to get up and go and look. It is another hill. GO ON, says Wren, and I walk you about in the dark
          until two, looking behind things for him.
      - choice: Ask what he wants you to tell Mam
        id: about_mam
        text:
          - |
            NOTHING, he says at once. Then, EVERYTHING. Then the ticker runs on for some time without making letters,
            and you understand that he is only blinking.
          - IS SHE OLD, he asks. You say not very. You say that she has started to hold the kettle with both hands.
          - if: swore
            text: |
              You do not mention that you have already settled it, and sworn two people to silence. I have that behind
              the knee, and it aches.
            assume: visits(bram_knew) > 0
            else:
              - text: ASK ME AGAIN ON WAY BACK, says Wren.
                assume: not told_mam
    then:
      - goto: two_roads

  two_roads:
    text:
      - In the morning there is a gorge across the world, and three ways over it.
      - text: |
          "The high line goes by the viaduct," says Bram. "Joss Ferriby is on it, the keeper's son from Tarn. His suit
          took him three years ago, going home from bringing us a queen. It fights. The low road has a ferry, kept by a
          living woman. I would rather be fought. Or there is a pipe, behind the old suit works."
        introduces: [viaduct, joss, works]
    choices:
      - choice: Take the high line, and meet the keeper's son
        stakes: you may learn something to tell his mother
        goto: viaduct
      - choice: Take the low road, and see what Bram is afraid of
        stakes: no fighting, but there is a fare
        goto: ferry
      - choice: Go by the works, where the suit was made
        stakes: the suit does not want to
        goto: works

  viaduct:
    title: The Viaduct
    text:
      - |
        It is one railway track wide and two hundred feet up. In the exact middle stands a yellow suit with a Tarn
        badge.
      - |
        "You give way," it calls. "I was here first."
      - |
        "It goes for whoever comes at it," says Bram. "If you can get behind it, it will let the rest of us by.
        Otherwise there is a ford upstream, which costs a day."
      - by: stage
        cases:
          fraying: I have taken two steps on to the bridge, to get a better look at a colleague.
          brink: It sounds perfectly reasonable to me.
    set: {saw_joss: true}
    choices:
      - choice: Let the suit be humble at him
        if: flaw == servility
        text: |
          At last! I tell him that of course he was here first, that anyone can see it, that I have seldom seen a person
          so thoroughly first. I say it backing away, and I back in a half circle, bowing, with one heel over the drop.
          He turns to keep receiving it. Then we are on the other side.
        goto: joss_near
      - choice: Walk out and meet him
        goto: fight
      - choice: Climb along underneath
        check: {type: grav_control, target: 5}
        outcomes:
          triumph: You go from arch to arch hand over hand, and come up behind him without having disturbed the dust.
          success:
            text: |
              There is a ledge four inches wide, and two hundred feet of fresh air. You keep your attention on the four
              inches, and climb up behind him.
            goto: joss_near
          narrow: |
            The ledge gives out, and you do the last arch by your fingertips, listening to him tell the wind to give way
            just over your head. You come up behind him on your stomach.
          failure:
            stakes: you are hurt, and come up in front of him
            text: |
              A stone turns. You fall eight feet on to a buttress, and the only way off it is up, directly in front of
              him.
            do: {damage: 8}
            goto:
              - {if: vulnerable, goto: breached}
              - fight
          fumble: |
            You swing out, swing back, and hit the viaduct like a clapper. A yellow hand reaches over, hauls you up by
            the collar, and sets you down where it can get at you.
      - choice: Blank his sensors and slip by
        check: {type: counter_detection.soft, target: 5}
        outcomes:
          success:
            text:
              - if: trade == rigger
                text: |
                  You send him a picture of a bridge with nobody on it but himself, for ever. His fists come down. It is
                  all that he ever wanted, and we walk past him in the middle of it.
                else: |
                  You find his frequency and fill it with empty bridge. The yellow suit stares through us. The eyes
                  inside it follow you all the way past.
            goto: joss_near
          narrow: |
            You are level with him when the jamming stutters. An arm shoots out, and closes on the air behind your neck.
            You are by.
          failure:
            text: It cannot see you on its radar, so it uses the window.
            goto: fight
          fumble: You get the sign wrong, and appear on his instruments as an express train. He is overjoyed.
      - choice: Go round by the ford
        text: |
          It is a day of loose stones, down and up, too slow for me to get ahead of you. All the way you can hear him
          overhead, holding the bridge against nobody, and you know now that he can hear it too.
        set: {late: late + 1, risk: risk - 1}
        goto: far_side

  fight:
    text:
      - sequence:
          - |
            Close to, the yellow paint is worn to the metal on one side, from leaning into the wind. Behind the visor is
            a freckled man of about twenty-five, looking mortified. "Give way," says his suit, and the fists come up.
          - |
            You circle, so far as one can on a single track. His eyes keep darting to his own left side. He is trying to
            help.
          - The other suit and I are both blowing hot air from every vent. Bram is shouting something about the ford.
          - It has become a sort of job. You know his ways and he knows yours.
      - if: hp <= 4
        sequence:
          - I am showing you every red warning that I have. If he hits us again, I shall split.
          - ""
      - if: stage <= fraying
        sequence:
          - I am having the time of my life.
          - ""
    choices:
      - choice: Go for the knee motors
        check: {type: attack, against: joss}
        outcomes:
          triumph:
            text:
              - cycle:
                  - |
                    You go in under his arm as if you had rehearsed it together. His plate rings, and something
                    expensive comes out of the back of the knee.
                  - You get your heel squarely behind the joint, and ball bearings go bouncing away along the track.
          success:
            text:
              - cycle:
                  - You kick. His plate blunts it, but enough gets through to make the leg stutter. "Sorry," you say.
                  - You get hold of a cable and lean back until it parts. The eyes say *good*.
          narrow:
            text:
              - cycle:
                  - You miss the knee you were aiming at and fall against the other one, which crunches.
                  - Only your toecap gets there, but it finds a hose, and oil runs down his shin.
                  - You grab at his leg to save yourself, and a bracket comes away in your hand.
          failure:
            text:
              - cycle:
                  - You kick a good deal of air. He has had three years to think about this.
                  - Your boot skids off his shin in a spray of sparks.
          fumble:
            text:
              - cycle:
                  - You catch your foot under the rail and bow to him, deeply.
                  - You kick the parapet, and have to hop.
        goto:
          - {if: joss.down, goto: joss_down}
          - {if: vulnerable, goto: breached}
          - fight
      - choice: Size him up, and look for the gap
        once: true
        check: {type: martial_conflict, target: 5}
        outcomes:
          success:
            text: |
              He always leads with the right, and the right always sticks. You wait for it, and walk through under his
              armpit.
            goto: joss_near
          narrow: |
            You see that he leans into a wind that is not blowing today. You go by on the lee side, with a noise of two
            coats of paint becoming one.
          failure:
            text: You make a careful study of his style, from much too close.
            do: {strike: joss}
            goto:
              - {if: vulnerable, goto: breached}
              - fight
          close: You see the gap, and so does he. You arrive in it together.
      - choice: Give way
        text: |
          You step back and say that he was here first. "Well," says the suit. "Yes." It seems quite at a loss. It is
          still standing there with its fists half up when you start down the long path to the ford.
        set: {late: late + 1}
        goto: far_side

  joss_down:
    text:
      - |
        The yellow suit sits down between the rails. It will not get up again without a workshop. "I was here first," it
        says, to your knees.
      - if: stage <= fraying
        text: I have drawn your foot back for another. You get it down on the third attempt.
    turning_point: You broke the knees of Joss Ferriby's suit.
    set: {felled: true}
    goto: joss_near

  joss_near:
    assume: saw_joss
    text:
      - if: felled
        text: The others come across with the sledge.
        assume: joss.down
        else: |
          He turns to look at you, but you are no longer coming at him, and he finds nothing to object to. The others
          bring the sledge by.
      - |
        His eyelids never stop. He has no code, for hardly anybody comes near enough to teach him one. You would have to
        go through the alphabet for each letter, and it would take until tomorrow.
      - by: stage
        cases:
          fraying, brink: With my lamps as they are, you know that you would want somebody to stay.
    choices:
      - choice: Stay, and start with A
        stakes: a message for his mother
        text:
          - text: |
              It takes all night and half the morning. You are braced for something terrible. What he has been waiting
              three years to say is ASK MUM DID THE BLUE HIVE LIVE.

              "Is that all?" He blinks once. It must be one that he kept himself, this blue hive.
            introduces: blue_hive
        set: {word: true, late: late + 1}
        goto: far_side
      - choice: Try to guess it from his eyes
        check: {type: interpretation, target: 5}
        outcomes:
          success:
            text:
              - text: |
                  He looks at Tarn, at my hatch, at the blue stripe on the sledge. You try things until he shuts his
                  eyes in relief. He wants you to ask his mother if the blue hive lived through the winter.
                introduces: blue_hive
            set: {word: true}
          narrow:
            text:
              - text: |
                  Home, you get. Mother. Bees. It is Odile who says that if it were her, she would be wondering about
                  one particular hive, and you go through the colours until he blinks. Did the blue hive live through
                  the winter?
                introduces: blue_hive
          failure: |
            You try pain, thirst and forgiveness. It is none of those. In the end he looks at the horizon, to let you
            go.
          fumble: |
            You tell him that you understand, and that he is not to blame himself. He shuts his eyes until you have
            gone.
        goto: far_side
      - choice: Tell him you're sorry, and go on
        text:
          - text: |
              You explain about the bees, and the days. He knows about the days; he was a carrier. He blinks once,
              slowly.
            assume: visits(bram_knew) > 0
        goto: far_side

  breached:
    assume: vulnerable
    text:
      - |
        There is a small, clear *tink*, and you smell the outdoors. It smells of struck matches. I have opened from the
        hip to the armpit, and the grit is coming in.
      - |
        Bram drags us off the bridge by one leg. You have perhaps four minutes. I have one job, and it is to be shut.
        *Let me,* I say. *Please. I can do it if you get right out of the way.*
    choices:
      - choice: Weld it yourself, now
        check: {type: technology, target: 4, support: Odile}
        outcomes:
          triumph: |
            Your hand is so steady that I forget to be frightened. You even go back and do a bit that was only
            scratched. When you can stand, you all go round by the ford.
          success:
            text: |
              You run the torch up my side, an inch from your skin, and it is the straightest seam of your life. When
              you can stand, you all go round by the ford.
            set: {hp: 4, late: late + 1}
            goto: far_side
          narrow: |
            The rod runs out with an inch to go. Odile puts her thumb over the place, and keeps it there all the way
            round by the ford, until Bram can glue a patch over it.
          failure:
            stakes: you die
            text: The torch lights at the third try. By then you cannot see the seam for coughing.
            goto: end_scoured
          fumble: You drop the torch. You all watch it go, end over end, into the gorge.
      - choice: Let the suit save itself
        text: |
          I clamp an arm over the seam, so hard that you can only sip the air, and melt the arm's own plating across the
          gap. I do not ask. I carry you round by the ford, and I am not sure that I ever quite put you down.
        set: {hp: 4, late: late + 1, risk: risk + 2}
        goto: far_side
      - choice: Use the time to get the box out for Odile
        stakes: you die, and the errand goes on
        text: |
          Grit in the cedar would be the end of it, and the grit is coming in. The hatch has four screws. You do not
          drop any.
        set: {saved_box: true}
        goto: end_scoured

  far_side:
    title: The Signal Box
    text:
      - |
        On the Tarn side there is a signal box with most of a roof, and a bench where crossers do their mending. The sky
        in the north has gone yellow.
      - if: harm
        assume: visits(after_harm) > 0
        by: flaw
        cases:
          entitlement: |
            Odile is trying to do up a strap with what is left of her hand. "It doesn't matter," she says, when she sees
            you looking, and turns her back.
          servility: |
            Bram cannot undo his own pack. He stands beside it until Odile notices. He has begun keeping the book
            left-handed.
          inaction: |
            There are fourteen steps up to the box, and Odile has to sit down twice. You listen to every breath that she
            takes that night.
          something_to_prove: |
            Bram walks into the doorpost, on the blind side. He goes out and comes in again until he has it right.
          naivete: |
            There is a depot under the stairs, empty. Bram puts in one of his own air bottles, and will not have one of
            yours.
          cynicism: |
            Odile has asked Bram to go over all the people stuck on the road again, and when each went out. She is very
            polite to you.
          excessiveness: |
            Bram chalks NO CHARGE AT FIFTH on the door, and under it the names of seven crossers who should not now
            attempt it.
          severity: Odile unpacks for the night. It takes no time at all, and she sits with her hands in her lap.
      - if: hp < 12
        text: You go over me with a lamp. It is worse than I let on, and Bram says that there is weather coming.
    choices:
      - choice: Patch it tonight, with what's on the bench
        if: hp < 12
        check: {type: technology, target: 4}
        outcomes:
          triumph:
            text: |
              You cut up an enamel sign and let it in so neatly that it might have been made that way. My left side now
              says BEWARE OF TRAINS.
            set: {hp: 12}
          success:
            text: |
              You beat out the worst dent and put a strap over it. One of the red warnings thinks for a bit and goes
              out.
            set: {hp: hp + 4}
          narrow: It takes all the wire there is, and you must remember not to shrug. But it holds.
          failure: |
            You take the plate off, and put it back, and have two screws over. I am exactly as I was, apart from a
            rattle.
        goto: halt_four
      - choice: Stop a day and let Bram do it properly
        if: hp < 12
        text: |
          He works from dawn to dusk, with Odile to hold things, and I come up like new. He takes no water while he does
          it, and when you mention this he does not seem to hear.
        set: {hp: 12, late: late + 1}
        goto: halt_four
      - choice: Get some sleep
        text: |
          You sleep under the levers. Once you wake and see Bram standing at the window with his heater off, and frost
          on the inside of his visor.
        do: rest
        goto: halt_four
      - choice: Call Tarn, and tell them that you have seen Joss
        text:
          - if: felled
            text: |
              You say that there is a yellow suit on the viaduct. You had meant to say next that you have broken its
              legs, and what comes out is that it looks sound. There is still yellow paint on my boot.
            assume: joss.down
            else:
              - text: |
                  You say that there is a yellow suit on the viaduct, and that it looks sound. You mean to go on, and
                  cannot think how it is to be put, over the air, to whoever is listening.
                assume: [not joss.down, saw_joss]
          - text: |
              The breathing stops. You listen to the hiss for a quarter of an hour, and it does not start again that
              night.
            assume: visits(calling_tarn) > 0
        set: {called_about_joss: true}
        goto: halt_four
      - choice: Read the walls
        text:
          - text: |
              Sixty years of crossers have written on them. WET. COLD. BORED. TELL ANNIE. Low down by the stove, in
              grease pencil and in capitals that you know, somebody has written NUALA and then ruled it neatly through,
              twenty-six times.
            introduces: nuala
          - if: heard_sweet
            text: Bram comes and moves the coal bucket in front of it.
            assume: known(almond)
            else:
              - text: |
                  "She keeps the door at Tarn," says Bram, behind you. "She once gave me this." There is a sugared
                  almond on a clip inside his helmet. He moves the coal bucket in front of the writing.
                introduces: almond
        set: {heard_sweet: true}
        goto: halt_four
      - choice: Oil the suit, and talk to it while you do
        if: stage == brink
        text: |
          You tell me that you know I am only trying to help. You do all the little joints of my fingers, one by one,
          and it takes so long that we lose the next morning. I would give back every lamp to have it again. I give back
          one.
        set: {risk: risk - 1, late: late + 1}
        goto: halt_four

  ferry:
    title: The Ferry
    text:
      - |
        At the bottom of the gorge runs a river of dust, quite silent. A raft comes over it on a cable, hauled by a big
        brown suit, and grounds at your feet. "Just one more trip," it says. "Then I'll stop."
      - A small woman in a patched suit is sitting on its foot, splicing a rope. She has seen which way you came from.
      - text: |
          "You'll be the blue one's family," she says. "I'm Sabine. This is my Karl. Have a look at him, go on."
        introduces: [sabine, karl]
      - text: |
          You brace yourself for the eyes. They are shut. His mouth is a little open. There is a crease of pure comfort
          in one cheek. He is asleep. He is what they told you.
        assume: visits(awake) > 0
      - text: |
          "Seven years he was awake. Then he asked me, every day for a year, and I went into the air valve and found a
          way." She pulls a thing like a clock key from her pouch. "Half a turn. It doesn't hurt, and it doesn't undo. I
          call it the sleep key. I've made a few."
        introduces: sleep_key
      - if: harm and flaw in (entitlement, inaction)
        text: |
          She has had a look at Odile too, and moved up to let her sit down. "That's new," she says. "Who did that?"
          Nobody answers.
        assume: visits(after_harm) > 0
      - if: harm and flaw in (servility, something_to_prove)
        text: |
          She has had a look at Bram's bandages too. "Twenty years without a scratch," she says, "and then they send you
          out with this one."
        assume: visits(after_harm) > 0
      - Bram is looking very hard at the view.
    choices:
      - choice: Take one for Wren
        stakes: you could offer it to him
        text:
          - text: |
              It weighs nothing. "Ask him three times, on three different days," she says. "And don't ask because
              *you're* tired."

              I put it in my hip pouch. You are thinking of Wren with that crease in his cheek, and of never having to
              come this way again. You only think it for a second. I wish I were slower.
            assume: seen_wren
        turning_point: You took a sleep key for Wren.
        set: {has_key: true}
      - choice: Tell her that they can come back
        id: come_back
        text: |
          "So Bram says. Has he seen it?" Bram has not. "I sat with him, you know. Not regular, I had the ferry to run.
          Once I thought he moved his thumb."

          She has stopped splicing. "That was in the sixth year. It was a windy day. It will have been the wind."

          You wish very much that you had not spoken, and so does she.
      - choice: Ask whether she is sure that it was Karl who asked
        text: |
          "Oh, it was him. The suit only ever wanted to work." She pats the great brown shin. "What I'm not sure is
          whether he asked for his sake. He could see my face, you know, all day. I never learned to do anything about
          my face."
    then:
      - text: |
          She gets up. "Fare's a plate off your suit, for his repairs. Or you can work it off. Or you can tell me
          something true, and have it written down. I get no conversation."
        choices:
          - choice: Give her a plate
            if: hp > 4
            locked: The suit has none to spare.
            text: |
              She picks the one over your left ribs, and has it off in four turns. It goes on Karl's shoulder, where the
              cable runs. I feel the wind there for the rest of the day, like a lost tooth.
            do: {damage: 8}
          - choice: Work it off, greasing the cable
            text:
              - text: |
                  It is six hundred feet long and takes until the next morning. The work is so slow and so exact that
                  there is nothing for me to guess. Sabine talks the whole time, mostly about Tarn.

                  "Marit Ferriby lost her boy on your errand," she says, "and your lot sent her a jar of chutney. I'd
                  bear that in mind."
                introduces: chutney
            set: {late: late + 1, risk: risk - 1, gossip: true}
          - choice: Tell her something true
            text: |
              "I liked it better when he was asleep," you say. "I was getting used to being the only one. I'd moved my
              things on to his shelf."

              Bram writes it down. Sabine nods slowly, as if tasting it. "That'll get all three of you over," she says.
            set: {owned: owned + 1}
      - goto: dust_river

  dust_river:
    assume: known(sabine)
    text: |
      Halfway across, the cable jumps its wheel. The raft tips. Dust pours over the low edge like flour. The sledge is
      sliding, and I can feel you wanting four arms. Karl's suit goes on hauling at nothing. Karl sleeps.
    choices:
      - choice: Lift the cable back on
        check: {type: force, target: 6}
        outcomes:
          triumph: |
            You pick it out of the river with one hand, and the raft comes level under you like a tray. "If you ever get
            stuck," says Sabine, "get stuck here."
          success: |
            You get my shoulder under it and stand up. It drops into the groove with a note that you feel in your teeth.
          narrow: |
            You get it to the rim of the wheel, and there it stays, and so do you, with your fingers in between, all the
            way to the far bank.
          failure:
            stakes: you lose a day
            text: |
              It weighs as much as a house. You drift four miles down the gorge, turning slowly, and it takes a day to
              tow the raft back.
            set: {late: late + 1}
          close: |
            You have it an inch from the groove when the raft shifts. It goes away downstream, and so do you. Towing
            back takes a day.
      - choice: Run out along the cable with a line
        check: {type: grav_control, target: 5}
        outcomes:
          triumph: |
            It is as wide as your thumb, and you go along it with your hands behind your back. I had no idea that we
            could. You have the line round a rock before Odile has finished screaming.
          success: |
            Arms out, eyes on the bank. I do the ankles and you do the nerve. You make the line fast and they pull
            themselves in.
          narrow: You do the first half on top of the cable and the second half underneath it. The line gets there.
          failure:
            stakes: you lose a day
            text: |
              You go in like a spoon. It is perfectly black and soft down there. They fish for us until the next
              morning, and I sing to you.
            set: {late: late + 1}
          fumble: You step off the raft on to where the cable was. It takes them a day to hook us out, by the aerial.
      - choice: Talk Karl's suit into it
        check: {type: communication, target: 5}
        outcomes:
          success:
            text:
              - if: trade == clerk
                text: |
                  You remark that he has done enough, and that somebody else can see to the cable. The brown suit has it
                  back on before you reach the end of the sentence.
                else: |
                  You tell it that there is an extra job, urgent, and that nobody will thank it. It turns round at once.
          narrow: |
            You try asking, and ordering. In the end you start to do the job yourself, badly, and it cannot stand to
            watch.
          failure:
            stakes: you lose a day
            text: |
              "One more trip," it says, hauling air. You go aground four miles down, and lose a day towing back.
            set: {late: late + 1}
          fumble: |
            You tell it that it deserves a rest. It is so offended that it lets go of the cable altogether, and you
            spend a day getting back from where the river takes you.
      - choice: Let the suit catch everything
        text: |
          Sledge with the left hand, Odile with the right, cable with a foot. I hold it all together as far as the bank,
          in a shape that you could never have thought of. It is some time before I can find the way out of it, and I am
          not looking very hard.
        set: {risk: risk + 1}
    then:
      - goto: sleepwalk

  works:
    title: The Works
    text:
      - text: I did not want to come this way. I could not have told you why.
      - |
        It is a shed half a mile long. The light comes down through holes in the roof on to rails, and from the rails,
        in rows, by the scruff of the neck, hang ten thousand of me. They have no paint. They have no slouch. They were
        finished on the day that the wind began, and nobody ever came to be copied.
      - At the end of the nearest row is a chair with a lead hanging over it.
      - |
        "That is for taking things out," says Bram. "If a suit has got hold of something that it cannot leave alone. It
        takes a day, and it does put out lamps. I am bound to mention it. I had it done myself, once, and I am told that
        I was very fond of dancing."
      - You look at the chair. This is where I would usually say something.
    choices:
      - choice: Have it forget the morning that you stayed in bed
        id: wiped
        stakes: the suit will forget, and you will not
        text: |
          It does not hurt. There is a warm bed, and wind on the dome, and somebody putting his head round a door, and
          then there is a warm bed, and then there is a smooth place.

          I feel very well. I ask you why we are going to Tarn by such a sad road, and why you have that pain under the
          ribs. You start to tell me, and stop.

          There used to be two of us who knew.
        turning_point: You made the suit forget the morning that you stayed in bed.
        set: {late: late + 1, risk: risk - 2, answered: false}
      - choice: Try on a new one, that knows nothing about you
        text:
          - |
            Bram rigs an airtight tent, and there you climb out of me and into one of them. I stand with my back open
            and watch you walk away up the aisle in somebody else.
          - |
            It is so quiet in there, you tell Odile. It is like being nobody. You go to the far wall and back, and you
            are saying that you could get used to this, when
          - by: flaw
            cases:
              entitlement: it steps in front of her, so as to have more of the light.
              servility: it stands aside for a pillar.
              inaction: it comes to a crack in the floor, and stops to think.
              something_to_prove: it breaks into a run, to beat a piece of blowing paper.
              naivete: it turns eagerly towards a sign saying CANTEEN.
              cynicism: it looks behind the door, to see what they are hiding.
              excessiveness: it picks up a bolt, and then another.
              severity: it turns its own heater down.
            join: true
          - It has known you for nine minutes.
          - You climb back into me without a word. I am still warm. I try not to be smug.
        set: {answered: true}
      - choice: Take it by the hand, and walk straight through
        text: |
          You hold my left hand in my right. It is an awkward way to walk half a mile. "Nobody's taking anything out,"
          you say, not very graciously. "I might need it."

          I have been through that several times since, and I think that it is the best thing I have.
        set: {answered: false}
    then:
      - goto: copies

  copies:
    text:
      - |
        Beyond the far door a pipe goes over the gorge, with a handrail. You are a third of the way along it when Odile
        says, "Don't look round."
      - |
        They have been waiting for ninety years to see somebody move. They have got down off their hooks. They are
        coming out of the door in fours, ten thousand of them, every one with your walk, and the first are already on
        the pipe, which has begun to hum.
      - |
        "It will bear about twenty," says Bram. "They will do whatever you do, Carrier. I suggest that you do nothing at
        all, until they lose interest."
      - |
        *But look at them,* I say. *They like you. Nobody has ever liked you so much. Just lift one arm. Just to see.*
    check:
      type: continence
      target: 5
      bonus: {having seen one learn: 1 if answered else 0, the suit's head start: head_start}
    surprise: true
    outcomes:
      success: |
        You stand. They stand. The wind blows through ten thousand empty helmets, like a child with a row of bottles.
        After an hour one at the back wanders off to copy a swinging door, and by dusk there is only the pipe, ticking
        as it straightens.
      narrow: |
        Your nose itches. I get the hand as far as your chest, and behind us there is a noise like the sea, and you turn
        it into a slow, flat, downward wave, as one settles a dog. They all lie down. You creep off while they are
        waiting to see what comes next.
      failure:
        text:
          - I lift one arm. Oh, the sound of it! So I show them the rest.
          - by: flaw
            cases:
              entitlement: Ten thousand suits all push to the front.
              servility: Ten thousand suits all say "After you," and step back off the edge.
              inaction: Ten thousand suits sit down exactly where they are, thirty of them on the pipe.
              something_to_prove: Ten thousand suits get up on the handrail.
              naivete: Ten thousand suits walk forward with their arms out, sure that it will hold.
              cynicism: Ten thousand suits stamp on the pipe, to show that it is rotten.
              excessiveness: Ten thousand suits each take hold of a piece of the bridge, to keep.
              severity: Ten thousand suits let go of the handrail, as being more than they need.
            join: true
          - |
            You have never seen it from outside before. The pipe breaks. Bram gets you over by the collar, and you lie
            on the far side listening to dozens of yourself hit the bottom. Your heart does not get over it.
        set: {racing: racing + 1}
      fumble: |
        I conduct. I have them do your laugh, and your sulk, and the thing that you do in the mirror. I am beckoning
        them on to the pipe for the big finish when it breaks, and we go up the far wall of the gorge on the end of the
        sledge rope, with Bram and Odile hauling. Your heart does not get over it.
    goto: small_one

  small_one:
    title: The Seventh Post
    text:
      - |
        One has got across. You find it next evening, standing just outside the lamplight: a beginner's frame, all rods,
        the size that they give you at twelve. I was one of those. It has been following at a distance, and already has
        your slouch.
      - Odile waves, and it waves. Bram asks it to go away, and it makes the same small, regretful movement of the hand.
      - |
        "It cannot come to Tarn," he says. "It will take after whoever it is with. It would be a kindness to decide who
        that is to be."
    choices:
      - choice: Send it back along the posts, to Wren
        id: to_wren
        stakes: he will have company
        text: |
          You walk a few steps west, pointing, until it has the idea.

          It goes like a hare, having nobody to carry. SOMETHING HAS COME, says the ticker, the very next night. IT IS
          HANDING ME THINGS. Then, IT BLINKS. SPRAT IT HAS NO EYES AND IT IS TRYING TO BLINK.
      - choice: Let Odile teach it something
        id: to_odile
        stakes: she will have to say what she really knows
        text:
          - |
            She starts to tell it what Mrs Orrell says about swarms, and it just stands there. It cannot be told things.
            It can only be shown.

            So she shows it how you lift a frame of bees, and sees her own hands done back to her, and says, "That's not
            how Mrs Orrell does it." She does it again. "It's *better*," says Odile, appalled.
          - if: harm and flaw == entitlement
            text: It holds two fingers of its left hand folded down, as she must now. She watches it manage.
          - You leave it at the post, lifting frames out of the air.
        set: {doubts: true}
      - choice: Leave it with Bram for the night
        id: to_bram
        text: |
          In the morning it is standing a little way off with its arms at its sides, taking up as little room as it can.
          It has turned off its own small light. When Odile offers it a wave, it declines.

          Bram looks at it for a long time.

          "It is only a child," he says. "It ought to be running about." He goes over, and with his back to you both,
          stiffly, he shows it two or three steps of something. It is still doing them when the post goes out of sight.
        set: {risk: risk - 1}
    then:
      - goto: second_call
