import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expressMiddleware } from '@as-integrations/express5';
import type { Store } from '@likeness/store/open';
import express, { type ErrorRequestHandler, type RequestHandler } from 'express';
import helmet from 'helmet';
import type { Logger } from 'pino';
import { authorise } from '../access/authorise';
import { identify } from '../access/viewer';
import { startGraphql } from '../graphql/start-graphql';
import * as routes from '../routes';
import type { Context, Settings } from './context';
import { dashboard } from './dashboard';
import { describeError } from './describe-error';
import { Refusal } from './refusal';
import { handlerOf } from './route';

const SHUTDOWN_GRACE_MS = 5000;

interface ApiOptions extends Settings {
  host: string;
  port: number;
}

interface RunningApi {
  /** Where this machine reaches it. */
  url: string;
  stop(): Promise<void>;
}

export async function startApi(store: Store, log: Logger, options: ApiOptions): Promise<RunningApi> {
  const { host, port, ...settings } = options;
  const graphql = await startGraphql(log);
  const withContext: RequestHandler = async (request, response, next) => {
    const context: Context = { store, db: store.db, log, settings, viewer: null, loaders: new Map() };
    response.locals.context = { ...context, viewer: await identify(request, context) };
    response.set('Cache-Control', 'no-store');
    next();
  };
  const signedIn: RequestHandler = async (_request, response, next) => {
    await authorise(response.locals.context as Context, 'signed-in');
    next();
  };
  const reportError: ErrorRequestHandler = (error, request, response, _next) => {
    if (request.socket.destroyed) return;
    const { status, message, remedy } = describeError(error, log);
    if (response.headersSent) return void response.destroy();
    response.removeHeader('Content-Disposition');
    response
      .status(status)
      .type('json')
      .json({ errors: [{ message, extensions: { remedy } }] });
  };

  const app = express().use(securityHeaders(settings)).use(['/api', '/graphql', '/healthz'], withContext);
  for (const route of Object.values(routes)) app[route.method](route.path, handlerOf(route));
  app.use(
    '/graphql',
    signedIn,
    express.json({ limit: '16mb' }),
    expressMiddleware(graphql, { context: async ({ res }) => res.locals.context as Context }),
  );
  app.use(dashboard(), reportError);

  // A matrix of some gigabytes may take longer to arrive than Node's five minutes.
  const server = createServer({ requestTimeout: 0, keepAliveTimeout: 75_000 }, app);
  await listen(server, host, port);
  const localHost = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host.includes(':') ? `[${host}]` : host;
  return {
    url: `http://${localHost}:${(server.address() as AddressInfo).port}`,
    async stop() {
      const impatience = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
      await once(server.close(), 'close');
      clearTimeout(impatience);
      await graphql.stop();
    },
  };
}

function securityHeaders({ publicUrl }: Settings): RequestHandler {
  const self = ["'self'"];
  const directives = {
    // Next's exported pages start from inline scripts.
    scriptSrc: [...self, "'unsafe-inline'"],
    styleSrc: [...self, "'unsafe-inline'"],
    fontSrc: [...self, 'data:'],
    imgSrc: [...self, 'data:', 'blob:'],
    workerSrc: [...self, 'blob:'],
    frameAncestors: ["'none'"],
    upgradeInsecureRequests: null,
  };
  return helmet({
    contentSecurityPolicy: { directives },
    strictTransportSecurity: publicUrl?.protocol === 'https:' && { includeSubDomains: false },
  });
}

async function listen(server: Server, host: string, port: number): Promise<void> {
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE'
      ? new Refusal(
          `Port ${port} is taken.`,
          'Stop the program that is using it, or choose another with --port.',
        )
      : new Refusal(`Cannot listen on ${host}, port ${port} (${error.code}).`, 'Check --host and --port.');
  });
}
