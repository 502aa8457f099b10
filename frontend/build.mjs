// Bundles the pages into workbench/web/static, which the wheel includes.

import { cp, rm } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const out = here("../workbench/web/static");

await rm(out, { recursive: true, force: true });
await cp(here("public"), out, { recursive: true });
// `rulewright site` copies Pyodide from here, so that it downloads nothing.
for (const name of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"]) {
  await cp(fileURLToPath(import.meta.resolve(`pyodide/${name}`)), `${out}/pyodide/${name}`);
}
await build({
  absWorkingDir: here("."),
  entryPoints: {
    table: "src/main.tsx",
    studio: "src/studio/main.tsx",
    site: "src/site/main.tsx",
    worker: "src/site/worker.ts",
  },
  outdir: out,
  bundle: true,
  format: "esm",
  target: ["es2022", "safari16"],
  minify: true,
  logLevel: "warning",
});
