import { Download, SearchCheck, ShieldCheck, WandSparkles } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { latestValue } from "../../../async/job";
import { useJob } from "../../../async/use-job";
import type { Expectation, ExpectationsReport } from "../../../engine/core";
import { useT } from "../../../i18n/context";
import { keyOf, withAdded, withFullUrls } from "../../../record/key-urls";
import { download } from "../../../ui/download";
import { DropZone, FileButton } from "../../../ui/drop-zone";
import { Failed } from "../../../ui/failed";
import { Message } from "../../../ui/message";
import { PagedList } from "../../../ui/paged-list";
import { VerdictIcon } from "../../../ui/verdict";
import { MAX_EXPECTATIONS } from "../../state/project";
import { readChosenFile } from "../../state/read-file";
import { isOfBaseSite } from "../../state/session";
import { useSiteOrigins } from "../../state/site-origins";
import type { PanelProps, TabModel } from "../tab";
import { ExpectationRow } from "./row";
import { readTypedUrls } from "./typed-urls";
import "./expectations.css";

const DEMANDS = {
  indexable: { verdict: "allowed", indexable: true },
  allowed: { verdict: "allowed" },
  blocked: { verdict: "blocked" },
} as const;

type Demand = keyof typeof DEMANDS;

export function ExpectationsPanel(props: PanelProps<TabModel<ExpectationsReport>>): JSX.Element {
  const t = useT();
  const [typed, setTyped] = useState("");
  const [fault, setFault] = useState<string>();
  const importing = useJob<void>();
  const exporting = useJob<void>();
  const { engine, project, site, actions, crawler, revealLine } = props;
  const { answer } = props.model;
  const origins = useSiteOrigins(project.origin, props.liveFile);
  const rows = latestValue(answer)?.rows ?? [];
  // The command learns of an old domain only by starting from it.
  const hasKeyUrl = (origin: string): boolean =>
    project.expectations.some(({ url }) => url.startsWith(`${origin}/`));
  const namedSite = site.origins.find(hasKeyUrl) ?? origins.at(-1);
  // No rule mends a page.
  const broken = rows
    .filter(({ state, expectation, ruling }) => state === "broken" && ruling?.verdict !== expectation.verdict)
    .map(({ expectation }) => expectation);
  const add = (added: Expectation[]): boolean => {
    const fits = withAdded(project.expectations, added).length <= MAX_EXPECTATIONS;
    setFault(fits ? undefined : t("expectations.tooMany", { limit: MAX_EXPECTATIONS }));
    if (fits) actions.change((last) => ({ expectations: withAdded(last.expectations, added) }));
    return fits;
  };
  const addTyped = (demand: Demand): void =>
    void importing.run(async () => {
      const urls = await readTypedUrls(t, engine, typed, origins);
      if (typeof urls === "string") setFault(`${t("expectations.noneAdded")} ${urls}`);
      else if (add(urls.map((url) => ({ url, crawler, ...DEMANDS[demand] }))))
        setTyped((now) => (now === typed ? "" : now));
    });
  const importFile = ([file]: [File, ...File[]]): void =>
    void importing.run(async () => {
      const bytes = await readChosenFile(t, file);
      const read = typeof bytes === "string" ? bytes : await engine.importExpectations(bytes);
      if (Array.isArray(read)) add(read);
      else setFault(typeof read === "string" ? read : t(`expectations.fault.${read.code}`, { ...read }));
    });
  const exportFile = (): void =>
    void exporting.run(async () => {
      const { origin, expectations } = project;
      const text = await engine.writeExpectations(origin ? withFullUrls(expectations, origin) : expectations);
      download("robots-expect.txt", text, "text/plain");
    });
  const remove = (gone: Expectation): void =>
    actions.change((last) => ({
      expectations: last.expectations.filter((item) => keyOf(item) !== keyOf(gone)),
    }));
  return (
    <DropZone class="stack fill" onFiles={importFile}>
      <textarea
        class="field code-field"
        rows={2}
        spellcheck={false}
        aria-label={t("expectations.urls", { crawler })}
        placeholder={t("expectations.urls", { crawler })}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <div class="tool-row">
        {(Object.keys(DEMANDS) as Demand[]).map((demand) => (
          <button
            key={demand}
            type="button"
            class="button"
            data-add={demand}
            disabled={!typed.trim()}
            onClick={() => addTyped(demand)}
          >
            {demand === "indexable" ? (
              <SearchCheck size={15} aria-hidden="true" />
            ) : (
              <VerdictIcon verdict={demand} size={15} />
            )}
            {t(`expectations.${demand}`)}
          </button>
        ))}
        {broken.length > 0 && (
          <button
            type="button"
            class="button primary"
            data-testid="make-hold"
            onClick={() => props.suggest(broken)}
          >
            <WandSparkles size={15} aria-hidden="true" />
            {t("suggest.makeHold")}
          </button>
        )}
        <FileButton
          class="push"
          label={t("expectations.import")}
          testId="import-expectations"
          onFiles={importFile}
        />
        <button
          type="button"
          class="button"
          data-testid="export-expectations"
          disabled={project.expectations.length === 0}
          onClick={exportFile}
        >
          <Download size={15} aria-hidden="true" />
          {t("expectations.export")}
        </button>
      </div>
      {fault && (
        <Message tone="error" onClose={() => setFault(undefined)}>
          {fault}
        </Message>
      )}
      {importing.state.status === "failed" && <Failed action />}
      {exporting.state.status === "failed" && <Failed action retry={exportFile} />}
      {answer.status === "failed" ? (
        <Failed retry={answer.retry} />
      ) : project.expectations.length === 0 ? (
        <div class="blank">
          <ShieldCheck size={28} aria-hidden="true" />
          <h2>{t("expectations.blank")}</h2>
          <p>{t("expectations.blank.hint")}</p>
        </div>
      ) : (
        <div class="expectations" aria-busy={answer.status === "loading"}>
          <PagedList items={rows} first={50}>
            {(checked) => (
              <ExpectationRow
                key={keyOf(checked.expectation)}
                {...{ checked, revealLine }}
                ofSite={isOfBaseSite(site, checked.expectation) ? site.baseSite?.origin : undefined}
                onRemove={() => remove(checked.expectation)}
              />
            )}
          </PagedList>
          <p class="muted expectations-hint">
            {t("expectations.command")}{" "}
            <code>
              {project.expectations.some(({ indexable }) => indexable)
                ? `robotscope review robots.txt ${namedSite ?? "https://example.com"}`
                : "robotscope check --robots robots.txt"}{" "}
              --expect robots-expect.txt
            </code>
          </p>
        </div>
      )}
    </DropZone>
  );
}
