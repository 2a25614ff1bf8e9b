// Runs before the first paint.
try {
  const { today } = document.currentScript.dataset;
  // A new tab that will show Today asks for that code now, beside the first script rather than after it.
  if (today && JSON.parse(localStorage.device).newTab === "today")
    for (const href of today.split(" "))
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
} catch {
  // With nothing cached, the app fetches Today if it needs it.
}
// No frame may be drawn in the wrong theme.
try {
  const summary = localStorage[`${document.currentScript.dataset.cache ?? ""}summary`];
  document.documentElement.dataset.theme = JSON.parse(summary).settings.theme ?? "system";
} catch {
  // With nothing cached, the system's theme stands until the app has read the store.
}
