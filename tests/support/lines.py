"""Lines that set a BattleTech table. An Atlas has 304 armor: CT 47, side torsos 32, legs 41."""

from rules.battletech.design.catalog import catalog

ATLAS = "/unit add design:Atlas AS7-D name:Atlas hex:0808"
RAVEN = "/unit add design:Raven RVN-3L name:Raven hex:0805 facing:south"
BATTERY = "/unit add design:Thumper Artillery Vehicle name:Battery hex:0801 facing:south"


def add(design, name, where=""):
    return f"/unit add design:{design} name:{name} {where}"


def platoon(name, hex_):
    return add("Foot Platoon (Rifle)", name, f"hex:{hex_}")


async def sheet(table, name):
    return await table.data(f"/unit show unit:{name}")


async def armor_lost(table, name="Atlas"):
    """Points by location, for a unit from the catalog."""
    data = await sheet(table, name)
    full = catalog()[data["design"]].armor
    return {at: full[at] - left for at, left in data["armor"].items() if left != full[at]}
