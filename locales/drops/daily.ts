import { HINT_CLICKS } from "../../core/drops/attempts.ts";

const en = {
  rule: `Every click counts, even undone or before a restart, and a hint adds ${HINT_CLICKS}. Time breaks a tie. With the preview, a result is not placed.`,
  previewWarning: "With the preview, this result is listed but not placed. Ask again to use it.",
  par: (par: number): string => `par ${par}`,
  strip: "Each square is a click: white burst nothing, and blue, green and purple are ever longer chains.",
  counted: (clicks: number): string =>
    clicks > 0 ? `Counted so far: ${clicks}.` : `Undone clicks count, and a hint adds ${HINT_CLICKS}.`,
};

const zh: typeof en = {
  rule: `每一步都算，撤销的和重来之前的也算；一次提示加 ${HINT_CLICKS} 步。步数相同比用时。用了预览，成绩不计名次。`,
  previewWarning: "用了预览，这次的成绩就不计名次。再按一次才开启。",
  par: (par) => `最少 ${par} 步`,
  strip: "每格是一步：白色没有爆开，蓝、绿、紫的连锁一个比一个长。",
  counted: (clicks) =>
    clicks > 0 ? `已计 ${clicks} 步。` : `撤销的步数也算，一次提示加 ${HINT_CLICKS} 步。`,
};

export const dropsDailyText = { en, zh };
