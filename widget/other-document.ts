type WithRegistry = { customElementRegistry?: unknown };

/**
 * Chromium leaves a moved shadow root with its old document's registry of custom elements. Preact hands the
 * parent to `createElementNS` to pass that registry on, and the new document refuses it. So for parents inside
 * this root, and for no other call, the document is made to ignore them.
 */
export function allowDrawing(root: ShadowRoot): void {
  const page = root.ownerDocument;
  if ((root as WithRegistry).customElementRegistry === (page as WithRegistry).customElementRegistry) return;
  const create = page.createElementNS as (namespace: string, name: string, options?: unknown) => Element;
  page.createElementNS = ((namespace: string, name: string, options?: Partial<Node>) =>
    create.call(page, namespace, name, options?.getRootNode?.() === root ? undefined : options)) as never;
}
