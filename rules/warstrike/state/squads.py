"""A squad as play changes it."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel, Field

from rules.records import Record
from rules.report import Ref
from rules.warstrike.ruleset.profiles import Stats
from rules.warstrike.ruleset.terms import Action, Visibility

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

    markers: int = 0
    hits: int = 0  # toward the next marker
    visibility: Visibility = Visibility.CLEAR
    cover: bool = False
    gone_to_ground: bool = False

    action: Action | None = None  # its latest, in whichever turn
    fell_back: bool = False  # since that action
    acted: bool = False  # since its Starting Phase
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
