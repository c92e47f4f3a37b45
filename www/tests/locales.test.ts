import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LANGUAGES } from "../i18n/languages";

const areas = readdirSync("locales").filter((name) => !name.includes("."));
const entries = (language) =>
  areas.flatMap((area) =>
    Object.entries(JSON.parse(readFileSync(`locales/${area}/${language}.json`, "utf8"))),
  );
const placeholders = (message) => [...new Set(message.match(/\{\w+\}/g))].sort();
const shape = (language) =>
  Object.fromEntries(entries(language).map(([key, text]) => [key, placeholders(text)]));

test.each(LANGUAGES.slice(1))("%s has the keys and placeholders of English", (language) => {
  expect(shape(language)).toEqual(shape("en"));
});

test("no key is defined twice", () => {
  const keys = entries("en").map(([key]) => key);
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
});
