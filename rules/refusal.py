"""The one way in which the rules say no."""


class Refusal(Exception):
    """Input that cannot be acted on.

    The message is one sentence of plain text that names the cause and the way out. Whatever the
    command had rolled or changed is thrown away, so none may depend on a die that the bot drew: it
    would be a reroll without a trace.
    """


def quote(text: str, limit: int = 60) -> str:
    """Echo a player's text in a refusal, on one short line."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text[: limit * 4]).split())
    return f'"{line}"' if len(line) <= limit else f'"{line[:limit]}…"'
