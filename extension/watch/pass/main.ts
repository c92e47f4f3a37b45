import { runPass } from "./pass";

globalThis.runWatchPass = runPass;
