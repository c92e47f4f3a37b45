/** The files of a drop, with those within its folders. Call it while the event is being handled. */
export function filesWithin({ items, files }: DataTransfer): Promise<File[]> {
  const entries = [...items].map((item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  if (!entries.some((entry) => entry.isDirectory)) return Promise.resolve([...files]);
  return filesOfAll(entries);
}

async function filesOfAll(entries: FileSystemEntry[]): Promise<File[]> {
  const sorted = entries.sort((a, b) => a.name.localeCompare(b.name));
  return (await Promise.all(sorted.map(filesOf))).flat();
}

async function filesOf(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const entries: FileSystemEntry[] = [];
  // Chromium gives a hundred at a time.
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (more.length === 0) return filesOfAll(entries);
    entries.push(...more);
  }
}
