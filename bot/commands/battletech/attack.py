"""`/attack`: weapon fire."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Annotated, Any

from bot.base.controls import Button
from bot.base.markdown import counted, escape
from bot.base.reply import Message, Reply
from bot.commands.battletech.attack_common import (
    ATTACKERS,
    TargetOptions,
    attack_reply,
    declared_reply,
    find_parties,
)
from bot.commands.battletech.options import (
    AS_HEX,
    LIVING_UNITS,
    TARGETS,
    Gunnery,
    as_list,
    offer,
)
from bot.commands.battletech.replies import battle_reply, unit_reply
from bot.commands.shared.replies import private_reply
from bot.core.command import Context, Group
from bot.core.options import Option, Options, Rolling
from bot.render.battletech.odds.attack import outlook_lines, parties
from bot.render.battletech.steps.headlines import with_outcome
from bot.render.report import describe, lines_of
from rules.battletech.grid.hexes import Hex
from rules.battletech.gunnery.armament import carried, is_fired
from rules.battletech.gunnery.notation import ALL, read_aim, read_picks, read_rounds, round_names
from rules.battletech.gunnery.odds import VolleyOdds, coolest, volley_odds
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.gunnery.planning import plan
from rules.battletech.gunnery.shots import Shot
from rules.battletech.state.battle import Battle
from rules.battletech.tactics.attacks import advised_fire
from rules.battletech.turn import charges, declarations
from rules.battletech.turn.pending import AttackDeclared, pending
from rules.battletech.turn.progress import Phase
from rules.battletech.turn.resolution import attack_together
from rules.battletech.turn.standing_fire import declare_best_fire
from rules.game import Game
from rules.names import fold, matching
from rules.refusal import Refusal
from rules.turn.waiting import own_sides

group = Group("attack", "BattleTech: fire any or all of a unit's weapons")

DRAIN = "none"

_MOST_BUTTONS = 12


def _weapons(game: Game, start: str, typed: Mapping[str, Any]) -> list[str]:
    battle = Battle(game)
    if not typed.get("attacker"):
        return matching(start, (key for key, w in battle.rules.weapons.items() if is_fired(w)))
    names = Counter(
        each.weapon.name for each in carried(battle, battle.find_unit(typed["attacker"]))
    )
    entries = [_entry(name, n) for name, count in names.items() for n in range(count, 0, -1)]
    return matching(start, [ALL, *entries])


class _Shooting(Options):
    attacker: Annotated[str | None, Option("The unit that fires", suggest=ATTACKERS)] = None
    target: Annotated[
        str | None, Option("A roster unit, or on paper: mech, vehicle", suggest=TARGETS)
    ] = None
    weapons: Annotated[
        str | None,
        Option("all, or like 2x Medium Laser, LRM 20", suggest=as_list(_weapons), max_length=600),
    ] = None
    ammo: Annotated[
        str | None,
        Option(
            "cluster, inferno, precision, er, he; array; heat for a flamer",
            suggest=as_list(offer(lambda battle: round_names(battle.rules))),
        ),
    ] = None
    shots: Annotated[int | None, Option("For an Ultra or rotary autocannon", 1, 9)] = None
    hex: Annotated[Hex | None, AS_HEX, Option("A hex to mine or burn, in place of a target")] = None
    range: Annotated[
        int | None, Option("In hexes; else read off the map", 0, 999, overrides=True)
    ] = None
    cover: Annotated[bool, Option("Partial cover that the map does not show", overrides=True)] = (
        False
    )
    aim: Annotated[
        str | None, Option("A location, like CT: of an immobile 'Mech, or by computer")
    ] = None
    spotter: Annotated[
        str | None, Option("For indirect LRM fire; else the best is picked", suggest=LIVING_UNITS)
    ] = None
    gunnery: Gunnery = None


class WeaponFireOptions(TargetOptions, _Shooting):  # the options of the last base are offered first
    """What decides a volley, whether it is rolled or only reckoned."""

    def order(self, battle: Battle) -> FireOrder:
        if self.hex and self.target:
            raise Refusal("An attack is made on a unit or on a hex", "give target or hex, not both")
        attacker, target = find_parties(battle, self.attacker, self.target)
        return FireOrder(
            **self.shared(attacker, target),
            spotter=battle.own_unit(self.spotter).id if self.spotter else None,
            weapons=read_picks(battle.rules, attacker, self.weapons or ALL),
            rounds=read_rounds(battle.rules, self.ammo),
            aim=read_aim(target, self.aim) if self.aim else None,
            shots=self.shots,
            hex=self.hex,
            range=self.range,
            cover=self.cover,
            gunnery=self.gunnery,
        )


class AttackOptions(WeaponFireOptions, Rolling):
    unjam: Annotated[bool, Option("Clear a jam in place of firing")] = False
    charge: Annotated[
        str | None,
        Option(
            "PPCs whose capacitors charge: all, like PPC (RA), or none to drain",
            suggest=offer(lambda _: (ALL, DRAIN)),
            max_length=200,
        ),
    ] = None
    best: Annotated[bool, Option("Your whole team fires what is worth its heat")] = False


class WithdrawOptions(Options):
    attacker: Annotated[str | None, Option("The id of the unit that declared")] = None


@group.command(routine=True)
async def attack(context: Context, options: AttackOptions) -> Reply:
    battle = Battle(context.game)
    if options.unjam:
        return _unjam(battle, options)
    if options.charge:
        return _charge(battle, context, options.attacker, options.charge)
    if options.best:
        return _best(battle, context)
    order = options.order(battle)
    if options.attacker and not (options.target or options.hex or options.weapons):
        raise Refusal("Say what to fire at: give target, a roster unit or a kind such as mech")
    if options.weapons and not battle.game.started:
        return await attack_reply(battle, order)
    if battle.game.started:
        declarations.check_in_time(battle, order)
    trial = declarations.rehearsal(battle, order.attacker)
    found = volley_odds(trial, plan(trial, order))
    lines = outlook_lines(battle.rules, found)
    if options.weapons:
        declarations.declare(battle, order)
        return declared_reply(battle, [order.attacker], parties(found), lines, odds_data(found))
    message = Message(
        headline=f"{parties(found)}: choose the weapons",
        lines=[*lines, *lines_of(battle.report.seen_by(battle.game.actor))],
        buttons=_choices(context, found, coolest(trial, found)),
    )
    return Reply(private=message, data=odds_data(found))


@group.button("withdraw", routine=True)
async def withdraw(context: Context, options: WithdrawOptions) -> Reply:
    """Take back what a unit has declared."""
    count = declarations.withdraw(Battle(context.game), options.attacker)
    if not count:
        raise Refusal("That unit has no attack declared", "/turn show lists those that wait")
    return private_reply(f"{counted(count, 'declared attack')} withdrawn")


def odds_data(found: VolleyOdds) -> dict[str, Any]:
    weapons = [
        {
            "weapon": each.shot.weapon.name,
            "needed": each.shot.needed.value,
            "chance": float(each.chance),
            "mean": float(each.damage.mean),
            "heat": each.shot.heat,
        }
        for each in found.prospects
    ]
    totals = {"chance": float(found.chance), "mean": float(found.mean), "heat": found.heat}
    return {**totals, "weapons": weapons}


def _best(battle: Battle, context: Context) -> Reply:
    """Each unit in view that has no attack declared, at its own best target."""
    sides = own_sides(battle.game)
    if context.typed.keys() - {"best", "rolled"} or not sides:
        raise Refusal("best chooses for a whole team", "join one, and give no other option")
    declarations.check_phase(battle, Phase.WEAPONS)
    quiet, earlier = battle.unreported(), len(declarations.known_declarations(battle))
    if battle.game.started:
        for team in sides:
            declare_best_fire(battle, team)
    elif orders := [each.firing(each.worthwhile) for each in advised_fire(quiet)]:
        attack_together(battle, orders)
        return battle_reply(battle, partial(with_outcome, "The whole team fires"))
    declared = [step for step in pending(quiet) if isinstance(step, AttackDeclared)]
    if (count := len(declared) - earlier) <= 0:
        raise Refusal("No unit has a shot that is worth its heat", "choose its weapons yourself")
    lines = list(map(describe, declared[-min(count, _MOST_BUTTONS) :]))
    return declared_reply(battle, [], counted(count, "attack"), lines, {})


def _unjam(battle: Battle, options: AttackOptions) -> Reply:
    if options.attacker is None or options.weapons:
        raise Refusal("Clearing a jam takes the place of firing", "give attacker, and no weapons")
    unit = battle.own_unit(options.attacker)
    declarations.clear_jam(battle, unit)
    return battle_reply(battle, f"{escape(unit.name)} works on its jam")


def _charge(battle: Battle, context: Context, attacker: str | None, typed: str) -> Reply:
    if attacker is None or context.typed.keys() - {"attacker", "charge"}:
        raise Refusal("Charging is an order of its own", "give attacker and charge, and no more")
    unit = battle.own_unit(attacker)
    if fold(typed) == DRAIN:
        charges.drain(battle, unit)
        return unit_reply(unit, Message(headline=f"{escape(unit.name)} drains its capacitors"))
    charged = charges.charge(battle, unit, read_picks(battle.rules, unit, typed))
    lines = [f"{escape(unit.design.items[ppc].name)}: silent in this turn" for ppc in charged]
    headline = f"{escape(unit.name)} charges {counted(len(charged), 'capacitor')}"
    return unit_reply(unit, Message(headline=headline, lines=lines))


def _choices(context: Context, found: VolleyOdds, cool: Sequence[Shot]) -> list[Button]:
    shots = found.volley.shots
    lists = {"Fire all": ALL}
    if 0 < len(cool) < len(shots):
        lists["Stay cool"] = ", ".join(_entries(cool))
    lists |= {entry: entry for entry in _entries(shots)[:_MOST_BUTTONS]}
    typed = {name: value for name, value in context.typed.items() if name != "rolled"}
    return [
        Button(label=label, command="attack", options=typed | {"weapons": weapons}, once=True)
        for label, weapons in lists.items()
    ]


def _entries(shots: Sequence[Shot]) -> list[str]:
    names = Counter(shot.weapon.name for shot in shots for _ in range(shot.mounts))
    return [_entry(name, n) for name, n in names.items()]


def _entry(name: str, count: int) -> str:
    return f"{count}x {name}" if count > 1 else name
