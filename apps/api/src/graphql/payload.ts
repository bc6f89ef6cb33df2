import { problemOf } from '@likeness/store/errors';
import type { GraphQLField } from 'graphql';
import { Field, ObjectType, type ClassType } from 'type-graphql';
import type { Context } from '../server/context';
import { Refusal } from '../server/refusal';

@ObjectType({ description: 'Why a mutation changed nothing.' })
class UserError {
  @Field(() => String, { nullable: true, description: 'The argument at fault, where it is one.' })
  field!: string | null;

  @Field(() => String, { description: 'What is wrong.' })
  message!: string;

  @Field(() => String, { description: 'What to do about it.' })
  remedy!: string;
}

@ObjectType({ description: 'The outcome of a mutation.' })
export class Payload {
  @Field(() => [UserError], { description: 'Empty when the mutation succeeded.' })
  errors?: UserError[];
}

/** The payload that holds a `Type` under its name with a small first letter. Call it once for each type. */
export function payloadOf(Type: ClassType, name: string): ClassType {
  @ObjectType(`${name}Payload`, { description: 'The outcome of a mutation.' })
  class TypePayload extends Payload {}
  const field = Field(() => Type, { nullable: true, description: 'Null when there are errors.' });
  field(TypePayload.prototype, name[0].toLowerCase() + name.slice(1));
  return TypePayload;
}

/** A mutation just throws an error that has a remedy, and this puts it in the payload. */
export function putUserErrorsInPayload(mutation: GraphQLField<unknown, Context>): void {
  const { resolve } = mutation;
  mutation.resolve = async (root, args, context, info): Promise<Payload> => {
    try {
      return { errors: [], ...((await resolve?.(root, args, context, info)) as object) };
    } catch (error) {
      const problem = problemOf(error);
      if (!problem) throw error;
      return { errors: [{ ...problem, field: (error instanceof Refusal && error.details.field) || null }] };
    } finally {
      // What was loaded before the change must not be shown after it.
      context.loaders.clear();
    }
  };
}
