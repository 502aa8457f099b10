// All that lies around the map: the objective, tracks, each piece's figures, and the game's own piles.

import { pile } from "./cards.js";
import { byId, capital, fill, groupBy, html } from "./dom.js";
import { edgeKey } from "./edges.js";
import { figureList, marker } from "./figures.js";
import { mapKey } from "./ground.js";
import { standsFor } from "./marks.js";
import { isBlank, isFigure, numbersOf } from "./scene.js";

const MOST_FIGURES = 24;

export function drawSurroundings(scene, page, holder) {
  const scenario = scene.thing(scene.scenario);
  const isProse = ({ value }) => typeof value === "string" && value !== "" && !scene.thing(value);
  const prose = (scenario?.figures ?? []).filter(isProse);
  const variants = scene.variants.map((key) => scene.thing(key));
  fill(
    byId("brief"),
    prose.map(({ name, value }) => html("p", html("b", capital(name)), " ", value)),
    !prose.length && scenario?.text && html("p", scenario.text),
    variants.map((variant) => html("p", html("b", variant.name), " ", variant.text)),
  );

  const isAtWork = (thing) => thing.inPlay && !thing.place && thing.kind !== "Player";
  const overall = scene.things.filter(isAtWork).map((thing) => [thing, thing.figures.filter((each) => !prose.includes(each))]);
  const withBlanks = page.mode === "arranging";
  const lists = [[null, scene.figures], ...overall]
    .map(([thing, figures]) => [thing, figureList(scene, figures, thing?.key ?? "", withBlanks)])
    .filter(([, list]) => list);
  const tracks = scene.hasBoard
    ? lists.length > 0 && html("section.tracks", html("span.figures", lists.map(([, list]) => [...list.children])))
    : lists.map(([thing, list]) => html("section.tracks", thing && html("h3", thing.name), list));
  const claims = (seat) => [...scene.squares.values()].some((square) => square.controller === seat.key);
  const hasPieces = (seat) => scene.things.some((thing) => thing.controller === seat.key && thing !== seat);
  const seats = scene.seats
    .map((key) => scene.thing(key))
    .filter((seat) => seat.figures.length || scene.pilesOf(seat.key).length || claims(seat) || (scene.seats.length > 1 && !hasPieces(seat)));
  const piles = scene.pilesOf(null).filter((each) => each.things.length);
  const onMap = scene.things.filter((thing) => scene.isOnMap(thing.key));
  const isCrowded = onMap.flatMap((thing) => thing.figures).length > MOST_FIGURES && !withBlanks;
  const entry = (things) => rosterEntry(scene, page, things, isCrowded && things[0].key !== holder);

  if (!scene.hasBoard) {
    const place = (seat) => html("section.place", entry([seat]), scene.pilesOf(seat.key).map((each) => pile(scene, each)));
    const others = scene.piles.filter((each) => each.owner && !scene.seats.includes(each.owner) && each.things.length);
    fill(byId("side"));
    fill(
      byId("open-table"),
      html("div.row", tracks),
      html("div.row", seats.map(place)),
      html("div.row", [...piles].reverse().map((each) => pile(scene, each)), others.map((each) => pile(scene, each, each.key))),
    );
    return;
  }
  const listed = onMap.filter((thing) => isFigure(thing) || thing.figures.some((each) => !isBlank(each) && typeof each.value !== "number"));
  const alike = (things) => groupBy(things, (thing) => JSON.stringify([thing.name, thing.figures, thing.controller]));
  const tokens = groupBy(onMap.filter((thing) => !listed.includes(thing)), (thing) => thing.name);
  const key = [
    ...tokens.map((same) => html("li", html("button.quiet.token", standsFor(same.map((each) => each.key)), marker(scene, same[0]), same[0].name))),
    ...mapKey(scene),
    ...edgeKey(scene),
  ];
  fill(byId("open-table"));
  fill(
    byId("side"),
    tracks,
    html("div.roster", seats.map((seat) => entry([seat])), alike(listed.filter((thing) => thing.controller)).map(entry)),
    html("div.roster", alike(listed.filter((thing) => !thing.controller)).map(entry)),
    piles.map((each) => pile(scene, each)),
    key.length > 0 && html("section", html("h3", "On the map"), html("ul.key", key)),
    prose.length > 0 && scenario.text && html("section", html("h3", "The story"), html("p.prose", scenario.text)),
  );
}

// A brief entry has the first number, the first list and any flags. The rest is a click away.
function rosterEntry(scene, page, things, isBrief) {
  const [first] = things;
  const leading = [numbersOf(first)[0], first.figures.find(({ value }) => Array.isArray(value))];
  const figures = first.figures.filter((figure) => !isBrief || figure.value === true || leading.includes(figure));
  const seat = scene.seats.indexOf(first.controller);
  const bot = page.seating?.[seat];
  const whose = bot ? `${bot} bot` : first.kind !== "Player" && scene.seats.length > 1 && first.controller;
  const copy = things.length > 1 ? `×${things.length}` : scene.isOnMap(first.key) && scene.numberOf(first);
  return html(
    "div.entry",
    html(
      "button.quiet.who",
      standsFor(things.map((thing) => thing.key)),
      marker(scene, first),
      html("b", first.name, copy && ` ${copy}`),
      whose && html("small", whose),
    ),
    figureList(scene, figures.slice(0, 1), first.key, page.mode === "arranging"),
    figureList(scene, figures.slice(1), first.key, page.mode === "arranging"),
  );
}
