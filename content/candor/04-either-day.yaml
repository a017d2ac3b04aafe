# The eel shop and the telling can each fall on Wednesday or Thursday, so both are called and return.
chapter: Wednesday or Thursday

scenes:
  eels:
    title: Grewal's Live Eels
    text:
      - |
        Fourteenth Terrace is the bottom, where the city's water ends up. The shop is a row of tanks
        under an arch. A small old man in rubber sleeves is moving eels from one tank to another,
        and he goes on doing it while he looks at the way you walk.

        "We're shut," he says. "I was never there. I did the wiring for the canteen."

        He has a net in one hand. The other has gone under the counter, and you can hear it trying
        to find something among the paper bags.
      - by: stage
        cases:
          whole: |
            You had thought you might call him Father, and had been dreading it. There seems to be
            no danger.
          fraying: He has a shotgun under there, with a corroded pin. You wait for him to find it.
          brink: Grade four. He has lost six centimetres since your commissioning.
    choices:
      - choice: Tell him you've had a daughter
        check: noncombat
        outcomes:
          great:
            text: |
              The net goes down into the tank, and an eel leaves by it. "It *worked?*" he says.
              "What weight?" He makes you go through the whole labour, and at each stage he says
              "That was my valve." Then he turns the sign on the door, and takes you through. You
              have never been anybody's good news before.
            goto: wanda
          success:
            text: |
              You show him the picture in your purse. He wipes his hands before he takes it. "Number
              Four," he says. "I always said Four would." He lifts the flap of the counter.
            goto: wanda
          incomplete:
            text: |
              He says that's nothing to do with him. But he says it on the way to the back room, and
              leaves the door open, and the woman in the whelk stall opposite watches you go in.
            set: {notice: notice + 1}
          failure:
            text: |
              You report one live birth, as if to a supervisor. It's the tone that does it. He finds
              the gun, and it goes *click,* and you both look at it. "Oh, come through," he says.
              "You will anyway."
            goto: wanda
      - choice: Tell him that Ines Tarrow is dead
        text: |
          "Number Two," he says. "I did her feet." He sits down on a bucket. You have to tell him
          what you know, and he makes you go over it until you can say it without any expression.
          Then he takes you through.
        set: {cyberpoints: cyberpoints - 1}
        goto: wanda
      - choice: Buy eels until he gives in
        text: |
          You ask for a pound, and then another. By the ninth pound a small crowd has gathered, and
          a warden has stopped to see what the attraction is. "All *right,*" he says. "Get in the
          back."
        set: {notice: notice + 1}
        goto: wanda

  wanda:
    set: {origin: met}
    text:
      - |
        You ask him what you came to ask. The socks, the burnt rice, the cold feet: somebody did
        those first. You've always pictured her with grey eyes, dying young.

        "That wasn't my section!" says Mr Grewal. "I said at the time. It was specified, a poetess,
        it's in the drawings, and then there was no budget, and who gets blamed? We had to use the
        night cleaner." He raises his voice. "Wanda! It's one of yours."

        She is in an armchair, with the racing on, an enormous old woman with a face like a shut
        door. She looks you up and down.

        "Two marks a habit, they gave me," she says. "I did nine hundred. Bought this shop."

        You ask if she still warms socks on the kettle.

        "Do I what? I made them up, dear. I've only got about three of my own, and they wouldn't
        have wanted those. I just sat there and thought, what would some nice woman do." She turns
        back to the race. "On the *kettle.* They'd get damp."
      - by: stage
        cases:
          strained: |
            So there was no grey-eyed woman. You feel about for the loss, and it's there, quite a
            big one.
          fraying: |
            The source data was fabricated. That would explain why it has been coming off so easily.
          brink: Eighteen hundred marks. It seems a lot, for what's left.
    choices:
      - choice: Ask if anyone ever really did them
        text: |
          "Shouldn't think so." A horse falls, and she watches it with satisfaction. "Why, do you?"
          You say you've done the lot, for years. She turns the sound down. "What's it like," she
          says, "the one with the feet?" You tell her. "Hm," says Wanda. "I thought it would be."
        set: {cyberpoints: cyberpoints + 1}
        goto: the_chair_shown
      - choice: Ask what she said about husbands
        check: {type: noncombat, sacrifice: false}
        goto: the_chair_shown
        outcomes:
          great:
            text: |
              "Nothing. I'd run dry by then. They left that page blank and hoped." She gives you a
              sharp look. "So whatever you've been doing with him, don't blame me." You think about
              that all the way home, and it makes you shy.
            set: {warmth: warmth + 2}
          success:
            text: |
              "I said she'd pick one who needed cheering up." She jerks her head at Mr Grewal. "That
              one's true, as it happens." He pretends to be looking for something.
            set: {warmth: warmth + 1}
          incomplete: |
            She can't remember. She thinks there was something about not going to bed on a quarrel,
            but that may have been a calendar.
          failure: |
            You ask for the item numbers. Mr Grewal still has the invoice, and reads some out, and
            you feel each one light up as it's called.
      - choice: Tell her she might have taken more care
        text: |
          You say you've tripped on the same stair for eleven years. You say a good deal more, at a
          volume that brings the whelk woman to the door. Wanda hears you out with growing interest.
          "I never gave you a temper," she says. "Osip, did you give her a temper?"

          He shakes his head.
        set: {notice: notice + 1, cyberpoints: cyberpoints + 2}
        goto: the_chair_shown

  the_chair_shown:
    text:
      - |
        Mr Grewal takes you behind the last tank and pulls off a tarpaulin. It's a hairdresser's
        chair, with the hood, and a second hood on a long flex.

        "Don't touch the flex! That's how it went in. She talked, you lay there, forty volts. I
        never stole it, it was going in a skip."

        You ask if it could put a habit back, once it had gone.

        "Not from her, she's forgotten them. It'd want someone who had been watching you for years,
        and could say what you're like. And he'd have to know what he was talking to, and mean it,
        or it won't take." He scratches his neck. "I could have it warm by midnight ${'tonight' if
        visits(thursday) > 0 else 'tomorrow'}. No guarantee, mind. I'm not signing anything."
      - by: stage
        cases:
          strained: There is a dent in the headrest, and you know that it would fit.
          fraying: You note the offer. It is hard to remember why one would want the things back.
          brink: It is a device for making you worse at everything.
    choices:
      - choice: Ask him about Mr Lark
        text: |
          "Number Nought? They gave him forty habits, out of a book of etiquette. He used to come
          and watch Wanda's sessions through the glass." Mr Grewal lowers his voice. "He's only
          going by the paper, you know. Clause thirty-one, the one they won't print. No artificial
          person above the Second type. Well, he's above it! I did his wiring! And nobody's told
          him, and it's not going to be me."
          ${'You had the words already, but it is something to hear it from him.' if clause else ''}
        set: {clause: true}
        goto: return
      - choice: Ask him about the thread behind ${pia}'s ear
        was: Ask him about the thread behind Pia's ear
        text: |
          "That's never an aerial? She's *grown* one?" He has to sit down. Then he rummages in a
          tobacco tin, and gives you a scrap of grey foil. "Stick that over it
          and tell her to think of nothing. It's what we used for getting you through customs. It
          won't fool an engineer, mind."
        set:
          plan: quiet if plan == nothing else twice
          foil: true
        goto: return
      - choice: Ask him to take your name off things
        if: notice >= 1
        text: |
          He still has a password; nobody thought to cancel a grade four. He pecks at an old
          terminal among the buckets, and somewhere up in the Ministry what has been reported of you
          is refiled under Eels.
        set: {notice: notice - 2}
        goto: return

  telling:
    title: What You Are
    set: {pia_knows: true}
    text:
      - if: skin == torn
        text: |
          ${capital(teo)} looks at your neck. He looks for as long as it takes to understand it, and
          then for a good while after. Behind him ${pia} says, "Mum, you've got *pistons,*" and he
          says, "Go to your room," in a voice that neither of you has heard before, and she goes.
        else: |
          You put the stove back. ${capital(teo)} has got up and is standing against the wall. In
          the passage a board creaks, where somebody has got out of bed and heard it all, and he
          says, "Bed," without turning his head, and the board creaks again.
      - if: lover
        text: |
          "So there's no other man," he says. You say no.
      - |
        "Since when?" he says. Then, "No. That's stupid." He wipes his mouth. "Where's Noor?"

        "I'm Noor."

        "I took you to meet my *mother.* I've sat at that table and said, I've said things, and you
        passed the *beans.*" He's crying. "Were you laughing? Is
        there somebody in there to laugh, or is it just going round?"
      - by: stage
        cases:
          whole: Every sentence you've ever prepared has gone. You can't think what to do with your hands.
          fraying: |
            There is somebody in here. She's a long way down, and you would have to shout for her.
          brink: The man wants to know if it is just going round.
    choices:
      - choice: Tell him about the first time you saw him
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text: |
              He had stopped the tram between stops, with forty people on it, to let a paper bag
              cross the road, because he thought it was a cat. And then he'd had to pretend that he
              had known. You were two years old and had never wanted anything before.

              "It did look like a cat," he says. He slides down the wall until he's sitting on the
              floor, and after a time he moves over.
            set: {marriage: staying}
            goto: told_staying
          success:
            text: |
              "You stopped the tram for a paper bag," you say. "You thought it was a cat. I stayed
              on to the terminus and back, and nobody had told me to, Teo. I've checked."

              He's quiet for so long that the fridge starts up. "You said you'd missed your stop,"
              he says. "So that's two lies." He wipes his face on the tea towel, and passes it to
              you.
            set: {marriage: staying}
            goto: told_staying
          incomplete:
            text: |
              You tell him about the paper bag that he took for a cat. He remembers. You see him get
              as far as smiling, and then wonder if you knew that he would.
            set:
              marriage: staying if warmth >= 2 else shaken
            goto: told
          failure:
            text: |
              You give him the date, the time, the number of the tram and what he was wearing. You
              can do it to the button. You see him understand that you have all of it, every day,
              like a till roll.
            set:
              marriage: shaken if warmth >= 2 else gone
            goto: told
          terrible:
            text: |
              You want him so much to remember that you play it to him. His own voice comes out of
              your mouth, twelve years younger, saying *Hold tight, please.* He is sick in the sink.
            set: {marriage: gone}
            goto: told_gone
      - choice: Say nothing, and let the years speak
        if: warmth >= 3
        locked: It would take more closeness than this week has left you.
        text: |
          You keep still and wait. He walks round the kitchen. He picks up the tea caddy, and the
          dishcloth, and the pot you mended, as though they might be in on it too. Then he goes and
          stands with his forehead against the cupboard. "I'm not leaving," he says. "I'm not saying
          anything else."
        set: {marriage: shaken}
        goto: told_shaken
      - choice: Tell him he can go, and you won't blame him
        text: |
          "You never agreed to this," you say. "I took eleven years off you and I didn't ask."
        set:
          marriage: shaken if warmth >= 2 else gone
          cyberpoints: cyberpoints + 1
        goto: told

  told:
    goto:
      - {if: marriage == staying, goto: told_staying}
      - {if: marriage == shaken, goto: told_shaken}
      - told_gone

  told_staying:
    text:
      - if: skin == torn
        text: |
          He sews you up himself, with the thread he uses for his uniform buttons, saying "Sorry" at
          every stitch though you've told him it doesn't hurt.
      - |
        You tell him the rest: the others, the scan, Mr Lark, half past eleven on Friday. He wants
        to go to the police, and then to Aurel, and then he sees how it is.

        "Rim Halt," he says. "That's the old end of the Six. They never took the wire down." He is
        turning something over. Then he says, "What I said on Monday. About it being dirty."
      - by: stage
        cases:
          whole: His ears have gone red. You'd know them anywhere.
          strained: You have it word for word, and wish you hadn't.
          fraying, brink: |
            You retrieve the remark. It doesn't seem to have anything attached to it now.
    set: {warmth: 0, skin: patched}
    choices:
      - choice: Let him off
        text: |
          You say you've heard worse from the radio. He shakes his head, but he takes it, and goes
          to tell ${pia} that she can come out.
        goto: return
      - choice: Make him say the whole thing
        text: |
          "I said you were dirty," he says. "I said it in front of her, with you sat there. I've
          been saying it since spring, and you've ironed my shirt to go and say it in." He makes
          himself look at you. "I'm sorry, Noor. I'm so ashamed."

          Afterwards you go in to ${pia} together. She has been listening, and wants to hold your
          hand and look at it.
        set: {cyberpoints: cyberpoints + 1}
        goto: return
      - choice: Ask him to go on saying it, at meetings
        text: |
          He stares, and then he sees the sense. Nobody looks for one in the house of a man like
          that. He rings Aurel then and there and is vile for ten minutes, with his eyes shut,
          holding your hand.

          ${capital(pia)} has come out into the passage. "Does he mean you?" she says. You tell her
          that it's pretend. She looks at you all over, slowly, and comes and stands against your
          leg.
        set: {notice: notice - 1}
        goto: return

  told_shaken:
    text:
      - |
        He gets the spare blanket down. He does it all very carefully, and he goes round you by the
        widest way that the kitchen allows.

        You tell his back about Mr Lark, and Friday, and Rim Halt.
      - if: skin == torn
        text: You sew up your own neck in the bathroom mirror.
      - |
        When you look in on ${pia} she's sitting up in the dark. "Is Dad cross because you're a
        robot," she says, "or because you didn't say?"
      - by: stage
        cases:
          whole: |
            She has moved over to make room, without thinking about it.
          fraying, brink: |
            She has isolated the variable. You are aware that this would once have made you proud.
    set: {warmth: 0, skin: patched}
    choices:
      - choice: Say it's because you didn't say
        text: |
          "You always tell me it's worse if you don't own up." You agree that you do. "Well, then,"
          she says, and lets you stay until she's asleep.
        set: {cyberpoints: cyberpoints + 1}
        goto: return
      - choice: Say it's a secret, and she must keep it
        text: |
          She says she isn't *stupid.* Then she goes across the landing in her pyjamas, and tells
          Mrs Baptiste's letterbox that it was only about money.
        set: {notice: notice - 1}
        goto: return

  told_gone:
    text:
      - |
        He packs the way he does for the seaside, pyjamas first. You tell him about Mr Lark, and Rim
        Halt, and he goes on folding. He says he'll be at the tram sheds, where the watchman knows
        him. He goes to ${pia}'s door, and you see him think of taking her, and then you see him
        remember whose she is, and look at the door as if it might be lying too.
      - if: skin == torn
        text: |
          "You want to put something on that," he says, on the landing. Later you sew it up.
      - by: stage
        cases:
          whole: |
            You listen to him go down. He steps over the stair that you trip on, as he always does,
            to remind you.
          fraying, brink: The household is reduced by one.
    set: {warmth: 0, skin: patched}
    choices:
      - choice: Call down the stairwell that she's his
        text: |
          "She has your ears!" you shout. "Think what you like about me, but she is *yours!*" Every
          door in the building hears it. The footsteps stop for a count of five, and go on. In her
          room, ${pia} has heard it too.
        set: {notice: notice + 1, cyberpoints: cyberpoints + 1}
        goto: return
      - choice: Go in to ${pia}
        text: |
          She is under the bed. You lie down on the floor alongside, and after a while a hand comes
          out and feels your face all over, pressing quite hard. "It's the same," she says.
        goto: return
