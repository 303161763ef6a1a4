import pytest

from rules.dice.notation.reading import read, read_typed, title
from rules.refusal import Refusal
from rules.rolls.group_rolls import GroupRoll


@pytest.mark.parametrize(
    ("text", "notation", "comment"),
    [
        ("2d6+1 drift check", "2d6+1", "drift check"),
        ("2d6 red deer fire", "2d6", "red deer fire"),
        ("2d6 keep going", "2d6", "keep going"),
        ("2d6 round 2", "2d6", "round 2"),
        ("2d6 AC20 at the AS7-D", "2d6", "AC20 at the AS7-D"),
        ("2d6 2nd shot", "2d6", "2nd shot"),
        ("2d6 t-rex!", "2d6", "t-rex!"),
        ("2d6 - left arm", "2d6", "left arm"),
        ("2d6, left arm", "2d6", "left arm"),
        ("2d6 огонь 🔥", "2d6", "огонь 🔥"),
        ("2d6 ! k1; 4d6", "2d6", "k1; 4d6"),
        ("2d6! !boom", "2d6!", "boom"),
        ("2d6 # 8+ to hit", "2d6", "8+ to hit"),
        ("(left arm) 2d6", "2d6", "left arm"),
        ("2d6 AC 20", "2d6", "AC 20"),
        ("2d6 vs Atlas", "2d6", "vs Atlas"),
        ("2d6 vs 2nd Lance", "2d6", "vs 2nd Lance"),
        ("2d6 target 0808", "2d6", "target 0808"),
        ("2d6 fire at target 2", "2d6", "fire at target 2"),
        ("2d6 I shoot", "2d6", "I shoot"),
        ("2d6 a long shot", "2d6", "a long shot"),
        ("2d6 drop pod", "2d6", "drop pod"),
        ("2d6 ! DC 15", "2d6", "DC 15"),
        ("2d6[a vs 15]", "2d6[a vs 15]", ""),
        ("1d20 DC 15, stealth", "1d20 >= 15", "stealth"),
        ("\u200f2d6\u200e \u202efire", "2d6", "fire"),
        ("(d6)+1", "(d6)+1", ""),
        ("4d6 k3 strength", "4d6 k3", "strength"),
        ("2d6 [a label] and\nmore", "2d6 [a label]", "and more"),
    ],
)
def test_words_are_a_comment(text, notation, comment):
    request = read(text)
    assert ([throw.text for throw in request.throws], title(request)) == ([notation], comment)


def test_each_throw_has_its_own_words():
    request = read("1d20+5 attack; (damage) 2d6 ! sword")
    assert [throw.label for throw in request.throws] == ["attack", "damage"]
    assert request.comment == "sword"


@pytest.mark.parametrize(
    ("text", "place", "remedy"),
    [
        ("2d6 4d6", "2d6 ▸4d6", "join dice with +"),
        ("2d6 8+", "2d6 ▸8+", "2d6>=8"),
        ("2d6*2 kh", "2d6*2 ▸kh", "right after its dice"),
        ("4d6 kq3", "4d6 k▸q3", "before a comment"),
        ("4d6 keep3", "▸", "before a comment"),
        ("4d6 mi2", "4d6 ▸mi2", "before a comment"),
        ("1d20 adv", "1d20 ▸adv", "2d20kh"),
        ("1d20 stealth DC 15", "stealth ▸DC 15", "before the words"),
        ("1d20 attack with advantage", "▸with", "before the words"),
        ("2d6>=8 vs 9", "8 ▸>= 9", "one target"),
        ("10d6 vs 4", "10d6 ▸>= 4", "10d6t4"),
        ("2d6x10", "2d6▸x10", "multiply with *"),
        ("1d6*1.5", "1d6*1▸.5", "whole numbers"),
        ("2d6²", "2d6▸²", "/help"),
        ("2d6+", "2d6+▸", "finish it"),
        ("2d6 + strength", "2d6 +▸", "finish it"),
        ("(2d6", "(2d6▸", "close the parenthesis"),
        ("2d6)", "2d6▸)", "pairs"),
        ("2d6[fire", "2d6▸[fire", "close it with ]"),
        ("1d20 fire + 1d6", "fire ▸+ 1d6", "before the words"),
        ("4d6 strength kh3", "strength ▸kh3", "before the words"),
        ("1d8 + 2 d6", "2 ▸d6", "no space inside dice"),
        ("3d6 !", "3d6 ▸!", "explode"),
        ("3d6 !5", "3d6 ▸!5", "explode"),
        ("3d6 != 5", "3d6 ▸!=", "explode"),
        ("20", "▸20", "d20"),
        ("6 # 4d6", "▸6", "d20"),
        ("2d6; oops", "▸oops", "start with them"),
        ("10d6>=4", "10d6▸>=4", "write 10d6t4 to count, or (10d6)>=4 for the total"),
        ("2 5d6<3", "5d6▸<3", "write 5d6t<3 to count"),
        ("3d6!>=15", "3d6▸!", "put a space before >="),
        ("3d6f1", "3d6▸f1", "count first"),
        ("3d6r1r2", "r1▸r2", "give them one"),
        ("2d6k3", "▸2d6k3", "no more than you roll"),
        ("2d6 d6", "▸2d6 d6", "join other dice with +"),
        ("1d1!", "1d1▸!", "leave a face"),
        ("2d6rr<7", "2d6▸rr", "leave a face"),
        ("1d6/(1d3-2)", "1d6▸/", "never 0"),
        ("0d6", "▸0d6", "1 to 1,000"),
        ("1+1001d6", "1+▸1001d6", "1 to 1,000"),
        ("(2d1000)d6", ")▸d6", "1 to 1,000"),
        ("1d0", "▸1d0", "1 to 10,000 sides"),
        ("1d10001", "▸1d10001", "1 to 10,000 sides"),
        ("101x1d6", "▸101x", "1 to 100 times"),
        ("1d6*9999999*9999999", "▸*9999999", "1,000,000,000,000"),
        ("(" * 21 + "d6" + ")" * 21, "▸(d6", "20 levels"),
        ("d6" + "+1" * 101, "▸+1", "100 operators"),
        ("d6" + "[]" * 400, "▸[]", "100 operators"),
    ],
)
def test_a_slip_is_pointed_at(text, place, remedy):
    with pytest.raises(Refusal) as refusal:
        read(text)
    assert place in str(refusal.value)
    assert remedy in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("11x1000d6", "10,000 dice"),
        ("6x1000d6r1", "10,000 dice"),
        ("1d10000!2", "10,000 dice"),
        ("60xd6; 60xd6", "100 rolls"),
        ("d6 " + "a" * 1000, "1,000 characters"),
        ("! a comment alone", "no dice"),
    ],
)
def test_an_oversized_roll_names_the_limit(text, limit):
    with pytest.raises(Refusal, match=limit):
        read(text)


