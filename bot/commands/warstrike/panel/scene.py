"""The tabletop as a panel shows it: the picture, and the squads' numbers in it."""

from collections.abc import Mapping, Sequence

from bot.base.markdown import escape
from bot.render.warstrike.tabletop.view import TabletopView, Token
from rules.game import Game
from rules.warstrike.ground.geometry import Point
from rules.warstrike.ruleset.terms import Action
from rules.warstrike.scenarios.contest import objectives_of
from rules.warstrike.state.squads import Squad
from rules.warstrike.state.tabletop import position_of, standing, tabletop_of

PICTURE = "tabletop.png"


class Scene:
    def __init__(self, game: Game) -> None:
        self._table, self._objectives = tabletop_of(game), objectives_of(game)
        self._tokens = {
            squad.id: Token(number, squad, position)
            for number, (squad, position) in enumerate(standing(game), 1)
        }

    def label(self, squad: Squad) -> str:
        token = self._tokens.get(squad.id)
        return f"{token.number} · {squad.name}" if token else squad.name

    def name(self, squad: Squad) -> str:
        """The same, as markdown."""
        token = self._tokens.get(squad.id)
        return f"{f'`{token.number}` ' if token else ''}**{escape(squad.name)}**"

    def view(
        self, reach: Mapping[Action, Sequence[Point]] = {}, moved: Squad | None = None
    ) -> TabletopView | None:
        """With one squad's reach, or a squad where a move would leave it. None if it is empty."""
        tokens = dict(self._tokens)
        if moved:
            tokens[moved.id] = Token(tokens[moved.id].number, moved, position_of(moved))
        view = TabletopView(self._table, list(tokens.values()), reach, self._objectives)
        return view if tokens else None
