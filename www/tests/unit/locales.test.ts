import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../i18n/languages";

const messages = (language) => JSON.parse(readFileSync(`locales/${language}.json`, "utf8"));
const placeholders = (message) => [...new Set(message.match(/\{\w+\}/g))].sort();
const shape = (language) =>
  Object.fromEntries(Object.entries(messages(language)).map(([key, text]) => [key, placeholders(text)]));

test.each(LANGUAGES.slice(1))("%s has the keys and placeholders of English", (language) => {
  expect(shape(language)).toEqual(shape("en"));
});

test.each(LANGUAGES)("the %s name and summary fit the stores' limits", (language) => {
  expect(messages(language)["manifest.name"].length).toBeLessThanOrEqual(45);
  expect(messages(language)["manifest.description"].length).toBeLessThanOrEqual(132);
});
