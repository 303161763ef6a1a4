"""Discord's side of buttons, menus and forms. The id of a stored command is all that they hold."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, Protocol, Self, cast

import discord
from discord import ui

from bot.base.controls import BUTTONS_IN_A_ROW, MAX_ROWS, Button, Menu, new_id
from bot.base.markdown import isolate

MAX_LABEL, MAX_CHOICE_TEXT, MAX_PLACEHOLDER, MAX_FORM_TEXT = 80, 100, 150, 45
_FORM = re.compile(r"fm1-filled:(?P<id>[\w-]+):[\w-]+")
_ROW, _BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value
_Component = dict[str, Any]


class ControlHost(Protocol):
    async def tap(
        self, interaction: discord.Interaction, control_id: str, chosen: Sequence[int] = ()
    ) -> None: ...

    async def open_form(self, interaction: discord.Interaction, button_id: str) -> None: ...


class _Rows(ui.View):
    """Controls as Discord takes them. Taps are routed by their ids, so it needs no items."""

    def __init__(self, rows: Sequence[Sequence[_Component]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # or it would be kept for each message

    def to_components(self) -> list[_Component]:
        return [{"type": _ROW, "components": row} for row in self._rows]


def discord_view(buttons: Sequence[Button], menus: Sequence[Menu]) -> ui.View:
    """The menus come first, and the buttons fill the rows that are left."""
    if not (buttons or menus):
        return cast("ui.View", discord.utils.MISSING)
    rows = [[dict(_select(menu).to_component_dict())] for menu in menus]
    each = [*map(_button, buttons)]
    rows += [each[n : n + BUTTONS_IN_A_ROW] for n in range(0, len(each), BUTTONS_IN_A_ROW)]
    return _Rows(rows[:MAX_ROWS])


def discord_form(button: Button) -> ui.Modal:
    """Its id is new each time, or a phone would show what was typed into the last one."""
    custom_id = f"fm1-filled:{button.id}:{new_id()}"
    modal = ui.Modal(title=button.label[:MAX_FORM_TEXT], custom_id=custom_id)
    for blank in button.form:
        field: ui.Item[ui.Modal]
        if blank.is_file:
            least = int(blank.required)
            field = ui.FileUpload(custom_id=blank.option, required=blank.required, min_values=least)
        else:
            field = ui.TextInput(custom_id=blank.option, required=blank.required)
        label, hint = blank.label[:MAX_FORM_TEXT], blank.hint[:MAX_CHOICE_TEXT] or None
        modal.add_item(ui.Label(text=label, description=hint, component=field))
    modal.stop()  # discord.py would forget it at a restart, so `filled_form` reads it instead
    return modal


def filled_form(interaction: discord.Interaction) -> tuple[str, dict[str, Any]] | None:
    """The id of the button whose form was submitted, and each option's text or attachment."""
    data = cast("dict[str, Any]", interaction.data or {})
    found = _FORM.fullmatch(data.get("custom_id", ""))
    return (found["id"], dict(_values(interaction, data))) if found else None


def _values(interaction: discord.Interaction, data: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    files = data.get("resolved", {}).get("attachments", {})
    for field in (label["component"] for label in data["components"] if "component" in label):
        if "value" in field:
            yield field["custom_id"], field["value"]
        for file_id in field.get("values", ())[:1]:
            state = interaction._state  # noqa: SLF001 - it downloads through this
            yield field["custom_id"], discord.Attachment(data=files[file_id], state=state)


def _button(button: Button) -> _Component:
    style = discord.ButtonStyle.primary if button.primary else discord.ButtonStyle.secondary
    return {
        "type": _BUTTON,
        "style": style.value,
        "label": isolate(button.label)[:MAX_LABEL],
        "custom_id": f"{'fm1-form' if button.form else 'fm1'}:{button.id}",
    }


def _select(menu: Menu) -> ui.Select[ui.View]:
    options = [
        discord.SelectOption(
            label=isolate(choice.label)[:MAX_CHOICE_TEXT],
            value=str(place),
            description=isolate(choice.description)[:MAX_CHOICE_TEXT] or None,
            default=choice.chosen,
        )
        for place, choice in enumerate(menu.choices)
    ]
    return ui.Select(
        custom_id=f"fm1-menu:{menu.id}",
        placeholder=isolate(menu.label)[:MAX_PLACEHOLDER],
        min_values=menu.least,
        max_values=menu.most,
        options=options,
    )


class StoredControl(
    ui.DynamicItem[ui.Item[ui.View]], template=r"fm1(?P<kind>-form|-menu)?:(?P<id>[\w-]+)"
):
    """Receives the tap of any control that `discord_view` has made."""

    def __init__(self, item: ui.Item[ui.View], kind: str | None, control_id: str) -> None:
        super().__init__(item)
        self._kind, self._control_id = kind, control_id

    @classmethod
    async def from_custom_id(
        cls,
        interaction: discord.Interaction,  # noqa: ARG003
        item: ui.Item[Any],
        match: re.Match[str],
    ) -> Self:
        return cls(item, match["kind"], match["id"])

    async def callback(self, interaction: discord.Interaction) -> None:
        host = cast("ControlHost", interaction.client)
        if self._kind == "-form":
            await host.open_form(interaction, self._control_id)
        else:
            values = cast("dict[str, Any]", interaction.data).get("values", ())
            chosen = [int(value) if value.isdecimal() else -1 for value in values]
            await host.tap(interaction, self._control_id, chosen)
