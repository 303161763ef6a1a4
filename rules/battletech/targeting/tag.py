"""TAG: marking a unit or a hex for this turn's homing shells."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from rules.battletech.design.designs import INFANTRY_KINDS, Kind
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import UnitStep
from rules.battletech.targeting import to_hit
from rules.battletech.targeting.arcs import Twist, twist_torso
from rules.battletech.targeting.orders import hex_ref
from rules.battletech.targeting.readiness import check_bears, ready_weapon
from rules.battletech.units import PaperTarget, Target, Unit
from rules.battletech.units.base import Modifiers
from rules.dice.checks import Check
from rules.records import Record, RecordKind
from rules.refusal import Refusal
from rules.report import Caution


class Mark(Record):
    """It lasts until the turn ends."""

    target: str  # the unit's id
    team: str | None
    seen_from: Hex | None


class HexMark(Record):
    """The same, on a hex and whatever building stands in it."""

    hex: Hex
    team: str | None


MARKS = RecordKind("battletech.mark", TypeAdapter(Mark))
HEX_MARKS = RecordKind("battletech.hex-mark", TypeAdapter(HexMark))


@dataclass(frozen=True)
class Designation:
    target: Target | Hex
    unit: Unit | None = None
    range: int | None = None
    gunnery: int | None = None
    team: str | None = None
    modifier: int = 0
    to_hit: int | None = None
    twist: Twist | None = None

    @property
    def target_name(self) -> str:
        return f"hex {self.target}" if isinstance(self.target, Hex) else self.target.name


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
    if target.kind in INFANTRY_KINDS:
        instead = "their hex" if marks_hexes else "a unit in their hex"
        raise Refusal("TAG cannot mark infantry or battle armor", f"mark {instead} instead")
    if target.kind is Kind.FIGHTER and target.airborne:
        raise Refusal(
            f"TAG cannot mark {target.name}, a fighter in flight", "choose another target"
        )
    if target.destroyed:
        raise Refusal(f"{target.name} is destroyed", "choose another target")


def designate(battle: Battle, order: Designation) -> Check:
    target, unit = order.target, order.unit
    check_markable(battle, target)
    if unit is target:
        raise Refusal(f"{order.target_name} cannot mark itself", "choose another target")
    item = _designator(battle, unit) if unit else None
    team = battle.game.team_for(order.team or (unit.team if unit else None))
    if unit is None:
        battle.game.ask_in_play("use a TAG that is not on the roster")
    else:
        battle.reveal(unit)
    if not isinstance(target, Hex):
        battle.reveal(target)
    attack = _attack(battle, order, item)
    if unit and item is not None:
        twist_torso(unit, order.twist, battle.report)
        if order.to_hit is None:
            check_bears(unit, item, attack.hex)
    check = battle.check("tag", to_hit.target_number(attack, _MODIFIERS))
    battle.report.add(Tagged(hex_ref(target) if isinstance(target, Hex) else target.ref, check))
    if unit and item is not None:
        if item in unit.turn.fired or (unit.turn.fired and battle.rules.artillery.tag_is_an_attack):
            battle.report.add(Caution(f"{unit.name} has already made an attack this turn."))
        unit.turn.fired.append(item)
    if check.passed and not isinstance(target, PaperTarget):
        mark(battle, target, team, seen_from=unit.hex if unit else None)
    return check


def mark(
    battle: Battle, target: Unit | Hex, team: str | None, seen_from: Hex | None = None
) -> None:
    if isinstance(target, Hex):
        hexes = battle.game.records.table(HEX_MARKS)
        hexes[hexes.next_key()] = HexMark(hex=target, team=team)
    else:
        marks = battle.game.records.table(MARKS)
        marks[marks.next_key()] = Mark(target=target.id, team=team, seen_from=seen_from)


def all_marks(battle: Battle) -> list[Mark | HexMark]:
    records = battle.game.records
    return [*records.table(MARKS).values(), *records.table(HEX_MARKS).values()]


def marked_hexes(battle: Battle) -> set[Hex]:
    return {each.hex for each in battle.game.records.table(HEX_MARKS).values()}


def forget_marks(battle: Battle) -> None:
    battle.game.records.table(MARKS).clear()
    battle.game.records.table(HEX_MARKS).clear()


def designators(battle: Battle, unit: Unit) -> list[int]:
    return [index for index, weapon in unit.weapons(battle.rules).items() if weapon.designates]


def gave_up_fire(battle: Battle, unit: Unit) -> bool:
    """Whether it has used a TAG this turn, where that takes the place of other attacks."""
    used = any(item in unit.turn.fired for item in designators(battle, unit))
    return used and battle.rules.artillery.tag_is_an_attack


def _designator(battle: Battle, unit: Unit) -> int:
    tags = designators(battle, unit)
    if not tags:
        raise Refusal(f"{unit.name} carries no TAG", "name a unit that does, or leave out unit")
    return ready_weapon(battle, unit, tags)


def _attack(battle: Battle, order: Designation, item: int | None) -> to_hit.Attack:
    unit, target, distance = order.unit, order.target, order.range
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
    return to_hit.range_band(attack)


_MODIFIERS = (
    to_hit.gunnery,
    _range,
    to_hit.attacker_state,
    to_hit.line_of_fire,
    to_hit.target_state,
    to_hit.partial_cover,
)
