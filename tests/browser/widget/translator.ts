/**
 * Runs in the page. Like Chrome's translator, it puts two <font>s in place of each text node, and goes on doing
 * so as the page changes. It leaves the words as they are.
 */
export function translate(root, _element, heedsNo) {
  function swapAll() {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const [place, text] of texts.entries()) {
      if (!text.data.trim() || text.parentElement.closest(heedsNo ? "font, [translate=no]" : "font"))
        continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = text.data;
      if (place % 2 === 0) text.replaceWith(font);
      else {
        text.before(font);
        text.remove();
      }
    }
  }
  swapAll();
  setInterval(swapAll, 100);
}