@pytest.mark.parametrize("text", ["10x1000d10000", "100x10d10!", "1000d6!2", "d6" + "+1" * 100])
def test_a_roll_at_the_limits_is_taken(text):
    assert len(read(text).throws) == 1


@pytest.mark.parametrize(
    "words",
    [
        *("DC 15", "dc15", "DC: 15", "vs 15", "vs. 15", "versus 15", "vs DC 15", "vs AC 15"),
        *("AC 15", "TN 15", "target 15", "against 15", "needs 15+", "- DC 15", "vs 15 to hide"),
    ],
)
def test_a_target_in_words_is_a_target(words):
    (throw,) = read(f"1d20+2 {words}").throws
    assert (throw.comparison.relation, throw.comparison.target.value) == (">=", 15)


@pytest.mark.parametrize(
    ("text", "pools", "explodes_on"), [("d20! vs 15", 1, [20]), ("d20! vs 1d20+3", 2, [20])]
)
def test_a_target_in_words_leaves_the_dice_alone(text, pools, explodes_on):
    (throw,) = read(text).throws
    assert throw.comparison.relation == ">="
    assert (len(throw.pools), list(throw.expression.explode.on)) == (pools, explodes_on)


@pytest.mark.parametrize(
    "words",
    [
        *("i", "I", "i strength", "\u200fi", "b", "b1", "h3", "L", "sd", "cs", "xo", "min2", "rg"),
        *("advantage", "(advantage)", "with disadvantage", "keep highest", "drop the lowest"),
        *("keep 3", "reroll 1s", "exploding", "plus 2", "under 12", "vs 12 or less", "(DC 15)"),
    ],
)
def test_what_could_change_the_roll_is_a_comment_only_when_marked(words):
    with pytest.raises(Refusal, match="before a comment"):
        read(f"4d6 {words}")
    assert read(f"4d6 ! {words}").throws[0].text == "4d6"


@pytest.mark.parametrize(
    ("text", "spelling"),
    [
        ("-d20+3", "2d20kl"),
        ("+d20 + 1", "2d20kh"),
        ("(hide) −D20", "-1d20"),
        ("2d6; 3 +d%", "2d%kh"),
        ("3x-d8", "2d8kl"),
    ],
)
def test_a_signed_lone_die_is_refused_with_our_spelling(text, spelling):
    with pytest.raises(Refusal, match=spelling):
        read_typed(text)


@pytest.mark.parametrize("text", ["-1d20+3", "10-d6", "10 - d6", "2d6 -d4"])
def test_plain_subtraction_is_taken(text):
    assert read_typed(text).throws[0].text == text


def test_an_open_group_roll_keeps_its_signed_die():
    roll = GroupRoll(id="1", caller="ada", seats=[], number=1, dice="-d20", label="", secret=False)
    assert roll.throw.expression.function == "-"
