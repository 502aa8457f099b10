// Projects in folders on the disk, through `serve`.

import type { Backend, Entry, Shelf } from "./backend";

const MS_BETWEEN_LOOKS = 1500;

export const folderShelf = (request: Backend["request"]): Shelf => ({
  isInBrowser: false,
  list: async () => (await request<{ projects: Entry[] }>("folders/list")).projects,
  create: ({ folder, files }) => request("folders/create", { fields: { folder, files } }),
  read: (id, stamp) => request("folders/read", { fields: { id, stamp } }),
  write: async (id, stamp, files) =>
    (await request<{ stamp: string | null }>("folders/write", { fields: { id, stamp, files } })).stamp,
  watch(onChange) {
    const timer = setInterval(() => document.hidden || onChange(), MS_BETWEEN_LOOKS);
    return () => clearInterval(timer);
  },
});
