import type { VNode } from "preact";

/** Still water along the foot of Today. */
export function Waves(): VNode {
  return (
    <svg class="waves" viewBox="0 0 120 20" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 6C18-2 34 2 56 7s42 1 64-5v18H0Z" />
      <path d="M0 11c20 5 38 2 58-2s42-2 62 3v8H0Z" />
      <path d="M0 17c24-6 44-3 64-1s38 1 56-2v6H0Z" />
    </svg>
  );
}
