// Play the Marines against the server's bot. api.d.ts is generated from the OpenAPI document.
import { randomUUID } from "node:crypto";
import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

type Schemas = components["schemas"];

const baseUrl = process.env.API ?? "http://127.0.0.1:8000";
const api = createClient<paths, `application/${string}`>({ baseUrl }); // JSON, and not streams

function fail(problem: Schemas["ProblemDocument"]): never {
  const faults = problem.code === "invalid_request" ? problem.errors.map((e) => e.where) : [];
  throw new Error([problem.code, problem.detail, ...faults].join(": "));
}

function must<T>({ data, error }: { data?: T; error?: Schemas["ProblemDocument"] }): T {
  if (error) fail(error);
  if (data === undefined) throw new Error("the reply is empty");
  return data;
}

/** A view's `decision` gives the type of its `pending`. */
function question(view: Schemas["LiveView"]): string {
  switch (view.decision) {
    case "react":
      return `react with ${view.pending.witnesses.join(" or ")}`;
    case "place":
      return `place ${view.pending.remaining} more from ${view.pending.blip}`;
    case "deploy":
    case "face":
      return `${view.decision} ${view.pending.piece}`;
    default: // later versions add decisions, and their actions are listed like any others
      return view.decision;
  }
}

/** An event's `type` gives its other keys. Every event has a text to fall back on. */
function caption(event: Schemas["Event"]): string {
  switch (event.type) {
    case "shot":
      return `${event.piece} rolls ${event.dice.join(", ")} at ${event.target ?? "a door"}`;
    case "moved":
      return `${event.piece}: ${event.from ?? event.entry} -> ${event.to}`;
    default:
      return event.text;
  }
}

/** The best attack that is worth its risk, or else overwatch, or else whatever comes last. */
function choose(choices: Schemas["Choice"][]): Schemas["Action"] | undefined {
  const gain = (choice: Schemas["Choice"]) => choice.kill - choice.killed;
  const [attack] = choices.filter((each) => gain(each) > 0).sort((a, b) => gain(b) - gain(a));
  const watch = choices.find(({ action }) => action.type === "overwatch" && !action.cp);
  return (attack ?? watch ?? choices.at(-1))?.action;
}

const { id, tokens } = must(
  await api.POST("/v1/games", {
    body: {
      mission: "suicide-mission",
      seed: process.argv[2] ?? null,
      seats: { stealers: { bot: "heuristic" } },
    },
  }),
);
const path = { game_id: id };
const headers = { Authorization: `Bearer ${tokens.marines}` };
console.log(`Playing game ${id}`);

async function act(): Promise<void> {
  const route = "/v1/games/{game_id}/actions";
  const { version, actions } = must(await api.GET(route, { headers, params: { path } }));
  const action = choose(actions);
  if (!action) return;
  const params = { path, header: { "Idempotency-Key": randomUUID() } };
  const { error } = await api.POST(route, { headers, params, body: { version, action } });
  if (error?.code === "stale_version") console.log(`Too late: it is version ${error.version}`);
  else if (error) fail(error);
}

for (let after = 0, over = false; !over; ) {
  const params = { path, query: { after, wait: 20 } };
  const { events } = must(await api.GET("/v1/games/{game_id}/events", { headers, params }));
  for (const event of events) {
    console.log(`${event.seq} ${caption(event)}`);
    after = event.seq;
  }
  const view = must(await api.GET("/v1/games/{game_id}", { headers, params: { path } }));
  if (view.decision === null) {
    over = after === view.seq;
    if (over) console.log(`Winner: ${view.result.winner ?? "nobody"} (${view.result.reason})`);
  } else if (view.to_act === view.seat) {
    console.log(`? ${question(view)}`);
    await act();
  }
}
