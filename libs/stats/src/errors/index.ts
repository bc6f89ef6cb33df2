/** The data cannot answer the question. Any error with a `remedy` is shown to the user, without a stack. */
export class DataError extends Error {
  constructor(
    message: string,
    readonly remedy: string,
  ) {
    super(message);
  }
}
