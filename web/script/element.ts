// <life-scope>: a pattern with its controls. docs/web.md lists its attributes and methods.

import { Controls } from "./controls";
import { Breakdown, Engine } from "./engine";
import { paint } from "./paint";
import type { About, Command, Labels, Pixels, Status } from "./protocol";
import { type Source, sourceOfElement, sourceOfFiles } from "./sources";

/** More pixels in a point than this cost much, and show little more. */
const FINEST_SCALE = 2;

export class LifeScope extends HTMLElement {
  static observedAttributes = ["src", "pattern", "rule", "rules", "theme"];

  /** The title, rule and description of the open pattern. */
  about?: About;
  /** The words of the controls, in the reader's language. */
  labels: Labels = {};

  private readonly controls = new Controls(this.attachShadow({ mode: "open" }), (command) => this.obey(command));
  private readonly resizing = new ResizeObserver(() => this.requestFrame());
  private engine?: Engine;
  private source?: Source;
  private status?: Status;
  private commands: Command[] = [];
  /** Each opening has a number, so that a slow one can tell that a later one has replaced it. */
  private openings = 0;
  private isOpening = false;
  private isAwaitingFrame = false;
  private timer = 0;
  /** Those who wait for the pattern to come to rest. */
  private waiting: { resolve: () => void; reject: (error: Error) => void }[] = [];

