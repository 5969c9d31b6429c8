/** The key that some servers want before they create a game, or do other costly work. */

import { Problem } from "./api.js";
import { dialog } from "./dialogs.js";
import { h } from "./dom.js";
import { field } from "./fields.js";

/** Kept only as long as the page, since it can also delete every game. @type {string | undefined} */
let key;

/**
 * Makes the request, and again with a key from the user for as long as the server wants one.
 * @template Reply
 * @param {(token: string | undefined) => Promise<Reply>} request
 * @returns {Promise<Reply>}
 */
export async function asOperator(request) {
  for (;;) {
    try {
      return await request(key);
    } catch (error) {
      if (!(error instanceof Problem && error.code === "operator_key_required")) throw error;
      key = await askForKey(key !== undefined);
      if (key === undefined) throw new Error("This server needs its operator's key for that.");
    }
  }
}

/**
 * @param {boolean} wasWrong
 * @returns {Promise<string | undefined>}
 */
function askForKey(wasWrong) {
  const input = h("input", {
    type: "password",
    required: true,
    autofocus: true,
    pattern: "[ -~]+",
  });
  const form = h(
    "form",
    { method: "dialog", class: "stack" },
    h("p", {}, wasWrong ? "That is not the key." : "Only this server's operator may do that."),
    field("Operator key", input),
    h("div", { class: "row end" }, h("button", { class: "primary", value: "yes" }, "Continue")),
  );
  const box = dialog("The operator's key", form);
  return new Promise((resolve) => {
    box.addEventListener("close", () => {
      resolve(box.returnValue === "yes" ? input.value.trim() : undefined);
    });
  });
}
