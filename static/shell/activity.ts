// Says what is being done, once it has taken long enough to wonder. Go cannot, since it is the one that is busy.

import type { AppEvent } from "./protocol.ts";
import { element } from "./regions.ts";

const PATIENCE_MS = 500;

/** What the user asked for. It names all the work that follows from it. */
function request({ action, value }: AppEvent): string | undefined {
  switch (action) {
    case "open":
    case "add-companion":
      return `Opening ${value}`;
    case "survey":
    case "survey-more":
      return "Looking for shaders";
    case "pick":
    case "open-row":
    case "open-match":
    case "add-row":
    case "show-file":
      return "Opening the file";
    case "restore-draft":
      return "Opening the draft";
    case "link":
    case "snippet":
      return "Opening the link";
    case "share":
    case "share-from":
    case "share-as-is":
    case "shorten":
      return "Making the link";
    case "strip":
      return "Removing the debug data";
    case "compare-with":
    case "compare-now":
    case "compare-back":
      return "Comparing";
    case "download":
    case "download-outer":
    case "export":
      return "Preparing the download";
    case "find-next":
    case "find-previous":
      return "Searching";
    default:
      return undefined;
  }
}

const STEPS: Record<string, string> = { text: "Turning the text into bytes", finish: "Checking the bytes" };

export class Activity {
  readonly #note = element("activity");
  #request: string | undefined;
  #step: string | undefined;
  #timer: number | undefined;
  #overdue = false;

  begin(): void {
    this.#timer = setTimeout(() => {
      this.#overdue = true;
      this.#show();
    }, PATIENCE_MS);
  }

  working(event: AppEvent): void {
    this.#request = request(event) ?? this.#request;
    this.#step = STEPS[event.action] ?? this.#step;
    this.#show();
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#request = this.#step = undefined;
    if (this.#overdue) this.#note.replaceChildren();
    this.#overdue = false;
  }

  #show(): void {
    const text = `${this.#request ?? this.#step ?? "Working"}…`;
    if (this.#overdue && this.#note.textContent !== text) this.#note.textContent = text;
  }
}
