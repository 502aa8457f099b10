// Draws a grid of squares or hexes, on which strokes are made with a pointer or the keyboard.

import { useRef, useState } from "preact/hooks";
import { classes, letters } from "../../ui/util";
import type { Brush, Edge, Grid, Point, Shape, Space } from "./types";

const ROW = Math.sqrt(3) / 2;
const SCALES: Record<Shape, Point> = { squares: [100, 100], hexes: [50, 100 * ROW], "flat hexes": [100 * ROW, 50] };
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TINTS = ["#b08a4e", "#7f9a6a", "#9a7fa8", "#c07f62", "#6a9a9a"];
// In pixels across a space.
const SMALLEST = 22;
const LARGEST = 54;

function polygon(corners: number, radius: number, first: number) {
  const angles = Array.from({ length: corners }, (_, at) => (2 * Math.PI * (first + at)) / corners);
  return angles
    .map((angle) => `${(radius * Math.sin(angle)).toFixed(1)},${(-radius * Math.cos(angle)).toFixed(1)}`)
    .join(" ");
}

const OUTLINES: Record<Shape, string> = {
  squares: polygon(4, 100 * Math.SQRT1_2, 0.5),
  hexes: polygon(6, 100 / Math.sqrt(3), 0),
  "flat hexes": polygon(6, 100 / Math.sqrt(3), 0.5),
};

interface Props extends Grid {
  edges?: Edge[];
  brushOf?: (space: Space, isEdge: boolean) => Brush | undefined;
  /** What a stroke passes over. */
  target?: "spaces" | "edges";
  onTouch?: (at: Point) => void;
  onLift?: () => void;
}

export function GridView({ shape, spaces, edges = [], brushOf, target, onTouch, onLift }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const last = useRef<Point | null>(null);
  const [cursor, setCursor] = useState("");
  const [across, down] = SCALES[shape];
  const targets = target === "edges" ? edges : target ? spaces : [];
  const middle = ({ at }: Space, scale = target === "edges" ? 0.5 : 1): Point => [
    at[0] * across * scale,
    at[1] * down * scale,
  ];
  const focused = targets.find(({ name }) => name === cursor) ?? targets[0];
  const width = Math.max(...spaces.map(({ at }) => at[0])) * across + 124;
  const height = Math.max(...spaces.map(({ at }) => at[1])) * down + 124;

  const nearest = (among: Space[], cost: (at: Point) => number) =>
    among.reduce<Space | undefined>(
      (best, each) => (best && cost(middle(best)) <= cost(middle(each)) ? best : each),
      undefined,
    );

  /** Goes over every space on the way, since a quick drag skips some. Only a press reaches far for an edge. */
  const dragTo = (event: PointerEvent) => {
    const matrix = svg.current?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
    const reach = target === "spaces" ? 72 : last.current ? 20 : 45;
    const [fromX, fromY] = last.current ?? [x, y];
    const steps = Math.max(1, Math.ceil(Math.hypot(x - fromX, y - fromY) / 25));
    for (let step = 1; step <= steps; step++) {
      const gap = ([u, v]: Point) =>
        Math.hypot(u - fromX - ((x - fromX) * step) / steps, v - fromY - ((y - fromY) * step) / steps);
      const found = nearest(targets, gap);
      if (found && gap(middle(found)) < reach) onTouch?.(found.at);
    }
    last.current = [x, y];
  };
  const lift = () => {
    if (last.current) onLift?.();
    last.current = null;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const way = ARROWS[event.key];
    if (!focused || !(way || event.key === " " || event.key === "Enter")) return;
    event.preventDefault();
    if (!way) {
      onTouch?.(focused.at);
      onLift?.();
      return;
    }
    const [x, y] = middle(focused);
    const along = ([u, v]: Point) => (u - x) * way[0] + (v - y) * way[1];
    const aside = ([u, v]: Point) => Math.abs((u - x) * way[1] + (v - y) * way[0]);
    const next = nearest(
      targets.filter((each) => along(middle(each)) > 1),
      (at) => along(at) + 1.5 * aside(at),
    );
    if (next) svg.current?.querySelector<SVGElement>(`[data-name="${next.name}"]`)?.focus();
  };
  const control = (each: Space, brush: Brush | undefined, isTarget: boolean) =>
    isTarget
      ? {
          role: "button" as const,
          tabindex: each === focused ? 0 : -1,
          "aria-label": `${each.name}: ${brush?.label ?? "Empty"}`,
          "data-name": each.name,
          onFocus: () => setCursor(each.name),
        }
      : {};

  return (
    <svg
      ref={svg}
      class={classes("grid-view", target && `paints-${target}`)}
      viewBox={`-62 -62 ${width} ${height}`}
      style={{ minWidth: (width * SMALLEST) / 100, maxWidth: (width * LARGEST) / 100 }}
      role={target ? "application" : "img"}
      aria-label={target ? "The map. Arrow keys move, and Space paints." : "The board"}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        if (!target || event.button) return;
        svg.current?.setPointerCapture(event.pointerId);
        dragTo(event);
      }}
      onPointerMove={(event) => last.current && dragTo(event)}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      {spaces.map((space) => {
        const brush = brushOf?.(space, false);
        return (
          <g
            key={space.name}
            class="cell"
            transform={`translate(${middle(space, 1)})`}
            {...control(space, brush, target === "spaces")}
          >
            <Face shape={shape} brush={brush} name={space.name} />
            <polygon class="cell-glow" points={OUTLINES[shape]} />
          </g>
        );
      })}
      {edges.map((edge) => {
        const brush = brushOf?.(edge, true);
        if (!brush && target !== "edges") return null;
        const [[x, y], [u, v]] = edge.ends;
        const angle = (Math.atan2((v - y) * down, (u - x) * across) * 180) / Math.PI;
        const half = shape === "squares" ? 50 : 29;
        return (
          <g
            key={edge.name}
            class="side"
            transform={`translate(${middle(edge, 0.5)})`}
            {...control(edge, brush, target === "edges")}
          >
            <EdgeFace brush={brush} angle={angle} half={half} />
          </g>
        );
      })}
    </svg>
  );
}

