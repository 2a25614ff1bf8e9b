/** Each is told when one of the game's later files cannot be fetched. */
export const failedLoadListeners = new Set<() => void>();

const retried = new Map<string, Promise<unknown>>();
let tries = 0;

/**
 * The build makes every failed `import()` call this with its file. Most browsers remember a failed address
 * until the page is reloaded, so it asks under a new one. Later files import their game's by its name, so a
 * game's new address is a new spelling of its folder.
 */
export function importAgain(file: string): Promise<unknown> {
  const address = file.includes("-game-") ? `./${"/".repeat(++tries)}${file}` : `./${file}?${++tries}`;
  const again =
    retried.get(file) ??
    import(address).catch((error) => {
      retried.delete(file);
      for (const listener of failedLoadListeners) listener();
      throw error;
    });
  retried.set(file, again);
  return again;
}
