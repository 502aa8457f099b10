// Arranging a position, and saving what was played from it as an example.

import { problem } from "./alerts.js";
import { byId, capital, fill, groupBy, html, once } from "./dom.js";
import { mark } from "./marks.js";
import { ask, order, page } from "./server.js";
import { closeSheet, openSheet } from "./sheet.js";

// The thing that the next click on a square or pile will put there.
let held = "";

export function drawArranging(scene) {
  const { things, piles, canClaim } = page.supplies;
  const movable = canClaim ? scene.seats.map((key) => ({ key, kind: "Player" })) : things;
  if (!movable.some((thing) => thing.key === held)) held = "";
  const option = (key) => html("option", { value: key, selected: key === held }, key);
  const what = html(
    "select",
    { id: "sandbox-thing", onchange: () => hold(what.value) },
    html("option", { value: "" }, "Choose…"),
    groupBy(movable, (thing) => thing.kind).map((alike) => html("optgroup", { label: alike[0].kind }, alike.map(({ key }) => option(key)))),
  );
  const where = html(
    "select",
    { id: "sandbox-place" },
    !canClaim && [html("option", { value: "" }, "Off the table"), html("optgroup", { label: "Piles" }, piles.map(option))],
    scene.hasBoard && html("optgroup", { label: "Spaces" }, [...scene.squares.keys()].map(option)),
  );
  fill(
    byId("turn"),
    html("p.eyebrow", "Sandbox"),
    html("h2", "Arrange a position"),
    html(
      "p.aside",
      canClaim ? "Choose a player, then click spaces to give them or clear them. " : things.length > 0 && "Click a piece or card, then a space or pile. ",
      "Click a number to change it. Your game waits as it was.",
    ),
    movable.length > 0 && [
      html("label.field", html("span", "Put"), what),
      html("label.field", html("span", "On"), where),
      html("div.controls", html("button", { id: "sandbox-put", onclick: () => held && put(where.value) }, "Put it there")),
    ],
    html("div.controls", html("button.primary", { onclick: once(() => order("rehearse")) }, "Play from here")),
    html("p.aside", "Play starts afresh from this position, usually with a new round. A turn that was under way isn't taken up again."),
  );
  mark("picked", [held]);
}

export function rehearsalControls() {
  return html(
    "div.controls.rehearsal",
    html("button", { onclick: once(() => order("arrange")) }, "Arrange again"),
    html("button", { onclick: askForName }, "Save as example"),
  );
}

// `place` is the space or pile that was clicked, and `keys` the things, if any.
export function arrange(scene, keys, place) {
  const thing = keys.find((key) => scene.thing(key));
  if (page.supplies.canClaim) {
    const square = scene.squares.get(place);
    if (square?.controller && (!held || square.controller === held)) order("put", { thing: place, place: "" });
    else if (square && held) put(place);
  } else if (held && keys.includes(held)) hold("");
  else if (held && place) put(place);
  else if (thing) hold(thing);
}

export function editField(thing, name, value) {
  if (value === "true" || value === "false") return order("set", { thing, name, value: Number(value === "false") });
  const input = html("input", { type: "number", step: 1, required: true, value, "aria-label": name });
  const onsubmit = async (event) => {
    event.preventDefault();
    await order("set", { thing, name, value: Number(input.value) });
    closeSheet();
  };
  openSheet("Sandbox", thing ? `${thing}: ${name}` : capital(name), html("form.controls", { onsubmit }, input, html("button.primary", "Set")));
  input.select();
}

function hold(key) {
  byId("sandbox-thing").value = key;
  held = byId("sandbox-thing").value;
  mark("picked", [held]);
}

function put(place) {
  const thing = held;
  if (!page.supplies.canClaim) hold("");
  order("put", { thing, place });
}

function askForName() {
  const input = html("input", { required: true, maxlength: 100, "aria-label": "Name", placeholder: "What should always be true?" });
  const save = html("button.primary", "Save");
  const outcome = html("div", { role: "status" });
  const refused = ({ message, problems = [] }) => fill(outcome, html("p", message), problems.map(problem));
  const onsubmit = async (event) => {
    event.preventDefault();
    save.disabled = true;
    fill(outcome, html("p.thinking", "Trying the example"));
    const kept = await ask("example", { name: input.value }, refused);
    save.disabled = Boolean(kept);
    if (!kept) return;
    const where = kept.file ? `It passes, and is saved in ${kept.file}.` : "It passes. These rules are not in a folder of yours, so copy it into a .rules file of your pack.";
    fill(outcome, html("p", where), html("pre", { tabindex: 0 }, kept.text));
  };
  openSheet("Sandbox", "Save as example", html("form.controls", { onsubmit }, input, save), outcome);
}
