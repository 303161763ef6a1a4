import pytest

from bot.base.markdown import length
from bot.render.pages import PAGE_LENGTH, pages_of
from bot.render.summary import News, Topic, summary_lines

NEWS = [
    News(Topic.TURN, "Turn 2 begins"),
    *(News(Topic.SHELLS, f"Gun {n} hits the hex at which it was aimed") for n in range(3)),
    *(News(Topic.HIT, f"H{n} takes a good deal of damage", f"H{n}") for n in range(3)),
    *(News(Topic.LOST, f"L_{n} is destroyed by a great gun", f"L_{n}") for n in range(30)),
]


def test_the_gravest_news_comes_first():
    lines = summary_lines(NEWS, 4000)
    assert (len(lines), lines[0], lines[-1]) == (len(NEWS), NEWS[7].line, "Turn 2 begins")


def test_the_least_grave_is_shortened_first():
    lines = summary_lines(NEWS, 1130)
    assert lines[29:33] == [
        NEWS[-1].line,
        "**Hit:** H0, H1, H2",
        "**Shells and TAG:** 3 lines",
        "Turn 2 begins",
    ]


def test_the_lost_are_the_last_to_go_unnamed():
    lost, hit, *_ = summary_lines(NEWS, 160)
    assert lost.startswith(r"**Out of the game:** L\_0, L\_1")
    assert lost.endswith(" more")
    assert hit == "**Hit:** 3 lines"


@pytest.mark.parametrize("room", range(130, 1400, 90))
def test_it_fits_its_room(room):
    assert length("\n".join(summary_lines(NEWS, room))) <= room


def test_a_line_longer_than_a_page_is_split_between_words():
    line = " ".join(["die"] * PAGE_LENGTH)
    pages = pages_of(["first", line, "last"])
    assert all(length("\n".join(page)) <= PAGE_LENGTH for page in pages)
    assert " ".join(each for page in pages for each in page) == f"first {line} last"