  connectedCallback(): void {
    this.resizing.observe(this.controls.canvas);
    const start = () => {
      // A script may have opened a pattern already, or have moved the element with its engine still running.
      if (!this.isConnected || this.isOpening || (this.engine && !this.engine.hasEnded)) return;
      if (!this.source) return this.openOwn();
      this.load(Promise.resolve(this.source), [{ do: "jump", to: String(this.generation) }]).catch(() => {});
    };
    // The element's own text is there only once the page has been read.
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start, { once: true });
    else queueMicrotask(start);
  }

  disconnectedCallback(): void {
    this.resizing.disconnect();
    queueMicrotask(() => this.isConnected || this.engine?.end());
  }

  attributeChangedCallback(name: string): void {
    if (name === "theme") this.requestFrame();
    else if (this.engine && this.isConnected) this.openOwn();
  }

  get generation(): bigint {
    return BigInt(this.status?.generation[0] ?? 0);
  }

  get population(): bigint {
    return BigInt(this.status?.population[0] ?? 0);
  }

  /** Opens a pattern's text, or its file with any rule files. */
  open(pattern: string | Iterable<File>): Promise<void> {
    return this.load(sourceOfFiles(typeof pattern === "string" ? [new File([pattern], "pattern")] : pattern), []);
  }

  /** Opens a built-in pattern, and starts its tour if asked to. */
  openNamed(name: string, withTour = false): Promise<void> {
    return this.load(Promise.resolve({ name, files: [] }), withTour ? [{ do: "tour", stop: 0 }] : []);
  }

  play(): void {
    this.send({ do: "play" });
  }

  stop(): void {
    this.send({ do: "stop" });
  }

  /** Goes to a generation, such as 1000 or "10^100". The promise is kept on arrival, or when the jump is stopped. */
  jump(generation: string | number | bigint): Promise<void> {
    this.send({ do: "jump", to: String(generation) });
    return this.atRest();
  }

  /** The first generation as a macrocell file, with its tour and any rule file. */
  async save(): Promise<Blob> {
    if (!this.engine) throw new Error("No pattern is open.");
    return new Blob([(await this.engine.ask("save", {})).bytes]);
  }

  /** A copy of the view, once it has come to rest. With a generation, it first goes there. */
  async picture(generation?: number): Promise<HTMLCanvasElement> {
    if (generation !== undefined) this.send({ do: "jump", to: String(generation) });
    this.requestFrame();
    await this.atRest();
    const { canvas } = this.controls;
    const copy = Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height });
    copy.getContext("2d")?.drawImage(canvas, 0, 0);
    return copy;
  }

  private atRest(): Promise<void> {
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  private openOwn(): void {
    const tour: Command[] = this.hasAttribute("tour") ? [{ do: "tour", stop: 0 }] : [];
    const play: Command[] = this.hasAttribute("autoplay") ? [{ do: "play" }] : [];
    const to = this.getAttribute("generation");
    const jump: Command[] = to ? [{ do: "jump", to }] : [];
    // The element shows the error, and no caller waits for it.
    this.load(sourceOfElement(this), [...jump, ...tour, ...play]).catch(() => {});
  }

  private async load(coming: Promise<Source | null>, commands: Command[]): Promise<void> {
    const opening = ++this.openings;
    // Reading a file cannot be interrupted in any other way.
    if (this.isOpening && this.about) this.engine?.end();
    this.isOpening = true;
    // Commands that come during the opening are for the new pattern.
    this.commands = commands;
    this.controls.showOpening();
    try {
      const [engine, source] = await Promise.all([this.startedEngine(), coming]);
      if (opening !== this.openings || !source) return;
      const files = source.files.map(({ name, bytes }): [string, number] => [name, bytes.length]);
      const [rule, memory] = [this.getAttribute("rule"), this.getAttribute("memory") ?? "256M"];
      const contents = source.files.map((file) => file.bytes);
      const { value } = await engine.ask("open", { name: source.name, files, rule, memory }, contents);
      if (opening !== this.openings) return;
      value.title ||= source.files.at(-1)?.name ?? "";
      [this.about, this.source] = [value, source];
      this.controls.showAbout(value);
    } catch (error) {
      if (opening !== this.openings) return;
      this.commands = [];
      this.fail(error as Error);
      throw error;
    } finally {
      if (opening === this.openings) {
        this.isOpening = false;
        this.controls.showWait(null);
        this.requestFrame();
      }
    }
    await new Promise((resolve) => this.addEventListener("change", resolve, { once: true }));
    this.dispatchEvent(new Event("open"));
  }

  private async startedEngine(): Promise<Engine> {
    if (this.engine && !this.engine.hasEnded) return this.engine;
    const engine = new Engine();
    [this.engine, this.about] = [engine, undefined];
    const language = this.closest("[lang]")?.getAttribute("lang");
    this.labels = (await engine.ask("labels", { locales: language ? [language] : navigator.languages })).value;
    this.controls.setLabels(this.labels);
    this.dispatchEvent(new Event("labels"));
    return engine;
  }

  private fail(error: Error): void {
    if (error.name !== "AbortError") this.controls.say(error.message);
    for (const { reject } of this.waiting.splice(0)) reject(error);
    this.dispatchEvent(new ErrorEvent("error", { message: error.message }));
  }

  /** Carries out what the user does with the controls. */
  private obey(command: Command): void {
    if (this.about && !["pan", "zoom", "findPlaces"].includes(command.do)) this.controls.say("");
    if (command.do === "stop" && this.isOpening) this.engine?.end();
    else this.send(command);
  }

  private send(command: Command): void {
    if (command.do === "stop" || command.do === "play") this.controls.showPlaying(command.do === "play");
    this.commands.push(command);
    this.requestFrame();
  }

  private requestFrame(): void {
    if (this.isAwaitingFrame || this.isOpening || !this.about || !this.engine || this.engine.hasEnded) return;
    clearTimeout(this.timer);
    this.isAwaitingFrame = true;
    const opening = this.openings;
    this.frame(this.engine).then(
      (dueIn) => {
        this.isAwaitingFrame = false;
        // A jump goes on in a hidden tab too, where timers and animation frames are held back.
        if (dueIn === 0 || this.commands.length > 0 || opening !== this.openings) this.requestFrame();
        else if (dueIn !== null)
          this.timer = setTimeout(() => requestAnimationFrame(() => this.requestFrame()), dueIn - 16);
      },
      async (error: Error) => {
        this.isAwaitingFrame = false;
        if (opening !== this.openings) return this.requestFrame();
        // A new engine starts from the pattern's first generation.
        if (error instanceof Breakdown && this.status) {
          this.status = undefined;
          await this.load(Promise.resolve(this.source ?? null), []).catch(() => {});
        }
        this.fail(error);
      },
    );
  }

  private size(): Pixels {
    const { clientWidth, clientHeight } = this.controls.canvas;
    const scale = Math.min(devicePixelRatio, FINEST_SCALE);
    // An element that is not laid out yet must still choose a view.
    return [Math.round((clientWidth || 640) * scale), Math.round((clientHeight || 400) * scale)];
  }

  /** Sends the commands, and shows the answer. Returns the time until the next frame is due. */
  private async frame(engine: Engine): Promise<number | null> {
    const [size, opening, { canvas }] = [this.size(), this.openings, this.controls];
    const theme = this.getAttribute("theme") === "light" ? "light" : "dark";
    const input = { size, scale: Math.min(devicePixelRatio, FINEST_SCALE), theme, commands: this.commands.splice(0) };
    const { value: status, bytes } = await engine.ask("frame", input);
    if (status.drawing) {
      if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
      paint(canvas, status.drawing, bytes);
    }
    if (opening !== this.openings) return 0;
    this.status = status;
    const isStopping = this.commands.some((command) => command.do === "stop");
    this.controls.show(isStopping ? { ...status, is_playing: false, going_to: null } : status);
    if (status.failure) this.fail(new Error(status.failure));
    const isAtRest = (status.due_in === null || status.is_playing) && this.commands.length === 0;
    if (isAtRest) for (const { resolve } of this.waiting.splice(0)) resolve();
    this.dispatchEvent(new Event("change"));
    return this.size().join() === size.join() ? status.due_in : 0;
  }
}

if (!customElements.get("life-scope")) customElements.define("life-scope", LifeScope);
