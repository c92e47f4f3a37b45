import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Engine } from "../../../engine/engine";
import { useT } from "../../../i18n/context";
import { CrawlerSelect } from "../../../ui/crawler-select";
import type { ListOptions } from "../../state/kept-lists";

const MAX_CRAWLERS = 8;

export const NO_OPTIONS: ListOptions = { crawlers: [], ignoreHosts: false };

interface AddCrawlerProps {
  engine: Engine;
  crawlers: string[];
  onAdd(crawler: string): void;
}

export function AddCrawler({ engine, crawlers, onAdd }: AddCrawlerProps): JSX.Element {
  const t = useT();
  const { catalogue } = engine;
  const [candidate, setCandidate] = useState<string>();
  if (candidate === undefined) {
    const suggested = ["bingbot", "GPTBot", ...catalogue.map(({ name }) => name)].find(
      (name) => !crawlers.includes(name),
    );
    return (
      <button
        type="button"
        class="link-button"
        data-testid="add-crawler"
        hidden={crawlers.length >= MAX_CRAWLERS}
        onClick={() => setCandidate(suggested)}
      >
        {t("bulk.addCrawler")}
      </button>
    );
  }
  const add = (): void => {
    onAdd(candidate);
    setCandidate(undefined);
  };
  return (
    <span
      class="tool-row"
      ref={(row) => void (document.activeElement === document.body && row?.querySelector("select")?.focus())}
    >
      <CrawlerSelect
        crawlers={catalogue}
        value={candidate}
        readName={engine.readCrawlerName}
        onChange={setCandidate}
      />
      <button type="button" class="button" data-testid="confirm-crawler" onClick={add}>
        {t("bulk.add")}
      </button>
      <button type="button" class="button quiet" onClick={() => setCandidate(undefined)}>
        {t("bulk.cancel")}
      </button>
    </span>
  );
}

interface IgnoreHostsProps {
  options: ListOptions;
  setOptions(options: ListOptions): void;
}

export function IgnoreHosts({ options, setOptions }: IgnoreHostsProps): JSX.Element {
  const t = useT();
  return (
    <label class="tool-row">
      <input
        type="checkbox"
        data-testid="ignore-hosts"
        checked={options.ignoreHosts}
        onChange={({ currentTarget }) => setOptions({ ...options, ignoreHosts: currentTarget.checked })}
      />
      {t("bulk.ignoreHosts")}
    </label>
  );
}
