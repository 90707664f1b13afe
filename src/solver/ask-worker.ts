interface Report<Progress> {
  readonly kind: "progress";
  readonly progress: Progress;
}

/** What a worker sends back: progress for as long as it works, then one result. */
export type Reply<Progress, Result> = Report<Progress> | ({ readonly kind: "result" } & Result);

/**
 * Has a request answered by a worker of its own, which is ended, and its memory freed, however the work ends. Rejects
 * with the signal's reason on an abort.
 */
export function askWorker<Progress, Result>(
  createWorker: () => Worker,
  request: unknown,
  onProgress: (progress: Progress) => void,
  signal?: AbortSignal,
): Promise<Result> {
  let worker: Worker | undefined;
  let onAbort = (): void => {};
  return new Promise<Result>((resolve, reject) => {
    signal?.throwIfAborted();
    onAbort = () => reject(signal?.reason);
    signal?.addEventListener("abort", onAbort);
    worker = createWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply<Progress, Result>>) => {
      if (data.kind === "progress") onProgress(data.progress);
      else resolve(data);
    };
    // A script that fails to load gives an event with no message.
    worker.onerror = (event) => reject(new Error(event.message || "The solver could not be started."));
    worker.postMessage(request);
  }).finally(() => {
    signal?.removeEventListener("abort", onAbort);
    worker?.terminate();
  });
}
