import type { Feature } from "./shell.ts";

/** The buttons whose press ends in a copy. */
const COPYING = ["share", "strip", "share-as-is", "copy-share", "shorten"]
  .map((name) => `[data-action="${name}"]`)
  .join();

let finishCopy: ((text: string) => Promise<void>) | undefined;

/**
 * Call this during a gesture that will end in a copy. Safari allows one for only a moment after the gesture,
 * which Go or the server can miss. But it waits for the text of a copy that began in time.
 */
export function beginCopy(): void {
  if (!navigator.clipboard || typeof ClipboardItem !== "function") return;
  let resolve: (content: Blob) => void;
  const promise = new Promise<Blob>((given) => {
    resolve = given;
  });
  const written = navigator.clipboard.write([new ClipboardItem({ "text/plain": promise })]);
  written.catch(() => {}); // It matters only if it is finished.
  finishCopy = (text) => {
    resolve(new Blob([text], { type: "text/plain" }));
    return written;
  };
}

async function copy(text: string): Promise<void> {
  const finish = finishCopy;
  finishCopy = undefined;
  try {
    await navigator.clipboard.writeText(text);
  } catch (refusal) {
    if (!finish) throw refusal;
    await finish(text);
  }
}

/** Copies text for Go, and tells it whether the browser allowed that. */
export const clipboard: Feature = ({ engine }) => {
  document.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest(COPYING) && beginCopy(),
  );
  return {
    "copy-text": async ({ value }) => {
      let outcome = "";
      try {
        await copy(value);
      } catch {
        // A page served by plain HTTP from another machine has no clipboard at all.
        outcome = "refused";
      }
      engine.sendNewest("copied", () => ({ value: outcome }));
    },
  };
};
