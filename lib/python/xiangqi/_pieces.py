"""Colours, pieces and squares."""

from __future__ import annotations

import operator
from dataclasses import dataclass
from typing import Final, TypeAlias

Color: TypeAlias = bool
RED: Final = True
BLACK: Final = False
COLORS: Final = (RED, BLACK)

PieceType: TypeAlias = int
GENERAL, ADVISOR, ELEPHANT, HORSE, CHARIOT, CANNON, SOLDIER = range(1, 8)
PIECE_TYPES: Final = tuple(range(1, 8))
_LETTERS: Final = "kabnrcp"

Square: TypeAlias = int
A0, B0, C0, D0, E0, F0, G0, H0, I0 = range(0, 9)
A1, B1, C1, D1, E1, F1, G1, H1, I1 = range(9, 18)
A2, B2, C2, D2, E2, F2, G2, H2, I2 = range(18, 27)
A3, B3, C3, D3, E3, F3, G3, H3, I3 = range(27, 36)
A4, B4, C4, D4, E4, F4, G4, H4, I4 = range(36, 45)
A5, B5, C5, D5, E5, F5, G5, H5, I5 = range(45, 54)
A6, B6, C6, D6, E6, F6, G6, H6, I6 = range(54, 63)
A7, B7, C7, D7, E7, F7, G7, H7, I7 = range(63, 72)
A8, B8, C8, D8, E8, F8, G8, H8, I8 = range(72, 81)
A9, B9, C9, D9, E9, F9, G9, H9, I9 = range(81, 90)
SQUARES: Final = tuple(range(90))
SQUARE_NAMES: Final = tuple(f"{file}{rank}" for rank in range(10) for file in "abcdefghi")


def checked_square(square: Square) -> Square:
    """Checks a square, and returns a plain int: a small NumPy int would overflow in ``code_of``."""
    square = operator.index(square)
    if not 0 <= square < 90:
        raise ValueError(f"a square is a number from 0 to 89, not {square}")
    return square


def square(file: int, rank: int) -> Square:
    """The square on a file, 0-8 from Red's left, and a rank, 0-9 from Red's side."""
    if not (0 <= file < 9 and 0 <= rank < 10):
        raise ValueError(f"file {file} and rank {rank} are not on the board")
    return checked_square(rank * 9 + file)


def square_file(square: Square) -> int:
    """The square's file, from 0 for the a-file to 8."""
    return checked_square(square) % 9


def square_rank(square: Square) -> int:
    """The square's rank, from 0 for Red's back rank to 9."""
    return checked_square(square) // 9


def square_name(square: Square) -> str:
    """The square's name, such as ``"h2"``."""
    return SQUARE_NAMES[checked_square(square)]


def parse_square(name: str) -> Square:
    """The square of a name such as ``"h2"``. Raises ValueError for any other text."""
    if name not in SQUARE_NAMES:
        raise ValueError(f"{name!r} is not a square, from 'a0' to 'i9'")
    return SQUARE_NAMES.index(name)


def square_mirror(square: Square) -> Square:
    """The square reflected left to right."""
    return square_rank(square) * 9 + 8 - square_file(square)


@dataclass(frozen=True, repr=False)
class Piece:
    """A kind of piece, such as ``HORSE``, and its colour."""

    piece_type: PieceType
    color: Color

    def __post_init__(self) -> None:
        if self.piece_type not in PIECE_TYPES:
            raise ValueError(f"a piece type is a number from 1 to 7, not {self.piece_type!r}")
        if self.color not in COLORS:
            raise ValueError(f"a colour is RED or BLACK, not {self.color!r}")

    @classmethod
    def from_symbol(cls, symbol: str) -> Piece:
        """The piece that this letter stands for in a FEN."""
        if len(symbol) != 1 or symbol not in _LETTERS + _LETTERS.upper():
            raise ValueError(f"{symbol!r} is not the letter of a piece")
        return cls(_LETTERS.index(symbol.lower()) + 1, symbol.isupper())

    def symbol(self) -> str:
        """The piece's letter in a FEN, which is a capital for Red."""
        letter = _LETTERS[self.piece_type - 1]
        return letter.upper() if self.color else letter

    def unicode_symbol(self) -> str:
        """The piece's Chinese character."""
        return ("帥仕相傌俥炮兵" if self.color else "將士象馬車砲卒")[self.piece_type - 1]

    def __str__(self) -> str:
        return self.symbol()

    def __repr__(self) -> str:
        return f"Piece.from_symbol({self.symbol()!r})"
