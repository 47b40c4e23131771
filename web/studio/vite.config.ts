import { defaultClientConditions, defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the studio works under any path of any static host.
  base: "./",
  resolve: { conditions: ["terrane-source", ...defaultClientConditions] },
  worker: { format: "es" },
  build: { target: "es2023", assetsInlineLimit: 0, chunkSizeWarningLimit: 800 },
});
