"""Making a gun ready, spending its shell, and loading its bins."""

from rules.audience import EVERYONE
from rules.battletech.artillery.orders import PaperGun, RosterGun
from rules.battletech.artillery.steps import AmmunitionSpent
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.ammunition import draw, shell_bin
from rules.battletech.targeting.orders import NEXT_TURN
from rules.battletech.targeting.readiness import check_not_busy, ready_weapon
from rules.battletech.targeting.tag import check_kept_its_fire
from rules.battletech.units import Unit
from rules.battletech.units.base import UNIT_KIND
from rules.battletech.units.causes import HeatSource
from rules.battletech.units.counts import split_times
from rules.frozen import immutable
from rules.names import find, listed, split_list
from rules.refusal import Refusal
from rules.report import Assumed, Ref

ANY_ROUND = "any"


@immutable
class ReadyGun:
    """One gun, about to fire."""

    gun: str
    unit: Unit | None = None
    weapon: int = 0  # its item, on a roster unit

    @property
    def ref(self) -> Ref:
        """What the channel knows of it. A hidden gun stays hidden when it fires indirectly."""
        if self.unit and self.unit.audience == EVERYONE:
            return self.unit.ref
        return Ref(UNIT_KIND, None, self.gun)


def ready_gun(battle: Battle, named: RosterGun | PaperGun) -> ReadyGun:
    if isinstance(named, PaperGun):
        battle.game.ask_in_play(f"fire a gun that is not on the roster ({named.kind})")
        return ReadyGun(find(named.kind, list(battle.rules.guns), "gun"))
    unit = battle.report.note_named(battle.units[named.unit])
    battle.game.check_may_command(unit.team, unit.name)
    guns = unit.guns(battle.rules)
    if not guns:
        kinds = listed(list(battle.rules.guns), "or")
        raise Refusal(f"{unit.name} carries no artillery", f"name a unit that does, or {kinds}")
    weapon = ready_weapon(battle, unit, list(guns))
    return ReadyGun(guns[weapon], unit, weapon)


def check_shot(battle: Battle, piece: ReadyGun, round_: str) -> None:
    """A gun needs the round, and fires once in a turn."""
    if (unit := piece.unit) is None:
        return
    shell_bin(unit, piece.weapon, piece.gun, _as_stored(battle, round_))
    if piece.weapon in unit.turn.fired:
        cause = f"{unit.name} has already fired its {piece.gun} this turn"
        battle.game.bend(Refusal(cause, NEXT_TURN))
    else:
        check_kept_its_fire(battle, unit)
    check_not_busy(battle, unit)


def expend(battle: Battle, piece: ReadyGun, round_: str) -> None:
    """Spend the shell and make the heat."""
    if (unit := piece.unit) is None:
        return
    bin_ = shell_bin(unit, piece.weapon, piece.gun, _as_stored(battle, round_))
    weapons = unit.weapons(battle.rules)
    unit.turn.fired.append(piece.weapon)
    unit.turn.add_heat(HeatSource.WEAPONS, weapons[piece.weapon].heat)
    if bin_ is None:
        battle.report.add(Assumed(f"{unit.name} has no bins and is supplied from elsewhere"))
        return
    draw(unit, [bin_], 1)
    battle.report.add(AmmunitionSpent(unit.ref, piece.gun, unit.shots_for(piece.weapon)))


def check_round(battle: Battle, gun: str, round_: str) -> None:
    if round_ not in (payloads := battle.rules.payloads(gun)):
        raise Refusal(f"{gun} has no {round_} round", f"it fires {listed(list(payloads), 'or')}")


def load(battle: Battle, unit: Unit, typed: str) -> None:
    """Fix what each artillery bin holds, from a list such as `2 standard, homing`."""
    bins = unit.artillery_bins(battle.rules)
    if not bins:
        raise Refusal(f"{unit.name} has no artillery bins", "name a unit that carries a gun")
    battle.game.ask_in_play("change what a gun's bins hold")
    if typed.strip().lower() == ANY_ROUND:
        unit.load_shells({})
        return
    pieces = [split_times(piece, battle.rules.rounds) for piece in split_list(typed)]
    lone = len(bins) if len(pieces) == 1 else 1  # a single round with no count fills every bin
    counts = [lone if count is None else count for count, _ in pieces]
    if sum(counts) != len(bins):
        example = "cbu" if len(bins) == 1 else f"{len(bins) - 1} standard, 1 homing"
        raise Refusal(
            f"{unit.name} needs one round for each artillery bin, {len(bins)} in all, and that "
            f"lists {sum(counts):,}",
            f"write it like {example}",
        )
    names = (name for count, (_, name) in zip(counts, pieces, strict=True) for _ in range(count))
    rounds = {}
    for (bin_, gun), name in zip(bins.items(), names, strict=True):
        check_round(battle, gun, round_ := find(name, list(battle.rules.rounds), "round"))
        rounds[bin_] = _as_stored(battle, round_)
    unit.load_shells(rounds)


def _as_stored(battle: Battle, round_: str) -> str:
    return battle.rules.artillery.drawn_from.get(round_, round_)
