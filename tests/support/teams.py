"""Lines that seat players, and a stream of random commands for property tests."""

from rules.battletech.design.catalog import catalog
from tests.support.editions import master_rules

REFEREE = ("as ref", "/game join team:referee")
TEAMS = ("as bob", "/game join team:blue", "as ada", "/game join team:red")
FREE = "/game set option:sequence value:free"
START_IN_SEQUENCE = ("as bob", "/game start", "as ada", "/game start")
START = ("as bob", FREE, *START_IN_SEQUENCE)


def random_line(chance, own, others):
    """A BattleTech command, often legal, by the owner of the units named `own`."""

    def one(*options):
        return chance.choice(options)

    unit, ally, other = one(*own), one(*own), one(*others)
    hex_ = f"0{chance.randint(2, 4)}0{chance.randint(2, 4)}"
    rules = master_rules()
    gun, ammo = one(ally, "Long Tom", "Sniper", "2x Thumper", "Arrow IV"), one(*rules.rounds)
    aim = one(f"hex:{hex_}", f"target:{other}", f"target:{other}", "target:mech, vtol, ba")
    extra = one("", "to-hit:3", "to-hit:3", "direct:true", "range:2 maps", f"spotter:{ally}")
    return one(
        f"/unit add design:{one(*catalog())} name:{unit} hex:{hex_}",
        f"/unit add design:{one(*catalog())} name:{unit} {one('', 'offboard:2 maps east')}",
        *[f"/artillery fire gun:{gun} ammo:{ammo} {aim} {extra}"] * 4,
        f"/unit move {unit} path:{one('F', 'R F', 'B L', hex_)} mode:{one('walk', 'run', 'jump')}",
        f"/unit move {unit} elevation:{one(0, 1, 3)}",
        f"/unit damage {unit} amount:{chance.randint(1, 60)} groups:{one(5, 30)}",
        f"/unit edit {unit} {one('heat:35', 'field:auto-eject value:on')}",
        f"/unit {one('eject', 'remove', 'repair', 'show')} {unit}",
        f"/hex set {hex_} terrain:{one(*rules.terrain)}",
        f"/mines {one('lay strength:10', 'lay strength:5 secret:true', 'clear')} hex:{hex_}",
        f"/tag {other}",
        f"/attack attacker:{unit} target:{other} weapons:all twist:{one('left', 'right')}",
        f"/melee attacker:{unit} target:{other} kind:{one('kick', 'punch', 'push')}",
        f"/artillery {one('land', 'shells', f'guide {other}', f'register {hex_}')}",
        f"/turn {one('end', 'end', 'phase', 'show')}",
    )


async def state(store, channel):
    """Every stored record of a game."""
    return sorted((await store.records(channel)).rows())
