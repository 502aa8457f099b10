// Lights up what can be clicked. Anything that stands for things or spaces says which, through `standsFor`.

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const standsFor = (keys) => ({ "data-keys": JSON.stringify(keys) });
export const keysOf = (element) => JSON.parse(element.dataset.keys);

export function mark(name, keys) {
  const wanted = new Set(keys);
  for (const element of document.querySelectorAll("#table [data-keys]")) {
    element.classList.toggle(name, keysOf(element).some((key) => wanted.has(key)));
  }
}

// Lets the Tab key reach what is lit on the map.
export function openToKeyboard() {
  for (const element of document.querySelectorAll("#map [data-keys]")) {
    element.setAttribute("tabindex", element.classList.contains("lit") ? "0" : "-1");
  }
}

// Arrow keys go from space to space, and Enter clicks.
export function steer(event) {
  const target = event.target.closest("[data-keys]");
  if (target && (event.key === "Enter" || event.key === " ")) {
    event.preventDefault();
    if (!event.repeat) target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  } else if (target && event.key in STEPS) {
    event.preventDefault();
    nearest(target, ...STEPS[event.key])?.focus();
  }
}

// Straight on is best. An edge is a stop only while there is something to do with it.
function nearest(from, across, down) {
  const spotOf = (element) => element.dataset.at.split(" ").map(Number);
  const [x, y] = spotOf(from);
  let [best, least] = [null, Infinity];
  for (const element of document.querySelectorAll("#map .space, #map .edge.lit, .arranging #map .edge")) {
    const [u, v] = spotOf(element);
    const along = (u - x) * across + (v - y) * down;
    const cost = along + 2 * Math.abs((u - x) * down + (v - y) * across);
    if (along > 1 && cost < least) [best, least] = [element, cost];
  }
  return best;
}
