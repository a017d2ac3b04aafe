"""The playtester: what a designer asks of a story, and the answers put into words."""
