import type { Command } from 'commander';
import { defineImportPhotos } from '../import/photos';
import { defineImportScores } from '../import/scores';
import { defineImportTrials } from '../import/trials';

export function define(command: Command): void {
  defineImportScores(command.command('scores'));
  defineImportTrials(command.command('trials'));
  defineImportPhotos(command.command('photos'));
}
