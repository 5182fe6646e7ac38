// A single HTML file that holds the element and a pattern.

import type { LifeScope } from "./element";

function dataAddressOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** The pattern goes in as Base64, and the browser escapes the title, so no text of the pattern's becomes markup. */
export async function onePage(scope: LifeScope): Promise<Blob> {
  const packed = (await scope.save()).stream().pipeThrough(new CompressionStream("gzip"));
  const page = document.implementation.createHTMLDocument(scope.about?.title || "lifescope");
  page.head.prepend(...Array.from(document.querySelectorAll("meta, link"), (tag) => tag.cloneNode()));
  const heading = page.body.appendChild(page.createElement("h1"));
  heading.textContent = page.title;
  heading.title = scope.about?.description ?? "";
  heading.style.cssText = "margin: 8px 12px; font: 500 17px system-ui, sans-serif";
  const element = page.body.appendChild(page.createElement("life-scope"));
  element.setAttribute("src", await dataAddressOf(await new Response(packed).blob()));
  element.setAttribute("generation", String(scope.generation));
  element.style.cssText = "flex: 1; height: auto; min-height: 0";
  page.body.style.cssText =
    "display: flex; flex-direction: column; height: 100dvh; margin: 0; background: #191e27; color: #e2e8f0";
  page.body.appendChild(page.createElement("script")).textContent =
    document.getElementById("element")?.textContent ?? "";
  return new Blob(["<!doctype html>\n", page.documentElement.outerHTML], { type: "text/html" });
}
