import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useT } from "../../../../www/i18n/context";
import { TabCount } from "../../../../www/ui/tabs";
import type { CheckProps } from "../../check";

export function SitemapsBadge({ check: { site } }: CheckProps): JSX.Element | null {
  const t = useT();
  const sitemaps = useMemo(() => site.sitemaps(), [site]);
  if (!site.hasFile) return null;
  const faulty = sitemaps.filter(({ fault }) => fault).length;
  if (faulty === 0) return <TabCount>{sitemaps.length}</TabCount>;
  return (
    <TabCount tone="warning" label={t("sitemapLines.faulty", { faulty, total: sitemaps.length })}>
      {sitemaps.length}
    </TabCount>
  );
}
