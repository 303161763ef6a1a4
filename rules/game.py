"""What every rule is handed: the records, the dice, the report, and who is acting."""

from collections.abc import Sequence
from dataclasses import field, replace
from enum import StrEnum
from typing import NamedTuple

from pydantic import TypeAdapter

from rules.audience import EVERYONE, Audience, Viewer, team_only
from rules.dice.source import Dice
from rules.frozen import Frozen, immutable
from rules.records import ONLY, Record, RecordKind, Records
from rules.refusal import Refusal
from rules.report import Caution, Report
from rules.seats import (
    REFEREE_TEAM,
    SEATS,
    STATUS,
    GameStatus,
    computer_of,
    former_players,
    is_computer,
    members,
    people,
    same_team,
    side_of,
)

FIRST_TURN = 1


class Clock(Record):
    turn: int = FIRST_TURN
    played: bool = False  # somebody has had a choice to make in this turn of a sequence


CLOCK = RecordKind("clock", TypeAdapter(Clock))
_FIRST_CLOCK, _SETTING_UP = Clock(), GameStatus()  # for reading only


class Purpose(StrEnum):
    """What a request is for, as far as the computer tells requests apart."""

    PLAY = "play"
    UNDO = "undo"
    SEAT = "seat"
    PACE = "pace"  # how long the game waits, and what happens then
    END = "end"


class ConsentNeeded(Frozen):
    """Something that the actor may do only with consent. With nobody to ask, it is their own."""

    what: str  # follows "asks to", and gives away no secret
    teams: tuple[str, ...] = ()  # each must consent
    players: tuple[str, ...] = ()  # and so must each of these
    referee_suffices: bool = True
    about: str = ""  # tells apart two things that `what` describes alike
    purpose: Purpose = Purpose.PLAY

    def covers(self, other: "ConsentNeeded") -> bool:
        """Whether consent to this is consent to `other` too."""
        same = (self.what, self.about) == (other.what, other.about)
        return same and {*other.teams} <= {*self.teams} and {*other.players} <= {*self.players}


class CampaignRecords(NamedTuple):
    """What a channel and its threads share. No battle's undo, reset or import reaches it."""

    records: Records
    here: str  # the channel or thread that the command was given in


class CampaignNeeded(Exception):
    """The command starts again, on the same dice, with its campaign's records at hand."""


