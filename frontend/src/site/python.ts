// The page's end of a Web Worker that runs Python. One that dies is replaced at the next request.

import { Refusal } from "../connection";
import type { Problem } from "../page";

export interface ToWorker {
  id: number;
  name: string;
  body: string;
}

export type FromWorker = { ready: true } | { id: number; reply: string } | { fatal: string };

type Reply = { value: unknown } | { message: string; problems?: Problem[] };

export class Python {
  private worker?: Worker;
  private started: Promise<void> = Promise.resolve();
  private lastId = 0;
  private readonly waiting = new Map<number, (reply: Reply) => void>();

  /** Resolves once it is ready, and never if it fails to start. */
  start() {
    if (this.worker) return this.started;
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.worker = worker;
    this.started = new Promise((resolve) => {
      worker.onerror = () => this.stop("it could not be downloaded");
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if ("ready" in data) return resolve();
        if ("fatal" in data) return this.stop(data.fatal);
        this.waiting.get(data.id)?.(JSON.parse(data.reply));
        this.waiting.delete(data.id);
      };
    });
    return this.started;
  }

  async request<T>(name: string, body: object) {
    this.start();
    const id = ++this.lastId;
    const reply = await new Promise<Reply>((resolve) => {
      this.waiting.set(id, resolve);
      this.worker?.postMessage({ id, name, body: JSON.stringify(body) } satisfies ToWorker);
    });
    if ("message" in reply) throw new Refusal(reply.message, reply.problems);
    return reply.value as T;
  }

  private stop(why: string) {
    this.worker?.terminate();
    this.worker = undefined;
    const message = `The part of the studio that reads rules has stopped: ${why}. Your projects are safe. Try again.`;
    for (const answer of this.waiting.values()) answer({ message });
    this.waiting.clear();
  }
}
