// Opens the link in the address bar. It stays there only while the text is as it
// came, so a reload brings back the link before an edit, and the draft after one.

import type { Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { asksForEmbed, embedded, popOut } from "./embed.ts";
import type { Engine } from "./engine.ts";
import { appEvent } from "./protocol.ts";
import { element } from "./regions.ts";
import type { Feature } from "./shell.ts";
import { fetchSnippet, home } from "./snippets.ts";

let followed = "";

/** Hands the address to Go if it may be a link, and reports whether it did. */
export function followLink(engine: Engine): boolean {
  const atHome = location.origin + location.pathname === home;
  if (atHome && !location.hash && !location.search) return false;
  const { href, search, hash } = location;
  engine.send(() => {
    followed = href;
    // The site's own path says nothing, even if it has /s/ in it.
    return appEvent("link", { data: new TextEncoder().encode(atHome ? search + hash : href) });
  });
  return true;
}

/** Puts the reason that a link failed in place of the page, or brings the page back for "". */
function showFailure(reason: string): void {
  element("link-failure-reason").textContent = reason;
  element("link-failure").hidden = !reason;
  document.documentElement.classList.toggle("link-failed", reason !== "");
  if (reason && !embedded) element("leave-link").focus();
}

export const links: Feature = (shell) => {
  const { engine, editor } = shell;
  let doc: Text | undefined;
  let held: { address: string; doc: Text | undefined } | undefined;
  /** Set while a link's failure is shown. It is blank if the page started with that link. */
  let failed: { blank: boolean } | undefined;
  const untouched = () => held?.doc && doc?.eq(held.doc);
  const showAddress = () => {
    const address = held && untouched() ? held.address : home;
    if (!embedded && address !== location.href) history.replaceState(null, "", address);
  };
  const endFailure = () => {
    if (failed) showFailure("");
    failed = undefined;
  };
  const leaveLink = () => {
    if (failed?.blank || untouched()) engine.send(() => appEvent("link-left"));
    held = undefined;
    endFailure();
  };

  editor.extend(
    EditorView.updateListener.of(({ state, docChanged }) => {
      doc = state.doc;
      if (!docChanged || !(held || failed)) return;
      showAddress();
      endFailure(); // A file was dropped on it.
    }),
  );
  addEventListener("hashchange", () => {
    if (asksForEmbed() !== embedded) location.reload();
    else if (!followLink(engine)) leaveLink();
  });
  element("leave-link").addEventListener("click", () => {
    leaveLink();
    showAddress();
  });

  return {
    ...popOut(shell),
    "fetch-snippet": ({ value }) =>
      engine.send(async () => appEvent("snippet", { ...(await fetchSnippet(value)), name: value })),
    "hold-address": () => {
      held = { address: followed, doc };
      endFailure();
      showAddress();
    },
    "link-failure": ({ value, offset }) => {
      failed = value ? { blank: offset === 1 } : undefined;
      showFailure(value);
    },
  };
};
