"""TAG: marking a unit or a hex for this turn's homing shells."""

from typing import Literal

from pydantic import TypeAdapter

from rules.battletech.design.designs import INFANTRY_KINDS, Kind
from rules.battletech.electronics.fire_control import FireControl
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle, friendly
from rules.battletech.state.steps import UnitStep
from rules.battletech.targeting import to_hit
from rules.battletech.targeting.arcs import twist_torso
from rules.battletech.targeting.orders import NEXT_TURN, BaseOrder, hex_ref
from rules.battletech.targeting.readiness import check_bears, check_not_busy, ready_weapon
from rules.battletech.units import Target, Unit
from rules.battletech.units.base import Modifiers
from rules.battletech.units.phase_start import Stage
from rules.dice.checks import Check, TargetNumber
from rules.frozen import immutable
from rules.records import Record, RecordKind
from rules.refusal import Refusal
from rules.report import Ref


class Mark(Record):
    """It lasts until the turn ends."""

    target: str  # the unit's id
    team: str | None
    seen_from: Hex | None
    by: str | None = None  # the id of the unit that made it


class HexMark(Record):
    """The same, on a hex and whatever building stands in it."""

    hex: Hex
    team: str | None


MARKS = RecordKind("battletech.mark", TypeAdapter(Mark))
HEX_MARKS = RecordKind("battletech.hex-mark", TypeAdapter(HexMark))


class TagOrder(BaseOrder):
    stage: Literal[Stage.TAG] = Stage.TAG
    hex: Hex | None = None  # in place of a target
    range: int | None = None
    gunnery: int | None = None
    team: str | None = None

    def aim(self, battle: Battle) -> Target | Hex:
        return self.hex or self.attacked(battle)

    def aim_ref(self, battle: Battle) -> Ref:
        return hex_ref(self.hex) if self.hex else self.attacked(battle).ref


@immutable
class TagPlan:
    order: TagOrder
    item: int | None  # None for a TAG on paper
    team: str | None
    needed: TargetNumber


class Tagged(UnitStep):
    check: Check


def check_markable(battle: Battle, target: Target | Hex) -> None:
    marks_hexes = battle.rules.artillery.tag_marks_hexes
    if isinstance(target, Hex):
        if not marks_hexes:
            raise Refusal(f"In the {battle.rules.name} TAG cannot mark a hex", "name a unit")
        battle.board.checked(target)
        battle.cite("artillery.tag_marks_hexes")
        return
    if target.kind in INFANTRY_KINDS and not battle.rules.artillery.tag_marks_troops:
        instead = "their hex" if marks_hexes else "a unit in their hex"
        raise Refusal("TAG cannot mark infantry or battle armor", f"mark {instead} instead")
    if target.kind is Kind.FIGHTER and target.airborne:
        raise Refusal(
            f"TAG cannot mark {target.name}, a fighter in flight", "choose another target"
        )
    if target.destroyed:
        raise Refusal(f"{target.name} is destroyed", "choose another target")


def plan(battle: Battle, order: TagOrder) -> TagPlan:
    """Every check and the number. It changes nothing."""
    target, live = order.aim(battle), order.attacking(battle)
    check_markable(battle, target)
    if live and live is target:
        raise Refusal(f"{live.name} cannot mark itself", "choose another target")
    team = battle.game.team_for(order.team or (live.team if live else None))
    unit = live and live.model_copy(update={"turn": live.turn.model_copy()})
    item = _designator(battle, unit) if unit else None
    attack = _attack(battle, order, unit, item)
    if unit and item is not None:
        twist_torso(unit, order.twist, battle.game)
        if order.to_hit is None:
            check_bears(battle, unit, item, attack.hex)
        check_not_busy(battle, unit)
        if item in unit.turn.fired or (unit.turn.fired and battle.rules.artillery.tag_is_an_attack):
            battle.game.bend(
                Refusal(f"{unit.name} has already made an attack this turn", NEXT_TURN)
            )
    return TagPlan(order, item, team, to_hit.target_number(attack, _MODIFIERS))


