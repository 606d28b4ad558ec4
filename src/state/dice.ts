import type { Die } from '../rules/casting/odds';
export const rollDie: Die = (sides) => 1 + Math.floor(Math.random() * sides);
