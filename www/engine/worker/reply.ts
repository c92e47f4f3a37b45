/** Names one state of the two open files. */
export type FilesVersion = `${number}.${number}`;

export function filesVersion(baseline: number, draft: number): FilesVersion {
  return `${baseline}.${draft}`;
}

/** What every call to the worker resolves to. */
export interface Reply {
  /** The version of the files that the worker held when it took the call. */
  version: FilesVersion;
  value: unknown;
}

/** Makes every function of `api`, at any depth, answer with a `Reply`. */
export function withVersionedReplies(api: object, heldVersion: () => FilesVersion): object {
  const wrapped = Object.entries(api).map(([name, member]: [string, object]) => {
    if (typeof member !== "function") return [name, withVersionedReplies(member, heldVersion)];
    const reply = async (...args: unknown[]): Promise<Reply> => ({
      version: heldVersion(),
      value: await member(...args),
    });
    return [name, reply];
  });
  return Object.fromEntries(wrapped);
}
