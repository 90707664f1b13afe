export const MAX_NAME_LENGTH = 23;

/** The form of a typed name that survives being written and read. */
export function cleanName(text: string): string {
  const plain = text
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/[\p{Cc}\p{Z}]/gu, " ")
    .replace(/\p{Surrogate}/gu, "\ufffd");
  return [...plain.trim()].slice(0, MAX_NAME_LENGTH).join("").trim();
}
