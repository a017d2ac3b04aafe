"""The immutable story: its scenes and its text."""
