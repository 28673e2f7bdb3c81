// Keeps a student's work in the browser, and saves it as one row of CSV.

const sheet = JSON.parse(document.getElementById("sheet").textContent);
const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const say = (key, values) => sheet.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

const parts = all(".part");
const controls = all("main [name]");
const controlOf = (echo) => document.getElementsByName(echo.dataset.of)[0];
const studentField = document.querySelector(".who input");
const redraws = all("[data-tree]").map(connectTree);
const state = { kept: true, unsaved: false, savedOnce: false };

// What has been entered

const isTick = (control) => control.type === "radio" || control.type === "checkbox";
const entered = (control) => (isTick(control) && !control.checked ? "" : control.value);
const slotsOf = (box) => all("[name]", box).map((control) => control.value.trim());
const isUnfinished = (box) => slotsOf(box).some(Boolean) && !slotsOf(box).every(Boolean);

function typedBox(box) {
  const slots = slotsOf(box);
  return `${box.dataset.cell}=${slots.length > 1 ? `(${slots.join(", ")})` : slots[0]}`;
}

/** The part as it would be typed on one line. Half a pair would make its whole table unreadable. */
function typed(part) {
  if (part.dataset.shape !== "cells") return all("[name]", part).map(entered).join("");
  const full = all(".box", part).filter((box) => slotsOf(box).every(Boolean));
  return full.map(typedBox).join("; ") || (part.querySelector(".none :checked") ? "none" : "");
}

/** The boxes that `typed` leaves out, for a column that is not marked. */
function leftOut() {
  const described = (box) => `${box.closest(".part").dataset.part}: ${typedBox(box)}`;
  return all(".box").filter(isUnfinished).map(described).join("; ");
}

// Slips of the pen. Nothing here knows what is right.

const NUMBER = /^[-+−–正负]? ?(?:[\d.]*\d\.?(?: ?\/ ?[\d.]+)?|∞|inf(?:inity|ty)?|oo|无穷大?)$/;

/** Each control of the part that the grader could not read, with the reason. */
function doubts(part) {
  const symbols = JSON.parse(part.dataset.symbols ?? "[]");
  const readable = (text) => NUMBER.test(fold(text)) || symbols.includes(fold(text));
  return all(".box", part).flatMap((box) => {
    const [cell, inputs] = [`${part.dataset.part} ${box.dataset.cell}`, all("input", box)];
    if (isUnfinished(box)) {
      return [[inputs.find((input) => !input.value.trim()), say("unfinished", { cell })]];
    }
    if (slotsOf(box).every((text) => !text || text === "-")) return [];
    if (inputs.length === 1 && NOTHING.test(inputs[0].value)) return [];
    const odd = inputs.filter((input) => !readable(input.value));
    return odd.map((input) => [input, say("odd", { cell, text: input.value })]);
  });
}

function linkTo(control, text) {
  const link = document.createElement("a");
  return Object.assign(link, { href: `#${control.closest(".part").id}`, textContent: text });
}

function list(target, found) {
  const text = found.map(([, reason]) => reason).join("");
  if (target.textContent === text) return; // A screen reader would repeat it.
  target.replaceChildren(
    ...found.map(([control, reason]) => {
      const item = document.createElement("li");
      item.append(target.closest(".part") ? reason : linkTo(control, reason));
      return item;
    }),
  );
}

/** Mark the doubtful boxes, except one that is still being filled in. */
function showDoubts(part) {
  const busy = document.activeElement.closest(".box");
  const found = doubts(part).filter(
    ([control]) => control.closest(".box") !== busy || control.hasAttribute("aria-invalid"),
  );
  for (const input of all(".box input", part)) input.removeAttribute("aria-invalid");
  for (const [control] of found) control.setAttribute("aria-invalid", "true");
  list(part.querySelector(".doubts"), found);
}

// Showing

function refresh() {
  for (const copy of all("[name] + .printed")) {
    const control = copy.previousElementSibling;
    copy.textContent = control.selectedOptions?.[0]?.text ?? control.value;
  }
  for (const echo of all(".echo")) {
    const text = controlOf(echo).value.trim().replace(/inf$/i, "∞").replace("-", "−");
    echo.querySelector("text").textContent = text.length > 6 ? `${text.slice(0, 4)}…` : text;
  }
  for (const none of all(".none input")) {
    none.disabled = all(".box [name]", none.closest(".part")).some((box) => box.value.trim());
    if (none.disabled && none.checked) {
      none.checked = false;
      keep(none);
    }
  }
  for (const redraw of redraws) redraw();
  const done = parts.filter((part) => typed(part).trim()).length;
  byId("progress").textContent = say("progress", { done, all: parts.length });
}

