from bot.base.markdown import ENTERED
from bot.render.report import StepHeadline, lines_of
from rules.audience import EVERYONE
from rules.report import Caution, ReportEntry

NOTE = f"{ENTERED} marks entered dice"


def entries(*steps):
    return [ReportEntry(step, 0, EVERYONE) for step in steps]


def test_only_the_step_that_a_headline_tells_loses_its_line():
    told, other = Caution("Mud"), Caution("Fog")
    assert lines_of(entries(told, other), StepHeadline("Any words", told)) == ["⚠ Fog"]
    assert lines_of(entries(told, other), "⚠ Mud") == ["⚠ Mud", "⚠ Fog"]


def test_a_caution_is_not_said_twice_running():
    mud, fog = Caution("Mud"), Caution("Fog")
    assert lines_of(entries(mud, Caution("Mud"), fog, mud)) == ["⚠ Mud", "⚠ Fog", "⚠ Mud"]


async def test_a_pencil_in_a_name_is_no_entered_die(table):
    await table.play(f"/unit add design:Atlas AS7-D name:Pen{ENTERED}")
    drawn = await table.text("/unit damage Pen amount:1")
    assert ENTERED in drawn
    assert NOTE not in drawn
    assert NOTE in await table.text("/unit damage Pen amount:1 rolled:location=7")
