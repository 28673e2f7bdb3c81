// What surrounds every view: the header, the bar of actions at the foot, and the theme.

const view = byId("view");
let viewing = new AbortController();
let isBusy = false;

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const theme = () => kept("theme") ?? (prefersDark.matches ? "dark" : "light");
const applyTheme = () => (document.documentElement.dataset.theme = theme());
prefersDark.addEventListener("change", applyTheme);

function header(current) {
  const tab = (name) => {
    const href = name === "practice" ? "#" : `#page=${name}`;
    return element("a", say(`tab.${name}`), { href, ariaCurrent: name === current ? "page" : null });
  };
  const other = language() === "zh" ? "en" : "zh";
  const translate = button(site.words[other].language, () => {
    keep("lang", other);
    route();
    byId("language").focus();
  }, ".quiet");
  const darken = button(element("i.moon"), () => {
    keep("theme", theme() === "dark" ? "light" : "dark");
    darken.ariaPressed = applyTheme() === "dark";
  }, ".quiet");
  Object.assign(translate, { id: "language", lang: other });
  Object.assign(darken, { id: "theme", ariaLabel: say("dark"), title: say("dark"), ariaPressed: theme() === "dark" });
  const icon = element("img", null, { src: `${site.places.app}icon.svg`, alt: "" });
  return [
    element("a.brand", [icon, element("span", site.title || say("name"))], { href: "#page=topics" }),
    element("nav", ["practice", "topics", "exam", "paste", "progress"].map(tab)),
    element("div.settings", [translate, darken]),
  ];
}

/** Clear the page for a view. The signal that is returned ends when the student leaves it. */
function openView(name) {
  viewing.abort();
  viewing = new AbortController();
  applyTheme();
  document.documentElement.lang = language() === "zh" ? "zh-Hans" : "en";
  byId("top").replaceChildren(...header(name));
  keep("probe", 1);
  byId("foot").replaceChildren(element("p", say("not_secret")), element("p", say(unkept.has("probe") ? "not_kept" : "kept")));
  byId("dock").ariaLabel = say("actions");
  byId("signs").replaceChildren();
  view.className = name;
  view.replaceChildren(element("p.waiting", say("waiting")));
  isBusy = false;
  view.ariaBusy = null;
  setActions();
  tell("");
  showTutorState();
  return viewing.signal;
}

function setView(title, ...content) {
  const heading = typeof title === "string" ? element("h1", title) : title;
  view.replaceChildren(heading, ...content.flat().filter(Boolean));
  document.title = `${view.querySelector("h1").textContent} · ${site.title || say("name")}`;
}

/** The keyboard stays in the bar when its buttons change. */
function setActions(...buttons) {
  const hadFocus = byId("actions").contains(document.activeElement) && document.activeElement.textContent;
  byId("actions").replaceChildren(...buttons.filter(Boolean));
  const now = all("button:enabled", byId("actions"));
  if (hadFocus) (now.find((each) => each.textContent === hadFocus) ?? now.at(-1))?.focus();
  measureDock(); // The observer misses a bar that is emptied and filled again within one frame.
}

/** Say something at the foot of the window, and to a screen reader. */
function tell(content, classes = "") {
  byId("status").replaceChildren(...[content].flat());
  byId("status").className = classes;
  measureDock();
}

function showTutorState() {
  const status = byId("status");
  document.documentElement.dataset.tutor = failure ? "failed" : isReady ? "ready" : "starting";
  if (failure) tell([failure.message, " ", button(say("reload"), () => location.reload(), ".link")], "problem");
  else if (!isReady) tell(say(view.querySelector(".sheet") ? "starting_now" : "starting"), "starting");
  else if (status.className === "starting" || status.textContent === say("loading_library")) tell("");
}

const messageOf = (error) => (error instanceof Refusal ? error.message : (console.error(error), say("fault")));

function showFailure(error) {
  const back = element("a.button.primary", say("to_topics"), { href: "#page=topics" });
  setView(say("cannot_show"), element("section.card", [element("p", messageOf(error), { role: "alert" }), back]));
}

/** Return a handler that does one thing at a time, and says so if it fails. */
const busy = (task) => async () => {
  if (isBusy) return;
  const { signal } = viewing;
  isBusy = view.ariaBusy = true;
  try {
    await task(signal);
  } catch (error) {
    if (!signal.aborted && !failure) tell(messageOf(error), "problem");
  } finally {
    if (!signal.aborted) [isBusy, view.ariaBusy] = [false, null];
  }
};

/** Whether figures are enlarged, once the student has chosen: those with boxes, and the others. */
const zoomed = new Map();

/** A figure that is too wide for its card is either seen whole, or enlarged to scroll. */
function addZoom(scroller) {
  const figure = scroller.parentElement;
  if (!scroller.matches("figure > .scroll:not([data-zooms], .pinned *)") || !scroller.clientWidth) return;
  if (1.1 * figure.style.getPropertyValue("--across") < scroller.clientWidth && !overflows(scroller)) return;
  const hasBoxes = Boolean(figure.querySelector(".placed"));
  function set(isLarge) {
    figure.className = isLarge ? "enlarged" : "fitted";
    scroller.dataset.shortHint = isLarge ? say("scroll_on") : "";
    zoom.textContent = say(isLarge ? "zoom_out" : "zoom_in");
  }
  const zoom = button("", () => set(zoomed.set(hasBoxes, figure.className === "fitted").get(hasBoxes)), ".link.zoom");
  const isTooSmall = figure.querySelector("[data-small-print]") && scroller.clientWidth < 0.97 * figure.style.getPropertyValue("--across");
  set(zoomed.get(hasBoxes) ?? (overflows(scroller) || isTooSmall));
  scroller.dataset.zooms = "";
  scroller.before(zoom);
}

const overflows = (box) => box.scrollWidth > box.clientWidth + 1 && getComputedStyle(box).overflowX === "auto";

function markScrolling(box) {
  if (!box.isConnected) return;
  addZoom(box);
  box.dataset.hint = overflows(box) ? say("scroll") : "";
  if (box.dataset.hint) box.tabIndex = 0;
  else box.removeAttribute("tabindex");
}

const markWideNotes = (root) => all(".note p:has(math)", root).forEach(markScrolling);

/** A figure or table that is too wide says so, and only then is it a stop for the keyboard. */
function watchScrolling(root, signal) {
  const boxOf = ({ target }) => (target.matches("table") ? target.parentElement : target);
  const observer = new ResizeObserver((entries) => requestAnimationFrame(() => entries.map(boxOf).forEach(markScrolling)));
  // A table grows with what is typed into it, while its box stays as it is.
  all(".scroll > table", root).forEach((table) => observer.observe(table));
  for (const box of all(".scroll, :is(p, ul, ol):has(math), math[display]", root)) {
    if (box.matches("figure > *")) markScrolling(box);
    observer.observe(box);
  }
  signal.addEventListener("abort", () => observer.disconnect());
}

visualViewport.addEventListener("resize", () => {
  const isCovered = visualViewport.height * visualViewport.scale < innerHeight - 120;
  document.documentElement.classList.toggle("has-keyboard", isCovered);
});

/** The page leaves room for the bar at its foot. */
function measureDock() {
  document.documentElement.style.setProperty("--dock", `${byId("dock").offsetHeight}px`);
}
new ResizeObserver(measureDock).observe(byId("dock"));
