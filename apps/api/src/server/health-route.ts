import type { Route } from './route';

export const healthRoute: Route = {
  method: 'get',
  path: '/healthz',
  access: 'public',
  async handle(_request, response, { store }) {
    const ready = await store.pool.query('SELECT 1').then(Boolean, () => false);
    response.status(ready ? 200 : 503).json({ ready });
  },
};
