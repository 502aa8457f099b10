// Talks to the server, and holds the latest page that it sent.

import { showRefusal } from "./alerts.js";

export let page = null;
let onPage = () => {};
let isBusy = false;

export function listen(showPage, showOnline) {
  onPage = showPage;
  let events = null;
  const connect = () => {
    events?.close();
    // A browser allows few connections to one server, so tabs in the background give theirs up.
    if (document.hidden && page) return;
    events = new EventSource("/api/events");
    events.onerror = () => showOnline(false);
    events.onmessage = ({ data }) => {
      const content = JSON.parse(data);
      showOnline(true);
      if (content.tableId) take(content);
      else showRefusal(content);
      if (document.hidden) events.close();
    };
  };
  document.addEventListener("visibilitychange", connect);
  connect();
}

// Changes the game. One order is under way at a time. Gives whether it was carried out.
export async function order(name, details = {}) {
  if (isBusy) return false;
  isBusy = true;
  document.body.setAttribute("aria-busy", "true");
  const next = await ask(name, details);
  isBusy = false;
  try {
    if (next) take(next);
  } finally {
    document.body.removeAttribute("aria-busy");
  }
  return Boolean(next);
}

// Gives the reply, or null once `refused` has been told why not.
export async function ask(name, details = {}, refused = showRefusal) {
  try {
    const reply = await fetch(`/api/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ turn: page.turn, storyId: page.storyId, ...details }),
    });
    const content = await reply.json();
    if (reply.ok) return content;
    refused(content);
  } catch {
    refused({ message: "The server doesn't answer. Is `rulewright serve` still running?" });
  }
  return null;
}

function take(next) {
  // A reply and an event may overtake each other.
  if (next.tableId === page?.tableId && next.revision <= page.revision) return;
  const previous = page;
  page = next;
  onPage(previous);
}
