/** A figure of the casting panel, with the reason for it. */
export type FactLine = readonly [label: string, value: string, why: string];
