import { graphql } from '../api';
import type { DesignSettingsFragment } from '../generated/graphql';

graphql(`
  fragment DesignSettings on DesignSettings {
    consent
    instructions
    questions {
      name
      prompt
      kind
      options
      required
    }
    scale
    highIsSame
    exposureMs
    fixationMs
    width
    height
    practiceTrials
    seed
    idParameter
    completionCode
    redirectUrl
    cueMs
    photosPerAverage
    people
  }
`);

export type Settings = DesignSettingsFragment;

/** What each part of the form is given. */
export interface Fields {
  settings: Settings;
  change(some: Partial<Settings>): void;
  errorFor(field: string): string | undefined;
}

/** Each site fills in its `placeholder` with the participant's id. */
export const recruiters = [
  { label: 'Prolific', parameter: 'PROLIFIC_PID', placeholder: '{{%PROLIFIC_PID%}}' },
  { label: 'SONA', parameter: 'survey_code', placeholder: '%SURVEY_CODE%' },
];

const filled = (lines: string[]): string[] => lines.filter((line) => line.trim());

/** Without the empty lines that typing leaves. */
export function tidied(settings: Settings): Settings {
  const questions = settings.questions.map((each) => ({
    ...each,
    options: each.kind === 'CHOICE' ? filled(each.options) : [],
  }));
  return { ...settings, questions, scale: filled(settings.scale) };
}
