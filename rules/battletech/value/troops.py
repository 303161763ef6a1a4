"""The Battle Value of battle armor and platoons."""

from rules.battletech.design.designs import BattleArmorDesign, InfantryDesign, Item
from rules.battletech.design.troop_gear import can_climb
from rules.battletech.ruleset.value import ValueFigures
from rules.battletech.value.appraisal import Appraisal, tenths

_EVERY_SUIT = "body"


def squad_value(squad: Appraisal[BattleArmorDesign]) -> float:
    design, figures = squad.design, squad.figures.troops
    suits = len(design.armor)
    armor = squad.figures.armor * squad.factor(lambda trait: trait.suit_armor)
    electronics = sum(bool(squad.worth(trait).defense) for trait in squad.traits)
    points = design.armor["1"] * armor + design.structure["1"]
    evasion = squad.evasion(design.mp, design.jump_mp) + figures.suit_evasion
    defense = (points + electronics * figures.suit_electronics) * tenths(evasion)
    offense = sum(
        _carried_by_suit(squad, item) / (1 if item.location == _EVERY_SUIT else suits)
        for item in design.items
    )
    suit = defense + offense * squad.speed_factor(max(design.mp, design.jump_mp))
    return suit * figures.squad[suits - 1]


def _carried_by_suit(squad: Appraisal[BattleArmorDesign], item: Item) -> float:
    """A weapon counts again if it can be used in a swarm attack, and small arms not at all."""
    weapon = squad.weapons.get(item.weapon or "")
    if weapon is None or weapon.small_arms:
        return squad.worth(item.trait).offense
    missile = squad.rules.gunnery.families[weapon.family].missile
    on_arm = item.weapon not in squad.design.body_weapons
    swarms = can_climb(squad.design) and on_arm and not missile
    return squad.weapon_price(item) * (2 if swarms else 1) + squad.bin_price(item)


def fights_mechs(design: BattleArmorDesign | InfantryDesign, figures: ValueFigures) -> bool:
    """Whether the troops can make leg or swarm attacks."""
    if isinstance(design, InfantryDesign):
        return design.motion not in figures.troops.mechanized
    return can_climb(design)


def platoon_value(platoon: Appraisal[InfantryDesign]) -> float:
    design, figures = platoon.design, platoon.figures
    trooper = figures.structure * platoon.best(lambda trait: trait.structure)
    evasion = platoon.agility(design.mp, design.jump_mp) + platoon.best(lambda trait: trait.evasion)
    defense = design.troopers * trooper * tenths(evasion)
    # Small arms count again for troops who can attack a 'Mech hand to hand.
    shooters = design.troopers * (2 if fights_mechs(design, figures) else 1)
    offense = platoon.ammunition(design.items) + sum(
        platoon.weapon_price(item) * (shooters if platoon.weapons[item.weapon].small_arms else 1)
        for item in design.items
        if item.weapon and item.weapon in platoon.weapons
    )
    return defense + offense * platoon.speed_factor(max(design.mp, design.jump_mp))
