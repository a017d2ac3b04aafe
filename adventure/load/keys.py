"""The format's own keys, with the help that editors and error messages show."""

from adventure.core.codes import SILENCEABLE
from adventure.core.sheet import NUMBER_LIMIT
from adventure.rules.fields import (
    CONDITION,
    LABEL,
    NAME,
    PROSE,
    YES_NO,
    Amount,
    Field,
    Fields,
    ListOf,
    MapOf,
    Plain,
    Record,
    Whole,
    Word,
)

FORMAT = 1
RANKS = ("victory", "partial", "defeat")
UNRANKED = "unranked"
ENDINGS = (*RANKS, UNRANKED)

# Kinds with a reader of their own.
ROUTE = Plain("route")
EXPRESSION = Plain("expression")
VERBS = Plain("verbs")
CHECK = Plain("check")
OUTCOMES = Plain("outcomes")
CHOICES = Plain("choices")
VARIABLE = Plain("variable")
RULES = Plain("rules")
OPTIONS = Plain("options")
CHARACTER = Plain("character")
CAST_MEMBER = Plain("cast_member")
BLOW = Plain("blow")
JOIN = Plain("join")
THEN = Plain("then")

ANY_WHOLE = Whole(-NUMBER_LIMIT, NUMBER_LIMIT)
IGNORE: Fields = {"ignore": Field(ListOf(Word(SILENCEABLE)), "Warnings to silence here.")}
WAS: Fields = {"was": Field(ListOf(LABEL), "What it used to be called, so that old saves follow.")}
FACTS = ListOf(CONDITION)

