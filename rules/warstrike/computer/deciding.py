"""What the computer does in the phase that waits for its team, and what a battle is judged by."""

from collections.abc import Callable, Iterator, Mapping
from random import Random

from rules.game import Game
from rules.system import Decision, Stake, Style
from rules.warstrike.computer.best import Best
from rules.warstrike.computer.player import Player
from rules.warstrike.computer.yardsticks import AtRandom, Rush
from rules.warstrike.state.player_turn import Phase, player_turn
from rules.warstrike.state.roster import SQUADS

_PLAYERS: Mapping[Style, type[Player]] = {
    Style.BEST: Best,
    Style.RUSH: Rush,
    Style.RANDOM: AtRandom,
}
_PARTS: Mapping[Phase, Callable[[Player], Decision]] = {
    Phase.ACTION: Player.act,
    Phase.REACTION: Player.react,
    Phase.CLOSE_COMBAT: Player.fight,
}


def decide(view: Game, style: Style, chance: Random) -> Decision:
    turn = player_turn(view)
    part = _PARTS.get(turn.phase) if turn else None
    return part(_PLAYERS[style](view, chance)) if part else Decision()


def stakes(game: Game) -> Iterator[Stake]:
    """WarStrike has no points values, so each model counts as 1."""
    for squad in game.records.table(SQUADS).values():
        yield from (Stake(squad.team, 1, lost=False, holds_the_field=True) for _ in squad.models)
        yield from (Stake(squad.team, 1, lost=True, holds_the_field=False) for _ in squad.fallen)
