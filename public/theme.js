// Runs before the first paint, so that no frame is drawn in the wrong theme.
try {
  const summary = localStorage[`${document.currentScript.dataset.cache ?? ""}summary`];
  document.documentElement.dataset.theme = JSON.parse(summary).settings.theme ?? "system";
} catch {
  // With nothing cached, the system's theme stands until the app has read the store.
}
