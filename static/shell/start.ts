import type { Drafts } from "./drafts.ts";
import type { Engine } from "./engine.ts";
import { appEvent } from "./protocol.ts";

/** Decides what the page shows first: the last draft, or else the example. */
export async function showFirstDocument(engine: Engine, drafts: Drafts): Promise<void> {
  const last = drafts.last();
  if (last && !last.stalled && (await drafts.restore(last.id))) return;
  engine.send(() => appEvent("start"));
  if (!last) return;
  // Go drops a notice when a text arrives, so this one is queued only once the example's is.
  engine.send(() => void engine.send(() => appEvent("draft-skipped", { value: last.draft?.name })));
}
