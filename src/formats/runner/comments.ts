import type { LevelSize, RuleSetName } from "../../components/runner.ts";
import { cleanName, type Naming, readName } from "../name.ts";
import { sizeText } from "./size.ts";

export const RULE_SET_NAMES: readonly RuleSetName[] = ["standard", "classic", "1983"];
/** For a sentence. */
export const RULE_SET_CHOICE = "standard, classic or 1983";

/** A name that could be taken for a choice of rules is written with one more backslash in front. */
const LIKE_RULES = /^\\*rules\s*[:=]/i;
const RULES = /^rules\s*[:=]\W*(standard\b|classic\b|1983\b|\w+(?=\W*$)|$)/i;

/** Other ways that people write a choice of rules. The group is the choice. */
const NEAR_MISSES = [
  /^\W*(?:use |uses )?(?:r[ules]{3,5}(?:[ _-]?set)?|mode)\W+(?:(?:are|is)\W+)?(standard|classic|1983)\W*$/i,
  /^\W*(?:use |uses )?(standard|classic|1983)\W+(?:rules?(?:[ _-]?set)?|mode)\W*$/i,
  /^\W*rule(?:s|[ _-]?set)?\s*[:=：]\s*(\S.*)$/i,
];

/** Longer than this, a comment is prose. */
const MAX_NEAR_MISS_LENGTH = 80;

/** A name may also be a near miss for a choice of rules, which `seemsToChoose` gives. Either choice may be misspelt. */
export type Comment = { rules: string } | (Naming & { seemsToChoose?: string });

const textOf = (line: string): string => line.replace(/^\s*;+/, "").trim();

/** What a `;` line says, unless it sets a size. */
export function readComment(line: string): Comment {
  const text = textOf(line);
  const start = text.slice(0, MAX_NEAR_MISS_LENGTH);
  const rules = RULES.exec(start)?.[1];
  if (rules !== undefined) return { rules: rules.toLowerCase() };
  if (text.startsWith("\\")) return readName(LIKE_RULES.test(text) ? text.slice(1) : text);
  const choice = NEAR_MISSES.map((pattern) => pattern.exec(start)?.[1]).find(Boolean);
  return { ...readName(text), seemsToChoose: choice?.toLowerCase() };
}

/** The paragraph of a hint that a `;` line holds, if it is labelled as one. */
export const readHintComment = (line: string): string | undefined => /^hint:(.*)/i.exec(textOf(line))?.[1].trim();

export const hintComment = (paragraph: string): string => `; hint: ${paragraph}`;

const LIKE_SIZE = /^size\s*[:=]/i;
/** Other ways that people label a size. */
const SIZE_LABEL = /^\W*(?:(?:level|map|board|grid)[ _-]?)?(?:s[ize]{2,4}|dimensions?)(?=\s*[:=]|\W*(?:is\W+)?\d)/;
const COLUMNS_BY_ROWS =
  /^[^\w-]*(?:is\W+)?(\d+)(?: ?(?:columns|cols|wide|w))?(?:\s*(?:[x×✕х*,/]|by)\s*|\s+)(\d+)(?: ?(?:rows|high|tall|h|tiles))?(?:\s*\(.*|\W*)$/;

export interface SizeComment {
  /** A `directive` begins `size:`. A near miss has some other `label`, or is two `bare` numbers. */
  readonly form: "directive" | "label" | "bare";
  /** Undefined if it cannot be made out. It may be out of range. */
  readonly size: LevelSize | undefined;
}

/** The size that a `;` line seems to state. Whether it does depends on the rows below it. */
export function readSizeComment(line: string): SizeComment | undefined {
  const text = textOf(line).slice(0, MAX_NEAR_MISS_LENGTH).normalize("NFKC").toLowerCase();
  const label = SIZE_LABEL.exec(text)?.[0] ?? "";
  const numbers = COLUMNS_BY_ROWS.exec(text.slice(label.length));
  const size = numbers ? { width: Number(numbers[1]), height: Number(numbers[2]) } : undefined;
  if (label === "") return size && { form: "bare", size };
  return { form: LIKE_SIZE.test(text) ? "directive" : "label", size };
}

export function nameComment(name: string): string {
  const clean = cleanName(name);
  return `; ${LIKE_RULES.test(clean) ? "\\" : ""}${clean}`.trimEnd();
}

export const rulesComment = (rules: RuleSetName): string => `; rules: ${rules}`;

export const sizeComment = (size: LevelSize): string => `; size: ${sizeText(size)}`;
