/** `base` to a power that is a multiple of a half. Engines round the operator differently, and agree on this. */
export function power(base: number, exponent: number): number {
  let product = exponent % 1 === 0 ? 1 : Math.sqrt(base);
  for (let times = 1; times <= exponent; times++) product *= base;
  return product;
}
