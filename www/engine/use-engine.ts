import { useState } from "preact/hooks";
import { useAsync } from "../async/use-async";
import { type Engine, startEngine } from "./engine";

export interface EngineStatus {
  /** Absent until the first start. A crashed one stays until a restart succeeds, so that the draft stays open. */
  engine: Engine | undefined;
  /** It has crashed, or could not start. */
  isDown: boolean;
  restart(): void;
}

export function useEngine(): EngineStatus {
  const [engine, setEngine] = useState<Engine>();
  const start = useAsync((signal) => startEngine(signal, setEngine), []);
  return { engine, isDown: engine?.crashed || start.status === "failed", restart: start.retry };
}
