// A project's earlier versions, in the browser's storage.

import { inStore, keysOf, result } from "./database";
import { type Files, isSame } from "./project";

export interface Version {
  project: string;
  time: number;
  label: string;
  files: Files;
}

const NEWEST_KEPT = 30;
const MOST_CHARACTERS = 50_000_000;

/** The newest first. */
export const versionsOf = (project: string) =>
  inStore("versions", "readonly", async (store) => (await result<Version[]>(store.getAll(keysOf(project)))).reverse());

/** Keeps none that repeats the last. Beyond the newest, only each day's last stays. */
export const keepVersion = (project: string, label: string, files: Files) =>
  inStore("versions", "readwrite", async (store) => {
    const older = (await result<Version[]>(store.getAll(keysOf(project)))).reverse();
    if (older[0] && isSame(older[0].files, files)) return;
    store.put({ project, time: Math.max(Date.now(), (older[0]?.time ?? 0) + 1), label, files });
    const days = new Set<string>();
    let room = MOST_CHARACTERS;
    for (const [at, version] of older.entries()) {
      const day = new Date(version.time).toDateString();
      const isWanted = at + 1 < NEWEST_KEPT || !days.has(day);
      days.add(day);
      if (isWanted) room -= Object.values(version.files).reduce((sum, text) => sum + text.length, 0);
      if (!isWanted || room < 0) store.delete([project, version.time]);
    }
  });
