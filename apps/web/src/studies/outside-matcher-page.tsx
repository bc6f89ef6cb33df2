'use client';
import { count, counted, decimal } from '@likeness/figures/numbers';
import { outsideMatcherFigure, probeKindName } from '@likeness/figures/plots';
import { Badge, Paper, Select, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql, useAction, useProjectData } from '../api';
import { DownloadLink } from '../averages/download-link';
import { Answer, DataTable, Figure, FileDrop, IfMay, Method, RunState, Section } from '../blocks';
import type { Direction } from '../generated/graphql';
import { hitRateColumn } from './columns';
import { LeftOut } from './left-out';
import { useRunFileUrl } from './run-file';
import { StudyPage } from './study-page';

const OutsideStudy = graphql(`
  query OutsideStudy($project: String!, $id: ID!) {
    project(slug: $project) {
      study(id: $id) {
        lastRound
        outsideExport {
          run {
            id
            status
          }
          result {
            leftOut {
              identity
              photos
              needed
            }
            disputed {
              photo
            }
            firstRound {
              file
              images
              pairs
            }
          }
        }
        outsideMatcher {
          run {
            ...RunState
          }
          result {
            headline
            methods
            chance
            hitRates {
              kind
              probes
              hits
              failed
              hitRate
              interval
              roc {
                auc
              }
            }
            secondRound {
              file
              images
              pairs
            }
          }
        }
      }
    }
  }
`);

const ReturnScores = graphql(`
  mutation ReturnScores($project: String!, $id: ID!, $upload: ID!, $round: Int!, $direction: Direction) {
    studyScoresReturn(project: $project, id: $id, upload: $upload, round: $round, direction: $direction) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

export function OutsideMatcherPage(): ReactNode {
  return <StudyPage kind="OUTSIDE_MATCHER" results={Results} />;
}

function Results({ id }: { id: string }): ReactNode {
  const { outsideExport, outsideMatcher, lastRound } = useProjectData(OutsideStudy, { id }).study;
  if (!outsideExport?.result) return null;
  const { run, result } = outsideMatcher ?? {};
  type Probes = NonNullable<typeof result>['hitRates'][number];
  return (
    <>
      <RunState run={run} />
      {result && <Answer>{result.headline}</Answer>}
      <LeftOut {...outsideExport.result} />
      {result && (
        <>
          <Figure figure={outsideMatcherFigure(result)} />
          <DataTable
            title="Hit rates"
            rows={result.hitRates}
            columns={[
              { header: 'Probes', value: ({ kind }) => probeKindName(kind) },
              { header: 'Count', value: ({ probes }) => probes, format: count },
              hitRateColumn<Probes>('Hit rate', (probes) => probes),
              { header: 'AUC', value: ({ roc }) => roc.auc, format: decimal },
              { header: 'Failed', value: ({ failed }) => failed, format: count },
            ]}
          />
        </>
      )}
      <Round
        study={id}
        round={1}
        received={lastRound >= 1}
        run={outsideExport.run}
        zip={outsideExport.result.firstRound}
      />
      {run && (result?.secondRound || lastRound === 2) && (
        <Round study={id} round={2} received={lastRound === 2} run={run} zip={result?.secondRound} />
      )}
      {result && !result.secondRound && lastRound < 2 && (
        <Text size="sm" c="dimmed">
          There is no second round: it needs someone with two missed photos, all still in the project.
        </Text>
      )}
      {result && <Method>{result.methods}</Method>}
    </>
  );
}

interface RoundProps {
  study: string;
  round: 1 | 2;
  received: boolean;
  run: { id: string };
  zip?: { file: string; images: number; pairs: number } | null;
}

function Round({ study, round, received, run, zip }: RoundProps): ReactNode {
  const urlOf = useRunFileUrl();
  const giveBack = useAction(ReturnScores);
  const [direction, setDirection] = useState<Direction | null>(null);
  return (
    <Paper withBorder p="md">
      <Section
        title={round === 1 ? 'First round: photos and averages' : 'Second round: averages of missed photos'}
        description={`${zip ? `The zip holds ${counted(zip.images, 'image')}, and ${counted(zip.pairs, 'pair')} in pairs.csv. ` : ''}Score each pair with your matcher, add a column called “score”, and bring that file back. Leave a score empty where the matcher fails.`}
        actions={
          zip && <DownloadLink href={`${urlOf(run, zip.file)}?download`}>Download {zip.file}</DownloadLink>
        }
      >
        {received && <Badge color="teal">Scores received</Badge>}
        <IfMay to="edit">
          <Select<Direction>
            label="The scores are"
            placeholder={
              round === 1 ? 'Similarities, unless the file says otherwise' : 'As in the first round'
            }
            maw={360}
            data={[
              { value: 'SIMILARITY', label: 'Similarities: higher is more alike' },
              { value: 'DISTANCE', label: 'Distances: lower is more alike' },
            ]}
            value={direction}
            onChange={setDirection}
          />
          <FileDrop
            label={`Scores of round ${round}`}
            hint="Drop the file here, or click to choose. It replaces any earlier one of this round."
            multiple={false}
            onUploaded={([{ id: upload }]) => giveBack.run({ id: study, upload, round, direction })}
          />
        </IfMay>
      </Section>
    </Paper>
  );
}
