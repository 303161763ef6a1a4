"""A squad as play changes it."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel, Field

from rules.records import Record
from rules.report import Ref
from rules.warstrike.ground.geometry import Point
from rules.warstrike.ground.routes import Route
from rules.warstrike.ground.terrain import Position
from rules.warstrike.ruleset.profiles import Stats
from rules.warstrike.ruleset.terms import Action, Firing, Visibility

SQUAD_KIND = "warstrike.squad"

# The names of the weapons that it carries, its main one first.
Model = Annotated[tuple[str, ...], Field(min_length=1)]


class Loss(BaseModel):
    """How many models one attack killed."""

    count: int
    id: str | None = None  # given with its first buttons, which tell the attack by it


class Squad(Record):
    id: str | None = None  # its key on the roster
    name: str
    team: str | None = None
    profile: str
    stats: Stats
    stabilized: bool = False

    models: list[Model]
    fallen: list[Model] = Field(default_factory=list)  # the latest last
    # The last of the fallen, an attack at a time. Its owner may still exchange them for others.
    fresh_losses: list[Loss] = Field(default_factory=list)
    leader: bool = True
    kills: int = Field(default=0, ge=0)  # enemy models, in this battle
    wiped_out_by: str | None = None  # the name of the squad that killed its last model

    markers: int = 0
    hits: int = 0  # toward the next marker
    visibility: Visibility = Visibility.CLEAR
    cover: bool = False
    gone_to_ground: bool = False

    position: Position | None = None  # on the tabletop
    trail: tuple[Point, ...] = ()  # of its latest move, until its Starting Phase

    action: Action | None = None  # its latest, in whichever turn
    fell_back: bool = False  # since that action
    acted: bool = False  # since its Starting Phase
    moved: Action | None = None  # on the tabletop since then, and by which action
    fired: bool = False  # in an action since then
    throwers: int = 0  # of grenades, in that action
    assaulted: bool = False  # which ends that action
    shot_at: bool = False
    defended: bool = False

    @property
    def paper(self) -> bool:
        """Whether it is on no roster: a command describes it, and the players keep track of it."""
        return self.id is None

    @property
    def ref(self) -> Ref:
        return Ref(SQUAD_KIND, self.id, self.name)

    @property
    def standard_issue(self) -> list[str]:
        """The second weapons that every model carries."""
        first, *others = {*self.models, *self.fallen}
        return sorted(set(first[1:]).intersection(*(model[1:] for model in others)))

    @property
    def carried(self) -> Counter[str]:
        """How many of its models carry each weapon."""
        return Counter(name for model in self.models for name in model)

    @property
    def firing(self) -> Firing:
        """Open Fire, unless a move on the tabletop has settled its action."""
        return Firing(self.moved) if self.moved else Firing.OPEN_FIRE

    def opposes(self, other: "Squad") -> bool:
        """A squad with no team is everyone's enemy."""
        return other is not self and not (self.team and self.team == other.team)

    def renew_action(self) -> None:
        self.acted, self.moved, self.fired, self.throwers = False, None, False, 0
        self.assaulted = False

    def follow(self, route: Route) -> bool:
        """Returns whether it leaves cover or visibility that the roster gave it where it stood."""
        was_sheltered = self.cover or self.visibility is not Visibility.CLEAR
        self.position, self.trail = route.end, route.points
        self.cover, self.visibility = False, Visibility.CLEAR
        return was_sheltered

    def kit(self, model: Model) -> str:
        """What players call a model: the weapons that set it apart, as in `Slug rifle + Pistol`."""
        standard = self.standard_issue
        return " + ".join(name for name in model if name not in standard)

    def count(self, models: Sequence[Model]) -> dict[str, int]:
        return {self.kit(model): count for model, count in Counter(models).items()}


def commonest_first(models: Sequence[Model]) -> list[Model]:
    """Ordinary troopers, then the specialists. Among equals, the order of the roster."""
    return [model for model, count in Counter(models).most_common() for _ in range(count)]


def without(models: Sequence[Model], taken: Sequence[Model]) -> list[Model]:
    return list((Counter(models) - Counter(taken)).elements())
