"""Tab completion of commands, options and values, from the same declarations as Discord's."""

import re
from collections.abc import AsyncGenerator, Iterable

from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from bot.core.command import Command
from bot.core.options import Parameter, Upload
from bot.terminal.line import split_command, split_options
from bot.terminal.session import Session
from rules.names import matching
from rules.refusal import Refusal


class CommandCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(
        self,
        document: Document,
        complete_event: CompleteEvent,  # noqa: ARG002
    ) -> Iterable[Completion]:
        """The names of commands."""
        line = document.text_before_cursor
        start = line.lstrip().removeprefix("/").lower()
        return [
            Completion(f"/{command.name} ", -len(line), display_meta=command.description)
            for command in self._session.runner.commands.values()
            if command.name.startswith(start)
        ]

    async def get_completions_async(
        self, document: Document, complete_event: CompleteEvent
    ) -> AsyncGenerator[Completion, None]:
        completions = list(self.get_completions(document, complete_event))
        for completion in completions or await self._within_command(document.text_before_cursor):
            yield completion

    async def _within_command(self, line: str) -> list[Completion]:
        try:
            command, rest = split_command(line, self._session.runner.commands)
            typed = split_options(rest, command)
        except Refusal:
            return []
        parameters = command.options.parameters()
        word = re.split(r"\s", line)[-1]
        given = typed if ":" in rest else {}
        names = [
            Completion(f"{name}:", -len(word), display_meta=parameter.option.description)
            for name, parameter in parameters.items()
            if name not in given and name.startswith(word.lower())
        ]
        if not given:
            return names
        last = parameters[next(reversed(typed))]
        start = line[line.lower().rfind(f"{last.name}:") + len(last.name) + 1 :]
        return await self._values(command, last, start, typed) + names

    async def _values(
        self, command: Command, parameter: Parameter, start: str, typed: dict[str, str]
    ) -> list[Completion]:
        if parameter.kind is Upload:
            paths = PathCompleter(expanduser=True)
            return list(paths.get_completions(Document(start), CompleteEvent()))
        fixed = ("true", "false") if parameter.kind is bool else parameter.choices
        values = matching(start, fixed) or await self._session.runner.suggest(
            self._session.caller, command.name, parameter.name, start, typed
        )
        return [Completion(value, -len(start)) for value in values if value != start.strip()]
