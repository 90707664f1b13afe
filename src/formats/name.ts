export const MAX_NAME_LENGTH = 23;

function lettersOf(text: string): string[] {
  const plain = text
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/[\p{Cc}\p{Z}]/gu, " ")
    .replace(/\p{Surrogate}/gu, "\ufffd");
  return [...plain.trim()];
}

/** The form of a typed name that survives being written and read. */
export const cleanName = (text: string): string => lettersOf(text).slice(0, MAX_NAME_LENGTH).join("").trim();

export const MAX_HINT_LENGTH = 4000;

/** The form of a hint that survives being written and read: a paragraph a line, and none empty. */
export function cleanHint(text: string): string {
  const paragraphs = text.slice(0, MAX_HINT_LENGTH).split("\n");
  return paragraphs
    .map((line) => lettersOf(line).join(""))
    .filter(Boolean)
    .join("\n");
}

export interface Naming {
  name: string;
  isNameCut: boolean;
}

export const UNNAMED: Readonly<Naming> = { name: "", isNameCut: false };

export const readName = (text: string): Naming => ({
  name: cleanName(text),
  isNameCut: lettersOf(text).length > MAX_NAME_LENGTH,
});
