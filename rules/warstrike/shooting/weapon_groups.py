"""The numbers for models that fire the same weapon at the same target."""

from rules.frozen import immutable
from rules.warstrike.pools import ComparativeTest, ModifiedStat, Modifier, Pool
from rules.warstrike.ruleset.profiles import Weapon
from rules.warstrike.ruleset.rulings import Ruling, those_that_apply
from rules.warstrike.ruleset.terms import Effect, Hostage, ShotType, inches, named
from rules.warstrike.shooting.orders import Engagement
from rules.warstrike.shooting.ranges import Measurement, measure, reach, visibility
from rules.warstrike.shooting.rates import RateOfFire, rate_of_fire


@immutable
class WeaponGroup:
    weapon: Weapon
    models: int
    rate: RateOfFire
    measured: Measurement
    pool: Pool
    rulings: tuple[Ruling, ...]


def aim(engagement: Engagement, weapon: Weapon, models: int) -> WeaponGroup:
    """Work out a weapon group, or refuse it with the rule that forbids it."""
    ruleset, order, target = engagement.ruleset, engagement.order, engagement.target.stats
    effects = ruleset.effects(weapon)
    flame, twin_linked = Effect.FLAME in effects, Effect.TWIN_LINKED in effects
    if flame and reach(engagement.squad, weapon) > ruleset.flame_range:
        weapon = weapon.model_copy(update={"range": ruleset.flame_range})
    cover = engagement.cover and not flame
    rate = rate_of_fire(engagement, weapon)
    measured = measure(engagement, weapon)
    long_evasion, long_penalty = _long_range(engagement, weapon) if measured.long else ([], [])
    punch = [("Overload", ruleset.overload_bonus * rate.overloaded), *long_penalty]
    evasion = ModifiedStat.of(
        "Ev",
        target.ev,
        *long_evasion,
        ("Rapid Fire", ruleset.evasion.rapid_fire * (rate.rapid and measured.long)),
        ("Stabilized", ruleset.evasion.stabilized * rate.stabilized),
        *_throw(engagement, weapon, measured),
        *_situation(engagement, flame=flame),
    )
    skill = ModifiedStat("BS", engagement.squad.stats.bs)
    pool = Pool(
        size=models * rate.value,
        hit=ComparativeTest(skill, evasion, ruleset.even_match, order.modifier, order.to_hit),
        save=ComparativeTest(
            ModifiedStat("Ar", target.ar),
            ModifiedStat.of("AP", weapon.ap, *punch),
            ruleset.even_match,
        ),
        toughness=ModifiedStat.of(
            "To", target.to, (engagement.cover_name, ruleset.hard_cover * cover)
        ),
        firepower=ModifiedStat.of("FP", weapon.fp, *punch),
        twin_linked=twin_linked,
    )
    rulings = {
        Ruling.PLASMA_PENALTY: measured.long and weapon.shot is ShotType.PLASMA,
        Ruling.LASER_AT_LONG_RANGE: measured.long and weapon.shot is ShotType.LASER,
        Ruling.OVERLOAD_AT_LONG_RANGE: measured.long and rate.overloaded,
        Ruling.GRENADE_RANGE: weapon.shot is ShotType.GRENADE,
        Ruling.THROW: weapon.shot is ShotType.GRENADE and measured.sloped,
        Ruling.HEIGHT: measured.sloped,
        Ruling.VISIBILITY: visibility(engagement)[0] is not engagement.concealment,
        Ruling.HARD_COVER: cover,
        Ruling.TWIN_LINKED: twin_linked,
    }
    return WeaponGroup(
        weapon, models, rate, measured, pool, rate.rulings + those_that_apply(rulings)
    )


def _long_range(engagement: Engagement, weapon: Weapon) -> tuple[list[Modifier], list[Modifier]]:
    """The modifiers to Ev, and to AP and FP: the usual ones, then the shot type's difference."""
    usual = engagement.ruleset.long_range
    own = engagement.ruleset.shots[weapon.shot].long_range or usual
    shot = named(weapon.shot)
    return (
        [("long range", usual.evasion), (shot, own.evasion - usual.evasion)],
        [("long range", -usual.penalty), (shot, usual.penalty - own.penalty)],
    )


def _throw(engagement: Engagement, weapon: Weapon, measured: Measurement) -> list[Modifier]:
    step = engagement.ruleset.shots[weapon.shot].inches_per_evasion
    if not step:
        return []
    return [(f"{named(weapon.shot)} at {inches(measured.distance)}", int(measured.distance / step))]


def _situation(engagement: Engagement, *, flame: bool) -> list[Modifier]:
    """The modifiers to Ev that come from the squads and the ground."""
    figures = engagement.ruleset.evasion
    level, cause = visibility(engagement)
    seen = f"{named(level)} ({cause})" if cause else named(level)
    concealment = engagement.ruleset.visibility[level].evasion
    return [
        (seen, concealment),
        ("Flame", -max(0, concealment) * flame),
        ("Gone To Ground", figures.gone_to_ground * engagement.gone_to_ground),
        ("hostage", figures.hostage * (engagement.order.hostage is Hostage.CLOSE)),
        ("shooter's suppression", figures.marker * engagement.squad.markers),
    ]
