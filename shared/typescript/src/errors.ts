/** The errors that a caller can get: one subclass for each of the API's codes. */

export interface ErrorDetails {
  field?: string | null;
  retryAfter?: number | null;
  cause?: unknown;
}

export class MemobusError extends Error {
  readonly code: string = "internal";
  /** The field of the request that is at fault, such as `messages.0.role`. */
  readonly field: string | null;
  /** Seconds to wait before trying again, if the server said. */
  readonly retryAfter: number | null;

  constructor(message: string, { field = null, retryAfter = null, cause }: ErrorDetails = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.name = new.target.name;
    this.field = field;
    this.retryAfter = retryAfter;
  }
}

export class InvalidRequest extends MemobusError {
  override readonly code = "invalid_request";
}

export class Unauthorized extends MemobusError {
  override readonly code = "unauthorized";
}

export class Forbidden extends MemobusError {
  override readonly code = "forbidden";
}

export class NotFound extends MemobusError {
  override readonly code = "not_found";
}

export class Conflict extends MemobusError {
  override readonly code = "conflict";
}

export class TooLarge extends MemobusError {
  override readonly code = "too_large";
}

export class RateLimited extends MemobusError {
  override readonly code = "rate_limited";
}

export class Unavailable extends MemobusError {
  override readonly code = "unavailable";
}

export class Internal extends MemobusError {
  override readonly code = "internal";
}

/** No service got the request, so sending it again is safe whatever it does. */
export class NeverSent extends Unavailable {
  override readonly name = "Unavailable";
}

const BY_CODE = new Map<string, typeof MemobusError>([
  ["invalid_request", InvalidRequest],
  ["unauthorized", Unauthorized],
  ["forbidden", Forbidden],
  ["not_found", NotFound],
  ["conflict", Conflict],
  ["too_large", TooLarge],
  ["rate_limited", RateLimited],
  ["unavailable", Unavailable],
]);

export function errorOf(code: string, message: string, details: ErrorDetails): MemobusError {
  return new (BY_CODE.get(code) ?? Internal)(message, details);
}
