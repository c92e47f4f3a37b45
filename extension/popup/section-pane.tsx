import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Site } from "../../www/engine/core";
import { useT } from "../../www/i18n/context";
import { ErrorBoundary } from "../../www/ui/error-boundary";
import { Failed, FailedCount } from "../../www/ui/failed";
import { TabList, TabPanel } from "../../www/ui/tabs";
import type { Check } from "./check";
import { SECTIONS } from "./sections";

export interface Selection {
  sectionId: string;
  /** A line to show. It is ignored once another file is being checked. */
  target?: { site: Site; line: number };
}

interface Props {
  check: Check | undefined;
  selection: Selection;
  onSelect(selection: Selection): void;
}

export function SectionPane({ check, selection, onSelect }: Props): JSX.Element {
  const t = useT();
  const { sectionId, target } = selection;
  const { Panel } = SECTIONS.find(({ id }) => id === sectionId) ?? SECTIONS[0];
  const line = target?.site === check?.site ? target?.line : undefined;
  const openedAt = useMemo(() => ({ line }), [selection, line]);
  const tabs = SECTIONS.map(({ id, label, Badge }) => ({
    id,
    label: t(label),
    extra: Badge && (
      <span class={`count-slot count-slot-${id}`}>
        {check && (
          // A failed badge has no button of its own, so choosing a tab tries it again too.
          <ErrorBoundary resetOn={[check, selection]} fallback={() => <FailedCount />}>
            <Badge check={check} />
          </ErrorBoundary>
        )}
      </span>
    ),
  }));
  return (
    <>
      <TabList
        label={t("popup.sections")}
        tabs={tabs}
        selected={sectionId}
        onSelect={(id) => onSelect({ sectionId: id })}
      />
      <TabPanel key={sectionId} tab={sectionId}>
        {check && (
          <ErrorBoundary resetOn={[check, selection]} fallback={() => <Failed retry={check.redraw} />}>
            <Panel check={check} openedAt={openedAt} />
          </ErrorBoundary>
        )}
      </TabPanel>
    </>
  );
}
