/** The buttons that shape a draft, and confirm it. */

import { button } from "../../play/screen/buttons.js";
import { turnable } from "../acting/drafts.js";
import { actionButton } from "./buttons.js";

/** @typedef {import("../acting/controls.js").Controls} Controls */

/** @param {import("./screen.js").Screen} screen */
export function confirmButton(screen) {
  const { hand, trials } = screen.controls;
  const disabled = !!trials.of(hand.draft)?.refusal;
  return actionButton(hand.draft, screen, {
    text: "Confirm",
    class: "primary",
    "data-name": "confirm",
    disabled,
  });
}

/** @param {Controls} controls */
export function shapingButtons(controls) {
  const { hand } = controls;
  const { draft, waypoints, view } = hand;
  const isPath = draft?.type === "move" && draft.path?.length > 0 && !draft.target;
  const isRetreat = view.segment === "fall_back";
  const pinning = { key: "W", "aria-pressed": waypoints.length === draft?.path?.length };
  return [
    isPath && button("Waypoint", () => controls.addWaypoint(), pinning),
    ...(turnable(hand) ? facingButtons(controls) : []),
    isPath && !isRetreat && flagButton("more", "Part move", controls),
    isPath &&
      isRetreat &&
      hand.piece(draft.piece).kind === "vehicle" &&
      flagButton("reverse", "Reverse", controls),
    (waypoints.length > 0 || !!draft?.targets) && button("Back", () => controls.shorten()),
    (draft || hand.chosenTool) && button("Cancel", () => controls.cancel()),
  ];
}

/** @param {Controls} controls */
function facingButtons(controls) {
  return [
    button("Face…", () => controls.toggleFacing(), {
      key: "F",
      "aria-pressed": controls.hand.isFacing,
    }),
    button("↺", () => controls.rotate(-1), {
      key: "Q",
      "aria-label": "Turn left",
      class: "epic-turn",
    }),
    button("↻", () => controls.rotate(1), {
      key: "R",
      "aria-label": "Turn right",
      class: "epic-turn",
    }),
  ];
}

/** @param {"more" | "reverse"} flag @param {string} text @param {Controls} controls */
function flagButton(flag, text, controls) {
  const { hand } = controls;
  const toggle = () => controls.propose({ ...hand.draft, [flag]: !hand.draft[flag] || undefined });
  const title =
    flag === "more" ? "Keep the move open, so that troops can get off on the way" : null;
  return button(text, toggle, { "aria-pressed": !!hand.draft[flag], title });
}
