import type { RuleSetName } from "../../components/runner.ts";
import type { Problem } from "../level-format.ts";
import type { Naming } from "../name.ts";
import {
  type Comment,
  RULE_SET_CHOICE,
  RULE_SET_NAMES,
  readComment,
  readHintComment,
  rulesComment,
} from "./comments.ts";
import { type CommentedLine, isInNamePlace, type SourceLine } from "./source.ts";

/** What the comments so far say about the next level. */
export interface Heading extends Naming {
  rules: RuleSetName;
  statesRules: boolean;
  /** Its paragraphs. */
  hint: string[];
  /** The line of a change of rules that no level has followed yet. */
  changedAt?: number;
}

export function warning(code: string, line: number, message: string): Problem {
  return { severity: "warning", code, message, line, column: 1 };
}

const unknownRules = (line: number, { rules }: Heading): Problem =>
  warning("unknown-rules", line, `Rules are ${RULE_SET_CHOICE}, so these stay ${rules}.`);

function takenAsName(line: number, meant: RuleSetName): Problem {
  const message = `This was taken as the level's name; to choose the rules, write "${rulesComment(meant)}".`;
  return warning("near-directive", line, message);
}

/** A stored name may begin `hint:` too, but stands alone above the rows and is never too long. */
const isStoredName = (source: SourceLine, line: CommentedLine, comment: Comment): boolean =>
  line.comments.length === 1 && isInNamePlace(source, line) && "name" in comment && !comment.isNameCut;

/** Takes in the comments above a line, but for those whose numbers are `passedOver`. */
export function applyComments(
  line: CommentedLine,
  passedOver: ReadonlySet<number>,
  heading: Heading,
  problems: Problem[],
): void {
  for (const source of line.comments) {
    const { text, number } = source;
    if (passedOver.has(number)) continue;
    const comment = readComment(text);
    const hint = readHintComment(text);
    if (hint !== undefined && !isStoredName(source, line, comment)) {
      heading.hint.push(hint);
      continue;
    }
    const choice = "rules" in comment ? comment.rules : comment.seemsToChoose;
    const rules = RULE_SET_NAMES.find((name) => name === choice);
    if (choice !== undefined && !rules) problems.push(unknownRules(number, heading));
    // Names are stored just above their rows, so a near miss there must stay a name.
    if ("name" in comment && (!rules || isInNamePlace(source, line))) {
      heading.name = comment.name;
      heading.isNameCut = comment.isNameCut;
      if (rules && rules !== heading.rules) problems.push(takenAsName(number, rules));
    } else if (rules) {
      if (rules !== heading.rules) heading.changedAt = number;
      heading.rules = rules;
      heading.statesRules = true;
    }
  }
}

export function unusedRules({ changedAt }: Heading): Problem[] {
  const message = "No level follows this choice of rules; put it above the levels that it is for.";
  return changedAt === undefined ? [] : [warning("near-directive", changedAt, message)];
}
