import { useEffect, useRef, useState } from "preact/hooks";
import type { Choice } from "../../../engine/workbench";
import type { HeldList } from "../../../engine/worker/lists";
import { useT } from "../../../i18n/context";
import type { PanelProps } from "../tab";
import { errorText, refusalText } from "./text";

export interface LoadedFile {
  file: File;
  choice: Choice;
  list: HeldList;
}

export interface ListReading {
  /** The last list that could be read. */
  loaded: LoadedFile | undefined;
  reading: File | undefined;
  problem: string | undefined;
  setProblem(problem: string | undefined): void;
  /** Resolves to whether the file became the list. */
  read(file: File, choice?: Choice): Promise<boolean>;
  cancel(): void;
}

export function useList({ engine, origin }: PanelProps): ListReading {
  const t = useT();
  const [loaded, setLoaded] = useState<LoadedFile>();
  const [reading, setReading] = useState<File>();
  const [problem, setProblem] = useState<string>();
  const latest = useRef(0);
  const cancel = (): void => {
    latest.current++;
    setReading(undefined);
  };
  useEffect(() => cancel, []);

  const read = async (file: File, choice: Choice = {}): Promise<boolean> => {
    const turn = ++latest.current;
    setReading(file);
    setProblem(undefined);
    const list = await engine.lists.read(file, choice, origin);
    const wanted = turn === latest.current;
    if (wanted) setReading(undefined);
    if ("error" in list) {
      if (wanted) setProblem(refusalText(t, list));
      return false;
    }
    if (wanted && list.view.urls > 0) {
      setLoaded({ file, choice, list });
      return true;
    }
    engine.lists.release(list.id);
    const [first] = list.view.skipped;
    if (wanted && first) {
      const example = t("bulk.firstBadRow", {
        line: first.line,
        text: first.text,
        reason: t(`list.skip.${first.reason.code}`, { ...first.reason }),
      });
      setProblem(
        t("bulk.refused", { name: file.name, reason: `${errorText(t, { code: "no-urls" })} ${example}` }),
      );
    }
    return false;
  };
  return { loaded, reading, problem, setProblem, read, cancel };
}
