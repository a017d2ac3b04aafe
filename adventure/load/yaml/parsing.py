"""YAML's stream of events, from libyaml where PyYAML was built with it, and from Python where it was not."""

import io
from collections.abc import Callable
from typing import Any

import yaml


def event_source(text: str, name: str = "") -> Callable[[], Any]:
    """A function that returns the next event at each call, and None after the last. Its marks carry `name`."""
    if not yaml.__with_libyaml__:
        from adventure.load.yaml.python_parser import PythonParser

        return PythonParser(text, name).get_event
    stream = io.BytesIO(text.encode())
    stream.name = name
    return yaml.CBaseLoader(stream).get_event
