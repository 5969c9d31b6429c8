/** Tells Epic from Space Hulk by what the API's data holds, and never by a rule set's name. */

/**
 * Whether it is played on an open table, and not on a board of squares.
 * @param {object} thing A view, a mission or a mission's summary.
 * @returns {boolean}
 */
export function hasTable(thing) {
  return "table" in thing;
}

/** @param {Api.Of<"MissionSummary">[]} missions */
export function onSquares(missions) {
  return missions.filter((each) => !hasTable(each));
}
