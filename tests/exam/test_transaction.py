"""Changes to files happen all together or not at all."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from exam_folders import hold_open, posix

from quizgen.exam import folder
from quizgen.model.errors import BadInput

OLD = {"exam.json": b"old", "grades/a.csv": b"old", "grades/stale": b"old", "sheet": b"old"}
NEW = {
    "exam.json": b"new",
    "grades/a.csv": b"new",
    "grades/more/b.csv": b"new",
    "other/deep/c.csv": b"new",
    "replaced/sheet": b"old",
}
RENAMES = 6


def change(root):
    with folder.transaction() as changes:
        folder.write_all(changes.stage(root), {"exam.json": b"new"})
        folder.write_all(changes.stage(root / "grades"), {"a.csv": b"new", "more/b.csv": b"new"})
        folder.write_all(changes.stage(root / "other" / "deep"), {"c.csv": b"new"})
        for name in ("stale", "a.csv", "missing"):
            changes.remove(root / "grades" / name)
        changes.move(root / "sheet", root / "replaced" / "sheet")


def files(root):
    return {f.relative_to(root).as_posix(): f.read_bytes() for f in root.rglob("*") if f.is_file()}


def assert_as_before(root):
    assert files(root) == OLD
    assert [path.name for path in root.rglob("*") if path.is_dir()] == ["grades"]


@pytest.fixture
def root(tmp_path):
    folder.write_all(tmp_path, OLD)
    return tmp_path


def test_all_changes_are_made(root):
    change(root)
    assert files(root) == NEW
    assert not any(root.rglob(".*"))


@pytest.mark.parametrize("links", [True, False])
@pytest.mark.parametrize("locked", ["exam.json", "a.csv", "stale", "sheet"])
def test_a_locked_file_undoes_all_and_is_named(root, monkeypatch, locked, links):
    def no_links(*_):
        raise OSError

    if not links:
        monkeypatch.setattr(Path, "hardlink_to", no_links)
    with monkeypatch.context() as patch, pytest.raises(BadInput, match=rf"{locked}: .*Close it"):
        hold_open(patch, locked)
        change(root)
    assert_as_before(root)


def test_files_to_remove_are_read_after_the_block(root):
    stale = []
    with folder.staged(root / "grades", overwrite=True, remove=stale):
        stale.append(Path("stale"))
    assert files(root).keys() == OLD.keys() - {"grades/stale"}


def test_a_move_overwrites_nothing(root):
    with pytest.raises(BadInput, match="exists"), folder.transaction() as changes:
        changes.move(root / "sheet", root / "exam.json")
    assert_as_before(root)


@posix
def test_a_private_file_stays_private(root):
    (root / "exam.json").chmod(0o600)
    change(root)
    assert (root / "exam.json").stat().st_mode & 0o777 == 0o600


def signal_after(patch, renames, number):
    """Send this process a signal just after that many renames."""
    real, done = os.replace, []

    def replace(*paths):
        real(*paths)
        done.append(paths)
        if len(done) == renames:
            signal.raise_signal(number)

    patch.setattr(os, "replace", replace)


@pytest.mark.parametrize("renames", range(1, RENAMES + 1))
def test_ctrl_c_undoes_all(root, monkeypatch, renames):
    signal_after(monkeypatch, renames, signal.SIGINT)
    with pytest.raises(KeyboardInterrupt):
        change(root)
    assert_as_before(root)


def stopped(root, renames, name):
    code = (
        "import pathlib, pytest, signal, test_transaction as t;"
        f"t.signal_after(pytest.MonkeyPatch(), {renames}, signal.{name});"
        f"t.change(pathlib.Path({str(root)!r}))"
    )
    here = Path(__file__).parent
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (here, here.parent)))}
    assert subprocess.run([sys.executable, "-c", code], env=env).returncode == -getattr(
        signal, name
    )


@posix
def test_sigterm_undoes_all(root):
    stopped(root, 4, "SIGTERM")
    assert_as_before(root)


@posix
@pytest.mark.parametrize("renames", range(1, RENAMES))
def test_a_kill_leaves_every_file_whole_and_the_record_old(root, renames):
    stopped(root, renames, "SIGKILL")
    left = files(root)
    assert left["exam.json"] == left["replaced/sheet"] == b"old"
    assert left["grades/a.csv"] in (b"old", b"new")
