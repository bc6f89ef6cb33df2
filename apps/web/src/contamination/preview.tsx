import { decimal, percent } from '@likeness/figures/numbers';
import { Box, Input, SimpleGrid, Slider, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { graphql, useOptionalData } from '../api';
import { Loading, Problems } from '../blocks';
import { FaceImage } from '../studies/face-image';

const ContaminationPreview = graphql(`
  query ContaminationPreview($project: String!, $base: [ID!]!, $intruders: [ID!]!, $aligned: Boolean) {
    project(slug: $project) {
      contaminationPreview(base: $base, intruders: $intruders, aligned: $aligned) {
        pure
        contaminated
        difference
        distance
        fullScale
      }
    }
  }
`);

interface PreviewProps {
  person: string;
  base: string[];
  intruders: string[];
  aligned: boolean;
  /** How many intrude until the slider is moved. */
  usualCount: number;
}

export function Preview({ person, base, intruders, aligned, usualCount }: PreviewProps): ReactNode {
  const [asked, setAsked] = useState<number | null>(null);
  const most = Math.min(base.length, intruders.length);
  const count = Math.min(asked ?? usualCount, most);
  const [drawn] = useDebouncedValue(asked, 80);
  const { data, error, isFetching } = useOptionalData(
    ContaminationPreview,
    base.length > 0
      ? { base, intruders: intruders.slice(0, Math.min(drawn ?? usualCount, most)), aligned }
      : null,
  );
  const preview = data?.project?.contaminationPreview;
  if (base.length === 0)
    return (
      <Text size="sm" c="dimmed">
        There are no base photos to average. Only photos with landmarks are offered, unless they are already
        aligned.
      </Text>
    );
  return (
    <Stack gap="xs">
      {error && <Problems problems={[error]} />}
      {!error && !preview && <Loading />}
      {preview && (
        <>
          <SimpleGrid cols={3} spacing="xs" aria-busy={isFetching}>
            <FaceImage src={preview.pure} caption="Pure" of={person} />
            <FaceImage src={preview.contaminated} caption="Contaminated" of={person} />
            <FaceImage src={preview.difference} caption="Difference" of={person} />
          </SimpleGrid>
          <Text size="sm" role="status">
            They differ by {decimal(preview.distance, 1)} grey levels.{' '}
            <Text span inherit c="dimmed">
              Red is lighter and blue darker, in full colour at {preview.fullScale}.
            </Text>
          </Text>
        </>
      )}
      {most > 0 && (
        <Box>
          <Input.Label component="div">
            {count} of {base.length} photos replaced ({percent(count / base.length, 0)})
          </Input.Label>
          <Slider
            thumbLabel="Photos replaced"
            label={null}
            min={0}
            max={most}
            value={count}
            onChange={setAsked}
          />
        </Box>
      )}
    </Stack>
  );
}
