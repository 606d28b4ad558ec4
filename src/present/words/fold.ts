/** Text as searches compare it. */
export const fold = (text: string) => text.normalize('NFKC').toLowerCase().replace(/['’]/g, '');

export const searchTerms = (query: string) =>
  fold(query)
    .split(/[\s,+/、・]+/)
    .filter(Boolean);
