"""The screen of `/game new`: a menu for each choice, over a picture of what they come to."""

from collections.abc import Iterator

from bot.base.controls import Choice
from bot.base.markdown import escape, sentence_case
from bot.base.reply import Reply
from bot.commands.game.new.draft import Draft, DraftOptions, force_offers, title_of
from bot.commands.game.new.table import hindrance, is_in_use
from bot.commands.shared.new_games import NEW_GAMES, Offers
from bot.commands.shared.panel import Panel, call, group
from bot.core.command import Context
from bot.render.pictures import View
from rules.audience import BYSTANDER
from rules.dice.source import Dice
from rules.game import Game
from rules.records import Records
from rules.refusal import Refusal
from rules.seats import REFEREE_TEAM, people
from rules.teams.sides import USUAL_SIDES


@group.button("new", lookup=True)
async def menus(context: Context, options: DraftOptions) -> Reply:
    game = context.game
    if refusal := hindrance(context):
        return _not_yours(game, refusal).reply()
    draft = Draft.of(game, options)
    kind, again = draft.kind, call("play new", **draft.options)
    offers = {
        "map": (kind.ground, kind.maps()),
        "forces": ("Forces", force_offers(kind, draft.edition)),
        "sequence": ("Sequence", kind.sequences),
    }
    panel = Panel(game, f"A new game of {draft.title}")
    panel.menu("Game", call("play new"), _games(draft))
    for option, (label, offered) in offers.items():
        chosen = draft.options[option]
        panel.lines.append(f"**{label}:** {_label(chosen)}. {offered[chosen]}.")
        panel.menu(label, again, _choices(option, offered, chosen))
    if is_in_use(game):
        panel.lines.append("⚠ It replaces all that is on the table.")
    _offer_opponents(panel, draft)
    panel.back_button()
    panel.picture(await _preview(draft))
    return panel.reply(**draft.options)


def _offer_opponents(panel: Panel, draft: Draft) -> None:
    """The computer is offered while the second side has no player. A referee takes neither."""
    game = panel.game
    player = "player" if game.computer_teams else None
    panel.button("Set up", call("game new", **draft.options, opponent=player), primary=True)
    rivals = {*people(game.records)} - {game.actor.team, REFEREE_TEAM}
    if len(rivals) <= game.actor.sees_all:
        against = call("game new", **draft.options, opponent="computer")
        panel.button("Play the computer", against, primary=True)


def _games(draft: Draft) -> Iterator[Choice]:
    """A message has no row to spare for the edition, so each is offered as a game."""
    for kind in NEW_GAMES.values():
        kept = draft.options if kind is draft.kind else {"game": kind.title}
        for edition in (*kind.editions,) or (None,):
            yield Choice(
                label=title_of(kind, edition),
                description=kind.about,
                options=kept | ({"edition": edition} if edition else {}),
                chosen=(kind, edition) == (draft.kind, draft.edition),
            )


def _choices(option: str, offered: Offers, chosen: str) -> Iterator[Choice]:
    for name, about in offered.items():
        yield Choice(
            label=_label(name), description=about, options={option: name}, chosen=name == chosen
        )


def _label(name: str) -> str:
    return sentence_case(name.replace("-", " "))


async def _preview(draft: Draft) -> View:
    scratch = Game(Records(), Dice(), BYSTANDER)
    await draft.lay_out(scratch, USUAL_SIDES)
    return draft.kind.view(scratch)


def _not_yours(game: Game, refusal: Refusal) -> Panel:
    panel = Panel(game, "This table is taken", escape(str(refusal)), back=call("play new"))
    if game.actor.team or not game.teams:
        panel.button("End the game", call("game end"))
    panel.back_button()
    return panel
