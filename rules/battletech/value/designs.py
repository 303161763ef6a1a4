"""The base Battle Value of a design: undamaged, with a crew of gunnery 4 and piloting 5."""

from dataclasses import field
from functools import lru_cache

from rules.battletech.design.designs import (
    BattleArmorDesign,
    Design,
    FighterDesign,
    InfantryDesign,
    Kind,
    MechDesign,
    VehicleDesign,
)
from rules.battletech.ruleset.house import changes_weapon
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.value.appraisal import Appraisal
from rules.battletech.value.mechs import mech_value
from rules.battletech.value.points import Value, nearest
from rules.battletech.value.prices import is_listed
from rules.battletech.value.troops import platoon_value, squad_value
from rules.battletech.value.vehicles import fighter_value, vehicle_value
from rules.erasable import erasable
from rules.frozen import immutable

_CACHED_DESIGNS = 512
# A design lacks some of what these are priced by, such as a platoon's armor and its exact weapons.
_APPROXIMATE_KINDS = (Kind.INFANTRY, Kind.BATTLE_ARMOR)


@immutable
class _Request:
    """Equal to any other that must have the same answer."""

    depends_on: tuple[str, ...]
    design: Design = field(compare=False)
    rules: Ruleset = field(compare=False)


def base_value(design: Design, rules: Ruleset) -> Value:
    keys = sorted({item.weapon for item in design.items if item.weapon}) if rules.usual else []
    housed = (repr(rules.weapons.get(key)) for key in keys if changes_weapon(rules, key))
    return _appraise(_Request((design.digest, rules.value.digest, *housed), design, rules))


@erasable
@lru_cache(maxsize=_CACHED_DESIGNS)
def _appraise(request: _Request) -> Value:
    design, rules = request.design, request.rules
    listed = all(is_listed(rules, item.weapon) for item in design.items if item.weapon)
    left_out = bool(design.unknown or design.unmodeled or design.warnings)
    return Value(
        nearest(_points(design, rules)),
        approximate=left_out or not listed or design.kind in _APPROXIMATE_KINDS,
    )


def _points(design: Design, rules: Ruleset) -> float:
    match design:
        case MechDesign():
            return mech_value(Appraisal(design, rules))
        case VehicleDesign():
            return vehicle_value(Appraisal(design, rules))
        case FighterDesign():
            return fighter_value(Appraisal(design, rules))
        case BattleArmorDesign():
            return squad_value(Appraisal(design, rules))
        case InfantryDesign():
            return platoon_value(Appraisal(design, rules))
