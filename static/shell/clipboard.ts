import type { Feature } from "./shell.ts";

/** Copies text for Go, and tells it whether the browser allowed that. */
export const clipboard: Feature = ({ engine }) => ({
  "copy-text": async ({ value }) => {
    let outcome = "";
    try {
      await navigator.clipboard.writeText(value);
    } catch {
      // A page served by plain HTTP from another machine has no clipboard at all.
      outcome = "refused";
    }
    engine.sendNewest("copied", () => ({ value: outcome }));
  },
});
