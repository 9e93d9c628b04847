/** Calls any operation, filling in the ids of the space that an object is bound to. */

import { InvalidRequest } from "./errors.js";
import { ROUTES } from "./generated.js";
import { type Connection, send } from "./sender.js";
import type { Fields, Item, ListOperation, Operation, Reply, Request } from "./types.js";

export type Scope = Partial<Record<"user_id" | "group_id" | "agent_id", string>>;

/** The fields may be left out where none is required. */
type Given<Name extends Operation> =
  Record<string, never> extends Request<Name> ? [fields?: Request<Name>] : [fields: Request<Name>];

export class Calls {
  // A private field, so that logging a client does not print its key.
  readonly #connection: Connection;
  /** @internal */
  readonly scope: Scope;

  /** @internal */
  constructor(connection: Connection, scope: Scope) {
    this.#connection = connection;
    this.scope = scope;
  }

  /** @internal */
  protected get connection(): Connection {
    return this.#connection;
  }

  async call<Name extends Operation>(name: Name, ...[fields]: Given<Name>): Promise<Reply<Name>> {
    return (await this.#send(name, { ...fields })) as Reply<Name>;
  }

  /** Iterate over every item of a list operation, fetching a page at a time. */
  async *items<Name extends ListOperation>(name: Name, ...[fields]: Given<Name>): AsyncGenerator<Item<Name>> {
    let next: Fields = { ...fields };
    do {
      const page = (await this.#send(name, next)) as { items: Item<Name>[]; next_cursor: string | null };
      yield* page.items;
      next = { ...next, cursor: page.next_cursor };
    } while (next.cursor);
  }

  #send(name: Operation, fields: Fields): Promise<unknown> {
    const bound = { ...fields };
    for (const field of ROUTES[name]?.[2] ?? []) {
      const own = this.scope[field];
      if (own !== undefined && String(fields[field] ?? own) !== own) {
        throw new InvalidRequest(`${field}: this space is bound to another`, { field });
      }
      bound[field] = own ?? fields[field];
    }
    return send(this.#connection, name, bound);
  }
}
