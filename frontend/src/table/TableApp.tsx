import type { Connection } from "../connection";

export function TableApp(_: { connection: Connection }) {
  return null;
}
