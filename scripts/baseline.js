/** The oldest browsers that the site works in. The test in index.html tells them from older ones. */
export const BASELINE = { chrome: 111, safari: 16.4, firefox: 128 };

export const BUILD_TARGETS = Object.entries(BASELINE).map(([browser, version]) => browser + version);
