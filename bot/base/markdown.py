"""Small pieces of Discord markdown."""

import re

from rules.dice.checks import Check, TargetNumber
from rules.dice.source import Roll
from rules.names import DIRECTION_MARKS
from rules.seats import COMPUTER_PREFIX, is_computer

_MARKUP = re.compile(r"[\\*_~|`\[\]<]|^\s*[#>+-]|(?<=^[0-9])\.|(?<=^[0-9]{2})\.", re.MULTILINE)
# Most text is, and none of the other patterns can match in it.
_HARMLESS = re.compile(r"[A-Za-z0-9][A-Za-z0-9 ,;'()+-]*")
_LINK_OR_PING = re.compile(r"@(?=everyone|here)|:(?=//)|\.(?=(?i:gg/|com/invite))")
_TOKEN = re.compile(r"\\(?P<escaped>[^\w\s]|_)|`(?P<code>[^`]+)`|```\w*\n?|\n?```|\*+|~~|\u200b")
_RIGHT_TO_LEFT = (
    r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
# Such words with what stands between them, and a number that ends the text, as it may a name.
_PHRASE = re.compile(
    rf"{_RIGHT_TO_LEFT}(?:(?:[^\w\s\[\];→]|[ \d]|{_RIGHT_TO_LEFT})*{_RIGHT_TO_LEFT})?(?: ?\d+\Z)?"
)
ENTERED = "✎"


def isolate(text: str) -> str:
    """Keep text from reordering its line. A second pass changes nothing.

    Direction marks are dropped. Right-to-left words would still draw the numbers that follow into
    their own order, so each phrase of them goes between Unicode's isolates.
    """
    if text.isascii():
        return text
    return "".join(_PHRASE.sub("\u2067\\g<0>\u2069", part) for part in DIRECTION_MARKS.split(text))


def escape(text: str) -> str:
    """Keep a player's text from being read as markup, a link, a mention or a direction."""
    if _HARMLESS.fullmatch(text):
        return text
    marked = _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", isolate(text))
    return _LINK_OR_PING.sub(lambda found: f"{found[0]}\u200b", marked)


def code(text: str) -> str:
    """A player's text in a code span, which cannot hold a backtick or a line break."""
    line = " ".join(text.replace("`", "'").split())
    return f"`{isolate(line)}`"


def plain(markdown: str) -> str:
    """The same words for a text file."""
    return _TOKEN.sub(lambda found: found["escaped"] or found["code"] or "", isolate(markdown))


def length(text: str) -> int:
    """The larger way to count: Discord's clients count an emoji as two."""
    return len(text.encode("utf-16-le")) // 2


def is_discord_id(player: str) -> bool:
    """A player in the terminal has a name instead."""
    return player.isascii() and player.isdigit()


def mention(player: str) -> str:
    if is_computer(player):
        return f"Computer ({escape(player.removeprefix(COMPUTER_PREFIX))})"
    return f"<@{player}>" if is_discord_id(player) else escape(player)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: int, singular: str, plural: str = "") -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def change(before: object, after: object) -> str:
    return f"{before} → {after}"


def ruling(number: str) -> str:
    """Marks a line as resting on one of our rulings, which /rule explains."""
    return f"*(ruling {number})*"


def rolled(roll: Roll) -> str:
    """A roll with every face: `4+6` **10**."""
    faces = f"`{'+'.join(map(str, roll.faces))}` " if len(roll.faces) > 1 else ""
    return f"{faces}**{roll.total}**{ENTERED if roll.entered else ''}"


def working(needed: TargetNumber) -> str:
    """A target number with its modifiers: 9+ (Gunnery 4, direct fire +5)."""
    return f"{needed.value}+{bracketed_terms(needed)}"


def bracketed_terms(needed: TargetNumber) -> str:
    """What a target number is made of, to follow other words. One that was given has nothing."""
    (base_name, base), *modifiers = needed.terms
    if not base_name and not modifiers:
        return ""
    terms = [f"{base_name or 'base'} {base}", *(f"{name} {signed(n)}" for name, n in modifiers)]
    return f" ({escape(', '.join(terms))})"


def checked(what: str, check: Check, passed: str, failed: str) -> str:
    """A whole check: To hit 9+ (Gunnery 4, direct fire +5): `4+6` **10**, hit."""
    outcome = passed if check.passed else failed
    return f"{what} {working(check.needed)}: {rolled(check.roll)}, {outcome}"
