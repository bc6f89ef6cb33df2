import { dPrimeFigure, fatigueFigure, reactionTimeFigure } from '@likeness/figures/plots';
import { List, MultiSelect, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { Answer, Controls, Figure, RunState, Section, useUrlState } from '../blocks';
import { LeftOutTrials, MAX_AGE } from '../comparison/basis';
import { MethodsParagraph } from '../comparison/methods-paragraph';
import { splittable, useLatestBasis } from '../comparison/trial-choice';
import type { AcrossFragment } from '../generated/graphql';
import { AnovaTable } from './anova-table';

graphql(`
  fragment Across on AcrossConditions {
    anova {
      ...Anova
    }
    contrasts {
      sentence
    }
  }
`);

const Sensitivity = graphql(`
  query Sensitivity(
    $project: String!
    $experiments: [ID!]
    $maxAge: Int
    $within: [String!]
    $between: [String!]
  ) {
    project(slug: $project) {
      experimentAnalysis(experiments: $experiments, maxAge: $maxAge, within: $within, between: $between) {
        run {
          ...RunState
        }
        result {
          factor
          headline
          methods
          basis {
            ...Basis
          }
          across {
            ...Across
          }
          conditions {
            condition
            dPrime {
              level
              participants
              mean
              interval
            }
            anova {
              ...Anova
              within
              between
            }
            reactionTimes {
              level
              same
              participants
              mean
              interval
            }
            fatigue {
              sentence
              verificationRate {
                points {
                  trial
                  rate
                }
                correlation {
                  r
                  p
                }
              }
              falseAcceptRate {
                points {
                  trial
                  rate
                }
                correlation {
                  r
                  p
                }
              }
            }
          }
        }
      }
    }
  }
`);

function Across({ across }: { across: AcrossFragment }): ReactNode {
  return (
    <>
      <AnovaTable title="ANOVA of d′ across conditions" anova={across.anova} />
      <List size="sm">
        {across.contrasts.map(({ sentence }) => (
          <List.Item key={sentence}>{sentence}</List.Item>
        ))}
      </List>
    </>
  );
}

export function AcrossExperiments({ experiments }: { experiments: string[] }): ReactNode {
  const analysis = useProjectData(Sensitivity, { experiments, maxAge: MAX_AGE }).experimentAnalysis;
  const result = analysis?.result;
  return (
    <>
      <RunState run={analysis?.run} />
      {result && (
        <>
          <LeftOutTrials basis={result.basis} />
          <Figure figure={dPrimeFigure(result)} />
          {result.across && <Across across={result.across} />}
          <MethodsParagraph text={result.methods} />
        </>
      )}
    </>
  );
}

/** Null until the user chooses, which leaves the usual factors. */
function useFactors(name: string): [string[] | null, (factors: string[]) => void] {
  const [text, setText] = useUrlState(name);
  return [text?.split('|').filter(Boolean) ?? null, (factors) => setText(factors.join('|'))];
}

export function MatchingResults({ experiment }: { experiment: string }): ReactNode {
  const [within, setWithin] = useFactors('within');
  const [between, setBetween] = useFactors('between');
  const analysis = useProjectData(Sensitivity, {
    experiments: [experiment],
    maxAge: MAX_AGE,
    within,
    between,
  }).experimentAnalysis;
  const result = analysis?.result;
  const attributes = splittable(useLatestBasis(result?.basis));
  const factors = (ofParticipants: boolean): string[] =>
    attributes.filter(({ level }) => (level === 'participant') === ofParticipants).map(({ name }) => name);
  const usual = result?.conditions[0]?.anova;
  const titled = (title: string, condition?: string | null): string =>
    condition ? `${title} in ${condition}` : title;
  return (
    <Stack gap="lg">
      {result && <Answer>{result.headline}</Answer>}
      {(attributes.length > 0 || within || between) && (
        <Controls>
          <MultiSelect
            label="Factors within participants"
            miw={240}
            data={factors(false)}
            value={within ?? usual?.within ?? []}
            onChange={setWithin}
          />
          <MultiSelect
            label="Factors between participants"
            miw={240}
            data={factors(true)}
            value={between ?? usual?.between ?? []}
            onChange={setBetween}
          />
        </Controls>
      )}
      <RunState run={analysis?.run} />
      {result && (
        <>
          <LeftOutTrials basis={result.basis} />
          <Figure figure={dPrimeFigure(result)} />
          {result.conditions.map(({ condition, anova }) => (
            <AnovaTable key={condition} title={titled('ANOVA of d′', condition)} anova={anova} />
          ))}
          {result.across && (
            <Section title="Across exposure times">
              <Across across={result.across} />
            </Section>
          )}
          <Section title="Fatigue">
            {result.conditions.map(({ condition, fatigue }) => (
              <Stack key={condition} gap="sm">
                <Text size="sm">
                  {condition && `${condition}: `}
                  {fatigue?.sentence ?? 'The trials are not numbered, so fatigue cannot be checked.'}
                </Text>
                {fatigue && <Figure figure={fatigueFigure(fatigue)} />}
              </Stack>
            ))}
          </Section>
          <Section title="Reaction times">
            {result.conditions.some(({ reactionTimes }) => reactionTimes.length > 0) ? (
              <Figure figure={reactionTimeFigure(result)} />
            ) : (
              <Text size="sm">The trials have no reaction times.</Text>
            )}
          </Section>
          <MethodsParagraph text={result.methods} />
        </>
      )}
    </Stack>
  );
}
