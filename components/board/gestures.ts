/** "primary" is a left click, "secondary" a right click or a long press, and "both" a mouse's chord. */
export type Gesture = "primary" | "tap" | "secondary" | "both";

export interface Press {
  readonly gesture: Gesture;
  readonly cell: number;
}

export interface GestureHandlers {
  /** The cell under an event, if there is one. */
  cellOf(event: Event): number | undefined;
  /** What would happen if the player let go now. */
  onPress(press: Press | undefined): void;
  onGesture(gesture: Gesture, cell: number): void;
}

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const [LEFT_HELD, RIGHT_HELD] = [1, 2];
const LONG_PRESS_MS = 350;
const DRIFT_PX = 24;

/** Turns mouse, touch and pen input on a board into gestures, until `signal` aborts. */
export function hearGestures(board: HTMLElement, handlers: GestureHandlers, signal: AbortSignal): void {
  const { cellOf, onPress, onGesture } = handlers;
  let press: Press | undefined;
  let finger: { x: number; y: number; timer: ReturnType<typeof setTimeout> } | undefined;
  let released: { cell?: number; at: number } = { at: 0 };
  /** Hears the window while a button is down, since it may be let go anywhere. */
  let holding: AbortController | undefined;

  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => board.addEventListener(name, listener, { signal, passive: name.startsWith("touch") });

  function hold(next?: Press): void {
    clearTimeout(finger?.timer);
    finger = undefined;
    holding?.abort();
    press = next;
    onPress(next);
  }

  function release(event: Event): void {
    const held = press;
    hold();
    released = { cell: cellOf(event), at: event.timeStamp };
    if (held && held.cell === released.cell) onGesture(held.gesture, held.cell);
  }

  // Pointer events tell of the first button only, so the mouse is heard through mouse events.
  on("mousedown", (event) => {
    const cell = cellOf(event);
    const { button, buttons, ctrlKey } = event;
    if (cell === undefined || button > RIGHT) return;
    if (button === MIDDLE) event.preventDefault();
    const isChord = button === MIDDLE || (buttons & (LEFT_HELD | RIGHT_HELD)) === (LEFT_HELD | RIGHT_HELD);
    if (!isChord && (button !== LEFT || ctrlKey)) return onGesture("secondary", cell);
    hold({ gesture: isChord ? "both" : "primary", cell });
    holding = new AbortController();
    const whileHeld = { signal: holding.signal, capture: true };
    addEventListener("mouseup", release, whileHeld);
    addEventListener("mouseover", (over) => onPress(cellOf(over) === cell ? press : undefined), whileHeld);
  });
  on("mouseover", (event) => press && onPress(cellOf(event) === press.cell ? press : undefined));
  on("contextmenu", (event) => event.preventDefault());
  // Assistive technology may send a click with no press before it.
  on("click", (event) => {
    const cell = cellOf(event);
    const isEcho = event.detail > 0 || (cell === released.cell && event.timeStamp - released.at < 50);
    if (cell !== undefined && !isEcho) onGesture("tap", cell);
  });

  on("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    // This stops the mouse events that a tap would be echoed as, and still lets the page scroll.
    event.preventDefault();
    const cell = cellOf(event);
    if (cell === undefined || !event.isPrimary) return hold();
    const longPress = (): void => {
      hold();
      onGesture("secondary", cell);
    };
    if (event.button === RIGHT) return longPress();
    hold({ gesture: "tap", cell });
    finger = { x: event.clientX, y: event.clientY, timer: setTimeout(longPress, LONG_PRESS_MS) };
  });
  const drift = ({ clientX, clientY }: Touch | PointerEvent): void => {
    if (finger && Math.hypot(clientX - finger.x, clientY - finger.y) > DRIFT_PX) hold();
  };
  on("pointermove", drift);
  on("pointerup", (event) => finger && release(event));
  // A browser cancels the pointer at a small drift, to scroll. Touch events go on, and so does the long press.
  on("pointercancel", (event) => event.pointerType !== "touch" && hold());
  on("touchmove", (event) => drift(event.touches[0]));
  on("touchend", () => finger && hold());
  on("touchcancel", () => hold());
  signal.addEventListener("abort", () => hold());
}
