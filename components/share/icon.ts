export const SHARE_ICON =
  "M12 15V4M8 7.5 12 4l4 3.5M8 11H7a2 2 0 0 0-2 2v5a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-5a2 2 0 0 0-2-2h-1";
