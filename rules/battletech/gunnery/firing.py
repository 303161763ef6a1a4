"""Rolling a volley, and what each hit does."""

from dataclasses import replace
from functools import partial

from rules.audience import EVERYONE, Audience, team_only
from rules.battletech.damage.blow import Spot, in_groups
from rules.battletech.damage.by_kind.troops import armor_divisor, exposure
from rules.battletech.damage.fire import apply_inferno_missiles
from rules.battletech.damage.heat import heat_to_come
from rules.battletech.damage.hits import locate
from rules.battletech.damage.strike import side_facing, strike
from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import Side
from rules.battletech.gunnery import steps
from rules.battletech.gunnery.cannon import shell_lands
from rules.battletech.gunnery.interception import disrupt, downs_lone_missile, intercept
from rules.battletech.gunnery.jams import risk_jam
from rules.battletech.gunnery.planning import Volley
from rules.battletech.gunnery.salvo import Salvo
from rules.battletech.gunnery.shocks import shock
from rules.battletech.gunnery.shots import Shot, expend
from rules.battletech.gunnery.situation import Aim, Situation
from rules.battletech.gunnery.spotting import assign_spotter
from rules.battletech.gunnery.strain import strain
from rules.battletech.gunnery.walls import WallDamage, hit_building, shield
from rules.battletech.mines.delivery import lay_delivered_mines
from rules.battletech.mines.sighting import needs_sighting, witnessed
from rules.battletech.ruleset import cluster
from rules.battletech.ruleset.attacks import Effect, ShootsDown, WorsensCluster
from rules.battletech.ruleset.model import InfernoGel, InfernoMissiles
from rules.battletech.state.battle import Battle
from rules.battletech.state.kills import attack_by, note_hit
from rules.battletech.targeting.orders import AttackRolled, Engaged, hex_ref
from rules.battletech.targeting.scatter import roll_impact
from rules.battletech.terrain.ignition import apply_gel, ignite
from rules.battletech.units import PaperTarget, Target, Unit
from rules.battletech.units.attack_sources import AttackSource
from rules.battletech.units.causes import HeatSource
from rules.battletech.units.phase_start import Stage, under_attack
from rules.dice.checks import HIGHEST_ROLL, LOWEST_ROLL, Check
from rules.dice.source import Roll


def fire(battle: Battle, volley: Volley, team: str | None) -> WallDamage:
    """Every shot is fired, paid for and dealt, even if an earlier one has destroyed the target."""
    situation = volley.situation
    attacker = situation.order.attacking(battle)
    target = situation.order.attacked(battle) if situation.target else None
    aim = hex_ref(None if _aim_is_secret(battle, volley.shots, team) else situation.hex)
    battle.report.add(Engaged(attacker.ref if attacker else None, target.ref if target else aim))
    if spotter := situation.spotter:
        with battle.report.known_to(spotter.audience):
            battle.report.add(steps.Spotted(spotter.ref))
    walls = WallDamage()
    with under_attack(target, Stage.WEAPONS):
        fired = [s for s in volley.shots if _shoot(battle, situation, target, s, team, walls)]
    if attacker:
        commit(battle, volley, fired)
        _account(battle, attacker, fired)
    return walls


def _shoot(
    battle: Battle,
    situation: Situation,
    target: Target | None,
    shot: Shot,
    team: str | None,
    walls: WallDamage,
) -> bool:
    """Roll one shot, and say whether it was fired. A Streak launcher that would miss is not."""
    if shot.effect is Effect.MINES:
        _lay_mines(battle, situation, shot, team)
        return True
    check = battle.check("to-hit", shot.needed)
    hits = check.passed
    held = shot.streak and not hits
    battle.report.add(AttackRolled(shot.weapon.name, check, shot.details, held))
    attacker = situation.order.attacking(battle)
    risk_jam(battle, attacker, shot, check)
    strain(battle, attacker, shot, check)
    if shot.effect is Effect.BLAST:
        with attack_by(battle, AttackSource.of(situation.attacker, shot.weapon.name)):
            shell_lands(battle, situation, shot, check, team)
    elif hits and shot.effect is Effect.POD and target:
        if _get_through(battle, situation, shot):
            _attach_pod(battle, target, team)
    elif hits:
        with attack_by(battle, AttackSource.of(situation.attacker, shot.weapon.name)):
            if target:
                note_hit(battle, target)
            _hit(battle, situation, target, shot, check, walls)
    return not held


