// The connection to `rulewright serve`. At a shared table, the address ends in a seat's token.

import { type Connection, Refusal } from "./connection";

// In milliseconds. The server sends something every ten seconds.
const LONGEST_SILENCE = 25_000;
const BETWEEN_TRIES = 1000;
const AFTER_A_REFUSAL = 5000;

const token = () => /^#([\w-]+)$/.exec(location.hash)?.[1];
const credentials = (): Record<string, string> => (token() ? { Authorization: `Bearer ${token()}` } : {});

export const overHttp: Connection = {
  async request(name, body = {}) {
    const headers = { "Content-Type": "application/json", ...credentials() };
    const lost = () => {
      throw new Refusal("The server doesn't answer. Is `rulewright serve` still running?");
    };
    const reply = await fetch(`/api/${name}`, { method: "POST", headers, body: JSON.stringify(body) }).catch(lost);
    const content = await reply.json().catch(lost);
    if (!reply.ok) throw new Refusal(content.message, content.problems);
    return content;
  },

  listen(onPage, onLost) {
    let current = new AbortController();
    let timer = 0;
    let hasPage = false;

    function hangUp() {
      current.abort();
      clearTimeout(timer);
    }
    function connectIn(delay: number) {
      clearTimeout(timer);
      timer = setTimeout(connect, delay);
    }
    async function connect() {
      hangUp();
      // A browser allows few connections to one server, so tabs in the background give theirs up.
      if (document.hidden && hasPage) return;
      current = new AbortController();
      const { signal } = current;
      try {
        // A phone that has slept may hold a connection that the other end has long forgotten.
        connectIn(LONGEST_SILENCE);
        for await (const data of events(signal)) {
          connectIn(LONGEST_SILENCE);
          if (!data) continue;
          const content = JSON.parse(data);
          hasPage = true;
          if (content.tableId) onPage(content);
          else onLost(content.message);
          if (document.hidden) return hangUp();
        }
        throw new Error("The stream has ended.");
      } catch (error) {
        if (signal.aborted) return;
        onLost(error instanceof Refusal ? error.message : undefined);
        connectIn(error instanceof Refusal ? AFTER_A_REFUSAL : BETWEEN_TRIES);
      }
    }

    // Nothing of one seat's may stay on the page when it is given another's link.
    const seat = token();
    const listening = new AbortController();
    addEventListener("hashchange", () => token() !== seat && location.reload(), { signal: listening.signal });
    addEventListener("online", connect, { signal: listening.signal });
    addEventListener("pageshow", (event) => event.persisted && connect(), { signal: listening.signal });
    document.addEventListener("visibilitychange", connect, { signal: listening.signal });
    connect();
    return () => {
      listening.abort();
      hangUp();
    };
  },

  picture: (name) => `/picture?name=${encodeURIComponent(name)}${token() ? `&token=${token()}` : ""}`,
};

/** The data of each server-sent event, or "" for a heartbeat. `EventSource` could not send the token. */
async function* events(signal: AbortSignal) {
  const reply = await fetch("/api/events", { headers: credentials(), signal });
  if (!reply.ok || !reply.body) throw new Refusal((await reply.json()).message);
  const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const whole = (rest + chunk.value).split("\n\n");
    rest = whole.pop() ?? "";
    yield* whole.map((event) => (event.startsWith("data: ") ? event.slice("data: ".length) : ""));
  }
}
