// What `build.js` puts in: the gzipped module in Base64, the worker's script, and files as text.

declare const MODULE: string;
declare const WORKER: string;

declare module "*.html" {
  const text: string;
  export default text;
}

declare module "*.css" {
  const text: string;
  export default text;
}
