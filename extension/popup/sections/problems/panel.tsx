import { CircleCheck, Wrench } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Site } from "../../../../www/engine/core";
import { useT } from "../../../../www/i18n/context";
import { AuditFindings } from "../../../../www/problems/audit-findings";
import { problemsHeading } from "../../../../www/problems/badge";
import type { PlatformProps } from "../../../../www/proposal/platform-picker";
import type { CheckProps } from "../../check";
import { auditOf } from "./audit";
import { CorrectedFile } from "./corrected-file";
import { usePlatform } from "./use-platform";
import "./problems.css";

export function ProblemsPanel({ check }: CheckProps): JSX.Element {
  const t = useT();
  const [correcting, setCorrecting] = useState<Site>();
  const [returned, setReturned] = useState(false);
  const { site } = check;
  const platform = usePlatform(check);
  if (!site.hasFile) return <p class="empty">{t(site.isSeen ? "problems.noFile" : "audit.notSeen")}</p>;
  if (!platform) return <p class="empty">{t("state.loading")}</p>;
  const { fixes } = auditOf(site, platform.choice);
  if (correcting !== site || !fixes) {
    return <ProblemList {...{ check, platform, returned }} onCorrect={() => setCorrecting(site)} />;
  }
  const back = (): void => {
    setCorrecting(undefined);
    setReturned(true);
  };
  return <CorrectedFile {...{ check, platform }} options={fixes} onBack={back} />;
}

interface ProblemListProps extends CheckProps {
  platform: PlatformProps;
  /** The user came back from the corrected file, so the button that opened it takes the focus. */
  returned: boolean;
  onCorrect(): void;
}

function ProblemList({ check, platform, returned, onCorrect }: ProblemListProps): JSX.Element {
  const t = useT();
  const { site, url, crawler } = check;
  const audit = auditOf(site, platform.choice);
  const urlNote = useMemo(() => site.firstMatchNote(url, crawler), [check]);
  const opener = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (returned) opener.current?.focus();
  }, [returned]);
  return (
    <div class="problems" data-testid="problems">
      <div class="problems-bar">
        <h2 data-tone={audit.isClear ? "good" : undefined}>
          {audit.isClear && <CircleCheck size={15} aria-hidden="true" />}
          {problemsHeading(t, audit)}
        </h2>
        {audit.fixes && (
          <button ref={opener} type="button" class="button" data-testid="open-corrected" onClick={onCorrect}>
            <Wrench size={14} aria-hidden="true" />
            {t("correction.title")}
          </button>
        )}
      </div>
      <AuditFindings
        audit={audit}
        platform={platform}
        urlNote={urlNote}
        onReveal={check.showLine}
        onTest={(path, name) => check.testUrl(new URL(url).origin + path, name)}
      />
    </div>
  );
}
