"""BattleTech's part of a house-rules file: guns, their rounds, and weapons."""

from collections.abc import Mapping
from typing import Annotated, Any, get_args

from pydantic import AfterValidator, Field

from rules.battletech.design.weapons import Weapon
from rules.battletech.ruleset.model import Gun, Ruleset
from rules.battletech.ruleset.payloads import Payload, Penetration, Round
from rules.frozen import Frozen
from rules.house.document import HouseRules
from rules.house.entries import HouseEntry
from rules.names import fold, listed

MAX_GUNS = 12
MAX_ROUNDS = 16
MAX_WEAPONS = 200
MAX_SALVO = 200  # points of damage from one shot

_EFFECTS: dict[str, type[Frozen]] = {
    model.model_fields["effect"].default: model for model in get_args(get_args(Payload)[0])
}
_IN_THE_DESIGN = ("slots", "shots_per_ton")  # of each unit that has a built-in weapon
_KEYWORDS = ("any", "all")  # what /unit load and /attack read in place of a name


def _rising(ranges: tuple[int, int, int]) -> tuple[int, int, int]:
    if list(ranges) != sorted(ranges):
        raise ValueError("short, medium and long range in that order, like [3, 6, 9]")
    return ranges


_Points = Annotated[int, Field(ge=0, le=100)]
_Damage = Annotated[int, Field(ge=1, le=100)]
_Hexes = Annotated[int, Field(ge=1, le=100)]


class _GunFigures(Frozen):
    range: int = Field(ge=1, le=50)


class _WeaponFigures(Frozen):
    """What a file may give a weapon."""

    heat: _Points = 0
    damage: _Damage = 1
    rack: int = Field(default=1, ge=1, le=40)
    minimum: _Points = 0
    ranges: Annotated[tuple[_Hexes, _Hexes, _Hexes], AfterValidator(_rising)] = (1, 1, 1)
    to_hit: int = Field(default=0, ge=-10, le=10)
    damage_by_range: tuple[_Damage, _Damage, _Damage] | None = None
    explosion: _Points = 0
    inert_ammo: bool = False
    pulse: bool = False
    platoon_dice: int = Field(default=0, ge=0, le=20)
    shots_per_ton: int = Field(default=0, ge=0, le=400)
    slots: int = Field(default=0, ge=1, le=12)


def with_house_rules(rules: Ruleset, house: HouseRules) -> Ruleset:
    """The ruleset with a file laid over it, or the refusal of the file's first mistake."""
    sections = house.sections()
    new_guns = _named(sections["guns"], rules.guns, MAX_GUNS)
    guns = rules.guns | _guns(rules.guns, new_guns)
    rounds = rules.rounds | {
        name: _round(name, entry, rules.rounds.get(name), guns)
        for name, entry in _named(sections["rounds"], rules.rounds, MAX_ROUNDS).items()
    }
    weapons = dict(rules.weapons) | {
        key: _weapon(key, entry, rules, guns)
        for key, entry in _named(sections["weapons"], rules.weapons, MAX_WEAPONS).items()
    }
    campaign = rules.campaign.priced_by(sections["campaign"])
    changes = {"guns": guns, "rounds": rounds, "weapons": weapons, "campaign": campaign}
    housed = rules.model_copy(update=changes | {"usual": rules})
    for name, entry in new_guns.items():
        if not housed.payloads(name):
            raise entry.mistake("has no round", 'give it one, or add fires_as = "Long Tom"')
    return housed


def changes_weapon(rules: Ruleset, key: str) -> bool:
    return rules.usual is not None and rules.weapons.get(key) != rules.usual.weapons.get(key)


def with_built_in_weapons(rules: Ruleset) -> Ruleset:
    """The weapons that house rules add stay, and those that they change are as they were."""
    usual = rules.usual or rules
    return rules.model_copy(update={"weapons": {**rules.weapons, **usual.weapons}})


def changes_to_shell(rules: Ruleset, gun: str, round_: str) -> list[str]:
    """The round and the gun, where a house rule made or changed them."""
    if (usual := rules.usual) is None:
        return []
    family = rules.guns[gun].fires_as or gun
    before = usual.rounds[round_].payloads.get(family) if round_ in usual.rounds else None
    changed = {
        round_: rules.payloads(gun)[round_] != before,
        gun: rules.guns[gun] != usual.guns.get(gun),
    }
    return list(filter(changed.get, changed))


def _named(section: HouseEntry, taken: Mapping[str, object], most: int) -> dict[str, HouseEntry]:
    entries = section.named(taken, most)
    for name, entry in entries.items():
        if fold(name) in _KEYWORDS:
            raise entry.mistake("is a word that commands use", "choose another name")
    return entries