@immutable
class Game:
    """One channel's game, for the length of one command."""

    records: Records
    dice: Dice
    actor: Viewer
    report: Report = field(default_factory=Report)
    personal: Records = field(default_factory=Records)  # the actor's own, the same in every channel
    # A command that leaves any of these is thrown away, and becomes a request for approval.
    consents_needed: list[ConsentNeeded] = field(default_factory=list)
    version: int = 0  # the number of this command in the game's history
    campaign_at_hand: CampaignRecords | None = None

    @property
    def campaign(self) -> CampaignRecords:
        """It is fetched for a command that asks, so that no other pays for it."""
        if self.campaign_at_hand is None:
            raise CampaignNeeded
        return self.campaign_at_hand

    @property
    def clock(self) -> Clock:
        return self.records.only(CLOCK) or _FIRST_CLOCK

    @property
    def turn(self) -> int:
        return self.clock.turn

    def note_played(self) -> None:
        self.records.table(CLOCK).setdefault(ONLY, Clock()).played = True

    def next_turn(self) -> None:
        self.records.table(CLOCK)[ONLY] = Clock(turn=self.turn + 1)

    @property
    def status(self) -> GameStatus:
        return self.records.only(STATUS) or _SETTING_UP

    @property
    def seated_teams(self) -> list[str]:
        """Those that have players."""
        if not self.records.has(SEATS):
            return []
        return [team for team in members(self.records) if team != REFEREE_TEAM]

    @property
    def computer_teams(self) -> list[str]:
        """Those that the computer plays, alone or standing in."""
        if not self.records.has(SEATS):
            return []
        seats = self.records.table(SEATS)
        teams = ((player, seats[player].team) for player in seats if is_computer(player))
        return [
            team for player, team in teams if player == computer_of(team) and team != REFEREE_TEAM
        ]

    @property
    def unmanned_teams(self) -> list[str]:
        """Those that the computer plays alone."""
        return [team for team in self.computer_teams if team not in people(self.records)]

    def is_open_set_up(self, team: str | None) -> bool:
        """Whether any player may set this team up: it is the computer's, and was nobody else's."""
        if self.status.started or not side_of(team, self.unmanned_teams) or self.has_referee:
            return False
        return not any(former_players(self.records, each) for each in (team, REFEREE_TEAM))

    @property
    def has_referee(self) -> bool:
        return REFEREE_TEAM in members(self.records)

    @property
    def teams(self) -> list[str]:
        """Those that have a say. With none, this is a friendly table.

        A vacant team keeps its say where its opponent would otherwise play on unwatched.
        """
        seated, status = self.seated_teams, self.status
        if not (seated or status.vacant):
            return []
        playing = [team for team in seated if team not in status.conceded]
        if len(playing) > 1:
            return playing
        return sorted({*playing, *status.vacant} - {REFEREE_TEAM, *status.conceded})

    @property
    def is_refereed(self) -> bool:
        """Even if the referee has left since the game started."""
        return self.has_referee or REFEREE_TEAM in self.status.vacant

    @property
    def started(self) -> bool:
        return self.status.started and bool(self.teams)

    def ask(self, what: str, about: str = "", purpose: Purpose = Purpose.PLAY) -> None:
        """Make this command wait for the other side's approval, or the referee's."""
        if teams := self.teams:
            self.ask_among(teams, what, about, or_referee=self.is_refereed, purpose=purpose)

    def ask_among(
        self,
        teams: Sequence[str],
        what: str,
        about: str = "",
        *,
        or_referee: bool,
        purpose: Purpose = Purpose.PLAY,
    ) -> None:
        asked = [team for team in teams if team != self.actor.team]
        if not asked and or_referee:
            asked = [REFEREE_TEAM]
        consent = ConsentNeeded(what=what, teams=tuple(asked), about=about, purpose=purpose)
        if asked and not self.actor.sees_all and consent not in self.consents_needed:
            self.consents_needed.append(consent)

    def ask_in_play(self, what: str, purpose: Purpose = Purpose.PLAY) -> None:
        """The same, for what is free during the set-up and could be a cheat after it."""
        if self.started:
            self.ask(what, purpose=purpose)

    def bend(self, rule: Refusal) -> None:
        """Break a rule. A started game refuses that, and any other table is told of it."""
        if self.started:
            raise rule
        self.report.add(Caution(f"{rule.cause}."))

    def acting_for(self, team: str | None) -> "Game":
        """For an order that a team gave earlier: it knows what they know, and asks for nothing."""
        actor = Viewer(self.actor.player, team, sees_all=team is None)
        return replace(self, actor=actor, consents_needed=[])

    def may_command(self, team: str | None) -> bool:
        """Whether the actor may give orders to what belongs to `team`."""
        free = team is None or self.actor.sees_all or not self.teams
        return free or same_team(team, self.actor.team) or self._sets_up(team)

    def _sets_up(self, team: str | None) -> bool:
        return self.actor.team is not None and self.is_open_set_up(team)

    def check_may_command(self, team: str | None, name: str) -> None:
        if not self.may_command(team):
            raise Refusal(f"{name} belongs to team {team}", "act with your own, or ask the referee")

    def team_for(self, typed: str | None) -> str | None:
        """The owner of something new: the team that was named, or else the actor's."""
        if not self.may_command(typed):
            raise Refusal(f"You are not on team {typed}", "leave out team, or ask the referee")
        return next(
            (team for team in self.teams if same_team(team, typed)), typed or self.actor.team
        )

    def owner_for(self, typed: str | None) -> str | None:
        """The same for a unit or a squad. In a started game anyone could command one of no team."""
        team = self.team_for(typed)
        if team is None and self.started:
            raise Refusal("In a started game everything on the roster has a team", "add team")
        return team

    def secrets_of(self, team: str | None) -> Audience:
        """Who knows what the actor hides on a team's behalf."""
        for_them = self.actor.sees_all or self._sets_up(team)
        return team_only(team) if team and for_them else self.actor.secrets

    def audience_of_plans(self, team: str | None, *, secret: bool = False) -> Audience:
        """Plans are secret once there are teams, and at a friendly table on request."""
        return self.secrets_of(team) if secret or self.teams else EVERYONE
