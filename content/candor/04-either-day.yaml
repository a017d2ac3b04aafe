# The eel shop and the telling can each fall on Wednesday or Thursday, so both are called and return.
chapter: Wednesday or Thursday

scenes:
  eels:
    title: Grewal's Live Eels
    assume: origin == address and known(grewal)
    text:
      - |
        Fourteenth Terrace is the bottom, where all the city's water ends up. The shop is a row of tanks
        under an arch. A tiny old man in rubber sleeves watches me come down the street. He's looking at
        my knees.

        "Beautiful," he says. "Fourteen years and not a click. Go away, I've never seen you, they shot
        everybody who worked on those knees."

        One of his hands has gone under the counter. I can hear it hunting among the paper bags.
      - by: stage
        cases:
          whole: All the way down I have been wondering whether to call him Father.
          fraying: He has a shotgun under there, with a rusted pin. I wait for him to find it.
          brink: Technician, grade four. He has lost six centimetres since I was switched on.
    choices:
      - choice: Tell him I've had a daughter
        was: Tell him you've had a daughter
        check: {type: noncombat, sacrifice: false}
        goto: wanda
        outcomes:
          great:
            text: |
              "It *worked?*" An eel leaves by his sleeve. "What weight?" He makes me go through the
              whole labour, and at every stage he shouts, "My valve! That was my valve!" Then he dances
              me through to the back. I have never been anybody's good news before.
            set: {cyberpoints: cyberpoints + 1}
          success: |
            I show him the picture in my purse. He wipes his hands before he takes it. "Number Four," he
            says. "I told them Four would. I had money on it." He lifts the flap of the counter.
          incomplete: |
            He says that's nothing to do with him. But he says it on his way to the back room, and he
            leaves the door open.
          failure: |
            I report one live birth, as if to a supervisor. He finds the shotgun. It goes *click.* "Oh,
            come through," he says. "You will anyway."
      - choice: Tell him that Ines Tarrow is dead
        text: |
          "Two?" he says. "Not Two. I did her feet." He sits down on a bucket and pulls at his hair. I
          have to comfort him, when I came to be comforted, and it takes what my sisters can spare. Then
          he leads me through.
        set: {cyberpoints: cyberpoints - 1}
        goto: wanda

  wanda:
    set: {origin: met}
    text:
      - text: |
          I ask what I came to ask. The socks, the rice, the cold feet: somebody did those first. Who
          was she? I've always given her grey eyes and an early death.

          "It was to be a poetess," says Mr Grewal. "But I'd spent the budget on the knees. We used the
          night cleaner." He raises his voice. "Wanda! My treasure! It's one of yours."

          She's in an armchair, watching the goat racing, an enormous old woman with a face like a shut
          door.

          "Two pesos a habit," she says. "I did nine hundred. It bought this shop."

          I ask if she still warms socks on the kettle.

          "Do I what? I made them up, girl. I've only got three of my own, and they wouldn't have wanted
          those. I sat there and thought, what would some nice woman do?" She turns back to the race.
          "On the *kettle.* They'd get damp."
        introduces: wanda
      - by: stage
        cases:
          whole: |
            My mother! My grey-eyed mother! I have been putting flowers on the grave of a cleaner's
            joke.
          strained: So there was no grey-eyed woman. I feel about for the loss. It's there, a big one.
          fraying: The source data was invented. That would explain why it comes off so easily.
          brink: Eighteen hundred pesos. It seems a lot, for what's left.
    choices:
      - choice: Ask if anyone ever really did them
        text: |
          "Who would?" A goat falls, and she watches with satisfaction. "Why, do you?" I say I've done
          the lot, for years. She turns down the sound. "What's it like, the one with the feet?" I tell
          her.

          "Hm," says Wanda. "I thought it would be."
        set: {cyberpoints: cyberpoints + 1}
        goto: the_chair_shown
      - choice: Ask what she told them about husbands
        was: Ask what she said about husbands
        text: |
          "Nothing. I'd run dry by then. They left that page blank and hoped." She gives me a sharp
          look. "So whatever you've been doing with him, don't blame me."

          Mine, then. All of it, mine. I go hot to the roots of my hair.
        set: {warmth: warmth + 1}
        goto: the_chair_shown
      - choice: Tell her she might have taken more care
        if: not cold
        text: |
          I have tripped on the same stair for eleven years. For two pesos. I say a good deal more,
          until the eels go to the far end of the tank. Wanda hears me out with growing interest.

          "I never gave her a temper," she says. "Did you give her a temper?"

          He shakes his head.
        set: {cyberpoints: cyberpoints + 1}
        goto: the_chair_shown

  the_chair_shown:
    text:
      - text: |
          Behind the last tank Mr Grewal pulls off a tarpaulin. It's a hairdresser's chair, with a hood,
          and a second hood on a long wire.

          "My masterpiece! She talked, you lay there, forty volts."

          I ask if it could put a habit back.

          "Not from her, she's forgotten them. You'd need somebody who has watched you for years. A
          husband, say. And he must know what you are, or it won't take. Bring him ${'tonight' if
          visits(thursday) > 0 else 'tomorrow night'}. It needs hours to warm up."
        introduces: chair
      - by: stage
        cases:
          strained: There's a dent in the headrest. I know that it would fit.
          fraying: I note the offer. It is hard to remember why one would want the things back.
          brink: It is a device for making me worse at everything.
    choices:
      - choice: Thank him, and say that I'll try to bring Teo
        if: clause
        text: |
          "Try!" says Mr Grewal. "She'll try! Do you know what the valves cost?" He is already polishing
          the hood.
        goto: return
      - choice: Ask him about Mr Lark
        if: not clause
        stakes: something to use against him
        text:
          - text: |
              "Number Zero? Forty habits, out of a book. He used to come and watch Wanda's sessions
              through the glass." Mr Grewal lowers his voice. "He's only going by the paper, you know.
              Clause thirty-one, the one they won't print. *No artificial person above the Second type.*
              Well, he's above it! I did his wiring! And nobody has told him."
            introduces: clause
        set: {clause: true}
        goto: return
      - choice: Ask him about the thread behind ${pia}'s ear
        stakes: a way past the scan, at the cost of the chair
        text:
          - text: |
              "An aerial? She *grew* one? Out of food?" He has to be given a drink of water. Then he
              looks at his masterpiece, and moans, and rips the grey foil out of its hood. "There's no
              more on Mars. So much for the chair! Stick that over it, and tell her to think of nothing.
              It won't fool an engineer. It should fool a machine."
            introduces: foil
        set:
          plan: quiet if plan == nothing else twice
          foil: true
          origin: stripped
        goto: return

  telling:
    title: What I Am
    assume: marriage == unaware
    text:
      - by: shown_by
        cases:
          neck:
            - text: |
                ${capital(teo)} looks at my neck for as long as it takes to understand it, and then for
                a good while more. Behind him ${pia} says, "Mama, you've got *pistons!*"

                "Go to your room," he says, in a voice we've never heard. She goes.
              assume: skin == torn
          stove: |
            I put the stove back. ${capital(teo)} has got himself against the wall. In the passage a
            board creaks, where somebody has been listening in her nightdress. "Bed," he says, without
            turning his head. The board creaks again.
          airless:
            - text: |
                Then he shuts the kitchen door and asks me, and I say the word. In the passage a board
                creaks, where somebody has been listening in her nightdress.
              assume: "visits(blowout) > 0"
      - |
        "Since when?" he says. Then, "No. That's stupid." He wipes his mouth. "Where's Noor?"

        "I'm Noor."

        "I took you to my *mother.* I've sat at that table and said, the things I've said, and you
        passed the *beans!*" The tears are jumping off his face. "Were you laughing? Is there somebody
        in there to laugh, or is it just going round?"
      - if: beat_smiler
        text: He looks at my hands. "And you took that bar off me. You did that to one of your *own.*"
        assume: "visits(the_driver) > 0"
      - by: stage
        cases:
          whole: Eleven years of speeches, and they've all run out of the house.
          fraying: There is somebody in here. She's a long way down. I would have to shout for her.
          brink: The man wants to know if it is just going round.
    choices:
      - choice: Tell him about the first time I saw him
        was: Tell him about the first time you saw him
        check: {type: noncombat, sacrifice: false}
        goto: told
        outcomes:
          great:
            text: |
              He stopped the tram, with forty people on it, to let a paper bag cross the road. He
              thought it was a cat. Then he had to pretend he'd known. "I was two years old," I say,
              "and I had never wanted anything. I didn't know what the feeling was. I thought I was
              broken!"

              "It did look like a cat," he says. He slides down the wall until he's sitting on the
              floor. After a time he moves over.
            set: {cyberpoints: cyberpoints + 1}
          success:
            stakes: he stays
            text: |
              "You stopped the tram for a paper bag," I say. "You thought it was a cat. I rode to the
              end of the line and back, and nobody told me to, Teo. I've checked. I have checked and
              checked."

              He's quiet so long that the fridge starts up.

              "You said you'd missed your stop," he says. "So that's two lies." He wipes his face on the
              dish towel, and passes it to me.
            set: {marriage: staying}
          incomplete:
            text: |
              I tell him about the paper bag that he stopped the tram for, thinking it was a cat. He
              remembers. I see him get as far as smiling, and then wonder if I knew he would.
            stakes:
              - if: warmth >= 2
                text: he stays
                else: he will not know what to think
            set:
              marriage: staying if warmth >= 2 else shaken
          failure:
            stakes:
              - if: warmth >= 2
                text: he will not know what to think
                else: he leaves
            text: |
              I give him the date, the time, the number of the tram and what he was wearing. I can do it
              to the button. I watch him understand that I have all of it, every day, like a shop
              receipt.
            set:
              marriage: shaken if warmth >= 2 else gone
          terrible:
            text: |
              I want so much for him to remember that I play it to him. His own voice comes out of my
              mouth, twelve years younger, singing *Hold tight, please.* He is sick in the sink.
      - choice: Say nothing, and let the years speak
        if: warmth >= 3
        locked: We would have to be closer than this week has left us.
        stakes: he stays
        text: |
          For once in my life I shut up. He walks round the kitchen. He picks up the salt, the
          dishcloth, the cup I glued, as though they might be in on it. He puts his forehead against the
          cupboard.

          "All this week you've been so *good* to me," he says. "And you had this." He holds one arm out
          behind him, not looking. I walk into it.
        set: {marriage: staying}
        goto: told
      - choice: Tell him he can go, and I won't blame him
        was: Tell him he can go, and you won't blame him
        stakes:
          - if: warmth >= 2
            text: he will not know what to think
            else: he leaves
        text: |
          "You never agreed to this," I say. "I took eleven years off you and I didn't ask. There's the
          door. I won't scream." I find I can stand up without the table.
        set:
          marriage: shaken if warmth >= 2 else gone
          cyberpoints: cyberpoints + 1
        goto: told

  told:
    turning_point:
      - by: marriage
        cases:
          staying: Teo found out what I am, and stayed.
          shaken: Teo found out what I am, and could not say if he would stay.
        else: Teo found out what I am, and left.
    goto:
      - {if: marriage == staying, goto: told_staying}
      - {if: marriage == shaken, goto: told_shaken}
      - told_gone

  told_staying:
    assume: marriage == staying
    text:
      - if: skin == torn
        text: |
          He sews me up himself, with the thread for his uniform buttons, saying "Ay, ay, ay" at every
          stitch, since I won't.
      - |
        I tell him the rest: my sisters, the scan, Mr Lark, Friday at half past eleven. He wants to go
        to the police. He wants to go to Aurel. Then he sees how it is.

        "Rim Halt," he says. "That's the old end of the Six. They never took the wire down." He's
        turning something over. Then, "What I said on Monday. About it being dirty."
      - by: stage
        cases:
          whole: His ears have gone red. I'd know them anywhere.
          strained: I have it word for word. I wish I hadn't.
          fraying, brink: I retrieve the remark. Nothing seems to be attached to it now.
      - if: humanity <= scaled(5)
        text: |
          But he knows, and he's still in the room. All the strength I used for hiding is lying about
          loose, and some of it turns back into me.
    set:
      warmth: 3
      skin: patched if skin == torn else skin
      humanity: humanity + scaled(1) if humanity <= scaled(5) else humanity
      held: humanity
    choices:
      - choice: Make him say the whole thing
        text: |
          "I said you were dirty," he says. "In front of our child. I've been saying it since spring,
          and you ironed my shirt to go and say it in." He gets down on his knees, a big man in a small
          kitchen. "Noor, I'm so ashamed." I could live on that for a week.

          Afterwards we go in to ${pia}, who wants to know if she can tell Simone. She cannot.
        set: {cyberpoints: cyberpoints + 1}
        goto: return
      - choice: Ask him to go on saying it, to Aurel
        was: Ask him to go on saying it, at meetings
        stakes:
          - {if: aurel in witnesses, text: Aurel will stop doubting me}
        text: |
          He stares. Then he sees it: nobody looks for one in the house of a man like that. He rings
          Aurel and is vile for ten minutes, with his eyes shut, holding my hand. ${'He says he has had
          me X-rayed, and Aurel wants so much to believe it that he does.' if aurel in witnesses else
          'Aurel is delighted.'}

          ${capital(pia)} has come out. "Does he mean you?" I tell her it's acting. She thinks he's
          overdoing it.
        set: {witnesses: witnesses - aurel}
        goto: return

  told_shaken:
    assume: marriage == shaken
    text:
      - |
        He gets down the spare blanket, going round me by the widest way the kitchen allows. I tell his
        back about Mr Lark, and Friday, and Rim Halt.
      - if: skin == torn
        text: I sew up my own neck in the bathroom.
        join: true
      - |
        ${capital(pia)} is sitting up in the dark, with her face all slime. "Is Papa angry because
        you're a robot," she says, "or because you didn't *say?*"
      - by: stage
        cases:
          whole: She has moved over to make room for me, without thinking about it.
          fraying, brink: She has isolated the variable. This would once have made me proud.
    set: {warmth: 1, skin: patched if skin == torn else skin}
    choices:
      - choice: Say it's because I didn't say
        was: Say it's because you didn't say
        text: |
          "You *always* tell me it's worse if you don't own up!" I agree that I do. "You made me go back
          to the shop with that eraser!" I did. She's so outraged that she forgets to be frightened, and
          falls asleep on me in the middle of a word.
        set: {cyberpoints: cyberpoints + 1}
        goto: return
      - choice: Say it's a secret, and she must act her best
        was: Say it's a secret, and she must keep it
        text:
          - |
            A part! She dries her eyes. She goes across the landing in her nightdress and tells Mrs
            Baptiste that the shouting was about money, and that her mother is a perfectly normal woman.
            Halfway through she forgets her lines and just stands there, shaking.
          - if: baptiste in witnesses
            text: |
              Mrs Baptiste is not fooled for a second. But she can't do it to that child. Whatever she
              had written down about me, it goes in her stove.
            else: Mrs Baptiste gives her a biscuit.
            join: true
        set: {witnesses: witnesses - baptiste}
        goto: return

  told_gone:
    assume: marriage == gone
    text:
      - |
        He packs as he would for a holiday, pyjamas first. I tell him about Mr Lark, and Rim Halt. He
        goes on folding. He'll be at the tram sheds, he says.

        At ${pia}'s door I see him think of taking her. Then I see him remember whose she is. He looks
        at that door as if it might be lying too.
      - if: skin == torn
        text: |
          "You should put something on that," he says, from the landing. Later I sew it up.
      - by: stage
        cases:
          whole: I listen to him go down. He steps over the stair I trip on, as he always does, to remind me.
          fraying, brink: The household is reduced by one.
    set: {warmth: 0, skin: patched if skin == torn else skin}
    choices:
      - choice: Call down the stairwell that she's his
        stakes:
          - {if: baptiste not in witnesses, text: Mrs Baptiste will be a witness}
        text: |
          "She has your *ears!*" I scream. "Call me a machine, call me a sewing machine, but she is
          *yours!*" The footsteps stop for a count of five, and go on. From her room, ${pia} takes hold
          of my note and hangs on. Across the landing, Mrs Baptiste has heard every word.
        set: {witnesses: witnesses + baptiste, cyberpoints: cyberpoints + 1}
        goto: return
      - choice: Go in to ${pia}
        text: |
          She's under the bed, and for once she isn't making a sound. I lie down on the floor alongside.
          After a while a hand comes out and feels my face all over, pressing hard.

          "It's the same," she says.
        goto: return
