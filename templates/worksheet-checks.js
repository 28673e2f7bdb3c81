// Points out boxes that the grader could not read. Nothing here knows what is right.

const NUMBER = /^[-+−–正负]? ?(?:[\d.]*\d\.?(?: ?\/ ?[\d.]+)?|∞|inf(?:inity|ty)?|oo|无穷大?)$/;

const symbolsOf = (part) => JSON.parse(part.dataset.symbols ?? "[]");

/** [control, reason] for each control of the part that needs another look. */
function warnings(part) {
  const readable = (text) => NUMBER.test(fold(text)) || symbolsOf(part).includes(fold(text));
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
  return element("a", text, { href: `#${control.closest(".part").id}` });
}

function listWarnings(target, found) {
  const text = found.map(([, reason]) => reason).join("");
  if (target.textContent === text) return; // A screen reader would repeat it.
  const item = ([control, reason]) =>
    element("li", target.closest(".part") ? reason : linkTo(control, reason));
  target.replaceChildren(...found.map(item));
}

/** Mark the doubtful boxes, except one that is still being filled in. */
function showWarnings() {
  const busy = document.activeElement.closest(".box");
  for (const part of all(".part.cells")) {
    const found = warnings(part).filter(
      ([control]) => control.closest(".box") !== busy || control.hasAttribute("aria-invalid"),
    );
    for (const input of all(".box input", part)) input.removeAttribute("aria-invalid");
    for (const [control] of found) control.setAttribute("aria-invalid", "true");
    listWarnings(part.querySelector(".doubts"), found);
  }
}

// A new line of warning moves the page, so it waits for the click that took the focus to end.
for (const type of ["click", "keyup", "input"]) document.addEventListener(type, showWarnings);
