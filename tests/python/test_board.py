import copy
import pickle
import random

import pytest
import xiangqi
from xiangqi import BLACK, RED, Board, Move, Piece

NOTATIONS = ["chinese", "chinese-traditional", "wxf", "iccs", "uci", "uci1", "san", "vietnamese"]


def played(moves, *fen, **rules):
    board = Board(*fen, **rules)
    for move in moves.split():
        board.push(move)
    return board


def random_board(seed, plies=60):
    generator, board = random.Random(seed), Board()
    while len(board.move_stack) < plies and board.legal_moves:
        board.push(generator.choice(list(board.legal_moves)))
    return board


@pytest.mark.parametrize("text", ["炮二平五", "C2=5", "h2e2", "H2-E2", "P2-5", " 炮二平五\n"])
def test_push_takes_any_notation(text):
    board = Board()
    assert board.push(text) == board.peek() == Move(xiangqi.H2, xiangqi.E2)
    assert (board.turn, board.ply(), board.halfmove_clock) == (BLACK, 1, 1)
    assert board.pop().uci() == "h2e2"
    assert board.fen() == xiangqi.STARTING_FEN
    with pytest.raises(IndexError):
        board.pop()


def test_counts_the_published_number_of_moves():
    def count(board, depth):
        total = 0
        for move in board.legal_moves:
            board.push(move)
            total += count(board, depth - 1) if depth > 2 else len(board.legal_moves)
            board.pop()
        return total

    assert count(Board(), 3) == 79666


@pytest.mark.parametrize("notation", NOTATIONS)
def test_every_move_round_trips_through_text(notation):
    board = random_board(1)
    moves = list(board.legal_moves)
    assert [board.parse(board.format(move, notation), notation) for move in moves] == moves


def test_each_kind_of_bad_move_has_its_own_error_and_changes_nothing():
    board = Board("4k4/9/9/9/9/R8/9/R8/9/3K5 w")
    with pytest.raises(xiangqi.AmbiguousMoveError) as ambiguous:
        board.push("R9=8")
    assert sorted(map(str, ambiguous.value.candidates)) == ["a2b2", "a4b4"]
    for nonsense in ["", "hello", "\0", "\ud800", "a2b2 a2b2"]:
        with pytest.raises(xiangqi.InvalidMoveError):
            board.push(nonsense)
    for move in ["d0e0", Move.from_uci("d0e0")]:
        with pytest.raises(xiangqi.IllegalMoveError) as illegal:
            board.push(move)
        assert illegal.value.rule == "generals-face"
    assert board.move_stack == []
    again = pickle.loads(pickle.dumps(illegal.value))
    assert (type(again), again.rule, str(again)) == (
        illegal.type,
        "generals-face",
        str(illegal.value),
    )
    assert len({again.text(language) for language in xiangqi.LANGUAGES}) == 4
    assert again.text("zh_TW.UTF-8") == again.text("zh-Hant")


def test_a_bad_position_is_explained():
    with pytest.raises(xiangqi.InvalidPositionError, match="general"):
        Board("9/9/9/9/9/9/9/9/9/4K4 w")
    with pytest.raises(xiangqi.InvalidPositionError, match="rank"):
        Board("4k4/9")
    astray = "3k5/9/9/9/9/9/9/9/9/B3K4 w"
    with pytest.raises(xiangqi.InvalidPositionError, match="elephant"):
        Board(astray)
    assert Board(astray, allow_unreachable=True).mirror().piece_at(xiangqi.I0).symbol() == "B"


def test_reports_pieces_attackers_and_checks():
    board = played("C2=5 C8=5 C5+4 C5+4")
    assert board.piece_at(xiangqi.E3) == Piece(xiangqi.CANNON, BLACK) == Piece.from_symbol("c")
    assert board.piece_at(xiangqi.E4) is None
    assert (len(board.piece_map()), board.king(RED)) == (30, xiangqi.E0)
    assert board.attackers(RED, xiangqi.B9) == {xiangqi.B2}
    assert board.is_capture(Move.from_uci("b2b9"))
    assert not board.is_check()
    assert not board.gives_check(Move.from_uci("b2b9"))
    board = played("C2=5 H8+9 C5+4 P9+1 C8+2 R9+1")
    assert board.gives_check(Move.from_uci("b4e4"))
    board.push("b4e4")
    assert (board.checkers(), board.is_checkmate()) == ({xiangqi.E4}, True)


