"""`/game scenario`: what the battle is fought for."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.base.controls import Choice
from bot.base.markdown import escape
from bot.base.reply import File, Message, Reply
from bot.commands.game.group import group
from bot.commands.shared import panel as panels
from bot.commands.shared.new_games import NEW_GAMES
from bot.commands.shared.panel import Panel, call
from bot.commands.shared.replies import public_reply
from bot.core.command import Context
from bot.core.options import Option, Options, Upload
from bot.render.teams.scenarios import briefing_lines, terms_lines
from rules.game import Game
from rules.house.entries import HouseEntry
from rules.names import find, matching
from rules.refusal import Refusal
from rules.scenarios import choosing
from rules.scenarios.books import BOOKS
from rules.scenarios.files import ScenarioFile, built_in, read_upload
from rules.system import systems
from rules.teams.ending import check_seated
from rules.teams.sides import sides_of_battle


def _offered(game: Game) -> dict[str, ScenarioFile]:
    """Those of the games that are on the table, or else of all."""
    seen = [s.name for s in systems() if any(game.actor.sees(p.audience) for p in s.pieces(game))]
    offered: dict[str, ScenarioFile] = {}
    for played in seen or sorted(BOOKS):
        for name, file in built_in(played).items():
            offered[f"{name} ({played})" if name in offered else name] = file
    return offered


def _names(game: Game, start: str, _: Mapping[str, Any]) -> list[str]:
    return matching(start, _offered(game))


def _sides(game: Game, start: str, _: Mapping[str, Any]) -> list[str]:
    return matching(start, sides_of_battle(game))


class ScenarioOptions(Options):
    name: Annotated[str | None, Option("One that comes with the bot", suggest=_names)] = None
    attacker: Annotated[
        str | None, Option("The team that attacks; default: yours", suggest=_sides)
    ] = None
    file: Annotated[Upload | None, Option("Your own, as TOML")] = None
    remove: Annotated[bool, Option("Play on with no scenario")] = False

    @property
    def is_blank(self) -> bool:
        return not (self.name or self.attacker or self.file or self.remove)


@group.command("scenario", lookup_if="is_blank")
async def scenario(context: Context, options: ScenarioOptions) -> Reply:
    """Choose what the battle is fought for, upload your own, or see how it stands."""
    game = context.game
    if options.is_blank:
        return _show(game)
    check_seated(game)
    if options.remove:
        if options.name or options.file or options.attacker:
            raise Refusal("That both chooses a scenario and removes it", "give remove by itself")
        choosing.remove(game)
        return public_reply("There is no scenario now", data=_data(game))
    file = _file_of(game, options)
    choosing.choose(game, file, sides_of_battle(game), options.attacker)
    headline = f"The scenario is {escape(file.scenario.name)}"
    message = Message(headline=headline, lines=terms_lines(game))
    return Reply(message, data=_data(game), attachments=[_attached(file)] if options.file else [])


@panels.group.button("scenario", lookup=True)
async def screen(context: Context, options: Options) -> Reply:  # noqa: ARG001
    game, now = context.game, choosing.chosen(context.game)
    panel = Panel(game, "The scenario", *_standing(game), back=call("play scenario"))
    choices = (
        Choice(
            label=name,
            description=file.scenario.about,
            options={"name": name},
            chosen=now is not None and file == now.file,
        )
        for name, file in _offered(game).items()
    )
    if game.started:
        panel.lines.append("`/game scenario` changes it, with the other side's approval.")
    else:
        panel.menu("Scenario", call("game scenario", attacker=now and now.attacker), choices)
    if now and not game.started:
        defender = choosing.as_cast(now, sides_of_battle(game)).defender
        panel.button("Swap roles", call("game scenario", attacker=defender))
        panel.button("No scenario", call("game scenario", remove=True))
    panel.back_button()
    return panel.reply()


def _file_of(game: Game, options: ScenarioOptions) -> ScenarioFile:
    if options.name and options.file:
        raise Refusal("A table plays one scenario", "give name or file, not both")
    if options.file:
        return _with_known_proposals(read_upload(options.file.content))
    if options.name:
        return find(options.name, _offered(game), "scenario")
    if now := choosing.chosen(game):
        return now.file
    raise Refusal("This table has no scenario", "add name or file")


def _with_known_proposals(file: ScenarioFile) -> ScenarioFile:
    """`/game new` would pass over a map or a pair of forces that it does not offer."""
    for kind in (each for each in NEW_GAMES.values() if each.name == file.book.game):
        offers = {"map": kind.maps(), "forces": kind.forces_for(file.scenario, None)}
        for key, name in (("map", file.scenario.map), ("forces", file.scenario.forces)):
            if name:
                HouseEntry((key,), name).choice(offers[key])
    return file


def _show(game: Game) -> Reply:
    now, offered = choosing.chosen(game), _offered(game)
    listing = [f"**{name}:** {file.scenario.about}." for name, file in offered.items()]
    how = "To make your own, edit this file and send it with `/game scenario file`."
    example = now.file if now else next(iter(offered.values()), None)
    message = Message(
        headline="This table's scenario" if now else "This table has no scenario",
        lines=[*(_standing(game) if now else listing), how],
        files=[_attached(example)] if example else [],
    )
    return Reply(private=message, data=_data(game))


def _standing(game: Game) -> list[str]:
    return [*terms_lines(game), *briefing_lines(game)] or ["The game ends when you agree to it."]


def _attached(file: ScenarioFile) -> File:
    return File(name="scenario.toml", content=file.text.encode())


def _data(game: Game) -> dict[str, Any]:
    if (now := choosing.chosen(game)) is None:
        return {"scenario": None}
    name, last_turn = now.file.scenario.name, now.engagement.last_turn
    return {"scenario": name, "attacker": now.attacker, "last_turn": last_turn}
