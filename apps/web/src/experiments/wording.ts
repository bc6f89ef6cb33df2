import type { Task } from '../generated/graphql';

export const taskNames: Record<Task, string> = {
  PAIR_MATCHING: 'Pair matching',
  NAME_VERIFICATION: 'Name verification',
};
export const taskChoices = Object.entries(taskNames).map(([value, label]) => ({ value, label }));

export function describeScale({
  sureSame,
  sureDifferent,
}: {
  sureSame: number;
  sureDifferent: number;
}): string {
  return `${sureSame} sure same, ${sureDifferent} sure different`;
}

export function describeAttributes(attributes: { name: string; value: string }[]): string {
  return attributes.map(({ name, value }) => `${name}: ${value}`).join(', ');
}
