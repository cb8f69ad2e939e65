// The Structure tab's keys and clicks go to components/structure.go, which draws the result.

import type { Engine } from "./engine.ts";
import { appEvent } from "./protocol.ts";
import { element } from "./regions.ts";

const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Home", "End", "Enter", " "];

export function listenToTree(engine: Engine): void {
  const panel = element("panel");
  const send = (action: string, value: string) => engine.send(() => appEvent(action, { value }));

  panel.addEventListener("click", ({ target, detail }) => {
    if (!(target instanceof Element)) return;
    const id = target.closest<HTMLElement>("#tree [data-row]")?.dataset.row;
    const toggles = detail === 2 || target.matches("[aria-expanded] .arrow");
    if (id) send(toggles ? "tree-toggle" : "tree-row", id);
  });

  panel.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!(target instanceof Element) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.id === "tree" && KEYS.includes(key)) {
      event.preventDefault();
      send("tree-key", key);
    } else if (target.id === "tree-query" && (key === "ArrowDown" || key === "Enter")) {
      event.preventDefault();
      element("tree").focus();
      send("tree-key", "Home");
    }
  });

  let shown: string | undefined;
  panel.addEventListener("input", ({ target }) => {
    if (!(target instanceof Element) || target.id !== "tree-query") return;
    element("tree").scrollTop = 0;
    shown = undefined;
  });
  new MutationObserver(() => {
    const row = panel.querySelector<HTMLElement>('#tree [aria-selected="true"]');
    const place = row ? `${row.id} ${row.dataset.row}` : undefined;
    if (row && place !== shown) scrollToRow(element("tree"), row);
    shown = place;
  }).observe(panel, { subtree: true, childList: true, attributeFilter: ["aria-selected", "data-row"] });
}

// scrollIntoView would scroll the page too, where the panes are stacked.
function scrollToRow(tree: HTMLElement, { offsetTop, offsetHeight }: HTMLElement): void {
  const { scrollTop, clientHeight } = tree;
  const nearest = Math.max(Math.min(scrollTop, offsetTop), offsetTop + offsetHeight - clientHeight);
  const isStep = Math.abs(nearest - scrollTop) <= offsetHeight;
  tree.scrollTop = isStep ? nearest : offsetTop - (clientHeight - offsetHeight) / 2;
}
