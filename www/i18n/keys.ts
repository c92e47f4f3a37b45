import type english from "../../locales/en.json";

type WithoutPluralForm<Key> = Key extends `${infer Base}.${"one" | "other"}` ? Base : Key;

/** A message with plural forms is stored as `key.one` and `key.other`, and asked for as `key`. */
export type MessageKey = keyof typeof english | WithoutPluralForm<keyof typeof english>;
