import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../../../async/use-answer";
import { useT } from "../../../i18n/context";
import {
  CorrectionSummary,
  FixChoices,
  type FixOptions,
  firstChoice,
  isChanged,
} from "../../../problems/correction";
import { Dialog } from "../../../ui/dialog";
import { Message } from "../../../ui/message";
import type { WorkspaceState } from "../../state/use-workspace";

interface FixAllProps {
  workspace: WorkspaceState;
  options: FixOptions;
  crawler: string;
  onReplace(text: string): void;
  onClose(): void;
}

/** Shows what fixing everything would change, before it does. */
export function FixAllDialog({ workspace, options, crawler, onReplace, onClose }: FixAllProps): JSX.Element {
  const t = useT();
  const [choice, setChoice] = useState(firstChoice(options));
  const made = useAnswer(
    async () => ({ choice, correction: await workspace.engine.correct(choice) }),
    [choice, workspace.version],
  );
  const text = made?.choice === choice && isChanged(made.correction) ? made.correction.text : undefined;
  const apply = (): void => {
    if (text !== undefined) onReplace(text);
    onClose();
  };
  return (
    <Dialog title={t("correction.title")} onClose={onClose}>
      <FixChoices options={options} choice={choice} onChange={setChoice} />
      {made && made.correction.text === undefined && (
        <Message tone="warning">{t("editor.fixOneByOne")}</Message>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="dialog-scroller" tabIndex={0}>
        {made && <CorrectionSummary correction={made.correction} crawler={crawler} />}
      </div>
      <button
        type="button"
        class="button primary push"
        data-testid="use-corrected"
        disabled={text === undefined}
        onClick={apply}
      >
        {t("generator.use")}
      </button>
    </Dialog>
  );
}
