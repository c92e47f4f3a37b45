import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Proposal } from "../../../../www/engine/core";
import { publishingOf } from "../../../../www/engine/publishing";
import type { PlatformProps } from "../../../../www/proposal/platform-picker";
import { PublishView } from "../../../../www/proposal/publish";
import type { CheckProps } from "../../check";

interface Props extends CheckProps, PlatformProps {
  proposal: Proposal;
  isPending?: boolean;
}

export function PublishEdit({ check: { site }, proposal, ...props }: Props): JSX.Element {
  const { choice } = props;
  const publishing = useMemo(() => publishingOf(site, proposal.body, choice), [site, proposal, choice]);
  return <PublishView publishing={publishing} {...props} />;
}
