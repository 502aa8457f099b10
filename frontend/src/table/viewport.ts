// The part of the map that is in sight: pinch, wheel and drag change it, and it follows the action.

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../page";
import { SIDE } from "./arrangement";
import { closest } from "./marks";

// The sides of a square, in pixels.
const LARGEST_FITTED = 128;
const LARGEST = 200;
// The least that WCAG 2.2 asks of something to tap.
const SMALLEST_FITTED = 24;
// For a map that is too large to fit.
const AT_FIRST = 34;
/** How far a pointer moves before a click becomes a drag. */
export const SLOP = 7;

/** The middle is in the picture's units. */
interface View {
  x: number;
  y: number;
  pixelsToUnit: number;
}

export function useSize(frame: RefObject<HTMLElement | null>): Point {
  const [size, setSize] = useState<Point>([0, 0]);
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = () => setSize([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [frame]);
  return size;
}

export function useViewport(
  frame: RefObject<HTMLElement | null>,
  [across, down]: Point,
  [width, height]: Point,
  focus: Point[],
) {
  const fit = Math.min(across / width, down / height, LARGEST_FITTED / SIDE) || 1;
  const [wanted, setWanted] = useState<Partial<View>>({});
  const isTooLarge = fit * SIDE < SMALLEST_FITTED;
  const pixelsToUnit = clamp(wanted.pixelsToUnit ?? (isTooLarge ? AT_FIRST / SIDE : fit), fit, LARGEST / SIDE);
  const [halfAcross, halfDown] = [across, down].map((pixels) => pixels / pixelsToUnit / 2);
  const within = (at: number | undefined, half: number, whole: number) =>
    2 * half >= whole ? whole / 2 : clamp(at ?? whole / 2, half, whole - half);
  const view = { x: within(wanted.x, halfAcross, width), y: within(wanted.y, halfDown, height), pixelsToUnit };
  const latest = useRef(view);
  latest.current = view;
  const pointers = useRef(new Map<number, Point>());
  const isPanning = useRef(false);

  /** Moves the picture by pixels, and enlarges it about a point of the screen. */
  function shift([dx, dy]: Point, factor = 1, about?: Point) {
    const box = frame.current?.getBoundingClientRect();
    const [u, v] = about && box ? [about[0] - box.left - box.width / 2, about[1] - box.top - box.height / 2] : [0, 0];
    const { x, y, pixelsToUnit: was } = latest.current;
    const now = clamp(was * factor, fit, LARGEST / SIDE);
    latest.current = { x: x + (u - dx) / was - u / now, y: y + (v - dy) / was - v / now, pixelsToUnit: now };
    setWanted(latest.current);
  }

  function reveal(points: Point[]) {
    const isOut = ([x, y]: Point) =>
      Math.abs(x - view.x) > halfAcross - SIDE / 2 || Math.abs(y - view.y) > halfDown - SIDE / 2;
    if (!points.some(isOut)) return;
    // The first point stays in sight, if not all can.
    const middle = (axis: number, half: number) => {
      const all = points.map((point) => point[axis]);
      return clamp((Math.min(...all) + Math.max(...all)) / 2, all[0] - half + SIDE, all[0] + half - SIDE);
    };
    setWanted((old) => ({ ...old, x: middle(0, halfAcross), y: middle(1, halfDown) }));
  }

  // A pan by hand must not be undone.
  useLayoutEffect(() => void (across && reveal(focus)), [String(focus), across, down]);

  // Not passive, or the page would be enlarged too.
  useEffect(() => {
    const element = frame.current;
    const onWheel = (event: WheelEvent) => {
      event.preventDefault();
      shift([0, 0], Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), [event.clientX, event.clientY]);
    };
    element?.addEventListener("wheel", onWheel, { passive: false });
    return () => element?.removeEventListener("wheel", onWheel);
  });

  const lift = (event: PointerEvent) => pointers.current.delete(event.pointerId);
  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (event.isPrimary) [pointers.current, isPanning.current] = [new Map(), false];
      if (!event.button && !closest(event.target, ".movable"))
        pointers.current.set(event.pointerId, [event.clientX, event.clientY]);
    },
    onPointerMove(event: PointerEvent) {
      const [was, now] = [pointers.current.get(event.pointerId), [event.clientX, event.clientY] as Point];
      const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
      if (!was || !event.buttons || (!other && (pixelsToUnit <= fit || (!isPanning.current && apart(was, now) < SLOP))))
        return;
      isPanning.current = true;
      pointers.current.set(event.pointerId, now);
      if (other) shift([0, 0], apart(now, other) / (apart(was, other) || 1), other);
      else shift([now[0] - was[0], now[1] - was[1]]);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onClickCapture(event: MouseEvent) {
      if (isPanning.current && event.detail) event.stopPropagation();
    },
  };
  return {
    viewBox: [view.x - halfAcross, view.y - halfDown, 2 * halfAcross, 2 * halfDown].join(" "),
    handlers,
    reveal,
    needsNoZoom: !isTooLarge && pixelsToUnit <= fit,
    canShrink: pixelsToUnit > fit,
    canGrow: pixelsToUnit < LARGEST / SIDE,
    zoom: (factor: number) => shift([0, 0], factor),
  };
}

export const apart = (one: Point, other: Point) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));
