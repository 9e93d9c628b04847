/** The TypeScript client, over HTTP. docs/how-to/typescript.md is its manual. */

export { Memobus, type MemobusOptions } from "./client.js";
export {
  Conflict,
  Forbidden,
  Internal,
  InvalidRequest,
  MemobusError,
  NotFound,
  RateLimited,
  TooLarge,
  Unauthorized,
  Unavailable,
} from "./errors.js";
export type { Space } from "./space.js";
export type { Models, Operation, Reply, Request } from "./types.js";
