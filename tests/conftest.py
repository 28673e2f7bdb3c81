import shutil

import pytest
from hypothesis import settings
from support import write_csv

from quizgen import api

settings.register_profile("quick", max_examples=150, derandomize=True, deadline=None, database=None)
settings.register_profile("long", max_examples=3_000, deadline=None, database=None)
settings.load_profile("quick")

ROSTER = [["student", "name"], ["00123", "Ann Example"], ["00456", "王小明"], ["b-7", "Chloé Ünal"]]
FOUR_TOPICS = ["alphabeta", "minimax", "astar", "heuristics"]


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path_factory, monkeypatch):
    """Keep tests away from the progress of whoever runs them."""
    monkeypatch.setenv("QUIZGEN_DATA_DIR", str(tmp_path_factory.mktemp("data")))


@pytest.fixture(scope="session")
def _made_exam(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made")
    roster = write_csv(folder / "roster.csv", ROSTER)
    api.make(
        topics=FOUR_TOPICS, roster=roster, seed="fixture", formats=["html"], out=folder / "exam"
    )
    return folder


@pytest.fixture
def exam(_made_exam, tmp_path):
    """The folder of a four-problem exam for three students."""
    return shutil.copytree(_made_exam, tmp_path, dirs_exist_ok=True) / "exam"
