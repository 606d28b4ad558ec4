import type * as z from 'zod/mini';
import type { Failure } from '../../i18n/failure';
import type { Design, RulesetId } from '../../rules/design/design';
import { type Reading, refused } from '../reading';
import { designSchema } from '../schema/design';
import { readAs } from '../schema/versioned';

/** Reads a design that a person or a script wrote as JSON, and names the first field that is wrong. */
export function readJsonDesign(entry: unknown, rules: RulesetId): Reading<Design> {
  if (typeof entry !== 'object' || entry === null || Array.isArray(entry)) return refused({ code: 'not-a-design' });
  return readAs(designSchema, { rules, ...entry }, failureOf);
}

export function failureOf(issue: z.core.$ZodIssue): Failure {
  const field = fieldAt(issue.path);
  switch (issue.code) {
    case 'unrecognized_keys':
      return { code: 'unknown-field', field: fieldAt([...issue.path, ...issue.keys.slice(0, 1)]) };
    case 'invalid_value':
      return { code: 'field-not-among', field, options: issue.values.map(String) };
    case 'too_small':
      return { code: 'field-too-small', field, min: Number(issue.minimum) };
    case 'too_big': {
      const of = issue.origin === 'string' ? 'characters' : issue.origin === 'array' ? 'entries' : 'value';
      return { code: 'field-too-big', field, max: Number(issue.maximum), of };
    }
    default:
      return { code: 'bad-field', field };
  }
}

const fieldAt = (path: readonly PropertyKey[]) =>
  path.map((step, i) => (typeof step === 'number' ? `[${step}]` : `${i > 0 ? '.' : ''}${String(step)}`)).join('');
