// The module's requests and replies. `src/protocol.rs` explains their fields.

export type Pixels = [number, number];
export type Rgb = [number, number, number];
export type Labels = Record<string, string>;

export type Command =
  | { do: "play" | "stop" | "reset" | "fit" | "findPlaces" | "endTour" }
  | { do: "step"; by: number; single: boolean }
  | { do: "jump"; to: string }
  | { do: "seek"; share: number }
  | { do: "speed"; by: number }
  | { do: "pan"; by: Pixels }
  | { do: "zoom"; by: number; at: Pixels }
  | { do: "colours"; colouring: string | null }
  | { do: "place"; index: number }
  | { do: "tour"; stop: number };

export interface Requests {
  labels: [{ locales: readonly string[] }, Labels];
  open: [{ name: string | null; files: [string, number][]; rule: string | null; memory: string }, About];
  frame: [{ size: Pixels; scale: number; theme: string; commands: Command[] }, Status];
  save: [object, object];
}

export type Ask = keyof Requests;
export type Bytes = Uint8Array<ArrayBuffer>;

export interface Reply<T> {
  value: T;
  bytes: Bytes;
}

export interface About {
  title: string;
  rule: string;
  description: string;
  warnings: string[];
  stops: string[];
  has_tour: boolean;
}

export interface Status {
  generation: [string, string];
  population: [string, string];
  share: number;
  speed: string;
  is_playing: boolean;
  going_to: string | null;
  due_in: number | null;
  caption: [string, string] | null;
  stop: number | null;
  places: string[] | null;
  failure: string | null;
  drawing: Drawing | null;
}

export interface Drawing {
  background: Rgb;
  angle: number;
  texels: [number, number];
  corner: Pixels;
  side: number;
  grid: [[number, number][], [number, number][]];
  ink: Rgb;
  marks: Mark[];
  legend: [string, Rgb][];
}

export interface Mark {
  colour: Rgb;
  shadow: Rgb | null;
  opacity: number;
  /** It has one of these. */
  figure: { fill?: Pixels[]; lines?: { ends: [Pixels, Pixels][]; width: number }; text?: Label };
}

export interface Label {
  at: Pixels;
  text: string;
  size: number;
  angle: number;
  alignment: "left" | "centre" | "right";
}
