chapter: Greenhithe
scenes:
  hive:
    title: Greenhithe
    text: |
      A hive with a queen hums. A hive without one roars, on a low, uneven note, like a crowd that has been told there
      will be an announcement. Keepers call the first kind *queenright*. The last hive in Greenhithe has been roaring
      since Sunday.

      "Twenty-one days, dear," says Mrs Orrell, "and after that I can't answer for there being enough of them to keep a
      new one warm. No bees, no blossom set. It would be one more harvest, and then we should all have to go and be
      lodgers at Overy, where they live on yeast and have never kept a bee in their lives."

      The dome at Tarn has queens to spare, nine days off across the Scour. Tarn has not answered the radio since
      spring, when its keeper said she hoped you would all starve. Nobody took offence. That will have been her suit,
      everyone said, and nobody asked why she should be wearing it at three in the morning.

      They tested six hundred people, and you have the steadiest pulse.

      "You have to tell the bees you're going," says Odile, the apprentice. "They like to be kept informed."
    choices:
      - choice: Promise them a queen
        text: |
          You bend to the entrance and give your word. A bee walks out, looks at it, and walks in again.

          "There," says Odile, as if it were as good as done.
        set: {told_bees: promise}
        goto: fitting
      - choice: Tell them they have probably got the wrong person
        text: You keep your voice down. "They won't repeat it," says Mrs Orrell.
        set: {told_bees: truth}
        goto: fitting
      - choice: Decline to address insects
        text: Odile does it for you. She gives them your name, and spells it.
        set: {told_bees: nothing}
        goto: fitting

  fitting:
    title: The Fitting Room
    text: |
      Your suit hangs from the ceiling with its back open. It has followed you round the dome since you were twelve, as
      everyone's does, learning how you move, and it has your slouch exactly.

      Gudgeon the fitter has cut a hatch in its chest. Behind the hatch goes the brood box, cedar, the size of a loaf,
      with one wall of thin copper that will lie against your breastbone.

      "Goes out empty, doesn't it, so the wood gets used to you," he says, through a mouthful of screws. "Arm up. Other
      arm. And what do we do for a living?"
    choices:
      - choice: Porter. You lift things, and break up fights
        text: |
          "Thought so. It keeps moving my furniture." He winds up the back and shoulders until they creak.
        set: {trade: porter}
        do:
          - {train: payload, to: expert}
          - {train: force, to: expert}
          - {train: martial_conflict, to: advanced}
          - {train: surveillance.hard, to: advanced}
        goto: fitting_fault
      - choice: Rigger. You mend the dome, from the top
        text: |
          "That's why I keep finding it on the cupboard." He fits soft soles and a roll of small tools.
        set: {trade: rigger}
        do:
          - {train: grav_control, to: expert}
          - {train: technology, to: expert}
          - {train: locomotion, to: advanced}
          - {train: mobilization, to: advanced}
          - {train: counter_detection, to: advanced}
        goto: fitting_fault
      - choice: Radio clerk. You listen, and look things up
        text: |
          "You'll have had a quiet summer." He gives you the good aerial, the one he was saving.
        set: {trade: clerk}
        do:
          - {train: data_mining, to: expert}
          - {train: communication, to: advanced}
          - {train: interpretation, to: advanced}
          - {train: surveillance.soft, to: expert}
        goto: fitting_fault

  fitting_fault:
    text:
      - |
        "Now, indoors it copies, doesn't it? But outdoors it's got to guess ahead, or the wind'd have you over. So what
        happens? Once in a while it guesses what you want, and doesn't wait to hear what you've decided. Does it in your
        voice, too. Then somebody says *That was the suit*, and we all look at the view."

        He takes the screws out of his mouth, and taps four small lamps inside the collar.

        "See those? One comes on when it's got a bit more of you. A real bad slip, that's a lamp. So's letting it drive
        on purpose, or blaming it for what you've done. Do the thing yourself, slow, with your eyes open, you might put
        one out. And all four? It stops asking. Well, you know about that, in your family. So where's it going to pull?
        When you lie awake, what's it about?"
      - note: |
          The lamps are your Risk, and at 4 the suit keeps you. Holding it off is the skill called continence. A 1 on
          that die lights a lamp, even on a second try.
    choices:
      - choice: Who got what
        goto: fitting_justice
      - choice: What you didn't dare, or shouldn't have
        goto: fitting_courage
      - choice: What people told you
        goto: fitting_wisdom
      - choice: How much you had
        goto: fitting_temperance

  fitting_justice:
    text: |
      "Harvest supper. One slice of plum tart left, and you and another person reach for it."
    choices:
      - choice: It's yours. You have had a very hard year
        text: |
          "Haven't we all," says Gudgeon. You feel that he has not quite grasped how hard.
        set: {flaw: entitlement}
        do: {issue: entitlement}
        goto: fitting_second
      - choice: You were only reaching to pass it to them
        text: |
          "Doormat," says Gudgeon, writing. You tell him that's a very good way of putting it.
        set: {flaw: servility}
        do: {issue: servility}
        goto: fitting_second
      - choice: Ask for a different question
        goto: fitting_again

  fitting_courage:
    text: |
      "The high board at the reservoir. You're nine, you're at the top, and everybody's looking."
    choices:
      - choice: You are, in a sense, still up there
        text: |
          "They fetched a ladder," says Gudgeon. "It was my ladder."
        set: {flaw: inaction}
        do: {issue: inaction}
        goto: fitting_second
      - choice: You climbed on the handrail, to make it higher
        text: |
          "Collarbone, wasn't it?" It was both collarbones, and you are annoyed that he has forgotten.
        set: {flaw: something_to_prove}
        do: {issue: something_to_prove}
        goto: fitting_second
      - choice: Ask for a different question
        goto: fitting_again

  fitting_wisdom:
    text: |
      "Suppose I tell you this is the best suit I ever fitted, and you'll be perfectly safe."
    choices:
      - choice: That's a great weight off your mind
        text: Gudgeon looks at you for some time. "And they're sending you with Odile," he says.
        set: {flaw: naivete}
        do: {issue: naivete}
        goto: fitting_second
      - choice: Ask what he gets out of saying so
        text: |
          "Eggs," says Gudgeon. "The council gives me eggs." You knew it.
        set: {flaw: cynicism}
        do: {issue: cynicism}
        goto: fitting_second
      - choice: Ask for a different question
        goto: fitting_again

  fitting_temperance:
    text: He holds out a tin of ginger biscuits, and watches your hand.
    choices:
      - choice: Take one, and one for later, and the tin
        text: |
          "Same as your brother," says Gudgeon quietly, and lets you keep it.
        set: {flaw: excessiveness}
        do: {issue: excessiveness}
        goto: fitting_second
      - choice: Break off a corner and put the rest back
        text: It is rather a large corner. You decide to go without lunch.
        set: {flaw: severity}
        do: {issue: severity}
        goto: fitting_second
      - choice: Ask for a different question
        goto: fitting_again

  fitting_again:
    text: |
      "Shall I just read out the form?" says Gudgeon. "You stop me when it's you."
    choices:
      - choice: Feels owed the best of everything
        set: {flaw: entitlement}
        do: {issue: entitlement}
        goto: fitting_second
      - choice: Agrees with everybody
        set: {flaw: servility}
        do: {issue: servility}
        goto: fitting_second
      - choice: Freezes, and puts things off
        set: {flaw: inaction}
        do: {issue: inaction}
        goto: fitting_second
      - choice: Cannot refuse a dare
        set: {flaw: something_to_prove}
        do: {issue: something_to_prove}
        goto: fitting_second
      - choice: Believes anything pleasant
        set: {flaw: naivete}
        do: {issue: naivete}
        goto: fitting_second
      - choice: Always looks for the catch
        set: {flaw: cynicism}
        do: {issue: cynicism}
        goto: fitting_second
      - choice: Never has enough
        set: {flaw: excessiveness}
        do: {issue: excessiveness}
        goto: fitting_second
      - choice: Goes without, on principle
        set: {flaw: severity}
        do: {issue: severity}
        goto: fitting_second

  fitting_second:
    text:
      - |
        He opens the crossing book. Each page has two columns, SUIT and SELF. Whatever goes wrong outside is entered in
        one or the other. The first is nobody's fault. Three entries in the second and the council takes your ticket,
        and you never go outdoors again.

        "Funny thing, mind. The more you own up, the better you get at holding it off. So who do we end up keeping
        indoors? The best ones. Now, that's your one free fault, only it generally brings a friend.
      - by: flaw
        cases:
          entitlement: Those who want theirs tend to want plenty of it.
          servility: Those who agree with everyone tend to believe them.
          inaction: Those who don't budge tend to say it wouldn't have worked.
          something_to_prove: Show-offs tend to be hard on themselves, and on the luggage.
          naivete: Those who believe everyone tend to do as they're told.
          cynicism: Those who see through everything tend to stay sitting down.
          excessiveness: Those who want plenty tend to think they're due it.
          severity: Those who go without tend to like it noticed.
        join: true
      - text: If that's you, it goes under Self."
        join: true
    choices:
      - choice: Admit to both
        text: He writes it in. It is the first mark in that column for thirty pages, and he has to blow on the nib.
        set: {second: true, owned: 1}
        do:
          - {if: flaw == entitlement, do: {issue: excessiveness}}
          - {if: flaw == servility, do: {issue: naivete}}
          - {if: flaw == inaction, do: {issue: cynicism}}
          - {if: flaw == something_to_prove, do: {issue: severity}}
          - {if: flaw == naivete, do: {issue: servility}}
          - {if: flaw == cynicism, do: {issue: inaction}}
          - {if: flaw == excessiveness, do: {issue: entitlement}}
          - {if: flaw == severity, do: {issue: something_to_prove}}
        goto: orrell_word
      - choice: One is plenty
        text: |
          "Isn't it just?" says Gudgeon, and holds the suit open for you.
        goto: orrell_word

  orrell_word:
    text:
      - |
        Mrs Orrell comes in while he is doing up your back, and lays her ear against the hatch, and listens for a full
        minute.

        "Sixty," she says. "Like a cow. Now. Nine days there and nine back, so you've three to spare, and I'd rather you
        didn't. Every day over is fewer bees to welcome her. You are not to run with her, dear, and you are not to get
        upset. And if their keeper is sharp with you, that's Marit Ferriby, you are to take no notice whatever. It is
        only ever the suit."
      - by: trade
        cases:
          porter: She has known you since you used to carry her supers for a lick of the knife.
          rigger: She has known you since you fell through her cold frame, from a considerable height.
          clerk: |
            You were on the switchboard the night Tarn rang off. You remember thinking that the line was unusually
            clear, with none of the hiss that you get from a helmet.
      - |
        She lowers her voice. "And there's Odile. She has to go, she's the only one but me who can pick a queen. But
        she's never been lied to by anyone who didn't love her. I don't know what I'm asking."
    choices:
      - choice: Say that you'll bring her back just as she is
        text: |
          "Would you?" says Mrs Orrell. "I suppose that's what I want." She picks a bit of wax off her cuff. "I shan't
          be here for ever, to tell her things."
        set: {orrell: mind}
        goto: mam
      - choice: Say that it's time she found out about people
        text: |
          "I dare say it is. It was time when she was twelve, and I looked at her and thought, next year." She raps your
          chest, not gently. "Small pieces, then. And be there after."
        set: {orrell: teach}
        goto: mam
      - choice: Say that you can only promise to carry the box
        text: |
          "No. Quite right, dear. One thing at a time." She looks her age, going to the door.
        set: {orrell: bees}
        goto: mam

  mam:
    title: The Lock
    text: |
      Your mother is waiting at the lock with a shopping bag.

      Two years ago your brother Wren walked four days to the old pumping station to fetch one washer. It was your turn,
      but you had a cough. His suit thought that a few spares would be sensible, and it has not yet finished collecting
      them. The word is *zombie*, though not in your house. In your house he is *stopping out*.

      Such a suit will not be fetched indoors, and nobody has been cut out of one alive. But it feeds them, and they
      sleep. Everybody says so. That is why there has never been any point in going.

      "Now you'll pass the door, so you might as well," says Mam, "not that he'll know, and I've done three things and
      then Gudgeon says there's only room for one, so you pick, I can't, and don't let him call you Sprat, not that he
      will. Have you got your vest on?"
    choices:
      - choice: The detective story he had nearly finished
        text: His bookmark is eleven pages from the end. Mam has dusted round it.
        set: {gift: novel}
        goto: the_ticket
      - choice: The jumper she has knitted him
        text: It is green and will fit over a suit. She must have got the measurements from Gudgeon.
        set: {gift: jumper}
        goto: the_ticket
      - choice: The washer, which turned up in a drawer
        text: |
          "It was behind the string," says Mam, "and I'd looked behind the string, I know I had, or I'd never have said
          we needed one." She does up a catch on your collar that was already done up.
        set: {gift: washer}
        goto: the_ticket

  the_ticket:
    text: |
      The clerk of the council stamps your ticket and ties it to your wrist. Then he has to read out the form of words,
      and everyone who has come to see you off takes an interest in their shoes.

      "The bearer goes out of doors on the dome's business. Whatever the bearer's suit may do or say there, the dome
      will not hold it against the bearer, nor bring it up afterwards, nor look at the bearer in a funny way. The dome
      knows that the bearer is not like that."

      "*The bearer is not like that*," says everybody.

      It is meant kindly, and it has kept the peace for ninety years. Half the people here have been told something
      frightful by the other half, out on the roof or down at the intake, and they still lend each other ladders.

      You are supposed to answer, "I am not like that."
    choices:
      - choice: Say it, good and loud
        text: |
          There is a murmur of approval. Somebody's baby is held up to look at you. Behind your shoulder blades, a small
          motor that you have not noticed before runs for a second and stops.
        set: {oath: loud}
        goto: setting_out
      - choice: Mumble it
        text: |
          The clerk has heard it mumbled by experts, and makes a tick. Gudgeon, at the back, catches your eye and very
          slightly lowers one lid. Then the inner door shuts, and your ears pop.
        set: {oath: mumbled}
        goto: setting_out
      - choice: Ask what happens if you are
        text: |
          The clerk turns the form over, but there is nothing on the back. "Nobody has been," he says.

          "Doors," says Gudgeon loudly, and pulls the lever.
        set: {oath: asked}
        goto: setting_out
