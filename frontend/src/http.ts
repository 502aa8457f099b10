// The connection to `rulewright serve`.

import { type Connection, Refusal } from "./connection";

export const overHttp: Connection = {
  async request(name, body = {}) {
    const sent = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const reply = await fetch(`/api/${name}`, sent).catch(() => {
      throw new Refusal("The server doesn't answer. Is `rulewright serve` still running?");
    });
    const content = await reply.json();
    if (!reply.ok) throw new Refusal(content.message, content.problems);
    return content;
  },

  listen(onPage, onLost) {
    let events: EventSource | undefined;
    let hasPage = false;
    const connect = () => {
      events?.close();
      // A browser allows few connections to one server, so tabs in the background give theirs up.
      if (document.hidden && hasPage) return;
      events = new EventSource("/api/events");
      events.onerror = onLost;
      events.onmessage = ({ data }) => {
        const content = JSON.parse(data);
        hasPage = true;
        if (content.tableId) onPage(content);
        else onLost();
        if (document.hidden) events?.close();
      };
    };
    document.addEventListener("visibilitychange", connect);
    connect();
    return () => {
      document.removeEventListener("visibilitychange", connect);
      events?.close();
    };
  },

  picture: (name) => `/picture?name=${encodeURIComponent(name)}`,
};
