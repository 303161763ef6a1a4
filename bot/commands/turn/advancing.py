"""Moving the game on: at a word, or in a started game once every team is ready."""

from dataclasses import replace

from bot.base.markdown import sentence_case
from bot.base.reply import Button, JournalOptions, Message, Reply
from bot.commands.battletech.replies import battle_reply
from bot.commands.shared.replies import private_reply, public_reply, report_reply
from bot.render.battletech.steps.headlines import shelling, with_outcome
from bot.render.teams.requests import team_name, team_names
from rules.battletech.artillery.firing import awaits_tag, known_shells
from rules.battletech.artillery.landing import land_due
from rules.battletech.state.battle import Battle
from rules.battletech.turn import phases
from rules.game import Game
from rules.teams import readiness
from rules.teams.readiness import PINGED, Milestone
from rules.warstrike.turns import closes_game_turn, end_player_turn

_READY_FOR = {
    Milestone.SHELLS: "the shells to land",
    Milestone.PHASE: "the phase to close",
    Milestone.TURN: "the turn to end",
}
_NO_TAG = "⚠ Your homing shell is due, and your side has tried no TAG; without a mark it is lost."


def move_on(game: Game, until: Milestone) -> Reply:
    """In a started game, anyone but the referee can only say that their team is ready."""
    return say_ready(game, until) if game.started else _reach(game, until)


def say_ready(game: Game, until: Milestone) -> Reply:
    team = game.actor.team
    if team is None:
        return _reach(game, until)
    battle = Battle(game)
    lands = until is not Milestone.PHASE or phases.current_phase(battle) is phases.Phase.OFF_BOARD
    warned = lands and awaits_tag(battle) and readiness.first_warning(game)
    if warned and readiness.not_ready(game) in ([], [team]):
        anyway = Button(label="Ready anyway", command="turn ready", options={"until": until})
        return Reply(private=Message(headline="Not ready yet", lines=[_NO_TAG], buttons=[anyway]))
    if agreed := readiness.declare_ready(game, until):
        return _reach(game, agreed)
    waiting = readiness.not_ready(game)
    reply = public_reply(
        sentence_case(f"{team_name(team)} is ready for {_READY_FOR[until]}"),
        f"It waits for `/turn ready` from {team_names(waiting)}.",
        data={"turn": game.turn, "waiting": waiting},
    )
    return replace(reply, private=Message(lines=[_NO_TAG])) if warned else reply


def _reach(game: Game, milestone: Milestone) -> Reply:
    battle = Battle(game)
    readiness.moved_on(game)
    if milestone is Milestone.SHELLS:
        return _land(battle)
    if milestone is Milestone.PHASE and phases.current_phase(battle) is not phases.Phase.HEAT:
        phase = phases.close_phase(battle)
        lead = f"Turn {battle.turn} moves on to the {phase} phase"
        return battle_reply(battle, lambda steps: with_outcome(lead, steps), data=_clock(battle))
    ending = game.turn
    reply = _end_turn(battle)
    assert reply.public
    reply.public.pings.extend(game.records.table(PINGED))
    return replace(reply, journaling=JournalOptions(turn=ending))


def _land(battle: Battle) -> Reply:
    if land_due(battle):
        return battle_reply(battle, shelling)
    headline = f"No shell is due on turn {battle.turn}"
    if battle.game.started:
        return public_reply(headline, data={"impacts": []})
    line = "You know of none in the air."
    if turns := [shell.lands for shell in known_shells(battle)]:
        line = f"The next lands on turn {min(turns)}; `/turn end` moves the game on."
    return private_reply(headline, line, data={"impacts": []})


def _end_turn(battle: Battle) -> Reply:
    game = battle.game
    if not closes_game_turn(game):
        end_player_turn(game)
        return report_reply(
            game, f"Turn {battle.turn} passes to the next team", data=_clock(battle)
        )
    lead = f"Turn {battle.turn} ends"
    phases.finish_turn(battle)
    game.next_turn()
    due = phases.announce_turn(battle)
    end_player_turn(game)
    buttons = [Button(label="Land shells", command="artillery land", once=True)] if due else []
    return battle_reply(
        battle, lambda steps: with_outcome(lead, steps), buttons, data=_clock(battle)
    )


def _clock(battle: Battle) -> dict[str, object]:
    return {"turn": battle.turn, "phase": phases.current_phase(battle)}
