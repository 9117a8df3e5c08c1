"""Writing games, as ``xiangqi convert`` does."""

from __future__ import annotations

import contextlib
import io
import itertools
import os
import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import IO, TYPE_CHECKING, Any, Final, TypedDict

from . import _native
from ._errors import LossWarning, UnwritableGameError
from ._message import message_from

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._game import Game

_EXTENSIONS: Final = {name: ending for name, ending, _ in _native.writable_formats()} | {
    "html": ".html"
}
FORMATS: Final = tuple(_EXTENSIONS)
BINARY_FORMATS: Final = tuple(name for name, _, binary in _native.writable_formats() if binary)


class WriteOptions(TypedDict, total=False):
    notation: str | None
    encoding: str | None
    program: str | None
    on_error: str
    variations: bool
    language: str


@dataclass
class Written:
    """What ``write`` did.

    ``games`` is the number of games written, and ``cut`` the number cut at a bad move. ``lost``
    maps each thing that the format could not hold to the number of games that lost it.
    """

    games: int = 0
    cut: int = 0
    lost: Counter[str] = field(default_factory=Counter)


def write(
    target: str | os.PathLike[str] | IO[bytes] | IO[str],
    games: Game | Iterable[Game],
    format: str | None = None,
    *,
    force: bool = False,
    **options: Unpack[WriteOptions],
) -> Written:
    """Writes games to a path or a file object. A path is replaced only once all has gone well.

    Without ``force``, a file is not replaced if one of its games would disappear. That raises
    FileExistsError, and the new games are kept beside the file, as in ``all.new.pgn``.

    ``format`` is one of ``FORMATS``. By default a path's extension must tell it, and a file object
    whose name does not tell gets PGN. The options are ``notation``, ``encoding``, ``program``
    (convert's ``--for``), ``variations`` and ``language``, as in ``xiangqi convert``.

    A game with an error in its main line raises UnwritableGameError; ``on_error="truncate"`` ends
    it there instead. A bad variation is always cut. What is cut is quoted in a comment. All that is
    cut or lost is told in one LossWarning. With ``on_error="keep"``, PGN and JSON Lines take a
    broken game whole, so that it reads back with the same fault.
    """
    is_path = isinstance(target, str | os.PathLike)
    if format is None and not options.get("program"):
        format = _format_of(target if is_path else getattr(target, "name", None), is_path)
    if isinstance(target, str | os.PathLike):
        written_as = (format or "", options.get("program") or "")
        with _replacing(os.fsdecode(target), None if force else written_as) as file:
            written = _write_games(games, file.write, format, **_checked_options(options))
    else:
        sink = _sink_for(target, format, options)
        written = _write_games(games, sink, format, **_checked_options(options))
    _warn_of_losses(written, stacklevel=3)
    return written


def to_bytes(game: Game, format: str | None, options: WriteOptions) -> bytes:
    parts: list[bytes] = []
    written = _write_games(game, parts.append, format, **_checked_options(options))
    _warn_of_losses(written, stacklevel=4)
    return b"".join(parts)


def _write_games(
    games: Game | Iterable[Game],
    put: Callable[[bytes], object],
    format: str | None,
    *,
    notation: str | None = None,
    encoding: str | None = None,
    program: str | None = None,
    on_error: str = "raise",
    variations: bool = False,
    language: str = "en",
) -> Written:
    if on_error not in ("raise", "truncate", "keep"):
        raise ValueError(f"on_error is 'raise', 'truncate' or 'keep', not {on_error!r}")
    written = Written()
    if format == "html":
        if encoding or program:
            raise ValueError("a page takes no encoding or program")
        page = _native.PageWriter(notation, language)
        for game in each_game(games):
            put(page.add(game._checked()))
            written.games += 1
        put(page.finish())
        return written
    writer = _native.FileWriter(format, notation, encoding, program, on_error, variations, language)
    for game in each_game(games):
        data, refusal = writer.add(game._checked())
        if refusal is not None:
            errors = game.errors
            why = errors[0].data if errors else message_from(refusal)
            raise UnwritableGameError(f"{game.file}, game {game.number}", why)
        put(data)
    put(writer.finish())
    count, cut, lost = writer.totals()
    return Written(count, cut, Counter(dict(lost)))


