"""Reading and checking games, as ``xiangqi validate`` does."""

from __future__ import annotations

import contextlib
import io
import os
import stat
import threading
import weakref
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Protocol, TypeAlias, TypedDict

from . import _native
from ._board import checked_rules
from ._game import Game

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


class Readable(Protocol):
    def read(self, size: int, /) -> bytes | str | None: ...


Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview | Readable


class ReadOptions(TypedDict, total=False):
    """The options of ``read``, for the functions that pass them on."""

    jobs: int
    format: str | None
    encoding: str | None
    notation: str | None
    name: str | None
    repair: bool | str
    strict: bool
    allow: Sequence[str]
    deny: Sequence[str]
    rules: str
    repetitions: int
    move_limit: int | None
    language: str


class GuardedSource:
    """Guards a compiled source against other threads, interruptions and forks.

    The iterators of ``read`` and ``arrays`` both use it, so that a read which has been disturbed
    raises an error and never loses games silently.
    """

    def __init__(self, source: _native.Source) -> None:
        self.source = source
        self._lock = threading.RLock()
        self._refusal: str | None = None
        _live_sources.add(self)

    @contextlib.contextmanager
    def exclusive_use(self) -> Iterator[None]:
        """Gives one caller at a time the use of the source.

        Ctrl-C can arrive after games have left the source but before the caller has stored them. So
        after any exception but OSError, which concerns one file, and StopIteration, every later use
        raises RuntimeError.
        """
        with self._lock:
            if self._refusal is not None:
                raise RuntimeError(self._refusal)
            self._refusal = "this read is already at work"
            refusal: str | None = "this read was interrupted, and cannot go on; start a new one"
            try:
                yield
                refusal = None
            except (OSError, StopIteration):
                refusal = None
                raise
            finally:
                self._refusal = refusal

    def abandon_after_fork(self) -> None:
        """Makes the source unusable in the child of a fork, which lacks the source's threads."""
        self.source.abandon()
        self._lock = threading.RLock()
        self._refusal = "this read belongs to the process that began it; start a new one here"


_live_sources: weakref.WeakSet[GuardedSource] = weakref.WeakSet()


def _abandon_all_after_fork() -> None:
    for guarded in _live_sources:
        guarded.abandon_after_fork()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_abandon_all_after_fork)


class Reader(Iterator[Game]):
    """The iterator that ``read`` returns.

    The read ends on ``close``, at the end of a ``with`` block, or when the last reference goes.
    After an OSError for one file in a folder, iterating again goes on with the next file. Threads
    may share a reader, but processes may not.
    """

    def __init__(self, source: _native.Source, reading: tuple[_native._Referee, str]) -> None:
        self._guarded = GuardedSource(source)
        self._reading = reading
        self._ready: deque[_native.Record] = deque()
        self._failure: Exception | None = None

    def __next__(self) -> Game:
        while True:
            try:
                return Game._of(self._ready.popleft(), self._reading)
            except IndexError:
                pass
            self._refill()

    def _refill(self) -> None:
        with self._guarded.exclusive_use():
            if self._ready:
                return
            failure: BaseException | None = self._failure
            self._failure = None
            if failure is None:
                records, failure = self._guarded.source.next_records()
                self._ready.extend(records)
                # An error is raised after the games that came before it. Ctrl-C is raised at once.
                if records and isinstance(failure, Exception | None):
                    self._failure = failure
                    return
            raise failure or StopIteration

    def close(self) -> None:
        """Ends the read. A file object that was given stays open."""
        self._guarded.source.close()
        self._ready.clear()
        self._failure = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def read(
    source: Source,
    *,
    jobs: int = 1,
    format: str | None = None,
    encoding: str | None = None,
    notation: str | None = None,
    name: str | None = None,
    repair: bool | str = False,
    strict: bool = False,
    allow: Sequence[str] = (),
    deny: Sequence[str] = (),
    rules: str = "wxf",
    repetitions: int = 4,
    move_limit: int | None = None,
    language: str = "en",
) -> Reader:
    """The games of a file, folder or archive, of bytes, or of a file object, one at a time.

    A str is always a path. Nothing is skipped: a broken record is a game whose ``ok`` is false, and
    so is a fault of a whole file, whose ``number`` is 0.

    ``jobs`` is the number of threads, or 0 for one on each core; a file object is always read on
    the caller's thread alone. ``format``, ``encoding`` and ``notation`` are found from the content
    unless given. ``name`` is the file name that bytes or a file object go by. ``repair`` is True to
    make the repairs that are certain, or ``"guess"`` for likely ones too. ``allow`` and ``deny``
    list codes of diagnostics, and ``strict`` makes every warning an error. ``Board`` explains the
    rules' options. ``language`` is that of the diagnostics.
    """
    if repair not in (False, True, "guess"):
        raise ValueError(f"repair is False, True or 'guess', not {repair!r}")
    if isinstance(allow, str) or isinstance(deny, str):
        raise TypeError("allow and deny are lists of codes")
    content, is_path, own_name = _content_of(source)
    referee = checked_rules(rules, repetitions, move_limit)
    options: dict[str, object] = {
        "jobs": jobs,
        "format": format,
        # A text stream is already decoded, and is passed on as UTF-8.
        "encoding": "utf-8" if isinstance(source, io.TextIOBase) else encoding,
        "notation": notation,
        "name": (own_name if name is None else name).encode(errors="replace").decode(),
        "repair": bool(repair),
        "guess": repair == "guess",
        "strict": bool(strict),
        "allow": list(allow),
        "deny": list(deny),
        "referee": referee,
        "language": language,
    }
    return Reader(_native.Source(content, is_path, options), (referee, language))


