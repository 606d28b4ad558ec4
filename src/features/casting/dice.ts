import type { Die } from '../../rules/casting/odds';


export const percent = (share: number) => `${Math.round(share * 100)}%`;
