/** A recorded win never hesitates, so par is half as long again, plus 10 s, rounded up to 5 s. */
export const parFor = (winSeconds: number): number => Math.ceil((winSeconds * 1.5 + 10) / 5) * 5;
