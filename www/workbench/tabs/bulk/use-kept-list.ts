import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useT } from "../../../i18n/context";
import { discardList, keepList, keptFile } from "../../state/kept-lists";
import type { TabProps } from "../tab";
import { type LoadedFile, readList } from "./read-list";
import type { ListModel } from "./use-list-test";

export interface BulkModel extends ListModel<LoadedFile, File> {
  /** Of a list that this browser tab had, and that a reload or a crash has taken. */
  lostName: string | undefined;
  removeList(): void;
}

/** Brings the list back when the user returns to the site. One that cannot be brought back is not dropped in silence. */
export function useKeptList(props: TabProps, model: ListModel<LoadedFile, File>): BulkModel {
  const t = useT();
  const { loader, options } = model;
  // Nothing of a log is stored, so the user's own list stays the one that is kept.
  const [fromLogs] = useState(() => new WeakSet<File>());
  if (props.handed?.tab === "bulk") fromLogs.add(props.handed.files[0]);
  useLayoutEffect(() => {
    if (props.handed?.tab === "bulk" && model.pageCheck.run) props.pages.noteDisplaced();
  }, [props.handed]);
  const source = loader.source && fromLogs.has(loader.source.file) ? undefined : loader.source;
  const [kept, setKept] = useState(props.remembered.list);
  const [isRestoring, setRestoring] = useState(kept !== undefined);
  useLayoutEffect(() => {
    if (!kept) return;
    model.setOptions(kept.options);
    void loader
      .load(async (...task) => {
        const file = await keptFile(kept);
        return file && readList(t, props, file, kept.choice)(...task);
      })
      .finally(() => setRestoring(false));
  }, []);
  useLayoutEffect(() => {
    if (!source) return;
    const { name, size, lastModified } = source.file;
    setKept({ name, size, lastModified, choice: source.choice, options });
  }, [source, options]);
  // A failure shows when the list is next wanted, as a lost one.
  useEffect(() => void (source && keepList(source.file).catch(console.warn)), [source?.file]);
  useLayoutEffect(() => props.remember({ list: kept }), [kept]);
  const missingList = source || !kept ? undefined : isRestoring ? "loading" : "lost";
  useLayoutEffect(() => props.shareEvidence({ missingList }), [missingList]);
  return {
    ...model,
    lostName: missingList === "lost" && !loader.source ? kept?.name : undefined,
    removeList() {
      loader.clear();
      setKept(undefined);
      props.pages.leaveOutDiscarded();
      if (kept) discardList(kept);
    },
  };
}
