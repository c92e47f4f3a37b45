import { WandSparkles } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../../../async/use-answer";
import { DiffView } from "../../../changes/diff-view";
import type { KnownCrawler, Template } from "../../../engine/workbench";
import { useT } from "../../../i18n/context";
import { Message } from "../../../ui/message";
import { toBytes, toText } from "../../state/file-text";
import type { WorkspaceState } from "../../state/use-workspace";
import { PurposeChoices, type Stances } from "./purpose-choices";
import "./generator.css";

const TEMPLATES = ["open", "wordpress", "shop", "closed"] as const satisfies Template[];
const PREVIEW_LENGTH = 20_000;

type StartingPoint = "draft" | "live" | Template;

interface GeneratorProps {
  workspace: WorkspaceState;
  catalogue: KnownCrawler[];
  crawler: string;
  active: boolean;
  onUse(text: string): void;
}

export function GeneratorPanel({
  workspace,
  catalogue,
  crawler,
  active,
  onUse,
}: GeneratorProps): JSX.Element {
  const t = useT();
  const { engine, draft, before, revision } = workspace;
  const [start, setStart] = useState<StartingPoint>(draft ? "draft" : "open");
  const [stances, setStances] = useState<Stances>({});
  const files = { draft, live: before ?? "" };
  const result = useAnswer(() => {
    if (!active) return undefined;
    const named = (stance: string): string[] =>
      Object.keys(stances).filter((name) => stances[name] === stance);
    const from = start === "draft" || start === "live" ? toBytes(files[start]) : start;
    const asked = engine.generate(from, { block: named("block"), welcome: named("welcome") });
    return asked.then((made) => ({
      ...made,
      text: toText(made.body),
      start,
      stances,
      version: workspace.version,
    }));
  }, [active, start, stances, revision]);
  const current =
    result?.start === start && result.stances === stances && result.version === workspace.version;
  return (
    <div class="stack">
      <div class="tool-row">
        <label class="tool-row">
          <strong>{t("generator.start")}</strong>
          <select
            class="field"
            data-testid="generator-start"
            value={start}
            onChange={(event) => setStart(event.currentTarget.value as StartingPoint)}
          >
            <option value="draft">{t("generator.start.draft")}</option>
            {before !== undefined && (
              <option value="live">
                {t(workspace.project.base ? "generator.start.base" : "generator.start.live")}
              </option>
            )}
            <optgroup label={t("generator.templates")}>
              {TEMPLATES.map((template) => (
                <option key={template} value={template}>
                  {t(`generator.template.${template}`)}
                </option>
              ))}
            </optgroup>
          </select>
        </label>
        {draft && !(start in files) && <p class="muted">{t("generator.replaces")}</p>}
      </div>
      <PurposeChoices catalogue={catalogue} stances={stances} onChange={setStances} />
      <p class="muted">{t("generator.noGaps")}</p>
      {result && (
        <>
          {!result.complete && <Message tone="warning">{t("generator.incomplete")}</Message>}
          <div class="tool-row">
            <h2 class="grow">{t("generator.result")}</h2>
            <button
              type="button"
              class="button primary"
              data-testid="use-generated"
              disabled={!current || result.text === draft}
              onClick={() => onUse(result.text)}
            >
              <WandSparkles size={15} aria-hidden="true" />
              {t("generator.use")}
            </button>
          </div>
          <textarea
            class="field code-field"
            readOnly
            rows={7}
            aria-label={t("generator.result")}
            value={
              result.text.length > PREVIEW_LENGTH ? `…${result.text.slice(-PREVIEW_LENGTH)}` : result.text
            }
          />
          <h2>{t(before === undefined ? "generator.effect.draft" : "workbench.tab.changes")}</h2>
          {result.diff && <DiffView diff={result.diff} crawler={crawler} />}
        </>
      )}
    </div>
  );
}
