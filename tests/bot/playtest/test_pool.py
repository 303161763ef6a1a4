import multiprocessing
import os
import time

import pytest

from bot.playtest.battles import Bout, Matchup, fight
from bot.playtest.pool import run_all
from rules.battletech.skirmish import Skirmish, force_of
from rules.refusal import Refusal
from rules.system import Style


def test_workers_fight_the_same_battles_as_one_process_does(capfd):
    skirmish = Skirmish((force_of("Warhammer"), force_of("Archer")), "Open Farmland")
    matchup = Matchup(skirmish, skirmish, (Style.BEST, Style.RUSH), turns=2)
    bouts = [Bout(matchup, seed, swapped=False) for seed in range(3)]
    alone = run_all(fight, bouts, 1, "Fighting")
    assert run_all(fight, bouts, 2, "Fighting") == alone
    assert alone[0] != alone[1] != alone[2]
    assert capfd.readouterr() == ("", "")


def test_a_failure_stops_the_other_jobs_and_leaves_no_process():
    before = {*multiprocessing.active_children()}
    with pytest.raises(ValueError, match="negative"):
        run_all(time.sleep, [-1, 3600, 3600, 3600], 2, "Sleeping")
    assert {*multiprocessing.active_children()} == before


def test_a_worker_that_dies_is_not_waited_for():
    with pytest.raises(Refusal, match="died"):
        run_all(os._exit, [1, 1], 2, "Leaving")


def test_a_terminal_gets_a_progress_bar_on_standard_error(monkeypatch, capsys):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    assert run_all(abs, [-1, 2, -3], 1, "Counting") == [1, 2, 3]
    out, err = capsys.readouterr()
    assert not out
    assert "3/3" in err
