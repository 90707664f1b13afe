/** The lines of a text, however they end, without invisible marks and with every kind of space made plain. */
export function splitLines(text: string): string[] {
  const lines = text
    // biome-ignore lint/suspicious/noControlCharactersInRegex: Ctrl-Z ends a DOS file
    .replace(/[\ufeff\u200b\x1a]/g, "")
    .replace(/\p{Zs}/gu, " ")
    .split(/\r{0,2}\n|[\r\u2028\u2029]/);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}
