"""Proving mating problems, as ``xiangqi solve`` does."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass

from . import _native
from ._board import Board
from ._collections import Games, games_in
from ._game import Game
from ._message import Message, message_from
from ._move import Move


@dataclass(frozen=True)
class Solution:
    """What was proved about one game. Most fields are those of ``xiangqi solve --report``.

    ``game`` is a copy with the tags, moves and comments that the command adds, and ``finding`` says
    the result in words. For a game that is no problem, ``verdict`` and ``finding`` are None.
    ``ply`` and ``played`` are set only by ``extract_problems``.
    """

    game: Game
    verdict: str | None = None
    finding: Message | None = None
    mate_in: int | None = None
    keys: tuple[Move, ...] = ()
    line: tuple[Move, ...] = ()
    recorded: tuple[Move, ...] = ()
    recorded_mate_in: int | None = None
    flawed: bool = False
    objection: str | None = None
    quiet_moves_to: int = 0
    checks_to: int = 0
    mate_at_most: int | None = None
    nodes: int = 0
    ply: int | None = None
    played: bool | None = None


def solve(
    games: Games,
    *,
    checks_only: bool = False,
    max_moves: int | None = None,
    nodes: int | None = None,
    language: str = "en",
) -> Iterator[Solution]:
    """A solution for each game in turn. A game is a problem if it starts from its own position.

    The arguments are those of ``xiangqi solve``, where ``max_moves`` is ``--max``. ``language`` is
    that of the added comments. Other Python threads run during a search.
    """
    options = _options(checks_only, max_moves, nodes, language)
    return (_solved(game, options, any_start=False) for game in games_in(games))


def solve_position(
    position: Board | str,
    *,
    checks_only: bool = False,
    max_moves: int | None = None,
    nodes: int | None = None,
    language: str = "en",
) -> Solution:
    """Solves a board or a FEN for the side to move. The arguments are as for ``solve``."""
    options = _options(checks_only, max_moves, nodes, language)
    return _solved(Game(start=position), options, any_start=True)


def extract_problems(
    games: Games,
    *,
    checks_only: bool = False,
    max_moves: int | None = None,
    nodes: int | None = None,
    language: str = "en",
) -> Iterator[Solution]:
    """The problems that ``xiangqi solve --extract`` finds in played games."""
    options = _options(checks_only, max_moves, nodes, language)
    return (
        _solution(game, values)
        for game in games_in(games)
        for values in _native.extract_from_record(game._checked(), options)
    )


def _options(
    checks_only: bool, max_moves: int | None, nodes: int | None, language: str
) -> dict[str, object]:
    options: dict[str, object] = {
        "checks_only": checks_only,
        "max_moves": max_moves,
        "nodes": nodes,
        "language": language,
    }
    # The opening position is no problem, so this only has wrong options refused at the call.
    _native.solve_record(Game()._checked(), options, False)
    return options


def _solved(game: Game, options: dict[str, object], any_start: bool) -> Solution:
    values = _native.solve_record(game._checked(), options, any_start)
    return Solution(game.copy()) if values is None else _solution(game, values)


def _solution(source: Game, values: _native._Solved) -> Solution:
    record, line, finding = values
    fields = json.loads(line)
    for name in ("file", "game", "title", "fen"):
        del fields[name]
    for name in ("keys", "line", "recorded"):
        fields[name] = tuple(Move.from_uci(text) for text in fields[name])
    return Solution(Game._of(record, source._reading), finding=message_from(finding), **fields)
