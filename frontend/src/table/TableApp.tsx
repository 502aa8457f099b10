// The whole table, with its lobby, curtain and alerts. It fills its parent.

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Connection, Refusal } from "../connection";
import { Curtain } from "../lobby/Curtain";
import { Lobby } from "../lobby/Lobby";
import { Sharing } from "../lobby/Sharing";
import type { Page, Problem } from "../page";
import { Problems } from "../ui/Problems";
import { classes } from "../ui/util";
import { TabletopContext } from "./context";
import { Play } from "./Play";
import "./layout.css";
import "./cards.css";
import "./panels.css";
import "./phone.css";

const LOST = "The server has stopped, or is out of reach. This page will find it again.";

/** The lobby links to `studio`, if there is one elsewhere. */
export function TableApp({ connection, studio }: { connection: Connection; studio?: string }) {
  const [page, setPage] = useState<Page>();
  const [lost, setLost] = useState("");
  const [isBusy, setBusy] = useState(false);
  // Each of these lasts only while the turn or the story that it names does.
  const [refused, setRefused] = useState<{ turn?: string; refusal: Refusal }>();
  const [dialog, setDialog] = useState<{ storyId?: string; content: ComponentChildren }>();
  const [gamesOver, setGamesOver] = useState("");
  const [dismissed, setDismissed] = useState("");
  const latest = useRef<{ page?: Page; isBusy?: boolean }>({}).current;

  const actions = useMemo(() => {
    function take(next: Page) {
      // A reply and an event may overtake each other.
      if (next.tableId === latest.page?.tableId && next.revision <= latest.page.revision) return;
      latest.page = next;
      setPage(next);
    }
    const ask = <T,>(name: string, body: object = {}) =>
      connection.request<T>(name, { turn: latest.page?.turn, storyId: latest.page?.storyId, ...body });
    const refuse = (refusal: Refusal) => setRefused({ turn: latest.page?.turn, refusal });
    // One order is under way at a time.
    async function send(name: string, body: object = {}) {
      if (latest.isBusy) return false;
      latest.isBusy = true;
      setBusy(true);
      const next = await ask<Page>(name, body).catch(refuse);
      latest.isBusy = false;
      setBusy(false);
      if (next) take(next);
      return Boolean(next);
    }
    const open = (content: ComponentChildren) => setDialog({ storyId: latest.page?.storyId, content });
    return { connection, take, ask, send, refuse, open };
  }, [connection, latest]);

  useEffect(() => {
    const onPage = (next: Page) => {
      setLost("");
      actions.take(next);
    };
    return connection.listen(onPage, (why) => setLost(why ?? LOST));
  }, [connection, actions]);

  const refusal = refused?.turn === page?.turn ? refused?.refusal : undefined;
  const news = page?.saveTrouble || page?.notice || "";
  const newsId = page?.saveTrouble || `${page?.turn} ${news}`;
  const notice = refusal && !refusal.problems.length ? refusal.message : lost || (newsId !== dismissed && news);
  const isChoosingGame = page && (page.mode === "lobby" || gamesOver === page.storyId);
  const closeGames = page?.mode === "lobby" ? undefined : () => setGamesOver("");
  const dismiss = () => (refusal ? setRefused(undefined) : setDismissed(newsId));
  const { send } = actions;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Esc comes from whatever has the keyboard.
    <div
      class={classes("table-app", lost && "offline")}
      aria-busy={isBusy}
      style={page?.table?.status?.look}
      onKeyDown={({ key }) => key === "Escape" && closeGames?.()}
    >
      {page && (
        <TabletopContext.Provider value={{ ...actions, page, studio }}>
          {page.table && (
            <div class="play" inert={isChoosingGame}>
              <Play table={page.table} isBusy={isBusy} onGames={() => setGamesOver(page.storyId)} />
            </div>
          )}
          {page.mode === "curtain" && <Curtain page={page} send={send} />}
          {isChoosingGame && page.title && (
            <Lobby connection={connection} page={page} send={send} studio={studio} onClose={closeGames} />
          )}
          <Sharing connection={connection} page={page} send={send} />
          {dialog?.storyId === page.storyId && dialog.content}
        </TabletopContext.Provider>
      )}
      <div id="alerts">
        {page && <Trouble page={page} refusal={refusal} />}
        {notice && (
          <section id="notice" role="status">
            <p>{notice}</p>
            {notice !== lost && (
              <button type="button" onClick={dismiss}>
                OK
              </button>
            )}
          </section>
        )}
      </div>
    </div>
  );
}

function Trouble({ page: { mistakes, faults, title }, refusal }: { page: Page; refusal?: Refusal }) {
  const count = mistakes.length > 1 ? `${mistakes.length} mistakes` : "A mistake";
  const until = title
    ? "Until you save a version without any, your edits are not in play."
    : "The table opens when you save a version without any.";
  const sorts: [string, string, Problem[]][] = [
    [refusal?.message ?? "", "", refusal?.problems ?? []],
    [`${count} in the rules.`, until, mistakes],
    ["A rule failed.", "The game is at its last decision.", faults],
  ];
  const [heading, remark, problems] = sorts.find((each) => each[2].length) ?? [];
  if (!problems) return null;
  return (
    <section id="problems" role="alert">
      <details open>
        <summary>
          <b>{heading}</b> {remark}
        </summary>
        <Problems problems={problems} />
      </details>
    </section>
  );
}
