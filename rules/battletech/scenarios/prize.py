"""The prize of an extraction. Its hex is the attacker's secret until it is picked up."""

from pydantic import TypeAdapter

from rules.audience import EVERYONE, Audience, Viewer, team_only
from rules.battletech.grid.areas import Area
from rules.battletech.grid.hexes import Hex
from rules.battletech.scenarios.contest import JUDGE, Contest
from rules.battletech.scenarios.model import Extraction
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import carrier_of
from rules.battletech.state.steps import UnitStep
from rules.battletech.turn.moves import anyone_has_moved
from rules.battletech.units import Unit
from rules.records import ONLY, Record, RecordKind
from rules.refusal import Refusal
from rules.scenarios.books import Role


class Prize(Record):
    hex: Hex  # where it lies, or where it was at the last End Phase
    bearer: str | None = None


PRIZE = RecordKind("battletech.prize", TypeAdapter(Prize))


class PickedUp(UnitStep):
    hex: Hex


class Dropped(UnitStep):
    hex: Hex


def known_prize(battle: Battle, viewer: Viewer) -> Prize | None:
    return next(iter(battle.game.records.table(PRIZE).seen_by(viewer)), None)


def bearer_of(battle: Battle, prize: Prize | None) -> Unit | None:
    return battle.units.get(prize.bearer or "") if prize else None


def whereabouts(battle: Battle, prize: Prize) -> Hex:
    bearer = bearer_of(battle, prize)
    mover = bearer and (carrier_of(battle, bearer) or bearer)
    return (mover and mover.hex) or prize.hex


def is_home(contest: Contest) -> bool:
    bearer = bearer_of(contest.battle, known_prize(contest.battle, JUDGE))
    return bearer is not None and bearer.withdrew_by(contest.near_edge)


def open_hexes(contest: Contest, goal: Extraction) -> list[Hex]:
    board = contest.battle.board
    every = Area(Hex(1, 1), board.last).hexes()
    zone = [hex_ for hex_ in every if contest.far_edge.depth_of(hex_, board.last) <= goal.depth]
    return [hex_ for hex_ in zone if not board.ground(hex_).is_open_water] or zone


def bars_picking(contest: Contest) -> Refusal | None:
    """By public facts alone."""
    battle, team = contest.battle, contest.team(Role.ATTACKER)
    if not (battle.game.teams and battle.game.may_command(team)):
        return Refusal(f"The hex of the prize is for team {team} to pick")
    if battle.board.layout.size is None:
        return Refusal("The map has no edges", "load one with /map load")
    has_begun = battle.turn > contest.engagement.first_turn or anyone_has_moved(battle)
    if battle.game.status.over or (battle.game.started and has_begun):
        return Refusal("The prize stays where it is once anyone has moved")
    return None


def pick(contest: Contest, goal: Extraction, hex_: Hex) -> None:
    if refusal := bars_picking(contest):
        raise refusal
    if hex_ not in open_hexes(contest, goal):
        cause = f"The prize lies on land within {goal.depth} hexes of the {contest.far_edge} edge"
        raise Refusal(cause, "choose a hex there")
    _hide_in(contest, hex_)


def settle(contest: Contest, goal: Extraction) -> None:
    """Draw its hex by lot, unless the attacker has picked one that will do."""
    battle, hexes = contest.battle, open_hexes(contest, goal)
    prize = known_prize(battle, JUDGE)
    if prize is None or prize.audience != _secret(contest) or prize.hex not in hexes:
        with battle.dice.known_to(_secret(contest)):
            _hide_in(contest, hexes[battle.dice.roll("lot", 1, len(hexes)).total - 1])


def pass_on(contest: Contest, goal: Extraction) -> None:
    """In the End Phase: a bearer that is lost drops it, and a unit in its hex picks it up."""
    battle = contest.battle
    if known_prize(battle, JUDGE) is None:  # the game came from the defender's export
        settle(contest, goal)
    prize = battle.game.records.table(PRIZE)[ONLY]
    prize.hex, bearer = whereabouts(battle, prize), bearer_of(battle, prize)
    if bearer and (not bearer.destroyed or is_home(contest)):
        return
    prize.bearer = None
    if bearer:
        battle.report.add(Dropped(bearer.ref, prize.hex))
    there = (unit for unit in contest.force(Role.ATTACKER, JUDGE) if unit.hex == prize.hex)
    able = (unit for unit in there if not (unit.airborne or unit.out_of_action(battle.turn)))
    if unit := next(able, None):
        battle.reveal(unit)
        prize.bearer, prize.audience = unit.id, EVERYONE
        battle.report.add(PickedUp(unit.ref, prize.hex))


def _secret(contest: Contest) -> Audience:
    return team_only(contest.team(Role.ATTACKER))


def _hide_in(contest: Contest, hex_: Hex) -> None:
    contest.battle.game.records.table(PRIZE)[ONLY] = Prize(hex=hex_, audience=_secret(contest))
