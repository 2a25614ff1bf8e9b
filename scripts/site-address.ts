/** Where the static site is published, from `DROPSWEEPER_SITE`. Empty when it is not: a board is then shared by its code alone. */
export function siteAddress(): string {
  const setting = process.env.DROPSWEEPER_SITE?.trim();
  if (!setting) return "";
  if (!/^https?:\/\//i.test(setting) || !URL.canParse(setting)) {
    throw new Error(
      `DROPSWEEPER_SITE is "${setting}". It must be an address such as https://example.org/games/.`,
    );
  }
  const { origin, pathname } = new URL(setting);
  return origin + pathname.replace(/\/?(index\.html)?$/, "/");
}

/** What every build of the app is told. */
export const buildSettings = (): Record<string, string> => ({
  "import.meta.env.SITE_ADDRESS": JSON.stringify(siteAddress()),
});
