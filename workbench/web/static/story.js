// The log, and the latest dice.

import { byId, fill, html } from "./dom.js";
import { dice } from "./figures.js";

const LINES_THAT_DICE_STAY = 8;

// Lines from `fresh` on are news. `last` is the line that the table shows.
export function drawStory(scene, story, fresh, last, explain) {
  const lines = story.filter((line) => line.number <= last);
  const list = byId("lines");
  fill(
    list,
    lines.map((line) =>
      html(
        `li.${line.number >= fresh ? "fresh" : ""}`,
        html("button", { tabindex: line === lines.at(-1) ? 0 : -1, onclick: () => explain(line) }, html("span", line.text), html("small", "Why?")),
      ),
    ),
  );
  scrollToEnd();
  const rolls = lines.slice(-LINES_THAT_DICE_STAY).filter((line) => line.dice).slice(scene.hasBoard ? -2 : -1);
  const figures = rolls.map((line) => html("figure", dice(scene, line.dice), html("figcaption", caption(line))));
  // Beside a map, dice must not cover any piece.
  fill(byId("tray"), !scene.hasBoard && figures);
  fill(byId("rolls"), scene.hasBoard && figures);
}

export function scrollToEnd() {
  byId("lines").scrollTop = byId("lines").scrollHeight;
}

// The log is one stop for the Tab key; arrows move within it.
export function steerStory(event) {
  const line = event.target.closest("li");
  const next = { ArrowUp: line?.previousElementSibling, ArrowDown: line?.nextElementSibling }[event.key];
  if (next) {
    event.preventDefault();
    next.firstChild.focus();
  }
}

function caption({ text, dice: faces }) {
  const listed = faces.join(", ");
  return text.endsWith(listed) ? text.slice(0, -listed.length) : text;
}
