import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS = { bad: CircleAlert, warn: TriangleAlert, good: CircleCheck, accent: Info };

export function Callout({
  tone,
  role,
  children,
}: {
  tone: keyof typeof ICONS;
  role?: 'alert' | 'status';
  children: ReactNode;
}) {
  const Icon = ICONS[tone];
  return (
    <div className="callout" data-tone={tone} role={role}>
      <Icon />
      <div className="min-w-0 flex-1">{children}</div>
    </div>
  );
}
