"""Reading the XML of a .mul force list, which names units without their designs."""

import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from rules.battletech.forces.design_index import DesignName
from rules.battletech.state.roster import MAX_UNITS
from rules.battletech.unit_files.fields import short_name
from rules.battletech.unit_files.lines import tidy
from rules.frozen import immutable
from rules.refusal import Refusal, quote

MAX_DEPTH = 12
MAX_ELEMENTS = 50_000
MOST_SYSTEM_HITS = 99
AGAIN = "save it again from MegaMek"

_ROOT = re.compile(r"<(unit|record|entity)(\s|/?>)")
_OWN_SECTIONS = ("survivors", "retreated")  # of a list that was saved after a battle
_YES, _NO = ("true", "yes", "1"), ("false", "no", "0", "")
_WHOLE = re.compile(r"-?[0-9]{1,6}(\.0+)?")


@immutable
class Node:
    """An element of one unit's entry, whose values are checked as they are read."""

    element: Element
    name: DesignName
    carrier: Element | None = None  # the entry of the unit that it rides in

    def all(self, path: str) -> Iterator["Node"]:
        return (Node(child, self.name) for child in self.element.iterfind(path))

    def text(self, key: str) -> str:
        return tidy(self.element.get(key, ""))

    def flag(self, key: str) -> bool:
        if (word := self.text(key).lower()) not in _YES + _NO:
            raise self.wrong(key, "true or false")
        return word in _YES

    def number(self, key: str, most: int = 999, least: int = 0) -> int | None:
        if (text := self.text(key)).upper() in ("", "N/A"):
            return None
        if not (_WHOLE.fullmatch(text) and least <= float(text) <= most):
            raise self.wrong(key, f"a whole number from {least} to {most}")
        return int(float(text))

    def wrong(self, key: str, wanted: str) -> Refusal:
        return Refusal(
            f"In that force list, {quote(str(self.name))} has {self.element.tag} {key} "
            f"{quote(self.text(key), 30)}, which is not {wanted}",
            f"correct it, or {AGAIN}",
        )


def is_mul(text: str) -> bool:
    return text.startswith("<") and bool(_ROOT.search(text))


def read_mul(text: str) -> tuple[list[Node], int]:
    """The player's own units, and how many others there are, such as allies and wrecks."""
    root = _parse(text)
    entities = list(root.iter("entity"))
    if len(entities) > MAX_UNITS:
        raise Refusal(f"That force list has {len(entities):,} units", f"send {MAX_UNITS} at most")
    own = entities
    if root.tag == "record":
        own = [each for section in _OWN_SECTIONS for each in root.iterfind(f"{section}/entity")]
    if not own:
        raise Refusal("That force list has no units, or no survivors", f"add some and {AGAIN}")
    by_id = {node.get("id"): entity for entity in own for node in entity.iterfind("Game[@id]")}
    nodes = [Node(entity, _name(entity), by_id.get(_carrier_id(entity))) for entity in own]
    return nodes, len(entities) - len(own)


def _parse(text: str) -> Element:
    depth, elements = 0, []
    try:
        for event, element in iterparse(io.StringIO(text), ("start", "end"), forbid_dtd=True):
            depth += 1 if event == "start" else -1
            if event == "start":
                elements.append(element)
            if depth > MAX_DEPTH or len(elements) > MAX_ELEMENTS:
                raise Refusal(
                    f"That force list nests over {MAX_DEPTH} deep or has over {MAX_ELEMENTS:,} "
                    "elements",
                    AGAIN,
                )
    except ParseError as error:
        line, _ = error.position
        raise Refusal(f"That force list is cut short or damaged at line {line}", AGAIN) from None
    except DefusedXmlException:
        raise Refusal("That force list has a DOCTYPE, which is not read", AGAIN) from None
    root: Element = elements[0]
    return root


def _carrier_id(entity: Element) -> str | None:
    return next((node.get("id") for node in entity.iterfind("Conveyance")), None)


def _name(entity: Element) -> DesignName:
    chassis, model = (short_name(tidy(entity.get(key, ""))) for key in ("chassis", "model"))
    if not chassis:
        raise Refusal("That force list has a unit with no chassis", AGAIN)
    return DesignName(chassis, model)
