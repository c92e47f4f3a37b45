import type { ComponentChildren, JSX } from "preact";
import { useT } from "../../i18n/context";
import { Dialog } from "../../ui/dialog";
import { Notice } from "../../ui/notice";
import { BehindNotice } from "../state/behind-notice";
import type { WorkspaceState } from "../state/use-workspace";
import { LiveCheck } from "./live-check";
import { PublishEdit } from "./publish-edit";

interface Props {
  workspace: WorkspaceState;
  onClose(): void;
  /** The ways to take the whole file away. */
  children: ComponentChildren;
}

/** How the draft gets onto the site, and whether it has arrived. */
export function PublishDialog({ workspace, onClose, children }: Props): JSX.Element {
  const t = useT();
  const { files, actions } = workspace;
  return (
    <Dialog title={t("publish.title")} class="publish-dialog" onClose={onClose}>
      {files.before === files.draft && <Notice tone="note">{t("publish.unchanged")}</Notice>}
      <BehindNotice {...{ files, actions }} />
      <PublishEdit {...{ files, actions }}>{children}</PublishEdit>
      <LiveCheck workspace={workspace} />
    </Dialog>
  );
}
