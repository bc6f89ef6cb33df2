import { createRequire } from 'node:module';
import { join } from 'node:path';
import express, { Router } from 'express';

/** The dashboard's built files. They hold no data, so anyone may have them. */
export function dashboard(): Router {
  const root = join(createRequire(import.meta.url).resolve('#package'), '../dist/web');
  return Router()
    .use('/_next/static', express.static(join(root, '_next/static'), { immutable: true, maxAge: '1y' }))
    .use((request, _response, next) => {
      // Next writes both x.html and a folder x/, so the page must be asked for by its full name.
      if (/\/[\w-]+$/.test(request.path)) request.url = `${request.path}.html`;
      next();
    })
    .use(express.static(root, { redirect: false }))
    .use((_request, response) => response.status(404).sendFile('404.html', { root }));
}
