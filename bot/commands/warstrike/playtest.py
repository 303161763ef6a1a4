"""WarStrike's part in `firemission playtest`."""

from collections.abc import Sequence

from bot.commands.shared.playtests import FileReader, Playtested, Terms, register
from rules.house.document import HouseRules
from rules.names import exact, find
from rules.refusal import Refusal, quote
from rules.warstrike.files.ready_made import ReadySquad, ready_made
from rules.warstrike.ruleset.house import with_house_rules
from rules.warstrike.skirmish import Entrant, Skirmish, force_of, ready_made_force
from rules.warstrike.state.loadouts import split_model_count

_WITH = " with "


@register
class PlaytestedWarStrike(Playtested[Entrant]):
    title = "WarStrike"
    damage = "Models lost"

    async def names(self, house_rules: HouseRules | None) -> list[str]:
        return [*ready_made().squads, *ready_made().forces, *with_house_rules(house_rules).profiles]

    def name_in(self, typed: str) -> str:
        return typed.partition(_WITH)[0].lstrip("0123456789 ")

    async def enlist(
        self,
        typed: str,
        side: int,  # noqa: ARG002 - its ready-made pairs are mirrored
        house_rules: HouseRules | None,
        read: FileReader,  # noqa: ARG002
    ) -> list[Entrant]:
        """A profile may have a size or a loadout: `6 Guard`, or `Guard with 6 Pistol`."""
        head, _, loadout = typed.partition(_WITH)
        models, kind = split_model_count(head)
        name = find(kind, list(dict.fromkeys(await self.names(house_rules))), "squad")
        profile = exact(name, with_house_rules(house_rules).profiles)
        if models is not None and (loadout or not profile):
            remedy = "write it like 6 Guard or Guard with 6 Pistol, or 2x Line for two squads"
            raise Refusal(f"{quote(typed)} cannot start with a number of models", remedy)
        if profile:
            weapons = loadout if models is None else f"{models} {profile.weapon}"
            return [Entrant(name, ReadySquad(profile=name, weapons=weapons))]
        if loadout:
            raise Refusal(f"{name} has its weapons already", "arm a profile, like Guard")
        return force_of(name) if name in ready_made().squads else ready_made_force(name)

    async def skirmish(
        self,
        first: Sequence[Entrant],
        second: Sequence[Entrant],
        terms: Terms,
        read: FileReader,  # noqa: ARG002
    ) -> Skirmish:
        if "edition" in terms.settings:
            raise Refusal("WarStrike has no editions", "leave out --edition")
        layout = terms.map or Skirmish.map
        return Skirmish((first, second), layout, terms.settings, terms.house_rules)
