import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import type { Site } from "../../www/engine/core";
import { useT } from "../../www/i18n/context";
import { TabList, TabPanel } from "../../www/ui/tabs";
import type { Check, CheckProps } from "./check";
import { Contained } from "./contained";
import { AiCount, AiSection } from "./sections/ai/panel";
import { PageSection } from "./sections/page/panel";
import { ProblemsCount, ProblemsSection } from "./sections/problems/panel";
import { type FileView, RulesSection } from "./sections/rules/panel";
import { SitemapsCount, SitemapsSection } from "./sections/sitemaps/panel";

const SECTIONS = ["rules", "ai", "sitemaps", "page", "problems"] as const;

type Section = (typeof SECTIONS)[number];

export interface View {
  section: Section;
  /** Set while the rules section shows the whole file. It holds for that site alone. */
  file?: FileView & { site: Site };
}

const COUNTS: Partial<Record<Section, FunctionComponent<CheckProps>>> = {
  ai: AiCount,
  sitemaps: SitemapsCount,
  problems: ProblemsCount,
};

interface Props {
  check: Check | undefined;
  view: View;
  setView(view: View): void;
}

export function SectionPane({ check, view, setView }: Props): JSX.Element {
  const t = useT();
  const tabs = SECTIONS.map((id) => {
    const Count = COUNTS[id];
    const count = Count && (
      <span class={`count-slot count-slot-${id}`}>
        {check && (
          <Contained silent>
            <Count check={check} />
          </Contained>
        )}
      </span>
    );
    return { id, label: t(`section.${id}`), extra: count };
  });
  const content = (check: Check): Record<Section, ComponentChildren> => ({
    rules: (
      <RulesSection
        check={check}
        file={view.file?.site === check.site ? view.file : undefined}
        setFile={(file) => setView({ section: "rules", file: file && { ...file, site: check.site } })}
      />
    ),
    ai: <AiSection check={check} />,
    sitemaps: <SitemapsSection check={check} />,
    page: <PageSection check={check} />,
    problems: <ProblemsSection check={check} />,
  });
  return (
    <>
      <TabList
        label={t("popup.sections")}
        tabs={tabs}
        selected={view.section}
        onSelect={(section) => setView({ section })}
      />
      <TabPanel key={view.section} tab={view.section}>
        {check && <Contained>{content(check)[view.section]}</Contained>}
      </TabPanel>
    </>
  );
}
