// The open project: its files, their history and their problems. Every editor changes them only through here.

import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../connection";
import type { Problem } from "../page";
import { Renames } from "./renames";
import { Store } from "./store";

/** Text by path from the project's folder. A picture or a workbook is in base 64. */
export type Files = Readonly<Record<string, string>>;
/** Null deletes a file. */
export type Changes = Record<string, string | null>;
export type StudioProblem = Problem & {
  severity: "error" | "warning";
  /** The thing in whose form it can be mended. */
  form?: { name: string; kind: string; isScenario: boolean };
  /** Whether its words say all that is needed, with no lines of the rules. */
  isPlain?: boolean;
};
export type Ask = <T>(name: string, body: object, files: Files) => Promise<T>;

interface Step {
  label: string;
  files: Files;
}

const MOST_STEPS = 500;
const MS_BETWEEN_KEYS = 1500;
const MS_BEFORE_CHECK = 500;

export class Project extends Store {
  /** Those of the last version that was checked. */
  problems: StudioProblem[] = [];
  /** The last version that was checked. */
  checked: Files | null = null;
  /** Whether that check came to nothing, as when the server has stopped. */
  hasCheckFailed = false;
  /** The tab on show, and the line that it was asked to show. */
  view: { tab: string; file?: string; line?: number } = { tab: "" };
  /** Why the last `edit` was refused. The shell shows it. */
  refusal: Refusal | null = null;
  /** How often the files have changed. */
  changes = 0;
  readonly renames = new Renames();

  private past: Step[] = [];
  private future: Step[] = [];
  private typedAt = 0;
  private edits: Promise<unknown> = Promise.resolve();
  private checkTimer?: ReturnType<typeof setTimeout>;
  private isAsking = false;

  /** `files` is a new object after each change, so it can be a hook's dependency. */
  constructor(
    public files: Files,
    private readonly asker: Ask,
    readonly isPack = true,
  ) {
    super();
  }

  /** One step of undo. With `isTyping`, changes of one label that follow each other closely make one step. */
  change(changes: Changes, label: string, isTyping = false) {
    // Typed text may bring a former name back.
    this.renames.clear();
    this.record(changes, label, isTyping);
  }

  private record(changes: Changes, label: string, isTyping = false) {
    if (Object.entries(changes).every(([name, text]) => text === (this.files[name] ?? null))) return;
    const goesOn = isTyping && this.past.at(-1)?.label === label && Date.now() - this.typedAt < MS_BETWEEN_KEYS;
    if (!goesOn) this.past = [...this.past.slice(1 - MOST_STEPS), { label, files: this.files }];
    this.typedAt = isTyping ? Date.now() : 0;
    this.future = [];
    const kept = Object.entries({ ...this.files, ...changes }).filter(([, text]) => text !== null);
    this.moveTo(Object.fromEntries(kept) as Files);
  }

  /** Asks Python about the files as they are now. `name` is such as `maps/paint`. Rejects with a `Refusal`. */
  ask<T>(name: string, body: object = {}): Promise<T> {
    return this.asker<T>(name, body, this.files);
  }

  /**
   * Asks for a change and makes it. Edits wait for one another, so quick clicks lose nothing,
   * and follow a thing that was renamed meanwhile.
   * Gives the reply, or null if it was refused; the shell then shows why.
   */
  edit<T = object>(
    name: string,
    body: object,
    label: string,
    isValueAName = false,
  ): Promise<(T & { files: Changes }) | null> {
    const done = this.edits.then(async () => {
      try {
        for (;;) {
          const before = this.files;
          const asked = this.renames.followed(name, body, isValueAName);
          const reply = await this.ask<T & { files: Changes; name?: string }>(name, asked);
          if (before !== this.files) continue;
          this.renames.note(name, asked, reply.name);
          this.record(reply.files, label);
          return reply;
        }
      } catch (error) {
        this.refuse(asRefusal(error));
        return null;
      }
    });
    this.edits = done;
    return done;
  }

  refuse(refusal: Refusal | null) {
    this.refusal = refusal;
    this.announce();
  }

  /** Opens a tab, as `show("text", "pack.rules", 12)` does. */
  show(tab: string, file?: string, line?: number) {
    this.view = { tab, file, line };
    this.announce();
  }

  get undoLabel() {
    return this.past.at(-1)?.label;
  }

  get redoLabel() {
    return this.future.at(-1)?.label;
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  get isChecking() {
    return this.checked !== this.files;
  }

  get hasErrors() {
    return this.problems.some(({ severity }) => severity === "error");
  }

  /** One check at a time, so that a slow one never has others queued behind it. */
  async check() {
    if (this.isAsking || !this.isChecking) return;
    const files = this.files;
    this.isAsking = true;
    try {
      this.problems = (await this.ask<{ problems: StudioProblem[] }>("checking/problems")).problems;
      this.hasCheckFailed = false;
    } catch (error) {
      [this.problems, this.hasCheckFailed] = [[], true];
      this.refusal = asRefusal(error);
    }
    this.isAsking = false;
    this.checked = files;
    this.announce();
    this.checkSoon();
  }

  checkAgain() {
    this.checked = null;
    this.refuse(null);
    this.check();
  }

  private checkSoon() {
    clearTimeout(this.checkTimer);
    this.checkTimer = setTimeout(() => this.check(), MS_BEFORE_CHECK);
  }

  private travel(from: Step[], to: Step[]) {
    const step = from.pop();
    if (!step) return;
    this.renames.clear();
    to.push({ label: step.label, files: this.files });
    this.typedAt = 0;
    this.moveTo(step.files);
  }

  private moveTo(files: Files) {
    this.files = files;
    this.changes += 1;
    this.refusal = null;
    this.announce();
    this.checkSoon();
  }
}

export const isSame = (one: Files, other: Files) =>
  one === other || Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);

export const asRefusal = (error: unknown) => (error instanceof Refusal ? error : new Refusal(String(error)));

/** Draws the component again whenever the store changes. */
export function useProject(store: Store) {
  const [, redraw] = useState({});
  useEffect(() => {
    redraw({});
    return store.subscribe(() => redraw({}));
  }, [store]);
}

export interface Answer<T> {
  /** The last answer stays while the next is awaited, and after a refusal. */
  value?: T;
  refusal?: Refusal;
  isStale: boolean;
}

/** Asks a question, and again whenever it or the files change. A null `body` asks nothing. */
export function useAnswer<T>(project: Project, name: string, body: object | null = {}): Answer<T> {
  useProject(project);
  const { files } = project;
  const question = JSON.stringify([name, body]);
  const [last, setLast] = useState<{ value?: T; refusal?: Refusal; files?: Files; question?: string }>({});
  useEffect(() => {
    if (!body) return;
    let isWanted = true;
    project.ask<T>(name, body).then(
      (value) => isWanted && setLast({ value, files, question }),
      (error) => isWanted && setLast(({ value }) => ({ value, refusal: asRefusal(error), files, question })),
    );
    return () => {
      isWanted = false;
    };
  }, [project, files, question]);
  return { value: last.value, refusal: last.refusal, isStale: last.files !== files || last.question !== question };
}
