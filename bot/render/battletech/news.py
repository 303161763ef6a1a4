"""A report as news: a line for each unit to which something happened, and the rest by topic."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from bot.base.markdown import counted, escape
from bot.render.battletech.names import attacker_name, subject
from bot.render.battletech.steps.artillery import fall_of_shot
from bot.render.battletech.steps.headlines import by_unit, fate, mishaps, toll
from bot.render.battletech.steps.units import move_headline
from bot.render.colors import squares_of
from bot.render.summary import News, Topic, retold
from rules.battletech.artillery import steps as artillery
from rules.battletech.damage import steps as damage
from rules.battletech.damage.collapse import Collapsed
from rules.battletech.damage.ejection import Ejected
from rules.battletech.damage.heat import Heated
from rules.battletech.design.locations import location_name
from rules.battletech.electronics import steps as electronics
from rules.battletech.gunnery import steps as gunnery
from rules.battletech.mines.delivery import MinesWasted
from rules.battletech.mines.minefields import MinesLaid, MinesTried
from rules.battletech.movement.leaving import LeftAboard
from rules.battletech.movement.mishaps.steps import Displaced
from rules.battletech.movement.moving import Moved
from rules.battletech.scenarios.markers import MarkersHeld
from rules.battletech.scenarios.prize import Dropped, PickedUp
from rules.battletech.scenarios.scans import ScanRolled
from rules.battletech.state.passengers import LeftWreck
from rules.battletech.state.steps import Destroyed, Revealed, RollsOwed, UnitStep, Wounded
from rules.battletech.targeting.orders import AttackRolled, Engaged
from rules.battletech.targeting.tag import Tagged
from rules.battletech.terrain.fire_spread import SpreadRolled
from rules.battletech.terrain.ignition import Ignited
from rules.battletech.terrain.woods import WoodsBlasted
from rules.battletech.turn.deployment import Deployed, Hid
from rules.battletech.turn.phases import TurnBegan
from rules.battletech.turn.queue import QueuedOrderLapsed, QueuedShotFired
from rules.battletech.turn.resolution import Lapsed
from rules.battletech.turn.summary import ToMark
from rules.battletech.turn.withdrawal import MustWithdraw, NoNearerHome
from rules.battletech.units import Unit
from rules.battletech.units.fates import Loss
from rules.names import listed
from rules.report import Ref, ReportEntry, Step, steps_of

_TOPICS: Mapping[type[Step], Topic] = {
    ToMark: Topic.HIT,
    Ejected: Topic.CRIPPLED,
    LeftWreck: Topic.HIT,
    Lapsed: Topic.WARNINGS,
    QueuedOrderLapsed: Topic.WARNINGS,
    Revealed: Topic.WARNINGS,
    electronics.SwitchedOver: Topic.MINOR,
    electronics.Cooled: Topic.MINOR,
    RollsOwed: Topic.WARNINGS,
    artillery.Aimed: Topic.SHELLS,
    artillery.CameDownUnseen: Topic.SHELLS,
    MinesLaid: Topic.GROUND,
    MinesWasted: Topic.GROUND,
    WoodsBlasted: Topic.GROUND,
    Collapsed: Topic.GROUND,
    Displaced: Topic.MOVES,
    Deployed: Topic.MOVES,
    **dict.fromkeys((PickedUp, Dropped, ScanRolled, MarkersHeld), Topic.WARNINGS),
    Hid: Topic.MOVES,
    LeftAboard: Topic.MOVES,
    MustWithdraw: Topic.CRIPPLED,
    NoNearerHome: Topic.WARNINGS,
    TurnBegan: Topic.TURN,
}


def battle_news(entries: Sequence[ReportEntry], roster: Iterable[Unit]) -> list[News]:
    steps = [entry.step for entry in entries]
    squares = squares_of({unit.ref: unit.team for unit in roster})
    deeds, own_steps = _deeds(steps), by_unit(steps)
    news = []
    for ref in {**own_steps, **deeds}:
        own = own_steps.get(ref, [])
        if told := _destruction(own) or _harm(own, deeds.get(ref, [])):
            topic, words = told
            line = f"{squares.get(ref, '')}**{subject(ref.name)}** {words}"
            news.append(News(topic, line, ref.name))
    return [*news, *filter(None, map(_event, steps)), *_fires(steps), *retold(steps, _TOPICS)]


def _destruction(steps: Sequence[UnitStep]) -> tuple[Topic, str] | None:
    end = next((step for step in steps if isinstance(step, Destroyed)), None)
    if end is None:
        return None
    verb = listed(fate(steps)) or "is out of the game"
    cause = "" if end.fate.loss is Loss.LEFT_THE_MAP else f": {escape(str(end.fate))}"
    return Topic.LOST, f"{verb}{cause}{f', by {escape(attacker_name(end.by))}' if end.by else ''}"


def _harm(steps: Sequence[UnitStep], deeds: Sequence[str]) -> tuple[Topic, str] | None:
    hurt, grave = toll(steps), mishaps(steps)
    mined = [
        f"sets off mines in {step.hex}"
        for step in steps
        if isinstance(step, MinesTried) and step.check.passed
    ]
    verbs = [*deeds, *mined, *hurt, *grave]
    heats = steps_of(Heated, steps)
    heat = heats[-1].after if heats else 0
    if not verbs:
        return (Topic.MINOR, f"is at heat {heat}") if heat else None
    topic = Topic.CRIPPLED if grave else Topic.HIT if hurt or mined else Topic.MINOR
    return topic, ". ".join(
        [", ".join(verbs), *_inside(steps), *([f"Heat {heat}"] if heat else [])]
    )


def _inside(steps: Sequence[UnitStep]) -> Iterator[str]:
    """What the critical hits struck, and the warrior's wounds."""
    slots = [step.item for step in steps if isinstance(step, damage.SlotHit) and not step.harmless]
    if slots:
        yield f"Critical: {escape(', '.join(dict.fromkeys(slots)))}"
    if wounds := [step.after for step in steps if isinstance(step, Wounded)]:
        yield counted(wounds[-1], "wound")


