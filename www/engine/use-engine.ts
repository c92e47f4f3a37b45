import { type Remote, wrap } from "comlink";
import { useEffect, useState } from "preact/hooks";
import type { ListsApi } from "./worker/lists";
import type { WorkerApi } from "./worker/main";

/** The core, in its worker. Calls are answered in the order in which they were made. */
export type Engine = Remote<Omit<WorkerApi, "lists">> & { lists: Remote<ListsApi> };

export interface EngineStatus {
  /** Absent until the first start. After a crash it never answers. */
  engine: Engine | undefined;
  /** Counts the starts that succeeded. */
  generation: number;
  crashed: boolean;
  restart(): void;
}

export function useEngine(): EngineStatus {
  const [attempt, setAttempt] = useState(0);
  const [running, setRunning] = useState<{ engine?: Engine; generation: number }>({ generation: 0 });
  const [crashed, setCrashed] = useState(false);
  useEffect(() => {
    const worker = new Worker("worker.js", { type: "module" });
    const engine: Engine = wrap<never>(worker);
    const crash = (): void => {
      worker.terminate();
      setCrashed(true);
    };
    worker.addEventListener("error", crash);
    engine.start().then(() => {
      setRunning({ engine, generation: attempt + 1 });
      setCrashed(false);
    }, crash);
    return () => worker.terminate();
  }, [attempt]);
  const { engine, generation } = running;
  return { engine, generation, crashed, restart: () => setAttempt(attempt + 1) };
}
