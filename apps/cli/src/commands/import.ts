import type { Command } from 'commander';
import { defineImportScores } from '../import/scores';
import { defineImportTrials } from '../import/trials';

export function define(command: Command): void {
  defineImportScores(command.command('scores'));
  defineImportTrials(command.command('trials'));
}
