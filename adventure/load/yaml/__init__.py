"""YAML as a tree of positioned text, with the traps of YAML explained in the terms of a writer."""
