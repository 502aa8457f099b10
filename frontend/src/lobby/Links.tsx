// For the host: each seat's link and QR code.

import { useEffect, useState } from "preact/hooks";
import type { Connection, Refusal, Send } from "../connection";
import type { Shared } from "../page";
import { Presence, SeatName } from "./Seats";

interface Link {
  name: string;
  seat: number | null;
  address: string;
  /** The QR code's rows, with 1 for dark. */
  code: string[];
}

const MARGIN = 4;

export function Links({ connection, sharing, send }: { connection: Connection; sharing: Shared; send: Send }) {
  const [links, setLinks] = useState<Link[]>([]);
  const [trouble, setTrouble] = useState("");
  const [renewed, setRenewed] = useState(0);
  const [shown, setShown] = useState<number | null>(null);
  useEffect(() => {
    connection.request<{ links: Link[] }>("links").then(
      (reply) => setLinks(reply.links),
      (refusal: Refusal) => setTrouble(refusal.message),
    );
  }, [connection, sharing.seats.length, renewed]);

  function card({ name, seat, address, code }: Link) {
    const held = seat === null ? undefined : sharing.seats[seat];
    const isOwn = seat !== null && seat === sharing.seat;
    const which = seat === null ? {} : { seat };
    // Whoever scans a code sees that seat's secrets, so it is put away once the seat is taken.
    const isTaken = held?.isHere && shown !== seat;
    const renew = async () => (await send("new-link", which)) && setRenewed((count) => count + 1);
    if (held?.bot) return null;
    return (
      <li key={name} aria-label={name}>
        <header>
          <b>{held ? <SeatName {...held} /> : name}</b>
          {held && seat !== null && <Presence sharing={sharing} seat={seat} />}
        </header>
        {isTaken ? (
          <button type="button" class="code taken" onClick={() => setShown(seat)}>
            {isOwn ? "You play this seat here." : "This seat is taken."} <u>Show its code</u>
          </button>
        ) : (
          <>
            <QrCode rows={code} label={`QR code for ${name}`} />
            <input readOnly aria-label={`Link for ${name}`} value={address} onFocus={(e) => e.currentTarget.select()} />
          </>
        )}
        <div class="controls">
          {held && (isOwn || !held.isHere) && (
            <button type="button" onClick={() => send("sit", isOwn ? {} : which)}>
              {isOwn ? "Just watch" : "Play here"}
            </button>
          )}
          <button type="button" title="The old link stops working" onClick={renew}>
            New link
          </button>
        </div>
      </li>
    );
  }
  return trouble ? <p class="aside">{trouble}</p> : <ul class="links">{links.map(card)}</ul>;
}

function QrCode({ rows, label }: { rows: string[]; label: string }) {
  const side = rows.length + 2 * MARGIN;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1h${-run.length}z`),
  );
  return (
    <svg class="code" role="img" aria-label={label} viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`}>
      <path d={runs.join("")} />
    </svg>
  );
}
