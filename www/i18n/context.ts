import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { createTranslator, type Translator } from "./translator";

export const TranslatorContext = createContext<Translator>(createTranslator("en", {}));

export function useT(): Translator {
  return useContext(TranslatorContext);
}
