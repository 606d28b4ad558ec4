/** Web storage that answers instead of throwing when it is blocked or full. */
function guarded(area: 'localStorage' | 'sessionStorage') {
  function attempt<T>(work: (storage: Storage) => T): T | null {
    try {
      return work(window[area]);
    } catch {
      return null;
    }
  }
  return {
    get: (key: string) => attempt((storage) => storage.getItem(key)),
    /** Null removes the key. Answers whether it worked. */
    set: (key: string, text: string | null) =>
      attempt((storage) => (text === null ? storage.removeItem(key) : storage.setItem(key, text))) !== null,
    /** Null if it is blocked. */
    keys: (prefix: string) =>
      attempt((storage) =>
        Array.from({ length: storage.length }, (_, i) => storage.key(i) ?? '').filter((key) => key.startsWith(prefix)),
      ),
  };
}

export const browserStorage = guarded('localStorage');
export const tabStorage = guarded('sessionStorage');
