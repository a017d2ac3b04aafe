"""Moves whole arrays of states through the engine's graph, to solve a story exactly or to sample it.

No rule is written here. A node's formulas are worked out for a whole column at once, a check is run once for each
distinct set of values that it reads, and the answers are spread over the arrays.
"""
