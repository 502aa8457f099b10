// The start screen: a new game, or a saved one.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Connection, Refusal, Send } from "../connection";
import type { Page } from "../page";
import { Links } from "./Links";
import { NewGame } from "./NewGame";
import type { Offer } from "./offer";
import { Saves } from "./Saves";
import { Company } from "./Seats";
import "./lobby.css";

interface Props {
  connection: Connection;
  page: Page;
  send: Send;
  studio?: string;
  /** Given when it lies over a running game. */
  onClose?: () => void;
}

export function Lobby(props: Props) {
  const { page, studio, onClose } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  const isOverGame = Boolean(onClose);
  useEffect(() => {
    const opener = document.activeElement;
    if (!isOverGame) return;
    heading.current?.focus();
    return () => opener instanceof HTMLElement && opener.focus();
  }, [isOverGame]);
  return (
    <section id="lobby" aria-label="Games">
      <div class="leaf">
        <header>
          <h2 ref={heading} tabIndex={-1}>
            {page.title}
          </h2>
          {studio && page.may.manage && (
            <a class="to-studio" href={studio}>
              Make your own in the studio
            </a>
          )}
          {onClose && (
            <button type="button" onClick={onClose}>
              Back to the table
            </button>
          )}
        </header>
        {page.may.manage ? <Games {...props} /> : <Welcome page={page} />}
        <p class="aside credit">
          Icons by Lorc, Delapouite and others, from game-icons.net, under CC BY 3.0, and drawn in other colours.
        </p>
      </div>
    </section>
  );
}

function Games({ connection, page, send, onClose }: Props) {
  const [offer, setOffer] = useState<Offer>();
  const [trouble, setTrouble] = useState("");
  const [deleted, setDeleted] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    connection.request<Offer>("lobby").then(
      (next) => isCurrent && setOffer(next),
      (refusal: Refusal) => setTrouble(refusal.message),
    );
    return () => {
      isCurrent = false;
    };
  }, [connection, page.tableId, page.storyId, deleted]);
  if (!offer) return <p class={trouble ? "aside" : "aside thinking"}>{trouble || "Looking for saved games"}</p>;

  const seated = Math.max(0, ...(page.sharing?.seats ?? []).map(({ isHere }, at) => (isHere ? at + 1 : 0)));
  const begin = async (name: string, body: object) => (await send(name, body)) && onClose?.();
  const remove = async (file: string) => (await send("delete-save", { file })) && setDeleted((count) => count + 1);
  return (
    <>
      <div class="columns">
        <NewGame offer={offer} seated={seated} onStart={(body) => begin("start", body)} />
        {offer.saves.length > 0 && <Saves offer={offer} onResume={(body) => begin("resume", body)} onDelete={remove} />}
      </div>
      {page.sharing && page.mode === "lobby" && (
        <section class="invite">
          <h3>Each player scans a code, or opens its link</h3>
          <Links connection={connection} sharing={page.sharing} send={send} />
        </section>
      )}
    </>
  );
}

function Welcome({ page: { sharing } }: { page: Page }) {
  const own = sharing?.seats[sharing.seat ?? -1];
  return (
    <div class="welcome">
      <p class="prose">{own ? `You are ${own.name}.` : "You are watching."}</p>
      <p class="thinking">The host is choosing a game</p>
      {sharing && <Company sharing={sharing} />}
    </div>
  );
}
