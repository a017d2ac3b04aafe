"""A game in progress: luck, undo, its log and its saves. Nothing here knows of the terminal."""
