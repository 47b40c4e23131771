import { writeFile } from "node:fs/promises";
import { declarations, typesFile } from "./types.ts";

await writeFile(typesFile, await declarations());
