// A posted result as it comes back when a stretch of each kind of chat is copied.

const SHORTCODES = {
  "🟩": ":large_green_square:",
  "🟨": ":large_yellow_square:",
  "🟥": ":large_red_square:",
  "🟦": ":large_blue_square:",
  "🟪": ":large_purple_square:",
  "⬜": ":white_large_square:",
};
const withShortcodes = (text) => [...text].map((sign) => SHORTCODES[sign] ?? sign).join("");
const LINK = /https?:\/\/\S+/g;
const wrapped = (text, width) =>
  text.split("\n").flatMap((line) => line.match(new RegExp(`.{1,${width}}`, "gu")) ?? [""]);

export const CHAT_APPS = {
  WhatsApp: (text, place) =>
    `\u200e[25/12/2026, 09:1${place % 10}:07] +44 7700 900${place}: ${text}\n[25/12/2026, 09:20:00] Mum: nice 👍`,
  WeChat: (text, place) =>
    `群友${place}  09:1${place % 10}\n${text}\n\n群友9\n「群友${place}：${text.slice(0, 20)}…」\n- - - - - - -\n厉害[强]`,
  Slack: (text, place) =>
    `colleague${place}  [9:1${place % 10} AM]\n${withShortcodes(text).replace(LINK, (link) => `<${link}|${link.slice(7, link.indexOf("#") + 9)}…>`)} (edited)\n:tada: 2`,
  Discord: (text, place) =>
    `gamer_${place} — Today at 9:1${place % 10} AM\n${withShortcodes(text).replaceAll("large_", "").replace(LINK, "<$&>")}`,
  "a mail reply": (text, place) =>
    [
      `On Fri, 25 Dec 2026 at 09:1${place % 10}, <friend${place}@example.org> wrote:`,
      ...wrapped(text, 38).map((line) => `> > ${line}`),
    ].join("\r\n"),
};

export const chatOf = (app, texts) => texts.map(CHAT_APPS[app]).join("\n");
