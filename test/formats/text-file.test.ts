import { gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/engine/input-error.ts";
import { decodeText, MAX_FILE_BYTES, splitLines } from "../../src/formats/text-file.ts";

const latin1 = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(text, "utf16le");

describe("decodeText", () => {
  const text = "; Café 金 🏃\n....$....\n#########\n";

  test.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a BOM", Buffer.from(`\ufeff${text}`)],
    ["UTF-16LE", utf16(text)],
    ["UTF-16LE with a BOM", utf16(`\ufeff${text}`)],
    ["UTF-16LE with a one-byte Ctrl-Z", Buffer.concat([utf16(text), Buffer.of(0x1a)])],
    ["UTF-16BE", utf16(text).swap16()],
    ["UTF-16BE with a BOM", utf16(`\ufeff${text}`).swap16()],
  ])("reads %s", (_, bytes) => {
    expect(decodeText(bytes)).toBe(text);
  });

  test("reads Windows-1252, with the characters that Latin-1 lacks", () => {
    expect(decodeText(latin1("Caf\xe9 \x80\x85\x92\x97\x9f"))).toBe("Café €…’—Ÿ");
  });

  test("a title that begins like a picture or an archive is still text", () => {
    expect(decodeText(latin1("BMX levels"))).toBe("BMX levels");
    expect(decodeText(latin1("PK's levels"))).toBe("PK's levels");
  });

  test.each([
    ["RTF", latin1("{\\rtf1\\ansi ....}"), /Rich Text.*plain text/],
    ["a PDF", latin1("%PDF-1.7\n"), /PDF.*plain text/],
    ["a web page", latin1("<!DOCTYPE html><pre>"), /web page.*plain text/],
    ["a .docx file", latin1("PK\x03\x04\x14\0\x06\0[Content_Types].xml"), /Word.*plain text/],
    ["a .doc file", latin1("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0"), /Word.*plain text/],
    ["a zip archive", latin1("PK\x03\x04\x14\0\0\0LEVELS.TXT"), /zip.*plain text/],
    ["a PNG", PNG.sync.write(new PNG({ width: 2, height: 2 })), /picture.*plain text/],
    ["a JPEG", latin1("\xff\xd8\xff\xe0\0\x10JFIF\0\x01"), /picture.*plain text/],
    ["any other binary file", gzipSync("levels"), /not a text file.*plain text/],
    ["an empty file", latin1(""), /empty.*plain text/],
    ["a file of blank lines", Buffer.from("\ufeff \r\n\r\n\x1a"), /empty/],
    ["a file over 2 MB", Buffer.alloc(MAX_FILE_BYTES + 1, "."), /2 MB/],
  ])("says what %s is", (_, bytes, message) => {
    expect(() => decodeText(bytes)).toThrow(InputError);
    expect(() => decodeText(bytes)).toThrow(message);
  });
});

describe("splitLines", () => {
  test.each(["a\n\nb", "a\n\nb\n", "a\r\n\r\nb\r\n", "a\r\rb\r", "a\r\r\n\r\r\nb", "\ufeffa\n\nb\n\x1a"])(
    "reads %j as three lines",
    (text) => {
      expect(splitLines(text)).toEqual(["a", "", "b"]);
    },
  );

  test("makes non-breaking spaces plain, and keeps tabs for the reader to report", () => {
    expect(splitLines("\u00a0#\u202f\t")).toEqual([" # \t"]);
  });
});
