import { checkedKey, findAddress } from "./address.js";
import { Calls } from "./calls.js";
import { InvalidRequest } from "./errors.js";
import { Space } from "./space.js";

export interface MemobusOptions {
  /** The gateway's URL. By default `MEMOBUS_URL` with `MEMOBUS_API_KEY`, or else the local `memobus up`. */
  url?: string;
  /** A key or a token. */
  key?: string;
  /** Seconds for each attempt; 30 by default. */
  timeout?: number;
  /** How often a request that is safe to repeat is tried again; 3 by default. */
  retries?: number;
}

interface AsAgent {
  agent_id?: string;
}

/** A client of one gateway. It serves any number of spaces, and has nothing to close. */
export class Memobus extends Calls {
  constructor({ url, key, timeout = 30, retries = 3 }: MemobusOptions = {}) {
    super({ ...findAddress(url, key), timeout, retries }, {});
  }

  user(id: string | number, { agent_id }: AsAgent = {}): Space {
    return new Space(this.connection, { user_id: checkedId("user_id", id), agent_id });
  }

  group(id: string | number, { agent_id }: AsAgent = {}): Space {
    return new Space(this.connection, { group_id: checkedId("group_id", id), agent_id });
  }

  /** The space that this client's token is bound to. */
  ownSpace(): Space {
    return new Space(this.connection, {});
  }

  /** Return a client of the same gateway that authenticates with `token`. */
  withToken(token: string): Memobus {
    return new Memobus({ ...this.connection, key: checkedKey(token) });
  }
}

/** As text, `undefined` or a rounded number would be one space that many people share. */
function checkedId(field: string, id: unknown): string {
  if (typeof id === "string" || Number.isSafeInteger(id)) return String(id);
  throw new InvalidRequest(`${field}: should be a string or a safe integer`, { field });
}
