import type { JSX } from "preact";
import { useJob } from "../../../async/use-job";
import type { Finding, Review } from "../../../engine/core";
import { useT } from "../../../i18n/context";
import { siteName } from "../../../net/address";
import { Failed } from "../../../ui/failed";
import type { TabProps } from "../tab";

/** Which pages the review rests on, and how to read more of them. */
export function PagesNote({ tab, review }: { tab: TabProps; review: Review }): JSX.Element | null {
  const t = useT();
  const job = useJob<void>();
  const { host, pages, actions } = tab;
  const [home] = pages.read.keyPages.new.trails;
  const gated = home && review.findings.some(wantsLogin) ? new URL(home.url).origin : undefined;
  const logIn = (origin: string): void =>
    void job.run(async () => {
      await host.setLoginUse?.([origin], true);
      actions.fetchAgain();
    });
  if (review.pagesRead === 0 && !pages.readAll) return null;
  return (
    <>
      <p class="muted" data-testid="review-pages">
        {review.pagesRead > 0 &&
          `${t("review.pagesRead", { count: review.pagesRead })} ${t("pages.asServed")} `}
        {pages.lists.length === 0 &&
          (pages.checked ? (
            <>
              {t("review.listDiscarded")}{" "}
              <button
                type="button"
                class="link-button"
                data-testid="leave-out-pages"
                onClick={pages.leaveOutDiscarded}
              >
                {t("review.leaveOut")}
              </button>{" "}
            </>
          ) : (
            home && tab.reviewContext.list && `${t("review.listUnread")} `
          ))}
        {!home && pages.readAll && (
          <button type="button" class="link-button" data-testid="read-key-pages" onClick={pages.readAll}>
            {t("review.readPages")}
          </button>
        )}
        {gated && host.setLoginUse && (
          <button type="button" class="link-button" title={t("login.hint")} onClick={() => logIn(gated)}>
            {t("login.useOn", { host: siteName(gated) })}
          </button>
        )}
      </p>
      {job.state.status === "failed" && <Failed action />}
    </>
  );
}

function wantsLogin({ kind }: Finding): boolean {
  const cause = "fault" in kind ? kind.fault.cause : undefined;
  return cause?.code === "status" ? [401, 403].includes(cause.status) : cause?.code === "ends-at-login";
}
