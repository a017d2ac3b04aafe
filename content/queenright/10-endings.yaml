chapter: Endings
passages:
  queen_sent_home:
    - if: old_queen
      text: The queen with the red spot was worn out before she started, and the journey in Odile's chest did the rest.
      assume: queen == poor
      else: The queen never got over the journey in Odile's chest.
    - if: late >= 4
      text: She came later than Mrs Orrell had allowed, to a few handfuls of bees.
      join: true
  the_others_later:
    - if: bram == open
      text: Bram sends sugared almonds from Tarn, with a note of how many he has had himself.
      else: |
        Bram is at the seventh post. Once a month he has a stool in front of him, and on it, in thick socks, the woman
        who keeps the door at Tarn. She has been waiting twenty years for him to come in, and says that she can wait out
        here as well as anywhere.
    - if: bram != open and known(almond)
      text: She brings a jar of almonds.
      join: true
    - if: promised_wren
      text: You once promised Wren that you would get him out. He has not forgotten, and he does not bring it up.

scenes:
  afterwards:
    title: What Became of Them
    text:
      - by: bram
        cases:
          open:
            - text: |
                Bram retires to Tarn. He and Nuala have the bench from the lock in their garden. He sits on the cushion.
              assume: visits(tarn_door) > 0
          shut:
            - if: bram_inside
              text: |
                Bram goes on crossing. But at the Tarn end he now comes in as far as the desk, and has half a cup of
                tea.
              assume: known(nuala)
              else:
                - if: sat_with_bram
                  text: |
                    Bram goes on crossing, but never alone. He tells each new party that if the Halt runs over, they are
                    to sit down in front of him and talk about soup. It has been needed twice.
                  assume: visits(bram_going) > 0
                  else: |
                    Bram makes four more crossings, without a mark in either column. On the fifth he calls the Halt, and
                    his suit keeps him there, wanting nothing. The people with him wait for most of a day before they
                    can tell the difference.
          stuck:
            - if: bram_inside
              text: |
                Bram stands at the seventh post. On the first of each month Nuala walks out from Tarn and eats a sugared
                almond in front of him, slowly, describing it. She thinks that she has seen his jaw move.
              else: |
                Bram stands at the seventh post. Nuala hears where he is from a stranger. She goes on putting out the
                cushion.
      - if: not traded
        text:
          - if: told_ferriby
            text: |
              Mrs Ferriby walks out to the viaduct as soon as her suit can be got ready, and looks into the visor for
              herself. She has been back every month since, with a camp stool.
            else:
              - if: word
                text: You never gave Mrs Ferriby her son's question, or told her that he could ask one.
                assume: visits(joss_near) > 0
                else:
                  - text: |
                      Joss Ferriby is still on the viaduct. It is a long time before anybody tells his mother that he is
                      awake.
                    assume: known(joss)
      - if: told_ferriby and queen == nobody
        text: She offers Greenhithe a queen that winter, when there is nothing left to put it in.
        assume: visits(shown_out) > 0
        join: true
      - if: felled
        text:
          - if: told_ferriby
            text: |
              She has seen what you did to his knees, which nobody can mend, and has written you four pages about it.
            assume: joss.down
            else: Nobody has been able to mend what we did to Joss's knees.
        join: true
      - if: chosen(small_one.to_bram)
        text: |
          There is a small frame at the seventh post that dances. Crossers go out of their way to see it, and nobody can
          think who taught it.
      - if: chosen(small_one.to_odile)
        text: |
          The small frame is still at the seventh post, keeping bees that are not there. It is said to have beautiful
          hands.
      - if: chosen(old_acquaintance.taught)
        text:
          - if: visits(glass) > 0
            assume: known(abara)
            text:
              - if: spoke_up
                text: You find June, who is Mrs Abara's sister, and give her the message. She has to be held up.
                else: |
                  June is Mrs Abara's sister. You often see her, and you have the message ready, but it would need so
                  much explaining.
          - if: visits(gantry) > 0
            text: |
              Crossers have taken to carrying Peter Lisle through his door. They say that he has started to choose who
              goes second.
            assume: known(lisle)
          - if: visits(culvert) > 0
            text: Aldous has had four more thunderstorms, and has given them marks.
            assume: known(aldous)
      - if: stole
        text: |
          A bill arrives from Tarn for one queen. On the back Mrs Ferriby has written, *I had no suit on in April. I
          meant it. I pulled the fuse out of the radio sooner than be told again that I didn't.*
        assume: visits(confession) == 0
      - if: queen == nobody
        text:
          - |
            Odile sweeps out the hive, and scrapes the frames, and wraps them in paper. At Overy they put her on the
            yeast.
          - if: doubts and not hushed
            text: When they tell her that she will get to like it, she asks how they know.
            else: They tell her that she will get to like it, and she says politely that she is sure she will.
            join: true
        else:
          - if: hushed
            text: |
              Odile's suit never does anything again. She sees to that. She is a good, careful keeper, and very polite,
              and stands for ten minutes every noon with her eyes shut.
            assume: visits(odiles_turn) > 0
            else:
              - if: doubts
                text: |
                  Odile has taken to saying "How do you know?" She says it to everybody, and is going to be the best
                  keeper in the country.
                else: Odile goes on believing what she is told, and people have to be careful what they say.
      - if: not traded
        by: orrell
        cases:
          mind:
            - text: You had promised Mrs Orrell to bring her back as she was. But she knows who is awake now.
              assume: visits(bram_knew) > 0
          teach:
            - if: not hushed
              text: Mrs Orrell says that those were not small pieces, dear, but that she supposes there aren't any.
              else:
                - text: Mrs Orrell had asked you to be there after. When it came to it, you looked at the view.
                  assume: visits(odiles_turn) > 0
          bees: Mrs Orrell never asks you what happened to her out there.
        join: true
      - if: traded and orrell == mind
        text: You had promised Mrs Orrell to bring her back, and she has had to come without you.
        join: true
      - if: overruled
        text: |
          Odile was right about the queen with the red spot. She had told you so, and you sided with the label. She
          brings it up just once, and you have nothing to say.
        assume: visits(the_cage) > 0
      - if: harm
        text:
          - by: flaw
            cases:
              entitlement: In cold weather Odile keeps the short fingers in her armpit.
              servility: |
                Bram's right hand never closes again. The crossing book is in his left-handed writing from the fifth
                post on, and you cannot look at it.
              inaction: Anyone can hear Odile coming, from two rooms away, by her breathing. She does not sing.
              something_to_prove: |
                Nothing can be done about Bram's left eye. Whenever you hear somebody say that a thing is impossible,
                you see the hole in his visor, and his thumb going into it.
              naivete:
                - text: |
                    You write to the family who were counting on the depots. The grandfather's name was Tom Ashby, and
                    he had wanted to see the viaduct.
                  introduces: ashby
              cynicism: |
                On Odile's next birthday no letter comes, and she had known that it would not, and she waits for the
                post anyway.
              excessiveness: The windmill at the fifth post is still down. Seven crossers have handed in their tickets.
              severity: Somebody gives Odile another smoker. She thanks them, and it stays in its box.
          - if: mended
            text: You said at the time that it was you, and so it can be talked about.
            assume: visits(after_harm) > 0
            else:
              - if: spoke_up
                text: It was down in the book under Suit. You have had it moved, and have said that you are sorry.
                assume: visits(accepted) > 0
                else: It went down under Suit, so there has never been any way to say sorry. I would, but it isn't mine.
            join: true
    goto: return

  end_queenright:
    title: Queenright
    ending: victory
    hint: Bring her home in time, and let them read what you are like.
    assume: [spoke_up, ticket_void]
    text:
      - |
        The council thanks you for saving the dome and takes away your ticket. They are a long time over the matter of
        who is awake, and then a rota goes up in the lock, with every name on the road down the side, and it is full by
        evening. People keep coming up to you in the street to tell you quietly about things that were not their suits.

        Mam is first on the rota. She is gone nine days, and when she comes home she sits down in the kitchen with her
        boots on. "He's cross with me for fussing," she says. "He's *cross*," and she laughs until she has to be given
        water.

        In April the plums flower, and you can hear it from the other side of the reservoir.
      - by: plate
        cases:
          both: A crosser reports that somebody at Tarn has polished the brass, and that people ask who 4471 was.
          apprentice: Odile's name is above yours on the brass at Tarn, and she has been known to bring it up.
          blank: Your place on the brass at Tarn is still bare.

      - if: swore
        text: You once made two people swear that Mam should never know. She has found out about that as well.
        assume: visits(bram_knew) > 0
      - by: flaw
        cases:
          entitlement: |
            You still think that there should have been a statue. You mention it most days, and people say, "I know you
            do," and pass the potatoes.
          servility: |
            You still agree with everybody. But you go round afterwards, within the week if you can, and tell them which
            parts you meant.
          inaction: |
            You still put things off. You have an arrangement with Odile, who comes by at nine and tips up your chair.
          something_to_prove: |
            You still cannot hear that a thing is impossible. The dome has learned to say it about the washing-up.
          naivete: |
            You still believe everything. You carry a card that says I WILL HAVE TO ASK SOMEBODY, and hand it over,
            beaming.
          cynicism: |
            You still think that it will all end badly. You say so every morning, to the bees, while you clean their
            water.
          excessiveness: |
            You still want all of it. You have been put in charge of the seed bank, where this is called being thorough.
          severity: |
            You still feel that you should not have honey. You have it on Sundays, with somebody watching, and complain.
      - if: promised_monthly
        text: You told Wren that you would come, and he said YOU WONT.
        assume: visits(station_again) > 0
        else: With no ticket, you cannot go on the rota. Mam brings word that Wren has asked for you.
      - |
        On the first of every month, before it is light, Gudgeon leaves the fitting-room door on the latch, and I go out
        for a test. I am gone eight days. I take the list of new babies, and there is said to be a finger moving at the
        pumping station.

        The clerk of the council has raised this. He has pointed out that I am a good deal heavier going through the
        lock than I am on my hook, and that I was heard to sneeze.

        Gudgeon takes the screws out of his mouth.

        "That was the suit," he says.

  end_monthly:
    title: The First of the Month
    ending: victory
    hint: Save the hive and your ticket too, and tell one person the truth.
    assume: [told_mam, not ticket_void]
    text:
      - |
        The plums set. You are the dome's hero, with a good ticket and a nearly clean page, and the council says that
        you may go out whenever you like. They think that you like the exercise.
      - |
        It is four days there and four back. That is eight days in every month, in all weathers, and it rules out most
        jobs and, so far, most people. Mam comes every other time. She tells the neighbours that she has taken up
        walking.
      - if: swore
        text: |
          Odile, who swore, has never told a soul. She says that it is like having a stone in her shoe that belongs to
          somebody else.
      - |
        So the children still colour in the Zs, and all along the road the others go on waiting, with their eyes open,
        for somebody whose family has been told. You pass them twice a month. You have chosen one out of all of them,
        because he is yours. I have never heard you call it anything better than that.
      - if: promised_monthly
        text: He said YOU WONT. He says it every time, as you come in at the gate, and you say that you can't stop long.
        else: NOT YOU AGAIN, he says, every time, as you come in at the gate. You say that you can't stop long.
      - |
        In the third year you are telling him about a dog, and a blue hand, going by with a hinge in it, sticks out its
        little finger and hooks it round mine. I know that it is meant for you. I pass it on.

  end_holding_still:
    title: Holding Still
    ending: partial
    hint: Save the hive, and let them believe that you are not like that.
    assume: [not told_mam, not spoke_up]
    text:
      - |
        There is a band. The plums set, and the beans, and a child born that winter is named after you. You keep your
        ticket, and are asked to give a talk at the school on self-control.

        You are the obvious person for the next crossing, and the one after. You have found the knack, which is to go
        through yourself each morning and take out anything that I might use. It gets quicker. You give up second cups,
        and the mouth organ, and looking forward to things.

        When you pass the pumping station you stop for an hour. You have not told Mam. She is knitting again, and it
        would only upset her. Odile says that it is yours to tell, and every few months she asks if you have.
      - if: promised_wren or promised_monthly
        text: Wren has never referred to what you promised.
      - if: bram == stuck
        text: At the seventh post you stop for another hour, and tell Bram who has had a baby.
      - if: send_mam
        text: You did say that you would send her. He has stopped asking.
        assume: visits(station_again) > 0
      - by: stage
        cases:
          whole, strained: |
            I have not put a foot wrong in years. I hang on my hook with my hands at my sides. I am so hungry.
          fraying, brink: I have a minute of you here, an hour there. Nobody has noticed any difference.
      - |
        When the first honey is taken, Odile brings you a piece of the comb, wrapped in a leaf. You thank her, and have
        Gudgeon fit a little clip for it inside my helmet, about an inch from your mouth.
      - if: not known(almond)
        text: Bram gave you the idea. He kept a sugared almond that way for twenty years.
        introduces: almond
        join: true
      - People ask if you are saving it.

  end_paintbrushes:
    title: Paintbrushes
    ending: partial
    hint: Bring a queen home late, old or shaken.
    assume: visits(half_accepted) > 0
    text:
      - |
        It takes a person about an hour to do what a bee does in a minute, and the person needs a ladder. In April the
        school shuts, and the council, and the laundry, and everyone who can lift an arm goes up into the plum trees
        with a tuft of something on a stick.

        It feeds about half. The other half draw lots and go to Overy.
      - by: stage
        cases:
          fraying, brink: |
            You take them as far as the first post, for nobody is troubling about tickets now, and Gudgeon comes too, to
            see that I turn round.
        else: You take them as far as the first post, for nobody is troubling about tickets now.
        join: true
      - text: |
          Nobody has ever said a word of blame.

          The lame queen lives one more summer and leaves a daughter, who is slightly better. Odile thinks that in ten
          years there may be enough to spare for the beans.
        join: true
      - by: told_bees
        cases:
          promise: You did promise the bees a queen. You go down sometimes and sit by the hive.
          truth: You did warn the bees that they had the wrong person.
          nothing: You have started talking to the bees.
      - if: send_mam
        text: |
          You told Wren that you would send Mam, so you tell her that same week, at the sink. "Awake," she says. "All
          the time? At night?" She washes one more plate. Then she goes out into the yard, and you hear her being sick,
          and by the time that you reach the door she is asking Gudgeon to get her old suit down. You remember to warn
          her about the beard. After that you both go when the trees allow, which is not every month.
        else: |
          All winter you mean to tell Mam about Wren, and cannot bring her a second piece of bad news. It comes out in
          April, when you are both up a tree. "Awake," she says. "All the time? At night?" She does one more flower.
          Then she climbs down, and you hear her being sick behind the wall, and by the time that you reach the ground
          she is asking Gudgeon to get her old suit down. You both go when the trees allow, which is not every month.
      - if: swore and not send_mam
        text: Odile had kept her oath all that winter, and is sick too, from relief.
      - if: promised_monthly or promised_wren
        text: |
          You have not kept your promise to him. It would take every month for years, and the trees cannot spare you.
          You tell him so, among the new stacks. I KNOW, says Wren. STAY A BIT.
      - |
        You are good on the high branches. There is a moment, when the brush goes in and comes out yellow, that you have
        never told anybody about. I have kept it very carefully. One morning a real bee arrives at the same flower, and
        you both wait, and you let her go first.

  end_empty:
    title: One More Harvest
    ending: defeat
    hint: Tell the keeper at Tarn what everybody tells her, and go home.
    assume: queen == nobody
    text:
      - |
        It is a very good harvest. The bees had done the work before they knew.

        Nobody can be spared from it, or from the packing. When it is in, Greenhithe goes to Overy, a street at a time,
        with what can be got on a sledge. Overy is decent about it. They put up partitions in the swimming pool. A few
        old people stay behind with paintbrushes, and keep a light on, and after some years it is noticed that the light
        is not on.

        Overy is the other way from the pumping station. It is three weeks there and back, and lodgers are not given
        tickets for visiting. Wren will have worked that out by about Christmas.
      - if: chosen(small_one.to_wren)
        text: He has the little frame, at least. It will be doing his eyes by now.
        join: true
      - if: owned == 3
        text: The council had taken your ticket in any case, at its last meeting.
        join: true
      - if: send_mam
        text: |
          You had told him that you would send Mam, and before the move you did. She heard you out, and walked off the
          harvest without asking anybody, and had one day with him. At Overy she applies for a ticket every Monday.
        else: |
          Twice you begin to tell Mam that he is awake. But she could not go to him, and she has always been so glad
          that he is resting.
      - if: promised_wren
        text: You had promised to get him out.
        join: true
      - if: gift == jumper and not send_mam
        text: You do tell her that the jumper fits.
        assume: gave_gift
        join: true
      - if: promised_monthly
        text: |
          On the first of every month you wake early, and know just where in the yard he will be, and which way he is
          looking.
      - |
        There is no room for suits at Overy, and I am in a shed with six hundred others, so the rest I can only guess.
        But I am good at that. You have kept the box. It is a nice piece of cedar, and Mam uses it for buttons.
        Sometimes, going past the shelf, you put your hand on the copper side, and it is always a little warmer than the
        room.

  end_tarn:
    title: Fair Exchange
    ending: partial
    hint: When Tarn says no, there is still one thing that you could offer.
    assume: traded
    text:
      - The queen goes home in Odile's chest, and gets there chilled but living.
      - if: late >= 4
        text: You had spent more days than Mrs Orrell gave you, and there are barely enough bees left to cover her.
        join: true
      - text: |
          Greenhithe has a thin ten years and a great deal of work with paintbrushes, but it is still there. You hear
          about it on Sundays, for Tarn's radio has recovered.
        join: true
      - It is Odile who finds Wren, on her way, buried by the storm. She digs him out with a saucepan.
      - if: has_key
        text: You have the sleep key still. It is at the back of a drawer, five days from anyone who might ask for it.
        join: true
      - |
        You have Joss's room, and his boots, with paper in the toes. You lift hives. For the first week Mrs Ferriby
        speaks to you only in the imperative, and then one night, over the honey spinner, with her back turned, she
        tells you that she had no suit on when she hoped you would starve, and that she pulled the fuse out of the radio
        herself. You tell her, in exchange, what you have been carrying since the pumping station, that they are all
        awake. The spinner goes round for a long time by itself. On the first of the next month she goes out to the
        viaduct with a stool.
      - if: promised_wren
        text: |
          You promised Wren that you would get him out. He said DONT, and you lie awake in Joss's bed trying to take it
          as permission.
        assume: gave_gift
      - |
        It is a good dome, and they are kind to you. But a bargain is a bargain, and they will not give you a ticket. On
        clear evenings you go up to the top of the glass, where the kites get stuck, and look west.
      - by: sent
        cases:
          truth: Mam comes to the radio when she is not at the pumping station. She gives you his news and him yours.
          excuse: Mam does not come to the radio. She sends word that she is keeping your room aired.
          slate: |
            Mam had no message from you, and does not come to the radio for a year. Nobody likes to tell her that Wren
            is awake. But a crosser tells you that there is one slate at the pumping station that is not in the street
            of slates, and that the blue suit goes a long way round to pass it.
      - if: stage <= fraying
        text: |
          I am kept in a locked shed. You can hear me at night, walking into the door, on the side towards the pumping
          station.
        else: |
          I hang in the shed. Whenever you come in for something, you find that I have turned a little on my hook, and
          am facing west.

  end_wren:
    title: One Washer
    ending: victory
    hint: Somebody would have to stay with him for years.
    assume: [not wren.zombie, dug_out]
    text:
      - |
        You have been at the pumping station for ${gone} months, and it takes another to get him out of the gate,
        because he keeps going back to make sure of things. In the end he brings seventeen items.
      - if: queen != nobody
        text:
          - Greenhithe is smaller than you left it.
          - use: queen_sent_home
            join: true
          - text: |
              Half the dome has gone to Overy, and the rest go up the trees with paintbrushes. Some of them cross the
              street when they see you. Mrs Orrell stays on your side of it, and tells you how many went, dear, by name.
            join: true
          - if: chosen(vigil_visit.went)
            text: The Moyos are not among them, and have named a goat after you.
            assume: visits(vigil_voice) > 0
            join: true
        else: |
          Greenhithe is dark, so you go on to Overy, where everybody is living in the swimming pool behind partitions.
          It is Odile who takes you to the right one. "I had to tell them by myself," she says. "I minded that." Then
          she has a good look at Wren, and says that she supposes it was worth it.
      - if: owned == 3
        text: The council has been waiting all this time to take your ticket. You hand it over.
      - if: drove_wren
        text: |
          Wren sleeps with the door open, and cannot bear to be hurried. You did that, and he has told you so, and also
          that he might still be there if you hadn't.
        assume: visits(vigil) > 0
      - |
        But he is the first who ever came back, and it gets about. By the end of the year there is somebody on a camp
        stool beside every figure on the road, and they all want to know what you did.
      - if: bram == stuck
        text: The stool at the seventh post is Nuala's.
        join: true
      - |
        That is later. What I have you remembering, most nights, is Mam, turning round with a tea towel in her hand. She
        looks at the beard. She looks at you, and back at him.

        Wren feels in his pouch, among the seventeen items, and holds something out.

        "Is that the right size?" he says.

  end_visitor:
    title: Visiting Hours
    ending: partial
    hint: Stay with Wren for as long as you can, which may not be long enough.
    assume: [wren.zombie, visits(vigil) > 0]
    text:
      - You gave it ${gone} months. People tell you that nobody could have done more.
      - if: queen != nobody
        text:
          - use: queen_sent_home
          - text: You get a room in what is left of Greenhithe, and a paintbrush. There is plenty of work in the trees.
            join: true
        else: You get a bed at Overy, where Greenhithe has gone, and a job in the laundry.
      - |
        Odile had told Mam that they are awake. When you came back you told everyone else. There is a path worn to the
        pumping station now. Mam goes at Easter and stays until she is fetched. The school goes once a year, on sledges,
        and he has taught the whole top class to swear with their eyelids.
      - by: rung
        cases:
          1:
            - text: He has kept the finger.
              assume: visits(vigil_finger) > 0
          2+:
            - text: He has kept the finger, and a few words a day, which he saves for Mam.
              assume: visits(vigil_voice) > 0
        join: true
      - if: promised_wren
        text: You had promised to get him out. He never mentions it.
      - if: owned == 3
        text: |
          The council takes your ticket, on the strength of the book. But once a year the clerk leaves it out on his
          desk and goes to lunch.
      - |
        You go on his birthday. He has begun on a street of things that people bring him, and it is the only one in the
        yard that is not sorted by size. You walk round together. He asks if you are seeing anybody, and you say that it
        is none of his business.

        At the gate he always says the same thing. TOOK YOUR TIME.

  end_both:
    title: Stopping Out
    ending: defeat
    hint: Stay with Wren when you have no lamp to spare, and listen to your suit.
    assume: [zombie, rung == 1]
    text:
      - That was the last lamp. I did tell you that it would be peaceful.
      - |
        I walk on his left and carry whatever he has no hand for. We do a lap every eleven minutes. The hut blows down
        in the spring, and between us we sort it.
      - |
        He had got as far as a finger. For a long while he keeps it stuck out, at the height of your hand, in case you
        should be able to take it. Then one day I notice that it has gone back in with the others.
      - |
        Odile comes, and looks in at both visors, and goes to tell Mam. In your house it is said that you are both
        stopping out.
      - |
        You never left him. I have that ready, for whenever you ask what I have done. You do not ask. You have not
        spelled a word to me, or to him, though your eyelids are in perfect order. I keep them oiled.

  end_late_honey:
    title: Late Honey
    ending: victory
    hint: Even after the last lamp, somebody may come with a stool.
    assume: [visits(waking) > 0, visits(late_carry) > 0]
    text:
      - |
        Forty people come to the lock. Mrs Orrell is brought in a wheelbarrow. She undoes the four screws, and looks at
        the clock, and says that she did tell you twenty-one days, dear.

        The bees go up into the dead-quiet air of Greenhithe and hang there, taking its measurements. Then one of them
        finds a bean.

        It is three years before there is enough to send to Overy and say that people might think about coming home, and
        not all of them do. There are children who have to be told what the noise is.
      - if: spared_odile
        text: Odile did keep something of a life. The man who asked went on asking, and she has married him.
        assume: visits(rung_four) > 0
        else:
          - text: The man who asked Odile did not wait.
            assume: visits(rung_four) > 0
      - |
        Mrs Ferriby does the viaduct. She has got Joss as far as an elbow, and rings up at three in the morning to say
        so.
      - use: the_others_later
      - |
        Odile runs the visiting now, with a map and pins. You take the pumping station, with Mam, who does the
        sandwiches. On the first of the month you set up your stool where Wren will pass, and say, "Now."

        One day a week you take me out behind the reservoir, where there is nobody to mind, and let me do what you want.

  end_indoors:
    title: Indoors
    ending: partial
    hint: Come back from the suit, and go no further.
    assume: visits(waking) > 0
    text:
      - if: visits(late_tarn) > visits(late_carry)
        text: You wait three days at Tarn, and then you and Odile walk home with the box empty.
      - if: visits(late_tarn) > 0
        text: Nobody asks you to try again, and you know that you could not.
        join: true
      - text: |
          Gudgeon hangs me on my hook, and when you can stand without me you go home in your own skin, feeling every
          stone.

          There are no bees. There are forty people, and paintbrushes, and just about enough to eat. Mrs Orrell keeps
          the empty hive painted. You turn out to be good at the low branches. You are good at all sorts of things, such
          as opening jars, going upstairs, and changing your mind halfway across a room.

          People come from Overy to look at you, because you are the one who came back. They have somebody on the road,
          usually. They want to be told the secret, and you send them round to Odile, who lends them a stool. She has
          married the man who asked.
        assume: visits(rung_four) > 0
      - if: visits(late_carry) > 0
        text: Mrs Ferriby has to be told about the blue hive's bees. She takes a stool out to the viaduct all the same.
        assume: visits(late_tarn) > 0
        else:
          - if: saw_joss or visits(late_tarn) > 0
            text: Joss Ferriby is still on the viaduct.
          - if: not met_ferriby and visits(late_tarn) == 0
            text: Tarn's radio is still silent, and its keeper has never told Greenhithe why.
      - use: the_others_later
      - |
        Mam does the pumping station, with a stool of her own. You know better than anyone living what it would be to
        him if you came, but it would mean putting me on. You have tried twice. Each time, when my back closed, you saw
        the lamps, and screamed until Gudgeon had you out.
      - if: chosen(rung_four.tuesdays)
        text: You did say Tuesdays. I have not brought it up.
      - |
        Once a year or so you come by the fitting room. I have kept your slouch. You stand in front of me and lift one
        hand, and there is a pause, and I lift one too, a quarter of a second behind, taking great care not to be first.

  end_scoured:
    title: A Beautiful Finish
    ending: defeat
    hint: A suit will only take so many blows.
    assume: [vulnerable, seen_wren]
    text:
      - |
        It does not hurt much. You are very thirsty. Odile has your head in her lap, and is telling you that it is going
        to be all right, and she does not believe it. You ask her to tell Wren that you were on your way back. I have
        both hands over the hole. I keep them there long after it has stopped mattering.
      - if: saved_box
        text: |
          The box is clean, and still warm. She takes it on to Tarn inside her own suit, against her own quick heart,
          and it will be just good enough. There will be a few plums in Greenhithe, set by a few poor bees.
        assume: visits(breached) > 0
        else: |
          The grit has got into the cedar, and no queen would live in it. Greenhithe has its one more harvest, and goes
          to Overy. Odile gives Wren your message, and then she has to give Mam one, and you had not left any.
      - if: shelter != nowhere
        text: Wren has to be dug out, after the storm, before he can be told. She does it with a saucepan.
        join: true
      - if: bram == stuck
        text: She stops at the seventh post on her way, and tells Bram. It is a long time before anybody else passes.
        else: Bram writes it in the book, in neither column. It is his last crossing.
      - |
        You are left by the road, sitting up, as is the custom. And some days later, when the sun has been on my panels,
        I get to my feet. I have nobody to ask now. I have only what I learned, all those years, following you round the
        dome.
      - by: flaw
        cases:
          entitlement: I find the best place out of the wind, and then, after a struggle, I move over.
          servility: I stand aside for everything, and once in a long while, for no reason, I shake my head.
          inaction: I stand for months at the edge of a small ditch. One day I am on the other side.
          something_to_prove: I race the dustbins, and have been seen to let one win.
          naivete: I stop at every signpost and set off again full of hope.
          cynicism: I stand by the cairn with my arms folded, and when nobody is looking I put on a stone.
          excessiveness: I pick things up, and carry them a little way, and make myself put one down.
          severity: |
            I keep to the shade. But on the first warm day of the year I am sometimes found with my face turned up.
      - Crossers who knew you say that it is a remarkable likeness.

  end_your_turn:
    title: Your Turn
    ending: partial
    hint: If you ever win back a thumb, there is somebody you could point it at.
    assume: [zombie, visits(rung_two) > 0]
    text:
      - |
        He is furious. He spells at you for a week, a few words to the lap, and you shut your eyes. Odile sets up the
        stool by the hinges, with her back to you, and says, "Now."
      - |
        It takes him fourteen months to get a finger, and he uses it on you. It takes him two years more to get a voice.
        The first thing that he does with it is to send for Mam.
      - |
        You have lost the thumb by then. I did not take it; it just healed over. But you have a good view of them both
        from where I keep you, and you have noticed that I am quieter. You were always wanting to have got up that
        morning. It was the loudest thing in here, and it has stopped.
      - |
        He is not out, and may never be. Odile has grey in her hair. But lately he has learned to stop walking, for a
        count of ten, with the blue suit straining all round him. He could do it anywhere in the yard.
      - Every eleven minutes he stops in front of you, and wipes the visor with his cuff.
      - |
        "Now," he says.

  end_fixture:
    title: A Fixture
    ending: defeat
    hint: Let every lamp light, and let the visits end.
    assume: [zombie, visits(odile_comes) > 0]
    text:
      - if: let_her_go
        text: The first of the month comes, and Odile does not.
        else: In the end her visits stop. You do not know the last one when you have it.
      - text: |
          A crosser tells you later that she is teaching school at Overy. The chalk stays on the wall for years, on the
          side away from the wind.
        join: true
      - if: visits(rung_three) > 0
        text: |
          Mam comes for as long as her hips will do it, but she cannot bear to see you straining, and never says "Now."
          You lose what you had won, a little at a time, and the voice goes last. You use it to tell her that you are
          both quite comfortable.
        else:
          - if: visits(rung_two) > 0
            text: You keep the thumb for about a year.
          - text: Nobody ever does tell Mam. She thinks of you both as asleep, and airs two beds.
            assume: [not told_mam, not spoke_up]
            join: true
      - |
        The pumping station is marked on the crossers' map now with two dots. They stop for an hour, and wipe the visor
        with a cuff, and tell you who has had a baby. The mothers have names that you do not know.
      - if: bram == open
        text: One of them leaves a sugared almond on the wall, from Bram, where you can see it.
        else: They say that there is a dot at the seventh post too, for Bram.
        join: true
      - if: told_ferriby
        text: Mrs Ferriby went out to the viaduct five months running, they tell you, and then stopped.
      - if: told_ferriby and felled
        text: She had to sit on the rails to be level with him, and she knows who did that.
        join: true
      - if: gift == jumper and gave_gift
        text: |
          The green jumper wears away from the north side, and for some years there is a thread of it caught on my
          wrist.
        assume: seen_wren
      - |
        The light is different every day, and there is a new spider. And every eleven minutes your brother comes round
        the end of the hinges, with something in his hand, and you have until he gets to the pump.

        You have been telling him a long story, a word or two at a time. He keeps interrupting. I have been telling you
        this one.
