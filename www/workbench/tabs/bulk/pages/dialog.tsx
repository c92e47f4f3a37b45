import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { latestValue } from "../../../../async/job";
import { useAsync } from "../../../../async/use-async";
import { useJob } from "../../../../async/use-job";
import type { ListView } from "../../../../engine/core";
import { useT } from "../../../../i18n/context";
import { siteName } from "../../../../net/address";
import { typedUrl } from "../../../../net/web-url";
import { Dialog } from "../../../../ui/dialog";
import { Failed } from "../../../../ui/failed";
import { Message } from "../../../../ui/message";
import type { TabProps } from "../../tab";
import { columnName } from "../report-section";
import type { PageChoices } from "./use-page-check";

const MAX_RATE = 100;

interface PagesDialogProps {
  tab: TabProps;
  view: ListView;
  count: number;
  /** Those of the last check, if there was one. */
  last: PageChoices | undefined;
  onStart(choices: PageChoices): void;
  onClose(): void;
}

/** Asks where and how fast the pages are to be requested. */
export function PagesDialog({ tab, view, count, last, onStart, onClose }: PagesDialogProps): JSX.Element {
  const t = useT();
  const { host, engine } = tab;
  const { old, new: next } = tab.pages.read.keyPages;
  const compared =
    old.origins.length > 0 ? next.origins.findLast((it) => !old.origins.includes(it)) : undefined;
  const first = last ?? { rate: engine.defaultRate, targetColumn: view.targetColumn };
  const [typed, setTyped] = useState(last?.staging ?? compared ?? "");
  const [rate, setRate] = useState(String(first.rate));
  const [targetColumn, setTargetColumn] = useState(first.targetColumn);
  const [isRefused, setRefused] = useState(false);
  const staging = originIn(typed);
  const isUnusable = typed.trim() !== "" && !staging;
  const loginOrigin = typed.trim() ? staging : next.origins.at(-1);
  const logins = useAsync(() => host.loginOrigins?.(), []);
  const [chosenLogin, setChosenLogin] = useState<{ origin: string; isUsed: boolean }>();
  const hasLogin = latestValue(logins)?.includes(loginOrigin ?? "") ?? false;
  const usesLogin = chosenLogin && chosenLogin.origin === loginOrigin ? chosenLogin.isUsed : hasLogin;
  const starting = useJob<void>();
  const submit = (event: Event): void => {
    event.preventDefault();
    setRefused(isUnusable);
    if (isUnusable) return;
    void starting.run(async () => {
      if (loginOrigin && usesLogin !== hasLogin) await host.setLoginUse?.([loginOrigin], usesLogin);
      onStart({ rate: Number(rate), staging, targetColumn });
      onClose();
    });
  };
  const limit = engine.limits.pages;
  return (
    <Dialog title={t("pages.start")} onClose={onClose}>
      <form class="stack pages-form" onSubmit={submit}>
        <p>
          {t("pages.about", { count: Math.min(count, limit) })} {count > limit && t("pages.limit", { limit })}
        </p>
        <label>
          <strong>{t("pages.onHost")}</strong>
          <input
            class="field code-field"
            data-testid="pages-host"
            inputMode="url"
            spellcheck={false}
            placeholder="https://staging.example.com"
            value={typed}
            onInput={({ currentTarget }) => {
              setTyped(currentTarget.value);
              setRefused(false);
            }}
          />
          <span class="muted">{t("pages.onHost.hint")}</span>
        </label>
        {isRefused && <Message tone="error">{t("pages.badHost")}</Message>}
        {loginOrigin && (
          <label class="tool-row" title={t("login.hint")}>
            <input
              type="checkbox"
              data-testid="pages-login"
              checked={usesLogin}
              onChange={() => setChosenLogin({ origin: loginOrigin, isUsed: !usesLogin })}
            />
            {t("login.useOn", { host: siteName(loginOrigin) })}
          </label>
        )}
        {view.otherUrlColumns.length > 0 && (
          <label>
            <strong>{t("pages.targets")}</strong>
            <select
              class="field"
              data-testid="pages-targets"
              value={targetColumn ?? ""}
              onChange={({ currentTarget: { value } }) => setTargetColumn(value ? Number(value) : undefined)}
            >
              <option value="">{t("bulk.noColumn")}</option>
              {view.otherUrlColumns.map((column) => (
                <option key={column} value={column}>
                  {columnName(t, view, column)}
                </option>
              ))}
            </select>
          </label>
        )}
        <div class="tool-row">
          <label class="tool-row">
            <input
              type="number"
              class="field pages-rate"
              data-testid="pages-rate"
              required
              min={0.1}
              max={MAX_RATE}
              step="any"
              value={rate}
              onInput={({ currentTarget }) => setRate(currentTarget.value)}
            />
            {t("pages.rate")}
          </label>
          <button type="submit" class="button primary push" data-testid="pages-start" autofocus>
            {t("pages.start")}
          </button>
        </div>
        {starting.state.status === "failed" && <Failed action />}
      </form>
    </Dialog>
  );
}

/** A path would be dropped, and a password would not be sent, so neither is taken. */
function originIn(typed: string): string | undefined {
  const url = typed.includes("@") ? undefined : typedUrl(typed);
  const origin = url && new URL(url).origin;
  return url === `${origin}/` ? origin : undefined;
}