function Face({ shape, brush, name }: { shape: Shape; brush?: Brush; name?: string }) {
  const points = OUTLINES[shape];
  if (brush?.sort === "hole") return <polygon class="cell-hole" points={points} />;
  if (brush?.symbol === "#") return <polygon class="cell-solid" points={points} />;
  const floor = <polygon class="cell-floor" points={points} />;
  if (!brush || brush.symbol === ".") {
    return (
      <>
        {floor}
        <text class="cell-name">{name}</text>
      </>
    );
  }
  const tint =
    brush.colour || (brush.sort === "piece" ? "#8a7a5c" : TINTS[(brush.symbol.codePointAt(0) ?? 0) % TINTS.length]);
  const size = letters(brush.symbol).length > 1 ? 34 : 46;
  return (
    <g style={{ "--tint": tint }}>
      {floor}
      {brush.sort === "piece" ? <circle class="cell-piece" r={38} /> : <polygon class="cell-wash" points={points} />}
      <text class={classes("cell-mark", brush.sort === "piece" && isDark(tint ?? "") && "is-light")} font-size={size}>
        {brush.symbol}
      </text>
    </g>
  );
}

function EdgeFace({ brush, angle, half }: { brush?: Brush; angle: number; half: number }) {
  const line = { d: `M0 ${-half}V${half}`, transform: `rotate(${angle})` };
  const isMarked = brush && brush.symbol !== "|";
  return (
    <>
      {brush && <path class={isMarked ? "side-door" : "side-wall"} {...line} />}
      {isMarked && [<circle class="side-badge" r={17} />, <text font-size={24}>{brush.symbol}</text>]}
      <path class="side-glow" {...line} />
    </>
  );
}

export function Swatch({ shape, brush }: { shape: Shape; brush: Brush }) {
  return (
    <svg class="brush-swatch" viewBox="-58 -58 116 116" aria-hidden="true">
      <Face shape={shape} brush={brush.sort === "edge" ? undefined : brush} />
      {brush.sort === "edge" && <EdgeFace brush={brush} angle={0} half={46} />}
    </svg>
  );
}

function isDark(colour: string) {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue < 150;
}