def commit(battle: Battle, volley: Volley, fired: list[Shot]) -> None:
    """Put a volley on its attacker's sheet."""
    order, stood = volley.situation.order, volley.situation.attacker
    if spotter := volley.situation.spotter:
        assign_spotter(battle, spotter, order)
    if stood is None:
        return
    attacker = battle.units[stood.id]
    attacker.turn.twist, attacker.turn.fired = stood.turn.twist, stood.turn.fired
    secret = _aim_is_secret(battle, fired, attacker.team)  # and the sheet is public
    attacker.turn.targets.append("mines" if secret else order.target_key)
    for shot in fired:
        expend(battle, attacker, shot)


def _account(battle: Battle, attacker: Unit, fired: list[Shot]) -> None:
    left = {
        shot.weapon.name: attacker.shots_for(shot.item)
        for shot in fired
        if shot.bins and shot.item is not None
    }
    if not attacker.destroyed:
        heat = sum(shot.heat for shot in fired)
        battle.report.add(steps.Expended(attacker.ref, heat, heat_to_come(battle, attacker), left))


def _lay_mines(battle: Battle, situation: Situation, shot: Shot, team: str | None) -> None:
    roll = partial(roll_impact, battle, situation.hex, shot.needed)
    fall, witnesses = witnessed(battle, roll, _secret_of(team), situation.attacker)
    assert fall.check
    with battle.report.known_to(witnesses.audience):
        battle.report.add(AttackRolled(shot.weapon.name, fall.check, shot.details))
        if fall.scatter:
            battle.report.add(fall.scatter)
    lay_delivered_mines(battle, fall.hex, shot.weapon.rack, team, witnesses)


def _aim_is_secret(battle: Battle, shots: list[Shot], team: str | None) -> bool:
    mining = any(shot.effect is Effect.MINES for shot in shots)
    return mining and needs_sighting(battle, _secret_of(team))


def _secret_of(team: str | None) -> Audience:
    return team_only(team) if team else EVERYONE


def _attach_pod(battle: Battle, target: Target, team: str | None) -> None:
    battle.report.add(steps.PodAttached(target.ref))
    if not isinstance(target, PaperTarget) and team not in target.pods:
        target.pods.append(team)


def _hit(
    battle: Battle,
    situation: Situation,
    target: Target | None,
    shot: Shot,
    check: Check,
    walls: WallDamage,
) -> None:
    figures = battle.rules.gunnery
    if shot.effect is Effect.INFERNO:
        if target:
            _hit_with_infernos(battle, situation, target, shot)
        if situation.hex and not (target and target.airborne):
            ignite(battle, situation.hex, figures.inferno_turns)
    elif target is None:
        assert situation.hex
        hit_building(
            battle, situation.hex, sum(shot.salvo.hits(_landed(battle, shot.salvo))), walls
        )
    elif shot.effect is Effect.HEAT:
        _add_external_heat(battle, target, shot.weapon.flame_heat or figures.flamer_heat)
    else:
        _damage(battle, situation, target, shot, check, walls)
        if shot.family.also_heats and target.has_heat_scale:
            _add_external_heat(battle, target, shot.weapon.flame_heat or figures.flamer_heat)
        if shot.family.shock:
            shock(battle, target, figures.shocks[shot.family.shock])


def _hit_with_infernos(battle: Battle, situation: Situation, target: Target, shot: Shot) -> None:
    figures = battle.rules.gunnery
    match battle.rules.fire.infernos:
        case InfernoGel():
            apply_gel(battle, target, figures.inferno_heat, figures.inferno_turns)
        case InfernoMissiles(heat=heat) if target.has_heat_scale:
            missiles = _get_through(battle, situation, shot)
            battle.cite("fire.infernos")
            _add_external_heat(battle, target, missiles * heat)
        case InfernoMissiles():
            missiles = _get_through(battle, situation, shot)
            apply_inferno_missiles(battle, target, missiles, side_struck(battle, situation))


def _get_through(battle: Battle, situation: Situation, shot: Shot) -> int:
    """How much of a salvo lands, after any anti-missile system has met it."""
    if shot.family.torpedo or not shot.family.missile:
        return _landed(battle, shot.salvo)
    if shot.weapon.rack == shot.salvo.size == 1:
        return 0 if downs_lone_missile(battle, situation) else 1
    match battle.rules.gunnery.anti_missile:
        case ShootsDown():
            return intercept(battle, situation, _landed(battle, shot.salvo))
        case WorsensCluster() as figures:
            return _landed_despite(battle, situation, shot.salvo, figures)


def _landed_despite(
    battle: Battle, situation: Situation, salvo: Salvo, figures: WorsensCluster
) -> int:
    if not disrupt(battle, situation, figures):
        return _landed(battle, salvo)
    if salvo.bonus is not None:
        return _landed(
            battle,
            replace(salvo, bonus=salvo.bonus + figures.cluster),
            stoppable=figures.stops_salvos,
        )
    total = figures.streak_roll + figures.cluster
    columns = cluster.columns(battle.rules, salvo.size)
    landed = sum(cluster.landing(battle.rules, n, total) if n > 1 else n for n in columns)
    return battle.report.add(steps.Clustered((), figures.cluster, landed, salvo.size)).landed


