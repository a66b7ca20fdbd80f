/** Small helpers for building the page. Strings always become text, never markup. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

const SVG = "http://www.w3.org/2000/svg";
/** What each control does. It is kept apart from the node, so that `refresh` can renew it. */
const actions = /** @type {WeakMap<Node, (node: Node) => void>} */ (new WeakMap());

/**
 * Sets attributes. `false` and `undefined` remove one, and an unchanged one is left alone.
 * @param {Element} node
 * @param {Attributes} attributes
 */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== text) node.setAttribute(name, text);
  }
}

/**
 * Replaces a node's children, skipping those that are absent.
 * @param {Element} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  set(node, attributes);
  fill(node, ...children);
  return node;
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS(SVG, tag);
  set(node, attributes);
  fill(node, ...children);
  return node;
}

/**
 * @param {Attributes} attributes
 * @param {() => void} press
 * @param {Child[]} children
 */
export function button(attributes, press, ...children) {
  return on("click", html("button", { type: "button", ...attributes }, ...children), () => press());
}

/**
 * Gives a control its one action.
 * @template {HTMLElement} Control
 * @param {"click" | "change"} event
 * @param {Control} node
 * @param {(node: Control) => void} action It is given the node that is on the page by then.
 */
export function on(event, node, action) {
  actions.set(node, /** @type {(node: Node) => void} */ (action));
  node.addEventListener(event, () => actions.get(node)?.(node));
  return node;
}

/**
 * Makes a node that is kept act as the equal one that was drawn in its place would.
 * @param {Node} kept
 * @param {Node} drawn
 */
function takeActions(kept, drawn) {
  const action = actions.get(drawn);
  if (action) actions.set(kept, action);
  for (const [at, child] of kept.childNodes.entries()) takeActions(child, drawn.childNodes[at]);
}

/**
 * An element of index.html.
 * @param {string} id
 */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Shows new children, unless they look like the old ones. A button that is rebuilt under a finger
 * would lose its click, and one that has the focus would lose that.
 * @param {Element} node
 * @param {Child[]} children
 */
export function refresh(node, ...children) {
  const fresh = html("div", {}, ...children);
  fresh.normalize();
  const spare = [...node.childNodes];
  const focused = spare.findIndex((old) => old.contains(document.activeElement));
  const wanted = [...fresh.childNodes].map((child) => {
    const at = spare.findIndex((old) => old.isEqualNode(child));
    if (at < 0) return child;
    takeActions(spare[at], child);
    return spare.splice(at, 1)[0];
  });
  for (const old of spare) old.remove();
  for (const [at, child] of wanted.entries()) {
    if (node.childNodes[at] !== child) node.insertBefore(child, node.childNodes[at] ?? null);
  }
  const heir = wanted[Math.min(focused, wanted.length - 1)];
  if (!(heir instanceof HTMLElement) || node.contains(document.activeElement)) return;
  const field = heir.querySelector("select, :checked");
  (field instanceof HTMLElement ? field : heir).focus({ preventScroll: true });
}
