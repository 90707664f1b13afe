import fc from "fast-check";

/** Any rectangle of the given symbols, up to `size` a side. */
export const anyRows = (symbols, size) =>
  fc.integer({ min: 1, max: size }).chain((width) => {
    const row = fc.string({ unit: fc.constantFrom(...symbols), minLength: width, maxLength: width });
    return fc.array(row, { minLength: 1, maxLength: size, size: "max" });
  });

/** A small cave, not at rest, with the miner at the top left. */
export const anyCave = (symbols = "...###$!!") =>
  anyRows(symbols, 8).map(([first, ...rest]) => ({ name: "", rows: [`&${first.slice(1)}`, ...rest] }));

export const anyActions = fc.array(fc.integer({ min: 0, max: 5 }), { maxLength: 80, size: "max" });
