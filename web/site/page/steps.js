// Step mode: the tutor asks for each decision, and corrects a wrong one at once.

function decisionNote({ status, asked, given, lines }) {
  const answer = given && element("p.asked", [say("your_answer"), " ", marked("b", given)]);
  return note(status, [marked("p.asked", asked), answer, said(lines)]);
}

/** The right decisions fold away, or the few that need a second look would be lost among them. */
function decisionList(decisions) {
  const notes = (isRight) => decisions.filter(({ status }) => (status === "right") === isRight).map(decisionNote);
  const right = notes(true);
  const folded = right.length > 0 && element("details", [element("summary", say("right_steps", { count: right.length })), right]);
  return element("section.card.decisions", [notes(false), folded]);
}

function stepProgress({ label, earlier }) {
  const [number, count] = label.split("/").map(Number);
  const dots = Array.from({ length: count }, (_, at) => element(`i.${earlier[at]?.status ?? "open"}`));
  return element("div.step-count", [element("span", say("step", { number, steps: count })), element("span.dots", dots, { ariaHidden: true })]);
}

/** As in the terminal, the steps count as a hint for the whole problem. */
function countAsHelp(link) {
  const whole = keptWork(addressOf(link)) ?? newWork(link);
  if (!whole.actions.some(({ does }) => does === "get_help")) whole.actions.push({ does: "get_help" });
  keepWork(whole);
}

async function showSteps(work, places, signal) {
  let sheet = null;
  let label = "";
  let stepping = new AbortController();
  signal.addEventListener("abort", () => stepping.abort());

  const act = (action) =>
    busy(async () => {
      const wasTyping = sheet.root.contains(document.activeElement) && document.activeElement.matches(":focus-visible");
      const state = await perform(work, action);
      if (signal.aborted) return;
      countAsHelp(work.link);
      const isNext = state.label !== label || state.isFinished;
      if (isNext) keepWork(Object.assign(work, { values: {}, rooms: {} }));
      show(state);
      const last = state.earlier.at(-1);
      const lines = isNext ? last.lines : [...sheet.parts[0].told.lines, ...sheet.parts[0].told.hints.slice(-1)];
      tell(element("span.unseen", said(lines)));
      if (wasTyping) focusNext(sheet);
      if (state.isFinished) reveal(places.end);
      else reveal(sheet.root.querySelector(".part"), "end");
    });

  function check() {
    const answers = sheet.texts();
    return Object.keys(answers).length ? act({ does: "check", answers })() : tell(say("nothing_to_check"));
  }

  function showStep(state) {
    stepping.abort();
    stepping = new AbortController();
    const scrolled = sheet?.root.querySelector("figure .scroll")?.scrollLeft;
    sheet = showSheet(places.sheet, state.page, work, { changed: () => keepWork(work), submit: check, signal: stepping.signal });
    sheet.root.classList.add("stepping");
    followChange(sheet.root, scrolled ?? 0);
    const last = state.earlier.at(-1);
    sheet.root.querySelector(".part").before(...[last && decisionNote(last), stepProgress(state)].filter(Boolean));
    // A phone's keyboard covers the bar at the foot, and its number pad may have no Enter.
    const near = Object.assign(button(say("check"), check, ".primary.beside-box"), { onmousedown: (event) => event.preventDefault() });
    sheet.root.querySelector(".prompt").after(near);
    markWideNotes(sheet.root);
    label = state.label;
  }

  function show(state) {
    if (state.isFinished) {
      stepping.abort();
      places.sheet.replaceChildren(decisionList(state.earlier));
      watchScrolling(places.sheet, signal);
      showEnd(work, state, true, places.end, signal);
      return prepareNext(work.link, signal);
    }
    if (state.label !== label) showStep(state);
    const [part] = sheet.parts;
    showPart(sheet, part, state.parts[part.id], act);
    const hint = () => (part.told.hasHint ? act({ does: "hint" })() : tell(say("no_step_hint")));
    setActions(button(say("hint"), hint, ".hint"), button(say("check"), check, ".primary.check"));
  }

  places.sheet.replaceChildren(element("p.waiting", say("waiting")));
  const skip = work.link.topic && button(say("skip"), practise(namesAfter(work.link), true), ".link");
  places.end.replaceChildren(element("div.more", [skip, button(say("copy_link"), copyLink, ".link")]));
  const state = await stateOf(work);
  if (signal.aborted) return;
  show(state);
  prepareNext(work.link, signal);
}
