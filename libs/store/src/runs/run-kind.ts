import type { Transaction } from '../database';

/** What the API and the worker both know of a kind of run. The work itself is the worker's job of the same name. */
export interface RunKind<Parameters = unknown, Result = unknown> {
  /** A noun for an analysis, such as "roc", and a verb for other work, such as "import-scores". It is stored. */
  name: string;
  /** Raise it when the same inputs would give another result, so that stored results are not reused. */
  methodVersion: number;
  title(parameters: Parameters, db: Transaction, projectId: string): string | Promise<string>;
  /**
   * A hash of everything that the result depends on besides the parameters, by name. It throws a StoreError where
   * an input is not in the project. A kind without it, such as an import, is never reused or out of date.
   */
  inputs?(parameters: Parameters, db: Transaction, projectId: string): Promise<Record<string, string>>;
  /** Never set: it carries the type. */
  result?: Result;
}

export interface RunRequest {
  kind: RunKind;
  parameters: unknown;
}

export function runOf<Parameters>(kind: RunKind<Parameters>, parameters: NoInfer<Parameters>): RunRequest {
  return { kind, parameters };
}
