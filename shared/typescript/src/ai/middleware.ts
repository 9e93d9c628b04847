/** Memory for a model of the Vercel AI SDK. */

import type { LanguageModelMiddleware } from "ai";
import type { Space } from "../space.js";
import { ChatMemory, type MiddlewareOptions } from "./memory.js";
import type { Prompt } from "./sdk.js";
import { gathering } from "./stream.js";

export type { MiddlewareOptions };

/** For `wrapLanguageModel`. It adds the space's context to each call, and stores each turn once. */
export function memobusMiddleware(space: Space, options: MiddlewareOptions = {}): LanguageModelMiddleware {
  const memory = new ChatMemory(space, options);
  return {
    specificationVersion: "v3",

    async transformParams({ params }) {
      const context = await memory.recall(params.prompt);
      return context ? { ...params, prompt: withContext(params.prompt, context) } : params;
    },

    async wrapGenerate({ doGenerate, params }) {
      const storeReply = await memory.storeNewTurns(params.prompt);
      const result = await doGenerate();
      await storeReply(result.content);
      return result;
    },

    async wrapStream({ doStream, params }) {
      const storeReply = await memory.storeNewTurns(params.prompt);
      const result = await doStream();
      return { ...result, stream: result.stream.pipeThrough(gathering(storeReply)) };
    },
  };
}

/** After the application's own instructions: some providers take system messages only at the start. */
function withContext(prompt: Prompt, context: string): Prompt {
  const firstTurn = prompt.findIndex(({ role }) => role !== "system");
  return prompt.toSpliced(firstTurn < 0 ? prompt.length : firstTurn, 0, { role: "system", content: context });
}
