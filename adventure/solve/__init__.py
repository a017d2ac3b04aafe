"""Moves whole arrays of states through the engine's graph, to solve a story exactly or to sample it.

No rule is written here. Each node's own formula or check is run once for each distinct set of values that it reads,
and the answers are spread over the arrays.
"""
