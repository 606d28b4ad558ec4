/**
 * Marks a promise once it is fulfilled, so that `use` reads it without suspending. Skipping `use` instead is no option:
 * React fails when it replays a suspended component that no longer calls it.
 */
export function readableByReact<T>(promise: Promise<T>): Promise<T> {
  promise.then(
    (value) => Object.assign(promise, { status: 'fulfilled', value }),
    (reason) => Object.assign(promise, { status: 'rejected', reason }),
  );
  return promise;
}
