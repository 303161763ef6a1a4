"""Errors that point at their place in the text."""

from rules.refusal import Refusal, quote

_CONTEXT = 24  # characters shown on each side of the place


class Fault(Exception):
    """Raised where the place is known but the text is not at hand."""

    def __init__(self, at: int, cause: str, remedy: str) -> None:
        super().__init__(cause)
        self.at, self.cause, self.remedy = at, cause, remedy

    def within(self, text: str) -> Refusal:
        start, end = max(self.at - _CONTEXT, 0), self.at + _CONTEXT
        before = ("…" if start else "") + text[start : self.at]
        after = text[self.at : end] + ("…" if end < len(text) else "")
        return Refusal(f"{self.cause} at {quote(f'{before}▸{after}')}", self.remedy)