def test_outcomes():
    assert (Board().outcome(), Board().result(), Board().is_game_over()) == (None, "*", False)
    stalemate = Board("3k5/4P4/9/9/9/9/9/9/9/5K3 b")
    assert (stalemate.is_stalemate(), stalemate.is_checkmate()) == (True, False)
    assert (stalemate.outcome().termination, stalemate.result()) == ("stalemate", "1-0")
    chase = played("b1c1 c7b7 c1b1 b7c7", "4k4/9/2c6/9/9/9/9/9/1R7/3K5 w", repetitions=2)
    assert chase.outcome().termination is xiangqi.Termination.PERPETUAL_CHASE
    assert chase.outcome().winner is BLACK
    assert "捉" in chase.outcome().text("zh")
    assert len(chase.explain_repetition()) == 4
    assert played("h0g2 h9g7 g2h0 g7h9 " * 3).outcome().winner is None
    assert played("h0g2 h9g7 g2h0 g7h9 " * 3, rules="none").outcome() is None


def test_the_chinese_rules():
    fen, lap = "4k4/9/9/9/c5R2/9/9/9/4A4/4K4 w", "g5g9 e9e8 g9g5 e8e9 "
    usual = played(lap * 3, fen).outcome()
    assert (usual.result(), usual.rules, usual.certain) == ("1/2-1/2", "wxf", True)
    board = played(lap * 3, fen, rules="cxa")
    outcome = board.outcome()
    assert outcome.termination is xiangqi.Termination.PERPETUAL_ATTACK
    assert (outcome.winner, outcome.rules, outcome.doubt) == (BLACK, "cxa", None)
    assert "车三平九" in board.explain_repetition("chinese")[2].text("zh")
    assert board.explain_repetition()[2].args["line"] == [{"move": "g5a5", "uci": "g5a5"}]
    game = xiangqi.parse(f'[FEN "{fen}"]\n{lap * 3}*', rules="cxa")
    assert game.outcome() == outcome

    post = played("i3i6 h4h2 i6i3 h2h4 " * 3, "4k4/9/6P2/9/9/6Br1/8R/9/9/5K3 w", rules="cxa")
    assert not post.outcome().certain
    assert "drawing post" in post.outcome().doubt.text()


def test_under_the_rules_of_2020_red_must_vary_an_early_repetition():
    moves, start = "h0g2 h9g7 g2h0 g7h9 " * 3, Board().fen()
    assert played(moves, start, rules="cxa").outcome().winner is None
    outcome = played(moves, start, rules="cxa2020").outcome()
    assert (outcome.winner, outcome.rules) == (BLACK, "cxa2020")


def test_the_move_limit_follows_the_rules():
    slow = "4k4/9/9/9/9/9/9/9/R8/3K5 w - - 100 70"
    assert Board(slow).is_game_over()
    assert not Board(slow, rules="cxa").is_game_over()
    assert Board(slow, rules="cxa", move_limit=100).is_game_over()
    with pytest.raises(ValueError, match="cxa"):
        Board(rules="chinese")


class Labelled(Board):
    label = ""


@pytest.mark.parametrize(
    "clone", [Board.copy, copy.copy, copy.deepcopy, lambda b: pickle.loads(pickle.dumps(b))]
)
def test_a_copy_has_the_history_and_is_independent(clone):
    board = Labelled(repetitions=2)
    board.label = "mine"
    for move in ["h0g2", "h9g7", "g2h0", "g7h9"]:
        board.push(move)
    twin = clone(board)
    assert (twin, twin.label, twin.outcome()) == (board, "mine", board.outcome())
    assert (board.copy(stack=1), board.copy(stack=1).move_stack) == (board, [board.peek()])
    twin.pop()
    assert twin != board
    assert (len(board.move_stack), board.copy(stack=False).move_stack) == (4, [])


@pytest.mark.parametrize("seed", range(5))
def test_reflections(seed):
    board = random_board(seed)
    assert set(board.mirror().legal_moves) == {move.mirror() for move in board.legal_moves}
    assert board.mirror().mirror().move_stack == board.move_stack
    assert (board.swap_colors().to_array() == -board.to_array()[::-1]).all()
    assert board.swap_colors().swap_colors() == board


def test_draws_itself_and_names_its_opening():
    board = played("C2=5 C8=5")
    assert board._repr_svg_().count("<svg") == 1
    assert "帥" in board.unicode()
    assert "R---N---B" in str(board)
    assert eval(repr(board), {"Board": Board}) == board
    assert board.opening().code == "D00"
    assert board.copy(stack=False).opening() is None


def test_makes_a_png_with_the_options_of_a_diagram():
    board = played("C2=5")
    png = board.png()
    assert png.startswith(b"\x89PNG")
    assert int.from_bytes(png[16:20], "big") == 600
    assert int.from_bytes(board.png(width=300)[16:20], "big") == 300
    marked = board.png(arrows=[Move.from_uci("h9g7")], marks=[xiangqi.parse_square("e6")])
    assert marked == board.png(arrows="H8+7", marks=["e6"]) != png
    assert board.png(theme="mono") != png
    assert board.svg(arrows=["a0a9"]).count('class="arrow"') == 1
    for wrong in [{"width": 5}, {"theme": "blue"}, {"arrows": ["H8+8"]}, {"marks": ["z1"]}]:
        with pytest.raises(ValueError):
            board.png(**wrong)
