chapter: Friday

passages:
  verdict:
    - if: caught_on == 0
      text: |
        "That's one," says ${pia}, wiping her nose. She isn't going to be had cheaply. "One could be
        luck. Do another."

scenes:
  one_toy:
    title: Friday Evening
    assume: referred
    text:
      - |
        There's a warden on our landing and another in the yard. They wish me a happy holiday. The
        treaty says there are no Thirds. It has nothing to say about interesting children.
      - by: marriage
        cases:
          unaware: |
            ${capital(teo)} is in the kitchen, ringing everybody he has ever met. He keeps saying
            there's been a mistake.
          gone: |
            ${capital(teo)} has been sent for. He is sitting on the stairs, and can't come in.
          shaken, staying: |
            ${capital(teo)} has tried the wardens twice, and has a split lip.
      - |
        ${capital(pia)} has all her toys out on the bed, in rows. She has got it down to the octopus and
        the horse. She's not making any fuss at all.

        "Simone says they keep you in a jar," she says. "Is it a jar? You can tell me."
      - by: stage
        cases:
          whole, strained: |
            I could get past two wardens. I couldn't get her past the locks. I saved myself, myself, and
            what for?
          fraying, brink: I have survived. It is not clear what for.
    choices:
      - choice: Tell her to take the horse
        text: |
          I sew the octopus into the lining of her coat. It takes all night, because I do it at the
          ordinary speed.
        call: afterwards
        goto: end_referred
      - choice: Teach her to find my note from a long way off
        was: Teach her to find your note from a long way off
        text: |
          I go into the kitchen, and she finds me. I go down to the yard. By morning she can do it from
          under the pillow with the radio on. Neither of us has mentioned how far it is to Earth.
        call: afterwards
        goto: end_referred

  stairs:
    title: Six Flights
    assume: not referred and lark_fate != working
    text:
      - if: "visits(duel) > 0"
        text: |
          I'm still going too fast inside to be near a child. I spend the afternoon in the wash-house,
          running the tap over my wrists and putting right whatever shows.
        else: I'm not ready to go in. I walk about all afternoon among the drunks.
      - text: |
          The sun is going down blue when I come to our street.

          All week I have been going about on borrowed strength, and it's spent. I stop on the last
          landing with only what is mine. Through the door I can hear ${pia}, telling about the pigeons
          in the square, and the lid of a pan.
        join: true
      - by: marriage
        cases:
          unaware: |
            ${capital(teo)} is back from his protest, and knows nothing about any of it.
          gone: |
            There's a man's step too, that doesn't know where to stand. He has come for the rest of his
            shirts.
          shaken: |
            ${capital(teo)} went off to put the tram away, and didn't say if he'd be back. His cap is on
            the door handle.
          staying: |
            ${capital(teo)} went ahead, to put the tram away and the rice on.
        join: true
      - by: stage
        cases:
          whole: I'm shaking all over. I could eat a goat.
          strained: |
            I go through my pockets for what I have left. It might be enough, if nobody looks closely.
          fraying: What got me through today is no use on the other side of that door.
          brink: |
            This is the address. There are two occupants. I have been standing here for a quarter of an
            hour, loading what I can.
      - if: humanity <= scaled(5)
        text: |
          The talk of pigeons stops. She has heard what I sound like now. With no idea how it's done,
          she is trying to lend me something. One scrap gets through.
      - if: cold and marriage == staying
        text: |
          "Give her time," I hear him say. "Whatever comes in, we give it time."
        join: true
    set:
      cyberpoints: (humanity <= scaled(5)) + (cold and marriage == staying)
      humanity: humanity + scaled(1) if cold else humanity
      held: humanity
    choices:
      - choice: Go in
        goto: supper
      - choice: Knock, as a stranger would
        text: |
          ${capital(pia)} opens it. She looks me up and down, and her chin goes. "It's only Mama," she
          calls over her shoulder, much too loudly.
        goto: supper
      - choice: Ask my sisters to come in with me
        was: Ask the others to come in with you
        if: saved >= 2
        text: |
          They're tired, and a long way off, and one of them is in the middle of her own supper. But
          they come. They stand behind me on the landing with their coats on. They can't do it for me,
          they say, but they would like to see the kitchen.
        set: {cyberpoints: cyberpoints + cold}
        goto: supper
      - choice: Leave the key on the mat, and go for good
        if: stage == brink
        text: |
          I put it down without a sound. I can do everything without a sound, now. She hears it all the
          same. I am at the bottom before she has got the door open. She calls down the stairwell, and
          then she calls for her father. There will be a train when the locks open.
        call: afterwards
        goto: end_forwarding

  # Each habit that she has kept is one chance. It takes two to bring her home.
  supper:
    title: Supper
    assume: "not referred and visits(stairs) > 0"
    text:
      - The window is steamed up. Phobos is in my chair and has to be moved.
      - if: "visits(rim_late) > 0"
        text: |
          "A man carried a lady up the wall of the bank," says ${pia}. "Simone said it was you. I said
          you were at the dentist."
        assume: "visits(square_barrier) > 0"
        join: true
      - if: marriage == gone
        text: The shirts are in a bag by the door. Since he was here anyway, he has done the rice.
        join: true
      - |
        ${capital(teo)} scrapes the bottom of the pan. The spoon is halfway to my plate when he gets a
        proper look at me, and it stops there.

        "You look like Mama," says ${pia}. "But you came up the stairs without tripping." She has put
        down her fork. "Do something. Do something only she does."
      - if: not socks
        text: |
          "Do my socks," she says. I ask what needs doing to them. She and her father look at each
          other.
      - by: stage
        cases:
          whole: |
            I have faced an assassin today, and it was nothing to this. Try being yourself when
            somebody's watching!
          strained: I go to the shelf where I keep myself. I know what I've left there, and what I haven't.
          fraying: There is a woman who belongs in this chair. I have her clothes on, and some of her notes.
          brink: Table, 740 millimetres. Two faces, turned this way. A spoon.
    interrupt:
      - {if: caught_on >= 2, goto: at_home}
    choices:
      - choice: Hold out my plate for the burnt rice
        id: plate
        was: Hold out your plate
        once: true
        if: rice
        locked: I gave that up.
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text:
              - |
                It's black, it's bitter, it is the best thing in the world, and I make the face before I
                know it. ${capital(pia)} makes it back at me. I take the spoon out of his hand and go at
                the pan myself.
              - use: verdict
          success:
            text:
              - |
                "Is that all I get?" I say. It's what I say! It came up by itself, from nowhere I can
                find. He gives me the rest.
              - use: verdict
            set: {caught_on: caught_on + 1}
          incomplete:
            text:
              - |
                I chew, and chew. It is starch. And then right at the back, about the size of one grain,
                there's something that wouldn't mind some more. My face does what it does.
              - use: verdict
          failure: |
            I hold it out at the right height. I eat it all and make the face. It is the correct face.
            ${capital(teo)} puts the lid back on the pan.
      - choice: Hum
        id: tune
        once: true
        if: hum
        locked: I gave that up.
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text:
              - |
                I don't even decide to. I'm looking for the salt, and they have both gone still, and
                there is a dreadful noise in the room like a wasp in a jug. "Oh, *stop* it," sobs
                ${pia}. "Oh, it's so *flat.*"
              - use: verdict
          success:
            text:
              - |
                It takes a moment to catch, like the stove. Then off it goes, a quarter tone under,
                round and round. ${capital(teo)} shuts his eyes.
              - use: verdict
            set: {caught_on: caught_on + 1}
          incomplete:
            text:
              - It comes out in tune. I keep on, sweating, until at the very end of the line it sags.
              - use: verdict
          failure: |
            I give them the tune. Every note is in the exact centre. It's the most beautiful sound that
            has ever been made in that kitchen, and ${pia} puts her hands over her ears.
      - choice: Put my cold feet on ${teo}'s legs
        id: toes
        once: true
        if: feet
        locked: I gave that up.
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text:
              - |
                I get my shoes off under the table and go straight up his trouser leg. He screams like a
                goat. The pan goes over. "Who *died?*" he yells, before he can think, and I say, "Not
                me," and then I'm howling.
              - use: verdict
          success:
            text:
              - |
                I find his shin. Oh, it's warm! I had forgotten that I was cold. He jumps, and then he
                presses back.
              - use: verdict
            set: {caught_on: caught_on + 1}
          incomplete:
            text:
              - |
                I have to feel about for him. For a while it's only a surface at thirty-four degrees.
                Then one toe, on its own, burrows. He grunts.
              - use: verdict
          failure: |
            I apply them to the usual place. He waits. "They're cold," he agrees, politely, and moves
            his chair a little.
      - choice: Do an impression of myself, tonight and for ever
        was: Do an impression of yourself, tonight and for ever
        if: humanity <= scaled(1) and (rice and not chosen(plate) or hum and not chosen(tune) or feet and not chosen(toes))
        stakes: I risk nothing more
        text: |
          I have eleven years of material. I give them the sigh, and the thing with the hair, and the
          remark about the pan. It goes down well enough. I see that it will go on going down well
          enough, every night, with no risk to anybody.
        call: afterwards
        goto: end_lodger
    goto: under_the_table

  under_the_table:
    text:
      - if: rice or hum or feet
        text: I have nothing else to show her.
        else: I look for the rice, the tune, the cold feet. I know where I left each of them.
      - text: |
          ${capital(pia)} slides down in her chair until she's under the table. She hasn't done that
          since she was four. I hear a buckle being undone, which is mine.

          She takes off my shoe. There's a small sound of elastic. Something is worked on over my toes,
          as far as it will go, which is about halfway. It is warm from her own foot, and rather damp.

          "There," she says, from below. "See how *you* like it."
        join: true
      - by: stage
        cases:
          whole, strained: It's all there, just the other side of a sheet of paper.
          fraying: A long way down, somebody has turned over in her sleep.
          brink: |
            Wool, sixty per cent. Thirty-four degrees and falling. If it is going to mean anything it
            will have to be soon.
    choices:
      - choice: See how I like it
        was: See how you like it
        if: socks
        locked: I left the socks at Rim Halt.
        check: {type: noncombat, sacrifice: false}
        goto: how_much
        outcomes:
          great:
            text: |
              It's *horrible.* It's like treading on a frog! "Oh, my God," I say, "have I been doing
              this to you for four *years?*" and a voice under the table says, "*Yes,*" and I get down
              there with her, and the tablecloth comes too.
          success:
            text: |
              I don't like it at all. I sit there not liking it, with my whole foot, and it spreads.
              "Take it off," I say, and my voice cracks.

              "No," she says. "You have to wear it all day."
            set: {caught_on: caught_on + 1}
          incomplete: |
            Nothing, and nothing. Then my toes curl, by themselves, away from the damp. She has seen it.
            She keeps hold of my ankle through the rest of the meal, in case it does anything else.
          failure: I thank her, and say it is very nice. After a time she takes it back.
      - choice: Keep still, and settle for what is left
        if: humanity <= scaled(1) or not socks
        text:
          - if: socks
            text: |
              If I reach for it and miss, there may be nobody here at all, and that thing will be at
              table with them. I keep my foot quite still.
            else: |
              It is a sock. I can tell that it's meant to be more. I keep my foot quite still, so as not
              to disturb whatever she is doing.
          - text: After a time she takes it back, and climbs into her chair.
            join: true
        goto: how_much

  how_much:
    goto:
      - {if: caught_on >= 2, goto: at_home}
      - part_way

  part_way:
    call: afterwards
    goto:
      - {if: caught_on == 1, goto: end_convalescent}
      - end_lodger

  at_home:
    assume: "caught_on == 2"
    turning_point: I came home to supper, and they knew me.
    text:
      - |
        "It's her," ${pia} tells her father, and bursts into tears, and asks if there's any more rice.
      - if: marriage == shaken
        text: |
          Afterwards ${teo} washes and I dry. He does the same plate three times. "I kept waiting to see
          the join," he says. "All through supper. I've been looking for it since I knew." He hands me
          the plate. "It's you, isn't it? It's been you the whole damn time."
    set:
      marriage: staying if marriage == shaken else marriage
    choices:
      - choice: Tell him now, with nobody making me
        if: marriage == unaware
        text: |
          "Who else would it be?" says ${teo}. "What is everybody talking about?"

          I send her to bed. Nobody is coming for me. I need never say it, as long as I live. I put two
          fingers under the stove, and lift it, and say it.
        check: {type: noncombat, sacrifice: false}
        goto: settled
        outcomes:
          great: |
            He looks at the stove for a long time. "And you were safe," he says. "You'd got away with
            it. And you *told* me." He has begun to cry. "Put that down, you'll hurt your back."
          success:
            stakes: he stays
            text: |
              He asks where Noor is. He asks if I was laughing. He goes out, and I listen to him go down
              all six flights, and stand there, and come up again. "I've got nowhere I want to go and
              talk about it," he says, "except to you."
            set: {marriage: staying}
          failure:
            stakes: he leaves
            text: |
              I've had the sentence ready too long. It comes out like a recording. He hears it to the
              end, very politely, and starts on the dishes.
            set: {marriage: gone}
          terrible: |
            "Eleven years," he says. "And you waited till it couldn't cost you anything." He turns his
            back and runs the tap.
      - choice: Pass the beans, and keep my secret
        if: marriage == unaware
        text: |
          "Who else would it be?" says ${teo}.

          "Nobody," I say. "Eat."
        goto: settled
    goto: settled

  settled:
    call: afterwards
    goto:
      - {if: marriage == staying, goto: end_burnt_bit}
      - {if: saved >= 2, goto: end_harmony}
      - {if: marriage == unaware, goto: end_no_such_person}
      - end_sundays
