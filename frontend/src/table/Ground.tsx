// The spaces of a board, and the map's key. A space is drawn about its middle.

import type { ComponentChildren } from "preact";
import type { Point } from "../page";
import { classes, groupBy, letters, present } from "../ui/util";
import { isGrid, isTrack, SIDE, spotOf } from "./arrangement";
import { Glyph, iconOf } from "./Icon";
import { standsFor } from "./marks";
import { type Board, isBlank, type Scene, type Square } from "./scene";

const MOST_SWATCHES = 2;
const LETTERS_ACROSS = 9;
const WALL = "#";
const WATER = "~";
const WAVES = "M-28-10q7-9 14 0t14 0 14 0 14 0M-28 12q7-9 14 0t14 0 14 0 14 0";
const BRICKS = "M-50-17h100M-50 17h100M0-50v33M-25-17v34M25-17v34M0 17v33";
const TINTS = ["#b08a4e", "#7f9a6a", "#9a7fa8", "#c07f62", "#6a9a9a"];
// Every middle on a grid is a whole number of these from the origin.
const UNITS: Record<string, Point> = {
  squares: [1, 1],
  hexes: [0.5, Math.sqrt(0.75)],
  "flat hexes": [Math.sqrt(0.75), 0.5],
};

export function Spaces({ scene, board }: { scene: Scene; board: Board }) {
  const at = board.shape === "squares" && finder(board);
  const reach = [...board.outline, ...sidesOf(board).map(({ middle }) => middle)];
  const isFloor = (space?: Square) => space && space.symbol !== WALL;
  const isBuried = (space: Square) =>
    at && !isFloor(space) && !reach.some(([x, y]) => isFloor(at(space.x + 2 * x, space.y + 2 * y)));
  return (
    <>
      {board.open.map((place) => (
        <Space key={place.key} scene={scene} space={place} sort="open">
          <Outline name="vacant" board={board} scale={0.9} />
        </Space>
      ))}
      {board.spaces.map((space) => (
        <Space key={space.key} scene={scene} space={space} sort={classes(shadeOf(space), isBuried(space) && "buried")}>
          <Terrain scene={scene} space={space} />
        </Space>
      ))}
    </>
  );
}

export const clickable = (square: Square) =>
  ({ ...standsFor([square.key]), "data-at": spotOf(square).join(" "), role: "button" }) as const;

/** Both its tooltip and its name for a screen reader. */
export function Title({ square, notes = [] }: { square: Square; notes?: string[] }) {
  const here = square.things.map((each) => each ?? "something hidden");
  return (
    <title>{[...new Set(present([square.key, square.ground, ...notes, square.controller, ...here]))].join(", ")}</title>
  );
}

export function figuresOn(square: Square, except = "") {
  const figures = square.figures.filter((figure) => !isBlank(figure) && figure.value !== 0 && figure.name !== except);
  return figures.map(({ name, value }) => (value === true ? name : value)).join(" ");
}

export function Borders({ board }: { board: Board }) {
  if (!isGrid(board)) return null;
  const [at, sides] = [finder(board), sidesOf(board)];
  const differs = (one: Square, other?: Square) =>
    other && (other.region ?? "") < (one.region ?? "") && one.symbol !== WALL && other.symbol !== WALL;
  const lines = board.spaces.flatMap((space) =>
    sides
      .filter(({ middle: [x, y] }) => differs(space, at(space.x + 2 * x, space.y + 2 * y)))
      .map(({ ends }) => `M${ends.map(([x, y]) => `${(space.x + x) * SIDE} ${(space.y + y) * SIDE}`).join("L")}`),
  );
  return <path class="borders" d={lines.join("")} />;
}

export const columnLetter = (space: Square) => shortName(space).replace(/\d+$/, "");

export function Rulers({ board }: { board: Board }) {
  if (board.shape !== "squares") return null;
  const all = [...board.spaces, ...board.open];
  const [left, top] = board.bounds.map((each) => each * SIDE - 19);
  return (
    <g class="ruler">
      {groupBy(all, (space) => space.column).map(([space]) => (
        <text x={space.x * SIDE} y={top}>
          {columnLetter(space)}
        </text>
      ))}
      {groupBy(all, (space) => space.row).map(([space]) => (
        <text x={left} y={space.y * SIDE}>
          {space.row}
        </text>
      ))}
    </g>
  );
}

export function mapKey(scene: Scene) {
  const named = scene.boards.flatMap((board) => board.spaces).filter((space) => space.symbol && space.ground);
  return groupBy(named, (space) => space.ground).map((alike) => {
    const samples = groupBy(alike, (space) => space.symbol).map(([space]) => space);
    samples.sort((one, other) => one.symbol.localeCompare(other.symbol));
    return (
      <li>
        {samples.slice(0, MOST_SWATCHES).map((space) => (
          <svg class="swatch" viewBox="-54 -54 108 108" aria-hidden="true">
            <Terrain scene={scene} space={space} />
          </svg>
        ))}
        {alike[0].ground}
      </li>
    );
  });
}

