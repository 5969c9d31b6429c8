/** Requests to the API. A path, such as `v1/games`, is relative to the page. */

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 5000;
/** Worth another try: no answer, a rate limit, or a server or proxy that is not ready. */
const PASSING_STATUSES = [0, 429, 502, 503, 504];

/**
 * @typedef {object} Options
 * @property {string} [token] A seat's token, or the operator's key.
 * @property {Record<string, unknown>} [query] Null and undefined values are left out.
 * @property {AbortSignal} [signal]
 * @property {boolean} [retry] Try until the server answers or `signal` aborts, under one
 *   `Idempotency-Key`. Only for routes that heed the key, or change nothing.
 * @property {(problem: Problem) => void} [onRetry] Told of each failed try.
 */

/** A refusal, or with the `code` "unreachable" and `status` 0, no answer at all. */
export class Problem extends Error {
  /** @param {{status: number, code: string, detail: string, errors?: Api.FieldError[]}} document */
  constructor({ status, code, detail, errors = [] }, retryAfterSeconds = 0) {
    super(detail);
    this.status = status;
    this.code = code;
    this.detail = detail;
    this.errors = errors;
    this.retryAfterSeconds = retryAfterSeconds;
  }

  get isPassing() {
    return PASSING_STATUSES.includes(this.status);
  }
}

/**
 * @param {string} path
 * @param {Options} [options]
 */
export function get(path, options) {
  return send("GET", path, undefined, options);
}

/**
 * The reply's JSON, or its text if it is of another type.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] Sent as JSON, except that a Blob goes as it is.
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function send(method, path, body, { token, query, signal, retry, onRetry } = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (retry && method !== "GET") headers.set("Idempotency-Key", randomKey());
  const isJson = body !== undefined && !(body instanceof Blob);
  if (isJson) headers.set("Content-Type", "application/json");
  const content = isJson ? JSON.stringify(body) : /** @type {Blob} */ (body);
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(wait * 2, LONGEST_WAIT_MS)) {
    try {
      return await once(withQuery(path, query), { method, headers, body: content, signal });
    } catch (error) {
      if (!(retry && error instanceof Problem && error.isPassing)) throw error;
      onRetry?.(error);
      await pause(Math.max(wait, error.retryAfterSeconds * 1000), signal);
    }
  }
}

/**
 * @param {string} path
 * @param {Record<string, unknown>} [query]
 */
export function withQuery(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `${path}?${search}` : path;
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal?.throwIfAborted();
}

/**
 * @param {string} url
 * @param {RequestInit} init
 */
async function once(url, init) {
  const { reply, text } = await exchange(url, init);
  const data = reply.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
  if (reply.ok) return data;
  const { status } = reply;
  const ofProxy = { status, code: "unexpected_reply", detail: `The server answered ${status}.` };
  throw new Problem(data.code ? data : ofProxy, Number(reply.headers.get("Retry-After")) || 0);
}

/**
 * @param {string} url
 * @param {RequestInit} init
 */
async function exchange(url, init) {
  try {
    const reply = await fetch(url, init);
    return { reply, text: await reply.text() };
  } catch {
    init.signal?.throwIfAborted();
    throw new Problem({ status: 0, code: "unreachable", detail: "The server cannot be reached." });
  }
}

/** `crypto.randomUUID` is missing from a page that another machine serves without TLS. */
function randomKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
