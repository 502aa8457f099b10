// Draws the table, and acts on clicks there.

import { drawBoard } from "./board.js";
import { drawHand, holders } from "./cards.js";
import { lookAt } from "./closeup.js";
import { byId, fill } from "./dom.js";
import { Follower } from "./following.js";
import { openLobby } from "./lobby.js";
import { keysOf, mark, openToKeyboard } from "./marks.js";
import { Picking } from "./picking.js";
import { drawQuestion } from "./question.js";
import { drawSurroundings } from "./roster.js";
import { arrange, drawArranging, editField, rehearsalControls } from "./sandbox.js";
import { Scene } from "./scene.js";
import { ask, order, page } from "./server.js";
import { drawStory } from "./story.js";
import { explainLine, explainValue } from "./why.js";

let scene = null;
let picking = null;
// Whose cards lie under the map, and the first line of the log that is news.
let holder = null;
let fresh = 0;

export const follower = new Follower(drawMoment, drawPresent);

export function showTable(previous) {
  const isSameStory = previous?.storyId === page.storyId && previous.story && page.story;
  if (!isSameStory) {
    follower.stop();
    fresh = page.story?.at(-1)?.number ?? 0;
  } else if (follower.isActive || previous.turn === page.turn) {
    return;
  } else {
    const seen = previous.story.at(-1)?.number ?? -1;
    const last = page.story.at(-1)?.number ?? -1;
    if (previous.decision && last > seen) fresh = seen + 1;
    if (last > seen + 1 && byId("pace").value !== "instant") {
      picking = new Picking(scene, null);
      follower.follow(seen, previous.table);
      return light();
    }
  }
  drawPresent();
}

// Nothing of the last player's may stay in the page.
export function clearTable() {
  follower.stop();
  drawBoard({ boards: [] });
  for (const id of ["turn", "brief", "open-table", "tray", "rolls", "hand", "side", "lines"]) fill(byId(id));
}

export async function hint() {
  if (!page.decision || byId("hint").classList.contains("thinking")) return;
  const { turn } = page;
  byId("hint").classList.add("thinking");
  const reply = await ask("hint");
  byId("hint").classList.remove("thinking");
  if (!reply || page.turn !== turn) return;
  if (follower.isActive) follower.skip();
  picking.hinted = picking.options[reply.option];
  unpick();
}

export function unpick() {
  if (!picking || follower.isActive || !page.decision) return;
  picking.picked = [];
  keepingFocus(drawChoices);
}

export function onClick(event) {
  const figure = event.target.closest("[data-field]");
  const target = event.target.closest("[data-keys]");
  const pile = event.target.closest("[data-pile]")?.dataset.pile;
  if (event.detail === 2 || !(figure || target || pile)) return;
  // Questions are answered about the present.
  if (follower.isActive) return follower.skip();
  if (figure) {
    const { owner, field, value } = figure.dataset;
    const isEditable = page.mode === "arranging" && page.supplies.fields.includes(field);
    return (isEditable ? editField : explainValue)(owner, field, value);
  }
  const own = target ? keysOf(target) : [];
  if (event.target.closest("#sheet")) return own.length && lookAt(own[0]);
  const square = spaceUnder(event, own[0]) ?? scene.squares.get(target?.dataset.square ?? own[0]);
  if (page.mode === "arranging") return arrange(scene, own, square?.key ?? pile);
  const keys = square ? [...own, square.key, ...square.things, scene.covered.get(square.key)] : own;
  if (!picking.picked.length && picking.usable(keys) === undefined) return own.length && lookAt(own[0]);
  const option = picking.click(keys);
  if (option) choose(option);
  else keepingFocus(drawChoices);
}

// A big figure stands for whichever of its spaces was clicked.
function spaceUnder(event, key) {
  const covers = (event.detail > 0 && scene.thing(key)?.covers) || [];
  const under = covers.length ? document.elementsFromPoint(event.clientX, event.clientY) : [];
  const spaces = under.map((element) => element.closest("#map .space")).filter(Boolean);
  return scene.squares.get(spaces.flatMap(keysOf).find((each) => covers.includes(each)));
}

export function onPointerOver(event) {
  const target = event.target.closest("[data-keys]");
  const [key] = target ? keysOf(target) : [];
  mark("pointed", picking?.next.find((step) => step.includes(key)) ?? []);
}

// A card that can be played is read with a right click, or a long press.
export function onContextMenu(event) {
  const target = event.target.closest("[data-keys]");
  if (target && !follower.isActive) {
    event.preventDefault();
    lookAt(keysOf(target)[0]);
  }
}

function choose(option) {
  if (!follower.isActive) order("choose", { option: option.index });
}

function drawPresent() {
  keepingFocus(() => {
    scene = new Scene(page.table);
    picking = new Picking(scene, page.decision);
    const offered = picking.lit.map((key) => scene.piles.find((pile) => pile.things.includes(key))?.owner);
    const candidates = [...offered, ...(page.decision?.about ?? [])];
    holder = candidates.find((key) => holders(scene, page.mode === "arranging").some((thing) => thing.key === key)) ?? holder;
    drawScene(Infinity);
    drawChoices();
  });
}

function drawMoment(table, line) {
  keepingFocus(() => {
    scene = new Scene(table);
    picking = new Picking(scene, null);
    drawScene(line.number);
    follower.drawControls(line);
    light();
  });
}

function drawScene(lastLine) {
  const table = byId("table");
  table.classList.toggle("boardless", !scene.hasBoard);
  table.classList.toggle("arranging", page.mode === "arranging");
  table.classList.toggle("following", follower.isActive);
  drawBoard(scene);
  drawSurroundings(scene, page, holder);
  drawHand(scene, holder, showHolder, page.mode === "arranging");
  drawStory(scene, page.story ?? [], fresh, lastLine, (line) => explainLine(line, (number) => follower.visit(number)));
}

function showHolder(key) {
  holder = key;
  keepingFocus(() => drawScene(follower.line ?? Infinity));
  light();
}

function drawChoices() {
  light();
  if (page.mode === "arranging") return drawArranging(scene);
  drawQuestion(scene, page, picking, { choose, unpick, openLobby });
  if (page.mode === "rehearsing") byId("turn").append(rehearsalControls());
}

function light() {
  mark("lit", picking.lit);
  mark("under-lit", picking.lit.filter((key) => scene.isOnMap(key)).flatMap((key) => scene.thing(key).covers ?? scene.thing(key).place));
  mark("over-lit", picking.lit.map((key) => scene.covered.get(key)));
  mark("picked", picking.picked);
  mark("hinted", picking.hinted?.steps.map(([first]) => first) ?? []);
  mark("acting", follower.isActive ? [] : (page.decision?.about.slice(0, 1) ?? []));
  mark("pointed", []);
  openToKeyboard();
  byId("table").dataset.turn = follower.isActive ? "" : page.turn;
}

// Redrawing must not send the keyboard back to the top of the page.
function keepingFocus(draw) {
  const focused = document.activeElement;
  const { id, dataset } = focused;
  const area = focused.closest("#turn, #map, #hand");
  draw();
  if (!area || focused.isConnected) return;
  const again = (id && byId(id)) || (dataset.at && area.querySelector(`.square[data-at="${dataset.at}"]`));
  const next = again || area.querySelector(".lit, [aria-pressed=true]") || byId("turn").querySelector("h2");
  if (next?.tagName === "H2") next.tabIndex = -1;
  next?.focus({ preventScroll: true });
}
