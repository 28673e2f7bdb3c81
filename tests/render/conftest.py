"""A real browser for the tests of web pages."""

import os
import shutil

import pytest
from browsing import TREE, Exam
from playwright.sync_api import sync_playwright

FLAGS = [
    *("--disable-gpu", "--disable-quic", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def new_page(browser):
    """Give pages of a fresh profile. No script may fail, and nothing may be fetched."""
    contexts, errors, requests = [], [], []

    def opened(**options):
        contexts.append(context := browser.new_context(**options))
        context.set_default_timeout(20_000)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("request", lambda r: r.is_navigation_request() or requests.append(r.url))
        return context.new_page()

    yield opened
    for context in contexts:
        context.close()
    assert not errors
    assert not requests


@pytest.fixture
def tree(tmp_path):
    return Exam(tmp_path / "exam", TREE)
