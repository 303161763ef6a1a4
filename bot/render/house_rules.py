"""A channel's house rules, in words."""

from collections.abc import Sequence

from bot.base.markdown import counted, escape, signed
from bot.render.warstrike.roster import stat_line, weapon_profile
from rules.battletech.design.weapons import Weapon
from rules.battletech.ruleset.model import Gun
from rules.battletech.ruleset.topics import payload_words
from rules.house_adoption.differences import Differences
from rules.topics import Topic
from rules.warstrike.ruleset.profiles import Profile


def summary_lines(found: Differences) -> list[str]:
    rounds = [
        ("Round", name, "; ".join(f"{escape(g)} {payload_words(p)}" for g, p in payloads.items()))
        for name, payloads in found.rounds.items()
    ]
    lines = [f"{kind} **{escape(name)}**: {words}" for kind, name, words in rounds + _others(found)]
    return lines or ["They change no figure of the rules in use."]


def with_house_topics(topics: Sequence[Topic], found: Differences) -> list[Topic]:
    """The titles tell a house rule from any other topic that has its name."""
    rounds = [next(topic for topic in topics if topic.name == name) for name in found.rounds]
    return [
        *(topic.model_copy(update={"title": "Round, by house rule"}) for topic in rounds),
        *(
            Topic(name=name, title=f"{kind}, by house rule", lines=(words,))
            for kind, name, words in _others(found)
        ),
        *(topic for topic in topics if topic not in rounds),
    ]


def _others(found: Differences) -> list[tuple[str, str, str]]:
    """The kind, the name and the figures of all but the rounds."""
    arms = found.warstrike_weapons
    return [
        *(("Gun", name, _gun(gun)) for name, gun in found.guns.items()),
        *(("Weapon", name, _weapon(weapon)) for name, weapon in found.weapons.items()),
        *(("WarStrike weapon", name, f"`{weapon_profile(arms[name])}`") for name in arms),
        *(("WarStrike profile", name, _profile(p)) for name, p in found.profiles.items()),
    ]


def _gun(gun: Gun) -> str:
    rounds = f", with the rounds of {escape(gun.fires_as)}" if gun.fires_as else ""
    return f"reaches {counted(gun.range, 'map')}{rounds}"


def _weapon(weapon: Weapon) -> str:
    damage = "/".join(map(str, weapon.damage_by_range or [weapon.damage]))
    salvo = f"{weapon.rack} × {damage}" if weapon.rack > 1 else damage
    parts = {
        f"fires as {escape(weapon.gun or '')}": weapon.gun,
        f"{weapon.family} family": weapon.family != "direct",
        f"{salvo} damage": not weapon.gun,
        f"{weapon.heat} heat": True,
        f"range {'/'.join(map(str, weapon.ranges))}": any(weapon.ranges),
        f"minimum {weapon.minimum}": weapon.minimum,
        f"{signed(weapon.to_hit)} to hit": weapon.to_hit,
        f"explodes for {weapon.explosion}": weapon.explosion,
        f"{weapon.shots_per_ton} shots a ton": weapon.shots_per_ton,
        "inert ammunition": weapon.inert_ammo,
    }
    return ", ".join(filter(parts.get, parts))


def _profile(profile: Profile) -> str:
    squad = f"{counted(profile.models, 'model')} with {escape(profile.weapon)}"
    return f"{squad}, `{stat_line(profile.stats)}`"
