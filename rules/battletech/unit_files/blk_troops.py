"""Infantry and battle armor, from the blocks of a .blk file."""

import re

from rules.battletech.design.construction import construction, suits
from rules.battletech.design.designs import BattleArmorDesign, InfantryDesign, Part, SuitClass
from rules.battletech.design.equipment_names import identify, small_arms
from rules.battletech.design.mounts import read_items
from rules.battletech.design.traits import Trait
from rules.battletech.design.troop_gear import with_gear_mp
from rules.battletech.design.weapons import standard_weapons
from rules.battletech.unit_files.blk_common import common_figures
from rules.battletech.unit_files.blocks import Blocks
from rules.battletech.unit_files.fields import MOST_MP, faulty, is_clan, short_name

_CLAN_POINT = 25
_CLAN_SUITS, _INNER_SPHERE_SUITS, _MOST_SUITS = 5, 4, 6
_MOST_SUIT_ARMOR = 30
_LARGEST_SQUAD = _MOST_SQUADS = 30
_SUIT_CLASSES = dict(zip("01234", (SuitClass.LIGHT, *SuitClass), strict=True))
_OFF_THE_ARMS = re.compile(r":(body|tu)\b", re.IGNORECASE)
_ARMORED, _NO_TRAINING = ("2", "2.0"), "8"
_FLAGS = {
    "encumberingarmor": Trait.BULKY_KIT,
    "sneakcamo": Trait.CAMO_SNEAK_SUIT,
    "sneakir": Trait.INFRARED_SNEAK_SUIT,
    "dest": Trait.DEST_SUIT,
}


def read_infantry(blocks: Blocks) -> InfantryDesign:
    motion = _motion(blocks)
    platoons = construction().platoons
    platoon = platoons.get(motion, platoons["leg"])
    unmodeled = []
    if motion not in platoons:
        unmodeled.append(f"{motion} movement")
    if blocks.get("armordivisor") not in ("", "1", "1.0", *_ARMORED):
        unmodeled.append(f"divisor {blocks.get('armordivisor')} armor")

    if "squad_size" in blocks.lists or "cruisemp" not in blocks.lists:
        squad = blocks.whole("squad_size", _LARGEST_SQUAD, least=1)
        troopers = squad * blocks.whole("squadn", _MOST_SQUADS, least=1)
    else:
        # Only the oldest files give a platoon's MP, and they leave out its strength.
        troopers = _CLAN_POINT if is_clan(blocks.text("type")) else platoon.troopers

    mp, jump_mp = platoon.mp, platoon.jump_mp
    if blocks.whole("secondn", _LARGEST_SQUAD, default=0) >= 2:
        mp, jump_mp = (mp, platoon.burdened) if jump_mp else (platoon.burdened, 0)
    designators = [arm for tag in ("primary", "secondary") if _is_tag(arm := blocks.get(tag))]
    figures = common_figures(
        blocks,
        dict.fromkeys(("field guns", "troopers", "platoon"), "body"),
        more_items=[*_small_arms(blocks), *designators, blocks.get("armorkit")],
        unmodeled=unmodeled,
    )
    design = InfantryDesign(
        motion=motion,
        troopers=troopers,
        mp=blocks.whole("cruisemp", MOST_MP, default=mp),
        jump_mp=jump_mp,
        **figures | {"built_with": (*figures["built_with"], *_platoon_traits(blocks))},
    )
    return with_gear_mp(design)


def read_battle_armor(blocks: Blocks) -> BattleArmorDesign:
    usual = _CLAN_SUITS if is_clan(blocks.text("type")) else _INNER_SPHERE_SUITS
    # Only the oldest files give a squad's weight, and they leave out its strength.
    assumed = usual if blocks.get("tonnage") else None
    count = blocks.whole("trooper count", _MOST_SUITS, least=1, default=assumed)
    if len(blocks.armor()) != 1:
        raise faulty("has several armor values, where battle armor has one")
    squad = suits(count, blocks.whole("armor", _MOST_SUIT_ARMOR))
    locations = {"squad": "body", "point": "body"} | {f"trooper {n}": n for n in squad["armor"]}
    motion = _motion(blocks)
    figures = common_figures(blocks, locations)
    design = BattleArmorDesign(
        motion=motion,
        mp=blocks.whole("cruisemp", MOST_MP),
        # A diver's file keeps its underwater MP in the same block.
        jump_mp=0 if motion == "umu" else blocks.whole("jumpingmp", MOST_MP, default=0),
        weight=_SUIT_CLASSES.get(blocks.get("weightclass")),
        quad=blocks.get("chassis").lower() == "quad",
        body_weapons=_body_weapons(blocks, clan=figures["clan"]),
        **squad,
        **figures,
    )
    return with_gear_mp(design)


def _platoon_traits(blocks: Blocks) -> list[Trait]:
    """Those that a file gives in blocks of their own, as it does for armor that is no named kit."""
    found = {trait: blocks.get(tag).lower() == "true" for tag, trait in _FLAGS.items()}
    found[Trait.ARMORED_KIT] = blocks.get("armordivisor") in _ARMORED
    found[Trait.UNTRAINED] = blocks.get("antimek") == _NO_TRAINING
    return list(filter(found.get, found))


def _body_weapons(blocks: Blocks, *, clan: bool) -> tuple[str, ...]:
    lines = (line for listed in blocks.equipment().values() for line in listed)
    items = read_items({"body": filter(_OFF_THE_ARMS.search, lines)}, clan=clan)
    return tuple(item.weapon for item in items if item.weapon and item.part is Part.WEAPON)


def _motion(blocks: Blocks) -> str:
    """The way that troops move, without the detail after it, as in `Beast:Horse`."""
    return short_name(blocks.text("motion_type").partition(":")[0].lower())


def _small_arms(blocks: Blocks) -> list[str]:
    """A platoon is known by any support weapon. The oldest files list it as equipment."""
    supported = blocks.whole("secondn", _LARGEST_SQUAD, default=0)
    arms = [blocks.get("secondary") if supported else "", blocks.get("primary")]
    kinds = [small_arms(arm) for arm in arms if arm and not _is_tag(arm)]
    return kinds[:1]


def _is_tag(arm: str) -> bool:
    equipment = identify(arm, clan=False)
    return bool(equipment and equipment.weapon and standard_weapons()[equipment.weapon].designates)
