/** How a game of Epic is shown, in play and in a replay. */

import { pieceCard } from "./panels/piece-card.js";
import { objectivesPanel, statusPanel } from "./panels/status.js";
import { createTable } from "./table/table.js";

/** @type {import("../looks.js").Look} */
export const look = { createBoard: createTable, statusPanel, objectivesPanel, pieceCard };
