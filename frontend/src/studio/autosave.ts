// Keeps the open project and the shelf the same, and overwrites nothing that was changed elsewhere.

import type { Shelf } from "./backend";
import { asRefusal, type Changes, type Files, isSame, type Project } from "./project";
import { Store } from "./store";
import { keepVersion } from "./versions";

const MS_BEFORE_WRITING = 250;
const MS_BEFORE_RETRY = 5000;
const MS_BETWEEN_VERSIONS = 120_000;

export class Autosave extends Store {
  /** Why the last try failed. */
  trouble = "";
  /** Files that were changed both here and elsewhere, as they are there. Nothing is written until it is settled. */
  clash: Changes | null = null;

  private syncing: Promise<void> | null = null;
  private isWantedAgain = false;
  private timer?: ReturnType<typeof setTimeout>;
  private versionedAt = Date.now();
  /** What the shelf held when it had this stamp. */
  private stored: Files;

  constructor(
    private readonly project: Project,
    private readonly shelf: Shelf,
    readonly id: string,
    private stamp: string,
  ) {
    super();
    this.stored = project.files;
  }

  get isSaved() {
    return !this.trouble && isSame(this.project.files, this.stored);
  }

  get elsewhere() {
    return this.shelf.isInBrowser ? "in another tab" : "on disk";
  }

  /** The result stops it, after one last try. */
  start() {
    const sync = () => this.sync();
    const warn = (event: Event) => {
      if (this.isSaved) return;
      sync();
      event.preventDefault();
    };
    let seen = this.project.files;
    const stopFollowing = this.project.subscribe(() => {
      if (seen !== this.project.files) this.syncIn(MS_BEFORE_WRITING);
      seen = this.project.files;
    });
    const stopWatching = this.shelf.watch(sync);
    addEventListener("beforeunload", warn);
    document.addEventListener("visibilitychange", sync);
    this.keep("As it was opened");
    return () => {
      stopFollowing();
      stopWatching();
      removeEventListener("beforeunload", warn);
      document.removeEventListener("visibilitychange", sync);
      sync().then(() => clearTimeout(this.timer));
    };
  }

  /** Gives whether the version could be kept. */
  keep(label: string, files = this.project.files) {
    this.versionedAt = Date.now();
    return keepVersion(this.id, label, files).then(
      () => true,
      () => false,
    );
  }

  /** Whichever is given up stays among the versions, and in undo. */
  settle(keepsMine: boolean) {
    const { clash, project } = this;
    if (!clash) return;
    const mine = Object.fromEntries(Object.keys(clash).map((name) => [name, project.files[name] ?? null]));
    project.change(clash, `Changes made ${this.elsewhere}`);
    if (keepsMine) project.change(mine, "Keep my changes");
    this.clash = null;
    this.sync();
  }

  /** Resolves when all that there is to save has been tried. */
  sync() {
    this.isWantedAgain = true;
    this.syncing ??= this.syncUntilLevel().finally(() => {
      this.syncing = null;
      this.announce();
    });
    return this.syncing;
  }

  private async syncUntilLevel() {
    try {
      while (this.isWantedAgain && !this.clash) {
        this.isWantedAgain = false;
        await this.takeInChanges();
        if (!this.clash) await this.write();
      }
      this.trouble = "";
    } catch (error) {
      this.trouble = asRefusal(error).message;
      this.syncIn(MS_BEFORE_RETRY);
    }
  }

  private syncIn(ms: number) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sync(), ms);
  }

  private async takeInChanges() {
    const { stamp, files: theirs } = await this.shelf.read(this.id, this.stamp);
    if (!theirs) return;
    const mine = this.project.files;
    const taken: Changes = {};
    const clash: Changes = {};
    for (const name of Object.keys({ ...theirs, ...this.stored })) {
      if (theirs[name] === this.stored[name] || theirs[name] === mine[name]) continue;
      (mine[name] === this.stored[name] ? taken : clash)[name] = theirs[name] ?? null;
    }
    [this.stored, this.stamp] = [theirs, stamp];
    this.project.change(taken, `Changes made ${this.elsewhere}`);
    if (Object.keys(clash).length === 0) return;
    this.clash = clash;
    await this.keep(`As it was ${this.elsewhere}`, theirs);
    await this.keep("As it was in this tab", mine);
  }

  private async write() {
    const { files, undoLabel } = this.project;
    if (isSame(files, this.stored)) return;
    const stamp = await this.shelf.write(this.id, this.stamp, files);
    if (stamp === null) this.isWantedAgain = true;
    else [this.stored, this.stamp] = [files, stamp];
    if (Date.now() - this.versionedAt > MS_BETWEEN_VERSIONS) await this.keep(undoLabel ?? "Undo", files);
  }
}
