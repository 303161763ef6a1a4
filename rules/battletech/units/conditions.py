"""What hinders a unit for a while: jams and stunned crews. None outlasts the battle."""

from enum import StrEnum, auto

from rules.frozen import immutable


class ConditionKind(StrEnum):
    AUTOCANNON_JAM = auto()  # from firing too fast
    MAIN_WEAPON_JAM = auto()  # from a critical hit; it passes by itself
    MALFUNCTION = auto()  # from a critical hit; the crew must clear it
    TURRET_JAM = auto()
    POD_FIRED = auto()
    STUNNED = auto()  # the crew can do nothing
    DAZED = auto()  # the crew can cruise, but not attack
    ONE_WARRIOR_OUT = auto()  # of two, so the other is at the controls
    INTERFERENCE = auto()  # from a shock; it hinders gunnery and piloting
    BLACKOUT = auto()  # from a shock; the unit cannot restart
    RESTING = auto()  # a weapon that cannot fire in two turns running


@immutable
class Condition:
    kind: ConditionKind
    item: int | None = None  # the weapon that is jammed
    until: int | None = None  # its last turn; None while it waits to be cleared
    since: int = 0  # its first turn, for one that does not begin at once

    def holds_on(self, turn: int) -> bool:
        return self.since <= turn and (self.until is None or turn <= self.until)


def dazed_on(turn: int) -> Condition:
    return Condition(ConditionKind.DAZED, until=turn, since=turn)
