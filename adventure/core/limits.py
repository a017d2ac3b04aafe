"""The format's limits, which keep a stranger's scenario from using up the player's time or memory."""

SIZE_LIMIT = 32 * 2**20  # bytes, with aliases written out
VALUE_LIMIT = 2_000_000  # keys, values and parts of expressions; 32 MB of an ordinary story has fewer
SCENE_LIMIT = 50_000
DEPTH_LIMIT = 64
LENGTH_LIMIT = 1000  # characters in an expression
PRODUCT_LIMIT = 10**100  # in the middle of a sum; a number that is stored is held far below this
TEXT_LIMIT = 10_000  # characters in a text variable
INSERTED_LIMIT = 1_000_000  # characters of values in one text; the rest are left out, so that no play stops for it
ANSWER_LIMIT = 200  # characters that a player may type at a question, so that a text can be built from several
WORD_LIMIT = 1000  # in one `one_of` or `set_of`
PROBLEM_LIMIT = 100  # reported in one run
