import re

import pytest

from rules.battletech.design.weapons import standard_weapons

TABLE = """
Weapon                            Heat  Damage    Min  Ranges    Shots  Slots  To-hit
Small Laser                       1     3         -    1/2/3     -      1      -
Medium Laser                      3     5         -    3/6/9     -      1      -
Large Laser                       8     8         -    5/10/15   -      2      -
PPC                               10    10        3    6/12/18   -      3      -
Flamer                            3     2         -    1/2/3     -      1      -
Machine Gun                       0     2         -    1/2/3     200    1      -
AC/2                              1     2         4    8/16/24   45     1      -
AC/5                              1     5         3    6/12/18   20     4      -
AC/10                             3     10        -    5/10/15   10     7      -
AC/20                             7     20        -    3/6/9     5      10     -
LRM 5                             2     1x5       6    7/14/21   24     1      -
LRM 10                            4     1x10      6    7/14/21   12     2      -
LRM 15                            5     1x15      6    7/14/21   8      3      -
LRM 20                            6     1x20      6    7/14/21   6      5      -
SRM 2                             2     2x2       -    3/6/9     50     1      -
SRM 4                             3     2x4       -    3/6/9     25     1      -
SRM 6                             4     2x6       -    3/6/9     15     2      -
Flamer (Vehicle)                  3     2         -    1/2/3     20     1      -
ER Small Laser                    2     3         -    2/4/5     -      1      -
ER Medium Laser                   5     5         -    4/8/12    -      1      -
ER Large Laser                    12    8         -    7/14/19   -      2      -
ER PPC                            15    10        -    7/14/23   -      3      -
Small Pulse Laser                 2     3         -    1/2/3     -      1      -2
Medium Pulse Laser                4     6         -    2/4/6     -      1      -2
Large Pulse Laser                 10    9         -    3/7/10    -      2      -2
Gauss Rifle                       1     15        2    7/15/22   8      7      -
Light Gauss Rifle                 1     8         3    8/17/25   16     5      -
Heavy Gauss Rifle                 2     25/20/10  4    6/13/20   4      11     -
LB 2-X AC                         1     2         4    9/18/27   45     4      -
LB 5-X AC                         1     5         3    7/14/21   20     5      -
LB 10-X AC                        2     10        -    6/12/18   10     6      -
LB 20-X AC                        6     20        -    4/8/12    5      11     -
Ultra AC/2                        1     2         3    8/17/25   45     3      -
Ultra AC/5                        1     5         2    6/13/20   20     5      -
Ultra AC/10                       4     10        -    6/12/18   10     7      -
Ultra AC/20                       8     20        -    3/7/10    5      10     -
Rotary AC/2                       1     2         -    6/12/18   45     3      -
Rotary AC/5                       1     5         -    5/10/15   20     6      -
Streak SRM 2                      2     2x2       -    3/6/9     50     1      -
Streak SRM 4                      3     2x4       -    3/6/9     25     1      -
Streak SRM 6                      4     2x6       -    3/6/9     15     2      -
MRM 10                            4     1x10      -    3/8/15    24     2      +1
MRM 20                            6     1x20      -    3/8/15    12     3      +1
MRM 30                            10    1x30      -    3/8/15    8      5      +1
MRM 40                            12    1x40      -    3/8/15    6      7      +1
Rocket Launcher 10                3     1x10      -    5/11/18   once   1      +1
Rocket Launcher 15                4     1x15      -    4/9/15    once   2      +1
Rocket Launcher 20                5     1x20      -    3/7/12    once   3      +1
Light PPC                         5     5         3    6/12/18   -      2      -
Heavy PPC                         15    15        3    6/12/18   -      4      -
Narc                              0     -         -    3/6/9     6      2      -
Anti-Missile System               1     -         -    -         12     1      -
TAG                               0     -         -    5/9/15    -      1      -
Clan ER Micro Laser               1     2         -    1/2/4     -      1      -
Clan ER Small Laser               2     5         -    2/4/6     -      1      -
Clan ER Medium Laser              5     7         -    5/10/15   -      1      -
Clan ER Large Laser               12    10        -    8/15/25   -      1      -
Clan ER PPC                       15    15        -    7/14/23   -      2      -
Clan Micro Pulse Laser            1     3         -    1/2/3     -      1      -2
Clan Small Pulse Laser            2     3         -    2/4/6     -      1      -2
Clan Medium Pulse Laser           4     7         -    4/8/12    -      1      -2
Clan Large Pulse Laser            10    10        -    6/14/20   -      2      -2
Clan Heavy Small Laser            3     6         -    1/2/3     -      1      +1
Clan Heavy Medium Laser           7     10        -    3/6/9     -      2      +1
Clan Heavy Large Laser            18    16        -    5/10/15   -      3      +1
Clan Flamer                       3     2         -    1/2/3     -      1      -
Clan Light Machine Gun            0     1         -    2/4/6     200    1      -
Clan Machine Gun                  0     2         -    1/2/3     200    1      -
Clan Heavy Machine Gun            0     3         -    1/2/3     100    1      -
Clan Gauss Rifle                  1     15        2    7/15/22   8      6      -
Clan LB 2-X AC                    1     2         4    10/20/30  45     3      -
Clan LB 5-X AC                    1     5         3    8/15/24   20     4      -
Clan LB 10-X AC                   2     10        -    6/12/18   10     5      -
Clan LB 20-X AC                   6     20        -    4/8/12    5      9      -
Clan Ultra AC/2                   1     2         2    9/18/27   45     2      -
Clan Ultra AC/5                   1     5         -    7/14/21   20     3      -
Clan Ultra AC/10                  3     10        -    6/12/18   10     4      -
Clan Ultra AC/20                  7     20        -    4/8/12    5      8      -
Clan LRM 5                        2     1x5       -    7/14/21   24     1      -
Clan LRM 10                       4     1x10      -    7/14/21   12     1      -
Clan LRM 15                       5     1x15      -    7/14/21   8      2      -
Clan LRM 20                       6     1x20      -    7/14/21   6      4      -
Clan SRM 2                        2     2x2       -    3/6/9     50     1      -
Clan SRM 4                        3     2x4       -    3/6/9     25     1      -
Clan SRM 6                        4     2x6       -    3/6/9     15     1      -
Clan Streak SRM 2                 2     2x2       -    4/8/12    50     1      -
Clan Streak SRM 4                 3     2x4       -    4/8/12    25     1      -
Clan Streak SRM 6                 4     2x6       -    4/8/12    15     2      -
Clan ATM 3                        2     2x3       4    5/10/15   20     2      -
Clan ATM 6                        4     2x6       4    5/10/15   10     3      -
Clan ATM 9                        6     2x9       4    5/10/15   7      4      -
Clan ATM 12                       8     2x12      4    5/10/15   5      5      -
Clan Narc                         0     -         -    4/8/12    6      1      -
Clan Anti-Missile System          1     -         -    -         24     1      -
Clan TAG                          0     -         -    5/9/15    -      1      -
Clan Light TAG                    0     -         -    3/6/9     -      1      -
Thumper                           5     5         -    -         20     15     -
Sniper                            10    10        -    -         10     20     -
Long Tom                          20    20        -    -         5      30     -
Arrow IV                          10    20        -    -         5      15     -
Clan Arrow IV                     10    20        -    -         5      12     -
Snub-Nose PPC                     10    10/8/5    -    9/13/15   -      2      -
Small X-Pulse Laser               3     3         -    2/4/5     -      1      -2
Medium X-Pulse Laser              6     6         -    3/6/9     -      1      -2
Large X-Pulse Laser               14    9         -    5/10/15   -      2      -2
Binary Laser Cannon               16    12        -    5/10/15   -      4      -
ER Flamer                         4     2         -    3/5/7     -      1      -
Heavy Flamer                      5     4         -    2/3/4     10     1      -
Plasma Rifle                      10    10        -    5/10/15   10     2      -
Light Machine Gun                 0     1         -    2/4/6     200    1      -
Heavy Machine Gun                 0     3         -    1/2/2     100    1      -
Light AC/2                        1     2         -    6/12/18   45     1      -
Light AC/5                        1     5         -    5/10/15   20     2      -
Magshot                           1     2         -    3/6/9     50     2      -
Improved Heavy Gauss Rifle        2     22        3    6/12/19   4      11     -
MML 3                             2     1x3       6    7/14/21   40     2      -
MML 5                             3     1x5       6    7/14/21   24     3      -
MML 7                             4     1x7       6    7/14/21   17     4      -
MML 9                             5     1x9       6    7/14/21   13     5      -
Thunderbolt 5                     3     5         5    6/12/18   12     1      -
Thunderbolt 10                    5     10        5    6/12/18   6      2      -
Thunderbolt 15                    7     15        5    6/12/18   4      3      -
Thunderbolt 20                    8     20        5    6/12/18   3      5      -
iNarc                             0     -         -    4/9/15    4      3      -
Laser Anti-Missile System         7     -         -    -         -      2      -
Clan ER Small Pulse Laser         3     5         -    2/4/6     -      1      -1
Clan ER Medium Pulse Laser        6     7         -    5/9/14    -      2      -1
Clan ER Large Pulse Laser         13    10        -    7/15/23   -      3      -1
Clan Improved Heavy Small Laser   3     6         -    1/2/3     -      1      -
Clan Improved Heavy Medium Laser  7     10        -    3/6/9     -      2      -
Clan Improved Heavy Large Laser   18    16        -    5/10/15   -      3      -
Clan Plasma Cannon                7     -         -    6/12/18   10     1      -
Clan AP Gauss Rifle               1     3         -    3/6/9     40     1      -
Clan HAG/20                       4     1x20      2    8/16/24   6      6      -
Clan HAG/30                       6     1x30      2    8/16/24   4      8      -
Clan HAG/40                       8     1x40      2    8/16/24   3      10     -
Clan Rotary AC/2                  1     2         -    8/17/25   45     4      -
Clan Rotary AC/5                  1     5         -    7/14/21   20     8      -
Clan Streak LRM 5                 2     1x5       -    7/14/21   24     1      -
Clan Streak LRM 10                4     1x10      -    7/14/21   12     2      -
Clan Streak LRM 15                5     1x15      -    7/14/21   8      3      -
Clan Streak LRM 20                6     1x20      -    7/14/21   6      5      -
Clan Laser Anti-Missile System    5     -         -    -         -      1      -
Small VSP Laser                   3     5/4/3     -    2/4/6     -      1      -
Medium VSP Laser                  7     9/7/5     -    2/5/9     -      2      -
Large VSP Laser                   10    11/9/7    -    4/8/15    -      4      -
Small Re-engineered Laser         4     4         -    1/2/3     -      1      -1
Medium Re-engineered Laser        6     6         -    3/6/9     -      2      -1
Large Re-engineered Laser         9     9         -    5/10/15   -      5      -1
Bombast Laser                     12    12        -    5/10/15   -      3      +3
Primitive PPC                     15    10        3    6/12/18   -      3      -
TSEMP Cannon                      10    -         -    5/10/15   -      5      -
TSEMP Repeating Cannon            10    -         -    5/10/15   -      7      -
Taser                             6     1         -    1/2/4     5      3      +1
Silver Bullet Gauss Rifle         1     15        2    7/15/22   8      7      -1
M-Pod                             0     15/10/5   -    1/2/3     once   1      -1
Light Rifle                       1     3         -    4/8/12    18     1      -
Medium Rifle                      2     6         1    5/10/15   9      2      -
Heavy Rifle                       4     9         2    6/12/18   6      3      -
Thumper Cannon                    5     5         3    4/9/14    20     7      -
Sniper Cannon                     10    10        2    4/8/12    10     10     -
Long Tom Cannon                   20    20        4    6/13/20   5      15     -
Extended LRM 5                    3     1x5       10   12/22/38  18     1      -
Extended LRM 10                   6     1x10      10   12/22/38  9      4      -
Extended LRM 15                   8     1x15      10   12/22/38  6      6      -
Extended LRM 20                   10    1x20      10   12/22/38  4      8      -
Enhanced LRM 5                    2     1x5       3    7/14/21   24     2      -
Enhanced LRM 10                   4     1x10      3    7/14/21   12     4      -
Enhanced LRM 15                   5     1x15      3    7/14/21   8      6      -
Enhanced LRM 20                   6     1x20      3    7/14/21   6      9      -
LRT 5                             2     1x5       6    7/14/21   24     1      -
LRT 10                            4     1x10      6    7/14/21   12     2      -
LRT 15                            5     1x15      6    7/14/21   8      3      -
LRT 20                            6     1x20      6    7/14/21   6      5      -
SRT 2                             2     2x2       -    3/6/9     50     1      -
SRT 4                             3     2x4       -    3/6/9     25     1      -
SRT 6                             4     2x6       -    3/6/9     15     2      -
Mortar 1                          1     2         6    7/14/21   24     1      -
Mortar 2                          2     2x2       6    7/14/21   12     2      -
Mortar 4                          5     2x4       6    7/14/21   6      3      -
Mortar 8                          10    2x8       6    7/14/21   4      5      -
Prototype Rocket Launcher 10      3     1x10      -    5/11/18   once   1      +1
Prototype Rocket Launcher 15      4     1x15      -    4/9/15    once   2      +1
Prototype Rocket Launcher 20      5     1x20      -    3/7/12    once   3      +1
Clan Small Chemical Laser         1     3         -    1/2/3     60     1      -
Clan Medium Chemical Laser        2     5         -    3/6/9     30     1      -
Clan Large Chemical Laser         6     8         -    5/10/15   10     2      -
Clan ProtoMech AC/2               1     2         -    7/14/20   40     2      -
Clan ProtoMech AC/4               1     4         -    5/10/15   20     3      -
Clan ProtoMech AC/8               2     8         -    3/7/10    10     4      -
Clan iATM 3                       2     2x3       4    5/10/15   20     2      -
Clan iATM 6                       4     2x6       4    5/10/15   10     3      -
Clan iATM 9                       6     2x9       4    5/10/15   7      4      -
Clan iATM 12                      8     2x12      4    5/10/15   5      5      -
Clan LRT 5                        2     1x5       -    7/14/21   24     1      -
Clan LRT 10                       4     1x10      -    7/14/21   12     1      -
Clan LRT 15                       5     1x15      -    7/14/21   8      2      -
Clan LRT 20                       6     1x20      -    7/14/21   6      4      -
Clan SRT 2                        2     2x2       -    3/6/9     50     1      -
Clan SRT 4                        3     2x4       -    3/6/9     25     1      -
Clan SRT 6                        4     2x6       -    3/6/9     15     1      -
Clan Mortar 1                     1     2         6    7/14/21   24     1      -
Clan Mortar 2                     2     2x2       6    7/14/21   12     1      -
Clan Mortar 4                     5     2x4       6    7/14/21   6      2      -
Clan Mortar 8                     10    2x8       6    7/14/21   4      3      -
Clan Prototype ER Small Laser     2     3         -    2/4/5     -      1      -
Clan Prototype ER Medium Laser    5     5         -    4/8/12    -      1      -
Clan Improved Large Laser         8     8         -    5/10/15   -      1      -
Clan Enhanced PPC                 15    12        -    7/14/23   -      3      -
Clan Improved Gauss Rifle         1     15        2    7/15/22   8      6      -
Clan Improved AC/5                1     5         3    6/12/18   20     2      -
Clan Improved AC/10               3     10        -    5/10/15   10     6      -
Clan Improved LRM 20              6     1x20      6    7/14/21   6      4      -
Clan Improved SRM 6               4     2x6       -    4/8/12    15     2      -
David Light Gauss Rifle           0     1         -    3/5/8     -      1      -
King David Light Gauss Rifle      0     1         -    3/6/9     -      1      -
Support PPC                       0     2         -    2/5/7     -      1      -
Man-Portable Plasma Rifle         0     2         -    2/4/6     -      1      -
Light Recoilless Rifle            0     2         -    2/4/6     -      1      -
Medium Recoilless Rifle           0     3         -    2/4/6     -      1      -
Heavy Recoilless Rifle            0     3         -    3/5/7     -      1      -
SRM 1                             0     2         -    3/6/9     20     1      -
SRM 3                             0     2x3       -    3/6/9     20     1      -
SRM 5                             0     2x5       -    3/6/9     20     1      -
Advanced SRM 1                    0     2         -    4/8/12    20     1      -
Advanced SRM 2                    0     2x2       -    4/8/12    20     1      -
Advanced SRM 3                    0     2x3       -    4/8/12    20     1      -
Advanced SRM 4                    0     2x4       -    4/8/12    20     1      -
Advanced SRM 5                    0     2x5       -    4/8/12    20     1      -
Advanced SRM 6                    0     2x6       -    4/8/12    20     1      -
LRM 1                             0     1         6    7/14/21   20     1      -
LRM 2                             0     1x2       6    7/14/21   20     1      -
LRM 3                             0     1x3       6    7/14/21   20     1      -
LRM 4                             0     1x4       6    7/14/21   20     1      -
Clan LRM 1                        0     1         -    7/14/21   20     1      -
Clan LRM 2                        0     1x2       -    7/14/21   20     1      -
Clan LRM 3                        0     1x3       -    7/14/21   20     1      -
Clan LRM 4                        0     1x4       -    7/14/21   20     1      -
Infantry Rifle                    0     -         -    1/2/2     -      1      -
Infantry MG                       0     -         -    1/2/3     -      1      -
Infantry Flamer                   0     -         -    1/2/2     -      1      -
Infantry Laser                    0     -         -    1/2/3     -      1      -
Infantry SRM                      0     -         -    2/4/6     -      1      -
Infantry LRM                      0     -         3    6/9/12    -      1      -
Heavy Grenade Launcher            0     1         -    1/2/3     -      1      -
Micro Grenade Launcher            0     1         -    1/2/3     -      1      -
Light Mortar                      0     3         1    1/2/3     -      1      -
Heavy Mortar                      0     3         2    2/4/6     -      1      -
Firedrake Needler                 0     1         -    1/2/3     -      1      -
Bearhunter AC                     0     3         -    0/1/2     -      1      +1
Suit LB-X AC                      0     1x4       -    2/5/8     -      1      -1
Compact Narc                      0     -         -    2/4/5     20     1      -
Rocket Launcher 1                 0     1         -    3/7/12    once   1      +1
Rocket Launcher 2                 0     1x2       -    3/7/12    once   1      +1
Rocket Launcher 3                 0     1x3       -    3/7/12    once   1      +1
Rocket Launcher 4                 0     1x4       -    3/7/12    once   1      +1
Rocket Launcher 5                 0     1x5       -    3/7/12    once   1      +1
MRM 1                             0     1         -    3/8/15    20     1      +1
MRM 2                             0     1x2       -    3/8/15    20     1      +1
MRM 3                             0     1x3       -    3/8/15    20     1      +1
MRM 4                             0     1x4       -    3/8/15    20     1      +1
MRM 5                             0     1x5       -    3/8/15    20     1      +1
"""
ROWS = {key: row for key, *row in (re.split(r"  +", line) for line in TABLE.splitlines()[2:])}


