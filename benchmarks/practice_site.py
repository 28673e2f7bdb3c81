"""Use the practice site on every topic, and measure its speed and size.

    python benchmarks/practice_site.py [speed] [topics] [cdn] [--browser firefox] [--topic T]...

It needs the packages that `.ci/run` installs with npm, and Chromium or Firefox on PATH.
"""

import argparse
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from playwright.sync_api import sync_playwright

from quizgen.topics import TOPICS
from quizgen.web.site import runtime
from quizgen.web.site.building import build_site

sys.path.append(str(Path(__file__).parent.parent / "tests" / "web"))
from practising import LAPTOP, PHONE, PYODIDE, Posed, Student, served

#: The window, language, theme and level of each pass through the topics.
PASSES = [
    (PHONE, "en", "light", "medium"),
    (LAPTOP, "zh", "dark", "medium"),
    (PHONE, "zh", "dark", "hard"),
    (LAPTOP, "en", "light", "easy"),
]
QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
QUIET += ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
#: Clicks, and returns the milliseconds until `done` is on the page and the page is no longer busy.
TIMED = """([button, done]) => new Promise((resolve) => {
  const start = performance.now();
  const watcher = new MutationObserver(() => {
    if (!document.querySelector(`#view:not([aria-busy]) ${done}`)) return;
    watcher.disconnect();
    document.body.offsetHeight;
    resolve(performance.now() - start);
  });
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  document.querySelector(button).click();
})"""


@contextmanager
def opened(name: str) -> Iterator[Student]:
    if name == "firefox":
        from firefox import firefox_page

        with firefox_page() as driven:
            driven.set_viewport_size(PHONE)
            yield Student(driven)
        return
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which(name), args=QUIET)
        page = browser.new_context(viewport=PHONE, reduced_motion="reduce").new_page()
        page.set_default_timeout(120_000)
        page.on("pageerror", lambda error: print("  script error:", error))
        yield Student(page)
        browser.close()


def browser_seconds() -> float:
    """Return the CPU time of all the browser's processes so far."""
    total = 0.0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:2]) if process.name() != "node" else 0
    return total


def timed(student: Student, button: str, done: str) -> tuple[float, float]:
    """Return the milliseconds that a click takes: by the clock, and of CPU."""
    before = browser_seconds()
    return student.page.evaluate(TIMED, [button, done]), 1000 * (browser_seconds() - before)


def rest(student: Student) -> None:
    """Wait as a student who reads does, until the tutor has the next problem ready."""
    student.page.wait_for_timeout(600)
    while student.page.evaluate("waiting.size"):
        student.page.wait_for_timeout(100)


def visit(student: Student, address: str, label: str) -> None:
    page, before = student.page, browser_seconds()
    page.goto(address)
    page.wait_for_selector(".sheet")
    shown, shown_cpu = page.evaluate("performance.now()"), browser_seconds() - before
    page.evaluate("[...document.querySelectorAll('[type=text]:enabled')].at(-1).value = '1'")
    timed(student, "#actions .check", ".feedback .note")
    checked, checked_cpu = page.evaluate("performance.now()"), browser_seconds() - before
    print(f"{label}: shown in {shown / 1000:.2f} s (CPU {shown_cpu:.2f} s),", end=" ")
    print(f"checked in {checked / 1000:.2f} s (CPU {checked_cpu:.2f} s)")


def summary(label: str, times: dict[str, tuple[float, float]]) -> None:
    for at, clock in enumerate(("clock", "CPU")):
        each = {name: pair[at] for name, pair in times.items()}
        worst = max(each, key=each.__getitem__)
        print(f"{label}, {clock}: median {median(each.values()):.0f} ms,", end=" ")
        print(f"most {each[worst]:.0f} ms ({worst})")


def speed(folder: Path, browser: str, topics: Sequence[str]) -> None:
    checks, steps, nexts, unprepared = {}, {}, {}, {}
    with opened(browser) as student:
        with served(folder) as server:
            sent = counted(server)
            visit(student, server.address, "First visit")
            student.page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
            print(f"Downloaded, from a host that compresses nothing: {sum(sent) / 1e6:.2f} MB")
        student.page.wait_for_timeout(4000)  # The tutor keeps its bytecode when it is idle.
        student.page.evaluate("localStorage.clear()")
        student.page.goto("about:blank")
        visit(student, server.address, "Second visit, offline")
        student.page.evaluate("keep('level', 'medium')")
        for topic in topics:
            student.open("page=topics")
            rest(student)
            unprepared[topic] = timed(student, f"[data-topic={topic}]", ".sheet")
            posed = Posed(topic)
            student.open(posed.address)
            student.fill_in(posed, posed.mistaken())
            rest(student)
            checks[topic] = timed(student, "#actions .check", ".feedback .note")
            student.finish()
            rest(student)
            nexts[topic] = timed(student, "#actions .next", ".end:not(:has(.solution))")
            student.open(f"{posed.address}&steps=1")
            rest(student)
            steps[topic] = timed(student, ".helps .link:last-child", ".note")
    summary("A check", checks)
    summary("A step", steps)
    summary("The next problem", nexts)
    summary("A topic's first problem", unprepared)


