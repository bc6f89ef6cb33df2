/** A request that cannot be granted: a user error in a mutation's payload, or else an error with this status. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly remedy: string,
    readonly details: { field?: string; status?: number } = {},
  ) {
    super(message);
  }
}

/** The answer is the same for what does not exist and for what belongs to another project. */
export function found<Row>(row: Row | null | undefined, noun: string, field = 'id'): Row {
  if (row != null) return row;
  throw new Refusal(
    `There is no such ${noun}.`,
    'It may have been deleted. Reload the list and choose again.',
    {
      field,
      status: 404,
    },
  );
}
