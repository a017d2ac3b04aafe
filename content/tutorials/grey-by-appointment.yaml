# The tutorial for the Third rules. A whole scenario fits in one file like this one.
title: Grey by Appointment
author: The Tin Soul project
blurb: >-
  You are an android who does not age. For twenty-two years your hairdresser saw to that, and never asked why.
  Her funeral is at four, and your roots are showing. Content note: bereavement, a fight, loss of self.
rules: third
options:
  cyberpoints: true
character:
  name: Edie Sarn
  humanity: 7

cast:
  collector:
    name: The collector
    humanity: 1
    # He strikes back after each of her attacks. A sequence takes its passages in turn, and repeats the last.
    hit:
      - sequence:
          - He puts you through the shelf of conditioners. Your body makes a note of how it was done.
          - His knuckles find a switch under your ear. When the room comes back, it is easier to measure.
          - He bends your wrist past where a wrist goes. You forget to cry out.
          - Your head meets the edge of a basin. The basin comes off worse, and you lose the words of a song.
          - He hits you again. It is only information.
    miss: He lunges, and Connie's chair, which never did lock, spins him into the coats.

# Everything that the story remembers is declared here.
variables:
  hat: false
  promised: false
  voice_kept: false
  scissors: false
  fate:
    one_of: [wrecked, gone, has_card]
  spoke: false

# The player's notes. `check` proves that no play shows one of these names before a passage `introduces` it.
journal:
  speech:
    name: Speak at the funeral
    under: Goals
    if: visits(chapel) == 0
    text: It is at four. You will need to be yourself.
  find_card:
    name: Get the colour card
    under: Goals
    if: visits(card) == 0
    text: It is somewhere in the salon, and it shows what you are.
  connie:
    name: Connie Baptiste
    also: [Connie]
    under: People
    text:
      - Your hairdresser for twenty-two years.
      - if: visits(card) > 0
        text: She knew from the first visit.
        join: true
  jude:
    under: People
    text:
      - Her grandson, who has the keys.
      - if: promised and visits(urn) == 0
        text: He asked you to find him after the funeral.
        join: true
  collector:
    name: The collector
    also: [collector]
    under: People
    text: An older android, kept for finding your kind.
  colour_card:
    name: The colour card
    also: [boat paint]
    under: Carried
    if: fate != has_card
    text: Your mixture, with thirty more years of it written out in advance.
  scissors:
    name: Connie's scissors
    under: Carried
    if: scissors
    text: They cost you the last line of the card.

# Where play goes if Humanity reaches 0.
lost: natural_colour

