import type { Experiment, Transaction } from '@likeness/store/database';
import { Refusal } from '../server/refusal';

const DESIGNED = ['task', 'sureSame', 'sureDifferent', 'exposureMs'] as const;

/** What analyses are told of an experiment must stay what its participants were shown. */
export async function refuseRedesign(
  db: Transaction,
  before: Experiment,
  change: Partial<Experiment>,
): Promise<void> {
  const field = DESIGNED.find((name) => change[name] !== undefined && change[name] !== before[name]);
  if (!field || (await db.design.count({ where: { experimentId: before.id } })) === 0) return;
  throw new Refusal(
    "This experiment's task, scale and viewing time come from its design.",
    'Edit the design, which is possible until it has responses.',
    { field },
  );
}
