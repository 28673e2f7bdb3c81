// Typing and ticking: moving from box to box, and boxes that depend on each other.

const isName = (part, box) => box.type === "text" && Boolean(part.names);
const BETWEEN_NAMES = /^(?:[\s,，、;；>→]|[-−–—])+/;

function enter(box) {
  box?.focus();
  box?.select?.();
}

/** The names in `S, A→B`. An empty last one says that the text ends with a separator. */
function typedNames(part, text) {
  const longestFirst = part.names.toSorted((one, other) => other.length - one.length);
  // A tuple may be typed without its brackets: `3,3,1`.
  const commas = Math.max(1, longestFirst[0].split(",").length - 1);
  const otherName = new RegExp(String.raw`^(?:[(（][^)）]*[)）]?|\d+(?:[,，]\d*){1,${commas}}|[^\s,，、;；>→−–—-]+)`);
  const found = [];
  for (let rest = text; ; ) {
    const isBegun = () => part.names.some((name) => name.toLowerCase().startsWith(rest.toLowerCase()));
    if (!isBegun()) rest = rest.replace(BETWEEN_NAMES, "");
    if (isBegun()) return [...found, rest]; // A name may have a space or a comma in it.
    const endsAt = (at) => at === rest.length || BETWEEN_NAMES.test(rest.slice(at));
    const name = longestFirst.find((n) => rest.toLowerCase().startsWith(n.toLowerCase()) && endsAt(n.length));
    const length = name?.length ?? rest.match(otherName)[0].length;
    found.push(rest.slice(0, length));
    rest = rest.slice(length);
    if (!rest) return found;
  }
}

/** Spread the names in one cell over the next ones. The last cell keeps all that is left over. */
function spreadNames(part, box) {
  const cells = writtenIn(part.boxes).slice(writtenIn(part.boxes).indexOf(box));
  if (cells.length === 1) return put(box, box.value.replace(/^[\s,，>]+/, ""));
  const names = typedNames(part, box.value);
  const next = cells[Math.min(names.length, cells.length) - 1];
  names.push(joined(", ", names.splice(cells.length - 1)));
  names.forEach((name, at) => (name || !at) && put(cells[at], name));
  if (next === box) return;
  enter(next);
  if (names[cells.indexOf(next)]) next.setSelectionRange(next.value.length, next.value.length);
}

/** A witness belongs to a "no". */
function settleVerdict({ boxes }, changed) {
  const tick = (option) => boxes.find((box) => isTick(box) && box.value === option);
  if (changed === tick("yes")) writtenIn(boxes).forEach((box) => put(box, ""));
  else if (!isTick(changed) && changed.value.trim()) tick("no").checked = true;
}

/** Make the changes that follow from this one, and return all controls that may have changed. */
function follow(control, isComposing) {
  const part = partFor(control.name);
  if (!part.boxes.includes(control)) return [control];
  if (part.none) part.none.checked = false;
  if (part.shape === "verdict") settleVerdict(part, control);
  if (isName(part, control) && !isComposing) spreadNames(part, control);
  const together = part.names ? part.boxes : controls.filter(({ name }) => name === control.name);
  return [...together, ...(part.none ? [part.none] : [])];
}

/** The control above or below in a table, or undefined. */
function inColumn(control, step) {
  const cell = control.closest("td");
  return cell?.closest("table").rows[cell.parentElement.rowIndex + step]?.cells[cell.cellIndex].querySelector("input, textarea");
}

/** Where a key leads from a box of one line. */
function boxAfterKey(box, key) {
  const part = partFor(box.name);
  const inPageOrder = writtenIn(controls.filter((control) => part.boxes.includes(control)));
  const [before, after] = [-1, 1].map((step) => inPageOrder[inPageOrder.indexOf(box) + step]);
  const reachable = controls.filter((control) => control.dataset.entry && !control.disabled);
  return {
    Enter: after ?? reachable[reachable.indexOf(box) + 1],
    ArrowRight: box.selectionStart === box.value.length && after,
    ArrowLeft: box.selectionEnd === 0 && before,
    Backspace: isName(part, box) && !box.value && before,
    ArrowUp: inColumn(box, -1),
    ArrowDown: inColumn(box, 1),
  }[key];
}

function moveByKey(event) {
  // Enter and the arrows also choose among a Chinese input method's words.
  if (event.isComposing || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
  const next = boxAfterKey(event.target, event.key);
  if (!next) return;
  event.preventDefault();
  enter(next);
}

/** A browser offers no way to take a choice back, so a second click or key does. */
function connectRadio(radio) {
  const untick = () => {
    radio.checked = false;
    edited([radio]);
  };
  radio.addEventListener("click", ({ detail }) => detail < 2 && work?.values()[radio.name] === radio.value && untick());
  radio.addEventListener("keydown", (event) => {
    if (radio.checked && ["Backspace", "Delete"].includes(event.key)) untick();
  });
}

/** One bar of signs serves the box that has the focus. It rides on top of a phone's keyboard. */
function connectSigns(bar, signal) {
  const place = () => bar.style.setProperty("top", `${visualViewport.offsetTop + visualViewport.height}px`);
  for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, place, { signal });
  // The box keeps the focus, and a phone keeps its keyboard open.
  bar.addEventListener("mousedown", (event) => event.preventDefault(), { signal });
  document.addEventListener("focusout", () => bar.replaceChildren(), { signal });
  document.addEventListener("focusin", ({ target: box }) => {
    const signs = (box.type === "text" && partFor(box.name)?.signs) || [];
    const insert = (sign) => () => {
      box.setRangeText(sign, box.selectionStart, box.selectionEnd, "end");
      edited(follow(box));
    };
    const button = (sign) => element("button", sign, { tabIndex: -1, ariaLabel: say("insert", { sign }), onclick: insert(sign) });
    bar.replaceChildren(...signs.map(button));
    place();
  }, { signal });
  // The bar would cover the other boxes of a row at the foot of the window.
  document.addEventListener("click", ({ target }) => {
    if (bar.firstChild && target.type === "text") target.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, { signal });
}

/** `signal` ends the listeners that outlive the boxes, on a page that replaces them. */
function connectFields(signal) {
  for (const control of controls) {
    for (const type of ["input", "compositionend"]) {
      control.addEventListener(type, (event) => edited(follow(control, event.isComposing)));
    }
    if (control.type === "text") control.addEventListener("keydown", moveByKey);
    if (control.type === "radio") connectRadio(control);
  }
  for (const room of rooms) {
    room.addEventListener("input", () => {
      work?.keepWorking({ [room.dataset.room]: room.value });
      redrawCopy(room);
    });
  }
  connectSigns(byId("signs"), signal);
  connectBranches();
}
