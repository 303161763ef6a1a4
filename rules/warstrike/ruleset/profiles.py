"""What a model and a weapon are, apart from any squad."""

from typing import Annotated

from pydantic import Field

from rules.frozen import Frozen
from rules.warstrike.ruleset.terms import MAX_INCHES, MAX_MODELS, Effect, ShotType, WeaponType

Distance = Annotated[int, Field(ge=0, le=MAX_INCHES)]
Score = Annotated[int, Field(ge=0, le=20)]
DiceCount = Annotated[int, Field(ge=1, le=10)]


class Stats(Frozen):
    """The characteristics that every model of a squad shares."""

    mv: Distance = Field(title="Mv", description="Movement")
    aw: Distance = Field(title="Aw", description="Awareness")
    ev: Score = Field(title="Ev", description="Evasion")
    ar: Score = Field(title="Ar", description="Armor")
    to: DiceCount = Field(title="To", description="Toughness")
    ld: DiceCount = Field(title="Ld", description="Leadership")
    nv: Score = Field(title="Nv", description="Nerve")
    bs: Score = Field(title="BS", description="Ballistic Skill")
    th: Distance = Field(title="Th", description="Throw")
    ws: Score = Field(title="WS", description="Weapon Skill")
    st: Score = Field(title="Str", description="Strength")


class Weapon(Frozen):
    name: str
    type: WeaponType
    shot: ShotType
    # A thrown weapon has no range of its own: it reaches as far as the squad's Th.
    range: int | None = Field(default=None, ge=1, le=MAX_INCHES, title="range")
    rof: int = Field(ge=1, le=20, title="RoF", description="Rate of Fire")
    ap: Score = Field(title="AP", description="Armor Penetration")
    fp: Score = Field(title="FP", description="Firepower")
    effects: tuple[Effect, ...] = ()


class Profile(Frozen):
    """A kind of trooper, with the size and the weapon of its usual squad."""

    name: str
    models: int = Field(ge=1, le=MAX_MODELS)
    weapon: str
    stats: Stats
