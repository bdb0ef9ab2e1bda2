// Modules that web/site/playground.go makes.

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
