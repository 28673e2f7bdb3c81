// Asks before anything is replaced or removed.

const dialog = byId("question");

/**
 * Show the texts and elements of `body`, and resolve to the key of the chosen button, or to "" for
 * Cancel. Cancel has the focus unless there is a field, so a second Enter destroys nothing.
 */
function ask(title, body, choices) {
  const asBlock = (item) => (typeof item === "string" ? element("p", item) : item);
  setText(byId("question-title"), say(title));
  byId("question-text").replaceChildren(...body.filter(Boolean).map(asBlock));
  const buttons = choices.map((choice) => element("button", say(choice), { value: choice }));
  const cancel = element("button", say("cancel"), { value: "", formNoValidate: true });
  byId("question-choices").replaceChildren(...buttons, cancel);
  dialog.returnValue = "";
  dialog.showModal();
  (dialog.querySelector("input") ?? cancel).focus({ preventScroll: true });
  dialog.scrollTop = 0;
  return new Promise((resolve) => {
    const closed = () => {
      byId("question-text").replaceChildren(); // It may hold answers or an ID.
      resolve(dialog.returnValue);
    };
    dialog.addEventListener("close", closed, { once: true });
  });
}

const listing = (ids) => ids.join(say("comma"));

/**
 * Resolve to the page's values joined with `incoming`, or to null for Cancel. The student chooses
 * which to keep where both answer a part. With `always`, the question is put even if none does.
 */
async function askToCombine(title, body, incoming, always = false) {
  const own = valuesOf();
  const differing = partsIn(missingFrom(incoming, own)).filter((id) => partsIn(incoming).includes(id));
  if (!differing.length) {
    return !always || (await ask(title, body, ["combine"])) ? combined(incoming, own) : null;
  }
  const note = say("differing", { parts: listing(differing) });
  const choice = await ask(title, [...body, note], ["prefer_page", "prefer_earlier"]);
  return { prefer_page: combined(own, incoming), prefer_earlier: combined(incoming, own) }[choice] ?? null;
}
