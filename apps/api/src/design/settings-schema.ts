import { randomInt } from 'node:crypto';
import type { Task } from '@likeness/store/database';
import { MAX_NAMES, type DesignSettings } from '@likeness/store/design';
import * as z from 'zod';
import { nameSchema, noteSchema } from '../graphql/names';

/** Analyses and the exported table give these names a meaning of their own. */
// prettier-ignore
const RESERVED = ['experiment', 'participant', 'pair', 'probe', 'target', 'probe_identity', 'target_identity', 'same',
  'rating', 'trial', 'rt_ms', 'exposure_ms', 'difficulty', 'familiar', 'image_type', 'photos', 'interrupted', 'excluded'];

const allDiffer = (values: unknown[]): boolean => new Set(values).size === values.length;

const question = z
  .object({
    name: z
      .string()
      .trim()
      .overwrite((name) => name.toLowerCase().replace(/\s+/g, '_'))
      .regex(
        /^\p{L}[\p{L}\d_]{0,39}$/u,
        'use up to 40 letters, digits and underscores, starting with a letter',
      )
      .refine((name) => !RESERVED.includes(name), 'Likeness uses that name itself'),
    prompt: z.string().trim().min(1, 'write the question').max(1000),
    kind: z.enum(['CHOICE', 'NUMBER', 'TEXT']),
    options: z.array(nameSchema).max(50).refine(allDiffer, 'two choices are the same').default([]),
    required: z.boolean().default(true),
  })
  .refine(({ kind, options }) => kind !== 'CHOICE' || options.length > 1, {
    path: ['options'],
    error: 'give two choices or more',
  });

const whole = (least: number, most: number): z.ZodNumber => {
  const error = `give a whole number from ${least} to ${most}`;
  return z.number().int(error).min(least, error).max(most, error);
};

export const settingsSchema: z.ZodType<DesignSettings> = z.object({
  consent: noteSchema.trim().min(1, 'write what participants are agreeing to'),
  instructions: noteSchema.trim().min(1, 'tell participants what to do'),
  questions: z
    .array(question)
    .max(20)
    .refine((all) => allDiffer(all.map(({ name }) => name)), 'two questions have the same name'),
  scale: z.array(nameSchema).min(2, 'give two answers or more').max(9, 'give at most nine answers'),
  highIsSame: z.boolean(),
  exposureMs: whole(16, 600_000).optional(),
  fixationMs: whole(200, 5000),
  width: whole(64, 1200),
  height: whole(64, 1200),
  practiceTrials: whole(0, 20),
  seed: whole(0, 2 ** 31 - 1),
  idParameter: z
    .string()
    .trim()
    .regex(/^(?!(link|preview)$)[\w-]{1,40}$/, 'give the name of a link parameter, such as PROLIFIC_PID')
    .optional(),
  completionCode: nameSchema.optional(),
  redirectUrl: z
    .url({ protocol: /^https?$/, error: 'give an address that starts with http:// or https://' })
    .max(2000)
    .optional(),
  cueMs: whole(100, 10_000),
  photosPerAverage: z.array(whole(2, 100)).min(1, 'give a number').max(5).refine(allDiffer, 'give each once'),
  people: z.array(z.string()).max(MAX_NAMES),
});

const byTask: Record<Task, Pick<DesignSettings, 'instructions' | 'scale'>> = {
  PAIR_MATCHING: {
    instructions:
      'You will see two faces side by side. Decide whether they are the same person or two different people.\n\nLighting and expression may differ between photos of one person.',
    scale: [
      'Sure they are the same',
      'Think they are the same',
      "Don't know",
      'Think they are different',
      'Sure they are different',
    ],
  },
  NAME_VERIFICATION: {
    instructions:
      'You will see a name, and then a face. Decide whether the face belongs to that name.\n\nRest a finger on each key, and answer as quickly and accurately as you can.',
    scale: ['Same person', 'Someone else'],
  },
};

/** Consent has no default: it is the lab's to write. */
export function defaultSettings(task: Task): DesignSettings {
  return {
    ...byTask[task],
    consent: '',
    questions: [],
    highIsSame: false,
    fixationMs: 500,
    width: 360,
    height: 360,
    practiceTrials: 4,
    // Whoever knew the seed could work out their order, and from it the answers.
    seed: randomInt(2 ** 31),
    cueMs: 1500,
    photosPerAverage: [10],
    people: [],
  };
}
