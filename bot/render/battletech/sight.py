"""A line of sight in words."""

from bot.base.markdown import sentence_case, signed
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.line_of_fire import obstacle_words
from rules.battletech.terrain.buildings import is_inside
from rules.battletech.terrain.sight import Sight, Viewpoint, screen_around
from rules.names import listed


def sight_lines(battle: Battle, sight: Sight, target: Viewpoint, distance: int) -> list[str]:
    lines = [f"Range {distance}"]
    if sight.blocked_by:
        lines.append(f"Blocked by {obstacle_words(sight)}")
    else:
        hindrances = _hindrances(battle, sight, target).items()
        found = [f"{sentence_case(what)} {signed(points)}" for what, points in hindrances if points]
        lines += found or ["Nothing is in the way"]
    sheltered = is_inside(battle.board.ground(target.hex), target.footing) and not sight.indoors
    notes = {
        "Its building shields the target. Troops there cannot be aimed at from outside.": sheltered,
        "The attacker's leg weapons are behind its own cover.": sight.legs_masked,
        "The line is under water.": sight.underwater,
        "The line runs along hexsides, and the target has the better side.": sight.divided,
    }
    return [*lines, *(f"*{note}*" for note, applies in notes.items() if applies)]


def _hindrances(battle: Battle, sight: Sight, target: Viewpoint) -> dict[str, int]:
    rules, between = battle.rules, listed(list(map(str, sight.screening)))
    own = screen_around(battle.board, target, battle.turn)
    hindrances = {
        f"woods or smoke in {between}": sight.intervening.points,
        "woods or smoke in the target's hex": own.points,
        "inside a building": sight.walls,
    }
    if target.wading:
        return hindrances | {"wading": rules.to_hit.target_wading}
    if sight.cover:
        return hindrances | {f"partial cover from {sight.cover}": rules.gunnery.partial_cover}
    return hindrances
