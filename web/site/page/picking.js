// Answering with names by clicking them: on the figure, or in a row of keys under the boxes.

const MOST_NAME_KEYS = 20;
const cellsOf = (part) => part.boxes.filter((box) => box.type === "text");
const ticksOf = (part) => part.boxes.filter((box) => ["radio", "checkbox"].includes(box.type));

function pickedNames(part) {
  const ticked = ticksOf(part).filter((tick) => tick.checked);
  const written = part.boxes.filter((box) => !ticksOf(part).includes(box) && box.value.trim());
  const spelled = ({ value }) => part.names?.find((name) => fold(name) === fold(value)) ?? value.trim();
  const start = part.start && cellsOf(part)[0]?.dataset.entry > 0 ? [part.start] : [];
  return [...start, ...[...ticked, ...written].map(spelled)];
}

function pick(sheet, part, name) {
  const [tick, cells] = [ticksOf(part).find((each) => each.value === name), cellsOf(part)];
  if (sheet.closed.has(part.id)) return;
  if (tick) return sheet.set(tick, tick.checked ? "" : name);
  if (!part.names) return sheet.set(part.boxes[0], name);
  const again = part.shape === "set" && cells.find((cell) => fold(cell.value) === fold(name));
  if (again) return sheet.set(again, "");
  const last = cells.findLastIndex((cell) => cell.value.trim());
  if (last < 0 && pickedNames(part)[0] === name) return; // The start is printed already.
  // As in typing, the last cell keeps all that is left over.
  if (cells[last + 1]) sheet.set(cells[last + 1], name);
  else sheet.set(cells[last], `${cells[last].value}, ${name}`);
}

function unpick(sheet, part) {
  const last = cellsOf(part).findLast((cell) => cell.value.trim()) ?? ticksOf(part).findLast((tick) => tick.checked);
  const undone = part.none?.checked ? part.none : last;
  if (undone && !sheet.closed.has(part.id)) sheet.set(undone, "");
}

/** A phone's keyboard is slow for single capitals, and hides the figure. */
function addNameKeys(sheet, part) {
  if (!["list", "set"].includes(part.shape) || !cellsOf(part).length || part.names.length > MOST_NAME_KEYS) return;
  const key = (text, press) => Object.assign(button(text, press), { tabIndex: -1 });
  const names = part.names.toSorted((one, other) => one.localeCompare(other, "en", { numeric: true }));
  const undo = Object.assign(key("", () => unpick(sheet, part)), { className: "undo", ariaLabel: say("undo") });
  const keys = element("div.name-keys", [names.map((name) => key(name, () => pick(sheet, part, name))), undo]);
  keys.dataset.keys = part.id;
  byId(`feedback-${part.id}`).before(keys);
}

/** Each picked node shows its places in the order. What the tutor said of them stays until an edit. */
function redrawNodes(sheet, part) {
  const names = part ? pickedNames(part) : [];
  const told = part?.told?.text === (part && sheet.textOf(part)) ? part?.told : null;
  for (const node of all(".node", sheet.root)) {
    const name = node.dataset.node;
    const places = names.flatMap((each, at) => (each === name ? [at + 1] : []));
    const isWrong = Boolean(told?.wrongNames?.includes(name));
    node.classList.toggle("picked", places.length > 0);
    node.classList.toggle("wrong", isWrong);
    node.classList.toggle("right", !isWrong && places.length > 0 && Boolean(told?.status === "right" || told?.rightNames?.includes(name)));
    node.querySelector("text").textContent = part?.shape === "list" ? places.join(",") : "";
  }
}

/** An undirected path has dashes, since arrows could contradict the figure's. */
function pickedText(part) {
  if (part.none?.checked) return part.isUndirected ? say("yes_instead") : "∅";
  return pickedNames(part).join(part.isUndirected ? " – " : part.shape === "list" ? " → " : ", ");
}

/** Where the answer is either a path or "yes", both can be given beside the figure. */
function addYesButton(sheet, part, row) {
  const yes = button(say("yes_instead"), () => {
    for (const cell of cellsOf(part)) sheet.set(cell, "");
    sheet.set(part.none, part.none.value);
  }, ".yes");
  yes.ariaLabel = `${part.id} ${yes.textContent}`;
  row.querySelector(".undo").before(yes);
}

function connectPicking(sheet) {
  const parts = sheet.parts.filter((part) => "picked" in byId(`part-${part.id}`).dataset);
  const rowOf = (part) => sheet.root.querySelector(`[data-pick="${part.id}"]`);
  let active = parts[0];
  sheet.activate = (part) => {
    if (parts.includes(part)) active = part;
    redraw();
  };

  function redraw() {
    for (const part of parts.filter(rowOf)) {
      rowOf(part).querySelector(".choose").ariaPressed = part === active;
      rowOf(part).querySelector(".picked").textContent = pickedText(part);
      rowOf(part).querySelector(".yes")?.toggleAttribute("disabled", sheet.closed.has(part.id));
      rowOf(part).querySelector(".undo").disabled = sheet.closed.has(part.id) || !sheet.textOf(part);
    }
    for (const keys of all(".name-keys", sheet.root)) keys.hidden = sheet.closed.has(keys.dataset.keys);
    redrawNodes(sheet, active);
  }

  for (const part of sheet.parts.filter((each) => !rowOf(each))) addNameKeys(sheet, part);
  for (const part of parts) {
    if (part.isUndirected && part.none && rowOf(part)) addYesButton(sheet, part, rowOf(part));
    for (const control of part.boxes) control.addEventListener("focus", () => sheet.activate(part));
    rowOf(part)?.addEventListener("click", ({ target }) => {
      if (target.closest(".undo")) unpick(sheet, part);
      sheet.activate(part);
    });
  }
  for (const node of all(".node", sheet.root)) {
    node.addEventListener("click", () => {
      if (sheet.closed.has(active.id)) sheet.activate(parts.find((part) => !sheet.closed.has(part.id)));
      if (!active.names || active.names.includes(node.dataset.node)) pick(sheet, active, node.dataset.node);
    });
  }
  sheet.root.addEventListener("redrawn", redraw);
}
