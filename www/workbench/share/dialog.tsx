import type { JSX } from "preact";
import { CopyButton } from "../../components/copy-button";
import { useT } from "../../i18n/context";
import type { Desk } from "../desk";
import { plainAddress, type Route } from "../route";
import { Dialog } from "../shared/dialog";
import { Message } from "../shared/message";
import { useAnswer } from "../shared/use-answer";
import { packLink } from "./link";

/** Many chat and mail programs cut longer ones. */
const LONG_LINK = 8000;

export function ShareDialog({
  desk,
  route,
  onClose,
}: {
  desk: Desk;
  route: Route;
  onClose(): void;
}): JSX.Element {
  const t = useT();
  const { host, work, draft, before } = desk;
  const packed = useAnswer(async () => {
    // The file to compare with goes along, so that the link shows the change without a fetch.
    const base = before === undefined ? undefined : { name: "", text: before };
    const fragment = await packLink({
      work: { ...work, draft, base },
      testUrl: route.testUrl,
      crawler: route.crawler,
    });
    return { link: fragment && plainAddress().replace(/\?.*/, "") + fragment };
  }, []);
  const link = packed?.link;
  return (
    <Dialog title={t("share.title")} onClose={onClose}>
      <p>{t("share.about")}</p>
      {host.kind === "extension" && <p class="muted">{t("share.fromExtension")}</p>}
      {packed && !link && <Message tone="error">{t("share.tooLarge")}</Message>}
      {link && link.length > LONG_LINK && (
        <Message tone="warning">{t("share.long", { count: link.length })}</Message>
      )}
      <div class="tool-row">
        <input
          class="field code-field grow"
          data-testid="share-link"
          readOnly
          aria-label={t("share.title")}
          value={link ?? ""}
          onFocus={(event) => event.currentTarget.select()}
        />
        <CopyButton label={t("share.copy")} text={link ? () => link : undefined} />
      </div>
    </Dialog>
  );
}
