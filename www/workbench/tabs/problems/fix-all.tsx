import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { latestValue } from "../../../async/job";
import { useAsync } from "../../../async/use-async";
import type { FixOptions } from "../../../engine/core";
import { useT } from "../../../i18n/context";
import { DEFAULT_CHOICE, FixChoices, FixProposal } from "../../../proposal/fix-choices";
import { isChanged } from "../../../proposal/view";
import { Dialog } from "../../../ui/dialog";
import { Failed } from "../../../ui/failed";
import { PublishEdit } from "../../editor/publish-edit";
import { toText } from "../../state/file-text";
import type { TabProps } from "../tab";

interface FixAllProps extends Pick<TabProps, "files" | "actions" | "reviewContext" | "replaceDraft"> {
  options: FixOptions;
  onClose(): void;
}

/** Shows what fixing everything would change, before it does. */
export function FixAllDialog({
  files,
  actions,
  options,
  reviewContext,
  replaceDraft,
  onClose,
}: FixAllProps): JSX.Element {
  const t = useT();
  const [choice, setChoice] = useState(DEFAULT_CHOICE);
  const correcting = useAsync(() => files.ask.fix(choice, reviewContext), [choice, files, reviewContext]);
  const correction = latestValue(correcting);
  const body =
    correcting.status === "ready" && isChanged(correcting.value) ? correcting.value.body : undefined;
  const apply = (): void => {
    if (body) replaceDraft(toText(body), files);
    onClose();
  };
  return (
    <Dialog title={t("correction.title")} onClose={onClose}>
      <FixChoices options={options} choice={choice} onChange={setChoice} />
      {correcting.status === "failed" && <Failed retry={correcting.retry} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="dialog-scroller" aria-busy={correcting.status === "loading"} tabIndex={0}>
        {correction && (
          <FixProposal
            proposal={correction}
            choice={choice}
            onChange={setChoice}
            publish={<PublishEdit {...{ files, actions }} body={correction.body} />}
          />
        )}
      </div>
      <button
        type="button"
        class="button primary push"
        data-testid="use-corrected"
        disabled={!body}
        onClick={apply}
      >
        {t("proposal.use")}
      </button>
    </Dialog>
  );
}
