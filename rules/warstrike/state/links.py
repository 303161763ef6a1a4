"""How an order, a held action or a fight refers to a squad."""

from typing import Self

from rules.frozen import Frozen
from rules.game import Game
from rules.names import fold
from rules.refusal import Refusal
from rules.report import Ref
from rules.warstrike.state.roster import SQUADS
from rules.warstrike.state.squads import SQUAD_KIND, Squad


class SquadLink(Frozen):
    """A roster squad's id, or a whole paper squad. With neither, the squad has left the roster."""

    name: str  # for the words. A paper squad is also known by it when it is typed again.
    id: str | None = None
    paper: Squad | None = None

    @classmethod
    def to(cls, squad: Squad) -> Self:
        return cls(name=squad.name, id=squad.id, paper=squad if squad.paper else None)

    @property
    def ref(self) -> Ref:
        """Unlike `name`, it tells apart a fight's paper squads that were described alike."""
        return self.paper.ref if self.paper else Ref(SQUAD_KIND, self.id, self.name)

    def squad(self, game: Game) -> Squad:
        if squad := self.paper or (self.id and game.records.table(SQUADS).get(self.id)):
            return squad
        raise Refusal(f"{self.name} has left the roster", "name another squad")

    def leads_to(self, squad: Squad) -> bool:
        """Whether it is this very squad, and not a paper one that is only described alike."""
        return self.paper is squad if squad.paper else self.id == squad.id

    def matches(self, squad: Squad) -> bool:
        """Whether a player who names `squad` means this one."""
        if squad.paper and self.paper:
            return fold(self.name) == fold(squad.name)
        return self.leads_to(squad)
