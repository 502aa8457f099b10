import type { Connection, Send } from "../connection";
import type { Page } from "../page";

export function Sharing(_: { connection: Connection; page: Page; send: Send }) {
  return null;
}
