import type audit from "../../locales/audit/en.json";
import type cli from "../../locales/cli/en.json";
import type lists from "../../locales/lists/en.json";
import type page from "../../locales/page/en.json";
import type popup from "../../locales/popup/en.json";
import type workbench from "../../locales/workbench/en.json";

type StoredKey = keyof (typeof popup &
  typeof page &
  typeof audit &
  typeof workbench &
  typeof lists &
  typeof cli);

type WithoutPluralForm<Key> = Key extends `${infer Base}.${"one" | "other"}` ? Base : Key;

/** A message with plural forms is stored as `key.one` and `key.other`, and asked for as `key`. */
export type MessageKey = StoredKey | WithoutPluralForm<StoredKey>;
