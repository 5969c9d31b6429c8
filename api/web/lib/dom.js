/** Builds elements. A string always becomes text, and never markup. */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @typedef {Node | string | number | null | undefined | false} Leaf
 * @typedef {Leaf | (Leaf | Leaf[])[]} Child Null, undefined and false are left out.
 * @typedef {Record<string, unknown>} Props Attributes, and listeners such as `onclick`. `true` sets
 *   an attribute, and false, null or undefined leaves it out, except that `aria-` ones spell booleans.
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, props = {}, ...children) {
  return dressed(document.createElement(tag), props, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {...Child} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, props = {}, ...children) {
  return dressed(document.createElementNS(SVG, tag), props, children);
}

/**
 * Replaces all that an element holds.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  const kept = children.flat(2).filter((each) => each != null && each !== false);
  parent.replaceChildren(...kept.map((each) => (each instanceof Node ? each : String(each))));
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Props} props
 * @param {Child[]} children
 */
function dressed(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (value == null) continue;
    if (name.startsWith("on")) {
      if (value) element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else {
      element.setAttribute(name, String(value));
    }
  }
  fill(element, ...children);
  return element;
}
