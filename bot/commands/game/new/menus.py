"""The screen of `/game new`: a menu for each choice, over a picture of what they come to."""

from collections.abc import Iterator

from bot.base.controls import Choice
from bot.base.markdown import escape, sentence_case
from bot.base.reply import Reply
from bot.commands.game.new.draft import OWN_FORCES, Draft, DraftOptions, scenario_files, title_of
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
from rules.scenarios.books import Scenario
from rules.seats import REFEREE_TEAM, people
from rules.teams.sides import USUAL_SIDES

_OPEN_ENDED = "The game goes on until you agree to end it"


@group.button("new", lookup=True)
async def menus(context: Context, options: DraftOptions) -> Reply:
    game = context.game
    if refusal := hindrance(context):
        return _not_yours(game, refusal).reply()
    draft = Draft.of(game, options)
    kind, again = draft.kind, call("play new", **draft.options)
    offers = {
        "map": (kind.ground, kind.maps()),
        "forces": ("Forces", draft.force_offers),
    }
    panel = Panel(game, f"A new game of {draft.title}")
    panel.menu("Game", call("play new"), _games(draft))
    _offer_scenarios(panel, draft)
    for option, (label, offered) in offers.items():
        chosen = draft.options[option]
        panel.lines.append(f"**{label}:** {_label(chosen)}. {offered[chosen]}.")
        panel.menu(label, again, _choices(option, offered, chosen))
    panel.lines.append(f"**Sequence:** {_label(draft.sequence)}. {kind.sequences[draft.sequence]}.")
    if is_in_use(game):
        panel.lines.append("⚠ It replaces all that is on the table.")
    _offer_opponents(panel, draft)
    _offer_switches(panel, draft)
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


def _offer_scenarios(panel: Panel, draft: Draft) -> None:
    """Each brings the map and the forces that it proposes, and keeps those that suit it."""
    files, chosen = scenario_files(panel.game, draft.kind), draft.options["scenario"]
    abouts = {name: file.scenario.about if file else _OPEN_ENDED for name, file in files.items()}
    was = draft.scenario and draft.scenario.scenario

    def choice(name: str) -> Choice:
        file, options = files[name], draft.options | {"scenario": name}
        if (file and file.scenario.map) or (was and was.map == draft.map):
            del options["map"]
        if not _keeps_its_forces(draft, file.scenario if file else None):
            del options["forces"]
        return Choice(label=name, description=abouts[name], options=options, chosen=name == chosen)

    if len(files) > 1:
        part = f" You are the {draft.role}." if draft.scenario else ""
        title = ". ".join(filter(None, [chosen, abouts[chosen]]))
        panel.lines.append(f"**Scenario:** {escape(title)}.{part}")
        panel.menu("Scenario", call("play new"), map(choice, files))


def _keeps_its_forces(draft: Draft, scenario: Scenario | None) -> bool:
    was = draft.scenario.scenario if draft.scenario else None
    if (scenario and scenario.forces) or (was and was.forces == draft.forces):
        return False
    return draft.forces == OWN_FORCES or not scenario or draft.kind.suits(draft.forces, scenario)


def _offer_switches(panel: Panel, draft: Draft) -> None:
    """The menus leave one row, so a choice among two or three is a button that steps through."""
    sequences = [*map(str, draft.kind.sequences)]
    following = sequences[(sequences.index(draft.sequence) + 1) % len(sequences)]
    changes = {f"Sequence: {_label(draft.sequence)}": {"sequence": following}}
    if draft.scenario:
        changes[f"Be the {draft.role.other}"] = {"role": draft.role.other}
    for label, change in changes.items():
        panel.button(label, call("play new", **draft.options | change))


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