PASSAGE: Fields = {
    "text": Field(PROSE, "The words."),
    "if": Field(CONDITION, "Shown only when this holds."),
    "else": Field(PROSE, "Shown when the `if` does not hold, or no case matches."),
    "by": Field(EXPRESSION, "The value that picks one of the `cases`."),
    "cases": Field(MapOf(LABEL, PROSE), "Text for each value, list of values (`a, b`) or range (`4-6`, `7+`)."),
    "sequence": Field(ListOf(PROSE), "One each time, in order, staying on the last."),
    "cycle": Field(ListOf(PROSE), "One each time, in order, round and round."),
    "random": Field(ListOf(PROSE), "One each time, never the same twice running."),
    "shuffle": Field(ListOf(PROSE), "One each time, in any order, and all of them before any comes again."),
    "use": Field(NAME, "A passage from `passages`."),
    "lines": Field(ListOf(PROSE), "Each on a line of its own."),
    "note": Field(PROSE, "An aside to the player, set apart from the fiction."),
    "join": Field(JOIN, "`true` continues the paragraph before. `tight` does so with no space."),
    "assume": Field(FACTS, "What is true whenever this is shown. `check` proves it."),
    "introduces": Field(ListOf(NAME), "The entries of the journal that are known once this has been shown."),
    **IGNORE,
}
LEG: Fields = {
    "if": Field(CONDITION, "Taken only when this holds."),
    "goto": Field(ROUTE, "Where to go."),
    "call": Field(ROUTE, "In `lost`: a scene to call, so that `goto: return` resumes where the character fell."),
    "menu": Field(LABEL, "Goes straight to the choices of this scene, or of the choice or beat with this `id`."),
    "draw": Field(NAME, "Draws by weight among the eligible scenes with this tag."),
    "else": Field(ROUTE, "Where to go when there is nothing to draw."),
}
ASK: Fields = {
    "into": Field(NAME, "The text or number variable that takes the answer.", required=True),
    "prompt": Field(PROSE, "The question.", required=True),
}
CONDITIONAL_VERBS: Fields = {
    "if": Field(CONDITION, "Done only when this holds.", required=True),
    "do": Field(VERBS, "One of the rule book's verbs.", required=True),
}
DEEDS: Fields = {
    "text": Field(PROSE, "What the player reads."),
    "set": Field(MapOf(NAME, EXPRESSION), "Variable: new value, from top to bottom."),
    "do": Field(VERBS, "One of the rule book's verbs, or a list of them."),
    **IGNORE,
}
BEAT: Fields = {
    "assume": Field(FACTS, "What is true whenever this starts. `check` proves it."),
    "stakes": Field(PROSE, "A few words on what this brings, shown beside any choice that leads straight here."),
    "surprise": Field(YES_NO, "`true`: a menu tells nothing of the rolls, costs and dangers from here on."),
    "turning_point": Field(PROSE, "A line for the recap, saying what has just been decided."),
    **DEEDS,
    "ask": Field(Record(ASK), "Asks the player to type something."),
    "call": Field(ROUTE, "Plays another scene until `goto: return`, then carries on here."),
    "goto": Field(ROUTE, "A scene's id, `stay`, `return`, or a list of `if` and `goto` that ends in a bare id."),
}
HOOK: Fields = {**DEEDS, "call": BEAT["call"]}
HOOKS: Fields = {
    "after_check": Field(Record(HOOK, "text"), "Plays after every check's outcome, before the story moves on."),
    "after_title": Field(Record(HOOK, "text"), "Plays under the title of every scene that has one, except endings."),
}
TRIAL: Fields = {
    "check": Field(CHECK, "A type of check, or a mapping with `type` and its numbers."),
    "outcomes": Field(OUTCOMES, "A beat for each degree. `success` and `failure` are required."),
}
NESTED: Fields = {
    "choices": Field(CHOICES, "What the player may do."),
    "then": Field(THEN, "A beat, or a list of them, where the choices or outcomes that have no route come together."),
}
OUTCOME: Fields = {**BEAT, **NESTED}
SEQUEL: Fields = {
    "id": Field(LABEL, "A name by which `menu` can come back to its choices."),
    "if": Field(CONDITION, "Played only when this holds."),
    **BEAT,
    **NESTED,
    **TRIAL,
}
OFFERED: Fields = {"assume": Field(FACTS, "What is true whenever this is offered. `check` proves it.")}
CHOICE: Fields = {
    "choice": Field(PROSE, "The label that the player picks.", required=True),
    "id": Field(LABEL, "A lasting name, for `chosen` and so that saves follow when the label is reworded."),
    "if": Field(CONDITION, "Available only when this holds."),
    "locked": Field(PROSE, "While the `if` does not hold, the choice is shown locked, with this reason."),
    "once": Field(YES_NO, "`true`: it can be taken only once."),
    "price": Field(MapOf(NAME, EXPRESSION), "Variable: amount. It is shown, must be affordable, and is paid."),
    "once_per": Field(NAME, "It can be taken once for each value of this variable."),
    **BEAT,
    **OFFERED,
    **NESTED,
    **TRIAL,
    **WAS,
}
OFFER: Fields = {
    "offer": Field(NAME, "Offers each eligible scene with this tag as a choice.", required=True),
    "as": Field(Word(("goto", "call")), "`call` comes back here afterwards."),
    "if": Field(CONDITION, "Offered only when this holds."),
    **OFFERED,
    **DEEDS,
    "goto": Field(ROUTE, "With `as: call`, where to go after the return."),
}
SCENE: Fields = {
    "title": Field(PROSE, "A heading, shown on entry."),
    **BEAT,
    **NESTED,
    **TRIAL,
    "interrupt": Field(ROUTE, "A list of `if` and `goto`, tested each time before the choices are shown."),
    "lost": Field(ROUTE, "Where to go if the character is lost in this scene."),
    "hint": Field(LABEL, "What the page of endings says of this one, until it has been found."),
    "ending": Field(Word(ENDINGS), "Ends the story, with this rank or `unranked`."),
    "chapter": Field(LABEL, "Its group on the map."),
    "tags": Field(ListOf(NAME), "Makes it a storylet, which `draw` and `offer` can find."),
    "if": Field(CONDITION, "A storylet is eligible only when this holds."),
    "weight": Field(Amount(0), "A storylet's share of a draw. The default is 1."),
    "once": Field(YES_NO, "`true`: a storylet is not eligible after it has been entered."),
    "label": Field(PROSE, "A storylet's words in a menu. The default is its title."),
    **WAS,
}
WORD: Fields = {
    "word": Field(NAME, "The word, as expressions know it.", required=True),
    "show": Field(LABEL, "What the player reads in its place."),
    **WAS,
}
WORDS = ListOf(Record(WORD, short="word"))
DECLARATION: Fields = {
    "start": Field(EXPRESSION, "Its value when the story begins."),
    "min": Field(ANY_WHOLE, "A number is kept at or above this. The default is 0."),
    "max": Field(ANY_WHOLE, "A number is kept at or below this."),
    "one_of": Field(WORDS, "The words that it can be. It starts as the first."),
    "set_of": Field(WORDS, "The words that it can hold, any number at once."),
    "means": Field(EXPRESSION, "Makes it a name for this expression."),
    "show": Field(LABEL, "Puts it on the character sheet under this label."),
    "quiet": Field(YES_NO, "`true`: it is on the sheet, but its changes are not announced."),
    **WAS,
    **IGNORE,
}
NAMED: Fields = {"name": Field(LABEL, "What the player sees them called.", "")}
BLOWS: Fields = {
    "hit": Field(BLOW, "What happens when this foe's blow lands."),
    "miss": Field(BLOW, "What happens when it does not."),
}
JOURNAL_ENTRY: Fields = {
    "name": Field(LABEL, "What the story calls it. The default is made from the id."),
    "also": Field(ListOf(LABEL), "Other names for it, which must not be shown too soon either."),
    "under": Field(LABEL, "The heading that it is listed under."),
    "if": Field(CONDITION, "Listed only when this holds."),
    "text": Field(PROSE, "The player's note. Without one, the names are only checked."),
    **WAS,
    **IGNORE,
}
PART: Fields = {
    "chapter": Field(LABEL, "The map's name for this file's scenes."),
    "variables": Field(MapOf(NAME, VARIABLE), "The story's own state: name and starting value."),
    "cast": Field(MapOf(NAME, CAST_MEMBER), "Foes and others whom the rules need to know."),
    "passages": Field(MapOf(NAME, PROSE), "Named texts, for `use`."),
    "journal": Field(MapOf(NAME, Record(JOURNAL_ENTRY)), "People, places and goals that the player keeps notes on."),
    "always": Field(FACTS, "What is true at every decision and ending. `check` proves it."),
    "old_saves": Field(MapOf(NAME, EXPRESSION), "Variable: its value in a game that was saved before it existed."),
    "scenes": Field(MapOf(LABEL, Record(SCENE)), "Each scene, under its id."),
}
SCENARIO: Fields = {
    "format": Field(Whole(1, FORMAT), "The version of the format.", FORMAT),
    "title": Field(LABEL, "The story's name.", required=True),
    "blurb": Field(LABEL, "A few lines for the menu."),
    "author": Field(LABEL, "Who wrote it."),
    "language": Field(LABEL, "The code of the language that it is written in, such as `fr` or `pt-BR`.", "en"),
    "rules": Field(RULES, "The game that it is played under.", required=True),
    "options": Field(OPTIONS, "The rule book's options."),
    "character": Field(CHARACTER, "Whom the player plays."),
    "start": Field(LABEL, "The first scene. The default is the first written."),
    "lost": Field(ROUTE, "Where to go when the character is lost."),
    **HOOKS,
    **PART,
}
