"""Firing guns, and steering their shells while they fly."""

from rules.audience import EVERYONE
from rules.battletech.artillery import guns, ranging
from rules.battletech.artillery.landing import aimed_at, cite_house_rules, land_shell
from rules.battletech.artillery.orders import ArtilleryOrder
from rules.battletech.artillery.planning import prepare
from rules.battletech.artillery.shells import SHELLS, Shell
from rules.battletech.artillery.steps import Aimed, Fired
from rules.battletech.damage.blow import in_groups
from rules.battletech.grid.hexes import Hex
from rules.battletech.ruleset.payloads import Blast, Cluster, Homing
from rules.battletech.state.battle import Battle
from rules.battletech.state.limits import check_hits_waiting, check_table_holds
from rules.battletech.targeting.line_of_fire import sees
from rules.battletech.targeting.tag import all_marks, check_markable, designators
from rules.battletech.units import Unit
from rules.names import find
from rules.refusal import Refusal

MAX_SHELLS = 200


def fire(battle: Battle, order: ArtilleryOrder) -> None:
    """Every gun fires before any shell lands, so none learns from another's fall."""
    for shell in launch(battle, order):
        land_shell(battle, shell)


def launch(battle: Battle, order: ArtilleryOrder) -> list[Shell]:
    """Fire the guns, and return the shells that are to land at once.

    In a started game an indirect shell with no flight time waits until the units have moved.
    """
    arriving = []
    for gun in order.guns:
        ready = guns.ready_gun(battle, gun)
        shell = _checked_shell(battle, ready, order)
        if order.twist and ready.unit:
            ready.unit.turn.twist = order.twist.hexsides
        if shell.direct and ready.unit:
            battle.reveal(ready.unit)
            shell.gun, shell.anonymous = ready.unit.name, False
            ready.unit.turn.targets.append(shell.target_key)
        ranging.shift_fire(battle, shell)
        if shell.lands > battle.turn or (battle.game.started and not shell.is_weapon_fire(battle)):
            _keep_in_the_air(battle, shell)
        else:
            arriving.append(shell)
        with battle.report.known_to(ready.unit.audience if ready.unit else EVERYONE):
            guns.expend(battle, ready, order.round)
    return arriving


def plan(battle: Battle, order: ArtilleryOrder) -> Shell:
    """The shell that the order's first gun would send. It changes nothing."""
    return _checked_shell(battle, guns.ready_gun(battle, order.guns[0]), order)


def plan_at_once(battle: Battle, order: ArtilleryOrder) -> Shell:
    """The same for a declared shot, whose gun or target may have been moved since."""
    shell = plan(battle, order)
    if not shell.is_weapon_fire(battle):
        raise Refusal("Its target is now too far away for a shot in this phase")
    return shell


def known_shells(battle: Battle) -> list[Shell]:
    return battle.game.records.table(SHELLS).seen_by(battle.game.actor)


def awaits_tag(battle: Battle) -> bool:
    """Whether the actor's side has a homing shell due, and has tried no TAG this turn."""
    commands = battle.game.may_command
    due = (shell for shell in known_shells(battle) if shell.lands <= battle.turn)
    if not any(isinstance(shell.payload, Homing) and commands(shell.team) for shell in due):
        return False
    own = (unit for unit in battle.roster().values() if commands(unit.team))
    tried = any(set(designators(battle, unit)) & set(unit.turn.fired) for unit in own)
    return not (tried or any(commands(m.team) for m in all_marks(battle)))


def guide(battle: Battle, target: Unit | Hex, gun: str | None) -> list[Shell]:
    """Choose the mark that the next homing shells to land will take."""
    check_markable(battle, target)
    shells = [
        shell
        for shell in known_shells(battle)
        if isinstance(shell.payload, Homing) and battle.game.may_command(shell.team)
    ]
    if not shells:
        raise Refusal("You have no homing shell in the air", "fire one with ammo:homing")
    if gun:
        name = find(gun, list(dict.fromkeys(shell.gun for shell in shells)), "homing shell from")
        shells = [shell for shell in shells if shell.gun == name]
    soonest = min(shell.lands for shell in shells)
    guided = [shell for shell in shells if shell.lands == soonest]
    unit, hex_ = (None, target) if isinstance(target, Hex) else (target.id, None)
    for shell in guided:
        shell.target, shell.sought_hex, shell.paper = unit, hex_, []
    return guided


def check_room(battle: Battle, shell: Shell) -> None:
    known, flying = known_shells(battle), battle.game.records.table(SHELLS).values()
    if len(known) >= MAX_SHELLS:
        raise Refusal(f"There are {MAX_SHELLS} shells in the air already", "let some land first")
    check_table_holds(len(flying) + 1, MAX_SHELLS, "shells in the air", "let some land first")
    if shell.paper:
        check_hits_waiting(
            sum(hits_on_paper(battle, each) for each in (*known, shell)),
            sum(hits_on_paper(battle, each) for each in (*flying, shell)),
            "shells in the air",
            "name fewer targets, or let some land first",
        )


def hits_on_paper(battle: Battle, shell: Shell) -> int:
    """A roster unit can take only so many before it is a wreck. A paper target takes them all."""
    match shell.payload:
        case Blast(damage=by_distance):
            points = max(by_distance)
        case Cluster(damage=damage) | Homing(splash=damage):
            points = damage
        case _:
            points = 1
    return len(shell.paper) * len(in_groups(points, battle.rules.artillery.group))


def _keep_in_the_air(battle: Battle, shell: Shell) -> None:
    check_room(battle, shell)
    table = battle.game.records.table(SHELLS)
    table[table.next_key(shell.audience)] = shell
    battle.report.add(Fired(shell.gun_ref))
    with battle.report.known_to(shell.audience):
        spotting = shell.spotter.modifier if shell.spotter else 0
        needed = shell.needed.value + spotting if shell.needed else None
        battle.report.add(
            Aimed(shell.gun_ref, shell.title, aimed_at(battle, shell), shell.lands, needed)
        )
        cite_house_rules(battle, shell)


def _checked_shell(battle: Battle, ready: guns.ReadyGun, order: ArtilleryOrder) -> Shell:
    with battle.report.known_to(battle.game.audience_of_plans(None, secret=order.secret)):
        shell = prepare(battle, ready, order)
    with battle.report.known_to(ready.unit.audience if ready.unit else EVERYONE):
        guns.check_shot(battle, ready, order.round)
    if ready.unit and battle.game.started:
        _check_aim(battle, ready.unit, shell, order)
    return shell


def must_fire_directly(battle: Battle, gun: Unit, hex_: Hex) -> bool:
    near = gun.hex and gun.hex.distance(hex_) <= battle.rules.artillery.direct_range
    return bool(battle.game.started and near and sees(battle, gun, hex_))


def _check_aim(battle: Battle, gun: Unit, shell: Shell, order: ArtilleryOrder) -> None:
    if not (order.hex or order.names_a_target):
        raise Refusal(f"{gun.name} has nothing to aim at", "give hex or target")
    if shell.hex is None:
        battle.game.ask_in_play("fire at a target that is not on the map")
    elif order.paper:
        battle.game.ask_in_play("fire at a target that is not on the roster")
    is_overruled = order.to_hit is not None or order.range is not None
    if shell.direct or is_overruled or not shell.hex:
        return
    if must_fire_directly(battle, gun, shell.hex):
        reach = battle.rules.artillery.direct_range
        raise Refusal(
            f"{gun.name} sees {shell.hex}, and within {reach} hexes a gun fires indirectly only at "
            "what it cannot see",
            "add direct:true, in the weapon attack phase",
        )
