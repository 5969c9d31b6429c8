/** The keys of a mission, read off the server's JSON Schema. */

import { get } from "../lib/api.js";
import { dialog } from "../lib/dialogs.js";
import { fill, h } from "../lib/dom.js";

/**
 * @typedef {Record<string, any>} Schema
 * @typedef {{path: string, table: Schema}} Section
 */

/** They have hundreds of keys, which a page of the manual explains. */
const LEFT_OUT = "HouseRules";
const TYPES = { boolean: "true or false", string: "text", object: "a table" };

/** @param {AbortSignal} signal */
export async function showKeys(signal) {
  /** @type {Schema} */
  const root = await get("v1/mission-schema", { signal });
  const sections = sectionsOf(root);
  const list = h("div", { class: "editor-scroller editor-keys", tabindex: 0 });
  const label = "Find a key or a word";
  const search = h("input", { type: "search", "aria-label": label, placeholder: label });
  search.addEventListener("input", filter);
  filter();
  const link = h(
    "a",
    { href: "v1/mission-schema", download: "mission.schema.json" },
    "JSON Schema",
  );
  const footer = h("p", { class: "muted" }, "A text editor can use these as a ", link, ".");
  dialog("The keys of a mission", search, list, footer);

  function filter() {
    const wanted = search.value.trim().toLowerCase();
    const found = sections.flatMap((section) => drawn(section, root, wanted));
    fill(list, found.length ? found : h("p", {}, "No key has that word."));
  }
}

/**
 * Each table that can be reached from the top, under the keys that lead to it.
 * @param {Schema} root
 */
function sectionsOf(root) {
  /** @type {Section[]} */
  const sections = [];
  /** @type {(schema: Schema, path: string[]) => void} */
  const visit = (schema, path) => {
    if (nameOf(schema) === LEFT_OUT) return;
    const table = resolved(schema, root);
    if (table.properties && !sections.some((each) => each.table === table)) {
      sections.push({ path: path.join("."), table });
      for (const [key, inner] of Object.entries(table.properties)) visit(inner, [...path, key]);
    }
    for (const inner of [table.items, table.additionalProperties, ...(table.anyOf ?? [])]) {
      if (inner) visit(inner, path);
    }
  };
  visit(root, []);
  return sections;
}

/**
 * @param {Section} section
 * @param {Schema} root
 * @param {string} wanted
 */
function drawn({ path, table }, root, wanted) {
  const rows = Object.entries(table.properties).map(([key, schema]) => {
    const explained = (schema.anyOf ?? []).filter((/** @type {Schema} */ each) => "const" in each);
    const isRequired = table.required?.includes(key);
    return h(
      "div",
      {},
      h("dt", {}, h("code", {}, key), isRequired && h("small", {}, " required")),
      h(
        "dd",
        {},
        withCode(schema.description),
        explained.length ? explained.map(choiceRow) : h("small", {}, ` ${values(schema, root)}`),
      ),
    );
  });
  const kept = rows.filter((row) => `${path} ${row.textContent}`.toLowerCase().includes(wanted));
  if (!kept.length) return [];
  return [
    h("h3", {}, path || "At the top"),
    h("p", { class: "muted" }, withCode(table.description)),
    h("dl", {}, kept),
  ];
}

/** @param {Schema} choice */
function choiceRow(choice) {
  return h("p", {}, h("code", {}, choice.const), ": ", withCode(choice.description));
}

/**
 * @param {Schema} given
 * @param {Schema} root
 * @returns {string}
 */
function values(given, root) {
  const schema = resolved(given, root);
  if (schema.anyOf)
    return schema.anyOf.map((/** @type {Schema} */ each) => values(each, root)).join("; or ");
  if (schema.enum) return schema.enum.join(", ");
  if ("const" in schema) return String(schema.const);
  if (schema.type === "integer") return `${schema.minimum} to ${schema.maximum}`;
  if (nameOf(given) === "Square") return "[x, y] or [x, y, level]";
  if (schema.maxItems === 2 && schema.minItems === 2) return "two corners";
  if (schema.items && resolved(schema.items, root).properties) return "a list of tables";
  if (schema.type === "array") return `a list, each ${values(schema.items, root)}`;
  return nameOf(given) === "Name" ? "a name" : TYPES[/** @type {keyof TYPES} */ (schema.type)];
}

/** @param {Schema} schema */
function nameOf(schema) {
  return schema.$ref?.split("/").at(-1);
}

/**
 * @param {Schema} schema
 * @param {Schema} root
 * @returns {Schema}
 */
function resolved(schema, root) {
  return root.$defs[nameOf(schema)] ?? schema;
}

/** @param {string} text */
function withCode(text) {
  return text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));
}
