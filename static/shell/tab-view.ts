// Keeps over a reload what the tab shows besides its document: a lesson's step, and Present.

import { embedded } from "./embed.ts";
import type { Engine } from "./engine.ts";
import { appEvent, type Effects } from "./protocol.ts";
import { remember, remembered } from "./reminders.ts";

const VIEW_KEY = "dxplay.view";

export class TabView {
  readonly #engine: Engine;
  #view = "";

  constructor(engine: Engine) {
    this.#engine = engine;
    if (embedded) return;
    // Another address is another document, which starts at its first step.
    const [address, view = ""] = (remembered("session", VIEW_KEY) ?? "").split("\n");
    if (address === location.href) this.#view = view;
    addEventListener("pagehide", () =>
      remember("session", VIEW_KEY, this.#view ? `${location.href}\n${this.#view}` : null),
    );
  }

  readonly effects: Effects = {
    "keep-view": ({ value }) => {
      this.#view = value;
    },
  };

  /** Tells a Go that has just started. */
  send(): void {
    const value = this.#view;
    if (value) this.#engine.send(() => appEvent("view", { value }));
  }
}
