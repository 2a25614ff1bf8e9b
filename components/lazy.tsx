import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";

export type Lazy<Props> = ((props: Props) => VNode | null) & { preload(): void };

/** A component that is fetched when first drawn, or by `preload`. A failed fetch is tried again next time. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): Lazy<Props> {
  const loaded = signal<ComponentType<Props>>();
  let isLoading = false;
  function preload(): void {
    if (isLoading) return;
    isLoading = true;
    load().then(
      (component) => {
        loaded.value = component;
      },
      () => {
        isLoading = false;
      },
    );
  }
  function Placeholder(props: Props): VNode | null {
    const Loaded = loaded.value;
    preload();
    return Loaded ? <Loaded {...props} /> : null;
  }
  return Object.assign(Placeholder, { preload });
}
