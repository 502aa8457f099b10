// Shown fields: numbers that can be asked about, flags, and things as chips.

import { capital, groupBy, html } from "./dom.js";
import { drop } from "./ground.js";
import { isBlank, letters, pictureOf } from "./scene.js";

const MOST_GEMS = 6;
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

// `owner` is a key, or "" for the game. Inside a button, leave it out: they can't be clicked there.
export function figureList(scene, figures, owner = null, withBlanks = false) {
  const shown = figures.filter((figure) => !isBlank(figure) || (withBlanks && figure.value === false));
  return shown.length > 0 && html("span.figures", shown.map((figure) => figureOf(scene, figure, owner)));
}

export function marker(scene, thing) {
  const picture = thing.image && html("img", { src: pictureOf(thing), alt: "", onerror: drop });
  const symbol = scene.symbolOf(thing);
  return html(`span.marker.of-${letters(symbol).length}`, { ...scene.paint(thing), "aria-hidden": "true" }, symbol, picture);
}

export function dice(scene, faces) {
  return html("span.dice", { role: "img", "aria-label": faces.join(", ") }, faces.map((face) => die(scene, face)));
}

function die(scene, face) {
  const thing = scene.thing(face);
  const pips = !thing && PIPS[Number(face) - 1];
  if (pips) return html("span.die.pipped", pips.map((at) => html("i", { "--at": `${Math.floor(at / 3) + 1} / ${(at % 3) + 1}` })));
  const picture = thing?.image && html("img", { src: pictureOf(thing), alt: "", onerror: drop });
  return html(`span.die.${thing?.symbol || !thing ? "" : "worded"}`, { title: face, "--tint": thing?.colour || null }, thing?.symbol || face, picture);
}

function figureOf(scene, { name, label = name, value }, owner) {
  const isPlain = typeof value === "number" || typeof value === "boolean";
  const sort = value === true ? "flag" : value === false ? "unflagged" : isPlain ? "number" : "wordy";
  const parts = [html("span.name", capital(label)), typeof value !== "boolean" && html("b.value", worded(scene, value))];
  if (owner === null || !isPlain) return html(`span.figure.${sort}`, parts);
  return html(`button.figure.${sort}`, { "data-owner": owner, "data-field": name, "data-value": String(value), title: "Why?" }, parts);
}

function worded(scene, value) {
  if (!Array.isArray(value)) return scene.thing(value) ? chip(scene, scene.thing(value), 1) : String(value ?? "?");
  if (!value.every((item) => scene.thing(item))) {
    return value.map((item, at) => [at > 0 && " · ", Array.isArray(item) ? ["(", worded(scene, item), ")"] : worded(scene, item)]);
  }
  const groups = groupBy(value.map((key) => scene.thing(key)), (thing) => thing.key);
  const areCounters = groups.every(([thing]) => thing.colour && thing.symbol && !thing.place);
  return groups.map((same) => (areCounters && same.length <= MOST_GEMS ? same.map((thing) => gem(scene, thing)) : chip(scene, same[0], same.length)));
}

function gem(scene, thing) {
  return html("span.gem", { ...scene.paint(thing), title: thing.name, role: "img", "aria-label": thing.name }, scene.symbolOf(thing));
}

function chip(scene, thing, count) {
  const colour = scene.colourOf(thing);
  return html("span.chip", colour && html("i", { "--tint": colour }), thing.name, count > 1 && html("small", `×${count}`));
}
