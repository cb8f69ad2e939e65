// Lists what was dropped or chosen. A folder is walked only as fast as Go asks, so stopping Go stops that too.

import type { GivenFile } from "./protocol.ts";

const BATCH = 250;

export interface Listing {
  /** The name of the folder, or "" if there are only files. */
  folder: string;
  next(): Promise<{ files: GivenFile[]; more: boolean }>;
}

/** Files from an input or the clipboard. */
export function listFiles(chosen: File[]): Listing {
  const files = chosen.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  const [folder = ""] = chosen[0]?.webkitRelativePath.split("/") ?? [];
  if (folder) for (const file of files) file.path = file.path.slice(folder.length + 1);
  return { folder, next: async () => ({ files: files.splice(0), more: false }) };
}

/** It must be called during the drop, after which the items are gone. */
export function listDrop({ items, files }: DataTransfer): Listing {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const [first] = entries;
  if (!first || !entries.some((entry) => entry.isDirectory)) return listFiles([...files]);

  const alone = entries.length === 1;
  const pathOf = ({ fullPath, name }: FileSystemEntry) => fullPath.slice(alone ? first.fullPath.length + 1 : 1) || name;
  let waiting = entries;
  const read = async (entry: FileSystemEntry): Promise<GivenFile[]> => {
    const path = pathOf(entry);
    try {
      if (entry.isFile) return [{ path, file: await fileOf(entry as FileSystemFileEntry) }];
      const children = await childrenOf(entry as FileSystemDirectoryEntry);
      waiting = waiting.concat(children);
      return [];
    } catch {
      return [{ path }];
    }
  };
  return {
    folder: alone ? first.name : `${first.name} and ${entries.length - 1} more`,
    async next() {
      const files = await Promise.all(waiting.splice(0, BATCH).map(read));
      return { files: files.flat(), more: waiting.length > 0 };
    },
  };
}

function fileOf(entry: FileSystemFileEntry): Promise<File> {
  return new Promise((resolve, reject) => entry.file(resolve, reject));
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const batches: FileSystemEntry[][] = [];
  do {
    batches.push(await new Promise((resolve, reject) => reader.readEntries(resolve, reject)));
  } while (batches.at(-1)?.length);
  return batches.flat().sort((a, b) => (a.name < b.name ? -1 : 1)); // The table then grows at its end.
}
