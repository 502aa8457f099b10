// The built-in icons, which rules name as in `image: "icon:flame"`. The printed kit draws the same ones.

import OUTLINES from "../../../workbench/text/icons.json";
import type { Thing } from "../page";
import type { Scene } from "./scene";

const PREFIX = "icon:";
const SIDE = 512;
const outlines = new Map(Object.entries(OUTLINES));

export const ICONS = [...outlines.keys()].map((name) => PREFIX + name);

export function iconOf(thing?: Thing) {
  const name = thing?.image?.startsWith(PREFIX) ? thing.image.slice(PREFIX.length) : "";
  return outlines.has(name) ? name : "";
}

/** A card with no icon of its own bears its owner's, or that of the first thing that it shows. */
export function emblemOf(scene: Scene, thing: Thing) {
  const kin = [thing, scene.thing(thing.owner), ...thing.figures.map(({ value }) => scene.thing(value))];
  return kin.map(iconOf).find(Boolean) ?? "";
}

export function Icon({ name, sort = "icon" }: { name: string; sort?: string }) {
  return (
    <svg class={sort} viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
      <path d={outlines.get(name)} />
    </svg>
  );
}

/** For use inside a drawing, about its middle. */
export function Glyph({ name, half, sort = "symbol" }: { name: string; half: number; sort?: string }) {
  return (
    <path class={sort} d={outlines.get(name)} transform={`translate(${-half} ${-half}) scale(${(2 * half) / SIDE})`} />
  );
}
