/** The 64-bit FNV-1a hash of a text's UTF-8, as 16 hex digits. Web Crypto would be asynchronous, and need HTTPS. */
export function hashText(text: string): string {
  let high = 0xcbf29ce4;
  let low = 0x84222325;
  for (const byte of new TextEncoder().encode(text)) {
    // Multiplies by the FNV prime, 2^40 + 0x1b3, in halves that a double holds exactly.
    const mixed = (low ^ byte) >>> 0;
    const product = mixed * 0x1b3;
    high = (high * 0x1b3 + (mixed << 8) + Math.floor(product / 2 ** 32)) >>> 0;
    low = product >>> 0;
  }
  return [high, low].map((half) => half.toString(16).padStart(8, "0")).join("");
}
