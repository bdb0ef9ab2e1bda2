/** Fetches a URL, or rejects with a message that names it and the cause. */
export async function download(url: string | URL): Promise<Response> {
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) throw new Error(`${url} did not load (${response?.status ?? 'offline, CORS or file://'})`);
  return response;
}
