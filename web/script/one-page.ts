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
  const element = page.body.appendChild(page.createElement("life-scope"));
  element.setAttribute("src", await dataAddressOf(await new Response(packed).blob()));
  element.setAttribute("generation", String(scope.generation));
  element.style.height = "100dvh";
  page.body.style.margin = "0";
  page.body.appendChild(page.createElement("script")).textContent =
    document.getElementById("element")?.textContent ?? "";
  return new Blob(["<!doctype html>\n", page.documentElement.outerHTML], { type: "text/html" });
}
