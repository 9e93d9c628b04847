/** Gathers a streamed reply while it passes through. */

import type { ReplyPart, StreamPart } from "./sdk.js";

/** `onReply` is awaited before the stream ends. It is not called for a reply that failed or was cut off. */
export function gathering(onReply: (parts: ReplyPart[]) => Promise<void>) {
  const texts = new Map<string, string>();
  const others: ReplyPart[] = [];
  let hasFailed = false;
  return new TransformStream<StreamPart, StreamPart>({
    async transform(part, controller) {
      if (part.type === "text-delta") texts.set(part.id, (texts.get(part.id) ?? "") + part.delta);
      if (part.type === "tool-call" || part.type === "tool-result" || part.type === "file") others.push(part);
      if (part.type === "error") hasFailed = true;
      if (part.type === "finish" && !hasFailed) {
        await onReply([
          ...Array.from(texts.values(), (text) => ({ type: "text" as const, text })),
          ...others,
        ]);
      }
      controller.enqueue(part);
    },
  });
}
