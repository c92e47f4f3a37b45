import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useSettled } from "../../async/use-answer";
import type { Engine } from "../../engine/use-engine";
import type { Live } from "../../engine/worker/sites";
import { toBytes } from "./file-text";
import type { Host } from "./host";
import { type Answer, askSite } from "./live-file";
import type { Opened } from "./opening";
import type { BaseFile, Work } from "./project";

const TYPING_PAUSE_MS = 200;

/** The open work, and the ways to change it. The engine always holds its two files. */
export interface Desk {
  host: Host;
  engine: Engine;
  work: Work;
  draft: string;
  /** What the draft is compared with, if there is anything. */
  before: string | undefined;
  answer: Answer | undefined;
  fetching: boolean;
  /** Changes with either file, at once. */
  version: number;
  /** Follows `version` when typing pauses. */
  revision: number;
  setDraft(text: string): void;
  change(edit: (work: Work) => Partial<Work>): void;
  compareWith(base: BaseFile): void;
  fetchLive(): void;
}

export function useDesk(host: Host, engine: Engine, opened: Opened): Desk {
  const [work, setWork] = useState(opened.work);
  const [answer, setAnswer] = useState(opened.answer);
  const [fetching, setFetching] = useState<AbortController>();
  const draft = work.draft ?? answer?.text ?? "";
  const change: Desk["change"] = (edit) => setWork((last) => ({ ...last, ...edit(last) }));

  const live = useMemo((): Live | undefined => {
    if (work.base) return { kind: "file", body: toBytes(work.base.text) };
    return answer && { kind: "fetched", fetched: answer.fetched };
  }, [work.base, answer]);
  // Before any child's effect asks the engine about them.
  useLayoutEffect(() => void engine.setLive(live), [engine, live]);
  useLayoutEffect(() => void engine.setDraft(toBytes(draft)), [engine, draft]);
  const versions = useRef(0);
  const version = useMemo(() => ++versions.current, [engine, live, draft]);

  useEffect(() => {
    if (!fetching || !work.origin) return;
    const received = (next: Answer): void => {
      // A draft that follows the live file must not vanish with it.
      if (next.text === undefined) change((last) => ({ draft: last.draft ?? answer?.text }));
      else if (work.base || work.shared) change(() => ({ base: undefined, shared: false }));
      setAnswer(next);
      setFetching(undefined);
    };
    askSite(host, engine, work.origin, fetching.signal).then(
      received,
      () => fetching.signal.aborted || setFetching(undefined),
    );
    return () => fetching.abort();
  }, [fetching]);

  return {
    host,
    engine,
    work,
    draft,
    before: work.base ? work.base.text : answer?.text,
    answer,
    fetching: fetching !== undefined,
    version,
    revision: useSettled(version, TYPING_PAUSE_MS),
    setDraft: (text) => change(({ base }) => ({ draft: !base && text === answer?.text ? undefined : text })),
    change,
    compareWith(base) {
      setFetching(undefined);
      change((last) => ({ base, draft: last.draft ?? draft }));
    },
    fetchLive: () => setFetching(new AbortController()),
  };
}
