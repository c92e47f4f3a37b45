import type { Section } from "../section";
import { PagePanel } from "./panel";
import { PageStrip } from "./strip";

export const pageSection: Section = {
  id: "page",
  label: "section.page",
  Panel: PagePanel,
  Strip: PageStrip,
};
