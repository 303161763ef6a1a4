"""A squad as play changes it."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

from rules.records import Record
from rules.warstrike.ruleset.profiles import Stats
from rules.warstrike.ruleset.terms import Action, Visibility

# The names of the weapons that it carries, its main one first.
Model = Annotated[tuple[str, ...], Field(min_length=1)]


class Loss(BaseModel):
    """How many models one attack killed."""

    count: int
    id: str | None = None  # tells the attack from any other


def _as_losses(stored: Any) -> Any:
    """Release 0.1.0 stored only the count of the latest attack."""
    if isinstance(stored, int):
        return [Loss(count=stored)] if stored else []
    return stored


class Squad(Record):
    name: str
    team: str | None = None
    profile: str
    stats: Stats
    stabilized: bool = False
    paper: bool = False  # described in a command, and kept by the players

    models: list[Model]
    fallen: list[Model] = Field(default_factory=list)  # the latest last
    # The last of the fallen, an attack at a time. Its owner may still exchange them for others.
    fresh_losses: Annotated[list[Loss], BeforeValidator(_as_losses)] = Field(default_factory=list)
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
