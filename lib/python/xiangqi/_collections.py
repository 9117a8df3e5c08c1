"""Work on many games, as the commands ``filter``, ``merge``, ``diff``, ``edit`` and ``sort`` do."""

from __future__ import annotations

import csv
import datetime
import io
import itertools
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias, cast

from . import _native
from ._board import Board
from ._errors import LossWarning
from ._game import Game
from ._message import Message, message_from
from ._pieces import BLACK, RED, Color
from ._reading import read
from ._writing import each_game

# The games of a path or of bytes are read with the default options of ``read``.
Source: TypeAlias = Game | str | os.PathLike[str] | bytes
Games: TypeAlias = Source | Iterable[Source]
Texts: TypeAlias = str | Sequence[str]

_RESULTS = ("1-0", "0-1", "1/2-1/2", "*", "draw", "win", "loss")


def games_in(games: Games) -> Iterator[Game]:
    """Iterates over the games, reading them first if they are given as a path or as bytes.

    A fault of a whole file is skipped, with a LossWarning if it is an error.
    """
    single = isinstance(games, str | bytes) or not isinstance(games, Iterable)
    sources = cast("Iterable[Source]", [games] if single else games)
    # A single path is opened now, so that a mistyped name fails at the call.
    opened = (
        read(each) if isinstance(each, str | os.PathLike | bytes) else [each] for each in sources
    )
    given = itertools.chain.from_iterable(list(opened) if single else opened)

    def without_faults_of_files() -> Iterator[Game]:
        for game in each_game(given):
            if game.number > 0 or game._checked().has_start() or not game.diagnostics:
                yield game
            elif game.errors:
                warnings.warn(f"{game.file}: {game.errors[0].message}", LossWarning, stacklevel=3)

    return without_faults_of_files()


def _listed(name: str, texts: Texts) -> list[str]:
    if not isinstance(texts, Iterable):
        raise TypeError(f"{name} is a str or a list of them, not {texts!r}")
    return [texts] if isinstance(texts, str) else [str(each) for each in texts]


def _tag_pairs(name: str, tags: Mapping[str, str | int] | None) -> list[tuple[str, str]]:
    if not isinstance(tags, Mapping | None):
        raise TypeError(f"{name} is a dict such as {{'Event': 'Cup'}}, not {tags!r}")
    return [(tag, str(value)) for tag, value in (tags or {}).items()]


