// "Why?": a line of the log, a number, an action that is not offered, or the end of the game.

import { capital, fill, html } from "./dom.js";
import { ask } from "./server.js";
import { closeSheet, openSheet } from "./sheet.js";

export function explainLine(line, visit) {
  const look = () => {
    closeSheet();
    visit(line.number);
  };
  const button = line.hasSnapshot && html("button", { onclick: look }, "Show the table at that moment");
  return explain("Why?", line.text, "why-line", { line: line.number }, button);
}

export function explainValue(thing, name, value) {
  const title = `${thing ? `${thing}: ${name}` : capital(name)} is ${{ true: "yes", false: "no" }[value] ?? value}`;
  return explain("Why?", title, "why-value", { thing, name });
}

export function explainWithheld(label) {
  return explain("Why not?", label, "why-not", { label });
}

// The first question about a large game takes some seconds.
async function explain(eyebrow, title, request, details, ...more) {
  const answer = html("div.answer", html("p.aside", "Working it out…"));
  openSheet(eyebrow, title, answer, more);
  const reply = await ask(request, details, ({ message }) => fill(answer, html("p", message)));
  if (reply) fill(answer, explanation(reply));
}

let ending = null;

// Filled when the server has answered. The same element serves each redrawing of one page.
export function reasonForEnding({ turn }) {
  if (ending?.turn !== turn) {
    const element = html("div.why-over");
    ending = { turn, element };
    ask("why-over", {}, () => {}).then((reply) => reply && fill(element, explanation(reply)));
  }
  return ending.element;
}

function explanation({ text, sources, details }) {
  return html(
    "div.explanation",
    html("p", text),
    sources.length > 0 && html("details", html("summary", "Show the source"), sources.map(source)),
    details.length > 0 && html("ul.reasons", details.map((each) => html("li", explanation(each)))),
  );
}

function source({ file, line, source: text, provenance }) {
  const mark = Boolean(provenance) && provenance !== "original" && html("span.provenance", provenance);
  return html("div.source", html("code", text.trim()), html("small", `${file}:${line}`, mark));
}
