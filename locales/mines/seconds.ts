// An element's first file holds this, so it stands apart from the other words for results.
export const secondsText = {
  en: (seconds: string): string => `${seconds} s`,
  zh: (seconds: string): string => `${seconds} 秒`,
};
