"""Each optional rule, against the same play without it."""

import pytest

from rules.battletech.ruleset.editions import ruleset_for
from rules.battletech.ruleset.topics import topics
from rules.settings import all_settings
from tests.support.discord import fits
from tests.support.table import said
from tests.support.teams import TEAMS

ATLAS = "/unit add design:Atlas AS7-D name:Atlas hex:0808"
PLATOON = "/unit add design:Foot Platoon (Rifle) hex:0808"
CBU = "/artillery fire gun:Thumper ammo:cbu hex:0808 to-hit:2"
DART = "/artillery fire gun:Long Tom ammo:apfs target:Atlas"

# By switch and value: the lines to play, and words of the last reply without and with it.
PLAYS = {
    "homing-splash by-gun": (
        [
            ATLAS,
            "/tag Atlas to-hit:2",
            "/artillery fire gun:Sniper ammo:homing target:Atlas rolled:homing=2",
        ],
        ("takes 5 damage", "takes 2 damage"),
    ),
    "cbu-roll shared": (
        [f"{PLATOON} name:A", f"{PLATOON} name:B", f"{CBU} rolled:cbu=11"],
        ("B loses 6 troopers", "B loses 11 troopers"),
    ),
    "cbu-table punch": ([ATLAS, f"{CBU} rolled:location=6"], ("right torso", "head")),
    "cbu-doubling on": ([f"{PLATOON} name:A", CBU], ("loses 6 troopers", "loses 12 troopers")),
    "cbu-battle-armor dice": (
        ["/unit add design:Elemental name:Point hex:0808", CBU],
        ("takes 2 damage", "takes 6 damage"),
    ),
    "apfs-aim at-unit": (
        [ATLAS, "/unit edit Atlas field:hexes moved value:5", DART],
        ("To hit 9+", "To hit 11+"),
    ),
    "apfs-excess structure": (
        [ATLAS, f"{DART} to-hit:2 rolled:location=3 apfs=12"],
        ("Right torso: armor 32 → 29", "Right torso: structure 21 → 18"),
    ),
    "apfs-fighters halved": (
        [
            "/unit add design:Stuka name:Stuka",
            "/artillery fire gun:Sniper ammo:apfs target:Stuka to-hit:2",
        ],
        ("SI 10 → 5", "SI 10 → 8"),
    ),
    "mine-groups fives": (
        [ATLAS, "/mines lay 0807 strength:10", "/unit move Atlas path:0807 rolled:mine=7"],
        ("41 → 31", "41 → 36"),
    ),
    "hidden-mines on": (
        ["/artillery fire gun:Sniper ammo:mines hex:0808 to-hit:2"],
        ("hits 0808: a 10-point minefield", "comes down unseen"),
    ),
    "woods-burn-down on": (
        ["/hex set 0808 terrain:heavy-woods burning:true", "/turn end", "/turn end"],
        ("Turn 2 ends", "0808 burns down on 11+"),
    ),
    **{
        f"wind-strength {wind}": (
            [
                "/map wind north",
                "/hex set 0807 terrain:light-woods",
                "/hex set 0808 burning:true",
                "/turn end",
                "/turn end",
            ],
            ("to 0807 on 9+", f"to 0807 on {needed}+"),
        )
        for wind, needed in (("light-gale", 7), ("gale", 7), ("strong-gale", 6), ("storm", 6))
    },
    "probe-woods on": (
        [
            "/unit add Raven name:Raven hex:0811",
            ATLAS,
            "/hex set 0808 terrain:light-woods",
            "/attack attacker:Raven target:Atlas weapons:SRM 6",
        ],
        ("(narc) 5+", "(narc) 4+"),
    ),
    "forced-withdrawal on": (
        [
            *TEAMS,
            "/map size columns:16 rows:17",
            "/map edge south",
            ATLAS,
            "/unit edit Atlas field:wounds value:4",
            "/turn end",
        ],
        ("Turn 1 ends", "must head for the south edge"),
    ),
    "floating-criticals on": (
        [ATLAS, "/unit damage Atlas amount:1 rolled:location=2"],
        ("center torso, with a critical check", "right torso, with a critical check"),
    ),
}
CHOICES = [
    (name, value)
    for name, switch in all_settings().items()
    for value in switch.overlays("battletech")
]


@pytest.mark.parametrize(("name", "value"), [c for c in CHOICES if c[0] != "edition"])
async def test_an_option_changes_the_result_and_is_named(table, name, value):
    lines, (usual, changed) = PLAYS[f"{name} {value}"]
    without = await table.text(*lines)
    assert usual in without
    assert changed not in without
    assert "Settings" not in without
    with_it = await table.text("in other", f"/game set option:{name} value:{value}", *lines)
    assert changed in with_it
    assert f"Settings: {name} is {value}." in with_it


@pytest.mark.parametrize(("name", "value"), CHOICES)
def test_every_switch_shows_in_the_rules(name, value):
    assert topics(ruleset_for({name: value})) != topics(ruleset_for({}))


async def test_every_rule_fits_a_message_with_every_switch_set(table):
    await table.play(*(f"/game set option:{name} value:{value}" for name, value in CHOICES))
    for topic in topics(ruleset_for(dict(CHOICES))):
        (message,) = (await table.play(f"/rule topic:{topic.name}")).messages
        assert fits(message)
        assert "None" not in message.text


async def test_a_reply_does_not_name_a_switch_that_had_no_part(table):
    await table.play("/game set option:cbu-doubling value:on", ATLAS)
    assert "Settings" not in await table.text(CBU)


async def test_woods_burn_down_to_rough_and_the_fire_dies(table):
    await table.play("/game set option:woods-burn-down value:on")
    await table.play("/hex set 0808 terrain:heavy-woods burning:true", "/turn end")
    assert "now light woods" in await table.text("/turn end rolled:burn-down=11")
    assert "goes out" in await table.text("/turn end rolled:burn-down=11")


async def test_the_enemy_learns_nothing_of_a_hidden_field_until_it_goes_off(table):
    await table.play("/game set option:hidden-mines value:on", *TEAMS)
    await table.play("/artillery fire gun:Sniper ammo:mines hex:0807 to-hit:2 range:2 maps")
    landing = await table.play("as bob", ATLAS, "/turn end", "/artillery land")
    assert ("0807" in said(landing), landing.rolls, landing.data["impacts"]) == (False, [], [])
    assert "0807" not in await table.text("/history")
    assert (await table.data("/mines list"))["minefields"] == {}
    await table.play("as ada")
    assert (await table.data("/mines list"))["minefields"] == {"0807": 10}
    await table.play("as bob", "/unit move Atlas path:0807 rolled:mine=7")
    assert (await table.data("/mines list"))["minefields"] == {"0807": 10}
