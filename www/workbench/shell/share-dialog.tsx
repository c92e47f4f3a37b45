import type { JSX } from "preact";
import { useAsync } from "../../async/use-async";
import type { ReviewContext } from "../../engine/reviews";
import { useT } from "../../i18n/context";
import { CopyButton } from "../../ui/copy-button";
import { Dialog } from "../../ui/dialog";
import { Failed } from "../../ui/failed";
import { Message } from "../../ui/message";
import { plainAddress, type Route } from "../state/route";
import { packLink } from "../state/share-link";
import { pagesToShare, projectToShare } from "../state/shared-project";
import type { PagesState } from "../state/use-read-pages";
import type { WorkspaceState } from "../state/use-workspace";

/** Many chat and mail programs cut longer ones. */
const LONG_LINK = 8000;

export function ShareDialog({
  workspace,
  reviewContext,
  pages,
  route,
  onClose,
}: {
  workspace: WorkspaceState;
  reviewContext: ReviewContext;
  pages: PagesState;
  route: Route;
  onClose(): void;
}): JSX.Element {
  const t = useT();
  const { host, engine, session, files } = workspace;
  const unshared = pages.lists.reduce(
    (sum, { isGo, count }) => sum + (isGo ? 0 : count),
    pages.read.unshared ?? 0,
  );
  const packed = useAsync(async () => {
    const { keyUrls, list, isListLost } = reviewContext;
    const contexts = list || isListLost ? [reviewContext, { keyUrls }] : [];
    const [own, withoutList] = await Promise.all(contexts.map((it) => files.ask.review(it, pages.read)));
    const needsList = own?.conclusion !== withoutList?.conclusion;
    const fragment = await packLink({
      project: projectToShare(session, await pagesToShare(engine, { ...pages.read, unshared }), needsList),
      testUrl: route.testUrl,
      crawler: route.crawler,
    });
    return { needsList, link: fragment && plainAddress().replace(/\?.*/, "") + fragment };
  }, [files, reviewContext, pages.read.keyPages, unshared]);
  const { link, needsList } = packed.status === "ready" ? packed.value : {};
  return (
    <Dialog title={t("share.title")} onClose={onClose}>
      <p>{t("share.about")}</p>
      {host.kind === "extension" && <p class="muted">{t("share.fromExtension")}</p>}
      {(unshared > 0 || needsList) && <Message tone="warning">{t("share.withoutList")}</Message>}
      {packed.status === "failed" && <Failed retry={packed.retry} />}
      {packed.status === "ready" && !link && <Message tone="error">{t("share.tooLarge")}</Message>}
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
        <CopyButton
          label={t("share.copy")}
          missingLabel={packed.status === "ready" ? t("share.tooLarge") : undefined}
          text={packed.status === "loading" ? "pending" : link ? () => link : undefined}
        />
      </div>
    </Dialog>
  );
}