def parse(record: str | bytes, **options: Unpack[ReadOptions]) -> Game:
    """The one game in a text, or in the bytes of a file. It takes the options of ``read``.

    A broken record, or text without one, gives a game whose ``ok`` is false. Raises ValueError if
    there is more than one game or fault.
    """
    with read(io.StringIO(record, "") if isinstance(record, str) else record, **options) as games:
        game = next(games, None)
        if game is None or next(games, None) is not None:
            raise ValueError("this is not exactly one game; use read")
    return game


def _content_of(source: Source) -> tuple[bytes | Callable[[], bytes], bool, str]:
    """Returns the input for ``_native.Source``, whether that input is a path, and its name."""
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source), False, ""
    if isinstance(source, str | os.PathLike):
        return _content_at(os.fsdecode(source))
    if not callable(getattr(source, "read", None)):
        raise TypeError(f"expected a path, bytes or a file object, not {type(source).__name__}")
    name = getattr(source, "name", "")
    return lambda: _next_bytes(source), False, name if isinstance(name, str) else ""


def _content_at(path: str) -> tuple[bytes | Callable[[], bytes], bool, str]:
    if "\n" in path and not os.path.exists(path):
        raise FileNotFoundError("a str is a path; for a record's text use parse, or io.StringIO")
    # Open the path now, so that an error such as FileNotFoundError is raised by ``read`` itself.
    mode = os.stat(path).st_mode
    if stat.S_ISDIR(mode):
        os.scandir(path).close()
    elif stat.S_ISREG(mode):
        open(path, "rb").close()
    else:
        # Python reads a pipe or a device itself, because only then can Ctrl-C interrupt the wait.
        pieces = _pieces_of(path)
        return lambda: next(pieces, b""), False, path
    # To the library, "-" is standard input.
    return os.fsencode("./-" if path == "-" else path), True, ""


_PIECE_SIZE = 1 << 16


def _pieces_of(path: str) -> Iterator[bytes]:
    with open(path, "rb", buffering=0) as file:
        while piece := file.read(_PIECE_SIZE):
            yield piece


def _next_bytes(file: Readable) -> bytes:
    try:
        piece = file.read(_PIECE_SIZE)
    except StopIteration as error:
        # If StopIteration got out, the caller would take it for the end of the games.
        raise RuntimeError("the file object raised StopIteration") from error
    if piece is None:
        raise BlockingIOError("the file object has nothing to read yet; it must block")
    if isinstance(piece, str):
        return piece.encode(errors="surrogatepass")
    if not isinstance(piece, bytes | bytearray | memoryview):
        raise TypeError(f"the file object gave {type(piece).__name__}, not bytes")
    return bytes(piece)
