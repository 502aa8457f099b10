import type { Send } from "../connection";
import type { Page } from "../page";

export function Curtain({ page, send }: { page: Page; send: Send }) {
  return (
    <button type="button" onClick={() => send("look-now")}>
      I am {page.viewer}: show the table
    </button>
  );
}
