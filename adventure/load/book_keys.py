"""A rule book's keys, with the help that editors and error messages show."""

from adventure.core.sheet import NUMBER_LIMIT
from adventure.rules.fields import LABEL, YES_NO, Field, Fields, ListOf, MapOf, Plain, Record, Whole, Word

FORMAT = 1
COLOURS = ("red", "green", "yellow", "blue", "magenta", "cyan")
STYLES = Word(("self", "cell", "token", "bar"))
TYPES = ("number", "yes_no", "label", "name", "dice", "condition", "prose", "cast", "bonuses")

# Kinds with a reader of their own.
EXPRESSION = Plain("book_expression")
TEXT = Plain("book_text")  # words with `${...}`, a list of texts, or `if`, `text` and `else`
NAME = Plain("book_name")  # in lower case
HEADING = Plain("definition_heading")  # a name, with any parameters in brackets
DOTTED = Plain("dotted_name")
STEPS = Plain("steps")  # a step's name, a step, or a list of them
DO = Plain("do")
GRADE = Plain("grade")  # a degree, an expression for one, or a condition for each
DEGREES = Plain("degrees")  # each degree, with the one that it falls back to
CHECK_DEGREES = Plain("check_degrees")  # those, or the name of a set of them
TABLE = Plain("table")
EXHIBITS = Plain("exhibits")  # read by `book_odds.py`
LATER = Plain("later")  # what it means depends on the rest of the book

ANY_WHOLE = Whole(-NUMBER_LIMIT, NUMBER_LIMIT)
IF = Field(EXPRESSION, "Only when this holds.")
EACH = Field(EXPRESSION, "Once for each member of this list, which goes by the list's name.")

