// The sheet's controls. "Values" are what they hold, by name, without those that are empty.

const parts = all(".part");
const controls = all(".part [name]");
const controlOf = (echo) => document.getElementsByName(echo.dataset.of)[0];
const redraws = all("[data-tree]").map(connectTree);

const isTick = (control) => control.type === "radio" || control.type === "checkbox";
const entered = (control) => (isTick(control) && !control.checked ? "" : control.value);
const slotsOf = (box) => all("[name]", box).map((control) => control.value.trim());
const isUnfinished = (box) => slotsOf(box).some(Boolean) && !slotsOf(box).every(Boolean);
const partOf = (name) => name.split(".")[0];

function valuesOf(some = controls) {
  const filled = some.filter((control) => entered(control).trim());
  return Object.fromEntries(filled.map((control) => [control.name, entered(control)]));
}

/** The ids of the parts that have any of the values, in the sheet's order. */
function partsIn(values) {
  const found = new Set(Object.keys(values).map(partOf));
  return parts.map((part) => part.dataset.part).filter((id) => found.has(id));
}

function only(values, test) {
  return Object.fromEntries(Object.entries(values).filter(([name]) => test(name)));
}

const isBlank = (values) => !Object.keys(values).length;
const missingFrom = (other, values) =>
  only(values, (name) => values[name].trim() !== other[name]?.trim());
const areSame = (one, other) => isBlank(missingFrom(one, other)) && isBlank(missingFrom(other, one));

/** `first`, and the parts of `second` that it leaves empty. A part is never a mixture of the two. */
function combined(first, second) {
  const answered = partsIn(first);
  return { ...only(second, (name) => !answered.includes(partOf(name))), ...first };
}

/** What the named control can be set to, or null if it takes any text. */
function optionsOf(name) {
  const named = [...document.getElementsByName(name)];
  const options = named[0].options ?? named.filter(isTick);
  return options.length ? [...options].map((option) => option.value) : null;
}

function put(control, value) {
  if (isTick(control)) control.checked = control.value === value;
  else if (control.value !== value) control.value = value;
}

/** Bring all that follows from the controls up to date: figures, printed copies and the count. */
function redrawFields() {
  for (const copy of all("[name] + .printed")) {
    const control = copy.previousElementSibling;
    setText(copy, control.selectedOptions?.[0]?.text ?? control.value);
  }
  for (const echo of all(".echo")) {
    const text = controlOf(echo).value.trim().replace(/inf$/i, "∞").replace("-", "−");
    setText(echo.querySelector("text"), text.length > 6 ? `${text.slice(0, 4)}…` : text);
  }
  for (const none of all(".none input")) {
    none.disabled ||= !isBlank(valuesOf(all(".box [name]", none.closest(".part"))));
  }
  for (const redraw of redraws) redraw();
  const done = partsIn(valuesOf()).length;
  setText(byId("progress"), say("progress", { done, all: parts.length }));
}

/** Make the controls work. `edited` is given the controls that the student has just changed. */
function connectFields(edited) {
  for (const control of controls) {
    control.addEventListener("input", () => {
      const none = control.closest(".boxes")?.parentElement.querySelector(".none :checked");
      if (none) none.checked = false;
      edited(none ? [control, none] : [control]);
    });
  }

  // A line wraps when it is long, but it stays one line. Enter still ends a Chinese input method's word.
  for (const line of all(".line textarea")) {
    line.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) event.preventDefault();
    });
  }

  for (const echo of all(".echo")) echo.addEventListener("click", () => controlOf(echo).focus());

  for (const button of all(".unchoose")) {
    button.addEventListener("click", () => {
      const radios = all("input", button.parentElement);
      for (const radio of radios) radio.checked = false;
      radios[0].focus(); // The button is about to be hidden.
      edited(radios);
    });
  }

  all(".signs").forEach(connectSigns);
}

function connectSigns(signs) {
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
      field.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
}