def printed(weapon):
    """A weapon's figures, as a row of the table gives them."""
    damage = "/".join(map(str, weapon.damage_by_range or [weapon.damage]))
    if weapon.rack > 1:
        damage += f"x{weapon.rack}"
    return [
        str(weapon.heat),
        damage if weapon.damage and not weapon.harmless else "-",
        str(weapon.minimum or "-"),
        "/".join(map(str, weapon.ranges)) if any(weapon.ranges) else "-",
        "once" if weapon.one_shot else str(weapon.shots_per_ton or "-"),
        str(weapon.slots),
        f"{weapon.to_hit:+}" if weapon.to_hit else "-",
    ]


def having(field):
    return {key: value for key, w in standard_weapons().items() if (value := getattr(w, field))}


def test_every_weapon_has_the_figures_of_its_row():
    assert {key: printed(weapon) for key, weapon in standard_weapons().items()} == ROWS


@pytest.mark.parametrize(
    ("key", "munition", "damage"),
    [
        ("Machine Gun", None, 400),
        ("AC/2", None, 90),
        ("AC/20", None, 100),
        ("LRM 15", None, 120),
        ("LRM 15", "artemis", 120),
        ("SRM 2", None, 200),
        ("SRM 6", None, 180),
        ("Long Tom", None, 100),
        ("Sniper", None, 100),
        ("Thumper", None, 100),
        ("Arrow IV", "homing", 100),
        ("Narc", None, 12),
        ("Clan Narc", None, 12),
        ("iNarc", None, 12),
        ("Anti-Missile System", None, 24),
        ("Clan Anti-Missile System", None, 48),
        ("MML 5", None, 120),
        ("MML 3", "srm", 198),
        ("MML 5", "srm artemis", 200),
        ("MML 7", "srm", 196),
        ("MML 9", "srm", 198),
    ],
)
def test_what_a_full_ton_explodes_for(key, munition, damage):
    weapon = standard_weapons()[key].loaded_with(munition)
    assert weapon.shots_per_ton * weapon.damage * weapon.rack == damage


