// The cards of the showpieces.

import type { LifeScope } from "./element";

/** Each built-in pattern, with the key of its card's line, and a generation to draw if its own first view tells little. */
export const SHOWPIECES = [
  ["life-in-life", "welcome-life-in-life"],
  ["metafied-glider", "web-unit-cell"],
  ["binary-counter", "welcome-counter"],
  ["printer", "welcome-printer"],
  ["rileys-breeder", "welcome-breeder", 2000],
  ["spacefiller", "welcome-spacefiller", 64],
  ["long-lived-ark", "web-ark", 2000],
  ["fredkins-replicator", "web-replicator", 23],
] as const;

/** Adds the cards. Another element, which is out of sight, draws their pictures one by one. */
export async function showGallery(list: HTMLElement, choose: (name: string) => void): Promise<void> {
  const easel = document.createElement("life-scope") as LifeScope;
  easel.setAttribute("memory", "64M");
  easel.inert = true;
  easel.style.cssText = "position: fixed; left: -999px; width: 400px; height: 240px";
  document.body.append(easel);
  await new Promise((resolve) => easel.addEventListener("labels", resolve, { once: true }));
  for (const [name, line, generation] of SHOWPIECES) {
    await easel.openNamed(name);
    const picture = await easel.picture(generation);
    const withText = (tag: string, textContent = "") => Object.assign(document.createElement(tag), { textContent });
    const card = withText("button");
    card.append(picture, withText("span", easel.about?.title), withText("small", easel.labels[line]));
    card.onclick = () => choose(name);
    list.append(card);
  }
  easel.remove();
}
