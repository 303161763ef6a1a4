import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from rules.battletech.design.designs import Design, Kind
from rules.battletech.design.weapons import standard_weapons
from rules.battletech.unit_files import MAX_FILE_BYTES, read_design
from rules.refusal import Refusal
from tests.support.unit_files import blk, mtf

SLOTS = {"RA": ["ISAC20"] * 8, "RT": ["ISAC20"] * 2 + ["ISAC20 Ammo"], "RL": ["Heat Sink"] * 2}
FILES = {
    "mech": mtf("Bélier", slots=SLOTS),
    "old mech": mtf("Bélier", slots=SLOTS, old=True),
    "quad": mtf(config="Quad"),
    "tank": blk(Name="Bélier", equipment={"Turret": ["SRM 6"], "Body": ["IS Ammo SRM-6"]}),
    "vtol": blk("VTOL"),
    "fighter": blk("Aero"),
    "platoon": blk("Infantry"),
    "suits": blk("BattleArmor"),
}
SAVED_AS = {
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 BE with a mark": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "bare UTF-16 LE": lambda text: text.encode("utf-16-le"),
    "bare UTF-16 BE": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "decomposed accents": lambda text: text.replace("é", "e\u0301").encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "double spacing": lambda text: text.replace("\n", "\n\n").encode(),
    "no blank lines": lambda text: text.replace("\n\n", "\n").strip().encode(),
    "stray blanks": lambda text: text.replace("\n", " \t\n  ").replace(":", " : ").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "a license on top": lambda text: f"# License: none\n#\n\n{text}".encode(),
    "an end-of-file mark": lambda text: f"{text}\x1a\0".encode(),
}
DESIGNS = TypeAdapter(Design)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=120)


def refusal(content):
    with pytest.raises(Refusal) as caught:
        read_design(content)
    return str(caught.value)


@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(saved_as):
    for content in FILES.values():
        assert read_design(SAVED_AS[saved_as](content.decode())) == read_design(content)


@pytest.mark.parametrize(
    "content",
    [b"# Notes\nMass: 50\n", b"<html>\n<body>\n</html>", b'{"mass": 50}'],
)
def test_a_file_that_is_no_unit(content):
    assert refusal(content).startswith("That is not a unit file; send an .mtf")


REFUSED = [
    ("empty", b""),
    ("not plain text; send an .mtf", b"\x89PNG\r\n\x1a\n\0\0"),
    ("empty", b"\xef\xbb\xbf \r\n"),
    ("too large", mtf().ljust(MAX_FILE_BYTES + 1)),
    ("too many lines", mtf() + b"x\n" * 10_000),
    (".zip", b"PK\x03\x04" + mtf()),
    (".mul", b'<?xml version="1.0"?>\n<unit version="1">\n<entity chassis="Bulwark"/>\n</unit>'),
    ("more than one unit", mtf() + mtf("Other")),
    ("more than one unit", blk() + blk("VTOL")),
    ("a tripod", mtf(config="Tripod")),
    ("a QuadVee", mtf(config="QuadVee Omnimech")),
    ("Land-Air", mtf(config="LAM")),
    ('"Hexapod"', mtf(config="Hexapod")),
    ("a superheavy 'Mech", mtf(mass=150)),
    ("a ProtoMech", blk("ProtoMech")),
    ("a ProtoMech", blk("ProtoMek")),
    ("a gun emplacement", blk("GunEmplacement")),
    ("a fixed-wing support vehicle", blk("FixedWingSupport")),
    ("a small craft", blk("SmallCraft")),
    ("a DropShip", blk("Dropship")),
    ("a JumpShip", blk("Jumpship")),
    ("a WarShip", blk("Warship")),
    ("a space station", blk("SpaceStation")),
    ("a handheld weapon", blk("HandheldWeapon")),
    ("as an .mtf", blk("Mech")),
    ('"Castle"', blk("Castle")),
    ('"Airship"', blk(motion_type="Airship")),
    ('mass as "52"', mtf(mass=52)),
    ('mass as "9999"', mtf(mass=9999)),
    ('walk mp as "-1"', mtf(walk_mp=-1)),
    ('walk mp as "4.5"', mtf(walk_mp=4.5)),
    ('heat sinks as "many"', mtf(heat_sinks="many")),
    ('CT armor as "5000"', mtf(armor={"CT": 5000})),
    ("has no walk mp", mtf(walk_mp=None)),
    ("more than 6 slots in the left leg", mtf(slots={"LL": ["Heat Sink"] * 3})),
    ("more than 6 slots in the rear left leg", mtf(config="Quad", slots={"RLL": ["Flamer"] * 3})),
    ("no engine", mtf().replace(b"Fusion Engine", b"-Empty-")),
    ("no cockpit", mtf().replace(b"Cockpit", b"-Empty-")),
    ('tonnage as "nan"', blk(tonnage="nan")),
    ('tonnage as "0"', blk(tonnage=0)),
    ('armor as "1e9"', blk(armor=["1e9", 1, 1, 1])),
    ("3 armor values", blk(armor=[1, 2, 3])),
    ("5 armor values", blk("Aero", armor=[1] * 5)),
    ("several armor values", blk("BattleArmor", armor=[1, 2])),
    ("more than 500 pieces", blk(equipment={"Front": ["PPC"] * 501})),
    ('squadn as "0"', blk("Infantry", squadn=0)),
    ('trooper count as "7"', blk("BattleArmor", **{"Trooper Count": 7})),
]


