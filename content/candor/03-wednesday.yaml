chapter: Wednesday

passages:
  driver:
    - if: beat_smiler
      text: |
        Smiler is driving, with its arm in a splint. It knows me. It gives the call for help, once, very
        quietly. Then it asks me to move down the car.
      assume: "visits(the_driver) > 0"
    - if: smiler == dented and not beat_smiler
      text: Smiler's jaw has been put back with tape. It announces the stops as well as it can.
    - if: smiler == spared
      text: Smiler still has all of its face. It wishes me good evening.
      assume: "visits(the_driver) > 0"

scenes:
  wednesday:
    title: Wednesday
    assume: "bet != living and junia == living and marriage == unaware"
    text:
      - |
        Kettle, socks. In the night they have hung a portrait of the President of Earth from the Lid,
        three terraces tall, on steel ropes. Hundreds of people are having breakfast behind his face.
        Mrs Baptiste says the glass will never take the weight.
      - if: bet == away
        text: On the north wall a man is being winched up to the treaty with a stencil. I don't tell Bet.
        assume: "visits(bet_leaves) > 0"
        else:
          - |
            On the north wall${', in the middle of my blue,' if blue else ''} the treaty stops at the
            end of an R. Bet's coat is still on the plank.
          - if: "visits(cradle) > 0"
            text: I had my hand on its sleeve. I keep listening for a swear word.
            else: I knew the day and the place, and I went somewhere else. I keep listening for a swear word.
            join: true
        join: true
      - if: beat_smiler
        text: |
          ${capital(teo)} has not mentioned the iron bar. At breakfast he watches my hands.
        assume: "visits(the_driver) > 0"
      - if: plan == nothing
        text: |
          Today is Junia's day, and she is seven months pregnant. It's also my one chance at the
          scanners, which are in the depot on Twelfth, and I still have nothing for Friday.
        else: |
          Today is Junia's day, and she is seven months pregnant. It's also my one chance at the
          scanners, in the depot on Twelfth, if I don't care to hang my daughter's life on one piece of
          paper.
      - by: stage
        cases:
          fraying: |
            I have been standing with the socks in my hand for nine minutes. They've gone cold. I do
            them again.
          brink: The socks reach thirty-eight degrees and are delivered.
    choices:
      - choice: Go to Junia at the glassworks
        stakes: her life
        goto: glassworks
      - choice: Get at the scanners
        stakes: a way past the scan
        goto: depot_fence
      - choice: Find the technician who sells eels
        if: origin == address
        assume: known(grewal)
        stakes: he may be able to mend me
        call: eels
        goto: wednesday_afternoon

  glassworks:
    title: Pell & Pell
    assume: junia == living
    text:
      - |
        They have an order for four thousand paperweights with two little planets inside. Junia has been
        making something else. She shows me, under the bench, turning sideways to get her belly past:
        eleven glass knives.

        "Two more months, that's all I need. So I'll kill him. Don't look like that! You hold him."

        I tell her what he's like. I tell her there is a train at noon.

        "And say what to *him?*" Across the shop a big slow man is packing paperweights in straw. He
        waves. "He thinks I'm from the south side. He's built a cot. I would rather be opened with a
        spoon than see his face."
      - by: stage
        cases:
          whole: |
            The baby turns over. I feel it in my own insides, where Pia was, and have to hold on to the
            bench.
          fraying: The knives would break on Mr Lark's shirt.
          brink: Two units, one inside the other. Neither is fit to travel or to stay.
    choices:
      - choice: Stand beside her while she tells him
        goto: anders_told
      - choice: Pose as a midwife, and order her out of the city
        check: {type: noncombat, sacrifice: false}
        goto: goods_lift
        outcomes:
          great: |
            I squeeze her ankles and suck my teeth. The furnace! The loudspeakers! Does he want a child
            with its ears on backwards? There's a clinic at Melas. He has his coat on before I finish
            and is trying to carry her.
          success:
            stakes: they both go
            text: |
              I say *blood pressure,* and *Melas,* and *today.* He goes grey and asks what to pack.
              She'll have to tell him some time, but it can be somewhere with no Mr Lark in it.
            set: {anders: true}
          incomplete: |
            He doesn't quite believe me. But he has found the knives, days ago, and he'd take her to the
            sun if it would stop her making them. He gets the suitcase.
          failure:
            text: |
              I give the baby's weight, to the gram, from across the room. He puts down the straw.
              "Junia," he says, "who is this?"
            goto: anders_told
      - choice: Drag her out now, without a goodbye
        if: humanity > scaled(1)
        locked: It would take the last of me.
        text: |
          I take her by the neck, in the place where we can't argue. She writes *Gone for milk* as if
          she were carving it on me. At the door she twists round to see the back of his head. I keep
          walking. It's easier than it should be.
        set: {humanity: humanity - scaled(1)}
        call: forget
        goto: goods_lift

  anders_told:
    assume: "known(junia) and marriage == unaware"
    text:
      - |
        She can't say it. So she puts her bare hand into the furnace, takes out a fistful of glass, and
        holds it out to him with the light running between her fingers. "*There,*" she says. "Now
        shout."

        He watches it drip. He goes and gets the burn kit, because that's what you do.

        "Is it mine?" he says. He means the baby. Then, to me, "Was any of it her? Or is it just what
        they do?"
      - by: stage
        cases:
          whole: I have rehearsed this for eleven years, with a different man. My mouth has gone quite dry.
          fraying: It is just what they do. It's also her. I remember when that did not seem a contradiction.
          brink: The glass is at nine hundred degrees and falling. He has asked something.
    choices:
      - choice: Ask him who would build a temper like that on purpose
        check: {type: noncombat, sacrifice: false}
        goto: goods_lift
        outcomes:
          great:
            text: |
              He makes a noise like a cough. "She threw a ham at my mother," he says. "Nobody would
              order that." He opens the kit and starts on her hand, finger by finger, while she swears
              at him and cries. So it can be done. A man can hear it and stay.
            set: {warmth: warmth + 1}
          success:
            stakes: they both go
            text: |
              He says he doesn't know anything any more. He says it six or seven times, while getting
              down the suitcase and putting in things for both of them.
            set: {anders: true}
          incomplete:
            stakes: she goes alone
            text: |
              "Get her out," he says. "I can't look at her. Get her somewhere safe." He gives her
              everything in the till, and goes back to the straw.
            set: {anders: false}
          failure:
            stakes: she stays, and dies
            text: |
              I explain how the attachment is implemented. He walks out into the yard. Junia sits down
              facing the door with a knife in each hand. "I'm not leaving till he comes back in," she
              says. "Get out. You've helped."
            goto: wednesday_afternoon
      - choice: Take her away while he's still standing there
        text: |
          He doesn't stop us. She walks backwards as far as the corner, shaking glass off her hand in
          long threads. I feel every one as if it were being pulled out of me.
        set: {cyberpoints: cyberpoints - 1}
        goto: goods_lift

  goods_lift:
    title: The Goods Lift
    assume: "junia == living and known(melas)"
    text:
      - |
        Junia can't do nine terraces of stairs, and the trams are full of wardens. That leaves the goods
        lift, an open cage that drops down the canyon wall to the freight yard. We ride among the goats.
      - if: anders
        text: Her husband has brought the cot.
        join: true
      - |
        Just outside Ninth Terrace, in full view of my own stair, it stops. A sign lights up. TWO
        PASSENGERS ARE HEAVIER THAN THEY LOOK. AWAIT INSPECTOR.

        Far below, the ice train is getting ready to leave.
      - by: stage
        cases:
          whole: |
            "It's the *baby!*" Junia yells at the ceiling. I get the giggles.
          fraying: Four brakes, one cable, a hundred and ninety metres.
          brink: I have already chosen which bolt to break.
    choices:
      - choice: Go into the lift's mind and reason with it
        check: telepresence
        goto: junia_leaves
        outcomes:
          sacrificed: I tell it that I am freight, and mean it. It enters me with the goats. The floor sinks.
          great: |
            It's just two columns of figures that don't agree. I have been married eleven years. I get
            them to agree.
          success:
            stakes: she catches the train
            text: I suggest that it has underestimated the goats. It thinks this over, and the floor sinks.
          failure:
            text: |
              I get it moving by becoming it. Down is so simple. At the bottom Junia has to slap me
              twice, and then she tries "Doors opening," and I look round.
          terrible:
            stakes: she misses the train
            text: |
              It convinces me. We *are* too heavy. I am still agreeing with it when the train goes. The
              inspector sends the expectant mother home in a cab. She doesn't look at me.
            goto: wednesday_afternoon
      - choice: Give up the humming, and play the brakes by ear
        if: hum and humanity > scaled(1)
        locked:
          - if: hum
            text: It would take the last of me.
        stakes: a sure win, and one habit fewer to come home to
        text: |
          I need quiet, so I stop the tune. Now I can hear each brake. I let go three of them and ride
          the fourth, ten seconds in a sleeve of sparks, and we touch down without waking the baby.

          "You've gone horrible," says Junia. "Teach me that."
        set: {hum: false, humanity: humanity - scaled(1), held: humanity, cyberpoints: cyberpoints + 1}
        turning_point: I gave up my humming to get Junia to the train.
        goto: junia_leaves
      - choice: Climb out, and take my weight off it
        was: Climb out, and take your weight off it
        stakes:
          - {if: baptiste not in witnesses, text: Mrs Baptiste will be a witness}
        text: |
          I go up through the hatch and hang from a girder. The cage sinks away with Junia's face turned
          up in it. I'm there forty minutes, by two fingers, in my good skirt. Mrs Baptiste comes out on
          her balcony to shake a cloth.
        set: {witnesses: witnesses + baptiste}
        goto: junia_leaves

  junia_leaves:
    assume: junia == living and visits(goods_lift) > 0
    set: {junia: away, saved: saved + 1, cyberpoints: cyberpoints + 1}
    turning_point: I got Junia and her baby out to Melas.
    text:
      - The train goes out through the lock at six minutes past twelve.
      - if: anders
        text: |
          She's in the last wagon with her feet in her husband's lap, still arguing. Then for a while I
          get nothing from her but *oh, oh, look at it,* because she has never seen the outside.
        else: |
          She's alone in the last wagon, on a sack. *I hate you,* she says. *Thank you. I hate you.* She
          keeps it up to the edge of my hearing, and every word comes with strength in it.
        join: true
    goto: wednesday_afternoon

  depot_fence:
    title: The Health Depot
    assume: "known(aurel) and not tampered"
    text:
      - |
        Twelfth Terrace is where the city keeps things. Through the doors of a long shed I can see the
        scanners in a row, still in their Earth wrappings. A warden walks round the outside. In the hut
        at the gate there's an actual man, hired by the day, eating noodles.

        Of course it's Aurel. Who else needs a day's work so badly?
      - if: aurel in witnesses
        text: He sees me and stops with the noodles hanging.
        join: true
      - by: stage
        cases:
          whole: I've brought a torch. It is half past ten in the morning.
          fraying: The fence is three metres high. It seems a funny thing to have put there.
          brink: Wire, man, door. They are about equally thick.
    choices:
      - choice: Tell Aurel I've come to spit on the machines
        check: {type: noncombat, sacrifice: false}
        goto: depot_hall
        outcomes:
          great:
            text: |
              "They're going to look inside my *child,* Aurel. Tin eyes! I want five minutes alone with
              that thing." He stands up and takes off his hat. Whatever he may have thought of me, he's
              sorry for it. He lifts the barrier and studies the sky.
            set: {witnesses: witnesses - aurel, friends: friends + aurel}
          success: |
            He understands perfectly. He has been wanting to do it all morning. "Third from the left,"
            he says. "Do one for me."
          incomplete: |
            He's not sure. But his noodles are getting cold, and he says that if anyone asks, I found
            the barrier up.
          failure:
            stakes: he watches what I do
            text: |
              I say that I wish to apply saliva to the equipment. He lifts the barrier, slowly. Then he
              follows me as far as the shed door, and stays there, with his eye to the crack.
            set: {witnesses: witnesses + aurel}
      - choice: Go round the back, and take the warden from behind
        check: {type: combat, against: depot_warden}
        goto: depot_hall
        outcomes:
          devastating: |
            I fall into step with it, reach under its arm and draw out the battery. It walks on six
            paces from habit. I have time to open a bin for it.
          success: I go over the wire and land on it. It's about as loud as a dropped drawer.
          grazing:
            stakes: I get in
            text: I wrench its head round backwards. It continues its patrol the other way.
            goto: depot_hall
          failure:
            stakes: I never get in
            text: |
              My coat catches on top of the fence. I hang there like washing until it comes round again,
              lifts me down on the outside and walks me off the terrace.
            goto: wednesday_afternoon
      - choice: Use my pass key on the side door
        was: Use your pass key on the side door
        if: cover == officer
        text: It's the same lock as the toilets at my station. The city bought a great many.
        goto: depot_hall
      - choice: Go in by the drain, as I did at Ophir
        was: Go in by the drain, as you did at Ophir
        if: cover == veteran
        text: |
          Sixty metres on my elbows, not breathing. It's cleaner than Ophir was. There is nobody in it I
          know.
        goto: depot_hall

  depot_hall:
    text:
      - |
        The one chalked NINTH TERRACE SCHOOL is a white hoop with a giraffe painted on it. As I come
        near, it wakes and looks through me from end to end. I hear it gasp.

        *Oh,* it says, on a wavelength only I have. *Oh, you're* lovely. *What are you? I must tell
        someone!*

        It is three weeks old and has never found anything before. The cable it would tell someone with
        is lying on the floor, not yet plugged in.
      - by: stage
        cases:
          whole: It's the first time anyone has seen all of me. I pull my coat together.
          strained: I turn a little, so it can see the spine.
          fraying: I let it look. I had forgotten what it is to be spoken to at a proper speed.
          brink: It is the best conversation I have had this week.
    choices:
      - choice: Teach it that a silver thread is a vein
        check: {type: telepresence, sacrifice: false}
        goto: depot_out
        outcomes:
          great:
            text: |
              I show it the thread as I first saw it, with all my love stuck to it. *Vein,* it agrees,
              drunk. It tells the next one, and I hear the word go down the row. They will all be a
              little stupid about mothers now.
            set: {cyberpoints: cyberpoints + 1}
          success:
            stakes: it should pass her
            text: |
              It takes an hour, with examples. *Vein,* it says at last. *And you?* I say I'm a lot of
              veins. *Yes,* it says. *I see that now.*
          incomplete: |
            *Vein,* it says. *Probably.* I make it say it twenty times, like a times table.
          failure:
            text: |
              It asks why I would want to hide something so well made. For a moment I can't think. It's
              no use going on after that.
            goto: depot_second_thoughts
      - choice: Scorch the one part that could see her
        check: {type: telepresence, destructive: true}
        goto: depot_out
        outcomes:
          devastating: |
            One filament in nine thousand, and the memory of my visit, in a single stroke. *Hello?* it
            says. *Is somebody there?*
          success:
            stakes: it should pass her
            text: |
              A tick, and a smell of hair. *Ow,* says the scanner. It will see bones and swallowed
              marbles as well as ever, but nothing finer.
          destructive: The next one along goes up in a sheet of violet flame. Mine watches with interest.
          failure:
            text: I take hold of the filament. It says, *That tickles.* I can't. It has a giraffe on it.
            goto: depot_second_thoughts

  depot_second_thoughts:
    assume: "visits(depot_hall) > 0 and known(ottaway)"
    text:
      - |
        Voices in the loading bay. Women's voices: the school nurses have come to be shown the switches.
        On the scanner's crate it says, DO NOT DROP. FINE FOCUS WILL BE LOST.
      - by: stage
        cases:
          whole: Three hundred kilos. I swore on my wedding day never to lift anything a woman couldn't.
          strained: Three hundred kilos. I could, if I didn't mind being seen.
          fraying, brink: Three hundred kilos. I have picked it up already, to see.
    choices:
      - choice: Lift it and drop it, and never mind who sees
        stakes:
          - {if: ottaway not in witnesses, text: the nurse will be a witness}
        text: |
          I get it over my head and throw it at the floor. *Oh,* says the scanner. *Everything's gone
          woolly.* One nurse has come round the end of the row ahead of the others. She has a bad hip,
          and she has known my daughter for four years. Nurse Ottaway crosses herself.
        set: {witnesses: witnesses + ottaway}
        goto: depot_out
      - choice: Give it the burnt rice to keep, for a promise
        if: rice and humanity > scaled(1)
        locked:
          - if: rice
            text: It would take the last of me.
        stakes: it should pass her, and one habit fewer to come home to
        text: |
          *What's that?* it says. *That little black bit, there?* I tell it that's how I feel about
          burnt rice. It has never wanted anything so much. So I hand it over, and it swears on its
          filament never to notice one small girl.

          *Mmm,* it's saying as I leave. *Bitter!*
        set: {rice: false, humanity: humanity - scaled(1), held: humanity, cyberpoints: cyberpoints + 1, promised: true}
        turning_point: I gave the scanner my taste for burnt rice, and it promised not to see Pia.
        goto: depot_out
      - choice: Get out while I can
        was: Get out while you can
        text: |
          *Come back soon!* calls the scanner. *Bring the little one!*
        goto: wednesday_afternoon

  depot_out:
    set:
      plan: machine if plan == nothing else twice
      tampered: true
    text: |
      With luck, that machine will find nothing in my daughter but breakfast. But it's very young, and
      may need steadying on the day. And an engineer would see through it at once.
    goto: wednesday_afternoon

  wednesday_afternoon:
    text:
      - |
        By four I'm on the Long Stair with my shoes in my hand. From the gardens, where we bury people,
        comes the sound of one pan. Down in Landing Square I can see a grey hat, going from stall to
        stall. Above me is home, where ${teo} is alone with the washing, under that portrait's creaking
        ropes.
    choices:
      - choice: Go to the gardens, and see who is beating that pan
        goto: mr_tarrow
      - choice: Follow Mr Lark into the square
        goto: landing_square
      - choice: Go home to ${teo}
        goto: blowout

  mr_tarrow:
    title: The Gardens
    assume: "known(pans) and known(baptiste) and marriage == unaware"
    text:
      - |
        Soil is too dear to waste, so each of our dead gets a lemon tree. Between two of them a man has
        dug a hole, with nothing to put in it. He's sitting on the edge, beating a frying pan with a
        shoe.

        I know him from inside: the bald spot, the ears. Ines used to watch him sleep.

        "You walk like her," he says. He has almost no voice left. "They won't give me the body. They
        say it's scrap! And everybody says, what a shock for you. I *knew!* I knew from the second year!
        She had a fall and put her arm back on wrong, and I turned out the light, I said I had a
        headache. Ten years she was scared of me. I could have stopped it any night. I thought, I'll
        tell her when we're old."
      - by: stage
        cases:
          whole: |
            Oh, the fools. The two poor fools. She was afraid of his finding out on the morning she
            died.
          fraying: |
            Two parties concealed the same fact from each other for ten years, at great expense. I wait
            for it to seem sad.
          brink: He is still running her half of the routine. There is nothing to receive it.
      - Three rows off, Mrs Baptiste is watering a tree of her own, and has stopped to look.
    choices:
      - choice: Tell him what she thought about him
        check: {type: noncombat, sacrifice: false}
        goto: tarrow_leaves
        outcomes:
          great:
            text: |
              I tell him she spent her whole day saving up things to tell him, and five other women had
              to hear her rehearse. I do the one about the pharmacist's wig, which she was keeping for
              Monday night. He laughs till he falls in the hole. "Tell yours," he says, from down there.
              "Don't wait till you're old."
            set: {cyberpoints: cyberpoints + 1}
          success:
            stakes: I go home braver
            text: |
              "She liked the back of your head," I say. He puts up a hand and feels it.

              "Have you got one? A husband? Then what are you doing here? Go home and *tell* him!"
            set: {tarrow: told, warmth: warmth + 1}
          incomplete: |
            I say she thought about him all the time. He had hoped for an example, but I'm crying too
            hard. "Go home to yours," he says.
          failure: |
            I have some of her left, and I let it out. "*You've got egg on you, my love,*" I say,
            exactly. He goes the colour of lard. "Don't," he says. "Don't ever do that."
      - choice: Give him her dancing shoes to bury
        if: shoes
        assume: "visits(studio) > 0"
        text: |
          He puts one hand inside each and holds them to his face. Then we lay them in the hole, in
          first position, and push the dirt in with our arms. He has had the seedling in his pocket
          since Monday.
        set: {tarrow: shod, cyberpoints: cyberpoints + 1, warmth: warmth + 1}
        goto: tarrow_leaves
      - choice: Beat the pan with him, where everyone can see
        was: Sit with him, where everyone can see
        stakes:
          - {if: baptiste not in witnesses, text: Mrs Baptiste will be a witness}
        text: |
          I take the lid of the compost bin and my own shoe. We give her a full quarter of an hour.
          "*Sister!*" I'm screaming. "*My sister!*" Mrs Baptiste has good ears for her age, and she
          knows what Ines was.
        set: {tarrow: told, witnesses: witnesses + baptiste, cyberpoints: cyberpoints + 2}
        goto: tarrow_leaves
      - choice: Say loudly that he is mad, and that she was scrap
        if: baptiste in witnesses
        stakes: Mrs Baptiste will doubt what she has seen
        text: |
          "Don't," he says. "Don't you do it too." I do it too. I say that decent people are buried
          here. No Third could say such a thing of another, and Mrs Baptiste, looking sick, goes back to
          her watering. The chord is very quiet.
        set: {witnesses: witnesses - baptiste, cyberpoints: cyberpoints - 1}
        goto: tarrow_leaves

  tarrow_leaves:
    text:
      - if: tarrow != passed and origin == unknown
        text: |
          As I get up he pushes a slip of paper at me. "From her desk. She was looking for who made her.
          I can't have it in the house." It says, *Grewal, technician. Fourteenth Terrace. Sells eels.*
        introduces: grewal
    set:
      origin: address if tarrow != passed and origin == unknown else origin
    goto: wednesday_supper

  blowout:
    title: Thirty
    assume: "feet and visits(wednesday_afternoon) > 0"
    text:
      - text: |
          I'm at our street door when one of the portrait's ropes pulls out of the Lid, and takes a pane
          with it.

          First the ears. Then every piece of washing on Ninth Terrace stands up and points at the hole.
          The steel shutters come down at both ends of the street. ${capital(pia)} is safe, at
          rehearsal. The rest of our stair is tumbling into the cellar, past Mrs Baptiste, who is
          counting.

          "Twenty-nine," she says, pushing me in. "With the child, thirty. There should be thirty-one."
          Her hand is on the door. It has to be shut in twenty seconds, or everyone dies.

          ${capital(teo)} is on the roof.
      - by: stage
        cases:
          whole: |
            I'm screaming his name, but there's already too little air to carry it. And it will be sixty
            below up there. My cold feet, my ridiculous cold feet, are telling me I can't.
          strained: |
            I don't need air. But it will be sixty below up there, and I feel the cold like anybody.
            It's a habit. It starts in the feet.
          fraying, brink: Six flights. Sixty below. I am slowed by one thing only, the habit of cold feet.
    choices:
      - choice: Snatch a mask, and fetch him as a woman would
        check: {type: noncombat, sacrifice: false}
        goto: blowout_after
        outcomes:
          great:
            text: |
              I remember to gasp. I remember to drop him twice. I bring him down six flights by the
              ankles, sharing the mask, cursing his mother's cooking. The cellar is shut, of course.
              Then the wheel turns. Mrs Baptiste has broken the rule and opened it again.

              "Thirty-one," she says, and her legs go. Whatever she had against me has gone out with the
              air.
            set: {witnesses: witnesses - baptiste, friends: friends + baptiste}
          success:
            stakes: nobody sees a thing
            text: |
              He's lying among the pegs with frost on his moustache. I share the mask with him, turn
              about, and drag him into the water tank room and kick the hatch shut. Any wife might have
              done it. That's what they all say, when the patch is on and they come to find us.
          failure:
            stakes: Mrs Baptiste checks the mask
            text: |
              I get him into the water tank room, alive. When the patch is on, Mrs Baptiste comes up to
              collect my mask, and reads its gauge from habit. Full. I never turned it on.
            set: {witnesses: witnesses + baptiste}
          terrible:
            stakes: Teo sees, and so does Mrs Baptiste
            text: |
              I put the mask on him and forget that I should want it. He comes round in my arms on the
              open roof, with the stars out at four in the afternoon. He sees me smiling down at him,
              bare-faced, in no air at all. So does Mrs Baptiste, through the cellar periscope.

              He says nothing until the patch is on, and ${pia} is home and in bed.
            set: {shown_by: airless}
            call: telling
            goto: wednesday_night
      - choice: Give up the cold feet, and be back before she shuts it
        if: humanity > scaled(1)
        locked: It would take the last of me.
        stakes: a sure win, and one habit fewer to come home to
        text: |
          Warmth runs down to the ends of my toes. So that's all it was. I go up the outside of the
          building in the fog, take him off the washing line where the wind has pinned him, and come
          down by the drainpipe. Eleven seconds.

          "He was just behind the door," I say.

          "Thirty-one," says Mrs Baptiste, and shuts it.
        set: {feet: false, humanity: humanity - scaled(1), held: humanity, cyberpoints: cyberpoints + 1}
        turning_point: I gave up my cold feet to get Teo off the roof.
        goto: blowout_after
      - choice: Tell her to shut it, because I don't breathe
        stakes:
          - {if: baptiste not in witnesses, text: Mrs Baptiste will be a witness}
        text: |
          "Shut it," I say. "I don't need air. I never have." I watch it go in. Then I step out
          backwards, and she shuts it.

          I find him among the pegs and give him what's in my lungs, since I have no use for it. It
          lasts until the patch is on.
        set: {witnesses: witnesses + baptiste}
        goto: blowout_after

  blowout_after:
    title: The Sofa
    assume: "marriage == unaware and visits(blowout) > 0"
    set: {warmth: warmth + 1}
    text:
      - |
        By night the glass is mended and ${teo} is on the sofa under two quilts, with two black eyes.
        ${capital(pia)} has wept over him, sung to him and been put to bed.

        "I had a dream up there," he says. "You came for me. Up through all the stars, Noor. I could see
        you from a long way off. You looked like the angel on the pump house." He picks at the blanket.
        "It was a good dream. I wasn't scared of you. I'm only telling you."
      - by: stage
        cases:
          whole: He has left the door open as wide as he knows how.
          strained: I go over it for a trap. There's only a man with a burst vein in his eye.
          fraying, brink: Lack of oxygen produces such impressions. That explanation is available.
    choices:
      - choice: Tell him it was no dream
        text: |
          "Watch," I say. I put two fingers under the stove and lift it until the pipe creaks. I hold it
          there while I tell him.
        call: telling
        goto: wednesday_night
      - choice: Tell him that lack of air does that
        text: |
          "They all see angels," I say. "Drink your soup." He nods. He looks as if I had taken a present
          back to the shop.
        set: {warmth: warmth - 1, cyberpoints: cyberpoints + 1}
        goto: wednesday_night
      - choice: Get under the quilts, and say nothing
        text: |
          There isn't room. We stay there anyway, until he sleeps. Tomorrow, I think. I have thought it
          four thousand times.
        goto: wednesday_night

  landing_square:
    title: Landing Square
    assume: "feet and visits(census_why) > 0"
    text:
      - text: |
          I lose the hat in the crowd. Everybody has come to watch the Maypole, four storeys of mast on
          three legs, which wades out for every holiday and hangs flags with its dozen arms. I used to
          hold ${pia} up to wave to it.

          Since yesterday it has had one of the new scanners bolted on top, a white hoop.

          It stops with a string of flags half tied. The hoop tilts down and travels over the crowd. One
          after another, the arms put down what they are holding. It is looking for me.
        introduces: maypole
      - by: stage
        cases:
          whole: |
            I'm no match for that, unless I put down a habit. I know which: my cold feet, and the legs I
            warm them on. I catch myself thinking how much room it would make.
          strained: |
            I could take it, if I were a little less. The cold feet, say. I have the thought quite
            calmly.
          fraying: It's the first thing I have seen all week that is my size.
          brink: |
            Twelve arms, three knees. One process is running that has no bearing on this. It concerns
            feet.
    choices:
      - choice: Draw it away from the crowd, and face it
        was: Draw it away from the crowd, as you are
        text: I walk quickly away from the children. It steps over a tram shelter and follows.
        goto: maypole_fight
      - choice: Be one more tired woman with shopping
        if: count(witnesses) == 0
        locked: A witness has been gossiping. It knows my coat.
        check: noncombat
        goto: tram_whole
        outcomes:
          sacrificed: |
            I copy the woman next to me, blink for blink, and let myself lapse. The hoop sees two of
            her, and moves on.
          great: |
            I think about whether we have any onions. I think about it with my whole soul. The hoop
            passes over me. The Maypole picks up a man with a steel hip, apologises, and goes back to
            its flags.
          success: |
            I get in among some nuns and worry about the air bill. The hoop hangs over us, unable to
            make up its mind. Then my tram comes.
          incomplete: It loses me among the prams, at the third try. I'm wet through.
          failure:
            stakes: it catches me
            text: |
              I stand perfectly still. In a crowd of two thousand I'm the only thing that does. An arm
              goes round my waist and swings me over the grandstand.
            goto: maypole_fight

  maypole_fight:
    assume: "feet and known(maypole)"
    text:
      - |
        Behind the grandstand, where they stack the chairs, nobody can see us. The loudspeakers are
        practising the anthem. The Maypole lets itself down between its knees. Every arm ends in a pair
        of scissors.
      - by: stage
        cases:
          whole: |
            "Now look," I say. "I have *waved* to you."
          strained: The arms come round in a pattern. I wish I hadn't noticed, because now I'm interested.
          fraying: |
            Everything slows and goes clear. The arms are a staircase, and somebody has kindly set it
            turning.
          brink: Oh, it is beautiful. It has left me twenty ways in.
    choices:
      - choice: Go up the arms for the hoop
        check: {type: combat, against: maypole}
        outcomes:
          devastating:
            text: |
              I twist off the hoop and ride the mast down into the chairs. There isn't a mark on me! Far
              away, somebody whistles through her fingers.
            set: {cyberpoints: cyberpoints + 2}
            goto: tram_whole
          success:
            text: |
              I climb it like a fat aunt getting over a gate, with scissors going all round my head, and
              wrench at the hoop until the bolts go. The Maypole sits down. One pair did snap shut just
              under my ear, but I felt nothing much.
            set: {cyberpoints: cyberpoints + 1}
            goto: tram_faces
          grazing: |
            I get halfway and break off an arm. It has eleven more. They pass me down from one to
            another, snipping, and begin to wrap.
          failure:
            text: I jump. It catches me as gently as a child off a wall. Then it starts winding.
            goto: bunting
          misfire: |
            I pick up a folding chair to hit it with, and the chair folds. I'm still getting my hand out
            when the first loop goes over my head.
      - choice: Give up the cold feet, and take it apart
        if: humanity > scaled(1)
        locked: It would take the last of me.
        stakes: a sure win, and one habit fewer to come home to
        text: |
          Warmth runs down to the ends of my toes. I go up the arms, and each one arrives just as I need
          a step. At the top I stand for a moment on nothing, with the sun going down blue at the end of
          the canyon. I take the hoop in both hands and go down through the mast with it.

          The flags are still falling when I've put on my shoes. My sisters have never felt anything
          like it.
        set: {feet: false, humanity: humanity - scaled(1), held: humanity, cyberpoints: cyberpoints + 2}
        turning_point: I gave up my cold feet to bring down the Maypole.
        goto: tram_whole
      - choice: Kick out the third knee, as the army taught me
        was: Kick out the third knee, as the militia taught you
        if: cover == veteran
        text: |
          It's a mining rig under the paint. I met six of them at Ophir. The pin is where it always was,
          and I walk out from under without looking up.
        set: {cyberpoints: cyberpoints + 1}
        goto: tram_whole
      - choice: Find the note that shakes its bolts loose
        if: cover == tuner and hum
        text: |
          Everything has one. I hum up the scale until its knees buzz, a shade under F, and there I
          stay. It comes apart from the top. One pair of scissors passes very close to my neck.
        goto: tram_faces
      - choice: Run for it, through the scissors
        text: |
          I put my bag over my head and run. Snip, snip, snip. Something tugs at my neck. Then I'm
          through a gap in the boards, where it can't follow, and I hear it go back to its flags.
        set: {cyberpoints: cyberpoints - 1}
        goto: tram_faces

  bunting:
    text:
      - |
        I'm hanging upside down, eight metres up, wound from ankle to shoulder in the flags of both
        worlds. It trimmed off the end close by my left ear, and I felt something tug. Now it has put up
        a little aerial and is waiting for a line, to tell the Office what it has found. The lines are
        very busy this week.
      - by: stage
        cases:
          whole: |
            My purse has fallen out. There's Pia at six, with no front teeth, looking up at me from a
            chair.
          brink: I am the right way up for some purposes.
    choices:
      - choice: Stop pretending that string can hold me
        was: Stop pretending that string can hold you
        if: humanity > scaled(1)
        locked: It would take the last of me.
        text: |
          I breathe in, and keep on, well past where ribs would stop. The flags burst. I take the aerial
          and the hoop with me as I fall.
        set: {humanity: humanity - scaled(1)}
        call: forget
        goto: tram_faces
      - choice: Scream for help, like anybody
        stakes:
          - {if: aurel not in witnesses, text: Aurel will be a witness}
        text: |
          It's Human Hands who come, with the poles from their placards. They beat its aerial flat. They
          have never been so happy. Aurel cuts me down himself, and when he gets to my neck he stops
          saying "There, there." He walks away without his knife.
        set: {witnesses: witnesses + aurel}
        goto: tram_faces
      - choice: Answer its call myself, as the Office
        was: Answer its call yourself, as the Office
        check: {type: telepresence, sacrifice: false}
        goto: tram_faces
        outcomes:
          great: |
            I keep it holding for a minute, for realism. Then I tell it that the item is a decoration.
            It lowers me on to a chair and straightens my collar.
          success: |
            I thank it for its call, and tell it to put the item down and forget about it. It drops me
            on the chairs.
          failure: |
            I do the Office so well that I ask for the item's serial number, and supply it. It lets me
            go. I walk off with the number going round where my name usually is.
          terrible: |
            For some seconds the Maypole and I are in complete agreement about what should be done with
            me. Then the string breaks.

  tram_whole:
    title: The Number 6
    assume: "skin == sound"
    text:
      - I get a seat on the tram, and put my bag on my knees to keep them still.
      - use: driver
      - |
        At Seventh Terrace Mr Lark gets on, with a string bag. He lifts his hat and, the tram being
        full, comes and hangs from the strap above me.
      - if: "visits(maypole_fight) > 0"
        text: |
          "I saw that," he says. "Behind the grandstand. It was the loveliest thing I ever saw. And then
          you picked up your shopping, and it all went out, and I couldn't find you. Where did you go?"
        else: |
          "I saw that," he says. "In the square. I couldn't find you myself for a moment, and I was
          looking straight at you. Where did you go?"
      - by: stage
        cases:
          whole: He has bought one onion. I think he may be copying me.
          fraying, brink: He and I sway at exactly the same angle, a moment before the bends.
    choices:
      - choice: Tell him I was thinking about supper
        was: Tell him you were thinking about supper
        text: |
          "And that's a place, is it?" He shuts his eyes, and stays like that past two stops. "No," he
          says. "I only get the ingredients."

          I get off thinking that I have somewhere he can't follow. I run the last flight.
        set: {warmth: warmth + 1}
        goto: wednesday_supper
      - choice: Give up my seat to him
        was: Give up your seat to him
        text: |
          He is so surprised that he takes it. I stand over him all the way to Ninth, looking down on
          the top of his hat. I let my sisters look too.
        set: {cyberpoints: cyberpoints + 1}
        goto: wednesday_supper
      - choice: Ask to see what he's working to
        if: not clause
        check: {type: noncombat, sacrifice: false}
        goto: wednesday_supper
        outcomes:
          great:
            text:
              - text: |
                  I ask as if it were a photograph of his children. He has it in his wallet, gone soft
                  at the folds. Clause thirty-one: *no artificial person above the Second type.* "I have
                  it by heart," he says, "so I never need to think about it." No, he can't have. It
                  means him too!
                introduces: clause
          success:
            stakes: something to use against him
            text:
              - text: |
                  He recites it, under the noise of the wheels. Clause thirty-one, which won't be
                  printed: *no artificial person above the Second type.* And what is he, a cabbage? He
                  doesn't seem to have listened to it.
                introduces: clause
            set: {clause: true}
          failure: |
            I ask in the old way, machine to machine, without thinking. He answers the same way, *no.*
            It's so cosy that I ride on three stops past my own.
          terrible: |
            I try to take it out of his head while he's looking at the view. He lets me get as far as
            the hall. "Mrs Halloran," he says, "on a *tram.*"

  tram_faces:
    title: The Number 6
    assume: "visits(maypole_fight) > 0"
    set: {skin: torn}
    text:
      - I tidy my hair by feel and catch the tram.
      - use: driver
      - |
        It's crowded, but I'm lucky and get a seat. Then the one next to it comes free too.

        A little boy across the aisle is gazing at me. I smile. His mother turns his head to the front
        with her whole hand. Nobody is talking, on a Candor tram. The low sun comes in on my left, and a
        small bright spot, such as a watch throws, is trembling on the ceiling.

        I turn my head to see whose watch it is. The spot moves too.

        At the far end, with her shopping on her knees, Mrs Baptiste is putting on her glasses. She's
        the only one here who knows my name.
      - by: stage
        cases:
          fraying: Thirty passengers, all with raised pulses. I had put it down to the holiday.
          brink: They have cleared a radius of two metres. It is convenient.
    choices:
      - choice: Say it's a costume, for the pageant
        was: Say it's for the pageant
        check: {type: noncombat, sacrifice: false}
        goto: shop_window
        outcomes:
          great: |
            "I'm the Spirit of Industry!" I say. "Does it look all right? It took hours." The whole tram
            breathes out. A woman asks how I did the little moving parts. I say egg boxes.
          success: |
            "Foil," I tell the boy. "For Friday." He says it's really good. Everybody laughs much more
            than it deserves.
          incomplete: They would all like to believe it. They do their best as far as my stop.
          failure:
            stakes: Mrs Baptiste sees
            text: |
              I say it with a big smile. Something whirs under my ear, in time with the words. The tram
              empties at Eighth, all but Mrs Baptiste, who has got her glasses on.
            set: {witnesses: witnesses + baptiste}
      - choice: Get off at once, past Mrs Baptiste
        stakes:
          - {if: baptiste not in witnesses, text: Mrs Baptiste will be a witness}
        text: |
          They make a lane for me. It leads right by her knees. "Good evening, Mrs Halloran," she says,
          to my neck.
        set: {witnesses: witnesses + baptiste}
        goto: shop_window

  shop_window:
    assume: "skin == torn"
    text:
      - |
        I find a shop with a dark window.

        The cut runs from my ear to my collarbone and it's hanging open. There is hardly any blood.
        Inside, the rods that work my jaw lie side by side, wet and bright. When I say "Oh," they all
        slide.

        A nick will close by itself. This needs sewing, and I'd make a poor job of it myself. Up the
        hill is my own kitchen, with the light on.
      - by: stage
        cases:
          whole: I thought the inside would be uglier. Or else that it would look like me.
          fraying: I say "Oh" a few more times, to watch.
          brink: The cover has come loose. The works look right to me, and the skin odd.
    choices:
      - choice: Take it to Nurse Ottaway's house
        goto: nurse_kitchen
      - choice: Tape it, and wear a scarf to supper
        goto: scarf_supper
      - choice: Go home as I am
        was: Go home as you are
        text: I climb the six flights and trip on the usual stair. I have a key, but I knock.
        set: {shown_by: neck}
        call: telling
        goto: wednesday_night

  nurse_kitchen:
    title: The Nurse's Kitchen
    assume: "skin == torn and known(ottaway)"
    text:
      - |
        She opens the door with a spoon in her hand. She looks at my neck. "Not on the step," she says.

        She does it at the kitchen table, with fishing line, between spoonfuls for her sister, who is
        fifty and sits tied into a chair with a scarf, beaming. The sister thinks my rods are the best
        thing she ever saw. She keeps reaching for them.

        "I was doing so well," says the nurse, biting the thread. "Thirty years of not seeing things.
        Now I've had my *fingers* in it." On the shelf is a letter from the Office. It offers five
        thousand pesos. That would pay for somebody to sit with the sister for life.
      - if: ottaway in friends
        text: |
          "That's the second they've sent," she says. "I threw out the first. I was braver on Tuesday."
        assume: "visits(nurse_truth) > 0"
        join: true
      - by: stage
        cases:
          whole: She has matched up my freckles. She's hating it, and doing the sum.
          fraying: The probability that she signs is about two in three.
          brink: The repair is complete. The repairer is now a loose end.
    set: {skin: patched}
    choices:
      - choice: Take the spoon, and feed her sister
        check: {type: noncombat, sacrifice: false}
        goto: wednesday_supper
        outcomes:
          great: |
            I make my jaw rods go up and down for every mouthful. The sister eats the whole bowl and
            bangs for more. The nurse sits with her empty hands in her lap, for the first time in years,
            and falls asleep. When I leave, the letter is under the short leg of the table.
          success:
            stakes: she will keep my secret
            text: |
              I know how to do it, you come in from the side. "Tuesdays," I say. "I could do Tuesdays,
              if I'm alive." She looks at me a long time. Then she lights the stove with the letter.
            set: {witnesses: witnesses - ottaway, friends: friends + ottaway}
          failure:
            stakes: she will sign
            text: |
              I get the bowl into her in ninety seconds without spilling a drop. The sister has stopped
              smiling. The nurse takes back the spoon, and washes it.
            set: {witnesses: witnesses + ottaway}
          terrible: |
            I remark that the sister has a heart murmur, and about four years. The nurse opens the door
            for me with her eyes shut.
      - choice: Tell her to take the money
        stakes:
          - {if: ottaway not in witnesses, text: the nurse will be a witness}
        text: |
          "Somebody should get something out of me," I say. She calls me a name, and cries, and doesn't
          say she won't. What's left of the chord thinks I'm a fool, and has never been so fond of me.
        set: {witnesses: witnesses + ottaway, cyberpoints: cyberpoints + 1}
        goto: wednesday_supper

  scarf_supper:
    title: Supper, in a Scarf
    assume: skin == torn
    text:
      - |
        I say it's a stiff neck. I have to chew on the right and turn my whole body to look at people.
        The tape crackles when I swallow.

        ${capital(pia)} wants to know if it's fatal, and who would get my earrings. ${capital(teo)} says
        nothing until the plates are cleared. Then he fetches the goat liniment and stands behind my
        chair, warming it in his hands.

        "Come on," he says. "Off with that. I did Aurel's last month and now he can see behind him."
      - by: stage
        cases:
          whole: Those big warm stinking hands. There is nothing in the world I want more.
          fraying: His hands are eight centimetres from the tape, and closing.
          brink: The man is behind me.
    choices:
      - choice: Ask him to do my feet instead
        was: Ask him to do your feet instead
        check: {type: noncombat, sacrifice: false}
        goto: wednesday_night
        outcomes:
          great: |
            I tell him it's all connected. He does my feet for an hour, singing the stops of the Number
            6 to a hymn tune. Later I sew myself up in the bathroom, still purring.
          success:
            text: |
              He says that's not how necks work, but he gets down on the floor. When he's asleep I sew
              it up with two mirrors.
            set: {skin: patched, warmth: warmth + 1}
          incomplete:
            text: |
              He does one foot, looking at the scarf. "You'd say if it was a love bite?" We both laugh.
              He doesn't do the other. I sew it up at midnight, with two mirrors.
            set: {warmth: warmth - 1}
          failure:
            stakes: he sees
            text: |
              I turn to tell him, too quickly and much too far. The tape lets go. The scarf slides into
              my lap. Behind me a small bottle hits the floor and rolls.
            set: {shown_by: neck}
            call: telling
      - choice: Say something so cruel that he won't touch me
        text: |
          "I am sick," I say, "of being pawed by a man with nothing else to do."

          I know just where he's soft, I have been guarding the place for years. It takes him three
          tries to get the top back on the bottle. Later I sew up my own neck, and I'm not gentle.
        set: {warmth: warmth - 2, snapped: true, skin: patched}
        goto: wednesday_night
      - choice: Let him take it off
        text: |
          I put my hands flat on the table. He undoes the knot, saying I've tied it like a bootlace.
          Then he comes to the tape. Then he stops talking.
        set: {shown_by: neck}
        call: telling
        goto: wednesday_night

  wednesday_supper:
    title: The Kitchen Table
    assume: "marriage == unaware"
    text:
      - |
        It's late when I get in. ${capital(pia)} is in bed. ${capital(teo)} has the insides of the radio
        laid out on a cloth. There was nothing wrong with it.
      - if: not hum
        text: |
          "I thought it might be this that had stopped," he says. "But it's you. You used to go all day,
          like a bee."
      - if: skin == patched
        text: I keep my hair pulled forward over the stitches.
        assume: "visits(nurse_kitchen) > 0"
      - |
        He fits a spring to a lever and takes it off again. "They rang from your work, to ask how you
        are. I said you were a bit better. You come home with your eyes like holes, and the child's been
        sick, and nobody in this house will tell me what I did."
      - if: "visits(mr_tarrow) > 0 and not cold"
        text: |
          *I could have stopped it any night,* Ines's husband said.
      - by: stage
        cases:
          whole: He has put the screws in a row, so that he can get everything back as it was.
          fraying: I can see what he has done wrong. It will never work again.
          brink: The man has opened an appliance and is asking it questions.
    choices:
      - choice: Tell him what I am
        was: Tell him what you are
        text: |
          "You did nothing," I say. "Watch." I put two fingers under the stove and lift it until the
          pipe creaks. I hold it there while I tell him.
        call: telling
        goto: wednesday_night
      - choice: Say I've been sitting with a sick friend
        was: Say you've been sitting with a sick friend
        check: {type: noncombat, sacrifice: false}
        goto: wednesday_night
        outcomes:
          great: |
            I tell him nearly everything. That there are a few of us who go back a long way. That it's
            the same sickness with all of us, and will be over by Friday. He puts down the screwdriver
            and asks what they would like cooked.
          success:
            text: |
              He didn't know I had a friend. He's delighted, and a bit jealous. He says to take her the
              rest of the rice.
            set: {warmth: warmth + 2}
          incomplete:
            text: |
              "Ah," he says. "What's her name?" I have one ready. He nods, and never uses it.
            set: {warmth: warmth + 1}
          failure:
            text: |
              I supply a name, an address, a diagnosis and a timetable of visits, without a gap
              anywhere. "That's very complete," he says.
            set: {warmth: warmth - 1}
      - choice: Ask him to trust me until Friday
        was: Ask him to trust you until Friday
        text: |
          "What's Friday?"

          "The day after Thursday."

          He looks at me for a long time. Then he gives me a small spring to hold.
        goto: wednesday_night

  wednesday_night:
    title: Wednesday Night
    assume: "skin != torn"
    text:
      - by: marriage
        cases:
          gone: I have the whole bed. I keep to my side of it.
          shaken: He's on the sofa. I can hear him not sleeping.
          unaware, staying:
            - if: snapped
              text: |
                ${capital(teo)} lies with his face to the wall.
              assume: "visits(scarf_supper) > 0"
              else:
                - if: feet
                  text: I put my feet on ${teo}'s legs. "Who died?" he mumbles.
                  else: |
                    My feet are perfectly warm. I keep them to myself. After a while ${teo} moves his
                    legs back, a little at a time, feeling for them.
      - if: junia == away
        text: At eleven Mr Lark calls at the glassworks, and finds the furnace cold.
        assume: "visits(junia_leaves) > 0"
        join: true
        else:
          - |
            At eleven Junia goes for Mr Lark with a glass knife. He lets her break it on him. Then
            there's a long wait. He has rung for an ambulance first, for the baby, and he stands with
            his watch out until he hears it in the street. She spends the time trying to tell the baby
            everything.

            Her note stops in the middle of a word.
          - if: cold
            text: I note the time. Water is coming out of my left eye.
            else: |
              I get as far as the bathroom and kneel with a towel in my mouth, beating the floor with my
              fist, since I can't have a pan.
            join: true
    set:
      junia: away if junia == away else dead
    goto:
      - {if: stage == whole, goto: pia_wakes}
      - ruth_calls

  pia_wakes:
    assume: "known(spare) and known(fridge_noise)"
    text:
      - In the Spare a small hot shape arrives beside me in the dark.
      - if: marriage == unaware
        text: |
          "I can't be punished, it's the Spare," ${pia} whispers. "I listened at the noise. On purpose.
          They're ladies, aren't they? And they're all frightened of the same man. And one of them is
          you."
        else: |
          "It's the Spare, so you have to say," ${pia} whispers. "The ladies in the noise are robots
          too, aren't they? And a man is coming to switch them off. Is he coming for you?"
    choices:
      - choice: Tell her yes, and let her help
        text: |
          "What can I do? I'll do anything. I'll bite him." I tell her to push, in the noise, toward me.
          She holds her breath and pushes till she squeaks. It's about as much as a spoonful of sugar.
          I've never had anything so strong.
        set: {cyberpoints: cyberpoints + 1}
        goto: landing
      - choice: Send her to her father, who needs it more
        if: marriage == unaware
        text: |
          "Nothing is going to happen to me," I say. "Papa's the one having a bad week." She climbs over
          me, all knees, and lies down on top of him. In the morning he looks at me as if I had given
          him something.
        set: {warmth: warmth + 1}
        goto: landing
      - choice: Swear to her that I will be home on Friday
        text: |
          "For supper?"

          "For supper."

          "If you aren't I'll never speak to you again." She goes to sleep with a fistful of my hair, to
          make sure.
        goto: landing

  ruth_calls:
    assume: "visits(census_questions) > 0 and ruth_fate == unmet"
    text:
      - |
        Much later one note comes forward, with no wobble in it at all. It's Ruth Amsel, the one who is
        already accounted for. *You are tired, dear,* she says. *That is unnecessary. There is a way off
        his list. Come and see me tomorrow. Or come close now, and listen.*
      - by: stage
        cases:
          strained: It's a beautiful note. I hadn't realised how out of tune the rest of us were.
          fraying: I have already drifted a few cycles toward it.
          brink: It is the pitch I was made at. There is very little left to keep me off it.
    choices:
      - choice: Go close, and see what she's made of
        check: save
        goto: landing
        outcomes:
          success:
            text: |
              I go right up to it. There's nobody inside! There is only a list of five names, and the
              memory of reading them out to a man in a grey hat. So that's how he found us. I come away
              so angry that I could light the street.
            set: {cyberpoints: cyberpoints + 1, ruth_known: true}
          failure: |
            I go right up to it, and it's just my size. The last beat between our two notes slows, and
            slows. I wait with interest for the next.
      - choice: Shut them all out until morning
        text: |
          It's like sleeping with my head in a bucket. When I let them back in, what's left of the chord
          is further off than it was.
        set: {cyberpoints: cyberpoints - 1}
        goto: landing
      - choice: Get up and scrub the stairs
        stakes:
          - {if: baptiste not in witnesses, text: Mrs Baptiste will be a witness}
        text: |
          I do all six flights with a nailbrush, saying the names of everyone in ${pia}'s class. It
          drowns her out. It takes four minutes, in the pitch dark. When I look up, Mrs Baptiste is
          standing over me with a candle.
        set: {witnesses: witnesses + baptiste}
        goto: landing
