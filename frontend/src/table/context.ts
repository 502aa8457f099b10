// What every part of the table may use: the page, the requests, and the one dialog.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Connection, Refusal, Send } from "../connection";
import type { Page } from "../page";

export interface Tabletop {
  connection: Connection;
  page: Page;
  studio?: string;
  send: Send;
  /** A question about the game on the page. It changes nothing, and rejects with a `Refusal`. */
  ask: <T>(name: string, body?: object) => Promise<T>;
  refuse: (refusal: Refusal) => void;
  /** Shows a dialog in place of any other. With null, closes it. */
  open: (dialog: ComponentChildren) => void;
}

export const TabletopContext = createContext<Tabletop>(undefined as never);
export const useTabletop = () => useContext(TabletopContext);

/** Asks again whenever the request or `when` changes. */
export function useAnswer<T>(name: string, body: object = {}, when = ""): { answer?: T; refusal?: Refusal } {
  const { ask } = useTabletop();
  const asked = JSON.stringify([name, body, when]);
  const [got, setGot] = useState<{ asked: string; answer?: T; refusal?: Refusal }>();
  // `asked` stands for them all.
  useEffect(() => {
    let isWanted = true;
    ask<T>(name, body).then(
      (answer) => isWanted && setGot({ asked, answer }),
      (refusal) => isWanted && setGot({ asked, refusal }),
    );
    return () => {
      isWanted = false;
    };
  }, [asked]);
  return got?.asked === asked ? got : {};
}
