"""Which pieces a command was about, and who may know that. The history is searched by it."""

from collections.abc import Iterable, Iterator, Sequence
from string import digits

from rules.audience import BYSTANDER, EVERYONE, REFEREE, Audience, is_personal
from rules.frozen import immutable
from rules.game import Game
from rules.records import KEY_JOINT, KINDS, Change, Row, label_of
from rules.report import Ref
from rules.system import roster_kinds


@immutable
class Mention:
    """One piece in one command, under the name that it had then."""

    kind: str
    id: str | None  # as `history_id` gives it
    name: str
    audience: Audience
    renamed: str = ""  # the name that the command gave it
    removed: bool = False  # the command took it off the roster


def history_id(key: str | None) -> str | None:
    """A key, less the number that would tell how many others were hidden before its piece."""
    return key.rstrip(digits) if key and KEY_JOINT in key else key


def mention_of(row: Row) -> Mention:
    return Mention(row.kind, history_id(row.key), label_of(row).name, row.audience)


def roster_mentions(changes: Iterable[Change], *, replacing: bool = False) -> Iterator[Mention]:
    """Of the pieces that came, went or were renamed.

    After a command that is `replacing` records, another name under a key is another piece.
    """
    for _, _, before, after in changes:
        if before and after and label_of(before).name == label_of(after).name:
            continue
        old, new = before and mention_of(before), after and mention_of(after)
        if old:
            renamed = new.name if new and not replacing else ""
            yield Mention(old.kind, old.id, old.name, old.audience, renamed, removed=not renamed)
        if new:
            yield new


def referred_to(game: Game, refs: Iterable[tuple[Ref, Audience]]) -> Iterator[Mention]:
    """Of pieces in steps or options. A hidden one stays secret, whoever may know of the rest."""
    on_rosters = roster_kinds()
    for ref, audience in refs:
        if ref.kind not in KINDS:
            continue
        if ref.id is None:
            yield Mention(ref.kind, None, ref.name, audience)
        elif piece := game.records.table(KINDS[ref.kind]).get(ref.id):
            # As it is called now: the name that it had in hiding may be a secret.
            name = piece.name if ref.kind in on_rosters else ref.name
            if knowing := _both(audience, piece.audience):
                yield Mention(ref.kind, history_id(ref.id), name, knowing)


def altered(game: Game, changes: Iterable[Change], told: Sequence[Mention]) -> Iterator[Mention]:
    """Of the pieces, beyond those that all are `told` of, whose records show a change."""
    known = {(each.kind, each.id) for each in told if each.audience == EVERYONE}
    for kind, key, before, after in changes:
        if before and after and (kind, key) not in known and _shows(game, before, after):
            yield mention_of(after)


def _shows(game: Game, before: Row, after: Row) -> bool:
    """Whether more has changed than the details that a record keeps from other teams."""
    parse, documents = KINDS[after.kind].adapter.validate_json, game.records.documents
    old, new = (parse(row.body, context=documents) for row in (before, after))
    return bool(old.as_seen_by(BYSTANDER) != new.as_seen_by(BYSTANDER))


def _both(one: Audience, other: Audience) -> Audience | None:
    """Those who are in both audiences."""
    if one == other or EVERYONE in (one, other):
        return other if one == EVERYONE else one
    return None if is_personal(one) or is_personal(other) else REFEREE
