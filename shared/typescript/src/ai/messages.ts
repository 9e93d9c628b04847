/** The AI SDK's messages in OpenAI's form, which `messages.add` takes. */

import { jsonBytes } from "../json.js";
import type { Models } from "../types.js";
import type { Prompt, PromptPart, ReplyPart } from "./sdk.js";

export type Message = Models["NewMessage"];
type Part = PromptPart | ReplyPart;
type PartOf<Type> = Extract<Part, { type: Type }>;

// Both leave room within the API's limits on a message. A character takes at most six bytes of JSON.
const MAX_TEXT_CHARS = 140_000;
const MAX_MESSAGE_BYTES = 860_000;

/** Instructions are left out: they are the application's, and often change with every call. */
export function fromPrompt(prompt: Prompt): Message[] {
  return prompt.flatMap(({ role, content }) => (role === "system" ? [] : fromParts(role, content)));
}

/** What was said, then one message for each tool's result. Reasoning is not speech. */
export function fromParts(role: Message["role"], parts: Part[]): Message[] {
  const text = textOf(parts).slice(0, MAX_TEXT_CHARS);
  const files = parts.filter((part) => part.type === "file");
  const calls = parts.filter((part) => part.type === "tool-call").map(toolCall);
  const results = parts.filter((part) => part.type === "tool-result").filter(isFinal);
  if (!text && files.length === 0 && calls.length === 0) return results.map(toolResult);

  const withFiles = (asPart: typeof marker | typeof inline): Message => ({
    role,
    content: files.length === 0 ? text : [...(text ? [{ type: "text", text }] : []), ...files.map(asPart)],
    ...(calls.length > 0 && { tool_calls: calls }),
  });
  const whole = withFiles(inline);
  return [jsonBytes(whole) > MAX_MESSAGE_BYTES ? withFiles(marker) : whole, ...results.map(toolResult)];
}

export function textOf(parts: Part[]): string {
  return parts.flatMap((part) => (part.type === "text" && part.text ? [part.text] : [])).join("\n");
}

function toolCall({ toolCallId, toolName, input }: PartOf<"tool-call">) {
  const text = typeof input === "string" ? input : JSON.stringify(input ?? {});
  return { id: toolCallId, type: "function", function: { name: toolName, arguments: text } };
}

function isFinal(part: PartOf<"tool-result">): boolean {
  return !("preliminary" in part && part.preliminary);
}

function toolResult(part: PartOf<"tool-result">): Message {
  const value = "output" in part ? outputValue(part.output) : part.result;
  const text = typeof value === "string" ? value : JSON.stringify(value ?? null);
  return { role: "tool", tool_call_id: part.toolCallId, content: text.slice(0, MAX_TEXT_CHARS) };
}

function outputValue(output: Extract<PromptPart, { type: "tool-result" }>["output"]): unknown {
  if (output.type === "execution-denied") return `[denied] ${output.reason ?? ""}`.trim();
  if (output.type !== "content") return output.value;
  return output.value.map((each) => (each.type === "text" ? each.text : "[file]")).join("\n");
}

function marker({ mediaType }: PartOf<"file">) {
  return { type: "text", text: `[${/^(image|audio)\//.exec(mediaType)?.[1] ?? "file"}]` };
}

/** An image goes along for the vision model to describe. One behind a link is never fetched. */
function inline(file: PartOf<"file">) {
  const { mediaType, data } = file;
  if (!mediaType.startsWith("image/") || data instanceof URL || data.length > MAX_MESSAGE_BYTES) {
    return marker(file);
  }
  const base64 =
    typeof data === "string" ? data : btoa(Array.from(data, (n) => String.fromCharCode(n)).join(""));
  return { type: "image_url", image_url: { url: `data:${mediaType};base64,${base64}` } };
}
