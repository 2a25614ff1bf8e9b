/** Where `scrollend` is missing, a glide counts as over once it has not moved for this long. */
const STILL_MS = 250;

/**
 * Follows the scrolling that fingers cause, of a board or of anything around it, until `signal` aborts.
 * The function that it returns says whether something was still gliding at an event's time.
 */
export function watchTouchScroll(
  board: HTMLElement,
  onScroll: () => void,
  signal: AbortSignal,
): (event: Event) => boolean {
  let isByTouch = false;
  let stillAt = 0;
  const page = board.ownerDocument;
  const options = { signal, capture: true, passive: true };
  // A browser mostly cancels the pointer when it scrolls, but a quick flick on a busy page may only move.
  for (const name of ["pointercancel", "touchmove"])
    page.addEventListener(name, () => (isByTouch = true), options);
  page.addEventListener("pointerdown", () => (isByTouch = false), options);

  function onMove({ timeStamp }: Event): void {
    if (!isByTouch) return;
    stillAt = timeStamp + STILL_MS;
    onScroll();
  }
  function onEnd({ timeStamp }: Event): void {
    isByTouch = false;
    stillAt = Math.min(stillAt, timeStamp);
  }
  // Scroll events do not leave a shadow root.
  for (const root of [board.getRootNode(), page]) {
    root.addEventListener("scroll", onMove, options);
    root.addEventListener("scrollend", onEnd, options);
  }
  return ({ timeStamp }) => timeStamp < stillAt;
}
