import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { AiChoices, GoalPlan } from "../../../../www/engine/core";
import { siteContext } from "../../../../www/engine/reviews";
import { useT } from "../../../../www/i18n/context";
import { GoalResult, GoalSelect } from "../../../../www/proposal/goal";
import { ownPart } from "../../../../www/proposal/view";
import { copyableFile } from "../../../../www/ui/clipboard";
import { CopyButton } from "../../../../www/ui/copy-button";
import { Block } from "../../blocks/block";
import type { CheckProps } from "../../check";
import { pageKey, useSharedJob } from "../../use-shared-job";
import { PublishEdit } from "../problems/publish-edit";
import { usePlatform } from "../problems/use-platform";
import { useKeyUrls } from "../site-record";
import type { PageAnswers } from "./use-ai-report";

export function GoalBlock({ check, answers }: CheckProps & { answers: PageAnswers }): JSX.Element {
  const t = useT();
  // A job, so that the choice outlasts a look at one of the lines.
  const choosing = useSharedJob<AiChoices | undefined>(check, ["goal"]);
  const choose = (next: AiChoices | undefined): void => choosing.run(() => next);
  const { goal, also = [] } = choosing.value ?? {};
  const keyUrls = useKeyUrls(check);
  const platform = usePlatform(check);
  const task =
    goal &&
    keyUrls &&
    platform &&
    (() =>
      check.site.planGoal(
        answers.facts,
        { goal, also },
        siteContext({ keyUrls, platform: platform.choice }),
      ));
  const job = useSharedJob<GoalPlan | undefined>(
    check,
    ["goal", pageKey(check), goal, also.join()],
    task,
    useMemo(() => [answers, platform?.choice], [answers, platform?.choice]),
  );
  const plan = job.value;
  // The rest of such a file was never fetched, and a copy without it would lose rules.
  const isCut = check.report.caveats.includes("truncated");
  const select = (
    <GoalSelect goal={goal} onChange={(chosen) => choose(chosen && { goal: chosen, also: [] })} />
  );
  return (
    <Block check={check} job={job} id="goal" title={t("goal.label")} action={select}>
      {plan && goal && (
        <GoalResult
          plan={plan}
          also={also}
          onAlso={(next) => choose({ goal, also: next })}
          sawPage={answers.report.sawPage}
          onReveal={check.showLine}
          publish={
            platform &&
            !isCut && (
              <PublishEdit
                check={check}
                proposal={plan.edit}
                isPending={job.status === "loading"}
                {...platform}
              />
            )
          }
        >
          {isCut ? (
            <p class="muted">{t("caveat.truncated")}</p>
          ) : (
            <CopyButton
              subject={`${goal} ${also}`}
              testId="copy-goal-edit"
              label={t("goal.copy")}
              text={() => copyableFile(t, ownPart(plan.edit))}
            />
          )}
        </GoalResult>
      )}
    </Block>
  );
}
