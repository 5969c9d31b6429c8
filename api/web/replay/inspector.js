/** The card of the piece that the viewer has chosen, on the board or from a list. */

import { fill, h } from "../lib/dom.js";
import { words } from "../lib/words.js";

/**
 * A piece stays chosen through the moments in which it is not in play.
 * @param {import("./player.js").Player} player
 * @param {import("./player.js").Board} board
 * @param {import("../panels/piece-card.js").Glossary} glossary
 * @param {import("../looks.js").Look} look
 */
export function createInspector(player, board, glossary, look) {
  let chosen = "";
  let listed = "";
  const list = h("select", { "aria-label": "Piece", onchange: () => choose(list.value) });
  const card = h("div", { hidden: true });
  player.addEventListener("change", show);
  return { list, card, choose };

  /** @param {string} id Empty for none. */
  function choose(id) {
    chosen = id;
    show();
    if (!card.hidden) card.scrollIntoView({ block: "nearest" });
  }

  function show() {
    const { pieces } = player.view;
    const piece = pieces.find(({ id }) => id === chosen);
    const ids = pieces.map(({ id }) => id).join();
    if (ids !== listed || !list.length) {
      listed = ids;
      const options = pieces.map(({ id, unit }) =>
        h("option", { value: id }, `${id} ${words(unit)}`),
      );
      fill(list, h("option", { value: "" }, "Piece…"), options);
    }
    list.value = piece?.id ?? "";
    card.hidden = !piece;
    fill(card, piece && look.pieceCard(piece, player.reel.ruleset, glossary, player.view));
    board.mark({ selected: piece?.id });
  }
}
