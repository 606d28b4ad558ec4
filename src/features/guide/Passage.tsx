import { type ReactNode, useEffect } from 'react';
import { arriveAt, passageId, useIsCurrent } from './topic';

/** A part of the guide with an address of its own. Opening the address scrolls to it, focuses it and marks it. */
export function Passage({
  topic,
  className = '',
  children,
}: {
  topic: string;
  className?: string;
  children: ReactNode;
}) {
  const current = useIsCurrent(topic);
  useEffect(() => {
    if (current) arriveAt(topic);
  }, [current, topic]);
  return (
    <section
      id={passageId(topic)}
      tabIndex={-1}
      aria-current={current ? 'location' : undefined}
      className={`relative scroll-mt-16 outline-none before:absolute before:inset-y-0 before:-left-2.5 before:w-0.75 before:rounded-full aria-[current]:before:bg-accent md:before:-left-4 lg:scroll-mt-8 ${className}`}
    >
      {children}
    </section>
  );
}
