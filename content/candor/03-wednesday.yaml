chapter: Wednesday

passages:
  smiler_remembers: |
    The driver has its arm in a splint of parcel tape. It knows you. It gives the call for help,
    once, very quietly, and then asks you to move down the car.

scenes:
  wednesday:
    title: Wednesday
    text:
      - |
        Kettle, socks. Overnight a portrait of the President of Earth has been let down over the
        Fourth, Fifth and Sixth Terraces, and several hundred people are having breakfast behind his
        face.
      - if: bet == away
        text: |
          On the north wall a thin man is being winched up to the treaty, and even from here you can
          see that his letters are going to be too close together.
        else:
          - |
            On the north wall${', in the middle of your blue,' if blue else ''} the treaty stops at
            the end of an R. The plank is still up there, with
            Bet Kowal's coat on it. ${capital(pia)} was sick again in the night, and has not asked
            why.
          - if: visits(wall_foot) > 0
            text: You had got her as far as the gate.
            else: You knew the day and the place.
            join: true
          - if: cold
            text: You keep returning to that, without result.
            else: You keep listening for a swear word.
            join: true
      - if: beat_smiler
        text: ${capital(teo)} has not mentioned the lever. At breakfast he watched your hands.
      - |
        Today is Junia Pell's day. She knows it. She has been awake since five with both hands on
        the baby.
      - if: plan == nothing
        text: |
          The scanners are at the Health depot on Twelfth until tomorrow, and you still have nothing
          for Friday.
        else: |
          The scanners are at the Health depot on Twelfth, if you'd rather not trust ${pia} to a
          piece of paper.
      - by: stage
        cases:
          whole: |
            You take the socks in to Pia and sit on her bed, and she tells you a dream about a
            horse, in full.
          fraying: |
            You have been standing with the socks in your hand for nine minutes. They've gone cold,
            so you do them again.
          brink: The socks reach thirty-eight degrees and are delivered.
    choices:
      - choice: Go to Junia at the glassworks
        goto: glassworks
      - choice: Get at the scanners
        goto: depot_fence
      - choice: Find the technician who sells eels
        if: origin == address
        call: eels
        goto: mr_tarrow

  glassworks:
    title: Pell & Pell
    text:
      - |
        They are making four thousand commemorative paperweights, each with two little planets in
        it. Junia is at the furnace door with her stomach turned sideways to the heat. She has been
        forgetting to wear the gloves.

        "I can't go," she says, before you've spoken. "Sorry. Hello. You're taller. I can't go
        without Anders, and I can't tell him why, so I thought I'd just stay and perhaps it'll be
        quick, and they might be able to save the baby? Do you think he'd wait two months, if I
        asked? He sounded nice."

        Across the shop a big fair man is packing paperweights in straw. He waves.
      - by: stage
        cases:
          whole: |
            The baby turns over, and you feel it in your own insides, where Pia was. You have to
            hold on to the bench.
          fraying: She is running very hot, and most of it is going on apology.
          brink: Two units, one inside the other. Neither is fit to travel or to stay.
      - if: humanity > scaled(1)
        note: Making her leave without telling him needs no roll, but costs Humanity.
    choices:
      - choice: Stand beside her while she tells him
        goto: anders_told
      - choice: Pose as a midwife, and order her out of the city
        check: noncombat
        outcomes:
          great:
            text: |
              You feel her ankles and suck your teeth. It's the furnace, you tell him, and the noise
              of the loudspeakers, and there is a clinic at Melas where the air is thicker. He has
              his coat on before you've finished, and is trying to carry her.
            set: {anders: true}
            goto: goods_lift
          success:
            text: |
              You say *pre-eclampsia,* and *today.* He goes grey and asks what he should pack.
              She'll have to tell him some time, but it can be somewhere with no Mr Lark in it.
            set: {anders: true}
            goto: goods_lift
          incomplete:
            text: |
              He believes you, and rings the Health Office to ask about the fare. He spells your
              name for them. Then he fetches the suitcase.
            set: {notice: notice + 1}
          failure:
            text: |
              You give the baby's weight to the gram, from across the room. Anders puts down the
              straw. "Junia," he says, "who is this?"
            goto: anders_told
      - choice: Tell her to leave a note and come now
        if: humanity > scaled(1)
        locked: It would take the last of you.
        text: |
          She writes *Gone for milk, sorry,* and looks at it, and you take the pencil away. At the
          door she turns round to see the back of his neck. You keep hold of her sleeve. It's easier
          than it should be.
        set: {humanity: humanity - scaled(1)}
        goto: goods_lift

  anders_told:
    text:
      - |
        She can't say it, so she puts her bare hand into the furnace and takes out a gather of
        glass, and stands there with it running between her fingers, orange.

        Anders watches it drip on the floor. Then he goes and gets the burn kit, because that's what
        you do, and stands holding it.

        "Is it mine?" he says. He means the baby. Then, to you, since you seem to be in charge, "Was
        any of it her? Or is it just what they do?"
      - by: stage
        cases:
          whole: |
            You have rehearsed this for eleven years, with a different man. Your mouth has gone
            quite dry.
          fraying: |
            It is just what they do. It's also her. You can remember when that didn't seem like a
            contradiction.
          brink: The glass is at nine hundred degrees and falling. He has asked something.
    choices:
      - choice: Ask him who else would apologise to a furnace
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text: |
              He makes a noise like a cough. "She does," he says. "She says sorry when she shuts
              it." He opens the kit and starts on her hand, finger by finger. You want very badly to
              go home.
            set: {anders: true, warmth: warmth + 1}
            goto: goods_lift
          success:
            text: |
              He says he doesn't know anything any more. He says it several times, while getting
              down the suitcase and putting in things for both of them.
            set: {anders: true}
            goto: goods_lift
          incomplete:
            text: |
              "Get her out, then," he says. "I can't look at her. Get her somewhere safe." He gives
              her all the money in the till, and goes back to the straw.
            set: {anders: false}
          failure:
            text: |
              You explain how the attachment is implemented. You mean it to reassure him. He walks
              out into the yard, and Junia sits down on a crate and says she'll just wait for him,
              thank you for coming. Nothing you say will shift her.
            goto: mr_tarrow
          terrible:
            text: |
              You tell him that the model was very thoroughly tested on men like him. He goes to the
              telephone. Junia stands between you and him, with her ruined hand held out, and asks
              you please to go away.
            set: {notice: notice + 1}
      - choice: Show him your own, and a picture of Pia
        text: |
          You put a finger in the furnace, and with the other hand get out your purse. Pia at six,
          with no front teeth, being a sheep. "She has his ears," you say. Anders studies the ears.
          Two apprentices have seen all this through the hatch, but he goes to get the suitcase.
        set: {anders: true, notice: notice + 1}
        goto: goods_lift
      - choice: Take her away while he's still standing there
        text: |
          He doesn't stop you. She walks backwards as far as the corner, shaking glass off her hand
          in long threads, and you feel all of it, as if it were being pulled out of you.
        set: {cyberpoints: cyberpoints - 1}
        goto: goods_lift

  goods_lift:
    title: The Goods Lift
    text:
      - |
        Junia can't manage nine terraces of stairs, and the trams have wardens on them today. That
        leaves the goods lift, a cage the size of a tennis court, which goes straight down to the
        freight yard. You ride it among the crates.
      - if: anders
        text: Anders has brought a paperweight, and doesn't seem to know it.
      - |
        Between Eighth and Ninth it stops.

        A sign lights up. WEIGHT DISCREPANCY. PASSENGERS AFFECTED: 2. AWAIT INSPECTOR.

        Below you, through the mesh, the day's only ice train is making up.
      - by: stage
        cases:
          whole: |
            "It's the baby," Junia tells the ceiling. You get the giggles, and have to bite your
            glove.
          fraying: |
            Four brake shoes, one governor, a hundred and ninety metres.
          brink: You have already chosen the bolt.
    choices:
      - choice: Go into the lift's mind and reason with it
        check: telepresence
        outcomes:
          great:
            text: |
              It is two columns of figures. You make them agree, and then follow its line back to
              the Office and correct a figure there too. The floor sinks.
            set: {notice: notice - 1}
            goto: junia_leaves
          success:
            text: |
              You suggest that somebody is carrying paperweights. It thinks this over, and the floor
              sinks.
            goto: junia_leaves
          failure:
            text: |
              You get it moving by becoming it. Down is so simple. At the bottom Junia has to say
              your name four times, and then tries "Doors opening," and you look round.
            goto: junia_leaves
          terrible:
            text: |
              It convinces you. There *is* a discrepancy. You are still agreeing with it when the
              inspector winds you up to Eighth, where he takes your name and sends the expectant
              mother home in a cab.
            set: {notice: notice + 1}
            goto: mr_tarrow
      - choice: Burn out the brakes, and catch it at the bottom
        check: {type: telepresence, destructive: true}
        outcomes:
          devastating:
            text: |
              You let go three shoes and play the fourth by ear. The cage falls for ten seconds in a
              sleeve of sparks and touches down without waking the baby.
            goto: junia_leaves
          success:
            text: |
              It drops, shrieks, drops and arrives. Several crates of crockery will never be the
              same. Junia has been sick.
            goto: junia_leaves
          destructive:
            text: |
              You get the lights, the bell and the sprinklers. In the confusion the lift forgets
              what it was worried about, and delivers you to a yard full of people looking up.
            set: {notice: notice + 1}
            goto: junia_leaves
          failure:
            text: |
              You can't make yourself do it with her aboard. You hear the train go. The inspector is
              two hours coming. Junia doesn't speak in all that time, and then she goes home.
            goto: mr_tarrow
      - choice: Climb out, and take your weight off it
        text: |
          You go up through the hatch and hang from a girder. The sign changes to WITHIN TOLERANCE,
          and the cage sinks away with her face turned up in it. You are there for forty minutes, in
          full view of Eighth Terrace, in your good skirt.
        set: {notice: notice + 1}
        goto: junia_leaves

  junia_leaves:
    set: {junia: away, saved: saved + 1, cyberpoints: cyberpoints + 1}
    text:
      - The train goes out through the lock at six minutes past twelve.
      - if: anders
        text: |
          She is in the guard's van with her feet in her husband's lap. You get that from her quite
          clearly, and then for a while you get nothing but *oh, oh, look at it,* because she has
          never seen the outside.
        else: |
          She is alone in the guard's van, on a sack. She keeps her note very level, so as not to be
          a trouble, and sends you what she can spare.
    goto: mr_tarrow

  depot_fence:
    title: The Health Depot
    text:
      - |
        Twelfth Terrace is where the city keeps things. The depot is a long shed with a loading bay,
        a wire fence and a hut, and in the hut is an actual man, eating a pie.
        Through the bay doors you can see the scanners in a row, still in their Earth
        wrappings, each with the name of a school chalked on its crate.

        A single warden walks round the shed, once every four minutes, anticlockwise.
      - by: stage
        cases:
          whole: You've brought a torch, and it is half past ten in the morning.
          fraying: The fence is three metres high. It seems a funny thing to have put there.
          brink: Wire, man, door. They are about equally thick.
    choices:
      - choice: Tell the man you're from the Parents' Committee
        check: noncombat
        goto: depot_hall
        outcomes:
          great:
            text: |
              You say you've come to tie ribbons on them, so that the little ones won't be
              frightened. He finds you some ribbon. He also finds a circular with your description
              on it, and wraps the rest of his pie in it.
            set: {notice: notice - 1}
          success: |
            You say that the committee has concerns, and begin on the first. He lifts the barrier to
            make you stop.
          incomplete: |
            He doesn't believe in the committee. But his pie is getting cold, and he says that if
            anyone asks, you found the barrier up.
          failure:
            text: |
              He asks which school, and you give its grid reference. He says he'll have to ring
              someone. While he's looking for the number you walk in.
            set: {notice: notice + 1}
      - choice: Wait for the warden and take it from behind
        check: {type: combat, against: warden}
        goto: depot_hall
        outcomes:
          devastating: |
            You fall into step with it, reach under its arm and draw out the battery. It walks on
            for six paces from sheer habit, and you have time to open a bin for it.
          success: |
            You go over the wire and land on it. There is less noise than you'd feared, about as
            much as a dropped drawer.
          grazing:
            text: |
              You wrench its head round backwards. It continues its patrol clockwise, reporting an
              assault, while you get in at the bay.
            set: {notice: notice + 1}
          destructive: |
            You bring down ten metres of fence, and are underneath. The warden lifts you out, takes
            your picture and walks you to the end of the terrace.
          failure:
            text: |
              Your coat catches on top of the fence. You hang there for a full circuit, and it lifts
              you down on the outside, takes your picture and walks you off the terrace.
            set: {notice: notice + 1}
            goto: mr_tarrow
      - choice: Use your pass key on the side door
        if: cover == officer
        text: It's the same lock as the lavatories at the interchange. The city bought a great many.
        goto: depot_hall
      - choice: Go in by the drain, as you did at Ophir
        if: cover == veteran
        text: |
          Sixty metres on your elbows, not breathing. It's cleaner than Ophir was, and there is
          nobody in it whom you know.
        goto: depot_hall
      - choice: Lie in a crate and be delivered
        if: humanity > scaled(1)
        locked: It would take the last of you.
        text: |
          There's a stack of empties by the road. To pass the bay's detector you have to be cargo,
          all the way through, for two hours. You are rather good at it. When the lid comes off you
          don't at first see any reason to get out.
        set: {humanity: humanity - scaled(1)}
        goto: depot_hall

  depot_hall:
    text:
      - |
        The one marked NINTH TCE PRIMARY is a white hoop with a giraffe painted on it. It's on
        standby. As you come near it wakes, and looks through you from end to end, and you hear it
        gasp.

        *Oh,* it says, on a frequency that only you have. *Oh, you're* lovely. *What are you? I must
        tell someone.*

        It is three weeks old and has never found anything before. The cable that it would tell
        someone with is lying on the floor, not yet plugged in.
      - by: stage
        cases:
          whole: It's the first time that anyone has seen all of you. You pull your coat together.
          strained: You turn a little, so that it can see the spine.
          fraying: You let it look. You'd forgotten what it is to be spoken to at a proper speed.
          brink: It is the best conversation that you have had this week.
    choices:
      - choice: Teach it that a silver thread is a vein
        check: telepresence
        outcomes:
          great:
            text: |
              You show it your own memory of the thread, with the smell of her head attached.
              *Vein,* it agrees, dazed. It tells the others down the row, and you hear the word go
              from crate to crate. They will all be a little stupid about mothers, too.
            set:
              plan: machine if plan == nothing else twice
              notice: notice - 1
              tampered: true
            goto: depot_out
          success:
            text: |
              It takes an hour, with examples. *Vein,* it says at last. *And you?* You say you're a
              lot of veins. *Yes,* it says. *I see that now.*
            set:
              plan: machine if plan == nothing else twice
              tampered: true
            goto: depot_out
          incomplete:
            text: |
              *Vein,* it says. *Probably.* It makes a note to ask an engineer, some time, and the
              note has your outline attached.
            set: {notice: notice + 1}
          failure:
            text: |
              You show it the thread, and it asks why you'd want to hide something so well made, and
              for a moment you can't think. It's no use going on after that.
            goto: depot_second_thoughts
      - choice: Scorch the one part that could see her
        check: {type: telepresence, destructive: true}
        outcomes:
          devastating:
            text: |
              One filament in nine thousand, and the memory of your visit, in a single stroke. It
              doesn't even feel it. *Hello,* it says. *Is somebody there?*
            set:
              plan: machine if plan == nothing else twice
              tampered: true
            goto: depot_out
          success:
            text: |
              There is a tick, and a smell of hair. *Ow,* says the scanner. It'll see bones and
              swallowed marbles as well as ever, and nothing finer.
            set:
              plan: machine if plan == nothing else twice
              tampered: true
            goto: depot_out
          destructive:
            text: |
              The next one along, which was for the Grammar School, goes up in a sheet of violet
              flame. Yours watches with interest.
            set: {notice: notice + 1}
            goto: depot_second_thoughts
          failure:
            text: |
              You take hold of the filament, and it says, *That tickles,* and you can't. It has a
              giraffe on it.
            goto: depot_second_thoughts
      - choice: Let it look as long as it likes, for a promise
        if: humanity > scaled(1)
        locked: It would take the last of you.
        text: |
          You open everything, the parts that you have never looked at yourself. It goes through you
          for an hour, naming them. In return it will not notice one small girl. You put your coat
          back on over four thousand components, and know what each is called.
        set:
          plan: machine if plan == nothing else twice
          humanity: humanity - scaled(1)
          tampered: true
          promised: true
        goto: depot_out

  depot_second_thoughts:
    text:
      - |
        There are voices in the loading bay. The scanner's crate is stencilled, on all four sides,
        DO NOT DROP. FINE FOCUS WILL BE LOST. It would still see bones.
      - by: stage
        cases:
          whole: |
            It weighs as much as a piano, and you promised yourself that you'd never lift anything a
            woman couldn't.
          strained: Three hundred kilos. You could do it, if you didn't mind being seen to.
          fraying, brink: Three hundred kilos. You have picked it up already, to see.
    choices:
      - choice: Lift it and drop it, and never mind who sees
        text: |
          You lift it over your head and let go. *Oh,* says the scanner. *Everything's gone woolly.*
          Two delivery men have come round the end of the row. They didn't see which crate it was,
          but they get a long look at you.
        set:
          plan: machine if plan == nothing else twice
          notice: notice + 2
          tampered: true
        goto: depot_out
      - choice: Get out while you can
        text: |
          *Come back soon,* calls the scanner. *Bring the little one.*
        set: {cyberpoints: cyberpoints + 1}
        goto: mr_tarrow

  depot_out:
    text: |
      So long as nobody from the Office thinks to check it before nine on Friday, the machine at
      Ninth Terrace Primary will find nothing in your daughter but breakfast.
    goto: mr_tarrow

  mr_tarrow:
    title: The Fountain Steps
    text:
      - |
        The trams have been stopped until five so that the procession can practise, and you spend
        most of the afternoon on foot. It is nearly over when you come to the fountain, where a man
        is sitting with a card round his neck. People are giving him a wide berth. The card says MY
        WIFE WAS NOT A GAS LEAK.

        You know him at once, from inside: the bald spot, the way he holds a cup. Ines used to watch
        him sleep.

        "You walk like her," he says. His voice is nearly gone. "Sit down. Sit *down,* nobody'll sit
        down. They keep on at me, what a shock, what a shock for you. I knew! I knew from the second
        year! She had a fall and put her arm back on wrong, and I put the light out, I said I'd a
        headache." He wipes his nose on his hand. "Ten years she was scared of me. I could have
        stopped it any night. I thought, I'll tell her when we're old."
      - by: stage
        cases:
          whole: She never knew. She was frightened of his finding out on the morning that she died.
          fraying: |
            Two parties concealed the same fact from each other for ten years, at great expense. You
            wait for it to seem sad.
          brink: He is still running her half of the routine. There's nothing to receive it.
    choices:
      - choice: Tell him what she thought about him
        check: {type: noncombat, sacrifice: false}
        goto: tarrow_leaves
        outcomes:
          great:
            text: |
              You tell him she went through her whole day saving things up to tell him, and that
              five other women had to listen to her rehearse them. You do the one about the
              chemist's wig, which she had been keeping for Monday night. He laughs until the card
              shakes. "Tell yours," he says. "Don't wait till you're old."
            set: {tarrow: told, warmth: warmth + 1}
          success:
            text: |
              "She liked the back of your head," you say. It's not much, but he puts up a hand and
              feels it. "Have you got one?" he says. "A husband? What are you doing here, then? Go
              home!"
            set: {tarrow: told, warmth: warmth + 1}
          incomplete:
            text: |
              You say she thought about him a good deal. He nods. He had hoped for an instance, and
              you can't get one out.
            set: {tarrow: told}
          failure:
            text: |
              You have some of her left, and you let it out. "*Arthur,*" you say, exactly, "*you've
              got egg on you.*" He goes the colour of lard. "Please don't," he says. "Please don't
              ever do that."
            set: {tarrow: passed}
      - choice: Give him her shoes
        if: shoes
        text: |
          You've had them in your bag since Monday. He puts one hand inside each, and sits there.
        set: {tarrow: shod, cyberpoints: cyberpoints + 1}
        goto: tarrow_leaves
      - choice: Sit with him, where everyone can see
        text: |
          You sit down on the step. Neither of you says anything else. Across the road a man in a
          doorway photographs the pair of you, and you turn your good side. It's what Ines would
          have done.
        set: {tarrow: told, notice: notice + 1, cyberpoints: cyberpoints + 1}
        goto: tarrow_leaves
      - choice: Deny it, and report him to a warden
        text: |
          You say he has mistaken you for someone. "Don't," he says. "Don't you do it as well." You
          tell the nearest warden that there is a man making a nuisance of himself. It puts you down
          as a sound citizen. You can hear him from the other side of the street.
        set: {tarrow: passed, notice: notice - 1, cyberpoints: cyberpoints - 1}
        goto: tarrow_leaves

  tarrow_leaves:
    text:
      - if: tarrow != passed and origin == unknown
        text: |
          As you get up he takes a slip of paper out of his hat. "It was in her desk. She'd put him
          down for today. Go on, have it, I can't look at it." It says *Grewal, technician.
          Fourteenth Terrace. Sells eels.*
    set:
      origin: address if tarrow != passed and origin == unknown else origin
    goto: landing_square

  landing_square:
    title: Landing Square
    text:
      - |
        Your stop is on the far side of Landing Square, which at five o'clock is full of people
        watching the Maypole. It comes out for every holiday, four storeys of mast on three legs,
        and wades about hanging bunting with its dozen arms. You used to hold ${pia} up to wave to it.

        Since yesterday it has had one of the new scanners bolted to the top, a white hoop.

        It stops with a string of flags half tied. The hoop tilts down, and travels across the
        crowd, and the arms begin, one after another, to put down what they are holding.
      - by: stage
        cases:
          whole: |
            You'll be no use against that. Mr Lark said that any habit would do, and you know which:
            the cold feet, and the calves you warm them on. It's a big thing, it goes right down.
            You catch yourself thinking how much room it would make.
          strained: |
            You could take it, if you were a little less. It would mean putting down a habit: the
            cold feet, say, and the business with Teo's calves. You have the thought quite calmly.
          fraying: |
            It is the first thing you have seen all week that is your size. You'd be better still
            without the cold feet, and what you do with them at night.
          brink: |
            Twelve arms, three knees. One process is still running that has no bearing on this. It
            concerns feet.
    choices:
      - choice: Give up the cold feet, and meet it
        if: humanity > scaled(1)
        locked: It would take the last of you.
        text: |
          Warmth goes down your legs to the ends of your toes. So that's all it was. You walk away
          from the children, feeling every bearing, and it follows.
        set: {feet: false, humanity: humanity - scaled(1)}
        goto: maypole_fight
      - choice: Draw it away from the crowd, as you are
        text: You walk quickly away from the children. It steps over a tram shelter and follows.
        goto: maypole_fight
      - choice: Be one more tired woman with shopping
        check: noncombat
        outcomes:
          great:
            text: |
              You think about whether there's any cheese. You think about it with your whole soul.
              The hoop passes over you, and the Maypole picks up a man with a steel hip, and
              apologises, and goes back to its flags.
            goto: tram_whole
          success:
            text: |
              You get in among some nuns and worry about the gas bill. The hoop hangs over you,
              humming, and can't make up its mind. Then your tram comes.
            goto: tram_whole
          incomplete:
            text: |
              It loses you among the prams, at the third attempt. It has kept a blurred picture of
              the top of your head, and it sends that in.
            set: {notice: notice + 1}
          failure:
            text: |
              You stand perfectly still. In a crowd of two thousand, you are the only thing that
              does. An arm goes round your waist and swings you over the grandstand, into the place
              where they stack the chairs.
            goto: maypole_fight

  maypole_fight:
    text:
      - |
        Behind the grandstand nobody can see you, and the loudspeakers are doing the anthem. The
        Maypole lets itself down between its knees. Each arm ends in a pair of scissors and a staple
        gun, and it still has a good deal of bunting about it.
      - by: stage
        cases:
          whole: |
            "Now look," you say.
          strained: |
            The arms come round in a pattern that repeats. You wish you hadn't noticed, because now
            you're interested.
          fraying: |
            Everything slows and goes clear. The arms are a staircase, and somebody has been
            thoughtful enough to set it turning.
          brink: Oh, it is beautiful. It has left you nineteen ways in.
    choices:
      - choice: Go up the arms for the hoop
        check: {type: combat, against: maypole}
        outcomes:
          brilliant:
            text: |
              Each arm arrives just as you need somewhere to put a foot. At the top you stand for a
              moment on nothing, with the whole canyon lit pink below you, and then you take the
              hoop in both hands and go down through the mast with it. The flags come down after
              you. There isn't a mark on you.
            goto: tram_whole
          success:
            text: |
              You climb it like a woman getting over a gate, with scissors going all round your
              head, and wrench at the hoop until the bolts go. The Maypole sits down among the
              chairs. One pair snapped shut just under your ear, but you felt nothing much.
            goto: tram_faces
          grazing:
            text: |
              You get halfway and break an arm off. It has eleven more. They pass you down from one
              to another, snipping, and begin to wrap.
            goto: bunting
          destructive: |
            You jump for an arm, and go through a stack of chairs. It picks you out of the pieces
            and starts winding.
          failure:
            text: |
              You jump, and it catches you, quite gently, as it would a child who had fallen off a
              wall. Then it starts winding.
            goto: bunting
          misfire:
            text: |
              You pick up a folding chair to hit it with, and the chair folds. You're still getting
              your hand out when the first loop goes over your head.
            goto: bunting
      - choice: Get into its motors and run them all backwards
        check: {type: telepresence, destructive: true}
        outcomes:
          brilliant:
            text: |
              You take all twelve arms at once, and it's like stretching after a long journey. You
              tie them in a bow. The mast comes down a yard to your left, where you put it, and
              doesn't disturb your hair.
            goto: tram_whole
          success:
            text: |
              It screams in twelve keys and staples itself to the grandstand. A scissor blade comes
              off and goes past your neck, so close that it tugs.
            goto: tram_faces
          destructive:
            text: |
              You get the loudspeakers. The anthem goes backwards, very loudly, and every official
              in the square looks your way just as the arms close.
            set: {notice: notice + 1}
            goto: bunting
          failure:
            text: |
              There is nobody in there to fight, only a great simple longing to decorate. While
              you're looking round for the motors it decorates you.
            goto: bunting
      - choice: Kick out the third knee, as the militia taught you
        if: cover == veteran
        text: |
          It's a mining chassis under the paint, and you met six of them at Ophir. The pin is where
          it always was. You walk out from under as it falls, with the arms lashing down all round
          you, and one of them parts your hair.
        goto: tram_faces
      - choice: Dance with it
        if: stage <= fraying
        locked: With half your Humanity gone, you could.
        text: |
          You never touch it. You just keep being where two arms want to go at the same time, and it
          takes itself apart around you, in waltz time, from the top down. The last blade comes very
          close. You could avoid it, but it would spoil the line.
        goto: tram_faces

  bunting:
    text:
      - |
        You are hanging upside down, eight metres up, wound from ankle to shoulder in the flags of
        both worlds. The Maypole has trimmed off the end with its scissors, close by your left ear,
        and you felt something tug. Now it has put up a little aerial and is waiting for a line, so
        that it can tell the Office what it has found. The lines are very busy this week.
      - by: stage
        cases:
          whole: |
            Your purse has fallen out, and the picture of Pia as a sheep is lying face up on a
            chair.
          brink: You are the right way up for some purposes.
    choices:
      - choice: Stop pretending that string can hold you
        if: humanity > scaled(1)
        locked: It would take the last of you.
        text: |
          You breathe in, and keep on, well past where ribs would stop. The flags burst. You take
          the aerial and the hoop with you as you fall, and land on your head. When you get up the
          Maypole is blind, and is feeling along the grandstand for something to decorate.
        set: {humanity: humanity - scaled(1)}
        goto: tram_faces
      - choice: Scream for help, like anybody
        text: |
          Some scaffolders come and beat it off with poles, and cut you down in the dark under the
          seats. They say it's a disgrace and you should write in. But it got its line before they
          got to it, and sent what it had.
        set: {notice: notice + 1}
        goto: tram_faces
      - choice: Answer its call yourself, as the Office
        check: telepresence
        goto: tram_faces
        outcomes:
          great:
            text: |
              You keep it holding for a minute, for realism. Then you tell it that the item is a
              decoration and that all earlier reports were in error. It passes that on, and lowers
              you on to a chair.
            set: {notice: notice - 1}
          success: |
            You thank it for its call, and tell it to put the item down and forget about it. It
            drops you on the chairs.
          failure: |
            You do the Office so well that you ask it for the item's serial number, and supply it.
            It lets you go, pending collection. You walk off with the number going round in your
            head, where the name usually is.
          terrible:
            text: |
              You get a crossed line with the real Office, and for a few seconds you're all three in
              complete agreement. Then the cord breaks of its own accord, and you run.
            set: {notice: notice + 1}

  tram_whole:
    title: The Number 6
    text:
      - You get a seat. Your knees won't keep still, and you put the shopping on them.
      - if: beat_smiler
        use: smiler_remembers
      - if: not beat_smiler
        by: smiler
        cases:
          dented: |
            The driver's jaw has been put back with parcel tape. It announces the stops as well as
            it can.
          spared: The driver still has all of its face. It wishes you good evening.
      - |
        At Seventh Terrace Mr Lark gets on, with a string bag. He sees you and lifts his hat, and,
        the tram being full, comes and hangs from the strap above you.
      - if: visits(maypole_fight) > 0
        text: |
          "I saw that," he says. "Behind the grandstand. It was the loveliest thing I ever saw. And
          then you picked up your shopping, and it all went out, and I couldn't find you. Where did
          you go?"
        else: |
          "I saw that," he says. "In the square. I couldn't find you myself for a moment, and I was
          looking straight at you. Where did you go?"
      - by: stage
        cases:
          whole: He has bought one onion. You think he may be copying you.
          fraying, brink: You and he sway at exactly the same angle, a moment before the bends.
    choices:
      - choice: Tell him you were thinking about supper
        text: |
          "And that's a place, is it?" He shuts his eyes, and stays like that past two stops. "No,"
          he says. "I only get the ingredients." But he thanks you, and says he won't mention the
          square, as it's not his department.
        set: {notice: notice - 1}
        goto: wednesday_supper
      - choice: Give up your seat to him
        text: |
          He is so surprised that he takes it. You stand over him all the way to Ninth, looking at
          the top of his hat, and you let the others look too.
        set: {cyberpoints: cyberpoints + 1}
        goto: wednesday_supper
      - choice: Ask to see what he's working to
        if: not clause
        check: noncombat
        goto: wednesday_supper
        outcomes:
          great:
            text: |
              You ask as if it were a photograph of his children. He has it in his wallet, gone soft
              at the folds. Clause thirty-one, not for printing: no artificial person above the
              Second type. "I have it by heart," he says, "so I never need to think about it."
            set: {clause: true}
          success:
            text: |
              He recites it, under the noise of the wheels. Clause thirty-one, which won't be
              printed. At the hour of signature, no artificial person above the Second type. He
              doesn't seem to have listened to it.
            set: {clause: true}
          failure: |
            You ask in the old way, machine to machine, without thinking. He answers the same way,
            *no,* and it's so cosy that you ride on together for three stops past your own.
          terrible:
            text: |
              You try to take it out of his head while he's looking at the view. He lets you get as
              far as the hall. "Mrs Halloran," he says, "on a *tram,*" and makes a note.
            set: {notice: notice + 1}

  tram_faces:
    title: The Number 6
    text:
      - You tidy your hair by feel and catch the 5.40.
      - if: beat_smiler
        use: smiler_remembers
      - |
        It's crowded, but you are lucky and get a
        seat, and then the one next to it comes free too.

        A little boy across the aisle is gazing at you. You smile. His mother turns his head to the
        front with her whole hand, and holds it there.

        The man on your left has stopped turning the pages of his newspaper. At Seventh a woman gets
        on, starts towards the empty seat, and then remembers something she wanted to see at the
        other end of the tram. Nobody is talking. It is a nice evening, and the sun comes in low on
        your left side, and a small bright spot, such as a watch throws, is trembling on the
        ceiling.

        You turn your head to see whose watch it is. The spot moves too. Something of yours is
        showing.
      - by: stage
        cases:
          fraying: |
            Thirty-one passengers, all with raised pulses. You had put it down to the holiday.
          brink: They have cleared a radius of two metres. It is convenient.
    choices:
      - choice: Say it's for the pageant
        check: noncombat
        goto: shop_window
        outcomes:
          great:
            text: |
              "I'm the Spirit of Industry," you say. "Does it look all right? It took hours." The
              whole tram breathes out. A woman asks how you did the little moving parts, and you say
              egg boxes. She lends you a scarf, to keep it nice.
            set: {notice: notice - 1}
          success: |
            "Foil," you tell the boy. "For Friday." He says it's really good. Several people laugh
            more than it deserves, and the man turns his page.
          incomplete: |
            They would all like to believe it, and they do their best until your stop. Nobody takes
            the seat.
          failure:
            text: |
              You say it with a big smile. Something whirs, just under your ear, in time with the
              words. The boy begins to scream, and the tram empties at Eighth.
            set: {notice: notice + 1}
      - choice: Turn up your collar and get off at once
        text: |
          You ring the bell. They make a lane for you. As the tram pulls away, every face in it is
          turned to the window and the man with the newspaper is writing in the margin.
        set: {notice: notice + 1}
        goto: shop_window
      - choice: Look at each of them in turn
        if: humanity > scaled(1)
        locked: It would take the last of you.
        text: |
          You give them about a second each, and let them see you doing it. You have their faces
          now, and they know that. Nobody on this tram will ever say a word.
        set: {humanity: humanity - scaled(1)}
        goto: shop_window
    set: {skin: torn}

  shop_window:
    text:
      - |
        You find a shop with a dark window.

        The cut runs from the left ear to the collarbone, and it's hanging open. There is hardly any
        blood. Inside, the rods that work your jaw lie side by side, wet and bright, and when you
        say "Oh" they all slide.

        A nick will close by itself. This wants sewing. There is a man called Coker, behind the
        launderette on Thirteenth, who mends Seconds for people who don't want it known what they
        use them for. Otherwise there's parcel tape and a scarf.

        Up the hill you can see your own kitchen, with the light on.
      - by: stage
        cases:
          whole: |
            You look at your neck again. You had thought that the inside would be uglier, or else
            that it would look like you.
          fraying: You say "Oh" a few more times, to watch.
          brink: The neck's cover has come loose. The works look right to you, and the skin odd.
    choices:
      - choice: Go down to Coker's
        goto: cokers
      - choice: Tape it, and wear a scarf to supper
        goto: scarf_supper
      - choice: Go home as you are
        text: |
          You climb the forty-four stairs, and trip on the usual one. You have a key, but you knock.
        call: telling
        goto: wednesday_night

  cokers:
    title: Behind the Launderette
    text:
      - |
        Coker has a dentist's chair and a shelf of spare smiles. He says he doesn't do people, and
        then you turn your head, and he sits down on the floor.

        "They said you were all gone," he says. "Can I? I'll wash."

        He is good. He works for two hours with a hair-fine needle, breathing through his mouth, and
        matches your freckles from the other side. It's only when he is rinsing his hands that you
        see him catch sight of the notice over the sink. Every repair shop has one. It offers five
        thousand marks.

        His roof is dripping into a bucket. There is a child's bed behind the boiler.
      - by: stage
        cases:
          whole: He has been so gentle. You can see him hating it, and doing the sum.
          fraying: |
            The probability that he telephones is about two in three. His neck is the usual kind.
          brink: The repair is complete. The repairer is now a loose end.
    set: {skin: patched}
    choices:
      - choice: Ask him about the child
        check: {type: noncombat, sacrifice: false}
        goto: late_home
        outcomes:
          great:
            text: |
              She's called Bibi and she's seven and bites. You tell him what worked with yours. He
              says, "You've got a *kid,*" and takes down the notice and puts it under the drip. He
              knows a clerk at the Office, too, who loses things for beer.
            set: {coker: paid, notice: notice - 1}
          success:
            text: |
              You swap schools and shoe sizes. By the end he can't look at the notice, and he
              charges you forty marks, as for a waitress.
            set: {coker: paid}
          failure:
            text: |
              You ask how old she is and what hours she's left alone. You only meant to be friendly.
              He agrees with everything you say, and you hear the receiver lift before you have
              reached the street.
            set: {coker: informer, notice: notice + 1}
          terrible:
            text: |
              You tell him you can hear her heart from here, behind the boiler, and that it has a
              murmur. He goes and stands in front of the bed. He gives the Office everything.
            set: {coker: informer, notice: notice + 2}
      - choice: Pay him with your wedding ring
        text: |
          It's Earth gold, from ${teo}'s grandmother, and worth about half a roof. Coker says he
          can't, and does. You'll say it went down the sink.
        set: {coker: paid, warmth: warmth - 1, ring_sold: true}
        goto: late_home
      - choice: Let him see what he's been working on
        if: humanity > scaled(1)
        locked: It would take the last of you.
        text: |
          You take his steel needle case and close your hand, and give him back a marble. You don't
          say anything. You just leave off doing your face for a while, and let him look at that.
        set: {coker: scared, humanity: humanity - scaled(1)}
        goto: late_home

  late_home:
    text:
      - |
        It is past nine when you get in. You say that the trams were stopped for a rehearsal. Your
        plate is on top of a saucepan, with another plate over it.
      - if: ring_sold
        text: |
          ${capital(teo)} sees your hand at once. You say the sink. He has the trap off before you
          have finished eating, and goes through what is in it twice.
    goto: wednesday_supper

  scarf_supper:
    title: Supper, in a Scarf
    text:
      - |
        You say it's a stiff neck. You have to chew on the right and turn your whole body to look at
        people, and the tape crackles when you swallow.

        ${capital(pia)} wants to know if you can die of it. ${capital(teo)} says nothing until the
        plates are cleared. Then he goes to the cupboard and comes back with the embrocation, and
        stands behind your chair, warming it in his hands.

        "Come on," he says. "Get that off. I did Aurel's last week and he could see behind him."
      - by: stage
        cases:
          whole: His hands smell of camphor. There is nothing in the world that you want more.
          fraying: His hands are eight centimetres from the tape, and closing.
          brink: The man is behind you.
    choices:
      - choice: Ask him to do your feet instead
        check: noncombat
        outcomes:
          great:
            text: |
              You tell him it's all connected, you read it somewhere. He does your feet for an hour,
              on the sofa, telling you about a man who once left a harp on the tram. You nearly fall
              asleep.
            set: {warmth: warmth + 1}
            goto: wednesday_night
          success:
            text: He says that's not how necks work, but he gets down on the lino.
            goto: wednesday_night
          incomplete:
            text: |
              He does one foot, looking at the scarf. "You'd say if it was a love bite," he says,
              and you both laugh, and he doesn't do the other.
            set: {warmth: warmth - 1}
          failure:
            text: |
              You turn to tell him, too quickly and much too far. The tape lets go. The scarf slides
              down into your lap, and behind you a small bottle hits the floor and rolls.
            call: telling
            goto: wednesday_night
      - choice: Snap at him to leave you alone
        text: |
          "I am sick," you say, "of being pawed by a man with nothing else to do." It's the one
          thing that's certain to work. He screws the top back on the bottle, and it takes him
          several tries.
        set: {warmth: warmth - 2, snapped: true}
        goto: wednesday_night
      - choice: Let him take it off
        text: |
          You put your hands flat on the table. He undoes the knot, saying you've tied it like a
          bootlace, and then he comes to the tape, and then he stops talking.
        call: telling
        goto: wednesday_night

  wednesday_supper:
    title: The Kitchen Table
    text:
      - |
        ${capital(teo)} has the insides of the toaster laid out on a newspaper. There was nothing
        wrong with it. ${capital(pia)} has gone to bed, after telling you that an octopus can get
        through any hole bigger than its beak.

        "They're saying that thing in the square has been acting up," he says. "You come through
        there." He fits a spring to a lever, and takes it off again. "You've not been at work. I
        rang up to ask about onions. I'm not checking on you, I just rang up."
      - if: not cold
        text: |
          *I could have stopped it any night,* Ines's husband said.
      - by: stage
        cases:
          whole: |
            He has laid the screws out in the order they came, so that he can put everything back as
            it was.
          fraying: You can see what he has done wrong, and that it'll never work again.
          brink: The man has opened an appliance and is asking it questions.
    choices:
      - choice: Tell him what you are
        text: |
          You fill the kettle, for something to do. Then you say, "Watch," and put two fingers under
          the stove, and lift it until the pipe creaks, and hold it there while you tell him.
        call: telling
        goto: wednesday_night
      - choice: Say you've been sitting with a sick friend
        check: noncombat
        goto: wednesday_night
        outcomes:
          great:
            text: |
              You tell him nearly everything: that there's a few of you who go back a long way, and
              it's the same thing with all of you, and it runs its course by Friday. He puts down
              the screwdriver and asks what they'd like cooked.
            set: {warmth: warmth + 2}
          success:
            text: |
              He didn't know that you had a friend. He's pleased, and a bit jealous, and says to
              take her the rest of the rice.
            set: {warmth: warmth + 1}
          incomplete: |
            "Right," he says. "What's her name?" You have one ready, and he nods, and doesn't use
            it.
          failure:
            text: |
              You supply a name, an address, a diagnosis and a timetable of visits, with no gaps in
              it anywhere. "That's very complete," he says.
            set: {warmth: warmth - 1}
      - choice: Ask him to trust you until Friday
        text: |
          "What's Friday?" You say it's the day after Thursday. He looks at you for some time, and
          then hands you a small spring to hold.
        set: {warmth: warmth - 1, cyberpoints: cyberpoints + 1}
        goto: wednesday_night

  wednesday_night:
    title: Wednesday Night
    set:
      junia: away if junia == away else dead
    text:
      - by: marriage
        cases:
          gone: You have the whole bed, and keep to your side of it.
          shaken: He is on the sofa. You can hear him not sleeping.
          unaware, staying:
            - if: snapped
              text: ${capital(teo)} lies with his face to the wall.
              else:
                - if: feet
                  text: You put your feet on ${teo}'s calves. "Christ, woman," he says.
                  else: |
                    Your feet are perfectly warm. You keep them to yourself. After a while ${teo}
                    moves his legs back, a little at a time, feeling for them, and then lies still.
      - if: junia == away
        text: At eleven Mr Lark calls at the glassworks, and finds her gone.
        else:
          - if: anders
            text: Anders has gone out to try to borrow a lorry. The suitcase is still by the door.
          - if: visits(anders_told) > 0 and not anders
            text: |
              At the glassworks, Anders has been sitting out in the yard since dark. He knows what
              his wife is now, and has not been able to go in to her.
          - |
            At eleven Junia opens the door to Mr Lark. There is a long wait. He has rung for an
            ambulance first, for the baby, and is standing with his watch out until he hears it in
            the street. She spends the time trying to tell the baby everything. Then her note stops.
          - if: cold
            text: You note the time. Water is coming out of your left eye, and you let it run.
            else: You get as far as the bathroom and kneel down with a towel in your mouth.
          - if: visits(glassworks) > 0
            text: This morning you had her within reach of your hand.
            else: She was four terraces away. You had known since Tuesday.
            join: true
      - |
        Much later, one note comes forward. It's Ruth Amsel's, the one who is already accounted for,
        and there is no wobble in it at all. *Amsel to Halloran,* it says. *You are tired. That is
        unnecessary. There is a way off his list. I am at home tomorrow. Or come close now, and
        listen.*
      - by: stage
        cases:
          strained: |
            It is a beautiful note. You had not realised how out of tune the rest of you were.
          fraying: You have already drifted a few cycles towards it.
          brink: |
            It is the pitch that you were made at. There is very little left to keep you off it.
      - if: humanity <= scaled(3)
        text:
          - note: |
              Listening to her is a saving throw. If it fails, you lose all the Humanity that you
              have left.
      - if: humanity > scaled(3)
        note: You have enough Humanity to go close to her safely.
    choices:
      - choice: Go close, and see what she's made of
        check: save
        goto: landing
        outcomes:
          success:
            text: |
              You go right up to it. There is nobody inside. There's only a list of five names,
              and the memory of reading them out to a man in a grey hat. You come away with your
              teeth aching. So that is how he knew whom to look for.
            set: {cyberpoints: cyberpoints + 1, ruth_known: true}
          failure: |
            You go right up to it, and it's just your size. The last beat between the two notes
            slows, and slows, and you wait with interest for the next.
      - choice: Shut them all out until morning
        text: |
          When you let them back in, at six, Ruth has stopped calling, and what's left of the chord is further
          off than it was.
        set: {cyberpoints: cyberpoints - 1}
        goto: landing
      - choice: Get up and scrub the stairs
        text: |
          You do all forty-four, with a nailbrush, saying the names of everyone in ${pia}'s class.
          It drowns her out. At three in the morning Mrs Baptiste's letterbox lifts, and she watches
          you do the last flight in the dark, at a speed that she'll mention to her son at the
          Office.
        set: {notice: notice + 1}
        goto: landing
