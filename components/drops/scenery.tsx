import type { VNode } from "preact";
import type { Scenery as Name } from "../../core/drops/journey.ts";
import "./scenery.css";

const SEA = "q5-3 10 0t10 0 10 0 10 0 10 0 10 0V60H0Z";

/** Three layers on a square of 60: the farthest, the middle and the nearest. */
const LAYERS: Record<Name, readonly [string, string, string]> = {
  pond: [
    "M0 20Q14 10 28 17T60 13V60H0Z",
    "M14 37l9-3a10 4.5 0 1 0 1 4Zm31-9 7-3a8 3.5 0 1 0 1 4Zm-6 24 10-4a12 5 0 1 0 2 5Z",
    "M1 60Q3 42 0 28q5 14 4 32Zm4 0q0-14 6-24-4 12-3 24Zm48 0q1-12-3-20 6 8 6 20Zm4 0q-1-18 3-30v30Z",
  ],
  brook: [
    "M0 19Q10 5 24 15T60 9V60H0Z",
    "M31 18C14 27 44 31 24 41 10 48 8 54 6 60h36C34 50 56 45 46 33 40 26 27 25 35 18Z",
    "M2 34 7 20l5 14H8v4H6v-4Zm47-6 5-15 5 15h-4v4h-2v-4Z",
  ],
  glacier: [
    "M0 32 12 11l9 13L34 4l14 22 6-9 6 10v33H0Z",
    "M12 11l5 7-4-1-3 3-2-2Zm22-7 7 11-5-2-3 5-3-4-3 1ZM0 42q20-6 34-1t26-2v21H0Z",
    "M3 57l5-10 6 3 4 7Zm34 0 6-13 7 5 3-2 4 10Z",
  ],
  harbour: [
    "M46 13 0 2v20Z",
    `M0 42${SEA}`,
    "M45 43l2-27h-1v-2h1v-3l3-3 3 3v3h1v2h-1l2 27ZM8 38h22l-4 6H12Zm11-1V20l9 17Zm-2 0H10l7-13Z",
  ],
  reef: [
    "M8 0h8L6 44H0Zm18 0h10l-6 48H18Zm20 0h6l4 40h-8Z",
    "M22 17q7-7 13 0l4-3v7l-4-3q-6 6-13-1Zm30 16q-5-5-10 0l-3-2v5l3-2q5 4 10-1ZM0 54q15-6 30-1t30-2v9H0Z",
    "M9 60V50L3 44v-7h3v6l3 2V33h3v10l4-3v-6h3v8l-7 6v12Zm39 0v-8l-5-4v-5h3v4l2 1v-8h3v9l4-3v-5h3v7l-7 6v6Z",
  ],
  sunset: [
    "M12 38a18 18 0 0 1 36 0Z",
    `M0 38${SEA}`,
    "M16 43h28v1.5H16Zm5 5h18v1.5H21Zm4 5h10v1.5H25ZM8 12q3-2 5 1 2-3 5-1-3 0-5 3-2-3-5-3Zm34-4q2-2 4 1 2-3 4-1-2 0-4 3-2-3-4-3Z",
  ],
  aurora: [
    "M0 22C14 2 26 28 40 10c6-7 14-8 20-6v12c-14-4-16 14-30 14S10 22 0 36Z",
    "M0 50l14-12 10 8 14-13 22 17v10H0Z",
    "M9 3l1 3 3 1-3 1-1 3-1-3-3-1 3-1Zm42 21 1 3 3 1-3 1-1 3-1-3-3-1 3-1ZM28 2l.7 2 2 .7-2 .7-.7 2-.7-2-2-.7 2-.7Z",
  ],
};

/** The picture under a Journey's board. It shows through the cells. */
export function Scenery({ name }: { name: Name }): VNode {
  return (
    <svg
      key={name}
      class={`scenery ${name}`}
      viewBox="0 0 60 60"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {LAYERS[name].map((outline) => (
        <path key={outline} d={outline} />
      ))}
    </svg>
  );
}
