"""Builds discord.py's slash commands from our declarations."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

import discord
from discord import app_commands

from bot.core.command import Command, Group
from bot.core.options import Noted, Parameter, Upload

MAX_CHOICE_LENGTH = 100

Slash = app_commands.Command[Any, ..., None]
_Autocomplete = Callable[[discord.Interaction, str], Awaitable[list[app_commands.Choice[str]]]]


class SlashHost(Protocol):
    async def run_command(
        self, interaction: discord.Interaction, name: str, typed: dict[str, Any]
    ) -> None: ...

    async def suggest(
        self, interaction: discord.Interaction, name: str, option: str, start: str
    ) -> list[str]: ...


class _Unparsed(Slash):
    """It hands on the options as they came, since the command's own `Options` parse them."""

    async def _transform_arguments(
        self,
        interaction: discord.Interaction,  # noqa: ARG002
        namespace: app_commands.Namespace,
    ) -> dict[str, Any]:
        return vars(namespace)


def slash_group(group: Group, host: SlashHost) -> app_commands.Group | Slash:
    slash = _top_level(group, host)
    slash.allowed_installs = app_commands.AppInstallationType(guild=True, user=group.anywhere)
    slash.allowed_contexts = app_commands.AppCommandContext(
        guild=True, dm_channel=True, private_channel=group.anywhere
    )
    return slash


def _top_level(group: Group, host: SlashHost) -> app_commands.Group | Slash:
    if [command.name for command in group.commands] == [group.name]:
        return _slash_command(group.commands[0], host)
    parent = app_commands.Group(name=group.name, description=group.description)
    for command in group.commands:
        parent.add_command(_slash_command(command, host))
    return parent


def _slash_command(command: Command, host: SlashHost) -> Slash:
    # A Python parameter cannot be called `to-hit`, so each has a stand-in name.
    parameters = {p.name.replace("-", "_"): p for p in command.options.parameters().values()}
    known = {p.name for p in parameters.values()}
    required = {p.name for p in command.options.required()}

    async def callback(interaction: discord.Interaction, /, **typed: Any) -> None:
        if not required <= typed.keys() <= known:  # Discord's copy is out of date
            raise app_commands.CommandSignatureMismatch(slash)
        await host.run_command(interaction, command.name, typed)

    first = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    rest = [_python_parameter(key, parameter) for key, parameter in parameters.items()]
    callback.__signature__ = inspect.Signature([first, *rest])  # type: ignore[attr-defined]
    app_commands.rename(**{key: p.name for key, p in parameters.items()})(callback)
    app_commands.describe(**{key: p.option.description for key, p in parameters.items()})(callback)
    app_commands.choices(
        **{
            key: [app_commands.Choice(name=choice, value=choice) for choice in parameter.choices]
            for key, parameter in parameters.items()
            if parameter.choices
        }
    )(callback)
    slash = _Unparsed(
        name=command.name.split()[-1], description=command.description, callback=callback
    )
    for key, parameter in parameters.items():
        if parameter.option.suggest:
            slash.autocomplete(key)(_autocomplete(command, parameter, host))  # type: ignore[arg-type]
    return slash


def _python_parameter(key: str, parameter: Parameter) -> inspect.Parameter:
    default = inspect.Parameter.empty if parameter.required else None
    kind = inspect.Parameter.KEYWORD_ONLY
    return inspect.Parameter(key, kind, default=default, annotation=_annotation(parameter))


def _annotation(parameter: Parameter) -> Any:
    option = parameter.option
    bounded: Any = app_commands.Range
    if parameter.kind is Upload:
        return discord.Attachment
    if parameter.kind in (int, float):
        return bounded[parameter.kind, option.low, option.high]
    if parameter.kind is str and not parameter.choices:
        return bounded[str, 1, option.max_length]
    return parameter.kind


def _autocomplete(command: Command, parameter: Parameter, host: SlashHost) -> _Autocomplete:
    async def autocomplete(
        interaction: discord.Interaction, start: str
    ) -> list[app_commands.Choice[str]]:
        values = await host.suggest(interaction, command.name, parameter.name, start)
        fitting = [value for value in values if len(value) <= MAX_CHOICE_LENGTH]
        return [app_commands.Choice(name=_label(value), value=str(value)) for value in fitting]

    return autocomplete


def _label(value: str) -> str:
    return f"{value} · {value.note}"[:MAX_CHOICE_LENGTH] if isinstance(value, Noted) else value
