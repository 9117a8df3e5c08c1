import gzip
import io
import json
import os
import subprocess
import sys
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
import xiangqi


def numbered(count):
    return "".join(
        f'[Round "{n}"]\n[Red "甲"]\n\n1. h2e2 h9g7 *\n\n' for n in range(count)
    ).encode()


def rounds(games):
    return [int(game.tags["Round"]) for game in games]


class Endless:
    """A file object that never ends. If given ``error``, it raises that after ``after`` bytes."""

    def __init__(self, error=None, after=0):
        self.piece, self.given, self.error, self.after = numbered(100), 0, error, after

    def read(self, size):
        if self.error and self.given >= self.after:
            raise self.error
        self.given += len(self.piece)
        return self.piece


def run_python(code, *arguments):
    command = [sys.executable, "-c", "import sys, xiangqi\n" + code, *arguments]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert (ran.returncode, ran.stderr) == (0, "")
    return ran.stdout


@pytest.mark.parametrize("jobs", [1, 2, 0])
def test_every_kind_of_source_gives_the_same_games(jobs, tmp_path):
    data, path = numbered(5000), tmp_path / "对局.pgn"
    path.write_bytes(data)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("a.pgn", data)
    with path.open("rb") as binary, path.open(encoding="utf-8") as text:
        for source in [
            *(path, str(path), tmp_path, binary, text),
            *(data, bytearray(data), memoryview(data), gzip.compress(data), packed.getvalue()),
            *(io.BytesIO(packed.getvalue()), io.StringIO(data.decode())),
        ]:
            assert rounds(xiangqi.read(source, jobs=jobs)) == list(range(5000))


