import type { VNode } from "preact";
import "./drop.css";

/** A drop of 1 to 4 units, or of 5 in the moment before it bursts. It is as wide as `--side` allows. */
export const Drop = ({ water }: { water: number }): VNode => (
  <i class="drop" data-water={water} aria-hidden="true">
    <b>{water}</b>
  </i>
);
