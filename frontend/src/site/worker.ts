// A Web Worker that runs the real compiler and runtime on Pyodide. It answers requests in turn.

import type { loadPyodide } from "pyodide";
import { reuseBytecode } from "./bytecode";
import type { FromWorker, ToWorker } from "./python";

const MS_BEFORE_KEEPING = 3000;

const here = (name: string) => new URL(name, import.meta.url).href;
const send = (message: FromWorker) => postMessage(message);
const plainFetch = fetch;

async function fetched(address: string) {
  const reply = await plainFetch(address);
  if (!reply.ok) throw new Error("it could not be downloaded");
  return reply;
}

async function start(): Promise<(name: string, body: string) => string> {
  const archive = fetched(here("rulewright.zip")).then((reply) => reply.arrayBuffer());
  // Many static servers compress nothing, so the site holds the interpreter compressed already.
  const packed = await fetched(here("pyodide/pyodide.asm.wasm.packed"));
  const unpacked = packed.body?.pipeThrough(new DecompressionStream("gzip"));
  const interpreter = new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  globalThis.fetch = async (address, options) =>
    String(address) === here("pyodide/pyodide.asm.wasm") ? interpreter : plainFetch(address, options);

  const library: { loadPyodide: typeof loadPyodide } = await import(here("pyodide/pyodide.mjs"));
  const pyodide = await library.loadPyodide({ indexURL: here("pyodide/"), packageBaseUrl: here("pyodide/") });
  pyodide.unpackArchive(await archive, "zip", { extractDir: "/site" });
  const keepBytecode = await reuseBytecode(pyodide);
  const answer = pyodide.runPython(`
import sys
sys.path.insert(0, "/site/python")
from rulewright.workbench.site.worker import Worker
Worker().answer`);
  keepBytecode();
  let timer: ReturnType<typeof setTimeout>;
  return (name, body) => {
    clearTimeout(timer);
    const reply = answer(name, body);
    timer = setTimeout(keepBytecode, MS_BEFORE_KEEPING);
    return reply;
  };
}

const fail = (error: unknown) => send({ fatal: String((error as Error)?.message ?? error).slice(-300) });
const started = start();
started.then(() => send({ ready: true }), fail);

self.onmessage = ({ data: { id, name, body } }: MessageEvent<ToWorker>) => {
  started.then((answer) => send({ id, reply: answer(name, body) })).catch(fail);
};
