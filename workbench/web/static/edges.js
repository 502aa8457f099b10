// What lies between spaces: walls and doors, corners, links, and the path of a track.

import { SIDE, isGrid, isTrack } from "./arrangement.js";
import { groupBy, html, svg } from "./dom.js";
import { clickable, figuresOn } from "./ground.js";
import { letters } from "./scene.js";

// Kinds of link differ by more than colour.
const DASHES = [null, "22 18", "1 20", "34 16 1 16"];

const through = (points) => `M${points.map(([x, y]) => `${x * SIDE} ${y * SIDE}`).join("L")}`;
const kindsIn = (scene) => groupBy(scene.boards.filter((board) => !isGrid(board)).flatMap((board) => board.edges), (edge) => edge.kind).map(([edge]) => edge.kind);
const dashesOf = (kinds, kind) => DASHES[kinds.indexOf(kind) % DASHES.length];

export function edges(scene, board) {
  const kinds = kindsIn(scene);
  return board.edges.map((edge) => {
    const holder = scene.thing(edge.controller);
    const colour = (holder && scene.colourOf(holder)) || edge.colour;
    const isMarked = edge.isBlocked || edge.symbol || colour;
    const d = through(edge.line);
    const middle = { transform: `translate(${edge.x * SIDE} ${edge.y * SIDE})` };
    const words = [letters(edge.symbol).slice(0, 3).join(""), !isGrid(board) && edge.length !== 1 && edge.length, figuresOn(edge, "length")].filter(Boolean).join(" ");
    const sort = !isGrid(board) ? "link" : edge.symbol ? "door" : isMarked ? "fence" : "bare";
    const notes = [edge.kind !== "Edge" && edge.kind, edge.oneWay && "one way", edge.isBlocked && "blocked"];
    return svg(
      `g.square.edge.${sort}.${edge.isBlocked ? "blocked" : ""}.${holder ? "claimed" : ""}`,
      { ...clickable(edge, notes), "--tint": colour || null, "--dashes": sort === "link" ? dashesOf(kinds, edge.kind) : null },
      svg("title", [edge.key, ...notes].filter(Boolean).join(", ")),
      svg("path.glow", { d }),
      sort !== "bare" && [svg("path.casing", { d }), svg("path.stroke", { d })],
      edge.oneWay && arrowhead(edge.line, 0.66),
      svg(
        "g",
        middle,
        svg("circle.dot", { r: 7 }),
        sort === "link" && edge.isBlocked && svg("path.cross", { d: "M-20-20l40 40M20-20l-40 40" }),
        words && tag(words),
      ),
    );
  });
}

export function corners(board) {
  return board.corners.map((corner) => {
    const words = [letters(corner.symbol).slice(0, 3).join(""), figuresOn(corner)].filter(Boolean).join(" ");
    return svg(
      "g.square.space.corner",
      { ...clickable(corner), "--tint": corner.colour || null, transform: `translate(${corner.x * SIDE} ${corner.y * SIDE})` },
      svg("title", corner.key),
      svg("circle.post", { r: corner.colour ? 11 : 5 }),
      svg("circle.glow", { r: 15 }),
      words && tag(words),
    );
  });
}

export function trackPath(board) {
  if (!isTrack(board)) return null;
  const stops = [...board.spaces, ...(board.shape === "ring" ? board.spaces.slice(0, 1) : [])].map(({ x, y }) => [x, y]);
  return svg("g.path", stops.slice(1).map((stop, at) => [svg("path.stroke", { d: through([stops[at], stop]) }), arrowhead([stops[at], stop], 0.5)]));
}

export function edgeKey(scene) {
  const kinds = kindsIn(scene);
  const swatch = (sort, ...parts) => svg("svg.swatch", { viewBox: "-50 -50 100 100", "aria-hidden": "true" }, svg(`g.edge.${sort}`, ...parts));
  const line = () => [svg("path.casing", { d: "M-44 0h88" }), svg("path.stroke", { d: "M-44 0h88" })];
  const links = kinds.filter((kind) => kind !== "Edge" || kinds.length > 1);
  const doors = scene.boards.filter(isGrid).flatMap((board) => board.edges).filter((edge) => edge.symbol);
  return [
    links.map((kind) => html("li", swatch("link", { "--dashes": dashesOf(kinds, kind), "--tint": "#686257" }, line()[1]), kind === "Edge" ? "Link" : kind)),
    groupBy(doors, (edge) => `${edge.symbol} ${edge.isBlocked}`).map(([edge]) => {
      const traits = edge.ground.split(", ").filter((trait) => trait && trait !== "blocked");
      return html("li", swatch(`door.${edge.isBlocked ? "blocked" : ""}`, { "--tint": edge.colour || null }, line()), [edge.symbol, ...traits, edge.isBlocked ? "blocked" : "open"].join(", "));
    }),
  ].flat();
}

function tag(words) {
  const width = Math.max(30, 12 + 14 * letters(words).length);
  return svg("g.badge", svg("rect", { x: -width / 2, y: -15, width, height: 30, rx: 8 }), svg("text", words));
}

function arrowhead(line, part) {
  const reached = part * (line.length - 1);
  const [[x1, y1], [x2, y2]] = line.slice(Math.floor(reached));
  const [x, y] = [x1 + (x2 - x1) * (reached % 1), y1 + (y2 - y1) * (reached % 1)];
  const degrees = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  return svg("path.arrowhead", { d: "M-8-17L10 0L-8 17z", transform: `translate(${x * SIDE} ${y * SIDE}) rotate(${degrees})` });
}
