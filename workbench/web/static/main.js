// Shows each page as it arrives, and wires up the bar and the keyboard.

import { showNotice, showProblems } from "./alerts.js";
import { byId, fill, html, once } from "./dom.js";
import { closeLobby, openLobby } from "./lobby.js";
import { steer } from "./marks.js";
import { listen, order, page } from "./server.js";
import { closeSheet } from "./sheet.js";
import { scrollToEnd, steerStory } from "./story.js";
import { clearTable, follower, hint, onClick, onContextMenu, onPointerOver, showTable, unpick } from "./table.js";

const isInSandbox = () => page.mode === "arranging" || page.mode === "rehearsing";

function showPage(previous) {
  const isNewTurn = previous?.turn !== page.turn;
  drawBar();
  drawAlerts(previous);
  if (previous?.storyId !== page.storyId) closeSheet();
  byId("table").hidden = !page.table;
  byId("curtain").hidden = page.mode !== "curtain";
  if (page.mode !== "lobby" && previous?.mode === "lobby") closeLobby();
  if (page.table) return showTable(previous);
  clearTable();
  if (page.mode === "curtain") drawCurtain();
  else if (page.title && isNewTurn) openLobby();
}

function drawBar() {
  const scenario = page.table?.scenario;
  fill(byId("title"), page.title || "Rulewright", scenario && scenario !== page.title && html("span", scenario));
  document.title = page.title || "Rulewright";
  const kept = isInSandbox() ? "Sandbox" : page.saveTrouble ? "Not saved" : page.saveFile && "Saved";
  const status = byId("status");
  status.textContent = page.isCompiling ? "Compiling the rules" : [page.seed && `Seed ${page.seed}`, kept].filter(Boolean).join(" · ");
  status.title = page.saveTrouble || page.saveFile || "";
  status.classList.toggle("thinking", page.isCompiling);
  byId("undo").disabled = !page.canUndo;
  byId("hint").disabled = !page.decision;
  byId("sandbox").disabled = !page.table;
  byId("sandbox").textContent = isInSandbox() ? "Leave sandbox" : "Sandbox";
  byId("new-game").disabled = !page.title;
}

function drawAlerts(previous) {
  if (page.mistakes.length) {
    const title = page.mistakes.length > 1 ? `${page.mistakes.length} mistakes in the rules.` : "A mistake in the rules.";
    const isSame = JSON.stringify(previous?.mistakes) === JSON.stringify(page.mistakes);
    const remark = page.title ? "Until you save a version without any, your edits are not in play." : "The table opens when you save a version without any.";
    if (!isSame) showProblems(title, page.mistakes, remark);
  } else {
    showProblems("A rule failed.", page.faults, "The game is at its last decision.");
  }
  const isNews = previous?.turn !== page.turn || previous.notice !== page.notice;
  if (page.saveTrouble && page.saveTrouble !== previous?.saveTrouble) showNotice(page.saveTrouble);
  else if (isNews) showNotice(page.notice);
}

function drawCurtain() {
  const ready = html("button.primary", { onclick: once(() => order("look-now")) }, `I am ${page.viewer}: show the table`);
  fill(byId("curtain"), html("h2", `Only ${page.viewer} should look now`), ready);
  ready.focus();
}

function showOnline(isOnline) {
  const wasOnline = !document.body.classList.contains("offline");
  document.body.classList.toggle("offline", !isOnline);
  if (wasOnline !== isOnline) showNotice(isOnline ? "" : "The server has stopped. Start it again, and this page will find it.");
}

function onKey(event) {
  // A key that is held down would answer one question after another.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const isTyping = event.target.closest("input, select, dialog") || !byId("lobby").hidden;
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey || !page?.table) return;
  const key = event.key.toLowerCase();
  if (key === "escape") follower.isActive ? follower.skip() : unpick();
  else if (key === "u") byId("undo").click();
  else if (key === "h") byId("hint").click();
  else if (key === "m") (document.querySelector("#map .lit") ?? document.querySelector("#map .space"))?.focus();
  else if (/^\d$/.test(key)) document.querySelector(`#turn [data-digit="${key}"]`)?.click();
}

byId("undo").onclick = () => order("undo");
byId("hint").onclick = hint;
byId("sandbox").onclick = once(() => order(isInSandbox() ? "close-sandbox" : "arrange"));
byId("new-game").onclick = openLobby;
byId("zoom").onclick = () => byId("zoom").setAttribute("aria-pressed", byId("map").classList.toggle("zoomed"));
byId("pace").value = localStorage.getItem("pace") ?? "paced";
byId("pace").onchange = () => localStorage.setItem("pace", byId("pace").value);
byId("map").onpointerover = onPointerOver;
byId("map").onkeydown = steer;
byId("lines").onkeydown = steerStory;
byId("sheet").addEventListener("click", (event) => event.target === byId("sheet") && event.detail < 2 && closeSheet());
for (const id of ["table", "sheet"]) byId(id).addEventListener("click", onClick);
byId("table").oncontextmenu = onContextMenu;
new ResizeObserver(scrollToEnd).observe(byId("lines"));
document.onkeydown = onKey;
listen(showPage, showOnline);
