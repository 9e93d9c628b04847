// Writes src/generated.ts from docs/openapi.json. With --check it only fails if that file is stale.

import { readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const SOURCE = new URL("../../../docs/openapi.json", import.meta.url);
const TARGET = new URL("../src/generated.ts", import.meta.url);

const document = JSON.parse(readFileSync(SOURCE, "utf8"));
const { schemas } = document.components;

// The chat proxy has OpenAI's clients.
const operations = Object.entries(document.paths)
  .flatMap(([path, methods]) => Object.entries(methods).map(([method, rest]) => ({ path, method, ...rest })))
  .filter(({ tags }) => !tags.includes("proxy"));

/** One object, wherever HTTP wants each of its fields. `paged` is the client's own business. */
function requestOf({ parameters, requestBody }) {
  const body = requestBody?.content["application/json"].schema ?? {};
  if (body.$ref) return body;
  const named = parameters.filter(({ name }) => name !== "paged");
  return {
    type: "object",
    properties: {
      ...Object.fromEntries(named.map(({ name, schema }) => [name, schema])),
      ...body.properties,
    },
    required: [...named.filter(({ required }) => required).map(({ name }) => name), ...(body.required ?? [])],
  };
}

function byOperation(schemaOf) {
  const properties = Object.fromEntries(operations.map((each) => [each.operationId, schemaOf(each)]));
  return { type: "object", properties, required: Object.keys(properties) };
}

function namesReachedFrom(schema, names = new Set()) {
  for (const [, name] of JSON.stringify(schema).matchAll(/"#\/components\/schemas\/([^"]+)"/g)) {
    if (!names.has(name)) namesReachedFrom(schemas[name], names.add(name));
  }
  return names;
}

const Requests = byOperation(requestOf);
const Replies = byOperation(({ responses }) => responses[200].content["application/json"].schema);
const sent = namesReachedFrom(Requests);
const used = Object.fromEntries(
  [...namesReachedFrom([Requests, Replies])].sort().map((name) => {
    // A reply has all its fields, also those with a default.
    const required = sent.has(name) ? schemas[name].required : Object.keys(schemas[name].properties ?? {});
    return [name, schemas[name].properties ? { ...schemas[name], required } : schemas[name]];
  }),
);

const types = await openapiTS(
  { openapi: document.openapi, info: document.info, components: { schemas: { ...used, Requests, Replies } } },
  { defaultNonNullable: false },
);
const routes = operations.map((each) => {
  const request = requestOf(each);
  const { properties } = request.$ref ? schemas[request.$ref.split("/").at(-1)] : request;
  const ids = ["user_id", "group_id", "agent_id"].filter((name) => name in (properties ?? {}));
  return `    "${each.operationId}": ${JSON.stringify([each.method.toUpperCase(), each.path, ids])},\n`;
});
const text = `// Generated from docs/openapi.json by \`npm run generate\`. Do not edit.

/** The method, the path, and which of a space's ids the operation takes. */
export const ROUTES = {
${routes.join("")}} as const;
${astToString(types)}`;

if (!process.argv.includes("--check")) {
  writeFileSync(TARGET, text);
} else if (readFileSync(TARGET, "utf8") !== text) {
  console.error("src/generated.ts is stale; write it again with `make specs`");
  process.exitCode = 1;
}
