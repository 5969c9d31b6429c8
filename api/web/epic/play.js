/** What the play page needs for a game of Epic. */

import { Controls } from "./acting/controls.js";
import { listenToKeys } from "./acting/keyboard.js";
import { Screen } from "./screen/screen.js";

/** @type {any} The page treats these as it does Space Hulk's. */
export const play = { Screen, Controls, listenToKeys };
