"""Dice that show what a test says, and notation that a test makes up."""

from hypothesis import strategies as st

from rules.dice.notation.reading import read
from rules.dice.rolling import roll
from rules.dice.source import Dice


def scripted(text, *faces):
    """The outcomes of all the throws in `text`, which must take exactly these faces."""
    waiting = list(faces)

    def draw(sides):
        assert waiting[0] <= sides
        return waiting.pop(0)

    dice = Dice(draw=draw)
    outcomes = [outcome for throw in read(text).throws for outcome in roll(throw, dice)]
    assert waiting == []
    return outcomes


_WORDS = (
    "d 2d6 d20 4dF d% d66 1d1 999d10000 ceil( round( [a] [ ] ( ) ; # ! !! x fire 8+ ² K \u0131 \n"
)
_MODIFIERS = "k kh kl km d dh pl e ie r ro rr ir t tl f >> << ++ --"
_SIGNS = "+ - * / > >= < <= = == × 0 1 2 3 6 100 1000 99999999999999"
_PIECES = st.sampled_from([" ", " ", *f"{_WORDS} {_MODIFIERS} {_SIGNS}".split(" ")])

_pools = st.builds(
    "{}d{}{}{}{}{}".format,
    st.sampled_from(["", "1", "3", "5", "60", "(1d3)", "(1d4-2)"]),
    st.sampled_from(["2", "6", "10", "F", "66", "%"]),
    st.sampled_from(["", "", "r1", "rr<2", "ro2"]),
    st.sampled_from(["", "", "!", "!!", "e", "!1", "e<2"]),
    st.sampled_from(["", "", "kh", "kl2", "dl1dh1", "km3"]),
    st.sampled_from(["", "", "++1", "t2", "--1t2f1", "tl1"]),
)
expressions = st.recursive(
    _pools | st.sampled_from(["0", "2", "7"]),
    lambda inner: (
        st.builds("{}{}{}".format, inner, st.sampled_from([" + ", " - ", "*", "/"]), inner)
        | st.builds("{}({})".format, st.sampled_from(["", "-", "ceil", "round"]), inner)
    ),
    max_leaves=4,
)
any_text = st.one_of(
    st.text(max_size=30),
    st.lists(_PIECES, max_size=10).map("".join),
    st.builds(
        "{}{}{}".format,
        st.sampled_from(["", "", "3 ", "100x", "(a) "]),
        expressions,
        st.lists(_PIECES, max_size=3).map("".join),
    ),
)
