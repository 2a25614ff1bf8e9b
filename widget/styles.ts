// The build turns imported .css files into calls of `addStyles`. A constructed sheet needs no
// inline <style>, which a strict policy refuses, and a late addition reaches every element at once.

let styles = "";
let sheet: CSSStyleSheet | undefined;

export function addStyles(css: string): void {
  styles += css;
  sheet?.replaceSync(styles);
}

/** Made on first use, since a server has no such class. */
export function sharedSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
  }
  return sheet;
}
