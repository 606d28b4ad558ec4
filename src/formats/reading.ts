import type { Failure } from '../i18n/failure';

/** What every reader answers with. None of them throws. */
export type Reading<T> = { ok: true; value: T } | { ok: false; failure: Failure };

export const read = <T>(value: T): Reading<T> => ({ ok: true, value });

export const refused = (failure: Failure): Reading<never> => ({ ok: false, failure });
