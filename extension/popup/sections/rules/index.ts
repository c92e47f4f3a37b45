import type { Section } from "../section";
import { RulesPanel } from "./panel";

export const rulesSection: Section = {
  id: "rules",
  label: "section.rules",
  Panel: RulesPanel,
  reportLines: (t, { fetched }) =>
    fetched.facts.hops.map(({ status, location }) => t("copyReport.redirect", { status, url: location })),
};
