"""Which design an entry of a force list gets."""

import pytest

from rules.battletech.forces.design_index import DesignName
from rules.battletech.forces.uploads import assemble, read_upload
from rules.battletech.unit_files import MAX_FILE_BYTES, read_design
from rules.refusal import Refusal
from tests.support.forces import entity, mul, zipped
from tests.support.unit_files import blk, mtf

MECH, TANK = mtf("Boar", ""), blk(Name="Boar")
RENAMES = """\
# Old Hog|Piglet
Old Hog|Wild Pig (Mk. I)

Wild Pig (Mk. I) | Boar
Piglet|Boar
Hen|Egg
Egg|Hen
Half a line|
"""


def force(entry, *designs, renames=""):
    files = {f"{number}.mtf": design for number, design in enumerate(designs)}
    files |= {"list.mul": mul(entry), "units/Name_Changes.txt": renames}
    return assemble(read_upload(zipped(files)), {})


def chosen(entry, *designs, renames=""):
    (recruit,) = force(entry, *designs, renames=renames).recruits
    return recruit.design


def test_a_chain_of_renames_leads_to_the_design():
    assert chosen(entity("old", "hog"), TANK, renames=RENAMES).name == "Boar"


def test_a_design_that_still_has_the_old_name_comes_first():
    assert chosen(entity("Piglet"), blk(Name="Piglet"), TANK, renames=RENAMES).name == "Piglet"


@pytest.mark.parametrize("name", ["Hen", "Half a line", "# Old Hog"])
def test_circles_comments_and_broken_lines_lead_nowhere(name):
    with pytest.raises(Refusal, match=f'no design for "{name}";'):
        force(entity(name, attributes='type="Tracked"'), TANK, renames=RENAMES)


def test_too_many_renames_are_refused():
    with pytest.raises(Refusal, match=r"Name_Changes\.txt.* over 1 MB"):
        force(entity("Boar"), TANK, renames=RENAMES.ljust(MAX_FILE_BYTES + 1))


def test_a_model_of_standard_is_no_model():
    standard = blk(Name="Boar", Model="(Standard)")
    assert chosen(entity("Boar", "(Standard)"), TANK).model == ""
    assert chosen(entity("Boar"), standard).model == "(Standard)"
    assert chosen(entity("Boar", "(Standard)"), standard, TANK).model == "(Standard)"
    assert chosen(entity("Boar"), TANK, standard).model == ""


@pytest.mark.parametrize("designs", [(MECH, TANK), (TANK, MECH)])
@pytest.mark.parametrize(("type_", "kind"), [("Tracked", "vehicle"), ("Biped", "mech")])
def test_the_type_picks_among_designs_of_one_name(designs, type_, kind):
    listed = force(entity("Boar", attributes=f'type="{type_}"'), *designs)
    assert (listed.recruits[0].design.kind, listed.notes) == (kind, [])


def test_a_design_of_the_wrong_kind_is_sought_elsewhere():
    tracked = entity("Boar", attributes='type="Tracked"')
    upload, boar = (
        read_upload(zipped({"a.mul": mul(tracked), "a.mtf": MECH})),
        DesignName("Boar", ""),
    )
    assert upload.wanted() == [boar]
    known = {boar: [read_design(MECH), read_design(TANK)]}
    assert assemble(upload, known).recruits[0].design.kind == "vehicle"
    with pytest.raises(Refusal, match='no design for "Boar" of type tracked'):
        assemble(upload, {})


@pytest.mark.parametrize(("type_", "notes"), [("Wheeled", 1), ("ERROR", 0), ("", 0)])
def test_another_drive_is_pointed_out_and_an_unknown_one_is_not(type_, notes):
    listed = force(entity("Boar", attributes=f'type="{type_}"'), TANK)
    assert (listed.recruits[0].design.motion, len(listed.notes)) == ("tracked", notes)


@pytest.mark.parametrize("first", [4, 9])
def test_a_quads_legs_go_by_megameks_numbers_or_mekbays(first):
    legs = [f'<location index="{first + n}"><armor points="{n}"/></location>' for n in range(4)]
    quad = force(entity("Bulwark", "BW-1", "".join(legs)), mtf(config="Quad"))
    assert quad.recruits[0].condition.armor == {"FRL": 0, "FLL": 1, "RRL": 2, "RLL": 3}
    assert not quad.notes
