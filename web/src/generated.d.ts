// Modules that the bundler in web/site makes.

declare module 'ballpit:glue' {
  /** The class of wasm_exec.js. */
  export class Go {
    env: Record<string, string>;
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
}

declare module 'ballpit:wasm' {
  /** The wasm, as gzip in base64. */
  const packed: string;
  export default packed;
}

declare module 'ballpit:panels' {
  /** By the name of each built-in scene, the part of its text that asks for panels. */
  const texts: Map<string, string>;
  export default texts;
}

declare module 'ballpit:gallery' {
  /** The text of each built-in scene, by its name. */
  const texts: Record<string, string>;
  export default texts;
}
