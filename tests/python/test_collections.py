"""filter, merge, diff, edit, sort and analyse give what the commands of those names give."""

import datetime
import io
import json
import os
import shutil

import pytest
import xiangqi

ENGINE = shutil.which("fairy-stockfish", path=os.environ["PATH"] + os.pathsep + "/usr/games")
BROKEN = '[Red "甲"]\n\n1. h2e2 h9g7 2. a0a5 {why} a9a8 1-0'


def pgn_of(games):
    file = io.BytesIO()
    xiangqi.write(file, games)
    return file.getvalue()


def games_of(text):
    return list(xiangqi.read(text.encode()))


@pytest.fixture(scope="module")
def sound_corpus(corpus, program, tmp_path_factory):
    path = tmp_path_factory.mktemp("sound") / "sound.pgn"
    program("filter", corpus, "--sound", "--max-plies", "60", "-o", path)
    return path


@pytest.mark.parametrize(
    ("tests", "flags"),
    [
        ({"player": "胡荣华", "result": "win"}, "--player 胡荣华 --result win"),
        (
            {"opponent": ["杨", "柳"], "side": xiangqi.BLACK},
            "--opponent 杨 --opponent 柳 --side black",
        ),
        (
            {"since": "1990", "until": "1995-06", "ecco": "C"},
            "--since 1990 --until 1995-06 --ecco C",
        ),
        ({"opening": "C8=5", "match_mirror": True}, "--opening C8=5 --match-mirror"),
        ({"tags": {"Event": "个人"}, "min_plies": 50}, "--tag Event=个人 --min-plies 50"),
        ({"ending": xiangqi.Termination.CHECKMATE}, "--ending checkmate"),
        ({"unique": "mainline", "invert": True}, "--unique-by mainline --invert"),
        (
            {"pieces": "Ce4,ke9", "either_side": True, "mark": True},
            "--pieces Ce4,ke9 --either-side --mark",
        ),
        ({"min_plies": 9, "sample": 20, "seed": 3}, "--min-plies 9 --sample 20 --seed 3"),
    ],
)
def test_filter_selects_the_games_of_the_program(tests, flags, program, sound_corpus):
    expected = program("filter", sound_corpus, *flags.split())
    assert expected
    assert pgn_of(xiangqi.filter(sound_corpus, **tests)) == expected


def test_merge_edit_and_sort_write_the_bytes_of_the_program(program, sound_corpus):
    assert pgn_of(xiangqi.merge(sound_corpus)) == program("merge", sound_corpus)
    edited = xiangqi.edit(sound_corpus, normalize=True, script="simplified", drop_tags="Site")
    flags = ["--normalize", "--script", "simplified", "--drop-tag", "Site"]
    assert pgn_of(edited) == program("edit", sound_corpus, *flags)
    in_order = xiangqi.sort(sound_corpus, ["Date", "Red"], reverse=True)
    assert pgn_of(in_order) == program("sort", sound_corpus, "--by", "Date,Red", "--reverse")


def test_filter_takes_games_and_refuses_a_wrong_test_at_once():
    games = games_of('[Red "a"] h2e2 1-0\n\n[Red "b"] h2e2 1-0\n\n[Red "c"] c3c4 0-1')
    after = games[0].end().board()
    assert list(xiangqi.filter(games, position=after)) == games[:2]
    assert list(xiangqi.filter(games, unique=True)) == [games[0], games[2]]
    for wrong in [{"since": "soon"}, {"result": "win"}, {"ecco": "Z"}, {"unique": "tags"}]:
        with pytest.raises(ValueError, match=r"."):
            xiangqi.filter(games, **wrong)


def test_a_faulty_file_is_not_passed_over_in_silence():
    with pytest.warns(xiangqi.LossWarning, match="game"):
        assert xiangqi.sort(b"Hello.", "Date") == []


def test_merge_says_what_it_joined_and_leaves_a_broken_game_as_it_is():
    game = '[Red "{}"]\n[Black "b"]\n\n1. h2e2 {{{}}} h9g7 1-0\n\n'
    games = games_of(
        game.format("a", "one") + BROKEN + "\n\n" + game.format("a", "two") + game.format("c", "")
    )
    merged = xiangqi.merge(games)
    assert merged.copies == [[games[0], games[2]], [games[1]], [games[3]]]
    assert (merged[0].next().comment, merged[1]) == ("one\ntwo", games[1])
    assert merged.apart == [(games[0], games[3], "other-players")]


def test_merge_finds_misspelt_names_and_near_copies():
    moves = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6"
    game = '[Red "{}"]\n[Black "吕钦"]\n\n' + moves + " {} *\n\n"
    rows = [("杨官璘", "h7i7"), ("杨官麟", "h7i7"), ("杨官璘", "a9a8")]
    games = games_of("".join(game.format(*row) for row in rows))
    merged = xiangqi.merge(games)
    assert merged.near == [(games[0], games[2])]
    assert merged.suggested_names == {"杨官麟": "杨官璘"}


