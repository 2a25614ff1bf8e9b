import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface SegmentsProps<Value extends string> {
  label: string;
  /** Each choice's name, in the order shown. */
  names: Readonly<Record<Value, string>>;
  value: Value;
  onPick(value: Value): void;
}

/** A few choices side by side, as radio buttons. */
export function Segments<Value extends string>({ label, names, value, onPick }: SegmentsProps<Value>): VNode {
  const group = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {(Object.keys(names) as Value[]).map((choice) => (
        <label key={choice}>
          <input type="radio" name={group} checked={choice === value} onChange={() => onPick(choice)} />
          {names[choice]}
        </label>
      ))}
    </div>
  );
}

export function Switch({
  label,
  isOn,
  onSwitch,
}: {
  label: string;
  isOn: boolean;
  onSwitch(isOn: boolean): void;
}): VNode {
  return (
    <label class="setting">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={isOn}
        checked={isOn}
        onChange={(event) => onSwitch(event.currentTarget.checked)}
      />
    </label>
  );
}
