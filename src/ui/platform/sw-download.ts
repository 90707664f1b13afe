/** Fetches a build's files for the service worker, and refuses any that belong to another build. */

export interface BuiltFile {
  readonly url: string;
  /** Null if its name holds a hash. */
  readonly revision: string | null;
}

export const PAGE = "index.html";

async function fetchOk(url: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`${url} was answered with status ${response.status}.`);
  return response;
}

/** Some hosts answer for a missing file with the page. */
async function fetchAsset(url: string, cache: RequestCache): Promise<Response> {
  const response = await fetchOk(url, cache);
  if (response.headers.get("Content-Type")?.includes("text/html")) throw new Error(`${url} is missing.`);
  return response;
}

/** A name with a hash in it never changes its contents, so the copy that the page has just loaded will do. */
export function fetchFile({ url, revision }: BuiltFile): Promise<Response> {
  const afresh = (): Promise<Response> => fetchAsset(url, "reload");
  return revision ? afresh() : fetchAsset(url, "force-cache").catch(afresh);
}

async function fetchPageAt(url: string, files: readonly BuiltFile[]): Promise<Response> {
  const response = await fetchOk(url, "reload");
  const page = await response.blob();
  const named = (await page.text()).match(/(?<=\.\/)assets\/[\w.-]+/g);
  if (!named?.every((name) => files.some((file) => file.url === name))) throw new Error(`${url} is of another build.`);
  // A copy, because a browser refuses to open a response that came by a redirect.
  return new Response(page, { headers: response.headers });
}

/** Hosts differ in which of the page's two addresses they serve, and may go on serving an old page at either. */
export function fetchPage(files: readonly BuiltFile[]): Promise<Response> {
  return fetchPageAt("./", files).catch(() => fetchPageAt(PAGE, files));
}
