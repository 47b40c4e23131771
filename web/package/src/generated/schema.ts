// Provisional until crates/terrane-wasm generates it.
export const schema = { $defs: {} };
export const overlays = {
  world: ["none", "room", "site", "land", "elevation", "biomes", "rivers", "resources", "starts"],
  battle: ["walkability", "regions", "chokepoints"],
} as const;
export const formats = ["terrane", "json", "png"] as const;
