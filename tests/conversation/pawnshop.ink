// The same conversation as pawnshop.yaml.
VAR trust = 0
VAR lied = false

-> counter

=== counter ===
The pawnshop is about to close. Mrs Adeyemi has one arm in her coat.
"Buying or selling?"
* [Put the violin on the counter]
    She does not open the case. She reads the labels on it.
    "Yours?"
    * * (own) ["Yes."]
        ~ lied = true
        "Then you have been to Trieste twice, in 1961."
        * * * ["I was very young."]
            "You were very absent." But the coat comes off.
            ~ trust = trust + 1
        * * * [Say nothing]
            She lets the silence run until it is yours.
        - - - She turns the case to face her.
    * * (father) ["My father's."]
        ~ trust = trust + 1
        "Does he know?"
        * * * ["He died in March."]
            "That is not what I asked," she says, quite gently.
        * * * ["He would sell it himself."]
            "They all would, once they can't."
    - - The catches open with two small coughs.
* ["Neither. I have a ticket."]
    You lay it down. It has been through the wash.
    "This is eleven years old."
    * * ["Is it still good?"]
        "It was good for ninety days."
    * * ["I have been away."]
        ~ trust = trust + 1
        "So has the ink."
    - - She goes into the back, and returns with a bow. Then she sees what is under your arm.
    "Ah. The other half." She opens your case without asking.
- The violin lies in its green plush like something asleep on a train.
{father: She takes off her ring before she touches it.}
She tilts it to the lamp and looks in at the label.
"It says Cremona. They all say Cremona."
* ["Is it real?"]
    "It is a real violin."
* ["I know what it is."]
    "Then you are ahead of the label."
* [Wait]
    She waits too. She has had more practice.
    ~ trust = trust + 1
- "Ask what you came to ask. I lock up at six."
- (topics)
* (worth) [Ask what it is worth]
    "To whom?"
    * * ["To you."]
        "Four hundred, and I should be sorry by Friday."
    * * ["To anyone."]
        "There is no anyone. There is a dentist in Leeds."
    - - She writes a figure on her pad, and covers it with her hand.
    -> topics
* (crack) [Ask about the crack]
    "Somebody dropped it, and somebody loved it, in that order."
    She shows you the seam. You had thought it was the grain.
    * * (confess) ["I dropped it. I was nine."]
        ~ trust = trust + 2
        "And he never told you that he had it mended."
        {lied: She does not mention Trieste.}
    * * ["Does it spoil the sound?"]
        "It is the sound."
    - - -> topics
* {crack} [Ask who mended it]
    "My husband. He signed inside, where nobody would see."
    * * [Look]
        You put your eye to the wood. There is a pencilled A, and a date in the week of your tenth birthday.
    * * [Take her word]
        "That is a bad habit in a pawnshop."
    - - -> topics
* {worth and crack} [Ask if she remembers him]
    "He came every January, and went out lighter."
    "He came back every June. Except once."
    -> topics
+ ["That is all."]
    "It seldom is."
- She holds the violin out to you, neck first.
"I don't buy what I haven't heard."
* (play) [Play]
    You have not tuned one for twenty years. Your hands go ahead without you.
    * * [The piece he taught you]
        You get as far as the place where he used to turn the page.
        * * * [Go on]
            It turns out that you know the rest.
            ~ trust = trust + 1
        * * * [Stop]
            "Yes," she says. "That is where he stopped."
    * * [A scale]
        It goes up like a man with shopping, and comes down the same way.
    - - Somewhere on the shelves a banjo hums in sympathy.
* ["I can't."]
    "Can't, or haven't?"
    * * ["Haven't."]
        ~ trust = trust + 1
        "That is curable."
    * * ["Can't."]
        She plucks each string once, like a doctor.
- A dozen clocks begin on six, and do not agree.
-> offer

=== offer ===
She takes her hand off the pad.
{ trust >= 3:
    "Six hundred. Or I lend you three, and you come back in June."
- else:
    "Three hundred and fifty. It has a crack."
}
* [Haggle]
    "The case alone has been to Trieste," you say.
    { counter.own:
        "With you in it, I understand."
    - else:
        "So has my sister."
    }
    * * [Press her]
        She adds ten pounds, and takes away the rosin.
    * * [Let it go]
        She looks a little disappointed in you.
* [Think]
    You think of the rent. It thinks of you.
- "Well?"
* [Sell it]
    She counts the notes twice, the second time for your benefit.
    {counter.play: Your left hand is still holding the last note.}
    -> street
* {trust >= 3} [Take the loan]
    She writes the ticket in pencil. "It survives the wash."
    * * ["June, then."]
        "I shall be here. It is my whole method."
    * * [Nod]
        She nods back, as one does at an auction.
    - - -> street
* [Close the case]
    "Good," she says. "I hadn't the money."
    {counter.confess: She puts a cake of rosin in your pocket, and does not ring it up.}
    -> street

=== street ===
Outside it has been raining, and has thought better of it.
The shutter comes down behind you.
{lied: You find that you would like to see Trieste.}
You have missed the bus.
You walk.
-> END