def _deeds(steps: Sequence[Step]) -> dict[Ref, list[str]]:
    """What each attacker came to, where no line about its target would tell."""
    deeds: dict[Ref, list[str]] = {}
    shots: dict[Engaged, list[AttackRolled]] = {}
    engaged = None
    for step in steps:
        if isinstance(step, Engaged):
            engaged = step
        elif isinstance(step, AttackRolled) and engaged:
            shots.setdefault(engaged, []).append(step)
        elif isinstance(step, gunnery.Jammed) and engaged and engaged.attacker:
            weapon = escape(shots[engaged][-1].weapon)
            deeds.setdefault(engaged.attacker, []).append(f"jams its {weapon}")
    for attack, rolls in shots.items():
        if attack.attacker and not any(roll.check.passed for roll in rolls):
            deeds.setdefault(attack.attacker, []).append(f"misses {escape(attack.target.name)}")
    return deeds


def _event(step: Step) -> News | None:
    """For the steps whose own words are made for the working."""
    match step:
        case artillery.Arrived():
            return News(Topic.SHELLS, fall_of_shot(step))
        case QueuedShotFired(unit):
            return News(Topic.SHELLS, f"{escape(unit.name)} fires, as it was queued")
        case Tagged(unit, check):
            return News(
                Topic.SHELLS, f"TAG {'marks' if check.passed else 'misses'} {escape(unit.name)}"
            )
        case Moved():
            return News(Topic.MOVES, move_headline(step), step.unit.name)
        case damage.CriticalCheck(unit, on_paper=True) if step.hits or step.blown_off:
            where = location_name(step.location)
            what = f"{counted(step.hits, 'critical hit')} to roll" if step.hits else "blown off"
            return News(Topic.CRIPPLED, f"{subject(unit.name)}, {where}: {what}", unit.name)
    return None


def _fires(steps: Sequence[Step]) -> Iterator[News]:
    caught = (
        step.hex
        for step in steps
        if isinstance(step, Ignited) or (isinstance(step, SpreadRolled) and step.check.passed)
    )
    if hexes := list(dict.fromkeys(map(str, caught))):
        yield News(Topic.GROUND, f"Fire breaks out in {listed(hexes)}")