function showOutcome(text, found = []) {
  if (byId("outcome").textContent !== text) byId("outcome").textContent = text;
  list(byId("to-check"), found);
}

// Keeping. Each control has its own entry, so that two tabs cannot undo each other's work.

const entryOf = (control) => `quizgen:${sheet.fingerprint}:${control.name}`;

function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    state.kept = false;
  }
  const [note, text] = [byId("keeping"), say(state.kept ? "kept" : "not_kept")];
  if (note.textContent !== text) note.textContent = text;
  note.classList.toggle("warning", !state.kept);
}

function keep(control) {
  const value = entered(control);
  withStorage((storage) =>
    value ? storage.setItem(entryOf(control), value) : storage.removeItem(entryOf(control)),
  );
}

function put(control, value) {
  if (isTick(control)) control.checked = control.value === value;
  else control.value = value;
}

function restore(some) {
  withStorage((storage) => {
    for (const control of some) put(control, storage.getItem(entryOf(control)) ?? "");
  });
  refresh();
  all(".part.cells").forEach(showDoubts);
}

function changed(control) {
  keep(control);
  refresh();
  state.unsaved = true;
  if (state.savedOnce) showOutcome(say("changed"));
}

function empty(some) {
  for (const control of some) put(control, "");
  some.forEach(keep);
  changed(some[0]);
}

// Saving

/** A leading apostrophe keeps a spreadsheet from running the cell as a formula. */
function csvCell(text) {
  const guarded = /^(?:[\t\r]|\s*[-=+@])/.test(text.normalize("NFKC")) ? `'${text}` : text;
  return /[",;\r\n]|^\s/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

function download(name, rows) {
  const csv = rows.map((row) => `${row.map(csvCell).join(",")}\r\n`).join("");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["\ufeff", csv], { type: "text/csv;charset=utf-8" }));
  link.download = name;
  link.click();
}

function save() {
  const student = sheet.student || studentField.value.trim();
  if (!student) {
    byId("need-student").textContent = say("need_student");
    studentField.focus();
    return;
  }
  const file = `${student.replace(/[^\p{L}\p{N}-]+/gu, "_").slice(0, 40)}-${sheet.variant}.csv`;
  const columns = [
    ["student", student],
    ["variant", sheet.variant],
    ...parts.map((part) => [part.dataset.part, typed(part)]),
  ];
  if (leftOut()) columns.push(["notes", leftOut()]);
  download(file, [columns.map(([title]) => title), columns.map(([, text]) => text)]);
  Object.assign(state, { unsaved: false, savedOnce: true });
  const found = parts.flatMap(doubts);
  showOutcome(say("saved", { file }) + (found.length ? `\n${say("check")}` : ""), found);
  byId("to-check").scrollIntoView({ block: "nearest" });
}

// Wiring

for (const control of controls) control.addEventListener("input", () => changed(control));
studentField?.addEventListener("input", () => byId("need-student").replaceChildren());

// A new line of warning moves the page, so it waits for the click that took the focus to end.
for (const type of ["click", "keyup", "input"]) {
  document.addEventListener(type, () => all(".part.cells").forEach(showDoubts));
}

// A line wraps when it is long, but it stays one line. Enter still ends a Chinese input method's word.
for (const line of all(".line textarea")) {
  line.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) event.preventDefault();
  });
}

for (const echo of all(".echo")) echo.addEventListener("click", () => controlOf(echo).focus());

for (const button of all(".unchoose")) {
  button.addEventListener("click", () => empty(all("input", button.parentElement)));
}

for (const signs of all(".signs")) {
  let field = signs.parentElement.querySelector("[name]");
  signs.parentElement.addEventListener("focusin", ({ target }) => {
    if (target.type === "text") field = target;
  });
  for (const button of signs.children) {
    // The field keeps the focus, and a phone keeps its keyboard open.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("click", () => {
      field.setRangeText(button.textContent, field.selectionStart, field.selectionEnd, "end");
      field.focus();
      changed(field);
    });
  }
}

byId("save").addEventListener("click", save);
byId("clear").addEventListener("click", () => {
  if (confirm(say("confirm_clear"))) empty(controls);
});
addEventListener("storage", ({ key }) => restore(controls.filter((c) => entryOf(c) === key)));
addEventListener("beforeunload", (event) => {
  if (state.unsaved && !state.kept) event.preventDefault();
});

restore(controls);
