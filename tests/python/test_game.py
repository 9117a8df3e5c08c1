import copy
import io
import pickle

import pytest
import xiangqi
from xiangqi import Game, Move

TREE = (
    '[Red "甲"]\n\n{start} 1. h2e2! {centre} h9g7 ({or} 1... h7e7 2. h0g2) (1... b9c7) 2. h0g2 1-0'
)
BROKEN = '[Red "甲"]\n\n1. h2e2 h9g7 2. a0a5 a9a8 1-0'


def moves(nodes):
    return " ".join(node.move.uci() for node in nodes)


def test_walks_the_tree():
    game = xiangqi.parse(TREE)
    first = game.next()
    assert (game.comment, first.comment, first.nags) == ("start", "centre", {1})
    assert moves(first.variations) == "h9g7 h7e7 b9c7"
    assert moves(game.walk()) == "h2e2 h9g7 h0g2 h7e7 h0g2 b9c7"
    side = first.variation("C8=5")
    assert (side.starting_comment, side.parent, side.game()) == ("or", first, game)
    assert (side.is_mainline(), game.end().is_mainline(), game.end().ply()) == (False, True, 3)
    assert list(side.mainline_moves()) == [Move.from_uci("h0g2")]
    assert side.end().board().move_stack == [first.move, side.move, side.next().move]
    assert (side.format(), side.turn()) == ("炮８平５", xiangqi.RED)


def test_edits_appear_in_the_written_file():
    game = xiangqi.parse(TREE)
    first = game.next()
    first.demote(0)
    first.promote("b9c7")
    assert moves(first.variations) == "h7e7 b9c7 h9g7"
    gone = first.variation(2)
    first.remove_variation(gone)
    first.nags.discard(1)
    first.nags |= {3}
    first.comment = "} 新"
    first.next().starting_comment = ""
    game.headers["black"] = "乙"
    del game.tags["Red"]
    game.tags["Result"] = "0-1"
    again = xiangqi.parse(str(game))
    assert moves(again.walk()) == "h2e2 h7e7 h0g2 b9c7"
    assert (again.next().comment, again.next().nags) == ("} 新", {3})
    assert (again.tags["Black"], "Red" in again.tags, again.result) == ("乙", False, "0-1")
    with pytest.raises(IndexError):
        gone.comment = "late"


def test_a_refused_edit_changes_nothing():
    game = Game()
    with pytest.raises(xiangqi.IllegalMoveError):
        game.add_line(["h2e2", "h2e2"])
    assert game.is_end()
    with pytest.raises(ValueError, match="255"):
        game.nags.add(999)
    with pytest.raises(ValueError, match="name of a tag"):
        Game({"no good": "x"})
    with pytest.raises(TypeError, match="Round"):
        Game({"Round": 3})


def test_the_verdict_follows_the_edits():
    board = xiangqi.Board("3k5/9/4P4/9/9/9/9/9/9/5K3 w")
    board.push("e7e8")
    game = Game.from_board(board)
    assert (game.result, game.ok, game.outcome().reason) == ("1-0", True, "stalemate")
    game.result = "0-1"
    assert [fault.code for fault in game.errors] == ["result-mismatch"]
    game.remove_variation(0)
    assert (game.ok, game.plies, game.board()) == (True, 0, board.root())


def test_a_broken_game_is_never_written_in_silence():
    game = xiangqi.parse(BROKEN)
    assert (moves(game.mainline()), game.end().bad_moves) == ("h2e2 h9g7", ["a0a5"])
    with pytest.raises(xiangqi.UnwritableGameError, match="blocked"):
        game.to_text()
    with pytest.warns(xiangqi.LossWarning):
        assert "a0a5 a9a8" in str(game)
    with pytest.raises(ValueError, match="bad move"):
        game.mirror()


@pytest.mark.parametrize("text", [TREE, BROKEN, '[FEN "9/9"]\n\nh2e2 *', "no game"])
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))])
def test_a_copy_keeps_everything_and_is_independent(text, clone):
    game = xiangqi.parse(text, language="zh")
    game.tags["Site"] = "here"
    twin = clone(clone(game))
    for name in ["tags", "ok", "result", "diagnostics", "plies", "number", "format", "notation"]:
        assert getattr(twin, name) == getattr(game, name)
    assert twin.verdict() == game.verdict()
    assert [(n.move, n.comment) for n in twin.walk()] == [(n.move, n.comment) for n in game.walk()]
    assert ("<iframe" in twin._repr_html_(), repr(twin)) == (True, repr(game))
    twin.tags["Site"] = "there"
    assert game.tags["Site"] == "here"


