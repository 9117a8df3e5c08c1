"""A position, and the moves that led to it."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Final

from . import _native
from ._errors import AmbiguousMoveError, IllegalMoveError, InvalidMoveError, InvalidPositionError
from ._findings import Opening, Outcome, outcome_from
from ._message import Message, message_from
from ._move import MOVE_COUNT, MOVES, Move, code_of, moves_from
from ._pieces import (
    BLACK,
    GENERAL,
    RED,
    Color,
    Piece,
    PieceType,
    Square,
    checked_square,
    square_name,
)

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Self

STARTING_FEN: Final = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"

# The pieces by the compiled module's number for them, which is negative for Black.
_PIECES: Final = {kind: Piece(abs(kind), kind > 0) for kind in range(-7, 8) if kind != 0}


class Board:
    """A position that can be played from, with a referee who has followed the moves so far.

    ``rules`` is ``"wxf"``, ``"cxa"`` or ``"cxa2020"`` for the Chinese association's of 2011 or
    2020, or ``"none"`` for only checkmate and stalemate. ``repetitions`` is the occurrence of a
    position that is ruled on, and ``move_limit`` the plies without a capture that draw, or 0; by
    default 100, or 120 under the Chinese rules. ``allow_unreachable`` accepts a composed position
    that no game can lead to.

    Raises InvalidPositionError, which says what is wrong.
    """

    def __init__(
        self,
        fen: str = STARTING_FEN,
        *,
        rules: str = "wxf",
        repetitions: int = 4,
        move_limit: int | None = None,
        allow_unreachable: bool = False,
    ) -> None:
        self._rules = checked_rules(rules, repetitions, move_limit)
        self._allow_unreachable = bool(allow_unreachable)
        self.set_fen(fen)

    # The position.

    def set_fen(self, fen: str) -> None:
        """Starts afresh from a position, with no moves to take back."""
        if not isinstance(fen, str):
            raise TypeError(f"a FEN is a str, not {type(fen).__name__}")
        opened = _native.open_referee(_encodable(fen), self._allow_unreachable, self._rules)
        if isinstance(opened, tuple):
            raise InvalidPositionError(repr(fen), message_from(opened))
        self._referee: _native.Referee = opened
        self._root_fen = opened.fen()

    def reset(self) -> None:
        """Starts afresh from the opening position."""
        self.set_fen(STARTING_FEN)

    def fen(self) -> str:
        """The position as a FEN with all six fields."""
        return self._referee.fen()

    def board_fen(self) -> str:
        """The first field of the FEN, which places the pieces."""
        return self.fen().partition(" ")[0]

    @property
    def turn(self) -> Color:
        """The side to move: ``RED`` or ``BLACK``."""
        return self._referee.red_to_move()

    @property
    def halfmove_clock(self) -> int:
        """The plies since the last capture."""
        return self._referee.counters()[0]

    @property
    def fullmove_number(self) -> int:
        """The move number, which starts at 1 and grows after each of Black's moves."""
        return self._referee.counters()[1]

    def ply(self) -> int:
        """The plies since the start of the game, as the move number and the turn tell."""
        return 2 * (self.fullmove_number - 1) + (self.turn == BLACK)

    def key(self) -> int:
        """A 64-bit hash of the pieces and the turn. It may differ between releases."""
        return self._referee.key()

    def piece_at(self, square: Square) -> Piece | None:
        """The piece on a square, or None if the square is empty."""
        return _PIECES.get(self._referee.piece(checked_square(square)))

    def piece_map(self) -> dict[Square, Piece]:
        """Every piece, by its square."""
        return {at: _PIECES[kind] for at, kind in enumerate(self._referee.pieces()) if kind}

    def pieces(self, piece_type: PieceType, color: Color) -> set[Square]:
        """The squares of all pieces of this type and colour."""
        wanted = Piece(piece_type, color)
        return {at for at, piece in self.piece_map().items() if piece == wanted}

    def king(self, color: Color) -> Square:
        """The square of this colour's general."""
        return self.pieces(GENERAL, color).pop()

    def attackers(self, color: Color, square: Square) -> set[Square]:
        """The squares of this colour's pieces, pinned or not, that could capture on ``square``."""
        return set(self._referee.attackers(bool(color), checked_square(square)))

    def is_attacked_by(self, color: Color, square: Square) -> bool:
        """Whether a piece of this colour attacks the square; see ``attackers``."""
        return bool(self.attackers(color, square))

    def checkers(self) -> set[Square]:
        """The squares of the pieces that give check to the side to move."""
        return set(self._referee.checkers())

    def is_check(self) -> bool:
        """Whether the side to move is in check."""
        return bool(self._referee.checkers())

    # Moves.

    @property
    def legal_moves(self) -> LegalMoves:
        """The legal moves, as a live view that supports iteration, ``len`` and ``in``."""
        return LegalMoves(self)

    def is_legal(self, move: Move) -> bool:
        """Whether the move is legal. To learn why it is not, catch the error of ``push``."""
        return self._referee.is_legal(code_of(move))

    def is_capture(self, move: Move) -> bool:
        """Whether the move ends on a square that holds an enemy piece."""
        victim = self.piece_at(move.to_square)
        return victim is not None and victim.color != self.turn

    def gives_check(self, move: Move) -> bool:
        """Whether the move gives check. The move must be legal."""
        self.push(move)
        try:
            return self.is_check()
        finally:
            self.pop()

    def parse(self, move: Move | str, notation: str | None = None) -> Move:
        """The legal move that a text means, in any notation or only in the one that is named.

        Coordinates count ranks from 0, unless one is 10 or the notation is ``"uci1"``. Raises
        InvalidMoveError, IllegalMoveError or AmbiguousMoveError.
        """
        if isinstance(move, Move):
            refusal = self._referee.refusal(code_of(move))
            if refusal is not None:
                raise IllegalMoveError(move.uci(), message_from(refusal[1]), refusal[0])
            return move
        if not isinstance(move, str):
            raise TypeError(f"a move is a Move or a str, not {type(move).__name__}")
        parsed = self._referee.parse(_encodable(move), notation)
        if isinstance(parsed, int):
            return MOVES[parsed]
        cause, rule, why, candidates = parsed
        if cause == "illegal":
            raise IllegalMoveError(move, message_from(why), rule)
        if cause == "ambiguous":
            raise AmbiguousMoveError(move, message_from(why), moves_from(candidates))
        raise InvalidMoveError(repr(move), message_from(why))

    def push(self, move: Move | str, notation: str | None = None) -> Move:
        """Plays a move and returns it. A bad move raises as in ``parse``, and changes nothing."""
        if not isinstance(move, Move):
            move = self.parse(move, notation)
        refusal = self._referee.play(move.from_square * 90 + move.to_square)
        if refusal is not None:
            raise IllegalMoveError(move.uci(), message_from(refusal[1]), refusal[0])
        return move

    def pop(self) -> Move:
        """Takes back the last move and returns it. Raises IndexError if there is none."""
        code = self._referee.undo()
        if code is None:
            raise IndexError("there is no move to take back")
        return MOVES[code]

    def peek(self) -> Move:
        """The last move. Raises IndexError if there is none."""
        code = self._referee.last_move()
        if code is None:
            raise IndexError("no move has been played")
        return MOVES[code]

    @property
    def move_stack(self) -> list[Move]:
        """A new list of the moves played."""
        return moves_from(self._referee.moves())

    def format(self, move: Move, notation: str = "chinese") -> str:
        """A legal move as text. The notations are ``"chinese"``, ``"chinese-traditional"``,
        ``"wxf"``, ``"iccs"``, ``"uci"``, ``"uci1"``, ``"san"`` and ``"vietnamese"``."""
        return self._referee.format(code_of(self.parse(move)), notation)

    def parse_san(self, san: str) -> Move:
        """The same as ``parse``."""
        return self.parse(san)

    def push_san(self, san: str) -> Move:
        """The same as ``push``."""
        return self.push(san)

    def san(self, move: Move) -> str:
        """A legal move in SAN, such as ``"Che3"``."""
        return self.format(move, "san")

    def parse_uci(self, uci: str) -> Move:
        """Like ``parse``, but accepts only UCI coordinates such as ``"h2e2"``."""
        return self.parse(uci, "uci")

    def push_uci(self, uci: str) -> Move:
        """Like ``push``, but accepts only UCI coordinates such as ``"h2e2"``."""
        return self.push(uci, "uci")

    def uci(self, move: Move) -> str:
        """A move in UCI coordinates, such as ``"h2e2"``."""
        return move.uci()

    # The end of the game.

    def outcome(self, *, claim_draw: bool = False) -> Outcome | None:
        """The referee's ruling on this position, or None if the game is not over.

        Play may go on after any ruling but checkmate and stalemate. ``claim_draw`` is accepted as
        in python-chess, here and in ``result`` and ``is_game_over``, but it changes nothing: the
        referee needs no claim.
        """
        values = self._referee.outcome()
        return None if values is None else outcome_from(values)

    def result(self, *, claim_draw: bool = False) -> str:
        """The result of ``outcome``, such as ``"1-0"``, or ``"*"`` if the game is not over."""
        outcome = self.outcome()
        return "*" if outcome is None else outcome.result()

    def is_game_over(self, *, claim_draw: bool = False) -> bool:
        """Whether there is an outcome."""
        return self._referee.outcome() is not None

    def is_checkmate(self) -> bool:
        """Whether the side to move is in check, and has no move."""
        return not self._referee.has_legal_move() and self.is_check()

    def is_stalemate(self) -> bool:
        """Whether the side to move is not in check, but has no move. That loses."""
        return not self._referee.has_legal_move() and not self.is_check()

    def explain_repetition(self, notation: str = "uci") -> list[Message]:
        """What each move of the repeated stretch does, if this position is ruled on as one.

        ``notation`` is that of the lines which prove a threat under the Chinese rules.
        """
        return [message_from(values) for values in self._referee.repetition(notation)]

    def opening(self, language: str = "zh") -> Opening | None:
        """The opening that the moves make. It is None if they began from a set-up position."""
        if self._root_fen.split()[:2] != STARTING_FEN.split()[:2]:
            return None
        values = self._referee.opening(language)
        return None if values is None else Opening(*values)

    # Other boards.

    def copy(self, *, stack: bool | int = True) -> Self:
        """A copy of the board.

        The copy keeps all the moves played if ``stack`` is True, none if it is False, and only that
        many of the last moves if it is a number.
        """
        if stack is not True:
            earlier = self.copy()
            codes = [earlier._referee.undo() for _ in range(min(stack, len(self.move_stack)))]
            board = self._starting_from(earlier.fen())
            board._referee.play_all([code for code in reversed(codes) if code is not None])
            return board
        board = self._shallow_copy()
        board._referee = self._referee.copy()
        return board

    def root(self) -> Self:
        """A board with the position before the first move."""
        return self._starting_from(self._root_fen)

    def mirror(self) -> Self:
        """A copy that is reflected left to right, with its moves.

        For what python-chess calls ``mirror``, see ``swap_colors``.
        """
        pieces, rest = self._root_fen.split(" ", 1)
        board = self._starting_from("/".join(r[::-1] for r in pieces.split("/")) + " " + rest)
        board._referee.play_all([code_of(move.mirror()) for move in self.move_stack])
        return board

    def swap_colors(self) -> Self:
        """A copy that is reflected across the river, with Red and Black exchanged.

        The copy has no moves to take back.
        """
        pieces, _, rest = self.fen().split(" ", 2)
        turned = "/".join(reversed(pieces.swapcase().split("/")))
        return self._starting_from(f"{turned} {'b' if self.turn == RED else 'w'} {rest}")

    def _shallow_copy(self) -> Self:
        board = object.__new__(type(self))
        board.__dict__.update(self.__dict__)
        return board

    def _starting_from(self, fen: str) -> Self:
        board = self._shallow_copy()
        board._allow_unreachable = True  # The FEN comes from a position that was accepted.
        board.set_fen(fen)
        board._allow_unreachable = self._allow_unreachable
        return board

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_referee": self._referee.moves()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._referee = self.root()._referee
        self._referee.play_all(state["_referee"])

    def __eq__(self, other: object) -> bool:
        """Boards are equal if their pieces, turn and counters are, however they were reached."""
        return self.fen() == other.fen() if isinstance(other, Board) else NotImplemented

    # Arrays and pictures.

    def to_array(self) -> NDArray[np.int8]:
        """The pieces as an array of shape (10, 9), like one ``board`` in a batch of ``arrays``."""
        # NumPy is imported late, as it takes longer to load than all of this package.
        import numpy as np

        return np.array(self._referee.pieces(), np.int8).reshape(10, 9)

    def legal_mask(self) -> NDArray[np.bool_]:
        """An array of ``MOVE_COUNT`` booleans, true at the ``index`` of each legal move."""
        import numpy as np

        mask = np.zeros(MOVE_COUNT, np.bool_)
        mask[[move.index() for move in self.legal_moves]] = True
        return mask

    def text(self, *, style: str = "western", flip: bool = False, language: str = "en") -> str:
        """The board as text for a terminal.

        ``style`` is ``"western"``, ``"chinese"`` or ``"chinese-simplified"``.
        """
        return self._referee.text(style, flip, language).rstrip("\n")

    def unicode(self) -> str:
        """The board as text, with Chinese characters for the pieces."""
        return self.text(style="chinese")

    def svg(
        self,
        *,
        style: str = "chinese",
        flip: bool = False,
        language: str = "en",
        title: str = "",
        theme: str = "white",
        width: int | None = None,
        arrows: Iterable[Move | str] = (),
        marks: Iterable[int | str] = (),
    ) -> str:
        """A diagram, with the last move marked. ``flip`` puts Black at the bottom.

        ``theme`` is "white", "wood", or "mono" for black and white. An arrow is a ``Move``, two
        points such as "h2e2", or a legal move in any notation. A mark is a square or its name.
        """
        look = (style, flip, language, title, theme, width)
        return self._referee.picture(False, *look, *_arrows_and_marks(arrows, marks)).decode()

    def png(
        self,
        *,
        style: str = "chinese",
        flip: bool = False,
        theme: str = "white",
        width: int = 600,
        arrows: Iterable[Move | str] = (),
        marks: Iterable[int | str] = (),
    ) -> bytes:
        """The diagram of ``svg`` as the bytes of a PNG file, ``width`` pixels wide."""
        look = (style, flip, "en", "", theme, width)
        return self._referee.picture(True, *look, *_arrows_and_marks(arrows, marks))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.fen()!r})"


