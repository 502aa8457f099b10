// The one dialog, for explanations, close-ups and small forms.

import { byId, fill, html } from "./dom.js";

export function openSheet(eyebrow, title, ...content) {
  const sheet = byId("sheet");
  fill(
    sheet,
    html(
      "header",
      html("div", html("p.eyebrow", eyebrow), html("h2", { id: "sheet-title" }, title)),
      html("button", { onclick: closeSheet }, "Close"),
    ),
    html("div.content", content),
  );
  if (!sheet.open) sheet.showModal();
  (sheet.querySelector("input") ?? sheet.querySelector("button")).focus();
}

// Emptied, because it may hold what the next player must not see.
export function closeSheet() {
  byId("sheet").close();
  fill(byId("sheet"));
}