@pytest.mark.parametrize(
    ("keys", "munition", "figures"),
    [
        ([f"Clan ATM {rack}" for rack in (3, 6, 9, 12)], "er", (1, 4, (9, 18, 27))),
        ([f"Clan ATM {rack}" for rack in (3, 6, 9, 12)], "he", (3, 0, (3, 6, 9))),
        ([f"MML {rack}" for rack in (3, 5, 7, 9)], "srm", (2, 0, (3, 6, 9))),
    ],
)
def test_some_rounds_change_a_launchers_figures(keys, munition, figures):
    loaded = [standard_weapons()[key].loaded_with(munition) for key in keys]
    assert {(weapon.damage, weapon.minimum, weapon.ranges) for weapon in loaded} == {figures}


def test_the_weapons_that_explode_themselves():
    assert having("explosion") == {
        "Gauss Rifle": 20,
        "Light Gauss Rifle": 16,
        "Heavy Gauss Rifle": 25,
        "Improved Heavy Gauss Rifle": 30,
        "Magshot": 3,
        "Silver Bullet Gauss Rifle": 20,
        "Clan Improved Gauss Rifle": 20,
        "TSEMP Cannon": 10,
        "TSEMP Repeating Cannon": 10,
        "Taser": 6,
        "Clan Gauss Rifle": 20,
        "Clan AP Gauss Rifle": 3,
        "Clan HAG/20": 10,
        "Clan HAG/30": 15,
        "Clan HAG/40": 20,
        "Clan Improved Heavy Small Laser": 3,
        "Clan Improved Heavy Medium Laser": 5,
        "Clan Improved Heavy Large Laser": 8,
    }


def test_gauss_and_plasma_ammunition_is_inert():
    assert set(having("inert_ammo")) == {
        key for key in having("shots_per_ton") if re.search("Gauss|HAG|Magshot|Plasma", key)
    }


def test_only_tag_designates():
    assert set(having("designates")) == {"TAG", "Clan TAG", "Clan Light TAG"}


def test_each_artillery_piece_names_its_gun():
    guns = ["Thumper", "Sniper", "Long Tom", "Arrow IV", "Clan Arrow IV"]
    assert having("gun") == {gun: gun for gun in guns}