def side_struck(battle: Battle, situation: Situation) -> Side:
    assert situation.target
    source = situation.attacker.hex if situation.attacker else None
    return situation.order.side or side_facing(battle, situation.target, source)


def _damage(
    battle: Battle,
    situation: Situation,
    target: Target,
    shot: Shot,
    check: Check,
    walls: WallDamage,
) -> None:
    landed = _get_through(battle, situation, shot)
    hits = shot.salvo.hits(landed) + _burst(battle, shot.salvo, landed)
    hits = shield(
        battle, situation, with_plasma(battle, hits, _plasma(battle, target, shot)), walls
    )
    if not hits:
        return
    side = side_struck(battle, situation)
    twelve = check.roll.total == HIGHEST_ROLL
    spot = _aim(battle, shot.aim, side) if shot.aim else None
    if shot.salvo.together and target.kind is not Kind.INFANTRY:
        spot = spot or locate(battle, target, side, situation.table)
    into_cover = strike(
        battle,
        target,
        [shot.blow(points, natural_twelve=twelve and not n) for n, points in enumerate(hits)],
        side,
        table=situation.table,
        spot=spot,
        factor=exposure(battle, target, situation.hex),
        divisor=armor_divisor(battle, target),
        legs_covered=shot.legs_covered,
    )
    if into_cover and situation.sight.cover and battle.board.ground(situation.sight.cover).building:
        walls[situation.sight.cover] += into_cover


def _landed(battle: Battle, salvo: Salvo, *, stoppable: bool = False) -> int:
    """Nothing lands of a salvo that is `stoppable`, if its roll falls below the table."""
    if salvo.bonus is None or salvo.size == 1:
        return salvo.size
    columns = cluster.columns(battle.rules, salvo.size)
    battle.cite(*(f"cluster.{size}" for size in columns))
    rolls = [(size, battle.dice.roll("cluster")) for size in columns if size > 1]
    landed = columns.count(1) + sum(
        cluster.landing(battle.rules, size, roll.total + salvo.bonus)
        for size, roll in rolls
        if not (stoppable and roll.total + salvo.bonus < LOWEST_ROLL)
    )
    dice = tuple(roll for _, roll in rolls)
    return battle.report.add(steps.Clustered(dice, salvo.bonus, landed, salvo.size)).landed


def _burst(battle: Battle, salvo: Salvo, landed: int) -> list[int]:
    if not salvo.dice:
        return []
    roll = battle.dice.roll("burst", salvo.dice * landed)
    return [battle.report.add(steps.BurstRolled(roll, salvo.burst(roll.total))).points]


def _aim(battle: Battle, aim: Aim, side: Side) -> Spot | None:
    held = aim.sure
    if not held:
        roll = battle.dice.roll("aim", battle.rules.gunnery.aim_dice)
        held = roll.total in battle.rules.gunnery.aimed_hits
        battle.report.add(steps.AimRolled(roll, aim.location, held))
    return Spot(aim.location, side is Side.REAR) if held else None


def plasma_dice(battle: Battle, target: Target | None, shot: Shot) -> int:
    """The dice of further damage that plasma does to a unit that it cannot heat."""
    burns = shot.weapon.heat_dice and target and not (target.has_heat_scale or target.fireproof)
    return shot.weapon.heat_dice + battle.rules.gunnery.plasma_extra_dice if burns else 0


def with_plasma(battle: Battle, hits: list[int], further: int) -> list[int]:
    """Where plasma does further damage, all of its damage falls in groups."""
    return in_groups(sum(hits) + further, battle.rules.gunnery.plasma_group) if further else hits


def _plasma(battle: Battle, target: Target, shot: Shot) -> int:
    if dice := plasma_dice(battle, target, shot):
        roll = battle.report.add(steps.PlasmaBurned(target.ref, battle.dice.roll("plasma", dice)))
        return roll.roll.total
    if shot.weapon.heat_dice and target.has_heat_scale:
        heat = battle.dice.roll("plasma", shot.weapon.heat_dice)
        _add_external_heat(battle, target, heat.total, heat)
    return 0


def _add_external_heat(battle: Battle, target: Target, heat: int, roll: Roll | None = None) -> None:
    battle.report.add(steps.HeatAdded(target.ref, heat, roll))
    if not isinstance(target, PaperTarget):
        target.turn.add_heat(HeatSource.ENEMY_FIRE, heat)
