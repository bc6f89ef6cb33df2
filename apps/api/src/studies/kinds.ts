import type { StudyKind } from '@likeness/store/database';
import {
  convergenceRun,
  exportForMatcherRun,
  recognitionRun,
  simulationRun,
} from '@likeness/store/run-kinds';
import type { RunKind } from '@likeness/store/runs';
import { parseInput } from '../graphql/parse-input';
import { parseOnPhotos } from '../matchers/parameters';
import type { StudyParameters } from './study';

// The analyses are loaded when first asked for, so that the server starts without them.
export const studyKinds: Record<StudyKind, { run: RunKind; parse(input: StudyParameters): Promise<object> }> =
  {
    RECOGNITION: {
      run: recognitionRun,
      parse: async (input) =>
        parseOnPhotos((await import('@likeness/analyses/recognition')).recognitionParameters, input),
    },
    CONVERGENCE: {
      run: convergenceRun,
      parse: async (input) =>
        parseOnPhotos((await import('@likeness/analyses/convergence')).convergenceParameters, input),
    },
    SIMULATION: {
      run: simulationRun,
      parse: async (input) =>
        parseInput((await import('@likeness/analyses/simulation')).simulationParameters, input),
    },
    OUTSIDE_MATCHER: {
      run: exportForMatcherRun,
      parse: async (input) =>
        parseOnPhotos((await import('@likeness/analyses/outside-matcher')).outsideMatcherParameters, input),
    },
  };
