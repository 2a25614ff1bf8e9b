/**
 * A translator puts a node of its own in place of a text node, which the views would go on changing unseen.
 * This puts that text node back beside the translation, empty. When a view next changes or removes it, the
 * translation is out of date, and goes.
 */
export function surviveTranslation(root: Node): void {
  const translations = new WeakMap<Node, ChildNode>();
  const observer = new MutationObserver((records) => {
    const added = new Set(records.flatMap(({ addedNodes }) => [...addedNodes]));
    for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
      for (const node of [target, ...removedNodes]) {
        const translation = translations.get(node);
        translation?.remove();
        if (translations.delete(node) || node.nodeType !== 3 || node === target || node.parentNode) continue;
        // A view never adds and removes in one step, and makes no <font>.
        const replacement = (addedNodes[0] ??
          [previousSibling, nextSibling].find((near) => near?.nodeName === "FONT" && added.has(near))) as
          | ChildNode
          | undefined;
        if (!replacement?.parentNode) continue;
        node.nodeValue = "";
        replacement.before(node);
        translations.set(node, replacement);
      }
    }
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
