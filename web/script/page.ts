// The page around the element: a gallery, and ways to open one's own patterns.

import type { LifeScope } from "./element";
import { showGallery } from "./gallery";
import { onePage } from "./one-page";

const find = <T extends HTMLElement = HTMLElement>(selector: string) => document.querySelector(selector) as T;
const scope = find<LifeScope>("life-scope");
const chooser = find<HTMLInputElement>("input");

/** The element shows its own errors. */
const ignore = () => {};

function tour(name: string): void {
  scope.scrollIntoView({ block: "nearest" });
  scope.openNamed(name, true).catch(ignore);
}

scope.addEventListener(
  "labels",
  () => {
    for (const element of document.querySelectorAll<HTMLElement>("[data-text]")) {
      element.textContent = scope.labels[element.dataset.text ?? ""] ?? "";
    }
    scope.openNamed("life-in-life").catch(ignore);
    showGallery(find("nav"), tour).catch(ignore);
  },
  { once: true },
);

scope.addEventListener("open", () => {
  const { title = "", rule = "", description = "" } = scope.about ?? {};
  find("h1").textContent = title || rule;
  find("p").title = find("p").textContent = description || (title && rule);
  document.title = `${title || rule} - lifescope`;
  scope.shadowRoot?.querySelector("canvas")?.focus({ preventScroll: true });
});

find("#open").onclick = () => chooser.click();
chooser.onchange = () => {
  if (chooser.files?.length) scope.open([...chooser.files]).catch(ignore);
  chooser.value = "";
};
document.ondragover = (event) => event.preventDefault();

function receive(event: Event, data: DataTransfer | null): void {
  const pattern = data?.files.length ? [...data.files] : data?.getData("text/plain");
  if (!pattern || event.composedPath()[0] instanceof HTMLInputElement) return;
  event.preventDefault();
  scope.open(pattern).catch(ignore);
}
document.ondrop = (event) => receive(event, event.dataTransfer);
document.addEventListener("paste", (event) => receive(event, event.clipboardData));

find("#save").onclick = async () => {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await onePage(scope));
  link.download = `${scope.about?.title || "pattern"}.html`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
};
