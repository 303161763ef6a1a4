import pytest

from rules.battletech.unit_files import read_design
from rules.house.adoption import read_house_rules
from rules.refusal import Refusal
from rules.text import decode
from rules.warstrike.files.reading import read_sheet
from tests.support.unit_files import mtf


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp1251", "Первый отряд"),
        ("cp1250", "Těžká pěchota"),
        ("cp1252", "Weiße Wölfe"),
        ("cp1252", "Åsa\u2019s Rifles"),
        ("shift_jis", "第一分隊"),
        ("utf-8-sig", "Волки"),
        ("utf-16", "Волки"),
        ("utf-16-le", "Légion"),
        ("utf-32", "Légion"),
    ],
)
def test_a_roster_keeps_its_names_in_any_encoding(encoding, name):
    content = f"name,profile,models,weapons\n{name},Regular,5,Rifle\n".encode(encoding)
    (entry,) = read_sheet("army.csv", content).entries
    assert entry.values["name"] == name


def test_a_roster_copied_from_a_message_reads_like_a_typed_one():
    typed = '[[squads]]\nname = "Old Guard"\nmodels = 5\n'
    copied = f"```toml\r\n\u200b{typed}```".replace(" ", "\xa0")
    assert read_sheet("a.toml", copied.encode()) == read_sheet("a.toml", typed.encode())


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("می\u200cجنگیم", "می\u200cجنگیم"),
        ("👩\u200d🔧", "👩\u200d🔧"),
        ("\u200dWo\u200clf\u200e", "Wolf"),
    ],
)
def test_joiners_stay_only_where_they_join(written, read):
    assert read_design(mtf(written)).chassis == read
    (entry,) = read_sheet("a.csv", f"name,models\n{written},5".encode()).entries
    assert entry.values["name"] == read
    rules = f'[battletech.rounds.cbu]\ntitle = "{written}"'
    assert f'"{read}"' in read_house_rules(rules.encode()).text


def test_an_accent_at_the_end_of_a_large_file_counts():
    text = "picture\n" * 100_000 + "Bélier"
    assert decode(text.encode(), "")[-6:] == "Bélier"


def test_an_empty_file_is_an_empty_text():
    assert decode(b"", "") == ""


def test_what_is_no_text_is_refused_with_the_way_out():
    with pytest.raises(Refusal, match="not plain text; save it as CSV"):
        decode(b"\x89PNG\r\n\x1a\n\0\0", "save it as CSV")
