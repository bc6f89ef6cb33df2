import type { Command } from 'commander';
import { defineImportScores } from '../import/scores';

export function define(command: Command): void {
  defineImportScores(command.command('scores'));
}
