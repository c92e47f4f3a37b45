import type { JSX } from "preact";
import { useT } from "../../i18n/context";
import { Message } from "../../ui/message";
import { isBehind } from "./sides";
import type { WorkspaceState } from "./use-workspace";

/** Warns that publishing the draft may undo someone else's edit. */
export function BehindNotice({
  files,
  actions,
}: Pick<WorkspaceState, "files" | "actions">): JSX.Element | null {
  const t = useT();
  if (!isBehind(files.sides)) return null;
  return (
    <Message tone="warning" action={{ label: t("drafts.behind.keep"), run: actions.catchUp }}>
      {t("drafts.behind")} {t("drafts.behind.hint")}
    </Message>
  );
}
