// Reads the settings of a request out of the core's JSON Schema.

import { schema } from "terrane";
import { type Option, titled } from "../ui";

interface Node {
  $ref?: string;
  type?: string | string[];
  const?: string;
  enum?: string[];
  anyOf?: Node[];
  oneOf?: Node[];
  properties?: Record<string, Node>;
  description?: string;
  default?: unknown;
}

export interface Setting {
  name: string;
  description: string | undefined;
  default: unknown;
  /** The values that have names. `random` comes last. */
  choices: Option<unknown>[];
  /** The JSON types of any other values, with "null" if it can be left unsaid. */
  types: string[];
}

const definitions = schema.$defs as unknown as Record<string, Node>;

function alternatives(node: Node): Node[] {
  const target = node.$ref && definitions[node.$ref.replace("#/$defs/", "")];
  if (target) return alternatives(target);
  const named = node.enum?.map((name) => ({ const: name }));
  return (node.anyOf ?? node.oneOf)?.flatMap(alternatives) ?? named ?? [node];
}

/** The settings of the type called `type`. */
export function settingsOf(type: string): Setting[] {
  return Object.entries(definitions[type]?.properties ?? {}).map(([name, node]) => {
    const all = alternatives(node);
    const choices = all.flatMap(({ const: value, description: hint }) =>
      value === undefined ? [] : [{ value, label: titled(value), hint }],
    );
    return {
      name,
      description: node.description,
      default: node.default,
      choices: choices.sort((a, b) => Number(a.value === "random") - Number(b.value === "random")),
      types: all.flatMap((each) => (each.const === undefined ? (each.type ?? []) : [])),
    };
  });
}