def filter(
    games: Games,
    *,
    player: Texts = (),
    opponent: Texts = (),
    side: Color | str | None = None,
    result: Texts = (),
    tags: Mapping[str, str | int] | None = None,
    tags_equal: Mapping[str, str | int] | None = None,
    since: str | int | datetime.date | None = None,
    until: str | int | datetime.date | None = None,
    min_elo: int | None = None,
    comment: Texts = (),
    sound: bool = False,
    ending: Texts = (),
    min_plies: int | None = None,
    max_plies: int | None = None,
    position: Board | str | Sequence[Board | str] = (),
    opening: Texts = (),
    ecco: Texts = (),
    material: Texts = (),
    pieces: Texts = (),
    match_mirror: bool = False,
    either_side: bool = False,
    variations: bool = False,
    unique: bool | str = False,
    invert: bool = False,
    mark: bool = False,
    sample: int | None = None,
    seed: int = 0,
) -> Iterator[Game]:
    """The games that pass all the tests, one at a time. The tests are those of ``xiangqi filter``.

    A list of values for one test means "or", and so do several ``tags``, whose text a tag must
    contain, and ``tags_equal``. ``side`` is the player's, ``RED`` or ``BLACK``. ``result`` may also
    be ``"draw"``, or the player's ``"win"`` or ``"loss"``. ``unique`` drops the copies of an
    earlier game: True or ``"game"`` compares moves, comments and result, and ``"mainline"`` only
    the moves. ``mark`` gives copies with the first matching move marked. ``sample`` draws that
    many of the games, and the same ``seed`` gives the same ones.
    """
    if unique not in (False, True, "game", "mainline"):
        raise ValueError(f"unique is False, True, 'game' or 'mainline', not {unique!r}")
    if side not in (None, RED, BLACK, "red", "black"):
        raise ValueError(f"side is RED, BLACK, 'red' or 'black', not {side!r}")
    results = _listed("result", result)
    for each in results:
        if each not in _RESULTS:
            raise ValueError(f"{each!r} is not a result; choose from {', '.join(_RESULTS)}")
    if not (player or opponent) and (side is not None or {"win", "loss"} & set(results)):
        raise ValueError("side, and the results 'win' and 'loss', need a player")
    positions = [position] if isinstance(position, Board | str) else position
    if sample is not None and (sample < 1 or seed < 0):
        raise ValueError(f"sample is at least 1 and seed at least 0, not {sample} and {seed}")
    tests = _native.Filter(
        {
            "player": _listed("player", player),
            "opponent": _listed("opponent", opponent),
            "side": [] if side is None else [side in (RED, "red")],
            "result": results,
            "tags": _tag_pairs("tags", tags),
            "tags_equal": _tag_pairs("tags_equal", tags_equal),
            "since": [] if since is None else [str(since)],
            "until": [] if until is None else [str(until)],
            "min_elo": min_elo,
            "comment": _listed("comment", comment),
            "sound": bool(sound),
            "ending": _listed("ending", ending),
            "min_plies": min_plies,
            "max_plies": max_plies,
            "position": [each.fen() if isinstance(each, Board) else each for each in positions],
            "opening": _listed("opening", opening),
            "ecco": _listed("ecco", ecco),
            "material": _listed("material", material),
            "pieces": _listed("pieces", pieces),
            "match_mirror": bool(match_mirror),
            "either_side": bool(either_side),
            "variations": bool(variations),
        }
    )
    selector = _native.Selector(
        tests, {"unique": str(unique) if unique else None, "invert": bool(invert)}
    )
    chosen: Iterator[Game] = (game for game in games_in(games) if selector.selects(game._checked()))
    if sample is not None:
        chosen = _sample_of(chosen, _native.Sample(sample, seed))
    if not mark:
        return chosen
    tests.marked(Game()._checked())  # This refuses tests that have nothing to mark, at the call.
    return (Game._of(tests.marked(game._checked()), game._reading) for game in chosen)


def _sample_of(games: Iterator[Game], sample: _native.Sample) -> Iterator[Game]:
    kept = {}
    for number, game in enumerate(games):
        kept[number] = game
        if (left_out := sample.offer()) is not None:
            del kept[left_out]
    yield from kept.values()


class Merged(list[Game]):
    """What ``merge`` returns: a list of games, in the order of their first copies.

    ``copies`` has, for each of those games, the games that it was made from. ``apart`` has each
    pair of games that share their moves but were not joined, with a reason such as
    ``"other-date"``. ``near`` has the pairs with the same players and nearly the same moves.
    ``suggested_names`` maps each name that seems misspelt to the right one, for ``edit``.
    """

    copies: list[list[Game]]
    apart: list[tuple[Game, Game, str]]
    near: list[tuple[Game, Game]]
    suggested_names: dict[str, str]


def merge(games: Games, *, match_mirror: bool = False, language: str = "en") -> Merged:
    """Each game once, with the tags, comments and variations of all its copies, in memory.

    The rules are those of ``xiangqi merge``. A game with an error in its start or its main line
    is joined with no other, and stays in the list as it is. A bad variation is cut, and quoted in a
    comment in ``language``. With ``match_mirror``, a left-right reflection is a copy too.
    """
    merger = _native.Merger(bool(match_mirror), language)
    given = list(games_in(games))
    accepted = [i for i, game in enumerate(given) if merger.add(game._checked())]
    reading = (given[0] if given else Game())._reading
    records, apart, near, names = merger.finish(reading[0])
    by_first_copy = {i: (given[i], [given[i]]) for i in set(range(len(given))) - set(accepted)}
    for record, copies in records:
        sources = [given[accepted[copy]] for copy in copies]
        by_first_copy[accepted[copies[0]]] = (Game._of(record, reading), sources)
    in_order = [by_first_copy[i] for i in sorted(by_first_copy)]
    merged = Merged(game for game, _ in in_order)
    merged.copies = [sources for _, sources in in_order]
    merged.apart = [(given[accepted[a]], given[accepted[b]], reason) for a, b, reason in apart]
    merged.near = [(given[accepted[a]], given[accepted[b]]) for a, b in near]
    merged.suggested_names = dict(names)
    return merged


