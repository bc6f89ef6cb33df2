import type { ApolloServerPlugin } from '@apollo/server';
import { GraphQLError, Kind, type DocumentNode, type SelectionSetNode } from 'graphql';
import { getComplexity, type ComplexityEstimator } from 'graphql-query-complexity';

export const MOST_TOKENS = 10_000;
const MOST_DEPTH = 16;
const MOST_ALIASES = 50;
const MOST_COST = 500_000;

interface Shape {
  depth: number;
  aliases: number;
}

/** Each field costs one, and a page multiplies the cost of what is asked of its items by its size. */
const fieldCost: ComplexityEstimator = ({ args, childComplexity }) =>
  1 + childComplexity * (typeof args.first === 'number' ? Math.max(1, args.first) : 1);

/** Refuses a query before any of it runs. */
export const queryLimits: ApolloServerPlugin = {
  requestDidStart: async () => ({
    async didResolveOperation({ schema, document, operation, request }) {
      if (!operation) return;
      const { depth, aliases } = shapeOf(document, operation.selectionSet);
      refuseAbove(MOST_DEPTH, depth, 'depth', 'Ask for the inner fields in a second query.');
      refuseAbove(MOST_ALIASES, aliases, 'number of aliases', 'Split it into several queries.');
      const options = {
        schema,
        query: document,
        operationName: request.operationName,
        variables: request.variables,
      };
      let cost: number;
      try {
        cost = getComplexity({ ...options, estimators: [fieldCost] });
      } catch (error) {
        throw refusal((error as Error).message, 'Correct the query or its variables.');
      }
      refuseAbove(MOST_COST, cost, 'cost', 'Ask for smaller pages with `first`, above all in nested lists.');
    },
  }),
};

function refusal(message: string, remedy: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code: 'REFUSED', remedy, http: { status: 400 } } });
}

function refuseAbove(limit: number, value: number, what: string, remedy: string): void {
  if (value > limit) throw refusal(`This query's ${what} is ${value}, and the limit is ${limit}.`, remedy);
}

function shapeOf(document: DocumentNode, root: SelectionSetNode): Shape {
  const fragments = new Map(
    document.definitions.flatMap((node) =>
      node.kind === Kind.FRAGMENT_DEFINITION ? [[node.name.value, node.selectionSet] as const] : [],
    ),
  );
  // Remembered, or else fragments that each spread the next twice would take exponential time.
  const known = new Map<SelectionSetNode, Shape>();
  function measure(set: SelectionSetNode | undefined): Shape {
    const shape = { depth: 0, aliases: 0 };
    if (!set || known.has(set)) return (set && known.get(set)) ?? shape;
    for (const node of set.selections) {
      const inner = measure(
        node.kind === Kind.FRAGMENT_SPREAD ? fragments.get(node.name.value) : node.selectionSet,
      );
      const field = node.kind === Kind.FIELD ? node : null;
      // Introspection is deep by nature, and GraphQL's own validation bounds it.
      if (field?.name.value !== '__schema')
        shape.depth = Math.max(shape.depth, inner.depth + (field ? 1 : 0));
      shape.aliases += inner.aliases + (field?.alias ? 1 : 0);
    }
    known.set(set, shape);
    return shape;
  }
  return measure(root);
}
