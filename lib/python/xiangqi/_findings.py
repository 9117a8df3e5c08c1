"""What checking finds out about a game or a position."""

from __future__ import annotations

import enum
from dataclasses import dataclass, field
from typing import NamedTuple

from . import _native
from ._message import Message, message_from
from ._move import MOVES, Move
from ._pieces import BLACK, RED, Color


class Termination(str, enum.Enum):
    """Why a game ends. Each member equals the string that the program's JSON uses for it."""

    CHECKMATE = "checkmate"
    STALEMATE = "stalemate"
    DEAD_POSITION = "dead-position"
    REPETITION = "repetition"
    PERPETUAL_CHECK = "perpetual-check"
    PERPETUAL_CHASE = "perpetual-chase"
    MOVE_LIMIT = "move-limit"
    PERPETUAL_MATE_THREAT = "perpetual-mate-threat"
    PERPETUAL_ATTACK = "perpetual-attack"

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True)
class Outcome:
    """The referee's ruling on the position after ``ply`` plies. A draw has no ``winner``.

    ``rules`` names the rule set. ``doubt`` says why an arbiter might rule otherwise, if one might.
    """

    termination: Termination
    winner: Color | None
    ply: int
    data: Message = field(repr=False)
    rules: str = field(default="wxf", repr=False)
    doubt: Message | None = field(default=None, repr=False)

    @property
    def certain(self) -> bool:
        """False if the ruling rests on an open point in the rules, or on an unfinished search."""
        return self.doubt is None

    @property
    def reason(self) -> str:
        """The termination's name, such as ``"perpetual-chase"``."""
        return self.termination.value

    def result(self) -> str:
        """The result: ``"1-0"``, ``"0-1"`` or ``"1/2-1/2"``."""
        return "1/2-1/2" if self.winner is None else "1-0" if self.winner else "0-1"

    def text(self, language: str = "en") -> str:
        """A sentence that says why, and names the pieces."""
        return self.data.text(language)

    def __str__(self) -> str:
        return self.text()


def outcome_from(values: _native._Outcome) -> Outcome:
    reason, result, ply, why, rules, doubt = values
    winner = {"1-0": RED, "0-1": BLACK}.get(result)
    doubted = None if doubt is None else message_from(doubt)
    return Outcome(Termination(reason), winner, ply, message_from(why), rules, doubted)


class Opening(NamedTuple):
    """An opening of ECCO 2004. Many codes have an empty ``variation``."""

    code: str
    name: str
    variation: str


@dataclass(frozen=True)
class Suggestion:
    """A move that would repair the line if it replaced the move at ``ply``. It is never applied."""

    ply: int
    text: str
    move: Move


@dataclass(frozen=True)
class Diagnostic:
    """A fault in a record. ``str`` gives the whole report, as the program prints it.

    ``severity`` is ``"error"`` or ``"warning"``, and ``code`` such as ``"illegal-move"``, which has
    a ``rule``. ``line``, ``column`` and ``ply`` count from 1, and are 0 where they do not apply.
    ``move`` is as it was written, and ``fen`` is the position before it.
    """

    severity: str
    code: str
    message: str
    rule: str | None
    line: int
    column: int
    ply: int
    variation: bool
    move: str
    fen: str | None = field(repr=False)
    suggestions: tuple[Suggestion, ...] = field(repr=False)
    data: Message = field(repr=False)
    report: str = field(repr=False)

    def text(self, language: str = "en") -> str:
        """The message in another language."""
        return self.data.text(language)

    def __str__(self) -> str:
        return self.report.rstrip("\n")


def diagnostic_from(values: _native._Diagnostic, language: str) -> Diagnostic:
    message, suggestions, fields = values
    data = message_from(message)
    return Diagnostic(
        message=data.text(language),
        suggestions=tuple(Suggestion(ply, text, MOVES[code]) for ply, text, code in suggestions),
        data=data,
        **fields,
    )


@dataclass(frozen=True)
class Repair:
    """A recording error that ``read(repair=True)`` corrected.

    ``kind`` names the error, such as ``"doubled-move"``.
    """

    kind: str
    ply: int
    variation: bool
    old: str
    new: str
    guessed: bool
    data: Message = field(repr=False)

    def text(self, language: str = "en") -> str:
        """A sentence that says what was changed."""
        return self.data.text(language)

    def __str__(self) -> str:
        return self.text()