@dataclass(frozen=True)
class Missing:
    """One thing that ``diff`` did not find. The fields are those of ``xiangqi diff --json``."""

    game: Game
    kind: str
    ply: int | None
    variation: bool
    tag: str | None
    text: str | None
    data: Message

    def __str__(self) -> str:
        return f"{self.game.file}, game {self.game.number}: {self.data} [{self.kind}]"


def diff(games: Games, other: Games, *, match_mirror: bool = False) -> Iterator[Missing]:
    """The games, lines, comments, glyphs and tag values of ``games`` that ``other`` lacks."""
    index = _native.Index(bool(match_mirror))
    given = games_in(games)
    for game in games_in(other):
        index.add(game._checked())
    index.finish_adding()
    return (
        Missing(game, kind, ply or None, variation, tag or None, text or None, message_from(data))
        for game in given
        for kind, ply, variation, tag, text, data in index.missing(game._checked())
    )


def edit(
    games: Games,
    *,
    from_ply: int = 0,
    to_ply: int | None = None,
    no_variations: bool = False,
    no_comments: bool = False,
    drop_tags: Texts = (),
    set_tags: Mapping[str, str | int] | None = None,
    replace: Mapping[str, str] | None = None,
    normalize: bool = False,
    rename: Mapping[str, str] | str | os.PathLike[str] | None = None,
    script: str | None = None,
    title_from_file: bool = False,
) -> Iterator[Game]:
    """Edited copies of the games, one at a time. The edits are those of ``xiangqi edit``.

    They apply in the order of the arguments. ``rename`` is a dict of old and new names, or the path
    of such a table. ``script`` is ``"simplified"`` or ``"traditional"``.
    """
    if script not in (None, "simplified", "traditional"):
        raise ValueError(f"script is 'simplified' or 'traditional', not {script!r}")
    tidier = _native.Tidier(
        {
            "from_ply": from_ply,
            "to_ply": to_ply,
            "replace": _tag_pairs("replace", replace),
            "no_variations": bool(no_variations),
            "no_comments": bool(no_comments),
            "drop_tags": _listed("drop_tags", drop_tags),
            "set_tags": _tag_pairs("set_tags", set_tags),
            "normalize": bool(normalize),
            "rename": _table_of_names(rename) if rename else None,
            "script": script,
        }
    )

    def edited(game: Game) -> Game:
        record = tidier.apply(game._checked())
        return Game._of(_native.titled_copy(record) if title_from_file else record, game._reading)

    return (edited(game) for game in games_in(games))


def _table_of_names(names: Mapping[str, str] | str | os.PathLike[str]) -> bytes:
    if not isinstance(names, Mapping):
        with open(os.fspath(names), "rb") as file:
            return file.read()
    table = io.StringIO()
    csv.writer(table, quoting=csv.QUOTE_ALL).writerows([("old", "new"), *names.items()])
    return table.getvalue().encode("utf-8-sig")


def sort(games: Games, by: Texts, *, reverse: bool = False) -> list[Game]:
    """The games in order of a tag, ``"year"`` or ``"plies"``, or of several such keys in turn.

    As in ``xiangqi sort``, dates and numbers go by their meaning, games without a value come last
    even in reverse, and equal games keep their order.
    """
    keys = [key.strip() for text in _listed("by", by) for key in text.split(",")]
    if not keys or not all(keys):
        raise ValueError("by is a key such as 'Date', or a list such as ['year', 'Red']")
    keyed = [
        (*_native.sort_key(game._checked(), keys, bool(reverse)), game) for game in games_in(games)
    ]
    for i, key in enumerate(keys):
        if keyed and not any(has_value[i] for _, has_value, _ in keyed):
            warnings.warn(f"no game has a value for {key!r}", stacklevel=2)
    return [game for _, _, game in sorted(keyed, key=lambda entry: entry[0])]
