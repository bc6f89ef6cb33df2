import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import express from 'express';
import { parseInput } from '../graphql/parse-input';
import { found, Refusal } from '../server/refusal';
import type { Route } from '../server/route';
import { begin, beginning } from './begin';
import { describeSitting } from './describe-sitting';
import { namedPeople } from './names';
import { answerBatch, saveAnswers } from './save-answers';
import { closed, designAt, isPreview, openSittingAt, orderOf, sittingAt } from './sitting';

const readJson = promisify(express.json({ limit: '100kb' }));

/** Listed one by one, so that the seed and the completion code stay here. */
// prettier-ignore
const TOLD = ['consent', 'instructions', 'questions', 'scale', 'exposureMs', 'fixationMs', 'cueMs', 'width', 'height',
  'idParameter'] as const;

export const welcomeRoute: Route = {
  method: 'get',
  path: '/api/links/:key',
  access: 'public',
  async handle({ params: { key } }, response, context) {
    const { experiment, settings, revision, state, positions } = await designAt(context, key);
    if (state === 'CLOSED' && !isPreview(key)) throw closed();
    if (positions === null)
      throw new Refusal('The images are not ready.', 'Try again once they have been prepared.');
    const names = (await namedPeople(context.db, experiment.id)).map(({ name }) => name);
    response.json({
      ...Object.fromEntries(TOLD.map((name) => [name, settings[name]])),
      task: experiment.task,
      revision,
      names: [...new Set(names)].sort(new Intl.Collator('en').compare),
      mayBegin: state === 'OPEN' || isPreview(key),
    });
  },
};

export const beginRoute: Route = {
  method: 'post',
  path: '/api/links/:key/sittings',
  access: 'public',
  async handle(request, response, context) {
    const design = await designAt(context, request.params.key);
    await readJson(request, response);
    if (!isPreview(request.params.key))
      await begin(context, design, parseInput(beginning, request.body ?? {}));
    response.json({});
  },
};

export const sittingRoute: Route = {
  method: 'get',
  path: '/api/sittings/:key',
  access: 'public',
  async handle({ params: { key } }, response, context) {
    response.json(await describeSitting(context, await sittingAt(context, key)));
  },
};

export const answersRoute: Route = {
  method: 'post',
  path: '/api/sittings/:key/answers',
  access: 'public',
  async handle(request, response, context) {
    const sitting = await openSittingAt(context, request.params.key);
    await readJson(request, response);
    await saveAnswers(context, sitting, parseInput(answerBatch, request.body ?? {}));
    response.json({});
  },
};

export const stimulusRoute: Route = {
  method: 'get',
  path: '/api/sittings/:key/steps/:step/:side',
  access: 'public',
  async handle({ params }, response, context) {
    const sitting = await openSittingAt(context, params.key);
    const step = /^-?\d{1,4}$/.test(params.step) ? Number(params.step) : 0;
    const position = found(step < 0 ? step : orderOf(sitting)[step - 1], 'image');
    const [image] = await context.db.$queryRaw<{ fileId: string }[]>`
      SELECT "fileId" FROM "Presentation" shown JOIN "Stimulus" ON id =
        CASE ${params.side === 'probe'}::boolean WHEN true THEN "probeId" ELSE "targetId" END
      WHERE shown."experimentId" = ${sitting.experimentId} AND list = ${sitting.list} AND position = ${position}`;
    const bytes = await readFile(await context.store.files.localPath(found(image, 'image').fileId));
    // Sent with no ETag, date or name, any of which could tell one photo or person from another.
    response.type('jpeg').end(bytes);
  },
};
