"""The one way in which the rules say no."""

JOINERS = "\u200c\u200d"  # unseen, but part of the spelling of Persian, India's scripts and emoji


class Refusal(Exception):
    """Input that cannot be acted on: what stands in the way, and what the player can do about it.

    Both are plain text without a full stop. Whatever the command had rolled or changed is thrown
    away, so none may depend on a die that the bot drew: it would be a reroll without a trace.
    """

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(cause, remedy)
        self.cause, self.remedy = cause, remedy

    def __str__(self) -> str:
        sentence = f"{self.cause}; {self.remedy}" if self.remedy else self.cause
        return sentence if sentence.endswith("?") else f"{sentence}."

    def after(self, lead: str) -> "Refusal":
        """The same, told by a caller that knows more of where it arose."""
        return Refusal(f"{lead} {self.cause}", self.remedy)


def quote(text: str, limit: int = 60) -> str:
    """Echo a player's text in a refusal, on one short line."""
    shown = (c if c.isprintable() or c in JOINERS else " " for c in text[: limit * 4])
    line = " ".join("".join(shown).split())
    return f'"{line}"' if len(line) <= limit else f'"{line[:limit]}…"'
