"""The one way in which the rules say no."""

JOINERS = "\u200c\u200d"  # unseen, but part of the spelling of Persian, India's scripts and emoji


class Refusal(Exception):
    """Input that cannot be acted on.

    The message is one sentence of plain text that names the cause and the way out. Whatever the
    command had rolled or changed is thrown away, so none may depend on a die that the bot drew: it
    would be a reroll without a trace.
    """


def quote(text: str, limit: int = 60) -> str:
    """Echo a player's text in a refusal, on one short line."""
    shown = (c if c.isprintable() or c in JOINERS else " " for c in text[: limit * 4])
    line = " ".join("".join(shown).split())
    return f'"{line}"' if len(line) <= limit else f'"{line[:limit]}…"'
