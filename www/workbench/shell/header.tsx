import { ArrowRight, Globe } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useT } from "../../i18n/context";
import { siteName } from "../../net/address";

interface AddressFormProps {
  origin?: string;
  /** Returns false if the text is neither an address nor a share link. */
  onAddress(typed: string): boolean;
}

export function AddressForm({ origin, onAddress }: AddressFormProps): JSX.Element {
  const t = useT();
  const shown = origin ? siteName(origin) : "";
  const [typed, setTyped] = useState(shown);
  useEffect(() => setTyped(shown), [shown]);
  const submit = (event: JSX.TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (onAddress(typed.trim())) return;
    const input = event.currentTarget.querySelector("input");
    input?.setCustomValidity(t("workbench.address.invalid"));
    input?.reportValidity();
  };
  const type = ({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void => {
    currentTarget.setCustomValidity("");
    setTyped(currentTarget.value);
  };
  return (
    <form class="address" onSubmit={submit}>
      <Globe size={15} aria-hidden="true" />
      <input
        inputMode="url"
        autocapitalize="off"
        spellcheck={false}
        aria-label={t("workbench.address.label")}
        placeholder={t("workbench.address.label")}
        value={typed}
        onInput={type}
      />
      <button
        type="submit"
        class="button quiet"
        aria-label={t("workbench.address.load")}
        title={t("workbench.address.load")}
      >
        <ArrowRight size={15} aria-hidden="true" />
      </button>
    </form>
  );
}

interface HeaderProps extends AddressFormProps {
  onHome(): void;
  children: ComponentChildren;
}

export function Header({ origin, onAddress, onHome, children }: HeaderProps): JSX.Element {
  const t = useT();
  useEffect(() => {
    document.title = origin ? `${siteName(origin)} · Robotscope` : t("workbench.title");
  }, [origin, t]);
  return (
    <header class="top-bar">
      <button type="button" class="button quiet brand" title={t("workbench.home")} onClick={onHome}>
        <img src="icons/icon.svg" alt="" width="22" height="22" />
        Robotscope
      </button>
      <AddressForm origin={origin} onAddress={onAddress} />
      <div class="top-actions">{children}</div>
    </header>
  );
}
