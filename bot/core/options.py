"""Options, declared once as a pydantic model, and read by both front ends and by /help."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Self, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.fields import FieldInfo

from rules.frozen import immutable
from rules.game import Game
from rules.names import find, listed, unknown
from rules.refusal import Refusal, quote

MAX_UPLOAD_BYTES = 8_000_000

# Given the game, the text typed so far and the other options as they stand: what to offer.
Suggest = Callable[[Game, str, Mapping[str, Any]], Iterable[str]]


class Noted(str):
    """A suggestion with a few words for a front end to show beside it."""

    __slots__ = ("note",)
    note: str

    def __new__(cls, value: str, note: str) -> Self:
        noted = super().__new__(cls, value)
        noted.note = note
        return noted


class Upload(BaseModel):
    name: str
    content: bytes = Field(exclude=True)


def check_upload_size(name: str, size: int) -> None:
    """Front ends call this before they read a file."""
    if size > MAX_UPLOAD_BYTES:
        limit = MAX_UPLOAD_BYTES // 1_000_000
        raise Refusal(f"{quote(name)} is too large", f"send a file of at most {limit} MB")


@immutable
class Option:
    """What a field's annotation says about it, as in `Annotated[int, Option("Heat", 0, 99)]`."""

    description: str
    low: int | None = None
    high: int | None = None
    suggest: Suggest | None = None
    max_length: int = 200
    overrides: bool = False  # replaces what the bot works out, so a started game asks first
    of_campaign: bool = False  # its suggestions come from the campaign's records


@immutable
class Parameter:
    """An option as a front end needs it. A type that Discord lacks travels as text."""

    name: str
    kind: type  # str, int, float, bool or Upload
    required: bool
    choices: tuple[str, ...]
    option: Option

    def tidy(self, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        if len(value) > self.option.max_length:
            limit = self.option.max_length
            raise Refusal(
                f"The value of {self.name} is too long", f"use {limit:,} characters at most"
            )
        if not value.strip():
            raise Refusal(f"{self.name} is empty", f"give it a value: {self.hint}")
        if self.choices:
            return find(value, self.choices, self.name)
        return value.strip()

    @property
    def hint(self) -> str:
        description = self.option.description
        return (
            description if description[:2].isupper() else description[0].lower() + description[1:]
        )

    @property
    def expected(self) -> str:
        number = "a whole number" if self.kind is int else "a number"
        if self.kind in (int, float):
            return f"{number} from {self.option.low:,} to {self.option.high:,}"
        return {bool: "true or false", Upload: "a file"}.get(self.kind, "text")

    def wrong(self, value: Any) -> Refusal:
        return Refusal(f"{self.name} cannot be {quote(str(value))}", f"give {self.expected}")


class Options(BaseModel):
    """The options of one command. `to_hit` is typed as `to-hit`."""

    model_config = ConfigDict(frozen=True, alias_generator=lambda name: name.replace("_", "-"))

    @classmethod
    def parameters(cls) -> Mapping[str, Parameter]:
        return _parameters(cls)

    @classmethod
    @cache
    def overriding(cls) -> Sequence[str]:
        """The options that put a player's word in place of the rules'."""
        return [name for name, each in cls.parameters().items() if each.option.overrides]

    @classmethod
    @cache
    def required(cls) -> Sequence[Parameter]:
        return [each for each in cls.parameters().values() if each.required]

    @classmethod
    def parse(cls, raw: Mapping[str, Any]) -> Self:
        parameters = cls.parameters()
        for name in raw.keys() - parameters.keys():
            raise unknown(name, parameters, "option")
        if missing := [each for each in cls.required() if each.name not in raw]:
            raise Refusal(
                f"This command needs {listed([f'{p.name}: ({p.hint})' for p in missing])}"
            )
        try:
            options = cls.model_validate({n: parameters[n].tidy(v) for n, v in raw.items()})
        except ValidationError as error:
            name = str(error.errors()[0]["loc"][0])
            raise parameters[name].wrong(raw[name]) from None
        for name in raw:
            low, high = parameters[name].option.low, parameters[name].option.high
            value = getattr(options, name.replace("-", "_"))
            if low is not None and high is not None and not low <= value <= high:
                raise parameters[name].wrong(raw[name])
        return options


class Rolling(Options):
    """The options of a command that rolls."""

    rolled: Annotated[
        str | None, Option("Your own dice, like to-hit=9 location=7,6", max_length=2000)
    ] = None


@cache
def _parameters(model: type[Options]) -> dict[str, Parameter]:
    parameters = [_parameter(field) for field in model.model_fields.values()]
    parameters.sort(key=lambda parameter: (not parameter.required, parameter.name == "rolled"))
    return {parameter.name: parameter for parameter in parameters}


def _parameter(field: FieldInfo) -> Parameter:
    assert field.alias
    option = next(mark for mark in field.metadata if isinstance(mark, Option))
    annotation: Any = field.annotation
    if get_origin(annotation) in (Union, UnionType):
        annotation = next(member for member in get_args(annotation) if member is not NoneType)
    is_choice = isinstance(annotation, type) and issubclass(annotation, StrEnum)
    kind = annotation if annotation in (int, float, bool, Upload) else str
    assert kind not in (int, float) or option.high is not None, f"{field.alias} needs bounds"
    choices = tuple(choice.value for choice in annotation) if is_choice else ()
    return Parameter(field.alias, kind, field.is_required(), choices, option)
