// One problem: answering it as a whole, its marks, and going on to the next.

/** The topics of this visit's problems, in order. */
const posed = [];
const course = () => (site.courses.includes(kept("course")) && kept("course") !== "default" ? kept("course") : "");

function nextLink(names, take) {
  return ask("next", { names, posed, attempts: attempts(), level: kept("level") ?? "", course: course(), take });
}

/** The topics that the student chose to mix, or else this problem's. */
function namesAfter({ topic }) {
  const mixed = kept("mixed")?.filter(unitNamed) ?? [];
  return mixed.includes(topic) ? mixed : unitNamed(topic)?.varies ? [topic] : everyName;
}

/** Unless told otherwise, a new problem is posed in the mode that the student last chose. */
const practise = (names, steps) =>
  busy(async (signal) => {
    const link = await nextLink(names, true);
    keep("mixed", names);
    if (!signal.aborted) go(addressOf(link, steps ?? kept("steps")));
  });

/** While the student reads, the tutor makes the next problem. */
function prepareNext(link, signal) {
  const prepare = () => signal.aborted || waiting.size || nextLink(namesAfter(link), false).catch(() => {});
  if (link.topic) setTimeout(prepare, 400);
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText(location.href);
    tell(say("link_copied"));
  } catch {
    tell(say("link_in_bar"));
  }
}

function levelMenu(link, steps) {
  const name = (level) => say(`level.${level}`);
  const automatic = kept("level") ? say("automatic") : say("automatic_now", { level: name(link.level || "medium") });
  const levels = [["", automatic], ...["easy", "medium", "hard"].map((level) => [level, name(level)])];
  return menu(say("level_label"), levels, kept("level") ? link.level : "", (level) => {
    keep("level", level);
    practise(namesAfter(link).includes(link.topic) ? [link.topic] : everyName, steps)();
  });
}

function problemHead(page, link, steps) {
  const modes = [[false, say("whole")], [true, say("by_steps")]];
  const facts = [namesAfter(link).length > 1 && kept("mixed")?.includes(link.topic) && say("mixed"), link.course && say("course.current", link)];
  return element("div.head", [
    element("div", [marked("h1", page.title), element("p.aside", facts.filter(Boolean).join(" · "))]),
    element("div.tools", [
      page.hasSteps && switcher(say("mode"), modes, steps, (chosen) => {
        keep("steps", chosen);
        go(addressOf(link, chosen));
      }),
      unitNamed(link.topic)?.hasLevels && levelMenu(link, steps),
    ]),
  ]);
}

function problemFoot(work, giveUp) {
  const again = () => {
    keepWork(newWork(work.link, work.steps));
    route();
    scrollTo(0, 0);
  };
  return element("div.more", [
    giveUp && button(say("give_up"), giveUp, ".link"),
    !giveUp && button(say("again"), again, ".link"),
    giveUp && work.link.topic && button(say("skip"), practise(namesAfter(work.link), work.steps), ".link"),
    button(say("copy_link"), copyLink, ".link"),
  ]);
}

function nextButton({ link, steps }) {
  if (link.text) return button(say("paste.another"), () => go("page=paste"), ".primary");
  if (isOfExam(link)) return button(say("exam.back"), () => go("page=exam"), ".primary");
  return button(say("next"), practise(namesAfter(link), steps), ".primary.next");
}

function resultCard({ score: [earned, possible], isMended }, isTried) {
  if (!Number(possible) || !isTried) return null;
  const share = earned / possible;
  const words = say(share === 1 ? "result.full" : isMended ? "result.mended" : share >= 0.5 ? "result.most" : "result.little");
  const figures = element("p.score", [element("b", earned), ` / ${possible}`]);
  return element(`section.card.result${share === 1 ? ".full" : ""}`, [figures, element("div", [element("p", words), meter(share)])]);
}

/** Send the action, and return how the work then stands. One that fails is taken back. */
async function perform(work, action) {
  const state = await stateOf({ ...work, actions: [...work.actions, action] });
  work.actions.push(action);
  keepWork(work);
  return state;
}

/** The site may have been built again since the work was done, with other problems for its seeds. */
function workOn(page, link, steps) {
  const found = keptWork(addressOf(link, steps));
  const fits = found && (found.fingerprint ?? page.fingerprint) === page.fingerprint;
  return { ...(fits ? found : newWork(link, steps)), fingerprint: page.fingerprint };
}

async function showProblem(query, signal) {
  const link = linkIn(query);
  const page = await pageOf(link);
  if (signal.aborted) return;
  const steps = query.has("steps") && page.hasSteps;
  const work = workOn(page, link, steps);
  const places = { sheet: element("div"), end: element("div.end") };
  keep("address", addressOf(link, steps));
  if (!keptWork(addressOf(link, steps)) && link.topic) posed.push(link.topic);
  keepWork(work);
  setView(problemHead(page, link, steps), places.sheet, places.end);
  await (steps ? showSteps(work, places, signal) : showWhole(page, work, places, signal));
}

