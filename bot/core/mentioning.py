"""Gathers what a command was about, for its entry in the journal."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.base.reply import Reply
from rules.audience import EVERYONE, Audience
from rules.game import Game
from rules.mentions import Mention, altered, referred_to, roster_mentions
from rules.records import Change
from rules.report import Ref
from rules.system import roster_kinds


def mentions_of(game: Game, reply: Reply, changes: Iterable[Change]) -> list[Mention]:
    """The pieces in its steps, those that its options name, and those that it changed."""
    journaling, changed = reply.journaling, _of_pieces(changes)
    replacing = journaling.replaces or bool(journaling.undoes)
    refs = dict.fromkeys([*game.report.refs(), *_named(game, reply)])
    mentions = [
        *(replace(each, renamed="", removed=False) for each in journaling.about),
        *roster_mentions(changed, replacing=replacing),
        *referred_to(game, refs),
    ]
    if not (replacing or journaling.moves_on):
        mentions += altered(game, changed, told=mentions)
    return list(dict.fromkeys(mentions))


def mentions_of_request(game: Game, trial: Game, reply: Reply) -> list[Mention]:
    """What it names or would add. The rest of its trial may rest on dice or on another's secret."""
    added = (change for change in _of_pieces(trial.records.changes()) if not change.before)
    newcomers = () if trial.dice.rolls or reply.private else roster_mentions(added)
    return [*referred_to(game, _named(trial, reply)), *newcomers]


def _named(game: Game, reply: Reply) -> list[tuple[Ref, Audience]]:
    """As for a request, the options are a secret if the reply has a private part."""
    audience = game.actor.secrets if reply.private else EVERYONE
    return [(ref, audience) for ref in game.report.named]


def _of_pieces(changes: Iterable[Change]) -> Sequence[Change]:
    kinds = roster_kinds()
    return [change for change in changes if change.kind in kinds]
