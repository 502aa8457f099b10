// Mistakes in the rules, shown over the table; and short notices.

import { byId, fill, html } from "./dom.js";

const MOST_SHOWN = 5;

export function showProblems(title, problems, remark) {
  const panel = byId("problems");
  panel.hidden = !problems.length;
  const more = problems.length - MOST_SHOWN;
  fill(
    panel,
    problems.length > 0 &&
      html(
        "details",
        { open: true },
        html("summary", html("b", title), " ", remark),
        problems.slice(0, MOST_SHOWN).map(problem),
        more > 0 && html("p", `And ${more} more.`),
      ),
  );
}

export function showNotice(text) {
  const panel = byId("notice");
  panel.hidden = !text;
  fill(panel, text && [html("p", text), html("button", { onclick: () => showNotice("") }, "OK")]);
}

export function showRefusal({ message, problems = [] }) {
  if (problems.length) showProblems(message, problems, "");
  else showNotice(message);
}

export function problem({ message, hint, place, related }) {
  return html(
    "article",
    html("p", message),
    excerpt(place),
    related.map((other) => [html("p.aside", other.message), excerpt(other.place)]),
    hint && html("p.aside", hint),
  );
}

function excerpt({ file, line, parts: [before, marked, after] }) {
  return html("div.source", html("code", before.trimStart(), html("mark", marked), after), html("small", `${file}:${line}`));
}
