/** Hands a small file to the browser's downloads. Its address holds the data, so it outlives a closing popup. */
export function download(name: string, contents: BlobPart): void {
  const reader = new FileReader();
  reader.onload = () =>
    Object.assign(document.createElement("a"), { href: reader.result, download: name }).click();
  reader.readAsDataURL(new Blob([contents], { type: "application/octet-stream" }));
}
