"""What makes indirect fire accurate: pre-designated hexes, spotters, and a gun's own record."""

import math

from pydantic import TypeAdapter

from rules.audience import Audience
from rules.battletech.artillery.orders import ArtilleryOrder
from rules.battletech.artillery.shells import SHELLS, Shell, Spotter
from rules.battletech.artillery.steps import Ranged
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.state.board import SHEET
from rules.battletech.targeting.adjustments import RANGING, Ranging
from rules.battletech.targeting.line_of_fire import cannot_spot, check_spotter, spotters
from rules.battletech.units import Unit
from rules.records import Record, RecordKind
from rules.refusal import Refusal
from rules.report import Assumed
from rules.seats import same_team


class Registration(Record):
    hex: Hex
    team: str | None
    player: str

    def serves(self, team: str | None, player: str) -> bool:
        if self.team is None:
            return self.player == player
        return same_team(team, self.team)


REGISTRATIONS = RecordKind("battletech.registration", TypeAdapter(Registration))


def known_registrations(battle: Battle) -> list[Registration]:
    return battle.game.records.table(REGISTRATIONS).seen_by(battle.game.actor)


def registered(battle: Battle, team: str | None) -> dict[Hex, str]:
    """The keys of the hexes that serve a team or, for want of one, the actor."""
    actor, table = battle.game.actor, battle.game.records.table(REGISTRATIONS)
    return {
        record.hex: key
        for key, record in table.items()
        if actor.sees(record.audience) and record.serves(team, actor.player)
    }


def most_registered(battle: Battle) -> int:
    figures, size = battle.rules.artillery, battle.board.layout.size
    if size is None or figures.registered_per_sheets is None:
        return figures.registered_hexes
    sheets = math.prod(size) / math.prod(SHEET)
    return figures.registered_hexes * math.ceil(sheets / figures.registered_per_sheets)


def register(battle: Battle, hex_: Hex, team: str | None, audience: Audience) -> None:
    own, most = registered(battle, team), most_registered(battle)
    if battle.board.checked(hex_) in own:
        raise Refusal(f"Hex {hex_} is registered already", "choose another")
    if len(own) >= most:
        raise Refusal(f"You have all {most} of your hexes registered", "free one with remove:true")
    table = battle.game.records.table(REGISTRATIONS)
    player = battle.game.actor.player
    battle.game.ask_in_play("pre-designate a hex")
    table[table.next_key(audience)] = Registration(
        hex=hex_, team=team, player=player, audience=audience
    )


def unregister(battle: Battle, hex_: Hex, team: str | None) -> Audience:
    """Give a hex up, and say who knew of it."""
    own = registered(battle, team)
    if hex_ not in own:
        raise Refusal(f"You have not registered hex {hex_}", "/artillery shells lists your hexes")
    return battle.game.records.table(REGISTRATIONS).pop(own[hex_]).audience


def ranging_of(battle: Battle, shell: Shell) -> Ranging:
    return battle.game.records.table(RANGING).get(_key(battle, shell), Ranging())


def learn(battle: Battle, shell: Shell, *, hit: bool, observed: bool) -> None:
    """Let a roster gun profit by its shell, if that was aimed at a hex."""
    unit = battle.units.get(shell.unit or "")
    if unit is None or unit.destroyed or shell.hex is None or shell.direct:
        return
    ranging = ranging_of(battle, shell)
    if hit and not ranging.has_hit and shell.source == source_of(unit):
        ranging.has_hit, adjustment = True, None
    elif not hit and observed:
        ranging.misses += 1
        adjustment = ranging.misses * battle.rules.artillery.adjustment
    else:
        return
    ranging.audience = shell.audience
    battle.game.records.table(RANGING)[_key(battle, shell)] = ranging
    with battle.report.known_to(shell.audience):
        battle.report.add(Ranged(unit.ref, shell.hex, adjustment))


def source_of(unit: Unit) -> Hex | int | None:
    return unit.offboard.bearing if unit.offboard else unit.hex


def choose_spotters(battle: Battle, order: ArtilleryOrder, shell: Shell) -> list[Spotter]:
    """The one that was named or else all who see the hex, the best first.

    They still watch a shell whose number the table gave, but add nothing to it.
    """
    skills: dict[str | None, int] = {}
    if order.spotter:
        unit = battle.units[order.spotter]
        check_spotter(battle, unit, shell.team, shell.hex)
        skills[unit.id] = unit.gunnery
    elif order.spotter_gunnery is not None:
        battle.game.ask_in_play("use a spotter that is not on the roster")
        skills[None] = order.spotter_gunnery
    elif shell.hex:
        found = spotters(battle, battle.survivors(), shell.team, shell.hex)
        skills |= {unit.id: unit.gunnery for unit in sorted(found, key=lambda unit: unit.gunnery)}
    return [
        Spotter(unit=unit, modifier=_spotting(battle, shell, skill) if order.to_hit is None else 0)
        for unit, skill in skills.items()
    ]


def _spotting(battle: Battle, shell: Shell, gunnery: int) -> int:
    figures = battle.rules.artillery
    if figures.spotter_helps_first_shell or ranging_of(battle, shell).misses:
        return figures.spotter[min(gunnery, len(figures.spotter) - 1)]
    if shell.unit is None:
        battle.report.add(Assumed("a first shell at the hex, which no spotter helps"))
    return 0


def observer(battle: Battle, shell: Shell) -> Spotter | None:
    """The best of its spotters to see the shell land. One that cannot miss has nothing to teach."""
    if shell.needed is None:
        return None
    for spotter in filter(None, [shell.spotter, *shell.backups]):
        unit = battle.units[spotter.unit] if spotter.unit else None
        if not (unit and cannot_spot(battle, unit, shell.team, shell.hex)):
            return spotter
    return None


def shift_fire(battle: Battle, shell: Shell) -> None:
    """Firing at a new hex ends the spotting for that weapon's shells in the air."""
    if not battle.rules.artillery.shifting_ends_spotting:
        return
    for earlier in battle.game.records.table(SHELLS).values():
        same_weapon = shell.unit and (earlier.unit, earlier.weapon) == (shell.unit, shell.weapon)
        if same_weapon and earlier.hex != shell.hex:
            earlier.spotter, earlier.backups = None, []


def _key(battle: Battle, shell: Shell) -> str:
    weapon = "all" if battle.rules.artillery.ranging_by_unit else shell.weapon
    return f"{shell.unit} {weapon} {shell.hex}"
