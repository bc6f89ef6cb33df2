import { ApolloServer } from '@apollo/server';
import { unwrapResolverError } from '@apollo/server/errors';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { Logger } from 'pino';
import type { Context } from '../server/context';
import { describeError } from '../server/describe-error';
import { MOST_TOKENS, queryLimits } from './limits';
import { buildSchema } from './schema';
import { shareAnswers, textOfAnswer } from './share-answers';

export async function startGraphql(log: Logger): Promise<ApolloServer<Context>> {
  const server = new ApolloServer<Context>({
    schema: buildSchema(),
    logger: log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    parseOptions: { maxTokens: MOST_TOKENS },
    stringifyResult: textOfAnswer,
    plugins: [
      queryLimits,
      shareAnswers(),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
    formatError(formatted, error) {
      // An error with no path is about the query's text, and is safe to show as it is.
      if (!formatted.path) return formatted;
      const { message, remedy, status } = describeError(unwrapResolverError(error), log);
      const code = status >= 500 ? 'INTERNAL_SERVER_ERROR' : status === 404 ? 'NOT_FOUND' : 'REFUSED';
      return { ...formatted, message, extensions: { code, remedy } };
    },
  });
  await server.start();
  return server;
}
