// Opens the link in the address bar. It stays there only while the text is as it
// came, so a reload brings back the link before an edit, and the draft after one.

import type { Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { embedded } from "./embed.ts";
import type { Engine } from "./engine.ts";
import type { Feature } from "./features.ts";
import { appEvent } from "./protocol.ts";
import { fetchSnippet, home } from "./snippets.ts";

let followed = "";

/** Hands the address to Go if it may be a link, and reports whether it did. */
export function followLink(engine: Engine): boolean {
  if (!location.hash && location.origin + location.pathname === home) return false;
  const address = location.href;
  engine.send(() => {
    followed = address;
    return appEvent("link", { data: new TextEncoder().encode(address) });
  });
  return true;
}

export const links: Feature = ({ engine, editor }) => {
  let doc: Text | undefined;
  let held: { address: string; doc: Text | undefined; opened: boolean } | undefined;
  const untouched = () => held?.doc && doc?.eq(held.doc);
  const showAddress = () => {
    if (!held || embedded) return;
    const address = untouched() ? held.address : home;
    if (address !== location.href) history.replaceState(null, "", address);
  };

  editor.extend(
    EditorView.updateListener.of(({ state, docChanged }) => {
      doc = state.doc;
      if (docChanged) showAddress();
    }),
  );
  addEventListener("hashchange", () => {
    if (followLink(engine)) return;
    if (held?.opened && untouched()) engine.send(() => appEvent("link-left"));
    held = undefined;
  });

  return {
    "fetch-snippet": ({ value }) =>
      engine.send(async () => appEvent("snippet", { ...(await fetchSnippet(value)), name: value })),
    "hold-address": ({ value }) => {
      held = { address: followed, doc, opened: value === "opened" };
      showAddress();
    },
  };
};
