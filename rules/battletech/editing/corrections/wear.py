"""The fields for damage that is neither whole points nor a slot that is hit."""

from rules.battletech.editing.corrections.fields import Field, flag, membership, switch
from rules.battletech.state.battle import Battle
from rules.battletech.units import Mech, Unit
from rules.battletech.units.conditions import Condition, ConditionKind


def wear_fields(battle: Battle, unit: Unit) -> dict[str, Field]:
    """Each is offered only to a unit that it can apply to."""
    faces = unit.armor if unit.kind_of_armor(battle.rules).toughness > 1 else ()
    found = {f"half point gone, armor {at}": membership(unit.chipped_armor, at) for at in faces}
    return found | _of_a_mech(battle, unit) if isinstance(unit, Mech) else found


def _of_a_mech(battle: Battle, mech: Mech) -> dict[str, Field]:
    frames = mech.structure if mech.kind_of_structure(battle.rules).toughness > 1 else ()
    found = {
        **{f"half point gone, inner {at}": membership(mech.chipped_structure, at) for at in frames},
        **{
            f"dented {at} {n}": membership(mech.slots_dented, (at, n))
            for at, n in mech.slots_dented
        },
        **{f"flooded {at}": _flooded(mech, at) for at in mech.flooded},
    }
    if mech.warriors > 1:
        found["one warrior out"] = _one_warrior_out(battle, mech)
    if battle.rules.warrior.rolls_once_a_phase:
        found["consciousness roll owed"] = flag(mech.phase, "wounded")
    return found


def _flooded(mech: Mech, location: str) -> Field:
    """Its slots are hit, and are mended one by one or by a repair."""

    def write(flooded: bool) -> None:
        if not flooded:
            del mech.flooded[location]

    return switch(lambda: location in mech.flooded, write)


def _one_warrior_out(battle: Battle, mech: Mech) -> Field:
    kind = ConditionKind.ONE_WARRIOR_OUT

    def write(out: bool) -> None:
        mech.clear(kind)
        if out:
            mech.conditions.append(Condition(kind, since=battle.turn))

    return switch(lambda: mech.suffers(kind, battle.turn), write)
