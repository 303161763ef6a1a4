"""What makes indirect fire accurate: pre-designated hexes, spotters, and a gun's own record."""

import math

from pydantic import TypeAdapter

from rules.audience import Audience
from rules.battletech.artillery.orders import ArtilleryOrder
from rules.battletech.artillery.shells import SHELLS, Shell, Spotter
from rules.battletech.artillery.steps import Ranged
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle, friendly
from rules.battletech.state.board import SHEET
from rules.battletech.targeting.adjustments import RANGING, Ranging
from rules.battletech.targeting.to_hit import look
from rules.battletech.terrain.sight import Obstacle
from rules.battletech.units import Fighter, Unit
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


def choose_spotter(battle: Battle, order: ArtilleryOrder, shell: Shell) -> Spotter | None:
    """One still watches a shell whose number the table gave, but adds nothing to it."""
    if order.spotter:
        unit = battle.units[order.spotter]
        if reason := _cannot_spot(battle, unit, shell):
            raise Refusal(
                f"{unit.name} {reason}, so it cannot spot", "name another, or leave it out"
            )
        gunnery = unit.gunnery
    elif order.spotter_gunnery is not None:
        battle.game.ask_in_play("use a spotter that is not on the roster")
        gunnery = order.spotter_gunnery
    else:
        return None
    modifier = _spotting(battle, shell, gunnery) if order.to_hit is None else 0
    return Spotter(unit=order.spotter, modifier=modifier)


def _spotting(battle: Battle, shell: Shell, gunnery: int) -> int:
    figures = battle.rules.artillery
    if figures.spotter_helps_first_shell or ranging_of(battle, shell).misses:
        return figures.spotter[min(gunnery, len(figures.spotter) - 1)]
    if shell.unit is None:
        battle.report.add(Assumed("a first shell at the hex, which no spotter helps"))
    return 0


def still_observed(battle: Battle, shell: Shell) -> bool:
    """Whether a spotter sees the shell land. One that cannot miss has nothing to teach."""
    if shell.spotter is None or shell.needed is None:
        return False
    if shell.spotter.unit is None:
        return True
    return _cannot_spot(battle, battle.units[shell.spotter.unit], shell) is None


def shift_fire(battle: Battle, shell: Shell) -> None:
    """Firing at a new hex ends the spotting for that weapon's shells in the air."""
    if not battle.rules.artillery.shifting_ends_spotting:
        return
    for earlier in battle.game.records.table(SHELLS).values():
        same_weapon = shell.unit and (earlier.unit, earlier.weapon) == (shell.unit, shell.weapon)
        if same_weapon and earlier.hex != shell.hex:
            earlier.spotter = None


def _cannot_spot(battle: Battle, unit: Unit, shell: Shell) -> str | None:
    if not friendly(unit.team, shell.team):
        return "is on another team"
    if isinstance(unit, Fighter) and unit.airborne:
        return "is a fighter in flight"
    if unit.offboard:
        return "is off the board"
    obstacle = look(battle, unit, shell.hex).blocked_by
    if obstacle is Obstacle.WATER_SURFACE:
        return "is under water"
    if obstacle:
        return f"cannot see {shell.hex} for woods or smoke"
    return unit.out_of_action(battle.turn)


def _key(battle: Battle, shell: Shell) -> str:
    weapon = "all" if battle.rules.artillery.ranging_by_unit else shell.weapon
    return f"{shell.unit} {weapon} {shell.hex}"
