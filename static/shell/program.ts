import type { Answer, AppEvent, Reply } from "./protocol.ts";
import { element } from "./regions.ts";

// Go has hung if it takes this long, and a millisecond more for each kilobyte it was sent, or has to work on.
const PATIENCE_MS = 20_000;

// With these, Go may read a container from the disk by itself, and that has up to this many bytes.
const READING = ["survey", "survey-more", "open-row", "open-match", "add-row", "revert-row"];
const LARGEST_CONTAINER = 32 << 20;

// Handing a buffer over has a cost of its own, which is more than that of copying a few bytes.
const WORTH_MOVING = 4096;

/** One run of the Go program, in a worker of its own. */
export class Program {
  readonly #worker = new Worker(new URL(WORKER_FILE, import.meta.url));
  #hasAnswered = false;
  #textSize = 0;

  /** Sends an event, giving up its data. It rejects if Go dies or hangs. One call at a time. */
  async call(event: AppEvent): Promise<Reply> {
    if (event.kept) this.#textSize = event.kept.head + event.data.length + event.kept.tail;
    const size = Math.max(event.data.length, this.#textSize, READING.includes(event.action) ? LARGEST_CONTAINER : 0);
    let timer: number | undefined;
    const answered = new Promise<Reply>((resolve, reject) => {
      this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        if ("progress" in data) element("progress").setAttribute("value", String(data.progress));
        else if ("reply" in data) resolve(data.reply);
        else reject(new Error(data.failure));
      };
      this.#worker.onerror = (error) => reject(new Error(error.message ?? "the worker did not load"));
      // The first answer waits for a download, which may take any time.
      if (this.#hasAnswered) {
        timer = setTimeout(() => reject(new Error("Go hung")), PATIENCE_MS + size / 1000);
      }
    });
    this.#worker.postMessage(event, event.data.length > WORTH_MOVING ? [event.data.buffer] : []);
    try {
      return await answered;
    } finally {
      clearTimeout(timer);
      this.#hasAnswered = true;
    }
  }

  stop(): void {
    this.#worker.terminate();
  }
}
