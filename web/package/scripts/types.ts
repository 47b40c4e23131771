import { compile } from "json-schema-to-typescript";
import { schema } from "../src/generated/schema.ts";

export const typesFile = new URL("../src/generated/types.ts", import.meta.url);

/** The TypeScript of every type in the schema. */
export function declarations(): Promise<string> {
  // A reference with a description of its own would otherwise become a numbered copy of its type.
  const named = JSON.stringify(schema.$defs).replace(
    /"\$ref":"#\/\$defs\/(.)/g,
    (_, initial) => `"tsType":"${initial.toUpperCase()}`,
  );
  const all = Object.entries<object>(JSON.parse(named)).map(([name, type]) =>
    compile({ ...type, title: name }, name, { additionalProperties: false, bannerComment: "" }),
  );
  const banner = "// Written by `cargo xtask types` from the Rust types.\n";
  return Promise.all(all).then((types) => [banner, ...types].join("\n"));
}
