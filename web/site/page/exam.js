// A timed mock exam: one try at each part, no hints, and the marks at the end.

const isOfExam = (link) => Boolean(kept("exam")?.scores && kept("exam").works.some((work) => addressOf(work.link) === addressOf(link)));
const chapters = () => [...new Set(site.units.map((unit) => unit.chapter))];

async function showExam(_, signal) {
  const exam = kept("exam");
  if (!exam) return showExamStart();
  if (exam.scores) return showExamMarks(exam);
  try {
    await (Date.now() >= exam.ends ? handIn : showExamProblem)(exam, signal);
  } catch (error) {
    // The site may no longer have one of its topics.
    if (!signal.aborted) setActions(button(say("exam.abandon"), abandonExam));
    throw error;
  }
}

async function abandonExam() {
  if (!(await confirmed(say("exam.abandon_question"), say("exam.abandon")))) return;
  keep("exam", null);
  route();
}

function labelled(label, control) {
  return element("div.setting", [element("span", label), control]);
}

function showExamStart() {
  const chosen = { scope: site.hasPaper ? "paper" : "all", count: "3", level: "medium" };
  const scopes = [
    ...(site.hasPaper ? [["paper", say("exam.paper")]] : []),
    ["all", say("exam.all")],
    ...(chapters().length > 1 ? chapters().map((chapter) => [chapter, say(`chapter.${chapter}`)]) : []),
  ];
  const levels = ["easy", "medium", "hard"].map((level) => [level, say(`level.${level}`)]);
  const counts = ["2", "3", "5", "8"].map((count) => [count, count]);
  const sizes = element("div", [
    labelled(say("exam.count"), switcher(say("exam.count"), counts, chosen.count, (count) => (chosen.count = count))),
    site.units.some((unit) => unit.hasLevels) &&
      labelled(say("level_label"), switcher(say("level_label"), levels, chosen.level, (level) => (chosen.level = level))),
  ], { hidden: site.hasPaper });
  const scope = menu(say("exam.scope"), scopes, chosen.scope, (value) => (sizes.hidden = (chosen.scope = value) === "paper"));
  const start = busy(async (signal) => {
    tell(say("exam.making"));
    const names = site.units.filter((unit) => ["all", unit.chapter].includes(chosen.scope)).map((unit) => unit.name);
    const { links, minutes } = await ask("exam", { names, count: chosen.count, level: chosen.level, course: course() });
    if (signal.aborted) return;
    tell("");
    if (!(await confirmed(say("exam.ready", { count: links.length, minutes }), say("exam.start_clock")))) return;
    keep("exam", { works: links.map((link) => ({ ...newWork(link), answers: {} })), at: 0, ends: Date.now() + 60_000 * minutes });
    route();
  });
  setView(say("exam.title"), element("section.card", [element("p", say("exam.intro")), labelled(say("exam.scope"), scope), sizes]));
  setActions(button(say("exam.make"), start, ".primary"));
}

function clock(exam, signal) {
  const shown = element("span.clock", null, { role: "timer", ariaLabel: say("exam.time_left") });
  function tick() {
    const seconds = Math.max(0, Math.ceil((exam.ends - Date.now()) / 1000));
    shown.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    shown.classList.toggle("late", seconds <= 120);
    if (seconds || signal.aborted) return;
    all("dialog").forEach((dialog) => dialog.close());
    route();
  }
  const timer = setInterval(tick, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  queueMicrotask(tick);
  return shown;
}

async function showExamProblem(exam, signal) {
  const work = exam.works[exam.at];
  const page = await pageOf(work.link);
  if (signal.aborted) return;
  const turnTo = (at) => () => {
    keep("exam", { ...exam, at });
    route();
    scrollTo(0, 0);
    view.focus({ preventScroll: true });
  };
  const tabs = exam.works.map((each, at) => {
    const tab = button(String(at + 1), turnTo(at), Object.keys(each.answers).length ? ".begun" : "");
    return Object.assign(tab, { ariaCurrent: at === exam.at, ariaLabel: say("exam.problem", { number: at + 1 }) });
  });
  const place = element("div");
  setView(element("div.head", [marked("h1", page.title), element("div.tools.numbers", tabs)]), place, element("div.more", button(say("exam.abandon"), abandonExam, ".link")));
  function changed() {
    work.answers = sheet.texts();
    work.blank = sheet.parts.filter(({ id, shape }) => shape !== "prose" && !work.answers[id]).map(({ id }) => id);
    keep("exam", exam);
  }
  const sheet = showSheet(place, page, work, { changed, signal });
  changed();
  async function finish() {
    if (!(await confirmed(handInQuestion(exam), say("exam.hand_in")))) return;
    keep("exam", { ...exam, ends: 0 });
    route();
  }
  const isLast = exam.at === exam.works.length - 1;
  setActions(clock(exam, signal), button(say("exam.hand_in"), finish, isLast ? ".primary" : ""), !isLast && button(say("exam.next"), turnTo(exam.at + 1), ".primary"));
}

/** A problem's blank parts are known once it has been opened. */
function handInQuestion({ works }) {
  const number = 1 + works.findIndex(({ blank, answers }) => !blank && !Object.keys(answers).length);
  if (number) return say("exam.unopened_question", { number });
  const blank = works.flatMap((work) => work.blank ?? []);
  const parts = blank.join(language() === "zh" ? "、" : ", ");
  return say(blank.length ? "exam.blank_question" : "exam.hand_in_question", { count: blank.length, parts });
}

async function handIn(exam, signal) {
  const [scores, titles, isLate] = [[], [], exam.ends > 0];
  for (const work of exam.works) {
    work.actions = [{ does: "hand_in", answers: work.answers }];
    const { score, title } = await stateOf(work);
    scores.push(score);
    titles.push(title);
    keepWork(work);
  }
  keep("exam", { ...exam, scores, titles, isLate });
  if (!signal.aborted) route();
}

function showExamMarks({ works, scores, titles, isLate }) {
  const total = (side) => String(Number(scores.reduce((sum, score) => sum + Number(score[side]), 0).toFixed(2)));
  const rows = works.map((work, at) => {
    const title = unitNamed(work.link.topic)?.titles[language()] ?? titles[at];
    const [earned, possible] = scores[at];
    const text = element("span", [element("b", say("exam.problem", { number: at + 1 })), element("span.aside", title)]);
    const marks = element("span.mastery", [`${earned} / ${possible}`, meter(earned / possible || 0)]);
    return element("li", element("a.row-link", [text, marks], { href: `#${addressOf(work.link)}`, onclick: () => keepWork(work) }));
  });
  setView(
    say("exam.marks"),
    isLate && element("p", say("exam.time_up")),
    resultCard({ score: [total(0), total(1)] }, true),
    element("p.aside", say("exam.review")),
    element("ul.list", rows),
  );
  setActions(button(say("exam.another"), () => (keep("exam", null), route()), ".primary"));
}
