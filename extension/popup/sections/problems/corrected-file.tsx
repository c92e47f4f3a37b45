import { ArrowLeft } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { latestValue } from "../../../../www/async/job";
import { useAsync } from "../../../../www/async/use-async";
import type { FixOptions } from "../../../../www/engine/core";
import { useEngine } from "../../../../www/engine/use-engine";
import { useT } from "../../../../www/i18n/context";
import { DEFAULT_CHOICE, FixChoices, FixProposal } from "../../../../www/proposal/fix-choices";
import type { PlatformProps } from "../../../../www/proposal/platform-picker";
import { isChanged, ownPart } from "../../../../www/proposal/view";
import { copyableFile } from "../../../../www/ui/clipboard";
import { CopyButton } from "../../../../www/ui/copy-button";
import { Failed } from "../../../../www/ui/failed";
import { Notice } from "../../../../www/ui/notice";
import type { CheckProps } from "../../check";
import { useKeyUrls } from "../site-record";
import { PublishEdit } from "./publish-edit";

interface Props extends CheckProps {
  options: FixOptions;
  platform: PlatformProps;
  onBack(): void;
}

export function CorrectedFile({ check, options, platform, onBack }: Props): JSX.Element {
  const t = useT();
  const [choice, setChoice] = useState(DEFAULT_CHOICE);
  const { fetched } = check;
  // The rest of such a file was never fetched, and a copy without it would lose rules.
  const isCut = check.report.caveats.includes("truncated");
  // In the workbench's worker, so that the build which the popup always loads stays small.
  const { engine, isDown, restart } = useEngine();
  const keyUrls = useKeyUrls(check);
  const correcting = useAsync(
    () => (isCut || !keyUrls ? undefined : engine?.fixFetched(fetched, choice, keyUrls, platform.choice)),
    [engine, fetched, choice, isCut, keyUrls, platform.choice],
  );
  const correction = latestValue(correcting);
  const hasFailed = isDown || correcting.status === "failed";
  const isPending = !isCut && !hasFailed && (correcting.status !== "ready" || !correction);
  const corrected = !hasFailed && correction && isChanged(correction) ? ownPart(correction) : undefined;
  const back = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => back.current?.focus(), []);
  return (
    <div class="problems">
      <div class="problems-bar">
        <button
          ref={back}
          type="button"
          class="icon-button"
          data-testid="close-corrected"
          aria-label={t("correction.back")}
          onClick={onBack}
        >
          <ArrowLeft size={16} aria-hidden="true" />
        </button>
        <h2>{t("correction.title")}</h2>
        <CopyButton
          subject={JSON.stringify(choice)}
          testId="copy-corrected"
          label={t("correction.copy")}
          text={isPending ? "pending" : corrected && (() => copyableFile(t, corrected))}
        />
      </div>
      {isCut && <Notice tone="warning">{t("correction.cut")}</Notice>}
      {!isCut && <FixChoices options={options} choice={choice} onChange={setChoice} />}
      {!isCut && hasFailed && <Failed retry={restart} />}
      {!hasFailed && correction && (
        <div class="problems pending" aria-busy={isPending}>
          <FixProposal
            proposal={correction}
            choice={choice}
            onChange={setChoice}
            publish={<PublishEdit {...{ check, isPending }} proposal={correction} {...platform} />}
          />
        </div>
      )}
    </div>
  );
}
