// Bundles the pages into workbench/web/static, which the wheel includes.

import { cp, rm } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const out = here("../workbench/web/static");

await rm(out, { recursive: true, force: true });
await cp(here("public"), out, { recursive: true });
await build({
  absWorkingDir: here("."),
  entryPoints: {
    table: "src/main.tsx",
    studio: "src/studio/main.tsx",
  },
  outdir: out,
  bundle: true,
  format: "esm",
  target: ["es2022", "safari16"],
  minify: true,
  logLevel: "warning",
});
