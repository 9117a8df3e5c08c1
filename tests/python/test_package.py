"""The manual, the types, and arguments of every kind."""

import ast
import contextlib
import doctest
import inspect
import io
import itertools
import os
import pickle
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import xiangqi


@pytest.mark.filterwarnings("ignore::xiangqi.LossWarning")
@pytest.mark.parametrize("whole", [False, pytest.param(True, marks=pytest.mark.full)])
def test_the_manual_prints_what_is_shown(whole, samples, tmp_path, monkeypatch):
    page = (samples.parent / "docs/python.md").read_text(encoding="utf-8")
    page = page if whole else page[: page.index("### Parquet")]
    shutil.copytree(samples, tmp_path / "samples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", os.environ["PATH"] + os.pathsep + "/usr/games")  # Debian's engine.
    text = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
    failed, tried = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    )
    assert (failed, tried > 30) == (0, True)
    assert doctest.testmod(xiangqi) == (0, 2)


def test_pip_is_asked_for_a_nanobind_that_cmake_accepts(samples):
    # nanobind's CMake package refuses a request for another major version than its own.
    cmake = (samples.parent / "lib/python/CMakeLists.txt").read_text(encoding="utf-8")
    major, minor = re.search(r"find_package\(nanobind (\d+)\.(\d+)", cmake).groups()
    project = (samples.parent / "pyproject.toml").read_text(encoding="utf-8")
    assert f'"nanobind>={major}.{minor},<{int(major) + 1}"' in project


def test_is_the_installed_package_with_the_version_of_the_program(program):
    assert "site-packages" in xiangqi.__file__
    assert xiangqi.__version__ == program("--version").split()[-1].decode()


@pytest.mark.full
def test_the_stubs_fit_the_module(tmp_path):
    # stubtest cannot see into nanobind's functions and types; the next test does that.
    unseen = [r"_native\.\w+(\.__init__)?", r"_move\._(codes|indices)", r"_arrays\.Batch"]
    unseen.append(r"_findings\.Termination\.__new__")
    (tmp_path / "unseen").write_text("".join(f"xiangqi\\.{name}\n" for name in unseen))
    command = [sys.executable, "-m", "mypy.stubtest", "xiangqi", "--allowlist", "unseen"]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stdout


def test_the_stubs_have_every_compiled_function_with_its_arguments():
    def compiled(owner):
        for name, value in vars(owner).items():
            if inspect.isclass(value) and name[0] != "_":
                yield name, dict(compiled(value))
            elif hasattr(value, "__nb_signature__"):
                yield from declared(
                    ast.parse(re.sub(r"\\\d+", "...", value.__nb_signature__[0][0]) + ": ...")
                )

    def declared(tree):
        for node in tree.body:
            if isinstance(node, ast.ClassDef):
                yield node.name, dict(declared(node))
            elif isinstance(node, ast.FunctionDef):
                yield node.name, len(node.args.posonlyargs + node.args.args)

    stubs = Path(xiangqi.__file__).with_name("_native.pyi").read_text()
    assert dict(declared(ast.parse(stubs))) == dict(compiled(xiangqi._native))


def public_functions():
    for name in xiangqi.__all__:
        value = getattr(xiangqi, name)
        if inspect.isfunction(value) or getattr(value, "__module__", "").startswith("xiangqi"):
            yield value
            members = vars(value).items() if inspect.isclass(value) else []
            yield from (
                m
                for n, m in members
                if n[0] != "_" and (inspect.isfunction(m) or isinstance(m, property))
            )


def test_all_that_is_public_is_documented():
    assert [each for each in public_functions() if not each.__doc__] == []


ODD = [
    None,
    True,
    -1,
    0,
    90,
    8100,
    2**31,
    2**64,
    -(2**63),
    1.5,
    "",
    "x",
    "\0",
    "\ud800",
    "h2e2",
    "zh",
]
ODD += [b"", b"\xff", [], [-1], ["x"], [8099, 8099], {}, ("wxf", 2**31 - 1, 2**31 - 1), object()]
ODD += [
    xiangqi.Move(0, 0),
    xiangqi.Move(89, 0),
    xiangqi.STARTING_FEN.replace(" 0 1", " 2147483647 2147483647"),
]


@pytest.mark.filterwarnings("ignore::xiangqi.LossWarning")
def test_no_argument_crashes_the_interpreter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game, board = xiangqi.parse("h2e2 (a0a5) h9g7 *"), xiangqi.Board()
    games, batches = xiangqi.read(b"h2e2"), xiangqi.arrays(b"h2e2")
    owners = [xiangqi, board, game, game.next(), xiangqi.parse("no game"), xiangqi.Move(0, 1)]
    owners += [xiangqi._native, board._referee, game._record, games._guarded.source, batches._rows]
    values, generator, calls = [*ODD, board, game], random.Random(1), 0
    for owner in owners:
        for name in [name for name in dir(owner) if name[0] != "_"]:
            function = getattr(owner, name)
            if not callable(function):
                continue
            keywords = []
            with contextlib.suppress(ValueError):
                keywords = list(inspect.signature(function).parameters)
            tries = [((), {}), *(((value,), {}) for value in values)]
            tries += [(generator.choices(values, k=k), {}) for k in (2, 3, 4) for _ in range(20)]
            tries += [((b"h2e2",), {k: v}) for k, v in itertools.product(keywords, values)]
            for arguments, options in tries:
                calls += 1
                with contextlib.suppress(Exception):
                    result = function(*arguments, **options)
                    if isinstance(result, xiangqi.Reader | xiangqi.Batches):
                        list(result)
    assert calls > 10_000


def test_a_damaged_pickle_is_refused():
    state = xiangqi.parse("h2e2 (b2e2) h9g7 *").__getstate__()
    data = state["_record"]
    flipped = [data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :] for at in range(len(data))]
    for damaged in [b"", data[:-1], *flipped]:
        with pytest.raises(ValueError, match="no game"):
            object.__new__(xiangqi.Game).__setstate__({**state, "_record": damaged})
    with pytest.raises(TypeError):
        pickle.dump(xiangqi.read(b""), io.BytesIO())
