chapter: Friday

passages:
  melas_in_sight:
    - if: saved >= 1
      text: |
        Nothing that I was lent in the city reaches this high. But from here it's a straight line to
        Melas, and whoever I sent there is sending back.
      else: |
        Nothing that I was lent in the city reaches this high. From here it's a straight line to Melas,
        where I sent nobody.
      join: true
    - if: cover == veteran
      text: An old soldier always keeps one round back.
      join: true

scenes:
  rim_late:
    title: Rim Halt
    assume: "visits(square_barrier) > 0"
    text:
      - if: marriage == unaware
        text: |
          The last thing I saw of the square was ${teo}'s face, under his placard. He isn't quick, but
          he had all the pieces, and I watched him put in the last one. He dropped the placard and ran
          for the tram sheds.
      - |
        Mr Lark sets me down on an old platform at the very top of the city, between a bench and the
        glass of the Lid. He brushes off my shoulder. Far below, the fuss has put the signing back half
        an hour, and his commission with it.
      - use: melas_in_sight
      - |
        "That clause means you too," I say.

        "I can't go into that now. There was time put by for conversation, and you have used it." He
        hangs his hat on the buffers.
      - if: "visits(microphone) > 0"
        text: |
          "And I'm afraid that after such a broadcast Schools will want your daughter after all.
          There'll be a van at eight tomorrow, for Earth." He writes her in.
      - if: marriage == staying
        text: |
          There's no tram. ${capital(teo)} must have waited here, and gone back down to look for me. But
          the overhead wire has begun to tick.
    set:
      marriage: shaken if marriage == unaware else marriage
      referred: "visits(microphone) > 0"
      cyberpoints: saved + (cover == veteran)
    goto: duel

  rim_halt:
    title: Rim Halt
    assume: "socks and lark_fate == working and visits(census_questions) > 0"
    set: {cyberpoints: saved + (cover == veteran)}
    text:
      - |
        The Number 6 used to come up here, when people still wanted to look at Mars. There's a platform,
        a bench and a pair of buffers, right under the edge of the Lid. On one side, everybody I know.
        On the other, the red plain, going on.
      - use: melas_in_sight
      - |
        Mr Lark has dusted the bench.

        "You came," he says. "They don't, as a rule. I usually have to go round." He has the clipboard
        on his knee, and his hat on the clipboard. "We've until they sign. I thought we might talk
        first, or not, as you like. I should say I'm rather good."
      - if: sweets
        text: He has heard the paper bag in my pocket. "Are those what I think?" he says, and moves along.
        assume: known(ginger)
      - if: fingers
        text: He has sewn his two fingers back on, in grey cotton, and holds them up for me to see.
      - if: marriage == staying
        text: |
          The overhead wire has begun to tick. Somewhere a long way down, a tram that shouldn't be out
          has started up the hill.
      - by: stage
        cases:
          whole: |
            I won't lay a finger on him, as I am. But there are the socks. They're the biggest thing I
            have, everything else is tied to them. I have known it since Tuesday. I've been singing
            loudly so as not to hear.
          strained: Of all that I could put down, the biggest is the socks. I can feel how light I'd be.
          fraying: |
            I am nearly a match for him. The socks are the biggest thing in the way, and I can't recall
            that she even likes it.
          brink: |
            The largest remaining item is the socks. Without them I would be perfect. There would be
            nothing else.
    choices:
      - choice: Sit down, and try to talk him out of it
        stakes:
          - if: referred
            text: if I save only myself, the van still comes
          - if: clause and not referred
            text: clause thirty-one covers him too
        goto: bench
      - choice: Hold out Ines's ginger drops
        if: sweets
        assume: known(ginger)
        text: |
          His hand starts toward the bag. It gets halfway. "Please put those away," he says, and I see
          that I've drawn blood, of a kind. Ines would be so smug.
        goto: bench
      - choice: Straighten his tie, and get a look at his papers
        if: not clause
        price: {cyberpoints: 1}
        text:
          - text: |
              "It's crooked," I say. It isn't. He lifts his chin, and I put it crooked and then straight
              again, with my knuckles against the place where he could be killed. He knows that, and
              keeps quite still. I read the top sheet upside down. Clause thirty-one: *no artificial
              person above the Second type.* It makes no exception for him.
            introduces: clause
        set: {clause: true}
        goto: bench
      - choice: Fight him
        text: |
          "I didn't come to talk," I say, for the first time in my life.

          "No," says Mr Lark. "Will you be putting anything down first? I can wait."
        choices:
          - choice: Give up the socks, and fight
            stakes: only without them can I kill him, and take his clipboard
            text: |
              It comes up with a long root. There's the kettle on the end of it, and the mornings, and
              the size of her feet each year. I lay it on the bench. The air goes very clear. Mr Lark
              stands up quickly, with a look of delight.
            set: {socks: false, humanity: humanity - scaled(2), held: humanity, cyberpoints: cyberpoints + 1}
            turning_point: I gave up the socks, to be able to kill Mr Lark.
            if: humanity > scaled(2)
            locked: It would take the last of me.
            goto: duel
          - choice: Keep the socks, and put up my fists
            stakes: if I am alive at noon, he must stop
            text: |
              "As you are?" he says. He hangs his hat on the buffers.
            goto: duel
      - choice: Give him my life, for ${pia}'s name
        was: Give him your life, for ${pia}'s name
        if: referred
        text: |
          He considers it. He finds her on the list, and rules her out, and initials it, and lets me
          check. Then he asks whether I would like to face the city or the view.

          The city, of course. It takes me a moment to find Ninth Terrace, and then the window. He waits
          until I say.
        set: {died: true}
        call: afterwards
        goto: end_receipt

  bench:
    assume: "socks and visits(duel) == 0"
    text:
      - We sit at opposite ends of the bench.
      - by: why
        cases:
          child: |
            "I tried it," he says. "The socks. I bought a child's pair and a kettle. I did it three
            mornings, and they got damp, and I stood there." He turns the hat round. "I think that one
            may need the child."
          liking: |
            "I've been trying to like something," he says. "I picked a wall. I go and look at it every
            evening. I know it very well now, but I couldn't say I was sorry to leave."
          unsure: |
            "You were going to let me know," he says. "If you found out. I haven't liked to press." I
            say that I still don't know, and that I did the socks again this morning.
          unsaid: |
            "You told me that some days you don't bother," he says. "But you've been rushing about all
            week. I did feel a little misled."
        assume: "visits(census_why) > 0"
        join: true
      - if: sugar
        text: He clears his throat. "I've gone on with the sugar."
      - by: stage
        cases:
          whole: He has cut himself shaving, and he has no beard. He must have seen it somewhere.
          strained: It's twenty to twelve. Neither of us has needed to look.
          fraying: It is comfortable here. I have to keep reminding myself which of us has the clipboard.
          brink: The man and the child have lost their names. Mr Lark has kept his.
    choices:
      - choice: Ask what he'll do at five past twelve
        check: {type: noncombat, sacrifice: false}
        goto: bench_end
        outcomes:
          great: |
            "I hand in the clipboard," he says. I ask, and then? He turns over the last sheet and looks
            at the back of it. He looks for so long that I move up the bench and look too.
          success:
            stakes: he begins to doubt
            text: |
              "Nobody's said." He squares the papers. "There was some talk of a cupboard."
          failure:
            stakes: we fight
            text: |
              I ask it as one asks a colleague about his leave. "Oh, there's always something," he says,
              relaxing. He looks at me warmly, and stands, and hangs up his hat.
            goto: duel
          terrible: |
            I tell him what he'll do, since I can see it: he will stand in a cupboard until his seals
            perish. "Yes," he says. "I'd been managing not to know that." He hangs his hat on the
            buffers.
      - choice: Ask him to read clause thirty-one aloud
        if: clause
        assume: known(clause)
        text: |
          He's pleased to be asked. "*No artificial person above the Second type,*" he says. I ask what
          type he is.

          "Well, I'm a," he says.

          A band finishes, a long way down. "It doesn't mean *me,*" says Mr Lark. "They would have
          said." He has begun to turn through the sheets, looking for his own name.
        goto: bench_end
      - choice: Tell him that Wanda made it all up
        if: origin >= stripped
        assume: "visits(wanda) > 0"
        text: |
          "But I watched," he says. "Through the glass, when they took down your habits. I thought she
          was remembering."

          I say no, she was guessing, at two pesos a time. Nobody had ever done any of it.

          "Then how did you know that it would work?"

          I say I didn't know it wasn't supposed to. He puts the clipboard down on the bench. I have
          never seen him without it.
        goto: bench_end
      - choice: Hit him while he's thinking
        if: cold
        check: {type: combat, against: lark}
        set: {struck_first: true}
        goto: duel
        outcomes:
          devastating: |
            I do it sitting down, with my bag still on my arm. He goes through the wall of the waiting
            room and comes out of the door, saying, "Quite right."
          success: I get him under the ear. It's a dirty thing to do. Ines would have loved it.
          grazing: I knock the hat off his knee. We both watch it roll along the platform.
          failure: |
            "Look over there," I say. He does, politely, and even so I miss.

  bench_end:
    assume: "visits(bench) > 0"
    text:
      - |
        It is eight minutes to twelve. He has uncapped the pencil. There's one box left on the sheet,
        beside my name. It wants either a tick or the word *None.*

        "If I put *None,*" he says, "it would be a false return. I've never made one. I don't know what
        I would be, afterwards." The pencil is quite steady. "You had better say whatever it is. I shall
        know if it's only to save your life."
      - if: referred
        text: He has one lie in him, at most. If it goes on me, the van will come for her.
      - by: stage
        cases:
          whole: |
            He killed my sister, and she was only the first on the sheet. I will never forgive him. I
            want to do up his scarf.
          strained: It is mostly to save my life. I go through it, looking for the part that isn't.
          fraying: I have one thing to say. I can't be sure that there is anyone behind it.
          brink: I would put a tick, myself.
    choices:
      - choice: Tell him that everyone starts with a lie
        check: {type: noncombat, sacrifice: false}
        goto: none_found
        outcomes:
          great: |
            "I told a tram driver I'd missed my stop," I say. "Then I had to be somebody who would have,
            and it went on from there. It's the same for all of them, Mr Lark. They only start younger."

            He writes four letters. He holds them away from him. "It doesn't look any different from the
            true ones," he says. "How *interesting.*"
          success:
            stakes: he writes None
            text: |
              "You'll be somebody with something to hide," I say. "It's how I began. It gives you an
              interest." He thinks about it for three of the eight minutes. Then he writes, shielding it
              with his hand.
          incomplete: |
            "I don't believe you," he says. "But I find I should like to, and I've never had that
            before, and I don't want to break it." He writes the word very small.
          failure:
            stakes: we fight
            text: |
              It's a good argument. I hear it go by, every part in place. "Yes," says Mr Lark sadly,
              "that's how I would have put it." He makes the tick, and stands, and hangs up his hat.
            goto: duel
      - choice: Give him the stair that I trip on, to be going on with
        if: humanity > scaled(1)
        locked: It would take the last of me.
        text: |
          I pick out the stair, with the swearing and the rubbed shin, and hold it out to him. It will
          be gone for good. There's no knowing if it will take.
        set: {humanity: humanity - scaled(1), held: humanity, cyberpoints: cyberpoints + 1}
        check: {type: telepresence, sacrifice: false}
        goto: none_found
        outcomes:
          great: |
            He takes it in both hands. He gets up, and walks along the perfectly level platform, and
            falls over nothing, full length. "*Bugger,*" says Mr Lark. He lies there with his face
            shining. He fills in the box from where he is.
          success:
            stakes: he writes None
            text: |
              It goes in like a splinter. He rubs his shin, wonderingly. "It's no use at all," he says.
              "It's just *mine.*" He writes *None,* and his hand slips on the *e.*
          failure:
            stakes: we fight
            text: |
              He turns it over, and gives it a decent interval. "Thank you," he says. "It's a fault in
              the left knee." He makes the tick, and stands up.
            goto: duel
          terrible: |
            The line runs both ways. He gets a sore shin. I get Monday, twenty past eleven, from the
            inside, and how well it went. We are both on our feet before I know it.
      - choice: Die, and have him spend his lie on ${pia}
        if: referred
        text: |
          He finds her on the list. "I could only manage the one," he says. "You do see that it would
          leave me a tick for you?" I say I see. He writes *Ordinary,* and his hand hardly shakes. I
          watch it dry.

          Then he lets me find Ninth Terrace, and the window, and waits until I say.
        set: {died: true}
        call: afterwards
        goto: end_receipt
      - choice: Stand up and fight. I won't beg
        was: Stand up and fight. You won't beg
        if: cold
        text: |
          "No," he says. "I don't think I would have, either." I think of Ines, counting in her class.
          *And* five, *and* six.
        set: {cyberpoints: cyberpoints + 1}
        goto: duel

  none_found:
    assume: "visits(bench_end) > 0 and not lark.down"
    set: {lark_fate: retired}
    turning_point: Mr Lark told his first lie, and wrote None.
    text:
      - if: marriage >= shaken
        text: |
          A stolen tram comes through the barrier, with its bell going and its driver ready to die. It
          finds two people on a bench. I signal to it to wait.
      - |
        At noon the guns go off, and all the bells. A great many pigeons are let out of a box and fly
        into the Lid. I have not existed for some seconds before I notice.

        "Nor have I," says Mr Lark. "It's not unpleasant."
      - if: referred
        text: |
          I ask about ${pia}. He looks at the clipboard, and at his watch, and I see him understand it.
          "I could have, a minute ago," he says. "I'm not anybody now."
        else: He stays on the bench. When I look back he has not moved.
    goto: homeward

  # Four rounds, each played once. Only a Noor without the socks can kill him.
  duel:
    text:
      - if: struck_first
        text: So much for talking. He straightens his cuffs, and stops breathing.
        else: He stops breathing.
      - text: |
          He only did it for company. Without it he's a different shape, lower and narrower. He comes
          along the platform with small, quick steps that raise no dust.

          I don't see the blow. My forearm has met something and is ringing to the shoulder. Behind me
          the station lamp slides off its post. He used two fingers. They were going for the place under
          my breastbone where I keep my core, which is the size of an egg.

          "That was the one I used on Mrs Tarrow," he says. "She didn't put her arm up. I'm afraid that
          any that get through will knock something out of you. You've only to last until they sign."
        join: true
      - by: stage
        cases:
          whole: I am somebody's mother, in her good shoes!
          strained: |
            With a little less to carry I'd have seen it coming. I catch myself going through my life
            for things to throw overboard.
          fraying: I very nearly saw it. One more thing gone, and I would have.
          brink: His left heel lifts before he strikes. So does mine, but mine is still late.
    choices:
      - choice: Go straight at him
        was: Go in under his arms
        check: {type: combat, against: lark}
        goto: duel_listening
        outcomes:
          brilliant: |
            I run three steps up the glass, with all Mars under my feet, and come down on his breastbone
            with both knees. Nothing I have done in a kitchen ever felt so good. I want to do it again.
          success:
            stakes: I wound him
            text: |
              My fist goes into his waistcoat up to the wrist. It's cold in there. I feel a wire part.
              When he straightens up he has lost his way of tilting his head.
            do: disengage
          grazing: |
            I get his lapel, and a strip of the grey stuff under it. I look to see if I've hurt him. Why
            do I keep *doing* that?
          failure: |
            There's a gap under his arm as wide as a door. My fist is already in it when I think how it
            would hurt. The gap closes. I could kill whoever taught me to think that.
          misfire: |
            I have put my thumb inside my fist. The punch lands on the buffers. I stand there holding
            it, hating every soft gram of myself.
      - choice: Go for the seam, as I learned to at Ophir
        if: cover == veteran
        stakes: I wound him
        text: |
          They sent four of his kind into the pump house, and we had sixteen days to study the pieces.
          Third button, a thumb's width to the left. I don't have to be quick, I only have to be there
          already. Something in his chest goes *tink.*

          "Now who told you about that?" says Mr Lark.
        set: {seam: true}
        goto: duel_listening
      - choice: Tell him that his shoelace is undone
        check: {type: noncombat, sacrifice: false}
        goto: duel_listening
        outcomes:
          great: |
            "Lace," I say, as I have every morning for years, without even looking. He goes down on one
            knee. It's done up, so he undoes it in order to oblige me. That is a whole minute gone.
          success: |
            "You'll go over on that," I say. He knows it's a trick. But I sounded as if I would mind,
            and he has to look. I get the signal post between us.
          incomplete: |
            He doesn't look. But he takes the next few steps with his feet rather far apart, and his
            hand comes up short.
          failure: |
            I report a fault in his left shoe. "No," he says, "but it was nicely meant." I had meant
            nothing by it at all. When his hand comes again I step round it easily.
      - choice: Lower my arm, and let him knock something out
        was: Lower your arm, and let him knock something out
        if: not socks and humanity > scaled(1)
        text: |
          I turn so that it will miss the core, and stand for it. When the pain clears I can see every
          grain of dust between us. I had meant to be sorry. What I think is, *I should have let him
          have two.*
        set: {humanity: humanity - scaled(1), cyberpoints: cyberpoints + 2}
        call: forget
        goto: duel_listening

  duel_listening:
    assume: "not lark.down and known(fridge_noise)"
    text:
      - |
        Then he has me by the coat, and I go through the bench. I get up out of the two halves and he's
        there again. He always knows when. It takes me the length of the platform to see how. Every few
        seconds I listen for ${pia}. It takes a fiftieth of a second, and that is when he comes.

        "You might leave off doing that," he says. "It feels like stealing."

        Overhead, the Lid's heater cable hums on its hooks.
      - by: stage
        cases:
          whole: |
            She has hiccups. I am going to be killed because she has hiccups! For an instant I wish I
            had never had her to listen to.
          strained: |
            She has hiccups. In the gaps between listening I'm very nearly as quick as he is. I have
            started to look forward to the gaps.
          fraying: |
            Between one listening and the next the light goes long and golden. I had no idea that I was
            so lovely. Then she hiccups, and spoils it.
          brink: The child has hiccups. This is the ninth time it has been confirmed.
    choices:
      - choice: Stop listening for her, and hit him
        text: |
          I let the moment come, and go by. I don't know how she is, or whether she is. It's like
          putting down the shopping.
        check: {type: combat, against: lark}
        goto: after_blow
        outcomes:
          devastating: |
            He comes in on the beat, and I have been waiting there for ages. I take his own blow from
            him, carry it round behind my back and drive it into his chest. I am laughing. It's some
            time before I think of her, and then I have to hunt.
          success:
            stakes: I wound him
            text: |
              He comes in on the beat, and meets half the bench, swung from the hips. It knocks the
              smile off. I listen for her again, but I have to remind myself.
            do: disengage
          grazing: |
            He comes in on the beat, and my knuckles ring on his collarbone. It only turns him aside. I
            go back for her, thinking that it would have worked if I'd stayed away longer.
          failure:
            text: |
              He comes in on the beat, and I'm not there. I have him cold. But anything might be
              happening to her! I snatch for her note, and my fist goes wide.
      - choice: Bring the heater cable down on him
        check: {type: telepresence, destructive: true, against: lark}
        goto: after_blow
        outcomes:
          brilliant: |
            I call six hundred volts up the hill. The cable comes down in a long, lazy S and writes
            itself round him. For a second I can see all of him through his suit. He is very like me. It
            was so roomy in the wire that I take my time coming back.
          success:
            stakes: I wound him
            text: |
              The cable takes him across the chest and throws him the length of the platform. I come
              back into my body. It feels like wet clothes.
            do: disengage
          grazing: I have it half off its hook when she hiccups, and I look round. It scorches his sleeve.
          destructive: |
            I go up the wire with too much luggage and blow every lamp on First Terrace. He's standing
            over my body when I get back to it.
          failure: |
            I go up into the cable and he's there already, holding the door for me. He is back in his
            body first.
      - choice: Go on listening, and let him come
        text: |
          I listen on purpose, right through a hiccup and out the other side. She's holding her breath
          and counting. She gets to eleven. I get there with her, and it steadies my legs. I know
          exactly when he will come, and that I'll be too late to stop him.
        set: {cyberpoints: cyberpoints + 1}
        do: {strike: lark}
        goto: after_blow

  after_blow:
    goto:
      - {if: lark.down, goto: lark_down}
      - {if: visits(duel_why) > 0, goto: minute_to}
      - duel_why

  duel_why:
    assume: "not lark.down and visits(duel) > 0"
    text:
      - |
        A step at a time he drives me back against the Lid. The glass groans behind my shoulders. I get
        a hand flat on his breastbone. He has one on mine. We stand like that, with all Mars behind me,
        each feeling the other's core turn over. They keep exactly the same time.
      - if: lark.humanity > 0
        text:
          - if: "visits(rim_late) > 0"
            text: |
              "I know I said there wasn't time," he says.
            else: |
              "I shan't have another chance," he says.
          - by: why
            cases:
              child: |
                "You said her feet get cold. I've been over it and over it, and that can't be all.
              liking: |
                "You said you liked it. You can't be liking this.
              unsure: |
                "You didn't know, when I asked. I think you might by now.
              unsaid: |
                "You said some days you don't. But there are the other days.
            assume: "visits(census_why) > 0"
            join: true
          - text: You've been wishing there were less of you. I *saw.* Why do you bother?"
            join: true
        else: |
          I have knocked out all his manners. The face in front of mine is as bare as a plate. One thing
          has not come loose. "Why," it says. "Why do you. Bother."
      - by: stage
        cases:
          whole: To answer I'd need my breath, and I am using it to hold him off.
          strained: I can answer him, or I can keep pushing. I can't do both.
          fraying: The answer is a long way down. His core is four centimetres away.
          brink: Four centimetres. It would be so much shorter than the answer.
    choices:
      - choice: Take my hand away, and tell him why
        was: Take your hand away, and tell him why
        text:
          - if: socks
            text:
              - if: cold
                text: |
                  "The heat lasts for six flights," I say. "After that they are only damp. All morning,
                  wherever she has been put, the child has wet feet, and knows who did it." I check
                  this. "I want her to know who did it."
                else: |
                  "They're cold again by the bottom of the stairs. You think I don't know that? Then
                  they're only damp. But she has to go out there, and I can't go with her, and all
                  morning she's got wet feet and she knows who did it. That's me, Mr Lark. That's where
                  I am. I'm not in the egg!"
            else: |
              "I had the reason here," I say. "I put it down so as to hit you, and it was wonderful.
              Tomorrow a child is going to come into the kitchen and stand there, and I won't know what
              she's waiting for. I want to be there, so that she can tell me."
        check: {type: noncombat, sacrifice: false}
        goto: minute_to
        outcomes:
          great: |
            He has only to lean. I feel his core miss a turn, through his arm. When it picks up it is no
            longer in time with mine.

            "Nobody," he says, "is expecting me." He takes his hand back and looks at it.
          success:
            stakes: it slows him
            text: |
              "Again," he says, and I say it again. His lips go along behind mine. He has not been
              called off, and he knows it, but he has stepped back to have room to think.
            set: {answered: true, cyberpoints: cyberpoints + 1}
          incomplete: |
            "That isn't a reason," he says. I say no. He waits for the rest, and there isn't any. While
            he's waiting I slide out from under his hand. I see him start on it again from the
            beginning.
          failure: |
            I hear it as he does, a noise that a machine might make to get a hand off its chest. Perhaps
            it was. He steps back, to have room to swing.
      - choice: Tell him that he could have learned it from Ines
        text: |
          "You had her in front of you! She was doing it right up to the end. You could have sat on the
          floor with the children and watched, and you killed her. You don't get it from me."

          He lets go as if I were hot. It won't slow him. It has only made him want to be finished.
        goto: minute_to
      - choice: Give up the socks, to free my arm
        was: Give up the socks, to free your arm
        if: socks and humanity > scaled(2) and (seam or lark.humanity < scaled(3))
        stakes: only without them can I kill him, and take his clipboard
        text: |
          I have only to stop holding on. The kettle goes, and the mornings, and the size of her feet
          each year. He feels it through his palm. "Oh," he says.

          My arm weighs nothing. I can't think why I waited.
        set: {socks: false, humanity: humanity - scaled(2), held: humanity, cyberpoints: cyberpoints + 1}
        turning_point: I gave up the socks, to be able to kill Mr Lark.
      - choice: Say that I've stopped, and push
        was: Say that you've stopped, and push
        if: not socks
        text: |
          "I don't," I say.
        check: {type: combat, against: lark}
        goto: after_blow
        outcomes:
          devastating: |
            Four centimetres is plenty. It goes from my heel to my palm without touching me anywhere,
            and he crosses the platform in the air. His face was still waiting for me to go on.
          success:
            stakes: I wound him
            text: |
              His breastbone gives like the lid of a tin. He goes back across the platform and down on
              one knee. It was quite easy to say.
            do: disengage
          grazing: |
            He slides back, with his heels cutting two grooves. My voice wobbled on the second word, and
            he heard it.
          failure: |
            My arm won't straighten. It was a lie, even now. I could scream at how much of me there
            still is.

  minute_to:
    assume: "not lark.down and visits(duel_why) > 0"
    text:
      - Down in the square the anthem has begun. There are two verses, and then they sign.
      - if: answered
        text: He hears it, and comes on again, with his lips still moving.
        assume: "visits(duel_why) > 0"
        else: He hears it too, and drops on to his fingertips, and comes at me.
        join: true
      - if: wounded
        text: |
          The harm I did him has spread. His chest has sprung open by the width of a hand. I can see the
          egg going round.
        join: true
      - if: marriage >= shaken
        text: |
          And there's another sound, which I would know in my grave. It is a bell, rung twice, by foot.
          Up the old line, through the barrier and the weeds, with all its brass shining, comes a tram.
        else: |
          On the city side is the edge of the platform, then the roofs of First Terrace, and thirteen
          more below that.
      - by: marriage
        cases:
          shaken: |
            "I haven't made up my mind about you!" shouts the driver. "Get *on!*"
          staying: |
            "Noor!" shouts the driver. "Leave him! Come *home!*"
      - by: stage
        cases:
          whole: I have never wanted anything so much as to be somewhere else.
          strained: I could go now. But I will never be this quick again, and part of me hates to stop.
          fraying: If I leave now, it is forty years of going upstairs at the ordinary speed.
          brink: Leaving would serve some purpose. I had it a moment ago.
    choices:
      - choice: Run for the tram
        if: marriage >= shaken
        check: {type: noncombat, sacrifice: false}
        goto: the_tram
        outcomes:
          great: |
            I run like a woman running for a tram, with my elbows out, screaming "Wait!" Nothing in Mr
            Lark's experience has prepared him for it. ${capital(teo)} has her moving before my foot is
            on the step.
          success: |
            It's hard to turn my back on it. I look at the driver's ears, and keep looking at them, and
            they get me across the platform.
          failure: |
            I don't want to. I stand there, wanting to finish, with the bell going. In the end ${teo}
            leaves his controls, which he has never done, and drags me aboard by the belt. I very nearly
            break his arm.
          abysmal:
            text: |
              I glance at the vehicle and its operator, and cannot see what they have to do with it. I
              turn back to Mr Lark.
            goto: caught
      - choice: Throw Mr Lark off, and leap for the tram's roof
        if: marriage >= shaken
        check: combat
        goto: the_tram
        outcomes:
          devastating: |
            I use his own arm to start me turning, and let go at the top. I come down on the tram
            without a sound. The driver has seen that in his mirror. He will never quite stop seeing it.
          success: |
            I put both feet in his chest and push off. I hit the roof, and slide. An arm in a uniform
            sleeve comes out of the window and hauls me in by the belt.
          grazing:
            stakes: I get aboard
            text: |
              He keeps a piece of my coat. I land across the back rail with my legs trailing. The driver
              doesn't wait to be told.
            goto: the_tram
          failure:
            stakes: he gets in a blow
            text: |
              I jump short, for fear of hurting the driver, and come down on the rails. Mr Lark gets to
              me first.
            goto: caught
      - choice: Go over the edge, and down the roofs
        if: marriage < shaken
        check: combat
        goto: outrun
        outcomes:
          devastating: |
            I go down the side of Candor like a lizard. He was right, it's wonderful! Gutter, flagpole,
            goat shed; he's a metre behind me at Fourth and a hand at Seventh, and his fingers are in my
            hair when the guns go off.
          success: |
            I jump, and hit a roof, and go through it, and out of somebody's window. I fall down five
            terraces, by stages, with him stepping after me from tank to tank. I am lying in a bean
            patch, with him bending over me, when the guns go off.
          grazing:
            stakes: he gets in a blow
            text: |
              I make the first roof, and hang from its gutter. He comes down and lifts me on to the tin
              by my collar. The anthem is on its last line.
            goto: caught
          destructive:
            stakes: he gets in a blow
            text: |
              The edge of the platform breaks off under my foot, and I go down one terrace with it, in a
              shower of bricks. He is waiting at the bottom. The anthem is on its last line.
            goto: caught
          failure:
            stakes:
              - if: answered
                text: my answer may still save me
                else: he will probably kill me
            text: |
              I get to the edge and look down. It's such a long way, and I have always been silly about
              heights. I'm still standing there when he puts his hand on my shoulder.
            goto:
              - {if: answered, goto: spared}
              - counted
      - choice: Give up the socks, so as to be able to kill him
        if: socks and wounded and humanity > scaled(2)
        text: |
          I have carried them through all of it, to within two verses of the end. I think of Monday,
          twenty past eleven, and I open my hand. There was a kettle, and something that went on top of
          it.

          The anthem slows to a drone. He is hardly moving at all.
        set: {socks: false, humanity: humanity - scaled(2), held: humanity, cyberpoints: cyberpoints + 1}
        turning_point: I gave up the socks, to be able to kill Mr Lark.
      - choice: Stay, and take out his core
        if: not socks and wounded
        locked:
          - if: wounded
            text: My hand won't do it while I have the socks.
            else: It would take two wounds to lay it open.
        check: combat
        goto: lark_down
        outcomes:
          brilliant: |
            I go by him like a page turning, and walk on a few steps. I used two fingers. Behind me he
            kneels.
          success:
            stakes: I kill him
            text: |
              I get my hand in through the place I've made, and find it. It's warm. He takes hold of my
              wrist. I pull.
          grazing: |
            My fingertips touch it, and skid. He clamps my arm under his own. We go down together and
            roll, through the whole of the second verse. He comes out on top.
          failure:
            stakes: he gets in a blow
            text: |
              I have my hand round it. It's going very fast, like a bird's. I had not expected him to be
              frightened. I am still holding it when the anthem ends, and he tears loose and knocks me
              down.
            goto: caught
      - choice: Let him kill me, while I'm still me
        was: Let him kill you, while you're still you
        if: marriage < shaken and cold
        text: |
          I have been counting what's left. I know what will be walking about in my coat if this goes
          on, and it knows where we live. "All right," I say. I ask for a moment to do my hair.
        goto: counted

  caught:
    do: {strike: lark}
    goto:
      - {if: marriage >= shaken, goto: the_tram}
      - outrun

  spared:
    assume: answered
    text: |
      He lays me on my back and sets two fingers under my breastbone. The anthem ends. He has eleven
      seconds, and he needs one.

      "Say it again," he says.

      I tell him again, as slowly as I dare. He knows what I'm doing. He is still listening when the
      guns go off.
    goto: outrun

  counted:
    assume: "marriage < shaken"
    text: |
      It doesn't hurt. He is doing up my buttons. I'm thinking that there's half an onion in the
      cupboard that needs using, and nobody else knows it's there, somebody should tell
    set: {died: true}
    call: afterwards
    goto: end_complete

  the_tram:
    assume: marriage >= shaken
    set: {lark_fate: outrun, marriage: staying}
    turning_point: Teo came for me with a stolen tram.
    text:
      - if: "visits(caught) > 0"
        text: |
          He is drawing back for another when an oil can takes him behind the ear. "That's my *wife!*"
          says ${teo}, and gets me by the belt, and drags me aboard.
      - |
        ${capital(teo)} takes the tram down the rim line at a speed it was never laid for. Mr Lark runs
        behind, between the rails, gaining. He has one hand on the back step when the guns go off in the
        square.

        He lets go at once. I watch him get smaller, standing on the track.

        "Fares, please," says ${teo}. He can't see for crying.
    goto: homeward

  outrun:
    assume: "marriage < shaken"
    set: {lark_fate: outrun}
    turning_point: I was still alive at noon, and Mr Lark had to stop.
    text:
      - if: "visits(caught) > 0"
        text: He is drawing back for another when the guns go off in the square.
      - text: He stops. He looks at his watch, and holds it to his ear.
        join: true
      - if: lark.humanity > 0
        text: |
          "Well, that's that," he says. "There aren't any." He stands me straight, and picks some of the
          larger pieces off my coat. "I beg your pardon, madam. I took you for somebody."
        else: |
          I have knocked out of him whatever he would have said. His mouth opens on the place where it
          was, and shuts.
      - He goes. Later I pass him at a street corner, where he has stopped, since both ways are the same.
    goto: homeward

  lark_down:
    assume: wounded or lark.down
    set: {lark_fate: destroyed}
    turning_point: I killed Mr Lark.
    text:
      - if: lark.down
        text: This time he does not get up. I walk over, and reach in.
      - text: |
          I have his core in my hand. It turns over twice more.

          They have not signed yet. His hat is in the dust. His clipboard is on the rails, and there's a
          second sheet: six more of us, in the city of Hellas. Somebody will be built to finish them.

          Unless the Office thinks that he's still on the job. Outside the Lid nobody can call him off,
          he told me so. There is a little iron door in the glass, ten steps away. And who has ever
          looked under that hat?
        introduces: hellas
      - if: referred
        text: On the third sheet, in fresh ink, is ${pia}.
        join: true
      - |
        But it's the work my frame was made for, and my hands want it for the wrong reason. If I put on
        that hat there may be nobody under it.
      - if: marriage >= shaken
        text: |
          ${capital(teo)} has got down from his tram. He saw the end. He is walking toward me anyway.
      - by: stage
        cases:
          whole, strained: I am still going, inside, like a wheel after a crash.
          fraying: The list is not complete. I have always hated leaving things.
          brink: There is a vacancy.
    choices:
      - choice: Put on the hat, and step outside
        check: {type: noncombat, sacrifice: false}
        goto: the_hat
        outcomes:
          great: |
            It's too big. It comes down over my ears, and I catch sight of myself in the glass, and I
            laugh so hard that I can barely work the door. Nothing that looks like that is going to be
            the end of anybody.
          success:
            stakes: I am the census, and still myself
            text: |
              It fits. The names stand up off the page, each with its address and the best way in. I
              read down them with my mouth watering. The fourth one keeps hens. *Hens,* I think. *Who'd
              feed them?* And there I am.
          incomplete: |
            For a while there is only a hat, standing on Mars. Then its nose begins to itch. It's an old
            itch, and it has my name on it. I follow it back in.
          failure:
            stakes: there is nobody under it
            text: |
              It fits. The pencil is on a string. He has made a small error in the second column. It is
              corrected.
            set: {humanity: 0}
      - choice: Leave the hat, and do up Mr Lark's buttons
        was: Leave the list, and do up Mr Lark's buttons
        text:
          - I lay him straight. There are five buttons, and one is missing.
          - if: sweets
            text: I put the ginger drops in his pocket.
            join: true
          - text: I keep my eyes off the rails until the guns go off in the square. Then it's only paper.
            join: true
        goto: homeward

  the_hat:
    assume: "lark_fate == destroyed and known(hellas)"
    turning_point: I put on Mr Lark's hat, and took over the census.
    text:
      - |
        The iron door shuts behind me. No air, no bands. The sun is small and the ground goes on for
        ever. I feel the guns through my feet: noon. Inside the glass there are no Thirds. Out here
        there's one official, whom nobody can call off.

        I lick the pencil.
      - if: referred
        text: |
          I turn to the third sheet first. *Halloran, P.* I rule her out so hard that it goes through to
          the board.
        else: |
          *Halloran, N.,* it says, with a box. I write *None.* I have his handwriting already.
        join: true
    call: afterwards
    goto: end_hat

  homeward:
    surprise: true
    text:
      - if: lark_fate == destroyed and marriage >= shaken
        text: |
          ${capital(teo)} looks at what is on my hands. He gets out his handkerchief and does them, one
          finger at a time. "I came as fast as she'd go," he says. "I was going to hit him with the oil
          can." He puts me in the seat behind the driver's, and takes me down.
      - if: lark_fate == retired and marriage >= shaken
        text: |
          "Is that it?" says ${teo}. "Are you alive?" I say I seem to be. He puts his head down on the
          controls, so that the bell rings, and stays there. Then he takes me down.
    set: {cyberpoints: 0}
    goto:
      - {if: referred, goto: one_toy}
      - stairs
