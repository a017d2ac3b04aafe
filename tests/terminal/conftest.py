from game.conftest import ferry, home

__all__ = ["ferry", "home"]
