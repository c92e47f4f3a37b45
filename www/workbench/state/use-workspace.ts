import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useSettled } from "../../async/use-settled";
import type { Engine } from "../../engine/use-engine";
import type { Baseline } from "../../engine/worker/open-files";
import { toBytes } from "./file-text";
import type { Host } from "./host";
import { fetchLiveFile, type LiveFile } from "./live-file";
import type { OpenedProject } from "./opening";
import type { BaseFile, Project } from "./project";

const TYPING_PAUSE_MS = 200;

/** The open work, and the ways to change it. The engine always holds its two files. */
export interface WorkspaceState {
  host: Host;
  engine: Engine;
  project: Project;
  draft: string;
  /** What the draft is compared with, if there is anything. */
  before: string | undefined;
  liveFile: LiveFile | undefined;
  fetching: boolean;
  /** Changes with either file, at once. */
  version: number;
  /** Follows `version` when typing pauses. */
  revision: number;
  setDraft(text: string): void;
  change(edit: (project: Project) => Partial<Project>): void;
  compareWith(base: BaseFile): void;
  fetchLive(): void;
}

export function useWorkspace(host: Host, engine: Engine, opened: OpenedProject): WorkspaceState {
  const [project, setProject] = useState(opened.project);
  const [liveFile, setLiveFile] = useState(opened.liveFile);
  const [fetching, setFetching] = useState<AbortController>();
  const draft = project.draft ?? liveFile?.text ?? "";
  const change: WorkspaceState["change"] = (edit) => setProject((last) => ({ ...last, ...edit(last) }));

  const live = useMemo((): Baseline | undefined => {
    if (project.base) return { kind: "file", body: toBytes(project.base.text) };
    return liveFile && { kind: "fetched", fetched: liveFile.fetched };
  }, [project.base, liveFile]);
  // Before any child's effect asks the engine about them.
  useLayoutEffect(() => void engine.setLive(live), [engine, live]);
  useLayoutEffect(() => void engine.setDraft(toBytes(draft)), [engine, draft]);
  const versions = useRef(0);
  const version = useMemo(() => ++versions.current, [engine, live, draft]);

  useEffect(() => {
    if (!fetching || !project.origin) return;
    const received = (next: LiveFile): void => {
      // A draft that follows the live file must not vanish with it.
      if (next.text === undefined) change((last) => ({ draft: last.draft ?? liveFile?.text }));
      else if (project.base || project.shared) change(() => ({ base: undefined, shared: false }));
      setLiveFile(next);
      setFetching(undefined);
    };
    fetchLiveFile(host, engine, project.origin, fetching.signal).then(
      received,
      () => fetching.signal.aborted || setFetching(undefined),
    );
    return () => fetching.abort();
  }, [fetching]);

  return {
    host,
    engine,
    project,
    draft,
    before: project.base ? project.base.text : liveFile?.text,
    liveFile,
    fetching: fetching !== undefined,
    version,
    revision: useSettled(version, TYPING_PAUSE_MS),
    setDraft: (text) =>
      change(({ base }) => ({ draft: !base && text === liveFile?.text ? undefined : text })),
    change,
    compareWith(base) {
      setFetching(undefined);
      change((last) => ({ base, draft: last.draft ?? draft }));
    },
    fetchLive: () => setFetching(new AbortController()),
  };
}
