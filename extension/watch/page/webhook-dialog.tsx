import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useJob } from "../../../www/async/use-job";
import { webhookService } from "../../../www/engine/core";
import { useT } from "../../../www/i18n/context";
import type { StoredWebhook } from "../../../www/record/database";
import { removeWebhook, setWebhook } from "../../../www/record/webhook";
import { Dialog } from "../../../www/ui/dialog";
import { Failed } from "../../../www/ui/failed";
import { Message } from "../../../www/ui/message";
import { requestWatchPass } from "../../messaging/requests";
import { records } from "../../storage/records";
import { faultText, requestConsent, sendTest } from "../webhook";

interface Note {
  text: string;
  tone?: "warning";
}

/** A saved address is never shown again, since it is a secret. */
export function WebhookDialog({
  webhook,
  onClose,
}: {
  webhook: StoredWebhook | undefined;
  onClose(): void;
}): JSX.Element {
  const t = useT();
  const [typed, setTyped] = useState("");
  const job = useJob<Note | undefined>();
  const { state } = job;
  const warning = (text: string): Note => ({ text, tone: "warning" });
  const save = (event: Event): void => {
    event.preventDefault();
    const address = typed.trim();
    const consent = URL.canParse(address) && webhookService(address) ? requestConsent() : undefined;
    void job.run(async () => {
      if (!consent) return warning(t("watch.webhook.invalid"));
      if (!(await consent)) return warning(`${t("watch.webhook.noConsent")}.`);
      await records.write((transaction) => setWebhook(transaction, address));
      setTyped("");
      return void (await requestWatchPass());
    });
  };
  const test = ({ address }: StoredWebhook): void =>
    void job.run(async () => {
      const fault = await sendTest(t, address);
      if (fault === undefined) return { text: t("watch.webhook.sent") };
      return warning(t("watch.webhook.testFailed", { reason: faultText(t, fault) }));
    });
  const remove = (): void => void job.run(() => records.write(removeWebhook).then(() => undefined));
  return (
    <Dialog title={t("watch.webhook")} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        {webhook && (
          <div class="tool-row watch-webhook">
            <p class="grow">{t("watch.webhook.active", { host: new URL(webhook.address).host })}</p>
            <button type="button" class="button" data-testid="test-webhook" onClick={() => test(webhook)}>
              {t("watch.webhook.test")}
            </button>
            <button type="button" class="button" data-testid="remove-webhook" onClick={remove}>
              {t("watch.webhook.remove")}
            </button>
          </div>
        )}
        <label class="watch-field">
          {t(webhook ? "watch.webhook.replace" : "watch.webhook.address")}
          <input
            class="field code-field"
            autofocus
            autocomplete="off"
            spellcheck={false}
            placeholder="https://"
            data-testid="webhook-address"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <p>{t("watch.webhook.consent")}</p>
        <div class="tool-row">
          <button
            type="submit"
            class="button primary push"
            data-testid="save-webhook"
            disabled={!typed.trim()}
          >
            {t("watch.webhook.agree")}
          </button>
        </div>
        {state.status === "failed" && <Failed action />}
        {state.status === "ready" && state.value && (
          <Message tone={state.value.tone}>{state.value.text}</Message>
        )}
      </form>
    </Dialog>
  );
}
