// The element's buttons, fields and keys, and what they show.

import style from "./controls.css";
import markup from "./controls.html";
import { watchGestures } from "./gestures";
import { colourOf } from "./paint";
import type { About, Command, Drawing, Labels, Status } from "./protocol";

const PAN_PIXELS = 80;

/** Text from a pattern's file is only ever set as `textContent`, so it cannot become markup. */
export class Controls {
  readonly canvas: HTMLCanvasElement;
  private labels: Labels = {};
  private about?: About;
  private status?: Status;
  private listedPlaces = "";
  private isPlaying = false;

  constructor(
    private readonly root: ShadowRoot,
    private readonly send: (command: Command) => void,
  ) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
    root.adoptedStyleSheets = [sheet];
    root.innerHTML = markup;
    this.canvas = this.find("canvas");
    watchGestures(this.canvas, send);
    this.bindButtons();
    this.bindFields();
    this.canvas.onkeydown = (event) => this.press(event);
  }

  private find<T extends HTMLElement = HTMLElement>(selector: string): T {
    return this.root.querySelector(selector) as T;
  }

  private toggle = (): Command => ({ do: this.isPlaying ? "stop" : "play" });

  private toStop(by: number): Command {
    return { do: "tour", stop: (this.status?.stop ?? 0) + by + (this.about?.stops.length ?? 0) };
  }

  private bindButtons(): void {
    const commands: Record<string, () => Command> = {
      reset: () => ({ do: "reset" }),
      back: () => ({ do: "step", by: -1, single: false }),
      run: this.toggle,
      step: () => ({ do: "step", by: 1, single: false }),
      slower: () => ({ do: "speed", by: -1 }),
      speed: () => ({ do: "speed", by: 0 }),
      faster: () => ({ do: "speed", by: 1 }),
      fit: () => ({ do: "fit" }),
      in: () => ({ do: "zoom", by: 1, at: [0, 0] }),
      out: () => ({ do: "zoom", by: -1, at: [0, 0] }),
      stop: () => ({ do: "stop" }),
      tour: () => ({ do: "tour", stop: 0 }),
      previous: () => this.toStop(-1),
      next: () => this.toStop(1),
      end: () => ({ do: "endTour" }),
    };
    for (const [id, command] of Object.entries(commands)) {
      this.find(`#${id}`).onclick = (event) => {
        this.send(command());
        // After a click the keys and the wheel work. Someone who uses the keyboard stays on the button.
        if (event.detail > 0) this.canvas.focus({ preventScroll: true });
      };
    }
    this.find("#dismiss").onclick = () => this.say("");
  }

  private bindFields(): void {
    const generation = this.find<HTMLInputElement>("#generation");
    generation.onfocus = () => generation.select();
    generation.onblur = () => this.showGeneration();
    generation.onkeydown = ({ key }) => {
      if (key === "Enter") this.send({ do: "jump", to: generation.value });
      if (key === "Enter" || key === "Escape") this.canvas.focus({ preventScroll: true });
    };
    const timeline = this.find<HTMLInputElement>("#timeline");
    timeline.oninput = () => this.send({ do: "seek", share: timeline.valueAsNumber });
    const colours = this.find<HTMLSelectElement>("#colours");
    colours.onchange = () => this.send({ do: "colours", colouring: colours.value || null });
    const places = this.find<HTMLSelectElement>("#places");
    places.onfocus = () => this.send({ do: "findPlaces" });
    places.onchange = () => {
      const index = places.selectedIndex - 1;
      const stops = this.about?.stops.length ?? 0;
      this.send(index < stops ? { do: "tour", stop: index } : { do: "place", index: index - stops });
      places.selectedIndex = 0;
      this.canvas.focus({ preventScroll: true });
    };
  }

  private press(event: KeyboardEvent): void {
    const isTouring = this.status?.stop != null;
    const pan = (x: number, y: number): Command => ({ do: "pan", by: [x * PAN_PIXELS, y * PAN_PIXELS] });
    const keys: Record<string, Command> = {
      Enter: this.toggle(),
      " ": { do: "step", by: 1, single: true },
      Backspace: { do: "step", by: -1, single: true },
      Home: { do: "reset" },
      Escape: { do: this.status?.caption ? "endTour" : "stop" },
      "+": { do: "speed", by: 1 },
      "=": { do: "speed", by: 1 },
      "-": { do: "speed", by: -1 },
      "]": { do: "zoom", by: 1, at: [0, 0] },
      "[": { do: "zoom", by: -1, at: [0, 0] },
      f: { do: "fit" },
      T: { do: "tour", stop: 0 },
      ArrowLeft: isTouring ? this.toStop(-1) : pan(1, 0),
      ArrowRight: isTouring ? this.toStop(1) : pan(-1, 0),
      ArrowUp: pan(0, 1),
      ArrowDown: pan(0, -1),
    };
    const command = keys[event.key];
    if (!command || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.send(command);
  }

  setLabels(labels: Labels): void {
    this.labels = labels;
    for (const element of this.root.querySelectorAll<HTMLElement>("[data-text], [data-name], [data-hint]")) {
      const { text, name, hint } = element.dataset;
      if (text) element.textContent = labels[text] ?? "";
      if (name) element.title = element.ariaLabel = labels[name] ?? "";
      if (hint) element.title = labels[hint] ?? "";
    }
  }

  say(message: string): void {
    this.find("#message").hidden = !message;
    this.find("#message span").textContent = message.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase());
  }

  showWait(text: string | null): void {
    this.find("#wait").hidden = !text;
    this.find("#wait span").textContent = text;
  }

  showOpening(): void {
    this.say("");
    this.showWait(this.labels.opening ?? "…");
  }

  showAbout(about: About): void {
    this.about = about;
    this.canvas.ariaLabel = about.title;
    this.find<HTMLSelectElement>("#colours").value = "";
    this.say(about.warnings.join(" "));
  }

  /** Shows a stop or a start before the worker has heard of it. */
  showPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying;
    this.find("#run").ariaPressed = String(isPlaying);
    if (!isPlaying) this.showWait(null);
  }

  show(status: Status): void {
    this.status = status;
    this.showPlaying(status.is_playing || status.going_to !== null);
    this.showWait(status.going_to);
    this.showGeneration();
    [this.find("#population").title, this.find("#population").textContent] = status.population;
    this.find("#speed").textContent = status.speed;
    const timeline = this.find<HTMLInputElement>("#timeline");
    if (!timeline.matches(":active")) timeline.valueAsNumber = status.share;
    this.showTour(status);
    this.showPlaces([this.labels.places ?? "", ...(this.about?.stops ?? []), ...(status.places ?? [])]);
    if (status.drawing) this.showLegend(status.drawing);
  }

  private showGeneration(): void {
    const field = this.find<HTMLInputElement>("#generation");
    if (field.matches(":focus")) return;
    field.value = this.status?.generation[1] ?? "";
    // A number that lost its last digits would read as another.
    field.style.width = `${field.value.length + 1}ch`;
  }

  private showTour({ caption, stop, is_playing }: Status): void {
    this.find("#tour").hidden = !this.about?.has_tour || caption !== null || is_playing;
    this.find("#caption").hidden = stop === null && !caption?.join("");
    this.find("#caption nav").hidden = stop === null;
    const texts = { strong: caption?.[0], p: caption?.[1], small: `${(stop ?? 0) + 1} / ${this.about?.stops.length}` };
    for (const [tag, text = ""] of Object.entries(texts)) {
      // A screen reader would repeat a text that was set again.
      if (this.find(`#caption ${tag}`).textContent !== text) this.find(`#caption ${tag}`).textContent = text;
    }
  }

  private showPlaces(names: string[]): void {
    if (names.join("\n") === this.listedPlaces) return;
    this.listedPlaces = names.join("\n");
    this.find("#places").replaceChildren(...names.map((name) => new Option(name)));
  }

  private showLegend({ legend }: Drawing): void {
    const entry = ([name, rgb]: Drawing["legend"][number]) => {
      const dot = document.createElement("i");
      dot.style.background = colourOf(rgb);
      return [dot, name];
    };
    this.find("#legend").hidden = legend.length === 0;
    this.find("#legend").replaceChildren(...legend.flatMap(entry));
  }
}
