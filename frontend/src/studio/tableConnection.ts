// The connection to the studio's own table, which has no thread: bots move because this asks them to.

import type { Connection } from "../connection";
import type { Offer } from "../lobby/offer";
import type { Page } from "../page";
import { type Backend, randomId, type Subject } from "./backend";
import { inStore, keysOf, result } from "./database";
import { asRefusal } from "./project";

interface Reply {
  reply?: unknown;
  page?: Page;
  hasBotMove?: boolean;
  lines?: number;
  pictures?: Record<string, string>;
}

interface Save {
  project: string;
  path: string;
  text: string;
  time: number;
}

const MS_A_LINE = 500;
const MS_BEFORE_SAVING = 700;
const MOST_SAVES = 8;

export class TableConnection implements Connection {
  /** Takes an example that the sandbox made, if there is a project to put it in. Gives its file's name. */
  onExample?: (text: string) => string;
  /** The scenario for the lobby to offer first. */
  preferred = () => "";

  private readonly id = randomId();
  private readonly listeners = new Set<(page: Page) => void>();
  private page?: Page;
  private pictures: Record<string, string> = {};
  private isStepping = false;
  private saveTimer?: ReturnType<typeof setTimeout>;
  private saveTrouble = "";

  /** Games are saved under `key`. */
  constructor(
    private readonly backend: Backend,
    private readonly key: string,
  ) {}

  /** Opens the table, or moves it to this version of the rules. Gives their mistakes. */
  async follow(project: Subject) {
    const fields = this.page ? {} : { saves: await this.keptSaves() };
    const reply = await this.backend.request<Reply>("table/follow", { project, fields, page: this.id });
    return this.take(reply).page?.mistakes ?? [];
  }

  async request<T>(name: string, fields: object = {}) {
    const { reply, page } = this.take(await this.send(`ask/${name}`, fields));
    if (name === "lobby") {
      const first = ({ name }: { name: string }) => Number(name === this.preferred());
      (reply as Offer).scenarios.sort((one, other) => first(other) - first(one));
    }
    if (name === "delete-save") {
      await inStore("saves", "readwrite", (store) =>
        result(store.delete([this.key, (fields as { file: string }).file])),
      );
    }
    const example = reply as { text: string; file: string | null };
    if (name === "example" && !example.file) example.file = this.onExample?.(example.text) ?? null;
    return (page ?? reply) as T;
  }

  listen(onPage: (page: Page) => void) {
    this.listeners.add(onPage);
    if (this.page) onPage(this.page);
    return () => this.listeners.delete(onPage);
  }

  picture = (name: string) => this.pictures[name.replaceAll("\\", "/")] ?? "data:,";

  private send<T = Reply>(name: string, fields = {}) {
    return this.backend.request<T>(`table/${name}`, { fields, page: this.id });
  }

  private take(reply: Reply) {
    this.pictures = reply.pictures ?? this.pictures;
    if (reply.page) this.show(reply.page);
    if (reply.page?.mode === "playing" || reply.page?.mode === "curtain") {
      clearTimeout(this.saveTimer);
      this.saveTimer = setTimeout(() => this.keepSave(), MS_BEFORE_SAVING);
    }
    if (reply.hasBotMove) this.letBotsMove();
    return reply;
  }

  private show(page: Page) {
    page.saveTrouble ||= this.saveTrouble;
    this.page = page;
    for (const listener of this.listeners) listener(page);
  }

  private async letBotsMove() {
    if (this.isStepping) return;
    this.isStepping = true;
    try {
      let reply: Reply;
      do {
        reply = this.take(await this.send("step"));
        await new Promise((resolve) => setTimeout(resolve, MS_A_LINE * (reply.lines ?? 0)));
      } while (this.listeners.size > 0 && (reply.hasBotMove || reply.page !== this.page));
    } catch (error) {
      if (this.page) this.show({ ...this.page, notice: asRefusal(error).message });
    }
    this.isStepping = false;
  }

  private async keptSaves() {
    const saves = await inStore("saves", "readonly", (store) => this.savesIn(store)).catch(() => []);
    return Object.fromEntries(saves.map(({ path, text }) => [path, text]));
  }

  /** The oldest first. */
  private async savesIn(store: IDBObjectStore) {
    return (await result<Save[]>(store.getAll(keysOf(this.key)))).sort((one, other) => one.time - other.time);
  }

  private async keepSave() {
    try {
      const save = await this.send<Partial<Save>>("save");
      if (!save.path) return;
      await inStore("saves", "readwrite", async (store) => {
        store.put({ ...save, project: this.key, time: Date.now() });
        for (const { path } of (await this.savesIn(store)).slice(0, -MOST_SAVES)) store.delete([this.key, path]);
      });
      this.saveTrouble = "";
    } catch (error) {
      this.saveTrouble = asRefusal(error).message;
      if (this.page) this.show({ ...this.page });
    }
  }
}
