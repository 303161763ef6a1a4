"""The words for a weapon or profile that a house rule made or changed."""

from bot.base.markdown import counted, escape
from bot.render.house_rules import HouseRuleWords, describe_house_rule
from bot.render.report import describe
from bot.render.warstrike.roster import stat_line, weapon_profile
from rules.warstrike.ruleset.profiles import Profile, Weapon
from rules.warstrike.system import OwnWeaponPrevails


@describe_house_rule.register
def _(weapon: Weapon) -> HouseRuleWords:
    return HouseRuleWords("WarStrike weapon", f"`{weapon_profile(weapon)}`")


@describe_house_rule.register
def _(profile: Profile) -> HouseRuleWords:
    squad = f"{counted(profile.models, 'model')} with {escape(profile.weapon)}"
    return HouseRuleWords("WarStrike profile", f"{squad}, `{stat_line(profile.stats)}`")


@describe.register
def _(step: OwnWeaponPrevails) -> str:
    return f"⚠ {escape(step.weapon)} keeps its figures from `/weapon add` until `/weapon remove`."