@pytest.mark.parametrize(("cause", "content"), REFUSED, ids=[cause for cause, _ in REFUSED])
def test_a_refusal_names_its_cause(cause, content):
    assert cause in refusal(content)


def test_the_largest_file_loads():
    content = mtf() + b"fluffimage:"
    assert read_design(content.ljust(MAX_FILE_BYTES, b"A")) == read_design(mtf())


@pytest.mark.parametrize(
    "name", ["mech", "old mech", "quad", "vtol", "fighter", "platoon", "suits"]
)
def test_a_file_cut_at_any_line_is_refused_or_has_lost_nothing(name):
    lines = FILES[name].splitlines(keepends=True)
    for kept in range(5, len(lines)):
        found = outcome(b"".join(lines[:kept]))
        assert found == read_design(FILES[name]) or "cut short" in found


@pytest.mark.parametrize("ending", [b"<Body Eq", b"<Body Equipment>\n", b"IS Ammo SR"])
def test_a_blk_cut_in_a_block_is_refused(ending):
    kept, found, _ = FILES["tank"].partition(ending)
    assert "cut short" in refusal(kept + found)


def outcome(content):
    """The design in a file, or the refusal's message. Either must be fit for use."""
    try:
        design = read_design(content)
    except Refusal as refused:
        message = str(refused)
    else:
        assert_sound(design)
        return design
    assert message.isprintable()
    assert message.endswith(".")
    assert len(message) < 250
    return message


def assert_sound(design):
    assert DESIGNS.validate_json(design.model_dump_json()) == design
    assert design.chassis
    assert design.name.isprintable()
    assert all(points >= 0 for points in design.armor.values())
    assert all(points > 0 for points in design.structure.values())
    assert {item.weapon for item in design.items} <= {None, *standard_weapons()}
    assert {item.location for item in design.items} <= {"body", *design.armor}
    if design.kind is Kind.MECH:
        slotted = {slot.item for slots in design.slots.values() for slot in slots if slot}
        assert slotted == set(range(len(design.items)))


@st.composite
def mangled_files(draw):
    """A good file with a few lines dropped, repeated, replaced or given another value."""
    lines = draw(st.sampled_from(list(FILES.values()))).split(b"\n")
    junk = st.one_of(
        st.sampled_from(lines),
        st.binary(max_size=8),
        st.text(max_size=8).map(str.encode),
        st.one_of(st.integers(), st.floats()).map(lambda number: str(number).encode()),
    )
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(lines) - 1))
        key, colon, _ = lines[at].rpartition(b":")
        changes = [[], [lines[at]] * 2, [draw(junk)], [key + colon + draw(junk)]]
        lines[at : at + 1] = draw(st.sampled_from(changes))
    return b"\n".join(lines)


@seeded
@given(st.binary())
def test_bytes_at_random_are_refused(content):
    assert isinstance(outcome(content), str)


@seeded
@given(mangled_files())
def test_a_mangled_file_gives_a_sound_design_or_a_refusal(content):
    assert outcome(content)
