import { type Listing, listDrop, listFiles } from "./listing.ts";
import { type AppEvent, appEvent, type Bytes } from "./protocol.ts";

/** Reads a file for a file input, which names the action and the largest size worth reading. */
export async function fileEvent(input: HTMLElement, file: File): Promise<AppEvent> {
  const { action = "", maxSize } = input.dataset;
  if (file.size > Number(maxSize)) return appEvent("too-large", { value: file.name });
  try {
    const data = new Uint8Array(await file.arrayBuffer());
    return appEvent(action, { name: input.getAttribute("name") ?? "", value: file.name, data });
  } catch {
    return appEvent("unreadable", { value: file.name });
  }
}

/** Takes files that are chosen to be opened, and those dropped or pasted anywhere before the editor can put them in as text. */
export function listenForFiles(given: (listing: Listing) => void): void {
  const onFileDrag = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) => {
    const filter = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      handle(event);
    };
    addEventListener(type, filter, { capture: true });
  };
  const invite = (shown: boolean) => document.body.classList.toggle("dropping", shown);

  onFileDrag("dragover", () => invite(true));
  onFileDrag("dragleave", ({ relatedTarget }) => invite(relatedTarget !== null));
  onFileDrag("drop", ({ dataTransfer }) => {
    invite(false);
    if (dataTransfer) given(listDrop(dataTransfer));
  });

  const onPaste = (event: ClipboardEvent) => {
    const files = [...(event.clipboardData?.files ?? [])];
    // Office programs put a picture of copied text beside it.
    if (!files[0] || files[0].type.startsWith("image/")) return;
    event.preventDefault();
    event.stopPropagation();
    given(listFiles(files));
  };
  addEventListener("paste", onPaste, { capture: true });

  // This leaves no files for listenForActions, which would read them whole.
  const onChoice = ({ target }: Event) => {
    if (!(target instanceof HTMLInputElement) || target.dataset.action !== "open" || !target.files?.length) return;
    target.closest<HTMLElement>("[popover]")?.hidePopover();
    given(listFiles([...target.files]));
    target.value = ""; // Choosing the same file again is then a change too.
  };
  addEventListener("change", onChoice, { capture: true });
}

// A browser may still be reading the data well after the click.
const DOWNLOAD_LIFETIME_MS = 60_000;

export function save(name: string, content: Bytes | Blob | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
}
