import type { VNode } from "preact";
import { gameNames } from "../../core/games.ts";
import { formatSlot } from "../../core/slot.ts";
import { appText } from "../../locales/app.ts";
import { useApp, useServices, useText } from "../context.ts";
import { Icon, IconButton } from "../icon.tsx";
import { Brand } from "./brand.tsx";
import { GAME_ENTRIES } from "./games.ts";
import { Totals } from "./totals.tsx";

const MENU_ICON = "M4.5 7h15m-15 5h15m-15 5h15";
const MOON_ICON = "M19.5 14.5A8 8 0 1 1 9.5 4.5c-1.5 6.5 3.5 11.5 10 10Z";
const TAB_ICON = "M14 4h6v6m0-6-9 9m7 1v4a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2h4";

export function Header({ onQuiet }: { onQuiet(): void }): VNode {
  const app = useApp();
  const text = useText(appText);
  const language = useServices().language.value;
  const { slot } = app.visit.value;
  return (
    <header>
      <Brand />
      <nav aria-label={text.pickGame}>
        {gameNames().map((game) => (
          <button
            type="button"
            key={game}
            aria-current={game === slot.game}
            onClick={() => app.go(app.lastSlot(game))}
          >
            {GAME_ENTRIES[game].title[language]}
          </button>
        ))}
      </nav>
      <Totals />
      {app.surface === "newtab" && <IconButton d={MOON_ICON} label={text.quiet} onClick={onQuiet} />}
      {app.surface === "popup" && (
        <a
          class="tool"
          href={`${app.tabPage}#${formatSlot(slot)}`}
          target="_blank"
          rel="noopener"
          title={text.openInTab}
          aria-label={text.openInTab}
        >
          <Icon d={TAB_ICON} />
        </a>
      )}
      <IconButton
        d={MENU_ICON}
        label={text.more}
        onClick={() => {
          app.dialog.value = { name: "more" };
        }}
      />
    </header>
  );
}
