import type { JSX } from "preact";
import { Hosts, type ResourceGroup, type ResourceReport } from "../../../../../www/engine/core";
import { useT } from "../../../../../www/i18n/context";
import { PagedList } from "../../../../../www/ui/paged-list";
import { VerdictLabel } from "../../../../../www/ui/verdict";
import { readResources } from "../../../../injected/page-scripts";
import type { Check, CheckProps } from "../../../check";
import { Block, Fold, UrlButton } from "../parts";
import { MAX_HOSTS, visitSites, withinLimit } from "../requests/other-sites";
import { inTab } from "../requests/run-in-tab";
import { useTask } from "../use-task";

const MAX_RESOURCES = 2_000;

interface Survey extends ResourceReport {
  done: number;
  total: number;
  skipped: number;
  incomplete: boolean;
}

async function survey(check: Check, show: (survey: Survey) => void): Promise<Survey | null> {
  const loaded = await inTab(check, readResources, MAX_RESOURCES);
  if (!loaded) return null;
  const { resources, incomplete } = loaded;
  const hosts = new Hosts(check.crawler);
  try {
    const { origins, skipped } = withinLimit(check, hosts.resources(resources).uncheckedOrigins);
    let done = 0;
    const soFar = (): Survey => ({
      ...hosts.resources(resources),
      done,
      total: origins.length,
      skipped,
      incomplete,
    });
    await visitSites(check, origins, (origin, site) => {
      hosts.add(origin, site);
      done++;
      show(soFar());
    });
    return soFar();
  } finally {
    hosts.free();
  }
}

const countOf = (groups: ResourceGroup[]): number =>
  groups.reduce((sum, group) => sum + group.resources.length, 0);

export function ResourcesBlock({ check }: CheckProps): JSX.Element {
  const t = useT();
  const key = ["resources", check.tabId, check.url, check.crawler];
  const { state, value } = useTask<Survey | null>(check, key, (show) => survey(check, show));
  const busy = state === "idle" || state === "busy";
  const summary = (): string => {
    if (state === "failed") return t("page.failed");
    if (busy)
      return value ? t("resources.progress", { done: value.done, total: value.total }) : t("state.loading");
    if (!value) return t("page.unreadable");
    const [blocked, undecided] = [countOf(value.blocked), countOf(value.undecided)];
    if (blocked + undecided + value.allowed === 0) return t("resources.none");
    const counts = t("resources.counts", { blocked, allowed: value.allowed });
    return undecided ? `${counts} · ${t("resources.undecided", { undecided })}` : counts;
  };
  const progress = busy && (
    <progress aria-label={t("resources.title")} value={value?.done ?? 0} max={value?.total} />
  );
  return (
    <Block id="resources" title={t("resources.title")} action={progress}>
      <p role="status" aria-busy={busy}>
        {summary()}
      </p>
      {value?.blocked[0]?.affectsRendering && (
        <p class="muted">{t("resources.next", { crawler: check.crawler })}</p>
      )}
      {[...(value?.blocked ?? []), ...(value?.undecided ?? [])].map((group) => (
        <Group key={`${group.origin} ${group.rule?.line}`} check={check} group={group} />
      ))}
      {value?.skipped ? (
        <p class="muted">{t("page.hostLimit", { count: value.skipped, limit: MAX_HOSTS })}</p>
      ) : null}
      {value?.incomplete && <p class="muted">{t("resources.incomplete")}</p>}
    </Block>
  );
}

function Group({ check, group }: CheckProps & { group: ResourceGroup }): JSX.Element {
  const t = useT();
  const { origin, verdict, rule, affectsRendering, resources } = group;
  const rendering = rule && affectsRendering;
  const summary = (
    <span class="page-row" data-testid="resource-group">
      <span>
        {rule ? <code>{rule.text}</code> : <VerdictLabel verdict={verdict} />}
        <small class="muted">
          {origin} · {rule ? t("common.line", { line: rule.line }) : t("resources.noFile")}
          {rendering && ` · ${t("resources.rendering")}`}
        </small>
      </span>
      <span class="tab-count" data-tone={rendering ? "error" : "note"}>
        {resources.length}
      </span>
    </span>
  );
  return (
    <Fold summary={summary} open={Boolean(rendering) && resources.length <= 5}>
      {() => (
        <PagedList items={resources} first={10}>
          {({ url, kind }) => (
            <p key={url} class="page-row">
              <UrlButton check={check} url={url} />
              <span class="muted">{t(`resource.${kind}`)}</span>
            </p>
          )}
        </PagedList>
      )}
    </Fold>
  );
}
