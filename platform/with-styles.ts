const loading = new Map<string, Promise<unknown>>();

function loadSheet(file: string): Promise<unknown> | undefined {
  const href = `/${file}`;
  if (!document.querySelector(`link[href="${href}"]`)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    const loaded = new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = () => {
        // The next import tries again.
        link.remove();
        reject(new Error(`${file} could not be loaded.`));
      };
    });
    loading.set(file, loaded);
    document.head.append(link);
  }
  return loading.get(file);
}

/** The extension's build wraps each `import()` in this, with the style sheets that the module needs. */
export const withStyles = <Module>(load: () => Promise<Module>, sheets: string[] = []): Promise<Module> =>
  Promise.all(sheets.map(loadSheet)).then(load);