scenes:
  mirror:
    title: Roots
    text:
      - introduces: connie
        text: |
          There is a centimetre of black along your parting. It is the black that you were issued with.

          Twenty-two years ago you walked into Connie Baptiste's salon, on the cheap side of Mars, and asked for a
          little grey. For a play, you said. Every fourth Thursday since then she has put in slightly more. She never
          asked how the play was going.

          The funeral is at four, and you are down to speak. Tomorrow the shop will be cleared, and somewhere in it is
          a card that says what she put on your head. There are people who would pay to read it.
      - note: >-
          You are a Third, an illegal android passing as a woman. You have one number, Humanity. The more you have,
          the better you live and the worse you fight. At 0 only the machine is left.
    choices:
      - choice: Wear the hat that Connie hated
        text: She said that it made you look like a boiled egg. It covers the parting.
        set:
          hat: true
        goto: street
      - choice: Go bareheaded, in the last of her work
        text: It is a very good grey. People have given up seats to it.
        goto: street

  street:
    title: Pumphouse Street
    text:
      - >-
        The other Thirds have felt your grief. You have never met them, but you were all built on one wavelength,
        and they crowd in at the edge of your thoughts like neighbours with covered dishes.
      - if: cyberpoints > 0
        text:
          - note: >-
              Their help is your Cyberpoints. Spend one to roll again. The best roll on the die earns one, and the
              worst loses one.
      - introduces: jude
        text: >-
          Connie's grandson Jude is sitting on the salon step in a borrowed suit, with the keys. He is nineteen. She
          had got him as far as shampooing.
      - >-
        "We're shut, Mrs Sarn," he says. "Obviously."
      - note: >-
          Getting on with people is a non-combat roll. The more Humanity you have, the likelier it is, and failing
          costs 1 Humanity.
    choices:
      - choice: Sit down by him and ask for ten minutes inside
        check: noncombat
        goto: till
        # Only success and failure are required. Other degrees borrow from them whatever they leave out.
        outcomes:
          success:
            text: >-
              You ask whether he has eaten, and he has to think. He hands over the keys. "Find me after," he says.
              "I won't know anyone under seventy."
            set:
              promised: true
          great: >-
            You do her voice, saying what she would have said about the suit. He laughs until he needs your
            handkerchief, and trades you the keys for it. "Find me after?" You say that you will.
          incomplete: >-
            You say that you left an umbrella. It has never rained on Mars. He gives you the keys anyway. "Find me
            after," he says, "and tell me what it really was."
          sacrificed: >-
            You read his pulse off his neck and try phrases until it slows. The fourth one works. He gives you the
            keys and asks you to find him after, and you feel nothing about it.
          failure: >-
            You tell him that eighty-one is above average. He looks at you, drops the keys on the step and walks off.
          terrible: >-
            "We're shut, Mrs Sarn," you say, exactly as he did, crack and all. You meant it as sympathy. He goes so
            fast that he leaves the keys.
      - choice: Leave him in peace and break in at the back
        text: You wait in the alley until he has gone. The padlock comes apart like a biscuit.
        goto: till

  till:
    title: Connie's
    text:
      - >-
        Three chairs, two hood dryers, a smell of ammonia and mints. The till wakes as you pass.
      - >-
        "Hello, trouble," it says. "Take a seat, I'm running late." She recorded that herself, and there is no other
        recording. The till also holds a photograph of every haircut, which makes 286 of your unchanging face.
      # `stage` says how much of the character is left: whole, strained, fraying or brink.
      - by: stage
        cases:
          whole: You very nearly take a seat.
        else: The recording is three seconds long. You wish that you had not timed it.
      - note: >-
          Telepresence sends your mind into a machine, and is rolled like non-combat. For either, you may sacrifice
          instead: pay 1 Humanity, skip the roll, and succeed.
    choices:
      - choice: Slip inside and remove only your pictures
        check: telepresence
        goto: card
        outcomes:
          success:
            text: >-
              You go back through the years, taking yourself out. The till is left thinking that Thursdays were quiet.
            set:
              voice_kept: true
          great: >-
            She is in every picture, a thumb or an elbow in the mirror. You rub yourself out and leave 286 pictures
            of bits of Connie.
          incomplete: >-
            The pictures go, and so does everything that the till knew about sevens. The voice is safe.
          sacrificed: >-
            You stop being a woman visiting a till and become, briefly, a better till. The pictures go and the voice
            stays. It is hard to see why you should climb out.
          failure: >-
            It is so restful in there, among the sums, that you spread out. When you come to yourself you have
            overwritten everything. "Hello, user," says the till.
          terrible: >-
            You pull at the first picture and the whole memory unravels. "Hello, tr," says Connie. You stand there
            for a minute with your mouth making the dialling tone.
      - choice: Risk nothing, and crush its memory, voice and all
        text: It is the size of a sugar lump. "Take a seat," says Connie, and you close your hand.
        goto: card

  card:
    title: Under S
    text:
      - introduces: colour_card
        text: |
          The colour cards are in a shoebox. Yours is four cards, taped together.

          *Sarn, E. Tea, no sugar, doesn't drink it. Hair is not hair. Use the boat paint.* That is dated your first
          visit.

          Below it runs every appointment, with the mixture. You turn it over. The dates go on, in the shaky capitals
          of this last winter, past today and down the back, for thirty more years. *Temples white from here. Thin it
          a bit. She'll fuss.* The last line says *ALL SILVER. She'll look lovely.*

          The shop bell rings.
    choices:
      - choice: Pocket her scissors first, to remember her by
        text: >-
          It takes a second too long. A man reaches over your shoulder and snatches at the card. You keep all of it
          but the last line.
        set:
          scissors: true
        goto: collector
      - choice: Get the card safe first, inside your blouse
        text: >-
          "Saw that," says a man.
        goto: collector

  collector:
    text:
      - introduces: collector
        text: >-
          He wears a removal firm's overall. He helps himself to a mint, wrapper and all. He is an android too, of an
          older make, a collector, and he is kept for finding yours.
      - >-
        "Dentists are best," he says. "Cobblers. Somebody always knows, and then they die, and it's in a box. I don't
        do faces. The name off the card goes upstairs, and upstairs sends somebody." He takes hold of your collar.
      - note: >-
          Combat runs the other way: the less Humanity you have, the better you hit. It will take
          ${collector.humanity + 1} hits to stop him. Until then he strikes back after each attack, and each blow that
          lands costs you 1 Humanity.
    goto: fight

  # A fight is a scene that leads back to itself.
  fight:
    text:
      - by: stage
        cases:
          whole:
            - if: visits(fight) == 1
              text: You have never hit anyone. You are worried about the mirrors.
              else: You keep wanting to stop and sweep up.
          strained:
            - cycle:
                - Your feet have moved apart without being asked. You think about your speech.
                - The speech began with a joke. You are fairly sure of that.
          fraying:
            - cycle:
                - The room contains nineteen things with an edge. It is a well-equipped room.
                - He drops his left shoulder before he moves. There is something on at four.
          brink:
            - cycle:
                - Target at one metre. The dead woman's name is available if required.
                - Everything is very clear. The card weighs six grams.
      - if: visits(fight) == 2
        text:
          - note: >-
              Losing Humanity makes you a better fighter and a worse speaker, and you still have a speech to give.
              There are other ways out of a fight.
    choices:
      - choice: Hit him
        check:
          type: combat
          against: collector
        # The first line that fits is taken. &next names this route, so that *next can repeat it below.
        goto: &next
          - if: collector.down
            goto: walk
          - fight
        outcomes:
          success:
            text:
              - if: collector.down
                text: You hit him under the breastbone. He sits down in the middle chair and stops.
                else: Your elbow goes in as though it had been there before. Something comes loose in him, and rolls.
          brilliant:
            text:
              - if: collector.down
                text: >-
                  Two steps, a turn, the tail of a comb. He is switched off before he lands. You could do that all
                  day.
                else: You go up the wall and come down on him with both knees. Half of his face stops working.
          damaging: You leave a dent in him. He feels round the edge of it with a thumb, and comes on.
          grazing:
            text:
              - sequence:
                  - You tear the pocket off his overall. It is full of other people's cards.
                  - Your nails go down his sleeve, and come away with fluff.
          failure:
            text:
              - cycle:
                  - You swing your handbag. He watches it go by.
                  - You pull the punch, out of manners.
          misfire: You punch a washbasin, and apologise.
      - choice: Reach into the dryer behind him and overload it
        once: true
        check:
          type: telepresence
          destructive: true # which makes it a combat roll
          against: collector
        goto: *next
        outcomes:
          success:
            text:
              - The hood drops over his head and goes to a setting that it does not have.
              - if: collector.down
                text: He stays under it.
                else: He comes out smoking.
                join: true
          grazing: A spark jumps to his ear. He brushes it off.
          destructive: The other dryer explodes. Connie had just finished paying for it.
          failure: You cannot bring yourself to hurt it. It blows warm air on his neck.
      - choice: Talk him down, by asking who does his hair
        if: visits(fight) > 1
        once: true
        check:
          type: noncombat
          sacrifice: false
        outcomes:
          success:
            text: >-
              "Nobody," he says. You recite the back of the card. He asks for the last line again. "Wrong shop," he
              says eventually, and takes the mints with him.
            set:
              fate: gone
            goto: walk
          great: >-
            He looks in the mirror. You tell him that Connie would have taken it shorter at the sides, and you show
            him, with her scissors. He leaves empty-handed, feeling the back of his neck.
          incomplete: >-
            He stops with his fist drawn back, hunting for the answer. He is still hunting as he wanders out into
            the street. It may take him years.
          failure: >-
            "It came like this," he says. "So did yours." You cannot think of a reply.
          terrible: The question comes out as a burst of static. He answers in kind, and you understand him perfectly.
      - choice: Let him have the card, and with it your name
        if: visits(fight) > 1
        text: You throw it behind the basins. He lets go of you at once. "Post goes up at midnight," he says.
        set:
          fate: has_card
        turning_point: You let the collector have the card.
        goto: walk

  walk:
    title: Ten to Four
    text:
      - if: fate == wrecked
        text: You leave him folded in the skip, with the broken fittings.
        assume: collector.down # a fact, which `check` proves of every play that shows this passage
      - if: hat
        text: The hat has come through without a mark. It would.
        else: You comb your hair over the parting with your fingers.
      - by: stage
        cases:
          whole, strained: On the way to the chapel your knees start shaking, and you let them.
          fraying: The chapel is 400 metres away. You remember to slow down for the hill.
          brink: You proceed to the venue.
    goto: chapel

  chapel:
    title: A Few Words
    assume: collector.down or fate != wrecked
    text:
      - >-
        Sixty women have come, and every one of them needs her hair doing. They have sat in order of appointment.
        The minister nods to you.
      - by: stage
        cases:
          whole, strained: Jude is in the front row, picking at his cuff.
          fraying: The grandson is in the front row. You know that you are fond of him.
          brink: Sixty-two humans, one box.
      - note: Some rolls allow no sacrifice. This one takes whatever Humanity you have brought back.
    choices:
      - choice: Put away your notes and talk about her
        check:
          type: noncombat
          sacrifice: false
        goto: urn
        outcomes:
          success:
            stakes: Jude will hear it
            text: >-
              "She knew what colour we all really are," you say, "and she never told." There is a pause, and then
              a low, guilty laugh goes along the pews.
            set:
              spoke: true
          great: >-
            You say that you went to her for twenty-two years and thought that you were getting away with something.
            "So did I," calls a redhead of ninety. Then they are all at it, and the minister has to sit down.
          incomplete: >-
            "She was always running late," you say. "I'd have waited." You cannot get any further. It seems to be
            enough.
          failure: >-
            You open your mouth and find the dates. You give all 286 of them, in order. Somebody leads you back to
            your seat.
          terrible: >-
            You say that the deceased was satisfactory. In the silence you notice that you have not blinked since
            the salon, and that the front row has noticed too.
      - choice: Shake your head and stay in your seat
        text: They think that you are overcome. The minister says a few words instead, and calls her Constance.
        goto: urn

  urn:
    title: By the Tea Urn
    text:
      - if: promised
        text: You find Jude after, as he asked you to.
        else: Jude is by the urn, hiding from aunts.
      - if: spoke
        text: >-
          "I might keep the shop on," he says. "They keep asking. Only I don't know what anybody has." He is looking
          at your hairline.
        else: >-
          "Clearance is at nine," he says. "I thought somebody might say something that made me keep it."
        join: true
      - by: stage
        cases:
          fraying: You are holding a cup. You look to see what the others are doing with theirs.
          brink: There was a reason for keeping the card. It has to do with this one. You go over it until it comes back.
        if: fate != has_card
    choices:
      - choice: Say it now, to him alone
        if: promised and not spoke
        locked:
          - if: not spoke
            text: He might listen, if you had made friends on the step.
        once: true
        check: noncombat
        outcomes:
          success:
            text: >-
              You tell him that she let nobody else shampoo, in fifty years, and that she used to stop cutting to
              watch him do it. He looks at his hands. "I could give it till Christmas," he says.
            set:
              spoke: true
          sacrificed: >-
            You have twenty-two years of her voice, and you build a sentence out of it. "Keep the shop on, trouble."
            He goes white, and says that he will. She never said it.
          failure: >-
            You tell him what the lease is worth. He says that he knows, thanks, and that it is why they are selling.
      - choice: Trust him with the card, and with what you are
        if: fate != has_card
        locked: The collector has it. # shown beside the choice while its `if` is false
        goto:
          - if: spoke
            goto: thursday
          - kitchen
      - choice: Keep your secret, and say goodbye
        goto:
          - if: fate == has_card
            goto: night_train
          - own_hand

  thursday:
    title: Every Fourth Thursday
    ending: victory
    hint: Give Jude a reason to keep the shop, and then trust him.
    assume: spoke and fate != has_card
    text:
      - He reads the front. He reads the back. He could get a year's rent for it at any police station.
      - if: scissors
        text: >-
          "The end's torn off," he says. "How does it come out?" You tell him. He writes it on his hand.
      - |
        "I wondered why we had boat paint," he says at last.

        On Thursday there is a new name over the door.
      - if: voice_kept
        text: >-
          "Hello, trouble," says the till.
        else: The till has nothing to say, so Jude says it. "Hello, trouble."
        join: true
      - >-
        He brings you a tea, and sets it down for you not to drink. His hands are shaking, and he overdoes the
        temples. You come out looking three years older than you should.
      - by: stage
        cases:
          fraying, brink: >-
            You lost a good deal on the day of the funeral, and it takes you a moment to work out what comes next.
            Then you tip him.
        else: You tip him.

  kitchen:
    title: House Calls
    ending: partial
    hint: Trust Jude, though nothing has made him keep the shop.
    assume: not spoke and fate != has_card
    text: |
      He reads both sides, and gives it back, and says nothing. The shop is cleared at nine. He takes a job at the
      waterworks.

      A month later he is at your door with a carrier bag. "I'm not a hairdresser," he says. "It's only that it's
      her writing." He does it over the kitchen sink, badly, with the card propped against the taps.

  own_hand:
    title: A Steady Hand
    ending: partial
    hint: Keep the card, and keep it to yourself.
    assume: fate != has_card
    text:
      - if: spoke
        text: Jude keeps the shop on. He waves when you pass, and you wave back from under a headscarf.
        else: The shop becomes a place that sells batteries. Jude goes to the waterworks.
      - |
        You buy the paint at a chandler's, on a planet with one lake. Every fourth Thursday you stand between two
        mirrors and follow the card. Nobody else ever touches your head.

        You never miss a strand. Around the second year you start making a cup of tea first, and keeping yourself
        waiting.

  night_train:
    title: The Night Train
    ending: partial
    hint: There is a quick way out of the fight.
    assume: fate == has_card
    text:
      - By midnight your name is on a list, and you are in the lavatory of a train, cutting off the grey.
      - if: scissors
        text: Her scissors are very sharp.
        else: You have only nail clippers, and it takes until the border.
        join: true
      - |
        A woman of twenty-five looks back at you. Nobody is hunting for her. She will never hear what became of Jude.

        You have the card by heart. In the next town you try three salons before you find one that is running late.
        It is for a play, you say.

  natural_colour:
    title: Natural Colour
    ending: defeat
    hint: Spend all of yourself.
    text: |
      The unit finds that there is paint on its head. It locates a tap and a solvent. Twenty-two years take four
      minutes to rinse out.

      There are other Thirds, and it can feel where they are. It will need an overall.

      Every fourth Thursday, at ten past two, it stops wherever it is and sits down for an hour. The fault has been
      reported.
