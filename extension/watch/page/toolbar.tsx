import { MessageSquare, Plus, RefreshCw } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAsync } from "../../../www/async/use-async";
import { useJob } from "../../../www/async/use-job";
import { useT } from "../../../www/i18n/context";
import type { Schedule } from "../../../www/record/database";
import { changeSchedule, INTERVALS, isAskedFor } from "../../../www/record/watches";
import { Failed } from "../../../www/ui/failed";
import { Message } from "../../../www/ui/message";
import { requestAccess } from "../../fetch/permissions";
import { requestWatchPass } from "../../messaging/requests";
import { records } from "../../storage/records";
import { NOTIFICATIONS } from "../alerts";
import type { Watch } from "../use-watch";
import { faultText, requestConsent } from "../webhook";
import { WebhookDialog } from "./webhook-dialog";

export function Toolbar({
  watch: { sites, schedule, webhook },
  onAdd,
}: {
  watch: Watch;
  onAdd(): void;
}): JSX.Element {
  const t = useT();
  const saving = useJob<void>();
  const mayNotify = useAsync(() => chrome.permissions.contains(NOTIFICATIONS), []);
  const save = (edit: Partial<Schedule>): void =>
    void saving.run(() =>
      records.write((transaction) => changeSchedule(transaction, edit)).then(requestWatchPass),
    );
  const checkNow = (): void => save({ askedAt: Date.now() });
  const waiting = sites.filter((site) => isAskedFor(site, schedule)).length;
  const [isSettingWebhook, setSettingWebhook] = useState(false);
  const deliverAgain = (): void => {
    const consent = requestConsent();
    void saving.run(() => consent.then(requestWatchPass));
  };
  const allowNotifications = (): void =>
    void saving.run(() => chrome.permissions.request(NOTIFICATIONS).then(mayNotify.retry));
  const allowSites = (): void => void saving.run(() => requestAccess().then(checkNow));
  return (
    <>
      <div class="tool-row">
        <button type="button" class="button primary" data-testid="add-sites" onClick={onAdd}>
          <Plus size={15} aria-hidden="true" />
          {t("watch.add")}
        </button>
        <button
          type="button"
          class="button"
          data-testid="check-now"
          disabled={sites.length === 0}
          onClick={checkNow}
        >
          <RefreshCw size={15} aria-hidden="true" />
          {t("watch.checkNow")}
        </button>
        <p class="muted grow" role="status" data-testid="watch-status">
          {waiting > 0
            ? t("watch.checking", { done: sites.length - waiting, total: sites.length })
            : t("watch.count", { count: sites.length })}
        </p>
        <select
          class="field"
          data-testid="watch-interval"
          aria-label={t("watch.interval")}
          value={schedule.everyMinutes}
          onChange={({ currentTarget }) => save({ everyMinutes: Number(currentTarget.value) })}
        >
          {INTERVALS.map((minutes) => (
            <option key={minutes} value={minutes}>
              {minutes < 60
                ? t("watch.everyMinutes", { minutes })
                : t("watch.everyHours", { count: minutes / 60 })}
            </option>
          ))}
        </select>
        <button type="button" class="button" data-testid="webhook" onClick={() => setSettingWebhook(true)}>
          <MessageSquare size={15} aria-hidden="true" />
          {t("watch.webhook")}
        </button>
      </div>
      {isSettingWebhook && <WebhookDialog webhook={webhook} onClose={() => setSettingWebhook(false)} />}
      {webhook?.fault !== undefined && (
        <Message tone="error" action={{ label: t("state.retry"), run: deliverAgain }}>
          {t("watch.webhook.failed", { reason: faultText(t, webhook.fault) })}
        </Message>
      )}
      {saving.state.status === "failed" && <Failed action />}
      {sites.some(({ state }) => state.failure === "permission") && (
        <Message tone="warning" action={{ label: t("card.grant"), run: allowSites }}>
          {t("next.grant-access")}
        </Message>
      )}
      {sites.length > 0 && mayNotify.status === "ready" && !mayNotify.value && (
        <Message action={{ label: t("watch.notify"), run: allowNotifications }}>
          {t("watch.notify.hint")}
        </Message>
      )}
    </>
  );
}
