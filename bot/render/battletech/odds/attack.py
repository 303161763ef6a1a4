"""An attack that has not been rolled: offered, declared, or reckoned."""

from collections import Counter
from typing import NamedTuple, Self

from bot.base.markdown import bracketed_terms, counted, escape, working
from bot.render.battletech.steps.attacks import titled
from bot.render.chances import decimal, percent
from bot.render.drawing.chart import Chart, Series
from rules.battletech.gunnery.odds import ShotOdds, VolleyOdds
from rules.battletech.melee.planning import MeleePlan, MeleeRoll
from rules.battletech.ruleset.model import Ruleset
from rules.dice.distribution import Distribution
from rules.names import listed

_MOST_BARS = 13


def parties(found: VolleyOdds) -> str:
    situation = found.volley.situation
    attacker = situation.attacker.name if situation.attacker else "Fire"
    away = "" if situation.distance is None else f", {counted(situation.distance, 'hex', 'hexes')}"
    return escape(f"{attacker} at {situation.target_name}{away}")


def outlook_lines(rules: Ruleset, found: VolleyOdds) -> list[str]:
    attacker = found.volley.situation.attacker
    heats = attacker is None or attacker.has_heat_scale
    shots = Counter(_Prospect.of(each, heats=heats) for each in found.prospects)
    silent = Counter(f"{each.weapon} {each.why}" for each in found.volley.silent)
    lines = [line for shot, count in shots.items() for line in shot.lines(count)]
    lines += [f"Left out: {_times(count)}{escape(line)}" for line, count in silent.items()]
    together = f"Together: {decimal(found.mean)} damage on average"
    if found.heat is not None:
        made = sum(each.shot.heat for each in found.prospects)
        after = f"**{found.heat}** at the turn's end{heat_penalties(rules, found.heat)}"
        lines += [together, f"{made} heat, for {after}"]
    elif len(found.prospects) > 1:
        lines.append(together)
    return lines


def swing_damage(swing: MeleeRoll) -> str:
    """Empty for one that does none."""
    return f"{swing.dice}D6" if swing.dice else str(swing.damage or "")


def melee_lines(attack: MeleePlan) -> list[str]:
    return [
        f"{titled(attack.order.kind.words, swing.details)} {working(swing.needed)}"
        + (f", {points} damage" if (points := swing_damage(swing)) else "")
        for swing in attack.swings
    ]


def damage_chart(target: str, damage: Distribution) -> Chart:
    """Misses have a bar of their own, and the rest share as few as can still be read."""
    width = 1 if len(damage) <= _MOST_BARS else -(-int(max(damage.weights)) // (_MOST_BARS - 1))
    bars = damage.map(lambda points: -(-points // width))
    numbers = sorted(map(int, bars.weights))
    return Chart(
        title=f"Damage to {target}",
        x_label="Points",
        ticks=[
            f"{(n - 1) * width + 1}-{n * width}" if n and width > 1 else str(n) for n in numbers
        ],
        series=[Series("Chance", [bars.weights[n] / bars.total for n in numbers])],
    )


def _times(count: int) -> str:
    return f"{count}× " if count > 1 else ""


class _Prospect(NamedTuple):
    """One shot in words, so that shots which read alike are counted together."""

    weapon: str
    chance: str
    figures: str
    terms: str

    @classmethod
    def of(cls, odds: ShotOdds, *, heats: bool) -> Self:
        shot = odds.shot
        figures = [f"{decimal(odds.damage.mean)} damage"] if odds.damage.mean else []
        figures += [f"{shot.heat} heat"] if heats and shot.heat else []
        return cls(
            titled(shot.weapon.name, shot.details),
            f"{shot.needed.value}+, **{percent(odds.chance)}**",
            ", ".join(figures),
            bracketed_terms(shot.needed),
        )

    def lines(self, count: int) -> list[str]:
        """The figures start their lines, where a phone does not wrap them."""
        each = " each" if count > 1 and self.figures else ""
        detail = f"{self.figures}{each}{self.terms}".strip()
        heading = f"**{_times(count)}{self.weapon}** {self.chance}"
        return [heading, f"- {detail}"] if detail else [heading]


def heat_penalties(rules: Ruleset, heat: int) -> str:
    scale = rules.heat
    forms = {
        "−{} MP": scale.mp,
        "+{} to hit": scale.to_hit,
        "{}+ to avoid a shutdown": scale.shutdown,
        "{}+ to avoid an explosion": scale.explosion,
    }
    if heat >= scale.certain_shutdown:
        forms["a shutdown"] = forms.pop("{}+ to avoid a shutdown")
    words = [form.format(n) for form, table in forms.items() if (n := table.at(heat, 0))]
    return f": {listed(words)}" if words else ""
