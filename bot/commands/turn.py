"""`/turn`: the clock that every game in the channel shares."""

from bot.commands.battletech.artillery import shell_line
from bot.commands.battletech.recount import recount
from bot.commands.telling import tell, whisper
from bot.commands.warstrike.replies import standing_lines
from bot.core.command import Context, Group
from bot.core.options import Options, Rolling
from bot.core.reply import Button, Reply
from bot.render.battletech.headlines import with_outcome
from bot.render.calls import initiative_line
from bot.render.text import counted, escape
from rules.battletech import turn
from rules.battletech.artillery.firing import known_shells
from rules.battletech.battle import Battle
from rules.battletech.damage.falls import rolls_owed
from rules.dice import initiative
from rules.names import listed
from rules.warstrike.turns import closes_game_turn, end_player_turn

group = Group("turn", "The turn and its phases")


@group.command("show", lookup=True)
async def show(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Show the turn, and what is still to happen in it."""
    battle = Battle(context.game)
    phase = turn.current_phase(battle)
    lines = [*_pending(battle), *standing_lines(context.game)] or ["Nothing is pending."]
    if order := initiative.this_turn(context.game):
        lines.insert(0, initiative_line(order))
    return whisper(
        f"Turn {battle.turn}, {phase} phase", *lines, data={"turn": battle.turn, "phase": phase}
    )


@group.command("phase")
async def close_phase(context: Context, options: Rolling) -> Reply:
    """Close this phase, and make the piloting rolls that it owes."""
    battle = Battle(context.game)
    if turn.current_phase(battle) is turn.Phase.HEAT:
        return await end(context, options)
    phase = turn.close_phase(battle)
    lead = f"Turn {battle.turn} moves on to the {phase} phase"
    data = {"turn": battle.turn, "phase": phase}
    return recount(battle, lambda steps: with_outcome(lead, steps), data=data)


@group.command("end")
async def end(context: Context, options: Rolling) -> Reply:  # noqa: ARG001
    """Do all that is left of the turn: shells, rolls, heat and fire."""
    battle = Battle(context.game)
    if not closes_game_turn(context.game):
        end_player_turn(context.game)
        data = {"turn": battle.turn, "phase": turn.current_phase(battle)}
        return tell(context.game, f"Turn {battle.turn} passes to the next team", data=data)
    lead = f"Turn {battle.turn} ends"
    turn.finish_turn(battle)
    context.game.next_turn()
    due = turn.announce_turn(battle)
    end_player_turn(context.game)
    buttons = [Button(label="Land shells", command="artillery land", once=True)] if due else []
    data = {"turn": battle.turn, "phase": turn.current_phase(battle)}
    return recount(battle, lambda steps: with_outcome(lead, steps), buttons, data=data)


def _pending(battle: Battle) -> list[str]:
    lines = [shell_line(battle, shell) for shell in known_shells(battle)]
    for unit in battle.roster().values():
        if causes := rolls_owed(battle, unit):
            lines.append(f"{escape(unit.name)} owes a piloting roll for {listed(causes)}")
        if unit.burns:
            lines.append(f"{escape(unit.name)} burns for {counted(len(unit.burns), 'more turn')}")
    if fires := [str(hex_) for hex_ in battle.board.fires()]:
        wind = battle.board.layout.wind
        lines.append(
            f"Burning: {listed(fires)}{f', with the wind toward the {wind}' if wind else ''}"
        )
    return lines
