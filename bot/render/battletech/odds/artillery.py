"""The odds of an artillery shot, as words and as a chart."""

from collections import Counter
from fractions import Fraction

from bot.base.markdown import bracketed_terms, counted, escape, sentence_case
from bot.render.chances import decimal, percent
from bot.render.drawing.chart import Chart, Series
from rules.battletech.artillery.odds import Flight, ShellOdds, UnitRisk
from rules.battletech.design.designs import INFANTRY_KINDS, Kind
from rules.battletech.grid.hexes import Direction

_MOST_VALUES = 6  # of damage, that are listed one by one
_MOST_SPARSE = 13  # bars, where only the values that can come up have one


def forecast_headline(forecast: ShellOdds) -> str:
    first, *others = forecast.flights
    subject = counted(len(forecast.flights), "shell") if others else escape(first.shell.name)
    words = (
        f"{subject} → {percent(forecast.chance)} {'for at least one hit' if others else 'to hit'}"
    )
    if forecast.risks and forecast.risks[0].damage.mean:
        words += f"; {escape(forecast.risks[0].name)} {_mean(forecast.risks[0])}"
    return words


def forecast_lines(forecast: ShellOdds, turn: int) -> list[str]:
    flights = Counter(_flight_line(flight, turn) for flight in forecast.flights)
    lines = [f"{count} × {line}" if count > 1 else line for line, count in flights.items()]
    for risk in forecast.risks:
        lines += _peril_lines(risk)
    if not forecast.risks:
        lines.append("It can harm no unit that you know of")
    scattering = next((flight for flight in forecast.flights if flight.scatter), None)
    return [*lines, *(_scatter_lines(scattering) if scattering else ())]


def forecast_chart(forecast: ShellOdds) -> Chart:
    """The damage to the first unit in peril or, where there is none, how far the shell strays."""
    if risk := next((risk for risk in forecast.risks if risk.damage.mean), None):
        weights, total = risk.damage.weights, risk.damage.total
        values = sorted(map(int, weights))
        aside = ""
        if len(values) > _MOST_SPARSE:
            # A bar for no damage at all would dwarf so many others.
            values = list(range(values[0] or values[1], values[-1] + 1))
            aside = f" (none: {percent(Fraction(weights[0], total))})" if 0 in weights else ""
        troops = risk.kind is Kind.INFANTRY
        return Chart(
            title=f"{'Losses of' if troops else 'Damage to'} {risk.name}{aside}",
            x_label="Troopers" if troops else "Points",
            ticks=[str(value) for value in values],
            series=[Series("Chance", [weights.get(value, 0) / total for value in values])],
        )
    flight = forecast.flights[0]
    strays = {0: flight.chance}
    for scatter, chance in flight.scatter:
        strays[scatter.distance] = strays.get(scatter.distance, 0) + chance
    return Chart(
        title=f"Where the {flight.shell.name} lands",
        x_label="Hexes from the aim",
        ticks=[str(distance) for distance in sorted(strays)],
        series=[Series("Chance", [float(strays[distance]) for distance in sorted(strays)])],
    )


def _flight_line(flight: Flight, turn: int) -> str:
    shell = flight.shell
    if flight.needed:
        chance = f"{flight.needed.value}+, **{percent(flight.chance)}**"
        words = f"needs {chance}{bracketed_terms(flight.needed)}"
    elif shell.certainty:
        words = f"cannot miss, as {shell.certainty}"
    else:
        words = "finds no unit marked by TAG; name a target"
    later = f". It lands on turn {shell.lands}" if shell.lands > turn else ""
    return f"{escape(shell.name)} {words}{later}"


def _peril_lines(risk: UnitRisk) -> list[str]:
    name, damage = escape(sentence_case(risk.name)), risk.damage
    if risk.burning:
        return [f"{name} is set on fire: **{percent(risk.burning)}**"]
    if not damage.mean:
        return [f"{name} takes no damage"]
    lines = [f"{name} is hurt **{percent(damage.chance(bool))}** of the time, and {_mean(risk)}"]
    what = "lost" if risk.kind is Kind.INFANTRY else "damage"
    values = sorted(value for value in damage.weights if value)
    if len(values) > _MOST_VALUES:
        lines.append(f"- From {values[0]} to {values[-1]} when it is hurt")
    else:
        chances = (percent(Fraction(damage.weights[value], damage.total)) for value in values)
        lines += [f"- **{v}** {what}: {p}" for v, p in zip(values, chances, strict=True)]
    if risk.kind not in INFANTRY_KINDS:
        lines.append(f"- A critical hit or worse: **{percent(risk.critical)}**")
    return lines


def _mean(risk: UnitRisk) -> str:
    mean = decimal(risk.damage.mean)
    loss = f"loses {mean} troopers" if risk.kind is Kind.INFANTRY else f"takes {mean} damage"
    return f"{loss} on average"


def _scatter_lines(flight: Flight) -> list[str]:
    spots = {(s.direction, s.distance): s for s, _ in flight.scatter}
    distances = sorted({distance for _, distance in spots})
    span = f"{distances[0]} to {distances[-1]} hexes"
    reach = span if len(distances) > 1 else counted(distances[0], "hex", "hexes")
    if flight.scatter[0][0].distance_roll:
        each = percent((1 - flight.chance) / len(spots))
        chances = f", with {each} for each of those {len(spots)} hexes"
    else:
        shares = {
            d: sum((p for s, p in flight.scatter if s.distance == d), Fraction()) for d in distances
        }
        chances = ": " + " · ".join(f"**{d}** {percent(share)}" for d, share in shares.items())
    lines = [f"A miss lands {reach} away in one of six directions{chances}"]
    for direction in Direction if flight.shell.hex else ():
        row = [spots[direction, distance] for distance in distances]
        hexes = dict.fromkeys("off the map" if s.off_the_map else str(s.hex) for s in row)
        lines.append(f"- {sentence_case(direction)}: {', '.join(hexes)}")
    return lines
