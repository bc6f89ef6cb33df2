import { Prisma } from '@likeness/store/database';
import * as z from 'zod';
import { Refusal } from '../server/refusal';

/** What a user calls a project, an experiment or the like. */
export const nameSchema = z.string().trim().min(1, 'give a name').max(200);
export const noteSchema = z.string().max(20_000);
export const labelSchema = z.object({ name: nameSchema, notes: noteSchema.optional() });

/** For the `catch` of a write that a unique name may refuse. */
export function refuseTaken(noun: string, field = 'name'): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002')) throw error;
    throw new Refusal(`Another ${noun} has that ${field}.`, `Choose another ${field}.`, { field });
  };
}
