// The pieces on the map. A piece keeps its element from one drawing to the next, so that it slides.

import type { Point, Thing } from "../page";
import { classes, letters, present } from "../ui/util";
import { isTrack, SIDE, spotOf } from "./arrangement";
import { Badge } from "./Edges";
import { Picture } from "./Ground";
import { Glyph, iconOf } from "./Icon";
import { standsFor } from "./marks";
import { isFigure, numbersOf, type Scene, type Square } from "./scene";
import { apart } from "./viewport";

const UNKNOWN = { key: "something hidden", kind: "", symbol: "?", name: "", figures: [] } as unknown as Thing;

/** `x` and `y` are parts of the square. */
interface Spot {
  id: string;
  thing: Thing;
  square: Square;
  x: number;
  y: number;
  scale: number;
  isNamed: boolean;
  isDisc: boolean;
  isOnTop?: boolean;
}

export function Pieces({ scene }: { scene: Scene }) {
  const spots = [...scene.squares.values()].flatMap((square) => standing(scene, square));
  // An element that changes its place in the document doesn't slide.
  spots.sort((one, other) => Number(one.isOnTop ?? 0) - Number(other.isOnTop ?? 0) || (one.id < other.id ? -1 : 1));
  return (
    <g>
      {spots.map((spot) => (
        <Piece key={spot.id} scene={scene} {...spot} />
      ))}
    </g>
  );
}

// Figures share the middle of a square. Tokens do too when alone, and otherwise keep to its edge.
function standing(scene: Scene, square: Square): Spot[] {
  const all = square.things.map((key) => scene.thing(key) ?? UNKNOWN);
  const things = all.filter((thing) => !thing.covers);
  const holder = scene.thing(square.controller);
  const figures = [...(holder ? [holder] : []), ...things.filter(isFigure)];
  const tokens = things.filter((thing) => !isFigure(thing));
  const middle = scene.covered.has(square.key) ? [] : figures.length ? figures : tokens;
  const across = Math.ceil(Math.sqrt(middle.length));
  const spread = (step: number) => 0.5 + (step - (across - 1) / 2) * (0.84 / across);
  const aside = [...figures, ...tokens].filter((thing) => !middle.includes(thing));
  const gap = Math.min(0.3, 0.6 / aside.length);
  const spots = [
    ...middle.map((thing, at) => {
      const [column, row] = middle.length === 2 ? [at, at] : [at % across, Math.floor(at / across)];
      return { thing, x: spread(column), y: spread(row), scale: across > 1 ? 1.3 / across : 1 };
    }),
    ...aside.map((thing, at) => ({ thing, x: 0.2 + at * gap, y: across > 1 ? 0.8 : 0.2, scale: 0.55, isOnTop: true })),
    ...all.filter((thing) => thing.covers).map((thing) => ({ thing, x: 0.5, y: 0.5, scale: 1 })),
  ];
  return spots.map((spot, at) => {
    const isNamed = spot.thing !== holder && spot.thing !== UNKNOWN;
    const id = isNamed ? `thing ${spot.thing.key}` : `${square.key} ${at}`;
    return { ...spot, id, square, isNamed, isDisc: figures.includes(spot.thing) || Boolean(spot.thing.covers) };
  });
}

