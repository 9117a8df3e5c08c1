"""Moves, and their numbers in a training set."""

from __future__ import annotations

import functools
import operator
import re
from dataclasses import dataclass
from typing import Final

from . import _native
from ._errors import InvalidMoveError
from ._message import message_from
from ._pieces import SQUARE_NAMES, Square, checked_square, parse_square, square_mirror

MOVE_COUNT: Final = 2086


@dataclass(frozen=True, repr=False)
class Move:
    """A move from one square to another. Only a board knows whether it is legal."""

    from_square: Square
    to_square: Square

    def __post_init__(self) -> None:
        object.__setattr__(self, "from_square", checked_square(self.from_square))
        object.__setattr__(self, "to_square", checked_square(self.to_square))

    @classmethod
    def from_uci(cls, uci: str) -> Move:
        """Parses text like ``"h2e2"``, with ranks 0-9. Raises InvalidMoveError for other text."""
        if re.fullmatch("[a-i][0-9][a-i][0-9]", uci) is None:
            raise InvalidMoveError(repr(uci), message_from(_native.not_a_move()))
        return cls(parse_square(uci[:2]), parse_square(uci[2:]))

    @classmethod
    def from_index(cls, index: int) -> Move:
        """The move with this number in the arrays, from 0 to ``MOVE_COUNT - 1``."""
        if not 0 <= operator.index(index) < MOVE_COUNT:
            raise ValueError(f"a move's index is from 0 to {MOVE_COUNT - 1}, not {index}")
        return MOVES[_codes()[index]]

    def uci(self) -> str:
        """The move in UCI coordinates, such as ``"h2e2"``, with ranks 0-9."""
        return SQUARE_NAMES[self.from_square] + SQUARE_NAMES[self.to_square]

    def index(self) -> int:
        """The move's number in ``arrays``. Raises ValueError if no piece can ever make the move."""
        index = _indices().get(code_of(self))
        if index is None:
            raise ValueError(f"no piece can play {self}, so it has no index")
        return index

    def mirror(self) -> Move:
        """The move reflected left to right."""
        return Move(square_mirror(self.from_square), square_mirror(self.to_square))

    def __str__(self) -> str:
        return self.uci()

    def __repr__(self) -> str:
        return f"Move.from_uci({self.uci()!r})"


def code_of(move: Move) -> int:
    """The number that stands for the move in the compiled module: from * 90 + to."""
    if not isinstance(move, Move):
        raise TypeError(f"expected a Move, not {type(move).__name__}")
    return move.from_square * 90 + move.to_square


class _MovesByCode(dict[int, Move]):
    """A cache of moves by ``code_of``. Making a ``Move`` takes longer than checking the move."""

    def __missing__(self, code: int) -> Move:
        return self.setdefault(code, Move(*divmod(code, 90)))


MOVES: Final = _MovesByCode()


def moves_from(codes: list[int]) -> list[Move]:
    return list(map(MOVES.__getitem__, codes))


@functools.cache
def _codes() -> list[int]:
    return _native.numbered_moves()


@functools.cache
def _indices() -> dict[int, int]:
    return {code: index for index, code in enumerate(_codes())}
