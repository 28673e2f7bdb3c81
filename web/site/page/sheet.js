// A page's answer boxes. They are read, filled in and moved through by the worksheet's own scripts.

/** `typed` holds the boxes' `values` and the `rooms` for working; `changed` is called when they do. */
function connectSheet(root, sheet, typed, { changed, submit, signal }) {
  const all = (selector, within = root) => [...within.querySelectorAll(selector)];
  const work = {
    values: () => typed.values,
    keepWorking(texts) {
      Object.assign(typed.rooms, texts);
      changed();
    },
  };
  const closed = new Set();

{% for script in ("worksheet-answers.js", "worksheet-fields.js", "worksheet-typing.js", "pruning.js") %}
{% include script %}


{% endfor %}
  function redraw() {
    for (const part of parts) redrawPart(part, closed.has(part.id));
    redrawBranches();
    root.dispatchEvent(new Event("redrawn"));
  }

  function edited(some) {
    typed.values = valuesOf();
    for (const control of some) control.ariaInvalid = null;
    redraw();
    changed();
  }

  for (const control of controls) put(control, typed.values[control.name] ?? "");
  for (const room of rooms) {
    room.value = typed.rooms[room.dataset.room] ?? "";
    redrawCopy(room);
  }
  for (const part of parts) {
    const { shape, boxes, names } = part;
    if (names?.every((name) => name === name.toUpperCase())) boxes.forEach((box) => box.setAttribute("autocapitalize", "characters"));
    if (shape !== "number" && shape !== "vector") continue;
    // A phone then shows its number pad, which has none of these signs. In many countries it has a comma for the point.
    boxes.forEach((box) => (box.inputMode = "decimal"));
    part.signs = [...new Set(["−", ".", "/", "∞", ...part.signs])];
  }
  connectFields(signal);
  root.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.defaultPrevented) return;
    if (!(event.ctrlKey || event.metaKey || event.target.matches("input, select"))) return;
    event.preventDefault();
    submit?.();
  });
  const textOf = (part) => partText(part, valuesOf());
  const connected = {
    root,
    parts,
    closed,
    redraw,
    textOf,
    texts: () => Object.fromEntries(parts.map((part) => [part.id, textOf(part)]).filter(([, text]) => text)),
    /** Put the value in a box, or tick it, as if the student had. */
    set(control, value) {
      put(control, value);
      edited(follow(control, true));
    },
  };
  connectPicking(connected);
  redraw();
  return connected;
}

/** A section stays open or folded from one problem to the next. */
function rememberFolding(details) {
  const name = `open ${details.dataset.kept}`;
  details.open = kept(name) ?? details.open;
  details.addEventListener("toggle", () => keep(name, details.open));
}

/** On a phone the boxes are far below the figure, so a copy of it, and of the text, can stay at the top of the window. */
function addPinnedCopy(root) {
  const originals = all(".statement > :is(p, ul, figure, .row, .scroll):not(:has(.placed))", root);
  const height = all(".part", root).at(-1).getBoundingClientRect().bottom - root.getBoundingClientRect().top;
  if (originals.every((original) => original.matches("p, ul")) || height < innerHeight) return;
  const copy = element("div", originals.map((original) => original.cloneNode(true)), { tabIndex: 0 });
  all(".node", copy).forEach((node) => node.remove());
  const pinned = element("details.pinned", [element("summary", say("pin")), copy]);
  pinned.dataset.kept = "pinned";
  root.querySelector(".questions").prepend(pinned);
}

/** Put the page's markup into `place`, and return its connected boxes. */
function showSheet(place, page, typed, handlers) {
  const root = marked("div.sheet", page.html);
  place.replaceChildren(root);
  showTutorState();
  const figure = root.querySelector(".statement :is(.node, .placed)")?.closest(".statement > *");
  figure?.after(root.querySelector(".under-drawing"));
  // What is said of a part goes under the table that has its boxes, which a later part may hold.
  for (const part of all(".in-table", root).reverse()) {
    const holder = root.querySelector(`[name^="${part.dataset.part}."][data-entry]`)?.closest(".part") ?? part;
    if (holder !== part) holder.querySelector(".feedback").before(part.querySelector(".feedback"));
  }
  addPinnedCopy(root);
  all("[data-kept]", root).forEach(rememberFolding);
  watchScrolling(root, handlers.signal);
  const height = new ResizeObserver(([{ target }]) => root.style.setProperty("--statement", `${target.offsetHeight}px`));
  height.observe(root.querySelector(".statement"));
  handlers.signal.addEventListener("abort", () => height.disconnect());
  return connectSheet(root, page, typed, handlers);
}
