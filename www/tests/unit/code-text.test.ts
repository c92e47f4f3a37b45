import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createTranslator } from "../../i18n/translator";
import { codeOf } from "../../workbench/report/code-text";

const t = createTranslator("en", JSON.parse(readFileSync("locales/en.json", "utf8")));

test("edited lines are placed by their numbers in the current file", () => {
  const edits = [
    [false, 2],
    [false, 3],
    [true, 2],
    [true, 7],
    [false, 10],
  ];
  const lines = edits.map(([added, line]) => ({ added, line, text: "x" }));
  expect(codeOf(t, { kind: "edit", lines }).map(({ caption }) => caption)).toEqual([
    "Remove these 2 lines (from line 2)",
    "Write this instead",
    "Add after line 7",
    "Remove this line (line 10)",
  ]);
});

test("a comment is broken into short comments, and loses no word", () => {
  const [{ lines }] = codeOf(t, { kind: "add", lines: [{ kind: "comment", note: "ends-group" }] });
  expect(lines.filter((line) => !/^# .{1,30}$/.test(line))).toEqual([]);
  expect(lines.map((line) => line.slice(2)).join(" ")).toBe(t("publish.note.ends-group"));
});
