/** See tools/build/workers.ts. */
declare module "*?shared-worker" {
  const url: string;
  export default url;
}
