/** Where a client connects: as it is told, else as the environment says, else to a local `memobus up`. */

import { InvalidRequest, Unauthorized, Unavailable } from "./errors.js";

export interface Address {
  url: string;
  key: string | undefined;
}

/** A key from the environment goes only to the address from the environment. */
export function findAddress(url: string | undefined, key: string | undefined): Address {
  const found = url === undefined ? (fromEnvironment() ?? localInstallation()) : { url, key };
  const chosenKey = key ?? found.key;
  return { url: checkedUrl(found.url), key: chosenKey === undefined ? undefined : checkedKey(chosenKey) };
}

export function checkedKey(key: string): string {
  if (!/^[ -~]+$/.test(key.trim())) throw new Unauthorized("this is neither a key nor a token");
  return key.trim();
}

function checkedUrl(url: string): string {
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new InvalidRequest("the URL must be a gateway's, and start with http:// or https://", {
      field: "url",
    });
  }
  return url.replace(/\/+$/, "");
}

function fromEnvironment(): Address | undefined {
  const { MEMOBUS_URL: url, MEMOBUS_API_KEY: key } = globalThis.process?.env ?? {};
  return url ? { url, key } : undefined;
}

function localInstallation(): Address {
  let path = "endpoints.json";
  try {
    // Not imported, so that the client also loads where there are no files.
    const home = process.getBuiltinModule("node:os").homedir();
    const { MEMOBUS_DATA_DIR, XDG_DATA_HOME } = process.env;
    const folder = MEMOBUS_DATA_DIR || `${XDG_DATA_HOME || "~/.local/share"}/memobus`;
    path = `${folder.replace(/^~(?=\/|$)/, () => home)}/${path}`;
    const endpoints = JSON.parse(process.getBuiltinModule("node:fs").readFileSync(path, "utf8"));
    return { url: endpoints.http_url, key: endpoints.api_key };
  } catch (cause) {
    const remedy = "start `memobus up`, pass a URL and a key, or set MEMOBUS_URL and MEMOBUS_API_KEY";
    throw new Unavailable(`cannot read ${path}; ${remedy}`, { cause });
  }
}
