// The panel that says whose move it is, and offers each option as a button.

import { isGrid } from "./arrangement.js";
import { cardFace, cardTint } from "./cards.js";
import { byId, fill, html, once } from "./dom.js";
import { mark } from "./marks.js";
import { isBlank } from "./scene.js";
import { order } from "./server.js";
import { explainWithheld, reasonForEnding } from "./why.js";

const MOST_SQUARES_LISTED = 12;
const MOST_DESCRIBED = 6;
const WAITING = {
  bot: (name) => [html("h2.thinking", `${name} is thinking`)],
  stopped: (name) => [html("h2", `The bot for ${name} has stopped`), html("p", "Undo, or mend the rules, and it will go on.")],
  person: (name) => [
    html("h2", `${name} chooses next`),
    html("button.primary", { onclick: once(() => order("hand-over")) }, `Hand over to ${name}`),
  ],
};

export function drawQuestion(scene, page, picking, { choose, unpick, openLobby }) {
  const panel = byId("turn");
  if (page.ending) {
    const again = page.mode === "playing" && html("button.primary", { onclick: once(openLobby) }, "Play again");
    return fill(panel, html("h2.ending", page.ending), reasonForEnding(page), again);
  }
  const sooner = page.alsoWaiting.map(({ seat, name }) =>
    html("p", html("button.link", { onclick: once(() => order("turn-to", { seat })) }, `Let ${name} choose first`)),
  );
  if (page.waiting) return fill(panel, WAITING[page.waiting.why](page.waiting.for), sooner);

  const options = picking.remaining;
  const isOnMap = (option) => option.steps.length && option.steps.flat().every((key) => scene.squares.has(key));
  const isBrief = (option) => {
    const boards = isOnMap(option) ? option.steps.flat().map((key) => scene.squares.get(key).board) : [];
    // Places have names to read, however short.
    return boards.length > 0 && boards.every(isGrid) && option.label.length <= 7 + boards[0].name.length;
  };
  const squares = options.filter(isBrief);
  const others = options.filter((option) => !isBrief(option));
  const button = (option) => optionButton(scene, picking, option, isBrief(option) ? null : others.indexOf(option) + 1, choose);
  const listed = html("div.squares", squares.map(button));
  const { prompt, cause, withheld } = page.decision;
  const isHinted = squares.includes(picking.hinted);
  fill(
    panel,
    scene.seats.length > 1 && !prompt.startsWith(page.viewer) && html("p.eyebrow", page.viewer),
    html("h2", prompt),
    cause && html("p.aside.cause", cause),
    picking.hinted && html("p.advice", "The bot would choose ", html("b", picking.hinted.label)),
    picking.picked.length > 0 && html("p.picked", `${picking.picked.join(", ")} `, html("button.link", { onclick: unpick }, "Pick another")),
    squares.length > MOST_SQUARES_LISTED && !isHinted
      ? html("details", html("summary", `Click the map, or list all ${squares.length}`), listed)
      : squares.length > 0 && listed,
    others.length > 0 && html("div.options", others.map(button)),
    withheld.length > 0 &&
      !picking.picked.length &&
      html(
        "details.withheld",
        html("summary", `Not available (${withheld.length})`),
        withheld.map((label) => html("button.link", { onclick: () => explainWithheld(label) }, label)),
      ),
    sooner,
  );
}

// An option about something that is not on the table brings its card along, or in a long menu the start of it.
function optionButton(scene, picking, option, digit, choose) {
  const { subject, label } = option;
  const isDescribed = ({ subject: it }) => it && !scene.isLaidOut(it.key) && (it.text || !it.figures.every(isBlank));
  const isLongMenu = picking.remaining.length > MOST_DESCRIBED && !picking.remaining.every((each) => each.declines || isDescribed(each));
  const isCard = isDescribed(option) && !isLongMenu;
  const gloss = isDescribed(option) && isLongMenu && subject.text;
  const point = (keys) => () => mark("pointed", keys);
  const colour = subject && !isCard && scene.colourOf(subject);
  const hasDigit = digit && digit <= 9 && !/^-?\d+$/.test(label);
  return html(
    `button.option.${isCard ? "described" : gloss ? "terse" : ""}.${option.declines ? "declines" : ""}.${option === picking.hinted ? "hinted" : ""}`,
    {
      ...(isCard && cardTint(scene, subject)),
      title: gloss || null,
      "data-label": label,
      "data-digit": /^\d$/.test(label) ? label : hasDigit && digit,
      onclick: once(() => choose(option)),
      onpointerenter: point(option.steps.flat()),
      onfocus: point(option.steps.flat()),
      onpointerleave: point([]),
      onblur: point([]),
    },
    hasDigit && html("kbd", { "aria-hidden": "true" }, String(digit)),
    isCard ? html("span.about", cardFace(scene, subject, label)) : html("span", html("span", label), gloss && html("small", gloss)),
    colour && html("i.spot", { "--tint": colour }),
    subject && scene.isOnMap(subject.key) && html("small", subject.place),
  );
}
