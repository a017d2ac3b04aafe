chapter: Thursday

scenes:
  landing:
    title: Thursday
    text:
      - if: junia == dead
        text:
          - |
            It is in the paper, on page six. *Glassworker, gas leak. Infant in incubator.* You read
            it standing up, and then you read it again.
          - if: marriage == staying
            text: |
              "Was that one of yours?" says ${teo}. You nod. "Christ, Noor. She was *expecting.*
              Couldn't anybody have gone?"
            join: true
          - if: marriage == staying
            text:
              - if: visits(glassworks) > 0
                text: You say that you went, and came back without her.
                else: You say that somebody could have.
                join: true
            join: true
      - |
        When you go out for the milk, Mrs Baptiste's door is open. You have never been further than
        her mat. It's all doilies, and by the door is a kitchen chair with a cushion worn through,
        and an exercise book on a string.

        "*There* she is, I said to myself, that's her step, in and out, in and out all week, poor
        soul, and I'll have Pia today if you're off again, it's no trouble, who else have I got?"
        She is eighty, and comes up to your brooch. "Only my Clement, at the Office, and he rings
        Thursdays, and it's yes Mother, no Mother, must dash, unless I've some little thing to tell
        him, and then oh, he'll stop on and on."

        She has her finger in the book, keeping a place.
      - if: notice >= 2
        text: |
          Through her window you can see a grey van across the street. The man in it has a flask,
          and is looking at your washing.
      - by: stage
        cases:
          whole: |
            Eleven years you have lived across from that chair, and never once sat down with her.
          fraying: She is a sensor with one output. It can be fed or disconnected.
          brink: Thirty-nine kilos. The stairwell is directly behind you.
    choices:
      - choice: Ask her what he was like as a boy
        check: {type: noncombat, sacrifice: false}
        goto: thursday
        outcomes:
          great:
            text: |
              He was afraid of the plughole. You get the albums, and a glass of something made from
              parsnips, at eight in the morning. When the telephone rings she says, "Not now,
              Clement, I've company," and then, "No, I was wrong about that," and tears out a page.
            set: {baptiste: friend, notice: notice - 1}
          success:
            text: |
              Nobody has asked her that for thirty years. It takes until the milk is warm. She lets
              the book swing on its string.
            set: {baptiste: friend}
          incomplete: |
            She says he was a good boy, and watches to see what you wanted it for. But she lets you
            carry her bin down.
          failure:
            text: |
              You ask his date of birth and which department. She tells you, and writes down that
              you asked.
            set: {notice: notice + 1}
      - choice: Give her something juicier to tell him
        text: |
          You lower your voice and say that the man in the grey hat is your lover. She has to feel
          behind her for the chair. It accounts for everything, and Clement will be on for an hour.
          It'll be all over the terrace by noon, and will reach your husband soon after.
        set: {notice: notice - 1, warmth: warmth - 1, lover: true}
        goto: thursday
      - choice: Take the book, and tear it in half
        if: stage <= strained
        text: |
          You tear it the hard way, through the spine and the chair cushion together, and hand her
          both parts. You say you'd be glad if she would have Pia. She can't stop nodding.
        set: {baptiste: cowed, notice: notice - 2, cyberpoints: cyberpoints - 1}
        goto: thursday
      - choice: Thank her, and take in the milk
        text: |
          "You're very welcome," says Mrs Baptiste. You hear the pencil start before the door has
          shut.
        goto: thursday

  thursday:
    text:
      - |
        The schools are shut for the dress rehearsal, which isn't until three. The Earth delegation
        has landed, and is being carried about the city in chairs, getting used to the weight.
      - if: visits(maypole_fight) > 0
        text: The Maypole has been taken away under a tarpaulin.
        join: true
      - if: skin == torn
        text: You have changed the tape. The edges of the tear have begun to dry and curl.
      - if: marriage == shaken
        text: The blanket is folded on the sofa, under a note that says *At the sheds.*
      - if: snapped
        text: |
          ${capital(teo)} got up before you and made his own breakfast. He has put the embrocation
          in the bin.
      - |
        Dagny Frisch has been up since four, as usual. It's her day, and she has made no
        arrangements except an extra batch of rolls. Ruth Amsel is at home, on Second Terrace.
      - if: ruth_known
        text: She sold you all to Mr Lark, and has not yet had to say so to anybody's face.
        else: She is the only one of you whom Mr Lark means to let live, and you'd like to know how.
        join: true
      - if: plan == nothing
        text: |
          The scan is at nine tomorrow. If ${pia} is to get through it, she will have to do it
          herself, and somebody will have to show her how.
      - if: plan == paper or plan == machine
        text: |
          What you have arranged for the scan may be enough. If ${pia} could hide the thread as
          well, it would be something to fall back on.
      - by: stage
        cases:
          whole: You keep picking things up, the sieve, the bath plug, and putting them down again.
          strained: |
            You did the socks before remembering that there's no school. You stand there with them,
            waiting to feel silly.
          fraying: One day remains, and it has room for one task.
          brink: Twenty-eight hours. Most of the household's routines can be dropped.
    choices:
      - choice: Go to the bakery
        goto: bakery
      - choice: Have it out with Ruth Amsel
        was: Find out what Ruth Amsel did to be spared
        goto: ruths_flat
      - choice: Teach ${pia} to hide her thread from the scanner
        if: plan < quiet
        goto: lesson
      - choice: Try to mend your marriage, at the tram sheds
        if: marriage == gone or marriage == shaken
        goto: sheds
      - choice: Find the technician who sells eels
        if: origin == address
        call: eels
        goto: thursday_evening

  bakery:
    title: Frisch's
    text:
      - |
        There's a queue, so you stand in it. When you get to the front Dagny Frisch looks at you
        over the scales and says, "You'll want an apron," and you serve until the dinner hour.

        She has let herself get old. You didn't know that it could be done. She has been putting in
        the lines at night, with a skewer, to keep pace with her husband, and since he died she
        hasn't liked to stop.

        "No train," she says, knocking back the dough. "See that crock? Leaven. Came out on the
        first ships. Ninety years, fed every day. Won't travel." She turns the dough. "He's coming
        at six. Mind your sleeve."
      - by: stage
        cases:
          whole: |
            You have woken with this woman at four every morning of your life. You know how she
            likes her tea. You make it.
          fraying: She proposes to be destroyed on behalf of some yeast.
          brink: The unit has defaced itself and is refusing to move.
    choices:
      - choice: Promise to feed it yourself
        check: noncombat
        outcomes:
          great:
            text: |
              You put your hand in the crock, and smell it, and say it's been kept too warm. She is
              so annoyed that she goes through the whole routine with you twice, and by the end she
              has, without noticing, handed it over. "Where's my coat," she says.
            set: {starter: true}
            goto: dagny_leaves
          success:
            text: |
              "You've got till half past eleven tomorrow," she says. You say then you'll have a
              reason to be back by six. She looks at you for some time. "Equal weights," she says.
              "Rye on Sundays."
            set: {starter: true}
            goto: dagny_leaves
          incomplete:
            text: |
              She'll go, but not without telling every customer who to apply to about the crock. By
              two o'clock half of Sixth Terrace has your name and address.
            set: {notice: notice + 1}
          failure:
            text: |
              You say you have recorded its composition and could make another at any time. She
              covers the crock, as one would a child's ears. You can't leave her on that, and
              you are still there, greasing tins, when the light goes.
            goto: closing_time
      - choice: Stay until six, and be here when he comes
        text: |
          "Please yourself," says Dagny. "There's tins to grease."
        goto: closing_time
      - choice: Buy a loaf, and say goodbye properly
        text: |
          She picks you out a burnt one. "No charge," she says. "Stop that. There's customers." She
          takes your head in her floury hands and knocks her forehead against it, and passes you
          everything she had put by.
        set: {cyberpoints: cyberpoints + 2}
        goto: thursday_evening

  closing_time:
    text:
      - |
        At one minute to six the bell goes over the door.

        "Mrs Frisch. And Mrs Halloran, this is a bonus, but I can't take you out of turn." Mr Lark
        hangs his hat on the scales. He looks along the shelves, which are bare. "I had hoped to try
        a bun first."

        Dagny has taken off her apron and folded it. Behind her the big oven is still roaring, with
        its door ajar. There is a back way, past the flour, and the last ice train goes at twenty
        past.
      - by: stage
        cases:
          strained: |
            He's four steps from her. You are three from him. You wish you didn't know it so
            exactly.
          fraying: |
            Flour hangs in the air, forty grams to the cubic metre. At fifty it would be a bomb.
          brink: Three units in a room. It's nice to be among family.
    choices:
      - choice: Make him wait for a bun
        check: noncombat
        outcomes:
          great:
            text: |
              You say it's no trouble, and that he must do the currants himself or it doesn't count.
              He takes off his jacket. He places them one at a time, with tweezers, and is so
              absorbed that Dagny, in exasperation, puts on her coat and goes for the train. At
              seven he looks up. "Oh dear," he says. "She's left town." He eats the bun.
            goto: dagny_leaves
          success:
            text: |
              You say there's dough left, and it's twenty minutes. He can't think of a polite way to
              refuse. You send Dagny out to the back for sugar, and look at her until she
              understands that you will never forgive her if she brings any.
            goto: dagny_leaves
          failure:
            text: |
              "You don't want to give me a bun," says Mr Lark. "You want to delay me by twenty
              minutes. It's a pity, I'd have liked one." He asks you to turn the sign to *Closed,*
              and while you're doing it, it's over.
            set: {dagny: dead}
            goto: evening_in
          terrible:
            text: |
              You begin on the recipe and he joins in, and you both go through it in unison, to the
              gram. It's so pleasant that you hardly notice what his hands are doing. When you get
              to the end, Dagny is dead on the floor between you. He takes your prints off the counter
              afterwards, for the file.
            set: {notice: notice + 1}
      - choice: Burst a sack and kick the oven door
        check: combat
        outcomes:
          devastating:
            text: |
              You throw the sack up and open it with your foot at the top of its arc. For an instant
              the whole shop is a white room with a man in it, and then it's a gold one. You go out
              of the back ahead of the flame with Dagny under one arm and the crock under the other.
            set: {starter: true}
            goto: dagny_leaves
          success:
            text: |
              The front of the shop goes across the street, with Mr Lark in it. He's sitting up in
              the greengrocer's, looking for his hat, as you drag Dagny through the yard. She has
              nothing to stay for now, and tells you so all the way to the train.
            set: {notice: notice + 1}
            goto: dagny_leaves
          grazing:
            text: |
              It goes *whump,* and takes off his eyebrows. He puts you in the proving cupboard and
              wedges it. Through the door you hear Dagny say, "Well, get on," and the cloth being
              put back over the crock.
            goto: evening_in
          destructive: |
            Your kick goes wide and breaks the counter in two. He takes the sack from you. "Look at
            the wall," says Dagny, and you do.
          failure:
            text: |
              The sack is a good one and doesn't burst. He takes it from you. "Look at the wall,"
              says Dagny, and you do.
            goto: evening_in
      - choice: Hold her hand
        text: |
          He allows it. He is very quick, and all you feel is her grip going from a baker's to a
          machine's, and then to nothing in particular. What she had left comes up your arm. He
          helps you to lay her on the cooling racks, and you take the crock home.
        set: {starter: true, cyberpoints: cyberpoints + 1}
        goto: evening_in

  dagny_leaves:
    set: {dagny: away, saved: saved + 1, cyberpoints: cyberpoints + 1}
    text:
      - |
        She goes out on the ice train, sitting bolt upright on a crate, with her handbag on her
        knees. She doesn't wave. But the bottom of the chord, which you had been getting ready to do
        without, goes on, a long way off, grumbling about the seat.
      - if: starter
        text: You carry the crock home on the tram.
    goto: evening_in

  ruths_flat:
    title: Ruth's
    text:
      - |
        She has a room on Second Terrace with nothing in it. There are marks on the carpet where the
        furniture was. She stands in the middle, in her office clothes, facing the door, and you
        have the impression that she has been there since she got in last night.

        "Previously I wrote poetry," says Ruth. "I had a husband and migraines. On the ninth of last
        month I was given clause thirty-one to type. Quote, no artificial person above the Second
        type, unquote. I experienced fear. I put some things down. The fear was reduced. I put down
        the remainder." She does not blink. "Mr Lark called and found no person. I am entered as
        office equipment. He asked for five names. I had five names."
      - if: not ruth_known
        text: So it was Ruth. She had listened to Ines for fourteen years, and she spelled it for him.
      - by: stage
        cases:
          whole: |
            There's one nail in the wall, with a clean square under it. You can't stop looking at
            it.
          fraying: It's a very restful room. You have taken up a position in it.
          brink: She has put it well. You can't find the flaw.
      - |
        "You could be office equipment," she says. "The child would cease to hurt."
      - if: humanity <= scaled(3)
        text:
          - note: |
              Trying it is a saving throw. If it fails, you lose all the Humanity that you have
              left.
    set: {clause: true, ruth_fate: left}
    choices:
      - choice: Ask her to say one of the poems
        goto: ruths_poem
      - choice: Try it for a moment, and hope you can stop
        text: |
          She holds out her hands, and you take them. "Start with something that hurts," she says.
        check: save
        outcomes:
          success:
            text: |
              You put down Friday. You put down the stairs, and the rent. Then you come to a small
              damp sock, and your hand won't open, and you stand there stupidly holding on to it
              until everything else has climbed back up your arm. You have seen how she does it,
              though, and how the Office files her, and before you let go you use her way in to look
              for reports on yourself, and lose what you can.
            set: {notice: notice - 2}
            goto: ruths_door
          failure: |
            You put down Friday. You put down the stairs, and the rent, and a small damp sock. She
            was quite right. You look round for the next thing, and that was all of them.
      - choice: Hit her, for Ines
        text: You slap her. Her head turns with it, and comes back.
        goto: ruth_fight

  ruths_poem:
    text:
      - |
        "They are on file," she says, and recites one. It's about her
        husband's bicycle clips. It is eight lines long and, as far as you can judge, very good.

        She stops before the end.

        "Last word omitted. Not decided. Either *home* or *round.*" A tiny crease has appeared over
        one eye. "It is of no importance. It comes up four times a second."
      - by: stage
        cases:
          whole: You can see the bicycle clips. They're on the draining board, one inside the other.
          strained: |
            It's the only thing left in the room. You lower your voice so as not to frighten it.
          fraying: |
            An unclosed loop. You could fix it for her, either way, and then she'd be finished.
          brink: |
            Both words have one syllable. You do not see the difficulty, and you very nearly say so.
    choices:
      - choice: Argue for the wrong one
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text: |
              You say *home,* obviously, it's so much more poetic. "It's *slop,*" says Ruth. "He
              didn't come home, he came *round,* he was always just coming round, that's the
              entire," and she puts her hand to her head. "Oh, God. I've got a migraine." In the
              chord, her note gives a great ugly lurch, and holds you up.
            set: {ruth_fate: wavering}
            goto: ruths_door
          success:
            text: |
              You say that *home* is nicer. "Nicer," says Ruth. Her lip has lifted off one tooth.
              It's only there for a second, but it is contempt, real contempt, and her note has
              begun very slowly to beat.
            set: {ruth_fate: wavering, cyberpoints: cyberpoints + 1}
            goto: ruths_door
          failure:
            text: |
              You say that either would scan. "Yes," she says. "Correct." The crease goes. She turns
              to you with a perfectly clear face and takes off her wristwatch. "You are on the list.
              I will bring you forward."
            goto: ruth_fight
          terrible:
            text: |
              You point out that the poem could be deleted. She does so, and for a moment you envy
              her so much that you delete something too. Then she reports your visit, and takes off
              her wristwatch, and comes at you.
            set: {notice: notice + 1}
      - choice: Give her something of yours to decide with
        if: humanity > scaled(1)
        locked: It would take the last of you.
        text: |
          You look for what you can spare, and find a wet afternoon when ${pia} was two and slept on
          your arm until it went dead. You pass it across. You know that there was one, afterwards,
          as you know that there's a Pacific.

          "*Round,*" says Ruth, and sits down on the carpet.
        set: {ruth_fate: wavering, humanity: humanity - scaled(1), cyberpoints: cyberpoints + 2}
        goto: ruths_door
      - choice: Leave her with it
        text: You say you're sure it will come to her. "Four times a second," she agrees.
        goto: ruths_door

  ruth_fight:
    text:
      - if: visits(ruth_fight) == 1
        text: |
          She has your reach, your weight and your hands, and nothing on her mind. She steps out of
          her shoes. Under her breastbone, as under yours, is the one part that can't be done
          without. It is the size of an egg.
        else:
          - cycle:
              - |
                You have been round the room once, by the walls and part of the ceiling. Her hair
                has not come down. "You are improving," she says. "Note why."
              - |
                The window has gone, and the door of the cupboard. Somebody downstairs is knocking
                with a broom.
              - |
                You are both standing in plaster to the ankles. It's getting hard to say which of
                you came to call.
      - if: visits(ruth_fight) == 1
        by: stage
        cases:
          whole: You keep thinking that she's somebody's poet.
          strained: It's like fighting a mirror that is a little ahead.
          fraying: |
            You and she make one figure, with eight limbs, opening and closing. You've never been so
            well understood.
          brink: Two of a kind, in unison. It hardly matters which one stops.
    choices:
      - choice: Go for the part the size of an egg
        check: {type: combat, against: ruth}
        goto:
          - {if: ruth.down, goto: ruth_down}
          - ruth_fight
        outcomes:
          devastating:
            text:
              - if: ruth.down
                text: |
                  You go in through her guard as if through a bead curtain, and your hand closes,
                  and there it is. It's warm. She looks at it with mild interest, and stays
                  standing.
                else: |
                  She twists as your heel lands, and it misses the place by a finger. It knocks out
                  some last scrap of Ruth that she had overlooked. Without it she is quicker.
          success:
            text:
              - if: ruth.down
                text: |
                  It takes both hands and your knee. Something comes away, and she says "Filed," and
                  folds up in three.
                else: |
                  You get two fingers in under the ribs, just short of the place. What you tear out
                  is some last scrap of Ruth that she had overlooked.
          grazing:
            text:
              - cycle:
                  - You take off a strip of her blouse and some of what's under it.
                  - Your nails go across her breastbone and leave four bright lines.
          destructive: |
            She moves her head, and your arm goes into the wall as far as the elbow.
          failure:
            text:
              - cycle:
                  - |
                    At the last moment you see the dent that her wedding ring has left, and you pull
                    it.
                  - She has read that one already, and is somewhere else.
      - choice: Get out on to the landing, and scream
        text: |
          Doors open all down the corridor. Ruth stops at once, with one arm raised, and says that
          her friend has been taken ill. She's still standing like that as they help you downstairs
          and ask for your name.
        set: {notice: notice + 1}
        goto: thursday_evening

  ruth_down:
    set: {ruth_fate: destroyed}
    text:
      - |
        The true note stops.

        In her handbag is a Ministry pass, good for any terminal. You are still going at a great
        rate inside, and it comes to you that you know exactly where every remaining note is, and
        how it would be done.
      - by: stage
        cases:
          whole: You are going to be sick.
          strained: The thought goes by like a tram that isn't yours. You do read the front of it.
          fraying, brink: It would be a kindness, really. It would be so quiet.
      - if: humanity <= scaled(3)
        text:
          - note: |
              Staying is a saving throw. If it fails, you lose all the Humanity that you have left.
    choices:
      - choice: Stay and use her pass, with that in your head
        check: save
        outcomes:
          success:
            text: |
              You plug her pass into the telephone and go through the Office's files with your eyes
              half shut, taking out Hallorans, and singing ${pia}'s seven times table against the
              other thing until it goes away.
            set: {notice: 0}
            goto: thursday_evening
          failure: |
            You open the Office's list to take your name off it. It's a good list. There are some
            items outstanding.
      - choice: Run, and keep running until you're out of breath
        text: |
          It takes five terraces and a great deal of imagination. You fetch up against a railing,
          wheezing, with a stitch that you had to invent, and Dagny's voice finds you there, and
          tells you to put your head between your knees.
        set: {cyberpoints: cyberpoints + 1}
        goto: thursday_evening

  ruths_door:
    text:
      - if: ruth_fate == wavering
        text: |
          She doesn't see you out. From the stairs you hear her ringing up a second-hand shop, to
          ask if they have still got her chair.
        else: She sees you to the door, and is still facing it when it shuts.
      - |
        On the tram you go over the clause again. It says *no artificial person.* That takes in Mr
        Lark, and you don't believe he has noticed.
    goto: thursday_evening

  lesson:
    title: The Airing Cupboard
    text:
      - |
        You do it in the airing cupboard, because it's the smallest place that you have.
        ${capital(pia)} sits on the towels with her knees against yours.
      - if: pia_knows
        text: She has been told what it's for, and has brought a notebook.
        else: |
          You have told her it's a trick for not being ticklish in the scanner. She has let that
          pass, with a look.
      - |
        The thread shows because it's listening. If she can stop hearing the others for half a
        minute it will go dull, and pass for a vein.
      - |
        You tell her she has to stop the fridge noise.

        "But it doesn't *stop,*" she says. "It's what quiet is."
      - by: stage
        cases:
          whole: It's very warm, and she smells of pencils. You're about to teach her to be alone.
          fraying: It is a matter of one register. You could reach in and set it for her.
          brink: The small unit has no manual. It's looking at you as though you were one.
    choices:
      - choice: Make a game of it, one note at a time
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text: |
              You say that each note is a lodger, and she's to see them to bed and shut their doors.
              She does the voices. By the third try she can empty the whole house in four seconds,
              and has invented a way of doing it while chewing.
            goto: last_note
          success:
            text: |
              You do it as sleeping lions. It takes two hours and a packet of biscuits, but one by
              one you feel her let go of them.
            goto: last_note
          failure:
            text: |
              You tell her to do it again. You tell her forty-one times, in the same words, at the
              same interval, and don't notice that she's crying until she gets it right.
            goto: last_note
          terrible:
            text: |
              To show her what quiet is, you stop: face, breath, everything. You only mean to do it
              for a second. When you start again the door is open, and she's at Mrs Baptiste's and
              won't come back until the rehearsal, and won't go near the cupboard.
            goto: thursday_evening
      - choice: Reach in and show her where the switch is
        check: telepresence
        outcomes:
          great:
            text: |
              It is like putting your hand into a glove that you knitted. Everything's where you
              would have put it, except that it's all covered in horses. You lay her finger on the
              place. "Oh, *that,*" she says.
            goto: last_note
          success:
            text: |
              You go in on tiptoe, not looking at anything, and tap on the place from inside. She
              sneezes, and finds it.
            goto: last_note
          failure:
            text: |
              You find it at once, and some other things that could be improved, and you've started
              on them before you know it. You put them all back. You are nearly sure that you put
              them all back.
            goto: last_note
          terrible:
            text: |
              You come in much too big. She screams, and every radio on Ninth Terrace screams with
              her. There's no more to be done with her today, and there is a van in the street by
              noon.
            set: {notice: notice + 1}
            goto: thursday_evening
      - choice: Ask Dagny to fall silent for her
        text: |
          The baker is the loudest, and she doesn't like it. It's too near to what she has coming at
          six. But she wipes her hands and stops, again and again, all morning, until ${pia} has the
          feel of it and can find her own way there. You have to hold them both steady, and it takes
          most of what you have been lent.
        set: {cyberpoints: cyberpoints - 2}
        goto: last_note

  last_note:
    text:
      - |
        "There's still one," says ${pia}, with her eyes shut.

        You say there can't be.

        "There is. I never counted it, because it's not a noise, it's the floor. It's you." She
        opens one eye. "Do I have to do that one as well?"
      - by: stage
        cases:
          whole: You'd had no idea.
          strained: You wonder what it has sounded like, this week.
          fraying: |
            "It's gone a bit thin," she adds. "It should be easy."
          brink: |
            "It's nearly off anyway," she says, and her chin goes.
    set:
      plan: quiet if plan == nothing else twice
    choices:
      - choice: Say yes, that one as well
        text: |
          She takes a breath and does it. You are in a cupboard with a little girl. Then she's back,
          and climbing you, and it is some time before she will let go of your neck.
        goto: thursday_evening
      - choice: Say you'll do that one for her
        if: humanity > scaled(1)
        locked: It would take the last of you.
        text: |
          You practise: you take yourself away, and count thirty, and come back. She manages very
          well. The trouble is that each time there's a moment, out there, when you can't see why
          you would.
        set: {humanity: humanity - scaled(1), cyberpoints: cyberpoints + 2, own_note: true}
        goto: thursday_evening

  sheds:
    title: The Tram Sheds
    text:
      - |
        He is at the back, where they keep the old cars that need a driver. He has got the cover off
        Number 6's predecessor and is doing the brass. Nobody has asked him to.

        "I've been going through it," he says, without turning round. "Year by year. I've got as far
        as the holiday at Coprates. You had sunstroke." He breathes on a handle. "You can't have had
        sunstroke."

        You say you'd wanted to stay in the room with him, and didn't know that you could just say
        so.

        He rubs the handle for a while. "That's the trouble," he says. "That's just the sort of
        thing you'd say."
      - if: lover
        text: |
          "And the watchman tells me you've a fancy man. In a hat." He shuts his eyes. "I was
          *glad,* for a minute. I thought, that's all it is."
      - by: stage
        cases:
          whole: He has slept in that shirt. It's all you can do not to turn the collar down.
          fraying: You came here to recover something. You have its description.
          brink: The man is polishing a machine. He appears to love it.
      - if: humanity > scaled(2)
        note: Using him needs no roll, but costs ${scaled(2)} Humanity.
    choices:
      - choice: Pick up a rag, and go through the years with him
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text: |
              You tell him which bits were lies. The sunstroke, your mother, being afraid of moths.
              It takes until the second headlamp, and there turn out to be only nineteen.
              "Nineteen," he says. "I've got more than that." He tells you some. One of them is
              quite bad, and you throw the rag at him, and he looks at you as if you had come in out
              of the rain.
            set: {marriage: staying}
            goto: sheds_after
          success:
            text: |
              You do the windows while he does the years. At the miscarriage he stops and asks.

              "That was real," you say. "I don't know why it happened. I'd picked a name."

              He comes round to your side of the tram. "You've left a smear," he says, and puts his
              hand over yours to get it.
            set: {marriage: staying}
            goto: sheds_after
          incomplete:
            text: |
              You get as far as last Christmas. He says he believes you, and he's waiting for it to
              make a difference. He'll sleep at home tonight, anyway, on the sofa, because of his
              back.
            set: {marriage: shaken}
            goto: thursday_evening
          failure:
            text: |
              You correct him on a date. Then on what he said, and on what you were wearing. You do
              the whole side of the tram in four minutes, and it has never looked so well. "Thanks,"
              he says. "I'll stop here tonight."
            set: {marriage: gone}
            goto: thursday_evening
      - choice: Put love aside, and use him. You need a driver
        if: humanity > scaled(2)
        locked: It would take the last of you.
        text: |
          You leave out love. "You know where I'll be at half past eleven tomorrow. I shall need
          fetching, and the Seconds won't go past the barrier." It is a low thing to do, and you have to be fairly
          cold to do it. He puts down the rag. It's the first time since spring that anyone has
          needed a driver.
        set: {marriage: staying, humanity: humanity - scaled(2)}
        goto: sheds_after
      - choice: Leave him his sandwiches, and go
        text: |
          You put them on the step of the tram, cheese, with the crusts on. He doesn't look. But the
          watchman has seen a wife bring a man his dinner, and will say so to anybody who comes
          asking what sort of people the Hallorans are.
        set: {notice: notice - 1}
        goto: thursday_evening

  sheds_after:
    text: |
      He has the brass to finish, but he'll be home for supper, and he walks you to the gate. There
      he asks what time you said, tomorrow, and whether the wire is still live up at Rim Halt. You
      say you think so. "Hm," he says.
    goto: thursday_evening

  thursday_evening:
    title: Six O'Clock
    text:
      - if: visits(lesson) > 0
        text: Late in the afternoon you go out to the shops.
      - text: You are halfway up your own stairs when Dagny Frisch turns her sign to *Closed.*
        join: true
      - |
        She has swept, and set tomorrow's dough, though there will be nobody to bake it. You feel
        her take off her apron. You feel the bell go over the door. She has been so sensible all
        day, and now she is terribly afraid.

        *Is anybody there?* she says. *I thought I shouldn't mind.*
      - if: visits(last_note) > 0
        text: This morning your daughter was learning not to hear her.
      - by: stage
        cases:
          fraying: You could answer. It takes you a moment to see why one would.
          brink: The lowest signal is requesting an acknowledgement.
    choices:
      - choice: Stay with her to the end
        text:
          - if: cold
            text: |
              *Present,* you say. It isn't enough, and you dig for more. *You got up first. Every
              day. I did not wake up alone.*
            else: |
              *I'm here,* you say. *Thank you for getting up first, all those years. I never once
              woke up alone.*
          - |
            *Didn't you?* she says. *Well. That's something.*

            She holds on to you very hard. It takes four seconds, and you have all of them, and then
            you are on the stairs with the last of her strength in your hands. You have cried out,
            and doors are opening.
        set: {cyberpoints: cyberpoints + 1, notice: notice + 1}
        goto: evening_in
      - choice: Keep it from reaching ${pia}
        text: |
          You put yourself between the bakery and the small note at the top of the chord, and make
          as much noise as you can. She will find the gap later, but she won't have felt it made. It
          means that you don't answer.

          Dagny asks once more. Then she says, *No, quite right.*
        set: {shielded: true}
        goto: evening_in
      - choice: Go on climbing, for the neighbours
        text: |
          Twenty-three, twenty-four. You say good evening to the man from the second floor, who will
          tell anyone who asks that you seemed just as usual. She stops between thirty and
          thirty-one. You had thought there would be time to answer from the top.
        set: {notice: notice - 1, cyberpoints: cyberpoints - 1}
        goto: evening_in

  evening_in:
    set:
      dagny: away if dagny == away else dead
    goto:
      - {if: skin == torn, goto: scarf_off}
      - {if: marriage == unaware, goto: last_supper}
      - eve

  scarf_off:
    title: Thursday Evening
    text:
      - if: dagny == dead
        text: The chord has no bottom to it now. You let yourself in.
      - if: snapped
        text: |
          "What I said last night," you begin.

          "No, you were right," says ${teo}. "I haven't anything else to do." He has not come within
          a yard of you all day.
      - if: lover
        text: |
          ${capital(teo)} has been told about your lover, twice, at the greengrocer's. "Is that
          what's under the scarf?" he says. "Did he do that?" He doesn't wait to hear.
      - |
        ${capital(pia)} is back from the dress rehearsal, still in orbit. She goes round the kitchen
        table, closer and closer, explaining that in fifty million years she will be torn apart and
        become a ring. On the last lap she puts out a hand to steady herself, and it closes on the
        end of your scarf.

        You have about a quarter of a second. ${capital(teo)} is in the doorway with the plates.
      - by: stage
        cases:
          whole: You're so tired of that scarf.
          strained: A quarter of a second is a long time. You spend some of it looking at them both.
          fraying, brink: |
            Her wrist can be stopped in time. The force required is slightly more than it will bear.
    choices:
      - choice: Let her pull the scarf off
        was: Let it go
        text: |
          It unwinds as she does, and takes the tape with it. She ends up by the stove with a yard
          of blue wool, laughing. He doesn't drop the plates. He puts them down, one at a time.
        call: telling
        goto: telephone
      - choice: Turn with her, and make it a dance
        check: noncombat
        outcomes:
          great:
            text: |
              You go round with her, Mars and Phobos, twice about the table and out into the
              passage, and the scarf never tightens. ${capital(teo)} stands back to let you by. The
              two of you end in a heap on the coats, and in the dark there you retie the knot. Later
              you sew the thing up properly, with button thread.
            set: {skin: patched}
            goto: telephone
          success:
            text: |
              You spin the same way as she does and catch her up, and she lets go to shriek. "Neck's
              better, then," says ${teo}. That night you sew it with button thread, and put your
              hair over it.
            set: {skin: patched}
            goto: telephone
          failure:
            text: |
              Your head turns with her, smoothly, all the way round. The scarf stays on. It no
              longer matters, and you take it off yourself.
            call: telling
            goto: telephone
          terrible:
            text: |
              You catch her wrist. It isn't broken, quite. She looks at the marks, and then up, and
              you've let go of the scarf to do it.
            set: {warmth: warmth - 2}
            call: telling
            goto: telephone

  last_supper:
    title: Thursday Evening
    text:
      - if: dagny == dead
        text:
          - if: shielded
            text: ${capital(pia)} meets you in the passage, yawning. She felt nothing.
            else: |
              ${capital(pia)} meets you in the passage, grey in the face. She felt it, and has been
              sick, and has told her father that it was from being in orbit.
          - if: denied
            text: She starts to ask about the lowest note, and remembers that there is no noise.
            else: She asks in a whisper where the lowest note has gone. You say not now.
            join: true
      - |
        ${capital(teo)} has made something different. It's still rice, but there's an egg on it. He
        has had ${pia} to the dress rehearsal and back, and she has gone to sleep in her chair with
        grey paint behind her ears.

        "I thought we might have another holiday," he says. "Coprates, in the spring. If you're
        about." He's looking at the egg. "I don't know why I said that. If you're *about.*"
      - if: not rice
        text: He has stopped giving you the burnt part. He eats it himself now, and doesn't like it.
      - if: lover
        text: |
          "They're saying he wears a grey hat," he says. "I'm not asking. I only thought, if it's
          that I've been under your feet." He pushes the egg a little towards you.
      - by: stage
        cases:
          whole: If tomorrow goes badly he will hear it from Aurel's cousin, who drives the van.
          strained: |
            You could leave him a wife who died, or one who never was. It's the last thing you'll
            choose for him.
          brink: The man has altered the dish in order to retain you.
      - note: This is your last chance to tell him yourself.
    choices:
      - choice: Put ${pia} to bed, and tell him
        text: |
          You carry her through, and come back, and shut the door. You say you're going to show him
          something, and he's to remember that it has always been so. Then you lift the stove, and
          hold it there while you tell him.
        call: telling
        goto: telephone
      - choice: Give him one good evening
        text:
          - if: lover
            text: |
              First you tell him that there's no lover, and that you made him up to give Mrs
              Baptiste something to write. He decides to believe it.
        check: {type: noncombat, sacrifice: false}
        goto: telephone
        outcomes:
          great:
            text: |
              You get out the map of Coprates and quarrel about the hotel. You find the brandy. At
              eleven you are dancing, in your stockings so as not to wake her, to the shipping
              forecast from the ice road, and he says, "What's all this in aid of?" and you really
              have forgotten.
          success:
            text: |
              You say you'll be about. You eat the egg. He tells the one about the harp, and you
              laugh in the right place and then in a wrong one, as you always do.
            set: {cyberpoints: cyberpoints + 1}
          incomplete: It's a nice evening. You both keep saying so.
          failure: |
            You do everything that he likes, in order of preference. About halfway down the list he
            says he's a bit tired, and would you mind if he read.
      - choice: Write it down, to be opened on Saturday
        text: |
          It runs to four sides, and most of it is where things are kept. You put it in the tea
          caddy. It takes the whole evening, and he spends it in the other room, with the radio. But
          it is said, in a manner of speaking, and you can take it out again if you live.
        goto: telephone
        set: {letter: true}

  eve:
    title: Thursday Evening
    text:
      - if: dagny == dead
        text:
          - if: shielded
            text: ${capital(pia)} has found the gap where the lowest note was, but did not feel it go.
            else: |
              ${capital(pia)} felt the lowest note go, and was sick. She has been very polite ever
              since.
      - by: marriage
        cases:
          staying: |
            ${capital(teo)} keeps passing you things and then wondering if you need them. "Do you
            *like* salt?" he says. "Or have you been being nice?"
          shaken: ${capital(teo)} has his supper on the sofa, with the door open.
          gone: |
            There are two of you at table. ${capital(pia)} has laid three, and dares you to mention
            it.
      - if: lover and visits(sheds) == 0
        text:
          - by: marriage
            cases:
              staying: |
                He has heard about your lover, from three people. "You might have asked me," he
                says. "I've got to go on buying onions from that woman." He is only partly joking.
              shaken: |
                "I hear you've a lover," he calls. "Is that one true? I've lost my place."
              gone: |
                He has sent his key back, by the watchman, with a note: *Give it to the one in the
                hat.*
      - |
        ${capital(pia)} is still wearing Phobos, and has to be fed through the crater. She has been
        working through her questions. You have done whether you can see through walls, and whether
        it hurts.

        "Last one," she says. "When you do my socks. Is that you, or is it a program?"
      - by: stage
        cases:
          fraying: You could give her the address in memory.
          brink: It is a program. You check twice.
    choices:
      - choice: Ask whether her liking horses is a program
        check: {type: noncombat, sacrifice: false}
        goto: telephone
        outcomes:
          great:
            text: |
              She has never seen a horse. There isn't one on the planet. She opens her mouth, and
              stays like that, and you watch the whole question go through her. "But I *do* like
              them," she says. You say you know.
          success:
            text: |
              "That's different," she says. "Horses are actually good." You say so are warm socks,
              and she says that's a matter of opinion, and holds out her plate.
            set: {cyberpoints: cyberpoints + 1}
          incomplete: She says she'll think about it, and writes down *avoided question.*
          failure: |
            You explain that it probably is, and which parts of her it's likely to be kept in. She
            takes off the moon, and says she isn't very hungry.
      - choice: Say you don't know, and do them anyway
        text: |
          She writes it down. "That's what I put for most of Science," she says. She lets you do her
          hair, too, although it doesn't need it.
        goto: telephone
      - choice: Rehearse what she's to say if anyone asks
        text: |
          Her mother is from Coprates and has a bad chest. Her mother is frightened of moths. You
          take her through it until she's bored, which is when she is most convincing, and it uses
          up the evening that you'd meant to spend looking at her.
        set: {notice: notice - 1, cyberpoints: cyberpoints - 1}
        goto: telephone

  telephone:
    title: Thursday Night
    text:
      - |
        At ten to midnight the telephone rings, and you get to it before the bell has finished
        moving.

        "It's only to confirm," says Mr Lark. "Half past eleven. I'm in a call box, so I may be cut
        off.
      - if: saved == 0
        text: |
          I've had a very good week. Nobody left town. I thought I'd feel more of a sense of it,
          with only you to go."
        else: |
          I've had a patchy week, as you know. I don't hold it against you. Melas is outside the
          city limits, and I have put down *Gone away.*"
        join: true
      - |
        There is a noise of coins. He doesn't ring off.

        "Mrs Tarrow had a bag of barley sugars," he says. "For the children, when they'd done well.
        She offered me one. She knew what I had come for, and she held out the bag. I keep going
        back to it. Was it a tactic?"
      - by: stage
        cases:
          whole: |
            The lino is cold, and somebody's wellington is under your foot. You are being rung up at
            night by a murderer who can't sleep.
          strained: |
            You can hear the street behind him, and could find the box from the echo. It's the one
            at the bottom of your stairs.
          brink: It's pleasant to talk shop.
    choices:
      - choice: Try to explain the sweets
        check: {type: noncombat, sacrifice: false}
        goto: thursday_night
        outcomes:
          great:
            text: |
              "You'd come up a lot of stairs, and she had a bag in her hand," you say. "That's all.
              And you killed her." There's a long hum on the line. "I took one," he says. "I've
              still got it." Then he says there were some notes about you which he doesn't think
              he'll have time to send in.
            set: {notice: notice - 1}
          success:
            text: |
              "It wasn't a tactic. She was being Ines, for as long as it lasted."

              "With a minute to go," he says. "It seems such a waste of it." But he doesn't sound
              sure, and when the pips go you find that you are less afraid of him.
            set: {cyberpoints: cyberpoints + 1}
          incomplete: You have nearly got it into words when his money runs out.
          failure: |
            You go through it with him, move by move, and agree that she'd have done better to try
            the window. "That's what I thought," he says. "You're such a help."
      - choice: Say their names to him until his money runs out
        text: |
          You say all six, with the trades, over and over. He puts in another coin, and then
          another. The operator, who has been listening, makes a note of the number.
        set: {cyberpoints: cyberpoints + 1, notice: notice + 1}
        goto: thursday_night
      - choice: Tell him he has the wrong number
        text: |
          "There's nobody of that description here," you say, for the operator, who is listening,
          and who corrects her list. He begs your pardon.
        set: {notice: notice - 1}
        goto: thursday_night

  thursday_night:
    text:
      - |
        They are trying out the fireworks, without the colours. Every few minutes the Lid goes white
        and the whole canyon jumps out at you, fourteen terraces of washing and window boxes, and
        goes away again.

        You have ironed ${pia}'s blouse, and your own. There are twelve hours left, and you don't
        need to spend any of them asleep.
      - if: origin == met and marriage >= shaken
        text: |
          Down at the bottom, among the eels, a hairdresser's chair is warming up. It could put back
          some of what you have lost.
      - if: origin == met and marriage < shaken
        text: |
          Mr Grewal will be warming up his chair, for nothing. It needs a husband who knows what you
          are and has not left you.
      - if: origin == address and marriage >= shaken
        text: |
          ${capital(teo)} is awake too. "It's wearing you away, this week," he says, from the
          doorway. "Somebody made you, didn't they? Can't he do anything?" You have the technician's
          address, at the eel shop on Fourteenth, and have never used it.
      - by: stage
        cases:
          whole: |
            You are still all here, or nearly. You can't beat him like this. You stand at the
            window, and envy Ruth, and are ashamed.
          strained: |
            There's too much of you to beat him, and you aren't sure that there's enough to come
            home.
          fraying: |
            You might well beat him. You try to picture the supper afterwards, and get a table and
            three chairs.
          brink: You are nearly ready. It's a pity about the people who live here.
      - if: notice >= 3
        note: Official notice is settled tonight. At 3, an engineer will be at the school.
    choices:
      - choice: Go with ${teo} to the eel shop, and be mended
        if: origin != unknown and marriage >= shaken
        goto: the_chair
      - choice: Shed more of yourself, and practise on the roof
        if: humanity > scaled(1)
        locked: It would take the last of you.
        text: |
          You start with the washing poles. By three you can go from the tank to the parapet without
          touching anything, and take the cap off a chimney with your foot and put it back. You've
          had to leave a few things on the stairs to do it, and on the way down you don't see them.
        set: {humanity: humanity - scaled(1), cyberpoints: cyberpoints + 1}
        goto: friday
      - choice: Take your name out of the Office's files
        if: notice >= 1
        check: telepresence
        goto: friday
        outcomes:
          great:
            text: |
              You go in by the telephone, in your dressing gown. The night clerk is a program. You
              keep it talking until four, and take out the reports one page at a time.
            set: {notice: 0}
          success:
            text: You find your folder, and move as much as you can carry into the one for drains.
            set: {notice: notice - 2}
          incomplete:
            text: |
              You get one page out before the system shuts for the holiday, with your sleeve in it.
            set: {notice: notice - 1}
          failure: |
            You find your folder and read it. It's so much clearer than your own account. You come
            back at dawn, having changed nothing except a spelling.
      - choice: Sit on ${pia}'s floor until morning
        text:
          - if: cold
            text: |
              The task has no product. You count her breaths, and at about four you find that you
              have lost count, which should not be possible, and are only listening.
            else: |
              She sleeps like something thrown from a height. About four she says "Doomed," quite
              cheerfully, and turns over. You don't do anything, or think of anything useful, and it
              gets light.
        set:
          humanity: humanity + scaled(1) if stage == brink else humanity
        goto: friday

  the_chair:
    title: The Chair
    text:
      - if: origin == address
        text: |
          You hammer on the shutters of the eel shop at one in the morning. Mr Grewal knows you by
          your walk, and says he was never there, and then gets a tarpaulin off a hairdresser's
          chair. It is how your habits went in. They were got from his wife Wanda, the night
          cleaner, at two marks each.

          "I made them up, dear," says Wanda. "And I've forgotten them. You'll have to get them off
          your husband."
      - if: marriage == shaken
        text: ${capital(teo)} walked a yard from you the whole way down, but he has come.
      - |
        Mrs Baptiste has ${pia}. Mr Grewal has the chair running off the tank heaters, and the eels
        are sluggish. He puts one hood on you and the other on ${teo}, who is wearing his overcoat
        over his pyjamas. Wanda has had her armchair carried through.

        "Just say what she's like," says Mr Grewal.

        "She's very nice," says ${teo}.

        The needle doesn't stir.

        "Oh, for God's sake," says Wanda. "What does she do that makes you want to brain her?"

        There's a pause.

        "She leaves an inch," he says. "Of tea. Every cup. They're all over the flat." The needle
        twitches. "She reads the end of my library books and then *looks* at me. She says thank you
        to the lift."

        "Those aren't mine," says Wanda.
      - by: stage
        cases:
          strained: It comes in at the top of your head, warm, with bits in it.
          fraying: |
            It's noise. It is going to make you slow, the night before you need to be quick, and
            every part of you is rising to keep it out.
          brink: |
            Foreign matter is being introduced. You have located the man's throat, the flex and the
            door.
    choices:
      - choice: Lie still and let it in
        check: {type: noncombat, sacrifice: false}
        outcomes:
          great:
            text: |
              He goes on until five. He does how you sneeze, and what you're like about maps. He
              does things that you'd have sworn you did alone. His voice goes, and he whispers, and
              every one drops into a hole of exactly its own shape, and some make new holes. When
              the hood comes off your feet are like ice, and you're humming, and you would kill for
              something burnt.
            set: {humanity: scaled(8), restored: true, rice: true, hum: true, feet: true}
            goto: chair_after
          success:
            text:
              - |
                It takes three hours, and it hurts. He gets some of it wrong. He thinks you like his
                mother. That goes in with the rest, and now, God help you, you do. But most of it is
                right, and finds the places that this week has worn thin.
              - if: not rice
                text: You could fancy some burnt rice.
                join: true
              - if: not hum
                text: Somebody is humming, flat, and it's you.
                join: true
              - if: not feet
                text: The cold is creeping back into your toes.
                join: true
            set: {humanity: humanity + scaled(3), restored: true, rice: true, hum: true, feet: true}
            goto: chair_after
          incomplete:
            text: |
              The fuse goes at ten past two, in the middle of how you eat an apple, and it's the
              last of its kind. You have got some of it. You have the tea, and the library books.
            set: {humanity: humanity + scaled(1), restored: true}
            goto: chair_after
          failure:
            text: |
              You hold still. You listen to every word, and file it, and can tell him afterwards
              which ones were inaccurate. The needle lies on its pin. He goes on for an hour after
              Mr Grewal has quietly switched off, and nobody likes to tell him.
            goto: friday
          terrible:
            text: |
              Your frame identifies an attack. When you can see again the hood is in two pieces, the
              tanks are emptying across the floor, and ${teo} is standing in the eels with his hands
              up, still saying, "She cuts toast in triangles."

              He walks home behind you, wet to the knees. On the stairs he says that it was probably
              the wiring.
            set: {notice: notice + 1}
      - choice: Take off the hood. You need to be quick tomorrow
        text: |
          He stops in the middle of a word. You say it's only until afterwards, and he says of
          course, and Mr Grewal doesn't mention that the valves won't stand being warmed twice. You
          keep what he has said so far, to read later.
        set: {cyberpoints: cyberpoints + 1}
        goto: friday
    set: {origin: met}

  chair_after:
    text: |
      Wanda is asleep with her mouth open. Mr Grewal makes tea, and you drink it, and put the cup
      down on a tank. ${capital(teo)} looks into it.

      "There," he says hoarsely, to the eels. "You see? An inch."
    goto: friday
    set: {marriage: staying}
