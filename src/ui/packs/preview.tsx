import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Level } from "../../engine/game.ts";
import { isError, type LevelFile, type LevelFormat, type Problem } from "../../formats/level-format.ts";
import { MAX_LEVELS } from "../../formats/limits.ts";
import { MAX_NAME_LENGTH } from "../../formats/name.ts";
import type { AppGame } from "../app-game.ts";
import { AuthorsNote } from "../kit/authors-note.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { Choice, Switch } from "../kit/fields.tsx";
import { Page } from "../kit/page.tsx";
import { commandName, counted } from "../kit/text.ts";
import { notify } from "../kit/toast.tsx";
import { returnTo } from "../router.ts";
import { holdingsOf, store } from "../saved.ts";
import { LevelDialog } from "./level-dialog.tsx";
import { type Cell, LevelGrid } from "./level-grid.tsx";
import { NameField } from "./name-field.tsx";
import { OWN_RULES, type Review, review, rulesOnOffer, underRules } from "./review.ts";

const SLICE_MS = 10;
const FILE_PROBLEMS_SHOWN = 2;
const NUMBERS_SHOWN = 20;
const REASONS_SHOWN = 6;

/** Levels that have been read, and not yet stored. */
export interface Offer {
  readonly name: string;
  readonly format: LevelFormat;
  readonly file: LevelFile<Level>;
}

/** Checks a file a slice at a time, so that the screen keeps moving. A level in view is checked at once. */
function useReviews({ format, file: { entries } }: Offer, rules: string): [(index: number) => Review, Review[]] {
  const [known, inOrder] = useMemo((): Review[][] => [[], []], [entries, rules]);
  const [, showProgress] = useState({});
  const reviewAt = (index: number): Review => (known[index] ??= review(format, entries[index], rules));
  useLayoutEffect(() => {
    let timer: number | undefined;
    const checkSome = (): void => {
      const deadline = performance.now() + SLICE_MS;
      while (inOrder.length < entries.length && performance.now() < deadline) inOrder.push(reviewAt(inOrder.length));
      if (inOrder.length < entries.length) timer = window.setTimeout(checkSome);
      showProgress({});
    };
    checkSome();
    return () => clearTimeout(timer);
  }, [known]);
  return [reviewAt, inOrder];
}

function Problems({ problems }: { problems: readonly Problem[] }): VNode {
  return (
    <ul class="problems">
      {problems.map((problem, index) => (
        <li key={index}>
          <b class={isError(problem) ? "danger" : ""}>
            {commandName(problem.severity)}
            {problem.file && ` in ${problem.file}`}
            {problem.line && `, line ${problem.line}`}
            {problem.column && `, column ${problem.column}`}:
          </b>{" "}
          {problem.message}
        </li>
      ))}
    </ul>
  );
}

function verdict(faulty: number, hasLosses: boolean, noun: string): string {
  const problems = faulty > 0 ? `Problems in ${counted(faulty, noun)}. ` : "";
  if (hasLosses) return `${problems}Not everything could be read. You can import the rest.`;
  return problems ? `${problems}You can still import.` : `No problems in any ${noun}.`;
}

