// Talks to the server, and holds the latest page that it sent.

import { showRefusal } from "./alerts.js";

const RETRY = 1000;

export let page = null;
let onPage = () => {};
let isBusy = false;
// Counts answered orders, so that a slower reply can't bring back an older page.
let orders = 0;

export async function listen(showPage, showOnline) {
  onPage = showPage;
  for (;;) {
    // A browser allows few connections to one server, so tabs in the background give theirs up.
    while (document.hidden && page) {
      await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
    }
    const asked = orders;
    let next = null;
    try {
      const reply = await fetch(`/api/page?after=${page?.revision ?? ""}`);
      if (!reply.ok) throw new Error(reply.statusText);
      if (reply.status === 200) next = await reply.json();
      showOnline(true);
    } catch {
      showOnline(false);
      await new Promise((wake) => setTimeout(wake, RETRY));
    }
    if (next && asked === orders) take(next);
  }
}

// Changes the game. One order is under way at a time. Gives whether it was carried out.
export async function order(name, details = {}) {
  if (isBusy) return false;
  isBusy = true;
  document.body.setAttribute("aria-busy", "true");
  const next = await ask(name, details);
  isBusy = false;
  orders += 1;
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
  if (next.revision === page?.revision) return;
  const previous = page;
  page = next;
  onPage(previous);
}
