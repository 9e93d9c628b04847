/** The AI SDK's types that `ai` does not export by name. */

import type { LanguageModelMiddleware } from "ai";

type Hook<Name extends "wrapGenerate" | "wrapStream"> = NonNullable<LanguageModelMiddleware[Name]>;

export type Prompt = Parameters<Hook<"wrapGenerate">>[0]["params"]["prompt"];
export type PromptPart = Exclude<Prompt[number]["content"], string>[number];
export type ReplyPart = Awaited<ReturnType<Hook<"wrapGenerate">>>["content"][number];
export type StreamPart =
  Awaited<ReturnType<Hook<"wrapStream">>>["stream"] extends ReadableStream<infer Part> ? Part : never;