def _arrows_and_marks(
    arrows: Iterable[Move | str], marks: Iterable[int | str]
) -> tuple[list[str], list[str]]:
    """Arrows and marks as text. A lone string is one item, and not a list of characters."""
    arrows = [arrows] if isinstance(arrows, str) else arrows
    marks = [marks] if isinstance(marks, str) else marks
    return (
        [arrow if isinstance(arrow, str) else arrow.uci() for arrow in arrows],
        [mark if isinstance(mark, str) else square_name(mark) for mark in marks],
    )


class LegalMoves:
    """The legal moves of a board, as it stands at each use."""

    def __init__(self, board: Board) -> None:
        self.board = board

    def count(self) -> int:
        """The number of legal moves, as ``len`` gives it."""
        return len(self.board._referee.legal_moves())

    def __len__(self) -> int:
        return self.count()

    def __iter__(self) -> Iterator[Move]:
        return map(MOVES.__getitem__, self.board._referee.legal_moves())

    def __contains__(self, move: Move) -> bool:
        return self.board.is_legal(move)

    def __bool__(self) -> bool:
        return self.board._referee.has_legal_move()

    def __repr__(self) -> str:
        return f"<LegalMoves ({', '.join(map(str, self))})>"


def checked_rules(rules: str, repetitions: int, move_limit: int | None) -> _native._Referee:
    """Checks the referee's options, and returns the tuple that the compiled module takes."""
    if not isinstance(rules, str):
        raise TypeError(f"rules is a name such as 'wxf' or 'none', not {rules!r}")
    if move_limit is None:
        move_limit = _native.default_move_limit(rules)
    if max(abs(operator.index(repetitions)), abs(operator.index(move_limit))) > 10**9:
        raise ValueError("repetitions or move_limit is out of range")
    return rules, int(repetitions), int(move_limit)


def _encodable(text: str) -> str:
    """Replaces lone surrogates, so that such text is refused like any other invalid text."""
    return text if text.isascii() else text.encode(errors="replace").decode()
