import { element } from "./regions.ts";
import type { Feature } from "./shell.ts";

/** Keeps the Source tab's selected line in sight. */
export const source: Feature = () => {
  const panel = element("panel");
  let shown: Element | null = null;
  new MutationObserver(() => {
    const line = panel.querySelector<HTMLElement>("#source [aria-current]");
    const lines = line?.parentElement;
    if (lines && line !== shown) {
      // scrollIntoView would scroll the page too, where the panes are stacked.
      const room = lines.clientHeight - line.offsetHeight;
      const top = line.offsetTop - lines.scrollTop;
      if (top < 0 || top > room) lines.scrollTop = line.offsetTop - room / 2;
    }
    shown = line;
  }).observe(panel, { subtree: true, childList: true, attributeFilter: ["aria-current"] });
  return {};
};
