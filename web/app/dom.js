// Building elements. Text always goes in as text, never as markup.

import { once } from "./taps.js";

/** @template {Element} E @param {E} element @param {Props} props @param {Child[]} children @returns {E} */
function build(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), reporting(value));
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, String(value));
    else if (value != null && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children */
const nodes = (children) =>
  children.flatMap((child) =>
    child == null || child === false ? [] : child instanceof Node ? child : String(child),
  );

/** @template {keyof HTMLElementTagNameMap} K @param {K} tag @param {Props} props @param {...Child} children */
export const h = (tag, props = {}, ...children) =>
  build(document.createElement(tag), props, children);

/** @template {keyof SVGElementTagNameMap} K @param {K} tag @param {Props} props @param {...Child} children */
export const s = (tag, props = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);

/** The focus stays with the control that has the same `data-key`. @param {Element} element @param {() => void} change */
function keepingFocus(element, change) {
  const focused =
    element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  change();
  const heir = focused && element.querySelector(`[data-key="${CSS.escape(focused)}"]`);
  if (heir instanceof HTMLElement || heir instanceof SVGElement)
    heir.focus({ preventScroll: true });
}

/** Replaces an element's children. @param {Element} element @param {...Child} children */
export const fill = (element, ...children) =>
  keepingFocus(element, () => element.replaceChildren(...nodes(children)));

/**
 * As `fill`, but a child that looks the same stays, and need not be laid out again. They must have no listeners.
 * @param {Element} element @param {...(Element | null | undefined | false)} given
 */
export const refresh = (element, ...given) =>
  keepingFocus(element, () => {
    const children = given.filter((child) => child instanceof Element);
    const old = [...element.children];
    old.slice(children.length).forEach((child) => child.remove());
    children.forEach((child, at) => {
      if (!old[at]) element.append(child);
      else if (!old[at].isEqualNode(child)) old[at].replaceWith(child);
    });
  });

/** @param {string} label @param {(event: Event) => unknown} onclick @param {Props} props */
export const button = (label, onclick, props = {}) =>
  h("button", { type: "button", "data-key": label, onclick, ...props }, label);

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/** @param {string[][]} options Values and their labels. @param {string} value @param {(value: string) => unknown} changed @param {Props} props */
export function select(options, value, changed = () => {}, props = {}) {
  const choices = options.map(([own, label]) =>
    h("option", { value: own, selected: own === value }, label ?? own),
  );
  return h("select", { onchange: (event) => changed(event.target.value), ...props }, ...choices);
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} changed */
export function checkbox(label, checked, changed) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    changed(target.checked);
  return h("label", { class: "check" }, h("input", { type: "checkbox", checked, onchange }), label);
}

/** @param {(event: Event) => unknown} submitted @param {Props} props @param {...Child} children */
export function form(submitted, props, ...children) {
  const submit = once(submitted);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return submit(event);
  };
  return h("form", { onsubmit, ...props }, ...children);
}

/** Shows a short notice until the next one, or until it is dismissed. @param {string} text */
export function notify(text) {
  const box = document.querySelector("#alert");
  const notice = button(text, () => notice.remove());
  box?.replaceChildren(...(text ? [notice] : []));
  setTimeout(() => notice.remove(), 4000 + 60 * text.length);
}

/** @type {Map<unknown, Child[]>} */
const waits = new Map();

/** Says what the app is waiting for, until it is called with the same `cause` and nothing to say. @param {unknown} cause @param {...Child} said */
export function showWait(cause, ...said) {
  if (said.length) waits.set(cause, said);
  else if (!waits.delete(cause)) return;
  const latest = [...waits.values()].at(-1);
  const box = document.querySelector("#waits");
  if (box) fill(box, latest && h("p", {}, ...latest));
}

/** Tells a screen reader. @param {string} text */
export const announce = (text) => document.querySelector("#news")?.replaceChildren(text);

/** `work`, with any failure shown to the reader. @template {unknown[]} A @param {(...args: A) => unknown} work */
export function reporting(work) {
  return async (/** @type {A} */ ...args) => {
    try {
      await work(...args);
    } catch (error) {
      if (error instanceof Error && error.name !== "AbortError") notify(error.message);
      // A fault of the app's own also belongs in the console.
      if (error instanceof TypeError || error instanceof ReferenceError) console.error(error);
    }
  };
}

/** The address of a page. @param {string} page @param {Record<string, string | null | undefined>} query */
export function link(page, query = {}) {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `#/${page}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

/** Scrolls a list to its current entry, once that has been laid out. @param {HTMLElement} list */
export const scrollToCurrent = (list) =>
  requestAnimationFrame(() => {
    const shown = list.querySelector('[aria-current="true"]');
    list.scrollTop = shown instanceof HTMLElement ? shown.offsetTop - list.clientHeight / 2 : 0;
  });

let addressTimer = 0;

/** Gives the page a new address, and no new step for Back. @param {string} address @param {AbortSignal} signal */
export function keepAddress(address, signal) {
  const RETRY_MS = 1000;
  if (signal.aborted) return;
  clearTimeout(addressTimer);
  try {
    history.replaceState(null, "", address);
  } catch {
    // A browser refuses or ignores changes that come too fast, as when a key is held down.
  }
  if (location.hash !== address)
    addressTimer = setTimeout(() => keepAddress(address, signal), RETRY_MS);
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** Gives signals that each abort the one before, for work of which only the latest is wanted. @param {AbortSignal} outer */
export function latest(outer) {
  let current = new AbortController();
  outer.addEventListener("abort", () => current.abort());
  return () => {
    current.abort();
    current = new AbortController();
    if (outer.aborted) current.abort();
    return current.signal;
  };
}

/** Ends after `ms`, or sooner if `signal` is aborted. @param {number} ms @param {AbortSignal} [signal] @returns {Promise<void>} */
export const pause = (ms, signal) =>
  new Promise((done) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      done();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", end);
  });
