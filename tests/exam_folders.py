"""Helpers for tests of the files in an exam's folder."""

import os
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


def pages(file):
    return [page.extract_text() for page in PdfReader(file).pages]


def contents(path):
    return {file: file.read_bytes() for file in path.rglob("*") if file.is_file()}


def hold_open(monkeypatch, name):
    """Refuse to rename or replace files of this name, as Windows does while Excel has one."""

    def guarded(real):
        def call(*paths, **more):
            if any(Path(path).name == name and ".quizgen" not in str(path) for path in paths):
                raise PermissionError(13, "Permission denied")
            return real(*paths, **more)

        return call

    for call in ("replace", "rename"):
        monkeypatch.setattr(os, call, guarded(getattr(os, call)))
