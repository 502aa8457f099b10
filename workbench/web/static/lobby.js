// Starts a game, or goes on with a saved one.

import { byId, fill, groupBy, html } from "./dom.js";
import { ask, order, page } from "./server.js";

const BOTS = { random: "Bot: random", greedy: "Bot: greedy (quick)", search: "Bot: search (strongest)" };

export function closeLobby() {
  byId("lobby").hidden = true;
  byId("table").inert = false;
}

export async function openLobby() {
  const offer = await ask("lobby");
  if (!offer) return;
  const back = page.mode !== "lobby" && html("button", { type: "button", onclick: closeLobby }, "Back to the table");
  fill(
    byId("lobby"),
    html(
      "div.leaf",
      html("header", html("h2", page.title), back),
      html("div.columns", newGame(offer), offer.saves.length > 0 && html("section.saves", html("h3", "Go on with a game"), offer.saves.map((save) => savedGame(offer, save)))),
    ),
  );
  byId("lobby").hidden = false;
  byId("table").inert = true;
  byId("lobby").querySelector("select, button.primary").focus();
}

function newGame(offer) {
  const story = html("p.prose");
  const seats = html("div.seats");
  const option = (each) => html("option", { value: each.name }, each.name);
  const kinds = groupBy(offer.scenarios, (each) => each.kind);
  const scenario = html(
    "select",
    { name: "scenario", onchange: describe },
    kinds.length > 1 ? kinds.map((alike) => html("optgroup", { label: alike[0].kind }, alike.map(option))) : offer.scenarios.map(option),
  );
  const players = html("select", { name: "players", onchange: seat }, offer.players.map((count) => html("option", String(count))));
  function describe() {
    story.textContent = offer.scenarios.find((each) => each.name === scenario.value).text;
  }
  function seat() {
    const taken = [...seats.querySelectorAll("select")].map((each) => each.value);
    fill(seats, seatChoices(offer, Number(players.value), taken));
  }
  describe();
  seat();
  const start = (form) => ({
    scenario: scenario.value,
    seating: form.getAll("seat"),
    variants: form.getAll("variant"),
    seed: form.get("seed"),
  });
  return html(
    "form.new",
    { onsubmit: sending("start", start) },
    html("h3", "New game"),
    html("label.field", { hidden: offer.scenarios.length < 2 }, html("span", "Scenario"), scenario),
    story,
    html("label.field", { hidden: offer.players.length < 2 }, html("span", "Players"), players),
    seats,
    offer.variants.map(({ name, text }) =>
      html("label.check", html("input", { type: "checkbox", name: "variant", value: name }), html("span", html("b", name), text && html("small", text))),
    ),
    html("label.field", html("span", "Seed"), html("input", { name: "seed", inputmode: "numeric", placeholder: "Any", autocomplete: "off" })),
    html("button.primary", "Start"),
  );
}

function savedGame(offer, save) {
  const when = new Date(save.written * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const resume = (form, button) => ({ file: save.file, seating: form.getAll("seat"), migrate: button.value === "move" });
  return html(
    "details",
    { open: save === offer.saves[0] },
    html("summary", html("b", [save.scenario, save.stage].filter(Boolean).join(": ")), html("small", `${when} · ${save.answers} answer${save.answers === 1 ? "" : "s"}`)),
    html(
      "form",
      { onsubmit: sending("resume", resume) },
      seatChoices(offer, save.players, []),
      save.hasOtherRules && html("p.aside", "The rules have changed since this was saved."),
      html("button.primary", save.hasOtherRules ? "Resume with its own rules" : "Resume"),
      save.hasOtherRules && html("button", { value: "move" }, "Move it to the current rules"),
    ),
  );
}

function seatChoices(offer, count, taken) {
  return offer.seats.slice(0, count).map((name, at) => {
    const choice = (value, label) => html("option", { value, selected: value === taken[at] }, label);
    const choices = [choice("", "A person"), offer.bots.map((bot) => choice(bot, BOTS[bot] ?? bot))];
    return html("label.field", html("span", name), html("select", { name: "seat" }, choices));
  });
}

function sending(name, detailsOf) {
  return async (event) => {
    event.preventDefault();
    if (await order(name, detailsOf(new FormData(event.target), event.submitter))) closeLobby();
  };
}
