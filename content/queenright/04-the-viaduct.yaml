chapter: The viaduct
scenes:
  third_temptation:
    set: {slipped: false}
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
    text:
      - |
        When the book comes out, nobody looks at it.

        "That was the suit," says Bram. He says it gently, and leaves room for you to agree.
      - if: aid == aloud
        text: |
          "What you said before. That's down. But that's only wanting. Doing it can go in the other column."
        join: true
      - if: doubts
        text: Odile, who would once have said it first, says nothing.
        else: |
          "Of course it was," says Odile, in a small voice. "You'd never."
      - by: stage
        cases:
          whole, strained: It would be very easy to agree.
          fraying, brink: The suit has started nodding your head.
      - use: last_lamp
    choices:
      - choice: Say it was you, and stop to do what can be done
        text:
          - by: flaw
            cases:
              entitlement: |
                You spend a day with Odile's hand inside your hatch, against the copper, where the queen will go. It
                saves the third finger.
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
                road, chalking warnings on everything upright.
              cynicism: |
                "I wanted somebody else to feel as bad as I did," you say. You stay put for a day and let her ask
                questions. Mostly the answer is that you don't know.
              excessiveness: |
                "I saw the needle," you say. It takes a day to rewind what is left of the coil. It will light one lamp.
              severity: |
                "I couldn't stand you having it," you say. You spend a day on a rope in the ravine, and come up with the
                lid of the smoker.
          - It goes under Self. Nobody says that it is all right.
        set: {owned: owned + 1, late: late + 1, risk: risk - 1, mended: true}
        goto: viaduct
      - choice: Let them put it all on the suit
        text: |
          They are so kind. They are kind all evening, and you sit in the middle of it, some way back from the visor,
          while somebody thanks them in your voice.
        set: {risk: risk + 1}
        goto: viaduct
      - choice: Say nothing, and take the heavy end from now on
        text: |
          You pull the sledge alone, over the worst ground you can find, until a hip joint starts to smoke.
        do: {damage: 8}
        goto: viaduct

  after_holding:
    text:
      - if: aid == aloud
        text: |
          Afterwards Bram reads over what you said, and rules a line under it. "Owned to it, and beat it," he says. "No
          column for the second part."
        else: |
          Afterwards Bram has a long look at you. He knows the signs. "Near thing?" he says. The book is shut on his
          knee, and you do not ask him to open it.
      - by: stage
        cases:
          brink: You won, you think. The suit may only have decided to let you have that one.
      - use: last_lamp
    choices:
      - choice: Ask how he has managed nineteen times
        text: |
          "Don't want anything," says Bram. "So it's nothing to go on." You ask what his suit would do, if it ever did
          take over. He thinks. "Doubt you'd notice."
        goto: viaduct
      - choice: Call yourself cured, forget the suit, and make up time
        if: late >= 1
        text: |
          Odile is delighted. You are rather moved yourself. You stop keeping an eye on that side of things, since there
          is no longer anything there, and you stride out so well that you win back a day. The suit has the place to
          itself.
        set: {risk: risk + 1, late: late - 1}
        goto: viaduct
      - choice: Call an early night, for everyone's sake
        text: |
          At the next camp Odile takes you through the life of the drone, which is short and has one event in it. You
          are all asleep by eight.
        do: rest
        goto: viaduct

  viaduct:
    title: The Viaduct
    text:
      - |
        The sixth post stands at the edge of a gorge. A railway viaduct goes over it, one track wide, and in the exact
        middle stands a yellow suit with a Tarn badge.

        "You give way," it calls. "I was here first."

        "Joss Ferriby," says Bram. "Keeper's boy. Brought our last queen, three years back. Suit had him on the way
        home. Fights anyone who comes at him. Get behind him, he'll leave the rest of us be. Me, I take the ford. Costs
        a day."
      - by: stage
        cases:
          fraying: Your suit has taken two steps on to the bridge, to get a better look at a colleague.
          brink: The yellow suit sounds perfectly reasonable to you.
    set: {saw_joss: true}
    choices:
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
            text: |
              You find his frequency and fill it with empty bridge. The suit stares through you. The eyes inside it
              follow you all the way past.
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
          It is a day of loose stones, down and up, too slow for the suit to get ahead of you. All the way you can hear
          him overhead, holding the bridge against nobody, and you know now that he can hear it too.
        set: {late: late + 1, risk: risk - 1}
        goto: far_side

  fight:
    text:
      - sequence:
          - |
            Close to, the yellow paint is worn to the metal on one side, from leaning into the wind. Behind the visor is
            a freckled man of about twenty-five, looking mortified. "Give way," says his voice, and the fists come up.
          - |
            You circle, so far as one can on a single track. His eyes keep darting to his own left side. He is trying to
            help.
          - Both suits are blowing hot air from every vent. Bram is shouting something about the ford.
          - It has become a sort of job. You know his ways and he knows yours.
      - if: hp <= 4
        sequence:
          - Your visor is full of red warnings. If he hits you again, the plate will open.
          - ""
      - if: stage <= fraying
        sequence:
          - Your own suit is having the time of its life.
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
                  - |
                    You kick. His plate blunts it, but enough gets through to make the leg
                    stutter. "Sorry," you say.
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
        text: Your foot has drawn back for another. You get it down on the third attempt.
    set: {felled: true}
    goto: joss_near

  joss_near:
    text:
      - if: felled
        text: The others come across with the sledge.
        else: |
          He turns to look at you, but you are no longer coming at him, and he finds nothing to object to. The others
          bring the sledge by.
      - |
        His eyelids never stop. He has no code, for hardly anybody comes near enough to teach him one. You would have to
        go through the alphabet for each letter, and it would take until tomorrow.
      - by: stage
        cases:
          fraying, brink: With your own lamps as they are, you know that you would want somebody to stay.
    choices:
      - choice: Stay, and start with A
        text: |
          It takes all night and half the morning. You are braced for something terrible. What he has been waiting three
          years to say is ASK MUM DID THE BLUE HIVE WINTER.

          "Is that all?" He blinks once.
        set: {word: true, late: late + 1}
        goto: far_side
      - choice: Try to guess it from his eyes
        check: {type: interpretation, target: 5}
        outcomes:
          success:
            text: |
              He looks at Tarn, at your hatch, at the blue stripe on the sledge. You try things until he shuts his eyes
              in relief. He wants you to ask his mother if the blue hive got through the winter.
            set: {word: true}
          narrow: |
            Home, you get. Mother. Bees. It is Odile who says that if it were her, she would be wondering about one
            particular hive, and you go through the colours until he blinks. Did the blue one winter?
          failure: |
            You try pain, thirst and forgiveness. It is none of those. In the end he looks at the horizon, to let you
            go.
          fumble: |
            You tell him that you understand, and that he is not to blame himself. He shuts his eyes until you have
            gone.
        goto: far_side
      - choice: Tell him you're sorry, and go on
        text: |
          You explain about the bees, and the days. He knows about the days; he was a carrier. He blinks once, slowly.
        goto: far_side

  breached:
    text:
      - |
        There is a small, clear *tink*, and you smell the outdoors. It smells of struck matches. A seam has opened from
        your hip to your armpit, and the grit is coming in.

        Bram drags you back off the bridge by one leg. The yellow suit lets you go. You have perhaps four minutes.
      - if: stage <= fraying
        text: The suit is terrified. You can feel it shaking.
      - if: stage <= fraying
        note: Leaving this to the suit will light two lamps, and you do not have two to spare.
        else:
          - note: Leaving this to the suit will light two lamps.
    choices:
      - choice: Weld it yourself, now
        check: {type: technology, target: 4, support: Odile}
        outcomes:
          success:
            text: |
              You run the torch up your own side, an inch from the skin, and it is the straightest seam of your life.
              When you can stand, you all go round by the ford.
            set: {hp: 4, late: late + 1}
            goto: far_side
          narrow: |
            The rod runs out with an inch to go. Odile puts her thumb over the place, and keeps it there all the way
            round by the ford, until Bram can glue a patch over it.
          failure:
            text: The torch lights at the third try. By then you cannot see the seam for coughing.
            goto: end_scoured
          fumble: You drop the torch. You all watch it go, end over end, into the gorge.
      - choice: Let the suit save itself
        text: |
          It clamps an arm over the seam, so hard that you can only sip the air, and fuses the arm's own plating across
          the gap. It does not ask. It carries you round by the ford.
        set: {hp: 4, late: late + 1, risk: risk + 2}
        goto: far_side
      - choice: Use the time to get the box out for Odile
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
            Odile has asked Bram to go over the figures on the road again, with their dates. She is very polite to you.
          excessiveness: |
            Bram chalks NO CHARGE AT FIFTH on the door, and under it the names of seven crossers who should not now
            attempt it.
          severity: Odile unpacks for the night. It takes no time at all, and she sits with her hands in her lap.
      - if: hp < 12
        text: You go over the suit with a lamp. It is worse than it felt, and Bram says that there is weather coming.
    choices:
      - choice: Patch it tonight, with what's on the bench
        if: hp < 12
        check: {type: technology, target: 4}
        outcomes:
          triumph:
            text: |
              You cut up an enamel sign and let it in so neatly that it might have been made that way. Your left side
              now says BEWARE OF TRAINS.
            set: {hp: 12}
          success:
            text: |
              You beat out the worst dent and put a strap over it. One of the red warnings thinks for a bit and goes
              out.
            set: {hp: hp + 4}
          narrow: It takes all the wire there is, and you must remember not to shrug. But it holds.
          failure: |
            You take the plate off, and put it back, and have two screws over. It is exactly as it was, apart from a
            rattle.
        goto: halt_four
      - choice: Stop a day and let Bram do it properly
        if: hp < 12
        text: |
          He works from dawn to dusk, with Odile to hold things, and it comes up like new. He takes no water while he
          does it, and when you mention this he does not seem to hear.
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
              legs, and what comes out is that it looks sound. There is still yellow paint on your boot.
            else: |
              You say that there is a yellow suit on the viaduct, and that it looks sound. You mean to go on, and cannot
              think how it is to be put, over the air, to whoever it is.
          - |
            The breathing stops. You listen to the hiss for a quarter of an hour, and it does not start again that
            night.
        set: {called_about_joss: true}
        goto: halt_four
      - choice: Read the walls
        text:
          - |
            Sixty years of crossers have written on them. WET. COLD. BORED. TELL ANNIE. Low down by the stove, in grease
            pencil and in capitals that you know, somebody has written NUALA and then ruled it neatly through, nineteen
            times.
          - if: heard_sweet
            text: Bram comes and moves the coal scuttle in front of it.
            else: |
              "Keeps the lock at Tarn," says Bram, behind you. "Gave me the sweet." He moves the coal scuttle in front
              of it.
        set: {heard_sweet: true}
        goto: halt_four
      - choice: Oil the suit, and talk to it while you do
        if: stage == brink
        text: |
          You tell it that you know it is only trying to help. You feel a fool. But you do all the little joints of the
          fingers, and it takes so long that you lose the next morning, and afterwards they wait for you.
        set: {risk: risk - 1, late: late + 1}
        goto: halt_four
