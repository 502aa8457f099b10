// The browser's own storage, for projects, their earlier versions and saved games.

import { Refusal } from "../connection";

const STORES = { projects: "id", versions: ["project", "time"], saves: ["project", "path"] };

let opened: Promise<IDBDatabase> | undefined;

function database() {
  // Sites on one host share its storage, so each path has a database of its own.
  opened ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open(`rulewright ${new URL(".", location.href).pathname}`, 1);
    opening.onupgradeneeded = () => {
      for (const [name, keyPath] of Object.entries(STORES)) opening.result.createObjectStore(name, { keyPath });
    };
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      // Clearing the site's data closes it.
      opening.result.onclose = () => {
        opened = undefined;
      };
      resolve(opening.result);
    };
  });
  return opened;
}

export const result = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** One transaction, which has reached the disk when this resolves. Rejects with a `Refusal`. */
export async function inStore<T>(
  name: keyof typeof STORES,
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<T>,
): Promise<T> {
  try {
    const transaction = (await database()).transaction(name, mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return (await Promise.all([work(transaction.objectStore(name)), ended]))[0];
  } catch (error) {
    if (error instanceof Refusal) throw error;
    opened = undefined;
    const isFull = (error as Error | null)?.name === "QuotaExceededError";
    throw new Refusal(isFull ? "This browser's storage is full." : "This browser won't let the studio store anything.");
  }
}

/** Every key that starts with this project. */
export const keysOf = (project: string) => IDBKeyRange.bound([project], [project, []]);
