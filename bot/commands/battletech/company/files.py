"""A campaign's files: its prices, and the whole of it out and in."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from bot.base.markdown import counted
from bot.base.reply import File, Message, Reply
from bot.base.worker import offload
from bot.commands.battletech.company.common import as_master, campaign_group
from bot.commands.shared.replies import private_reply, public_reply
from bot.core import game_file
from bot.core.command import Context
from bot.core.options import Option, Options, Upload
from bot.render.house_rules import side_by_side
from rules.audience import BYSTANDER
from rules.battletech.campaign import files
from rules.battletech.campaign.campaign import Campaign
from rules.dice.source import Dice
from rules.game import CampaignRecords, Game
from rules.house.adoption import read_house_rules
from rules.records import Records, Row
from rules.refusal import Refusal
from rules.snapshot import Snapshot
from rules.teams import archive
from rules.teams.ending import confirm
from rules.teams.masters import GAME_MASTERS


class PriceOptions(Options):
    file: Annotated[Upload | None, Option("House rules with a [campaign] table")] = None
    remove: Annotated[bool, Option("Go back to the built-in prices")] = False

    @property
    def only_looks(self) -> bool:
        return not (self.file or self.remove)


class ImportOptions(Options):
    file: Annotated[Upload, Option("A file from /campaign export")]


@campaign_group.command("prices", lookup_if="only_looks")
async def prices(context: Context, options: PriceOptions) -> Reply:
    """See the campaign's prices, or change them with a house-rules file."""
    if options.file and options.remove:
        raise Refusal("A new file replaces the old one", "give file or remove, not both")
    if not options.only_looks:
        campaign = await as_master(context, "change the prices")
        files.set_prices(campaign, read_house_rules(options.file.content) if options.file else None)
    rules = Campaign(context.game).depot.rules
    usual, now = ((r.campaign.prices.model_dump()) for r in (rules.usual or rules, rules))
    lines = side_by_side(*({f"`{k}`": f"{v:g}" for k, v in each.items()} for each in (usual, now)))
    reply = private_reply if options.only_looks else public_reply
    return reply("The campaign's prices", *lines, data={"prices": now})


@campaign_group.command("export", lookup=True)
async def export(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Save every company and its ledger as a file."""
    content = await offload(_write, Snapshot.of(Campaign(context.game).depot.game))
    message = Message(
        headline="The whole campaign",
        lines=["`/campaign import` opens it. A unit that is in a battle is as it left home."],
        files=[File(name="campaign.json", content=content)],
    )
    return Reply(private=message)


@campaign_group.command("import")
async def import_file(context: Context, options: ImportOptions) -> Reply:
    """Open an exported campaign here, in place of this one."""
    campaign = await as_master(context, "import a campaign")
    if campaign.companies:
        confirm(context.game, "replace every company with those in the file, for good")
    files.replace_with(campaign, *await offload(_open, options.file.content))
    companies = counted(len(campaign.companies), "company", "companies")
    return public_reply("A campaign is imported", f"It has {companies}, in month {campaign.month}.")


def _alone(records: Records) -> Campaign:
    return Campaign(
        Game(Records(), Dice(), BYSTANDER, campaign_at_hand=CampaignRecords(records, ""))
    )


def _write(snapshot: Snapshot) -> bytes:
    campaign = _alone(snapshot.without(GAME_MASTERS).game(Dice()).records)
    files.leave_battles(campaign)
    records, documents = archive.pack(campaign.depot.game, partial=False)
    saved = game_file.GameFile(
        format=game_file.CAMPAIGN, partial=False, records=records, documents=documents, history=[]
    )
    return game_file.write(saved)[0]


def _open(content: bytes) -> tuple[Sequence[Row], Mapping[str, str]]:
    saved = game_file.read(content, game_file.CAMPAIGN)
    records = archive.unpack(saved.version, saved.records, saved.documents)
    files.check_rows(records.rows())
    campaign = _alone(records)
    files.check_campaign(campaign)
    files.leave_battles(campaign)
    return records.rows(), records.documents
