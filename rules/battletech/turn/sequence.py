"""The turn of a started game, phase by phase: who is awaited, and what closing a phase does."""

from rules.audience import BYSTANDER
from rules.battletech.anti_mech.attacking import strike_from_swarms
from rules.battletech.electronics.linking import fix_networks
from rules.battletech.electronics.probes import sweep
from rules.battletech.state.battle import Battle
from rules.battletech.turn import deployment, moves, phases, queue, resolution
from rules.battletech.turn.choices import has_choice
from rules.battletech.turn.declarations import known_declarations
from rules.battletech.turn.progress import Phase, changing, current_phase, progress_of
from rules.battletech.turn.standing_fire import declare_best_fire
from rules.battletech.units import Unit
from rules.rolls.initiative import roll_for_the_turn
from rules.seats import same_team, side_of
from rules.settings import is_in_sequence
from rules.system import Awaited
from rules.teams import readiness
from rules.teams.standing_orders import standing_order

# The phases in which all teams act at once: the standing order for each, and what is done in it.
_TOGETHER = {
    Phase.TARGETING: ("guns", "aim indirect artillery"),
    Phase.WEAPONS: ("fire", "declare weapon attacks"),
    Phase.PHYSICAL: ("physical", "declare physical attacks"),
}


def proceed(battle: Battle) -> bool:
    """Do the next thing that needs nobody, and say whether there was one."""
    progress = progress_of(battle)
    if not progress.begun:
        _begin(battle)
        return True
    if queue.fire_next_shot(battle):
        return True
    if progress.phase is Phase.MOVEMENT and progress.movers is None:
        moves.begin_moving(battle)
    if progress.phase is Phase.MOVEMENT and queue.make_next_move(battle):
        return True
    if progress.phase is Phase.HEAT or awaited(battle):
        return False
    _close(battle, progress.phase)
    return True


def awaited(battle: Battle) -> Awaited | None:
    phase = current_phase(battle)
    if phase is Phase.MOVEMENT:
        return _awaited_to_move(battle)
    teams = (t for t in readiness.sides(battle.game) if not readiness.is_ready(battle.game, t))
    duties = {team: duty for team in teams if (duty := _duty(battle, team, phase))}
    done = "Deploy the rest" if phase is Phase.DEPLOYMENT else "Ready"
    return Awaited(phase, duties, done=done) if duties else None


def yet_to_act(battle: Battle) -> list[Unit]:
    """The actor's own. Without a sequence, those that have neither moved nor declared."""
    phase = current_phase(battle) if is_in_sequence(battle.game) else Phase.MOVEMENT
    standing = progress_of(battle).standing if phase is Phase.MOVEMENT else ()
    declared = {each.order.attacker for each in known_declarations(battle)}
    return [
        unit
        for unit in battle.roster().values()
        if battle.game.may_command(unit.team)
        and not (unit.id in declared or side_of(unit.team, standing))
        and has_choice(battle, unit, phase)
    ]


def takes_early_word(battle: Battle, team: str) -> bool:
    progress = progress_of(battle)
    has_moves = team not in progress.standing and moves.yet_to_move(battle, team)
    return progress.phase is Phase.MOVEMENT and bool(has_moves)


def end_part(battle: Battle, team: str, *, late: bool) -> None:
    phase = current_phase(battle)
    if phase is Phase.MOVEMENT:
        changing(battle).standing.append(team)  # no readiness, which could lapse
        return
    if phase is Phase.DEPLOYMENT:
        deployment.deploy_the_rest(battle, team)
    elif phase is Phase.WEAPONS and late and _fire_order(battle, team) == "best-if-late":
        declare_best_fire(battle, team)
    readiness.declare_ready(battle.game, team)


def _awaited_to_move(battle: Battle) -> Awaited | None:
    places = moves.places(battle)
    if not places:
        return None
    team, count = places[0], places.count(places[0])
    if unit := moves.interrupted(battle):
        duty = f"finish the move of {unit.name}"
    else:
        duty = f"move {_units(count)}"
    moved = sum(unit.turn.moved for unit in battle.units.seen_by(BYSTANDER))
    return Awaited(Phase.MOVEMENT, {team: duty}, step=moved, done="Rest stand still")


def _duty(battle: Battle, team: str, phase: Phase) -> str | None:
    in_view = battle.units.seen_by(BYSTANDER)
    able = (u for u in in_view if same_team(u.team, team) and has_choice(battle, u, phase))
    if phase is Phase.DEPLOYMENT:
        edge = deployment.edge_of(battle, team)
        duty = f"deploy {deployment.where_it_deploys(battle, team)}"
        duty = f"walk on from the {edge} edge" if deployment.walks_on(battle, team) else duty
        return duty if next(able, None) else None
    if phase not in _TOGETHER or not in_view:
        return None
    name, duty = _TOGETHER[phase]
    order = standing_order(battle.game, team, name)
    asks = order == "always-ask" or (order in ("ask", "best-if-late") and next(able, None))
    return duty if asks else None


def _begin(battle: Battle) -> None:
    """A turn that was begun in a free order goes on from where it has got to."""
    progress = changing(battle)
    progress.begun = True
    fix_networks(battle)
    deployment.deal_edges(battle)
    if progress.phase is Phase.TARGETING and not moves.anyone_has_moved(battle):
        progress.phase = Phase.DEPLOYMENT
        return
    _roll_initiative(battle)
    while progress.phase is Phase.TARGETING or progress.has_rolled(progress.phase):
        progress.phase = progress.phase.following


def _close(battle: Battle, phase: Phase) -> None:
    match phase:
        case Phase.DEPLOYMENT:
            deployment.deploy_the_rest(battle)
            _roll_initiative(battle)
        case Phase.MOVEMENT:
            phases.burn_those_who_stayed(battle)
            sweep(battle)
        case Phase.WEAPONS:
            _roll_weapon_attacks(battle)
        case Phase.PHYSICAL:
            resolution.resolve_physical_attacks(battle)
    phases.make_piloting_rolls(battle)
    readiness.moved_on(battle.game)
    changing(battle).phase = phase.following


def _roll_initiative(battle: Battle) -> None:
    teams = readiness.sides(battle.game)
    if len(teams) > 1 and battle.units.seen_by(BYSTANDER):
        roll_for_the_turn(battle.game, teams)


def _roll_weapon_attacks(battle: Battle) -> None:
    """In the book's order: TAG, the shells that are due, and then the weapons."""
    for team in readiness.sides(battle.game):
        if _fire_order(battle, team) == "best":
            declare_best_fire(battle, team)
    phases.land_shells(battle)
    phases.make_piloting_rolls(battle)
    strike_from_swarms(battle)
    resolution.resolve_weapons(battle)


def _fire_order(battle: Battle, team: str) -> str:
    return standing_order(battle.game, team, _TOGETHER[Phase.WEAPONS][0])


def _units(count: int) -> str:
    return "a unit" if count == 1 else f"{count} units"