def test_a_long_game_needs_no_recursion():
    game = Game(start=xiangqi.Board(rules="none"))
    end = game.add_line(["h0g2", "h9g7", "g2h0", "g7h9"] * 5000)
    assert (end.board().ply(), sum(1 for _ in game.walk())) == (20000, 20000)
    assert pickle.loads(pickle.dumps(game)).plies == 20000


@pytest.mark.filterwarnings("ignore::xiangqi.LossWarning")
@pytest.mark.parametrize("format", [name for name in xiangqi.FORMATS if name != "html"])
def test_writes_the_bytes_of_the_program(format, program, samples, tmp_path):
    path = samples / "games/central-cannon.pgn"
    program("convert", path, "--to", format, "-o", tmp_path / "out")
    assert next(xiangqi.read(path)).to_bytes(format) == (tmp_path / "out").read_bytes()


def test_write_tells_its_losses_and_spares_the_old_file(tmp_path):
    game, path = xiangqi.parse(TREE), tmp_path / "games.pgn"
    with pytest.warns(xiangqi.LossWarning, match="variations"):
        assert xiangqi.write(tmp_path / "a.wxf", game).lost["comments"] == 1
    xiangqi.write(path, [game, game.mirror()], encoding="gbk")
    before = path.read_bytes()
    with pytest.raises(xiangqi.UnwritableGameError):
        xiangqi.write(path, [game, xiangqi.parse(BROKEN)])
    assert (path.read_bytes(), len(list(tmp_path.iterdir()))) == (before, 2)
    assert xiangqi.write(path, xiangqi.read(path)).games == 2
    assert [each.next().uci() for each in xiangqi.read(path)] == ["h2e2", "b2e2"]
    with pytest.raises(ValueError, match="format"):
        xiangqi.write(tmp_path / "a.pgn.gz", game)
    text = io.StringIO()
    xiangqi.write(text, game)
    assert text.getvalue() == game.to_text()


def test_write_replaces_no_file_that_would_lose_a_game(tmp_path):
    first, second = xiangqi.parse('[Red "Ann"] h2e2 *'), xiangqi.parse("b2e2 *")
    path = tmp_path / "games.pgn"
    xiangqi.write(path, first)
    xiangqi.write(path, [second, first])
    before = path.read_bytes()
    for kept in ("games.new.pgn", "games.new2.pgn"):
        with pytest.raises(FileExistsError, match=rf"game 2 \(Ann.*force=True.*{kept}"):
            xiangqi.write(path, second)
        assert (path.read_bytes(), (tmp_path / kept).read_text()) == (before, second.to_text())
    xiangqi.write(path, second, force=True)
    assert path.read_text() == second.to_text()


def test_repairs_and_openings(samples):
    path = samples / "broken/early-slip.pgn"
    assert next(xiangqi.read(path)).errors[0].suggestions[0].text == "H8+7"
    [repair] = next(xiangqi.read(path, repair=True)).repairs
    assert (repair.kind, repair.old, repair.new, repair.ply) == ("character", "H8+9", "H8+7", 13)
    mismatch = samples / "broken/wrong-result.pgn"
    assert not next(xiangqi.read(mismatch, repair=True)).ok
    assert next(xiangqi.read(mismatch, repair="guess")).repairs[0].guessed
    assert "Cannons" in xiangqi.parse("C2=5 C8=5").opening("en").name


def test_the_tag_fen_sets_the_start():
    fen = "4k4/9/9/9/9/9/9/9/9/3K5 w - - 0 1"
    game = Game({"Red": "Ann"})
    game.headers["FEN"] = fen
    game.add_variation("d0d1")
    assert xiangqi.parse(str(game)).board().fen() == game.tags["FEN"] == fen
    assert Game(game.tags, start=game.board()).tags == game.tags
    with pytest.raises(ValueError, match="different"):
        Game(game.tags, start=xiangqi.Board())
    with pytest.raises(ValueError, match="with moves"):
        game.setup(xiangqi.STARTING_FEN)


def test_a_bad_fen_and_a_glyph_on_the_root_are_reported():
    game = xiangqi.parse('[FEN "bad"]\n\nh2e2 *')
    with pytest.raises(xiangqi.InvalidPositionError, match="FEN"):
        game.board()
    with pytest.warns(xiangqi.LossWarning):
        assert str(game).startswith("% -, game 1: ")
    with pytest.raises(ValueError, match="only a move"):
        Game().nags.add(1)


@pytest.mark.parametrize("mode", ["w", "wb"])
def test_an_open_file_gets_the_format_of_its_name(mode, tmp_path):
    with (tmp_path / "a.jsonl").open(mode) as file:
        xiangqi.write(file, Game())
    assert next(xiangqi.read(tmp_path / "a.jsonl")).format == "jsonl"
