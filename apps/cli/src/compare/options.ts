import { corrections, type Correction } from '@likeness/stats/people';
import { Option, type Command } from 'commander';
import { parsePlotFile, parseReportFile, wholeNumberFrom, parseList } from '../options/parsers';
import { addScoreOptions, type ScoreFlags } from '../options/scores';
import { addTrialOptions, type TrialFlags } from '../options/trials';

export interface CompareFlags extends TrialFlags, ScoreFlags {
  trials: string[];
  scores?: string;
  by?: string;
  pool?: boolean;
  correction: Correction;
  chosenBy?: string;
  skipBadTrials?: boolean;
  minRt?: number;
  minTrials?: number;
  anova?: boolean;
  within?: string[];
  between?: string[];
  fusion?: boolean;
  disagreements?: boolean;
  nameVerification?: boolean;
  seed: number;
  plot?: string;
  report?: string;
  json?: boolean;
}

export function addCompareOptions(command: Command): Command {
  const factors = (kind: string): Option =>
    new Option(`--${kind} <columns>`, `the ANOVA's ${kind}-participant factors`)
      .argParser(parseList)
      .implies({ anova: true });

  command
    .optionsGroup('Trials:')
    .requiredOption('--trials <files...>', "people's ratings: files, or folders of them");
  addTrialOptions(command)
    .option(
      '--skip-bad-trials',
      'go on without trials of unknown pairs, disputed truth or ratings off the scale',
    )
    .option('--min-rt <ms>', 'exclude participants whose median reaction time is shorter', wholeNumberFrom(1))
    .option('--min-trials <n>', 'exclude participants who answered fewer trials', wholeNumberFrom(1))
    .optionsGroup('Reading the scores:')
    .option('--scores <file>', "the algorithms' scores; without them, people are analysed alone");
  return addScoreOptions(command)
    .optionsGroup('Analysis:')
    .option('--chosen-by <algorithm>', 'the algorithm whose scores chose the pairs, which gets no verdict')
    .option(
      '--by <column>',
      'also give results for each value of an attribute of pairs, participants or trials',
    )
    .option('--pool', 'treat all experiments and exposure times as one')
    .addOption(
      new Option('--correction <name>', 'of rates of 0 and 1, for d′')
        .choices(corrections)
        .default('log-linear'),
    )
    .option('--anova', 'add d′ by condition, its ANOVAs and the fatigue check')
    .addOption(factors('within'))
    .addOption(factors('between'))
    .option('--fusion', 'add the AUC of teams of people, with and without each algorithm')
    .option('--disagreements', 'add the pairs on which people and each algorithm disagree most')
    .option('--name-verification', 'add reaction times by image_type and cue validity')
    .option('--seed <n>', 'for bands and teams; no verdict depends on it', wholeNumberFrom(0), 1)
    .optionsGroup('Output:')
    .option('--plot <file>', 'draw the curves as .svg or .png, or write their numbers as .csv', parsePlotFile)
    .option('--report <file>', 'write a self-contained HTML report', parseReportFile)
    .option('--json', 'print the result as JSON');
}
