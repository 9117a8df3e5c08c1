"""A game record: its tags, its tree of moves, and its verdict."""

from __future__ import annotations

import functools
import json
import warnings
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from . import _native
from ._board import Board
from ._errors import InvalidPositionError, LossWarning, UnwritableGameError
from ._findings import Diagnostic, Opening, Outcome, Repair, diagnostic_from, outcome_from
from ._message import message_from
from ._nodes import ChildNode, GameNode
from ._writing import BINARY_FORMATS, to_bytes

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

    from ._writing import WriteOptions


class Game(GameNode):
    """A game that was read, or a new one from ``start``: a FEN, or a board's present position.

    A record with errors is a game too, so look at ``ok``. After a change to the moves, notes or
    result, the game is checked afresh, without ``strict``, ``allow`` and ``deny``.
    """

    parent = None
    move = None
    # The dict of tags is made on first use, to keep reading fast when the tags are not needed.
    _tags: dict[str, str] | None = None

    def __init__(
        self, tags: Mapping[str, str] | None = None, *, start: Board | str | None = None
    ) -> None:
        board = start if isinstance(start, Board) else Board() if start is None else Board(start)
        self._record = _native.new_record(board._referee, board._rules)
        self._reading = (board._rules, "en")
        self.tags.update(tags or {})
        self._checked()
        if start is not None and self._start() != board:
            raise ValueError("the tag FEN and start are different positions")

    def setup(self, start: Board | str) -> None:
        """Sets the start position, as the tag FEN does. The game must have no moves yet."""
        board = start if isinstance(start, Board) else Board(start)
        tags = self.tags
        if self._record.main_reply(0) != 0:
            raise ValueError("a game with moves cannot be given another FEN; use Game(start=...)")
        self._record.set_start(board._referee)
        tags.pop("FEN", None)
        if fen := self._record.tags().get("FEN"):
            tags["FEN"] = fen

    @classmethod
    def from_board(cls, board: Board) -> Self:
        """The moves played on a board, with the result of its outcome."""
        game = cls(start=board.root())
        game.add_line(board.move_stack)
        game.result = board.result()
        return game

    @classmethod
    def _of(cls, record: _native.Record, reading: tuple[_native._Referee, str]) -> Self:
        """Wraps a compiled record.

        ``reading`` is the pair (the referee's settings, the language of diagnostics).
        """
        game = object.__new__(cls)
        game._record = record
        game._reading = reading
        return game

    def game(self) -> Game:
        """The root of the tree, which is this game."""
        return self

    @functools.cached_property
    def _children(self) -> dict[int, ChildNode]:
        return {}

    def _start(self) -> Board:
        if not self._checked().has_start():
            raise InvalidPositionError(f"{self.file}, game {self.number}", self.diagnostics[0].data)
        rules, repetitions, move_limit = self._reading[0]
        return Board(
            self._record.start_fen(),
            rules=rules,
            repetitions=repetitions,
            move_limit=move_limit,
            allow_unreachable=True,
        )

    # What was written.

    @property
    def tags(self) -> dict[str, str]:
        """The tags, as a plain dict that may be changed.

        A bad entry raises an error when the game is next used.
        """
        if self._tags is None:
            self._tags = self._record.tags()
        return self._tags

    @tags.setter
    def tags(self, tags: Mapping[str, str]) -> None:
        self._tags = dict(tags)

    headers = tags

    def _checked(self) -> _native.Record:
        """Copies any changes in the dict of tags to the compiled record, and returns it."""
        tags = self._tags
        if tags is None or tags == (old := self._record.tags()):
            return self._record
        for name, value in tags.items():
            if not isinstance(name, str) or not isinstance(value, str):
                raise TypeError(f"a tag's name and value are both str, unlike {name!r}: {value!r}")
        if tags.get("FEN", old.get("FEN")) != old.get("FEN"):
            board = Board(tags["FEN"], allow_unreachable=True)
            if board.fen() != self._record.start_fen() or self._record.main_reply(0) == 0:
                self.setup(board)
            old = self._record.tags()
        for name in old.keys() - tags.keys():
            self._record.set_tag(name, None)
        for name, value in tags.items():
            if old.get(name) != value and name != "FEN":
                self._record.set_tag(name, value)
        # The record may have given a name its standard spelling.
        if tags != (new := self._record.tags()):
            tags.clear()
            tags.update(new)
        return self._record

    @property
    def result(self) -> str:
        """The recorded result: ``"1-0"``, ``"0-1"``, ``"1/2-1/2"`` or ``"*"``."""
        return self._checked().result()

    @result.setter
    def result(self, result: str) -> None:
        if result not in ("1-0", "0-1", "1/2-1/2", "*"):
            raise ValueError(f"a result is '1-0', '0-1', '1/2-1/2' or '*', not {result!r}")
        self._checked().set_tag("Result", result)
        self.tags["Result"] = result

    @property
    def file(self) -> str:
        """The game's file, such as ``"games.zip/1990/a.pgn"``; ``"-"`` for an unnamed input."""
        return self._record.origin()[0]

    @property
    def number(self) -> int:
        """The game's number in its file, from 1; or 0 if this is a fault of the whole file."""
        return self._record.origin()[1]

    @property
    def format(self) -> str:
        """The format that the game was read from, such as ``"xqf"``."""
        return self._record.origin()[2]

    @property
    def encoding(self) -> str:
        """The encoding that the game was read from, such as ``"big5"``."""
        return self._record.origin()[3]

    @property
    def notation(self) -> str | None:
        """The notation that the game was read from, or None if its moves were not text."""
        return self._record.origin()[4]

    # What checking showed.

    @property
    def ok(self) -> bool:
        """Whether no diagnostic is an error."""
        return self._checked().ok()

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """The game's errors and warnings, in the ``language`` that was given to ``read``."""
        record = self._checked()
        language = self._reading[1]
        return [diagnostic_from(values, language) for values in record.diagnostics(language)]

    @property
    def errors(self) -> list[Diagnostic]:
        """The diagnostics that are not mere warnings."""
        return [fault for fault in self.diagnostics if fault.severity == "error"]

    @property
    def repairs(self) -> list[Repair]:
        """What ``read(repair=True)`` corrected. All other properties describe the repaired game."""
        return [Repair(*each[1:], message_from(each[0])) for each in self._record.repairs()]

    @property
    def plies(self) -> int:
        """The length of the legal part of the main line."""
        return self._record.plies()

    def outcome(self) -> Outcome | None:
        """The ruling on the last position. Most real games have none, as a player resigned."""
        values = self._checked().ending()
        return None if values is None else outcome_from(values)

    @property
    def rulings(self) -> list[Outcome]:
        """All rulings on the main line, including those after which the players went on."""
        return [outcome_from(values) for values in self._checked().rulings()]

    def verdict(self, language: str | None = None) -> dict[str, Any]:
        """The object that ``xiangqi validate --json`` prints for this game."""
        language = _native.language_name(language or self._reading[1])
        verdict: dict[str, Any] = json.loads(self._checked().verdict(language))
        return verdict

    def opening(self, language: str = "zh") -> Opening | None:
        """The opening that the moves make, whatever the tags say. None for a set-up position."""
        values = self._checked().opening(language)
        return None if values is None else Opening(*values)

    # Copies.

    def copy(self) -> Self:
        """A copy that can be changed without changing this game."""
        game = self._of(self._checked().copy(), self._reading)
        game.__dict__.update(item for item in self.__dict__.items() if item[0][0] != "_")
        return game

    def mirror(self) -> Self:
        """A copy that is reflected left to right. Raises ValueError if it has a bad move."""
        game = self.copy()
        game._record.mirror()
        return game

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        state = {**self.__dict__, "_record": self._checked().serialized()}
        state.pop("_children", None)
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._record = _native.deserialized_record(state["_record"], self._reading[0])

    # Writing.

    def to_bytes(self, format: str | None = None, **options: Unpack[WriteOptions]) -> bytes:
        """The bytes of a file with only this game. Options and warnings are as in ``write``."""
        return to_bytes(self, format, options)

    def to_text(
        self, format: str = "pgn", *, notation: str | None = None, on_error: str = "raise"
    ) -> str:
        """Like ``to_bytes``, but returns a str. The format must not be binary."""
        if format in BINARY_FORMATS:
            raise ValueError(f"{format} is not text; use to_bytes")
        return to_bytes(self, format, {"notation": notation, "on_error": on_error}).decode()

    def __str__(self) -> str:
        """The game as PGN.

        A game with a bad move is cut there, with a warning, and the rest goes in a comment. A game
        without a start position gives only the reason, on a "%" line, which PGN readers ignore.
        """
        try:
            return to_bytes(self, "pgn", {"on_error": "truncate"}).decode().rstrip("\n")
        except UnwritableGameError as error:
            warnings.warn(f"not written: {error}", LossWarning, stacklevel=2)
            return "% " + " ".join(str(error).splitlines())

    def __repr__(self) -> str:
        players = f"{self.tags.get('Red', '?')!r} vs {self.tags.get('Black', '?')!r}"
        errors = "" if self._record.ok() else ", with errors"
        return f"<{type(self).__name__} {players}, {self.plies} plies{errors}>"

    def _repr_html_(self) -> str:
        import html

        page = html.escape(to_bytes(self, "html", {}).decode())
        frame = 'sandbox="allow-scripts" width="100%" height="640"'
        return f'<iframe {frame} srcdoc="{page}"></iframe>'
