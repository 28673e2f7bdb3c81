// A tree whose branches are pruned by click or keyboard. The part's text field is the only state:
// a click edits the text, and the figure is redrawn from the text.

const WORD = String.raw`(?:(?![至到])[\p{L}\p{N}])+`;
const LINK = String.raw` *(?:[-−–—－]>?|[→~～至到]|\.\.+| to ) *`;
const PHRASE = new RegExp(`${WORD}(?:${LINK}${WORD})*`, "giu");
const NOTHING = /^\s*(?:none|nothing|no|nil|empty|n\/a|[-−/∅无空]|没有|空集)[.。\s]*$/i;

const fold = (text) => text.normalize("NFKC").toLowerCase().trim();

class Tree {
  constructor(pairs) {
    this.parents = new Map(pairs);
    this.nodes = [...this.parents.keys()];
    const inner = new Set(this.parents.values());
    this.leaves = this.nodes.filter((node) => !inner.has(node));
    this.spelled = new Map(this.nodes.map((node) => [fold(node), node]));
    this.longestFirst = [...this.spelled.keys()].sort((a, b) => b.length - a.length);
  }

  children(node) {
    return this.nodes.filter((child) => this.parents.get(child) === node);
  }

  /** The node and its ancestors, from the node up. */
  lineage(node) {
    return node ? [node, ...this.lineage(this.parents.get(node))] : [];
  }

  /** The nodes that hold all of `top`'s subtree except `node`'s. */
  without(top, node) {
    if (this.lineage(top).includes(node)) return [];
    if (!this.lineage(node).includes(top)) return [top];
    return this.children(top).flatMap((child) => this.without(child, node));
  }

  /** Each phrase of the text, with its place and the nodes that it names. */
  phrases(text) {
    return [...text.matchAll(PHRASE)].map((match) => ({
      start: match.index,
      end: match.index + match[0].length,
      nodes: this.named(fold(match[0])),
    }));
  }

  /** `c-f` is the branch down to F, and `l3-l5` a run of leaves, as the grader reads them. */
  named(phrase) {
    const words = phrase.split(new RegExp(LINK, "u"));
    const nodes = words.flatMap((word) => this.runTogether(word));
    if (words.length !== 2 || nodes.length !== 2) return nodes;
    if (this.lineage(nodes[1]).includes(nodes[0])) return [nodes[1]];
    const [first, last] = nodes.map((node) => this.leaves.indexOf(node));
    const run = first >= 0 && first < last && !/[>→]/.test(phrase);
    return run ? this.leaves.slice(first, last + 1) : nodes;
  }

  /** The nodes of `l3` or `l3l4`; none if the word is anything else. */
  runTogether(word) {
    const nodes = [];
    while (word) {
      const name = this.longestFirst.find((spelling) => word.startsWith(spelling));
      if (!name) return [];
      nodes.push(this.spelled.get(name));
      word = word.slice(name.length);
    }
    return nodes;
  }

  cuts(text) {
    return new Set(this.phrases(text).flatMap((phrase) => phrase.nodes));
  }

  pruning(text, node) {
    if (!text.trim() || NOTHING.test(text)) return node;
    return text + (/[,;，；、]\s*$/.test(text) ? "" : ", ") + node;
  }

  /** The text with the node restored. Phrases that do not touch it stay as they were typed. */
  restoring(text, node) {
    for (const { start, end, nodes } of this.phrases(text).reverse()) {
      const kept = nodes.flatMap((top) => this.without(top, node)).join(", ");
      if (kept === nodes.join(", ")) continue;
      const [before, after] = [text.slice(0, start), text.slice(end)];
      if (kept) text = before + kept + after;
      else if (after.trim()) text = before + after.replace(/^[\s,;，；、]+/, "");
      else text = before.replace(/[\s,;，；、]+$/, "");
    }
    return text;
  }
}

/** Tie a part's text field to its figures, and return the function that redraws them. */
function connectTree(part) {
  const tree = new Tree(JSON.parse(part.dataset.tree));
  const field = part.querySelector("[name]");
  const picks = [...document.querySelectorAll(`.picks[data-for="${part.dataset.part}"] .pick`)];
  const pickOf = (node) => picks.find((pick) => pick.dataset.name === node);

  function toggle(pick) {
    const edit = pick.getAttribute("aria-checked") === "true" ? "restoring" : "pruning";
    field.value = tree[edit](field.value, pick.dataset.name);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // The whole tree is one stop for Tab, and the arrow keys move inside it.
  function makeStop(stop) {
    for (const pick of picks) pick.setAttribute("tabindex", pick === stop ? 0 : -1);
  }

  function press(event, pick, at) {
    const neighbours = {
      ArrowLeft: picks[at - 1],
      ArrowRight: picks[at + 1],
      ArrowUp: pickOf(tree.parents.get(pick.dataset.name)),
      ArrowDown: picks.find((child) => tree.parents.get(child.dataset.name) === pick.dataset.name),
    };
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === " " || event.key === "Enter") toggle(pick);
    else if (event.key in neighbours) neighbours[event.key]?.focus();
    else return;
    event.preventDefault();
  }

  picks.forEach((pick, at) => {
    pick.addEventListener("click", () => toggle(pick));
    pick.addEventListener("keydown", (event) => press(event, pick, at));
    pick.addEventListener("focus", () => makeStop(pick));
  });
  makeStop(picks[0]);

  return () => {
    const cuts = tree.cuts(field.value);
    for (const pick of picks) {
      const [node, ...above] = tree.lineage(pick.dataset.name);
      const gone = above.some((ancestor) => cuts.has(ancestor));
      pick.setAttribute("aria-checked", gone || cuts.has(node));
      pick.classList.toggle("cut", !gone && cuts.has(node));
    }
  };
}
