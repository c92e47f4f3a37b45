import type { SitemapLine } from "../../../../www/engine/core";
import type { Translator } from "../../../../www/i18n/translator";
import type { Check } from "../../check";
import { useSharedJob } from "../../use-shared-job";
import { type Row, rowOf } from "../section";

/** There is a row only for warnings: the tab has the count. */
export function useSitemapRows(t: Translator, check: Check): Row[] {
  const job = useSharedJob<SitemapLine[]>(check, ["sitemaps"], () => check.site.sitemaps());
  const faulty = (job.value ?? []).filter(({ fault }) => fault);
  const [first] = faulty;
  if (!first?.fault) return [];
  const parts = [
    t("overview.warnings", { count: faulty.length }),
    first.value,
    t(`sitemapFault.${first.fault}`),
  ];
  return [rowOf("sitemaps", t("section.sitemaps"), job, () => ({ parts, warns: true }))];
}
