import * as z from 'zod/mini';

export const whole = ({ min, max }: { min: number; max: number }) => z.int().check(z.gte(min), z.lte(max));
export const text = (max: number) => z.string().check(z.maxLength(max));
export const list = <Item extends z.ZodMiniType>(item: Item, max: number) => z.array(item).check(z.maxLength(max));
