/** A text with `\n` between its lines, without invisible marks and with every kind of space made plain. */
export const plainText = (text: string): string =>
  text
    // biome-ignore lint/suspicious/noControlCharactersInRegex: Ctrl-Z ends a DOS file
    .replace(/[\ufeff\u200b\x1a]/g, "")
    .replace(/(?! )\p{Zs}/gu, " ")
    .replace(/\r{1,2}\n|[\r\u2028\u2029]/g, "\n");

/** The lines of a text, however they end, made plain. */
export function splitLines(text: string): string[] {
  const lines = plainText(text).split("\n");
  if (lines.at(-1) === "") lines.pop();
  return lines;
}
