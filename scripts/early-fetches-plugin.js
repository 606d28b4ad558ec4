/** Runs in the page, before any other script has arrived. It only gives hints: the app decides for itself what to import. */
function fetchEarly({ builder, database, languages }) {
  let stored = {};
  try {
    stored = { ...localStorage };
  } catch {
    // A browser that blocks storage is on its first visit every time.
  }
  const wanted = [stored['wordspell.language'], ...navigator.languages.map((tag) => tag.toLowerCase().split('-')[0])];
  const language = languages[wanted.find((id) => id in languages)] ?? languages.en;
  const files = [
    ...(location.hash.startsWith('#/s/') ? language.link : language.whole),
    ...(/^#?\/?$/.test(location.hash) ? builder : []),
    ...(Object.keys(stored).some((key) => key.startsWith('wordspell.')) ? database : []),
  ];
  for (const href of new Set(files))
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
}

/** The route and the language are known from the first byte, so their scripts are asked for beside the entry script. */
export function earlyFetches() {
  return {
    name: 'early-fetches',
    // The benchmark's bare page shares the config, and has nothing to fetch.
    apply: ({ root = '.' }, { command }) => command === 'build' && root === '.',
    transformIndexHtml(html, { bundle, chunk: entry }) {
      const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
      function filesOf(source) {
        const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(`/src/${source}`)));
        if (!chunk) throw new Error(`No script holds src/${source}.`);
        const files = new Set([chunk.fileName]);
        for (const file of files) for (const needed of bundle[file].imports) files.add(needed);
        return [...files].filter((file) => file !== entry.fileName && !entry.imports.includes(file));
      }
      const language = (id) => ({
        link: filesOf(`i18n/${id}/link-language.ts`),
        whole: filesOf(`i18n/${id}/language.ts`),
      });
      const files = {
        builder: filesOf('features/builder/Builder.tsx'),
        database: filesOf('state/storage/connect.ts'),
        languages: { en: { link: [], whole: [] }, zh: language('zh'), ja: language('ja') },
      };
      // After the charset, which must come early, and ahead of the style sheet, which a later script would wait for.
      return html.replace('<title>', (title) => `<script>(${fetchEarly})(${JSON.stringify(files)})</script>${title}`);
    },
  };
}
