import { useRef } from "preact/hooks";
import { useAnswer } from "../../../async/use-answer";
import type { GapsView, Problems } from "../../../engine/core";
import type { Fixer } from "../../editor/diagnostics";
import { toText } from "../../state/file-text";
import type { WorkspaceState } from "../../state/use-workspace";

export interface Audit {
  /** The draft that it is about. */
  file: string;
  problems: Problems;
  gaps: GapsView;
  /** Does nothing once the draft has moved on, since the finding may then be another. */
  fix: Fixer;
}

export function useAudit(workspace: WorkspaceState): Audit | undefined {
  const latest = useRef(workspace);
  latest.current = workspace;
  const { engine, draft: file, revision } = workspace;
  const fix = async (code: string, index: number): Promise<void> => {
    const fixed = latest.current.draft === file && (await engine.fix(code, index));
    if (fixed && latest.current.draft === file) latest.current.setDraft(toText(fixed));
  };
  return useAnswer(async () => {
    const [problems, gaps] = await Promise.all([engine.problems(), engine.gaps()]);
    return { file, problems, gaps, fix };
  }, [revision]);
}
