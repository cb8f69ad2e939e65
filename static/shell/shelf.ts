// Hands Go the files that are opened, and does for its table of shaders what only the shell can.

import { fileEvent, listenForFiles, save } from "./files.ts";
import type { Listing } from "./listing.ts";
import { appEvent, type Effect } from "./protocol.ts";
import { element } from "./regions.ts";
import type { Feature } from "./shell.ts";

const ROWS = "#shelf-table tbody tr";

export const shelf: Feature = ({ engine }) => {
  let listing: Listing | undefined;
  let stepping = false;
  const listed = async (action: string) => {
    const { files = [], more = false } = (await listing?.next()) ?? {};
    return appEvent(action, { value: listing?.folder ?? "", files, end: Number(more) });
  };
  listenForFiles((given) =>
    engine.send(() => {
      listing = given;
      return listed("survey");
    }),
  );
  listenToRows();

  return {
    "survey-more": () => {
      if (stepping) return;
      stepping = true;
      engine.send(() => {
        stepping = false;
        return listed("survey-more");
      });
    },
    "open-whole": ({ files }) => {
      for (const [start, { path, file }] of files.entries()) {
        const read = () => (file ? fileEvent(element("open"), file) : appEvent("unreadable", { value: path }));
        engine.send(async () => ({ ...(await read()), start, end: files.length }));
      }
    },
    "save-outer": saveOuter,
    "reveal-row": ({ value }) => {
      document.querySelector("#shelf-table .rows")?.scrollTo(0, 0);
      if (value !== "open") return;
      document.querySelector(`${ROWS}[aria-current]`)?.scrollIntoView({ block: "center" });
      (document.querySelector<HTMLElement>(`${ROWS}[aria-current] button`) ?? element("shelf-search")).focus();
    },
  };
};

/** The browser copies the slices from the disk as it saves them. */
function saveOuter({ value, files: [outer], ranges, data }: Effect): void {
  if (!outer?.file) return;
  const parts: BlobPart[] = [];
  let [copied, used] = [0, 0];
  for (const { start, end } of ranges) {
    parts.push(outer.file.slice(copied, start), data.subarray(used, used + end - start));
    [copied, used] = [end, used + end - start];
  }
  save(value, new Blob([...parts, outer.file.slice(copied)]));
}

function listenToRows(): void {
  const rowOf = (target: EventTarget | null) => (target instanceof Element ? target.closest(ROWS) : null);

  // The second half of a double click would land on whatever the first has put under the pointer.
  let spent = false;
  const dropRepeat = (event: MouseEvent) => {
    const { detail, target, type } = event;
    if (detail > 1 && spent) {
      event.preventDefault();
      event.stopPropagation();
    } else if (type === "mousedown" && detail <= 1) {
      spent = target instanceof Element && target.closest(`[data-once], ${ROWS}`) !== null;
    }
  };
  addEventListener("mousedown", dropRepeat, true);
  addEventListener("click", dropRepeat, true);

  // Dragging over a hash selects it, and opens nothing.
  document.addEventListener("click", ({ target }) => {
    const row = rowOf(target);
    const selection = getSelection();
    if (!row || (target as Element).closest("button")) return;
    if (selection?.isCollapsed !== false || !row.contains(selection.focusNode)) row.querySelector("button")?.click();
  });

  document.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const [row, search] = [rowOf(event.target), document.getElementById("shelf-search")];
    if (!step || (!row && event.target !== search)) return;
    event.preventDefault();
    const rows = [...document.querySelectorAll(ROWS)];
    const to = (row ? rows.indexOf(row) : -1) + step;
    (to < 0 ? search : rows[to]?.querySelector("button"))?.focus();
  });
}
