// How the settings are presented. One that is not named here still gets a control, from its
// type alone, and the core has the last word on every value.

import type { Legend } from "terrane";
import { type Option, titled } from "../ui";
import type { FormKind } from "./form";

export interface Look {
  label?: string;
  /** Values to offer, where the type lists none. */
  options?: Option<unknown>[];
  /** Any other size may be typed, beginning with this one. */
  custom?: string;
  range?: { min: number; max: number; unit?: string };
  /** The label for leaving it unsaid, */
  unsaid?: string;
  /** and the number that this comes to. */
  usual?: number | undefined;
  /** Settings that go back to their defaults when this one changes. */
  resets?: string[];
}

export interface Layout {
  /** The request's type in the schema. */
  type: string;
  sections: Record<string, Record<string, Look>>;
}

const listed = <T>(values: T[], label: (value: T) => string = String) =>
  values.map((value) => ({ value, label: label(value) }));

const entries = (all: { name: string; label: string }[] = []) =>
  all.map(({ name, label }) => ({ value: name, label: titled(label) }));

const squares = (sides: number[]) => listed(sides, (side) => `${side} × ${side}`);

export function layoutOf(kind: FormKind, legend?: Legend, recommended?: number): Layout {
  if (kind === "atlas") {
    const territories = { range: { min: 2, max: 9 }, usual: 5 };
    const size = { label: "Territory", options: squares([128, 192, 288, 384, 512]), usual: 288 };
    return {
      type: "AtlasRequest",
      sections: { Territories: { columns: territories, rows: territories, size } },
    };
  }
  if (kind === "battle") {
    const sizes = squares([64, 96, 128, 192, 288, 512, 1024]);
    const options = sizes.map((size) => ({ ...size, value: String(size.value) }));
    const factions = entries(legend?.factions);
    return {
      type: "BattleSettings",
      sections: {
        Country: { size: { options, custom: "320x200" }, style: {} },
        Sides: {
          players: { options: listed([2, 4, 6, 8]) },
          symmetry: { unsaid: "Automatic" },
          faction: { options: factions },
          bastion: {},
        },
      },
    };
  }
  const wraps = { none: "None", x: "East to west", y: "North to south", xy: "Both ways" };
  const sizes = listed(legend?.sizes.map(({ name }) => name) ?? [], titled);
  return {
    type: "WorldSettings",
    sections: {
      Shape: {
        size: { options: sizes, custom: "120x80", resets: ["civs"] },
        grid: {},
        wrap: { options: Object.entries(wraps).map(([value, label]) => ({ value, label })) },
      },
      Land: {
        landform: {},
        water: { range: { min: 30, max: 90, unit: "%" } },
        climate: {},
        temperature: {},
        age: { options: listed([3, 4, 5], (age) => `${age} billion years`) },
      },
      Sides: {
        civs: {
          label: "Civilizations",
          range: { min: 2, max: 31 },
          unsaid: "Recommended",
          usual: recommended,
        },
        balance: {},
        human: { label: "First start", options: entries(legend?.civilizations) },
      },
    },
  };
}
