"""`/artillery`: firing guns, and the shells in the air."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from bot.base.controls import Button
from bot.base.markdown import counted, escape, working
from bot.base.reply import Message, Reply
from bot.commands.battletech.attack_common import declared_reply
from bot.commands.battletech.gun_lists import read_guns
from bot.commands.battletech.options import (
    AS_HEX,
    GUNS,
    LIVING_UNITS,
    ROSTER_TARGETS,
    ROUNDS,
    TARGETS,
    Gunnery,
    HexOption,
    Modifier,
    SideStruck,
    Team,
    ToHit,
    TorsoTwist,
)
from bot.commands.battletech.replies import battle_reply
from bot.commands.battletech.unit.cancel import unqueue_button
from bot.commands.shared.advancing import turn_reply
from bot.commands.shared.replies import private_reply, public_reply
from bot.core.command import Context, Group
from bot.core.options import Option, Options, Rolling
from bot.render.battletech.steps.artillery import aim_words
from bot.render.battletech.steps.headlines import shelling
from bot.render.report import describe
from rules.audience import BYSTANDER, EVERYONE
from rules.battletech.artillery import firing, ranging
from rules.battletech.artillery.landing import aimed_at
from rules.battletech.artillery.orders import ArtilleryOrder
from rules.battletech.artillery.shells import Shell
from rules.battletech.artillery.steps import Fired
from rules.battletech.grid.distances import parse_range
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.state.targets import find_target, unit_or_hex
from rules.battletech.turn.pending import in_the_air
from rules.battletech.turn.queue import queue_shots
from rules.battletech.turn.shelling import fire_guns
from rules.names import find, listed
from rules.system import Milestone
from rules.turn.order import move_on

group = Group("artillery", "Long Tom, Sniper, Thumper and Arrow IV")


class ShellOptions(Options):
    """What decides a shot, whether it is rolled or only reckoned."""

    gun: Annotated[
        str, Option("Long Tom, Sniper, a roster unit, or a list", suggest=GUNS, max_length=800)
    ]
    ammo: Annotated[str, Option("standard, homing, cbu, inferno, apfs, mines", suggest=ROUNDS)] = (
        "standard"
    )
    hex: Annotated[Hex | None, AS_HEX, Option("The hex to aim at, like 0808")] = None
    target: Annotated[
        str | None, Option("A roster unit, or on paper: mech, 2 infantry", suggest=TARGETS)
    ] = None
    direct: Annotated[bool | None, Option("Fire over open sights, within 17 hexes")] = None
    range: Annotated[
        str | None, Option("Hexes, or like 10 maps; else read off the map", overrides=True)
    ] = None
    gunnery: Gunnery = None
    spotter: Annotated[
        str | None,
        Option("A unit, or just a Gunnery; else the best is picked", suggest=LIVING_UNITS),
    ] = None
    side: SideStruck = None
    modifier: Modifier = 0
    to_hit: ToHit = None
    team: Team = None
    twist: TorsoTwist = None

    def order(self, battle: Battle, *, secret: bool = False) -> ArtilleryOrder:
        figures = battle.rules.artillery
        guns = read_guns(battle, self.gun)
        round_ = find(self.ammo, list(battle.rules.rounds), "round")
        target = find_target(battle, self.target) if self.target else []
        skills = {str(gunnery): gunnery for gunnery in range(len(figures.spotter))}
        skill = skills.get(self.spotter or "")
        return ArtilleryOrder(
            guns=guns,
            round=round_,
            hex=self.hex,
            target=None if isinstance(target, list) else target.id,
            paper=tuple(target) if isinstance(target, list) else (),
            direct=self.direct,
            range=parse_range(self.range, figures.sheet_hexes) if self.range else None,
            gunnery=self.gunnery,
            spotter=battle.find_unit(self.spotter).id if self.spotter and skill is None else None,
            spotter_gunnery=skill,
            side=self.side,
            twist=self.twist,
            modifier=self.modifier,
            to_hit=self.to_hit,
            team=self.team,
            secret=secret,
        )


class FireOptions(ShellOptions, Rolling):
    secret: Annotated[bool, Option("Hide the aim and the round until it lands")] = False
    queue: Annotated[bool, Option("Fire it in the next targeting phase")] = False


class RegisterOptions(Options):
    hex: HexOption
    remove: Annotated[bool, Option("Give the hex up instead")] = False
    team: Team = None
    secret: Annotated[bool, Option("Keep the hex to yourself")] = False


class GuideOptions(Options):
    target: Annotated[str | None, Option("The marked unit to take", suggest=ROSTER_TARGETS)] = None
    hex: Annotated[Hex | None, AS_HEX, Option("Total Warfare: a marked hex instead")] = None
    gun: Annotated[str | None, Option("Only this gun's shells", suggest=GUNS)] = None


@group.command("fire", routine=True)
async def fire(context: Context, options: FireOptions) -> Reply:
    """Fire one or more guns, and resolve whatever lands now."""
    battle = Battle(context.game)
    order = options.order(battle, secret=options.secret)
    if options.queue:
        return _queued(battle, order)
    if declared := fire_guns(battle, order):
        return _declared(battle, declared)
    if battle.game.started:
        return battle_reply(battle, shelling)
    repeat = {name: value for name, value in context.typed.items() if name != "rolled"}
    again = [Button(label="Fire again", command="artillery fire", options=repeat, once=True)]
    if battle.game.audience_of_plans(None, secret=options.secret) == EVERYONE:
        return battle_reply(battle, shelling, again)
    return battle_reply(battle, shelling, private_buttons=again)


@group.command("land")
async def land(context: Context, options: Rolling) -> Reply:  # noqa: ARG001
    """Land the shells that are due this turn."""
    return turn_reply(context.game, move_on(context.game, Milestone.SHELLS))


@group.command("shells", lookup=True)
async def shells(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """List the shells in the air and the pre-designated hexes."""
    battle = Battle(context.game)
    known = sorted(firing.known_shells(battle), key=lambda shell: shell.lands)
    lines = [describe(in_the_air(battle, shell)) for shell in known]
    hexes = [str(record.hex) for record in ranging.known_registrations(battle)]
    lines += [f"Pre-designated: {listed(hexes)}"] if hexes else []
    data = [
        {"gun": s.gun, "round": s.title, "hex": str(s.hex) if s.hex else None, "lands": s.lands}
        for s in known
    ]
    headline = f"{counted(len(known), 'shell')} in the air on turn {battle.turn}"
    return private_reply(headline, *lines, data={"shells": data, "registered": hexes})


@group.command("register")
async def register(context: Context, options: RegisterOptions) -> Reply:
    """Pre-designate a hex, which indirect fire then cannot miss."""
    battle = Battle(context.game)
    team = battle.game.team_for(options.team)
    if options.remove:
        audience = ranging.unregister(battle, options.hex, team)
    else:
        audience = battle.game.audience_of_plans(team, secret=options.secret)
        ranging.register(battle, options.hex, team, audience)
    state = "no longer pre-designated" if options.remove else "pre-designated"
    count = f"{len(ranging.registered(battle, team))} of {ranging.most_registered(battle)}"
    tell = public_reply if audience == EVERYONE else private_reply
    return tell(f"Hex {options.hex} is {state}", f"{count} hexes are in use.")


@group.command("guide", routine=True)
async def guide(context: Context, options: GuideOptions) -> Reply:
    """Choose which mark your next homing shells take."""
    battle = Battle(context.game)
    target = unit_or_hex(battle, options.target, options.hex, Battle.find_unit)
    guided = firing.guide(battle, target, options.gun)
    name = f"hex {target}" if isinstance(target, Hex) else escape(target.name)
    headline = f"{counted(len(guided), 'homing shell')} will look for {name} first"
    return private_reply(headline, f"It must be marked by TAG on turn {guided[0].lands}.")


def _declared(battle: Battle, shells: Sequence[Shell]) -> Reply:
    """Other guns of the same order may have fired already, at another range."""
    fired = battle_reply(battle, shelling).public if battle.report.steps(Fired, BYSTANDER) else None
    lines, needed = _outlook(battle, shells), [s.needed and s.needed.value for s in shells]
    what = escape(listed([shell.name for shell in shells]))
    reply = declared_reply(battle, [s.unit for s in shells], what, lines, {"needed": needed})
    return replace(reply, public=fired)


def _queued(battle: Battle, order: ArtilleryOrder) -> Reply:
    shells = queue_shots(battle, order)
    guns = {shell.unit for shell in shells if shell.unit}
    message = Message(
        headline=f"Queued: {escape(listed([shell.name for shell in shells]))}",
        lines=[
            *_outlook(battle, shells),
            "Only your team knows. It fires in the next targeting phase.",
        ],
        buttons=[unqueue_button(*guns)] if len(guns) == 1 else [],
    )
    return Reply(private=message, data={"queued": True, "lands": min(s.lands for s in shells)})


def _outlook(battle: Battle, shells: Sequence[Shell]) -> list[str]:
    return [
        f"At {escape(aim_words(aimed_at(battle, shell)))}: "
        + (working(shell.needed) if shell.needed else "it cannot miss")
        for shell in shells
    ]


def landing_reply(battle: Battle, landed: int) -> Reply:
    if landed:
        return battle_reply(battle, shelling)
    headline = f"No shell is due on turn {battle.turn}"
    if battle.game.started:
        return public_reply(headline, data={"impacts": []})
    line = "You know of none in the air."
    if turns := [shell.lands for shell in firing.known_shells(battle)]:
        line = f"The next lands on turn {min(turns)}; `/turn end` moves the game on."
    return private_reply(headline, line, data={"impacts": []})
