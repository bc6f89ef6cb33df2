import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';
import type { ZodType } from 'zod';
import { isFromOurOwnPages } from '../access/cookies';
import { parseInput } from '../graphql/parse-input';
import type { Context } from '../server/context';
import { Refusal } from '../server/refusal';
import type { Route } from '../server/route';

const readJson = promisify(express.json({ limit: '10kb' }));

/** A POST of JSON from our own pages. These set cookies, which is why they are not mutations. */
export function formRoute<Form>(
  { path, access, form }: Pick<Route, 'path' | 'access'> & { form: ZodType<Form> },
  handle: (form: Form, context: Context, response: Response, request: Request) => Promise<unknown>,
): Route {
  return {
    method: 'post',
    path,
    access,
    async handle(request, response, context) {
      if (!isFromOurOwnPages(request, context.settings)) {
        throw new Refusal('Another site cannot do this.', 'Use the dashboard.', { status: 403 });
      }
      await readJson(request, response);
      response.json((await handle(parseInput(form, request.body ?? {}), context, response, request)) ?? {});
    },
  };
}
