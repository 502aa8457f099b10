// Dragging a card, a piece or an option to the map, by mouse, pen or finger.

import { useRef } from "preact/hooks";
import type { Point } from "../page";
import type { Gestures, Held } from "./gestures";
import { closest, keysOf } from "./marks";
import type { Scene } from "./scene";
import { apart, SLOP } from "./viewport";

export function useDragging(scene: Scene, gestures: Gestures | null) {
  const ghost = useRef<HTMLDivElement>(null);
  const hasDragged = useRef(false);

  function onPointerDown(down: PointerEvent) {
    hasDragged.current = false;
    const held = gestures && !down.button && down.isPrimary && heldBy(scene, gestures, down.target);
    if (!held) return;
    const listening = new AbortController();
    const under = (event: PointerEvent) => {
      const top = document.elementFromPoint(event.clientX, event.clientY);
      return closest(top, ".map") ? keysUnder(scene, top, [event.clientX, event.clientY]) : [];
    };
    const move = (event: PointerEvent) => {
      if (!hasDragged.current && apart([down.clientX, down.clientY], [event.clientX, event.clientY]) < SLOP) return;
      if (!hasDragged.current) gestures.hold(held);
      hasDragged.current = true;
      gestures.point(under(event));
      if (ghost.current) ghost.current.style.translate = `${event.clientX}px ${event.clientY}px`;
    };
    const end = (event: PointerEvent) => {
      listening.abort();
      if (hasDragged.current) gestures.drop(event.type === "pointerup" ? under(event) : []);
    };
    addEventListener("pointermove", move, listening);
    addEventListener("pointerup", end, listening);
    addEventListener("pointercancel", end, listening);
  }

  // A drag that ends where it began is not a click.
  function onClickCapture(event: MouseEvent) {
    if (hasDragged.current && event.detail) event.stopPropagation();
  }
  return { ghost, handlers: { onPointerDown, onClickCapture } };
}

/** What an element stands for, then its space, and then all else that is there. */
export function keysUnder(scene: Scene, element: EventTarget | null, point?: Point) {
  const target = closest(element, "[data-keys]");
  const own = keysOf(target);
  const square = spaceUnder(scene, own[0], point) ?? scene.squares.get(target?.dataset.square ?? own[0]);
  const rest = square ? [square.key, ...square.things, scene.covered.get(square.key)] : [];
  return [...new Set([...own, ...rest])].filter((key) => typeof key === "string");
}

// A big figure stands for whichever of its spaces is under the pointer.
function spaceUnder(scene: Scene, key: string, point?: Point) {
  const covers = scene.thing(key)?.covers;
  const spaces = covers && point ? document.elementsFromPoint(...point).map((each) => closest(each, ".space")) : [];
  return scene.squares.get(spaces.flatMap(keysOf).find((each) => covers?.includes(each)) ?? "");
}

function heldBy(scene: Scene, gestures: Gestures, target: EventTarget | null): Held | undefined {
  const key = scene.hasBoard ? closest(target, "[data-option]")?.dataset.option : undefined;
  const option = [...gestures.picking.options, ...gestures.beyond].find((each) => each.key === key);
  if (option) return { name: option.label, option };
  const [thing] = keysOf(closest(target, ".movable:is(.card, .piece)"));
  return thing ? { name: scene.thing(thing)?.name ?? thing, thing } : undefined;
}
