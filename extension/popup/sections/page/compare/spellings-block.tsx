import type { JSX } from "preact";
import { useT } from "../../../../../www/i18n/context";
import { basisText } from "../../../../../www/i18n/verdict-text";
import { VerdictLabel } from "../../../../../www/ui/verdict";
import { requestRobots } from "../../../../messaging/requests";
import type { Check, CheckProps } from "../../../check";
import { Action, Block, Fold } from "../parts";
import { inTurn, originOf } from "../requests/other-sites";
import { useTask } from "../use-task";
import { type Comparison, compare } from "./comparison";
import { LineDiff } from "./line-diff";
import { otherSpellings } from "./other-spellings";

type Compared = { url: string; comparison?: Comparison }[];

async function compareAll(check: Check, show: (compared: Compared) => void): Promise<Compared> {
  const compared: Compared = otherSpellings(check.url).map((url) => ({ url }));
  show(compared);
  const fill = async (row: Compared[number]): Promise<void> => {
    const other = await inTurn(check, () =>
      requestRobots(row.url, { fresh: true, incognito: check.incognito }),
    );
    row.comparison = compare(check.fetched, other, row.url, check.crawler);
    show(compared);
  };
  const fills = compared.map(fill);
  await Promise.allSettled(fills);
  await Promise.all(fills);
  return compared;
}

export function SpellingsBlock({ check }: CheckProps): JSX.Element {
  const t = useT();
  const task = useTask<Compared>(check, ["spellings", check.url, check.crawler]);
  const action = (
    <Action
      id="compare-spellings"
      label={t("spellings.compare")}
      busy={task.state === "busy"}
      onClick={() => task.run((show) => compareAll(check, show))}
    />
  );
  return (
    <Block id="spellings" title={t("spellings.title")} action={action}>
      <p class="muted">{t(task.state === "failed" ? "page.failed" : "spellings.hint")}</p>
      {task.value?.map(({ url, comparison }) => (
        <div key={url} data-testid="spelling" aria-live="polite">
          <p class="page-row">
            <button type="button" class="link-button page-url" onClick={() => check.testUrl(url)}>
              {originOf(url)}
            </button>
            {comparison && <VerdictLabel verdict={comparison.after.report.verdict} />}
          </p>
          {comparison ? <Outcome comparison={comparison} /> : <p class="muted">{t("state.loading")}</p>}
        </div>
      ))}
    </Block>
  );
}

function Outcome({ comparison: { before, after, differs } }: { comparison: Comparison }): JSX.Element {
  const t = useT();
  const { facts, url } = after.fetched;
  const { basis } = after.report;
  const [first] = facts.hops;
  const last = facts.hops.at(-1);
  // That is how Chromium reports an upgrade of its own, without asking the server.
  const mayBeHsts = first?.status === 307 && first.location === url.replace("http:", "https:");
  const differentFile = basis.kind === "file" && differs.text;
  const words = [
    basis.kind === "file" ? t(differs.text ? "spellings.different" : "spellings.same") : basisText(t, basis),
    facts.status && t("fetch.status", { status: facts.status }),
    last && t("spellings.redirects", { url: last.location }),
    mayBeHsts && t("spellings.hsts"),
  ];
  const summary = words.filter(Boolean).join(" · ");
  if (!differentFile) return <p class="muted">{summary}</p>;
  return <Fold summary={summary}>{() => <LineDiff before={before.lines} after={after.lines} />}</Fold>;
}
