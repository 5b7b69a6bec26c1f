/** Files as bytes, such as those that the build has put into a script. */

/** How much of a file tells what kind it is. */
export const HEAD = 2 ** 16;

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

export function gunzip(base64: string): Promise<ArrayBuffer> {
  const packed = new Blob([fromBase64(base64)]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
