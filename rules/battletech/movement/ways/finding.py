"""The way to one hex, and the gait for it."""

from dataclasses import replace
from functools import partial

from rules.audience import BYSTANDER, EVERYONE
from rules.battletech.grid.hexes import Hex
from rules.battletech.movement.allowance import Rule, bars_gait
from rules.battletech.movement.costs.places import Place
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.orders import Leg, Move
from rules.battletech.movement.planning import MovePlan, bars_moving, draft, draft_slowest
from rules.battletech.movement.refusals import no_way
from rules.battletech.movement.ways.exits import Exits
from rules.battletech.movement.ways.risks import Foresight, Risk, weight
from rules.battletech.movement.ways.search import Search
from rules.battletech.state.steps import UnitStep
from rules.battletech.units.this_turn import Mode

_MP_A_HEX, _DETOUR_MP = 3, 15  # the most that a way which is too long may cost
_MENDABLE = (Rule.MP, Rule.RUNNING_INTO_WATER, Rule.PASSING)


class WayFound(UnitStep):
    hexes: tuple[Hex, ...]
    risks: tuple[Risk, ...]


def find_way(mover: Mover, order: Move, goal: Hex, mode: Mode | None = None) -> MovePlan:
    """The safest way within the unit's MP, at the slowest gait that allows it.

    A unit jumps only if it is told to, or cannot get there otherwise. Failing all that, the plan is
    for the cheapest way, and says what is wrong with it.
    """
    straight = replace(order, legs=(Leg(mover.start.facing, goal),), mode=mode or Mode.WALK)
    if mode is Mode.JUMP or not mover.start.hex or bars_moving(mover):
        return draft(mover, straight) if mode else draft_slowest(mover, straight)
    finder = _Finder(mover, order, goal)
    if plan := finder.safest([mode] if mode else ground_gaits(mover)):
        return plan
    jump = draft(mover, replace(straight, mode=Mode.JUMP))
    if not (mode or mover.boost) and _fits(jump):
        return jump
    return finder.cheapest(mode)


def ground_gaits(mover: Mover) -> list[Mode]:
    """Those that are open to it, slowest first."""
    gaits = [Mode.RUN] if mover.must_run else [Mode.WALK, Mode.RUN]
    return [gait for gait in gaits if not bars_gait(mover, gait)]


def note_way(mover: Mover, plan: MovePlan) -> None:
    """An order is its team's secret, and a secret minefield on the way stays one at any table."""
    game, unit = mover.battle.game, mover.unit
    audience, risks = game.audience_of_plans(unit.team), Foresight(mover).risks_of(plan)
    told = Foresight(mover, BYSTANDER).risks_of(plan) if audience == EVERYONE else risks
    with game.report.known_to(audience):
        game.report.add(WayFound(unit.ref, plan.hexes, told))
    if secret := tuple(risk for risk in risks if risk not in told):
        with game.report.known_to(game.secrets_of(unit.team)):
            game.report.add(WayFound(unit.ref, (), secret))


def _fits(plan: MovePlan) -> bool:
    """What else it may bend, such as the limit on stacking, no other way would mend."""
    return not (plan.barred or any(map(plan.breaks, _MENDABLE)))


class _Finder:
    def __init__(self, mover: Mover, order: Move, goal: Hex) -> None:
        self._mover, self._order, self._goal = mover, order, goal
        self._exits, self._foresight = (
            Exits(mover, takes_off=bool(order.elevation)),
            Foresight(mover),
        )

    def safest(self, gaits: list[Mode]) -> MovePlan | None:
        found: list[tuple[int, MovePlan]] = []
        for gait in gaits:
            if plan := self._best_at(gait):
                found.append((weight(self._foresight.risks_of(plan)), plan))
                if not found[-1][0]:
                    break
        return min(found, key=lambda each: each[0])[1] if found else None

    def cheapest(self, mode: Mode | None) -> MovePlan:
        """Whatever MP the unit has. The detour is bounded, so that a hopeless search soon ends."""
        mover, there, failed = self._mover, self._exits.ground(self._goal), None
        mobility = mover.mobility(mode or Mode.WALK)
        distance = mover.start.hex.distance(self._goal) if mover.start.hex else 0
        mp = _DETOUR_MP + _MP_A_HEX * distance
        for trail in Search(self._exits, mobility, goal=self._goal, mp=mp):
            if trail.place.hex == self._goal:
                order = replace(self._order, legs=trail.legs(), mode=mobility.mode)
                plan = draft(mover, order) if mode else draft_slowest(mover, order)
                if not plan.barred:
                    return plan
                failed = failed or plan
                if mobility.flies or not there.built:
                    break
        if failed:
            return failed
        still = draft(mover, Move(self._order.unit, mode=mobility.mode, prone=mover.start.prone))
        refusal = no_way(mover.unit.name, mover.battle.board, mobility, mover.start, self._goal)
        return replace(still, barred=refusal)

    def _best_at(self, gait: Mode) -> MovePlan | None:
        """The turn or the landing that ends a move may make a dearer trail the better one."""
        mobility = self._mover.mobility(gait)
        danger = partial(self._foresight.danger, mobility)
        search = Search(self._exits, mobility, goal=self._goal, danger=danger)
        best, best_rank = None, (0, 0, 0)
        for trail in search:
            if best and (trail.danger, search.estimate(trail)) > best_rank[:2]:
                break
            if self._arrives(trail.place):
                plan = draft(self._mover, replace(self._order, legs=trail.legs(), mode=gait))
                rank = trail.danger, plan.mp, -plan.end.hexes
                if _fits(plan) and (not best or rank < best_rank):
                    best, best_rank = plan, rank
        return best

    def _arrives(self, place: Place) -> bool:
        """Troops can take the stairs from any story, and a flyer can come down."""
        order = self._order
        climbs = place.elevation or self._mover.mobility(Mode.WALK).troops
        return (
            place.hex == self._goal
            and order.under_bridge in (None, place.under_bridge)
            and bool(climbs or order.story in (None, place.story))
        )
