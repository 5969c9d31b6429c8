/** A button that plays an action, and shows it on the table while it is pointed at. */

import { button, caption } from "../../play/screen/buttons.js";
import { keyOf } from "../acting/hand.js";
import { icon } from "../table/figures.js";
import { labelOf, terms } from "./labels.js";

/**
 * @param {Epic.Action} action
 * @param {import("./screen.js").Screen} screen
 * @param {import("../../lib/dom.js").Props & {key?: string, text?: string}} [props]
 */
export function actionButton(action, screen, { text, ...props } = {}) {
  const { controls } = screen;
  const { hand, trials } = controls;
  const whose = action.piece && !hand.isFreeChoice ? `${action.piece}: ` : "";
  const words = caption(text ?? `${whose}${labelOf(action)}`, terms(action, trials.of(action)));
  return button(
    [action.order && icon(`order-${action.order}`), words],
    () => controls.take(action),
    {
      "data-action": JSON.stringify(action),
      "data-name": keyOf(action),
      onpointerenter: (/** @type {PointerEvent} */ event) =>
        event.pointerType === "touch" || screen.preview(action),
      onpointerleave: () => screen.preview(undefined),
      ...props,
    },
  );
}
