import { expect, test } from "vitest";
import { toMarkdown } from "../../workbench/report/markdown";

const LEAD = { title: "Go", covers: "*", outcome: "", findings: [], remarks: [], files: [] };
const OPENING = {
  made: "",
  note: "",
  lead: LEAD,
  labels: { appendix: "X", line: "L", cost: "C", action: "A" },
};

test("text from a file stays text", () => {
  const rows = [["/a|b*c*$", "<img src=x>\n# [x](https://evil.example) `@all`"]];
  const sections = [
    {
      title: "S",
      paragraphs: ["1. one", "- www.example.com"],
      tables: [{ caption: "C", header: ["A", "B"], rows }],
    },
  ];
  expect(toMarkdown({ title: "T", ...OPENING, sections })).toBe(
    [
      "# T",
      "**Go**",
      "\\*",
      "# X",
      "## S",
      "1\\. one",
      "\\- www\\.example.com",
      "### C",
      "| A | B |\n| --- | --- |\n| /a\\|b\\*c\\*\\$ | \\<img src=x\\> \\# \\[x\\](https\\://evil.example) \\`\\@all\\` |\n",
    ].join("\n\n"),
  );
});

test("characters that hide or reorder text are spelled out", () => {
  const rows = [["/\u202efdp.exe", "\u2067a\u2069\u200f\x1b[0m\0\u2028"]];
  const sections = [
    { title: "S", paragraphs: ["שלום"], tables: [{ caption: "C", header: ["A", "B"], rows }] },
  ];
  const markdown = toMarkdown({ title: "a\u202d", ...OPENING, sections });
  expect(markdown).toContain("# a‹U+202D›\n");
  expect(markdown).toContain("\nשלום\n");
  expect(markdown).toContain("| /‹U+202E›fdp.exe | ‹U+2067›a‹U+2069›‹U+200F›‹U+001B›\\[0m‹U+0000›‹U+2028› |");
});

test("a note, a URL and lines to add cannot end their own markup", () => {
  const code = [{ caption: "Add", lines: ["```", "Allow: /a*"] }];
  const finding = { label: "Stop", title: "T", detail: "", cost: "", examples: ["/`a`"], action: "Do", code };
  const lead = { ...LEAD, findings: [finding] };
  const markdown = toMarkdown({ ...OPENING, title: "T", note: "a\n# b", lead, sections: [] });
  expect(markdown).toContain("> a\n>\n> \\# b\n\n## 1. Stop: T\n\n**C** `` /`a` ``\n");
  expect(markdown).toContain("\n````\n```\nAllow: /a*\n````\n");
});
