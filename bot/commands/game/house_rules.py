"""A channel's own rules, from a file."""

from typing import Annotated, Any

import data
from bot.base.reply import File, Message, Reply
from bot.commands.game.group import group
from bot.commands.shared.games import GAMES
from bot.commands.shared.replies import public_reply
from bot.core.command import Context
from bot.core.options import Option, Options, Upload
from bot.render.house_rules import summary_lines
from bot.render.report import lines_of
from rules.audience import BYSTANDER
from rules.game import Game
from rules.house import adoption
from rules.house.differences import differences
from rules.house.document import HouseRules, house_rules
from rules.refusal import Refusal
from rules.system import Differences
from rules.teams.ending import check_seated


class HouseRulesOptions(Options):
    file: Annotated[Upload | None, Option("Rules as TOML; leave it out for an example")] = None
    remove: Annotated[bool, Option("Go back to the built-in rules")] = False


@group.command("house-rules")
async def set_house_rules(context: Context, options: HouseRulesOptions) -> Reply:
    """Play by your own rounds, guns, weapons and profiles, or see those in force."""
    game = context.game
    if options.file and options.remove:
        raise Refusal("A new file replaces the old one", "give file or remove, not both")
    if not (options.file or options.remove):
        return _show(game)
    check_seated(game)
    if options.file:
        return _adopt(game, adoption.read_house_rules(options.file.content))
    adoption.repeal(game)
    return public_reply("The house rules are removed", *_notes(), data=_data(differences(game)))


def _adopt(game: Game, house: HouseRules) -> Reply:
    replaces = house_rules(game) is not None
    adoption.adopt(game, house)
    found = differences(game)
    lines = [*summary_lines(found), *lines_of(game.report.seen_by(BYSTANDER)), *_notes()]
    headline = "New house rules replace the old" if replaces else "House rules are in force"
    message = Message(headline=headline, lines=lines)
    return Reply(message, data=_data(found), attachments=[_file(house)])


def _show(game: Game) -> Reply:
    house, found = house_rules(game), differences(game)
    example = File(name="example.toml", content=data.text("house-rules.toml").encode())
    how = "Edit a file in any text editor, and send it with `/game house-rules file`."
    message = Message(
        headline="This channel's house rules" if house else "This channel has no house rules",
        lines=[*summary_lines(found), how] if house else [how],
        files=[_file(house), example] if house else [example],
    )
    return Reply(private=message, data=_data(found))


def _notes() -> list[str]:
    return [each.house_rules_note for each in GAMES if each.house_rules_note]


def _file(house: HouseRules) -> File:
    return File(name="house-rules.toml", content=house.text.encode())


def _data(found: Differences) -> dict[str, Any]:
    changes = [
        {"kind": kind, "name": name, **change._asdict(), "path": list(change.path)}
        for kind, things in found.items()
        for name, rule in things.items()
        for change in rule.changes
    ]
    return {kind: list(things) for kind, things in found.items()} | {"changes": changes}
