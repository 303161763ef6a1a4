"""The guns that a player can name, and their ammunition."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.audience import EVERYONE
from rules.battletech.artillery.steps import AmmunitionSpent
from rules.battletech.state.battle import Battle
from rules.battletech.targeting import to_hit
from rules.battletech.targeting.tag import gave_up_fire
from rules.battletech.units import Unit
from rules.battletech.units.causes import HeatSource
from rules.battletech.units.paper import counted_name
from rules.names import exact, find, listed
from rules.refusal import Refusal
from rules.report import Assumed, Caution

MAX_GUNS = 12
ANY_ROUND = "any"


@dataclass(frozen=True)
class ReadyGun:
    """One gun, about to fire."""

    gun: str
    unit: Unit | None = None
    weapon: int = 0  # its item, on a roster unit

    @property
    def name(self) -> str:
        """What the channel calls it. A hidden gun stays hidden when it fires indirectly."""
        return self.unit.name if self.unit and self.unit.audience == EVERYONE else self.gun


def find_guns(battle: Battle, typed: str) -> list[Unit | str]:
    """Read a list such as `Battery, 2x Sniper`. A roster name wins over a kind of gun."""
    roster = battle.roster()
    kinds = {gun: gun for gun in battle.rules.guns}
    armed = {name: unit for name, unit in roster.items() if unit.guns(battle.rules)}
    choices: dict[str, Unit | str] = {**kinds, **armed}
    remedy = f"use {listed(list(kinds), 'or')}, or a roster unit that carries one"
    guns: list[Unit | str] = []
    for piece in [typed] if exact(typed, roster) else filter(str.strip, typed.split(",")):
        count, name = (1, piece) if exact(piece, roster) else counted_name(piece)
        try:
            found = exact(name, roster) or find(name, choices, "gun", remedy)
        except Refusal as refusal:
            found = _unarmed_or_refuse(name, roster, refusal)
        guns += [found] * count
    if not 1 <= len(guns) <= MAX_GUNS:
        raise Refusal(f"That names {len(guns):,} guns", f"fire 1 to {MAX_GUNS} in one command")
    return guns


def _unarmed_or_refuse(name: str, roster: Mapping[str, Unit], refusal: Refusal) -> Unit:
    """A unit with no gun is better refused for that than as unknown."""
    try:
        return find(name, roster, "unit")
    except Refusal:
        raise refusal from None


def ready_gun(battle: Battle, gun: Unit | str) -> ReadyGun:
    if isinstance(gun, str):
        battle.game.ask_in_play(f"fire a gun that is not on the roster ({gun})")
        return ReadyGun(gun)
    battle.report.note_named(gun)
    battle.game.check_may_command(gun.team, gun.name)
    guns = gun.guns(battle.rules)
    if not guns:
        kinds = listed(list(battle.rules.guns), "or")
        raise Refusal(f"{gun.name} carries no artillery", f"name a unit that does, or {kinds}")
    to_hit.check_can_fire(battle, gun)
    weapon = to_hit.ready_weapon(battle, gun, list(guns))
    return ReadyGun(guns[weapon], gun, weapon)


def bin_for(piece: ReadyGun, round_: str) -> int | None:
    """The bin to draw on. None for a gun that has no bins to keep."""
    unit = piece.unit
    bins = unit.bins(unit.design.items[piece.weapon].weapon) if unit else []
    if unit is None or not bins:
        return None
    filled = [bin_ for bin_ in bins if unit.shots(bin_)]
    fitting = [bin_ for bin_ in filled if unit.shell_loads.get(bin_, round_) == round_]
    if not filled:
        raise Refusal(f"{unit.name} is out of {piece.gun} ammunition", "/unit repair rearms it")
    if not fitting:
        left = listed(list(dict.fromkeys(unit.shell_loads[bin_] for bin_ in filled)), "or")
        raise Refusal(f"{unit.name} has no {round_} rounds left", f"fire {left}, or use /unit load")
    items = unit.design.items
    return min(fitting, key=lambda bin_: (items[bin_].munition or "standard") != round_)


def expend(battle: Battle, piece: ReadyGun, round_: str) -> None:
    """Spend the shell and make the heat."""
    unit, bin_ = piece.unit, bin_for(piece, _as_stored(battle, round_))
    if unit is None:
        return
    weapons = unit.weapons(battle.rules)
    if piece.weapon in unit.turn.fired:
        battle.report.add(Caution(f"{unit.name} has already fired its {piece.gun} this turn."))
    elif gave_up_fire(battle, unit):
        battle.report.add(
            Caution(f"{unit.name} used TAG this turn, which rules out other attacks.")
        )
    unit.turn.fired.append(piece.weapon)
    unit.turn.add_heat(HeatSource.WEAPONS, weapons[piece.weapon].heat)
    if bin_ is None:
        battle.report.add(Assumed(f"{unit.name} has no bins and is supplied from elsewhere"))
        return
    unit.spend(bin_)
    left = sum(map(unit.shots, unit.bins(unit.design.items[bin_].weapon)))
    battle.report.add(AmmunitionSpent(unit.ref, piece.gun, left))


def find_round(battle: Battle, gun: str, typed: str) -> str:
    round_ = find(typed, {name: name for name in battle.rules.rounds}, "round")
    if round_ not in (payloads := battle.rules.payloads(gun)):
        raise Refusal(f"{gun} has no {round_} round", f"it fires {listed(list(payloads), 'or')}")
    return round_


def load(battle: Battle, unit: Unit, typed: str) -> None:
    """Fix what each artillery bin holds, from a list such as `2 standard, homing`."""
    bins = unit.artillery_bins(battle.rules)
    if not bins:
        raise Refusal(f"{unit.name} has no artillery bins", "name a unit that carries a gun")
    battle.game.ask_in_play("change what a gun's bins hold")
    if typed.strip().lower() == ANY_ROUND:
        unit.load_shells({})
        return
    pieces = [counted_name(piece) for piece in typed.split(",") if piece.strip()]
    rounds = [name for count, name in pieces for _ in range(count)]
    if len(rounds) == 1 and not typed.strip()[0].isdigit():
        rounds *= len(bins)
    if len(rounds) != len(bins):
        example = "cbu" if len(bins) == 1 else f"{len(bins) - 1} standard, 1 homing"
        raise Refusal(
            f"{unit.name} needs one round for each artillery bin, {len(bins)} in all, and that "
            f"lists {len(rounds):,}",
            f"write it like {example}",
        )
    named = zip(bins.items(), rounds, strict=True)
    unit.load_shells(
        {bin_: _as_stored(battle, find_round(battle, gun, name)) for (bin_, gun), name in named}
    )


def _as_stored(battle: Battle, round_: str) -> str:
    return battle.rules.artillery.drawn_from.get(round_, round_)
