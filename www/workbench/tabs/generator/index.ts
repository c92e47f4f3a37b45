import type { Tab } from "../tab";
import { GeneratorPanel } from "./panel";
import { type GeneratorModel, type Proposal, useGenerator } from "./use-generator";

export const generatorTab: Tab<Proposal | undefined, GeneratorModel> = {
  id: "generator",
  label: "workbench.tab.generator",
  useModel: useGenerator,
  Panel: GeneratorPanel,
};
