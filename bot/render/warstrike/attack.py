"""The steps of shooting and of close combat."""

from collections.abc import Collection, Sequence

from bot.base.markdown import change, counted, escape
from bot.render.report import StepHeadline, describe
from bot.render.warstrike.dice import faces, kill_rolls, to_hit, to_kill, to_save
from bot.render.warstrike.roster import models_listed
from bot.render.warstrike.tabletop.words import how_far
from rules.report import Ref, Step
from rules.warstrike.assault.rounds import AssaultDeclared, RoundBegun
from rules.warstrike.assault.strikes import StrikesAimed
from rules.warstrike.morale.activation import FellBack
from rules.warstrike.pools import DiceResult, HitsRolled, KillsRolled, MissesRerolled, SavesRolled
from rules.warstrike.ruleset.rulings import Ruled
from rules.warstrike.ruleset.terms import inches, named
from rules.warstrike.sequence import Reacted
from rules.warstrike.shooting.action import GroupAimed, VolleyAimed
from rules.warstrike.shooting.casualties import Losses, LossesChosen
from rules.warstrike.shooting.weapon_groups import WeaponGroup
from rules.warstrike.state.fights import Ending, FightEnded

_MOST_NEWS = 3
_ENDINGS = {
    Ending.WIPED_OUT: "is wiped out",
    Ending.BROKE: "falls back",
    Ending.WITHDREW: "withdraws",
    Ending.STALEMATE: "runs out of rounds and withdraws",
    Ending.REMOVED: "is taken off the roster",
}


def shooting_headline(squad: Ref, steps: Sequence[Step]) -> str:
    name = escape(squad.name)
    if losses := [_losses_in_brief(step) for step in steps if isinstance(step, Losses)]:
        return f"{name} attacks {'; and '.join(losses)}"
    if any(isinstance(step, FellBack) for step in steps):
        return f"{name} fails its leadership test and falls back"
    return f"{name} fails its leadership test and holds its fire"


def assault_headline(attacker: Ref, sides: Collection[Ref], steps: Sequence[Step]) -> str:
    """A squad that is beaten loses its other assaults too, which are not the news."""
    for step in reversed(steps):
        match step:
            case FightEnded(winner, loser) if winner in sides and loser in sides:
                return StepHeadline(_who_won(step), step)
            case RoundBegun(squad) | VolleyAimed(squad):
                return shooting_headline(squad, steps)
            case AssaultDeclared(squad, defender):
                return f"{escape(squad.name)} assaults {escape(defender.name)}"
    return shooting_headline(attacker, steps)


def with_fights(lead: str, steps: Sequence[Step]) -> str:
    """Follow `lead` with the assaults that were decided or, if none was, with the latest losses."""
    news = [_who_won(step) for step in steps if isinstance(step, FightEnded)]
    losses = {step.squad: step for step in steps if isinstance(step, Losses)}
    news = news or [f"{escape(s.squad.name)} has {s.left} left" for s in losses.values()]
    return f"{lead}: {'; '.join(news[:_MOST_NEWS])}" if news else lead


@describe.register
def _(step: Reacted) -> str:
    return f"**{escape(step.squad.name)} uses its defensive fire**"


def _who_won(step: FightEnded) -> str:
    winner, loser = escape(step.winner.name), escape(step.loser.name)
    return f"{winner} wins the assault: {loser} {_ENDINGS[step.ending]}"


def _losses_in_brief(losses: Losses) -> str:
    left = f"{losses.left} left" if losses.left else "wiped out"
    return f"{escape(losses.squad.name)}: {losses.killed or 'none'} killed, {left}"


def rulings_note(steps: Sequence[Step]) -> list[str]:
    codes = {step.ruling for step in steps if isinstance(step, Ruled)}
    in_order = sorted(codes, key=lambda code: int(code[1:]))
    return [f"*Our rulings, explained by /rule: {', '.join(in_order)}.*"] if codes else []


def group_line(group: WeaponGroup) -> str:
    """4 × Slug rifle, 13" diagonally, long range: 8 shots (RoF 2)."""
    measured = group.measured
    parts = [f"{group.models} × {escape(group.weapon.name)}"]
    if measured.sloped:
        how = "diagonally" if measured.diagonal else "horizontally"
        parts.append(f"{named(group.weapon.shot)} measures {inches(measured.distance)} {how}")
    if measured.long:
        parts.append(f"long range past {inches(measured.awareness)}")
    (_, rof), *stages = group.rate.stages
    rate = ", ".join([f"RoF {rof}", *(f"{rule} → {left}" for rule, left in stages)])
    return f"{', '.join(parts)}: {counted(group.pool.size, 'shot')} ({rate})"


@describe.register
def _(step: VolleyAimed) -> str:
    where = how_far(step.range, step.height)
    return f"At {escape(step.target.name)}, {where}, {step.order.firing.phrase}"


@describe.register
def _(step: GroupAimed) -> str:
    return group_line(step.group)


@describe.register
def _(step: StrikesAimed) -> str:
    return f"In base contact: {counted(step.models, 'strike')}"


@describe.register
def _(step: HitsRolled) -> str:
    return f"{to_hit(step.test)}. {_dice(step.dice)}**{counted(step.dice.successes, 'hit')}**"


@describe.register
def _(step: MissesRerolled) -> str:
    again = f"Twin-linked, {counted(step.misses, 'miss', 'misses')} again"
    return f"{again}. {_dice(step.dice)}**{counted(step.dice.successes, 'more hit')}**"


@describe.register
def _(step: SavesRolled) -> str:
    return f"{to_save(step.test)}. {_dice(step.dice)}**{step.unsaved} unsaved**"


@describe.register
def _(step: KillsRolled) -> str:
    dice = f"{kill_rolls(step.kill_rolls)} " if step.kill_rolls else ""
    return f"{to_kill(step.pool)}. {dice}**{counted(step.kills, 'kill')}**"


def _dice(dice: DiceResult) -> str:
    throws = [faces(rolls) for rolls in (dice.rolls, dice.confirmations) if rolls]
    return f"{' then '.join(throws)} " if throws else ""


@describe.register
def _(step: Losses) -> str:
    if not step.lost:
        return ""
    name, count = escape(step.squad.name), step.killed
    unseen = (
        f" No others can be seen: {counted(step.unseen, 'kill')} wasted." if step.unseen else ""
    )
    if step.squad.id is None:
        return f"{name}: remove {counted(count, 'model')}, leaving {step.left}.{unseen}"
    strength = change(step.left + count, step.left)
    return f"{name} loses {models_listed(step.lost)}: models {strength}.{unseen}"


@describe.register
def _(step: LossesChosen) -> str:
    lost = models_listed(step.lost)
    return f"{escape(step.squad.name)} loses {lost} to that attack, and has {step.left} left."


@describe.register
def _(step: FightEnded) -> str:
    return f"**{_who_won(step)}**"


@describe.register
def _(step: RoundBegun) -> str:
    return f"Round {step.number} of {step.of} for {escape(step.squad.name)}"


@describe.register
def _(step: Ruled | AssaultDeclared) -> str:  # noqa: ARG001
    return ""
