import type { JSX } from "preact";
import { openHarms, type WatchState } from "../../../www/engine/core";
import { useT } from "../../../www/i18n/context";
import { faultText } from "../../../www/pages/text";
import { LevelTag } from "../../../www/review/banner";
import { PagedList } from "../../../www/ui/paged-list";

const URLS_IN_VIEW = 5;

/** What is wrong now, which the timeline has only spread over its changes. */
export function OpenHarms({ state }: { state: WatchState }): JSX.Element | null {
  const t = useT();
  const harms = openHarms(state);
  if (harms.length === 0) return null;
  return (
    <section class="watch-event" data-testid="open-harms">
      <h2>{t("watch.openHarms")}</h2>
      <div class="findings">
        {harms.map(({ condition, level, cause, urls }) => (
          <div key={JSON.stringify([condition, cause])} class="review-finding" data-level={level}>
            <LevelTag level={level} />
            <div>
              <p class="review-sentence">
                {cause
                  ? faultText(t, { cause, count: urls.length, clicks: 0, isShared: false })
                  : t(`watch.condition.${condition}`, { status: state.status ?? "" })}
              </p>
              <div class="watch-urls">
                <PagedList items={urls} first={URLS_IN_VIEW}>
                  {(url) => <code key={url}>{url}</code>}
                </PagedList>
              </div>
            </div>
          </div>
        ))}
      </div>
    </section>
  );
}
