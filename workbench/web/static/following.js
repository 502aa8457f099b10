// Acts out what has happened since the last look, a line at a time.

import { byId, fill, html } from "./dom.js";
import { ask, page } from "./server.js";

const PACE = 600;

export class Follower {
  // `show(table, line)` draws a moment; `finish()` draws the present.
  constructor(show, finish) {
    Object.assign(this, { show, finish, line: null, timer: null, run: 0, isPaused: false, drawn: "" });
  }

  get isActive() {
    return this.line !== null;
  }

  // Goes on from the line after `seen`, at which the table looked like `table`.
  follow(seen, table) {
    Object.assign(this, { line: seen, drawn: likeness(table), isPaused: byId("pace").value === "stepped" });
    // The first change is mostly the player's own doing, and not worth a wait.
    this.advance(this.isPaused ? 0 : 1);
  }

  visit(number) {
    this.isPaused = true;
    this.goTo(number);
  }

  stop() {
    clearTimeout(this.timer);
    this.run += 1;
    this.line = null;
  }

  skip() {
    this.stop();
    this.finish();
  }

  // Lines that change nothing on the table are passed over, and the last is the present.
  async advance(toPass = 0) {
    const run = this.restart();
    for (let number = this.line + 1; number < page.story.at(-1).number; number += 1) {
      const line = lineAt(number);
      const table = line?.hasSnapshot && (await snapshot(number));
      if (run !== this.run) return;
      if (table && likeness(table) === likeness(page.table) && !page.story.some((each) => each.number > number && each.dice)) break;
      if (!table || (!line.dice && likeness(table) === this.drawn)) continue;
      if (line.dice || toPass === 0) return this.rest(line, table);
      toPass -= 1;
      this.drawn = likeness(table);
    }
    this.skip();
  }

  async goTo(number) {
    const run = this.restart();
    const line = lineAt(number);
    if (!line) return this.skip();
    const table = await snapshot(number);
    if (run === this.run) table ? this.rest(line, table) : this.skip();
  }

  restart() {
    clearTimeout(this.timer);
    return (this.run += 1);
  }

  rest(line, table) {
    Object.assign(this, { line: line.number, drawn: likeness(table) });
    this.show(table, line);
    if (!this.isPaused) this.timer = setTimeout(() => this.advance(), line.dice ? 2 * PACE : PACE);
  }

  drawControls(line) {
    const control = (id, label, act, isAllowed = true) => html("button", { id, disabled: !isAllowed, onclick: act }, label);
    const playOn = () => {
      this.isPaused = false;
      this.advance();
    };
    fill(
      byId("turn"),
      html("p.eyebrow", "Step by step"),
      html("h2.caption", line.text),
      html(
        "div.controls",
        control("step-back", "Back", () => this.visit(line.number - 1), lineAt(line.number - 1)?.hasSnapshot === true),
        control("step-pause", this.isPaused ? "Play" : "Pause", this.isPaused ? playOn : () => this.visit(line.number)),
        control("step-on", "Next", () => this.visit(line.number + 1)),
        control("step-skip", "Skip", () => this.skip()),
      ),
    );
  }
}

const lineAt = (number) => page.story.find((line) => line.number === number);
const snapshot = (line) => ask("snapshot", { line }, () => {});
const likeness = ({ boards, piles, things }) => JSON.stringify([boards, piles, things.filter((thing) => thing.inPlay)]);
