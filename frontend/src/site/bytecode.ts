// Keeps the bytecode of Python's modules between visits, so that they are compiled only once.
// The site can't bring it, because it is written on another version of Python.

import type { PyodideAPI } from "pyodide";

const app = new URL(".", import.meta.url);
// The service worker's own name for this version, so that the next version clears it away.
const CACHE = `rulewright ${new URL("..", app)} ${app.pathname.split("/").at(-2)}`;
const ENTRY = new URL("bytecode.tar", app);

const SETUP = `
import io, os, sys
sys.dont_write_bytecode, sys.pycache_prefix = False, "/bytecode"
def files_under(top):
    return [f"{folder}/{name}" for folder, _, names in os.walk(top) for name in names]
# Bytecode holds its source's time, which unpacking has just set.
for path in files_under("/site/python"):
    os.utime(path, (0, 0))
kept = len(files_under("/bytecode"))
def new_bytecode():
    global kept
    before, kept = kept, len(files_under("/bytecode"))
    if kept == before:
        return None
    import tarfile
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w", format=tarfile.GNU_FORMAT) as archive:
        archive.add("/bytecode", ".")
    return buffer.getvalue()
new_bytecode`;

/** Call it before anything is imported. The result keeps what has been compiled since. Neither can fail. */
export async function reuseBytecode(pyodide: PyodideAPI) {
  // Without HTTPS there are no caches.
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  if (!cache) return () => {};
  const kept = await cache
    .match(ENTRY)
    .then((reply) => reply?.arrayBuffer())
    .catch(() => undefined);
  if (kept) pyodide.unpackArchive(kept, "tar", { extractDir: "/bytecode" });
  const newBytecode = pyodide.runPython(SETUP);
  return () => {
    const archive = newBytecode();
    if (archive) cache.put(ENTRY, new Response(archive.toJs())).catch(() => {});
    archive?.destroy();
  };
}
