// "Why?": the rules behind a line of the log, a number, or an action that is not offered.

import { capital, html } from "./dom.js";
import { ask } from "./server.js";
import { closeSheet, openSheet } from "./sheet.js";

const SORTS = {
  base: "Base",
  change: "Modifier",
  clause: "Rule",
  cannot: "Forbidden",
  allow: "Exception",
  requires: "Needs",
  condition: "Needs",
  choice: "Choice",
  forced: "No choice",
  ranking: "Ranking",
};

export async function explainLine(line, visit) {
  const reply = await ask("why-line", { line: line.number });
  if (!reply) return;
  // The library's own phases start every chain, and say nothing about this game.
  const first = Math.max(0, reply.reasons.findIndex((reason) => !reason.inLibrary));
  const chain = reply.reasons.slice(first).reverse();
  const look = () => {
    closeSheet();
    visit(line.number);
  };
  openSheet(
    "Why?",
    line.text,
    line.hasSnapshot && html("button", { onclick: look }, "Show the table at that moment"),
    chain.length ? html("ol.chain", chain.map(link)) : html("p", "No rule that you may see is behind this line."),
  );
}

export async function explainValue(thing, name, value) {
  const reply = await ask("why-value", { thing, name });
  if (!reply) return;
  const isPlain = reply.reasons.length === 1 && reply.reasons[0].sort === "base";
  const title = `${thing ? `${thing}: ${name}` : capital(name)} is ${{ true: "yes", false: "no" }[value] ?? value}`;
  openSheet("Why?", title, details(reply.reasons), isPlain && html("p.aside", "No rule modifies it just now."));
}

export function explainWithheld(reason) {
  openSheet("Why not?", reason.text, details(reason.details));
}

// The nearest cause comes first. The details of outer ones are folded away.
function link(reason, at) {
  const more = reason.details.length > 0 && details(reason.details);
  return html(
    `li.${reason.sort}`,
    html("p", at > 0 && html("span.sort", "within"), html("b", worded(reason.text || reason.title)), provenance(reason)),
    reason.sort === "clause" && reason.title !== reason.text && html("p.aside", worded(reason.title)),
    source(reason),
    more && html("details", { open: at < 2 }, html("summary", `Rules and choices here (${reason.details.length})`), more),
  );
}

function details(reasons) {
  const item = (reason) => {
    const words = ["base", "branch", "loop"].includes(reason.sort) ? [reason.text] : [reason.title, reason.text];
    if (!words.some(Boolean)) return html("li", source(reason));
    return html(
      "li",
      html("p", SORTS[reason.sort] && html("span.sort", SORTS[reason.sort]), worded(words.filter(Boolean).join(": ")), provenance(reason)),
      source(reason),
    );
  };
  return html("ul.reasons", reasons.map(item));
}

const worded = (text) => capital(text.replace(/`([^`]*)`/g, "“$1”"));

function source({ file, line, source: text }) {
  return Boolean(text) && html("div.source", html("code", text.trim()), html("small", `${file}:${line}`));
}

function provenance({ provenance: mark }) {
  return Boolean(mark) && mark !== "original" && html("span.provenance", mark);
}
