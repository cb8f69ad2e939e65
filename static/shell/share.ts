// What the Share dialog needs of the browser. Go never waits for the network.

import { appEvent } from "./protocol.ts";
import type { Feature } from "./shell.ts";
import { hasApi, home, storeSnippet } from "./snippets.ts";

export const share: Feature = ({ engine }) => ({
  "start-share": async () => {
    engine.send(() => appEvent("share-from", { value: home }));
    if (await hasApi()) engine.send(() => appEvent("api-found"));
  },
  "store-snippet": async ({ offset, data }) => {
    const outcome = await storeSnippet(data);
    engine.send(() => appEvent("shortened", { ...outcome, end: offset }));
  },
  "select-input": ({ value }) => {
    const input = document.getElementById(value);
    if (!(input instanceof HTMLInputElement || input instanceof HTMLTextAreaElement)) return;
    input.focus();
    input.setSelectionRange(0, input.value.length, "backward");
  },
});
