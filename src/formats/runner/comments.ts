import type { RuleSetName } from "../../components/runner.ts";
import { cleanName } from "../name.ts";

export const RULE_SET_NAMES: readonly RuleSetName[] = ["standard", "classic"];

/** A name that could be taken for a choice of rules is written with one more backslash in front. */
const LIKE_RULES = /^\\*rules\s*[:=]/i;
const RULES = /^rules\s*[:=]\W*(standard\b|classic\b|\w+(?=\W*$)|$)/i;

/** Other ways that people write a choice of rules. The group is the choice. */
const NEAR_MISSES = [
  /^\W*(?:use |uses )?(?:r[ules]{3,5}(?:[ _-]?set)?|mode)\W+(?:(?:are|is)\W+)?(standard|classic)\W*$/i,
  /^\W*(?:use |uses )?(standard|classic)\W+(?:rules?(?:[ _-]?set)?|mode)\W*$/i,
  /^\W*rule(?:s|[ _-]?set)?\s*[:=：]\s*(\S.*)$/i,
];

/** Longer than this, a comment is prose. */
const MAX_NEAR_MISS_LENGTH = 80;

/** A name may also be a near miss for a choice of rules, which `seemsToChoose` gives. Either choice may be misspelt. */
export type Comment = { rules: string } | { name: string; seemsToChoose?: string };

/** What a `;` line says. */
export function readComment(line: string): Comment {
  const text = line.replace(/^\s*;+/, "").trim();
  const start = text.slice(0, MAX_NEAR_MISS_LENGTH);
  const rules = RULES.exec(start)?.[1];
  if (rules !== undefined) return { rules: rules.toLowerCase() };
  if (text.startsWith("\\")) return { name: cleanName(LIKE_RULES.test(text) ? text.slice(1) : text) };
  const choice = NEAR_MISSES.map((pattern) => pattern.exec(start)?.[1]).find(Boolean);
  return { name: cleanName(text), seemsToChoose: choice?.toLowerCase() };
}

export function nameComment(name: string): string {
  const clean = cleanName(name);
  return `; ${LIKE_RULES.test(clean) ? "\\" : ""}${clean}`.trimEnd();
}

export const rulesComment = (rules: RuleSetName): string => `; rules: ${rules}`;
