"""How much may wait for the turn's end. It is bounded when ordered, so that the turn can end.

A limit counts what the actor knows of, or a refusal would tell of a secret. The whole table is
held to twice that, which two sides can never pass.
"""

from rules.refusal import Refusal

MAX_HITS_WAITING = 6_000
_SIDES = 2


def check_table_holds(in_all: int, most_known: int, what: str, remedy: str) -> None:
    if in_all > (most := _SIDES * most_known):
        raise Refusal(f"A table holds {most:,} {what}, every side's secrets included", remedy)


def check_hits_waiting(known: int, in_all: int, orders: str, remedy: str) -> None:
    if known > MAX_HITS_WAITING:
        raise Refusal(f"With that, the {orders} could make over {MAX_HITS_WAITING:,} hits", remedy)
    check_table_holds(in_all, MAX_HITS_WAITING, f"hits from {orders}", remedy)
