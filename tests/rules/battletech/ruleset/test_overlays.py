import pytest

from rules.battletech.ruleset.overlays import laid_over, paths


def test_tables_merge_and_other_values_are_replaced():
    figures = {"mines": {"cap": 20, "wear": 0}, "flight": [1, 2]}
    overlay = {"mines": {"cap": 30}, "flight": [8]}
    assert laid_over(figures, overlay) == {"mines": {"cap": 30, "wear": 0}, "flight": [8]}
    assert figures["mines"]["cap"] == 20


@pytest.mark.parametrize(
    ("overlay", "result"),
    [
        ({"a": 5}, {"kind": "old", "a": 5, "b": 2}),
        ({"kind": "old", "a": 5}, {"kind": "old", "a": 5, "b": 2}),
        ({"kind": "new", "a": 5}, {"kind": "new", "a": 5}),
    ],
)
def test_only_another_variant_starts_afresh(overlay, result):
    assert laid_over({"rule": {"kind": "old", "a": 1, "b": 2}}, {"rule": overlay})["rule"] == result


def test_a_table_that_is_removed_and_given_again_is_replaced_whole():
    overlay = {"trigger": {"0": 7}, "remove": ["trigger"]}
    assert laid_over({"trigger": {"0": 9, "15": 8}}, overlay) == {"trigger": {"0": 7}}


def test_removing_what_is_not_there_is_a_mistake():
    with pytest.raises(KeyError, match="cup"):
        laid_over({"mines": {"cap": 20}}, {"mines": {"remove": ["cup"]}})


def test_paths_name_what_is_set_and_what_is_removed():
    overlay = {"mines": {"cap": 30, "remove": ["group"]}}
    assert set(paths(overlay)) == {"mines", "mines.cap", "mines.group"}