def test_diff_lists_what_the_other_games_lack():
    games = games_of('[Red "a"] h2e2 {note} (c3c4) *\n\n[Red "b"] g3g4 *')
    assert list(xiangqi.diff(games, games[::-1])) == []
    missing = list(xiangqi.diff(games, b'[Red "a"] h2e2 *'))
    assert [(each.game, each.kind, each.ply, each.text) for each in missing] == [
        (games[0], "comment", 1, "note"),
        (games[0], "line", 1, "c3c4"),
        (games[1], "game", None, None),
    ]


def test_edit_cuts_replaces_and_titles_as_the_program_does(program, samples):
    edits = {"from_ply": -5, "to_ply": -1, "replace": {"Ann": "An"}, "title_from_file": True}
    flags = ["--from-ply=-5", "--to-ply=-1", "--replace", "Ann=An", "--title-from-file"]
    games = samples / "games"
    assert pgn_of(xiangqi.edit(games, **edits)) == program("edit", games, *flags)


def test_filter_tests_ratings_and_comments():
    games = games_of('[RedElo "9"][BlackElo "8"] h2e2 *\n\n[RedElo "9"] h2e2 {好棋} *')
    assert list(xiangqi.filter(games, min_elo=8)) == games[:1]
    assert list(xiangqi.filter(games, comment="好")) == games[1:]


def test_edit_renames_by_a_dict_and_leaves_the_original():
    game = xiangqi.parse('[Red "Li, A"] h2e2 {note} (c3c4) *')
    [edited] = xiangqi.edit(game, rename={"Li, A": "李"}, no_comments=True, no_variations=True)
    assert (edited.tags["Red"], edited.next().comment, len(edited.variations)) == ("李", "", 1)
    assert (game.tags["Red"], game.next().comment, len(game.variations)) == ("Li, A", "note", 2)


@pytest.mark.parametrize("format", ["pgn", "jsonl"])
def test_a_broken_game_can_be_kept_whole(format):
    game = xiangqi.parse(BROKEN)
    again = xiangqi.parse(game.to_text(format, on_error="keep"))
    assert (again.plies, again.result, again.end().bad_moves) == (2, "1-0", ["a0a5"])
    assert again.errors[0].data == game.errors[0].data


def test_analyse_gives_what_the_program_gives(program, samples, tmp_path):
    path, report = samples / "games/thirteen-moves.pgn", tmp_path / "report.json"
    flags = ["--engine", ENGINE, "--nodes", "3000", "--report", report]
    expected = program("analyse", path, *flags, "--problems", tmp_path / "problems.pgn")
    [analysis] = xiangqi.analyse(path, ENGINE, nodes=3000, jobs=2)
    assert pgn_of(analysis.game) == expected
    errors = [line for line in map(json.loads, report.read_text().splitlines()) if "ply" in line]
    assert errors
    assert [(e["move_uci"], e["best_uci"], e["judgement"]) for e in errors] == [
        (m.move.uci(), m.before.line[0].uci(), m.judgement)
        for m in analysis.moves
        if m.judgement != "none"
    ]
    problems = xiangqi.read(tmp_path / "problems.pgn")
    assert [each.board() for each in analysis.problems] == [each.board() for each in problems]


def test_analyse_says_what_it_cannot_do():
    with pytest.warns(xiangqi.LossWarning, match="bad move"):
        [analysis] = xiangqi.analyse(xiangqi.parse(BROKEN), ENGINE, depth=1)
    assert (analysis.moves, analysis.game.plies) == ([], 2)
    with pytest.raises(xiangqi.EngineError, match="no-such-engine"):
        xiangqi.analyse([], "no-such-engine")
    with pytest.raises(ValueError, match="only one"):
        xiangqi.analyse([], ENGINE, depth=1, nodes=1)


def test_merge_cuts_a_bad_variation_that_has_a_legal_sibling():
    (merged,) = xiangqi.merge(b"1. C2=5 H8+7 (1... R9+5) (1... C8=5) 2. H2+3 *")
    assert [node.uci() for node in merged.walk()] == ["h2e2", "h9g7", "h0g2", "h7e7"]
    assert "R9+5" in merged.to_text()


def test_sort_warns_of_a_key_that_no_game_has(samples):
    with pytest.warns(UserWarning, match="no game has a value for 'Dtae'"):
        xiangqi.sort(samples / "games", "Date,Dtae")


def test_filter_takes_the_natural_spellings_and_several_paths(samples):
    def count(games=samples / "games", **tests):
        return len(list(xiangqi.filter(games, **tests)))

    assert count(player="Ann", side="red") == count(player="Ann", side=xiangqi.RED) == 1
    assert [
        game.tags["Black"] for game in xiangqi.filter(samples / "games", player="Ann", side="black")
    ] == ["Ann"]
    assert count(since=2024) == count(since=datetime.date(2024, 1, 1)) == count(since="2024") > 0
    assert count([samples / "games", samples / "games"]) == 2 * count()


@pytest.mark.parametrize(
    ("tests", "advice"),
    [
        ({"side": "white", "player": "Ann"}, "side is RED, BLACK"),
        ({"result": "wins"}, "win, loss"),
        ({"result": "win"}, "need a player"),
        ({"tags": "Red=Ann"}, "tags is a dict"),
        ({"player": None}, "player is a str or a list"),
    ],
)
def test_filter_says_what_a_wrong_argument_should_be(tests, advice):
    with pytest.raises((TypeError, ValueError), match=advice):
        xiangqi.filter([], **tests)
