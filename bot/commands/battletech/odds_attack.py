"""`/odds attack`: what a volley would do, without firing it."""

from typing import Any

from bot.base.reply import Message, Reply
from bot.base.worker import offload
from bot.commands.battletech.attack import WeaponFireOptions, odds_data
from bot.commands.shared.odds import group
from bot.core.command import Context
from bot.render.battletech.odds.attack import damage_chart, outlook_lines, parties
from bot.render.battletech.odds.built_in import volleys_compared
from bot.render.chances import decimal, percent
from bot.render.house_rules import BESIDE, refused_as_built_in
from bot.render.pictures import draw
from bot.render.report import lines_of
from rules.battletech.gunnery.odds import VolleyOdds, volley_odds
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.gunnery.planning import plan
from rules.battletech.ruleset.house import with_built_in_weapons
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.state.battle import Battle
from rules.battletech.turn.declarations import rehearsal
from rules.dice.source import Dice
from rules.refusal import Refusal
from rules.snapshot import Snapshot


@group.command("attack", lookup=True)
async def attack_odds(context: Context, options: WeaponFireOptions) -> Reply:
    """BattleTech: the chance to hit, the damage to expect and the heat of a volley."""
    order = options.order(Battle(context.game))
    return await offload(_work_out, Snapshot.of(context.game), order)


def _work_out(snapshot: Snapshot, order: FireOrder) -> Reply:
    battle = rehearsal(Battle(snapshot.game(Dice())), order.attacker)
    found = volley_odds(battle, plan(battle, order))
    hit = f"{percent(found.chance)} {'for at least one hit' if found.prospects[1:] else 'to hit'}"
    mean = f", {decimal(found.mean)} damage on average" if found.mean else ""
    chart = damage_chart(found.volley.situation.target_name, found.damage())
    notes = lines_of(battle.report.seen_by(snapshot.actor))
    beside, more = _as_built_in(snapshot, order, battle.rules, found)
    message = Message(
        headline=f"{parties(found)} → {hit}{mean}",
        lines=[*outlook_lines(battle.rules, found), *beside, *notes],
        files=[draw(chart, "odds.png")] if found.mean else [],
    )
    return Reply(private=message, data=odds_data(found) | more)


def _as_built_in(
    snapshot: Snapshot, order: FireOrder, rules: Ruleset, found: VolleyOdds
) -> tuple[list[str], dict[str, Any]]:
    """The lines and the data of the same volley, where house rules change one of its weapons."""
    if rules.usual is None:
        return [], {}
    battle = Battle(snapshot.game(Dice()), with_built_in_weapons(rules))
    battle = rehearsal(battle, order.attacker)
    try:
        volley = plan(battle, order)
    except Refusal as refusal:
        return [refused_as_built_in(refusal)], {"built_in": None}
    if [shot.weapon for shot in volley.shots] == [s.weapon for s in found.volley.shots]:
        return [], {}
    usual = volley_odds(battle, volley)
    return [BESIDE, *volleys_compared(usual, found)], {"built_in": odds_data(usual)}
