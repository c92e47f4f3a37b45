import { useEffect, useLayoutEffect, useMemo, useReducer, useRef } from "preact/hooks";
import type { JobState } from "../../async/job";
import { useJob } from "../../async/use-job";
import type { Expected, PlatformChoice } from "../../engine/core";
import type { Engine } from "../../engine/engine";
import type { FileSource, Project } from "../../record/project";
import type { Host } from "./host";
import type { Fetching, LiveFile } from "./live-file";
import type { Role, Session, SiteFacts } from "./session";
import { type Files, type FileVersions, useFiles } from "./use-files";

/** The part of the project that no keystroke changes. Its key URLs are all that count for the draft. */
export type ShownProject = Pick<Project, "origin" | "base" | "expectations" | "shared">;

type KeyUrls = Pick<Project, "expectations">;

/** The ways to change the open project. The object stays the same while the project is open. */
export interface ProjectActions {
  /**
   * `madeFrom` is the version that an edit, such as a fix, was worked out for. If the files have
   * changed since, the edit is dropped, as it would undo that change. Returns whether the draft changed.
   */
  setDraft(text: string, madeFrom?: Files): boolean;
  change(edit: (project: KeyUrls) => KeyUrls): void;
  toggleExpected(mark: Expected): void;
  catchUp(): void;
  /** Rejects if the choice, which applies all the same, could not be saved. */
  choosePlatform(choice: PlatformChoice): Promise<void>;
  compareWithFile(name: string, text: string): void;
  compareWithUrl(file: LiveFile, role: Role, signal: AbortSignal): Promise<void>;
  compareWithLive(): void;
  fetchAgain(): void;
}

export interface WorkspaceState extends FileVersions {
  host: Host;
  engine: Engine;
  session: Session;
  project: ShownProject;
  site: SiteFacts;
  /** The answer of the project's own site, whether or not the draft is compared with it. */
  liveFile: LiveFile | undefined;
  /** The state of the last action that fetches. */
  liveFetch: JobState<void>;
  actions: ProjectActions;
}

export function openedFile(name: string, text: string): FileSource {
  return { kind: "file", name, text, at: Date.now() };
}

export function useWorkspace(host: Host, engine: Engine, session: Session): WorkspaceState {
  useSession(host, session);
  const { answers, site, liveFile } = session;
  const { origin, base, start, edit, expectations, shared } = session.project;
  const liveFetch = useJob<void>();
  const sides = useMemo(() => session.sides, [origin, base, start, edit, answers]);
  const platform = useMemo(() => session.platform, [JSON.stringify(session.platform)]);
  const versions = useFiles(engine, sides, platform);
  const keyUrls = useMemo(() => session.keyUrls, [expectations, site]);
  const project = useMemo(
    () => ({ origin, base, expectations: keyUrls, shared }),
    [origin, base, keyUrls, shared],
  );
  const state = { host, engine, session, project, site, liveFile, liveFetch: liveFetch.state, ...versions };
  const latest = useRef(state);
  latest.current = state;

  const actions = useMemo((): ProjectActions => {
    const fetching = (signal: AbortSignal): Fetching => ({ host, engine: latest.current.engine, signal });
    return {
      change: (change) => session.changeKeyUrls((expectations) => change({ expectations }).expectations),
      setDraft(text, madeFrom) {
        const { files } = latest.current;
        if (madeFrom && (madeFrom !== files || text === files.draft)) return false;
        session.setDraft(text);
        return true;
      },
      choosePlatform: (choice) => session.choosePlatform(choice),
      catchUp: () => session.catchUp(),
      toggleExpected: (mark) => session.toggleExpected(mark),
      compareWithFile: (name, text) =>
        void liveFetch.run((signal) => session.compareWithFile(fetching(signal), openedFile(name, text))),
      compareWithUrl(file, role, signal) {
        liveFetch.cancel();
        return session.compareWithUrl(fetching(signal), file, role);
      },
      compareWithLive: () => void liveFetch.run((signal) => session.compareWithLive(fetching(signal))),
      fetchAgain: () => void liveFetch.run((signal) => session.fetchAgain(fetching(signal))),
    };
  }, []);
  return { ...state, actions };
}

/** Draws again when the session changes, follows other tabs' writes, and saves before the page is left. */
function useSession({ records }: Host, session: Session): void {
  const [, redraw] = useReducer<number, void>((draws) => draws + 1, 0);
  useLayoutEffect(() => session.subscribe(redraw), [session]);
  useEffect(() => {
    const read = (): void => void session.readSites().catch(() => undefined);
    const leave = (event: BeforeUnloadEvent): void => {
      if (!session.hasUnsaved) return;
      void session.flush();
      event.preventDefault();
    };
    const unsubscribe = records.subscribe(read);
    read();
    addEventListener("beforeunload", leave);
    return () => {
      unsubscribe();
      removeEventListener("beforeunload", leave);
      void session.flush();
    };
  }, [session]);
}
