"""The points that WarStrike's texts leave open. /rule explains each by its code."""

from enum import StrEnum

from rules.report import Report, Step


class Ruling(StrEnum):
    PLASMA_PENALTY = "W1"
    LASER_AT_LONG_RANGE = "W2"
    RAPID_FIRE_COST = "W3"
    RAPID_FIRE_TIMING = "W4"
    RAPID_SNAP_FIRE = "W5"
    OVERLOAD_ROUNDING = "W6"
    OVERLOAD_AFTER_SNAP = "W7"
    OVERLOAD_OR_RAPID_FIRE = "W8"
    OVERLOAD_AT_LONG_RANGE = "W9"
    GRENADE_RANGE = "W10"
    THROW = "W11"
    GRENADES_ON_THE_MOVE = "W12"
    THROWN_IS_GRENADE = "W13"
    PISTOL_IN_CLOSE_COMBAT = "W14"
    OTHERS_IN_CLOSE_COMBAT = "W15"
    HEAVY_ON_THE_MOVE = "W16"
    STABILIZED_RIFLES = "W17"
    PISTOL_AT_THE_DOUBLE = "W18"
    CHART_ENDS = "W19"
    SAVE = "W20"
    KILL = "W21"
    CASUALTIES = "W22"
    MARKERS = "W23"
    LEADERSHIP = "W24"
    HEIGHT = "W25"
    VISIBILITY = "W26"
    HARD_COVER = "W27"
    ACTIONS = "W28"
    SPLIT_FIRE = "W29"
    SUSTAINED_FIRE = "W30"
    DEFENSIVE_FIRE = "W31"
    CLOSE_COMBAT = "W32"
    BLAST = "W33"
    FLAME = "W34"
    TWIN_LINKED = "W35"
    POINTS = "W36"
    HILLS_AND_WALLS = "W37"
    WOODS_AND_RUINS = "W38"
    TERRAIN_COVER = "W39"
    MOVING = "W40"
    GRENADES_ON_THE_TABLETOP = "W41"
    RETREAT = "W42"


class Ruled(Step):
    """The outcome rests on one of our rulings."""

    ruling: Ruling


def cite(report: Report, *rulings: Ruling) -> None:
    for ruling in rulings:
        report.add(Ruled(ruling))


def those_that_apply(conditions: dict[Ruling, bool]) -> tuple[Ruling, ...]:
    return tuple(ruling for ruling, applies in conditions.items() if applies)
