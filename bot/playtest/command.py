"""Fights the battles of a plan, and prints what they show."""

import argparse
import json
import tempfile
from pathlib import Path

from bot.playtest import output
from bot.playtest.battles import fight
from bot.playtest.findings import Findings, findings
from bot.playtest.plan import Plan
from bot.playtest.pool import run_all, usable_cores
from bot.render.pictures import png
from rules.refusal import Refusal


def playtest(plan: Plan, options: argparse.Namespace) -> None:
    workers = min(options.workers or usable_cores(), usable_cores())
    fought = run_all(fight, plan.bouts(), workers, "Fighting")
    found = findings(fought[::2], fought[1::2]) if plan.built_in else findings(fought)
    saved = None
    try:
        if options.chart or plan.built_in:
            saved = str(_save_chart(plan, found, options.chart))
    finally:  # the battles may have taken hours
        if options.json:
            print(json.dumps(output.as_json(plan, found) | {"chart": saved}))
        else:
            print(output.text(plan, found) + (f"\nChart: {saved}" if saved else ""))


def _save_chart(plan: Plan, found: Findings, path: Path | None) -> Path:
    try:
        path = path or Path(tempfile.mkdtemp(prefix="firemission-")) / "playtest.png"
        path.write_bytes(png(output.chart(plan, found)))
    except OSError as error:
        cause = f"The chart cannot be saved ({error.strerror})"
        raise Refusal(cause, "name another place with --chart") from None
    return path
