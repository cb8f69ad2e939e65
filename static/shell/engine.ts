import { Program } from "./program.ts";
import { type AppEvent, appEvent, type Reply } from "./protocol.ts";

/** Makes an event when its turn comes, so that it tells of the newest state. */
export type EventMaker = () => AppEvent | undefined | Promise<AppEvent | undefined>;

interface EngineHost {
  show(reply: Reply): void;
  setState(state: "busy" | "ready"): void;
  /** Go is about to be given this event. */
  working(event: AppEvent): void;
  /** The first event for a new run of Go, after the last one was lost. */
  resumeEvent(): AppEvent;
  /** Go is running again, and knows nothing. It was lost to an event with this action. */
  resumed(fatalAction: string): void;
  /** Go cannot be started. */
  fail(error: unknown): void;
}

// A hidden tab paints nothing.
const LONGEST_FRAME_MS = 50;

/** Feeds events to Go one at a time, in order, and restarts it when it dies or hangs. */
export class Engine {
  readonly #host: EngineHost;
  #queue = new Map<string | symbol, EventMaker>();
  #program = new Program();
  #idle = false;
  /** Go has given the bytes of a text, and has yet to check it. */
  #unfinished = false;
  #wake = () => {};

  constructor(host: EngineHost) {
    this.#host = host;
  }

  /** Lets events go to Go, once it runs and `prepared` has queued the first document. */
  start(prepared: Promise<void>): void {
    // An event that does nothing shows whether Go runs at all.
    Promise.all([this.#program.call(appEvent("")), prepared])
      .then(([reply]) => {
        this.#host.show(reply);
        return this.#drain();
      })
      .catch(this.#host.fail);
  }

  send(make: EventMaker): void {
    this.#enqueue(Symbol(), make);
  }

  /** Sends an event of which only the newest matters: it replaces one that is still waiting. */
  sendNewest(action: string, fields: () => Partial<AppEvent> | undefined): void {
    this.#enqueue(action, () => {
      const newest = fields();
      return newest && appEvent(action, newest);
    });
  }

  /** Sends an event before this returns, or else does nothing, since Go is busy. */
  sendIfIdle(action: string, fields: () => Partial<AppEvent>): void {
    if (!this.#idle) return;
    this.#idle = false;
    this.#deliver(appEvent(action, fields()))
      .then(() => this.#drain())
      .catch(this.#host.fail);
    this.#host.setState("busy");
  }

  /** Moves an event of `sendNewest` that is still waiting to the front of the queue. */
  advance(action: string): void {
    const make = this.#queue.get(action);
    if (make) this.#queue = new Map([[action, make], ...this.#queue]);
  }

  /** Moves an event of `sendNewest` that is still waiting to the back of the queue. */
  postpone(action: string): void {
    const make = this.#queue.get(action);
    if (make && this.#queue.delete(action)) this.#queue.set(action, make);
  }

  isWaiting(action: string): boolean {
    return this.#queue.has(action);
  }

  #enqueue(key: string | symbol, make: EventMaker): void {
    this.#queue.set(key, make);
    this.#wake();
    if (!this.#idle) return;
    this.#idle = false;
    this.#host.setState("busy");
    // Callers are in the midst of their own updates, so let them finish first.
    queueMicrotask(() => this.#drain().catch(this.#host.fail));
  }

  async #drain(): Promise<void> {
    for (;;) {
      if (this.#queue.size === 0 && this.#unfinished) await this.#paintOrEvent();
      const [next] = this.#queue;
      if (!next && !this.#unfinished) break;
      if (next) this.#queue.delete(next[0]);
      const event = next ? await next[1]() : appEvent("finish");
      if (event) await this.#deliver(event);
    }
    this.#idle = true;
    this.#host.setState("ready");
  }

  #paintOrEvent(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, LONGEST_FRAME_MS);
    });
  }

  async #deliver(event: AppEvent): Promise<void> {
    this.#host.working(event);
    const reply = await this.#program.call(event).catch(console.error);
    this.#unfinished = reply?.unfinished ?? false;
    if (reply) return this.#host.show(reply);

    this.#program.stop();
    this.#program = new Program();
    this.#host.show(await this.#program.call(this.#host.resumeEvent()));
    this.#host.resumed(event.action);
  }
}
