"""The tables of group rolls and of initiative, which fill in as players press."""

from collections.abc import Iterable, Sequence

from bot.base.markdown import escape, mention, rolled
from bot.render.dice.rolls import dice_shown, footnote, has_entered_dice, result
from bot.render.report import describe
from rules.dice.notation.expression import Throw
from rules.dice.rolling import ThrowResult
from rules.names import listed
from rules.rolls.calls import Call
from rules.rolls.group_rolls import GroupRoll, Standings
from rules.rolls.initiative import THE_BOT, Initiative, InitiativeRolled


def group_roll_text(standings: Standings) -> tuple[str, list[str]]:
    roll, places = standings.roll, standings.places
    throw = roll.throw
    lines = [
        f"{_ordinal(rank)} {mention(seat)}: {_thrown(throw, outcome)}"
        for rank, seat, outcome in places
    ]
    if throw.counts_successes and len(places) > 1:
        lines.append(f"Successes in all: **{sum(place.outcome.total for place in places):,}**")
    if roll.secret and not roll.closed:
        lines += [f"Rolled: {_names(roll, roll.rollers)}"] if roll.rollers else []
        lines.append("The results stay sealed until the roll closes.")
    lines += _progress(roll)
    headline = _title(roll)
    if throw.comparison and places:
        passed = sum(bool(place.outcome.success) for place in places)
        headline += f" → {passed} of {len(places)} succeed"
    elif roll.closed and places:
        headline += f" → {_names(roll, (p.seat for p in places if p.rank == 1))} on top"
    entered = has_entered_dice(place.outcome for place in places)
    return headline, lines + footnote([throw], entered=entered)


def answer_lines(standings: Standings, player: str) -> list[str]:
    """One answer to a roll that stays open. The table is on the message that called for it."""
    roll = standings.roll
    own = [place.outcome for place in standings.places if roll.rollers[place.seat] == player]
    dice = _thrown(roll.throw, own[0]) if own else "sealed until the roll closes"
    notes = footnote([], entered=has_entered_dice(own))
    return [f"{mention(player)} answers {_title(roll)}: {dice}", *_progress(roll), *notes]


def initiative_answer_lines(initiative: Initiative, seats: Sequence[str]) -> list[str]:
    """The same, for the seats that one command rolled for."""
    rolls = {seat: initiative.rolls[seat][0] for seat in seats}
    lines = [
        f"Initiative for {_roller(initiative, s)}: {rolled(roll)}{_bonus(initiative, s)}"
        for s, roll in rolls.items()
    ]
    entered = any(roll.entered for roll in rolls.values())
    return [*lines, *_progress(initiative), *footnote([], entered=entered)]


def initiative_text(initiative: Initiative) -> tuple[str, list[str]]:
    ladder = [initiative.totals(seat) for seat in initiative.order]
    lines = [
        f"{_ordinal(ladder.index(initiative.totals(seat)) + 1)} {_roller(initiative, seat)}: "
        + ", tied, then ".join(map(rolled, initiative.rolls[seat]))
        + _bonus(initiative, seat)
        for seat in initiative.order
    ]
    lines += _progress(initiative)
    headline = (
        f"Initiative for turn {initiative.turn}{', rolled again' if initiative.again else ''}"
    )
    if initiative.closed and initiative.order:
        headline += f" → {_name(initiative, initiative.order[0])} wins"
    entered = any(roll.entered for rolls in initiative.rolls.values() for roll in rolls)
    return headline, lines + footnote([], entered=entered)


def initiative_line(initiative: Initiative) -> str:
    """The turn's initiative in brief."""
    if not initiative.closed:
        owed = f", waiting for {_names(initiative, initiative.owed)}" if initiative.owed else ""
        return f"Initiative: being rolled{owed}"
    order = ", ".join(_name(initiative, seat) for seat in initiative.order)
    return f"Initiative, winner first: {order}" if order else "Initiative: called off"


@describe.register
def _(step: InitiativeRolled) -> str:
    initiative = step.initiative
    rolls = (
        f"{escape(team)} {' then '.join(map(rolled, initiative.rolls[team]))}"
        + _bonus(initiative, team)
        for team in initiative.order
    )
    return f"Initiative: {', '.join(rolls)}, so {escape(initiative.order[0])} wins"


def _bonus(initiative: Initiative, seat: str) -> str:
    return f" ({initiative.bonuses[seat]:+} for command)" if seat in initiative.bonuses else ""


def _title(roll: GroupRoll) -> str:
    return f"{escape(roll.label) or 'Group roll'}, {escape(roll.dice)}"


def _thrown(throw: Throw, outcome: ThrowResult) -> str:
    return f"{dice_shown(throw, outcome)} = **{result(throw, outcome)}**"


def _progress(call: Call) -> list[str]:
    if call.closed and not call.rollers:
        return ["Closed before anyone rolled."]
    if call.owed:
        return [f"{'Did not roll' if call.closed else 'Waiting for'}: {_names(call, call.owed)}"]
    if call.closed:
        return []
    return [f"Anyone may roll, until {mention(call.caller)} closes it."]


def _name(call: Call, seat: str) -> str:
    return escape(seat) if call.by_team else mention(seat)


def _names(call: Call, seats: Iterable[str]) -> str:
    return listed([_name(call, seat) for seat in seats])


def _roller(call: Call, seat: str) -> str:
    player = call.rollers[seat] if call.by_team else THE_BOT
    return _name(call, seat) + ("" if player == THE_BOT else f" ({mention(player)})")


def _ordinal(rank: int) -> str:
    """Discord would renumber a list that has ties."""
    ending = "th" if 11 <= rank % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(rank % 10, "th")
    return f"{rank}{ending}"
