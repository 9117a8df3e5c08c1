import os
import subprocess
import tarfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def samples():
    return ROOT / "samples"


@pytest.fixture(scope="session")
def program():
    """A function that runs the program and returns its standard output."""

    def run(*arguments):
        path = os.environ.get("XIANGQI_PROGRAM", ROOT / "build/xiangqi")
        ran = subprocess.run([path, *arguments, "--lang", "en"], capture_output=True, check=False)
        assert ran.returncode in (0, 1), ran.stderr
        return ran.stdout

    return run


@pytest.fixture(scope="session")
def reference():
    folder = Path(os.environ.get("XIANGQI_REFERENCE_DATA", ROOT.parent / "shared"))
    if not folder.is_dir():
        is_required = os.environ.get("XIANGQI_REQUIRE_DATA") == "1"
        (pytest.fail if is_required else pytest.skip)(f"no reference data in {folder}")
    return folder


@pytest.fixture(scope="session")
def corpus(reference, tmp_path_factory):
    """The path of one file that holds all the games of the reference corpus."""
    path = tmp_path_factory.mktemp("corpus") / "all.pgn"
    with tarfile.open(reference / "corpus/ccpd.tar.xz") as archive:
        path.write_bytes(b"".join(archive.extractfile(m).read() for m in archive if m.isfile()))
    return path
