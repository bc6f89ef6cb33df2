import type { ApolloServerPlugin, GraphQLResponse } from '@apollo/server';
import type { FormattedExecutionResult } from 'graphql';
import type { Context } from '../server/context';

interface Round {
  answer: Promise<GraphQLResponse | null>;
  /** Null sends each waiting request to find its own answer. */
  finish(response: GraphQLResponse | null): void;
  /** For those who asked after this one began. */
  next?: Round;
}

function newRound(): Round {
  const { promise, resolve } = Promise.withResolvers<GraphQLResponse | null>();
  return { answer: promise, finish: resolve };
}

/**
 * Answers a crowd that asks the same query as the same viewer with one execution. A request only ever shares one
 * that starts after it arrived, so an answer is never older than its question.
 */
export function shareAnswers(): ApolloServerPlugin<Context> {
  const running = new Map<string, Round>();
  const endings = new WeakMap<Context, Round['finish']>();
  return {
    unexpectedErrorProcessingRequest: async ({ requestContext }) =>
      endings.get(requestContext.contextValue)?.(null),
    requestDidStart: async () => ({
      async responseForOperation({ operation, queryHash, request, contextValue }) {
        const { viewer } = contextValue;
        // A stranger's key would be that of the server's owner, who has no id either.
        if (operation.operation !== 'query' || !viewer) return null;
        const key = JSON.stringify([
          viewer.user?.id,
          viewer.token?.id,
          queryHash,
          request.operationName,
          request.variables,
        ]);
        const current = running.get(key);
        if (current?.next) return current.next.answer;
        const round = newRound();
        if (current) {
          current.next = round;
          await current.answer;
          // Whatever it loaded while signing in is older than the requests that joined it since.
          contextValue.loaders.clear();
        } else running.set(key, round);
        endings.set(contextValue, (response) => {
          endings.delete(contextValue);
          if (round.next) running.set(key, round.next);
          else running.delete(key);
          round.finish(response);
        });
        return null;
      },
      willSendResponse: async ({ contextValue, response }) => endings.get(contextValue)?.(response),
    }),
  };
}

const texts = new WeakMap<object, string>();

/** A shared answer is also written out only once. */
export function textOfAnswer(result: FormattedExecutionResult): string {
  return texts.getOrInsertComputed(result.data ?? result, () => `${JSON.stringify(result)}\n`);
}