def test_reads_a_pipe_by_its_name(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    threading.Thread(target=(tmp_path / "pipe").write_bytes, args=[numbered(3)]).start()
    assert rounds(xiangqi.read(tmp_path / "pipe")) == [0, 1, 2]


def test_options_reach_the_library(samples):
    chase = samples / "games/perpetual-chase.pgn"
    assert next(xiangqi.read(chase)).outcome().reason == "perpetual-chase"
    assert next(xiangqi.read(chase, rules="none")).outcome() is None
    unfinished = '[FEN "3k5/9/4P4/9/9/9/9/9/9/5K3 w"]\n\ne7e8 *'
    assert [fault.code for fault in xiangqi.parse(unfinished).diagnostics] == ["result-missing"]
    assert xiangqi.parse(unfinished, allow=["result-missing"]).diagnostics == []
    assert not xiangqi.parse(unfinished, deny=["result-missing"]).ok
    assert not xiangqi.parse(unfinished, strict=True).ok
    fault = xiangqi.parse("马二进四", language="vi", name="a.pgn").errors[0]
    assert (fault.rule, fault.line, fault.ply, fault.move) == ("horse-leg", 1, 1, "马二进四")
    assert fault.message == fault.text("vi") != fault.text()
    assert str(fault).startswith("a.pgn:1:1: error")
    for wrong in [{"format": "doc"}, {"allow": ["x"]}, {"jobs": -1}, {"language": "xx"}]:
        with pytest.raises(ValueError, match=r"is not|negative"):
            xiangqi.read(b"", **wrong)


def test_nothing_is_skipped_in_silence(tmp_path):
    [fault] = xiangqi.read(b"", name="empty.pgn")
    assert (fault.ok, fault.number, fault.errors[0].code) == (False, 0, "no-game")
    with pytest.raises(FileNotFoundError):
        xiangqi.read(tmp_path / "missing")
    with pytest.raises(FileNotFoundError, match="use parse"):
        xiangqi.read(numbered(1).decode())
    with pytest.raises(ValueError, match="exactly one"):
        xiangqi.parse(numbered(2))
    (tmp_path / "a.pgn").write_bytes(numbered(1))
    (tmp_path / "b.pgn").symlink_to("missing")
    (tmp_path / "c.pgn").write_bytes(numbered(2))
    games = xiangqi.read(tmp_path)
    assert rounds([next(games)]) == [0]
    with pytest.raises(OSError, match=r"b\.pgn"):
        next(games)
    assert rounds(games) == [0, 1]


@pytest.mark.parametrize("reader", [xiangqi.read, xiangqi.arrays])
def test_a_file_object_raises_its_own_error(reader):
    error = KeyError("mine")
    with pytest.raises(KeyError) as raised:
        list(reader(Endless(error, after=500_000), jobs=2))
    assert raised.value is error
    closed = io.BytesIO()
    closed.close()
    with pytest.raises(ValueError, match="closed file"):
        list(reader(closed))
    with pytest.raises(RuntimeError, match="StopIteration"):
        list(reader(Endless(StopIteration())))


@pytest.mark.parametrize("reader", [xiangqi.read, xiangqi.arrays])
def test_reads_lazily_and_stops_its_threads_when_abandoned(reader):
    source = Endless()
    with reader(source) as items:
        next(items)
    assert source.given < 1_000_000
    assert list(items) == []
    before = len(os.listdir("/proc/self/task"))
    for _ in reader(numbered(100_000), jobs=4):
        assert len(os.listdir("/proc/self/task")) > before
        break
    assert len(os.listdir("/proc/self/task")) == before


def test_threads_may_share_a_reader():
    games = xiangqi.read(numbered(20_000))
    with ThreadPoolExecutor(3) as pool:
        parts = list(pool.map(rounds, [games] * 3))
    assert sorted(number for part in parts for number in part) == list(range(20_000))


def test_a_file_object_that_calls_its_own_reader_is_refused():
    class Circular:
        def read(self, size):
            return next(games)

    games = xiangqi.read(Circular())
    with pytest.raises(RuntimeError, match="already at work"):
        next(games)


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_ends_a_long_call_while_another_thread_runs(jobs):
    # The script sets a very long switch interval, so the other thread can send its signal only if
    # the compiled code releases the GIL.
    code = """
import signal, threading
no_rows = b'[Red "a"]\\n[Black "b"]\\n\\n*\\n\\n' * 2_000_000
source = xiangqi.arrays(no_rows + b"h2e2", jobs=int(sys.argv[1]))
import numpy
sys.setswitchinterval(1000)
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits none.
threading.Timer(0.02, signal.raise_signal, [signal.SIGINT]).start()
try:
    next(source)
except KeyboardInterrupt:
    print(source._unfinished is not None)
try:
    next(source)
except RuntimeError as error:
    print(error)
"""
    assert run_python(code, str(jobs)).startswith("True\nthis read was interrupted")


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_forked_child_cannot_disturb_the_read(jobs, tmp_path):
    (tmp_path / "a.pgn").write_bytes(numbered(50_000))
    code = """
import os, warnings
warnings.simplefilter("ignore")
games = xiangqi.read(sys.argv[1], jobs=int(sys.argv[2]))
next(games)
if os.fork() == 0:
    try:
        list(games)
    except RuntimeError:
        del games
        os._exit(7)
print(os.waitstatus_to_exitcode(os.wait()[1]), sum(game.ok for game in games))
"""
    assert run_python(code, tmp_path / "a.pgn", str(jobs)) == "7 49999\n"


def test_the_interpreter_may_end_during_a_read():
    code = """
import threading, time
data = b'[Red "a"]\\n[Black "b"]\\n\\nh2e2 *\\n\\n' * 500_000
left_open = xiangqi.read(data, jobs=2)
next(left_open)
for jobs in (1, 2):
    threading.Thread(target=all, args=[xiangqi.read(data, jobs=jobs)], daemon=True).start()
time.sleep(0.05)
"""
    assert run_python(code) == ""


@pytest.mark.full
@pytest.mark.parametrize("reader", ["read", "arrays"])
def test_memory_does_not_grow_with_the_input(reader):
    code = """
class Source:
    left = int(sys.argv[2])
    def read(self, size):
        self.left -= 1
        return b'[Red "a"]\\n[Black "b"]\\n\\nh2e2 h9g7 *\\n\\n' * 1000 if self.left else b""
for item in getattr(xiangqi, sys.argv[1])(Source()):
    getattr(item, "tags", None)
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
    small, large = (int(run_python(code, reader, size)) for size in ("30", "300"))
    assert large - small < 3000  # In KiB.


def assert_same_verdicts(path, program):
    lines = program("validate", "--json", path).splitlines()
    for game, line in zip(xiangqi.read(path, jobs=2), lines, strict=True):
        verdict = json.loads(line)
        assert game.verdict() == verdict
        assert (game.ok, game.result) == (verdict["ok"], verdict["result"])
        assert len(game.mainline_moves()) == verdict["plies"]
        assert [f.message for f in game.diagnostics] == [
            f["message"] for f in verdict["diagnostics"]
        ]


def test_the_samples_get_the_verdicts_of_the_program(samples, program):
    assert_same_verdicts(samples, program)


@pytest.mark.full
def test_real_games_get_the_verdicts_of_the_program(corpus, reference, program):
    for path in (corpus, reference / "formats", reference / "reports"):
        assert_same_verdicts(path, program)
