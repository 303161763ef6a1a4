"""What the computer does in the phase that waits for its team."""

from collections.abc import Callable, Mapping
from random import Random

from rules.battletech.computer.best import Best
from rules.battletech.computer.player import Player
from rules.battletech.computer.yardsticks import AtRandom, Rush
from rules.battletech.state.battle import Battle
from rules.battletech.turn.progress import Phase, current_phase
from rules.system import Decision, Style

_PLAYERS: Mapping[Style, type[Player]] = {
    Style.BEST: Best,
    Style.RUSH: Rush,
    Style.RANDOM: AtRandom,
}
_PARTS: Mapping[Phase, Callable[[Player], Decision]] = {
    Phase.DEPLOYMENT: Player.deploy,
    Phase.TARGETING: Player.aim,
    Phase.MOVEMENT: Player.move,
    Phase.WEAPONS: Player.fire,
    Phase.PHYSICAL: Player.fight,
}


def decide(view: Battle, style: Style, chance: Random) -> Decision:
    part = _PARTS.get(current_phase(view))
    return part(_PLAYERS[style](view, chance)) if part else Decision()
