import type { GameName } from "../core/games.ts";
import type { Embed } from "./embed.tsx";
import { ATTRIBUTES, NUMBERS, propertyOf } from "./names.ts";
import type { ErrorDetail } from "./types.ts";

type Load = () => Promise<{ embedIn(element: HTMLElement): Embed }>;

function mirror(attribute: string): PropertyDescriptor & ThisType<HTMLElement> {
  return {
    configurable: true,
    enumerable: true,
    get() {
      const value = this.getAttribute(attribute);
      if (value && NUMBERS.includes(attribute)) return Number(value);
      return value === "" && attribute === "daily" ? true : value;
    },
    set(value: unknown) {
      if (value == null || value === false) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value === true ? "" : [value].flat().join("/"));
    },
  };
}

/** Registers a game's element, which fetches the game once it is in the page. On a server, or a second time, it does nothing. */
export function define(name: GameName, load: Load): void {
  const tag = `dropsweeper-${name}`;
  if (!globalThis.customElements || customElements.get(tag)) return;
  const attributes = ATTRIBUTES[name];
  // Every element has a `lang` property already.
  const mirrored = attributes.filter((attribute) => attribute !== "lang");

  class GameElement extends HTMLElement {
    static observedAttributes = attributes;
    #embed?: Embed;

    async #loaded(): Promise<Embed> {
      const { embedIn } = await load();
      this.#embed ??= embedIn(this);
      return this.#embed;
    }

    connectedCallback(): void {
      // A property that was set before the upgrade hides its accessor.
      for (const property of mirrored.map(propertyOf) as (keyof this)[]) {
        if (!Object.hasOwn(this, property)) continue;
        const value = this[property];
        delete this[property];
        this[property] = value;
      }
      this.#loaded().then(
        (embed) => embed.update(),
        (error) => {
          const detail: ErrorDetail = { message: `${error}` };
          this.dispatchEvent(new CustomEvent("dropsweeper-error", { detail, bubbles: true, composed: true }));
        },
      );
    }

    disconnectedCallback(): void {
      this.#embed?.update();
    }

    attributeChangedCallback(): void {
      this.#embed?.update();
    }

    restart(): void {
      this.#embed?.restart();
    }

    save(): string | null {
      return this.#embed?.save() ?? null;
    }

    restore(saved: string): Promise<void> {
      return this.#loaded().then((embed) => embed.restore(saved));
    }
  }

  for (const attribute of mirrored) {
    Object.defineProperty(GameElement.prototype, propertyOf(attribute), mirror(attribute));
  }
  customElements.define(tag, GameElement);
}
