"""`/mines`: minefields laid by hand, listed, revealed and cleared."""

from typing import Annotated

from bot.base.markdown import counted
from bot.base.reply import Reply
from bot.commands.battletech.options import AS_HEX, LIVING_UNITS, HexOption, Team, offer
from bot.commands.battletech.replies import battle_reply
from bot.commands.shared.replies import private_reply, public_reply, report_reply
from bot.core.command import Context, Group
from bot.core.options import Option, Options, Rolling
from bot.render.battletech.steps.headlines import with_outcome
from bot.render.report import lines_of
from rules.audience import BYSTANDER, EVERYONE
from rules.battletech.grid.hexes import Hex
from rules.battletech.mines import minefields
from rules.battletech.mines.clearing import Clearer
from rules.battletech.mines.minefields import known_minefields
from rules.battletech.state.battle import Battle
from rules.battletech.turn.other_moves import clear_mines

group = Group("mines", "Minefields")

_MINED = offer(lambda battle: map(str, known_minefields(battle, battle.game.actor)))
MinedHex = Annotated[Hex, AS_HEX, Option("A hex with a minefield", suggest=_MINED)]


class LayOptions(Options):
    hex: HexOption
    strength: Annotated[int, Option("The damage that it does", 1, 99)]
    secret: Annotated[bool, Option("Keep it to yourself until it goes off")] = False
    team: Team = None


class ClearOptions(Rolling):
    hex: MinedHex
    by: Annotated[Clearer, Option("Infantry in the hex, or a shot that hit it")] = Clearer.INFANTRY
    unit: Annotated[str | None, Option("The infantry at work", suggest=LIVING_UNITS)] = None


class FieldOptions(Options):
    hex: MinedHex


@group.command("lay")
async def lay(context: Context, options: LayOptions) -> Reply:
    """Lay a minefield by hand; in Total Warfare, at sea too."""
    battle = Battle(context.game)
    team = battle.game.team_for(options.team)
    audience = battle.game.secrets_of(team) if options.secret else EVERYONE
    minefields.lay_by_hand(battle, options.hex, options.strength, team, audience)
    if not options.secret:
        return report_reply(battle.game, f"Mines are laid in {options.hex}")
    # The channel is told nothing, since even the number of secret fields is a secret.
    lines = lines_of(battle.report.seen_by(battle.game.actor))
    return private_reply(f"Secret mines are laid in {options.hex}", *lines)


@group.command("list", lookup=True)
async def list_fields(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """List the minefields that you know of."""
    battle = Battle(context.game)
    known, public = known_minefields(battle, battle.game.actor), known_minefields(battle, BYSTANDER)
    lines = [
        f"{hex_}: {counted(strength, 'point')}{'' if public.get(hex_) == strength else ', secret'}"
        for hex_, strength in known.items()
    ]
    data = {"minefields": {str(hex_): strength for hex_, strength in known.items()}}
    return private_reply(counted(len(known), "minefield"), *lines, data=data)


@group.command("reveal")
async def reveal(context: Context, options: FieldOptions) -> Reply:
    """Show everyone a secret minefield that you know of."""
    strength = minefields.make_public(Battle(context.game), options.hex)
    return public_reply(f"Hex {options.hex} has a {strength}-point minefield")


@group.command("clear")
async def clear(context: Context, options: ClearOptions) -> Reply:
    """Roll to clear a minefield."""
    battle = Battle(context.game)
    unit = battle.own_unit(options.unit) if options.unit else None
    cleared = clear_mines(battle, options.hex, options.by, unit)
    lead = f"The minefield in {options.hex} {'is cleared' if cleared else 'stays'}"
    return battle_reply(battle, lambda steps: with_outcome(lead, steps), data={"cleared": cleared})


@group.command("remove")
async def remove(context: Context, options: FieldOptions) -> Reply:
    """Take a minefield off the map, as a correction."""
    battle = Battle(context.game)
    was_public = options.hex in known_minefields(battle, BYSTANDER)
    minefields.known_field(battle, options.hex).remove(battle.game.actor.sees)
    battle.game.ask_in_play("remove a minefield by hand")
    return (public_reply if was_public else private_reply)(
        f"The minefield in {options.hex} is removed"
    )
