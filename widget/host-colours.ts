/** How light a computed `color(srgb …)` is, from 0 to 1. Undefined if it is mostly transparent. */
function lightness(colour: string): number | undefined {
  const [red, green, blue, alpha = 1] = (colour.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);
  return blue === undefined || alpha < 0.5 ? undefined : 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** Mixing a colour with itself makes the browser compute it in sRGB, however it was written. */
const inSrgb = (property: string): string => `color-mix(in srgb, var(${property}), var(${property}))`;

function addProbe(root: ShadowRoot, onChange: () => void): HTMLElement {
  const probe = document.createElement("i");
  probe.className = "colour-probe";
  // The transition's end is the only sign that a page's styles have changed.
  probe.style.cssText = `all: initial; position: absolute; color-scheme: light dark; color: transparent; transition: 1ms;
    background-color: ${inSrgb("--dropsweeper-background")}; outline-color: ${inSrgb("--dropsweeper-text")}`;
  probe.ontransitionend = onChange;
  return root.appendChild(probe);
}

/** The theme whose other colours suit the background, or else the text, that the page has set. */
export function themeForHostColours(root: ShadowRoot, onChange: () => void): "light" | "dark" | undefined {
  const style = getComputedStyle(root.querySelector(".colour-probe") ?? addProbe(root, onChange));
  const text = lightness(style.outlineColor);
  const background = lightness(style.backgroundColor) ?? (text === undefined ? undefined : 1 - text);
  if (background === undefined) return undefined;
  return background > 0.5 ? "light" : "dark";
}
