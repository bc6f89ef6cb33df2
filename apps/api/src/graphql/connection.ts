import { ArgsType, Field, Int, ObjectType, type ClassType } from 'type-graphql';
import { Refusal } from '../server/refusal';

const LARGEST_PAGE = 1000;

@ArgsType()
export class PageArgs {
  @Field(() => Int, { defaultValue: 100, description: `How many to return, at most ${LARGEST_PAGE}.` })
  first!: number;

  @Field(() => String, { nullable: true, description: "The previous page's `endCursor`." })
  after?: string | null;

  @Field(() => Int, { defaultValue: 0, description: 'How many to pass over, to jump to a page.' })
  offset!: number;
}

@ObjectType({ description: 'Where a page ends.' })
class PageInfo {
  @Field(() => Boolean, { description: 'Whether more follow.' })
  hasNextPage!: boolean;

  @Field(() => String, { nullable: true, description: 'Pass it as `after` to get the next page.' })
  endCursor!: string | null;
}

export interface Page<Node> {
  readonly nodes: Promise<Node[]>;
  readonly totalCount: Promise<number>;
  readonly pageInfo: Promise<PageInfo>;
}

/** The type of a page of `Node`s. Call it once for each type. */
export function connectionOf(Node: ClassType, name: string): ClassType {
  @ObjectType(`${name}Connection`, { description: 'One page of a list.' })
  class Connection {
    @Field(() => [Node], { description: 'The items on this page.' })
    nodes!: unknown[];

    @Field(() => Int, { description: 'How many the whole list holds.' })
    totalCount!: number;

    @Field(() => PageInfo, { description: 'Whether and where the list goes on.' })
    pageInfo!: PageInfo;
  }
  return Connection;
}

/** Runs only the queries whose answers were asked for. Give `find` an order with no ties. */
export function paged<Node>(
  { first, after, offset }: PageArgs,
  find: (range: { skip: number; take: number }) => Promise<Node[]>,
  count: () => Promise<number>,
): Page<Node> {
  if (!(first >= 0 && first <= LARGEST_PAGE)) {
    throw new Refusal(`A page holds 0 to ${LARGEST_PAGE} items.`, 'Lower `first`, and page on with `after`.');
  }
  const skip = Number(after ?? 0) + offset;
  if (!Number.isSafeInteger(skip) || skip < 0) {
    throw new Refusal(
      'That is not a place in the list.',
      "Give an `offset` of 0 or more, or a page's `endCursor`.",
    );
  }
  let withOneMore: Promise<Node[]> | undefined;
  const fetch = (): Promise<Node[]> => (withOneMore ??= Promise.resolve(find({ skip, take: first + 1 })));
  return {
    get totalCount() {
      return Promise.resolve(count());
    },
    get nodes() {
      return fetch().then((nodes) => nodes.slice(0, first));
    },
    get pageInfo() {
      return fetch().then(({ length }) => ({
        hasNextPage: length > first,
        endCursor: length > 0 ? String(skip + Math.min(length, first)) : null,
      }));
    },
  };
}
