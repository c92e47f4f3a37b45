import { useLayoutEffect, useState } from "preact/hooks";
import { useAsync } from "../../../async/use-async";
import type { AiChoices, Goal, Template } from "../../../engine/core";
import type { AiAnswers } from "../../../engine/worker/ai";
import { targetOf } from "../../../net/address";
import { useSiteOrigins } from "../../state/site-origins";
import type { TabModel, TabProps } from "../tab";
import type { Stance, Stances } from "./purpose-choices";

export interface DraftAnswers extends AiAnswers {
  url: string;
  goal: Goal | undefined;
}

export interface Policy {
  goal: Goal | undefined;
  /** They take precedence over the goal. */
  stances: Stances;
  /** The offers that are taken up. */
  also: string[];
  template: Template | undefined;
}

/** The answer is `undefined` while nothing shows it. */
export interface AiModel extends TabModel<DraftAnswers | undefined> {
  policy: Policy;
  change(part: Partial<Policy>): void;
}

function choicesOf({ stances, ...rest }: Policy): AiChoices {
  const named = (stance: Stance): string[] => Object.keys(stances).filter((name) => stances[name] === stance);
  return { ...rest, block: named("block"), welcome: named("welcome"), leave: named("keep") };
}

function stancesOf({ block = [], welcome = [], leave = [] }: AiChoices): Stances {
  const all = (names: string[], stance: Stance): [string, Stance][] => names.map((name) => [name, stance]);
  return Object.fromEntries([...all(block, "block"), ...all(welcome, "welcome"), ...all(leave, "keep")]);
}

export function useAi(props: TabProps): AiModel {
  const { files, project, liveFile, typedUrl, active, reporting, reviewContext } = props;
  const [policy, setPolicy] = useState<Policy>({
    goal: props.remembered.ai?.goal,
    stances: stancesOf(props.remembered.ai ?? {}),
    also: props.remembered.ai?.also ?? [],
    template: project.origin ? undefined : "open",
  });
  // A report is about the home page.
  const { url = "/" } = targetOf(reporting ? "/" : typedUrl, useSiteOrigins(project.origin, liveFile));
  const isShown = active || reporting;
  const answer = useAsync(async () => {
    if (!isShown) return undefined;
    return { ...(await files.ask.ai(url, choicesOf(policy), reviewContext)), url, goal: policy.goal };
  }, [isShown, files, url, policy, reviewContext]);
  useLayoutEffect(() => {
    if (!policy.goal) return;
    props.shareEvidence({ goal: choicesOf(policy) });
    return () => props.shareEvidence({ goal: undefined });
  }, [policy]);
  return { answer, policy, change: (part) => setPolicy((last) => ({ ...last, ...part })) };
}
