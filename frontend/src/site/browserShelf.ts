// Projects in the browser's storage. Each write is one transaction, so two tabs can't overwrite each other.

import { Refusal } from "../connection";
import { type Entry, randomId, type Shelf } from "../studio/backend";
import { inStore, keysOf, result } from "../studio/database";
import type { Files } from "../studio/project";

type Stored = Entry & { stamp: string; files: Files };

const otherTabs = new BroadcastChannel(`rulewright ${location.pathname}`);

async function stored(store: IDBObjectStore, id: string) {
  const found = await result<Stored | undefined>(store.get(id));
  if (!found) throw new Refusal("The project has been deleted from this browser.");
  return found;
}

export const browserShelf: Shelf = {
  isInBrowser: true,

  list: () =>
    inStore("projects", "readonly", async (store) =>
      (await result<Stored[]>(store.getAll()))
        .map(({ files: _files, ...entry }) => entry)
        .sort((one, other) => (other.changed ?? 0) - (one.changed ?? 0)),
    ),

  async create({ game, folder, title, files }) {
    // Asks the browser not to clear this site's storage when it runs short of room.
    navigator.storage?.persist?.();
    const entry = { id: randomId(), game, folder, title, isPack: true, changed: Date.now() };
    await inStore("projects", "readwrite", (store) => result(store.add({ ...entry, stamp: randomId(), files })));
    return entry;
  },

  read: (id, known) =>
    inStore("projects", "readonly", async (store) => {
      const { stamp, files } = await stored(store, id);
      return stamp === known ? { stamp } : { stamp, files };
    }),

  async write(id, known, files) {
    const written = await inStore("projects", "readwrite", async (store) => {
      const old = await stored(store, id);
      if (old.stamp !== known) return null;
      const stamp = randomId();
      store.put({ ...old, stamp, files, changed: Date.now() });
      return stamp;
    });
    if (written) otherTabs.postMessage(id);
    return written;
  },

  watch(onChange) {
    otherTabs.addEventListener("message", onChange);
    return () => otherTabs.removeEventListener("message", onChange);
  },

  rename: (id, title) =>
    inStore("projects", "readwrite", async (store) => {
      store.put({ ...(await stored(store, id)), title });
    }),

  async remove(id) {
    await inStore("projects", "readwrite", (store) => result(store.delete(id)));
    otherTabs.postMessage(id);
    for (const name of ["versions", "saves"] as const) {
      await inStore(name, "readwrite", (store) => result(store.delete(keysOf(id))));
    }
  },
};
