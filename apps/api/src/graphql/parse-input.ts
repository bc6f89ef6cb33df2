import type { ZodType } from 'zod';
import { Refusal } from '../server/refusal';

/** Checks input against a schema and fills in its defaults. GraphQL's null counts as not given. */
export function parseInput<Output>(schema: ZodType<Output>, input: unknown): Output {
  return parseExactly(schema, withoutNulls(input));
}

/** For JSON input, in which null has a meaning of its own. */
export function parseExactly<Output>(schema: ZodType<Output>, input: unknown): Output {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const field = path.join('.') || undefined;
  throw new Refusal(field ? `${field}: ${message}` : message, 'Correct it and try again.', { field });
}

function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (value === null || typeof value !== 'object') return value;
  const given = Object.entries(value).filter(([, entry]) => entry != null);
  return Object.fromEntries(given.map(([key, entry]) => [key, withoutNulls(entry)]));
}

/** Those of `fields` that an update sets to null, which empties them. */
export function emptied<Input, Field extends keyof Input>(
  input: Input,
  ...fields: Field[]
): Partial<Record<Field, null>> {
  const nulls = fields.filter((field) => input[field] === null).map((field) => [field, null]);
  return Object.fromEntries(nulls);
}
