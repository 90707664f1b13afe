import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/engine/input-error.ts";
import { hashText } from "../../src/formats/hash.ts";
import { decodeLink, encodeLink, MAX_LINK_BYTES, tokenIn } from "../../src/formats/link.ts";
import { ROPEWALK } from "./runner/samples.ts";

const level = { game: "runner", levelText: `; Ropewalk\n${ROPEWALK.join("\n")}\n` };
const withRun = { ...level, run: { rulesVersion: 1, seed: 1, moves: "right:48 dig-left" } };

const SAMPLE =
  "1-i1YqKs3LSy1S0lGyVgjKL0gtT8zJjsnT09ML1sMBiJVVwSqrDAMeOPRCgIcuHMCMQpZF6IGYpayMXRbGJ0ZWBVnWAFkWbAEOQEgW00JU_1IuqwYVUUGRdcADYvKUdKINdQx1lIoy0zNKrEwsFFIy03VzUtNKlGJjAQb7408216";

/** A token with a true checksum round any bytes. */
function seal(bytes) {
  const text = `1-${Buffer.from(bytes).toString("base64url")}`;
  return text + hashText(text).slice(-8);
}

async function refusal(token) {
  const error = await decodeLink(token).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return error.message;
}

test("a link from version 1 still opens", async () => {
  expect(await decodeLink(SAMPLE)).toEqual(withRun);
});

test("a level's token is short and needs no escaping", async () => {
  expect(await encodeLink(level)).toMatch(/^[\w-]{1,200}$/);
});

test("whatever is shared comes back", async () => {
  const text = fc.string({ unit: "binary" });
  const run = fc.record({ rulesVersion: fc.nat(), seed: fc.integer(), moves: text });
  const anything = fc.record({ game: text, levelText: text, run }, { requiredKeys: ["game", "levelText"] });
  await fc.assert(
    fc.asyncProperty(anything, async (shared) => {
      expect(await decodeLink(await encodeLink(shared))).toEqual(shared);
    }),
  );
});

test("a long run comes back", async () => {
  const moves = Array.from({ length: 10_000 }, (_, index) => `left:${index}`).join(" ");
  const shared = { ...level, run: { ...withRun.run, moves } };
  expect(await decodeLink(await encodeLink(shared))).toEqual(shared);
});

test("a link cut off or altered anywhere is refused", async () => {
  for (let at = 0; at < SAMPLE.length; at++) {
    const altered = SAMPLE.slice(0, at) + (SAMPLE[at] === "A" ? "B" : "A") + SAMPLE.slice(at + 1);
    expect(await refusal(SAMPLE.slice(0, at))).toMatch(/cut off or altered/);
    expect(await refusal(altered)).toMatch(/cut off or altered/);
  }
});

test.each([
  ["bytes that are not deflated", Buffer.from([255, 255, 255])],
  ["text that is not JSON", deflateRawSync("levels")],
  ["the wrong shape", deflateRawSync('["runner",7]')],
  ["a seed that is a fraction", deflateRawSync('["runner","",[1,0.5,""]]')],
])("a true checksum round %s is refused", async (_, bytes) => {
  expect(await refusal(seal(bytes))).toMatch(/cut off or altered/);
});

test("a link from a newer version says so", async () => {
  expect(await refusal(`2${SAMPLE.slice(1)}`)).toMatch(/newer version/);
});

test("too much is neither shared nor opened", async () => {
  await expect(encodeLink({ ...level, levelText: ".".repeat(MAX_LINK_BYTES) })).rejects.toThrow(/too large/);
  expect(await refusal(seal(deflateRawSync(Buffer.alloc(MAX_LINK_BYTES * 20))))).toMatch(/too large/);
});

const LEFT_BY_APPS = [
  ".",
  ")",
  ").",
  "?utm_source=x",
  "&fbclid=1-a",
  "/",
  "_",
  "--",
  "%29",
  "%E2%80%8B",
  "…",
  " bad face",
];

test.each(LEFT_BY_APPS)("a link followed by %j opens", async (tail) => {
  expect(await decodeLink(SAMPLE + tail)).toEqual(withRun);
  expect(tokenIn(`Level 1-2 (https://example.org/game/#/shared/${SAMPLE}${tail}`)).toBe(SAMPLE);
});

test.each([
  ["wrapped and quoted by mail", `> https://example.org/#/shared/${SAMPLE.replace(/.{60}/g, "$&\r\n> ")}\n\nSee you`],
  ["inside a redirect", `https://example.org/?to=${encodeURIComponent(`https://example.org/#/shared/${SAMPLE}`)}&h=1`],
  ["escaped for Markdown", `#/shared/${SAMPLE.replaceAll("_", "\\_")}`],
  ["alone in brackets", ` <${SAMPLE}>\n`],
])("a token is found %s", (_, text) => {
  expect(tokenIn(text)).toBe(SAMPLE);
});

test("a pasted link that is cut off gives its token, to be refused; other text gives none", () => {
  expect(tokenIn(`https://example.org/#/shared/${SAMPLE.slice(0, 40)}…`)).toBe(SAMPLE.slice(0, 40));
  for (const text of ["", "2-5#|#@$.#", level.levelText, "https://example.org/#/shared/"]) {
    expect(tokenIn(text)).toBeUndefined();
  }
});
