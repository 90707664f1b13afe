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

export interface Naming {
  name: string;
  isNameCut: boolean;
}

export const UNNAMED: Readonly<Naming> = { name: "", isNameCut: false };

export const readName = (text: string): Naming => ({
  name: cleanName(text),
  isNameCut: lettersOf(text).length > MAX_NAME_LENGTH,
});
