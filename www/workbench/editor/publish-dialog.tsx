import type { ComponentChildren, JSX } from "preact";
import { latestValue } from "../../async/job";
import { useAsync } from "../../async/use-async";
import { useT } from "../../i18n/context";
import { ReviewBanner } from "../../review/banner";
import { Dialog } from "../../ui/dialog";
import { Notice } from "../../ui/notice";
import { BehindNotice } from "../state/behind-notice";
import type { WorkspaceState } from "../state/use-workspace";
import type { TabProps } from "../tabs/tab";
import { LiveCheck } from "./live-check";
import { PublishEdit } from "./publish-edit";

interface Props extends Pick<TabProps, "reviewContext" | "pages"> {
  workspace: WorkspaceState;
  onClose(): void;
  /** The ways to take the whole file away. */
  children: ComponentChildren;
}

/** How the draft gets onto the site, and whether it has arrived. */
export function PublishDialog({ workspace, reviewContext, pages, onClose, children }: Props): JSX.Element {
  const t = useT();
  const { files, actions } = workspace;
  const review = latestValue(
    useAsync(() => files.ask.review(reviewContext, pages.read), [files, reviewContext, pages.read]),
  );
  return (
    <Dialog title={t("publish.title")} class="publish-dialog" onClose={onClose}>
      {files.before === files.draft && <Notice tone="note">{t("publish.unchanged")}</Notice>}
      {(review?.conclusion === "stop" || review?.conclusion === "unknown") && (
        <ReviewBanner review={review} />
      )}
      <BehindNotice {...{ files, actions }} />
      <PublishEdit {...{ files, actions }}>{children}</PublishEdit>
      <LiveCheck workspace={workspace} />
    </Dialog>
  );
}
