from bot.terminal.manual import rulings
from rules.topics import Topic


def test_a_list_in_a_ruling_keeps_its_lines_within_one_row():
    topic = Topic(name="W1", title="Plasma", lines=("Our ruling: Both.", "- Up.", "- Down."))
    assert rulings([topic]).splitlines()[-1] == "| W1 | Plasma | Both.<br>- Up.<br>- Down. |"
