export const MAX_NAME_LENGTH = 23;

/** A cave's name as one short line, which is how a file keeps it. */
export function cleanName(text: string): string {
  const line = text.replace(/[\p{Cc}\p{Z}\ufeff\u200b]/gu, " ").replace(/\p{Surrogate}/gu, "\ufffd");
  return [...line.trim()].slice(0, MAX_NAME_LENGTH).join("").trim();
}
