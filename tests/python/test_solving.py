"""Proving problems from Python."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest
import xiangqi

SAMPLES = Path(__file__).parents[2] / "samples"
BOOK = SAMPLES / "problems" / "book.pgn"
TWO_KEYS = "2b2k3/1N2a4/5aR2/6C2/9/9/9/5p3/1r7/4K4 w"


def test_solve_gives_a_solution_for_each_game_and_leaves_the_given_games_alone():
    games = [xiangqi.parse("1. C2=5 *"), *xiangqi.read(BOOK)]
    solutions = list(xiangqi.solve(games))
    assert [(each.verdict, each.mate_in, each.flawed) for each in solutions] == [
        (None, None, False),
        ("unique", 3, False),
        ("unique", 2, False),
        ("several-keys", 2, True),
        ("shorter", 3, True),
        ("longer", 4, True),
        ("unique", 4, False),
    ]
    assert solutions[2].game.tags["MateIn"] == "2"
    assert tuple(solutions[2].game.mainline_moves()) == solutions[2].line
    assert "MateIn" not in games[2].tags


def test_solve_position_takes_a_board_or_a_fen():
    for position in (TWO_KEYS, xiangqi.Board(TWO_KEYS)):
        solution = xiangqi.solve_position(position)
        assert [key.uci() for key in solution.keys] == ["g6f6", "g7g9"]
        assert str(solution.finding) == "g6f6 and g7g9 each mate in 2"
    assert xiangqi.solve_position(xiangqi.Board(), max_moves=2).verdict == "no-mate"
    assert xiangqi.solve_position(TWO_KEYS, nodes=1).verdict == "unknown"


def test_solve_position_starts_from_the_boards_last_position():
    board = xiangqi.Board(TWO_KEYS)
    board.push_uci("g6f6")
    board.push_uci("f9e9")
    assert xiangqi.solve_position(board).mate_in == 1


def test_extract_problems_says_where_each_comes_from():
    first = next(xiangqi.extract_problems(BOOK, checks_only=True, language="zh"))
    assert (first.ply, first.played, first.mate_in) == (0, True, 3)
    assert first.game.comment.startswith("选自实战")


def test_wrong_options_are_refused_at_the_call():
    with pytest.raises(ValueError, match="from 1 to 500"):
        xiangqi.solve(BOOK, max_moves=0)
    with pytest.raises(TypeError, match="nodes"):
        xiangqi.extract_problems(BOOK, nodes=-1)


def test_an_interrupt_ends_a_search():
    script = """
import signal, threading, xiangqi
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
xiangqi.solve_position(xiangqi.Board(), max_moves=40, nodes=10**12)
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert ran.returncode == -signal.SIGINT
    assert b"KeyboardInterrupt" in ran.stderr
