/** Text that a file keeps as it is: not empty, on one line, and with nothing that reading would trim or tidy. */
const isPlain = (text: string): boolean =>
  text !== "" && text === text.trim() && !/[\p{Cc}\p{Cs}\u200b\ufeff]|[^\S ]/u.test(text);

function parseQuoted(written: string): string | undefined {
  if (!/^".*"$/.test(written)) return undefined;
  try {
    return JSON.parse(written);
  } catch {
    return undefined;
  }
}

export const needsQuotes = (text: string): boolean => !isPlain(text) || unquote(text) !== text;

/** Undoes `quote`. Quotation marks that were not needed are the author's own, and stay. */
export function unquote(written: string): string {
  const text = parseQuoted(written);
  return text !== undefined && needsQuotes(text) ? text : written;
}

/** Any text as one line that reads back exactly: as it is if it can be, and as a JSON string if not. */
export function quote(text: string): string {
  if (!needsQuotes(text)) return text;
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[\p{Cc}\u200b]|[^\S ]/gu, escaped);
}
