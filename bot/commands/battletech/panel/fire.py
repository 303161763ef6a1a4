"""The screens of weapon fire: the whole lance with a sensible choice, and then each unit."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Annotated, Any

from bot.base.controls import Call, Choice
from bot.base.markdown import counted, escape
from bot.base.reply import Reply
from bot.commands.battletech.panel import anti_mech, equipment
from bot.commands.battletech.panel.charge import has_charges_to_order, offer_charging
from bot.commands.battletech.panel.common import (
    UnitScreen,
    chosen_among,
    name_of,
    offer_ready,
    offer_units,
    shown,
)
from bot.commands.shared.panel import Panel, call, group
from bot.core.command import Context
from bot.core.options import Option
from bot.core.panels import HOME
from bot.render.battletech.choices import heat_line, volley_gist, weapon_facts
from bot.render.battletech.map.view import map_view
from bot.render.chances import decimal
from bot.render.report import describe
from rules.battletech.gunnery.best_fire import Weighed
from rules.battletech.gunnery.odds import ShotOdds
from rules.battletech.ruleset.attacks import SpecialRound
from rules.battletech.state.battle import Battle
from rules.battletech.tactics import attacks
from rules.battletech.tactics.attacks import Attacker
from rules.battletech.tactics.shells import batteries
from rules.battletech.tactics.units import own_units
from rules.battletech.turn import declarations, pending
from rules.battletech.turn.choices import has_choice
from rules.battletech.turn.progress import Phase
from rules.battletech.units import Troops, Unit
from rules.refusal import Refusal

_MOST_LISTED = 12
_NONE = "none"
_DECLARED = (pending.AttackDeclared, pending.TagAwaited)


class FireScreen(UnitScreen):
    target: Annotated[str | None, Option("What it fires at")] = None
    ticked: Annotated[str | None, Option("Its weapons, by their items", max_length=400)] = None
    ammo: Annotated[str | None, Option("A special round")] = None
    shots: Annotated[int | None, Option("For an Ultra or rotary autocannon", 1, 9)] = None


@group.button("fire", lookup=True)
async def show(context: Context, options: FireScreen) -> Reply:
    battle = Battle(context.game).unreported()
    return (
        _unit_screen(battle, options).reply()
        if options.unit
        else shown(overview(battle, options.page))
    )


def overview(battle: Battle, page: int = 0) -> Panel:
    units, back = _shooters(battle), HOME if battle.game.started else call("play fire")
    declared = [step for step in pending.pending(battle) if isinstance(step, _DECLARED)]
    advised = list(islice(attacks.advised_fire(battle), _MOST_LISTED))
    lines = [*map(describe, declared[:_MOST_LISTED]), *map(volley_gist, advised)]
    panel = Panel(battle.game, "Weapon attacks", *lines or ["Choose a unit."], back=back)
    offer_units(panel, units, None, call("play fire"), page)
    if advised:
        label = "Declare all" if battle.game.started else "Fire all"
        panel.button(label, call("attack", best=True), primary=True)
    offer_ready(panel, primary=not advised)
    anti_mech.offer(panel, battle)
    if attacks.marks(battle):
        panel.button("TAG", call("play tag"))
    offer_charging(panel, battle)
    if batteries(battle):
        panel.button("Guns", call("play guns"))
    equipment.offer(panel, battle)
    panel.picture(map_view(battle))
    return panel


def _shooters(battle: Battle) -> dict[str, Unit]:
    if not declarations.is_in_time(battle, Phase.WEAPONS):
        return {}
    return {n: u for n, u in own_units(battle).items() if has_choice(battle, u, Phase.WEAPONS)}


def _unit_screen(battle: Battle, options: FireScreen) -> Panel:
    units = _shooters(battle)
    name = chosen_among(units, options.unit)
    assert name
    attacker = Attacker.of(battle, units[name])
    volleys = {name_of(battle, each.order.target): each for each in attacker.volleys()}
    panel = Panel(battle.game, f"{escape(name)} has nothing more to fire", back=call("play fire"))
    offer_units(panel, units, name, call("play fire"), options.page)
    if volleys:
        _offer_volley(panel, attacker, name, volleys, options)
    if declarations.has_declared(battle, units[name]):
        panel.button("Withdraw", call("attack withdraw", attacker=units[name].id))
    if attacks.may_clear_jam(battle, units[name]):
        panel.button("Clear the jam", call("attack", attacker=name, unjam=True))
    if has_charges_to_order(battle, units[name]):
        panel.button("Capacitors", call("play charge", unit=name))
    panel.back_button(call("play fire"))
    return panel


def _offer_volley(
    panel: Panel, attacker: Attacker, name: str, volleys: Mapping[str, Weighed], options: FireScreen
) -> None:
    target = options.target or next(iter(volleys))
    if target not in volleys:
        raise Refusal(f"{name} can no longer fire at {target}")
    ways = dict(_ways(attacker, volleys[target]))
    way = {key: value for key in ("ammo", "shots") if (value := getattr(options, key))}
    volley = ways.get(next(iter(way.items()), None), volleys[target])
    ticked = _ticked(volley, options.ticked)
    screen = call("play fire", unit=name, target=target)

    panel.headline = f"{escape(name)} at {escape(target)}"
    panel.lines += _outlook(attacker, volley, ticked)
    targets = (_target(label, each, chosen=label == target) for label, each in volleys.items())
    panel.menu("Target", call("play fire", unit=name), targets)
    with_none = Call(command=screen.command, options=screen.options | way | {"ticked": _NONE})
    panel.menu("Weapons", with_none, _weapons(attacker.unit, volley, ticked), many=True)
    if ways:
        rounds = attacker.battle.rules.gunnery.rounds
        special = [_way(rounds, *each, chosen=dict([each]) == way) for each in ways if each]
        panel.menu("Rounds", screen, [Choice(label="As loaded", chosen=not way), *special])
    if ticked:
        weapons = _written(attacker.unit, volley, ticked)
        if not attacker.may(volley.firing(ticked)):
            way = {}  # none of those that are ticked can use it
        order = call(
            "attack", attacker=name, target=target, weapons=weapons, twist=volley.order.twist, **way
        )
        panel.button("Declare" if panel.game.started else "Fire", order, primary=True)


def _ways(attacker: Attacker, usual: Weighed) -> Iterator[tuple[tuple[str, Any] | None, Weighed]]:
    """The same volley with each special round and each rate of fire that would change it."""
    families = [each.shot.family for each in usual.odds.prospects]
    rounds = {name for family in families for name in family.rounds}
    special = attacker.battle.rules.gunnery.rounds
    for name in sorted(name for name in rounds if special[name].share or not special[name].seeks):
        if found := attacker.volley(usual.order.model_copy(update={"rounds": (name,)})):
            yield ("ammo", name), found
    for shots in range(2, max(family.rate for family in families) + 1):
        if found := attacker.volley(usual.order.model_copy(update={"shots": shots})):
            yield ("shots", shots), found


def _ticked(volley: Weighed, typed: str | None) -> list[ShotOdds]:
    if typed is None:
        return volley.worthwhile
    return [each for each in volley.odds.prospects if str(each.shot.item) in typed.split(", ")]


def _outlook(attacker: Attacker, volley: Weighed, ticked: Sequence[ShotOdds]) -> list[str]:
    situation = volley.odds.volley.situation
    facts = [
        situation.distance is not None and counted(situation.distance, "hex", "hexes"),
        volley.order.twist and f"twisting {volley.order.twist}",
        situation.spotter and f"spotted by {escape(situation.spotter.name)}",
    ]
    mean = sum(each.damage.mean for each in ticked)
    lines = [
        ", ".join(fact for fact in facts if fact),
        f"{counted(len(ticked), 'weapon')}, for **{decimal(mean)}** damage on average",
        heat_line(attacker.battle, attacker.unit, sum(each.shot.heat for each in ticked)),
    ]
    return [line for line in lines if line]


def _target(label: str, volley: Weighed, *, chosen: bool) -> Choice:
    best = min(each.shot.needed.value for each in volley.odds.prospects)
    about = f"{decimal(volley.mean)} damage on average, from {best}+"
    return Choice(label=label, description=about, options={"target": label}, chosen=chosen)


def _weapons(unit: Unit, volley: Weighed, ticked: Sequence[ShotOdds]) -> Iterator[Choice]:
    for each in volley.odds.prospects:
        yield Choice(
            label=_located(unit, each),
            description=weapon_facts(each, heats=unit.has_heat_scale),
            options={"ticked": str(each.shot.item)},
            chosen=any(each is other for other in ticked),
        )


def _way(rounds: Mapping[str, SpecialRound], option: str, value: object, *, chosen: bool) -> Choice:
    noun = "" if option == "ammo" and rounds[str(value)].setting else " rounds"
    label = f"{value} shots" if option == "shots" else f"{str(value).capitalize()}{noun}"
    return Choice(label=label, options={option: value}, chosen=chosen)


def _located(unit: Unit, weapon: ShotOdds) -> str:
    name, item = weapon.shot.weapon.name, weapon.shot.item
    if item is None or isinstance(unit, Troops):
        return name
    return f"{name} ({unit.design.items[item].location})"


def _written(unit: Unit, volley: Weighed, ticked: Sequence[ShotOdds]) -> str:
    """As `/attack` reads them. A location is given only where some of a kind are left out."""
    spared = {
        each.shot.weapon.name
        for each in volley.odds.prospects
        if not any(each is other for other in ticked)
    }
    names = ((each, each.shot.weapon.name) for each in ticked for _ in range(each.shot.mounts))
    entries = Counter(_located(unit, each) if name in spared else name for each, name in names)
    return ", ".join(f"{count}x {entry}" for entry, count in entries.items())