KEY: Fields = {
    "default": Field(LATER, "Its value when a story leaves it out. This also says what type it is."),
    "type": Field(Word(TYPES), "What it holds, where no `default` or `one_of` says."),
    "min": Field(ANY_WHOLE, "The least that a number can be."),
    "max": Field(ANY_WHOLE, "The most that a number can be."),
    "one_of": Field(LATER, "The words that it can be, the first by default, or the name of a list."),
    "list": Field(YES_NO, "`true`: it takes any number of values.", False),
    "for_each": Field(NAME, "It takes a value for any member of this list."),
    "keys": Field(LATER, "Keys of its own. A story may write the first one's value alone."),
    "required": Field(YES_NO, "`true`: a story must write it.", False),
    "default_from": Field(EXPRESSION, "An option's default number, worked out from the others."),
    "examples": Field(ListOf(LABEL), "Dice for an editor to suggest.", ()),
    "help": Field(LABEL, "What it is for, as a writer's editor shows it.", ""),
}
KEYS = MapOf(NAME, Record(KEY, "default"))
CONDITIONAL_TEXT: Fields = {
    "if": Field(EXPRESSION, "Which of the two is shown.", required=True),
    "text": Field(TEXT, "The words when it holds."),
    "else": Field(TEXT, "The words when it does not."),
}
REFUSAL: Fields = {
    "if": Field(EXPRESSION, "The story is refused when this holds.", required=True),
    "text": Field(TEXT, "What is wrong and, after a semicolon, what to do.", required=True),
    "at": Field(NAME, "The story's key to point at.", ""),
    "each": EACH,
}
SHEET_VALUE: Fields = {
    "start": Field(EXPRESSION, "Its first value. `true` or `false` makes it a flag. The default is 0."),
    "min": Field(EXPRESSION, "It is kept at or above this. The default is 0."),
    "max": Field(EXPRESSION, "It is kept at or below this."),
    "show": Field(TEXT, "Its label. The player hears of its changes only if it has one."),
    "caption": Field(TEXT, "Words in place of the number, from `value`."),
    "fills": Field(YES_NO, "`true` shows each change with the `max`, as in 2 of 4.", False),
    "stake": Field(
        TEXT, "A change that may come, as a few words to follow “Fail:”, from `before`, `after` and `caption`."
    ),
    "news": Field(TEXT, "A change that has been made, as a sentence, from the same."),
    "story": Field(Word(("sets", "reads", "hidden")), "What a story can do with it.", "sets"),
    "rescales": Field(YES_NO, "`true`: a saved game keeps its share when the self's `full` changes.", False),
    "saved_as": Field(TEXT, "Its name in saves, if not its own."),
}
GAUGE: Fields = {
    "text": Field(TEXT, "What it reads."),
    "have": Field(EXPRESSION, "How many pips are filled, in place of a `text`."),
    "full": Field(EXPRESSION, "How many pips there are."),
    "style": Field(STYLES, "What the pips look like.", "bar"),
    "label": Field(TEXT, "Its label, if not its name."),
    "if": IF,
    "each": EACH,
}
GAUGES = MapOf(LABEL, Record(GAUGE, "text"))
FALL: Fields = {
    "title": Field(LABEL, "The banner.", "Lost"),
    "text": Field(LABEL, "A line under it.", ""),
}
SELF_GAUGE: Fields = {
    "label": Field(LABEL, "Its label, if not the self's name.", ""),
    "have": Field(EXPRESSION, "How many pips are filled, if not what is `left`."),
    "style": Field(STYLES, "What the pips look like.", "self"),
}
SELF: Fields = {
    "left": Field(EXPRESSION, "How much of the self is left.", required=True),
    "full": Field(EXPRESSION, "How much there can be. The default is the `max` of the value that `left` names."),
    "name": Field(LABEL, "What it is called. The default is that value's label.", ""),
    "lost": Field(EXPRESSION, "When the character is lost. The default is when none is left."),
    "returns": Field(YES_NO, "`true`: a check or a verb can bring back a character who is lost.", False),
    "fall": Field(Record(FALL, "title"), "What marks the moment of being lost.", {"title": "Lost", "text": ""}),
    "to_fall": Field(LABEL, "Being lost, as words after “You could”.", "be lost"),
    "gauge": Field(Record(SELF_GAUGE), "How the status line shows it.", {"label": "", "have": None, "style": "self"}),
}
BONUS: Fields = {
    "add": Field(EXPRESSION, "A number, or a key that holds a story's bonuses.", required=True),
    "label": Field(TEXT, "What the player sees it called."),
    "if": IF,
}
ANNOUNCEMENT: Fields = {
    "title": Field(TEXT, "The banner.", required=True),
    "text": Field(TEXT, "A line under it."),
    "tone": Field(Word(("alarm", "relief")), "Whether it is bad news or good.", "alarm"),
    "late": Field(YES_NO, "`true` waits until the story has told of it.", False),
}
ROLL_ONLY: Fields = {
    "bonus": Field(ListOf(Record(BONUS, "add")), "What is added to the dice.", ()),
    "needs": Field(TEXT, "What the player is told the roll needs, such as `7 or more`."),
    "counts_as": Field(EXPRESSION, "What the dice count as before any bonus, from `rolled`."),
    "repeat": Field(EXPRESSION, "Throws up to this many times, stopping at the first success."),
    "called": Field(TEXT, "What the player sees the dice called."),
    "shown": Field(TEXT, "How a throw is shown. The default is `${throw}${arithmetic}`."),
    "by": Field(TEXT, "Who rolls, if not the player."),
    "because": Field(TEXT, "The reason that the player is given for this step's `set`."),
}
OFFER_ONLY: Fields = {
    "offer": Field(TEXT, "The question that goes with the `answers`."),
    "upfront": Field(YES_NO, "`true` puts the answers beside the choice, before it is taken.", False),
    "ask": Field(EXPRESSION, "When this does not hold, the first answer is taken without asking."),
    "brief": Field(TEXT, "What a menu shows in place of odds, for a check that opens with this offer."),
}
ACTIONS: dict[str, Field] = {
    "if": IF,
    "roll": Field(TEXT, "Dice, such as `2d6`, `4dF`, `2d20kh1`, `${pool}d10>=8` or `d6!2`."),
    **ROLL_ONLY,
    "let": Field(MapOf(NAME, EXPRESSION), "Name: value, for the rest of this check.", {}),
    "degree": Field(GRADE, "Gives the check a degree: one, or the first whose condition holds, else `failure`."),
    "note": Field(TEXT, "Why it has that degree, where no roll says."),
    "set": Field(MapOf(DOTTED, EXPRESSION), "Value on the sheet: new value, from top to bottom.", {}),
    "toll": Field(LABEL, "Names this `set` as a loss that is no cost of the check's, such as decay.", ""),
    "announce": Field(Record(ANNOUNCEMENT, "title"), "Marks the result as an event."),
    **OFFER_ONLY,
    "do": Field(DO, "A step's name, or more steps."),
    "result": Field(GRADE, "Gives the check a degree, as `degree` does, and ends it."),
}
ANSWER: dict[str, Field] = {
    "label": Field(TEXT, "What the player picks."),
    "price": Field(TEXT, "What it costs, in words."),
    "reason": Field(EXPRESSION, "A key that holds the story's own words for it."),
    "habit": Field(EXPRESSION, "Whether a player who chooses at random may pick it. The default is `true`."),
    **ACTIONS,
}
ANSWER["answers"] = Field(MapOf(NAME, Record(ANSWER, "label")), "What the player may do. The first spends nothing.", {})
STEP: Fields = {
    **ACTIONS,
    "answers": ANSWER["answers"],
    "else": Field(STEPS, "Steps for when the `if` does not hold."),
    "each": EACH,
}
VERB: Fields = {
    "help": Field(LABEL, "What it does, as a writer's editor shows it.", ""),
    "keys": Field(KEYS, "What a story can write with it.", {}),
    "with": Field(MapOf(NAME, EXPRESSION), "Further names for its steps to use.", {}),
    "steps": Field(STEPS, "What happens, in order.", required=True),
}
CHECK: Fields = {
    **VERB,
    "label": Field(TEXT, "What the menu calls it, if not its name."),
    "degrees": Field(CHECK_DEGREES, "Its degrees, or the name of a set of them. The default is success and failure."),
    "foe": Field(EXPRESSION, "The key that names a foe, who strikes back afterwards."),
    "refuse": Field(ListOf(Record(REFUSAL)), "Uses of it that make no sense.", ()),
    "each": Field(EXPRESSION, "Makes a check of this name for each member of this list."),
}
GROUP: Fields = {
    "sheet": Field(MapOf(NAME, Record(SHEET_VALUE, "start")), "The values that a game remembers.", {}),
    "values": Field(MapOf(HEADING, EXPRESSION), "Named expressions that stories can use too.", {}),
    "workings": Field(MapOf(HEADING, EXPRESSION), "Named expressions for this book alone.", {}),
    "texts": Field(MapOf(HEADING, TEXT), "Named texts.", {}),
}
LIST: Fields = {
    "members": Field(LATER, "Their names, each with any help or keys. With none, a story's checks name them."),
    "keys": Field(KEYS, "What the book can say of each member.", {}),
    **GROUP,
}
CAST: Fields = {
    "keys": Field(KEYS, "What a story can say of each cast member.", {}),
    **GROUP,
    "gauges": Field(GAUGES, "What is shown of a foe in a fight.", {}),
    "strike": Field(STEPS, "A foe's blow, which ends in `hit`, `miss` or `none`."),
}
FACE: Fields = {
    "value": Field(ANY_WHOLE, "What it counts as.", required=True),
    "shown": Field(LABEL, "What the player sees, if not the value.", ""),
    "weight": Field(Whole(1, 1_000_000), "How many sides are like it.", 1),
}
BOOK: Fields = {
    "format": Field(Whole(1, FORMAT), "The version of the format.", FORMAT),
    "extends": Field(LABEL, "The book that this one changes: a built-in one, or another in this folder.", ""),
    "title": Field(LABEL, "The game's name.", required=True),
    "summary": Field(LABEL, "Whom the player plays, in a line.", ""),
    "colour": Field(Word(COLOURS), "The screen's accent.", "cyan"),
    "options": Field(KEYS, "What a story or `--rule` can change.", {}),
    "character": Field(KEYS, "What a story can say of its character.", {}),
    "refuse": Field(ListOf(Record(REFUSAL)), "Options and characters that make no sense.", ()),
    "remarks": Field(ListOf(TEXT), "What a designer should know about the options in force.", ()),
    "dice": Field(MapOf(NAME, ListOf(Record(FACE, "value"))), "Dice with faces of their own, as in `3d(name)`.", {}),
    "tables": Field(MapOf(NAME, TABLE), "Values to look up by number or by word, as in `name(key)`.", {}),
    **GROUP,
    "lists": Field(MapOf(NAME, Record(LIST)), "Families, such as skills, each with values of its own.", {}),
    "cast": Field(Record(CAST), "Foes and others, each known to the book as `foe`."),
    "self": Field(Record(SELF, "left"), "What the character stands to lose, if anything."),
    "gauges": Field(GAUGES, "The status line, after the self. The default is each value with a `show`."),
    "sections": Field(MapOf(LABEL, GAUGES), "The rest of the character sheet, by heading.", {}),
    "plays_degrees": Field(EXPRESSION, "When false, only the `success` and `failure` outcomes are played."),
    "degrees": Field(MapOf(LABEL, DEGREES), "Sets of degrees, each best first, for checks to share.", {}),
    "glosses": Field(MapOf(LABEL, LABEL), "The words that a player sees for a degree, or for a check's label.", {}),
    "checks": Field(MapOf(NAME, Record(CHECK)), "Each type of check.", {}),
    "steps": Field(MapOf(NAME, STEPS), "Named steps, for `do`.", {}),
    "verbs": Field(MapOf(NAME, Record(VERB)), "What a story can `do`.", {}),
    "habit": Field(TEXT, "How a player who chooses at random answers its offers."),
    "help": Field(MapOf(LABEL, TEXT), "The rules in a player's words, by heading.", {}),
    "odds": Field(MapOf(LABEL, EXHIBITS), "The tables and charts that `adventure odds` shows, by heading.", {}),
}
