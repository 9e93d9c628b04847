import { Calls } from "./calls.js";
import type { Models, Operation, Request } from "./types.js";

/** An operation's fields, without the space's ids and what the method takes by position. */
type Options<Name extends Operation, Positional extends string = never> = Omit<
  Request<Name>,
  "user_id" | "group_id" | "agent_id" | Positional
>;
type Message = string | Models["NewMessage"];

/** One person's or one group's memory. */
export class Space extends Calls {
  /** Store what was said: one message or any number. A plain string is something the person said. */
  async add(
    messages: Message | readonly Message[],
    options?: Options<"messages.add", "messages">,
  ): Promise<Models["MessagesAdded"]> {
    const listed = [messages].flat().map((each) => (typeof each === "string" ? { content: each } : each));
    if (listed.length === 0) return { stored: 0, duplicates: 0, skipped: 0, message_ids: [] };
    return this.call("messages.add", { ...options, messages: listed });
  }

  /** Wait until what was added has become memories. A live chat need not: that happens by itself. */
  flush(options?: Options<"flush">): Promise<Models["Flushed"]> {
    return this.call("flush", options);
  }

  search(query: string, options?: Options<"search", "query">): Promise<Models["Results"]> {
    return this.call("search", { ...options, query });
  }

  /** Get text for a system prompt. Without a query, it holds what the agent should always know. */
  context(query?: string, options?: Options<"context", "query">): Promise<Models["Context"]> {
    return this.call("context", { ...options, query });
  }

  /** Write a memory directly, where there is no conversation to draw it from. */
  remember(text: string, options?: Options<"memories.add", "text">): Promise<Models["Memory"]> {
    return this.call("memories.add", { ...options, text });
  }

  memories(filters?: Options<"memories.list">): AsyncGenerator<Models["Memory"]> {
    return this.items("memories.list", filters);
  }

  /** Forget a memory. It can be restored unless it is purged. An agent's token only makes a proposal. */
  forget(id: string, options?: Options<"memories.forget", "id">): Promise<Models["MemoryOrProposed"]> {
    return this.call("memories.forget", { ...options, id });
  }

  /** Store a Markdown document for search and context, replacing any with the same name. */
  putDocument(
    name: string,
    text: string,
    options?: Options<"documents.put", "name" | "text">,
  ): Promise<Models["Document"]> {
    return this.call("documents.put", { ...options, name, text });
  }

  /** Get a stored document, or a generated one: `SOUL.md`, `MEMORY.md` or a day's log. */
  document(name: string): Promise<Models["Document"]> {
    return this.call("documents.get", { name });
  }

  deleteDocument(name: string): Promise<Models["Deleted"]> {
    return this.call("documents.delete", { name });
  }

  /** Mint a token for this space that lasts `ttl` seconds. */
  async token(role: "user" | "agent" = "user", options?: Options<"tokens.create", "role">): Promise<string> {
    return (await this.call("tokens.create", { ...options, role })).token;
  }

  /** Revoke every token minted so far for this space, whatever its role or agent. */
  revokeTokens(): Promise<Models["TokensRevoked"]> {
    return this.call("tokens.revoke");
  }

  /** Iterate over the records of an export. Each is one line of the file. */
  export(options?: Options<"export">): AsyncGenerator<Record<string, unknown>> {
    return this.items("export", options);
  }

  /** Remove the whole space for good, for every agent. */
  erase(): Promise<Models["Erased"]> {
    return this.call("erase");
  }
}
