"""How the records of teams and requests have changed."""

from rules.upgrades import (
    OldCommand,
    OldGame,
    OldRecord,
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
