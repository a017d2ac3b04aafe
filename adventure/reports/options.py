"""The rule options that a report was made under, in words."""

from collections.abc import Mapping, Sequence

from adventure.rules.in_force import Rules


def as_typed(value: object) -> str:
    """An option's value as a writer would type it."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(as_typed, value))}]"
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {as_typed(each)}" for key, each in value.items()) + "}"
    return "none" if value is None else str(value)


def options_in_force(books: Sequence[Rules]) -> str:
    """A sentence with every option's value. One that differs between the compared rules gives each in turn."""
    options = []
    for key in books[0].options:
        values = [as_typed(rules.options[key]) for rules in books]
        options.append(f"{key}={' / '.join(values) if len(set(values)) > 1 else values[0]}")
    return f"Rule options: {', '.join(options)}." if options else "These rules have no options."
