"""Positions as NumPy arrays, for training."""

from __future__ import annotations

import operator
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Final, TypeAlias, cast

from . import _native
from ._errors import LossWarning
from ._game import Game
from ._message import Message, message_from
from ._move import MOVE_COUNT
from ._reading import GuardedSource, Source, read
from ._writing import each_game

if TYPE_CHECKING:
    from numpy.typing import NDArray
    from typing_extensions import Self, Unpack

    from ._reading import ReadOptions

NO_RESULT: Final = -128

Batch: TypeAlias = "dict[str, NDArray[Any]]"

# The type of each array, and the shape of one row.
_COLUMNS: Final = {
    "board": ("int8", (10, 9)),
    "side": ("int8", ()),
    "move": ("int16", ()),
    "result": ("int8", ()),
    "game": ("int64", ()),
    "ply": ("int32", ()),
    "key": ("int64", ()),
}


@dataclass(frozen=True)
class SkippedGame:
    """A game that gave no rows, with its first error. ``number`` is 0 for a faulty file."""

    file: str
    number: int
    code: str
    data: Message

    def __str__(self) -> str:
        return f"{self.file}, game {self.number}: {self.data} [{self.code}]"


class Batches(Iterator[Batch]):
    """The iterator that ``arrays`` returns.

    It closes, and resumes after an error, as a ``Reader`` does.
    """

    skipped: list[SkippedGame]
    """The games that have been left out so far."""

    def __init__(self, guarded: GuardedSource, batch_size: int, mirror: bool, legal: bool) -> None:
        self.skipped = []
        self._guarded = guarded
        self._rows = _native.Rows(guarded.source, mirror)
        self._size = batch_size
        self._legal = legal
        self._unfinished: Batch | None = None
        self._ended = False

    def __next__(self) -> Batch:
        with self._guarded.exclusive_use():
            if self._ended:
                raise StopIteration
            batch = self._unfinished = self._unfinished or self._empty_batch()
            try:
                count = self._rows.fill(batch)
                self._unfinished = None
            finally:
                for file, number, code, why in self._rows.take_skipped():
                    self.skipped.append(SkippedGame(file, number, code, message_from(why)))
            if count == self._size:
                return batch
            if count > 0:
                return {name: array[:count].copy() for name, array in batch.items()}
            self.close()
            if self.skipped:
                words = f"games skipped: {len(self.skipped)}; the first is {self.skipped[0]}"
                warnings.warn(words, LossWarning, stacklevel=2)
            raise StopIteration

    def _empty_batch(self) -> Batch:
        # NumPy is imported late, as it takes longer to load than all of this package.
        import numpy as np

        batch = {name: np.empty((self._size, *row), kind) for name, (kind, row) in _COLUMNS.items()}
        if self._legal:
            batch["legal"] = np.zeros((self._size, MOVE_COUNT), np.bool_)
        return batch

    def close(self) -> None:
        """Ends the read."""
        self._ended = True
        self._guarded.source.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def arrays(
    source: Source | Iterable[Game],
    *,
    batch_size: int = 4096,
    mirror: bool = False,
    legal_moves: bool = False,
    **options: Unpack[ReadOptions],
) -> Batches:
    """A row for each ply of each main line, as ``xiangqi convert --to positions`` has them.

    Each batch is a dict of new arrays with ``batch_size`` rows; only the last has fewer.

    - ``board``: int8 (n, 10, 9), by rank and file, before the move. Rank 0 is Red's. A piece is its
      type, from ``GENERAL`` (1) to ``SOLDIER`` (7), and negative for Black.
    - ``side``: int8, 1 if Red moves and -1 if Black does.
    - ``move``: int16, the ``Move.index`` of the move played.
    - ``result``: int8, 1 if Red won, -1 if Black did, 0 for a draw, or else ``NO_RESULT``.
    - ``game``: int64, from 1, counting those that are not skipped. ``ply``: int32, from 1.
    - ``key``: int64, a hash of the board and the side that is the same in every release.
    - ``legal``, with ``legal_moves``: bool (n, ``MOVE_COUNT``), true for each legal move.

    ``mirror`` reflects every game left to right. The source and the other options are those of
    ``read``; or the source is games, such as those that a filter lets through. A game with an error
    in its main line gives no rows: it is listed in ``skipped``, and a LossWarning at the end has
    the count.
    """
    if operator.index(batch_size) < 1:
        raise ValueError("batch_size must be at least 1")
    if (
        isinstance(source, str | bytes | bytearray | memoryview)
        or not isinstance(source, Iterable)
        or hasattr(source, "read")
    ):
        guarded = read(cast(Source, source), **options)._guarded
    elif options:
        raise TypeError(f"these games have been read already, so give {list(options)} to read")
    else:
        games = each_game(source)
        records = (game._checked() for game in games)
        guarded = GuardedSource(_native.source_of_records(lambda: next(records, None)))
    return Batches(guarded, batch_size, bool(mirror), bool(legal_moves))