def designate(battle: Battle, order: TagOrder) -> Check:
    for unit in order.units:
        battle.reveal(battle.units[unit])
    planned = plan(battle, order)
    check = battle.check("tag", planned.needed)
    battle.report.add(Tagged(order.aim_ref(battle), check))
    commit(battle, planned)
    if check.passed:
        mark(battle, order, planned.team)
    return check


def commit(battle: Battle, planned: TagPlan) -> None:
    """Put it on the sheet of the unit that carries it."""
    unit, twist = planned.order.attacking(battle), planned.order.twist
    if unit and planned.item is not None:
        unit.turn.twist = twist.hexsides if twist else unit.turn.twist
        unit.turn.fired.append(planned.item)


def mark(battle: Battle, order: TagOrder, team: str | None) -> None:
    """A target on paper is marked by the players."""
    if order.hex:
        hexes = battle.game.records.table(HEX_MARKS)
        hexes[hexes.next_key()] = HexMark(hex=order.hex, team=team)
    elif order.target:
        marks, unit = battle.game.records.table(MARKS), order.attacking(battle)
        seen_from = unit.hex if unit else None
        marks[marks.next_key()] = Mark(
            target=order.target, team=team, seen_from=seen_from, by=order.attacker
        )


def all_marks(battle: Battle) -> list[Mark | HexMark]:
    records = battle.game.records
    return [*records.table(MARKS).values(), *records.table(HEX_MARKS).values()]


def marks_on(battle: Battle, unit: str | None, team: str | None) -> list[Mark]:
    """Those that a team can use."""
    marks = battle.game.records.table(MARKS).values()
    return [each for each in marks if each.target == unit and friendly(each.team, team)]


def marked_hexes(battle: Battle) -> set[Hex]:
    return {each.hex for each in battle.game.records.table(HEX_MARKS).values()}


def forget_marks(battle: Battle) -> None:
    battle.game.records.table(MARKS).clear()
    battle.game.records.table(HEX_MARKS).clear()


def designators(battle: Battle, unit: Unit) -> list[int]:
    return [index for index, weapon in unit.weapons(battle.rules).items() if weapon.designates]


def check_kept_its_fire(battle: Battle, unit: Unit) -> None:
    """In some editions a TAG takes the place of other attacks."""
    is_an_attack = battle.rules.artillery.tag_is_an_attack
    if is_an_attack and any(item in unit.turn.fired for item in designators(battle, unit)):
        cause = f"{unit.name} used TAG this turn, which rules out other attacks"
        battle.game.bend(Refusal(cause, NEXT_TURN))


def _designator(battle: Battle, unit: Unit) -> int:
    tags = designators(battle, unit)
    if not tags:
        raise Refusal(f"{unit.name} carries no TAG", "name a unit that does, or leave out unit")
    return ready_weapon(battle, unit, tags)


def _attack(battle: Battle, order: TagOrder, unit: Unit | None, item: int | None) -> to_hit.Attack:
    target, distance = order.aim(battle), order.range
    hex_ = target if isinstance(target, Hex) else target.hex
    if distance is None and unit and unit.hex and hex_:
        distance = unit.hex.distance(hex_)
    on_the_sheet = unit.weapons(battle.rules)[item] if unit and item is not None else None
    return to_hit.Attack(
        battle=battle,
        attacker=unit,
        target=None if isinstance(target, Hex) else target,
        hex=hex_,
        distance=distance,
        item=item,
        weapon=on_the_sheet or battle.rules.weapons["TAG"],
        gunnery=order.gunnery,
        to_hit=order.to_hit,
        modifier=order.modifier,
    )


def _range(attack: to_hit.Attack) -> Modifiers:
    assert attack.weapon
    attack.battle.cite_weapon(attack.weapon)
    control = FireControl(attack.battle, attack.attacker, attack.target, attack.hex, attack.sight)
    return [*to_hit.range_band(attack), *control.modifiers(attack.weapon, attack.distance)]


_MODIFIERS = (
    to_hit.gunnery,
    _range,
    to_hit.attacker_state,
    to_hit.line_of_fire,
    to_hit.target_state,
    to_hit.partial_cover,
)
