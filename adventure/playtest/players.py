"""The ways of playing that have names."""

from adventure.playtest.sensible import Sensible
from adventure.solve.policies import Bold, Cautious, Random

POLICIES: dict[str, type[Random]] = {policy.name: policy for policy in (Random, Sensible, Cautious, Bold)}
