import { castingClasses } from '../analysis/analyze';
import type { Analysis } from '../model';
import type { ClassId } from '../vocabulary';

/** A level that somebody says a spell has. */
export interface Claim {
  class: ClassId;
  level: number;
}

export interface CheckedClaim extends Claim {
  /** Null when the class cannot cast the spell. */
  actual: number | null;
  holds: boolean;
}

export function checkClaims(analysis: Analysis, claims: readonly Claim[]): CheckedClaim[] {
  const casting = claims.length ? castingClasses(analysis) : [];
  return claims.map((claim) => {
    const actual = casting.find(({ casterClass }) => casterClass.id === claim.class)?.level ?? null;
    return { ...claim, actual, holds: actual === claim.level };
  });
}