/** Offer the solution and the next problem. */
function showEnd(work, state, isTried, place, signal) {
  const solution = element("div");
  const open = busy(async () => {
    if (!solution.firstChild) await showSolution(solution, work.link, signal);
    reveal(solution, "start");
    solution.querySelector(".stepper .primary")?.focus({ preventScroll: true });
  });
  place.replaceChildren(...[resultCard(state, isTried), solution, problemFoot(work)].filter(Boolean));
  setActions(button(say("solution"), open, ".solve"), nextButton(work));
  return open;
}

/** Bring into view the first thing to mend, or else the next thing to do. */
function revealOutcome(sheet, checked, end) {
  const wrongs = checked.filter(({ told }) => told.status !== "right");
  const wrong = wrongs.find(isOnFigure) ?? wrongs[0];
  const open = sheet.parts.find(({ told }) => !told.closed);
  sheet.activate(wrong ?? open);
  const onFigure = wrong && sheet.root.querySelector(`[data-note="${wrong.id}"]`);
  // At the foot of the window, a note leaves room above it for what it speaks of.
  if (wrong) reveal(onFigure?.offsetParent ? onFigure : byId(`feedback-${wrong.id}`), "end");
  else if (end.querySelector(".result")) reveal(end);
  else if (open) reveal(isOnFigure(open) ? sheet.root.querySelector(".under-drawing") : byId(`part-${open.id}`));
}

async function showWhole(page, work, places, signal) {
  let lastPart = null;
  let openSolution = null;
  const act = (action) =>
    busy(async () => {
      const state = await perform(work, action);
      if (signal.aborted) return;
      tell("");
      show(state);
      const feedback = action.part && byId(`feedback-${action.part}`);
      if (feedback) tell(element("span.unseen", (feedback.querySelector(".hint p:last-child, .answer") ?? feedback).textContent));
      // A student who is working on the figure stays there.
      const onFigure = sheet.root.querySelector(`[data-hint-of="${action.part}"]`);
      const isAtFigure = onFigure?.offsetParent && sheet.root.querySelector(".under-drawing").getBoundingClientRect().bottom > 0;
      reveal(isAtFigure ? onFigure : feedback || null);
      if (action.does === "finish") setTimeout(openSolution);
    });

  const check = busy(async () => {
    const answers = sheet.texts();
    const isNew = ({ id, told, shape }) => answers[id] && !told.closed && shape !== "prose" && (answers[id] !== told.text || told.status === "blank");
    const checked = sheet.parts.filter(isNew);
    if (!checked.length) return tell(say(sheet.parts.some(({ told }) => needsMending(told) && !told.closed) ? "nothing_new" : "nothing_to_check"));
    const wasTyping = sheet.root.contains(document.activeElement) && document.activeElement.matches(":focus-visible");
    const state = await perform(work, { does: "check", answers });
    if (signal.aborted) return;
    show(state);
    tellVerdicts(sheet.parts);
    revealOutcome(sheet, checked, places.end);
    if (wasTyping) focusNext(sheet);
  });

  function hint() {
    const open = sheet.parts.filter(({ told }) => told.hasHint);
    const part = open.find(({ id }) => id === lastPart) ?? open.find(({ told }) => needsMending(told)) ?? open[0];
    return part ? act({ does: "hint", part: part.id })() : tell(say("no_hint"));
  }

  function show(state) {
    showFeedback(sheet, state, act);
    if (state.isFinished) {
      openSolution = showEnd(work, state, sheet.parts.some(({ told }) => told.text), places.end, signal);
    } else {
      places.end.replaceChildren(problemFoot(work, act({ does: "finish" })));
      setActions(button(say("hint"), hint, ".hint"), button(say("check"), check, ".primary.check"));
    }
    if (state.score && (state.isFinished || !state.attempt)) prepareNext(work.link, signal);
  }

  const sheet = showSheet(places.sheet, page, work, { changed: () => keepWork(work), submit: check, signal });
  sheet.root.addEventListener("focusin", ({ target }) => (lastPart = target.name?.split(".")[0] ?? lastPart));
  show(untouched(sheet));
  const before = work.actions.length;
  const state = await stateOf(work).catch((error) => (failure ? null : Promise.reject(error)));
  if (!state || signal.aborted || work.actions.length !== before) return;
  show(state);
  if (isOfExam(work.link)) tellVerdicts(sheet.parts);
  if (work.explain) {
    keepWork(Object.assign(work, { explain: false }));
    await openSolution?.();
  }
}

/** A box that is closed loses the focus, so it moves on. */
function focusNext(sheet) {
  if (sheet.root.contains(document.activeElement) && !document.activeElement.disabled) return;
  const next = sheet.root.querySelector("[data-entry]:enabled") ?? byId("actions").lastChild;
  next.focus({ preventScroll: true });
}
