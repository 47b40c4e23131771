import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** The download of one WebAssembly module with all of the package's JavaScript, file by file. */
export function gzippedBytes(part: "core" | "tools"): number {
  const root = new URL("../", import.meta.url);
  const scripts = ["dist", "wasm"].flatMap((folder) =>
    readdirSync(new URL(folder, root), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".js"))
      .map((name) => `${folder}/${name}`),
  );
  const sizes = [...scripts, `wasm/${part}.wasm`].map(
    (file) => gzipSync(readFileSync(new URL(file, root)), { level: 9 }).length,
  );
  return sizes.reduce((sum, size) => sum + size);
}