def counted(server: Any) -> list[int]:
    """Return a list that grows by the size of each file that the server sends."""
    sent: list[int] = []
    handler = server.RequestHandlerClass

    class Counting(handler.func):  # type: ignore[misc,name-defined]
        def copyfile(self, source: Any, output: Any) -> None:
            sent.append(output.write(source.read()))

    server.RequestHandlerClass = lambda *request: Counting(*request, **handler.keywords)
    return sent


def faults_in(student: Student, posed: Posed) -> Iterator[str]:
    """Pose, hint, answer with a known mistake, explain, and take one step."""
    student.open(posed.address)
    student.press("#actions .hint")
    if not student.page.locator(".note.hint").count():
        yield "no hint"
    student.fill_in(posed, answers := posed.mistaken())
    student.check()
    if (marks := student.finish()) != (expected := posed.terminal_marks(answers)):
        yield f"marks {marks}, but the terminal gives {expected}"
    yield from ["wider than the window"] * student.spills() + student.serious_faults()
    student.open(f"{posed.address}&steps=1")
    student.press(".helps .link:last-child")
    student.wait(".note")
    yield from ["a step is wider than the window"] * student.spills()


def every_topic(folder: Path, browser: str, topics: Sequence[str]) -> None:
    with opened(browser) as student, served(folder) as server:
        student.page.goto(server.address)
        for seed, (window, lang, theme, level) in enumerate(PASSES, 1):
            student.page.set_viewport_size(window)
            student.page.evaluate(f"keep('lang', '{lang}'), keep('theme', '{theme}')")
            found = []
            for topic in topics:
                posed = Posed(topic, level, str(seed), lang)
                found += [f"{topic}: {fault}" for fault in faults_in(student, posed)]
            steps = f"{Posed(topics[0], level, str(seed)).address}&steps=1"
            others = (f"page={name}" for name in ("topics", "exam", "paste", "progress"))
            for address in (steps, Posed(topics[0]).address, *others):
                student.open(address)
                found += [f"{address}: {fault}" for fault in student.serious_faults()]
            print(f"{window['width']} px, {lang}, {theme}, {level}:", len(found), "faults")
            print(*(f"  {fault}\n" for fault in found), sep="", end="", flush=True)


def through_cdn(folder: Path, browser: str) -> None:
    """The default site's requests to the CDN never leave the browser: the npm package answers."""
    asked = []

    def answer(route: Any) -> None:
        asked.append(name := route.request.url.removeprefix(runtime.CDN))
        kind = {"mjs": "text/javascript", "wasm": "application/wasm"}.get(name.split(".")[-1], "")
        headers = {"Access-Control-Allow-Origin": "*", "Content-Type": kind or "text/plain"}
        route.fulfill(body=(PYODIDE / name).read_bytes(), headers=headers)

    build_site(None, folder)
    with opened(browser) as student, served(folder) as server:
        student.page.context.route(f"{runtime.CDN}*", answer)
        visit(student, server.address, "With the default runtime")
        student.page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
        student.page.context.unroute_all()
        student.page.evaluate("localStorage.clear()")
        student.page.goto("about:blank")
        visit(student, server.address, "With the CDN gone")
    print("Asked of the CDN:", *sorted(set(asked)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="*", default=["speed", "topics"])
    parser.add_argument("--browser", default="chromium", choices=["chromium", "firefox"])
    parser.add_argument("--topic", action="append")
    asked = parser.parse_args()
    with TemporaryDirectory() as scratch:
        site, topics = (
            build_site(None, Path(scratch, "own"), PYODIDE).folder,
            asked.topic or [*TOPICS],
        )
        if "speed" in asked.runs:
            speed(site, asked.browser, topics)
        if "topics" in asked.runs:
            every_topic(site, asked.browser, topics)
        if "cdn" in asked.runs:
            through_cdn(Path(scratch, "default"), "chromium")


if __name__ == "__main__":
    main()
