import { Field, InputType, ObjectType } from 'type-graphql';
import * as z from 'zod';
import { nameSchema } from './names';

@ObjectType({ description: 'A free attribute, such as sex or lighting.', simpleResolvers: true })
@InputType('AttributeInput', { description: 'A free attribute, such as sex or lighting.' })
export class Attribute {
  @Field(() => String, { description: 'What it describes.' })
  name!: string;

  @Field(() => String, { description: 'Its value, as text.' })
  value!: string;
}

/** From a row's `attributes` column. */
export function listAttributes(stored: unknown): Attribute[] {
  return Object.entries(stored as Record<string, string>).map(([name, value]) => ({ name, value }));
}

/** For a row's `attributes` column. */
function storeAttributes(attributes: Attribute[]): Record<string, string> {
  return Object.fromEntries(attributes.map(({ name, value }) => [name, value]));
}

/** Checks a list of attributes, and gives them as a row stores them. */
export const attributesSchema = z
  .array(z.object({ name: nameSchema, value: z.string().max(1000) }))
  .max(200)
  .transform(storeAttributes);
