// What a shared table adds to every screen: who is at it, and consent to an undo.

import type { Connection, Send } from "../connection";
import type { Page } from "../page";
import { useTabletop } from "../table/context";
import { Dialog } from "../ui/Dialog";
import { classes } from "../ui/util";
import { Consent } from "./Consent";
import { Links } from "./Links";
import { Company } from "./Seats";
import "./lobby.css";

interface Props {
  connection: Connection;
  page: Page;
  send: Send;
}

export function Sharing({ page, send }: Props) {
  const proposal = page.sharing?.undo;
  return proposal ? <Consent proposal={proposal} send={send} /> : null;
}

/** For the bar: says whether anybody is missing, and opens the list of seats. */
export function SeatsButton() {
  const { page, open } = useTabletop();
  if (!page.sharing) return null;
  const away = page.sharing.seats.filter(({ bot, isHere }) => !bot && !isHere).length;
  return (
    <button type="button" id="seats" class={classes(away && "short")} onClick={() => open(<SeatsDialog />)}>
      Seats{away > 0 && ` (${away} away)`}
    </button>
  );
}

function SeatsDialog() {
  const { connection, page, send, open } = useTabletop();
  const { sharing, viewer } = page;
  if (!sharing) return null;
  return (
    <Dialog eyebrow={`You are ${viewer ?? "watching"}`} title="Seats" onClose={() => open(null)}>
      {page.may.manage ? (
        <Links connection={connection} sharing={sharing} send={send} />
      ) : (
        <Company sharing={sharing} />
      )}
    </Dialog>
  );
}
