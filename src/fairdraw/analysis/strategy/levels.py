"""How much a chart may ask of its reader."""

from enum import StrEnum


class Level(StrEnum):
    SIMPLE = "simple"
    BASIC = "basic"
    PERFECT = "perfect"
