# The same conversation as pawnshop.ink.
title: The Pawnshop
rules: none
variables:
  trust: 0
  lied: false

scenes:
  counter:
    text:
      - The pawnshop is about to close. Mrs Adeyemi has one arm in her coat.
      - '"Buying or selling?"'
    choices:
      - choice: Put the violin on the counter
        text:
          - She does not open the case. She reads the labels on it.
          - '"Yours?"'
        choices:
          - choice: '"Yes."'
            id: own
            set: {lied: true}
            text: '"Then you have been to Trieste twice, in 1961."'
            choices:
              - choice: '"I was very young."'
                text: '"You were very absent." But the coat comes off.'
                set: {trust: trust + 1}
              - choice: Say nothing
                text: She lets the silence run until it is yours.
            then: She turns the case to face her.
          - choice: '"My father''s."'
            id: father
            set: {trust: trust + 1}
            text: '"Does he know?"'
            choices:
              - choice: '"He died in March."'
                text: '"That is not what I asked," she says, quite gently.'
              - choice: '"He would sell it himself."'
                text: '"They all would, once they can''t."'
        then: The catches open with two small coughs.
      - choice: '"Neither. I have a ticket."'
        text:
          - You lay it down. It has been through the wash.
          - '"This is eleven years old."'
        choices:
          - choice: '"Is it still good?"'
            text: '"It was good for ninety days."'
          - choice: '"I have been away."'
            set: {trust: trust + 1}
            text: '"So has the ink."'
        then:
          - She goes into the back, and returns with a bow. Then she sees what is under your arm.
          - '"Ah. The other half." She opens your case without asking.'
    then:
      - The violin lies in its green plush like something asleep on a train.
      - {if: chosen(father), text: She takes off her ring before she touches it.}
      - She tilts it to the lamp and looks in at the label.
      - text: '"It says Cremona. They all say Cremona."'
        choices:
          - choice: '"Is it real?"'
            text: '"It is a real violin."'
          - choice: '"I know what it is."'
            text: '"Then you are ahead of the label."'
          - choice: Wait
            text: She waits too. She has had more practice.
            set: {trust: trust + 1}
      - text: '"Ask what you came to ask. I lock up at six."'
        choices:
          - choice: Ask what it is worth
            id: worth
            once: true
            text: '"To whom?"'
            choices:
              - choice: '"To you."'
                text: '"Four hundred, and I should be sorry by Friday."'
              - choice: '"To anyone."'
                text: '"There is no anyone. There is a dentist in Leeds."'
            then: She writes a figure on her pad, and covers it with her hand.
            goto: stay
          - choice: Ask about the crack
            id: crack
            once: true
            text:
              - '"Somebody dropped it, and somebody loved it, in that order."'
              - She shows you the seam. You had thought it was the grain.
            choices:
              - choice: '"I dropped it. I was nine."'
                id: confess
                set: {trust: trust + 2}
                text:
                  - '"And he never told you that he had it mended."'
                  - {if: lied, text: She does not mention Trieste.}
              - choice: '"Does it spoil the sound?"'
                text: '"It is the sound."'
            goto: stay
          - choice: Ask who mended it
            if: chosen(crack)
            once: true
            text: '"My husband. He signed inside, where nobody would see."'
            choices:
              - choice: Look
                text: You put your eye to the wood. There is a pencilled A, and a date in the week of your tenth birthday.
              - choice: Take her word
                text: '"That is a bad habit in a pawnshop."'
            goto: stay
          - choice: Ask if she remembers him
            if: chosen(worth) and chosen(crack)
            once: true
            text:
              - '"He came every January, and went out lighter."'
              - '"He came back every June. Except once."'
            goto: stay
          - choice: '"That is all."'
            text: '"It seldom is."'
      - She holds the violin out to you, neck first.
      - text: '"I don''t buy what I haven''t heard."'
        choices:
          - choice: Play
            id: play
            text: You have not tuned one for twenty years. Your hands go ahead without you.
            choices:
              - choice: The piece he taught you
                text: You get as far as the place where he used to turn the page.
                choices:
                  - choice: Go on
                    text: It turns out that you know the rest.
                    set: {trust: trust + 1}
                  - choice: Stop
                    text: '"Yes," she says. "That is where he stopped."'
              - choice: A scale
                text: It goes up like a man with shopping, and comes down the same way.
            then: Somewhere on the shelves a banjo hums in sympathy.
          - choice: '"I can''t."'
            text: '"Can''t, or haven''t?"'
            choices:
              - choice: '"Haven''t."'
                set: {trust: trust + 1}
                text: '"That is curable."'
              - choice: '"Can''t."'
                text: She plucks each string once, like a doctor.
      - A dozen clocks begin on six, and do not agree.
    goto: offer

  offer:
    text:
      - She takes her hand off the pad.
      - if: trust >= 3
        text: '"Six hundred. Or I lend you three, and you come back in June."'
        else: '"Three hundred and fifty. It has a crack."'
    choices:
      - choice: Haggle
        text:
          - '"The case alone has been to Trieste," you say.'
          - if: chosen(counter.own)
            text: '"With you in it, I understand."'
            else: '"So has my sister."'
        choices:
          - choice: Press her
            text: She adds ten pounds, and takes away the rosin.
          - choice: Let it go
            text: She looks a little disappointed in you.
      - choice: Think
        text: You think of the rent. It thinks of you.
    then:
      text: '"Well?"'
      choices:
        - choice: Sell it
          text:
            - She counts the notes twice, the second time for your benefit.
            - {if: chosen(counter.play), text: Your left hand is still holding the last note.}
        - choice: Take the loan
          if: trust >= 3
          text: She writes the ticket in pencil. "It survives the wash."
          choices:
            - choice: '"June, then."'
              text: '"I shall be here. It is my whole method."'
            - choice: Nod
              text: She nods back, as one does at an auction.
        - choice: Close the case
          text:
            - '"Good," she says. "I hadn''t the money."'
            - if: chosen(counter.confess)
              text: She puts a cake of rosin in your pocket, and does not ring it up.
    goto: street

  street:
    text:
      - Outside it has been raining, and has thought better of it.
      - The shutter comes down behind you.
      - {if: lied, text: You find that you would like to see Trieste.}
      - You have missed the bus.
      - You walk.
    ending: unranked
