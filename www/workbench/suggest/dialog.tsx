import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { latestValue } from "../../async/job";
import { useAsync } from "../../async/use-async";
import type { Done, Expectation, SuggestOptions } from "../../engine/core";
import type { Engine } from "../../engine/engine";
import type { WantedVerdicts } from "../../engine/worker/suggestions";
import { useT } from "../../i18n/context";
import type { Translator } from "../../i18n/translator";
import { ProposalView } from "../../proposal/view";
import { keyOf, withAdded, without } from "../../record/key-urls";
import { Dialog } from "../../ui/dialog";
import { Failed } from "../../ui/failed";
import { Message } from "../../ui/message";
import { PublishEdit } from "../editor/publish-edit";
import { toText } from "../state/file-text";
import { MAX_EXPECTATIONS } from "../state/project";
import type { TabProps } from "../tabs/tab";

export interface SuggestRequest {
  wanted: WantedVerdicts;
  onUsed?(): void;
}

interface Props extends SuggestRequest {
  tab: Omit<TabProps, "active">;
  onClose(): void;
}

interface Chosen {
  /** As many as could be key URLs. */
  first: Expectation[];
  count: number;
  elsewhere: number;
}

async function chosenOf(engine: Engine, wanted: WantedVerdicts): Promise<Chosen> {
  if (Array.isArray(wanted)) return { first: wanted, count: wanted.length, elsewhere: 0 };
  const { list, choice, crawler, verdict } = wanted;
  const { urls, ...counts } = await engine.lists.chosen(list, choice, MAX_EXPECTATIONS);
  return { first: urls.map((url) => ({ url, crawler, verdict })), ...counts };
}

function wantedText(t: Translator, { first, count }: Chosen): string {
  const [one] = first;
  if (!one) return "";
  const { crawler, verdict, url } = one;
  if (first.some((it) => it.crawler !== crawler || it.verdict !== verdict))
    return t("suggest.mixed", { count });
  return t(verdict === "blocked" ? "suggest.toBlock" : "suggest.toAllow", { count, crawler, url });
}

/** Shows the rules for some URLs, and what else they change, before they go into the draft. */
export function SuggestDialog({ tab, wanted, onUsed, onClose }: Props): JSX.Element {
  const t = useT();
  const { engine, files, project, actions, reviewContext, replaceDraft } = tab;
  const [options, setOptions] = useState<SuggestOptions>({ ownGroup: false, exact: false, also: [] });
  const { ownGroup, exact, also } = options;
  // What is on offer follows from the other options, so a change drops what was taken up.
  const choose = (part: Partial<SuggestOptions>): void => setOptions({ ...options, also: [], ...part });
  const [keeps, setKeeps] = useState(false);
  const asking = useAsync(
    async () => ({
      chosen: await chosenOf(engine, wanted),
      answer: await files.ask.suggest(wanted, options, reviewContext),
    }),
    [wanted, options, files, reviewContext],
  );
  const { chosen, answer } = latestValue(asking) ?? {};
  const suggestion = answer && "body" in answer && answer.lines.length > 0 ? answer : undefined;
  const did = (what: Done["code"]): boolean => suggestion?.done.some(({ code }) => code === what) ?? false;
  const earlier = project.expectations;
  const known = new Set(earlier.map(keyOf));
  const added = chosen?.first.filter((keyUrl) => !known.has(keyOf(keyUrl))) ?? [];
  const fits = chosen?.count === chosen?.first.length && earlier.length + added.length <= MAX_EXPECTATIONS;

  const apply = (): void => {
    if (!suggestion || !chosen) return;
    const setKeyUrls = (expectations: Expectation[]): void => actions.change(() => ({ expectations }));
    const replaced = without(earlier, withAdded(earlier, chosen.first));
    // Another tab may add key URLs meanwhile, so the undo takes back only its own.
    const takeBack = (): void =>
      actions.change(({ expectations }) => ({
        expectations: withAdded(without(expectations, without(chosen.first, earlier)), replaced),
      }));
    const onUndo = keeps ? takeBack : undefined;
    if (replaceDraft(toText(suggestion.body), files, { onUndo })) {
      if (keeps) setKeyUrls(withAdded(earlier, chosen.first));
      onUsed?.();
    }
    onClose();
  };
  return (
    <Dialog title={t("suggest.title")} onClose={onClose}>
      {asking.status === "failed" && <Failed retry={asking.retry} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="dialog-scroller" aria-busy={asking.status === "loading"} tabIndex={0}>
        <div class="proposal" data-testid="suggestion">
          <p>{chosen ? wantedText(t, chosen) : asking.status === "loading" && t("workbench.loading")}</p>
          {chosen && chosen.elsewhere > 0 && (
            <Message tone="warning">{t("suggest.elsewhere", { count: chosen.elsewhere })}</Message>
          )}
          {answer && "code" in answer && (
            <Message tone="error">{t(`suggest.refusal.${answer.code}`, answer)}</Message>
          )}
          {answer && "body" in answer && !suggestion && chosen?.count !== 0 && (
            <Message>{t("suggest.nothing")}</Message>
          )}
          {suggestion && (
            <ProposalView
              proposal={suggestion}
              also={also}
              onAlso={(also) => choose({ also })}
              publish={<PublishEdit {...{ files, actions }} body={suggestion.body} />}
            />
          )}
        </div>
      </div>
      <div class="edit-choices">
        {(exact || (also.length === 0 && did("others-change"))) && (
          <Choice
            testId="exact"
            label={t("suggest.exact")}
            checked={exact}
            onChange={(exact) => choose({ exact })}
          />
        )}
        {(ownGroup || did("also-affects")) && (
          <Choice
            testId="own-group"
            label={t("suggest.ownGroup")}
            checked={ownGroup}
            onChange={(ownGroup) => choose({ ownGroup })}
          />
        )}
        {suggestion && added.length > 0 && (
          <Choice
            testId="keep-key-urls"
            label={fits ? t("suggest.keep") : t("expectations.tooMany", { limit: MAX_EXPECTATIONS })}
            checked={keeps}
            onChange={fits ? setKeeps : undefined}
          />
        )}
      </div>
      <button
        type="button"
        class="button primary push"
        data-testid="use-suggestion"
        disabled={!suggestion || asking.status !== "ready"}
        onClick={apply}
      >
        {t("proposal.use")}
      </button>
    </Dialog>
  );
}

interface ChoiceProps {
  testId: string;
  label: string;
  checked: boolean;
  /** Absent while it cannot be chosen. */
  onChange?(checked: boolean): void;
}

function Choice({ testId, label, checked, onChange }: ChoiceProps): JSX.Element {
  return (
    <label>
      <input
        type="checkbox"
        data-testid={testId}
        checked={checked}
        disabled={!onChange}
        onChange={() => onChange?.(!checked)}
      />
      {label}
    </label>
  );
}
