import type { Section } from "../section";
import { AiBadge } from "./badge";
import { AiPanel } from "./panel";

export const aiSection: Section = {
  id: "ai",
  label: "section.ai",
  Panel: AiPanel,
  Badge: AiBadge,
};
