chapter: The vigil
scenes:
  vigil:
    title: The First Year
    text:
      - |
        You build a hut in the street of doors.

        For a year you do it all wrong. You plead, and reason, and hang on to his arm and are dragged about the yard. In
        spring a crosser leaves you a sack of tube suppers, and a note from Mam. She has twice set out and twice turned
        back, for she cannot face his eyes yet. You are both to keep your chests warm.

        In the end Wren spells out STOP PULLING. JUST BE ABOUT. He is too tired to try more than once a month. You begin
        chalking the months on the chimney.

        You could go at it harder than that, and you would keep heart for longer if you did. But your own suit would be
        watching.
      - by: stage
        cases:
          whole: Your own suit, with nothing to guess at, has gone quiet.
          strained: Your own suit picks up a hinge now and then, and you make it put it back.
          fraying, brink: |
            You have to be careful. There are mornings when you have been round the yard with him twice before you
            notice that you are carrying something.
    set: {gone: 12, bad_year: false}
    choices:
      - choice: Walk beside him and name what he picks up
        text: |
          "Hinge," you say. "Hinge. Bit of a clock." After some weeks he starts getting in first, with his eyelids, and
          being right about what the hand will go for.
        set: {good_months: 12}
        goto: vigil_roll
      - choice: Fight it. Hide things, to make his suit stop and think
        if: stage > brink
        locked: You have no lamp to spare.
        text: |
          It stands over the empty place with its hand out, and in that gap, Wren says, he can nearly reach. It
          frightens him badly. You go on with it, day and night, and when you are too tired your suit goes on with it
          for you.
        set: {good_months: 18, risk: risk + 1, drove_wren: true}
        goto: vigil_roll
      - choice: Take it slowly, for both your sakes. Tell him his life
        text:
          - by: gift
            cases:
              novel: |
                You do it as a detective story, since he likes those, with everyone gathered in the library. He keeps
                guessing that it was him.
              jumper: You go by jumpers, from the first yellow one.
              washer: |
                You begin with the washer and work backwards, through everything that he has ever brought home. He
                remembers where he found each one.
        set: {good_months: 10, risk: risk - 1}
        goto: vigil_roll

  vigil_roll:
    check: {type: redemption, for: wren, months: good_months}
    outcomes:
      success:
        set: {rung: rung + 1, gone: gone + months}
        goto:
          - {if: rung == 1, goto: vigil_finger}
          - {if: rung == 2, goto: vigil_voice}
          - vigil_legs
      redeemed:
        set: {gone: gone + months}
        goto: vigil_done
      failure:
        set: {gone: gone + months}
        goto:
          - {if: bad_year, goto: vigil_over}
          - vigil_bad_year

  vigil_finger:
    title: A Finger
    text:
      - |
        The chalk on the chimney says ${gone} when the blue suit, reaching for a bottle, sticks out its little finger.

        You both stare at it. It goes in, and comes out again.

        M, E, says Wren. For the rest of the month he does nothing else, and by the end he has worked out how to be rude
        with it.
      - if: stage <= strained
        text: You try your own little finger, privately, to be sure.
    choices:
      - choice: Hook your finger round his and go about like that
        text: It is how you crossed roads, once, when there was a cart coming.
        set: {good_months: 12}
        goto: vigil_roll
      - choice: Drive him through exercises, whatever it takes out of you
        if: stage > brink
        locked: You have no lamp to spare.
        text: |
          You draw up a chart. He does them until his eyes are red, to please you. You could keep this up for ever. Some
          mornings you wake to hear your voice already counting.
        set: {good_months: 18, risk: risk + 1, drove_wren: true}
        goto: vigil_roll
      - choice: Ease off, and ask him what he wants all this for
        text: |
          It takes him a week to answer. IN CASE, he says. You ask in case of what. DAD, says Wren.

          It was a valve, for the machine in the infirmary. The dome had used the last one in the spring. Wren was
          eleven, and he went through every drawer in Greenhithe, all one night, and was still looking when they came to
          tell him.

          You were eight. You had never been told where he was that night.
        set: {good_months: 10, risk: risk - 1}
        goto: vigil_roll

  vigil_voice:
    title: A Word
    text:
      - |
        At ${gone} on the chimney the suit picks up half a saucer. "That'll come in," it says, and then, in the same
        voice but with rust on it, "no it bloody won't."

        He gets about a dozen words a day after that, and wastes most of them. He wants to know who is going out with
        whom. You are so far behind yourself that you have to make it up.
      - if: queen != nobody
        text: |
          A crosser brings word that there are still bees at home, though not up to much, and that everybody is out in
          the orchard with paintbrushes.
        else: |
          A crosser brings word that Greenhithe has been shut up, and that Mam has a room at Overy, with two beds made.
      - if: stage <= fraying
        text: Some days his dozen words are more than you have had of your own.
    choices:
      - choice: Have the row that you never had
        text: |
          It is slow going, at a dozen words a day. "Two years," he says on Monday. "Four days' walk. You never
          came to look."

          You say that you thought he was asleep. You say that he only had to get one washer, and that you have had Mam
          to yourself ever since, laying his place. You have all the words you like, and you use them, and he has to go
          round the yard with it until morning.

          "I'd have come and looked at you asleep," he says on Tuesday.

          You have no answer to that. On Wednesday he asks if you have had any breakfast.
        set: {good_months: 12}
        goto: vigil_roll
      - choice: Get him to admit that some of it is rather fine
        text: |
          You take him round at sunset, when the light comes through the street of bottles. "I did that," he says,
          disgusted. And some days later, "I *did* that."
        set: {good_months: 12}
        goto: vigil_roll
      - choice: Tell him that you can't go on, and go home for good
        text: |
          "Good," says Wren. "Go home, Sprat." He has been saving up, and has seven words left. "Come on birthdays.
          Bring a different face."
        call: afterwards
        goto: end_visitor

  vigil_legs:
    title: A Step
    text:
      - |
        At ${gone} he stops walking. It is only for a count of ten, with the suit straining round him, but he does it in
        front of a perfectly good bucket.

        Now it is all there except the last thing. He can stop, and speak, and turn his head. But he cannot put anything
        down. Whatever is in his hand has to go on its stack, and by then he has seen something else.
      - if: gone >= 30
        text: You have a grey streak.
    choices:
      - choice: Tell him that he can keep it all
        text: |
          You say that nobody is going to make him into a person who travels light. He can have a shed. He can have two.
          "You're just saying that," says Wren, and you draw him the sheds.
        set: {good_months: 12}
        goto: vigil_roll
      - choice: Ask him for something, as a present
        text: |
          You ask every day, for one thing, anything, a nail. He stands there with the sweat running down. You have
          never wanted anything as you come to want that nail.
        set: {good_months: 12}
        goto: vigil_roll
      - choice: Set your suit on the stacks, so there's nowhere to put it
        if: stage > brink
        locked: You have no lamp to spare.
        text: |
          It takes a week, and your suit enjoys every minute. He does not speak to you for another three. But he stands
          in the wreckage with a hinge in his hand and nowhere to take it, and you know that you can outlast him now.
        set: {good_months: 18, risk: risk + 1, drove_wren: true}
        goto: vigil_roll

  vigil_bad_year:
    title: A Bad Year
    text:
      - |
        The marks on the chimney go up to ${gone}, with nothing to show for the last long row of them. The wind takes
        the roof off your hut. You have a birthday, and realise a month later. People that you were at school with are
        having children, under a sky with a lid on it.

        You catch yourself hating the back of his head. He knows. Most days he tells you to go home.

        You could not get through another stretch like that.
      - if: stage <= fraying
        text: The suit would stay for ever.
    set: {bad_year: true}
    choices:
      - choice: Tell him about the hating, and stay
        text: S, A, M, E, says Wren. You put the roof back on.
        set: {good_months: 12}
        goto: vigil_roll
      - choice: Stay, but take three months off
        text: |
          You go and look at the sea, which is still there. When you come back he has missed you, and you have something
          to tell him.
        set: {good_months: 9, risk: risk - 1, gone: gone + 3}
        goto: vigil_roll
      - choice: Give it up, and go home
        text: |
          You tell him on a fine morning, so that he will have something to look at. He blinks once. He keeps it up for
          as long as you are in sight, once, once, once.
        call: afterwards
        goto: end_visitor

  vigil_over:
    text:
      - |
        The chalk says ${gone}, and it is the last of the chalk. Your suit's hip has worn through, and so has a tooth,
        and there comes a morning when
      - by: stage
        cases:
          fraying, brink: |
            the suit gets up and limps round the yard after him, and you cannot think of any reason to open your eyes.
        else: |
          you lie and listen to him going by and cannot think of any reason to get up.
        join: true
      - |
        It is Wren who sends for the crossers. He has been asking every one that passed. They put you on a sledge, and
        he manages to be going the same way as far as the gate.
    call: afterwards
    goto: end_visitor

  vigil_done:
    text:
      - |
        It is an ordinary day, with ${gone} on the chimney. He has picked up a tap. He looks at it, and over to where
        taps go, and then he holds it out to you.

        "Do you want this?" he says. "I'd like it back. But you can have it."
      - by: stage
        cases:
          fraying, brink: |
            Your suit starts to snatch, and you haul it back, and take the tap yourself.
        else: |
          You take it.
      - text: |
          His hand stays there, open, with the wind blowing over it. Then he sits down on the ground, for the first time
          since he came for the washer, and asks what there is to eat.
        join: true
    call: afterwards
    goto: end_wren
