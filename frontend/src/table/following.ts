// Acts out what has happened since the last look, a line at a time.

import type { Line, Page, Table } from "../page";

export type Pace = "paced" | "stepped" | "instant";

// In milliseconds.
const A_STEP = 300;
const A_LINE = 650;
const A_ROLL = 1200;

export class Follower {
  /** What is shown in place of the present. */
  moment: { table: Table; line?: Line; number: number } | null = null;
  isPaused = false;
  /** The first line of the log that is news. */
  fresh = 0;
  private page: Page | undefined;
  private timer = 0;
  private run = 0;

  constructor(
    private readonly snapshot: (line: number) => Promise<Table | undefined>,
    private readonly onChange: () => void,
  ) {}

  /** Takes in a page before it is drawn. */
  see(page: Page, pace: Pace) {
    const previous = this.page;
    this.page = page;
    const last = page.story?.at(-1)?.number ?? -1;
    if (previous?.storyId !== page.storyId || !previous.story || !previous.table || !page.story) {
      this.stop();
      this.fresh = last;
    } else if (!this.moment && previous.turn !== page.turn) {
      const seen = previous.story.at(-1)?.number ?? -1;
      if (previous.decision && last > seen) this.fresh = seen + 1;
      if (last > seen + 1 && pace !== "instant") {
        this.moment = { table: previous.table, number: seen };
        this.isPaused = pace === "stepped";
        this.advance();
      }
    }
  }

  async visit(number: number) {
    this.isPaused = true;
    const [run, line] = [this.restart(), this.lineAt(number)];
    const table = line && (await this.snapshot(number));
    if (run !== this.run) return;
    if (line && table) this.rest(line, table);
    else this.skip();
  }

  play() {
    this.isPaused = false;
    this.advance();
  }

  stop() {
    this.restart();
    this.moment = null;
  }

  skip() {
    this.stop();
    this.onChange();
  }

  lineAt(number: number) {
    return this.story.find((line) => line.number === number);
  }

  private get story() {
    return this.page?.story ?? [];
  }

  // Lines that change nothing on the table are passed over, and the last is the present.
  private async advance() {
    const run = this.restart();
    const { number: shown, table: drawn } = this.moment ?? { number: Infinity };
    for (let number = shown + 1; number < (this.story.at(-1)?.number ?? 0); number += 1) {
      const line = this.lineAt(number);
      const table = line?.hasSnapshot && (await this.snapshot(number));
      if (run !== this.run) return;
      if (!table) continue;
      const hasDiceToCome = this.story.some((each) => each.number > number && each.dice);
      if (likeness(table) === likeness(this.page?.table) && !hasDiceToCome) break;
      if (line.dice || likeness(table) !== likeness(drawn)) return this.rest(line, table);
    }
    this.skip();
  }

  private restart() {
    clearTimeout(this.timer);
    return ++this.run;
  }

  private rest(line: Line, table: Table) {
    const isStep = stillness(table) === stillness(this.moment?.table);
    this.moment = { table, line, number: line.number };
    if (!this.isPaused) this.timer = setTimeout(() => this.advance(), line.dice ? A_ROLL : isStep ? A_STEP : A_LINE);
    this.onChange();
  }
}

const inPlay = (table?: Table) => table?.things.filter((thing) => thing.inPlay);
const likeness = (table?: Table) => JSON.stringify([table?.boards, table?.piles, inPlay(table)]);
// The same for two tables that differ only in where pieces stand.
const stillness = (table?: Table) => JSON.stringify([table?.piles, inPlay(table)?.map((thing) => thing.figures)]);
