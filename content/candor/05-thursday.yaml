chapter: Thursday

passages:
  orange:
    - if: forgotten >= 2
      text: |
        He has put an orange by my plate. An orange, at what they cost! He is waiting. I thank him and
        ask if it's for any reason.

        "The dust storm," he says. "Inside my shirt." Then, "Never mind. It was a long time ago."
      else: |
        He has put an orange by my plate, still warm from inside his shirt, like the one he carried
        through the dust storm when we were courting. I can't speak. I smell it for a long time.

scenes:
  landing:
    title: Thursday
    assume: "junia != living and dagny == living"
    text:
      - if: junia == dead
        text:
          - It's on page six. *Glassworker, gas leak. Baby boy doing well.*
          - if: marriage == staying
            text: |
              "One of yours?" says ${teo}. "Noor, she was *expecting.* Couldn't anybody have gone?"
            join: true
          - if: marriage == staying and visits(glassworks) > 0
            text: I say that I went, and came back without her.
            join: true
          - if: marriage == staying and visits(glassworks) == 0
            text: I say that somebody could have.
            join: true
      - if: marriage == shaken
        text: The blanket is folded on the sofa, under a note that says *At the sheds.*
        assume: "visits(telling) > 0"
      - if: snapped
        text: |
          ${capital(teo)} has made his own breakfast. The liniment is in the bin.
        assume: "visits(scarf_supper) > 0"
      - by: count(witnesses)
        cases:
          0: |
            A grey van is going from door to door, collecting statements about the neighbours. It
            doesn't stop at ours. Nobody has a thing to say about me! I have an hour that I didn't
            expect.
          1: |
            A grey van is going from door to door, handing out forms for statements about the
            neighbours. It will be back for them tonight. I know who could fill a page about me:
            ${witnesses}. One page won't fetch anybody from Schools. But I'd have to live next to it.
        else: |
          A grey van is going from door to door, handing out forms for statements about the neighbours.
          It will be back for them tonight. ${witnesses} could each fill a page about me. *Two
          witnesses,* he said, and Schools will stir. They'll send an engineer, and no trick of mine
          will fool one. I can get to one door before the ink does.
    choices:
      - choice: Cross the landing to Mrs Baptiste
        if: baptiste in witnesses
        stakes:
          - {if: origin == met, text: "if she signs, I cannot leave Pia with her to go to the chair"}
        goto: baptiste_door
      - choice: Find Aurel
        if: aurel in witnesses
        stakes:
          - if: marriage == unaware
            text: or he will tell Teo tonight
            else: if he signs, Human Hands will not help me
        goto: aurel_door
      - choice: Catch Nurse Ottaway before work
        if: ottaway in witnesses
        stakes:
          - {if: form9, text: "if she signs, she will take back the form that excuses Pia"}
        goto: nurse_stop
      - choice: Spend the hour on the roof, with what is left of the chord
        goto: roof_chord
      - choice: Spend the hour at the market with ${teo}
        if: marriage == unaware and count(witnesses) < 2
        goto: market

  baptiste_door:
    title: The Meter Book
    assume: baptiste in witnesses
    text:
      - |
        She has the form on her table, squared to the corner, and beside it the meter books for eleven
        years. On the wall is her boy, aged seven. He is the one she shut the cellar door on, thirty
        years ago, when the Lid cracked and she miscounted.
      - if: baptiste in friends
        text: |
          She had meant to keep my secret. But I have gone on giving her things to see, and now it has
          been put to her in writing.
      - |
        "I have not been wrong in a figure since that day," she says. "Three in your household, and air
        for two. For years I told myself it was the meter. It is not the meter." She uncaps her pen.
        "They ask me how many persons live on this stair. I don't hate you, Mrs Halloran. But I will not
        write down a wrong number."
      - by: stage
        cases:
          whole: Eleven years across from this woman, and I have never asked his name.
          fraying: She is a sensor with one output. It can be corrected or disconnected.
          brink: Forty-four kilos. The stairwell is directly behind me.
    choices:
      - choice: Ask whether she would shut the door on me
        check: {type: noncombat, sacrifice: false}
        goto: thursday
        outcomes:
          great:
            text: |
              "If the siren went, and you had them all in but me. Would you say *that's everybody?*"

              Her mouth works. "No," she says. "I should wait."

              "Then what's the number?"

              She writes it, thirty-one, and nothing else. Then she tells me his name, and that he was
              afraid of the plughole. We both howl.
            set: {cyberpoints: cyberpoints + 1}
          success:
            stakes: she writes nothing
            text: |
              She thinks about it honestly. It's terrible to watch. "I should go back for you," she says
              at last. "It would be a waste of a mask." She writes *Thirty-one persons, as before,* and
              blots it.
            set: {witnesses: witnesses - baptiste, friends: friends + baptiste}
          failure: |
            I add that it would make no difference to me, as I can do without the cellar. "Yes," she
            says. "That is my point." She begins to write.
          terrible: |
            I point out that she has shut the door on somebody before. She doesn't cry. She writes for
            twenty minutes, in a beautiful hand.
      - choice: Tear the meter books in half, all eleven together
        check: combat
        goto: thursday
        outcomes:
          devastating: |
            I do it across the spines, without looking down, and then the table. "Now there are no
            figures," I say. She is suddenly very old. She will write nothing, and do whatever I ask. I
            notice that this is efficient.
          success:
            stakes: she is too frightened to write
            text: |
              They go with a crack like a leg. She picks up one half and tries to fit it to another. "I
              shall write nothing," she says. "I'll have the child whenever you wish. Please go." I have
              done that to an old woman, in front of her son.
            set: {witnesses: witnesses - baptiste}
          grazing: |
            I get through the covers and one January. Then I see the boy watching, and put them down.
            She smooths the page. "I shall add that," she says.
          failure: |
            I pick them up. Eleven years, in that handwriting. I can't. I square them off and put them
            back, and she begins to write.
      - choice: Tell her to write what is true
        text: |
          "Thank you," she says. She is the first person who ever knew what I was and shook my hand. I
          can hear the pen before I've shut the door.
        set: {cyberpoints: cyberpoints + 1}
        goto: thursday

  aurel_door:
    title: The Postman
    assume: aurel in witnesses
    text:
      - |
        I find him doing his old round, with no letters. He does it every morning, so the dogs won't
        forget him. I fall in beside him.

        "I was his best man," he says. "I held the ring. I've had him crying on my floor since spring,
        because a machine took his place, and all the time there was one in his *bed.*" He opens
        somebody's gate and shuts it again. "What do you want him for? You've got the trams. You've got
        the post. Can't we even have being married?"

        The form is sticking out of his pocket.
      - if: aurel in friends
        text: |
          "And I stuck up for you," he says. "To myself, I mean. This very week."
        join: true
      - by: stage
        cases:
          whole: He loves Teo. That's what is so awful. We're the two people who do.
          fraying: His complaint is accurate in most respects.
          brink: He is walking very near the edge of the terrace.
    choices:
      - choice: Ask him who will get Teo up in the mornings
        check: {type: noncombat, sacrifice: false}
        goto: thursday
        outcomes:
          great:
            text: |
              "You? Do you know about the pills? Do you know he has to be told he's handsome on Sundays?
              I'll write you a list, Aurel, it's four pages, and you can start on Saturday."

              He walks a whole street. "It's a job," he says slowly. "They'd be taking your job." He
              posts the form down a drain. No union man could do otherwise.
            set: {cyberpoints: cyberpoints + 1}
          success:
            stakes: he tears it up
            text: |
              "I didn't take anybody's place," I say. "There was no queue. You remember what he was
              like."

              He does. He laughs, and it turns into the other thing. He tears the form across. "It's for
              him," he says. "Don't ever speak to me at a party."
            set: {witnesses: witnesses - aurel, friends: friends + aurel}
          failure: |
            I list the services I provide. "Yes," says Aurel. "That's what they said about the sorting
            machine." He does up the button on his pocket.
          terrible: |
            I mention that the post now arrives sooner. He stops at the next wall and fills in the form
            against it.
      - choice: Tell him what I could do to his knees
        check: combat
        goto: thursday
        outcomes:
          devastating: |
            I don't say anything. I only leave off doing my face, and walk beside him like that for the
            length of a street. At the corner he hands me the form, and the pen, and his wallet.
          success:
            stakes: he is too frightened to tell
            text: |
              I pick up a cobble and make it into sand, and pour the sand into his pocket. "You walk a
              lot," I say. He won't sign now, or say a word to anybody. I have proved everything he ever
              said about us.
            set: {witnesses: witnesses - aurel}
          grazing: |
            I crack a cobble, but I say "Sorry" when a piece hits him. "No, you won't," says Aurel. "You
            sat up with me when I had the shingles." He walks on.
          failure: |
            "Nice knees," I say. "It would be a pity if they, if somebody." He waits. "Finish it, then,"
            he says. I can't. He goes on with his round.
      - choice: Ask him only to look after Teo, afterwards
        text: |
          "You don't have to ask that," he says, furious. "How dare you ask that." He'll sign. But he
          walks me back to my corner, on the outside of the pavement.
        set: {cyberpoints: cyberpoints + 1}
        goto: thursday

  nurse_stop:
    title: The Tram Stop
    assume: ottaway in witnesses
    text:
      - |
        She's at the stop with her bad hip against the post and her cardigan on inside out. She lets one
        tram go when she sees me.

        "I've filled it in," she says. "It's in my bag. I haven't slept. They say if I hand it in
        there's five thousand pesos, and if I don't and it comes out, there's five years. Who'd feed my
        sister? So I thought, it's only the mother, it's not the child. And then I thought, you stupid
        woman, what do you think they'll do next?" She's gripping the bag with both hands. "Thirty years
        I've told children *this won't hurt.*"
      - if: ottaway in friends
        text: She knows that she was on my side. "I got rid of their letter," she says. "They sent another."
      - by: stage
        cases:
          whole: I want to fix that cardigan so badly.
          fraying, brink: The strap of the bag would part at about forty kilos.
    choices:
      - choice: Turn her cardigan right side out, and say it will hurt
        check: {type: noncombat, sacrifice: false}
        goto: thursday
        outcomes:
          great:
            text: |
              She puts up her arms for me like an infant. "It'll hurt either way," I say, doing her
              buttons. "You pick which."

              "That's what I *should* tell them," she says. She takes out the form, and eats it. It
              takes three trams. I hold her bag.
            set: {cyberpoints: cyberpoints + 1}
          success:
            stakes: she destroys it
            text: |
              She lets me. She has to put down the bag to do it, and when we've finished she looks at it
              there on the ground. "Oh dear," she says. "I've been robbed." I take out the form and hand
              back the rest.
            set: {witnesses: witnesses - ottaway, friends: friends + ottaway}
          failure: |
            I have the cardigan off and on again in a second and a half. She stands there with her hair
            on end. Then the tram comes, and she gets on it, hugging the bag.
          terrible: |
            I tell her how much it will hurt, for each of us, on a scale of ten. She backs up the steps
            of the tram.
      - choice: Take the form by force
        check: combat
        goto: thursday
        outcomes:
          devastating: |
            I have it out of the bag, and the bag shut again, between one of her blinks and the next. I
            show it to her. "I know where your sister lives," I say. She looks at me as the children
            look at her needle.
          success:
            stakes: she will not dare write another
            text: |
              The clasp bursts. I give her back her purse and her sandwich, and keep the form. She'll
              never write another, and tomorrow she will do as she's told. There are four red marks
              coming up on her wrist.
            set: {witnesses: witnesses - ottaway}
          grazing: |
            I get the strap, and she gets the bag. She goes up the steps of the tram with it, backwards,
            calling me a hooligan.
          failure: I pull, and she says, "Mind my hip." I mind it. The tram takes her away.
      - choice: Help her on to the tram
        text: |
          I give her my arm up the step. "Why are you being nice?" she says. "It's *worse.*" But Dagny
          saw, and thinks I'm a queen.
        set: {cyberpoints: cyberpoints + 1}
        goto: thursday

  roof_chord:
    title: The Roof
    assume: "dagny == living and ruth_fate == unmet"
    text:
      - I sit down among the water tanks and open my head as wide as it goes.
      - if: bet == away
        text: |
          Bet is there, tiny with distance. *They've given me a hut,* she says. *It says HUT on it. In
          a* stencil.
        assume: "visits(bet_leaves) > 0"
      - if: junia == away
        text: |
          *It's kicking,* says Junia. *It likes the cold. If you get killed tomorrow I'll name it
          something ugly after you.*
        assume: "visits(junia_leaves) > 0"
      - if: saved == 0
        text: |
          It's like putting my tongue where teeth were. Ines, Bet, Junia. There is only the baker now,
          and Ruth, who doesn't count.
        assume: bet == dead and junia == dead
      - |
        *Come here, my pigeon,* says Dagny, from among her ovens. *You've been running all week. Mine is
        tonight, you know, at six. I'm having a few people in. Now, what do you need?*
      - by: stage
        cases:
          fraying, brink: She has to say it twice. I had been listening to the tanks.
    choices:
      - choice: Ask for her strength
        text: |
          *Take it, take it, what am I saving it for?* It comes up through the soles of my feet like the
          heat of a bakery floor.
        set: {cyberpoints: cyberpoints + 1}
        goto: thursday
      - choice: Ask what she remembers of me, and spend strength to keep it
        if: humanity <= scaled(5)
        price: {cyberpoints: 2}
        stakes: a piece of me comes back
        text: |
          *Everything! I was awake for all of it.* She has been saving my life like string. She finds a
          piece of me that I had given up for gone. It takes both of us, hauling, to get it across the
          city and into its hole. It smells a little of yeast. It's mine.
        set: {humanity: humanity + scaled(1), held: humanity, forgotten: forgotten - 1}
        goto: thursday
      - choice: Ask whether she ever told her husband
        if: marriage == unaware
        text: |
          *On his deathbed. He said, is that all? I thought you didn't like me.* She bangs a tray.
          *Thirteen years I kept that man at arm's length so he wouldn't hear me tick. Go and be nice to
          yours.* I go down and kiss him on the back of the neck, for no reason.
        set: {warmth: warmth + 1}
        goto: thursday

  market:
    title: The Market
    assume: marriage == unaware
    text:
      - |
        We haven't done the shopping together since ${pia} was in a sling. He carries the bag. He
        insults the tomatoes, I apologise for him, we get a peso off.

        At the end of the row a band is practising for tomorrow. ${capital(teo)} stops dead. "Listen!
        It's ours!"
      - if: forgotten >= 3
        text: |
          It is a tune in three time. It lasts three minutes ten. I understand from his face that it
          must be the song from our wedding.
        else: It's our wedding song, the one where everybody stamps. They're murdering it.
      - He has put down the bag, among the cabbage leaves, and is holding out his hand.
    choices:
      - choice: Dance with him, in front of everybody
        check: {type: noncombat, sacrifice: false}
        goto: thursday
        outcomes:
          great:
            text: |
              On Mars a big man can throw you very high. I come down slowly, with my skirt round my ears
              and the whole market stamping. He catches me as if he did it for a living. Even the baker
              is out of breath.
            set: {cyberpoints: cyberpoints + 1}
          success:
            text: |
              He treads on me in the same bar as he did eleven years ago. "You're still terrible," I
              say. "You're still heavy," he says, so fondly that my knees go.
            set: {warmth: warmth + 2}
          incomplete:
            text: |
              We get round twice before the band breaks down. He keeps my hand, though, as far as the
              fish.
            set: {warmth: warmth + 1}
          failure: I make no mistakes at all. After a minute he lets go and says he has a stitch.
      - choice: Say not here, but take the hand
        text: We stand and listen. His thumb does the stamping.
        set: {warmth: warmth + 1}
        goto: thursday

  thursday:
    text:
      - |
        That leaves the middle of the day. There's no school until the dress rehearsal at three. Dagny
        Frisch has until six, and has made no plans except cake.
      - if: ruth_known
        text: Ruth Amsel sold us all, and has not yet had to say so to anybody's face.
        assume: "visits(wednesday_night) > 0"
        else: Ruth Amsel is the only one of us that Mr Lark means to let live. I'd like to know how.
        join: true
      - if: plan == nothing
        text: |
          And the scan is at nine tomorrow. I have nothing ready. If ${pia} is to get through it, she'll
          have to hide the thread herself.
      - if: plan == paper or plan == machine
        text: |
          What I have arranged for the scan may hold. If ${pia} could hide the thread as well, I could
          be sure.
      - by: stage
        cases:
          strained: |
            I did the socks before I remembered about school. I stand holding them, waiting to feel
            silly.
          fraying: One day remains. It has room for one task.
          brink: Twenty-six hours. Most of the household's routines can be dropped.
    choices:
      - choice: Go to Dagny at the bakery
        was: Go to the bakery
        stakes: her life
        goto: bakery
      - choice: Have it out with Ruth Amsel
        stakes: what she knows about Mr Lark
        goto: ruths_flat
      - choice: Teach ${pia} to hide her thread from the scanner
        if: plan < quiet
        stakes: a way past the scan
        goto: lesson
      - choice: Try to mend my marriage, at the tram sheds
        was: Try to mend your marriage, at the tram sheds
        if: marriage == gone or marriage == shaken
        assume: "visits(telling) > 0"
        goto: sheds
      - choice: Find the technician who sells eels
        if: origin == address
        assume: known(grewal)
        stakes: he may be able to mend me
        call: eels
        goto: thursday_evening

  bakery:
    title: Frisch's
    assume: dagny == living
    text:
      - text: |
          She's giving her own funeral. The door is off its hinges, everything is free, and half of
          Sixth Terrace is in there with its mouth full, thinking she has won the lottery.

          "My *pigeon!*" I disappear into her. She has let herself get old. I didn't know it could be
          done. She put in the wrinkles at night with a skewer, to keep up with her husband, and after
          he died she hadn't the heart to stop.

          "No, no trains. Come and meet somebody." She lifts the cloth from a stone crock. Something
          grey is breathing in it. "My yeast. She came out on the first ship. Ninety years, fed every
          day, and the cold on that train would kill her in an hour. I don't leave her. Have some cake."
        introduces: crock
      - by: stage
        cases:
          whole: |
            I have woken with this woman at four every morning of my life. I eat the cake. It won't go
            down.
          fraying: She proposes to be destroyed on behalf of a fungus.
          brink: The unit has defaced itself and is refusing to move.
    choices:
      - choice: Promise to feed the yeast myself
        was: Promise to feed it yourself
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great: |
            I put my nose in the crock and say it has been kept too warm. Too *warm!* She's so insulted
            that she takes me through the whole routine twice, shouting, and at the end she finds she
            has handed it over. "Oh, you snake," she says. "Where's my coat?"
          success:
            stakes: she goes
            text: |
              "You? You're dying tomorrow at half past eleven."

              "Not if I have to be back for the yeast."

              She laughs till flour comes off the ceiling. Then she looks at me properly. "Equal
              weights," she says. "Rye on Sundays. Talk to her."
            set: {starter: true}
            goto: dagny_leaves
          incomplete: |
            She'll go, but she has to kiss everybody first. Two hundred people! I get her out of the
            door with a minute in hand.
          failure:
            text: |
              I say I have recorded its composition and could make another at any time. She covers the
              crock as you'd cover a child's ears. I can't leave her on that. I'm still there, washing
              plates, when the guests have gone.
            goto: closing_time
      - choice: Stay until six, and be here when he comes
        text: |
          "Company!" says Dagny. "Good. You can wash up."
        goto: closing_time
      - choice: Dance at her funeral, and say goodbye
        stakes: she dies tonight
        text: |
          We dance on the flour sacks till the accordion bleeds. At the door she takes my head in her
          hands and knocks her forehead against it, and passes me everything she had put by. "Don't
          waste it on being brave," she says.
        set: {cyberpoints: cyberpoints + 2}
        goto: thursday_evening

  closing_time:
    assume: "dagny == living and known(crock)"
    text:
      - |
        At one minute to six there's a knock on the place where the door was.

        "Mrs Frisch. And Mrs Halloran, this is a bonus, but I can't take you out of turn." Mr Lark hangs
        his hat on the scales. He looks along the shelves, which are bare. "I had hoped to try a bun
        first."

        Dagny has stopped laughing. Behind her the big oven is still roaring. There's a back way, past
        the flour, and the last ice train goes at twenty past.
      - by: stage
        cases:
          strained: He is four steps from her. I am three from him. I wish I didn't know it so exactly.
          fraying: Flour hangs in the air, forty grams to the cubic metre. At fifty it would be a bomb.
          brink: Three units in a room. It is nice to be among family.
    choices:
      - choice: Make him wait for a bun
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great: |
            I say he must do the raisins himself or it doesn't count. He takes off his jacket. He places
            them one at a time, with tweezers. I put the crock under my own arm and glare at Dagny until
            she goes for her coat. At seven he looks up.

            "Oh dear," he says. "She's left town." He eats the bun.
          success:
            stakes: she gets away
            text: |
              I say there's dough left, and it's twenty minutes. He can't think of a polite way to
              refuse. I put my hand on the crock, like an oath, and send Dagny out to the back for
              sugar. I look at her until she understands that I'll never forgive her if she brings any.
            set: {starter: true}
            goto: dagny_leaves
          failure:
            stakes: she dies
            text: |
              "You don't want to give me a bun," says Mr Lark. "You want to delay me by twenty minutes.
              It's a pity, I'd have liked one." He asks me to turn the sign to *Closed.* While I'm doing
              it, it's over.

              I take the crock home. Somebody has to.
            set: {starter: true}
            goto: evening_in
          terrible: |
            I begin on the recipe, and he joins in. We go through it in unison, to the gram. It's so
            pleasant that I hardly notice what his hands are doing. When we get to the end, Dagny is
            dead on the floor between us. He helps me on to the tram with the crock.
      - choice: Burst a sack and kick the oven door
        check: combat
        outcomes:
          devastating: |
            I throw the sack up and open it with my foot. For an instant the shop is a white room with a
            man in it, and then it's a gold one. I go out of the back ahead of the flame, with Dagny
            under one arm and the crock under the other.
          success:
            stakes: she gets away
            text: |
              The front of the shop goes across the street with Mr Lark in it. He's sitting up among the
              melons, on fire, looking for his hat, as I drag Dagny and the crock through the yard. "My
              *oven!*" she roars, all the way to the train.
            set: {starter: true}
            goto: dagny_leaves
          grazing: |
            It goes *phut,* like a damp match. He puts me in the bread cupboard and wedges it. Through
            the door I hear Dagny say, "Well, come on, handsome," and then I hear the bottom drop out of
            the chord. When I get out there's only the crock.
          failure:
            stakes: she dies
            text: |
              It's a good sack and it doesn't burst. He takes it away from me. "Look at the wall,
              pigeon," says Dagny. I look at the wall.

              Afterwards I take the crock home.
            set: {starter: true}
            goto: evening_in
      - choice: Hold her hand
        stakes: she dies
        text: |
          He allows it. He is very quick. I feel her grip go from a baker's to a machine's, and then to
          nothing, and all she had left comes up my arm. He helps me lay her on the cooling racks. I
          beat her biggest tray until it folds. Then I take the crock home.
        set: {starter: true, cyberpoints: cyberpoints + 2}
        goto: evening_in

  dagny_leaves:
    assume: dagny == living and starter
    set: {dagny: away, saved: saved + 1, cyberpoints: cyberpoints + 1}
    turning_point: I got Dagny out to Melas, and took in her yeast.
    text: |
      She goes out on the ice train, sitting on a crate with a cake on her knees for whoever is there.
      The bottom of the chord, which I'd been getting ready to do without, goes on and on. I carry the
      crock home on the tram. I talk to it.
    goto: evening_in

  ruths_flat:
    title: Ruth's
    assume: "ruth_fate == unmet"
    text:
      - text: |
          There's nothing in her room but the marks where the furniture was. She stands in the middle in
          her office clothes, smiling. I think she has been smiling since she got in last night.

          "I used to write poems," says Ruth. "I had a husband, and migraines. Then they gave me clause
          thirty-one to type. ${'You know how it goes. ' if clause else ''}*No artificial person above
          the Second type.* I was so frightened, dear. So I put something down, and I was less
          frightened. So I put down the rest. When Mr Lark called, he couldn't find a person at all. I'm
          listed as office equipment. He asked if I knew any names, and I did."
        introduces: clause
      - if: not ruth_known
        text: |
          So it was Ruth. She listened to Ines for fourteen years, and then she spelled out the name for
          him.
      - by: stage
        cases:
          whole: |
            Judas! Typewriter! But there's one nail in the wall, with a clean square under it, and I
            can't stop looking.
          fraying: It is a very restful room. I have taken up a position in it.
          brink: She has put it well. I cannot find the flaw.
      - |
        "You could be equipment too," she says. "Your little girl would stop hurting at once. To you, I
        mean."
    set: {clause: true, ruth_fate: left}
    choices:
      - choice: Ask her to say one of the poems
        goto: ruths_poem
      - choice: Try it for a moment, and hope I can stop
        was: Try it for a moment, and hope you can stop
        text: She holds out her hands. "Start with something that hurts," she says.
        check: save
        outcomes:
          success:
            text: |
              I put down Friday. I put down the air bill. Oh, it's like taking off shoes! Then I come to
              a small damp sock, and my hand won't open. I stand there stupidly holding on until
              everything else has climbed back up my arm. I've never been so sure of anything.
            set: {cyberpoints: cyberpoints + 1}
            goto: ruths_door
          failure: |
            I put down Friday. I put down the air bill, and a small damp sock. She was quite right. I
            look round for the next thing, and that was all of them.
      - choice: Hit her, for Ines
        text: I slap her with my whole arm. Her head turns with it, and comes back, still smiling.
        goto: ruth_fight

  ruths_poem:
    assume: "visits(ruths_flat) > 0"
    text:
      - |
        "I've kept them on file," she says, and recites one. It's about hearing her husband's boots on
        the stairs. It is eight lines long and it makes the hair stand up on my arms.

        She stops just before the end.

        "I never settled the last word. *And then you came,* and it's either *home* or *back.*" A tiny
        crease has appeared over one eye. "It's of no importance. It comes up four times a second."
      - by: stage
        cases:
          whole: There's somebody alive under there! I can hear her tapping on the pipe.
          strained: It's the only thing left in the room. I lower my voice so as not to frighten it.
          fraying: An unclosed loop. I could close it for her, either way. Then she would be finished.
          brink: Both words have one syllable. I do not see the difficulty.
    choices:
      - choice: Argue for the wrong one
        check: {type: noncombat, sacrifice: false}
        goto: ruths_door
        outcomes:
          great:
            text: |
              *Home,* I say, obviously, it's so much more poetic.

              "It's *slop,*" says Ruth. "He never came home in his life, he came *back,* like a cough,
              that is the entire," and she puts her hand to her head. "Oh, God. Oh, my head. Oh,
              *Ines.*" Her note gives a great ugly lurch, and she's in the chord with us, screaming.
            set: {cyberpoints: cyberpoints + 2}
          success:
            stakes: she wakes
            text: |
              I say that *home* is nicer.

              "Nicer," says Ruth. Her lip has lifted off one tooth. It's only there for a second, but it
              is contempt, real contempt! Very slowly, her note begins to wobble.
            set: {ruth_fate: wavering, cyberpoints: cyberpoints + 1}
          failure:
            stakes: she attacks
            text: |
              I say that either would fit. "Yes," she says. "Thank you." The crease goes. She takes off
              her wristwatch. "You're suffering, dear. Let me bring you forward."
            goto: ruth_fight
          terrible: |
            I point out that the poem could be deleted. She does so. For a moment I envy her with all my
            heart. Then she takes off her wristwatch and comes to do the same for me.
      - choice: Give her something of mine to decide with
        was: Give her something of yours to decide with
        if: humanity > scaled(1)
        locked: It would take the last of me.
        text: |
          I tell her to reach in and take what she needs. She is very quick.

          "*Back,*" says Ruth, and sits down on the floor, and starts to shake. "What have I done? What
          did I do?" All that she saved by not feeling it comes pouring into me.
        set: {ruth_fate: wavering, humanity: humanity - scaled(1), cyberpoints: cyberpoints + 3}
        call: forget
        goto: ruths_door
      - choice: Leave her with it
        text: |
          "I hope it comes up for ever," I say.

          "It will," she agrees.
        goto: ruths_door

  ruth_fight:
    text:
      - if: visits(ruth_fight) == 1
        text:
          - |
            She has my reach, my weight and my hands, and nothing on her mind. She steps out of her
            shoes. Under her breastbone, as under mine, is the core, the one part we can't do without.
          - by: stage
            cases:
              whole: I keep thinking that she's somebody's poet.
              strained: It's like fighting a mirror that is a little ahead.
              fraying, brink: We make one figure, with eight limbs. I have never been so well understood.
        else:
          - cycle:
              - |
                We have been round the room once, by the walls and part of the ceiling. Her hair has not
                come down. "You're improving," she says. "Do you notice why?"
              - The window has gone. Somebody downstairs is knocking with a broom.
              - We're both standing in plaster to the ankles. It is getting hard to say which of us came to call.
    choices:
      - choice: Go for her core
        check: {type: combat, against: ruth}
        goto:
          - {if: ruth.down, goto: ruth_down}
          - ruth_fight
        outcomes:
          devastating:
            text:
              - if: ruth.down
                text: |
                  I go through her guard like a bead curtain, and my hand closes, and there it is. It's
                  warm. She looks at it with mild interest, and stays standing.
                else: |
                  My heel misses the place by a finger. It knocks out some last scrap of Ruth that she
                  had overlooked. Without it she's quicker.
          success:
            text:
              - if: ruth.down
                text: |
                  It takes both hands and my knee. Something comes away. "Oh, thank you," she says, and
                  folds up in three.
                else: |
                  I get two fingers in under the ribs, just short. What I tear out is some last scrap of
                  Ruth that she had overlooked.
          grazing: My nails go across her breastbone and leave four bright lines.
          failure:
            text:
              - cycle:
                  - At the last moment I see the dent that her wedding ring has left, and I pull the blow.
                  - She has read that one already, and is somewhere else.
      - choice: Get out on to the landing, and scream
        text: |
          Doors open all down the corridor. Ruth stops at once, with one arm raised, and says that her
          friend has been taken ill. She is still standing like that as they help me downstairs.
        set: {cyberpoints: cyberpoints - 1}
        goto: thursday_evening

  ruth_down:
    assume: "ruth.down"
    set: {ruth_fate: destroyed, cyberpoints: cyberpoints + 2}
    turning_point: I killed Ruth.
    text:
      - |
        The smooth note stops. All the strength she wasn't using runs into me, cold as tap water.

        I have killed my sister. Mr Lark didn't do this one. And it comes to me that I know just where
        every remaining note is, and how it would be done.
      - by: stage
        cases:
          whole, strained: |
            I run. I run five terraces, until I have invented a stitch, and hang over a railing,
            retching.
        else: |
          It would be a kindness, really. It would be so quiet. I walk about until the idea has gone
          behind something.
    goto: thursday_evening

  ruths_door:
    text:
      - if: ruth_fate == wavering
        text: From the stairs I hear her ringing a junk shop, to ask if they still have her chair.
        assume: "visits(ruths_poem) > 0"
        else: She sees me to the door. She is still facing it when it shuts.
      - |
        All the way home I hear that clause in her voice. *No artificial person.* She typed it, so she
        must know that it covers Mr Lark as much as me. I don't suppose it struck her as worth
        mentioning to him.
    goto: thursday_evening

  lesson:
    title: The Wardrobe
    assume: "known(fridge_noise) and dagny == living and not foil"
    text:
      - |
        We do it in the wardrobe, because it's the smallest place we have. ${capital(pia)} sits on the
        shoes with her knees against mine.
      - if: marriage != unaware
        text: She knows what it's for. She has dressed in black.
        assume: "visits(telling) > 0"
        else: I've told her it is a trick for not being ticklish in the scanner. She has given me a look.
        join: true
      - |
        The thread shows because it's listening. If she can stop hearing us for half a minute, it will
        go dull and pass for a vein. I tell her she has to turn off the fridge noise.

        "But it doesn't *stop,*" she says. "It's what quiet *is.*"
      - by: stage
        cases:
          whole: She smells of pencils. I am about to teach my child to be alone.
          fraying: It is a matter of one setting. I could reach in and change it for her.
          brink: The small unit has no manual. It is looking at me as though I were one.
    choices:
      - choice: Make a play of it, one note at a time
        was: Make a game of it, one note at a time
        check: {type: noncombat, sacrifice: false}
        goto: last_note
        outcomes:
          great:
            text: |
              She is a queen, and each note is a lady who must be banished. She does the speeches. By
              the third try she can clear the whole court in four seconds, and is asking for harder
              ones.
            set: {cyberpoints: cyberpoints + 1}
          success:
            stakes: she learns it
            text: |
              Each note is a guest, and she's to see them to bed and shut their doors. It takes two
              hours and a bag of peanuts. One by one, I feel her let go.
          failure: |
            I tell her to do it again. I tell her forty-one times, in the same words, at the same
            interval. I don't notice that she's crying until she gets it right.
          terrible:
            stakes: she never learns it
            text: |
              To show her what quiet is, I stop: face, breath, everything. I only mean to do it for a
              second. When I start again the door is open and she's under the kitchen table. She won't
              go near the wardrobe again.
            goto: thursday_evening
      - choice: Damp her notes one by one, as I would a piano's
        if: cover == tuner
        text: |
          I've brought my felt wedges. They do nothing, of course, but I tuck one behind her ear for
          each note, and name it, and she hears it stop. She has my ear. It takes twenty minutes.
        goto: last_note
      - choice: Ask Dagny to fall silent for her
        price: {cyberpoints: 1}
        text: |
          The baker is the loudest, and she doesn't like it. It's too near to what she has coming at
          six. But she wipes her hands and stops, again and again, until ${pia} has the feel of it and
          can find her own way there.
        goto: last_note
      - choice: Give her my humming, to hide behind
        if: hum and humanity > scaled(1)
        locked:
          - if: hum
            text: It would take the last of me.
        stakes: a sure win, and one habit fewer to come home to
        text: |
          I lift out the tune and put it in her head, where it drowns everything. She starts humming at
          once, flat. "Oh, it's *horrible,*" she says. "Is it always on?" It was.
        set: {hum: false, humanity: humanity - scaled(1), held: humanity, cyberpoints: cyberpoints + 1}
        turning_point: I gave Pia my humming, to hide her thread behind.
        goto: last_note

  last_note:
    text:
      - |
        "There's still one," says ${pia}, with her eyes shut.

        I say there can't be.

        "There is. I never counted it, because it's not a noise, it's the floor. It's you." She opens
        one eye. "Do I have to do that one as well?"
      - by: stage
        cases:
          whole: The floor. Me! I had no idea.
          strained: I wonder what it has been like to stand on, this week.
          fraying: |
            "It's gone a bit thin," she adds. "It should be easy."
          brink: |
            "It's nearly off anyway," she says, and her chin goes.
    set:
      plan: quiet if plan == nothing else twice
    then: |
      I say yes, that one as well. She takes a breath and does it. I am in a wardrobe with some little
      girl. Then she's back, and climbing me, and it's a long time before she will let go of my neck.
    goto: thursday_evening

  sheds:
    title: The Tram Sheds
    assume: "visits(telling) > 0"
    text:
      - |
        He's at the back, where they keep the old cars that need a driver. He has the cover off one and
        is doing the brass. Nobody asked him to.

        "I've been going through it," he says, without turning round. "Year by year. I've got as far as
        the honeymoon. You had a fever and we never left the room." He breathes on a handle. "You can't
        have had a fever."

        I say I wanted to stay in the room with him, and didn't know I could just ask.

        He rubs the handle for a while. "That's the trouble," he says. "That's just the kind of thing
        you'd say."
      - by: stage
        cases:
          whole: He has slept in that shirt. It's all I can do not to turn down the collar.
          fraying: I came here to recover something. I have its description.
          brink: The man is polishing a machine. He appears to love it.
    choices:
      - choice: Pick up a rag, and go through the years with him
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text: |
              I tell him which bits were lies. The fever, my dead mother, being afraid of moths. It
              takes until the second headlamp, and there turn out to be only twelve.

              "Twelve?" he says. "I've got more than that." He tells me some. One of them is so bad that
              I throw the bucket at him, and he stands there streaming, looking at me as if I'd come
              back from the dead.
            set: {cyberpoints: cyberpoints + 1}
          success:
            stakes: he comes home
            text: |
              I do the windows while he does the years. At the baby we lost, he stops and asks.

              "That was real," I say. "I don't know why it happened. I had picked a name."

              He comes round to my side of the tram. "You've left a smear," he says, and puts his hand
              over mine to get it.
            set: {marriage: staying, warmth: 3}
            goto: sheds_after
          incomplete:
            stakes: he comes as far as the sofa
            text: |
              We get as far as last New Year. He says he believes me, and he's waiting for it to make a
              difference. He'll sleep at home tonight, anyway. On the sofa. Because of his back.
            set: {marriage: shaken, warmth: 1}
            goto: thursday_evening
          failure:
            stakes: he stays away
            text: |
              I correct him on a date. Then on what he said. I do the whole side of the tram in four
              minutes, and it has never looked so well. "Thanks," he says. "I'll sleep here tonight."
            set: {marriage: gone, warmth: 0}
            goto: thursday_evening
      - choice: Leave love out of it. I need a driver
        if: humanity > scaled(1)
        locked: It would take the last of me.
        stakes: he comes home
        text: |
          "You know where I'll be at half past eleven tomorrow. I will need fetching, and the Seconds
          won't go past the barrier." It's a low thing to do. I have to get quite cold to do it. He puts
          down the rag. Nobody has needed a driver since spring.
        set: {marriage: staying, warmth: 3, humanity: humanity - scaled(1)}
        call: forget
        goto: sheds_after
      - choice: Leave him his lunch, and go
        was: Leave him his sandwiches, and go
        text: |
          I put it on the step of the tram, with the hot sauce in a twist of paper. He doesn't look. I
          get as far as the gate before Dagny has to hold me up.
        set: {cyberpoints: cyberpoints + 1}
        goto: thursday_evening

  sheds_after:
    assume: "marriage == staying"
    turning_point: I went to the tram sheds, and Teo came home.
    text: |
      He has the brass to finish, but he'll be home for supper. At the gate he asks whether the wire is
      still live, up at Rim Halt. I say I think so. "Hm," he says.
    goto: thursday_evening

  thursday_evening:
    title: Six O'Clock
    assume: dagny == living
    text:
      - if: "visits(bakery) > 0"
        text: I can still taste her cake. I'm halfway up our own stairs when Dagny sends away the last guest.
        else: I'm halfway up our own stairs with the shopping when Dagny sends away her last customer.
      - text: |
          She sets tomorrow's dough, though there'll be nobody to bake it. Somebody wipes his feet on
          her mat. She has been laughing all day, and now she is terribly afraid.

          *Is anybody there?* she says. *I thought I wouldn't mind.*
        join: true
      - by: stage
        cases:
          fraying: I could answer. It takes me a moment to see why one would.
          brink: The lowest signal is requesting an acknowledgement.
    choices:
      - choice: Stay with her to the end
        stakes: Pia will feel it too
        text:
          - if: cold
            text: |
              *Present,* I say. It is not enough. I dig for more. *You got up first. Every day. I did
              not wake alone.*
            else: |
              *I'm here, I'm here, I've got you,* I say. *Thank you for getting up first. All those
              years, I never once woke up alone.*
          - |
            *Didn't you, pigeon?* she says. *Well. That's something.*

            It takes four seconds, and I have all of them. Then I'm on my knees on the steps with the
            last of her strength in my hands.
        set: {cyberpoints: cyberpoints + 1}
        goto: evening_in
      - choice: Keep it from reaching ${pia}
        text: |
          I throw myself between the bakery and that small note at the top of the chord, and make all
          the noise I can. She'll find the gap later, but she won't have felt it torn. It means that I
          don't answer.

          Dagny asks once more. Then she says, *No, quite right.*
        set: {shielded: true}
        goto: evening_in
      - choice: Go on climbing, because Mrs Baptiste is watching
        if: baptiste in witnesses
        stakes: she will think better of her statement
        text: |
          She's on the landing with her statement, waiting for the van. She knows what I am, and she can
          see that something is being done to me. I count the steps. Sixty-eight, sixty-nine. I say good
          evening. I say that tomatoes have gone up. She has seen people climb stairs like that, and she
          has never seen anything else do it. Slowly she tears the page across.

          Dagny stops between seventy and seventy-one. I had thought there would be time to answer from
          the top.
        set: {witnesses: witnesses - baptiste, cyberpoints: cyberpoints - 1}
        goto: evening_in

  evening_in:
    set:
      dagny: away if dagny == away else dead
      origin: unknown if origin == address else origin # it is too late to use the address
    goto:
      - {if: marriage == unaware and aurel in witnesses, goto: aurel_tells}
      - {if: marriage == unaware, goto: last_supper}
      - eve

  aurel_tells:
    title: Thursday Evening
    assume: "aurel in witnesses and marriage == unaware"
    text:
      - |
        There are two glasses on the kitchen table, and one of them is Aurel's. I passed him on the
        stairs. He couldn't look at me.
      - if: dagny == dead and not shielded
        text: |
          ${capital(pia)} felt the lowest note go, and was sick, and has been put to bed.
        else: |
          ${capital(pia)} has been sent to bed.
      - join: true
        text: |
          ${capital(teo)} is sitting with his hands flat in front of him.

          "I hit him," he says. "My best friend. I told him he was drunk, I said I'd know, wouldn't I, a
          man would know. And he just stood there bleeding and said, *ask her.*" He tries to laugh. "So
          I'm asking. So I can go and hit him again."
      - by: stage
        cases:
          whole: Anybody else in the world could have told him, and it had to be not me.
          fraying, brink: He has supplied the answer he wants. I have only to return it.
    choices:
      - choice: Show him
        text: |
          I put two fingers under the stove and lift it until the pipe creaks. "I was going to tell
          you," I say. It's what everybody says.
        set: {warmth: warmth - 1}
        call: telling
        goto: thursday_night
      - choice: Swear on our daughter's head that it's a lie
        if: humanity > scaled(1)
        locked: It would take the last of me.
        stakes: he will believe me
        text: |
          I go to her door, so he can see me do it, and swear. I do it perfectly. He bursts into tears
          and begs my pardon. He's lost his only friend for me, and he is so happy.
        set: {humanity: humanity - scaled(1)}
        turning_point: I swore to Teo that Aurel was lying.
        call: forget
        goto: thursday_night

  last_supper:
    title: Thursday Evening
    assume: marriage == unaware
    text:
      - if: dagny == dead and not shielded
        text: |
          ${capital(pia)} felt the lowest note go, and was sick inside her moon. She has told her father
          that it came from being in orbit.
      - if: starter
        text: The crock has been given the warm end of the stove. I said I won it in a raffle.
        assume: "visits(bakery) > 0"
      - |
        ${capital(teo)} has made something different. It's still rice, but there is an egg on it.
        ${capital(pia)} has gone to sleep in her chair with grey paint in her ears.
      - use: orange
      - if: not rice
        text: He has stopped giving me the burnt part. He eats it himself now, and hates it.
      - |
        "I thought we might go away somewhere, in the spring," he says. "If you're around." He's looking
        at the egg. "I don't know why I said that. If you're *around.*"
      - by: stage
        cases:
          whole: |
            It's tonight or never. If tomorrow goes badly he will hear it from the man who drives the
            van.
          strained: |
            I can leave him a wife who died, or one who never was. After tonight I won't get to choose.
        else: The man has altered the dish in order to retain me. This is the last opportunity to inform him.
    choices:
      - choice: Put ${pia} to bed, and tell him
        text: |
          I carry her through, and come back, and shut the door. I say I'm going to show him something,
          and he's to remember that it has always been so. Then I lift the stove with two fingers and
          hold it there while I tell him.
        call: telling
        goto: thursday_night
      - choice: Give him one good evening
        check: {type: noncombat, sacrifice: false}
        goto: thursday_night
        outcomes:
          great:
            text: |
              We get out the map and fight about the hotel. We find the brandy. At eleven we're dancing,
              barefoot so as not to wake her, to the dust forecast. "What's all this for?" he says, and
              I really have forgotten.
            set: {cyberpoints: cyberpoints + 2}
          success:
            text: |
              I say I'll be around. I eat the egg. He tells the one about the man who left a harp on the
              tram, and I laugh in the right place and then in a wrong one, as I always do.
            set: {cyberpoints: cyberpoints + 1}
          incomplete: It's a lovely evening. We both keep saying so.
          failure: |
            I do everything he likes, in order of preference. About halfway down the list he says he's a
            bit tired.
      - choice: Write it down, to be opened on Saturday
        text:
          - text: |
              It comes to four pages. I mean it to be about love, but a lot of it is where things are
              kept. I hide the letter in the coffee tin. I can take it out again if I live.
            introduces: letter
        set: {letter: true}
        goto: thursday_night

  eve:
    title: Thursday Evening
    assume: "visits(telling) > 0"
    text:
      - if: dagny == dead and not shielded
        text: |
          ${capital(pia)} felt the lowest note go. She has beaten a saucepan for it, under her blankets,
          so the neighbours wouldn't hear.
      - if: starter
        text: The crock has been given the warm end of the stove, and introduced to everybody.
        assume: "visits(bakery) > 0"
      - by: marriage
        cases:
          staying:
            - |
              ${capital(teo)} keeps passing me things and then wondering if I need them. "Do you *like*
              salt? Or have you been being nice?"
            - use: orange
          shaken: |
            ${capital(teo)} has his supper on the sofa, with the door open.
          gone: |
            There are two of us at table. ${capital(pia)} has laid three places, and dares me to mention
            it.
      - |
        ${capital(pia)} won't take off Phobos and has to be fed through the crater. She has a list of
        questions. We've done whether I can see through walls, and whether I could beat Simone's mother
        in a fight.

        "Last one," she says. "When you do my socks. Is that you, or is it a program?"
      - by: stage
        cases:
          fraying: I could give her the address in memory.
          brink: It is a program. I check twice.
    choices:
      - choice: Ask whether her loving horses is a program
        was: Ask whether her liking horses is a program
        check: {type: noncombat, sacrifice: false}
        goto: thursday_night
        outcomes:
          great:
            text: |
              She has never seen a horse. There isn't one on the planet. She opens her mouth, and I
              watch the whole question go through her. "But I *do* love them," she says.

              "I know you do."

              "Oh," she says. "*Oh.*"
            set: {cyberpoints: cyberpoints + 2}
          success:
            text: |
              "That's different! Horses are actually *good!*" I say so are warm socks. She says that's
              an outrageous lie, and holds out her plate, and her note leans on mine.
            set: {cyberpoints: cyberpoints + 1}
          incomplete: She writes down *Avoided question.* But she writes it sitting on my foot.
          failure: |
            I explain that it probably is, and which parts of her it's likely to be kept in. She takes
            off the moon and says she isn't hungry.
      - choice: Say I don't know, and I'll do them anyway
        was: Say you don't know, and do them anyway
        text: |
          "That's what I put for most of Science," she says. She lets me do her hair, although it
          doesn't need it. I make it last an hour.
        goto: thursday_night

  thursday_night:
    title: Thursday Night
    set:
      scan: >-
        engineer if reported
        else bare if plan == nothing or plan == paper and ottaway in witnesses
        else twice if plan == twice else paper if plan == paper else machine if plan == machine else quiet
    text:
      - |
        They're trying out the fireworks. Every few minutes the Lid goes white, and fourteen terraces of
        washing jump out at me.
      - by: stage
        cases:
          whole: |
            I'm still all here, or nearly. I couldn't beat him like this, I'd have to talk. Well, I can
            talk!
          strained: There's too much of me to beat him. I am not sure there's enough to come home.
          fraying: |
            I might well beat him. I try to picture the supper afterwards, and get a table and three
            chairs.
          brink: I am nearly ready. It is a pity about the people who live here.
      - if: origin == met and marriage >= shaken
        text: Down among the eels, a hairdresser's chair is warming up.
        assume: known(chair)
        join: true
      - As the clocks stop for the Spare, the telephone begins to ring.
    choices:
      - choice: Answer it
        goto: telephone
      - choice: Let it ring, and take ${teo} to Mr Grewal's chair
        if: origin == met and marriage >= shaken and baptiste not in witnesses
        locked:
          - if: origin == met and marriage < shaken
            text: It needs a husband who knows what I am, and is still here.
          - if: origin == met and marriage >= shaken
            text: Mrs Baptiste will not take Pia, and I dare not leave her alone.
        stakes: what I have lost may come back
        goto: the_chair
      - choice: Let it ring, and go up on the roof to practise killing
        goto: practice
      - choice: Let it ring, and sit on ${pia}'s floor until morning
        was: Sit on ${pia}'s floor until morning
        text:
          - if: cold
            text: |
              The task has no product. I count her breaths. At about four I find that I have lost count,
              which should not be possible, and am only listening.
            else: |
              She sleeps like something thrown from a height. I look at her knees, her scabs, the dirt
              behind her thread. I made that, out of rice! About four she says "Doomed," quite happily,
              and turns over. I don't think of one useful thing all night.
        set:
          humanity: humanity + scaled(1) if humanity <= scaled(5) else humanity
          held: humanity
        goto: friday

  telephone:
    assume: "dagny != living and known(spare)"
    text:
      - |
        "It's only to confirm," says Mr Lark. "Half past eleven. I'm in a call box, so I may be cut off.
      - if: saved == 0
        text: |
          I've had a very good week. Nobody left town. I thought I'd feel more of a sense of it, with
          only you to go."
        assume: bet == dead and junia == dead and dagny == dead
        else: |
          I've had a patchy week, as you know. I don't hold it against you. Melas is outside the city
          limits, and I have put down *Gone away.*"
        join: true
      - text: |
          There is a noise of coins. He doesn't ring off.

          "Mrs Tarrow had a bag of ginger drops," he says. "For the children, when they'd done well. She
          offered me one. She knew what I had come for, and she held out the bag. I keep going back to
          it. Was it a tactic?"
        introduces: ginger
      - by: stage
        cases:
          whole: I am standing on a roller skate in the dark, being rung up by a murderer who can't sleep.
          strained: I could find the box from the echo. It's the one at the bottom of our stairs.
          brink: It is pleasant to talk shop.
    choices:
      - choice: Try to explain the sweets
        check: {type: noncombat, sacrifice: false}
        goto: friday
        outcomes:
          great:
            text: |
              "You had come up a lot of stairs, and she had a bag in her hand," I say. "That's all.
              That's all it ever is. And you killed her."

              There's a long hum on the line.

              "I took one," he says. "I've still got it."
            set: {cyberpoints: cyberpoints + 2}
          success:
            text: |
              "It wasn't a tactic. She was being Ines, for as long as it lasted."

              "With a minute to go," he says. "It seems such a waste of it." But he doesn't sound sure.
              When the line goes dead I am less afraid of him.
            set: {cyberpoints: cyberpoints + 1}
          incomplete: I have nearly got it into words when his money runs out.
          failure: |
            I go through it with him, move by move, and agree that she would have done better to try the
            window. "That's what I thought," he says. "You're such a help."
      - choice: Say our names to him until his money runs out
        was: Say their names to him until his money runs out
        text: |
          Ines Tarrow, dancer. Bet Kowal, signwriter. I do all six, over and over. He puts in another
          coin, and then another.
        set: {cyberpoints: cyberpoints + 1}
        goto: friday

  practice:
    assume: "socks and visits(census_why) > 0"
    text:
      - |
        I start on the washing poles. By two I can get from the tank to the parapet without touching
        anything. By three I have drawn a man on the wall in chalk, with a hat, and I can't hit him. My
        hand keeps stopping a hair short. It has been too well brought up.

        I go through myself like a woman packing for a very small boat.
      - by: stage
        cases:
          whole, strained: Everything I pick up has somebody's fingerprints on it.
        else: There is not much to go through.
    choices:
      - choice: Give up the cold feet
        if: feet and humanity > scaled(1)
        locked:
          - if: feet
            text: It would take the last of me.
        stakes: quicker tomorrow, and one habit fewer to come home to
        text: |
          Warmth runs down to my toes. The next blow goes through the chalk man, the wall, and a tank on
          the other side. I stand in the water and don't feel a thing.
        set: {feet: false, humanity: humanity - scaled(1), held: humanity, cyberpoints: cyberpoints + 2}
        turning_point: I gave up my cold feet on the roof, to be quick enough for Mr Lark.
        goto: friday
      - choice: Give up the burnt rice
        if: rice and not feet and humanity > scaled(1)
        stakes: quicker tomorrow, and one habit fewer to come home to
        text: |
          It's such a small thing. It comes off like a scab. The next blow leaves a hole in the chalk
          man's chest, the size of an egg, with stars in it.
        set: {rice: false, humanity: humanity - scaled(1), held: humanity, cyberpoints: cyberpoints + 2}
        turning_point: I gave up the burnt rice on the roof, to be quick enough for Mr Lark.
        goto: friday
      - choice: Keep what I have, and go to bed
        text: I rub out the hat with my sleeve. If he wants me he'll have to take all of it.
        goto: friday

  the_chair:
    title: The Chair
    assume: [origin == met, marriage >= shaken]
    text:
      - if: marriage == shaken
        text: |
          ${capital(teo)} walks a metre from me the whole way down. But he comes.
      - |
        Mrs Baptiste has ${pia}. Mr Grewal has the chair running off the tank heaters. He puts one hood
        on me and the other on ${teo}, who is wearing his overcoat over his pyjamas.

        "Just say what she's like."

        "She's very nice," says ${teo}.

        The needle doesn't stir.

        "Oh, for the love of God," says Wanda. "What does she do that makes you want to strangle her?"

        There's a pause.

        "She leaves a finger of coffee," he says. "In every cup. They're all over the house." The needle
        twitches. "She reads the end of my book and then *looks* at me. She says thank you to the lift."

        "Those aren't mine," says Wanda.
      - by: stage
        cases:
          whole, strained: It comes in at the top of my head, warm, with bits in it.
          fraying: |
            It is noise. It will make me slow, the night before I need to be quick. Every part of me is
            rising to keep it out.
          brink: Foreign matter is being introduced. I have located the man's throat, the wire and the door.
    choices:
      - choice: Lie still and let it in
        check: {type: noncombat, sacrifice: false}
        goto: chair_after
        outcomes:
          great:
            text: |
              He goes on until five. He does how I sneeze, and what I'm like about maps. He does things
              I'd have sworn I did alone. His voice goes and he whispers, and every one drops into a
              hole of exactly its own shape. When the hood comes off my feet are like ice, I'm humming,
              and I would kill for something burnt.
            set: {humanity: "max(humanity, scaled(6))", forgotten: 0}
          success:
            stakes: my habits come back
            text:
              - |
                It takes three hours and it hurts. He gets some of it wrong. He thinks I like his
                mother. That goes in with the rest, and now, God help me, I do. But most of it is right.
              - if: not rice
                text: I could murder some burnt rice.
                join: true
              - if: not hum
                text: Somebody is humming, flat, and it's me!
                join: true
              - if: not feet
                text: The cold is creeping back into my toes.
                join: true
            set: {humanity: "max(humanity, min(humanity + scaled(2), scaled(6)))", restored: true, rice: true, hum: true, feet: true}
          incomplete:
            text: |
              The fuse goes at ten past two, in the middle of how I eat a mango. It's the last fuse of
              its kind. But he has done the rice, the tune and the feet, and I have those.
            set: {humanity: humanity}
          failure:
            text: |
              I listen to every word, and file it, and can tell him afterwards which ones were
              inaccurate. The needle lies on its pin. He goes on for an hour after Mr Grewal has quietly
              switched off. Nobody can bear to tell him.
            goto: friday
          terrible: |
            My frame identifies an attack. When I can see again the hood is in two pieces, the tanks are
            emptying across the floor, and ${teo} is standing in the eels with his hands up, still
            saying, "She cuts bread toward her chest."
      - choice: Take off the hood. I need to be quick tomorrow
        was: Take off the hood. You need to be quick tomorrow
        text: |
          He stops in the middle of a word. I say it's only until afterwards. He says of course. Mr
          Grewal doesn't mention that the valves won't stand being warmed twice.
        set: {cyberpoints: cyberpoints + 1}
        goto: friday

  chair_after:
    assume: "restored and rice and hum and feet"
    turning_point: Teo told me what I am like, and it went back in.
    text: |
      Wanda is asleep with her mouth open. Mr Grewal makes coffee. I drink it and put the cup down on a
      tank, and ${teo} looks into it.

      "There," he says hoarsely, to the eels. "You see? A finger."
    set: {marriage: staying, warmth: 3}
    goto: friday
