/** Where a record's file is chosen or dropped. */

import { fill, h } from "../lib/dom.js";
import { ALL, loadReel } from "./reel.js";
import { showReplay } from "./screen.js";
import { uploadedFile } from "./sources.js";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function offerUpload(root, signal) {
  /** Aborts when another file takes the place of this one. */
  let showing = new AbortController();
  const input = h("input", { type: "file", class: "visually-hidden" });
  const news = h("div", { class: "stack", role: "status" });
  const card = h(
    "section",
    { class: "card notice" },
    h("h1", {}, "Replay a game"),
    h(
      "label",
      { class: "replay-drop" },
      input,
      h("span", { class: "button primary" }, "Choose a record"),
      h("span", { class: "muted" }, "or drop its file here"),
    ),
    news,
    h(
      "p",
      { class: "muted" },
      "A record is the file that a replay's Download button gives, or that ",
      h("code", {}, "hulkcore play --save"),
      " writes. The server reads it, and keeps nothing. Finished games on this server are listed under ",
      h("a", { href: "#/" }, "Play"),
      ".",
    ),
  );

  input.addEventListener("change", () => open(input.files[0]));
  root.addEventListener("dragover", (event) => {
    event.preventDefault();
    card.classList.add("replay-dragged");
  });
  root.addEventListener("dragleave", () => card.classList.remove("replay-dragged"));
  root.addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  });
  signal.addEventListener("abort", () => showing.abort());
  begin();

  function begin() {
    showing.abort();
    showing = new AbortController();
    input.value = "";
    fill(news);
    fill(root, card);
    document.title = "Replay a game";
  }

  /** @param {File} [file] */
  async function open(file) {
    card.classList.remove("replay-dragged");
    if (!file) return;
    begin();
    const { signal } = showing;
    const progress = h("progress", { "aria-label": "Progress" });
    fill(news, h("p", {}, `Reading ${file.name}…`), progress);
    try {
      const source = await uploadedFile(file, signal);
      const reel = await loadReel(source, ALL, (share) =>
        progress.setAttribute("value", `${share}`),
      );
      await showReplay(root, source, reel, { onOpenAnother: begin, signal });
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof TypeError) reportError(error); // a fault in the client, not a refusal
      fill(root, card);
      const reason = `${file.name} cannot be shown: ${error.message.replace(/\.$/, "")}.`;
      fill(news, h("p", { class: "danger", role: "alert" }, reason));
    }
  }
}
