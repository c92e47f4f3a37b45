import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import { Tabs } from "../../www/components/tabs";
import type { KnownCrawler, Site } from "../../www/engine/core";
import { useT } from "../../www/i18n/context";
import type { Check, CheckProps } from "./check";
import { Contained } from "./contained";
import { PageSection } from "./page";
import { ProblemsCount, ProblemsSection } from "./problems";

const SECTIONS = ["rules", "ai", "sitemaps", "page", "problems"] as const;

type Section = (typeof SECTIONS)[number];

export interface View {
  section: Section;
  /** Set while the rules section shows the whole file. The line holds for that site alone. */
  file?: { site: Site; line?: number };
}

const COUNTS: Partial<Record<Section, FunctionComponent<CheckProps>>> = { problems: ProblemsCount };

interface Props {
  check: Check | undefined;
  catalogue: KnownCrawler[];
  view: View;
  setView(view: View): void;
}

export function Sections({ check, view, setView }: Props): JSX.Element {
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
  const content = (check: Check): Partial<Record<Section, ComponentChildren>> => ({
    page: <PageSection check={check} />,
    problems: <ProblemsSection check={check} />,
  });
  return (
    <Tabs
      label={t("popup.sections")}
      tabs={tabs}
      selected={view.section}
      onSelect={(section) => setView({ section })}
    >
      {check && <Contained key={view.section}>{content(check)[view.section]}</Contained>}
    </Tabs>
  );
}
