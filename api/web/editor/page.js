/** The editor: a mission's text, beside its picture and its faults. */

import { complain, toast } from "../lib/dialogs.js";
import { fill, h } from "../lib/dom.js";
import { askNewGame } from "../lobby/new-game.js";
import { askForBalance } from "./balance.js";
import { slotAt, written } from "./caret.js";
import { createChecker } from "./checker.js";
import { downloadPicture, downloadText } from "./downloads.js";
import { drafts, keep } from "./drafts.js";
import { askToGenerate } from "./generating.js";
import { askWhatToOpen, fromBuiltIn, fromFile, fromTemplate } from "./opening.js";
import { createPicture } from "./picture.js";
import { showKeys } from "./reference.js";
import { createTextPane } from "./text-pane.js";
import { createVerdict, inOrder } from "./verdict.js";

/**
 * @typedef {import("./drafts.js").Draft} Draft
 * @typedef {import("./checker.js").Check} Check
 */

const NOT_KEPT = "⚠ This browser cannot keep the draft. Download it before you leave.";

/**
 * @param {HTMLElement} root
 * @param {import("../main.js").Visit} visit
 */
export async function open(root, { id, signal }) {
  let draft = id ? await fromBuiltIn(id, signal) : (drafts()[0] ?? fromTemplate());
  if (id) history.replaceState(null, "", "#/editor"); // so that a reload finds the edits

  const text = createTextPane({ onEdit, onCaret });
  const picture = createPicture(onPick);
  const verdict = createVerdict(showFault);
  const checker = createChecker({ onChecked, onTrouble: verdict.showTrouble, signal });
  const notKept = h("p", { class: "editor-warning", role: "alert", hidden: true }, NOT_KEPT);
  const tools = h(
    "div",
    { class: "editor-tools" },
    h("h1", { class: "visually-hidden" }, "Mission editor"),
    tool("Open", () => askWhatToOpen(draft, load, signal)),
    tool("Generate", () => askToGenerate(load, signal)),
    tool("Download", () => downloadText(draft)),
    tool("Keys", () => showKeys(signal)),
    tool(
      "Play",
      ifSound(({ mission }) => askNewGame(mission)),
      "primary",
    ),
    notKept,
  );
  const strip = h(
    "div",
    { class: "editor-strip" },
    picture.caption,
    tool(
      "Balance",
      ifSound(({ mission, ruleset }) => askForBalance(mission, ruleset.sides, signal)),
    ),
    tool(
      "SVG",
      ifSound(({ mission }) => downloadPicture(mission, signal)),
    ),
  );
  const parts = [tools, text.element, picture.element, strip, verdict.element];
  fill(root, h("div", { class: "editor" }, parts));
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), { signal });
  addEventListener("drop", onDrop, { signal });
  addEventListener("keydown", onKey, { signal });
  addEventListener("beforeunload", (event) => notKept.hidden || event.preventDefault(), { signal });
  load(draft);

  /** @param {Draft} opened */
  function load(opened) {
    draft = opened;
    save({});
    text.load(draft.text);
    picture.clear();
    recheck();
    checker.latest();
  }

  /** @param {Partial<Draft>} changes */
  function save(changes) {
    notKept.hidden = keep(draft, changes) || !draft.isEdited;
  }

  function recheck() {
    verdict.wait();
    checker.soon(draft.text);
    onCaret();
  }

  /** @param {string} changed */
  function onEdit(changed) {
    save({ text: changed, isEdited: true });
    recheck();
  }

  function onCaret() {
    picture.followCaret(slotAt(text.caret()));
  }

  /** @param {Check} check */
  function onChecked(check) {
    const title = (check.mission ?? check.sketch)?.name ?? draft.title;
    if (title !== draft.title) save({ title });
    document.title = `${title} · Editor · hulkcore`;
    verdict.show(check);
    text.markFaulty(check.faults.map(({ line }) => line).filter(Boolean));
    picture.show(check).catch(complain);
  }

  /** @param {Api.Of<"MissionFault">} fault */
  function showFault({ line, squares }) {
    if (line) text.goTo(line);
    if (squares.length) picture.reveal(squares[0]);
  }

  /** @param {Api.Square} at */
  async function onPick(at) {
    const slot = slotAt(text.caret());
    if (slot) return text.replace(slot, written(at));
    try {
      await navigator.clipboard.writeText(written(at));
      toast(`Copied ${written(at)}.`);
    } catch {
      toast(`That is ${written(at)}. This browser does not let the page copy it.`);
    }
  }

  /** @param {DragEvent} event */
  function onDrop(event) {
    if (!hasFiles(event)) return;
    event.preventDefault();
    for (const each of document.querySelectorAll("dialog")) each.close();
    fromFile(event.dataTransfer.files[0], signal).then(load).catch(complain);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    downloadText(draft);
  }

  /** @param {(check: Check) => Promise<void>} use */
  function ifSound(use) {
    return async () => {
      const check = await checker.latest();
      if (check.mission) return use(check);
      toast("Mend the mission's faults first.", "error");
      showFault(inOrder(check.faults)[0]);
    };
  }
}

/**
 * A button that takes no second press while the first is being answered.
 * @param {string} label
 * @param {() => unknown} act
 * @param {string} [kind]
 */
function tool(label, act, kind) {
  let isBusy = false;
  async function onclick() {
    if (isBusy) return;
    isBusy = true;
    try {
      await act();
    } catch (error) {
      complain(error);
    } finally {
      isBusy = false;
    }
  }
  return h("button", { class: kind, onclick }, label);
}

/** @param {DragEvent} event */
function hasFiles(event) {
  return event.dataTransfer.types.includes("Files");
}
