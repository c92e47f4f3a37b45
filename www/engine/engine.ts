import type { PageReaders } from "../pages/readers";
import { type Call, connect, type Remote, remote } from "./connection";
import { type FilePair, versionedCalls } from "./versioned-calls";
import type { ListsApi } from "./worker/lists";
import type { EngineConstants, FilesApi, GeneralApi, SetupApi } from "./worker/main";

/** The calls that read the open files, bound to one version of them. */
export type FileCalls = Remote<FilesApi> & { lists: Remote<Pick<ListsApi, "begin">> };

interface EngineMembers extends EngineConstants {
  /** Differs for each worker. What an earlier worker held, such as a list, is gone. */
  workerId: number;
  /** Every call rejects. */
  crashed: boolean;
  lists: Remote<Omit<ListsApi, "begin">>;
  pages: Remote<PageReaders>;
  about(files: FilePair): FileCalls;
}

/** The core, in its worker. Calls are taken in the order in which they were made. */
export type Engine = Remote<GeneralApi> & EngineMembers;

let lastWorkerId = 0;

/** Hands `onChange` the engine once it runs, and a new object if it crashes, so that every view asks again. */
export async function startEngine(signal: AbortSignal, onChange: (engine: Engine) => void): Promise<void> {
  let members: EngineMembers | undefined;
  const call = connect(signal, () => members && announce({ ...members, crashed: true }));
  const unversioned: Call = async (path, args) => (await call(path, args)).value;
  const announce = (next: EngineMembers): void =>
    onChange(remote<GeneralApi, EngineMembers>(unversioned, [], next));
  const bind = versionedCalls(call);

  members = {
    ...(await remote<SetupApi>(unversioned, [], {}).start()),
    workerId: ++lastWorkerId,
    crashed: false,
    lists: remote<ListsApi>(unversioned, ["lists"], {}),
    pages: remote<PageReaders>(unversioned, ["pages"], {}),
    about(files) {
      const versioned = bind(files);
      const lists = remote<ListsApi>(versioned, ["lists"], {});
      return remote<FilesApi, Pick<FileCalls, "lists">>(versioned, [], { lists });
    },
  };
  announce(members);
}