/** Shows what a file holds and what is wrong with it, and stores it if the player agrees. */
export function Preview({ app, offer, onClose }: { app: AppGame; offer: Offer; onClose(): void }): VNode {
  const { format, file } = offer;
  const { entries } = file;
  const { names, suggested } = useMemo(() => rulesOnOffer(format, entries), [offer]);
  const [name, setName] = useState(offer.name);
  const [rules, setRules] = useState(suggested);
  const [filtered, setFiltered] = useState(false);
  const [opened, open] = useState<number | "file">();
  const [reviewAt, reviews] = useReviews(offer, rules);
  const indexesOf = (test: (found: Review) => unknown): number[] =>
    reviews.flatMap((found, index) => (test(found) ? index : []));
  const faulty = indexesOf(({ problems }) => problems.length);
  const unplayable = indexesOf(({ playable }) => !playable);
  const namesCut = entries.filter(({ isNameCut }) => isNameCut).length;
  const solved = entries.filter(({ solution }) => solution).length;
  const only = filtered && faulty.length > 0 ? faulty : undefined;
  const noun = app.look.words.level.toLowerCase();
  const packNoun = app.look.words.pack.toLowerCase();

  const cellOf = (index: number): Cell & { index: number } => {
    const { level, problems, playable } = reviewAt(index);
    const caption = problems.length > 0 ? counted(problems.length, "problem") : "No problems";
    return {
      index,
      level,
      marks: problems.flatMap(({ tile }) => tile ?? []),
      caption: <span class={problems.length > 0 ? "danger" : "dim"}>{playable ? caption : "Cannot be started"}</span>,
    };
  };
  const accept = async (): Promise<void> => {
    const { shelf, replays } = holdingsOf(app);
    const levels = entries.map(({ level }) => underRules(format, level, rules));
    const { id, names: packs, saved } = shelf.create(name.trim() || offer.name, levels);
    shelf.choose(id);
    returnTo(`/${app.id}`);
    const split = packs.length > 1 ? ` as "${packs.join('" and "')}"` : "";
    const imported = `Imported ${counted(levels.length, noun)}${split}`;
    const isSaved = await saved;
    // Not with the levels, as the two together would hold up the page for twice as long.
    await store.clock.rest();
    replays.keepProofs(entries.flatMap(({ solution }, at) => (solution ? { level: levels[at], solution } : [])));
    notify(isSaved ? `${imported}.` : `${imported}: playable now, but not saved. Keep your file.`);
  };

  const importButton = (
    <button type="button" class="primary" onClick={accept}>
      Import
    </button>
  );
  return (
    <Page title={counted(entries.length, noun)} back={onClose} tools={importButton} class="gallery">
      {file.formatNames?.[0] && (
        <p>
          Format: <b>{file.formatNames.join("; ")}</b>
        </p>
      )}
      {file.author && (
        <p class="author">
          By <b>{file.author}</b>
        </p>
      )}
      <NameField name={name} onChange={setName} />
      {names.length > 0 && (
        <>
          <Choice
            label="Rules"
            value={rules}
            options={names.map((option) => [option, commandName(option)])}
            onChange={setRules}
          />
          <p class="dim">
            {rules === OWN_RULES
              ? `The rules are mixed; each ${noun} keeps its own.`
              : app.views.RuleSetNote && <app.views.RuleSetNote name={rules} />}{" "}
            <b>Suggested: {suggested}.</b>
          </p>
        </>
      )}
      <p role="status" aria-busy={reviews.length < entries.length}>
        {reviews.length < entries.length ? "Checking…" : verdict(faulty.length, file.problems.some(isError), noun)}
      </p>
      <Problems problems={file.problems.slice(0, FILE_PROBLEMS_SHOWN)} />
      {file.problems.length > FILE_PROBLEMS_SHOWN && (
        <button type="button" onClick={() => open("file")}>
          All reading problems
        </button>
      )}
      {entries.length > MAX_LEVELS && (
        <p class="dim">
          A {packNoun} holds {MAX_LEVELS.toLocaleString("en")}, so the rest will make a second {packNoun}.
        </p>
      )}
      {solved > 0 && (
        <p class="dim">
          With solutions for {counted(solved, noun)}, which Show me can play. They are no wins of yours.
        </p>
      )}
      {namesCut > 0 && (
        <p class="dim">
          {counted(namesCut, "long name")} will be cut to {MAX_NAME_LENGTH} characters.
        </p>
      )}
      {unplayable.length > 0 && (
        <div class="problems">
          <p class="danger">
            Cannot be started until edited: {noun}{" "}
            {unplayable
              .slice(0, NUMBERS_SHOWN)
              .map((index) => index + 1)
              .join(", ")}
            {unplayable.length > NUMBERS_SHOWN && ` and ${unplayable.length - NUMBERS_SHOWN} more`}.
          </p>
          {unplayable.slice(0, REASONS_SHOWN).map((index) => (
            <p key={index}>
              <b>
                {app.look.words.level} {index + 1}:
              </b>{" "}
              {reviews[index].obstacle}
            </p>
          ))}
        </div>
      )}
      <AuthorsNote title="About these levels" text={file.description} />
      {faulty.length > 0 && entries.length > 1 && (
        <Switch label="Only those with problems" value={filtered} onChange={setFiltered} />
      )}
      <LevelGrid
        app={app}
        count={(only ?? entries).length}
        cellAt={(place) => cellOf(only?.[place] ?? place)}
        onPick={(place) => open(only?.[place] ?? place)}
      />
      {opened === "file" ? (
        <Dialog title="Reading problems" wide onClose={() => open(undefined)}>
          <Problems problems={file.problems} />
        </Dialog>
      ) : (
        opened !== undefined && (
          <LevelDialog app={app} {...cellOf(opened)} onClose={() => open(undefined)}>
            <p>{cellOf(opened).caption}</p>
            <Problems problems={reviewAt(opened).problems} />
            <AuthorsNote title="Author's hint" text={entries[opened].level.hint} />
          </LevelDialog>
        )
      )}
    </Page>
  );
}
