"""The words for a round, gun or weapon that a house rule made or changed."""

from bot.base.markdown import counted, escape, signed
from bot.render.house_rules import HouseRuleWords, describe_house_rule
from rules.battletech.design.weapons import Weapon
from rules.battletech.ruleset.differences import ChangedRound
from rules.battletech.ruleset.model import Gun
from rules.battletech.ruleset.topics import payload_words


@describe_house_rule.register
def _(round_: ChangedRound) -> HouseRuleWords:
    by_gun = [f"{escape(gun)} {payload_words(each)}" for gun, each in round_.payloads.items()]
    return HouseRuleWords("Round", "; ".join(by_gun), has_topic=True)


@describe_house_rule.register
def _(gun: Gun) -> HouseRuleWords:
    rounds = f", with the rounds of {escape(gun.fires_as)}" if gun.fires_as else ""
    return HouseRuleWords("Gun", f"reaches {counted(gun.range, 'map')}{rounds}")


@describe_house_rule.register
def _(weapon: Weapon) -> HouseRuleWords:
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
        "pulse": weapon.pulse,
        f"{weapon.platoon_dice}D6 to a platoon": weapon.platoon_dice,
    }
    return HouseRuleWords("Weapon", ", ".join(filter(parts.get, parts)))
