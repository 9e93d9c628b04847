/** One attempt at one operation. */

import type { Address } from "./address.js";
import { errorOf, Internal, InvalidRequest, NeverSent, NotFound, Unavailable } from "./errors.js";
import { ROUTES } from "./generated.js";
import { parsedOrNull, toJson } from "./json.js";
import type { Fields, Operation } from "./types.js";

const NEVER_CONNECTED = [
  "EAI_AGAIN",
  "ECONNREFUSED",
  "EHOSTUNREACH",
  "ENETUNREACH",
  "ENOTFOUND",
  "UND_ERR_CONNECT_TIMEOUT",
];

export async function request({ url, key }: Address, name: Operation, fields: Fields, seconds: number) {
  const { target, body } = urlAndBody(name, fields);
  const { host } = new URL(url);
  let response: Response;
  let text: string;
  try {
    response = await fetch(url + target, {
      method: ROUTES[name][0],
      headers: {
        "Content-Type": "application/json",
        "X-Memobus-Timeout": String(seconds),
        ...(key && { Authorization: `Bearer ${key}` }),
      },
      body,
      redirect: "manual",
      signal: AbortSignal.timeout(Math.ceil(seconds * 1000)),
    });
    text = await response.text();
  } catch (cause) {
    throw connectionError(cause as Error, name, host, seconds);
  }
  return replyIn(response, text, name, host);
}

function connectionError(cause: Error, name: Operation, host: string, seconds: number): Unavailable {
  if (cause.name === "TimeoutError") {
    return new Unavailable(`${name} got no answer within ${seconds} s`, { cause });
  }
  if (NEVER_CONNECTED.includes((cause.cause as { code?: string } | undefined)?.code ?? "")) {
    return new NeverSent(`cannot connect to memobus at ${host}; is it running?`, { cause });
  }
  return new Unavailable(`the connection to memobus at ${host} broke`, { cause });
}

function replyIn({ status, headers }: Response, text: string, name: Operation, host: string): unknown {
  const reply = parsedOrNull(text);
  if (status === 200) {
    if (reply !== null && typeof reply === "object") return reply;
    throw new Internal(`the reply to ${name} is not one of memobus's; check the URL`);
  }
  const { code, message, field } = reply?.error ?? {};
  const retryAfter = /^\d+$/.test(headers.get("retry-after") ?? "")
    ? Number(headers.get("retry-after"))
    : null;
  if (typeof code === "string" && typeof message === "string") {
    throw errorOf(code, message, { field, retryAfter });
  }
  throw new Unavailable(`${host} answered ${status}, and not as memobus does`, { retryAfter });
}

/** Puts each field where the route wants it. */
function urlAndBody(name: Operation, fields: Fields): { target: string; body?: string } {
  const [method, template] = ROUTES[name];
  const rest: Fields = JSON.parse(toJson(name === "export" ? { ...fields, paged: true } : fields));
  const path = template.replace(/\{(\w+)\}/g, (_, field: string) => {
    const step = pathSegment(field, rest[field]);
    delete rest[field];
    return step;
  });
  if (method !== "GET" && method !== "DELETE") return { target: path, body: toJson(rest) };
  const pairs = Object.entries(rest).flatMap(([field, value]) =>
    [value ?? []].flat().map((each) => `${encoded(field, field)}=${encoded(field, each)}`),
  );
  return { target: `${path}?${pairs.join("&")}` };
}

function pathSegment(field: string, value: unknown): string {
  if (value === undefined || value === null) throw new InvalidRequest(`${field}: Field required`, { field });
  // These would name another route.
  if (/\/|^\.*$/.test(String(value))) throw new NotFound(`${field}: nothing has this ${field}`, { field });
  return encoded(field, value);
}

function encoded(field: string, value: unknown): string {
  try {
    return encodeURIComponent(typeof value === "object" ? toJson(value) : String(value));
  } catch (cause) {
    // Replacing it, as URLSearchParams does, could make two people's ids one.
    throw new InvalidRequest(`${field}: it holds half a surrogate pair`, { field, cause });
  }
}
