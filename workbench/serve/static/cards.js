// Cards, piles of them, and the hand under the map.

import { byId, capital, fill, groupBy, html } from "./dom.js";
import { figureList, marker } from "./figures.js";
import { drop } from "./ground.js";
import { standsFor } from "./marks.js";
import { pictureOf } from "./scene.js";

export function cardFace(scene, thing, label = thing.name) {
  return [
    html("span.card-name", thing.symbol && !thing.image && marker(scene, thing), label),
    thing.image && html("img.art", { src: pictureOf(thing), alt: "", onerror: drop }),
    figureList(scene, thing.figures),
    thing.text && html("span.card-text", readable(thing.text)),
  ];
}

// Text that comes from a card's own statements reads best with one to a line.
export function readable(text) {
  return text === capital(text) ? text : text.split(/(?<=[.:]) /).map(capital).join("\n");
}

// A card without a colour of its own takes that of the first thing that it shows, such as its suit.
export function cardTint(scene, thing) {
  const colours = [thing, ...thing.figures.map(({ value }) => scene.thing(value))].map((each) => each?.colour);
  return { "--tint": colours.find(Boolean) };
}

export function pile(scene, { key, name, things, faceDown }, title = capital(name)) {
  const known = things.map((each) => scene.thing(each)).filter(Boolean);
  const backs = things.length - known.length;
  const faces = groupBy(known, (thing) => JSON.stringify([thing.name, thing.figures])).map((copies) =>
    html(
      "button.card",
      { ...standsFor(copies.map((copy) => copy.key)), ...cardTint(scene, copies[0]) },
      cardFace(scene, copies[0]),
      copies.length > 1 && html("span.copies", `×${copies.length}`),
    ),
  );
  const stack = (count) => html("span.card.back", { role: "img", "aria-label": `${count} face down` }, html("b", String(count)));
  return html(
    `section.pile.${faceDown ? "face-down" : ""}`,
    { "data-pile": key },
    html("h3", title),
    html("div.cards", faces, backs > 0 && stack(backs), !things.length && html("span.card.gap", "empty")),
  );
}

export function holders(scene) {
  return scene.things.filter((thing) => scene.pilesOf(thing.key).length);
}

export function drawHand(scene, holder, showHolder) {
  const all = scene.board ? holders(scene) : [];
  const current = all.find((thing) => thing.key === holder) ?? all[0];
  byId("hand").hidden = !current;
  if (!current) return fill(byId("hand"));
  const tab = (thing) =>
    html(
      "button.tab",
      { "aria-pressed": String(thing === current), "aria-label": `Cards of ${thing.key}`, onclick: () => showHolder(thing.key) },
      marker(scene, thing),
      html("span", thing.key),
    );
  const piles = scene.pilesOf(current.key);
  const held = piles.filter((each, at) => each.things.length || at === 0);
  fill(byId("hand"), html("div.tabs", all.map(tab)), html("div.piles", held.map((each) => pile(scene, each))));
}