function Piece({ scene, thing, square, x, y, scale, isNamed, isDisc }: Spot & { scene: Scene }) {
  const { board } = square;
  const between = !board.corners.length ? 0.6 : square.isCorner ? 0.5 : 0.3;
  const room = square.line || square.isCorner ? between : isTrack(board) ? 0.85 : 1;
  // A track's names are at the top of its spaces.
  const lower = isTrack(board) && !square.line ? 0.1 : 0;
  const [left, top] = spotOf({ board, x: square.x + (x - 0.5) * room, y: square.y + (y - 0.5) * room + lower });
  const numbers = isNamed ? numbersOf(thing).filter(({ value }) => isDisc || value !== 0) : [];
  const places = thing.covers ?? [square.key];
  const label = [`${thing.key} at ${places.join(", ")}`, ...numbers.map(({ name, value }) => `${name} ${value}`)].join(
    ", ",
  );
  const [symbol, icon] = [scene.symbolOf(thing), iconOf(thing)];
  const copy = isNamed && scene.numberOf(thing);
  const cover = present(places.map((key) => scene.squares.get(key))).map(
    (it): Point => [(it.x - square.x) * SIDE, (it.y - square.y) * SIDE],
  );
  const isBig = cover.length > 1;
  const shape = (name: string, r: number) =>
    isDisc ? (
      <circle class={name} r={r} />
    ) : (
      <rect class={name} x={5 - r} y={5 - r} width={2 * r - 10} height={2 * r - 10} rx={r - 26} />
    );
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button.
    <g
      class={classes("piece", !isNamed && "nameless")}
      role="button"
      style={{ transform: `translate(${left}px, ${top}px) scale(${scale * room * board.scale})` }}
      data-at={spotOf(square).join(" ")}
      data-square={square.key}
      {...standsFor([isNamed ? thing.key : square.key])}
    >
      <title>{label}</title>
      <g class={isDisc ? "disc" : "token"} style={scene.paint(thing)}>
        {isBig
          ? ["aura", "hull-edge", "hull"].map((name) => <path class={name} d={skeleton(cover)} />)
          : [shape("halo", 46), shape("body", 37)]}
        {isNamed && thing.facing !== undefined && <Pointer cover={cover} degrees={thing.facing} />}
        <g transform={isBig ? `translate(${heart(cover).join(" ")}) scale(1.15)` : undefined}>
          {isDisc && shape("rim", 31)}
          {icon ? (
            <Glyph name={icon} half={isDisc ? 23 : 25} />
          ) : (
            <text class={`symbol of-${letters(symbol).length}`}>{symbol}</text>
          )}
          {thing.image && !icon && <Picture href={scene.picture(thing.image)} half={34} />}
          {numbers.length > 0 && <Badge sort="count" at={[27, 29]} text={String(numbers[0].value)} />}
          {copy && <Badge sort="copy" at={[30, -29]} text={copy} />}
        </g>
      </g>
    </g>
  );
}

const mean = (points: Point[]) =>
  [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length) as Point;

// Lines between the middles that a big figure covers. Drawn thick, they make one body.
function skeleton(cover: Point[]) {
  const has = (point: Point) => cover.some((each) => apart(each, point) < 1);
  const isSolid = (one: Point, other: Point) =>
    apart(one, other) < 1.5 * SIDE && has([one[0], other[1]]) && has([other[0], one[1]]);
  const joined = (one: Point, at: number) =>
    cover.slice(at).filter((other) => apart(one, other) < 1.1 * SIDE || isSolid(one, other));
  return cover.flatMap((one, at) => joined(one, at).map((other) => `M${one.join(" ")}L${other.join(" ")}`)).join("");
}

// The middle of a figure, or if that is off its body, of the nearest space that it covers.
function heart(cover: Point[]) {
  const middle = mean(cover);
  const near = [...cover].sort((one, other) => apart(one, middle) - apart(other, middle));
  const [first, second] = near.map((point) => apart(point, middle));
  return second < 0.72 * SIDE && second - first < 5 ? middle : near[0];
}

function Pointer({ cover, degrees }: { cover: Point[]; degrees: number }) {
  const ahead = ([x, y]: Point) => x * Math.sin((degrees * Math.PI) / 180) - y * Math.cos((degrees * Math.PI) / 180);
  const front = Math.max(...cover.map(ahead));
  const [x, y] = mean(cover.filter((point) => ahead(point) > front - 1));
  return <path class="pointer" d="M-15-30L0-53L15-30z" transform={`translate(${x} ${y}) rotate(${degrees})`} />;
}
