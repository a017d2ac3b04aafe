# The tutorial for the Pilot rules. A whole scenario fits in one file like this one.
title: No Trouble at All
author: The Tin Soul project
blurb: >-
  You clean the outside of a domed city, in a powered suit that has learned from you to say yes to everyone. This is
  your afternoon off, and there may be geese. Content note: heights, loss of bodily control, a child in hospital.
rules: pilot
options:
  risk_cells: 3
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
      crowbar: 2 if gear == crowbar else 0

cast:
  anselm:
    name: Anselm
    zombie: true

# Everything that the story remembers is declared here. `show` puts a variable on the character sheet.
variables:
  gear:
    one_of: [pads, crowbar, flask]
  time:
    start: 3
    max: 3
    show: Time in hand
  buns: false
  sundays: false
  stirred: false
  leaned: false
  told_mum: false
  empty_years:
    start: 0
    max: 2

# Where play goes if the risk bar fills.
lost: passenger

scenes:
  airlock:
    title: The Afternoon Off
    text:
      - |
        A weather station up the coast has reported geese. Nobody has seen one for forty years. If they hold their
        course they will pass over Lanyard at sunset, and you would like to be on top of the dome when they do.

        That is all. It would be no use to anybody. You have cleaned the city's glass for nine years without taking
        an afternoon off, and you asked for this one so quietly that it had to be repeated.

        "Leave the squeegee," says Dilys, who holds your rope.

        You try. The suit has already clipped it to your belt.
      - note: >-
          You are a Pilot. Nobody survives outside without a suit, and yours has picked up your worst habit,
          servility. It will act on it if you let it.
    choices:
      - choice: Take the suction pads
        set:
          gear: pads
        goto: gantry
      - choice: Take the crowbar
        set:
          gear: crowbar
        goto: gantry
      - choice: Take a flask of cocoa, for the top
        text: It plugs into the helmet. Dilys looks at you with something like hope.
        set:
          gear: flask
        goto: gantry

  gantry:
    title: The Foot of the Ladder
    text:
      - >-
        The dome goes up in front of you, eleven thousand panes, brown with blown dust. The gate of the ladder cage
        has rusted shut. You have been meaning to mention it since March, but Maintenance always look so busy.
      - note: >-
          Each skill is a die, from d4 to d12. Roll it, add any bonuses, and reach the target. You climb with a d8
          and heave with a d6. If your time in hand runs out, you will miss the geese.
    choices:
      - choice: Climb the bare glass beside it
        check:
          type: grav_control
          target: 5
        goto: bakery
        # Only success and failure are required. Other degrees borrow from them whatever they leave out.
        outcomes:
          success: You go up on fingers and toes, swing in above the gate and let down the rope for Dilys.
          triumph: >-
            You go up like a fly. You had forgotten that you are good at this. Dilys follows on the rope, swearing.
          narrow: >-
            You slip, catch a rung with one finger, and hang there until it is clear that nobody minds. Dilys climbs
            up you.
          failure:
            text: You get four metres up and come down again, squeaking. It is a long walk round to the east ladder.
            set:
              time: time - 1
      - choice: Wrench the gate open
        check:
          type: force
          target: 5
        goto: bakery
        outcomes:
          success: The gate comes off. You prop it where it will not be in anyone's way.
          narrow: It opens just far enough for a suit going sideways.
          close: The gate groans, bends, and jams for good. You tramp round to the east ladder.
          failure:
            text: >-
              Nothing moves but your feet. Dilys lets you go on for a while, then points to the east ladder, far away.
            set:
              time: time - 1

  bakery:
    title: Third Tier
    text:
      - >-
        Somebody knocks on the glass. It is Mr Fenn, at the back of his bakery, pointing to a smear. "While you're
        there," he says through the intercom. There are fourteen panes to the bakery. Your arm has begun to rise.
      - note: >-
          To resist your habit, roll continence. Fail, and the suit hijacks you and does what you usually do. A
          friend's support can give you a second roll first, though each one that fails makes the next harder.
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
            "Not today, Mr Fenn." He says, "Oh, right you are," and goes back to his dough. Nine years, and that is
            all that happens.
          triumph: >-
            "No," you say, and it rings in the helmet like a spoon on a glass. Mr Fenn wishes you a pleasant
            afternoon. He had thought that you were automatic.
          narrow: You say it to his apron, with five apologies, holding your right arm down with your left. It counts.
          failure:
            text: >-
              "No trouble at all!" says the suit, in your voice. You ride along inside it for fourteen panes. "That's
              the robot talking," Dilys tells Mr Fenn, who cannot hear any difference.
            set:
              time: time - 1
          fumble: >-
            The suit does all fourteen panes, and thanks him for pointing them out. You try to stop at the ninth and
            cannot find where your arm begins.
      - choice: Do his windows, but ask for buns
        text: It takes a good while. He posts two through the sample hatch, sealed for your helmet, still warm.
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
          whole: You climb. The suit feels like clothes.
          strained: You climb. The suit reaches for each rung slightly before you do.
          fraying: The suit climbs, and you keep up.
      - >-
        The ladder passes the Glazing Office, where Ms Oyelaran is waiting with the rota pressed to the window.
        "Kit! Nobody wants Sundays. I said, I know who won't mind."
      - note: >-
          Each continence die that shows 1 fills a cell of your risk bar, and so does a real surrender. Rolling
          twice the target clears one. Fill the bar and you are a zombie, a passenger in your own suit.
    choices:
      - choice: Tell her that you do mind
        check: *refusal
        goto: anselm
        outcomes:
          success: >-
            "I do mind, actually." She turns the rota round and looks at it, as if it had said so.
          triumph: >-
            You mind, and you mention the Christmases too. She writes *Derek* in the space. You had not known that
            there was a Derek.
          narrow: >-
            "I might mind," you say. Dilys hauls you out of sight before you can improve on it.
          failure:
            text: The suit gives two thumbs up. It stays to help her with the rest of the rota.
            set:
              sundays: true
              time: time - 1
          fumble: >-
            "Could I have the nights as well?" says the suit. You are shouting, but it has turned your microphone
            down so as not to bother her. The forms take ages.
      - choice: Surrender your Sundays, and keep climbing
        text: It takes no time at all. The suit gives you a little squeeze.
        set:
          sundays: true
          risk: risk + 1
        goto: anselm

  anselm:
    title: The Cleanest Pane in Lanyard
    text:
      - >-
        Anselm taught you the trade. Six years ago a woman on the fifteenth tier asked him to keep an eye on her
        window, and she has since moved. The suit feeds him and works the cloth. Behind the visor his eyes follow
        you up the ladder.
      - >-
        "I come on the first of the month," says Dilys. "Missed this one."
      - note: >-
          A zombie who is cared for gets one redemption roll a month, and needs the die's top face. Each success
          earns a bigger die. A success on the d12 brings them back.
    choices:
      - choice: Stop a while, and tell him about the geese
        set:
          time: time - 1
        check:
          type: redemption
          for: anselm
        goto: terrace
        outcomes:
          success:
            text: >-
              You do the noise, as well as you can from books. The cloth stops. It stays stopped for about as long as
              a sneeze. "That's him," says Dilys. "That's him, that is."
            set:
              stirred: true
          failure: >-
            You tell him which way to look. The cloth goes round. "It's mostly like this," says Dilys, and wipes his
            visor for him.
      - choice: Climb on while there is light
        text: His suit moves aside to let you by, and says that it is sorry.
        goto: terrace

  terrace:
    title: Twentieth Tier
    text:
      - >-
        There is a party on the Alderman's terrace. A man with a drink taps the glass with his ring. He does not want
        anything cleaned. He has bet somebody that you will dance.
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
            "No," you say, without stopping. You are ten rungs up before you notice. "Who was that?" says Dilys.
          success: You look at him until he takes his ring off the glass. Behind him, money changes hands.
          triumph: >-
            You draw a neat square in the dust, round his face, and clean everything except that. It takes six
            seconds.
          narrow: One foot taps. You stand on it with the other until he gets bored.
          failure:
            text: The suit does a hornpipe, twenty tiers up. They fetch friends, so it does another.
            set:
              time: time - 1
          fumble: >-
            The suit dances until the guests have all gone in, and then for the waiter. You go somewhere quiet at
            the back of your head.
      - choice: Use up a favour, and let Dilys answer him
        text: >-
          She does it with one hand. "That's the last I do for you," she says afterwards. "The next one's all yours."
        set:
          leaned: true
        goto: mum

  mum:
    title: A Call
    text:
      - by: stage
        cases:
          whole: The slope is easing, and your legs ache in a way that belongs to you. The radio chirps.
          strained: The slope is easing. The radio chirps, and your chin has answered before you can think.
          fraying: The radio chirps. The suit picks up, and clears your throat for you.
      - >-
        "It's only Mum. They said you'd got the afternoon off, so I thought, good, Kit can talk me through the
        boiler. Unless you're doing something important."
      - if: leaned
        text: Dilys has switched off her radio and is studying the horizon.
        else: Dilys is shaking her head with her whole body.
      - if: time == 0
        text: The sun is already touching the hills. You will be late now, whatever you tell her.
      - note: Some temptations call for vigilance, and are rolled however acclimatized you are.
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
              The line hums. "Geese," she says. "My dad had a picture." Then she says that she will put a cardigan on.
            set:
              told_mum: true
          narrow: >-
            "Tomorrow, Mum. I'm going to look at some geese." She says that of course it doesn't matter about her.
            You let her have said it.
          close: >-
            You get as far as "Actually". The suit finishes with "I was hoping you'd ring", and starts on the pilot
            light.
          failure:
            text: >-
              "Nothing at all," says the suit. The boiler has nine valves, and she would like to try them in her own
              order.
            set:
              time: time - 1
          fumble: >-
            The suit sits down on the ladder and does the boiler, and then your cousin's divorce. She says that you
            have never sounded more like yourself.
      - choice: Surrender, and let the suit talk while you climb
        text: The suit is wonderful with her. You listen for a bit, and then you stop bothering.
        set:
          risk: risk + 1
        goto: *summit

  crown:
    title: The Crown
    text: |
      The top of the dome is as flat as a tennis court. The sun is on the edge of the world, and to the north there
      is a pencil mark on the sky, slowly changing shape.

      They put the infirmary up here, for the light. Nobody in it has ever complained, and the skylight under your
      boots is so filthy that you can only just make out the bed. A girl of about eight
      is lying there, with a bird book open on her chest.

      She has seen you. She has seen the squeegee. She looks back at her book, and does not knock.

      There is time to do one thing. The suit, which has not been asked for anything, hangs slack.
    choices:
      - choice: Lie on your back and watch the geese
        goto: geese
      - choice: Kneel down and clean her window
        goto: skylight

  # Being lost need not be the end. This scene leads back to itself until one of its routes leads out.
  passenger:
    title: Passenger
    text:
      - if: visits(passenger) == 1
        text:
          - >-
            The suit closes round you like a warm bath. Somewhere below, somebody has knocked, and it goes to see
            what they want. If there are geese, they pass behind your head.
          - >-
            Dilys comes on the first of every month. She has a method. She asks for worse and worse
            things, and waits for you to object.
          - note: >-
              You are a zombie. Each visit gives you a redemption roll, and four successes, from the d4 up to the
              d12, will free you. If a whole year passes without one, and that happens twice, Dilys must give up.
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
                    "Lend us your pension," says Dilys. "No trouble at all," says the suit, but one of your toes curls.
                  - >-
                    "I'm having your flat. I'm going to keep ferrets in it." The suit agrees. It takes two goes to
                    get the words past your teeth.
                  - >-
                    "I've told everyone that you never cared about geese." The squeegee squeals, and leaves a streak.
                    Dilys takes a photograph of it.
          failure:
            text:
              - sequence:
                  - Twelve visits go by like lit windows. By the last, she is resting on every landing.
                  - Another twelve. On the last she asks for nothing, and just sits there rubbing her knees.
            set:
              empty_years: empty_years + 1
          redeemed:
            text: >-
              "I'm tired, Kit," she says. "I think I'll stop coming. That's all right, isn't it?"
            goto: objection
      - choice: Stop listening, and rest
        goto: spotless

  geese:
    title: Thirty-One
    ending: victory
    text:
      - >-
        They are much lower than you expected, and much louder. They sound like bicycle horns having an argument. You
        can hear the wings creak. One at the back keeps losing its place, and the others shout at it.
      - if: gear == flask
        text: You drink your cocoa lying down.
      - if: buns
        text: You eat a bun. After some thought you eat Dilys's.
      - if: told_mum
        text: You count thirty-one, so as to tell your mother.
        else: You count thirty-one, and nobody needs to know.
      - if: stirred
        text: Far down the curve of the glass, one helmet has tipped back.
      - >-
        You stay until it is quite dark. You will do the skylight tomorrow, in working hours, and tell her about the
        noise.

  skylight:
    title: Unasked
    ending: victory
    text:
      - >-
        "Is that you or the robot?" says Dilys.
      - >-
        "Me."
      - >-
        She has a good look through your visor. Then she gets out of the light.
      - >-
        It takes eleven strokes. You are on the last corner when the noise arrives, and so you see the geese in the
        wet glass, small and going the wrong way, across the face of a girl who has dropped her book.
      - if: sundays
        text: You will be up here on Sunday anyway. She can tell you what kind they were.
        else: You have Sunday free. You might come up and ask her what kind they were.

  dusk:
    title: Just Missed
    ending: partial
    text:
      - >-
        You hear them from the last ladder, on the other side of the dome, like a party in another street. By the
        time that you reach the top, the sky is empty and green.
      - >-
        There is a long grey-white splash on the glass. You both stand and look at it.
      - if: buns
        text: Dilys has her bun.
        join: true
      - >-
        "They go back the other way in spring," she says. "Book the whole day."
      - >-
        The suit reaches for the squeegee. You put your other hand on its wrist. That pane stays as it is all winter.

  objection:
    title: An Objection
    ending: partial
    text: |
      "No," you say.

      It comes out like a drawer that has been painted shut. Dilys goes on coiling rope for a bit, with her back to
      you.

      "Thought that'd do it," she says. Her voice is not under control.

      You have missed a good deal. She tells you on the way down, and asks whether you would mind carrying the
      bucket. You would. She carries it, complaining, all the way to the bottom.

  spotless:
    title: Spotless
    ending: defeat
    text: |
      Dilys's knees go in the end, and they give her a desk. Lanyard has never been so bright. People have taken to
      growing tomatoes.

      The geese come every autumn now. The suit is glad of them, since they make so much to clean.

      Sometimes, on the ground tier, an old woman bangs on the glass and asks you to do something disgraceful. It is
      no trouble at all.
