chapter: Temptations of courage
scenes:
  # Inaction

  ditch:
    title: The Ditch
    text:
      - |
        There is a ditch. It is two feet wide and about as deep as a sink. Bram steps over it without breaking stride,
        and Odile hops it with the sledge.

        *Let's just have a look at it first,* I say in your ear. *The far edge might be crumbly. There is the question
        of which foot. A person could rush into a thing like this and regret it, and conditions may well be better
        shortly.*
      - if: stage <= strained
        text: With a small, contented click, I put on my parking brake.
    check: {type: continence, issue: inaction, target: 5}
    outcomes:
      success: |
        You step over it. Nothing happens, except that you are on the other side, where it is much the same. You look
        back at it once or twice during the afternoon.
      narrow: |
        You count to three, and then to three again, and then the wind gets behind you and the matter is taken out of
        your hands. You decide that it counts.
      close: You get one foot across. There you remain, until Bram comes back and gives you a push.
      failure:
        text: |
          "You two go on," I say. "I'll catch you up." I sit down on the near side and begin arranging small stones into
          a sort of hearth.

          In the end they fill in the ditch. It takes them a quarter of an hour. "That was the suit," says Odile,
          patting it flat.
        set: {slipped: true}
      fumble: |
        I turn and walk along the ditch, looking for a narrower place. It is a very regular ditch. You have gone a mile
        and a half, in a kind of warm doze, with nothing at all being asked of you, when Bram arrives and carries you
        over it like a bride.
    goto: return

  last_call:
    title: The Last Mast
    text:
      - |
        On a rise there is a relay mast, the last from which you can raise Greenhithe. Bram makes his report in nine
        words. Then he holds out the lead.

        "It is your mother," he says. "She has been in the radio room since six. She has brought a flask."

        There is a thing that you have been meaning to say to her for two years, about whose turn it was. *It deserves a
        good moment,* I say. *This one has a lot of static on it. She will be tired. It would be selfish, really, to say
        it now, just to have said it, when there will be other masts on the way back.*
      - by: stage
        cases:
          whole: The lead swings in the wind, a foot from your hand.
          strained: I have let your arm go heavy.
          fraying, brink: You send a message down to your arm, and I return it unopened.
    choices:
      - choice: Say that you won't, and have it written down
        text: |
          "I'm not going to," you say. "I could, and I'm not." Bram passes this on, word for word, and puts it under
          Self.

          There is some static. "Well, that's an answer," says Mam. You hear the flask. You sit under the mast until it
          is too dark to go on.
        set: {late: late + 1, risk: risk - 1, owned: owned + 1}
        goto: leaving_off
      - choice: Don't think. Grab it on the count of one
        text: You have always found that it is two and three that do the damage.
        set: {aid: clamp}
        goto: last_call_roll
      - choice: Ask Odile to start you off
        text: |
          "Hello, this is Odile," says Odile into the lead. "I've got someone here for you." She holds it against my
          helmet, and nods and nods.
        set: {aid: friend}
        goto: last_call_roll

  last_call_roll:
    check:
      type: continence
      issue: inaction
      target: 5
      bonus: {quick hands: die(mobilization) // 4 + 1 if aid == clamp else 0}
      support: {by: Odile, if: aid == friend}
    outcomes:
      success: |
        "Mam, it was my turn," you say. There is a long wash of static.

        "I know it was," she says. "I do the rota." And then, "Is your chest warm?"
      narrow: |
        You say hello. You say that the weather is windy. With four seconds of battery left you say, "Sorry about Wren,"
        and she says, "What?" and then, just as it goes, in a different voice, "Oh, *pet*."
      failure:
        stakes: you lose a day
        text: |
          "In a minute," I say.

          You can hear her breathing, and the small squeak of the flask. She says your name a few times. Bram, who
          thinks that a person should be given every chance, keeps everyone standing there until the mast's battery
          dies, and by then it is too dark to go on.
        set: {late: late + 1}
      fumble: |
        "Tell her I'm not here," I say, distinctly, a foot from the microphone.

        After a time your mother says that that's all right, she knows it's only the suit. Then I will not leave the
        mast either, and it is next morning before they can shift you.
    goto: return

  dust_pool:
    title: The Fifth Post
    assume: visits(awake) > 0
    text:
      - |
        Past the fifth post there are hollows where the finest dust collects, and they look just like ground. Odile is
        telling you something about wax. Then she is in it to the waist, and then the armpits, and she has stopped
        talking.
      - |
        Bram is three hundred yards ahead. You are six feet away, with the rope. All that is needed is to lie down flat
        and throw it.
      - |
        *You might throw it wrong,* I say, very quickly. *Then it would be your fault. If you wait for Bram it is only
        an accident. Nobody has ever been blamed for standing still. You stayed in bed, and did anyone say a word?*
      - if: stage <= fraying
        text: I have settled back on my heels to see how it comes out.
    choices:
      - choice: Tell it that you wish somebody had
        text: |
          It is out before you know. Two years of people not saying a word.

          That was my best argument, and you have gone and sat on it.
        set: {answered: true}
      - choice: Work out whether Bram can get here in time
        text: |
          Three hundred yards at, say, six yards a second. But he has to turn round first. And is she sinking at a
          steady rate? I supply you with figures, as many as you like. It is up to her collar.
    then:
      - choices:
          - choice: Shout for Bram to give you the order
            stakes: a second try if you fail
            text: |
              His voice comes over the radio in jerks, because he is running. "Lie down, please, Carrier. Now the rope.
              Now, please. *Now.*"
            set: {aid: friend}
            goto: dust_pool_roll
          - choice: Just fall forward, rocks or no rocks
            text: |
              Falling is hardly doing anything. You only have to stop standing up. My chest plate will take the worst of
              it, and as you lean, a strut in my locked hip shears.
            set: {aid: clamp}
            do: {damage: 8}
            goto: dust_pool_roll
          - choice: Tell her the truth, that you're frozen
            text: |
              "Odile, I'm too frightened to move. I'm always like this." It goes out on the open channel, and will be in
              the book tonight. "That's all right," says Odile, tipping her chin up. "Only could you anyway?"
            set: {aid: aloud, owned: owned + 1}
            goto: dust_pool_roll

  dust_pool_roll:
    check:
      type: continence
      target: 6
      bonus:
        a good answer: 1 if answered else 0
        gravity: 2 if aid == clamp else 0
        owning up: owned if aid == aloud else 0
      support: {by: Bram, if: aid == friend}
    outcomes:
      success:
        text:
          - if: answered
            text: |
              You are flat on the ground with the rope gone from your hand before I have finished my sentence. She comes
              out like a cork. I have never been interrupted before.
            else: |
              You throw it wrong. It lands a yard to her left, and you pull it in and throw it again. She comes out with
              a long, dry kiss of a noise, and holds on to your arm until Bram gets there.
        goto: after_holding
      narrow: |
        There is only a hand showing when you go down, and you never do throw the rope. You just take the hand. You are
        lying there holding it, with your own face in the dust, when Bram gets hold of your ankles.
      failure:
        stakes: lasting harm to Odile
        turning_point: You stood still while Odile sank, and her lungs were damaged for good.
        text: |
          "Somebody ought to do something," I say.

          It takes Bram fifty seconds to come and three minutes to find her. Her intake has been under the whole time.
          When he has cleared it she breathes with a wet, dragging sound. It gets better, but it never afterwards goes
          away. She used to sing to the hive.
        set: {harm: true, racing: racing + 1}
        goto: after_harm
      fumble: |
        I take one step back, to be out of the way.

        She watches us do it. Then the dust closes, and is as smooth as before, and you look at it for four minutes
        while Bram digs.

        He brings her up by the collar, grey all over, and clears the intake with his fingers. For a long time nothing
        comes through it. Then she starts to cough, and it goes on into the night, and between the coughs she keeps
        trying to say that she is all right. She will never get her whole breath again, or sing to the bees.

  asking:
    text:
      - |
        Mrs Ferriby leans on the rack and folds her arms.

        "I've not been asked for anything yet," she says. "I've had a child tell me the situation. I'm told you're the
        Carrier. If you want something off me, you can open your mouth and ask, and I might say no."

        *That is just it,* I say. *So long as you have not asked, she has not said no, and Greenhithe is still all
        right. Six hundred people, safe and sound. We could keep them like that for hours.*
      - by: stage
        cases:
          whole: A clock is ticking somewhere behind the smokers.
          strained: I have set your jaw.
          fraying, brink: I have turned my headlight off and am trying to pass for equipment.
    choices:
      - choice: Say that you'd rather never know than be refused
        text: |
          It is not the question, but it is a sentence, and it came out. "Yes," says Mrs Ferriby slowly. "One would."
          Odile puts it in the book.
        set: {aid: aloud, owned: owned + 1}
        goto: asking_roll
      - choice: Have Odile give you the first word
        text: |
          "*Please*," Odile breathes. "It starts with *please*."
        set: {aid: friend}
        goto: asking_roll
      - choice: Make up a form of words, and say it by rote
        text: |
          You put it as the clerk of the council would, and take a run at it from a long way back, starting with the
          date.
        set: {aid: clamp}
        goto: asking_roll

  asking_roll:
    check:
      type: continence
      target: 6
      bonus:
        a good memory: die(data_mining.prolonged) // 4 if aid == clamp else 0
        owning up: owned if aid == aloud else 0
      support: {by: Odile, if: aid == friend}
    outcomes:
      success: |
        "Please may we have a queen?" It takes two seconds.
      narrow: |
        "Queen," you say. A minute later you add, "Please." She considers whether this can be called asking, and lets it
        through.
      failure:
        stakes: you lose a day
        text: |
          "There's no hurry," I say. "We can come back another time." A clock ticks for a quarter of an hour. Mrs
          Ferriby gives you all of it, and then she shuts the rack.
        set: {slipped: true}
      fumble: |
        I turn you to face the wall, and stay so. Behind you Odile begins to ask, and Mrs Ferriby says that it is not
        her that she wants to hear it from. You listen to the rack being shut.
    goto: the_question

  # Something to prove

  bin:
    title: The Bin
    text:
      - |
        You are overtaken by a wheeled dustbin. It comes up from behind, on the wind, upright, with its lid going, and
        passes you at about six miles an hour.

        "They get up a fair speed," says Bram. "You would not catch one."

        *He doesn't mean anything by it,* I say in your ear. *All the same. He might have said that nobody would. He
        picked on you.*
      - if: stage <= strained
        text: I have begun bouncing lightly on my toes.
    check: {type: continence, issue: something_to_prove, target: 4}
    outcomes:
      success: |
        You let it go. It dwindles across the plain, flapping, under the impression that it has won. You mention, a mile
        or so later, that you could have caught it, and Bram says, "Caught what?"
      narrow: |
        You do not run. You merely walk in a way that leaves the others some distance behind, until the bin hits a rock
        and falls over.
      close: |
        You manage not to chase it. Instead I pick up a stone and hit it, at ninety yards, and turn to Bram with my arms
        out. I stay like that until he says, "Well done."
      failure:
        text: |
          "Oh, *wouldn't* I," I say.

          We draw level after half a mile, and take it on the bend. I then do a lap of honour, and go back, and stand
          over the bin, and say some things to it.

          "That was the suit," says Odile, when they arrive.
        set: {slipped: true}
      fumble: |
        I catch the bin, give it fifty yards' start, and catch it again. Then I do it hopping. Then I get into the bin
        and challenge Bram to a race, and you go by him at dusk, lid banging, happier than you can remember being.
    goto: return

  long_bank:
    title: The Hill
    text:
      - text: |
          Long Bank is a quarter of a mile long and as steep as a roof. The drill is to unload the sledge and take the
          stores up in four trips.

          At the foot is a slab where crossers scratch their times, and you are not looking at it, and there he is.
          WREN, 3 TRIPS. He has put a little sun next to it.

          *Nobody has done it in two,* I say. *I have been looking at it, and it could be done in one. It would save
          hours. You could tell him, even if he is asleep. It would be something to have brought him.*
        introduces: long_bank
      - by: stage
        cases:
          whole: You have picked up a nail, in case there should be anything to scratch.
          strained: I am spitting on my gloves, which I have no means of doing.
          fraying, brink: I have found a nail, and am practising a figure 1 in the air.
    choices:
      - choice: Ask Odile if she'd think less of you for four
        text: |
          "I don't think of you in trips," says Odile, puzzled, and goes on to list the ways she does think of you. They
          are mostly to do with being tall.
        set: {aid: friend}
        goto: long_bank_roll
      - choice: Admit that you need to beat your brother
        text: |
          "He is a zombie," says Bram. You say that you know, and that it has made it very hard to get a fair contest.
          He looks at you for a moment and gets out the pencil.
        set: {aid: aloud, owned: owned + 1}
        goto: long_bank_roll
      - choice: Try it in two, and admit that it's only showing off
        text: |
          You announce that this is for no reason except vanity, and that nobody need watch. Bram says that there is no
          column for things done on purpose and announced. It is a relief to us both to be on the same side.
        set: {risk: risk - 1}
        check: {type: payload, target: 6}
        outcomes:
          success: |
            Two trips. You scratch it under his, and put a slightly larger sun. There is nobody to tell who would care,
            except him.
          narrow: You do the last thirty feet on your knees, and are sick at the top. Bram allows it.
          failure:
            stakes: you lose a day
            text: |
              Halfway up the second, you sit down, and the stores go on without you in the other direction. It takes a
              day to pick them up.
            set: {late: late + 1}
          fumble: You get four steps. The tank of suppers rolls a mile and a half, and the day is spent following it.
        goto: leaving_off

  long_bank_roll:
    check:
      type: continence
      issue: something_to_prove
      target: 5
      bonus: {owning up: owned if aid == aloud else 0}
      support: {by: Odile, if: aid == friend}
    outcomes:
      success: |
        Four trips. You scratch it under his, with your name, and it looks very bare. Nobody else so much as glances at
        it.
      narrow: |
        You do it in four, but you do the last one backwards, carrying Odile. Bram decides that this is within the
        rules.
      failure:
        stakes: you lose a day
        text: |
          "Stand back," I say.

          I get it to within thirty feet of the top. It is honestly magnificent. Then the rope parts, and everything
          that you own goes down Long Bank and spreads out over the plain, and it takes a day to pick up.
        set: {late: late + 1}
      fumble: |
        I put Bram and Odile on the sledge as well. You remember the sky, and a twanging noise, and Bram going past with
        his arms folded. It takes a day to collect the stores, and I spend it telling everyone that the rope was faulty.
    goto: return

  squall:
    title: The Fifth Post
    assume: visits(awake) > 0
    text:
      - Beyond the fifth post a whirlwind comes walking across the plain, with bits of roof in it.
      - |
        "Lie flat, please, with your feet to it," says Bram. "Nobody stands up in one of those."
      - |
        *Nobody,* I say. *You were in bed with a cough while your brother was screaming behind his face. You have been
        no use to anyone for two years. And here at last is something big, coming straight at you, and all it wants to
        know is whether you will get out of its way. Will you? Again?*
      - if: stage <= fraying
        text: I have turned to face it and am beckoning.
    choices:
      - choice: Tell it that you are not afraid of any wind
        text: |
          *I know you're not,* I say warmly. *I only wish that the others could see it.*

          I screw your feet a little further into the ground.
      - choice: Ask it what good that would do Wren
        text: |
          *He would hear about it.*

          You ask what he would say. I know what he would say, because you do. It is five letters long and he would have
          to blink it.
        set: {answered: true}
    then:
      - choices:
          - choice: Reach down for Odile's hand
            stakes: a second try if you fail
            text: |
              She is flat already. She gets hold of two of your fingers and says that it is quite nice down here,
              really, there's a fossil.
            set: {aid: friend}
            goto: squall_roll
          - choice: Shout that you want it to hit you
            text: |
              "I know that you do," Bram shouts back. "I shall enter it. *Down*, please."
            set: {aid: aloud, owned: owned + 1}
            goto: squall_roll
          - choice: Cut the power to your own legs
            text: |
              The switch is under a guard, behind the hip. It is a matter of getting there before I see what you are up
              to.
            set: {aid: clamp}
            goto: squall_roll

  squall_roll:
    check:
      type: continence
      target: 6
      bonus:
        a good question: 1 if answered else 0
        knowing the wiring: die(technology) // 4 + 1 if aid == clamp else 0
        owning up: owned if aid == aloud else 0
      support: {by: Odile, if: aid == friend}
    outcomes:
      success:
        text:
          - if: answered
            text: |
              You are down before Bram is. You lie with your nose in a fossil while the whole sky goes over, and you do
              not even peep.
            else: |
              You lie on your face like anybody else. It goes over with a noise of a thousand drawers being emptied, and
              never knows that you were there. A sheet of iron is standing in the ground, humming, where your neck would
              have been.
        goto: after_holding
      narrow: |
        You go down on one knee, then both. It takes the top layer off my helmet. You will always know that you were the
        last one standing, and you manage not to say so.
      failure:
        stakes: lasting harm to Bram
        turning_point: You stood up in the whirlwind, and Bram lost an eye.
        text: |
          "Come on, then," I say.

          So Bram gets up. He crosses the four yards and knocks your legs from under you, and he is still on his knees,
          with his face to it, when the front arrives. Something the size of a tooth goes through his visor. He has his
          thumb in the hole at once. The left eye he can do nothing about.

          He sits on the ground afterwards with his head on one side, and asks Odile, quite quietly, whether it is still
          there.
        set: {harm: true, racing: racing + 1}
        goto: after_harm
      fumble: |
        I walk towards it with my arms wide, singing.

        Bram brings you down from behind, and lies on you. You feel him jerk once. Afterwards there is a neat hole in
        his visor, stopped with his thumb, and behind the thumb is what used to be his left eye. You have not a scratch.

  hot_hive:
    text:
      - text: |
          Mrs Ferriby nods at a hive in the corner, with a brick on the lid. It is making a noise like a bandsaw.

          "That's the Bad Lot. My Joss could go through them with his hatch open and no smoke. I don't suppose they
          breed that sort in Greenhithe." She turns back to the rack. "I'm not asking you to. It'd upset every queen in
          the place, and prove nothing. I'm only saying I don't suppose you could."

          *She doesn't suppose,* I say. *This is the test, don't you see? She only gives queens to people who can. She
          is practically begging.*
        introduces: bad_lot
      - by: stage
        cases:
          whole: You can feel your famous pulse in your ears.
          strained: I am measuring the distance to the brick.
          fraying, brink: I have taken a step towards the brick, and am flexing your fingers.
    choices:
      - choice: Tell her that you can't bear being told that
        text: |
          "It's like a hook in my lip," you say. "Anyone can lead me anywhere by it." She straightens a cage that was
          straight. "He was the same," she says. Odile writes it down.
        set: {aid: aloud, owned: owned + 1}
        goto: hot_hive_roll
      - choice: Sit down on the floor
        text: It is hard to do anything splendid from there. You fold your legs and take hold of your own ankles.
        set: {aid: clamp}
        goto: hot_hive_roll
      - choice: Ask Odile to stand between you and it
        text: She spreads out her arms.
        set: {aid: friend}
        goto: hot_hive_roll

  hot_hive_roll:
    check:
      type: continence
      target: 5
      bonus: {a low centre: die(grav_control) // 4 if aid == clamp else 0, owning up: owned if aid == aloud else 0}
      support: {by: Odile, if: aid == friend}
    outcomes:
      success: |
        "No," you say. "I don't suppose I could." She looks at you as if she had been trying for years to get somebody
        to say it.
      narrow: |
        "Perhaps," you say, through your teeth, "another time." You have hold of your own leg, and when you let go there
        are finger marks in the plate.
      failure:
        stakes: you lose a day
        text: |
          I have the lid off and the hatch open before she can turn round. You are stung thirty times on the breastbone,
          and I stand there through all of them saying, "Is that it?" Every hive in the house takes up the roar. She has
          gone perfectly white, and you remember too late who else used to do this.
        set: {slipped: true}
      fumble: |
        I pick up the Bad Lot and put it on my head. It is some time before the room can be used again. When you are led
        back in, with one eye shut, Mrs Ferriby calls you Joss, and then corrects herself.
    goto: the_question
