"""Streaks, History and Statistics agree with a plain recount."""

import json
import random
import shutil
from itertools import groupby

import pytest

from game.cli import main
from game.play.history import History, codes_in
from game.play.records.statistics import gather
from game.play.setup import Setup
from game.storage.files import FILE_NAME
from game.storage.rows import Result, State
from tests.play.playing import ALMOST_WON, begin, play_line, win
from tests.storage.conftest import SAVES


def finish(game):
    game.reset()
    if game.setup.entry:
        return play_line(game, game.setup.entry.cells_line)
    return play_line(game, ["1a"])


def printed(capsys, command, folder):
    assert main([command, "--json", "--data-dir", str(folder)]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def recount(games):
    wins = [game for game in games if game.state is State.WON]
    times = [game.seconds for game in wins if not game.assisted]
    return len(games), len(wins), len(times), pytest.approx(sum(times)), min(times, default=None)


@pytest.mark.parametrize("seed", range(6))
def test_a_recount_from_history_equals_every_figure(player, tmp_path, capsys, seed):
    dice, states, in_play = random.Random(seed), [], {}
    puzzles = [Setup.level(n) for n in (1, 2, 8, 15, 23)] + [Setup.board(ALMOST_WON)]
    puzzles += [Setup.level(1).with_cells(1), Setup.level(8).with_cells(3)]
    for _ in range(30):
        game = player.open(setup := dice.choice(puzzles))
        act = dice.choice(["win", "win", "win", "lose", "leave", "afresh", "look"])
        if act != "look" and setup not in in_play:
            in_play[setup] = len(states)
            states.append("unfinished")
            if setup.entry:
                begin(game).tick(dice.randint(1, 99))
            else:
                finish(game)
        if dice.random() < 0.2:
            game.assist()
        if game.is_over or act in ("win", "lose", "afresh"):
            if not game.is_over:
                {"win": finish, "lose": player.give_up, "afresh": player.start_afresh}[act](game)
            states[in_play.pop(setup)] = game.outcome.result.state

        games, figures = player.store.history(99), gather(player.store)
        assert [game.state for game in reversed(games)] == states
        counted = [game for game in reversed(games) if game.kind != "board"]
        ends = [game.state for game in counted]
        runs = [len(list(run)) * (state == "won") for state, run in groupby(ends)] or [0]
        assert (player.store.figures.streak(), player.store.figures.best_streak()) == (
            runs[-1],
            max(runs),
        )
        assert (figures.lost, figures.unfinished) == tuple(map(ends.count, ("lost", "unfinished")))
        assert figures.whole.totals[:5] == recount(counted)
        for cells, band in [*figures.by_cells.items(), (None, figures.others)]:
            assert band.totals[:5] == recount([game for game in counted if game.cells == cells])
    for state in State:
        assert player.store.history(99, state=state) == [it for it in games if it.state is state]
    [stats] = printed(capsys, "stats", tmp_path)
    assert [game["state"] for game in printed(capsys, "history", tmp_path)] == states[::-1]
    said = [stats[key] for key in ("played", "won", "streak", "best_streak")]
    assert said == [len(ends), ends.count("won"), runs[-1], max(runs)]


def test_walking_away_ends_a_streak_and_winning_that_game_mends_it(player):
    win(player.open(Setup.level(1)))
    left = begin(player.open(Setup.level(2))).setup
    assert (player.streak_at_stake(), player.streak_at_stake(left)) == (1, 0)
    win(player.open(Setup.level(3)))
    assert player.store.figures.streak() == 1
    achievements = win(player.open(left)).achievements
    assert (player.store.figures.streak(), achievements.streak, achievements.is_best_streak) == (
        3,
        3,
        True,
    )


def test_a_finished_game_keeps_its_undone_moves_however_many(player):
    for detours in (2, 300):
        game = player.open(Setup.level(1))
        for _ in range(detours):
            begin(game).undo()
        play_line(game, game.setup.entry.par_line)
        [kept] = player.store.history(1)
        again = History.from_text(game.setup.start, kept.history, kept.cursor)
        assert (again.line, len(again.detours)) == (game.history.line, detours)
        assert codes_in(kept.history, kept.cursor) == [c for it in again.line for c in it.codes]


def test_a_result_announces_bests_first_medals_and_a_complete_month(player, calendar):
    first = win(player.open(Setup.level(1)), 90).achievements
    assert first.first_medals and not first.best_of_deal
    second = win(player.open(Setup.level(1)), 80).achievements
    assert second.best_of_deal and second.is_finest and not second.first_medals
    assert win(player.open(Setup.level(2)), 70).achievements.best_of_difficulty
    days = [calendar.today.replace(month=2, day=day) for day in range(1, 29)]
    for day in map(str, days[1:]):
        player.store.add_result(Result("daily", day, True, 1, 99, 40, 0, False, 1, day))
    months = [win(player.open(Setup.daily(days[0]))).achievements.complete_month for _ in range(2)]
    assert months == [days[0], None]


def test_history_lists_an_old_file_and_leaves_it(tmp_path, capsys):
    path = shutil.copytree(SAVES / "version-1", tmp_path / "old") / FILE_NAME
    content, games = path.read_bytes(), printed(capsys, "history", path.parent)
    assert [game["moves"] is None for game in games] == [True] * 6 + [False] * 4 + [True] * 3
    first = {"kind": "level", "id": 1, "cells": 4, "state": "won", "seconds": 95.2}
    assert first.items() < games[-1].items()
    assert (path.read_bytes(), list(path.parent.iterdir())) == (content, [path])
