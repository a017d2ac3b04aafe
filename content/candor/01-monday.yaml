chapter: Monday

passages:
  fridge_noise:
    - text: |
        "*The* fridge noise! That there always is!" She sings it at me, one note after another from the
        bottom up. It is the chord. It's my five sisters, dead in tune. Then she sings it again with a
        hole where the dancer was.
      assume: "visits(noon) > 0"

scenes:
  kettle:
    title: Monday
    text:
      - text: |
          First the socks. I lay them on the lid of the kettle, side by side like two fish, so my
          daughter will go to school with warm feet. It makes them damp. Pia has begged me to stop. Let
          her beg!

          Look out of my window while the water heats. That is Candor: fourteen terraces of tin, goats
          and chilli plants, stacked down a crack in Mars by miners who came for three years and stayed
          for ninety. The glass over us is the Lid. Today it's all flags, because on Friday at noon we
          sign a treaty with Earth.

          I hum. I hum flat. Under the humming I hear my five sisters, like a chord held down in another
          room. We have never met. But I know that the baker has been up since four, that the signwriter
          swears at her brushes, that the dancer is in love with her own feet.

          We are called Thirds. Steel and pumps inside, one centimetre of real woman outside, built to
          have babies for a planet that was short of them. Our little habits were copied from some woman
          whose name they never told us. The government has since thought better of the whole thing, so
          we are against the law.

          My husband is asleep. In eleven years it has not come up.
        introduces: [pia, candor, lid, chord, thirds]
      - note: |
          High Humanity makes you good with people and bad in a fight. Low Humanity does the reverse,
          and at 0 you are gone. Cyberpoints are strength lent by your sisters. Each buys another roll.
    choices:
      - choice: I tune pianos.
        was: A roll of tuning levers. You tune pianos.
        stakes: all heart, and no use in a fight
        text: |
          Sixty-two pianos in Candor, all dying of the dry air. I know every one by its cough. I have
          never hit anybody in my life.
        set: {cover: tuner, held: humanity}
        goto: the_form
      - choice: I am transit police.
        was: A cap and a pass key. You are transit police.
        stakes: a cap that opens doors
        text: |
          Nine years of drunks and lost children. It wears a little off you. But people make way for the
          cap, and twice I've had to remember to struggle while arresting someone.
        set: {cover: officer, humanity: scaled(7), cyberpoints: cyberpoints + 1, held: humanity}
        goto: the_form
      - choice: I was a soldier in the Pump War.
        was: A militia coat. You fought in the Pump War.
        stakes: I know how machines are killed
        text:
          - text: |
              I came back from the siege of Ophir with a medal and some pieces missing. My sisters held
              me together out there. They have never quite let go. These days I teach people what to do
              when the air goes.
            introduces: ophir
        set: {cover: veteran, humanity: scaled(6), cyberpoints: cyberpoints + 2, held: humanity}
        goto: the_form

  the_form:
    text:
      - text: |
          "*Wet!*" screams Pia. "Again! I'll get foot rot and die, and you'll be sorry!" She slaps a
          form on the table. "Sign. It's for Friday. They've got scanners from Earth that can see one
          hair *inside* you."

          She is nine, flesh all through, except for a silver thread behind her left ear. I found it
          with my thumb the hour she was born. The old scanners took it for a vein.

          Teo comes in, in uniform. He drove the Number 6 tram until spring, when they gave it to a
          Second, one of the legal robots with a dial in the forehead. He still gets dressed. "Morning,
          Noor, my heart," he says.
        introduces: [teo, thread, seconds]
      - by: stage
        cases:
          whole: He has missed a bit shaving. I love him so much that I drop the knife.
        else: He has missed a bit shaving. Since the war I feel such things a second late, but I feel them.
    choices:
      - choice: Sign it, like any other mother
        text: |
          I sign. Four days! People have thought of things in less.

          "You've done your N all shaky," says Pia.
        set: {form: signed}
        goto: to_work
      - choice: Hide it, and say that Teo must have lost it
        stakes: unsigned, it will be easier to get her excused
        text: |
          It goes down behind the rice bin while she hunts for her shoe. "Your father had it," I say. He
          turns out all his pockets, poor man, apologising. Then he looks at the rice bin, and at me.
        set: {form: hidden, warmth: warmth - 1}
        goto: to_work
      - choice: Get Teo started on machines in schools
        text: |
          It takes four words. Oh, he's magnificent! Tin spies, tin thieves, melt them all for spoons.
          He writes UNDER PROTEST across the form and kisses me on both eyes. At the back of my head
          five women go quiet.
        set: {form: argued, warmth: warmth + 1, cyberpoints: cyberpoints - 1}
        goto: to_work

  to_work:
    goto:
      - {if: cover == tuner, goto: work_tuner}
      - {if: cover == officer, goto: work_officer}
      - work_veteran

  work_tuner:
    title: The School Piano
    assume: cover == tuner
    text:
      - text: |
          They want the school piano fit for Friday, so I'm in it up to the shoulders, fishing out
          pencils. Nurse Ottaway has brought her coffee into the hall to tell me who has lice.

          I always tune to the dancer. She's the truest of us. This morning she is counting in a class,
          *and* five, *and* six, when she thinks, *oh, a visitor,* and draws her curtain, as she does
          for company. I go on tuning to the glow behind it.

          At twenty past eleven I am tuning to nothing.

          My hand jerks. The string snaps and lays my wrist open, down to where it shines.

          "Show me that," says the nurse, putting down her cup.
        introduces: ottaway
    choices:
      - choice: Cover the wrist and make her laugh
        check: {type: noncombat, sacrifice: false}
        goto: noon
        outcomes:
          great: |
            I tell her it's the piano's opinion of the treaty. She laughs so hard she has to go and tell
            the cook. I press the cut shut with my thumb.
          success: |
            "And let you near me with that iodine? I've heard the screams!" I get a duster round it. By
            the time she has finished defending her iodine, the skin has knitted.
          incomplete: |
            I say I faint if anybody looks. She lets it go. But she has been a nurse a long time, and
            she does wonder where the blood is.
          failure:
            stakes: she sees the metal
            text: |
              I open my mouth for a joke. Out comes the breaking strain of the wire. She takes my wrist,
              turns it to the window, and lays it down again very gently.
            set: {witnesses: witnesses + ottaway}
      - choice: Run out, and let her think what she likes
        stakes:
          - {if: ottaway not in witnesses, text: the nurse will be a witness}
        text: |
          I run, howling, through the whole infant department with my hand in my armpit. It's a
          wonderful relief. But she saw it shine before I covered it. When I look back she's at the
          door, not calling after me.
        set: {witnesses: witnesses + ottaway, cyberpoints: cyberpoints + 1}
        goto: noon
      - choice: Switch off the grief and finish the job
        text: |
          There's a way to do it. I've always known where it was, like the main tap. I pinch the wrist
          shut, show her a scratch, and tune that piano better than it deserves.
        set: {humanity: humanity - scaled(1), cyberpoints: cyberpoints + 2}
        call: forget
        goto: noon

  work_officer:
    title: Fifth Terrace Station
    assume: cover == officer
    text:
      - text: |
          I am explaining to a man that a goat is not hand luggage. Teo's friend Aurel has taken the
          goat's side. He was a postman until the machines got that too. Now he stands on my platform
          all day with leaflets against them, noticing everything.

          It's a lovely argument. Behind it I can feel the dancer counting in a class, *and* five, *and*
          six. She thinks, *oh, a visitor,* and draws her curtain, as she does for company.

          At twenty past eleven she stops. The whole of her. It is like the stair that isn't there.

          I grab the platform rail. When I can see again, the goat is loose and Aurel is looking at five
          centimetres of steel with my fingers sunk in it like dough.
        introduces: aurel
    choices:
      - choice: Blame the rail on the robots that made it
        check: {type: noncombat, sacrifice: false}
        goto: noon
        outcomes:
          great: |
            "Machine work!" I shout. "Look at it! Butter!" In two minutes he has kicked the rail himself
            and believes he did half of it. He's going to put it in a leaflet.
          success: |
            "That's what you get when nobody's paid to weld," I say. He has been saying so for years. He
            wrings my hand, the same hand, and tells me to go home, I look terrible.
          incomplete: |
            He agrees that it's a scandal. From the stairs I see him try his own fingers in the dents.
            Then the goat gets his leaflets, thank God.
          failure:
            stakes: he knows what he saw
            text: |
              I say it in the voice of the platform announcements. Aurel takes a step back. He danced at
              my wedding. "Does Teo know you're so strong?" he says.
            set: {witnesses: witnesses + aurel}
      - choice: Sit down on the platform and howl
        stakes:
          - {if: aurel not in witnesses, text: Aurel will be a witness}
        text: |
          I howl till the pigeons go up. Let them look! Somebody should make a noise for her. Aurel
          holds my cap and pats my back, but all the time he is counting the dents. Four and a thumb.
        set: {witnesses: witnesses + aurel, cyberpoints: cyberpoints + 1}
        goto: noon
      - choice: Switch off the grief and straighten the rail
        text: |
          There's a way to do it, like finding the main tap. "Goat!" I say, pointing. While he looks I
          draw the steel smooth through my fist. He turns back, blinks, and cleans his glasses.
        set: {humanity: humanity - scaled(1), cyberpoints: cyberpoints + 2}
        call: forget
        goto: noon

  work_veteran:
    title: Air Drill
    assume: cover == veteran
    text:
      - text: |
          Mondays I drill the air marshals. Every stair in Candor has one, to read the meters and count
          heads if the Lid cracks. Twelve old women stand in a steel room while I pump it thin. The
          straightest back is Mrs Baptiste's, from across my own landing.

          "Masks!" I shout, and start the pump. Far off the dancer is counting in a class, *and* five,
          *and* six. She thinks, *oh, a visitor.*

          At twenty past eleven she's killed. I have felt enough people killed to know.

          I stand there. I don't know how long. When I come back, the needle is in the red and twelve
          masks are looking at me. Mine is still hanging on my belt.
        introduces: baptiste
    choices:
      - choice: Faint, late but thoroughly
        check: {type: noncombat, sacrifice: false}
        goto: noon
        outcomes:
          great: |
            I go down like a wardrobe. They have the air back and my feet up in eleven seconds. "And
            *that,* ladies," I whisper, "was the test." They're so proud.
          success: |
            I roll up my eyes and fold. It's good to lie on a floor. They slap me, scold me and send me
            home, and I can cry as much as I like, since thin air does that.
          incomplete: |
            I fall. Mrs Baptiste gets the mask on me. "You have remarkable lungs, Mrs Halloran," she
            says, but she leaves it there.
          failure:
            stakes: she has timed me
            text: |
              I lower myself to the floor in three stages. Mrs Baptiste does not move to help. She has
              her watch out. "Four minutes," she says. "Without air."
            set: {witnesses: witnesses + baptiste}
      - choice: Call the roll of my sisters, and never mind the mask
        stakes:
          - {if: baptiste not in witnesses, text: Mrs Baptiste will be a witness}
        text: |
          *Sound off!* I say, inside. One, two, three, four of them answer. I make them do it again. By
          the time I think of breathing, eleven marshals have decided that it's a soldier's trick. Mrs
          Baptiste has written down the time.
        set: {witnesses: witnesses + baptiste, cyberpoints: cyberpoints + 1}
        goto: noon
      - choice: Switch off the grief and make a lesson of it
        text: |
          I did it every day at Ophir. "The gauge is rigged," I tell them. "Never trust a gauge." They
          write it down. It's restful to be like this again.
        set: {humanity: humanity - scaled(1), cyberpoints: cyberpoints + 1}
        call: forget
        goto: noon

  noon:
    text:
      - text: |
          The dancer's name was Ines Tarrow. She taught over a pharmacy on Third Terrace. When somebody
          dies in Candor, the whole street comes out and beats pans on the railings until the Lid rings.
          I stand in the road and wait for it.

          Nothing. Not a spoon. Only the wardens, our lamp-faced police robots, putting out barriers in
          Landing Square.
        introduces: [ines, pans, wardens, square]
      - by: cover
        cases:
          tuner: |
            Four notes left, besides mine. Three are shaking. I could call to them, which we've never
            dared, since what can be heard can be found. And I swore to Pia I'd be back at the gate at
            three, with a doughnut.
          officer: |
            Ines was no accident. There will be a scene, with evidence in it, for about two hours. Or I
            could call the other four, which we've never dared. Or I could be at the school gate with a
            doughnut, as I swore to Pia I would.
          veteran: |
            One attacker, under two seconds. I can scout the ground. I can risk a proper council with
            the other four, which we've never held. Or I can guard what's mine: I swore to Pia I'd be at
            the school gate, with a doughnut.
    choices:
      - choice: Go to the studio and see what was done
        set: {errand: studio}
        goto: studio_stairs
      - choice: Find somewhere quiet and call my sisters
        was: Find somewhere quiet and reach for the others
        set: {errand: chord}
        goto: photo_booth
      - choice: Buy the doughnut
        was: Buy the bun
        set: {errand: school}
        goto: school_gate_monday

  studio_stairs:
    title: Over the Pharmacy
    text:
      - text: |
          GAS LEAK, says the street door. Eight small pairs of sandals are still lined up on the stairs.
          At the top stands a warden, two metres tall.
      - by: stage
        cases:
          whole: |
            Eight little girls sent home barefoot. What kind of person thinks of the children and then
            does that?
        else: Fourteen steps. Some part of me has counted them without being asked.
    choices:
      - choice: Say I've come for my daughter's sandals
        was: Say you've come for your daughter's shoes
        check: {type: noncombat, sacrifice: false}
        goto: studio
        outcomes:
          great: |
            I am so exactly a mother with a tram to catch that it apologises. It goes down to the
            pharmacy to look for them.
          success: |
            "Forty pesos, those cost! And her coat's inside! Are *you* going to buy her a coat?" It has
            no procedure for me. It gives me three minutes.
          incomplete: It thinks for a long time. Then it turns its lamp to the wall, which I take for a yes.
          failure:
            stakes: it turns on me
            text: |
              "Which pair?" it says. I give it the sizes of all eight. The lamp goes from white to
              amber.
            goto: studio_fight
      - choice: Attack it
        text: I push my bag round behind me and climb between the sandals.
        goto: studio_fight
      - choice: Give it the army's stand-down code
        was: Give it the militia's stand-down code
        if: cover == veteran
        text: They never change them! It folds its arms and dims.
        goto: studio
      - choice: Show it my cap
        if: cover == officer
        text: It stands aside, so that the transit police can inspect a gas leak one floor above any transit.
        goto: studio

  studio_fight:
    assume: "rice and known(ines)"
    text:
      - |
        "This area is closed for your comfort," says the warden. Out slides the baton. Between its knees
        I can see a strip of polished floor, and a foot.

        I know how to break it. They built us on the frame of an assassin, and the assassin is still
        down there, under everything I've piled on top. I'd only have to move one thing off her. For
        instance, I love the burnt rice at the bottom of the pan. Who needs that?
      - by: stage
        cases:
          whole: I do! My mouth waters just to think of it.
        else: She is nearer the surface than I thought.
    choices:
      - choice: Take its legs, as I am
        was: Take its legs
        check: {type: combat, against: warden}
        goto: studio
        outcomes:
          devastating: |
            I hook one ankle and stand up. It goes over my head and out of the landing window, slowly,
            as things fall here, still asking me to disperse.
          success: |
            I get it round the knees like a child who won't be left at school. Down we go. It lands
            underneath.
          grazing:
            stakes: I get past
            text: One leg comes off. It sits down to look for the fault. I climb over.
            set: {witnesses: witnesses}
            goto: studio
          failure:
            stakes: I am marched home
            text:
              - text: |
                  I slap it. A slap! It carries me home through the streets under one arm and makes my
                  neighbour Mrs Baptiste sign for me, as marshal of our stair. The receipt gives my
                  weight. She reads it twice.
                introduces: baptiste
            set: {witnesses: witnesses + baptiste}
            goto: monday_supper
      - choice: Give up the burnt rice, and go through it
        stakes: a sure win, and one habit fewer to come home to
        text: |
          I find the place where I love it and lift that out. It hardly hurts. Then I go up the wall for
          two steps, because it's there, and come down through the warden. Not one little sandal has
          moved.

          God forgive me, that was fun.
        set: {rice: false, humanity: humanity - scaled(1), held: humanity, cyberpoints: cyberpoints + 1}
        turning_point: I gave up the burnt rice to get into Ines's studio.
        goto: studio
      - choice: Apologise and back down the stairs
        text: |
          It wishes me a safe onward journey. I stand across the road until they bring her out, rolled
          in her own carpet. I say her name out loud, once. Then I go home.
        goto: monday_supper

  studio:
    assume: "known(ines)"
    text:
      - text: |
          She's sitting against the mirror with her feet turned out. Somebody has opened her at the
          breastbone, taken out her core, which is the size of an egg, and done up her buttons again. He
          sent the children downstairs first. On the piano is a paper bag of ginger drops.
        introduces: ginger
      - by: stage
        cases:
          whole: |
            She has my hands. Nobody told me she would have my hands! I get down on the floor and kiss
            them and call her every sweet name I know.
          strained: |
            She has my hands, from the same mould. I hold one. "Sister," I say. I've never had the word
            in my mouth before.
        else: |
          One entry, forty millimetres, no tearing. It is lovely work. I wait to feel something else
          about it.
      - A van is backing up the street. I have time for one thing.
    choices:
      - choice: Go through her desk
        stakes: what she was looking for
        text:
          - text: |
              She was looking for whoever made us. Six years of names, all crossed out but one: *Grewal,
              technician. Fourteenth Terrace. Sells EELS??* She had pencilled him in for Wednesday.
            introduces: grewal
        set: {origin: address}
        goto: monday_supper
      - choice: Listen for what is left in her
        check: {type: telepresence, sacrifice: false}
        goto: monday_supper
        outcomes:
          great:
            text:
              - text: |
                  Nine seconds are left. A man in a grey hat is reading from a card. *Clause thirty-one.
                  At the hour of signature there exists on Mars no artificial person above the Second
                  type.* The treaty in the newspapers has only thirty. And after that, saved up for
                  whichever of us came, all the strength she had.
                introduces: clause
            set: {cyberpoints: cyberpoints + 1}
          success:
            stakes: why she was killed
            text:
              - text: |
                  A man's voice, reading nicely. *Clause thirty-one. At the hour of signature there
                  exists on Mars no artificial person above the Second type.* But the treaty in the
                  newspapers has thirty clauses! They killed her to make a secret sentence true.
                introduces: clause
            set: {clause: true}
          failure: |
            I send my mind in. It's clean in there, and quiet, and nobody wants anything. The men from
            the van are on the stairs before I remember the window.
          terrible: |
            For some time I am sitting against a mirror with my feet turned out, looking at a woman with
            a shopping bag. I get back into the right one just in time for the window.
      - choice: Take her shoes, for my sisters
        text:
          - text: |
              Her dancing shoes are worn through at the ball. She could have danced for a century
              without marking them. She must have *worked* at it! I hold them up in my mind all the way
              down the fire ladder. Four women stop what they're doing.
            introduces: shoes
        set: {shoes: true, cyberpoints: cyberpoints + 1}
        goto: monday_supper

  photo_booth:
    title: Four Poses, Two Pesos
    text:
      - |
        The photo booth in the market has a curtain and a line to the city network. To get all my
        sisters into one room, I have to leave my body on the stool and go out along the wires.

        It's easy. That is what's the matter with it. I did it once when Pia had croup, to find a
        doctor, and couldn't taste anything for a week.
      - by: stage
        cases:
          whole: I put a raw chilli in my cheek first, to have something to come back to.
        else: The socket is by my knee. I can feel it from here, like an open door in a hot kitchen.
    choices:
      - choice: Go in as myself, and knock
        was: Go in as yourself, and knock
        check: {type: telepresence, sacrifice: false}
        goto: parlour
        outcomes:
          great:
            text: |
              I take the whole market with me, frying onions and all. I arrive so solid that somebody
              tells me to wipe my feet.
            set: {cyberpoints: cyberpoints + 1}
          success: |
            Tram signals, a bank, ten thousand people ordering flags. Then four lit windows. I bang on
            all of them.
          incomplete: |
            I get there, but in the booth's voice. I have to tell them to keep still and look at the red
            light before I can say anything else.
          failure: |
            It's so quick without the body! I have been twice round the city for the joy of it before I
            remember that I came about a death.
      - choice: Stay in my body and shout
        stakes:
          - {if: baptiste not in witnesses, text: a neighbour will be a witness}
        text:
          - text: |
              I open my head and yell. They come. But every bulb in the market bursts, and when I pull
              back the curtain to see, there's my neighbour Mrs Baptiste with a cabbage, looking at the
              sparks in my hair. I shut it again.
            introduces: baptiste
        set: {witnesses: witnesses + baptiste}
        goto: parlour

  parlour:
    assume: "bet == living and junia == living and dagny == living"
    text:
      - text: |
          Between us we make a sort of room.

          "Well, this is a stupid way to meet," says Bet, the signwriter. Junia blows glass, is seven
          months pregnant and wants to know who we kill. Dagny, the baker, just opens her arms. We all
          get in, and we bawl.

          All but one. "It will stop hurting," says Ruth, who types at the Ministry. "I promise you.
          Stay at your addresses."

          Everybody's note wobbles. Ruth's is as smooth as a plate.
        introduces: [bet, junia, dagny, ruth]
      - by: stage
        cases:
          whole: Sisters! I have wanted this all my life, and I'm worried about my hair.
          fraying, brink: Four signals, three of them noisy. I find that I prefer the fourth.
    choices:
      - choice: Ask whether anyone knows who made us
        was: Ask whether anyone knows who made you
        text:
          - text: |
              "Ines had found one," says Bet. "Grewal. I did his damn shopfront and never knew.
              Fourteenth Terrace, sells eels."

              "How do you spell that?" says Ruth.

              For some reason nobody tells her.
            introduces: grewal
        set: {origin: address}
        goto: monday_supper
      - choice: Beat the pans for Ines, here, where nobody can stop us
        text: |
          We imagine pans. Dagny's is as big as a door. We beat them until the wires sing from here to
          the rim, and Dagny lets forty loaves burn. When I come back to the booth there are four
          pictures in the slot of a woman with her mouth wide open.
        set: {cyberpoints: cyberpoints + 1}
        goto: monday_supper
      - choice: Ask Ruth what she has been typing
        check: {type: noncombat, sacrifice: false}
        goto: monday_supper
        outcomes:
          great:
            text:
              - text: |
                  I ask as one working woman to another. "Clause thirty-one of the treaty," she says.
                  "It won't be printed. *At the hour of signature there exists on Mars no artificial
                  person above the Second type.*" Junia says a word I didn't know we had. The four of us
                  close ranks.
                introduces: clause
            set: {cyberpoints: cyberpoints + 1}
          success:
            stakes: why Ines was killed
            text:
              - text: |
                  "Clause thirty-one of the treaty," says Ruth. "It won't be printed. *At the hour of
                  signature there exists on Mars no artificial person above the Second type.* That's us,
                  dear. It's nothing personal." She leaves without saying goodbye.
                introduces: clause
            set: {clause: true}
          failure: |
            "Come and see," says Ruth. It's like laying my forehead on a cold window. I am still leaning
            there, having seen nothing, when the others have gone.
          terrible: |
            "You first," says Ruth, so kindly that I tell her my hours, my stair and my daughter's
            school. She thanks me.

  school_gate_monday:
    title: The School Gate
    text:
      - text: |
          Pia comes out last, walking like a widow.

          "I was *sick,*" she says. "In Fractions. On Simone. It was twenty past eleven and the fridge
          noise went wrong." She takes the doughnut, to keep up her strength.

          I ask what fridge noise.
        introduces: [simone, fridge_noise]
      - use: fridge_noise
      - text: |
          So that's what the thread is for. And here comes Nurse Ottaway across the yard, with the
          little torch she uses for ears.
        introduces: ottaway
      - if: ottaway in witnesses
        text: She has had one look inside this family today already.
        join: true
        assume: "visits(work_tuner) > 0"
      - by: stage
        cases:
          whole: Nine years I've prayed that this child would be tone deaf!
        else: She is accurate to two cycles. I am proud. Then the rest of it reaches me.
    choices:
      - choice: Head the nurse off with a story about ears
        was: Head the teacher off with a story about ears
        check: {type: noncombat, sacrifice: false}
        goto: long_way_home
        outcomes:
          great:
            text: |
              I give her my grandmother, who heard bells for thirty years and was cured with a hot
              onion. The nurse looks at the child${', and at my wrist,' if ottaway in witnesses else ''}
              and makes up her mind. "Every family has something," she says. "I never remember what."
              She puts the torch away.
            set: {witnesses: witnesses - ottaway}
          success: |
            "Wax!" I cry. "From her father's side. You could make candles." She is so glad to hear of
            something simple that she goes in.
          incomplete: |
            She accepts wax. "They'll have a proper look on Friday," she says. It sounds like a warning.
          failure:
            stakes: the nurse hears a machine
            text: |
              "The child is functioning normally," I say. The nurse stops dead. She looks at my mouth as
              if a moth had flown out of it.
            set: {witnesses: witnesses + ottaway}
      - choice: Pick Pia up and go, fast
        stakes:
          - {if: ottaway not in witnesses, text: the nurse will be a witness}
        text: |
          I put her on my hip and go. It's only at the corner, when Pia says "Wheee," that I think how
          fast. The nurse is still at the gate, very small, with her hand on her chest.
        set: {witnesses: witnesses + ottaway}
        goto: long_way_home
      - choice: Tell Pia sharply that there is no noise
        was: Tell her sharply that there is no noise
        text: |
          She stops with the doughnut halfway. I have never lied to her face before, only round the
          sides. When the nurse arrives, Pia tells her it was the fractions. My sisters have all heard
          me deny them.
        set: {cyberpoints: cyberpoints - 1, denied: true}
        goto: long_way_home

  long_way_home:
    assume: "known(fridge_noise)"
    text:
      - text: |
          At four the Lid sweats, as it does every day, and it rains for ten minutes in big slow drops.
          We shelter by the tram sheds.

          "I'm Phobos in the pageant," says Pia. "The moon that's falling down. It's the only tragic
          part."
        introduces: phobos
      - if: denied
        text: |
          She watches the drops. "I know there isn't a noise. But if there was. Was it a person, the one
          that stopped?"
        else: She catches a drop on her tongue. "Was it a person? The one that stopped?"
        join: true
      - |
        Across the road a man is standing in the wet, watching the Number 6 go out. He told me he spends
        Mondays looking for work.
      - by: stage
        cases:
          whole: His lips are moving. He's singing the stops.
          strained: He has been there so long that he's left a dry patch.
        else: Male, heavy, weight on the left foot. Then it is my husband again.
    choices:
      - choice: Tell her yes, it was a dancer
        text: |
          "Was she good?"

          "Very vain, and very good."

          Pia bursts into tears. Then, still roaring, she walks out into the rain and does a turn, with
          her satchel flying. At the top of the chord, where I have never had a note before, something
          very small joins in.
        set: {cyberpoints: cyberpoints + 1, dancer_told: true}
        goto: monday_supper
      - choice: Cross the road and collect my husband
        was: Cross the road and collect your husband
        text: |
          He starts to explain. I put the end of the doughnut in his mouth. The three of us watch the
          Second take the corner. "Too fast," says Teo. "A butcher!" I say. He carries Pia up all six
          flights on his neck.
        set: {warmth: warmth + 1}
        goto: monday_supper

  monday_supper:
    title: Supper
    assume: "known(pans) and marriage == unaware"
    text:
      - |
        ${capital(teo)} has one dish, and it's rice. He scrapes the burnt part from the bottom of the
        pan on to my plate without asking, as he has since our second evening.
      - if: rice
        text: |
          Black, bitter, it sticks in my teeth. I make the face. It's the first thing to go right all
          day.
        else: |
          It is starch, carbonised. I chew it the usual number of times. He's watching for the face I
          make, and I can't find where I kept it.
        join: true
      - text: |
          "No pans on Third Terrace," he says, "and a woman dead. A gas leak, they're calling it. But
          you know why? My friend Aurel had it from the van driver. She was one of *them.* The ones that
          pass. A dancing teacher, married and everything! That poor man. Imagine not knowing."
        introduces: aurel
      - if: dancer_told
        text: |
          ${capital(pia)} has stopped chewing at *dancing.* "Did she have a dial?" she says, much too
          carefully.
        assume: "visits(long_way_home) > 0"
        else: |
          "Did she have a dial?" says ${pia}.
      - |
        "No, little fish. That's what's so dirty about it."
      - by: stage
        cases:
          whole: He says it so gently. He is cutting up her beans.
          fraying, brink: His pulse is seventy-one. He isn't even angry.
    choices:
      - choice: Say perhaps the husband was happy
        check: {type: noncombat, sacrifice: false}
        goto: monday_bed
        outcomes:
          great:
            text: |
              He puts down his fork and really thinks, which is what I married him for. "Then they've
              gone and killed his wife," he says. His eyes fill. He can't finish his rice.
          success:
            stakes: he thinks about it
            text: |
              "He only thought he was happy."

              "And you? How do you check?"

              He opens his mouth. He shuts it. He laughs, and says I should come to a meeting and annoy
              Aurel.
            set: {warmth: warmth + 2}
          incomplete:
            text: |
              "Perhaps," he says. He chews it for the rest of the meal.
            set: {warmth: warmth + 1}
          failure: |
            I make the case under four headings. Somewhere in the third he stops listening and just
            watches my mouth.
      - choice: Agree that it's dirty
        text: |
          "Filthy," I say. It comes out beautifully. He squeezes my hand. My sister is not yet cold, and
          the other four all heard me.
        set: {warmth: warmth + 1, cyberpoints: cyberpoints - 1}
        goto: monday_bed
      - choice: Take the rice pan to the window, and beat it
        text:
          - text: |
              "She taught children to dance," I say. "That's worth a spoon." I give her twenty strokes,
              all by myself, over the whole dark canyon. Four sisters beat time. When I turn round, Teo
              has gone red to the ears, and Mrs Baptiste from across the landing has come to ask who we
              have lost.

              "Nobody," he tells her. "My wife is tired."
            introduces: baptiste
        set: {warmth: warmth - 1, cyberpoints: cyberpoints + 1}
        goto: monday_bed

  monday_bed:
    assume: "feet and marriage == unaware"
    text:
      - if: errand != school
        text:
          - text: |
              At bedtime ${pia} has two complaints. I never came with the doughnut. Also she was sick in
              Fractions, on her friend Simone, because at twenty past eleven the fridge noise went
              wrong.

              I ask what fridge noise.
            introduces: [simone, fridge_noise]
            assume: visits(school_gate_monday) == 0
          - use: fridge_noise
          - |
            So that's what the thread is for. Now that I listen I can find her, very small, above all
            the others.
      - if: errand == school and not dancer_told
        text: When ${pia} is asleep I listen for her, and there she is, a tiny note above all the others.
      - text: |
          My feet are always cold. There's no engineering reason. Every night I put them on the backs of
          ${teo}'s legs, and he says, "Who died?" and goes to sleep. Tonight he says it and I nearly
          tell him.

          Then midnight, and the clocks stop. A day on Mars is thirty-nine minutes too long for them. We
          call it the Spare. Nothing said in the Spare can be held against you.
        introduces: spare
    choices:
      - choice: Spend the Spare with ${teo}
        text:
          - |
            "I'm no use," he says to the ceiling. "It's the Spare, so I can say it. A man in a costume.
            You'd be better off with a Second, it could at least reach the top shelf."
          - by: stage
            cases:
              whole: |
                I could tell him what I am, now. I've had the sentence ready for eleven years. But he'd
                still know it at twenty to one, whatever the custom is.
            else: I have a confession too. I've been over it so often that the pattern has worn off.
        choices:
          - choice: Tell him what he is good for
            text: |
              "Jars," I say. "Spiders. Crying at weddings, so I don't have to." The rest of the list is
              private. He laughs so much that he has to bite the pillow, and we go well over the
              thirty-nine minutes.
            set: {warmth: warmth + 1}
          - choice: Ask what he could never forgive
            text: |
              He takes it seriously. "Another man, I'd forgive, if he was dead. Money, yes. But if you
              had been laughing at me. If I was the only one who didn't know a thing." He turns over.
              "Why, what have you done?"

              "Used your razor on a sweater."

              He kisses my shoulder.
            set: {warmth: warmth + 1}
        goto: census
      - choice: Go to the glassblower, who is awake and frightened
        text:
          - text: |
              What's the use of keeping quiet now? I lie still and lean toward Junia. She is seven
              months pregnant. She's sitting on her kitchen floor in the dark, facing the door, with a
              hammer.

              *I'm not scared,* she says. *Go away. How bad is it, the birth?*
            introduces: junia
        choices:
          - choice: Tell her the truth
            text: |
              *Like passing a piano,* I say. *And then they hand you somebody.* She wants all of it,
              hour by hour. Around three she puts down the hammer to feel a kick. ${capital(teo)} has
              said my name twice, and given up.
          - choice: Tell her it's nothing
            text: |
              *Liar,* she says. *I was there. We all were, you screamed for a day.* But she laughs, and
              we stay leaning together until the baker gets up. At some point ${teo} has moved his legs
              away.
        then:
          - set: {cyberpoints: cyberpoints + 1}
        goto: census
      - choice: Go out on the stairs, where somebody is moving about
        text:
          - text: |
              It's Mrs Baptiste from across the landing, our air marshal, in her nightgown. She goes
              from door to door with her palm flat on each. Thirty years ago the Lid cracked, and she
              counted the stair into the shelter, and shut the door, and was one short. It was her own
              boy.

              "I count them every night now," she says. "It is the Spare, Mrs Halloran, so I will ask.
              There are three of you in there. Why does your meter show air for two?"
            introduces: baptiste
        choices:
          - choice: Say that I have always been a shallow breather
            text: |
              "That must be it," she says. We both listen to me breathe. I have never done it so badly.
              She says good night and writes nothing down, since it's the Spare. But the clocks will
              start again.
          - choice: Ask her to count me anyway
            if: humanity > scaled(1)
            check: {type: noncombat, sacrifice: false}
            outcomes:
              great:
                text: |
                  She looks at me for a whole minute of the thirty-nine. Then she lays her palm on my
                  breastbone, as if I were a door. "Counted," she says. "That stays in the Spare. But I
                  keep honest books, so do not show me anything by daylight."
              success:
                stakes: she will forget what she has seen so far
                text: |
                  "I have always counted you," she says, offended. "I only wished to know if I should
                  bring a mask for you, or save it for a child." I say save it. She nods. "This belongs
                  to the Spare, and so does the rest of today. But I keep honest books. Do not show me
                  anything by daylight that I would have to write down."
                set: {witnesses: witnesses - baptiste, friends: friends + baptiste}
              failure:
                stakes:
                  - {if: baptiste not in witnesses, text: she becomes a witness}
                text: |
                  I tell her that my requirement is nil, so the count is not affected. She draws her
                  nightgown together at the neck. "I count *people,*" she says.
                set: {witnesses: witnesses + baptiste}
              terrible: |
                I tell her that the boy would have been unconscious in fifteen seconds. I mean it as a
                comfort. She goes in, and I hear the chain.
        goto: census
