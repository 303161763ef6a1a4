"""How much may wait for the turn's end. It is bounded when ordered, so that the turn can end."""

from rules.refusal import Refusal

MAX_HITS_WAITING = 6_000


def check_hits_waiting(hits: int, orders: str, way_out: str) -> None:
    """`hits` counts only what the actor knows of, or a refusal would tell of a secret."""
    if hits > MAX_HITS_WAITING:
        raise Refusal(
            f"With that, the {orders} could make over {MAX_HITS_WAITING:,} hits; {way_out}."
        )
