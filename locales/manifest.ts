/** What the browser itself shows about the extension, by its locale. A description may have 132 characters. */
export const manifestText = {
  en: {
    name: "Dropsweeper",
    description:
      "No-guess Minesweeper and Ten Drops in a popup and, on a computer, on your new tab. Instant, fair, offline, no tracking.",
    popupName: "Dropsweeper Popup",
    popupDescription:
      "No-guess Minesweeper and Ten Drops in a popup. Instant, fair, offline, no tracking. Leaves your new tab alone.",
    siteDescription:
      "No-guess Minesweeper and Ten Drops, with daily puzzles. Instant, fair, offline, no tracking.",
  },
  zh_CN: {
    name: "滴水扫雷",
    description:
      "无猜扫雷加十滴水，点开图标就能玩，电脑上还能放在新标签页。随关随存，连胜同步，离线可用，没有广告和追踪。",
    popupName: "滴水扫雷（弹窗版）",
    popupDescription:
      "无猜扫雷加十滴水，点开图标就能玩，不改动新标签页。随关随存，连胜同步，离线可用，没有广告和追踪。",
    siteDescription: "无猜扫雷加十滴水，每天都有新题。随关随存，离线可用，没有广告和追踪。",
  },
};
