import { Pin, PinOff } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { latestValue } from "../../async/job";
import { useAsync } from "../../async/use-async";
import { RuleLink } from "../../changes/rule-link";
import { useT } from "../../i18n/context";
import { caveatText, groupText, isFootnote } from "../../i18n/verdict-text";
import { targetOf } from "../../net/address";
import { keyOf, withAdded } from "../../record/key-urls";
import { Failed } from "../../ui/failed";
import { IconButton } from "../../ui/icon-button";
import { VerdictIcon } from "../../ui/verdict";
import { MAX_EXPECTATIONS } from "../state/project";
import { isOfBaseSite } from "../state/session";
import { useSiteOrigins } from "../state/site-origins";
import type { WorkspaceState } from "../state/use-workspace";
import type { FileEditor } from "./file-editor";
import { showDecidingRule } from "./marks";

interface UrlTestProps {
  workspace: WorkspaceState;
  editor: FileEditor | undefined;
  typed: string;
  crawler: string;
  onType(typed: string): void;
  revealLine(line: number): void;
  children: ComponentChildren;
}

/** The draft's verdict for one URL, which lights the deciding line. */
export function UrlTest({
  workspace,
  editor,
  typed,
  crawler,
  onType,
  revealLine,
  children,
}: UrlTestProps): JSX.Element {
  const t = useT();
  const { engine, files, project, liveFile } = workspace;
  const { url, fault } = targetOf(typed.trim() || "/", useSiteOrigins(project.origin, liveFile));
  const test = useAsync(
    async () =>
      url ? { ...(await files.ask.test(url, crawler)), file: files.draft, url, crawler } : undefined,
    [files, url, crawler],
  );
  const tested = latestValue(test);
  const failed = test.status === "failed";
  const report = tested?.draft;
  useEffect(
    () => editor?.draw(tested?.file ?? files.draft, (state) => showDecidingRule(state, report?.rule)),
    [editor, tested],
  );
  useEffect(() => {
    if (report?.rule) editor?.scrollTo(report.rule.line);
  }, [tested?.url, tested?.crawler]);

  const expectation = tested && { url: tested.url, crawler: tested.crawler, verdict: tested.draft.verdict };
  const others = project.expectations.filter((item) => !expectation || keyOf(item) !== keyOf(expectation));
  const pinned = others.length < project.expectations.length;
  const isForEarlierUrl = tested?.url !== url || tested?.crawler !== crawler;
  const was = tested?.live?.verdict;
  const caveats = report?.caveats.filter((caveat) => !isFootnote(caveat)) ?? [];
  return (
    <div class="url-test">
      <div class="url-test-fields">
        <input
          class="field code-field"
          data-testid="test-url"
          inputMode="url"
          autocapitalize="off"
          spellcheck={false}
          aria-label={t("test.label")}
          placeholder={t("test.label")}
          value={typed}
          onInput={(event) => onType(event.currentTarget.value)}
        />
        {children}
      </div>
      {failed && <Failed retry={engine.crashed ? undefined : test.retry} />}
      <div
        class="test-result"
        data-testid="test-result"
        hidden={failed}
        aria-busy={test.status === "loading"}
        data-verdict={report?.verdict ?? "none"}
        data-tone={report?.isDoubtful ? "warning" : undefined}
      >
        <div role="status">
          {fault && <p class="muted">{t(`test.${fault}`)}</p>}
          {report && (
            <>
              <p class="test-verdict">
                <VerdictIcon verdict={report.verdict} size={16} />
                <strong>{t(`verdict.${report.verdict}`)}</strong>
                <RuleLink rule={report.rule} onReveal={revealLine} />
              </p>
              <p class="muted">
                {was && was !== report.verdict && (
                  <strong>{t("test.was", { verdict: t(`verdict.${was}`) })} · </strong>
                )}
                {[
                  ...(tested?.notices ?? []).map((notice) => t(`notice.${notice}`)),
                  groupText(t, report.group, report.crawler),
                  ...caveats.map((caveat) => caveatText(t, caveat, report.crawler)),
                ].join(" · ")}
              </p>
            </>
          )}
        </div>
        {expectation && (
          <IconButton
            icon={pinned ? PinOff : Pin}
            testId="pin"
            label={t(
              pinned
                ? "test.unpin"
                : expectation.verdict === "allowed"
                  ? "expectations.allowed"
                  : "expectations.blocked",
            )}
            disabled={
              isForEarlierUrl ||
              others.length >= MAX_EXPECTATIONS ||
              isOfBaseSite(workspace.site, expectation)
            }
            onClick={() =>
              workspace.actions.change(() => ({
                expectations: pinned ? others : withAdded(others, [expectation]),
              }))
            }
          />
        )}
      </div>
    </div>
  );
}