def each_game(games: Game | Iterable[Game]) -> Iterator[Game]:
    for game in games if isinstance(games, Iterable) else [games]:
        if not hasattr(game, "_checked"):
            raise TypeError(
                f"expected a Game, not {type(game).__name__}; read() gives a file's games"
            )
        yield game


def _write_all(file: IO[Any], data: bytes) -> None:
    """Writes all the bytes, even to an unbuffered file, whose ``write`` may take only a part."""
    while data:
        taken = file.write(data)
        if not isinstance(file, io.RawIOBase):
            return
        if not taken:
            raise BlockingIOError("the file takes no more bytes")
        data = data[taken:]


def _sink_for(
    file: IO[Any], format: str | None, options: WriteOptions
) -> Callable[[bytes], object]:
    mode = getattr(file, "mode", None)
    if not isinstance(file, io.TextIOBase) and not (
        isinstance(mode, str) and "b" not in mode and hasattr(file, "encoding")
    ):
        return lambda data: _write_all(file, data)
    if format in BINARY_FORMATS or options.get("encoding") or options.get("program"):
        raise ValueError("these are bytes, so open the file with 'wb'")
    return lambda data: file.write(data.decode())


def _checked_options(options: WriteOptions) -> WriteOptions:
    for name in options.keys() - WriteOptions.__annotations__.keys():
        raise TypeError(
            f"{name!r} is no option; they are {', '.join(WriteOptions.__annotations__)}"
        )
    return options


def _format_of(name: object, is_path: bool) -> str | None:
    """Finds the format from a name's extension.

    If the extension does not tell, a path raises ValueError, and an open file gives None.
    """
    path = os.fsdecode(name) if isinstance(name, str | bytes | os.PathLike) else ""
    extension = os.path.splitext(path if is_path else re.sub(r"\.(gz|xz|bz2)$", "", path))[1]
    names = [name for name, own in _EXTENSIONS.items() if own == extension.lower()]
    if len(names) != 1 and is_path:
        raise ValueError(f"the name {path!r} does not tell the format; give one of {FORMATS}")
    return names[0] if len(names) == 1 else None


@contextlib.contextmanager
def _replacing(path: str, written_as: tuple[str, str] | None) -> Iterator[IO[bytes]]:
    """Opens a temporary file that replaces ``path`` on success.

    The games that are being written may therefore be read from that same path. With ``written_as``,
    the new file's format and program, a file that would lose a game is not replaced.
    """
    if os.path.exists(path) and not os.path.isfile(path):
        with open(path, "wb") as device:
            yield device
        return
    path = os.path.realpath(path)
    # The temporary file is hidden, so a read of this folder skips it.
    draft = os.path.join(os.path.dirname(path), f".xiangqi-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            yield file
        if written_as is not None and os.path.exists(path):
            _refuse_to_lose_games(path, draft, written_as)
        with contextlib.suppress(FileNotFoundError):
            os.chmod(draft, os.stat(path).st_mode)
        os.replace(draft, path)
    except OSError as error:
        if error.filename == draft:
            error.filename = path
        raise
    finally:
        with contextlib.suppress(FileNotFoundError):
            os.remove(draft)


def _refuse_to_lose_games(path: str, draft: str, written_as: tuple[str, str]) -> None:
    lost = _native.lost_game(os.fsencode(path), os.fsencode(draft), *written_as)
    if lost is None:
        return
    number, name = lost
    what = f"its game {number}" if number else "a part that cannot be read"
    stem, extension = os.path.splitext(path)
    names = (f"{stem}.new{copy if copy > 1 else ''}{extension}" for copy in itertools.count(1))
    beside = next(each for each in names if not os.path.lexists(each))
    os.rename(draft, beside)
    raise FileExistsError(
        f"replacing {path} would lose {what}{f' ({name})' if name else ''}; write to another file, "
        f"or pass force=True. The new output is kept as {beside}"
    )


def _warn_of_losses(written: Written, stacklevel: int) -> None:
    parts = [f"{what} (games: {count})" for what, count in written.lost.items()]
    if written.cut:
        parts.append(f"a line from its bad move on (games: {written.cut})")
    if parts:
        warnings.warn("not written: " + "; ".join(parts), LossWarning, stacklevel=stacklevel)
