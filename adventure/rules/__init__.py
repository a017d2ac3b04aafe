"""Rule books, and the one interpreter of their checks. Nothing here knows of scenes, screens or any one game."""
