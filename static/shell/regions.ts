import type { Region } from "./protocol.ts";

/** An element that the page is known to have. */
export function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** Changes a region in place, so that what stays keeps its focus and its scroll position. */
export function placeRegion({ id, html }: Region): void {
  placeElement(element(id), html);
  for (const dialog of element(id).querySelectorAll("dialog")) if (!dialog.open) dialog.showModal();
}

/** Changes an element and its content in place. */
function placeElement(shown: Element, html: string): void {
  const wanted = parse(html).firstChild;
  if (wanted) patch(shown, wanted);
}

/** Changes an element's content in place, so that the browser lays out only what differs. */
export function placeContent(parent: Element, html: string): void {
  patchChildren(parent, parse(html));
}

function parse(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

function patch(node: ChildNode, wanted: ChildNode): void {
  if (node.isEqualNode(wanted)) return;
  if (node.nodeName !== wanted.nodeName || (node as Element).id !== (wanted as Element).id) {
    node.replaceWith(wanted);
  } else if (node instanceof Element && wanted instanceof Element) {
    patchAttributes(node, wanted);
    patchChildren(node, wanted);
    patchControl(node);
  } else {
    node.nodeValue = wanted.nodeValue;
  }
}

// Once a control has been used, its attributes no longer set what it shows.
function patchControl(node: Element): void {
  if (node instanceof HTMLOptionElement) node.selected = node.defaultSelected;
  if (node instanceof HTMLInputElement && node.type === "checkbox") node.checked = node.defaultChecked;
  else if (node instanceof HTMLInputElement && node.type !== "file" && node !== document.activeElement) {
    node.value = node.defaultValue;
  }
}

function patchAttributes(node: Element, wanted: Element): void {
  if (node instanceof HTMLDialogElement || node instanceof HTMLDetailsElement)
    wanted.toggleAttribute("open", node.open);
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
}

function patchChildren(node: Element, wanted: Node): void {
  const children = [...node.childNodes];
  const wantedChildren = [...wanted.childNodes];
  for (const extra of children.slice(wantedChildren.length)) extra.remove();
  wantedChildren.forEach((wantedChild, i) => {
    const child = children[i];
    if (child) patch(child, wantedChild);
    else node.append(wantedChild);
  });
}
