import pytest

from rules.battletech.units.counts import split_times


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        *((typed, (2, "Sniper")) for typed in ("2Sniper", "2XSniper", "2 xSniper", "2 × Sniper")),
        ("2 Xeno", (2, "Xeno")),
        ("2x Xen", (2, "Xen")),
        ("Xen", (None, "Xen")),
    ],
)
def test_an_x_after_a_count_is_a_times_sign_unless_a_known_name_begins_with_it(typed, read):
    assert split_times(typed, ["Xeno"]) == read
