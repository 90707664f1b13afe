import type { RuleSetName } from "../../components/runner.ts";

export const RULE_SET_NAMES: readonly RuleSetName[] = ["standard", "classic"];
export const MAX_NAME_LENGTH = 23;

/** A name that could be taken for a choice of rules is written with one more backslash in front. */
const LIKE_RULES = /^\\*rules\s*[:=]/i;
const RULES = /^rules\s*[:=]\s*(standard\b|classic\b|\w*$)/i;

/** The form of a typed name that survives being written and read. */
export function cleanName(text: string): string {
  const plain = text
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/[\p{Cc}\p{Z}]/gu, " ")
    .replace(/\p{Surrogate}/gu, "\ufffd");
  return [...plain.trim()].slice(0, MAX_NAME_LENGTH).join("").trim();
}

/** What a `;` line says: a choice of rules, which may be misspelt, or else a name. */
export function readComment(line: string): { rules: string } | { name: string } {
  const text = line.replace(/^\s*;+/, "").trim();
  const rules = RULES.exec(text)?.[1];
  if (rules !== undefined) return { rules: rules.toLowerCase() };
  return { name: cleanName(LIKE_RULES.test(text) ? text.replace(/^\\/, "") : text) };
}

export function nameComment(name: string): string {
  const clean = cleanName(name);
  return `; ${LIKE_RULES.test(clean) ? "\\" : ""}${clean}`.trimEnd();
}

export const rulesComment = (rules: RuleSetName): string => `; rules: ${rules}`;
