// What `tools/web/site.js` writes into the scripts, and what the page offers to others.

/** A gzipped file of the site. */
interface Download {
  url: string;
  bytes: number;
}

/** The game's files, end to end in the order of `sizes`. */
interface Bundle extends Download {
  sizes: Record<string, number>;
}

/** The first bundle is needed to start. `map` is the path of a map to open in place of the title. */
declare const BUILD: { wasm: Download; bundles: Bundle[]; map?: string };

/** For the service worker: the site's files, split by whether the game can start without them. */
declare const SITE: { id: string; script: string; first: string[]; later: string[] };

interface Window {
  gyre: {
    state(): Record<string, any>;
    run(level: string, inputs: string): Promise<Record<string, any>>;
  };
}
