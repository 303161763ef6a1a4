"""The odds by the built-in figures, beside those by the house rules."""

from collections.abc import Iterator, Sequence

from bot.base.markdown import escape, sentence_case
from bot.render.chances import decimal, percent
from bot.render.house_rules import Figures, side_by_side
from rules.battletech.artillery.odds import ShellOdds, UnitRisk
from rules.battletech.design.designs import Kind
from rules.battletech.gunnery.odds import ShotOdds, VolleyOdds


def volleys_compared(built_in: VolleyOdds, house: VolleyOdds) -> Iterator[str]:
    """Each weapon that fares differently, and then the whole volley."""
    before, after = _by_weapon(built_in), _by_weapon(house)
    for name in after | before:
        old, new = (_shots(shots.get(name, [])) for shots in (before, after))
        if old != new:
            yield from (escape(name), *side_by_side(old, new))
    if len(after | before) > 1 or house.heat is not None:
        yield from ("Together", *side_by_side(_volley(built_in), _volley(house)))


def shells_compared(built_in: ShellOdds, house: ShellOdds) -> Iterator[str]:
    yield from side_by_side({"hits": percent(built_in.chance)}, {"hits": percent(house.chance)})
    before, after = ({risk.name: risk for risk in odds.risks} for odds in (built_in, house))
    for name in after | before:
        yield escape(sentence_case(name))
        yield from side_by_side(_risk(before.get(name)), _risk(after.get(name)))


def _by_weapon(found: VolleyOdds) -> dict[str, list[ShotOdds]]:
    shots: dict[str, list[ShotOdds]] = {}
    for each in found.prospects:
        shots.setdefault(each.shot.weapon.name, []).append(each)
    return shots


def _shots(shots: Sequence[ShotOdds]) -> Figures:
    if not shots:
        return {}
    return {
        "hits": percent(sum(each.chance for each in shots) / len(shots)),
        "damage": decimal(sum(each.damage.mean for each in shots)),
        "heat": str(sum(each.shot.heat for each in shots)),
    }


def _volley(found: VolleyOdds) -> Figures:
    heat = {} if found.heat is None else {"heat at the turn's end": str(found.heat)}
    return {"damage": decimal(found.mean), **heat}


def _risk(risk: UnitRisk | None) -> Figures:
    if risk is None:
        return {}
    harm = "troopers lost" if risk.kind is Kind.INFANTRY else "damage"
    chances = {"critical": risk.critical, "set on fire": risk.burning}
    return {harm: decimal(risk.damage.mean)} | {k: percent(p) for k, p in chances.items() if p}
