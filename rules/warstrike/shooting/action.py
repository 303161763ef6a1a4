"""One shooting action, from the leadership test to the last casualty."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from rules.game import Game
from rules.names import listed
from rules.refusal import Refusal
from rules.report import Assumed, Caution, HouseRuled, Ref, SettingApplied, Step
from rules.warstrike.ground.sight import rulings_behind
from rules.warstrike.morale.activation import carry_on, why_cannot_defend
from rules.warstrike.morale.leadership import Occasion, roll_leadership
from rules.warstrike.morale.suppression import Cause, change_markers
from rules.warstrike.pools import AttackTotals, add_up, check_dice, roll_pool
from rules.warstrike.ruleset.profiles import Weapon
from rules.warstrike.ruleset.rulings import Ruling, cite
from rules.warstrike.ruleset.terms import (
    AREA_EFFECTS,
    OPTIONAL_EFFECTS,
    Effect,
    Firing,
    Hostage,
    Visibility,
    WeaponType,
    inches,
    named,
)
from rules.warstrike.shooting.breaches import breaches_of, caution_about
from rules.warstrike.shooting.casualties import apply_attack
from rules.warstrike.shooting.orders import Engagement, ShootingOrder
from rules.warstrike.shooting.volleys import Volley, plan
from rules.warstrike.shooting.weapon_groups import WeaponGroup
from rules.warstrike.state.roster import check_enemies
from rules.warstrike.state.squads import Squad


class VolleyAimed(Step):
    squad: Ref
    target: Ref
    order: ShootingOrder
    range: float
    height: float

    @classmethod
    def of(cls, engagement: Engagement) -> Self:
        squad, target = engagement.squad.ref, engagement.target.ref
        return cls(squad, target, engagement.order, engagement.range, engagement.height)


class GroupAimed(Step):
    group: WeaponGroup


class ShootingResult(NamedTuple):
    groups: Sequence[WeaponGroup] = ()  # those that were fired
    totals: AttackTotals = AttackTotals()


def check_order(engagement: Engagement) -> None:
    """Refuse what no weapon could make legal."""
    order, target = engagement.order, engagement.target
    check_enemies(engagement.squad, target)
    if order.firing is Firing.DEFENSIVE and (refusal := why_cannot_defend(engagement.squad)):
        raise refusal
    if order.rapid_fire and not order.firing.action:
        raise Refusal(
            f"Rapid Fire is for a squad's own action, never {order.firing.phrase}",
            "leave out rapid-fire",
        )
    if order.careful_look and order.firing is not Firing.OPEN_FIRE:
        raise Refusal("A careful look takes Open Fire", "leave out careful-look or action")
    if order.template and order.firing is Firing.CLOSE_COMBAT:
        raise Refusal("Sustained Fire does not apply in close combat", "leave out template")
    if order.template and order.template > len(target.models):
        raise Refusal(
            "Only the target's own models count under the template, and it has "
            f"{len(target.models)}",
            "give that many or fewer",
        )


def prepare(engagements: Sequence[Engagement]) -> list[Volley]:
    """Plan an action that is to be rolled. Nothing is refused after this."""
    for engagement in engagements:
        check_order(engagement)
    volleys = plan(engagements)
    check_dice(group.pool for volley in volleys for group in volley.groups)
    return volleys


def check_effects(volleys: Sequence[Volley]) -> None:
    """Refuse a latest volley that calls on an effect which none of its weapons has."""
    order, ruleset = volleys[-1].engagement.order, volleys[-1].engagement.ruleset
    covers_area = any(ruleset.effects(group.weapon) & AREA_EFFECTS for group in volleys[-1].groups)
    for option, ordered, effect, scope in (
        ("rapid-fire", order.rapid_fire, Effect.RAPID_FIRE, volleys),
        ("overload", order.overload, Effect.OVERLOADABLE, volleys[-1:]),
        ("template", order.template and not covers_area, Effect.SUSTAINED_FIRE, volleys[-1:]),
    ):
        weapons = [group.weapon for volley in scope for group in volley.groups]
        if ordered and not any(effect in weapon.effects for weapon in weapons):
            raise Refusal(
                f"No weapon in this volley has the {named(effect)} rule",
                f"leave out {option}, or fire one that has it",
            )


def must_test_to_defend(engagement: Engagement) -> bool:
    """A squad that has Gone To Ground needs a leadership test for defensive fire."""
    return engagement.order.firing is Firing.DEFENSIVE and engagement.squad.gone_to_ground


def shoot(game: Game, engagements: Sequence[Engagement]) -> ShootingResult:
    """Roll volleys that have been prepared, as one action with one test and one payment."""
    first = engagements[0]
    first.squad.fresh_losses = []
    if not _begin(game, engagements):
        return ShootingResult()
    volleys = plan(engagements)  # after the test, which may have removed markers
    fired: list[WeaponGroup] = []
    parts = []
    for index, (target, at_target) in enumerate(_by_target(volleys)):
        if _may_engage(game, at_target, is_first=index == 0):
            totals = add_up([_roll_volley(game, volley) for volley in at_target])
            visible = max(volley.engagement.visible for volley in at_target)
            apply_attack(game, first.ruleset, target, totals, visible, by=first.squad)
            fired += [group for volley in at_target for group in volley.groups]
            parts.append(totals)
    if first.order.firing.action:
        first.squad.fired = True
        first.squad.throwers = sum(g.models for g in fired if g.weapon.type is WeaponType.THROWN)
    if any(group.rate.rapid for group in fired):
        change_markers(game, first.squad, first.ruleset.rapid_fire_markers, Cause.RAPID_FIRE)
        cite(game.report, Ruling.RAPID_FIRE_COST, Ruling.RAPID_FIRE_TIMING)
    return ShootingResult(fired, add_up(parts))


def roll_groups(game: Game, volley: Volley) -> AttackTotals:
    parts = []
    for group in volley.groups:
        with game.report.under(GroupAimed(group)):
            parts.append(roll_pool(game, group.pool, volley.engagement.target.team))
    add_notes(game, volley)
    return add_up(parts)


def add_notes(game: Game, volley: Volley) -> None:
    """Report what a volley bends, rests on, or takes for granted."""
    engagement = volley.engagement
    order, near = engagement.order, engagement.ruleset.close_combat_range
    cautions = [*volley.cautions, *_protection_waived(engagement)]
    caution_about(game, breaches_of(engagement, volley.groups))
    if engagement.sight:
        cite(game.report, *rulings_behind(engagement.ruleset, engagement.sight))
    if engagement.is_beyond_close_combat:
        cautions.append(f"Squads fight {order.firing.phrase} only within {inches(near)}.")
    for group in volley.groups:
        weapon = group.weapon
        cite(game.report, *group.rulings)
        if group.rate.why_not_overloaded:
            cautions.append(f"{weapon.name}: {group.rate.why_not_overloaded}.")
        if weapon.type is WeaponType.THROWN and order.firing.on_the_move:
            cautions.append(f"The models that throw {weapon.name} may not move in this action.")
            if engagement.squad.position:
                cite(game.report, Ruling.GRENADES_ON_THE_TABLETOP)
        sustains = (
            Effect.SUSTAINED_FIRE in weapon.effects and order.firing is not Firing.CLOSE_COMBAT
        )
        if sustains and order.template is None:
            game.report.add(Assumed("no Sustained Fire template"))
        _note_options(game, engagement, weapon)
    for caution in cautions:
        game.report.add(Caution(caution))


def _protection_waived(engagement: Engagement) -> list[str]:
    """What an order takes from its target adds no modifier, so the working would not show it."""
    target, stated = engagement.target, engagement.order.visibility
    waived = {
        "in hard cover": target.cover and not engagement.cover,
        "Gone To Ground": target.gone_to_ground and not engagement.gone_to_ground,
        named(target.visibility): stated is Visibility.CLEAR and target.visibility is not stated,
    }
    states = listed([state for state, is_waived in waived.items() if is_waived])
    return [f"{target.name} is {states} on the roster, but not for this volley."] if states else []


def _note_options(game: Game, engagement: Engagement, weapon: Weapon) -> None:
    order, in_play = engagement.order, engagement.ruleset.effects(weapon)
    if weapon in engagement.ruleset.house_weapons:
        game.report.add(HouseRuled(weapon.name))
    for effect in (effect for effect in OPTIONAL_EFFECTS if effect in weapon.effects):
        if effect in in_play:
            game.report.add(SettingApplied(effect, "on"))
        else:
            unused = f"{weapon.name} fires without {named(effect)}"
            game.report.add(Caution(f"{unused}, as the {effect} setting is off."))
    if in_play & AREA_EFFECTS and order.template is None:
        game.report.add(Assumed("one model under the template"))
    if in_play & AREA_EFFECTS and order.hostage is Hostage.CLOSE:
        game.report.add(Caution(f"{weapon.name} may not fire if its template touches a hostage."))


def _begin(game: Game, engagements: Sequence[Engagement]) -> bool:
    first = engagements[0]
    squad, firing = first.squad, first.order.firing
    if firing.action:
        officer = max(engagement.order.officer or 0 for engagement in engagements)
        return carry_on(game, squad, firing.action, officer, done=squad.fired)
    if firing is Firing.DEFENSIVE:
        cite(game.report, Ruling.DEFENSIVE_FIRE)
        if squad.defended:
            cause = f"{squad.name} has already had its chance of defensive fire this turn"
            game.bend(Refusal(cause, "fight the assault with /assault"))
        squad.defended = True
    return (
        not must_test_to_defend(first) or roll_leadership(game, squad, Occasion.DEFENSIVE_FIRE) > 0
    )


def _roll_volley(game: Game, volley: Volley) -> AttackTotals:
    game.report.add(VolleyAimed.of(volley.engagement))
    return roll_groups(game, volley)


def _by_target(volleys: Sequence[Volley]) -> list[tuple[Squad, list[Volley]]]:
    at: dict[Ref, list[Volley]] = {}
    for volley in volleys:
        at.setdefault(volley.engagement.target.ref, []).append(volley)
    return [(same[0].engagement.target, same) for same in at.values()]


def _may_engage(game: Game, volleys: Sequence[Volley], *, is_first: bool) -> bool:
    engagement = volleys[0].engagement
    tests = []
    if not is_first and engagement.order.firing.on_the_move:
        cite(game.report, Ruling.SPLIT_FIRE)
        tests.append(Occasion.SPLIT_FIRE)
    if not all(volley.engagement.order.leader_sees for volley in volleys):
        tests.append(Occasion.UNSEEN_TARGET)
    return all(roll_leadership(game, engagement.squad, occasion) for occasion in tests)
