"""The choices of `/game new`, with a default for each that is left out."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated, Any, Self

from bot.commands.shared.new_games import NEW_GAMES, NewGame, Offers
from bot.core.options import Option, Options, Suggest
from rules.frozen import immutable
from rules.game import Game
from rules.names import exact, find, matching
from rules.refusal import Refusal
from rules.scenarios import choosing
from rules.scenarios.books import Role
from rules.scenarios.files import ScenarioFile, built_in
from rules.settings import change_setting, setting

OWN_FORCES = "Bring your own"
NO_SCENARIO = "No scenario"


def find_game(typed: str | None) -> NewGame:
    return NEW_GAMES[_chosen(typed, NEW_GAMES, "game")]


def force_offers(
    kind: NewGame, edition: str | None = None, file: ScenarioFile | None = None
) -> Offers:
    own = {OWN_FORCES: "Each team picks from the catalog, or uploads a file"}
    return {**(kind.forces_for(file.scenario, edition) if file else kind.forces(edition)), **own}


def scenario_files(game: Game, kind: NewGame) -> dict[str, ScenarioFile | None]:
    """The table's own comes first, unless its battle has been fought or is under way."""
    now, files = choosing.chosen(game), built_in(kind.name)
    own = {now.file.scenario.name: now.file} if now and now.file.book.game == kind.name else {}
    is_spent = game.status.started or game.status.over
    return {**(files if is_spent else own), **files, **own, NO_SCENARIO: None}


def _scenarios(game: Game, start: str, typed: Mapping[str, Any]) -> list[str]:
    return matching(start, scenario_files(game, find_game(typed.get("game"))))


def _games(_: Game, start: str, __: Mapping[str, Any]) -> list[str]:
    return matching(start, NEW_GAMES)


def _offer(names: Callable[[NewGame], Iterable[str]]) -> Suggest:
    return lambda _, start, typed: matching(start, names(find_game(typed.get("game"))))


GameOption = Annotated[str | None, Option("What to play", suggest=_games)]


class DraftOptions(Options):
    game: GameOption = None
    edition: Annotated[
        str | None, Option("For a game that has several", suggest=_offer(lambda g: g.editions))
    ] = None
    scenario: Annotated[str | None, Option("What it is fought for", suggest=_scenarios)] = None
    role: Annotated[Role, Option("Your side's part in that; default: attacker")] = Role.ATTACKER
    map: Annotated[
        str | None, Option("A map or a tabletop layout", suggest=_offer(lambda g: g.maps()))
    ] = None
    forces: Annotated[
        str | None, Option("A ready-made pair, or bring your own", suggest=_offer(force_offers))
    ] = None
    sequence: Annotated[
        str | None, Option("The order of play", suggest=_offer(lambda g: g.sequences))
    ] = None


@immutable
class Draft:
    kind: NewGame
    edition: str | None
    map: str
    forces: str
    sequence: str
    scenario: ScenarioFile | None = None
    role: Role = Role.ATTACKER  # of the first team

    @classmethod
    def of(cls, game: Game, options: DraftOptions) -> Self:
        """The edition and the sequence default to those that the table is set to."""
        kind = find_game(options.game)
        if options.edition and not kind.editions:
            raise Refusal(f"{kind.title} has only one edition", "leave out edition")
        edition = options.edition or setting(game, "edition")
        usual = setting(game, "sequence")
        sequence = options.sequence or (usual if usual in kind.sequences else None)
        played_by = _chosen(edition, kind.editions, "edition") if kind.editions else None
        files = scenario_files(game, kind)
        file = files[_chosen(options.scenario, files, "scenario")]
        maps, forces = kind.maps(), force_offers(kind, played_by, file)
        usual_map, usual_forces = (file.scenario.map, file.scenario.forces) if file else ("", "")
        return cls(
            kind,
            played_by,
            _chosen(options.map or exact(usual_map or "", list(maps)), maps, kind.ground.lower()),
            _chosen(
                options.forces or exact(usual_forces or "", list(forces)), forces, "pair of forces"
            ),
            _chosen(sequence, kind.sequences, "sequence"),
            file,
            options.role if file else Role.ATTACKER,
        )

    @property
    def options(self) -> dict[str, str]:
        named = {"game": self.kind.title, "map": self.map, "forces": self.forces}
        edition = {"edition": self.edition} if self.edition else {}
        scenario = self.scenario.scenario.name if self.scenario else NO_SCENARIO
        role = {"role": self.role.value} if self.role is Role.DEFENDER else {}
        return named | edition | {"sequence": self.sequence, "scenario": scenario} | role

    @property
    def force_offers(self) -> Offers:
        return force_offers(self.kind, self.edition, self.scenario)

    @property
    def title(self) -> str:
        return title_of(self.kind, self.edition)

    async def lay_out(self, game: Game, teams: Sequence[str]) -> None:
        """On an empty table."""
        for name in {"edition", "sequence"} & self.options.keys():
            change_setting(game, name, self.options[name])
        teams = teams if self.role is Role.ATTACKER else teams[::-1]
        if self.scenario:
            choosing.choose(game, self.scenario, teams, teams[0])
        elif choosing.chosen(game):
            choosing.remove(game)
        await self.kind.lay_map(game, self.map, teams)
        for side, team in enumerate(teams if self.forces != OWN_FORCES else ()):
            self.kind.field(game.acting_for(team), self.forces, side)


def title_of(kind: NewGame, edition: str | None) -> str:
    return f"{kind.title} ({kind.editions[edition]})" if edition else kind.title


def _chosen(typed: str | None, offered: Iterable[str], what: str) -> str:
    names = [str(name) for name in offered]
    return find(typed, names, what) if typed else names[0]
