/** Recalls context for a chat and stores its turns. While memobus is down or slow, the chat goes on. */

import { Forbidden, InvalidRequest, MemobusError, Unauthorized, Unavailable } from "../errors.js";
import type { Space } from "../space.js";
import type { Models } from "../types.js";
import { fromParts, fromPrompt, type Message, textOf } from "./messages.js";
import type { Prompt, ReplyPart } from "./sdk.js";
import { assignTurnIds, sinceLastReply } from "./turns.js";

const MAX_QUERY_CHARS = 32_000;
const MAX_EARLIER_TURNS = 4;
const EARLIER_TURN_CHARS = 2_000;

export interface MiddlewareOptions {
  /** The conversation; `default` if left out. */
  thread_id?: string;
  /** The token budget of the context; 2,000 by default. */
  max_tokens?: number;
  /** Groups to recall from as well, such as the one that holds a handbook. */
  also?: Models["GetContext"]["also"];
  /** Recall only what has this in its metadata. */
  where?: Models["GetContext"]["where"];
  /** Who is writing. Name them in a group, so that their erasure reaches what they said. */
  speaker?: Models["Speaker"];
  /** Seconds to wait for each request to memobus; 5 by default. */
  timeout?: number;
  /** Called when the chat goes on without memory; by default a warning is logged. Throw to fail the call. */
  onError?: (error: MemobusError) => void;
}

export class ChatMemory {
  private recalled?: { question: string; text: string | undefined };

  constructor(
    private readonly space: Space,
    private readonly options: MiddlewareOptions,
  ) {}

  /** The steps of a tool loop share one context, which keeps the provider's cache of the prompt valid. */
  async recall(prompt: Prompt): Promise<string | undefined> {
    const asked = prompt.findLast((message) => message.role === "user");
    const question = textOf(asked?.content ?? []).slice(-MAX_QUERY_CHARS);
    if (prompt.at(-1)?.role === "tool" && this.recalled?.question === question) return this.recalled.text;
    const { thread_id, max_tokens, also, where, speaker } = this.options;
    const earlier_turns = asked && turnsBefore(asked, prompt);
    const fields = { thread_id, max_tokens, also, where, earlier_turns, speaker_id: speaker?.id };
    const context = await this.attempt(this.space.context(question.trim() || undefined, fields));
    this.recalled = { question, text: context?.text };
    return context?.text;
  }

  /** Store the prompt's new turns, and return a function that stores the model's reply. */
  async storeNewTurns(prompt: Prompt): Promise<(reply: ReplyPart[]) => Promise<void>> {
    const history = fromPrompt(prompt);
    const participants = [this.space.scope.agent_id, this.options.speaker?.id];
    const fresh = this.attributed(sinceLastReply(await assignTurnIds(history, participants)));
    const isStored = await this.store(fresh);
    return async (reply) => {
      const turns = await assignTurnIds([...history, ...fromParts("assistant", reply)], participants);
      await this.store([...(isStored ? [] : fresh), ...turns.slice(history.length)]);
    };
  }

  /** Only the last of several turns is known to be the speaker's. */
  private attributed(turns: Message[]): Message[] {
    const { speaker } = this.options;
    if (!speaker) return turns;
    const own = turns.findLast(({ role }) => role === "user");
    return turns.flatMap((turn) =>
      turn === own ? [{ ...turn, speaker }] : turn.role === "user" ? [] : [turn],
    );
  }

  private async store(turns: Message[]): Promise<boolean> {
    const add = (messages: Message[]) =>
      this.attempt(this.space.add(messages, { thread_id: this.options.thread_id }));
    const added = await add(turns);
    // The same words were deleted once, and are now said anew.
    if (added?.skipped === turns.length) await add(turns.map((turn) => ({ ...turn, id: `${turn.id}-anew` })));
    return added !== undefined;
  }

  private async attempt<Result>(work: Promise<Result>): Promise<Result | undefined> {
    const { timeout = 5, onError = warn } = this.options;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tooLate = new Promise<never>((_, reject) => {
      timer = setTimeout(reject, timeout * 1000, new Unavailable(`no answer within ${timeout} s`));
    });
    try {
      return await Promise.race([work, tooLate]);
    } catch (error) {
      // These are mistakes in the program, and would lose every turn.
      const isLasting = [Unauthorized, Forbidden, InvalidRequest].some((kind) => error instanceof kind);
      if (isLasting || !(error instanceof MemobusError)) throw error;
      onError(error);
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }
}

/** Return the turns before the question. Without any, memobus reads the stored thread. */
function turnsBefore(question: Prompt[number], prompt: Prompt): string[] | undefined {
  const texts = prompt
    .slice(0, prompt.indexOf(question))
    .flatMap(({ role, content }) => (role === "user" || role === "assistant" ? textOf(content) || [] : []));
  const last = texts.slice(-MAX_EARLIER_TURNS).map((text) => text.slice(-EARLIER_TURN_CHARS));
  return last.length > 0 ? last : undefined;
}

function warn(error: MemobusError): void {
  console.warn(`memobus: the chat goes on without memory (${error.code}: ${error.message})`);
}
