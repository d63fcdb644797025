// Large files are gzipped when the site is built and unpacked here, because not every web server compresses them.

/**
 * @param {Download} file
 * @param {(bytes: number) => void} [onProgress] Told the size of each piece as it arrives.
 * @returns {Promise<ArrayBuffer>}
 */
export async function download(file, onProgress) {
  const response = await fetch(file.url);
  if (!response.ok || !response.body) throw new Error(`${file.url}: status ${response.status}`);
  const counter = new TransformStream({
    transform(piece, next) {
      onProgress?.(piece.length);
      next.enqueue(piece);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
