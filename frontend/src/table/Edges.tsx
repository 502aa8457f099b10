// What lies between spaces: walls and doors, corners, links, and the path of a track.

import type { Point } from "../page";
import { classes, groupBy, letters, present } from "../ui/util";
import { isGrid, isTrack, SIDE } from "./arrangement";
import { clickable, figuresOn, Title } from "./Ground";
import type { Board, Scene, Square } from "./scene";

// Kinds of link differ by more than colour.
const DASHES = [undefined, "22 18", "1 20", "34 16 1 16"];

const through = (points: Point[]) => `M${points.map(([x, y]) => `${x * SIDE} ${y * SIDE}`).join("L")}`;
const at = ({ x, y }: Square) => `translate(${x * SIDE} ${y * SIDE})`;
const symbolOn = (square: Square) => letters(square.symbol).slice(0, 3).join("");
const dashesOf = (kinds: string[], kind: string) => DASHES[kinds.indexOf(kind) % DASHES.length];
const kindsIn = (scene: Scene) => [
  ...new Set(scene.boards.flatMap((board) => (isGrid(board) ? [] : board.edges.map((edge) => edge.kind)))),
];

export function Edges({ scene, board }: { scene: Scene; board: Board }) {
  const kinds = kindsIn(scene);
  const drawn = board.edges.map((edge) => {
    const holder = scene.thing(edge.controller);
    const colour = (holder && scene.colourOf(holder)) || edge.colour || undefined;
    const line = edge.line ?? [];
    const length = !isGrid(board) && edge.length !== 1 && edge.length;
    const words = present([symbolOn(edge), length, figuresOn(edge, "length")]).join(" ");
    const sort = !isGrid(board) ? "link" : edge.symbol ? "door" : edge.isBlocked || colour ? "fence" : "bare";
    const notes = present([edge.kind !== "Edge" && edge.kind, edge.oneWay && "one way", edge.isBlocked && "blocked"]);
    return (
      <g
        key={edge.key}
        class={classes("square edge", sort, edge.isBlocked && "blocked", holder && "claimed")}
        style={{ "--tint": colour, "--dashes": sort === "link" ? dashesOf(kinds, edge.kind) : undefined }}
        {...clickable(edge)}
      >
        <Title square={edge} notes={notes} />
        <path class="glow" d={through(line)} />
        {sort !== "bare" && <Stroke d={through(line)} />}
        {edge.oneWay && <Arrowhead line={line} part={0.66} />}
        <g transform={at(edge)}>
          <circle class="dot" r={7} />
          {sort === "link" && edge.isBlocked && <path class="cross" d="M-20-20l40 40M20-20l-40 40" />}
          {words && <Badge text={words} round={8} />}
        </g>
      </g>
    );
  });
  return <g>{drawn}</g>;
}

export function Corners({ board }: { board: Board }) {
  const drawn = board.corners.map((corner) => {
    const words = present([symbolOn(corner), figuresOn(corner)]).join(" ");
    const style = { "--tint": corner.colour || undefined };
    return (
      <g key={corner.key} class="square space corner" {...clickable(corner)} style={style} transform={at(corner)}>
        <Title square={corner} />
        <circle class="post" r={corner.colour ? 11 : 5} />
        <circle class="glow" r={15} />
        {words && <Badge text={words} round={8} />}
      </g>
    );
  });
  return <g>{drawn}</g>;
}

export function TrackPath({ board }: { board: Board }) {
  if (!isTrack(board)) return null;
  const spaces = [...board.spaces, ...(board.shape === "ring" ? board.spaces.slice(0, 1) : [])];
  const stops = spaces.map(({ x, y }): Point => [x, y]);
  const legs = stops.slice(1).map((stop, before) => [stops[before], stop]);
  return (
    <g class="path">
      {legs.map((leg) => [<path class="stroke" d={through(leg)} />, <Arrowhead line={leg} part={0.5} />])}
    </g>
  );
}

export function edgeKey(scene: Scene) {
  const kinds = kindsIn(scene);
  const entry = (sort: string, style: Record<string, string | undefined>, name: string) => (
    <li>
      <svg class="swatch" viewBox="-50 -50 100 100" aria-hidden="true">
        <g class={`edge ${sort}`} style={style}>
          <Stroke d="M-44 0h88" />
        </g>
      </svg>
      {name}
    </li>
  );
  const links = kinds.filter((kind) => kind !== "Edge" || kinds.length > 1);
  const doors = scene.boards.filter(isGrid).flatMap((board) => board.edges.filter((edge) => edge.symbol));
  return [
    ...links.map((kind) =>
      entry("link", { "--dashes": dashesOf(kinds, kind), "--tint": "#686257" }, kind === "Edge" ? "Link" : kind),
    ),
    ...groupBy(doors, (edge) => `${edge.symbol} ${edge.isBlocked}`).map(([edge]) => {
      const traits = edge.ground.split(", ").filter((trait) => trait && trait !== "blocked");
      const name = [edge.symbol, ...traits, edge.isBlocked ? "blocked" : "open"].join(", ");
      return entry(classes("door", edge.isBlocked && "blocked"), { "--tint": edge.colour || undefined }, name);
    }),
  ];
}

export function Badge({
  text,
  round = 15,
  sort = "",
  at = [0, 0],
}: {
  text: string;
  round?: number;
  sort?: string;
  at?: Point;
}) {
  const width = Math.max(30, 12 + 14 * letters(text).length);
  return (
    <g class={`badge ${sort}`} transform={`translate(${at.join(" ")})`}>
      <rect x={-width / 2} y={-15} width={width} height={30} rx={round} />
      <text>{text}</text>
    </g>
  );
}

function Stroke({ d }: { d: string }) {
  return (
    <>
      <path class="casing" d={d} />
      <path class="stroke" d={d} />
    </>
  );
}

function Arrowhead({ line, part }: { line: Point[]; part: number }) {
  const reached = part * (line.length - 1);
  const [[x1, y1], [x2, y2]] = line.slice(Math.floor(reached));
  const [x, y] = [x1 + (x2 - x1) * (reached % 1), y1 + (y2 - y1) * (reached % 1)];
  const degrees = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  return (
    <path
      class="arrowhead"
      d="M-8-17L10 0L-8 17z"
      transform={`translate(${x * SIDE} ${y * SIDE}) rotate(${degrees})`}
    />
  );
}
