"""`/undo`: takes back the last action, for all to see."""

from typing import Annotated

from bot.base.markdown import mention, plain
from bot.base.reply import JournalOptions, Message, Reply
from bot.core.command import Context, Group
from bot.core.options import Option, Options
from bot.render.teams.history import gist
from bot.store.past.journal import Undoable
from rules.game import Game, Purpose
from rules.records import KINDS
from rules.refusal import Refusal
from rules.seats import STATUS, viewer_of
from rules.system import is_for_keeps, systems
from rules.teams.ending import check_seated, restore_stage
from rules.turn.computer_seat import is_alone
from rules.turn.taking_back import take_back_freely

group = Group("undo", "Take back the last action; its dice stay in /history", in_game=False)


class ButtonOptions(Options):
    action: Annotated[str, Option("The interaction to take back")]


@group.command()
async def undo(context: Context, options: Options) -> Reply:  # noqa: ARG001
    return await _undo(context, None)


@group.button("this")
async def undo_this(context: Context, options: ButtonOptions) -> Reply:
    return await _undo(context, options.action)


async def _undo(context: Context, interaction: str | None) -> Reply:
    game = context.game
    check_seated(game)
    action = await context.journal.last_action(context.access)
    if action is None:
        raise Refusal("There is nothing to undo", "/history shows what has been done")
    if interaction not in (None, action.interaction):
        raise Refusal("That is not the last action, or is undone already", "/undo takes the last")
    if game.teams and action.version <= game.status.revealed_through:
        raise Refusal("That was done in a game that is over", "its result stands")
    entry, taken = action.entry, await _to_take_back(context, action)
    answers = taken[:-1]
    if not await _is_free(context, action, is_answered=bool(answers)):
        what = f'undo "{plain(gist(entry))}"' if entry.public else "undo their last action"
        game.ask(what, action.interaction, Purpose.UNDO)
    for each in taken:
        _restore(game, each)
    for system in systems():
        system.clean_up_after_undo(game)
    kept = " Its dice stay in `/history`." if entry.rolls else ""
    also = ", and all that the computer did after it" if answers else ""
    message = Message(
        headline=f"Undone: {gist(entry)}",
        lines=[f"{mention(game.actor.player)} took it back{also}.{kept}"],
    )
    public, private = (message, None) if entry.public else (None, message)
    if answers and not public:  # which also makes its readiness lapse
        public = Message(headline="The computer's last orders are undone")
    about = [mentioned for each in taken for mentioned in each.entry.mentions]
    journaling = JournalOptions(undoes=[each.version for each in taken], about=about)
    return Reply(public, private, {"undone": entry.command}, journaling=journaling)


async def _to_take_back(context: Context, action: Undoable) -> list[Undoable]:
    """The newest first. The computer's answers go too: undone alone, it would give them again."""
    game, journal = context.game, context.journal
    answers = await journal.computers_since(action, context.access)
    is_solo = game.started and is_alone(game, game.actor.player)
    if (answers or is_solo) and await journal.stage_changed_since(action):
        stage = "started" if game.started else "ended"
        raise Refusal(f"The game has {stage} since the last action", "/game new sets up another")
    for each in (*answers, action):
        if await journal.built_upon(each, also=answers):
            raise Refusal(
                "Something since then depends on that action", "correct it by hand instead"
            )
    return [*answers, action]


def _restore(game: Game, action: Undoable) -> None:
    for kind, key, row in action.earlier:
        if KINDS[kind].undoable:
            game.records.table(KINDS[kind]).restore(key, row)
        elif KINDS[kind] is STATUS:
            restore_stage(game, row)
    game.records.documents.update(action.documents)


async def _is_free(context: Context, action: Undoable, *, is_answered: bool) -> bool:
    """Whether it takes no approval. That depends on nothing that the actor may not know."""
    game, entry = context.game, action.entry
    if is_alone(game, game.actor.player) and not is_for_keeps(game):
        return True
    is_own = game.may_command(viewer_of(game.records, entry.player).team or "")
    if not game.started or game.actor.sees_all:
        return is_own
    command = context.commands.pressable.get(entry.command)
    if not (is_own and command and command.routine) or entry.rolls or is_answered:
        return False
    if entry.public is None:
        return True
    answered = await context.journal.answered(action, context.access)
    return not answered and take_back_freely(game, action.earlier)
