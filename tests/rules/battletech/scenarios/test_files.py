"""Reading a scenario's file."""

import pytest

from rules.battletech.grid.hexes import Hex
from rules.battletech.scenarios.model import BattleScenario, Markers, RoleTerms
from rules.refusal import Refusal
from rules.scenarios.files import built_in, read_upload
from tests.support.scenarios import own_scenario


def test_the_example_spells_out_the_defaults():
    example = built_in("battletech")["Stand-up fight"].scenario
    assert example == BattleScenario(name=example.name, about=example.about)


def test_keys_and_choices_are_read_however_they_are_spelled():
    text = '\ufeffGame = "BattleTech"\r\nName = “Raid”\r\nturns = "8"\r\n'
    text += '[Defender]\r\nDeploys = "Half"'
    scenario = read_upload(text.encode()).scenario
    assert scenario == BattleScenario(name="Raid", turns=8, defender=RoleTerms(deploys="half"))


def test_markers_in_hexes_of_its_own():
    scenario = own_scenario('[goal]\nkind = "markers"\nhexes = ["0409", "1309"]').scenario
    assert scenario.goal == Markers(hexes=(Hex(4, 9), Hex(13, 9)))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("turn = 3", "turn is unknown.*did you mean turns"),
        ("turns = 0", "turns cannot be 0.*1 or more"),
        ("turns = true", "turns cannot be true.*whole number"),
        ("ratio = [2]", "ratio is too short"),
        ("sheets = 3", "sheets cannot be 3"),
        (f'about = "{"a" * 101}"', "about cannot be.*100 characters"),
        ("goal = 3", "goal cannot be 3.*a table"),
        ("[goal]\npercent = 3", "goal.kind is missing"),
        ('[goal]\nkind = "marker"', "did you mean markers"),
        ('[goal]\nkind = "hunt"\nradius = 2', "goal.radius is unknown"),
        ('[goal]\nkind = "markers"\nhexes = [409]', "goal.hexes cannot be.*in quotes"),
        ('[goal]\nkind = "markers"\nhexes = ["x"]', "at goal.hexes"),
        ('[goal]\nkind = "markers"\ncount = 2\nhexes = ["0409"]', "count is not needed"),
        ("turns = 3\n[defender]\narrives = 4", "defender.arrives cannot be 4.*3 or less"),
        ("[mines]\nfields = 61", "mines.fields cannot be 61"),
        ("[goal", "not valid TOML.*/game scenario"),
        ("#\n" * 30_000, "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named(text, words):
    with pytest.raises(Refusal, match=words):
        own_scenario(text)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "game is missing"),
        (b'game = "chess"', "game cannot be"),
        (b'game = "battletech"', "name is missing"),
        (b'game = "battletech"\nname = "@everyone"', "cannot be called"),
    ],
)
def test_it_needs_a_game_and_a_name(content, words):
    with pytest.raises(Refusal, match=words):
        read_upload(content)
