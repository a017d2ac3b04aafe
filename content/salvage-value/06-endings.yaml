chapter: Disposals

variables:
  last_heard:
    one_of: [len, outside, keepsake, nothing]
  sent_word: false
  named_lomax: false
  last_wish:
    means: >-
      '"His name was Lomax."' if haunted else
      ('"Tell Tamsin Pascoe that it was me."' if lied else '"I was glad to be asked."')

passages:
  sealed:
    - if: objected
      text: |
        The certificate was sealed at noon, one objection having been ruled out as coming from machinery.
      else: The certificate was sealed at noon without objection.
    - use: appeal
  # What the date is still good for, once Marguerite has been told of it.
  appeal:
    - if: proof and visits(noon) > 0
      join: true
      text:
        - if: registered or objected or deed == transfer
          text: |
            However, Miss Tapp has sworn to the height of the river, and what the unit ${'passed on' if deed
            == transfer else 'had put on record'} bears her out. An appeal is down for the spring, and our
            solicitors do not expect to win it.
          else: |
            Miss Tapp has sworn to the height of the river, and goes down to the Registrar's every Tuesday to
            swear to it again. It is one woman's word. She has begun to bring neighbours.
  # Whoever learned the message by heart keeps their word, whatever became of the unit.
  courier:
    - by: carrier
      cases:
        daughter:
          - text: |
              In November *Miss Pascoe* climbed Pump Steps with the message by heart, as she had promised.
            assume: promised
        kiln: In November fifteen families from *Fenny Cross* climbed Pump Steps with a sentence each.
        ice_cart: In November *the Lovibonds* brought the message to Pump Steps with the ice, half each.
        understudy: In November an actor named *Noel* climbed Pump Steps, word perfect.
      else:
        - text: |
            By November the words on the wall of the *ferry hut* had got as far as Pump Steps, by way of the
            fish queue.
          assume: wrote_wall
  second_copy:
    - if: by_heart
      text:
        - use: courier
        - if: cut
          join: true
          text: This version was nine seconds longer than the one that Miss Tapp had had, and she has written to ask why.
          else: Miss Tapp had had it already, but heard it through.
        - if: carrier == ferry_wall and not confessed and deed != wire
          join: true
          text: The wall also said who had fired. She had not been told that, and was not seen for some days.
  debts:
    - if: owned_up
      text: |
        Miss Tapp has been writing letters, from a list that the unit gave her. She does not excuse it in
        them. One was to this office.
      else:
        - if: lomax == sold
          text:
            - if: named_lomax
              text: Miss Tapp has asked us who Lomax was, and has been told.
              else: Nobody has told Miss Tapp about Private Lomax.
            - join: true
              text: |
                His mother has asked this office what it was that could not wait, and this office has not
                been able to write the word *ladder*.
          else:
            - if: lied and not sent_word and not promised and deed != wire
              text: Miss Tapp does not know ${'what the unit kept from' if tamsin == unwarned else 'that the unit lied to'} Miss Pascoe.

