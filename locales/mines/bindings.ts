import type { BoundAction } from "../../core/mines/bindings.ts";
import type { KeyUse } from "../../core/mines/rebind.ts";

const en = {
  title: "Keys",
  about:
    "Pick a field and press a key. Backspace empties it. Keys act on the cell under the pointer, or on the cursor.",
  actions: { open: "Open", flag: "Flag", chord: "Chord", restart: "New game" } satisfies Record<
    BoundAction,
    string
  >,
  field: (action: string, place: number): string => `${action}, ${place === 0 ? "first" : "second"} key`,
  none: "None",
  space: "Space",
  clash: (key: string, use: string): string => `${key} is taken: it ${use}.`,
  combination: "Press one key, without Ctrl, Alt or ⌘.",
  bound: (key: string, action: string): string => `${action}: ${key}`,
  uses: {
    open: "opens a cell",
    flag: "flags a cell",
    chord: "chords",
    restart: "starts a new game",
    move: "moves the cursor",
    preset: "picks a size",
    hint: "gives a hint",
    odds: "shows the odds",
    jump: "jumps to a number",
    readAloud: "reads the board aloud",
    pause: "pauses",
    undo: "undoes",
    retry: "retries the board",
    zoom: "zooms",
    hide: "hides the game",
    keyList: "lists the keys",
    browser: "belongs to the browser",
  } satisfies Record<KeyUse, string>,
  restore: "Restore default keys",
  restored: "The default keys are back.",
  /** In the list of keys. */
  does: {
    open: "Open the cell under the pointer or the cursor; on a number, chord",
    flag: "Flag it",
    chord: "Chord: open all around a number that has its flags",
    restart: "New game; U takes it back until its first move",
  } satisfies Record<BoundAction, string>,
};

const zh: typeof en = {
  title: "按键",
  about: "点一个框，再按要用的键；按退格键清空。按键作用于鼠标所指或光标所在的格子。",
  actions: { open: "翻开", flag: "插旗", chord: "翻开周围", restart: "新一局" },
  field: (action, place) => `${action}，第${place === 0 ? "一" : "二"}个键`,
  none: "无",
  space: "空格",
  clash: (key, use) => `${key} 已被占用：${use}。`,
  combination: "请只按一个键，不要带 Ctrl、Alt 或 ⌘。",
  bound: (key, action) => `${action}：${key}`,
  uses: {
    open: "翻开格子",
    flag: "插旗",
    chord: "翻开周围",
    restart: "开新一局",
    move: "移动光标",
    preset: "切换难度",
    hint: "提示",
    odds: "显示概率",
    jump: "跳到数字",
    readAloud: "朗读盘面",
    pause: "暂停",
    undo: "悔一步",
    retry: "重玩本局",
    zoom: "缩放",
    hide: "隐藏游戏",
    keyList: "显示按键表",
    browser: "浏览器要用",
  },
  restore: "恢复默认按键",
  restored: "已恢复默认按键。",
  does: {
    open: "翻开鼠标所指或光标所在的格子；在数字上则翻开周围",
    flag: "给它插旗",
    chord: "数字的旗插够后，翻开它的周围",
    restart: "新一局；走第一步之前可按 U 回到上一局",
  },
};

export const bindingsText = { en, zh };
