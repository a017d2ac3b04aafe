from game.conftest import ferry, ford, home

__all__ = ["ferry", "ford", "home"]
