import type { Drafts } from "./drafts.ts";
import type { Engine } from "./engine.ts";
import { followLink } from "./links.ts";
import { type AppEvent, appEvent } from "./protocol.ts";

/** Decides what the page shows first: a link's text, the last draft, or else the example. */
export async function showFirstDocument(engine: Engine, drafts: Drafts): Promise<void> {
  if (!followLink(engine)) await showLastDocument(engine, drafts);
}

/** Starts without the link after all. */
export function startWithoutLink(engine: Engine, drafts: Drafts): void {
  engine.send(async () => void (await showLastDocument(engine, drafts)));
}

async function showLastDocument(engine: Engine, drafts: Drafts): Promise<void> {
  const last = drafts.last();
  if (last && !last.stalled && (await drafts.restore(last.id))) return;
  engine.send(() => appEvent("start", { value: drafts.lastExample() }));
  if (last) sendAfterText(engine, appEvent("draft-skipped", { value: last.draft?.name }));
}

// Go drops a notice when a text arrives, so the event is queued only once the text is.
function sendAfterText(engine: Engine, event: AppEvent): void {
  engine.send(() => void engine.send(() => event));
}
