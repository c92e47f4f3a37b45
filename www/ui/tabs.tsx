import type { ComponentChildren, JSX } from "preact";
import "./tabs.css";

export interface Tab<Id extends string> {
  id: Id;
  label: string;
  /** After the label, such as a `TabCount`. */
  extra?: ComponentChildren;
}

interface ListProps<Id extends string> {
  label: string;
  tabs: readonly Tab<Id>[];
  selected: Id;
  onSelect(id: Id): void;
}

/** Arrow keys, Home and End move. A page has one, with a `TabPanel` for at least the selected tab. */
export function TabList<Id extends string>({ label, tabs, selected, onSelect }: ListProps<Id>): JSX.Element {
  const move = (event: KeyboardEvent, from: number): void => {
    const to = { ArrowLeft: from - 1, ArrowRight: (from + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to);
    if (!tab) return;
    event.preventDefault();
    onSelect(tab.id);
    document.getElementById(`tab-${tab.id}`)?.focus();
  };
  return (
    <div class="tab-list" role="tablist" aria-label={label}>
      {tabs.map((tab, index) => (
        <button
          key={tab.id}
          type="button"
          role="tab"
          id={`tab-${tab.id}`}
          data-testid={`tab-${tab.id}`}
          aria-selected={tab.id === selected}
          aria-controls={tab.id === selected ? `panel-${tab.id}` : undefined}
          tabIndex={tab.id === selected ? 0 : -1}
          onClick={() => onSelect(tab.id)}
          onKeyDown={(event) => move(event, index)}
        >
          <span class="tab-label">{tab.label}</span> {tab.extra}
        </button>
      ))}
    </div>
  );
}

interface PanelProps {
  tab: string;
  hidden?: boolean;
  children: ComponentChildren;
}

export function TabPanel({ tab, hidden, children }: PanelProps): JSX.Element {
  return (
    <div
      class="tab-panel"
      role="tabpanel"
      id={`panel-${tab}`}
      aria-labelledby={`tab-${tab}`}
      data-panel={tab}
      hidden={hidden}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll the panel
      tabIndex={0}
    >
      {children}
    </div>
  );
}

export interface Badge {
  text: string | number;
  tone?: "error" | "warning";
  /** What the text means, for a tooltip and for screen readers. */
  label?: string;
}

interface CountProps {
  tone?: "error" | "warning" | "good";
  /** What the number means, for a tooltip and for screen readers. */
  label?: string;
  children: ComponentChildren;
}

export function TabCount({ tone, label, children }: CountProps): JSX.Element {
  return (
    <span class="tab-count" data-tone={tone ?? "note"} title={label}>
      <span aria-hidden={label !== undefined}>{children}</span>
      {label && <span class="visually-hidden">{label}</span>}
    </span>
  );
}
