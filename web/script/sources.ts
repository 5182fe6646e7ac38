// Where an element's pattern comes from.

import type { Bytes } from "./protocol";

/** A pattern's file with any rule files, or else the name of a built-in pattern. */
export interface Source {
  name: string | null;
  files: { name: string; bytes: Bytes }[];
}

export async function sourceOfFiles(files: Iterable<File>): Promise<Source> {
  const read = async (file: File) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  return { name: null, files: await Promise.all(Array.from(files, read)) };
}

async function download(address: string): Promise<File> {
  const url = new URL(address, document.baseURI);
  const name = (url.protocol !== "data:" && url.pathname.split("/").pop()) || "pattern";
  const response = await fetch(url).catch(() => {
    throw new Error(
      `${name}: it could not be fetched. That needs a page from a server, and a file on the same site or on one that allows it.`,
    );
  });
  if (!response.ok) throw new Error(`${name}: the server answered ${response.status}.`);
  return new File([await response.blob()], name);
}

/** What an element's attributes and its own text name, if anything. */
export async function sourceOfElement(element: HTMLElement): Promise<Source | null> {
  const [src, name] = [element.getAttribute("src"), element.getAttribute("pattern")];
  // The page's indentation is no part of the pattern.
  const text = (element.textContent ?? "").replace(/^[ \t]+/gm, "").trim();
  if (!src && !name && !text) return null;
  const addresses = `${element.getAttribute("rules") ?? ""}`
    .split(/\s+/)
    .concat(src ?? [])
    .filter(Boolean);
  const files = await Promise.all(addresses.map(download));
  if (!src && !name) files.push(new File([text], "pattern"));
  return { ...(await sourceOfFiles(files)), name };
}
