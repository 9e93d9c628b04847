/** Names for the generated types. */

import type { components } from "./generated.js";

/** The API's models by name, such as `Models["Memory"]`. */
export type Models = Omit<components["schemas"], "Requests" | "Replies">;
export type Operation = keyof components["schemas"]["Requests"];
export type Request<Name extends Operation> = components["schemas"]["Requests"][Name];
export type Reply<Name extends Operation> = components["schemas"]["Replies"][Name];

export type ListOperation = {
  [Name in Operation]: Reply<Name> extends { next_cursor: unknown; items: unknown[] } ? Name : never;
}[Operation];
export type Item<Name extends ListOperation> = Reply<Name> extends { items: (infer Each)[] } ? Each : never;

export type Fields = Record<string, unknown>;
