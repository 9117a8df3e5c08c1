"""Having an engine judge every move, as ``xiangqi analyse`` does."""

from __future__ import annotations

import os
import warnings
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from . import _native
from ._collections import Games, games_in
from ._errors import EngineError, LossWarning
from ._game import Game
from ._move import MOVES, Move


@dataclass(frozen=True)
class Evaluation:
    """What a position is worth, from Red's side. With any engine, a chariot is worth about 900.

    ``mate`` is the winner's number of moves until mate, negative if Black wins, or else None.
    ``line`` is the best play.
    """

    centipawns: int
    mate: int | None
    line: tuple[Move, ...]


@dataclass(frozen=True)
class JudgedMove:
    """A move of the main line, with the evaluations of the positions before and after it.

    ``loss`` is what the move cost of the mover's winning chances, from 0 to 100. ``judgement`` is
    ``"none"``, ``"inaccuracy"``, ``"mistake"`` or ``"blunder"``.
    """

    move: Move
    before: Evaluation
    after: Evaluation
    loss: float
    judgement: str
    loses_by_repetition: bool


@dataclass(frozen=True)
class Analysis:
    """The analysis of one game.

    ``game`` is an annotated copy of the game, ``moves`` has its judged moves, and ``problems`` has
    each error as a problem to solve.
    """

    game: Game
    moves: list[JudgedMove]
    problems: list[Game]


def analyse(
    games: Games,
    engine: str | os.PathLike[str] | None = None,
    *,
    depth: int | None = None,
    nodes: int | None = None,
    time: int | None = None,
    options: Mapping[str, object] | None = None,
    protocol: str | None = None,
    patience: int = 15_000,
    jobs: int = 1,
    notation: str | None = None,
    language: str = "en",
) -> Iterator[Analysis]:
    """The analysis of each game in turn, by ``jobs`` copies of a UCI or UCCI engine.

    The arguments are those of ``xiangqi analyse``; ``time`` and ``patience`` are in milliseconds.
    Without ``engine``, a known one is looked for on the PATH. A game with a bad start or a bad
    move, or on which the engine fails, comes back as it was, without moves and with a LossWarning.
    An engine that cannot be started raises EngineError. The engines end when the iterator does.
    """
    if protocol not in (None, "uci", "ucci"):
        raise ValueError(f"protocol is 'uci' or 'ucci', not {protocol!r}")
    amounts = {"depth": depth, "nodes": nodes, "time": time, "patience": patience, "jobs": jobs}
    for name, amount in amounts.items():
        if amount is not None and (not isinstance(amount, int) or amount < 1):
            unit = " of milliseconds" if name in ("time", "patience") else ""
            raise ValueError(f"{name} is a whole number{unit}, at least 1, not {amount!r}")
    given = games_in(games)
    settings = [
        (name, str(value).lower() if isinstance(value, bool) else str(value))
        for name, value in (options or {}).items()
    ]
    try:
        engines = _native.Engines(
            {
                "engine": os.fsencode(engine or ""),
                "depth": depth,
                "nodes": nodes,
                "time": time,
                "options": settings,
                "protocol": protocol,
                "patience": patience,
            },
            jobs,
        )
    except _native.EngineError as error:
        raise EngineError(str(error)) from None

    def finish(game: Game, is_queued: bool) -> Analysis:
        why = "it has a bad start or a bad move"
        try:
            if is_queued:
                record, moves, problems = engines.finish_oldest(game._checked(), notation, language)
                return Analysis(
                    Game._of(record, game._reading),
                    [_judged_move(each) for each in moves],
                    [Game._of(each, game._reading) for each in problems],
                )
        except _native.EngineError as error:
            why = str(error)
        warnings.warn(
            f"{game.file}, game {game.number} is not analysed: {why}", LossWarning, stacklevel=3
        )
        return Analysis(game, [], [])

    def analyses() -> Iterator[Analysis]:
        # A few games wait in the queue, so that no engine is idle between games.
        waiting: deque[tuple[Game, bool]] = deque()
        try:
            for game in given:
                copy = game.copy()
                waiting.append((copy, engines.submit(copy._checked())))
                if len(waiting) > 2 * jobs:
                    yield finish(*waiting.popleft())
            while waiting:
                yield finish(*waiting.popleft())
        finally:
            engines.close()

    return analyses()


def _evaluation(values: _native._Evaluation) -> Evaluation:
    centipawns, mate, line = values
    return Evaluation(centipawns, mate, tuple(MOVES[code] for code in line))


def _judged_move(values: _native._JudgedMove) -> JudgedMove:
    code, before, after, loss, judgement, by_repetition = values
    return JudgedMove(
        MOVES[code], _evaluation(before), _evaluation(after), loss, judgement, by_repetition
    )
