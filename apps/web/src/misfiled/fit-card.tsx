import { decimal } from '@likeness/figures/numbers';
import { Badge, Box, Button, Group, Image, Paper, Popover, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useAction } from '../api';
import { IfMay, ProjectLink } from '../blocks';
import type { FitCardFragment, PhotoVerdict } from '../generated/graphql';
import { PersonSelect } from '../identities/person-select';
import '../photos/photos.css';
import { describeDecision, UndoButton } from './decision';

graphql(`
  fragment FitPerson on Identity {
    id
    name
    average {
      drawing {
        thumbnailUrl
      }
    }
  }
`);

graphql(`
  fragment FitCard on PhotoFit {
    identity
    photoId
    photoName
    misfit
    flagged
    photo {
      thumbnailUrl
      identity {
        ...FitPerson
      }
    }
    resembles {
      ...FitPerson
    }
    decision {
      id
      verdict
      from {
        ...FitPerson
      }
      to {
        name
      }
    }
  }
`);

const Decide = graphql(`
  mutation DecideOnPhoto($project: String!, $photo: ID!, $verdict: PhotoVerdict!, $to: ID) {
    photoDecisionCreate(project: $project, photo: $photo, verdict: $verdict, to: $to) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

function Tile({ src, caption, name }: { src?: string | null; caption: string; name?: string }): ReactNode {
  return (
    <Box miw={0}>
      <Box bg="var(--mantine-color-default-hover)" bdrs="sm" style={{ aspectRatio: 1 }}>
        {src && (
          <Image src={src} fit="contain" alt="" radius="sm" loading="lazy" style={{ aspectRatio: 1 }} />
        )}
      </Box>
      <Text size="xs" c="dimmed" mt={4}>
        {caption}
      </Text>
      <Text size="xs" fw={600} className="whole-name">
        {name}
      </Text>
    </Box>
  );
}

/** A photo between the average of its own person and that of whom it resembles. */
export function FitCard({ fit }: { fit: FitCardFragment }): ReactNode {
  const { photo, photoId, photoName, resembles, decision } = fit;
  const decide = useAction(Decide);
  const choose = (verdict: PhotoVerdict, to?: string): unknown => decide.run({ photo: photoId, verdict, to });
  const filedUnder = decision?.from ?? photo?.identity;
  return (
    <Paper component="article" aria-label={photoName} withBorder p="sm">
      <Stack gap="xs" h="100%" justify="space-between">
        <Group justify="space-between" wrap="nowrap">
          <Text size="sm" fw={600} truncate title={photoName}>
            {photo ? (
              <ProjectLink to="/review/photo" with={{ id: photoId }}>
                {photoName.split('/').at(-1)}
              </ProjectLink>
            ) : (
              photoName
            )}
          </Text>
          <Badge variant="light" color={fit.flagged ? 'orange' : 'gray'} flex="none">
            Misfit {decimal(fit.misfit, 2)}
          </Badge>
        </Group>
        <SimpleGrid cols={3} spacing="xs">
          <Tile
            src={filedUnder?.average?.drawing?.thumbnailUrl}
            caption="Filed under"
            name={filedUnder?.name ?? fit.identity}
          />
          <Tile src={photo?.thumbnailUrl} caption="This photo" />
          <Tile
            src={resembles?.average?.drawing?.thumbnailUrl}
            caption="Resembles"
            name={resembles?.name ?? 'Nobody else here'}
          />
        </SimpleGrid>
        {decision ? (
          <Group justify="space-between" wrap="nowrap">
            <Text size="sm" fw={600}>
              {describeDecision(decision)}
            </Text>
            <UndoButton id={decision.id} />
          </Group>
        ) : (
          <IfMay to="edit">
            <Group gap={6} grow>
              <Button variant="default" size="xs" disabled={decide.pending} onClick={() => choose('KEEP')}>
                Keep
              </Button>
              <Button variant="default" size="xs" disabled={decide.pending} onClick={() => choose('EXCLUDE')}>
                Exclude
              </Button>
              <Popover trapFocus returnFocus width={260} shadow="md">
                <Popover.Target>
                  <Button variant="default" size="xs" disabled={decide.pending}>
                    Reassign…
                  </Button>
                </Popover.Target>
                <Popover.Dropdown>
                  <Stack gap="xs">
                    {resembles && (
                      <Button size="xs" onClick={() => choose('REASSIGN', resembles.id)}>
                        To {resembles.name}
                      </Button>
                    )}
                    <PersonSelect
                      size="xs"
                      aria-label="Reassign to"
                      placeholder="Search for a person"
                      comboboxProps={{ withinPortal: false }}
                      onPick={({ id }) => choose('REASSIGN', id)}
                    />
                  </Stack>
                </Popover.Dropdown>
              </Popover>
            </Group>
          </IfMay>
        )}
      </Stack>
    </Paper>
  );
}
