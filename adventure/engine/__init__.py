"""The engine: a scenario as a graph of small steps. It does not print, read files or draw random numbers."""
