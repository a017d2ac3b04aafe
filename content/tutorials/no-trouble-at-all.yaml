# The tutorial for the Pilot rules. A whole scenario fits in one file like this one.
title: No Trouble at All
author: The Tin Soul project
blurb: >-
  You clean the outside of a domed city, in a powered suit that has learned from you to say yes to everyone. This is
  your afternoon off, and there may be geese. Content note: heights, loss of bodily control, a child in hospital.
rules: pilot
options:
  acclimatize_after: 2
character:
  name: Kit
  issues: [servility]
  risk: 1
  skills:
    continence: basic
    grav_control: advanced
    force: basic
  # A bonus is a label and a number. The number may depend on the story.
  bonuses:
    grav_control:
      suction pads: 2 if gear == pads else 0
    force:
      crowbar: 3 if gear == crowbar else 0

cast:
  anselm:
    name: Anselm
    zombie: true

# Everything that the story remembers is declared here. `show` puts a variable on the character sheet.
variables:
  gear:
    one_of: [pads, crowbar, flask]
  time:
    start: 4
    max: 4
    show: Time in hand
  buns: false
  sundays: false
  stirred: false
  leaned: false
  told_mum: false
  empty_years:
    start: 0
    max: 2

# The player reads these with `journal`. `check` also proves that no play uses a name before it is introduced.
journal:
  summit:
    name: See the geese
    under: Goals
    if: not zombie and visits(passenger) == 0 and time > 0
    text: Be on top of the dome by sunset.
  dilys:
    under: People
    text: Holds your rope, and has done for nine years.
  fenn:
    name: Mr Fenn
    under: People
    text:
      - The baker. He has fourteen panes.
      - if: buns
        text: He has paid you two buns.
        join: true
  oyelaran:
    name: Ms Oyelaran
    under: People
    text:
      - Does the rota.
      - if: sundays
        text: She has your Sundays.
        join: true
  anselm:
    under: People
    text:
      - Taught you your trade. His suit has kept him at one window for six years.
      - if: stirred
        text: Today the cloth stopped.
        join: true
  alderman:
    under: People
    text: An important man, who thinks that you will dance if asked.
  mum:
    under: People
    text: Her boiler has nine valves, and nothing wrong with it.
  lanyard:
    under: Places
    text: The city. Its dome has eleven thousand panes.
  geese:
    name: geese
    under: Things
    text: The first in forty years.

# Where play goes if the risk bar fills.
lost: passenger

