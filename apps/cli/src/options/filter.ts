import type { PairFilter } from '@likeness/analyses/scores';
import type { Command } from 'commander';
import { parseList, parseChoice, type Choice } from './parsers';

export interface FilterFlags {
  where?: Choice[];
  sharing?: string[];
}

export function addFilterOptions(command: Command): Command {
  return command
    .option(
      '--where <attribute=value,…>',
      'keep the pairs with this attribute; probe.sex=male looks at one photo only',
      parseChoice,
    )
    .option('--sharing <attribute,…>', 'keep the pairs whose two photos agree on these', parseList);
}

export function filterOf({ where, sharing }: FilterFlags): PairFilter | undefined {
  if (!where && !sharing) return undefined;
  return {
    sharing,
    where: where?.map(({ name, values }) => {
      const [, side, attribute = name] = /^(probe|target)\.(.+)$/.exec(name) ?? [];
      return { attribute, values, side: side as 'probe' | 'target' | undefined };
    }),
  };
}
