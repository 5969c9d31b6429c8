/** Keeps elements in step with plain data, and draws again only those whose data has changed. */

import { svg } from "../lib/dom.js";

/** @template Data */
export class Keyed {
  element = svg("g");
  /** @type {Map<string, {text: string, node: SVGElement}>} */
  #drawn = new Map();
  #draw;
  #parentOf;

  /**
   * @param {(data: Data) => SVGElement} draw
   * @param {(data: Data) => Element | undefined} [parentOf] Where it goes, if not in `element`.
   */
  constructor(draw, parentOf) {
    this.#draw = draw;
    this.#parentOf = parentOf;
  }

  /** @param {Iterable<[string, Data]>} entries */
  update(entries) {
    const stale = this.#drawn;
    this.#drawn = new Map();
    for (const [key, data] of new Map(entries)) {
      const text = JSON.stringify(data);
      if (stale.get(key)?.text === text) {
        this.#drawn.set(key, stale.get(key));
        stale.delete(key);
      } else {
        const node = this.#draw(data);
        (this.#parentOf?.(data) ?? this.element).append(node);
        this.#drawn.set(key, { text, node });
      }
    }
    for (const { node } of stale.values()) node.remove();
  }

  /** @param {string} key */
  get(key) {
    return this.#drawn.get(key)?.node;
  }
}
