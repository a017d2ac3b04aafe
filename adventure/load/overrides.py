"""Values that are typed on a command line, in place of a file's own."""

from adventure.core.problems import Place
from adventure.load.yaml.nodes import Node, Scalar
from adventure.load.yaml.traps import CONTROL, control_character
from adventure.load.yaml.tree import Files


def as_node(files: Files, option: str, key: str, value: str) -> Node:
    """A command line is not YAML: apart from a list, or quotes around the whole, it is taken as typed."""
    name, value = f"{option} {key}", value.strip()
    if found := CONTROL.search(value):
        raise control_character(found[0], Place(name))
    if value[:1] + value[-1:] in ("[]", "{}", "''", '""'):
        return files.parse(name, value.encode(errors="replace"))
    return Scalar(value.encode(errors="replace").decode(), "" if value else "'", Place(name), Place(name))
