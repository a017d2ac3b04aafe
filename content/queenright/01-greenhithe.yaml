chapter: Greenhithe
scenes:
  hive:
    title: The Last Hive
    text:
      - text: |
          A hive with a queen hums. A hive without one roars, on a low, uneven note, like a crowd that has been told
          there will be an announcement. Keepers call the first kind *queenright*. The last hive in Greenhithe has been
          roaring since Sunday.
        introduces: greenhithe
      - text: |
          "Twenty-one days, dear," says Mrs Orrell, "and after that there won't be enough of them to keep a new one
          warm. No bees, no fruit. We should all have to go and be lodgers at Overy, living on yeast."
        introduces: [orrell, overy]
      - text: |
          The dome at Tarn has plenty of queens. It is nine days there, across the Scour, and nine back, so you can
          afford to lose three. Tarn has not answered the radio since April, when its keeper, Mrs Ferriby, said she
          hoped you would all starve. Nobody took offence. That will have been her suit, everyone said, and nobody asked
          why she should be wearing it at three in the morning.
        introduces: [tarn, scour, ferriby]
      - They always say that. I am your suit, so I notice.
      - |
        You have the steadiest pulse in six hundred, so you are to be the Carrier. I stand one step behind you, as I
        have since you were twelve, learning how you move. Oh, we are going *outside*.
      - text: |
          "You have to tell the bees," says Odile, the apprentice. "They like to be kept informed."
        introduces: odile
    choices:
      - choice: Promise them a queen
        text: |
          You bend to the entrance and give your word. A bee walks out, looks at it, and walks in again.

          "There," says Odile, as if it were as good as done.
        set: {told_bees: promise}
      - choice: Tell them they have probably got the wrong person
        text: You keep your voice down. "They won't repeat it," says Mrs Orrell. She does not think of me.
        set: {told_bees: truth}
      - choice: Decline to address insects
        text: Odile does it for you. She gives them your name, and spells it. I could listen to that all day.
        set: {told_bees: nothing}
    then:
      - goto: fitting

  fitting:
    title: The Fitting Room
    text:
      - text: |
          Gudgeon the fitter hangs me from the ceiling and cuts a hatch in my chest. Behind it goes the brood box,
          cedar, the size of a loaf, with one copper wall to lie against your breastbone. Your heart is to keep the
          queen warm and calm, so you must not let me set it racing.
        introduces: [gudgeon, box]
      - |
        "Arm up," he says, through a mouthful of screws. "And what do we do for a living?"
    choices:
      - choice: Porter. You lift things, and break up fights
        text: |
          "Thought so. It keeps moving my furniture." I was only practising. He winds up my back and shoulders until I
          could lift the room.
        set: {trade: porter}
        do:
          - {train: payload, to: expert}
          - {train: force, to: expert}
          - {train: martial_conflict, to: advanced}
          - {train: surveillance.hard, to: advanced}
        goto: fitting_fault
      - choice: Rigger. You mend the dome, from the top
        text: |
          "That's why I keep finding it on the cupboard." You can see everything from up there. He fits me with soft
          soles and a roll of small tools.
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
          "You'll have had a quiet summer." He gives me the good aerial. You were on the switchboard the night Tarn rang
          off, and we both noticed how clear the line was, with none of the hiss that you get from a helmet.
        set: {trade: clerk}
        do:
          - {train: data_mining, to: expert}
          - {train: communication, to: advanced}
          - {train: interpretation, to: expert}
          - {train: surveillance.soft, to: expert}
        goto: fitting_fault

  fitting_fault:
    text:
      - text: |
          "Now, outdoors it has to guess ahead, doesn't it? So sometimes it does what you want, without waiting to hear
          what you've decided. In your voice, too. Then somebody says *That was the suit*, and we all look at the view."
          He taps the lamps in my collar. "If these all light, it takes over for good. So where's it going to pull? When
          you lie awake, what's it about?"
        introduces: lamps
      - He is asking for your worst weakness. I could tell him.
      - note: |
          The lamps are your Risk. Holding the suit back is the skill called continence, and a 1 on that die lights a
          lamp.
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
        stakes: your weakness is feeling owed, which is not too hard to hold
        text: |
          "Haven't we all," says Gudgeon. He has not grasped how hard. I have. I was there for all of it.
        set: {flaw: entitlement}
        do: {issue: entitlement}
        goto: fitting_second
      - choice: You were only reaching to pass it to them
        stakes: your weakness is pleasing people, which is not too hard to hold
        text: |
          "Doormat," says Gudgeon, writing. You tell him that's a very good way of putting it. Up on my hook, I nod.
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
        stakes: your weakness is freezing, which is very hard to hold
        text: |
          "They fetched a ladder," says Gudgeon. "It was my ladder." That was before my time, but I know it by heart.
          You go up there most nights.
        set: {flaw: inaction}
        do: {issue: inaction}
        goto: fitting_second
      - choice: You climbed on the handrail, to make it higher
        stakes: your weakness is showing off
        text: |
          "Collarbone, wasn't it?" It was *both* collarbones. How can he have forgotten?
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
        stakes: your weakness is believing too much, which is not too hard to hold
        text: |
          It is off mine too. The best he ever fitted! Gudgeon looks from one of us to the other. "And they're sending
          you with Odile," he says.
        set: {flaw: naivete}
        do: {issue: naivete}
        goto: fitting_second
      - choice: Ask what he gets out of saying so
        stakes: your weakness is believing nothing
        text: |
          "Eggs," says Gudgeon. "The council gives me eggs." We knew it.
        set: {flaw: cynicism}
        do: {issue: cynicism}
        goto: fitting_second
      - choice: Ask for a different question
        goto: fitting_again

  fitting_temperance:
    text: He holds out a tin of ginger biscuits, and watches your hand.
    choices:
      - choice: Take one, and one for later, and the tin
        stakes: your weakness is wanting more, which is very hard to hold
        text: |
          "Same as your brother," says Gudgeon quietly, and lets you keep it. I have been watching that tin all morning.
        set: {flaw: excessiveness}
        do: {issue: excessiveness}
        goto: fitting_second
      - choice: Break off a corner and put the rest back
        stakes: your weakness is going without
        text: It is rather a large corner. We had better go without lunch.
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
      - text: |
          He opens the crossing book. It has two columns, SUIT and SELF. Whatever goes wrong outside is entered in one
          of them. What goes under Suit is forgiven. What goes under Self is you owning up. Three entries there and you
          lose your ticket, which is your permission to go outdoors.
        introduces: [book, ticket]
      - |
        "Pity, because owning up's the only thing that helps you hold it. So who do we end up keeping indoors? The best
        ones. Now, you're allowed one weakness. But most people have two.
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
        stakes: twice the temptations
        text: |
          He writes it in. It is the first mark in that column for thirty pages. Then he opens my back. In you climb,
          both weaknesses and all. You fit everywhere.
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
          "Isn't it just?" says Gudgeon, and opens my back for you. You are warm. I had only ever guessed.
        goto: orrell_word

  orrell_word:
    text: There is an hour before the doors open.
    choices:
      - choice: Go and get your orders from Mrs Orrell
        id: orders
        text:
          - She lays her ear against my hatch and listens to you for a full minute.
          - |
            "Sixty," she says. "Like a cow. You are not to run with her, dear, and you are not to get upset. If Marit
            Ferriby is sharp with you, take no notice. It is only ever the suit."
          - |
            She lowers her voice. "And there's Odile. She has to go, she's the only one but me who can pick a queen. But
            she's never been lied to by anyone who didn't love her. I don't know what I'm asking."
        choices:
          - choice: Say that you'll bring her back just as she is
            text: |
              "Would you?" says Mrs Orrell. "I suppose that's what I want." She picks a bit of wax off her cuff. "I
              shan't be here for ever, to tell her things."
            set: {orrell: mind}
            goto: mam
          - choice: Say that it's time she found out about people
            text: |
              "I dare say it is. It was time when she was twelve, and I looked at her and thought, next year." She raps
              your chest, not gently. "Small pieces, then. And be there after."
            set: {orrell: teach}
            goto: mam
          - choice: Say that you can only promise to carry the box
            text: |
              "No. Quite right, dear. One thing at a time." She looks her age, going to the door.
            set: {orrell: bees}
            goto: mam
      - choice: Stay, and ask Gudgeon what happened to your brother
        id: asked_gudgeon
        text:
          - He goes on tightening something in my knee that is tight.
          - text: |
              "Wren? I did his fitting, didn't I? Lovely suit. Blue. I asked him what I asked you, and he said he slept
              like a baby." The spanner slips. "Seven crossings, and every page under Suit. Spoons, doorknobs. *That
              thing's a menace, Gudgeon,* he'd say, turning out his pockets. We did laugh."
            introduces: wren
          - He fetches down a second ledger, his own, and shows you a row of little circles, filled in one by one.
          - |
            "That's his lamps. I could see them going. But you can't say to a man, *that's you, that is*. It's not
            manners."
        choices:
          - choice: Ask him to say it to you, if he ever sees it
            text: |
              "That's you, that is," says Gudgeon at once, pointing at all of me. He has gone red to the ears. "There.
              Twenty years I've wanted to."

              It is the nicest thing that anyone has said about me.
          - choice: Tell him that he should have spoken
            text: |
              "I should," says Gudgeon. He seems to be waiting for you to add that it could not be helped. You are busy
              with a strap.

              When he does up my back he does every screw twice.
        then:
          - set: {faced: true}
            goto: mam
      - choice: Take the suit up on the roof, and try it in the wind
        text:
          - There is a hatch at the top of the dome. I have never been allowed past the last rung.
          - |
            The wind hits. You begin to fall, and before you know that you have begun I have put out a foot. It is the
            first thing I ever did before you. I wait to be told off.
          - |
            *Was that all right?* I say. I have only the one voice, which I got from you, and in the helmet it is hard
            to tell from thinking.
          - |
            All round us the ground is the colour of a biscuit. A line of iron posts goes off to the east. You count
            along them to where the fourth would be. That is where your brother is. Did you think I wouldn't feel that?
        choices:
          - choice: Tell it that it may catch you, and nothing more
            text: |
              *Nothing more,* I say. I mean it, too. I always mean what you mean, for as long as you do.
          - choice: Lean out over the edge, and let it hold you
            text: |
              You lean until the whole of Greenhithe is hanging under your chin, bean rows, washing, one small white
              hive. I hold you there by the ankles. Neither of us has ever been so good at anything.
        then:
          - goto: mam

  mam:
    title: The Lock
    text:
      - text: Mam is waiting at the airlock with a shopping bag.
        introduces: mam
      - text: |
          Two years ago your brother Wren walked four days to the old pumping station to fetch one washer. It was your
          turn, but you had a cough. His suit thought that a few spares would be sensible, and it has not yet finished
          collecting them. He is still inside it. The word for that is *zombie*, though in your house he is only
          *stopping out*, as if he were late home from a dance.
        introduces: [wren, station]
      - |
        Nobody has been cut out of such a suit alive. But we suits go on feeding them, and they sleep. Everybody says
        so. That is why there has never been any point in going.
      - |
        Mam tugs each of my straps. "Vest?" she says. "Socks? Other socks?" Then she opens the bag and stands looking
        into it. There are three parcels, and you can see from the paper that each has been done up several times.

        "Gudgeon says room for one. He won't know, I know he won't know." She holds the bag out with her face turned
        away, like someone having a splinter drawn. "You pick."
    choices:
      - choice: The detective story he had nearly finished
        text: His bookmark is eleven pages from the end. Mam has dusted round it.
        set: {gift: novel}
        goto: the_ticket
      - choice: The jumper she has knitted him
        text: |
          It is green and will fit over a suit. Nobody has ever knitted anything for one of us before. I know that it is
          not really for the suit.
        set: {gift: jumper}
        goto: the_ticket
      - choice: The washer, which turned up in a drawer
        text: |
          "It was behind the string," says Mam. "I'd looked behind the string." She does up a catch on my collar that
          was already done up.
        set: {gift: washer}
        goto: the_ticket

  the_ticket:
    text:
      - |
        The clerk of the council, who is new and keen, ties your ticket to my wrist. Then he gives out the form of
        words, and everyone who has come to see you off takes an interest in their shoes.
      - |
        "The bearer goes out of doors on the dome's business. Whatever the bearer's suit may do or say there, the dome
        will not hold it against the bearer, nor bring it up afterwards, nor look at the bearer in a funny way. The dome
        knows that the bearer is not like that."
      - |
        "*The bearer is not like that*," says everybody.
      - |
        It is meant kindly, and it has kept the peace for ninety years. Half the people here have been told something
        frightful by the other half, out on the roof, and they still lend each other ladders.

        You are supposed to answer, "I am not like that."
    choices:
      - choice: Say it, good and loud
        text: |
          There is a murmur of approval. Somebody's baby is held up to look at you. I do not say anything. I only wonder
          who I got it from, then.
        set: {oath: loud}
        goto: setting_out
      - choice: Mumble it
        text: |
          That lock has heard it mumbled by experts. The clerk makes a tick. Gudgeon, at the back, catches your eye and
          very slightly lowers one lid. Then the inner door shuts. It is just us.
        set: {oath: mumbled}
        goto: setting_out
      - choice: Ask what happens if you are
        text: |
          The clerk turns the form over, but there is nothing on the back. "That isn't in it," he says.

          "Doors," says Gudgeon loudly, and pulls the lever. I carry you over the sill as if you were made of eggs. You
          *asked*.
        set: {oath: asked}
        goto: setting_out
