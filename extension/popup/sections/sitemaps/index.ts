import type { Section } from "../section";
import { SitemapsBadge } from "./badge";
import { SitemapsPanel } from "./panel";

export const sitemapsSection: Section = {
  id: "sitemaps",
  label: "section.sitemaps",
  Panel: SitemapsPanel,
  Badge: SitemapsBadge,
};
