import { FolderOpen } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { filesWithin } from "./dropped-files";
import "./drop-zone.css";

interface DropZoneProps {
  onFiles(files: [File, ...File[]]): void;
  /** `drop-box` draws a dashed frame at all times. */
  class?: string;
  /** A dropped folder stands for the files in it. */
  folders?: boolean;
  children: ComponentChildren;
}

/** An area that takes dropped files. Put a `FileButton` in it for those who do not drag. */
export function DropZone({ onFiles, class: className = "", folders, children }: DropZoneProps): JSX.Element {
  const [over, setOver] = useState(false);
  const hover = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files") || isForDialog(event)) return;
    event.preventDefault();
    setOver(true);
  };
  // Handled in the capture phase, or the editor would insert the file's text at the drop point.
  const drop = (event: DragEvent): void => {
    setOver(false);
    const [first, ...rest] = event.dataTransfer?.files ?? [];
    if (!first || isForDialog(event)) return;
    event.preventDefault();
    event.stopPropagation();
    // A folder that is empty or cannot be listed is passed on as it is, so that its reader names it.
    const pass = ([one, ...others]: File[] = []): void => onFiles(one ? [one, ...others] : [first, ...rest]);
    if (folders && event.dataTransfer) filesWithin(event.dataTransfer).then(pass, () => pass());
    else pass();
  };
  return (
    <div
      class={`drop-zone ${className}`}
      data-over={over}
      onDragOverCapture={hover}
      onDragLeaveCapture={() => setOver(false)}
      onDropCapture={drop}
    >
      {children}
    </div>
  );
}

/** A dialog that opens from within a zone is no part of it. */
function isForDialog({ target, currentTarget }: DragEvent): boolean {
  const [inner, outer] = [target, currentTarget].map((it) => (it as Element).closest("dialog"));
  return inner !== outer;
}

interface FileButtonProps {
  onFiles(files: [File, ...File[]]): void;
  label: string;
  accept?: string;
  multiple?: boolean;
  /** Chooses a folder, and gives all files in it. */
  folder?: boolean;
  class?: string;
  /** Of the hidden input, which a test uploads to. */
  testId?: string;
}

export function FileButton(props: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const choose = ({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void => {
    const [first, ...rest] = currentTarget.files ?? [];
    // So that choosing the same file again is a change too.
    currentTarget.value = "";
    if (first) props.onFiles([first, ...rest]);
  };
  return (
    <>
      <button type="button" class={`button ${props.class ?? ""}`} onClick={() => input.current?.click()}>
        <FolderOpen size={15} aria-hidden="true" />
        {props.label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={props.accept}
        multiple={props.multiple}
        {...(props.folder && { webkitdirectory: true })}
        data-testid={props.testId}
        onChange={choose}
      />
    </>
  );
}

/** Stops the browser from opening a file that is dropped outside a zone. Returns a function to undo that. */
export function keepStrayDrops(): () => void {
  const listening = new AbortController();
  const refuse = (event: DragEvent): void => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = "none";
  };
  addEventListener("dragover", refuse, { signal: listening.signal });
  return () => listening.abort();
}
