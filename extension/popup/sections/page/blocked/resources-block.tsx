import type { JSX } from "preact";
import { AccessByOrigin, type ResourceGroup, type ResourceReport } from "../../../../../www/engine/core";
import { useT } from "../../../../../www/i18n/context";
import { PagedList } from "../../../../../www/ui/paged-list";
import { VerdictLabel } from "../../../../../www/ui/verdict";
import { readResources } from "../../../../injected/page-scripts";
import type { Check, CheckProps } from "../../../check";
import { useSharedJob } from "../../../use-shared-job";
import { limitOrigins, MAX_HOSTS, visitSites } from "../requests/other-sites";
import { runInTab } from "../requests/run-in-tab";
import { Block } from "../ui/block";
import { Fold } from "../ui/fold";
import { UrlButton } from "../ui/url-button";

const MAX_RESOURCES = 2_000;

interface CheckedResources extends ResourceReport {
  /** `done`, `total` and `skipped` count hosts. */
  done: number;
  total: number;
  skipped: number;
  incomplete: boolean;
}

async function checkResources(
  check: Check,
  showPartial: (partial: CheckedResources) => void,
): Promise<CheckedResources | null> {
  const loaded = await runInTab(check, readResources, MAX_RESOURCES);
  if (!loaded) return null;
  const { resources, incomplete } = loaded;
  const access = new AccessByOrigin(check.crawler);
  try {
    const { origins, skipped } = limitOrigins(check, access.resources(resources).uncheckedOrigins);
    let done = 0;
    const soFar = (): CheckedResources => ({
      ...access.resources(resources),
      done,
      total: origins.length,
      skipped,
      incomplete,
    });
    await visitSites(check, origins, (origin, site) => {
      access.add(origin, site);
      done++;
      showPartial(soFar());
    });
    return soFar();
  } finally {
    access.free();
  }
}

const countOf = (groups: ResourceGroup[]): number =>
  groups.reduce((sum, group) => sum + group.resources.length, 0);

export function ResourcesBlock({ check }: CheckProps): JSX.Element {
  const t = useT();
  const key = ["resources", check.tabId, check.url, check.crawler];
  const job = useSharedJob<CheckedResources | null>(check, key, (_, showPartial) =>
    checkResources(check, showPartial),
  );
  const { value } = job;
  const busy = job.status === "idle" || job.status === "loading";
  const summary = (): string => {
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
    <Block check={check} job={job} id="resources" title={t("resources.title")} action={progress}>
      <p role="status" aria-busy={busy}>
        {summary()}
      </p>
      {value?.blocked[0]?.affectsRendering && (
        <p class="muted">{t("resources.next", { crawler: check.crawler })}</p>
      )}
      {[...(value?.blocked ?? []), ...(value?.undecided ?? [])].map((group) => (
        <ResourceGroupRow key={`${group.origin} ${group.rule?.line}`} check={check} group={group} />
      ))}
      {value?.skipped ? (
        <p class="muted">{t("page.hostLimit", { count: value.skipped, limit: MAX_HOSTS })}</p>
      ) : null}
      {value?.incomplete && <p class="muted">{t("resources.incomplete")}</p>}
    </Block>
  );
}

function ResourceGroupRow({ check, group }: CheckProps & { group: ResourceGroup }): JSX.Element {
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
