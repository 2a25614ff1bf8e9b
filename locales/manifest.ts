/** What the browser itself shows about the extension, by its locale. A description may have 132 characters. */
export const manifestText = {
  en: {
    name: "Dropsweeper",
    description:
      "No-guess Minesweeper and Ten Drops, in your toolbar and on every new tab. Instant, fair, offline, no tracking.",
    popupName: "Dropsweeper Popup",
    popupDescription:
      "No-guess Minesweeper and Ten Drops in your toolbar. Instant, fair, offline, no tracking. Leaves your new tab alone.",
  },
  zh_CN: {
    name: "滴水扫雷",
    description:
      "无猜扫雷加十滴水，点开工具栏或新标签页就能玩。随关随存，连胜同步，离线可用，没有广告和追踪。",
    popupName: "滴水扫雷（弹窗版）",
    popupDescription:
      "无猜扫雷加十滴水，点开工具栏就能玩，不改动新标签页。随关随存，连胜同步，离线可用，没有广告和追踪。",
  },
};
