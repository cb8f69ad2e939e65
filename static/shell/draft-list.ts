// Carries out the Drafts dialog's requests.

import { shownDrafts } from "./draft-lock.ts";
import { deleteDraft, type Entry, listDrafts, renameDraft } from "./draft-store.ts";
import type { Drafts } from "./drafts.ts";
import type { Engine } from "./engine.ts";
import { appEvent, type Effects } from "./protocol.ts";

/** Where a draft is open, as components/drafts.go knows the words. */
type Use = "" | "here" | "newer" | "elsewhere";

export function draftList(engine: Engine, drafts: Drafts): Effects {
  async function uses(): Promise<(id: string) => Use> {
    const current = await drafts.saved();
    const shown = await shownDrafts();
    return (id) => {
      if (id === current.id) return current.isUpToDate() ? "here" : "newer";
      return shown.includes(id) ? "elsewhere" : "";
    };
  }

  /** Sends the list, after a change to a draft. Another tab may have opened it since the list was drawn. */
  const list = (id = "", change?: () => unknown) =>
    engine.send(async () => {
      let rows: string[] = [];
      try {
        if (change && (await uses())(id) === "") await change();
        const useOf = await uses();
        rows = listDrafts().map((entry) => row(entry, useOf(entry.id)));
      } catch (error) {
        drafts.report(error);
      }
      return appEvent("draft-list", { texts: rows });
    });

  return {
    "list-drafts": () => list(),
    "restore-draft": ({ value }) =>
      engine.send(async () => ((await drafts.restore(value)) ? undefined : appEvent("draft-missing"))),
    "rename-draft": ({ value, data }) => list(value, () => renameDraft(value, new TextDecoder().decode(data))),
    "delete-draft": ({ value }) => list(value, () => deleteDraft(value)),
  };
}

function row({ id, draft }: Entry, use: Use): string {
  if (!draft) return "unknown";
  const saved = new Date(draft.saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
  const cells = [use, id, draft.name, saved, draft.length, draft.fileCount ?? 0, draft.excerpt ?? ""];
  return cells.map((cell) => String(cell).replaceAll("\t", " ")).join("\t");
}
