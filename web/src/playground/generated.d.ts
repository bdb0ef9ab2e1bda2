// Modules that web/site makes for the playground.

declare module 'ballpit:playground-wasm' {
  /** The wasm of web/playground, as gzip in base64. */
  const packed: string;
  export default packed;
}

declare module 'ballpit:language' {
  /** The parser's own table of statements and keys. */
  const language: import('./language.ts').Language;
  export default language;
}

declare module 'ballpit:scenes' {
  /** The built-in scenes, which include the gallery's. */
  const scenes: { name: string; text: string }[];
  export default scenes;
}
