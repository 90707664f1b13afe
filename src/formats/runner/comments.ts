import type { RuleSetName } from "../../components/runner.ts";
import { cleanName } from "../name.ts";

export const RULE_SET_NAMES: readonly RuleSetName[] = ["standard", "classic"];

/** A name that could be taken for a choice of rules is written with one more backslash in front. */
const LIKE_RULES = /^\\*rules\s*[:=]/i;
const RULES = /^rules\s*[:=]\s*(standard\b|classic\b|\w*$)/i;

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
