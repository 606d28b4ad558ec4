import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';

/**
 * The value as it was until the next frame is painted. `useDeferredValue` would slice the work that follows into
 * several frames; this does it in one.
 */
export function useAfterPaint<T>(value: T): T {
  const [painted, setPainted] = useState(value);
  useEffect(() => {
    const frame = requestAnimationFrame(() => setTimeout(() => flushSync(() => setPainted(value))));
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return painted;
}
