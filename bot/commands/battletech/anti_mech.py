"""`/anti-mech` and its odds: leg attacks, swarms, and swatting at those who swarm."""

from typing import Annotated, Any, Literal

from bot.base.reply import Message, Reply
from bot.commands.battletech.attack_common import ATTACKERS, declared_reply
from bot.commands.battletech.options import TARGETS, Modifier, ToHit
from bot.commands.battletech.replies import battle_reply
from bot.commands.shared import odds
from bot.core.command import Context, Group
from bot.core.options import Option, Options, Rolling
from bot.render.battletech.steps.anti_mech import maneuver, plan_lines
from bot.render.battletech.steps.attacks import attack_headline, engagement
from bot.render.chances import percent
from bot.render.report import lines_of
from rules.battletech.anti_mech.attacking import strike_now
from rules.battletech.anti_mech.orders import AntiMechKind, AntiMechOrder, SwatOrder
from rules.battletech.anti_mech.planning import AntiMechPlan
from rules.battletech.anti_mech.swatting import SWAT, SwatPlan
from rules.battletech.melee.orders import Limb
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import swarmers_of
from rules.battletech.state.targets import find_one_target
from rules.battletech.targeting.orders import Engaged
from rules.battletech.turn import declarations
from rules.battletech.turn.anti_mech import plan
from rules.battletech.turn.resolution import attack_now
from rules.battletech.units import PaperTarget, Troops
from rules.refusal import Refusal

group = Group("anti-mech", "BattleTech: troops attack a leg or swarm, or a 'Mech swats them off")


class AntiMechOptions(Options):
    attacker: Annotated[str, Option("The troops, or the 'Mech that swats", suggest=ATTACKERS)]
    kind: Annotated[Literal["leg", "swarm", "swat"], Option("The kind of attack")]
    target: Annotated[
        str | None, Option("A unit in the same hex; a swat needs none", suggest=TARGETS)
    ] = None
    limb: Annotated[Limb | None, Option("The arm that swats; else each that is free")] = None
    modifier: Modifier = 0
    to_hit: ToHit = None

    def order(self, battle: Battle) -> AntiMechOrder | SwatOrder:
        attacker = battle.own_unit(self.attacker)
        given: dict[str, Any] = {
            "attacker": attacker.id,
            "modifier": self.modifier,
            "to_hit": self.to_hit,
        }
        if self.kind == SWAT:
            troops = battle.find_unit(self.target) if self.target else swarmers_of(battle, attacker)
            return SwatOrder(**given, target=troops.id if troops else None, limb=self.limb)
        if self.limb:
            raise Refusal("Only a swat is made with a limb", "leave out limb")
        if self.target is None:
            raise Refusal("Say what to attack: give target, a unit in the same hex")
        target = find_one_target(battle, self.target)
        given |= (
            {"paper": target.kind} if isinstance(target, PaperTarget) else {"target": target.id}
        )
        return AntiMechOrder(**given, kind=AntiMechKind(self.kind))


class RolledOptions(AntiMechOptions, Rolling):
    pass


@group.command(routine=True)
async def anti_mech(context: Context, options: RolledOptions) -> Reply:
    battle = Battle(context.game)
    if swarmers := _swarming_already(battle, options):
        strike_now(battle, swarmers)
        return battle_reply(battle, attack_headline)
    order = options.order(battle)
    if not battle.game.started:
        attack_now(battle, order)
        return battle_reply(battle, attack_headline)
    declarations.check_in_time(battle, order)
    attack = plan(declarations.rehearsal(battle, order.attacker), order)
    declarations.declare(battle, order)
    return declared_reply(
        battle, [order.attacker], _what(attack), plan_lines(attack), _data(attack)
    )


@odds.group.command("anti-mech", lookup=True)
async def anti_mech_odds(context: Context, options: AntiMechOptions) -> Reply:
    """BattleTech: the chance of a leg attack, a swarm or a swat."""
    battle = Battle(context.game)
    order = options.order(battle)
    attack = plan(declarations.rehearsal(battle, order.attacker), order)
    notes = lines_of(battle.report.seen_by(battle.game.actor))
    headline = f"{_what(attack)} → {percent(attack.chance)} to hit"
    return Reply(
        private=Message(headline=headline, lines=[*plan_lines(attack), *notes]), data=_data(attack)
    )


def _swarming_already(battle: Battle, options: AntiMechOptions) -> Troops | None:
    """The attacker, if it is told to swarm the unit that it is on."""
    troops = battle.own_unit(options.attacker)
    if not (options.kind == "swarm" and isinstance(troops, Troops) and troops.swarms):
        return None
    elsewhere = options.target and battle.find_unit(options.target).id != troops.carrier
    return None if elsewhere or troops.destroyed else troops


def _what(attack: AntiMechPlan | SwatPlan) -> str:
    return engagement(Engaged(attack.attacker.ref, attack.target.ref, maneuver(attack)))


def _data(attack: AntiMechPlan | SwatPlan) -> dict[str, Any]:
    numbers = [s.needed for s in attack.swings] if isinstance(attack, SwatPlan) else [attack.needed]
    return {"needed": [number.value for number in numbers], "chance": float(attack.chance)}
