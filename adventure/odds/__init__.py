"""A rule book's own tables and charts, with no story. Every figure comes from the checks that play uses."""
