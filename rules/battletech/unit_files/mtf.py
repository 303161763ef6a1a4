"""Reading a 'Mech from an .mtf file."""

from collections.abc import Mapping, Sequence

from rules.battletech.design.builds import Build, overall_armor, read_build
from rules.battletech.design.construction import BIPED, QUAD, build_mech, construction, slot_count
from rules.battletech.design.designs import MechDesign, Part
from rules.battletech.design.mounts import read_mount
from rules.battletech.unit_files.fields import (
    MOST_HEAT_SINKS,
    MOST_MP,
    Fields,
    bad_value,
    cut_short,
    faulty,
    is_clan,
    short_name,
    unmodeled_body,
    whole,
)
from rules.battletech.unit_files.mtf_layout import (
    HEADINGS,
    TELLING_KEYS,
    MtfLayout,
    read_layout,
    split_key,
)
from rules.refusal import quote

_UNMODELED_BODIES = {"tripod": "a tripod", "quadvee": "a QuadVee", "lam": "a Land-Air 'Mech (LAM)"}
_REAR_ARMOR = {"CTR": "RTC", "LTR": "RTL", "RTR": "RTR"}
_HEAVIEST_SUPERHEAVY = 200
_MOST_ARMOR = 99
_BUILT_OF = ("structure", "cockpit", "gyro", "engine", "myomer", "config")


def is_mtf(lines: Sequence[str]) -> bool:
    keys = {pair[0] for line in lines if (pair := split_key(line))}
    return len(keys & TELLING_KEYS) >= 2


def read_mtf(lines: Sequence[str]) -> MechDesign:
    layout = read_layout(lines)
    fields = layout.fields
    quad = _is_quad(fields)
    tons = _tons(fields)
    # Each location, with the biped's name for it.
    body = dict(zip(QUAD if quad else BIPED, BIPED, strict=True))
    slots = {location: _slot_lines(layout, location, alias) for location, alias in body.items()}
    heat_sinks, double_sinks = _heat_sinks(fields)
    design = build_mech(
        chassis=_chassis(fields),
        model=short_name(fields.get("model")),
        clan=is_clan(fields.text("techbase")),
        quad=quad,
        tons=tons,
        mp=fields.whole("walk mp", MOST_MP),
        jump_mp=fields.whole("jump mp", MOST_MP, default=0),
        heat_sinks=heat_sinks,
        double_sinks=double_sinks,
        armor={location: _armor(fields, location, alias) for location, alias in body.items()}
        | {location: _armor(fields, key, key) for location, key in _REAR_ARMOR.items()},
        slots=slots,
        **_build(fields, body)._asdict(),
    )
    parts = {item.part for item in design.items}
    for vital in (Part.ENGINE, Part.COCKPIT):
        if vital not in parts:
            raise faulty(f"has no {vital} among its slots")
    return design


def mtf_name(lines: Sequence[str]) -> tuple[str, str]:
    fields = read_layout(lines).fields
    _is_quad(fields)
    _tons(fields)
    return _chassis(fields), short_name(fields.get("model"))


def _is_quad(fields: Fields) -> bool:
    config = fields.text("config")
    body = config.lower().split()[0]
    if body not in ("biped", "quad"):
        raise unmodeled_body(_UNMODELED_BODIES.get(body, f"a {quote(config, 30)}"))
    return body == "quad"


def _tons(fields: Fields) -> int:
    weights = construction().structure
    tons = fields.tons("mass", _HEAVIEST_SUPERHEAVY)
    if tons > max(weights):
        raise unmodeled_body("a superheavy 'Mech")
    if tons not in weights:
        wanted = f"a multiple of 5 from {min(weights)} to {max(weights)}"
        raise bad_value("mass", fields.text("mass"), wanted)
    return int(tons)


def _chassis(fields: Fields) -> str:
    chassis, clan_name = fields.text("chassis"), fields.get("clanname")
    return short_name(chassis if clan_name in chassis else f"{chassis} ({clan_name})")


def _heat_sinks(fields: Fields) -> tuple[int, bool]:
    """How many sinks there are, and whether each removes 2 heat."""
    count, _, kind = fields.text("heat sinks").lower().partition(" ")
    return whole(count, "heat sinks", MOST_HEAT_SINKS), "double" in kind or "laser" in kind


def _build(fields: Fields, body: Mapping[str, str]) -> Build:
    patches = [_armor_line(fields, name, alias)[0] for name, alias in body.items()]
    armor = overall_armor(fields.get("armor"), filter(None, patches))
    kinds = [("armor", armor), *((part, fields.get(part)) for part in _BUILT_OF)]
    return read_build((part, kind) for part, kind in kinds if kind)


def _armor(fields: Fields, name: str, alias: str) -> int:
    return whole(_armor_line(fields, name, alias)[1], f"{name} armor", _MOST_ARMOR)


def _armor_line(fields: Fields, name: str, alias: str) -> tuple[str, str]:
    """A location's kind of armor, which only patchwork gives, and its points."""
    value = fields.get(f"{name.lower()} armor") or fields.text(f"{alias.lower()} armor")
    kind, _, points = value.rpartition(":")
    return kind.strip(), points.strip()


def _slot_lines(layout: MtfLayout, location: str, alias: str) -> list[str]:
    headings = [heading for heading, each in HEADINGS.items() if each == alias]
    heading = headings[0] if location == alias else headings[-1]
    lines = layout.slots.get(alias)
    if not lines:
        raise cut_short(f"has no slots for the {heading}")
    count = slot_count(location)
    if alias == layout.ends_in and len(lines) < count:
        raise cut_short(f"ends among the slots of the {heading}")
    # Lists are padded with empty slots, and the last may be followed by stray text.
    if any(_part(line) not in (None, Part.UNKNOWN) for line in lines[count:]):
        raise faulty(f"fills more than {count} slots in the {heading}")
    return lines[:count]


def _part(line: str) -> Part | None:
    mount = read_mount(line, clan=False)
    return mount.equipment.part if mount else None
