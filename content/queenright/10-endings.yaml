chapter: Endings
passages:
  queen_sent_home:
    - if: old_queen
      text: The queen with the red spot was worn out before she started, and the journey in Odile's chest did the rest.
      else: The queen never got over the journey in Odile's chest.
    - if: late >= 4
      text: She came days later than Mrs Orrell had allowed, to a few handfuls of bees.
      join: true
  the_others_later:
    - if: bram == open
      text: Bram sends barley sugar from Tarn, with a note of how many he has had himself.
      else: |
        Bram is at the seventh post. Once a month he has a stool in front of him, and on it, in thick socks, the woman
        who keeps the lock at Tarn.
    - if: bram != open and heard_sweet
      text: She brings a jar of barley sugar.
      join: true
    - if: promised_wren
      text: |
        You once promised Wren that you would get him out. He has not forgotten, and he does not bring it up.

scenes:
  afterwards:
    title: What Became of Them
    text:
      - by: bram
        cases:
          open: |
            Bram retires to Tarn. He and Nuala have the bench from the lock in their garden. He sits on the cushion.
          shut:
            - if: bram_inside
              text: |
                Bram goes on crossing. But at the Tarn end he now comes in as far as the desk, and has half a cup of
                tea.
              else:
                - if: sat_with_bram
                  text: |
                    Bram goes on crossing, but never alone. He tells each new party that if the Halt runs over, they are
                    to sit down in front of him and talk about soup. It has been needed twice.
                  else: |
                    Bram makes four more crossings, without a mark in either column. On the fifth he calls the Halt, and
                    the people with him wait for most of a day before they like to say anything.
          stuck:
            - if: bram_inside
              text: |
                Bram stands at the seventh post. On the first of each month Nuala walks out from Tarn and eats a barley
                sugar in front of him, slowly, describing it. She thinks that she has seen his jaw move.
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
                text: |
                  You never gave Mrs Ferriby her son's question, or told her that he could ask one.
                else: |
                  Joss Ferriby is still on the viaduct. It is a long time before anybody tells his mother that he is
                  awake.
      - if: told_ferriby and queen == nobody
        text: She offers Greenhithe a queen that winter, when there is nothing left to put it in.
        join: true
      - if: felled
        text:
          - if: told_ferriby
            text: |
              She has seen what you did to his knees, which nobody can mend, and has written you four pages about it.
            else: Nobody has been able to mend what you did to Joss's knees.
        join: true
      - if: stole
        text: |
          A bill arrives from Tarn for one queen. On the back Mrs Ferriby has written, *I had no suit on in April. I
          meant it. I pulled the fuse sooner than be told again that I didn't.*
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
            else:
              - if: doubts
                text: |
                  Odile has taken to saying "How do you know?" She says it to everybody, and is going to be the best
                  keeper in the country.
                else: Odile goes on believing what she is told, and people have to be careful what they say.
      - if: not traded
        by: orrell
        cases:
          mind: |
            You had promised Mrs Orrell to bring her back as she was. But she knows who is awake now.
          teach:
            - if: not hushed
              text: Mrs Orrell says that those were not small pieces, dear, but that she supposes there aren't any.
              else: Mrs Orrell had asked you to be there after. When it came to it, you looked at the view.
          bees: Mrs Orrell never asks you what happened to her out there.
        join: true
      - if: traded and orrell == mind
        text: You had promised Mrs Orrell to bring her back, and she has had to come without you.
        join: true
      - if: overruled
        text: |
          Odile was right about the queen with the red spot. She had told you so, and you sided with the label. She
          brings it up just once, and you have nothing to say.
      - if: harm
        text:
          - by: flaw
            cases:
              entitlement: |
                In cold weather Odile keeps the short fingers in her armpit.
              servility: |
                Bram's right hand never closes again. The crossing book is in his left-handed writing from the fifth
                post on, and you cannot look at it.
              inaction: Anyone can hear Odile coming, from two rooms away, by her breathing. She does not sing.
              something_to_prove: |
                Nothing can be done about Bram's left eye. Whenever you hear somebody say that a thing is impossible,
                you see the hole in his visor, and his thumb going into it.
              naivete: |
                You write to the family who were counting on the depots. The grandfather's name was Tom Ashby, and he
                had wanted to see the viaduct.
              cynicism: |
                On Odile's next birthday no letter comes, and she had known that it would not, and she waits for the
                post anyway.
              excessiveness: |
                The windmill at the fifth post is still down. Seven crossers have handed in their tickets.
              severity: Somebody gives Odile another smoker. She thanks them, and it stays in its box.
          - if: mended
            text: You said at the time that it was you, and so it can be talked about.
            else:
              - if: spoke_up
                text: |
                  It was down in the book under Suit. You have had it moved, and have said that you are sorry.
                else: It went down under Suit, and so there has never been any way to say sorry.
            join: true
    goto: return

  end_queenright:
    title: Queenright
    ending: victory
    text:
      - |
        The council thanks you for saving the dome and takes away your ticket. They are a long time over the matter of
        who is awake, and then a rota goes up in the lock, with every name on the road down the side, and it is full by
        evening. People keep coming up to you in the street to tell you quietly about things that were not the suit.

        Mam is first on the rota. She is gone nine days, and when she comes home she sits down in the kitchen with her
        boots on. "He's cross with me for fussing," she says. "He's *cross*," and she puts her apron over her face.

        In April the plums flower, and you can hear it from the other side of the reservoir.
      - by: plate
        cases:
          both: A crosser reports that somebody at Tarn has polished the brass, and that people ask who the number was.
          apprentice: Odile's name is above yours on the brass at Tarn, and she has been known to bring it up.
          blank: Your place on the brass at Tarn is still bare.
      - if: bram == stuck
        text: Bram's name is on the rota with the rest. Odile has put herself down for him.
      - if: swore
        text: You once made two people swear that Mam should never know. She has found out about that as well.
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
        else: With no ticket, you cannot go on the rota. Mam brings word that Wren has asked for you.
      - |
        On the first of every month, before it is light, Gudgeon leaves the fitting-room door on the latch, and your
        suit goes out for a test. It is gone eight days. It takes the football results, and there is said to be a finger
        moving at the pumping station.

        The clerk of the council has raised this. He has pointed out that the suit is a good deal heavier going through
        the lock than it is on its hook, and that it was heard to sneeze.

        Gudgeon takes the screws out of his mouth.

        "That was the suit," he says.

  end_holding_still:
    title: Holding Still
    ending: partial
    text:
      - |
        There is a band. The plums set, and the beans, and a child born that winter is named after you. You keep your
        ticket, and are asked to give a talk at the school on self-control.

        You are the obvious person for the next crossing, and the one after. You have found the knack, which is to go
        through yourself each morning and take out anything that the suit might use. It gets quicker. You give up second
        cups, and the mouth organ, and looking forward to things.

        When you pass the pumping station you stop for an hour. You have not told Mam. She is knitting again, and it
        would only upset her. Odile says that it is yours to tell, and every few months she asks if you have.
      - if: promised_wren or promised_monthly
        text: Wren has never referred to what you promised.
      - if: bram == stuck
        text: At the seventh post you stop for another hour, and give Bram the football results.
      - if: send_mam
        text: You did say that you would send her. He has stopped asking.
      - by: stage
        cases:
          whole, strained: |
            Your suit has not put a foot wrong in years. It hangs on its hook with its hands at its sides.
          fraying, brink: |
            There are minutes, now and then, that you cannot account for. But nobody has noticed any difference.
      - |
        When the first honey is taken, Odile brings you a piece of the comb, wrapped in a leaf. You thank her, and have
        Gudgeon fit a little clip for it inside your helmet, about an inch from your mouth.

        People ask if you are saving it.

  end_paintbrushes:
    title: Paintbrushes
    ending: partial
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
            see that your suit turns round.
        else: |
          You take them as far as the first post, for nobody is troubling about tickets now.
        join: true
      - text: |
          Nobody has ever said a word of blame.

          The lame queen lives one more summer and leaves a daughter, who is slightly better. Odile thinks that in ten
          years there may be enough to spare for the beans.
        join: true
      - by: told_bees
        cases:
          promise: |
            You did promise the bees a queen. You go down sometimes and sit by the hive.
          truth: You did warn the bees that they had the wrong person.
          nothing: You have started talking to the bees.
      - if: send_mam
        text: |
          You tell Mam that Wren is awake, and send her to the pumping station, as you said you would. She goes between
          the plums and the beans.
        else: |
          All winter you mean to tell Mam about Wren, and cannot bring her a second piece of bad news. It comes out in
          April, when you are both up a tree. "Awake," she says. "All the time? At night?" She does one more flower.
          Then she climbs down, and you hear her being sick behind the wall, and by the time that you reach the ground
          she is asking Gudgeon to get her old suit down. You both go when the trees allow, which is not every month.
      - if: promised_monthly or promised_wren
        text: |
          You have not kept your promise to him. It would take every month for years, and the trees cannot spare you.
          You tell him so, in the street of spectacles. I KNOW, says Wren. STAY A BIT.
      - |
        You are good on the high branches. There is a moment, when the brush goes in and comes out yellow, that you have
        never told anybody about. One morning a real bee arrives at the same flower, and you both wait, and you let her
        go first.

  end_empty:
    title: One More Harvest
    ending: defeat
    text:
      - |
        It is a very good harvest. The bees had done the work before they knew.

        Nobody can be spared from it, or from the packing. When it is in, Greenhithe goes to Overy, a street at a time,
        with what can be got on a sledge. Overy is decent about it. They put up partitions in the swimming bath. A few
        old people stay behind with paintbrushes, and keep a light on, and after some years it is noticed that the light
        is not on.

        Overy is the other way from the pumping station. It is nineteen days there and back, and lodgers are not given
        tickets for visiting. Wren will have worked that out by about Christmas.
      - if: owned == 3
        text: The council had taken your ticket in any case, at its last meeting.
        join: true
      - if: send_mam
        text: |
          You had told him that you would send Mam, and before the move you did. She heard you out, and walked off
          the harvest without asking anybody, and had one day with him. At Overy she applies for a ticket every Monday.
        else: |
          Twice you begin to tell Mam that he is awake. But she could not go to him, and she has always been so glad
          that he is resting.
      - if: gift == jumper and not send_mam
        text: You do tell her that the jumper fits.
        join: true
      - if: promised_monthly
        text: |
          On the first of every month you wake early, and know just where in the yard he will be, and which way he is
          looking.
      - |
        You have kept the box. It is a nice piece of cedar, and Mam uses it for buttons. Sometimes, going past the
        shelf, you put your hand on the copper side, and it is always a little warmer than the room.

  end_tarn:
    title: Fair Exchange
    ending: partial
    text:
      - |
        The queen goes home in Odile's chest, and gets there chilled but living.
      - if: late >= 4
        text: You had spent more days than Mrs Orrell gave you, and there are barely enough bees left to cover her.
        join: true
      - text: |
          Greenhithe has a thin ten years and a great deal of work with paintbrushes, but it is still there. You hear
          about it on Sundays, for Tarn's radio has recovered.
        join: true
      - |
        You have Joss's room, and his boots, with paper in the toes. You lift hives. For the first week Mrs Ferriby
        speaks to you only in the imperative, and then one night, over the extractor, with her back turned, she tells
        you that she had no suit on when she hoped you would starve, and that she pulled the fuse herself. You tell her,
        in exchange, what you have been carrying since the viaduct, that Joss is awake. The extractor goes round for a
        long time by itself. On the first of the next month she goes out to the viaduct with a stool.

        It is a good dome, and they are kind to you. Your ticket was a Greenhithe ticket and is not valid here. On clear
        evenings you go up to the top of the glass, where the kites get stuck, and look west.
      - by: sent
        cases:
          truth: |
            Mam comes to the radio when she is not at the pumping station. She gives you his news and him yours.
          excuse: |
            Mam does not come to the radio. She sends word that she is keeping your room aired.
          slate: |
            Mam had no message from you, and does not come to the radio for a year. Nobody likes to tell her that Wren
            is awake. But a crosser tells you that there is one slate at the pumping station that is not in the street
            of slates, and that the blue suit goes a long way round to pass it.
      - if: stage <= fraying
        text: |
          Your suit is kept in a locked shed. You can hear it at night, walking into the door, on the side towards the
          pumping station.
        else: |
          Your suit hangs in the shed. Whenever you go in for something, you find that it has turned a little on its
          hook, and is facing west.

  end_wren:
    title: One Washer
    ending: victory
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
        else: |
          Greenhithe is dark, so you go on to Overy, where everybody is living in the swimming bath behind partitions.
          It is Odile who takes you to the right one. "I had to tell them by myself," she says. "I minded that." Then
          she has a good look at Wren, and says that she supposes it was worth it.
      - if: owned == 3
        text: The council has been waiting all this time to take your ticket. You hand it over.
      - if: drove_wren
        text: |
          He sleeps with the door open, and cannot bear to be hurried. You did that, and he has told you so, and also
          that he might still be there if you hadn't.
      - |
        But he is the first who ever came back, and it gets about. By the end of the year there is somebody on a camp
        stool beside every figure on the road, and they all want to know what you did.
      - if: bram == stuck
        text: The stool at the seventh post is Nuala's.
        join: true
      - |
        That is later. What you remember is Mam, turning round with a tea towel in her hand. She looks at the beard. She
        looks at you, and back at him.

        Wren feels in his pouch, among the seventeen items, and holds something out.

        "Is that the right size?" he says.

  end_visitor:
    title: Visiting Hours
    ending: partial
    text:
      - |
        You gave it ${gone} months. People tell you that nobody could have done more.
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
          1: He has kept the finger.
          2+: He has kept the finger, and a few words a day, which he saves for Mam.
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

  end_late_honey:
    title: Late Honey
    ending: victory
    text:
      - |
        Forty people come to the lock. Mrs Orrell is brought in a wheelbarrow. She undoes the four screws, and looks at
        the clock, and says that she did tell you twenty-one days, dear.

        The bees go up into the dead-quiet air of Greenhithe and hang there, taking its measurements. Then one of them
        finds a bean.

        It is three years before there is enough to send to Overy and say that people might think about coming home, and
        not all of them do. There are children who have to be told what the noise is.
      - if: spared_odile
        text: |
          Odile did keep something of a life. The man who asked went on asking, and she has married him.
        else: |
          The man who asked Odile did not wait.
      - |
        Mrs Ferriby does the viaduct. She has got Joss as far as an elbow, and rings up at three in the morning to say
        so.
      - use: the_others_later
      - |
        Odile runs the visiting now, with a map and pins. You take the pumping station, with Mam, who does the
        sandwiches. On the first of the month you set up your stool where Wren will pass, and say, "Now."

        One day a week you take the suit out behind the reservoir, where there is nobody to mind, and let it do what you
        want.

  end_indoors:
    title: Indoors
    ending: partial
    text:
      - if: visits(late_tarn) > visits(late_carry)
        text: You wait three days at Tarn, and then you and Odile walk home with the box empty.
      - if: visits(late_tarn) > 0
        text: Nobody asks you to try again, and you know that you could not.
        join: true
      - |
        Gudgeon hangs the suit on its hook, and when you can stand without it you go home in your own skin, feeling
        every stone.

        There are no bees. There are forty people, and paintbrushes, and just about enough to eat. Mrs Orrell keeps the
        empty hive painted. You turn out to be good at the low branches. You are good at all sorts of things, such as
        opening jars, going upstairs, and changing your mind halfway across a room.

        People come from Overy to look at you, because you are the one who came back. They have somebody on the road,
        usually. They want to be told the secret, and you send them round to Odile, who lends them a stool. She has
        married the man who asked.
      - if: visits(late_carry) > 0
        text: Mrs Ferriby has to be told about the blue hive's bees. She goes on taking her stool to the viaduct.
        else:
          - if: saw_joss or visits(late_tarn) > 0
            text: Joss Ferriby is still on the viaduct.
          - if: not met_ferriby and visits(late_tarn) == 0
            text: Tarn's radio is still silent, and its keeper has never told Greenhithe why.
      - use: the_others_later
      - |
        Mam does the pumping station, with a stool of her own. You know better than anyone living what it would be to
        him if you came, but it would mean putting the suit on. You have tried twice. Each time, when the back closed,
        you saw the four lamps, and screamed until Gudgeon had you out.

        Once a year or so you go by the fitting room. It has kept your slouch. You stand in front of it and lift one
        hand, and there is a pause, and it lifts one too, a quarter of a second behind, taking great care not to be
        first.

  end_scoured:
    title: A Beautiful Finish
    ending: defeat
    text:
      - |
        It does not hurt much. You are very thirsty. Odile has your head in her lap, and is telling you that it is going
        to be all right, and she does not believe it. You ask her to tell Wren that you were on your way back.
      - if: saved_box
        text: |
          The box is clean, and still warm. She takes it on to Tarn inside her own suit, against her own quick heart,
          and it will be just good enough. There will be a few plums in Greenhithe, set by a few poor bees.
        else: |
          The grit has got into the cedar, and no queen would live in it. Greenhithe has its one more harvest, and goes
          to Overy. Odile gives Wren your message, and then she has to give Mam one, and you had not left any.
      - if: bram == stuck
        text: She stops at the seventh post on her way, and tells Bram. It is a long time before anybody else passes.
        else: Bram writes it in the book, in neither column. It is his last crossing.
      - |
        You are left by the road, sitting up, as is the custom. And some days later, when the sun has been on its
        panels, the suit gets to its feet. It has nobody to ask now. It has only what it learned, all those years,
        following you round the dome.
      - by: flaw
        cases:
          entitlement: It finds the best place out of the wind, and then, after a struggle, moves over.
          servility: It stands aside for everything, and once in a long while, for no reason, it shakes its head.
          inaction: It stands for months at the edge of a small ditch. One day it is on the other side.
          something_to_prove: It races the dustbins, and has been seen to let one win.
          naivete: It stops at every signpost and sets off again full of hope.
          cynicism: It stands by the cairn with its arms folded, and when nobody is looking it puts on a stone.
          excessiveness: It picks things up, and carries them a little way, and makes itself put one down.
          severity: |
            It keeps to the shade. But on the first warm day of the year it is sometimes found with its face turned up.
      - Crossers who knew you say that it is a remarkable likeness.

  end_fixture:
    title: A Fixture
    ending: defeat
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
            join: true
      - |
        The pumping station is marked on the crossers' map now with two dots. They stop for an hour, and wipe your visor
        with a cuff, and give you the football results. The teams have names that you do not know.
      - if: bram == open
        text: One of them leaves a barley sugar on the wall, from Bram, where you can see it.
        else: They say that there is a dot at the seventh post too, for Bram.
        join: true
      - if: told_ferriby
        text: Mrs Ferriby went out to the viaduct five months running, they tell you, and then stopped.
      - if: told_ferriby and felled
        text: She had to sit on the rails to be level with him, and she knows who did that.
        join: true
      - if: gift == jumper and gave_gift
        text: |
          The green jumper wears away from the north side, and for some years there is a thread of it caught on your
          wrist.
      - |
        The light is different every day, and there is a new spider. And every eleven minutes your brother comes round
        the end of the hinges, with something in his hand, and you have until he gets to the pump.

        You have been telling him a long story, a word or two at a time. He keeps interrupting.
