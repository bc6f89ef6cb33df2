import type { Project } from '@likeness/store/database';
import type { Request, RequestHandler, Response } from 'express';
import { authorise, type AccessRule, type Permission } from '../access/authorise';
import { projectFor } from '../access/project-for';
import { recordIfExport } from '../activity/record';
import type { Context } from './context';

type Method = 'get' | 'post' | 'put' | 'all';
type RouteRequest = Request<Record<string, string>>;

export interface Route {
  method: Method;
  path: string;
  /** A `public` route decides for itself whom it serves. */
  access: AccessRule | 'public';
  handle(request: RouteRequest, response: Response, context: Context): unknown;
}

/** A route under /api/projects/SLUG, whose handler is given the project. */
export function projectRoute(route: {
  method: Method;
  path: string;
  access: Permission;
  handle(request: RouteRequest, response: Response, context: Context & { project: Project }): unknown;
}): Route {
  return {
    ...route,
    path: `/api/projects/:project${route.path}`,
    async handle(request, response, context) {
      const project = await projectFor(context, request.params.project);
      response.locals.projectId = project.id;
      await route.handle(request, response, { ...context, project });
    },
  };
}

export function handlerOf(route: Route): RequestHandler<Record<string, string>> {
  return async (request, response) => {
    const context = response.locals.context as Context;
    if (route.access !== 'public') await authorise(context, route.access, request.params.project);
    recordIfExport(context, response);
    await route.handle(request, response, context);
  };
}
