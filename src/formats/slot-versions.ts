/** Apart from their schemas, so that saving does not wait for those to load. */
export const SLOT_VERSIONS = { draft: 1, settings: 1 } as const;
