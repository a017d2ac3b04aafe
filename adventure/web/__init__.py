"""A story as a static site. The game is this package's own Python, run in the browser by Pyodide."""