export function Terrain({ scene, space }: { scene: Scene; space: Square }) {
  const { symbol, board } = space;
  const usual = symbol === WATER ? "#3669b8" : symbol && TINTS[(symbol.codePointAt(0) ?? 0) % TINTS.length];
  const tint = space.colour || (symbol !== WALL && !/^\d+$/.test(symbol) && usual) || undefined;
  const half = Math.max(...board.outline.flat()) * SIDE;
  const percent = (corner: Point) => corner.map((each) => `${50 + (50 * each * SIDE) / half}%`).join(" ");
  return (
    <g style={{ "--tint": tint }}>
      <Outline name={symbol === WALL ? "wall" : "floor"} board={board} />
      {tint && <Outline name="wash" board={board} />}
      {iconOf(space) ? (
        <Glyph name={iconOf(space)} half={30} sort="glyph" />
      ) : symbol === WALL ? (
        <path class="bricks" d={BRICKS} transform={board.outline.length > 4 ? "scale(.9)" : undefined} />
      ) : symbol === WATER ? (
        <path class="waves" d={WAVES} />
      ) : (
        symbol && <text class="glyph">{letters(symbol).slice(0, 3).join("")}</text>
      )}
      {space.image && !iconOf(space) && (
        <Picture
          href={scene.picture(space.image)}
          half={half}
          clip={`polygon(${board.outline.map(percent).join(",")})`}
        />
      )}
    </g>
  );
}

export function Picture({ href, half, clip }: { href: string; half: number; clip?: string }) {
  const whole = { x: -half, y: -half, width: 2 * half, height: 2 * half, href };
  return <image key={href} {...whole} style={{ clipPath: clip }} preserveAspectRatio="xMidYMid slice" onError={hide} />;
}

/** A missing picture leaves the symbol under it. */
export function hide(event: Event) {
  (event.target as HTMLElement).style.display = "none";
}

// Without its board's name, where that is only a prefix: "Arena b2" is "b2".
function shortName({ key, board }: Square) {
  const rest = key.slice(board.name ? board.name.length + 1 : 0);
  return isGrid(board) || (key.startsWith(`${board.name} `) && /^-?\d+$/.test(rest)) ? rest : key;
}

function Space(props: { scene: Scene; space: Square; sort: string; children: ComponentChildren }) {
  const { scene, space, sort, children } = props;
  const { board, key, x, y } = space;
  const isEmpty = !space.things.length && !space.controller && !scene.covered.has(key);
  const isCentred = board.shape !== "squares" && !isTrack(board);
  const figures = figuresOn(space);
  return (
    <g class={`square space ${sort}`} {...clickable(space)} transform={`translate(${x * SIDE} ${y * SIDE})`}>
      <Title square={space} />
      {children}
      <Outline name="glow" board={board} scale={0.9} />
      <Name space={space} />
      {figures && (
        <text
          class={classes("square-figures", isCentred && "centred")}
          x={isCentred ? 0 : -42}
          y={board.shape === "graph" ? 104 : 42}
        >
          {figures}
        </text>
      )}
      {isEmpty && <circle class="dot" r={10} />}
    </g>
  );
}

// Squares have rulers instead.
function Name({ space }: { space: Square }) {
  const { board } = space;
  if (board.shape === "squares") return null;
  const name = shortName(space);
  const [sort, y] = board.shape === "graph" ? ["place", 72] : isTrack(board) ? ["stop", -35] : ["hex", -31];
  const isLong = sort !== "place" && letters(name).length > LETTERS_ACROSS;
  return (
    <text class={`${sort}-name`} y={y} textLength={isLong ? 92 : undefined} lengthAdjust="spacingAndGlyphs">
      {name}
    </text>
  );
}

function Outline({ name, board, scale = 1 }: { name: string; board: Board; scale?: number }) {
  const points = board.outline.map(([x, y]) => `${x * SIDE * scale},${y * SIDE * scale}`);
  return <polygon class={name} points={points.join(" ")} />;
}

function sidesOf({ outline: corners }: Board) {
  return corners.map((corner, at) => {
    const next = corners[(at + 1) % corners.length];
    return { ends: [corner, next], middle: [(corner[0] + next[0]) / 2, (corner[1] + next[1]) / 2] };
  });
}

function pointOf(shape: string, x: number, y: number) {
  return [Math.round(x / UNITS[shape][0]), Math.round(y / UNITS[shape][1])];
}

function finder({ shape, spaces }: Board) {
  const byPoint = new Map(spaces.map((space) => [String(pointOf(shape, space.x, space.y)), space]));
  return (x: number, y: number) => byPoint.get(String(pointOf(shape, x, y)));
}

// No two spaces that share a side have the same shade.
function shadeOf({ board, x, y }: Square) {
  if (!isGrid(board)) return "even";
  const [across, down] = pointOf(board.shape, x, y);
  const shade = board.shape === "squares" ? (across + down) % 2 : (board.shape === "hexes" ? across : down) % 3;
  return ["even", "odd", "third"][shade];
}
