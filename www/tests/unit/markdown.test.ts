import { expect, test } from "vitest";
import { toMarkdown } from "../../workbench/report/markdown";

test("text from a file stays text", () => {
  const rows = [["/a|b*c*$", "<img src=x>\n# [x](https://evil.example) `@all`"]];
  const sections = [
    { title: "S", paragraphs: ["1. one", "- www.example.com"], tables: [{ header: ["A", "B"], rows }] },
  ];
  expect(toMarkdown({ title: "T", intro: [], sections })).toBe(
    [
      "# T",
      "## S",
      "1\\. one",
      "\\- www\\.example.com",
      "| A | B |\n| --- | --- |\n| /a\\|b\\*c\\*\\$ | \\<img src=x\\> \\# \\[x\\](https\\://evil.example) \\`\\@all\\` |\n",
    ].join("\n\n"),
  );
});
