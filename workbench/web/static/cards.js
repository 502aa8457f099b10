// Cards, piles of them, and the hand under the map.

import { byId, capital, fill, groupBy, html } from "./dom.js";
import { figureList, marker } from "./figures.js";
import { drop } from "./ground.js";
import { standsFor } from "./marks.js";
import { pictureOf } from "./scene.js";

export function cardFace(scene, thing, label = thing.name) {
  return [
    html(`span.card-name.${/\S{12}/.test(label) ? "long" : ""}`, thing.symbol && !thing.image && marker(scene, thing), label),
    thing.image && html("img.art", { src: pictureOf(thing), alt: "", onerror: drop }),
    // Numbers that are all 0 on something out of play have not been set yet.
    (thing.place || thing.figures.some(({ value }) => value)) && figureList(scene, thing.figures),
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
  const backs = faceDown ? things.length : things.length - known.length;
  const faces = groupBy(known, (thing) => JSON.stringify([thing.name, thing.figures])).map((copies) =>
    html(
      "button.card",
      { ...standsFor(copies.map((copy) => copy.key)), ...cardTint(scene, copies[0]) },
      cardFace(scene, copies[0]),
      copies.length > 1 && html("span.copies", `×${copies.length}`),
    ),
  );
  const stack = (count) => html("span.card.back", { role: "img", "aria-label": `${count} face down` }, count > 1 && html("b", String(count)));
  return html(
    `section.pile.${faceDown ? "face-down" : ""}`,
    { "data-pile": key },
    html("h3", title),
    html("div.cards", faces, backs > 0 && stack(backs), !things.length && html("span.card.gap", "empty")),
  );
}

// The players' own come first.
export function holders(scene, withEmptyHands) {
  const holding = scene.things.filter((thing) => scene.pilesOf(thing.key).some((each) => withEmptyHands || each.things.length));
  return holding.sort((one, other) => !one.controller - !other.controller);
}

export function drawHand(scene, holder, showHolder, withEmptyHands) {
  const all = scene.hasBoard ? holders(scene, withEmptyHands) : [];
  const current = all.find((thing) => thing.key === holder) ?? all[0];
  // The strip stays while hands are empty, so that the map doesn't jump.
  byId("hand").hidden = !scene.hasBoard || !holders(scene, true).length;
  if (!current) return fill(byId("hand"));
  const tab = (thing) =>
    html(
      "button.tab",
      { "aria-pressed": String(thing === current), "aria-label": `Cards of ${thing.key}`, onclick: () => showHolder(thing.key) },
      marker(scene, thing),
      html("span", thing.key),
    );
  const piles = scene.pilesOf(current.key);
  const held = piles.filter((each, at) => each.things.length || at === 0 || withEmptyHands);
  fill(byId("hand"), html("div.tabs", all.map(tab)), html("div.piles", held.map((each) => pile(scene, each))));
  const tabs = byId("hand").firstChild;
  tabs.scrollTop = tabs.children[all.indexOf(current)].offsetTop - tabs.clientHeight / 2;
}
