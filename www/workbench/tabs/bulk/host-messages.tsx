import type { JSX } from "preact";
import { useAnswer } from "../../../async/use-answer";
import type { BulkSummary } from "../../../engine/workbench";
import { useT } from "../../../i18n/context";
import { Message } from "../../../ui/message";
import type { PanelProps } from "../tab";
import type { HostFetching } from "./use-hosts";

interface HostMessagesProps {
  panel: PanelProps;
  summary: BulkSummary;
  fetching: HostFetching;
}

/** Says why URLs of other hosts have no verdict. */
export function HostMessages({ panel, summary, fetching }: HostMessagesProps): JSX.Element {
  const t = useT();
  const limit = useAnswer(() => panel.engine.lists.limits(), [])?.hosts;
  const pastLimit = summary.hosts.find(({ origin }) => !origin);
  const unread = summary.hosts.filter(({ origin, basis }) => origin && (!basis || basis.kind === "failed"));
  const needsExtension =
    panel.host.kind === "site" &&
    unread.some(({ basis }) => basis?.kind === "failed" && basis.cause === "permission");
  return (
    <>
      {pastLimit && limit && (
        <Message tone="warning">{t("bulk.tooManyHosts", { limit, count: pastLimit.urls })}</Message>
      )}
      {unread.length > 0 && !fetching.progress && (
        <Message tone="warning" action={{ label: t("bulk.retry"), run: fetching.retry }}>
          {t("bulk.unreadHosts", { count: unread.length })} {needsExtension && t("bulk.cors")}
        </Message>
      )}
    </>
  );
}
