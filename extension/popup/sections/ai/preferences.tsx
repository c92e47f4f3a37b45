import type { JSX } from "preact";
import type { AiCrawler, Preference } from "../../../../www/engine/core";
import { useT } from "../../../../www/i18n/context";
import { LineButton } from "../../../../www/ui/line-button";
import type { CheckProps } from "../../check";

const KEYS = { "content-signal": "Content-Signal", "content-usage": "Content-Usage" };

/** The Content-Signal and Content-Usage lines that apply to the URL, and the groups that they stand in. */
export function Preferences({ check, rows }: CheckProps & { rows: AiCrawler[] }): JSX.Element | null {
  const t = useT();
  const stated = rows.flatMap(({ preferences, ruling }) =>
    preferences.map((preference) => ({ ...preference, group: ruling.group.name })),
  );
  if (stated.length === 0) return null;
  const byLine = [...Map.groupBy(stated, ({ line }) => line)].sort(([a], [b]) => a - b);
  const wish = ({ usage, allowed }: Preference): string =>
    t(allowed ? "ai.yes" : "ai.no", { usage: t(`ai.usage.${usage}`) });
  return (
    <section class="ai-preferences" data-testid="preferences">
      <h3>{t("ai.preferences")}</h3>
      {byLine.map(([line, items]) => (
        <div key={line}>
          <p>{[...new Set(items.map(wish))].join(" · ")}</p>
          <p class="footnote">
            {t("ai.statedFor", {
              key: KEYS[(items[0] as Preference).source],
              group: [...new Set(items.map(({ group }) => group))].join(", "),
            })}
            {" · "}
            <LineButton onReveal={check.showLine} line={line} />
          </p>
        </div>
      ))}
    </section>
  );
}
