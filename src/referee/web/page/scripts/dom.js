// Making elements, and bringing the page into line with them. Text is only ever set as text.

const HANDLERS = ["onclick", "oninput", "onchange", "onload", "onwheel", "onpointercancel"];

/** @typedef {Record<string, string | number | boolean | null | undefined | Function>} Attributes */

/**
 * An element. `selector` is a tag with any classes, as in `button.primary`.
 * @param {string} selector @param {Attributes | null} [attributes] @param {Child[]} children
 */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (HANDLERS.includes(name)) Reflect.set(element, name, value);
    else if (name === "class") classes.push(...(value ? [`${value}`] : []));
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, `${value}`);
    else if (value || value === "") element.setAttribute(name, value === true ? "" : `${value}`);
  }
  if (classes.length) element.className = classes.join(" ");
  element.append(...nodes(children));
  return element;
}

/**
 * @param {string} selector @param {Child} label @param {() => void} onclick
 * @param {Attributes} [attributes]
 */
export function button(selector, label, onclick, attributes) {
  return h(`button${selector}`, { type: "button", onclick, ...attributes }, label);
}

/**
 * Buttons of which one is chosen.
 * @template T
 * @param {string} name @param {Array<[T, Child]>} options @param {T | null} chosen
 * @param {(value: T) => void} choose
 */
export function chooser(name, options, chosen, choose) {
  const buttons = options.map(([value, label]) =>
    button("", label, () => choose(value), { "aria-pressed": value === chosen }),
  );
  return h("div.chooser", { role: "group", "aria-label": name }, buttons);
}

/**
 * A handler that is given the value of its field.
 * @param {(value: string) => void} take @returns {(event: {target: HTMLInputElement}) => void}
 */
export const withValue = (take) => (event) => take(event.target.value);

/**
 * A name, kept from turning the words around it if it is written from right to left.
 * @param {string} name
 */
export const named = (name) => h("bdi", null, name);

/**
 * Change only what differs, so that a tap in progress, the focus and typed text all survive.
 * An element is made afresh when its `data-key` changes.
 * @param {Element} parent @param {Child[]} children
 */
export function update(parent, children) {
  const fresh = nodes(children);
  for (const extra of [...parent.childNodes].slice(fresh.length)) extra.remove();
  fresh.forEach((wanted, index) => {
    const present = parent.childNodes[index];
    if (!present) parent.append(wanted);
    else if (keyOf(present) !== keyOf(wanted)) present.replaceWith(wanted);
    else if (present instanceof Element && wanted instanceof Element)
      updateElement(present, wanted);
    else if (present.nodeValue !== wanted.nodeValue) present.nodeValue = wanted.nodeValue;
  });
}

/** @param {Element} present @param {Element} wanted */
function updateElement(present, wanted) {
  for (const name of present.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") present.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (present.getAttribute(name) !== value) present.setAttribute(name, value);
  }
  for (const handler of HANDLERS) Reflect.set(present, handler, Reflect.get(wanted, handler));
  const value = Reflect.get(wanted, "value");
  update(present, [...wanted.childNodes]);
  const isField = present instanceof HTMLInputElement || present instanceof HTMLSelectElement;
  if (isField && present.value !== value) present.value = value;
}

/** @param {Node} node */
const keyOf = (node) => `${node.nodeName} ${node instanceof HTMLElement && node.dataset.key}`;

/**
 * What is absent leaves a comment, so that the nodes after it keep their places.
 * @param {Child} child @returns {Node[]}
 */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child instanceof Node) return [child];
  return [child || child === 0 ? new Text(`${child}`) : new Comment()];
}
