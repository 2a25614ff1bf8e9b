import type { VNode } from "preact";
import { cleanName } from "../../core/friends/result.ts";

interface NameFieldProps {
  readonly name: string;
  readonly label?: string;
  readonly placeholder: string;
  onName(name: string): void;
}

/** Takes a player's name when the field is left, and shows it as it will be kept. */
export function NameField({ name, label, placeholder, onName }: NameFieldProps): VNode {
  function take(field: HTMLInputElement): void {
    field.value = cleanName(field.value);
    if (field.value !== name) onName(field.value);
  }
  return (
    <input
      class="name-field"
      dir="auto"
      autocomplete="off"
      enterkeyhint="done"
      aria-label={label}
      placeholder={placeholder}
      defaultValue={name}
      onChange={({ currentTarget }) => take(currentTarget)}
      // Escape closes the dialog without leaving the field.
      onKeyDown={({ key, isComposing, currentTarget }) =>
        key === "Escape" && !isComposing && take(currentTarget)
      }
    />
  );
}
