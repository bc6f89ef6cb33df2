import { isReachable } from '@likeness/store/open';
import type { Route } from './route';

export const healthRoute: Route = {
  method: 'get',
  path: '/healthz',
  access: 'public',
  async handle(_request, response, { store, settings }) {
    const ready = !settings.isStarting() && (await isReachable(store));
    response.status(ready ? 200 : 503).json({ ready });
  },
};
