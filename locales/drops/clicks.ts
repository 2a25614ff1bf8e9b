// An element's first file holds this, so it stands apart from the other words for results.
export const clicksText = {
  en: (count: number): string => (count === 1 ? "1 click" : `${count} clicks`),
  zh: (count: number): string => `${count} 步`,
};
