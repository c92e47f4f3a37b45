import type { ComponentChildren, JSX } from "preact";
import { latestValue } from "../../async/job";
import { useAsync } from "../../async/use-async";
import { PublishView } from "../../proposal/publish";
import { Failed } from "../../ui/failed";
import type { Files } from "../state/use-files";
import type { ProjectActions } from "../state/use-workspace";

interface Props {
  files: Files;
  actions: ProjectActions;
  /** An edit of the draft. Without it, the draft itself is published. */
  body?: Uint8Array;
  children?: ComponentChildren;
}

/** The lines to add are for the file that the draft is to replace, so they hold its earlier edits too. */
export function PublishEdit({ files, actions, body, children }: Props): JSX.Element | undefined {
  const asking = useAsync(() => files.ask.publishing(body), [files, body]);
  const publishing = latestValue(asking);
  if (asking.status === "failed") return <Failed retry={asking.retry} />;
  return (
    publishing && (
      <PublishView
        publishing={publishing}
        isPending={asking.status !== "ready"}
        choice={files.platform}
        onChoice={actions.choosePlatform}
      >
        {children}
      </PublishView>
    )
  );
}