scenes:
  airlock:
    title: The Afternoon Off
    text:
      - text: |
          Kit? It's Dilys, on your rope. Nod if you're getting me. Now listen, because the weather station's rung again
          and it's definitely geese, the first in forty years, and they'll be over Lanyard at sunset, and you are going
          to be on top of that dome if I have to winch you.

          Nine years you've cleaned this city's glass and never had an afternoon off. So leave the squeegee. Leave it.
          Oh, look at that, the suit's gone and clipped it to your belt.

          Well, you've room for one more thing. What do you want? *You*, I'm asking.
        introduces: [dilys, lanyard, geese]
      - note: >-
          You are Kit, a Pilot. Nobody survives outside without a powered suit, and yours has learned your worst
          habit, servility. Given the chance, it will act on it for you.
    choices:
      - choice: Take the suction pads (+2 to climb)
        set:
          gear: pads
        goto: gantry
      - choice: Take the crowbar (+3 to force things)
        set:
          gear: crowbar
        goto: gantry
      - choice: Take a flask of cocoa, for no reason but that you like it
        text: Cocoa! I never knew you liked cocoa. Come here, it plugs in the helmet.
        set:
          gear: flask
        goto: gantry

  gantry:
    title: The Foot of the Ladder
    text:
      - >-
        There she is, eleven thousand panes, and don't you look at the dirt. Now why won't this gate open? It's
        rusted solid. How long has it been like this? Since *March*? And you've been walking round to the east ladder
        every day, because Maintenance looked busy. We haven't time for the east ladder, Kit.
      - note: >-
          Each skill is a die. Roll it, add any bonus, and reach the target. You climb (grav control) with a d8 and
          heave (force) with a d6. Every delay costs 1 Time in hand, and at 0 you will miss the geese.
    choices:
      - choice: Climb the bare glass beside it
        check:
          type: grav_control
          target: 5
        goto: bakery
        # Only success and failure are required. Other degrees borrow from them whatever they leave out.
        outcomes:
          success: That's it, fingers and toes, and in over the gate. Lovely. Now drop me the rope.
          triumph: >-
            Oh, look at you go! I forget you can do that. Slow down, will you, I'm sixty-one and I'm tied to you.
          narrow: >-
            Mind, mind, *mind*. Have you got it? That's one finger, Kit. Get the rest on, and then I'll open my eyes.
          failure:
            stakes: lose 1 Time
            text: >-
              Up you go, and, no, down you come. Anything broken? Stop saying sorry. East ladder it is, and walk fast.
            set:
              time: time - 1
      - choice: Wrench the gate open
        check:
          type: force
          target: 5
        goto: bakery
        outcomes:
          success: Ha! Right off its hinges. No, don't put it somewhere tidy, just drop it and climb.
          narrow: That'll do, that's a gap. We'll go through sideways, and you're not to watch me.
          close: It's going, it's going, it's bent. Well, nobody will ever open that now. Come on, the long way.
          failure:
            stakes: lose 1 Time
            text: >-
              All that's moving is your feet, love. You've dug two little trenches. Let go, and we'll walk round.
            set:
              time: time - 1

  bakery:
    title: Third Tier
    text:
      - text: >-
          Don't look left. It's Mr Fenn, at the back of the bakery, and he's found a smear. Now he's on the intercom.
          "While you're there," he says. That's fourteen panes, that bakery, and he's never given you so much as a
          crust. Kit, your arm's going up. Is that you doing that?
        introduces: fenn
      - note: >-
          To resist your habit, roll continence. Fail, and the suit takes over and obliges him. Dilys can give you
          one more try first. Each 1 that you roll adds to Risk, and a full Risk bar makes you a zombie, a passenger
          in your own suit.
    choices:
      - choice: Say that it is your afternoon off
        # &refusal names this check, so that *refusal can repeat it in later scenes.
        check: &refusal
          type: continence
          issue: servility
          target: 3
          task: refusing
          support: Dilys
        goto: office
        outcomes:
          success: >-
            "Not today, Mr Fenn." And he says right you are, and he's gone back to his dough. See? He's not even
            cross. Nine years you've been frightened of that.
          triumph: >-
            Well, they heard that in the cellars. He's wishing you a pleasant afternoon. He says he's ever so sorry,
            he always thought you were automatic.
          narrow: >-
            Five apologies, I made that, and you said it to his apron. But there was a no in the middle, so we'll
            count it.
          failure:
            stakes: lose 1 Time
            text: >-
              "No trouble at all!" That's the robot talking, Mr Fenn, that's not Kit. Oh, he can't tell the
              difference. Go on, then, all fourteen. I'll just hang here.
            set:
              time: time - 1
          fumble: >-
            It's thanking him. It's doing all fourteen and thanking him for pointing them out. I can see you trying
            to stop, love. I can see your neck going.
      - choice: Do his windows, but ask for buns (1 Time)
        text: >-
          Well, it's wages, I suppose. There goes a good bit of our afternoon, and here come two buns through the
          hatch. Put them in your helmet locker, they'll keep warm.
        set:
          buns: true
          time: time - 1
        goto: office

  office:
    title: Ninth Tier
    text:
      # `stage` says how much of the character is left. Here it follows the empty cells of the risk bar.
      - by: stage
        cases:
          whole: You're climbing like yourself, do you know that? All elbows. I've missed it.
          strained: That suit's reaching for the rungs a bit before you do. I can feel it down the rope.
          fraying, brink: You've gone very smooth, Kit. I don't like it when you go smooth.
      - text: >-
          Quietly past the Glazing Office, now. Oh, she's seen us. It's Ms Oyelaran, and she's got the rota pressed up
          to the window. "Kit! Nobody wants Sundays. I said, I know who won't mind."
        introduces: oyelaran
      - note: >-
          Rolling twice the target on continence takes 1 off Risk. If Dilys gives you a second roll and that fails
          too, you gain strain, which makes her next one harder.
    choices:
      - choice: Tell her that you do mind
        check: *refusal
        goto: anselm
        outcomes:
          success: >-
            "I do mind, actually." Actually! Oh, her face. Keep climbing, keep climbing, I'll laugh when we're round
            the curve.
          triumph: >-
            And the Christmases, yes, tell her about the Christmases. She's rubbing you out. She's putting Derek. Nine
            years there's been a Derek, and where has he been?
          narrow: >-
            "I might mind." That'll do. I'm hauling you out of sight now, before you can take it back.
          failure:
            stakes: lose 1 Time
            text: >-
              Both thumbs up. That's your Sundays gone, and now it's stopping to help her with the rest of the rota.
            set:
              sundays: true
              time: time - 1
          fumble: >-
            It's asking for the nights as well. Kit, your mouth's going and I can't hear you. It's turned you down
            so as not to bother her. Oh, and now there's forms.
      - choice: Surrender your Sundays, and keep climbing (Risk +1)
        turning_point: You gave up your Sundays.
        text: Quick, I'll give you that. Only you used to go and see the ducks in the museum, Sundays.
        set:
          sundays: true
          risk: risk + 1
        goto: anselm

  anselm:
    title: The Cleanest Pane in Lanyard
    text:
      - text: |
          Here's Anselm. Say hello, he taught you your trade.

          Six years ago a woman asked him to keep an eye on this window, and she's moved since. The suit feeds him and
          it works the cloth. People tell me there's nobody in there, but you watch his eyes when you go by. We were
          going to get an allotment.

          I come up once a month and talk to him. I haven't been yet, this month. It's all right. It's your day.
        introduces: anselm
      - note: >-
          Anselm's Risk bar filled, so he is a zombie. Someone who cares can give him one redemption roll a month. It
          needs the die's top face, and each success earns a bigger die. A success on the d12 frees him.
    choices:
      - choice: Stop a while, and tell him about the geese (1 Time)
        set:
          time: time - 1
        check:
          type: redemption
          for: anselm
        goto: terrace
        outcomes:
          success:
            text: >-
              Do him the noise. Go on, like it says in the books. Kit. Kit, the cloth stopped. It's going again now,
              but it stopped, you saw it, didn't you? That's him. That's him, that is.
            set:
              stirred: true
            turning_point: Anselm's cloth stopped.
          failure: >-
            North, Anselm, Kit says. About sunset. No. Well, it's mostly like this. Let me just wipe his visor, in
            case. Thank you for stopping.
      - choice: Climb on while there is light
        text: Quite right. See you tomorrow, Anselm. Look, it's moving him over to let us by.
        goto: terrace

  terrace:
    title: Twentieth Tier
    text:
      - text: >-
          The Alderman's having a party, I see. What does that one want, tapping with his ring? His bit's clean. Turn
          your intercom up. Oh, the cheek of it. He's bet his friend ten pounds that if he asks the window cleaner to
          dance, the window cleaner will dance.
        introduces: alderman
      - if: acclimatized(refusing)
        text:
          - note: You have refused twice, so you are acclimatized. This kind of task no longer needs a roll.
        else:
          - note: >-
              Succeed twice at one kind of task, such as refusing, and you are acclimatized. It stops needing a roll.
    choices:
      - choice: Lose him his bet
        check: *refusal
        goto: mum
        outcomes:
          acclimatized: >-
            "No." Just like that, and you never even slowed down. Did you notice you'd said it? Who have I got on
            this rope?
          success: That's right, you just look at him. Longer. There goes the ring, and there goes his ten pounds.
          triumph: >-
            What are you writing in the dust? Backwards, too, so he can read it. Kit! I didn't know you knew that
            word.
          narrow: Your foot's tapping. Stand on it with the other one. Stay like that, he's getting bored. There.
          failure:
            stakes: lose 1 Time
            text: >-
              A hornpipe, twenty tiers up. And now they've fetched their friends, so it's doing another. I've got
              the rope, love. Shut your eyes till it's over.
            set:
              time: time - 1
          fumble: >-
            They've all gone in, Kit. It's been dancing for the waiter this last ten minutes. Kit? Blink or something.
            Don't do that to me.
      - choice: Let Dilys answer him, and face the next one without her
        text: >-
          Gladly. It only takes the one hand. There, he's spilt his drink. But that's my lot, mind. Whoever's next,
          you're on your own.
        set:
          leaned: true
        goto: mum

  mum:
    title: A Call
    text:
      - by: stage
        cases:
          whole: Nearly there, and you're puffing. Good, that's your own legs doing it. Is that your radio?
          strained: Nearly there. That's your radio, leave it. Oh, you've answered.
          fraying, brink: That's your radio. The suit's picked up already. It's even cleared your throat for you.
      - text: >-
          "It's only Mum. They said you'd got the afternoon off, so I thought, good, Kit can talk me through the
          boiler. Unless you're doing something important."
        introduces: mum
      - if: leaned
        text: Don't look at me. I said I wouldn't, and I'm admiring the view.
        assume: known(alderman)
        else: There is nothing wrong with that boiler. I've seen it. I'm right behind you.
      - if: time == 0
        text: The sun's on the hills already, so we'll be late whatever you tell her. I'd still like to hear you say it.
      - note: Some temptations go too deep to get used to. They call for vigilance, and are always rolled.
    choices:
      - choice: Say that it is not important, and you are doing it
        check:
          type: continence
          issue: servility
          target: 4
          task: refusing
          vigilance: true
          support:
            by: Dilys
            if: not leaned
        # The first line that fits is taken.
        goto: &summit
          - if: time == 0
            goto: dusk
          - crown
        outcomes:
          success:
            text: >-
              She's gone quiet. Wait. Don't fill it. "Geese," she says. "My dad had a picture." And she'll put a
              cardigan on, she says, and will you count them for her.
            set:
              told_mum: true
            turning_point: You told your mother that the boiler could wait.
          narrow: >-
            "Tomorrow, Mum. I'm going to count some geese." And of course it doesn't matter about her, she says. Let
            her say it. Now hang up. Oh, well done.
          close: >-
            "Actually," you said, I heard you. And then the suit said it was hoping she'd ring. So that's us sat on a
            ladder, doing the pilot light.
          failure:
            stakes: lose 1 Time
            text: >-
              "Nothing at all," says the suit. Nine valves that boiler's got, and she wants to try them in her own
              order. I'm watching the sun go down, Kit.
            set:
              time: time - 1
          fumble: >-
            It's done the boiler and now it's doing your cousin's divorce. She says you've never sounded more like
            yourself. Her own child.
      - choice: Surrender, and let the suit talk while you climb (Risk +1)
        text: It's wonderful with her, isn't it? So patient. You're not even listening any more, are you?
        set:
          risk: risk + 1
        goto: *summit

  crown:
    title: The Crown
    text: |
      We've done it. Unclip, it's flat up here. And there, north, that pencil mark on the sky, that's them, Kit,
      that's them coming!

      Mind the skylight. That's the infirmary, they put it up here for the sun. Nobody in there ever complains, so
      it's never on the rota, and look at the state of it. You can hardly see the bed.

      Oh. She's about eight, is she? And that's a bird book.

      She's seen your squeegee. She's not going to knock, she's been brought up like you. She's gone back to the
      book. And your suit's hanging there like washing, because nobody's asked it for anything.

      You've time for the one or the other. I'm saying nothing.
    choices:
      - choice: Lie on your back and watch the geese
        goto: geese
      - choice: Kneel down and clean her window
        goto: skylight

  # Being lost need not be the end. This scene leads back to itself until one of its routes leads out.
  passenger:
    title: Passenger
    text:
      - |
        Kit? Where are you going? That's down, Kit. That's only somebody knocking. Turn round, you'll miss them,
        you'll have your back to them.

        Oh, no. Oh, not you as well.
      - if: known(anselm)
        text: Right. I'll come on the first of every month, after Anselm.
        else: Right. I'll come on the first of every month. I've one like this to visit already.
      - text: I'm going to ask you for things, worse and worse, and one of these days you're going to object.
        join: true
      - note: >-
          Your Risk bar is full, and you are a zombie. Each choice to listen is up to a year of monthly redemption
          rolls. Four successes will free you. After two years that bring none, Dilys can climb no more.
    choices:
      - choice: Listen for Dilys
        check:
          type: redemption
          months: 12
        goto:
          - if: empty_years == 2
            goto: spotless
          - stay
        outcomes:
          success:
            text:
              - sequence:
                  - >-
                    Only me. Lend us your pension, will you? "No trouble at all." Yes, but your foot moved. I saw it.
                  - >-
                    I'm having your flat, Kit. I'm going to keep ferrets in it. There, it took two goes to get the
                    yes past your teeth.
                  - >-
                    I've told everybody you never cared about geese. Is that a streak? You've left a streak! Stay
                    there, I'm getting a photograph.
          failure:
            text:
              - sequence:
                  - That's twelve visits and not a flicker. Sorry I'm late. I have to stop on the landings now.
                  - Twelve more. I'm not going to ask you for anything today. I'll just sit, if you don't mind.
            set:
              empty_years: empty_years + 1
          redeemed:
            text: I'm tired, Kit. I think I'll stop coming. That's all right, isn't it?
            goto: objection
      - choice: Stop listening, and rest
        goto: spotless

  geese:
    title: Thirty-One
    ending: victory
    hint: Get to the top in time, and please yourself.
    # A fact: `check` proves that it holds in every play that gets here.
    assume: time > 0
    text:
      - >-
        Shove up, then. Oh, they're low. Oh, the *row* of them, nobody said they'd be so rude! You can hear the wings
        creak. Look at that one at the back, he's lost his place, they're all shouting at him.
      - if: gear == flask
        text: Is that you slurping? Good.
      - if: buns
        text: That was my bun, that second one. No, don't you dare be sorry.
        assume: known(fenn)
      - if: told_mum
        text: Thirty-one, you make it? You can tell your mother. Tomorrow.
        assume: known(mum)
        else: Thirty-one, you make it? I lost count. I was watching you.
      - if: stirred
        text: Look down the curve, there, by the clean pane. He's got his head back.
        assume: known(anselm)
      - >-
        We'll do her skylight in the morning, in working hours, and you can tell her about the noise. No, I'm not
        cold. We'll go down when you say.

  skylight:
    title: Unasked
    ending: victory
    hint: Get to the top in time, and do something that nobody asked for.
    assume: [time > 0, not zombie]
    text:
      - |
        Is that you or the robot?

        "Me."

        Let me see your face. All right. So it is. I'll get out of your light.

        Quick, now, they're at the edge of town. Never mind the corners. Oh, you would do the corners. Here they are,
        Kit, they're right over us, can you see them in the wet glass at least? All small, and going across her
        blanket?

        She's dropped the book. She's standing up on the bed, and there's a nurse coming, and now the nurse has
        stopped and she's looking too.
      - if: sundays
        text: You'll be up here Sunday anyway. You can ask her what kind they were.
        assume: known(oyelaran)
        else: You've got Sunday free. You could come up and ask her what kind they were. Only if you want.

  dusk:
    title: Just Missed
    ending: partial
    hint: Stop for everybody.
    assume: time == 0
    text:
      - |
        Hush. That's them. That's them, round the other side, oh, climb, Kit, climb!

        No. Not a feather. It's a nice sky, mind.

        Hang on, what's that by your boot? That long white splash. That never came from anything in Lanyard.
      - if: buns
        text: Give us my bun. We'll sit and look at that instead.
        else: Well, sit down. We came all this way, we'll look at that.
      - |
        They go back the other way in spring, and you're booking the whole day. Now the suit wants the squeegee, of
        course. Kit, it's going to wipe it off.

        You've got it by the wrist. Can you hold it? All winter?

        I'll put a cone there.

  objection:
    title: An Objection
    ending: partial
    hint: Even a zombie can listen.
    assume: [not zombie, visits(passenger) > 0]
    text: |
      "No."

      Say that again.

      "No. It's not all right."

      Oh, your voice. It's like a drawer that's been painted shut. I thought that'd do it, I've been saving that one.
      Don't look at me for a minute, I've got to coil this rope, and you can't wipe your nose in these things.

      Well. You've missed a lot, I'll tell you going down. Carry the bucket for me, would you?

      You wouldn't. No. Give it here, then, you lazy article.

  spotless:
    title: Spotless
    ending: defeat
    hint: Let the suit keep you.
    assume: zombie
    text:
      - |
        Only me. It's my knees, Kit, they've put me on a desk, so I have to wait till you're doing the ground tier.

        Everybody says how bright it is now. They're growing tomatoes. Your mother's very pleased, she says you ring
        every day.

        The geese came again on Tuesday. They come every autumn. They went right over you, and you were doing a ledge.
      - if: known(alderman)
        text: Give us your pension. Give us your boots. Go and put that brick through the Alderman's window.
        else: Give us your pension. Give us your boots. Go and put that brick through the bakery window.
      - No. I know it isn't, love. I know it's no trouble.