def _guns(known: Mapping[str, Gun], entries: Mapping[str, HouseEntry]) -> dict[str, Gun]:
    """Only a new gun can share another's rounds, and only with one that has its own."""
    fields = {
        name: entry.fields(["range"] if name in known else ["range", "fires_as"])
        for name, entry in entries.items()
    }
    lenders = [name for name, gun in known.items() if not gun.fires_as]
    lenders += [name for name in fields if name not in known and "fires_as" not in fields[name]]
    guns = {}
    for name, given in fields.items():
        shared = given.pop("fires_as", None)
        gun = known.get(name) or Gun(range=1, fires_as=shared.choice(lenders) if shared else None)
        base = {"range": gun.range} if name in known else {}
        guns[name] = gun.model_copy(update=dict(entries[name].build(_GunFigures, base, given)))
    return guns


def _round(name: str, entry: HouseEntry, before: Round | None, guns: Mapping[str, Gun]) -> Round:
    """The file's figures go over those of the round of that name, unless the effect changes."""
    given = entry.fields(["title", "effect", "figures", "guns"])
    title = given["title"].name() if "title" in given else before.title if before else name
    effect = given["effect"].choice(_EFFECTS) if "effect" in given else before and before.effect
    if not effect:
        raise entry.missing("effect", listed(list(_EFFECTS), "or"))
    kept = before if before and before.effect == effect else None
    model = _EFFECTS[effect]
    names = [field for field in model.model_fields if field != "effect"]
    shared = given["figures"].fields(names) if "figures" in given else {}
    if "results" in shared:
        shared["results"] = _results(shared["results"])
    per_gun = given["guns"].fields(guns) if "guns" in given else {}
    figures: dict[str, dict[str, Any]] = {}
    for gun in dict.fromkeys([*(kept.guns if kept else ()), *per_gun]):
        own = per_gun.get(gun, HouseEntry((*entry.path, "guns", gun), {}))
        if lender := guns[gun].fires_as:
            raise own.mistake(f"shares the rounds of {lender}", "put the figures under that gun")
        base = kept.figures | kept.guns.get(gun, {}) if kept else {}
        # A table of results is the round's, the same for every gun.
        mine = own.fields(field for field in names if field != "results")
        figures[gun] = own.build(model, base, shared | mine).model_dump(exclude={"effect"})
    if not figures:
        raise entry.missing("guns", "a line for each gun that fires it, like guns.Sniper = {}")
    return Round(title=title, effect=effect, guns=figures)


def _results(table: HouseEntry) -> HouseEntry:
    rows = {
        row.path[-1]: row.build(Penetration, {}, row.fields(Penetration.model_fields)).model_dump()
        for row in table.children()
    }
    return HouseEntry(table.path, rows)


def _open_to_change(weapon: Weapon | None) -> list[str]:
    """A built-in weapon keeps its role, so only the figures that the role reads can change."""
    if weapon is None:
        return [*_WeaponFigures.model_fields, "family"]
    if weapon.gun:
        return ["heat", "gun"]
    if weapon.designates:
        return ["ranges"]
    if weapon.small_arms:
        return ["ranges", "to_hit"]
    if not any(weapon.ranges):
        return ["heat"]
    return [field for field in _WeaponFigures.model_fields if field not in _IN_THE_DESIGN]


def _new_weapon(name: str, rules: Ruleset) -> Weapon:
    """What the file's keys go over. The format gives two of them their defaults by the name."""
    dice = (weapon.platoon_dice for weapon in rules.weapons.values() if weapon.name == name)
    return Weapon(name=name, slots=0, pulse="Pulse" in name, platoon_dice=next(dice, 0))


def _is_written_out(entry: HouseEntry) -> bool:
    """As a new weapon must be. A file may be older than the built-in weapon of that name."""
    keys = {fold(child.path[-1]) for child in entry.children()}
    return keys >= {"damage", "ranges"}


def _weapon(key: str, entry: HouseEntry, rules: Ruleset, guns: Mapping[str, Gun]) -> Weapon:
    before = rules.weapons.get(key)
    open_ = _open_to_change(before)
    given = entry.fields(
        _open_to_change(None) if "damage" in open_ and _is_written_out(entry) else open_
    )
    for field, example in (("damage", "5"), ("ranges", "[3, 6, 9]")):
        if not before and field not in given:
            raise entry.missing(field, f"something like {example}")
    choices = {"gun": guns, "family": rules.gunnery.families}
    changes: dict[str, Any] = {f: given.pop(f).choice(choices[f]) for f in choices if f in given}
    figures = entry.build(_WeaponFigures, {}, given)
    changes |= {field: getattr(figures, field) for field in given}
    if "damage" in given:
        changes.setdefault("damage_by_range", None)
    weapon = (before or _new_weapon(key, rules)).model_copy(update=changes)
    salvo = max(weapon.damage_by_range or [weapon.damage]) * weapon.rack
    if salvo * rules.gunnery.families[weapon.family].rate > MAX_SALVO:
        raise entry.mistake(f"does over {MAX_SALVO} damage in a turn", "lower its damage or rack")
    return weapon
