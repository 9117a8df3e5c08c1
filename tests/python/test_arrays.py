import hashlib

import numpy as np
import pytest
import xiangqi
from xiangqi import Move

RESULTS = {"1-0": 1, "0-1": -1, "1/2-1/2": 0, "*": xiangqi.NO_RESULT}
# A table that translates the letters of a FEN into the bytes of a board.
PIECES = {ord(c): chr(i + 1) for i, c in enumerate("KABNRCP")}
PIECES |= {ord(c): chr(255 - i) for i, c in enumerate("kabnrcp")}
PIECES |= {ord(str(n)): "\0" * n for n in range(1, 10)}


def joined(batches):
    batches = list(batches)
    return {name: np.concatenate([batch[name] for batch in batches]) for name in batches[0]}


def assert_same_rows(path, program, *flags, **options):
    text = program("convert", path, "--to", "positions", *flags).decode()
    fens, moves, results, games, plies = zip(
        *(line.split("\t") for line in text.splitlines()), strict=True
    )
    rows = joined(xiangqi.arrays(path, **options))
    boards = "".join("".join(reversed(fen.split()[0].split("/"))) for fen in fens)
    assert rows["board"].tobytes() == boards.translate(PIECES).encode("latin-1")
    assert rows["side"].tolist() == [1 if " w " in fen else -1 for fen in fens]
    names = np.array([Move.from_index(index).uci() for index in range(xiangqi.MOVE_COUNT)])
    assert names[rows["move"]].tolist() == list(moves)
    assert rows["result"].tolist() == [RESULTS[result] for result in results]
    assert rows["game"].tolist() == list(map(int, games))
    assert rows["ply"].tolist() == list(map(int, plies))


@pytest.mark.parametrize("batch_size", [1, 7, 10_000])
def test_the_samples_give_the_rows_of_the_program(batch_size, samples, program):
    with pytest.warns(xiangqi.LossWarning, match="skipped: 3"):
        assert_same_rows(samples, program, batch_size=batch_size)
    assert_same_rows(samples / "games", program, "--mirror", batch_size=batch_size, mirror=True)


@pytest.mark.full
@pytest.mark.filterwarnings("ignore::xiangqi.LossWarning")
def test_real_games_give_the_rows_of_the_program(corpus, reference, program):
    assert_same_rows(corpus, program, jobs=2)
    assert_same_rows(reference / "formats", program, "--mirror", mirror=True)


def test_batches_are_full_and_share_no_memory(samples):
    batches = list(xiangqi.arrays(samples / "games", batch_size=30))
    assert [batch["board"].shape for batch in batches] == [(30, 10, 9), (30, 10, 9), (19, 10, 9)]
    assert batches[0]["board"].dtype == np.int8
    assert not np.shares_memory(batches[0]["board"], batches[1]["board"])
    with pytest.raises(ValueError, match="at least 1"):
        xiangqi.arrays(b"", batch_size=0)


@pytest.mark.parametrize("mirror", [False, True])
def test_masks_have_the_legal_moves(mirror, samples):
    rows = joined(xiangqi.arrays(samples / "games", batch_size=9, legal_moves=True, mirror=mirror))
    games = (game.mirror() if mirror else game for game in xiangqi.read(samples / "games"))
    boards = [node.parent.board() for game in games for node in game.mainline()]
    for board, array, mask in zip(boards, rows["board"], rows["legal"], strict=True):
        assert {Move.from_index(index) for index in np.flatnonzero(mask)} == set(board.legal_moves)
        assert (mask == board.legal_mask()).all()
        assert (array == board.to_array()).all()


def test_the_numbering_never_changes():
    moves = [Move.from_index(index) for index in range(xiangqi.MOVE_COUNT)]
    assert [move.index() for move in moves] == list(range(2086))
    assert moves == sorted(moves, key=lambda move: (move.from_square, move.to_square))
    assert (moves[0].uci(), moves[-1].uci()) == ("a0b0", "i9h9")
    assert hashlib.sha256(" ".join(map(str, moves)).encode()).hexdigest()[:16] == "e1d608a50311af87"
    with pytest.raises(ValueError, match="no index"):
        Move.from_uci("a0d3").index()


def test_skipped_games_are_listed():
    astray = '[FEN "3k5/9/9/9/9/9/9/9/9/B3K4 w"]\n\na0c2 *\n\n'
    text = astray + '[Red "a"]\n\na0a5 *\n\n[Red "b"]\n\nh2e2 (a0a5) h9g7 *\n'
    batches = xiangqi.arrays(text.encode(), allow=["unreachable-position"], legal_moves=True)
    with pytest.warns(xiangqi.LossWarning, match="skipped: 2"):
        rows = joined(batches)
    assert (rows["game"].tolist(), rows["ply"].tolist()) == ([1, 1], [1, 2])
    skipped = [(each.number, each.code) for each in batches.skipped]
    assert skipped == [(1, "unreachable-position"), (2, "illegal-move")]


def test_accepts_an_iterable_of_games(samples):
    won = [game for game in xiangqi.read(samples / "games") if game.result == "1-0"]
    made = xiangqi.Game()
    made.add_variation("h2e2")
    rows = joined(xiangqi.arrays(iter([*won, made]), batch_size=10))
    assert np.bincount(rows["game"]).tolist() == [0, *(game.plies for game in won), 1]
    with pytest.raises(TypeError, match="read already"):
        xiangqi.arrays(won, jobs=2)
    with pytest.raises(TypeError, match="expected a Game"):
        list(xiangqi.arrays(["games.pgn"]))


def key_by_the_manual(board, side):
    key = 0xE220A8397B1DCDAF if side == -1 else 0
    for (rank, file), piece in np.ndenumerate(board):
        if piece:
            x = (int(piece) if piece > 0 else 8 - int(piece)) * 256 + file * 16 + rank
            x = x * 0x9E3779B97F4A7C15 % 2**64
            x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 % 2**64
            x = (x ^ x >> 27) * 0x94D049BB133111EB % 2**64
            key ^= x ^ x >> 31
    return key


@pytest.mark.parametrize("mirror", [False, True])
def test_the_key_is_the_documented_hash_of_the_board_and_the_side(mirror, samples):
    rows = joined(xiangqi.arrays(samples / "games", batch_size=7, mirror=mirror))
    expected = [key_by_the_manual(*row) for row in zip(rows["board"], rows["side"], strict=True)]
    assert rows["key"].view("uint64").tolist() == expected