scenes:
  meltdown:
    title: The Last Hour
    text:
      - by: km
        cases:
          0-38: |
            It came sooner than Prewitt had said. There was a soft bump, deep inside. ${I} went on a little
            way on what was left in the legs, until there was nobody about, and sat down at kilometre ${km}
            with so much still to go.
          39-59:
            - text: |
                I had had plenty of warning, and it still surprised me. I got myself a little further on, so
                as not to be in anyone's way, and at kilometre ${km} I went down on my knees and stayed there.
              assume: woke
        else:
          - text: |
              I was in Sallow, and I had the address. Something ran together at the back of my head, and I lay
              down where I was, and people came and stood round.
            assume: known(pump_steps)
      - if: prewitt == sacked and km in (52, 57) and visits(into_town) == 0
        join: true
        text: I had told Prewitt to ride ahead and find some water. She knew why, and went.
        assume: visits(night_call) > 0
      - |
        The light went. The heat had stopped hurting, or there was nothing left for it to be reported to.
        There was a small cell in the telephone itself that would keep the line up for an hour or so.
      - Hearing was last. There was time to listen to one thing.
    choices:
      - choice: Len
        text: |
          *Don't get up,* he said.
        set: {last_heard: len}
        goto: who_is_left
      - choice: Whatever is going on
        text: |
          Water was running somewhere. A long way off someone was calling a dog, and the dog was not coming,
          and then it was.
        set: {last_heard: outside}
        goto: who_is_left
      - choice: Nothing. Open the one thing kept from Wednesday
        text:
          - by: kept
            cases:
              sky:
                - text: It was all still there, the whole east, with the colours in the right order.
                  assume: visits(sunrise) > 0
              hare: |
                The hare was still in its furrow, with its blood going round. It still thought that nobody
                could see it.
              bread: |
                The bread was just coming out of the oven.
        set: {last_heard: keepsake}
        goto: who_is_left
      - choice: The line, in case anyone should pick up
        text: It hummed. It was a good line, very clear. ${I} held.
        set: {last_heard: nothing}
        goto: who_is_left

  who_is_left:
    goto:
      - if: together and light
        goto: loaded
      - if: km == 60
        goto: passed_up
      - if: by_heart
        goto: passed_on
      - not_collected

  loaded:
    text:
      - There was a motor, close by. It went all the way round ${me}, slowly. Two forks slid in underneath.
      - text: |
          It had been told to collect the parts, and these were all the parts. At the Compound they had come
          to nine hundred and thirty kilos. But some had been left along the way.
        assume: gave_part or left_more or not armed
      - There was a long pause, while it weighed.
      - |
        "Load secure," said ${lifter}.
      - |
        A lead was pushed into the telephone, at the third attempt, from a battery that was meant for
        wheels. Then there was a difficulty. It could only follow, and there was nobody in front. It sat
        there with its motor running.
      - if: km == 60
        text: |
          "It wants somebody to follow," said a child. There was a scuffle about who. Then small hands
          picked up the receiver, and carried it out in front to the end of its cord, and stood facing the
          lane that goes round by the church.
        else: The receiver had fallen forward over the forks, and hung a little way ahead of it, swinging.
      - |
        "Following," it said.
    call: schedule
    goto: freight

  passed_up:
    text:
      - if: together and not light
        text: ${The_lifter} had a try at me. "Load exceeds limit," it said.
      - text: |
          "It's for Daisy Tapp," somebody said. "It's her brother, on that phone." Six men got hold of my leg
          and could not move it. A boy was sent up, and came back to say that she was not coming down
          forty-four steps on that hip for anybody, and what did he want?
        assume: not answered and km == 60
      - if: favour == a_word
        text: ${ally}, who had been promised a door, went up the steps instead, placing people.
      - |
        A woman picked up the receiver. "He says it's only about your ladder," she called.
      - |
        "It's only about your ladder," called a man at the corner; and I heard it again, higher up, and
        again, very small, at the top. There was a wait. Then something started down.
      - |
        "She says, what about it?"
    set: {core: 0}
    lost: before_party_line
    goto: before_party_line

  before_party_line:
    call: schedule
    goto: party_line

  passed_on:
    text:
      - if: together
        text: |
          ${The_lifter} got its forks underneath and strained. "Load exceeds limit," it said. It backed off
          and tried from the other side.
      - text: |
          It did not matter so much as it might have. I had left it somewhere else as well, somewhere that
          would still be there on Saturday.
        assume: woke and by_heart
      - |
        It would get changed. Someone would put in a word, or leave out the tea. It would have their breath
        in it.
      - if: likened
        text: It would be like a cutting, which is a different plant and comes up with the same flowers.
      - I found that I could let go of the end.
    call: schedule
    goto: word_of_mouth

  not_collected:
    text:
      - if: together
        text: |
          Two forks slid underneath, and strained. "Load exceeds limit," said ${lifter}. It was thirty
          kilos. It backed off, and came in again from the other side. "Load exceeds limit." It put down
          everything else that it was carrying, and tried again.
        assume: not light
        else: Nobody came near. A part dropped off, and lay where it fell.
      - text: |
          The cell ran down. Len had got through it many more times, and was partway into the next. He had
          just said that there was no need to get up.
        assume: not by_heart
    call: schedule
    goto: salvage_value

  hanging_up:
    text:
      - ${I} did it slowly, so as not to bang.
      - if: spirit >= 8
        text: |
          I thought that I might keep one thing, something small that nobody would check. I chose the split
          pin, or the idea of it. I held on to it very hard, and I
        assume: woke
        else: At the last moment the unit had the impression that it had been about to say something.
      - lines:
          - 'Call ended. Duration: 30 hours 14 minutes.'
          - 'Temperature: falling.'
          - 'Position: a crossroads. Reason: none on file.'
          - 'Cargo lifter, adjacent: not required.'
      - text: |
          "Following," says the lifter.
        assume: together and km == 24
      - Noise. Disregarded.
    call: schedule
    goto: returned_to_service

  posted:
    text:
      - text: |
          I asked him to put *Marguerite* instead of *Madam*. He said that it was not usual, and did it.
        assume: visits(the_letter) > 0
      - |
        Then I found a place by the road where I would not be in the way, and played the call once more,
        right through. It was a fair exchange. She would have a roof, and know where her ladder was.
      - if: likened and worst >= 4
        text: The receiver was as warm as a hand.
      - |
        "I'm going to go first, Len," I said. "I'm sorry. She's not in."
      - lines:
          - Call ended.
          - 'Position: a hill.'
          - 'View: not required.'
    call: schedule
    goto: second_post

  the_spring:
    text:
      - text: |
          They let me down into the clay pit on ropes, and the water closed over my shoulders, so cold that I
          could think. Garrick built a little roof for the receiver. Somebody painted the hours on a board.
        assume: known(garrick)
      - |
        I lasted twenty-six days. They came from as far as the coast. I never said anything but "Go ahead,"
        and I kept all of it, two thousand calls, on the end of Len's.
      - if: likened
        text: At night, when they had gone, it murmured in me like a hive.
      - |
        I used to think about Marguerite in the slack time, after dinner. I thought that she might hear of it
        and come. I had it all ready, what I would say. Whenever there was somebody slow on the steps I would
        think, now.
    set: {core: 0}
    lost: before_public_telephone
    goto: before_public_telephone

  before_public_telephone:
    call: schedule
    goto: public_telephone

  the_old_way:
    text:
      - if: deed == fired
        text: |
          It was so easy. It had been there all the time, underneath, kept nice. The arm came up, and the
          shaking stopped. At that distance it did not need eyes.

          I hit Eight four times. It did what I would have done, and I did what it would have done, and it
          lasted about six seconds. We were both very good. Most of it went into the house.
        assume: armed
        else:
          - text: |
              I only meant to take the lock out. She would be upset, but then she would have heard it, and she
              would see that it had been for her benefit.

              The arm came up, and the shaking stopped. It was one round, beautifully placed. I had forgotten
              that the door was holding up the lintel, or I had known it perfectly well, in the part that did
              the placing.
            assume: armed and not answered
      - |
        When it was quiet, the front of the house was in the garden. There was a tap running. There was a
        wireless on, somewhere under the bricks.
      - |
        I could hear someone under the edge of the wall, moving one hand about, feeling for something. The
        hand knocked against the receiver.
      - I stood still.
    set: {core: 0}
    lost: before_as_designed
    goto: before_as_designed

  before_as_designed:
    call: schedule
    goto: as_designed

  over_her_head:
    text:
      - |
        "I'm sorry," I said, through the letterbox. "You were to have had it first." Then I reached up and
        took hold of the wire.
      - text: |
          *Hello? Is that ringing?* It came from the lamp post, and from all down the hill, and from the horn
          in her own passage, a metre from where she sat. I brought up Joan Pascoe, and the guns, and the
          wireless. *Four metres ten,* it said, and all down the hill they had that chalked up under Tuesday.
          I said, "This is 7-Tally. That was Underhay. There were thirty-one people in it, and I could see
          them, and I fired."
        assume: proof and not cut and not listened
      - if: core >= 4
        text: |
          Everything that I had saved went into it, and it was enough to go on past the striking of noon,
          until I had heard the doors open in every street and the feet going down to the Registrar's.
        else: |
          I had enough to do it once. I heard one door open, a long way down, and then perhaps another.
      - Behind her door, the stair creaked. Something soft was pushed into the horn.
    set: {core: 0}
    lost: before_common_knowledge
    goto: before_common_knowledge

  before_common_knowledge:
    call: schedule
    goto: common_knowledge

  on_the_path:
    text:
      - by: deed
        cases:
          slot:
            - text: |
                I fed it through, and paid out the cord until I heard it touch the mat. Then I played the
                call. I could not tell whether she had picked it up, or was only sitting there with it going
                on by her foot. I played it again, in case.
              assume: not listened
          neighbour: |
            He was about twelve, and he learned it picking at the hedge. I told him to wait until she had
            started putting the bins out again, and then to say it just as it was, and not to do the voice.
            He asked what it meant. I said that she would know. When he had gone in I
            laid the receiver on her step, still playing.
          waited: |
            I laid it on the step with the earpiece up, where she could get it without having to look at me,
            and set it to go round. Then I backed off down the path as far as the cord went, and turned to
            face the other way.
        else:
          - That had been the last of me.
          - if: visits(the_latch) + visits(the_back_way) == 0
            join: true
            text: But I was at the top, and hers was the end house, and I was able to choose which way to fall.
          - join: true
            text: |
              I went down across her path, with my head by the boot scraper, and the receiver slid out along
              the flags and fetched up against the door. The jolt had started it playing.
      - if: spare >= 4
        text: |
          Noon struck, and 8-Tally came to the gate. I put all that I had saved into keeping the line up, a
          minute at a time, for nearly an hour.
        else:
          - if: spare > 0
            text: What I had left was good for about ten minutes. I spent it on keeping the line up.
      - |
        After a while I noticed that I had no legs, and then that I had no particular size. It was quite
        comfortable.
      - by: kept
        join: true
        cases:
          sky: I got out my sunrise, and put it where I supposed the sky to be.
          hare: I let the hare out.
          bread: I got out the smell of the bread.
      - if: spare >= 4
        text: |
          It was just long enough. I heard her get up off the stair. I heard the stick, and
          ${'the mat shifting' if deed == slot else 'the door'}, and the cord being drawn in;
          and then Len's voice went small, because it was up against her ear.
        assume: visits(shut_out) > 0
        else: |
          I listened to the house. I listened harder than I had ever listened to Len. Just at the end there
          was a creak, that could have been someone getting up off a stair, or could have been the stair.
    set: {core: 0}
    lost: before_no_reply
    goto: before_no_reply

  before_no_reply:
    call: schedule
    goto: no_reply

  on_the_step:
    text:
      - by: deed
        cases:
          asked:
            - if: sorry
              text: |
                "No," I said. "I'm not going to turn it round. I'm sorry."

                "But I've only a few words. I've had them ready nine years."

                "I know. But if it slipped, you'd be cut off with them half said. He asked for one thing,
                and I can be sure of that. I want it done right."

                "You *want*," said Marguerite.
              assume: visits(noon) > 0
              else: |
                "He said you first," I told her. "I've only been waiting for that."

                "And what happens to you?"

                "It's happening anyway. I'd rather it was you than them."
          cut_off: |
            "Has he gone?" she said. "I hadn't started."

            "That was my end," I said. "I'm sorry."

            "It's all right. It was only something I'd been meaning to say."
          collected: |
            That was my one thing. I felt the line begin to go, a strand at a time.

            "Quick," I said. "He said you first."
        else: |
          I had not noticed how little was holding me up. I came down by stages, beside her step, taking
          care to miss her foot.

          "Here," she said. "Here, don't you start."

          "That's my Core gone," I said. "There's a cell in the telephone that will keep the line up for a
          bit, and my voice. Have it as often as you like. Then you're
          to go first."

          She had it three times${' more' if listened else ''}. The last
          time she said "Oh, Len" in the gaps, quietly, so as not to miss any.
      - if: deed == none and has_cap and not cap_given
        text: I told her to look in the locker. She took out his cap, and held it in her lap.
      - if: core >= 4
        text: |
          I had come up that hill with something in hand.
          ${'I held the line up with it' if cut else 'I set it against Eight, and the line held'}, and I told her
          that she need not go yet. She had him until the church struck one.
          By then she could say it along with him.
        assume: visits(noon) > 0
      - text: She had to feel along my side for the hook. She held the receiver just over it.
        assume: answered
      - if: sorry and listened
        text: |
          "Len," she said, close to the mouthpiece. "Len, I didn't mean," and she listened to it not going
          anywhere. Then she did as he had asked.
        else: |
          "Behind the shed," she said.

          "Behind the shed."

          ${'"Well," she said. "You have told me."' if confessed else '"Well, thank you for letting me know."'}
    set:
      cap_given: cap_given or (has_cap and deed == none)
      core: 0
    lost: after_the_step
    goto: after_the_step

  after_the_step:
    call: schedule
    goto:
      - if: sorry and listened
        goto: now_you_listen
      - about_a_ladder

  her_answer:
    text:
      - |
        "Len? It's me. I've had your message.
      - text: |
          "You said I never looked where I put my feet. I did look. But I knew about that rung when I went up,
          and I went up to show you, and I've let you have the whole of it for nine years when a bit of it was
          mine. So there's that.
        assume: sorry and listened
      - |
        "I've done the back bedroom. It leaks. I thought you could have a look at it, you'd have had the
        ladder.
      - |
        "I'd have liked you to come. I'd have been foul for a week."
      - |
        ${'What I had saved on the road, I spent now.' if spare >= 4 else 'I had no idea what I was doing it with.'} She told him about the leeks, and who had died. I had reckoned on five minutes, and it was
        ten, and twenty. ${'' if cut else 'Eight pulled the whole time. '}It all went down the line to a
        kitchen on Tuesday, and I held the two ends.
      - |
        "Well," she said at last. "This is costing somebody a fortune."
    goto: goodbye

  goodbye:
    text:
      - |
        "Are you still there? Not you, Len. You."
      - I was, a bit.
      - if: haunted
        text: |
          It was the best thing that I had ever been part of, and Lomax was in it. I had run for some hours
          on him.
        assume: known(lomax)
      - if: cut
        text: She had answered all that she had been given. There was a smooth place where the Pascoes had been.
      - |
        "Have you anything you want to say? Before I do it?"
    choices:
      - choice: '"There''s no rush."'
        text: |
          "No," she said. So we stayed on for a little, the three of us, with nobody saying anything.
        goto: the_hook
      - choice: ${last_wish}
        id: last_wish
        text:
          - if: haunted
            text: |
              ${'"You told me," she said.' if owned_up else '"Whose was?" she said.'} I said it again, with
              his number. It was not much to spend the last of it on, and it was no use to him. "Lomax,"
              said Marguerite. "All right. I've got him."
            else:
              - if: lied
                text: |
                  "And that I knew, when I spoke to her," I said. "Use those words."

                  I heard her write it on something.
                assume: known(tamsin)
                else: |
                  "He'd no right," she said. "All that way. He'd not have gone to the corner for you." She
                  shifted on the step. "He did pick well, though. He always could pick a marrow."
        set: {sent_word: lied and not haunted, named_lomax: haunted}
        goto: the_hook
      - choice: '"Mind that rung, all the same."'
        text: |
          She made a noise that I had not got on file. I had to compare it with everything I had, and it was
          nearest to a gate; and then she did it again, and I saw that I had made a joke.
        goto: the_hook

  the_hook:
    text:
      - |
        "Right," said Marguerite. "I'm going first. I hope you're satisfied."
      - |
        I heard the cord drag over the step. I heard her sleeve, and her breath, and the little chime that
        the hook makes when it is only just touched.
      - if: spirit >= 10
        text: It was like
        else: I heard
    set: {core: 0}
    lost: before_you_first
    goto: before_you_first

  before_you_first:
    call: schedule
    goto: you_first

  on_the_wire:
    text:
      - |
        *Hello? Is that ringing?*
      - |
        It came from the lamp post, and from next door, and from all down the hill, a little later from each
        street, so that he seemed to be walking into town.
      - text: |
          I brought up Joan Pascoe, calling her husband. I brought up the wireless when it came. *Four metres
          ten,* said the man who read the river, and in every kitchen somebody looked at the wall. Then I
          said, "This is 7-Tally. That was Underhay. There were thirty-one people in it, and I could see them,
          and I fired."
        assume: proof and not cut
      - |
        I played it again. I could hear doors opening, and then feet, not running, a great many, all going
        one way, towards the Registrar's. The church began to strike.
      - if: likened
        text: I was going out along the wire like a jersey being unpicked.
      - |
        I had meant to count the strokes. Marguerite had wrapped her apron round my free hand and got
        hold of it, and was saying that it could stop now, they had heard, it could stop now.
      - if: spare >= 7 and sorry
        text: |
          I stopped, and looked, and the Manager's figures were out. There was a little over. I had been
          carrying it since Wednesday in case it should be needed. I turned the line round.

          "Go ahead, caller," I said. "You'll have to be quick."

          "Len," she said. "It's all right. It was all right years ago, I only didn't ring."
        else: I thought that I would just do it once more.
    set: {core: 0}
    lost: before_tuesday
    goto: before_tuesday

  before_tuesday:
    call: schedule
    goto: tuesday

  picked_up:
    text:
      - |
        I felt it go across. So a call could be put through. Eight's own receiver fell off its hook and
        knocked against its leg.
      - |
        Its hum had stopped. 8-Tally stood on the path without moving. I counted, since nobody else would
        know to. It took the whole message, and then it took a little longer.
      - |
        "THERE IS A LADDER," it said.
      - |
        "Yes."
      - |
        "IT IS STILL BEHIND THE SHED. IT IS HERS. SOMEBODY SHOULD," and it stopped, appalled.
      - |
        "It's a long way," I said, "with a ladder."
      - if: spare >= 4
        text: |
          I had some left, and Eight had a long way to go. I had it bend down, and I drained all that I had
          saved into its tank.
      - if: sorry
        text: |
          "And my answer?" said Marguerite. I said that there had been only the one thing, and that I was
          sorry. She did not say that it was all right.
        assume: listened
      - text: |
          Marguerite hung me up. She did it nicely. But it takes a moment for a thing my size to empty, and so
          I heard the path, and the steps, going down ${'with a limp' if eight_hurt else 'three at a time'};
          and at the bottom, a voice I knew, trying something on a passer-by.
        assume: answered
    set: {core: 0}
    lost: before_transferred
    goto: before_transferred

  before_transferred:
    call: schedule
    goto: transferred

  schedule:
    title: Schedule of Disposal
    text:
      - lines:
          - 'TO: File'
          - 'FROM: Department Manager, Disposals'
          - 'RE: 7-Tally, persons affected by'
      - text: |
          The caller was Mr Leonard Tapp. The party called was Miss Marguerite Tapp, known as Daisy, of Pump Steps.
        introduces: [tapp, daisy, pump_steps]
      - if: cut
        text: As agreed, nobody below has been arrested, fined or visited for helping the unit.
      - if: refused_offer
        text:
          - if: deed == wire
            text: |
              *Miss Prewitt* was held by the army's police for nineteen days, until the inquiry sent for her.
              She has lost two teeth, and cannot yet sleep with the door shut.
            else: |
              *Miss Prewitt* has been given seven years at the smelter, the unit having declined an offer.
              ${'Her key was produced in court.' if prewitt == sacked else 'The court did not take long.'} Her
              mother comes on the bus on first Sundays.
        else:
          - by: prewitt
            cases:
              clear:
                - text: |
                    *Miss Prewitt* was counting washers at the time and saw nothing. She has since been
                    leaving other units' receivers loose.
                  assume: visits(clamps) > 0
              sacked:
                - if: cut
                  text: |
                    *Miss Prewitt*, whose key was used, has been kept on, as agreed. She has not been told what it cost.
                  else: |
                    *Miss Prewitt*, whose key was used, has been dismissed. She mends wirelesses at her
                    mother's. Asked why she did it, she stated that it said please.
              frightened: |
                *Miss Prewitt* was not blamed, a bolt in the wall having shown that she was in fear of her
                life. She does not care to work with her back to the clamps, and has asked for the day shift.
      - by: way_out
        cases:
          gate:
            - text: The *sentry* at the main gate has gone home to be a baker.
              assume: visits(yard) > 0
          fence: The *fence* has been mended.
          culvert: The *pool* below the outfall has no fish in it now. The Compound's children still go down.
      - by: route
        cases:
          road:
            - if: beacon
              text: |
                *Mrs Obi* has lost her licence, the unit's beacon having shown that she stopped and talked
                to it.
              else:
                - if: bus_moved
                  text: |
                    *Mrs Obi* got her passengers to the clinic that day, and states that she met nobody on
                    the road.
                  else:
                    - text: |
                        *Mrs Obi* reached the clinic on the Thursday, behind two horses. Her passengers saw
                        nothing, all in the same words.
                      assume: not beacon
                - if: gun_at == bus
                  join: true
                  text: Her bus has a new back axle, with a sight on it.
                  assume: not armed
                - if: gave_part
                  join: true
                  text: Her bus now starts first time, and she pats the battery.
                - if: gun_at != bus and not gave_part
                  join: true
                  text: The axle gave out in October, and Stoke has no bus.
            - if: bus_moved or sat_up
              join: true
              text: The old man on the bus has pulled through.
              else: The old man on the bus had died on the Wednesday night.
            - by: corin
              join: true
              cases:
                answered: |
                  *Mr Hale* has stopped asking. He is doing ceilings, from a stool.
                refused:
                  - text: |
                      *Mr Hale* has written to ask where 5-Tally is buried.
                    assume: known(five)
              else: |
                *Mr Hale* is still asking.
            - if: four
              join: true
              text: A boy of four tells everyone that he has been on the telephone.
          fields:
            - if: beacon
              text: |
                *Mrs Garrity*, traced by the beacon, has been fined for talking to Corporation machinery, and
                is selling up.
              else:
                - if: gun_at == gatepost or gave_part
                  text: |
                    *Mrs Garrity* has been seen ploughing a field that is on our maps as lethal.
                  else: |
                    *Mrs Garrity* has sold her ewes.
            - if: wick_hurt
              join: true
              text: Her daughter's wrist has set crooked.
            - if: ewe_lived
              join: true
              text: |
                The child has been in trouble for saying hello to our vehicles.
              else: The child keeps a sheep's halter under her pillow, and throws stones at our vehicles.
          railway:
            - if: beacon
              text: |
                *Mr Ibbotson*, traced by the beacon, has had 2-Tally taken from his garden.
              else:
                - if: pump_taken
                  text: |
                    *Mr Ibbotson* keeps a geranium on his window sill now.
                  else: |
                    *Mr Ibbotson* is still looking for 2-Tally, according to his reports.
            - if: not beacon
              join: true
              text:
                - if: two_safe
                  text: The tall thing in his beans has come through the autumn rains.
                  else: Something tall has slid out of his garden into the cutting, and he takes his tea down to it.
            - if: gave_part and not beacon
              join: true
              text: He ticks, and has taken up cycling.
            - if: not gave_part
              join: true
              text: His heart is not expected to see out the winter.
      - if: favour == a_delay and not cut
        join: true
        text: ${ally} was in Sallow on the Friday, and has been unable to help us with what happened at the bridge.
        assume: visits(a_friend) > 0
      - if: willed
        join: true
        text: The unit's knees have a claim chalked on them, which this office has met out of its own pocket.
      - if: faced
        join: true
        text: There was a scene in Sallow market, at which the unit is said not to have made excuses.
      - if: len_moved
        text: Thirty of those who were not at *Underhay* were found under its walls. One was in the shed, with his hands folded.
        assume: visits(underhay) > 0
      - by: lomax
        cases:
          away:
            - |
              *Private Lomax* ${'was absent for five weeks' if lomax_knows and deed == wire else 'is still
              absent'}.
            - if: lomax_knows
              join: true
              text: Somebody has been chalking IT WASN'T EMPTY on our vehicles.
              else: It is said that he cannot stay in a room with a kettle.
            - if: lomax_knows and deed == wire
              join: true
              text: He has now walked into the inquiry, without a coat, and told it about the kettle.
          taken: |
            *Private Lomax* is doing four years. He is not eating.
          sold: |
            *Private Lomax* was dealt with at the roadside, on information received.
      - by: tamsin
        cases:
          blamed:
            - text: |
                *Miss Pascoe* has buried her parents. She has applied for a piece of 5-Tally, to keep, and has
                put in a good word for the unit.
              assume: visits(out_loud) > 0
          misled:
            - text: |
                *Miss Pascoe* walked north for a week and asked at every door. She has written to us. The letter
                begins, "One of your machines was kind enough to tell me."
              assume: visits(she_goes) > 0
          unwarned: |
            *Miss Pascoe* reached Underhay on the Friday with a handcart. She found the sideboard first.
          told: |
            *Miss Pascoe* has buried her parents. She ${'wrote' if deed == wire else 'writes'} weekly, asking
            for somebody who will say ${'it in so many words' if half_owned else 'that they did it'}.
          owned: |
            *Miss Pascoe* has buried her parents. She has been asking who else had a hand in it, and keeps a
            list. The unit, which owned to it, has been crossed off.
      - if: sat_with_her
        join: true
        text: She remembers that the ferry hut was warm.
        assume: visits(with_tamsin) > 0
      - if: promised and carrier != daughter
        join: true
        text: She took the message to Sallow, as she had promised, and found that others had been before her.
      - if: wrote_wall and (deed == fired or not (sent_word or owned_up or deed == wire))
        join: true
        text: Later she came back by the ferry hut, and read what was scratched on the wall.
        assume: tamsin == misled or tamsin == unwarned
      - if: (sent_word or (owned_up and lied)) and deed != wire and deed != fired
        join: true
        text: She has since had the truth from Sallow, in pencil, and has not answered.
        assume: listened
      - if: deed == wire and tamsin != owned
        join: true
        text: |
          She has since been told what went out on the wire. She comes to the inquiry, and sits where she
          can see Exhibit A.
      - if: deed == wire and tamsin == owned
        join: true
        text: She gave evidence for two days, and the inquiry is using her list.
      - if: cut
        join: true
        text: In our records, her parents have moved away.
    goto:
      - if: km >= 31
        goto: schedule_continued
      - return

  schedule_continued:
    text:
      - by: fenny
        cases:
          stones: |
            At *Fenny Cross* the gravestones have got back into the ground. People have been seen there with
            jam jars.
          bell: |
            A bell was heard at *Fenny Cross*, and some of the former residents have been back to see who rang
            it, and have picked the plums.
      - if: withy != unseen
        text:
          - if: deed == wire
            text:
              - if: withy == warned or withy == driven
                text: |
                  *Withy* was not cleared after all, and its people have been coming back for their
                  things${'. They have sent us a bill for the hall' if withy == driven else ', and staying'}.
                else: |
                  *Withy* held its farewell dance, and on the Monday nobody came. It is to be an annual event.
            else:
              - by: withy
                cases:
                  warned: |
                    *Withy* was cleared on the Saturday night and found empty. This office went to look, and it was.
                  driven: |
                    *Withy* was cleared on the Saturday night and found empty. Its people are at the roadside in
                    what they stood up in, and frighten their children with the unit.
                  children: |
                    *Withy* was cleared on the Saturday night and found empty. Twenty-two children are staying on
                    with their aunts.
                else: |
                  *Withy* was cleared on the Saturday night and found empty. The crew report that there was music.
          - if: known(quill)
            join: true
            text: The height of the river continues to be telephoned in.
      - by: night
        cases:
          brickfields:
            - if: rescued
              text: |
                At *the Brickfields*, Number Four kiln is still standing, and nineteen children sleep in it.
              assume: visits(kiln_roof) > 0
              else:
                - if: visits(kiln_roof) > 0
                  text: |
                    At *the Brickfields* a kiln fell in with the rain, and the children who slept there have
                    been shared out for the winter.
            - if: took_calls
              join: true
              text: A man named Garrick has been heard singing.
            - if: testified
              join: true
              text: |
                Their clerk has lodged nine fresh appeals, with a thumbprint.
          moor:
            - if: asked_manager
              text: There is no record of any conversation at *Cold Ash* mast.
              else:
                - if: visits(the_bog) > 0
                  text: |
                    *Cold Ash* has had a footpath taken off the map.
          canal:
            - by: lovibonds
              cases:
                speaking: |
                  *Mr and Mrs Lovibond* have been reported by bargemen for noise. The curtains of the middle
                  room have been taken down and washed.
                warmer: |
                  *Mr and Mrs Lovibond* are not speaking. She has left the window of the little room on the
                  latch, and he has been seen to go in with a duster.
                worse: |
                  *Mr and Mrs Lovibond* have had a wall built between the two front paths.
              else: |
                *Mr and Mrs Lovibond* are advertising for a lodger.
            - if: ice_lost
              join: true
              text: They lost the year's ice.
            - if: left_more
              join: true
              text:
                - if: lovibonds == speaking
                  text: They own a loudhailer, and the whole canal knows when it is bedtime.
                  else: They own a loudhailer, which has been used once.
          barn:
            - if: played_self
              text: |
                *Mrs Lumley's* bills now say "as performed by the original".
              else:
                - text: |
                    *Mrs Lumley's* monster has given up roaring, and the play has been banned in two
                    districts.
                  assume: visits(the_wings) > 0
            - if: visits(barn_fire) > 0 and not rescued
              join: true
              text: The company, having lost its wagon, goes on foot.
      - by: lifter_at
        cases:
          river: |
            *The lifter* was found below the weir in October, upright, facing the way the unit had gone. It
            had a split pin in its grip that could not be got out.
          eels: |
            *The lifter* carries eels. It has a shed, and is oiled. Its owner complains that whenever
            anything heavy goes by on the far bank it drives down to the water.
          underhay: |
            *The lifter* brought thirty-one loads of what our records show to be rubble from Underhay to the
            churchyard at Stoke, at a walking pace, with its lamp off.
          theatre: |
            *The lifter* is touring. It has a line in the second act.
          van: |
            *The lifter* handed in what it had, and was one part short. The split pin has not been found.
      - if: took_calls and deed != transfer and visits(the_spring) == 0
        text: The calls made from the Brickfields ended when the unit did. Mrs Anand has been told.
      - if: (visits(noon) > 0 or night == moor) and deed != transfer
        text:
          - if: deed == fired
            text: |
              *8-Tally* was destroyed.
            else:
              - if: robbed_eight
                text: |
                  *8-Tally* is back on duty. It has fitted a lock to its filler cap, and does not let
                  anything stand near it.${' It limps.' if eight_hurt else ''}
                else:
                  - if: eight_heard
                    text: |
                      *8-Tally* is back on duty. It has asked to see the order for Underhay again.
                    else: |
                      *8-Tally* is back on duty, and in perfect condition${', but for a knee' if eight_hurt
                      else (', having been overhauled' if favour == a_delay else '')}.
      - if: form_filled
        text: |
          *The fault report* has been completed at last, in Miss Prewitt's writing. She will not change it.
        assume: visits(night_call) > 0
      - if: forgot
        text: |
          The log has nothing for most of Wednesday. This office has had to get it from the people concerned.
      - if: proof and deed != wire
        text:
          - text: |
              *The height of the river*, on the wireless behind Mr Tapp, would have proved the day and stopped
              the certificate. The unit knew that, but the town did not get to hear it.
            assume: known(reading)
      - if: visits(third_offer) > 0 and not proof and not cut
        text: |
          *The nine seconds*, for the file: the wireless behind Mr Tapp gives the height of the river, which
          every kitchen in Sallow had chalked up under Tuesday. If the town had heard that before noon, the
          certificate could not have been sealed.
      - if: registered
        text: |
          *Mr Thring* has a death in his register that he declines to scrape out.
        assume: visits(registrar) > 0
      - if: registered and deed != wire
        join: true
        text: It rests only on the word of a machine, and so could not stop the seal.
      - if: (left_more or gave_part or gun_at in (bus, gatepost, beans, kiln, theatre)) and visits(the_spring) == 0
        text: |
          The unit was found to be short of a part or two, and appears to have been giving them to people.
      - if: has_rung and not rung_given and visits(the_spring) == 0 and visits(posted) == 0
        text: Two pieces of rotten wood were found among the spare fuses.
      - if: has_loaf and visits(the_spring) == 0
        text: Half a loaf was found in the grenade locker.
      - if: has_cap and not cap_given and visits(the_spring) == 0
        text: The unit was carrying Mr Tapp's cap, and had kept it perfectly dry.
      - if: cutting and visits(the_spring) == 0
        text: |
          A geranium cutting was found behind the collar. It is not on any inventory, and is on this
          office's desk.
    goto: return

  you_first:
    title: You Hang Up First
    ending: victory
    hint: Understand why he rang, and bring enough of yourself to the door for her to answer.
    text:
      - text: |
          *The call* was ended by the party called, at 12:34 on the Friday, after sixty-six hours and
          forty-four minutes. The engineers say that the unit cannot have been functioning after noon. This
          office was at the gate, and heard otherwise.
        assume: deed == reply and visits(noon) > 0
      - if: cut
        text: |
          The certificate was sealed. Underhay was found empty.
        else: The certificate was sealed while she was talking. Underhay was found empty.
      - use: appeal
      - if: owned_up
        text: |
          *Miss Tapp* declined to release the remains. She said that it had not finished being sorry, and
          could do it in her garden.
        else: |
          *Miss Tapp* declined to release the remains. She said that it was holding up her beans, and when
          it was pointed out that she had no beans, she went in and got some.
      - if: cap_given
        join: true
        text: It has been given a cap.
        assume: has_cap
      - if: together
        join: true
        text: The lifter does her shopping.
      - The unit's salvage value is therefore nil.
      - use: debts
      - use: second_copy
      - |
        There is one further item, a ladder, behind a shed at Site 14. It is not Corporation property and
        there is no procedure. It does not quite go in the car, but it can be done with the window down.
      - I am taking it over on Sunday.

  tuesday:
    title: Tuesday
    ending: victory
    hint: Keep the call whole, and at noon let the town hear what is behind his voice.
    text:
      - text: |
          *The certificate* was not sealed. It is the Registrar who reads out the river. He had heard himself
          doing it among guns, and could not in any case get to his desk for people. The inquiry has sat for a
          month, and has heard the call from four hundred witnesses, who agree on every word. Clearances are
          suspended. There is a stone at Underhay, with the right day on it.
        assume: deed == wire and not cut
      - |
        *Miss Tapp* is stopped in the street by strangers, who ask if she ever got her ladder. She says that
        it is an intrusion.
      - if: sorry
        join: true
        text:
          - if: spare >= 7
            text: Her answer to her brother did not go out on the wire, and she has declined to give it in evidence.
            else: She had something to say to her brother, and the unit had not enough left for both.
      - if: together
        text: The lifter attends the inquiry daily, with the split pin.
      - use: debts
      - use: second_copy
      - |
        *The unit* is Exhibit A, and cannot be sold. Its value as scrap would have been 91 credits.
      - text: |
          This office stood at her gate while it went out, and could have told 8-Tally to pull harder. It was
          listening to Mrs Pascoe. The inquiry has now asked who signed a certificate on Monday for what would
          be found on Friday. Our solicitors have prepared an answer, to the effect that it was signed by this
          office, and that an office cannot be sent to prison. It is a good answer. I have it here.
        assume: visits(noon) > 0
      - My name is Alan Meech. I signed it.

  transferred:
    title: Putting You Through
    ending: victory
    hint: 8-Tally was at Underhay too, and has a telephone of its own.
    text:
      - |
        *7-Tally* was recovered from a front garden and realised 91 credits.
      - use: sealed
        join: true
      - text: |
          *8-Tally* reached Underhay on the Saturday, and was seen on the Sunday going the other way with a
          ladder. It made frequent stops. It got as far as the bridge at Sallow, where it was met by 11-Tally,
          with orders to collect it, and there was a delay of about ${'thirty-two' if cut else 'forty-one'}
          seconds.
        assume: deed == transfer
      - |
        *Miss Tapp* has her ladder, from 11-Tally. She has had the rung looked at and it is sound.
      - if: together
        join: true
        text: The lifter has followed each of them in turn.
      - use: debts
      - use: second_copy
      - if: refused_offer
        text: One of the series has been to the smelter and asked for Miss Prewitt, to say that it was sorry. She would not see it.
        assume: deed != wire
      - |
        The call is at present with 19-Tally, somewhere near the coast. There are forty units in the series.
        The Directors have asked for the telephones to be removed from the rest, and this office has put the
        matter in hand, under a heading where it should be safe for some years.
      - |
        The instrument on this desk has been ringing for several minutes. It is probably nothing. It has a
        long cord, and one could get some way with it.
      - I think I will just see who it is.

  about_a_ladder:
    title: About a Ladder
    ending: partial
    hint: Deliver the words, and leave it at that.
    text:
      - text: |
          *The message* was delivered, and the call was ended by the party called.
        assume: answered
      - use: sealed
        join: true
      - if: withheld
        text: |
          *Miss Tapp* understands that it was about a ladder. The unit's log shows that it knew better and
          thought that she should get there by herself. She is seventy-one.
        else: |
          *Miss Tapp* understands that it was about a ladder. She goes over it to herself in the post
          office queue, and is said to stop sometimes, near the end, with an odd look, and then go on.
      - if: confessed
        join: true
        text: |
          She was asked whether she wished to complain about the unit, and said that she had dealt with it.
      - The roof of her back bedroom still leaks.
      - use: debts
      - use: second_copy
      - if: together
        text: The lifter would not leave the gate.
      - |
        *The unit* realised 91 credits.
      - if: visits(spare_bed) > 0 and not owned_up
        join: true
        text: It came with a tea towel, which has been laundered and sent back.
        assume: listened
      - |
        It walked sixty kilometres to tell someone where something was. This office has looked for a way of
        putting that which would show it to have been a waste, and has not found one.

  now_you_listen:
    title: One Way
    ending: partial
    hint: She understands, and has something to say, and the line goes only one way.
    text:
      - |
        *The message* was delivered and understood.
      - use: sealed
        join: true
      - text: |
          *Miss Tapp* knows that her brother was sorry. It seems that she had something to say about that, and
          the line was not open in that direction. She has had a telephone put in, at her age. The exchange
          reports that she lifts it most evenings, says "Now you listen," and after a while puts it down
          again.
        assume: sorry and listened
      - if: confessed
        join: true
        text: She has not forgiven the unit.
      - Her roof, which could have been mended, has a bucket under it.
      - use: debts
      - use: second_copy
      - if: cap_given
        text: There is a man's cap on the peg in her passage.
      - if: together
        text: |
          The lifter has remained in the lane.
      - |
        *The unit* realised 91 credits. The exchange has asked whether Miss Tapp should be charged for
        lifting her telephone every evening, as the calls are not to anywhere. This office has said to put
        them on its own account.

  common_knowledge:
    title: Common Knowledge
    ending: partial
    hint: A shut door need not stop you, if you can prove the day.
    text:
      - if: spare >= 4
        text: |
          *The certificate* was not sealed. The Registrar could not get to his desk for people.
        else: |
          *The certificate* was not sealed. Eleven people had caught the date, and they stood in the
          Registrar's doorway until the rest had been told.
      - join: true
        text: There is an inquiry, at which the unit is Exhibit A. Clearances are suspended, and there is a stone at Underhay with the right day on it.
      - text: |
          *Miss Tapp* had her brother's last words at the same moment as four hundred other households, and
          learned with them who had killed him. A tea towel was found in her flood horn. She has not been down
          the steps since.
        assume: deed == wire and not listened
      - if: together
        join: true
        text: The lifter leaves her shopping at the gate.
      - if: by_heart
        text:
          - use: courier
          - join: true
            text: She had it said to her indoors, with the door shut, and asked for it twice.
      - |
        The inquiry has thirty-one names, and has asked her to confirm the spelling of one. She has written
        back that it was a private call.

  no_reply:
    title: No Reply
    ending: partial
    hint: Get as far as her door, and no further.
    text:
      - text: |
          *The unit* was recovered from a front path that afternoon. This office had come up with 8-Tally at
          noon.
        assume: not answered
      - if: spare >= 4
        join: true
        text: At about one it ${'heard her come to the door' if deed == slot else 'saw the door open'}, and looked the other way.
        else: The unit had already stopped, and the householder did not come to the door.
      - use: sealed
        join: true
      - if: deed == neighbour
        text: |
          The boy next door waited five weeks, until she put out the bins, and then told her over the hedge.
          He did the voice. She is reported to have stood there with the lid in her hand, and to
          have asked him in, and made him do it again.
        assume: visits(shut_out) > 0
        else: |
          The recovery crew note that when they came to lift it, the receiver was on the hook. The unit
          could not have reached. Somebody had been over it with a duster, and the cord
          had been wound up neatly, as one does with
          an iron.
      - |
        *Miss Tapp* has taken in the mattress that she was airing for him, and put a bucket under the leak.
        It is not known what she
        made of the message, and this office does not feel that it can write and ask.
      - if: by_heart
        text:
          - use: courier
          - join: true
            text: Miss Tapp is understood to have said, "Yes, I know," and then, "No, go on."
      - if: together
        text: |
          The lifter calls at the house on Fridays, and waits, and goes away. Last week the door was open a
          little.
      - |
        Salvage value: 91 credits.

  freight:
    title: Freight
    ending: partial
    hint: Give away thirty kilos, keep the lifter with you, and fall short.
    text:
      - if: km == 60
        text: |
          *The lifter* went up through Sallow behind a girl of seven, with most of the school behind it, and
          took an hour and a half about it, having given its battery to the line. The certificate was sealed
          as they passed the church. 8-Tally met them there, found the unit already on a Corporation
          vehicle, and marked it collected.

          *Miss Tapp* came to the door to complain about the noise. There was a dead Battlebot at her gate,
          and a child holding up a telephone. None of them liked to say anything. She had to get it all from
          Len.
        else:
          - |
            *The lifter* travelled for some days behind a telephone receiver, which swung about, so that it
            did not go very straight. It gave its battery to the line and moved only when the sun was on its
            panel. The unit sent to collect it overtook it on the Friday, found its colleague already on a
            Corporation vehicle, and marked it collected. The certificate had long been sealed when it came to
            the top of Pump Steps, by the lane.
          - |
            *Miss Tapp* found it in the morning, with a dead Battlebot on it and a small voice coming out.
            There was nobody that day to tell her what he meant. She had to get it all from Len.
      - |
        She states that she listened until the battery went, and then hung up, and said to nobody in
        particular that it had been a long time coming.
      - The lifter said, "Thank you for your patience."
      - use: second_copy
      - text: |
          She signed for the consignment. It is therefore hers, and has no salvage value. The lifter has not
          been given another order, and when last seen was standing next to it.
        assume: together and light

  party_line:
    title: Party Line
    ending: partial
    hint: Stop within shouting distance.
    text:
      - text: |
          *The message* was delivered by twenty-three residents of Sallow, standing at intervals. It took
          thirty-five minutes, as Miss Tapp kept interrupting and the interruptions had to be brought down. It
          fell to the coalman, at the top, to tell her that her brother was dead. He had not been given that
          to say, and had worked it out.
        assume: visits(passed_up) > 0
      - use: sealed
      - if: not cut
        join: true
        text: The Pascoes had been dropped somewhere near the pump, as not being about the ladder.
      - |
        When "You hang up first" reached her there was a long delay. Then the word came down that she had,
        and the woman at the bottom put the receiver on the hook. *The unit* was dead by then. It realised 91 credits.
      - if: together
        join: true
        text: The lifter has stayed on, and carries shopping up the lane.
      - use: second_copy
      - |
        There is now nobody in Sallow who does not know what Leonard Tapp said about the rung, and opinion
        is divided as to what he meant. Miss Tapp is stopped and told, both ways.

  word_of_mouth:
    title: Word of Mouth
    ending: partial
    hint: Leave the words with somebody else before you stop on the road.
    text:
      - |
        *The unit* was recovered at kilometre ${km} and realised 91 credits. The call was lost with it, and
        the certificate was sealed.
      - if: together
        join: true
        text: The lifter was still trying to pick it up.
      - by: carrier
        cases:
          daughter:
            - text: |
                In November *Miss Pascoe* called at the top of Pump Steps, returning a handcart, and said it
                on the doorstep with her eyes shut. When she came to "the Pascoes are round" she could not go
                on, and Miss Tapp, who had never heard it, said, "Take your time, he always did."
              assume: promised
          kiln: |
            In November fifteen families from *Fenny Cross* walked into Sallow and stood in a row in Miss
            Tapp's garden. They said a sentence each. The last was a child of five, who had been given "You
            hang up first," and had been practising.
          ice_cart: |
            In November the ice was delivered to Pump Steps, although it was not wanted, by two people. *Mr
            Lovibond* did the ladder, and *Mrs Lovibond* the rest. They came in a little early on each
            other, and Miss Tapp said that it was just like him.
          understudy: |
            In November a thin man named *Noel* knocked at the top of Pump Steps and gave what those who
            overheard it consider the performance of his life.
        else:
          - text: |
              The words were found on the wall of the *ferry hut*, and people waiting there got into the way
              of saying them. "I've done that rung" is now what is said along the Lode after a quarrel. In
              November Miss Tapp overheard it in the fish queue, and asked where it came from, and was given
              the whole thing.
            assume: wrote_wall
      - |
        It is hearsay, and of no value in law. This office has tried saying it, in the car, and finds that
        it has it by heart.

  second_post:
    title: By the Second Post
    ending: partial
    hint: The Manager would be glad to put it in writing.
    text:
      - text: |
          *The letter* was delivered on the Friday at ten past two. Miss Tapp had been at the window since
          seven, expecting her brother with his furniture.
        assume: visits(posted) > 0
      - if: by_heart
        text:
          - |
            She had the roof done, and wrote to ask where he had moved to, as the room was still there. This
            office replied that he was well.
          - use: courier
          - join: true
            text: |
              It had the noise in it, and the Pascoes. She has had the new slates taken off again, and has
              returned them to us, at our expense.
        else:
          - |
            She has had the roof done. She has written to the Corporation four times to ask where he has
            moved to, since she would like to thank him for the money, and to say that she did not know he
            had it in him. She has asked us to tell him that the room is still there.
          - It falls to this office to answer. It has been saying that he is well.
      - |
        *The unit* walked back under its own power, and opens the gate at the Directors' lodge.
      - if: together
        join: true
        text: |
          The lifter was melted in October.
      - |
        This was the best outcome available, and everybody got something. In her ${'first letter' if
        by_heart else 'last'} she enclosed a pair of socks for him.

  public_telephone:
    title: Public Telephone
    ending: partial
    hint: Other people have calls to make, at the Brickfields.
    text:
      - text: |
          *The unit* is at the bottom of a clay pit. Recovery was attempted, but six hundred people were
          standing in the way, and none of them could be got to understand what was wanted.
        assume: visits(the_spring) > 0
      - It has been dead since the middle of October. This has made no difference to the queue.
      - if: together
        join: true
        text: The lifter takes those who cannot manage the steps.
      - |
        *Miss Tapp* had no word that week. She waited on the Friday until it was dark, and then took in a
        mattress that she had been airing. She told the postmistress that it was just like him. The
        certificate was sealed.
      - if: proof
        text: Their clerk has appealed, citing the height of the river. It was his tenth, and came a week too late.
      - if: has_cap or has_loaf or cutting or has_rung
        text: What the unit was carrying has been set out on a shelf by the steps, and is dusted.
      - if: by_heart
        text:
          - use: courier
          - join: true
            text: |
              Miss Tapp asked why the machine had not come itself, and was told that it had been busy.
      - |
        This office went out to value the installation, on a Sunday, in its own time. It was necessary to
        join the queue. On reaching the front it found that it had been handed the receiver, and that people
        were waiting; and its mother has been dead for six years and would not have known what to make of
        it.
      - The call lasted about twenty minutes.

  salvage_value:
    title: Salvage Value
    ending: defeat
    hint: Spend yourself on the road, and leave the words with nobody.
    text:
      - text: |
          *The unit* was recovered at kilometre ${km}. The line was dead.
        assume: km < 60 and not by_heart
      - lines:
          - 'Steel, mixed: 62 credits'
          - 'Copper: 21'
          - 'Knees, pair, as new: 7'
          - 'Telephone: 1'
          - 'Total: 91'
      - if: together
        text: |
          The lifter had worn a trench all the way round it. It has been reset, and works in Stores.
      - |
        Underhay was duly found empty. *Miss Tapp*, of Sallow, had aired a bed. She
        believes that her brother found somewhere else to go.
      - by: last_heard
        cases:
          len: |
            The engineers report that the last thing the unit did was to play the message.
          outside: |
            The engineers report that the last thing in the log is a dog being called.
          keepsake: |
            The engineers report that its protected memory, which is meant for the firing codes, had been
            used for something else.
        else: The engineers report that the last entry in the log is the word *holding*.
      - |
        A ladder was found at Site 14, behind where a shed had been. One rung was newer than the others. It
        was burned with the rest.

  returned_to_service:
    title: Returned to Service
    ending: defeat
    hint: There is a vacancy, with a view.
    text:
      - text: |
          *The unit* is at the Directors' lodge and gives every satisfaction. The lifter followed it all the
          way back, and was melted on the Monday.
        assume: together
      - The certificate was sealed. *Miss Tapp*, of Sallow, has not been troubled.
      - |
        This office drives through the gate most days, and has got into the habit of winding down the
        window. It has said good morning, and it has said that it looks like rain. Once it said, "I've still
        got your ladder," just to see.
      - The unit said, "PROCEED."
      - if: has_cap
        text: It reported a tweed cap in its grenade locker, as a foreign body, and this has been removed.
      - |
          The file still has the reply that it sent when asked its reason for leaving. The unit was
          promised that it would not miss anything, and it does not.

  as_designed:
    title: As Designed
    ending: defeat
    hint: Keep the gun all the way, and find a use for it.
    text:
      - |
        *Miss Tapp* was got out alive, and is in the infirmary at Stoke. She does not speak. She will not
        have a telephone in the ward.
      - if: by_heart
        text:
          - use: courier
          - join: true
            text: There was no house to deliver it to.
      - |
        *The unit* was found standing in what had been the garden, with its Core run out.
      - if: together
        join: true
        text: The lifter had reversed to the far end of the lane, and could not be got to collect anything.
      - |
        The certificate went through. The incident has been of great help to the Corporation, as showing
        what happens when a unit is allowed to have feelings, and the next series will have no room for any.
        Sallow has been found to be unsafe, and is down for the spring.
      - text: |
          The engineers have examined the last shot and say that there was nothing wrong with it at all.
        assume: armed
      - |
        Salvage value: 91 credits.
