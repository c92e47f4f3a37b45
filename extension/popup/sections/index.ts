import { aiSection } from "./ai";
import { pageSection } from "./page";
import { problemsSection } from "./problems";
import { rulesSection } from "./rules";
import type { Section } from "./section";
import { sitemapsSection } from "./sitemaps";

/** In the order of the tabs. The popup opens on the first. */
export const SECTIONS: readonly [Section, ...Section[]] = [
  rulesSection,
  aiSection,
  sitemapsSection,
  pageSection,
  problemsSection,
];

/** The section that can show a line of robots.txt. */
export const FILE_SECTION: Section = rulesSection;
