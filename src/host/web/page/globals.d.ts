// What `tools/web/site.js` writes into the script, what the page offers to others, and what only Safari has.

/** A file of the site. */
interface SiteFile {
  url: string;
  bytes: number;
  /** The start of its SHA-256, in hexadecimal. */
  hash: string;
}

/** Some of the game's files, end to end in the order of `sizes`, and gzipped. */
interface Bundle extends SiteFile {
  sizes: Record<string, number>;
}

declare const BUILD: {
  id: string;
  /** Packed with xz. */
  wasm: SiteFile;
  /** The first is needed to start. */
  bundles: Bundle[];
  /** The icons and the manifest. */
  extras: SiteFile[];
  /** The path of a map to open in place of the title. */
  map?: string;
};

interface Window {
  gyre: {
    state(): Record<string, any>;
    run(level: string, inputs: string): Promise<Record<string, any>>;
  };
}

interface Navigator {
  audioSession?: { type: string };
  standalone?: boolean;
}
