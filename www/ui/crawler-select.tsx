import { ChevronDown } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { KnownCrawler, Purpose } from "../engine/core";
import { useT } from "../i18n/context";
import "./crawler-select.css";

const PURPOSES: Purpose[] = [
  "search",
  "ai-training",
  "ai-search",
  "ai-user",
  "ads",
  "social-preview",
  "seo-tool",
  "user-fetcher",
  "archive",
  "other",
];

/** The option that asks for a name. No crawler has the empty one. */
const ASK = "";

interface Props {
  crawlers: readonly KnownCrawler[];
  /** A name from `crawlers`, or any other. */
  value: string;
  onChange(name: string): void;
}

export function CrawlerSelect({ crawlers, value, onChange }: Props): JSX.Element {
  const t = useT();
  const [asking, setAsking] = useState(false);
  const select = useRef<HTMLSelectElement>(null);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (asking) input.current?.focus();
  }, [asking]);

  const groups = useMemo(() => {
    const byPurpose = Object.groupBy(crawlers, ({ purpose }) => purpose);
    return PURPOSES.filter((purpose) => byPurpose[purpose]).map((purpose) => (
      <optgroup key={purpose} label={t(`purpose.${purpose}`)}>
        {byPurpose[purpose]?.map(({ name, legacy }) => (
          <option key={name} value={name}>
            {legacy ? t("crawler.retired", { crawler: name }) : name}
          </option>
        ))}
      </optgroup>
    ));
  }, [crawlers, t]);
  const known = (name: string): string | undefined =>
    crawlers.find((crawler) => crawler.name.toLowerCase() === name.toLowerCase())?.name;

  const finish = (typed: string): void => {
    setAsking(false);
    if (typed) onChange(known(typed) ?? typed);
  };
  const leaveByKey = (event: JSX.TargetedKeyboardEvent<HTMLInputElement>): void => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    if (event.key === "Escape") event.currentTarget.value = "";
    select.current?.focus();
  };
  return (
    <span class="crawler-select">
      <select
        ref={select}
        class="field"
        data-testid="agent"
        aria-label={t("crawler.label")}
        value={known(value) ?? value}
        onChange={({ currentTarget }) =>
          currentTarget.value === ASK ? setAsking(true) : onChange(currentTarget.value)
        }
      >
        {groups}
        <optgroup label={t("crawler.custom")}>
          {!known(value) && <option value={value}>{value}</option>}
          <option value={ASK}>{t("crawler.ask")}</option>
        </optgroup>
      </select>
      <ChevronDown size={14} aria-hidden="true" />
      {asking && (
        <input
          ref={input}
          class="field"
          data-testid="custom-agent"
          aria-label={t("crawler.name")}
          placeholder={t("crawler.name")}
          spellcheck={false}
          onKeyDown={leaveByKey}
          onBlur={(event) => finish(event.currentTarget.value.trim())}
        />
      )}
    </span>
  );
}
