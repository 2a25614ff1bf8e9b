import { noticeText } from "../locales/notices.ts";
import { widgetText } from "../locales/widget.ts";
import type { Notice } from "../state/environment.ts";
import type { Language } from "../state/services.ts";
import type { AttributeFault } from "./attributes.ts";
import type { GameFaults } from "./game.ts";

export function faultSentence(
  { attribute, allowed }: AttributeFault,
  own: GameFaults,
  language: Language,
): string {
  const text = widgetText[language];
  if (typeof allowed === "string")
    return own[allowed]?.[language] ?? text.sentences[allowed as keyof typeof text.sentences];
  return "min" in allowed ? text.range(attribute, allowed.min, allowed.max) : text.oneOf(attribute, allowed);
}

export const noticeSentence = (notice: Notice, language: Language): string => noticeText[language][notice];
