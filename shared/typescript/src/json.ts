/** JSON, with the API's errors. */

import { InvalidRequest } from "./errors.js";

export function toJson(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch (cause) {
    throw new InvalidRequest("the request cannot be sent as JSON", { cause });
  }
}

export function jsonBytes(value: unknown): number {
  return new TextEncoder().encode(toJson(value)).length;
}

export function parsedOrNull(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
