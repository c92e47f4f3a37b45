import type { Call } from "./connection";
import type { SetupApi } from "./worker/main";
import type { Baseline, Draft } from "./worker/open-files";
import { filesVersion, type Reply } from "./worker/reply";

/** One state of a file. */
export interface Versioned<Content> {
  version: number;
  /** Called only when the worker needs the file, so that a version nobody asks about costs nothing. */
  content(): Content;
}

export interface FilePair {
  baseline: Versioned<Baseline | undefined>;
  draft: Versioned<Draft>;
}

let lastVersion = 0;

export function newVersion<Content>(content: () => Content): Versioned<Content> {
  return { version: ++lastVersion, content };
}

/**
 * Binds calls to one version of the files. A call first sends whichever file the worker does not
 * hold, and rejects if that fails or if the worker says that it answered about another version.
 */
export function versionedCalls(call: Call<Reply>): (files: FilePair) => Call {
  const sent = new Map<keyof SetupApi, number>();
  const send = (setter: keyof SetupApi, file: Versioned<unknown>): Promise<Reply> | undefined => {
    if (sent.get(setter) === file.version) return undefined;
    const sending = call([setter], [file.version, file.content()]);
    sent.set(setter, file.version);
    return sending;
  };
  return ({ baseline, draft }) =>
    async (path, args) => {
      const asked = filesVersion(baseline.version, draft.version);
      try {
        // The worker takes messages in order, so nothing can come between the files and the call.
        const [, , reply] = await Promise.all([
          send("setBaseline", baseline),
          send("setDraft", draft),
          call(path, args),
        ]);
        if (reply.version !== asked) throw new Error(`Asked about version ${asked}, got ${reply.version}`);
        return reply.value;
      } catch (error) {
        // What the worker holds is now in doubt, so the next call sends both files again.
        sent.clear();
        throw error;
      }
    };
}
