"""How the records of teams and requests have changed."""

from rules.audience import EVERYONE
from rules.records import ONLY, Row
from rules.upgrades import (
    OldCommand,
    OldGame,
    OldRecord,
    adds_record,
    rename_kind,
    upgrade_command,
    upgrades_record,
)

rename_kind("campaign", "status", to=2)


@upgrades_record("request", to=2)
def _request(request: OldRecord, game: OldGame) -> None:
    body, stored = request.body, request.document
    assert stored is not None
    body["consents_needed"], body["stored"] = body.pop("petitions"), body.pop("errand")
    command = OldCommand(stored["command"], stored["options"], pressed=False)
    upgrade_command(command, game, to=2)
    stored.update(command=command.command, options=command.options)


@upgrades_record("settings", to=2)
def _keep_the_free_order(settings: OldRecord, game: OldGame) -> None:
    """Format 1 had no sequence of play, and a game that is under way goes on without one."""
    if _has_started(game):
        settings.body["changed"]["sequence"] = "free"


@adds_record(to=2)
def _settings_to_keep_it_in(game: OldGame) -> Row | None:
    return Row("settings", ONLY, EVERYONE, None, '{"changed": {}}') if _has_started(game) else None


def _has_started(game: OldGame) -> bool:
    stages = (each.record("campaign", ONLY) for each in (game, game.present) if each)
    return any(stage and stage.body["started"] for stage in stages)
