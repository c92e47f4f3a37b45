import { PanelLeftClose, PanelLeftOpen } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useT } from "../../i18n/context";
import { Failed, FailedCount } from "../../ui/failed";
import { IconButton } from "../../ui/icon-button";
import { TabCount, TabList, TabPanel } from "../../ui/tabs";
import { TABS, tabOf } from "../tabs";
import { type SharedTabProps, TabHost } from "./tab-host";
import type { TabOutputs } from "./use-tab-outputs";

interface TabPaneProps {
  shared: SharedTabProps;
  outputs: TabOutputs;
  selectedId: string;
  /** The draft has been edited, and the tabs will get it when typing pauses. */
  outdated: boolean;
  wide: boolean;
  onSelect(id: string): void;
  onWide(wide: boolean): void;
  restartEngine(): void;
}

export function TabPane(props: TabPaneProps): JSX.Element {
  const t = useT();
  const { shared, outputs, outdated, wide } = props;
  const { crashed } = shared.engine;
  const selected = tabOf(props.selectedId);
  const badge = (id: string): ComponentChildren => {
    const shown = crashed ? "failed" : outputs.badgeOf(id);
    if (shown === "failed") return <FailedCount />;
    return (
      shown && (
        <TabCount tone={shown.tone} label={shown.label}>
          {shown.text}
        </TabCount>
      )
    );
  };
  const tabs = TABS.map(({ id, label }) => ({ id, label: t(label), extra: badge(id) }));
  return (
    <div class="panels" aria-busy={outdated}>
      <div class="panel-tabs">
        <IconButton
          icon={wide ? PanelLeftOpen : PanelLeftClose}
          label={t(wide ? "workbench.showEditor" : "workbench.hideEditor")}
          onClick={() => props.onWide(!wide)}
        />
        <TabList label={t("workbench.tabs")} tabs={tabs} selected={selected.id} onSelect={props.onSelect} />
      </div>
      {/* All stay mounted, so that each keeps its state. */}
      {TABS.map((tab) => (
        <TabPanel key={tab.id} tab={tab.id} hidden={tab !== selected}>
          {crashed && <Failed retry={props.restartEngine} />}
          <div class="tab-body" data-crashed={crashed}>
            <TabHost {...{ tab, shared }} active={tab === selected} onOutput={outputs.onOutput} />
          </div>
        </TabPanel>
      ))}
    </div>
  );
}
