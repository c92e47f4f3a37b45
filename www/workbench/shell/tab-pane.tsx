import { PanelLeftClose, PanelLeftOpen } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useAnswer } from "../../async/use-answer";
import type { KnownCrawler } from "../../engine/core";
import { useT } from "../../i18n/context";
import { IconButton } from "../../ui/icon-button";
import { TabCount, TabList, TabPanel } from "../../ui/tabs";
import type { Contribution } from "../report/dialog";
import type { WorkspaceState } from "../state/use-workspace";
import { BulkPanel } from "../tabs/bulk/panel";
import { ChangesPanel } from "../tabs/changes/panel";
import { byStanding } from "../tabs/expectations/list";
import { ExpectationsPanel } from "../tabs/expectations/panel";
import { GeneratorPanel } from "../tabs/generator/panel";
import { ProblemsPanel } from "../tabs/problems/panel";
import type { Audit } from "../tabs/problems/use-audit";
import { SitemapsPanel } from "../tabs/sitemaps/panel";
import type { PanelProps } from "../tabs/tab";

const TABS = ["changes", "problems", "expectations", "bulk", "sitemaps", "generator"] as const;

type TabId = (typeof TABS)[number];

interface TabPaneProps {
  workspace: WorkspaceState;
  generation: number;
  audit: Audit | undefined;
  catalogue: KnownCrawler[];
  crawler: string;
  tab: string;
  wide: boolean;
  contributions: Map<string, Contribution | undefined>;
  onTab(tab: string): void;
  onTest(path: string, crawler: string): void;
  onWide(wide: boolean): void;
  onReplace(text: string): void;
  revealLine(line: number): void;
}

export function TabPane(props: TabPaneProps): JSX.Element {
  const t = useT();
  const { workspace, generation, audit, catalogue, crawler, wide, contributions, onReplace, revealLine } =
    props;
  const { host, engine, project, revision } = workspace;
  const selected = TABS.find((id) => id === props.tab) ?? "changes";
  const diff = useAnswer(
    () => engine.changes().then((found) => found && { ...found, version: workspace.version }),
    [revision],
  );
  const judged =
    useAnswer(
      async () => byStanding(await engine.judge(project.expectations), project.origin),
      [revision, project.expectations],
    ) ?? [];

  const changes = diff?.rows.reduce((sum, row) => sum + row.changes.length, 0) ?? 0;
  const faults = audit?.problems.rows.filter((row) => row.severity !== "note") ?? [];
  const problems = faults.reduce((sum, row) => sum + row.count, audit?.gaps.groupCount ?? 0);
  const broken = judged.filter(([standing]) => standing === "broken").length;
  const counts: Partial<Record<TabId, ComponentChildren>> = {
    changes: changes > 0 && <TabCount>{changes}</TabCount>,
    problems: problems > 0 && (
      <TabCount tone={faults[0]?.severity === "error" ? "error" : "warning"}>{problems}</TabCount>
    ),
    expectations:
      broken > 0 ? (
        <TabCount tone="error" label={t("expectations.brokenCount", { count: broken })}>
          {broken}/{judged.length}
        </TabCount>
      ) : (
        judged.length > 0 && <TabCount>{judged.length}</TabCount>
      ),
  };

  const edited = useMemo(
    () => (project.base ?? workspace.liveFile) !== undefined && workspace.before !== workspace.draft,
    [revision],
  );
  // These can hold large tables, which a keystroke must not draw again.
  const lists = useMemo(() => {
    const shared = (id: TabId): PanelProps => ({
      ...{ host, engine, origin: project.origin, crawler, revision, edited, revealLine },
      active: id === selected,
      contribute: (section) => contributions.set(id, section),
    });
    return {
      bulk: <BulkPanel key={generation} {...shared("bulk")} />,
      sitemaps: <SitemapsPanel key={generation} {...shared("sitemaps")} />,
    };
  }, [generation, crawler, revision, selected, revealLine]);
  const panels: Record<TabId, ComponentChildren> = {
    ...lists,
    changes: <ChangesPanel {...{ workspace, diff, crawler, revealLine }} />,
    problems: audit && selected === "problems" && (
      <ProblemsPanel {...{ workspace, audit, crawler, revealLine, onReplace }} onTest={props.onTest} />
    ),
    expectations: <ExpectationsPanel {...{ workspace, judged, crawler, revealLine }} />,
    generator: (
      <GeneratorPanel
        {...{ workspace, catalogue, crawler }}
        active={selected === "generator"}
        onUse={onReplace}
      />
    ),
  };
  const tabs = TABS.map((id) => ({ id, label: t(`workbench.tab.${id}`), extra: counts[id] }));
  return (
    <div class="panels">
      <div class="panel-tabs">
        <IconButton
          icon={wide ? PanelLeftOpen : PanelLeftClose}
          label={t(wide ? "workbench.showEditor" : "workbench.hideEditor")}
          onClick={() => props.onWide(!wide)}
        />
        <TabList label={t("workbench.tabs")} tabs={tabs} selected={selected} onSelect={props.onTab} />
      </div>
      {/* All stay mounted, so that each keeps its state. */}
      {TABS.map((id) => (
        <TabPanel key={id} tab={id} hidden={id !== selected}>
          {panels[id]}
        </TabPanel>
      ))}
    </div>
  );
}
