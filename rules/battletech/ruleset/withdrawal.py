"""The figures of crippling damage and forced withdrawal."""

from typing import Annotated, Literal

from pydantic import Field

from rules.frozen import Frozen


class ByDamage(Frozen):
    """A 'Mech is crippled by wounds, by systems hit and by damage to its structure."""

    kind: Literal["by-damage"]
    wounds: int
    limbs: int  # with structure damage
    torsos: int  # with structure damage, and no front armor


class ByLosses(Frozen):
    """A 'Mech is crippled by the locations that it has lost."""

    kind: Literal["by-losses"]
    limbs: int  # of which one is a leg
    torsos: int  # with fewer, the warrior rolls


class Withdrawal(Frozen):
    forced: bool
    mech: Annotated[ByDamage | ByLosses, Field(discriminator="kind")]
    engine_hits: int
    # A unit is disarmed once it can deal less than this, and no weapon reaches that far.
    least_damage: int
    least_range: int
    # Troops are crippled below this percentage of their number.
    suits: int
    troopers: int
