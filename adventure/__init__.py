"""Tin Soul: a text adventure about where the person ends and the machine begins."""

__version__ = "0.2.0"
