// Lights up what can be clicked. Anything that stands for things or spaces says which, through `standsFor`.
// Marks change at each move of the pointer, so they are set on the elements, and a large map isn't drawn again.

/** By class name, the keys that get it. */
export type Marks = Record<string, (string | undefined | null)[]>;

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const standsFor = (keys: string[]) => ({ "data-keys": JSON.stringify(keys) });
export const closest = (target: EventTarget | null, selector: string) =>
  (target as Element | null)?.closest<HTMLElement>(selector) ?? null;
export const keysOf = (element: HTMLElement | null): string[] => JSON.parse(element?.dataset.keys ?? "[]");

export function mark(root: Element, marks: Marks) {
  const wanted = Object.entries(marks).map(([name, keys]) => [name, new Set(keys)] as const);
  for (const element of root.querySelectorAll<HTMLElement>("[data-keys]")) {
    const own = keysOf(element);
    for (const [name, keys] of wanted) {
      element.classList.toggle(
        name,
        own.some((key) => keys.has(key)),
      );
    }
  }
  // The map is one stop for the Tab key.
  const stop = firstOnMap(root);
  for (const element of root.querySelectorAll<HTMLElement>(".map [data-keys]")) {
    const index = element === stop ? "0" : "-1";
    if (element.getAttribute("tabindex") !== index) element.setAttribute("tabindex", index);
  }
}

export function firstOnMap(root: Element) {
  const first = (selector: string) => root.querySelector<HTMLElement>(`.map ${selector}`);
  return first(".lit") ?? first(".piece.acting") ?? first(".space");
}

/** Arrow keys go from space to space, and Enter clicks. */
export function steer(event: KeyboardEvent) {
  const target = closest(event.target, "[data-keys]");
  if (target && (event.key === "Enter" || event.key === " ")) {
    event.preventDefault();
    if (!event.repeat) target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  } else if (target && event.key in STEPS) {
    event.preventDefault();
    nearest(target, ...STEPS[event.key])?.focus({ preventScroll: true });
  }
}

export const spotAt = (element: HTMLElement) => (element.dataset.at ?? "").split(" ").map(Number);

// Straight on is best. An edge is a stop only while there is something to do with it.
function nearest(from: HTMLElement, across: number, down: number) {
  const [x, y] = spotAt(from);
  const map = from.closest(".map");
  const stops = map?.closest(".arranging") ? ".space, .edge" : ".space, .edge.lit";
  let best: HTMLElement | undefined;
  let least = Infinity;
  for (const element of map?.querySelectorAll<HTMLElement>(stops) ?? []) {
    const [u, v] = spotAt(element);
    const along = (u - x) * across + (v - y) * down;
    const cost = along + 2 * Math.abs((u - x) * down + (v - y) * across);
    if (along > 1 && cost < least) [best, least] = [element, cost];
  }
  return best;
}
