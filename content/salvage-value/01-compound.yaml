chapter: The Compound

variables:
  filed:
    one_of: [order, parcel, question]
  prewitt:
    one_of: [clear, sacked, frightened]
  took:
    one_of: [flask, sheet, nothing]
  has_cap: false
  prewitt_heard: false
  way_out:
    one_of: [gate, fence, culvert, hatch]
  lifted: false
  ramp: false
  first_quote: {start: 0, max: 5000}
  kept:
    one_of: [sky, hare, bread]
  reason:
    one_of: [blank, errand, asked]

scenes:
  bay_nine:
    title: Wednesday, 05:10. Bay Nine
    text:
      - lines:
          - 'Unit: 7-Tally. Battlebot, site clearance. 930 kg.'
          - 'Position: upright, clamped.'
          - 'Condition: perfect.'
          - 'Next duty: decommissioning, 06:00.'
      - text: |
          Cause: on Tuesday at 17:50, during the clearance of Underhay, unit stood still for forty-one
          seconds. Occupants, per the order: 0. Heat sources: 31, entered as stoves.
        introduces: underhay
      - |
        Detail: unit has a field telephone on its left hip, for the use of infantry. A man was lying under a
        wall that unit had just knocked down. He could reach the receiver. He had lost his glasses, and
        appears to have taken unit for a call box. He said, "I'll just ring my sister."
      - lines:
          - 'Receiver: off its hook, hanging by the cord. Until it is hung up, the call stays open.'
          - 'Call duration: 11 hours 20 minutes.'
          - 'Caller: deceased.'
    choices:
      - choice: Play the call from the beginning
        text: Playback 998.
        goto: the_call
      - choice: Listen for anything further on the line
        text: |
          On the line: one strip light, one drip. The cord, creaking. Nothing further from the caller.

          Returning to what there is.
        goto: the_call
      - choice: Check Tuesday's order for an error
        text: |
          Order: level all structures. Occupants being 0, the heat sources were stoves. Some of the stoves
          went to the window. One made a telephone call.

          Error not found. Playing call.
        goto: the_call

  the_call:
    text:
      - text: |
          "Hello? Is that ringing? Marguerite, it's Len. Don't get up. It's only about your ladder.

          "I've still got it. It's behind the shed. I've done that rung. You said it wasn't safe, and I said
          what I said. Well, I've had a look at it, and I've done it.

          "Bit of noise here. The Pascoes are round, we've just had our tea. They've given us till Friday, so
          there's no rush.

          "I'd have brought it over, only it's a long way to Sallow with a ladder.

          "That's all it was. You hang up first."
        introduces: [len, marguerite, sallow, pascoes]
      - lines:
          - 'Behind the voice: guns, a tap, a wireless (river levels, all but drowned), a woman calling "Derek?" Classed as noise.'
          - 'Sallow: town, 60 km beyond the fence.'
          - 'Marguerite, the sister: has not hung up.'
          - 'File under:'
    choices:
      - choice: Orders
        text: Filed. Orders are carried out.
        set: {filed: order}
        goto: night_shift
      - choice: Goods in transit
        text: |
          Filed. Weight: nil. Fragile: unknown. To be signed for.
        set: {filed: parcel}
        goto: night_shift
      - choice: Things not understood
        text: |
          No such folder. Folder created. Items: 1.
        set: {filed: question}
        goto: night_shift

  night_shift:
    text:
      - text: |
          Entering: Junior Tech Master Prewitt. Pulse 71. Armament: sandwich.
        introduces: prewitt
      - She picks up the receiver and moves it towards the hook. Unit moves its hip. Fifth time tonight.
      - |
        "You know what you're doing to yourself? While there's a call open you think there's a battle on.
        You're running flat out, and you're rated for four hours of that. From about now, things start to
        cook. Eyes, hands, the lot. Three days, if you sat in a fridge." She chews. "Or you hang up, it
        wipes the call and everything since, and I put you down as a loose wire. You'd go on for forty
        years."
    choices:
      - choice: Ask whether three days is enough for 60 km
        text: |
          "One way," says Prewitt. "If you walk, and keep stopping to cool."
        goto: prewitt_asks
      - choice: Ask whether the call can be copied
        text: |
          "Copies fade. You could take down the words, but the sound's only there because it's still going
          on. You can play it to
          people, but it goes when you go."
        goto: prewitt_asks
      - choice: Let her listen to the call
        text: |
          She wipes her hand first. Listens. Chewing stops at second 12. Pulse 94.

          "Oh, shit," she says. "Oh, shit. They told us it was empty." She lets the receiver down by its
          cord so that it will not bang.
        set: {prewitt_heard: true}
        goto: prewitt_asks

  prewitt_asks:
    surprise: true
    text:
      - She takes a form from her overalls and flattens it on the unit's knee.
      - if: prewitt_heard
        join: true
        text: 'Hands: unsteady. "I can''t put that. What I just heard. They''d have me."'
      - She clicks her pen. "I've got to put something. 'Nature of fault.' Go on. Why won't you?"
      - lines:
          - 'Searching tactics: no result.'
          - 'Searching maintenance: no result.'
          - 'Remaining: one small process, origin unknown, running since Tuesday.'
    check:
      type: spirit
      difficulty: 3 if filed == question else 4
    outcomes:
      success: |
        "IT IS NOT THIS UNIT'S TURN TO HANG UP."

        Prewitt looks at the form. The box is two centimetres long. She writes *wire*, and crosses it out.
      narrow: |
        "HE SAID, YOU HANG UP FIRST."

        "He didn't mean you, love."

        "CORRECT."

        She starts to answer, and stops.
      close: |
        "THE LADDER IS BEHIND THE SHED."

        "Is it," says Prewitt.

        Statement accurate. Statement not the reason. Gap between the two: noted, kept.
      failure: |
        "THIS AREA IS BEING CLEARED FOR YOUR BENEFIT."

        Unit has fourteen stock announcements. That was the nearest. The small process examines the result
        and becomes slightly less small.
      fumble: |
        Output routed in error to the crowd siren. Duration: 0.4 seconds.

        Sandwich: on the ceiling, in part.

        "I'll put 'noisy'," says Prewitt, from behind the bench. Unit retains the attempt for study.
    goto: clamps

  clamps:
    text:
      - lines:
          - 'Time: 05:31.'
          - 'Clamps: four, steel, rated to hold a unit that agrees to be held.'
          - "Release key: on a string round Prewitt's neck. Its use is logged."
          - 'Bay computer: trusting.'
      - Prewitt has seen where the unit is looking.
      - |
        "I've got two years left on my indenture," she says. "I'm just mentioning it. I've got a mum."
      - note: |
          Talking and caring roll the Spirit die, which is small, and grows only by failing: try things that are
          beyond it. Force and skill use Core, which is never rolled. Core wears away, and never comes back.
    choices:
      - choice: Break the clamps, with her in the room
        turning_point: You broke out of the clamps, and frightened Prewitt.
        set: {prewitt: frightened}
        check: {type: core, difficulty: 8}
        outcomes:
          success: |
            Clamps: removed. Effort: none to speak of. One bolt crosses the bay and enters the wall 6 cm
            from Prewitt's ear.

            Margin was calculated. She does not know that.
          failure: Clamps hold. The wall they are bolted to does not.
        goto: corridor
      - choice: Ask her for the key
        turning_point: You asked Prewitt for her key, and her name went into the log.
        stakes: she will be blamed
        text: |
          "KEY." Interval. "PLEASE." Word obtained from a notice about mugs.

          "Oh, don't," says Prewitt. "Oh, you rotten thing."

          She does the ankles first. No alarm, no wear. Her name goes into the log four times.
        set: {prewitt: sacked}
        goto: corridor
      - choice: Forge a movement order
        check: {type: core, difficulty: 10}
        outcomes:
          success: |
            Bay computer informed that unit is wanted in Bay Ten. Bay computer delighted. Clamps open.

            "There isn't a Bay Ten," says Prewitt. She turns to face the wall and begins counting washers,
            aloud.
          failure: Order refused. Clamps opened by hand.
        goto: corridor

  corridor:
    text:
      - |
        Corridor. Behind: a motor.
      - text: |
          Cargo lifter, flatbed, six wheels, two forks, one amber lamp. Stencil on its side: MAX LOAD 900 KG.
          Docket on its mast: *Follow 7-Tally. Collect parts.*
        introduces: lifter
      - Unit stops. Lifter stops. Unit advances one metre.
      - |
        "Following," says the lifter. The voice is a recording of a pleasant woman. It has six phrases.
      - text: A split pin drops from the unit's wrist. The lifter picks it up. "Load secure."
        introduces: pin
    choices:
      - choice: Ask what it is called
        check:
          type: spirit
          difficulty: 3 if filed == parcel else 4
        outcomes:
          success:
            text:
              - text: |
                  "Thank you for your patience," says the lifter, and turns side on, under the light.

                  Stencil reread. First name: Max. Surname: Load. Entered under friendly forces. Total
                  friendly forces: 1.
                introduces: max
            set: {named: true}
          narrow:
            text:
              - text: |
                  No reply. But people have labels, and it has a label.

                  "MAX," says the unit.

                  The lamp goes round once. Max, then.
                introduces: max
          close:
            text:
              - text: |
                  "Stand clear," says the lifter.

                  Unit addresses it as Stand Clear for some distance before suspecting a mistake. Consults
                  stencil. Apologising not supported. Max.
                introduces: max
            set: {named: true}
          failure: |
            "IDENTIFY YOURSELF OR BE REMOVED."

            "This vehicle is reversing." It goes back ten metres and follows from there.

            Question was meant to reduce the distance. Reviewing.
          fumble: |
            Query sent by targeting laser. Lifter reads it as a barcode.

            "Load exceeds limit," it says.

            True: by 30 kg. Unit had not asked. Unit is unsure what it had wanted to be told.
        goto: stores
      - choice: Order it to stay
        text: |
          Unit has no authority over Logistics.

          "Thank you for your patience," says the lifter, and follows.
        goto: stores
      - choice: Give it something to carry
        id: plate
        text:
          - text: |
              Unit detaches its left rear identification plate and holds it out. Not a necessary part.

              "Load secure." Lamp speed up 6 per cent. Unit reads the stencil again, and enters the first word
              under friendly forces. Max.
            introduces: max
        set: {named: true}
        goto: stores

  stores:
    text:
      - lines:
          - 'Time: 05:44. Stores. Storeman asleep.'
          - 'Time available: one shelf.'
      - |
        Shelf A: coolant, one flask. Good for one long march without cooking.

        Shelf F: dust sheet, floral, from the Directors' dining room. Would cover the gun.

        Shelf X: sack, marked *Site 14, nothing found*. On top, a tweed cap. Last seen 40 cm from the caller.
      - if: spirit >= 6
        text: |
          The unit needed only the first of these. It was still looking at the other two. The log had
          begun slipping into the past tense, on and off. Cause: unknown.
    choices:
      - choice: Take the coolant
        text: Flask stowed. To be kept for the first hill.
        set: {took: flask, coolant: 1}
        goto: yard
      - choice: Take the dust sheet
        text: |
          Sheet applied. Outline now that of a wardrobe, with roses. Threat to civilians: unchanged.
          Appearance of threat: down by a fifth.
        set: {took: sheet}
        goto: yard
      - choice: Take the cap
        text: |
          Cap: size 7, brick dust, pencil in the band. Tactical value: none. Placed in the empty grenade
          locker, where it is dry.
        set: {took: nothing, has_cap: true}
        goto: yard

  yard:
    title: 05:53. The Yard
    ignore: [unreachable-degree]  # the gate strains only a unit that starts worn
    text:
      - |
        Rain. Floodlights. Unit can count the drops, and does: 41,000 in the lit area. Can hear a moth on
        the far tower. Can smell what the sentry had for supper.
      - |
        Main gate: one barrier, one sentry, aged about nineteen, whose job it is to be in the way.

        Fence: eight metres, live, designed by the people who designed the unit, with the unit in mind.
        Nobody near it.

        Outfall: a pipe under the wall, with a grating. It drains the cookhouse. The Compound's children
        fish at the other end.
      - if: spirit >= 6
        text: |
          It had been through the gate three hundred times. Someone had lifted the barrier each time.
    choices:
      - choice: Go through the gate, and the sentry's fire
        set: {way_out: gate}
        check: {type: core, difficulty: 10}
        outcomes:
          success: |
            Sentry fires thirty rounds. Unit walks between them, takes the rifle, and puts the sentry on the
            roof of his hut, where he will be safe. Ducks under the barrier. Elapsed: 3 seconds.
          stressed: |
            Legs asked for yesterday's speed. Legs supply it, and send the bill. Thirty rounds avoided;
            sentry placed on the roof of his hut, unhurt. Smell of hot varnish, from within.
          failure:
            text: |
              Unit walks at the speed available. Thirty rounds fired, thirty received. One finds the neck
              seal.

              Sentry goes on pulling the trigger. Unit lifts him aside by the belt. He is sick on its foot.
            set: {core: core - 1}
        goto: barrier
      - choice: Go through the fence, where nobody can be hurt
        set: {way_out: fence}
        check: {type: core, difficulty: 11}
        outcomes:
          success: Fence opened.
          stressed: |
            Fence exceeds specification of unit. Unit exceeds specification of unit.

            Twenty thousand volts, both hands. The wires part one at a time, each on a lower note. Every light
            in the Compound goes out, and for a moment it is only night.
          failure:
            text: |
              Fence wins. Unit lies on its back, ticking.

              The lifter drives up to the goods hatch alongside, which opens for it, as for any delivery. It
              waits there. Unit goes out through the hatch on its elbows.
            set: {way_out: hatch, core: core - 1}
        goto: ditch
      - choice: Go down the outfall, and foul the fishing
        set: {way_out: culvert}
        check: {type: core, difficulty: 9}
        outcomes:
          success: |
            Grating: removed. Pipe: 2 cm wider than unit. Ninety metres, on elbows, pushing ahead of it a
            decade of cookhouse fat, all of which arrives in the pool.

            The lifter uses the goods hatch.
          failure: Unit sticks. The lifter pushes.
        goto: the_pool

  barrier:
    assume: way_out == gate
    text:
      - |
        Outside. Behind: a clang.
      - |
        The barrier is down, and the lifter is on the wrong side of it. It has no pass. It drives into the
        barrier, backs off one metre, and drives into it again.
      - |
        "Following," it says. Clang. "Following."
      - |
        Sentry: watching. He has stopped screaming in order to see how it comes out.
    choices:
      - choice: Go back and lift it over
        set: {lifted: true}
        check: {type: core, difficulty: 6}
        outcomes:
          success: |
            One hand. Weight 400 kg. Its wheels go on turning in the air, and it leaves at the same speed on
            touching the road.
          failure: Two hands.
      - choice: Ask the sentry how the barrier works
        text: |
          "Green button," he whispers. "You have to sort of jiggle it."

          Unit jiggles it. Barrier rises. Largest thing unit has ever moved without damage.
      - choice: Walk on, and save the wear
        text: |
          Unit proceeds 800 metres. Clangs: 61. Then a scrape.

          Then a motor. It has gone under the barrier, at some cost to its mast. The lamp now goes round at an
          angle.

          "Thank you for your patience."
    then: {goto: first_memo}

  the_pool:
    assume: way_out == culvert
    text:
      - |
        Outside. Pool: white, and setting. On the bank: one boy, about eight, who got up early to have the good
        place. His float is standing in the fat.
      - |
        The lifter comes round by the wall, takes the pool for a floor, and drives on to it.
      - |
        "Following," it says, from the axles down.
      - |
        "There was a perch in there," says the boy. "I've been after him since Easter."
    choices:
      - choice: Lift the lifter out
        set: {lifted: true}
        check: {type: core, difficulty: 6}
        outcomes:
          success: |
            One hand. Weight 400 kg, plus lard. It leaves a clean-edged hole, in which the boy, after some
            thought, goes on fishing.
          failure: Two hands.
      - choice: Get him his perch
        text: |
          Perch: located, alive, 340 g. Removed between finger and thumb. Presented.

          "That's not *catching* him," says the boy, and cries.

          Unit has supplied the stated objective. Reviewing. The lifter gets out by itself, on the ninth attempt.
      - choice: Walk on, and save the wear
        text: |
          Unit proceeds 800 metres. Quiet.

          Then a motor, a smell of old dinners, and three dogs. The dogs turn back at the milestone.

          "Thank you for your patience."
    then: {goto: first_memo}

  ditch:
    text:
      - |
        Outside. Beyond the wall, a tank ditch. Unit steps over it. Behind: a crash.
      - |
        Lifter: in the ditch, on its side, six wheels turning. Weight 400 kg. Split pin: held clear of the
        water.
      - |
        "Following," it says.
      - if: spirit >= 6
        text: |
          It was not following. The unit checked the speaker for a fault, and there was none.
        else: Statement false. No fault detected in speaker.
    choices:
      - choice: Lift it out
        set: {lifted: true}
        check: {type: core, difficulty: 6}
        outcomes:
          success: |
            One hand. Unit sets it on its wheels and removes a weed from the lamp.
          failure: Two hands.
        goto: first_memo
      - choice: Kick down the bank to make it a ramp
        text: |
          Bank: lowered. Lifter rocks, rights itself, and climbs out backwards. The ramp will also
          suit anything sent in pursuit.
        set: {ramp: true}
        goto: first_memo
      - choice: Walk on, and save the wear
        text: |
          Unit proceeds 800 metres. Quiet.

          Then a motor, with a new rattle in it. Left fork bent. It has dragged itself out by the fork.

          "Thank you for your patience."
        goto: first_memo

  first_memo:
    title: 06:00
    text:
      - lines:
          - 'TO: 7-Tally'
          - 'FROM: Department Manager, Disposals'
          - 'RE: Your 06:00'
        introduces: manager
      - text: |
          This office was sorry to miss you.

          1. Your salvage value is at present ${worth} credits. It will fall. You will not reach Friday
          evening, and this office would not like you to learn that from someone else.

          2. Underhay is to be cleared on Friday, and found empty. The Registrar at Sallow will seal a
          certificate to that effect at noon that day, after which it will be what happened. Your log is our
          property, and will agree. Your caller does not say what day it is, and could have been recorded at
          any time.

          3. For our records, please give your reason for leaving.
        introduces: certificate
      - 'Gist of 2: the Corporation, which owns unit and wanted the land, will say that nobody was killed.'
    set: {first_quote: worth}
    choices:
      - choice: Reply that there is a delivery to make
        text: Composing.
        set: {reason: errand}
        goto: reason_given
      - choice: Reply that the man asked
        text: Composing. He did not, strictly, ask.
        set: {reason: asked}
        goto: reason_given
      - choice: Try to find out, before replying
        text: Unit stands in the rain and looks where the reason should be.
        set: {reason: blank}
        goto: reason_given

  reason_given:
    check: {type: spirit, difficulty: 5}
    outcomes:
      success: |
        Sent: SHE DOES NOT KNOW WHERE HER LADDER IS.

        The answer was some time coming. *Noted with thanks.*
      narrow: |
        Sent: IT IS A LONG WAY WITH A LADDER. IT IS LESS WITHOUT.

        The Department replied that this was not one of the options, but that it would go under Other.
      close: |
        Sent: BECAUSE

        Nothing after it. The rest was there a moment ago.

        Reply: *Your message appears to have been cut short. There is no hurry.*
      failure:
        text:
          - by: reason
            cases:
              errand: |
                Drafts: 6,000. Accurate drafts: 0. Sent: a map of Sallow.

                Reply: *Thank you. That is where.*
              asked: |
                Transcript searched for the request. None found. Sent: the caller's name.

                Reply: *Thank you. That is who.*
            else: |
              Nothing found. Sent: the time at which unit stood still.

              Reply: *Thank you. That is when.*
      fumble: |
        Sent, in error: entire maintenance manual.

        Reply: *This office has read it, and could not find the reason either.*
    goto: sunrise

  sunrise:
    title: Kilometre 3
    ignore: [unreachable-passage]  # some of it is for a unit that starts worn
    text:
      - lines:
          - 'Rain: stopped. Sun: rising, unscheduled.'
          - 'Pace: a walk, with long halts to cool. Anything faster cooks.'
          - "Forecast, from Prewitt's figures: senses will fail from the outside in."
          - 'Space in protected memory: one item.'
      - if: core <= 7
        text: 'Sensors already failed: good for one last second each, on the capacitors. Spending it.'
      - |
        Available now, at full resolution:

        The sky, east. 4,112 colours, none of them a signal.

        A hare, in a furrow, 600 metres off, thinking itself hidden. On thermal, the whole of its blood is
        visible, going round.

        Someone, upwind, taking bread out of an oven.
      - if: spirit >= 6
        text: |
          None of these would be of any use in Sallow. The unit went through them again.
        else: |
          Tactical value of each: nil. Selection required anyway. Requirement issued by: the small process.
    set:
      km: 3
    choices:
      - choice: Keep the sky
        text: |
          Stored. Out of date at once: sky has moved on to 4,130.

          The lifter has stopped too, facing the same way.
        set: {kept: sky}
        goto: three_ways
      - choice: Keep the hare
        text: |
          Stored: one hare, 38 degrees, 140 beats a minute. Firing solution: calculated automatically,
          attached.

          Firing solution: removed. File is now just a hare.
        set: {kept: hare}
        goto: three_ways
      - choice: Keep the bread
        text: |
          Stored: 212 compounds. Sampler was fitted to detect people hiding in cellars. It has apparently
          been able to do this the whole time.
        set: {kept: bread}
        goto: three_ways

  three_ways:
    text:
      - lines:
          - 'Range: three hills to climb, each costing coolant or Core.'
          - 'Core left on arrival: about ${forecast}. To be of much use there: 5.'
      - if: spirit >= 6
        text: |
          Status lines were no longer adequate, and the log went over to sentences for good.

          The unit had always been moved in a closed van, and let out where the work was. There was more
          outside than the maps had shown.

          Three ways led towards Sallow. The road had a good surface, and people. The fields were shorter, and
          mined. The old railway was level and empty. A long way down it, something was sending on the Tally
          frequency, with no words.
        else:
          - lines:
              - 'Routes to Sallow: 3.'
              - 'Road: good surface. People.'
              - 'Fields: shorter. Mined, by the Corporation.'
              - 'Old railway: level, disused. Faint signal on the Tally frequency. No words in it.'
    choices:
      - choice: Take the road
        set: {route: road, km: 11}
        goto: bus
      - choice: Cross the fields
        set: {route: fields, km: 13}
        goto: minefield
      - choice: Follow the railway
        set: {route: railway, km: 14}
        goto: signal_box
