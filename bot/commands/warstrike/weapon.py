"""`/weapon`: the channel's own WarStrike weapons."""

from typing import Annotated

from bot.base.markdown import escape
from bot.base.reply import Reply
from bot.commands.shared.replies import private_reply, public_reply
from bot.commands.warstrike import suggest
from bot.core.command import Context, Group
from bot.core.options import Option, Options
from bot.render.warstrike.roster import weapon_line, weapon_profile
from rules.names import exact
from rules.warstrike.ruleset.model import standard_ruleset
from rules.warstrike.ruleset.statlines import WEAPON_EXAMPLE
from rules.warstrike.state.armory import add_weapon, ruleset_of
from rules.warstrike.state.roster import remove_weapon

group = Group("weapon", "WarStrike: this channel's weapons")


class AddOptions(Options):
    name: Annotated[str, Option("What to call it; a name in use changes that weapon")]
    profile: Annotated[str, Option(f"Like {WEAPON_EXAMPLE}")]


@group.command("add")
async def add(context: Context, options: AddOptions) -> Reply:
    """Add a weapon of your own, or change one."""
    before = exact(options.name, ruleset_of(context.game).weapons)
    weapon = add_weapon(context.game, options.name, options.profile)
    was = [f"It was `{weapon_profile(before)}`"] if before else []
    return public_reply(
        f"{escape(weapon.name)} is {'changed' if before else 'added'}",
        f"`{weapon_profile(weapon)}`",
        *was,
        data=weapon.model_dump(mode="json"),
    )


@group.command("list", lookup=True)
async def list_weapons(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Show every weapon that squads here can carry."""
    weapons = ruleset_of(context.game).weapons
    samples = [w for name, w in weapons.items() if w == standard_ruleset().weapons.get(name)]
    own = [weapon for weapon in weapons.values() if weapon not in samples]
    lines = []
    for title, listed in (("This channel's", own), ("Invented samples", samples)):
        if listed:
            lines += [f"{title}:", *(f"- {weapon_line(weapon)}" for weapon in listed)]
    return private_reply("WarStrike weapons", *lines, data={"weapons": list(weapons)})


class RemoveOptions(Options):
    name: Annotated[str, Option("The weapon", suggest=suggest.removable_weapons)]


@group.command("remove")
async def remove(context: Context, options: RemoveOptions) -> Reply:
    """Remove one of this channel's weapons."""
    weapon = remove_weapon(context.game, options.name)
    return public_reply(f"{escape(weapon.name)} is removed", f"It was `{weapon_profile(weapon)}`")
