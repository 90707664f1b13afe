#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { InputError } from "../engine/input-error.ts";
import { causeOf } from "./files.ts";
import { main } from "./main.ts";

let hasReader = true;

function print(line: string): Promise<boolean> {
  if (!hasReader) return Promise.resolve(false);
  return new Promise((resolve, reject) => {
    process.stdout.write(`${line}\n`, (error?: NodeJS.ErrnoException | null) => {
      hasReader = !error;
      // A pipe closed by `head` is no failure, but a full disk is.
      if (error && error.code !== "EPIPE") reject(new InputError(`Cannot write the output: ${causeOf(error)}.`));
      else resolve(hasReader);
    });
  });
}

// Without a listener, a failed write would also be thrown as an uncaught error.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

process.exitCode = await main(process.argv.slice(2), {
  print,
  warn: (line) => process.stderr.write(`${line}\n`),
  appFolder: fileURLToPath(new URL("../app", import.meta.url)),
});
